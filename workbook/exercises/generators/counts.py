"""Problems about the four counts: reading a matrix, the sign rule and base rates."""

from fractions import Fraction

from workbook.exercises.generators.draft import Dice, Draft, draft_from, fill, result
from workbook.metrics.confusion import SHARES

# For each metric: the typical wrong values, and the misreading of the matrix that also leads there.
_SLIPS = {
    "precision": {"recall": "axes", "npv": "order", "specificity": "both", "tp-share": "", "accuracy": ""},
    "recall": {"precision": "axes", "specificity": "order", "npv": "both", "tp-share": "", "accuracy": ""},
    "specificity": {"npv": "axes", "recall": "order", "precision": "both", "fpr": "", "tn-share": ""},
    "fpr": {"false-omission-rate": "axes", "fnr": "order", "fdr": "", "specificity": "", "fp-share": ""},
    "accuracy": {"error-rate": "", "tp-share": "", "balanced-accuracy": "", "precision": ""},
    "f1": {"classes-swapped": "order", "arithmetic-mean": "", "jaccard": "", "half-f1": "", "accuracy": ""},
}
_SIGNS = {"tp": (1, 1), "fp": (-1, 1), "fn": (1, -1), "tn": (-1, -1)}
"""Each cell's actual and predicted class."""


def matrix(layout: str, dice: Dice) -> Draft | None:
    metric = dice.pick([*_SLIPS, "f1", "f1"])  # the mistakes of F1 often collide, so it needs more tries
    if metric == "accuracy" and layout != "textbook":
        return None  # it is the same however the matrix is read
    tp, fp, fn, tn = (5 * dice.pick(range(*span)) for span in ((2, 13), (1, 9), (1, 9), (4, 19)))
    n = tp + fp + fn + tn
    if n % 50 or tp + tn <= fp + fn:
        return None
    count = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    parts = {name: [sum(count[cell] for cell in side) for side in sides] for name, sides in SHARES.items()}
    parts |= {f"{cell}-share": [count[cell], n] for cell in count} | {
        "fnr": [fn, fn + tp],
        "fdr": [fp, fp + tp],
        "false-omission-rate": [fn, fn + tn],
        "error-rate": [fp + fn, n],
        "classes-swapped": [2 * tn, 2 * tn + fp + fn],
        "jaccard": [tp, tp + fp + fn],
        "half-f1": [tp, 2 * tp + fp + fn],
    }
    value = {name: Fraction(*pair) for name, pair in parts.items()}
    value["balanced-accuracy"] = (value["recall"] + value["specificity"]) / 2
    value["arithmetic-mean"] = (value["precision"] + value["recall"]) / 2
    above, below = parts[metric]
    mistakes = {}
    for found, slip in _SLIPS[metric].items():
        name = "divided-by-all" if found.endswith("-share") and metric != "accuracy" else found
        misreading = [f"{layout}.{slip}"] if slip else []
        mistakes[name] = value[found], [f"found.{found}", f"{metric}.meaning", *misreading]
    return Draft(
        "matrix",
        count | {"end": f"{above}/{below} {result(value[metric])}"},
        question=[f"{layout}.setting", f"{metric}.ask"],
        hint=[f"{layout}.layout", f"{metric}.meaning"],
        solution=[f"{layout}.layout", "counts", f"{metric}.working"],
        answer=value[metric],
        mistakes=mistakes,
    )


def sign_rule(dice: Dice) -> Draft:
    return dice.pick([_from_names, _from_signs])(dice)


def _from_names(dice: Dice) -> Draft:
    """Given the four counts by name, how many samples are really in one class?"""
    count = {cell: dice.pick(range(3, 41)) for cell in _SIGNS}
    side, (kept, flipped, lookalike, other) = dice.pick(
        [("positive", ("tp", "fn", "fp", "tn")), ("negative", ("tn", "fp", "fn", "tp"))]
    )
    order = dice.shuffled(_SIGNS)
    wrong = {
        "predicted-total": count[kept] + count[lookalike],
        "true-only": count[kept],
        "classes-swapped": count[other] + count[lookalike],
        "all-correct": count[kept] + count[other],
    }
    names = {f"name{i}": fill("signs", {}, [f"cell.{cell}"]) for i, cell in enumerate(order)}
    total = count[kept] + count[flipped]
    values = count | names | {"counts": [count[cell] for cell in order], "total": total}
    return draft_from("signs", ["names", side], values, total, wrong)


def _from_signs(dice: Dice) -> Draft:
    """Given each sample's two signs, how many are false positives, or false negatives?"""
    count = dict(zip(_SIGNS, dice.shuffled([1, 2, 3, dice.pick([3, 4])]), strict=True))
    asked, twin, lookalike = dice.pick([("fp", "fn", "tp"), ("fn", "fp", "tn")])
    samples = [_SIGNS[cell] for cell in dice.shuffled(cell for cell in _SIGNS for _ in range(count[cell]))]

    def line(signs: list[int]) -> str:
        return " ".join(f"{sign:+}" for sign in signs)

    wrong = {
        "fp-fn-swapped": count[twin],
        "predicted-total": count[asked] + count[lookalike],
        "all-errors": count[asked] + count[twin],
    }
    rows = {
        "actual": line([actual for actual, _ in samples]),
        "predicted": line([predicted for _, predicted in samples]),
        "product": line([actual * predicted for actual, predicted in samples]),
    }
    return draft_from("signs", ["signs", asked], rows | {"total": count[asked]}, count[asked], wrong)


def base_rate(dice: Dice) -> Draft | None:
    prevalence = dice.pick([1, 2, 4, 5, 8, 10])
    sensitivity = dice.pick([60, 70, 75, 80, 85, 90, 95, 98, 99])
    specificity = dice.pick([80, 85, 88, 90, 92, 94, 95, 96, 97, 98])
    positives, negatives = 100 * prevalence, 100 * (100 - prevalence)  # of 10,000
    tp, tn = prevalence * sensitivity, (100 - prevalence) * specificity
    fp = negatives - tn
    if tp >= fp:
        return None  # the solution says that most alarms are false
    answer = Fraction(tp, tp + fp)
    wrong = {
        "recall": Fraction(sensitivity, 100),
        "prevalence-ignored": Fraction(sensitivity, sensitivity + 100 - specificity),
        "odds": Fraction(tp, fp),
        "fdr": 1 - answer,
        "divided-by-all": Fraction(tp, 10_000),
    }
    counts = {"positives": positives, "negatives": negatives, "tp": tp, "fp": fp, "alarms": tp + fp}
    values: dict[str, object] = {name: f"{count:,}" for name, count in counts.items()}
    values |= {"prevalence": prevalence, "sensitivity": sensitivity, "specificity": specificity}
    values |= {"fpr": 100 - specificity, "end": result(answer)}
    story = dice.pick(["illness", "fraud", "defect"])
    return draft_from("base_rate", [story, "shared"], values, answer, wrong)
