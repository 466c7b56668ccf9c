"""Micro and macro F1 of a matrix with three classes."""

from fractions import Fraction

from workbook.exercises.generators.draft import Dice, Draft, cells, result

Matrix = list[list[int]]


def micro_f1(dice: Dice) -> Draft | None:
    matrix = _matrix(dice)
    if matrix is None:
        return None
    value = _averages(matrix)
    n, right = sum(map(sum, matrix)), sum(matrix[i][i] for i in range(3))
    value["errors_once"] = Fraction(2 * right, right + n)
    value["with_negatives"] = 1 - Fraction(2 * (n - right), 3 * n)
    numbers = {"right": right, "wrong": n - right, "n": n, "end": result(value["micro"])}
    return _draft("micro", matrix, numbers, value, ["macro", "mean_recall", "errors_once", "with_negatives"])


def macro_f1(dice: Dice) -> Draft | None:
    matrix = _matrix(dice)
    if matrix is None:
        return None
    value = _averages(matrix)
    if value["macro"].denominator > 90:
        return None
    hits, actual, predicted = _totals(matrix)
    scores = [Fraction(2 * hits[i], actual[i] + predicted[i]) for i in range(3)]
    numbers: dict[str, object] = {
        "tps": cells(hits),
        "fps": cells(predicted[i] - hits[i] for i in range(3)),
        "fns": cells(actual[i] - hits[i] for i in range(3)),
        "scores": cells(scores),
        "terms": " + ".join(map(str, scores)),
        "end": f"{value['macro']} {result(value['macro'])}",
    }
    return _draft("macro", matrix, numbers, value, ["micro", "weighted", "of_means", "mean_recall"])


def _matrix(dice: Dice) -> Matrix | None:
    """A large, a middling and a small class, in any order."""
    hits = dice.shuffled(dice.pick(span) for span in (range(8, 19), range(3, 9), range(1, 4)))
    matrix = [[hits[i] if i == j else dice.pick([0, 0, 1, 1, 2, 3, 4]) for j in range(3)] for i in range(3)]
    return matrix if sum(map(sum, matrix)) % 5 == 0 else None


def _totals(matrix: Matrix) -> tuple[list[int], list[int], list[int]]:
    """Each class's diagonal cell, row total and column total."""
    columns = zip(*matrix, strict=True)
    return [matrix[i][i] for i in range(3)], [sum(row) for row in matrix], [sum(column) for column in columns]


def _averages(matrix: Matrix) -> dict[str, Fraction]:
    hits, actual, predicted = _totals(matrix)
    scores = [Fraction(2 * hits[i], actual[i] + predicted[i]) for i in range(3)]
    precision, recall = (Fraction(sum(map(Fraction, hits, totals)), 3) for totals in (predicted, actual))
    return {
        "micro": Fraction(sum(hits), sum(actual)),
        "macro": Fraction(sum(scores), 3),
        "weighted": Fraction(sum(scores[i] * actual[i] for i in range(3)), sum(actual)),
        "of_means": 2 * precision * recall / (precision + recall),
        "mean_recall": recall,
    }


def _draft(
    asked: str, matrix: Matrix, numbers: dict[str, object], value: dict[str, Fraction], wrong: list[str]
) -> Draft:
    return Draft(
        "classes",
        numbers | {name: cells(row) for name, row in zip("abc", matrix, strict=True)},
        question=["setting", f"{asked}.ask"],
        hint=[f"{asked}.hint"],
        solution=[f"{asked}.working"],
        answer=value[asked],
        mistakes=[(value[key], [f"{asked}.{key}"]) for key in wrong],
    )
