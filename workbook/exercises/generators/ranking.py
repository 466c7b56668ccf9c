"""AUC and average precision of a short ranking, in which a positive ties with a negative."""

from fractions import Fraction
from itertools import accumulate, pairwise

from workbook.exercises.generators.draft import Dice, Draft, cells, result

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
        "ties_lose": Fraction(won, pairs),
        "ties_win": Fraction(won + tied, pairs),
        "ties_dropped": Fraction(won, pairs - tied),
        "backwards": 1 - answer,
    }
    return Draft(
        "ranking",
        _table(samples)
        | {"tops": cells(p / 10 for p in positives), "wins": cells(wins), "ties": cells(ties)}
        | {"rule2": cells([":-:"] * len(positives)), "p": len(positives), "n": len(negatives)}
        | {"won": won, "tied": tied, "pairs": pairs, "end": f"{answer} {result(answer)}"},
        question=["setting", "auc.ask"],
        hint=["auc.hint"],
        solution=["auc.working"],
        answer=answer,
        mistakes=[(value, [f"auc.{key}"]) for key, value in wrong.items()],
    )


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
        "tie_split": Fraction(sum(row_by_row), total),
        "trapezoid": Fraction(sum((b - a) * (p + q) for (a, p), (b, q) in pairwise(curve)), 2 * total),
        "every_threshold": Fraction(sum(precision for _, precision in curve[1:]), len(stops)),
        "all_samples": answer * total / len(samples),
    }
    terms = [f"{gain} × {tp}/{picked}" if gain > 1 else f"{tp}/{picked}" for _, gain, tp, picked in steps]
    return Draft(
        "ranking",
        _table(samples)
        | {"tops": cells(score / 10 for score, *_ in steps), "gains": cells(step[1] for step in steps)}
        | {"precisions": cells(f"{tp}/{picked}" for *_, tp, picked in steps), "p": total}
        | {"rule2": cells([":-:"] * len(steps)), "terms": " + ".join(terms)}
        | {"end": f"{answer} {result(answer)}"},
        question=["setting", "ap.ask"],
        hint=["ap.hint"],
        solution=["ap.working"],
        answer=answer,
        mistakes=[(value, [f"ap.{key}"]) for key, value in wrong.items()],
    )


def _ranking(dice: Dice) -> list[Sample]:
    """Highest first. Within a tie the positive is listed first, to tempt those who go row by row."""
    tie = dice.pick(range(2, 9))
    positives = [tie, *(dice.pick(range(2, 10)) for _ in range(dice.pick([2, 3])))]
    negatives = [tie, *(dice.pick(range(1, 9)) for _ in range(dice.pick([2, 3])))]
    return sorted([(score, 1) for score in positives] + [(score, 0) for score in negatives], reverse=True)


def _table(samples: list[Sample]) -> dict[str, object]:
    return {
        "scores": cells(score / 10 for score, _ in samples),
        "labels": cells(label for _, label in samples),
        "rule": cells([":-:"] * len(samples)),
    }
