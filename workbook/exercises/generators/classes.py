"""Micro and macro F1 of a matrix with three classes."""

from fractions import Fraction

from workbook.exercises.generators.draft import Dice, Draft, draft_from, result


def f1(average: str, dice: Dice) -> Draft | None:
    """`average` is "micro" or "macro". The matrix has a large, a middling and a small class, in any order."""
    hits = dice.shuffled(dice.pick(span) for span in (range(8, 19), range(3, 9), range(1, 4)))
    matrix = [[hits[i] if i == j else dice.pick([0, 0, 1, 1, 2, 3, 4]) for j in range(3)] for i in range(3)]
    actual, predicted = [sum(row) for row in matrix], [sum(column) for column in zip(*matrix, strict=True)]
    n, right = sum(actual), sum(hits)
    scores = [Fraction(2 * hits[i], actual[i] + predicted[i]) for i in range(3)]
    micro, macro = Fraction(right, n), Fraction(sum(scores), 3)
    if n % 5 or (average == "macro" and macro.denominator > 90):
        return None  # too awkward to work out by hand
    precision, recall = (Fraction(sum(map(Fraction, hits, totals)), 3) for totals in (predicted, actual))
    values: dict[str, object] = dict(zip("abc", matrix, strict=True))
    if average == "micro":
        values |= {"right": right, "wrong": n - right, "n": n, "end": result(micro)}
        wrong = {
            "macro-f1": macro,
            "macro-recall": recall,
            "errors-once": Fraction(2 * right, right + n),
            "accuracy-of-sums": 1 - Fraction(2 * (n - right), 3 * n),
        }
        return draft_from("classes", ["shared", "micro"], values, micro, wrong)
    values |= {
        "tps": hits,
        "fps": [predicted[i] - hits[i] for i in range(3)],
        "fns": [actual[i] - hits[i] for i in range(3)],
        "scores": scores,
        "terms": " + ".join(map(str, scores)),
        "end": f"{macro} {result(macro)}",
    }
    wrong = {
        "micro-f1": micro,
        "weighted-f1": Fraction(sum(scores[i] * actual[i] for i in range(3)), n),
        "f1-of-means": 2 * precision * recall / (precision + recall),
        "macro-recall": recall,
    }
    return draft_from("classes", ["shared", "macro"], values, macro, wrong)
