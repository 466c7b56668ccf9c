"""AUC and average precision of a short ranking, in which a positive ties with a negative."""

from fractions import Fraction
from itertools import accumulate, pairwise

from workbook.exercises.generators.draft import Dice, Draft, draft_from, result

Sample = tuple[int, int]
"""A score in tenths, and a label."""


def auc(dice: Dice) -> Draft | None:
    samples = _ranking(dice)
    positives, negatives = ([score for score, label in samples if label == side] for side in (1, 0))
    wins = [sum(p > n for n in negatives) for p in positives]
    ties = [negatives.count(p) for p in positives]
    won, tied, pairs = sum(wins), sum(ties), len(positives) * len(negatives)
    if tied > 2:
        return None
    answer = Fraction(2 * won + tied, 2 * pairs)
    wrong = {
        "ties-lose": Fraction(won, pairs),
        "ties-win": Fraction(won + tied, pairs),
        "ties-dropped": Fraction(won, pairs - tied),
        "ranking-reversed": 1 - answer,
    }
    values = _tables(samples, positives) | {"wins": wins, "ties": ties}
    values |= {"p": len(positives), "n": len(negatives)}
    values |= {"won": won, "tied": tied, "pairs": pairs, "end": f"{answer} {result(answer)}"}
    return draft_from("ranking", ["shared", "auc"], values, answer, wrong)


def average_precision(dice: Dice) -> Draft | None:
    samples = _ranking(dice)
    found = list(accumulate(label for _, label in samples))
    total = found[-1]
    # A threshold can stop only after the last of the samples that share a score.
    stops = {score: (found[i], i + 1) for i, (score, _) in enumerate(samples)}
    curve = [(0, Fraction(1)), *((tp, Fraction(tp, picked)) for tp, picked in stops.values())]
    gains = [after - before for (before, _), (after, _) in pairwise(curve)]
    steps = [(score, gain, *stops[score]) for score, gain in zip(stops, gains, strict=True) if gain]
    answer = Fraction(sum(Fraction(gain * tp, picked) for _, gain, tp, picked in steps), total)
    if answer.denominator > 60:
        return None
    row_by_row = [Fraction(found[i], i + 1) for i, (_, label) in enumerate(samples) if label]
    wrong = {
        "tie-split": Fraction(sum(row_by_row), total),
        "trapezoids": Fraction(sum((b - a) * (p + q) for (a, p), (b, q) in pairwise(curve)), 2 * total),
        "mean-of-precisions": Fraction(sum(precision for _, precision in curve[1:]), len(stops)),
        "divided-by-all": answer * total / len(samples),
    }
    terms = [f"{gain} × {tp}/{picked}" if gain > 1 else f"{tp}/{picked}" for _, gain, tp, picked in steps]
    values = _tables(samples, [step[0] for step in steps]) | {"gains": [step[1] for step in steps]}
    values |= {"precisions": [f"{tp}/{picked}" for *_, tp, picked in steps], "p": total}
    values |= {"terms": " + ".join(terms), "end": f"{answer} {result(answer)}"}
    return draft_from("ranking", ["shared", "ap"], values, answer, wrong)


def _ranking(dice: Dice) -> list[Sample]:
    """Highest first. A tie lists its positive first, so that going row by row gives a wrong answer."""
    tie = dice.pick(range(2, 9))
    positives = [tie, *(dice.pick(range(2, 10)) for _ in range(dice.pick([2, 3])))]
    negatives = [tie, *(dice.pick(range(1, 9)) for _ in range(dice.pick([2, 3])))]
    return sorted([(score, 1) for score in positives] + [(score, 0) for score in negatives], reverse=True)


def _tables(samples: list[Sample], tops: list[int]) -> dict[str, object]:
    """The question's table, and the head of the solution's, which has a column for each score in `tops`."""
    return {
        "scores": [score / 10 for score, _ in samples],
        "labels": [label for _, label in samples],
        "rule": [":-:"] * len(samples),
        "tops": [score / 10 for score in tops],
        "rule2": [":-:"] * len(tops),
    }
