"""Problems about the four counts: reading a matrix, the sign rule and base rates."""

from fractions import Fraction

from workbook.exercises.generators.draft import Dice, Draft, cells, result, template

# For each metric: the typical wrong values, and the misreading of the matrix that also leads there.
_SLIPS = {
    "precision": {"recall": "axes", "npv": "order", "specificity": "both", "tp_share": "", "accuracy": ""},
    "recall": {"precision": "axes", "specificity": "order", "npv": "both", "tp_share": "", "accuracy": ""},
    "specificity": {"npv": "axes", "recall": "order", "precision": "both", "fpr": "", "tn_share": ""},
    "fpr": {"missed_share": "axes", "fnr": "order", "fdr": "", "specificity": "", "fp_share": ""},
    "accuracy": {"error_rate": "", "tp_share": "", "balanced": "", "precision": ""},
    "f1": {"negative_f1": "order", "plain_mean": "", "single_tp": "", "half_f1": "", "accuracy": ""},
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
    parts = {
        "precision": (tp, tp + fp),
        "recall": (tp, tp + fn),
        "specificity": (tn, tn + fp),
        "npv": (tn, tn + fn),
        "fpr": (fp, fp + tn),
        "fnr": (fn, fn + tp),
        "fdr": (fp, fp + tp),
        "missed_share": (fn, fn + tn),
        "accuracy": (tp + tn, n),
        "error_rate": (fp + fn, n),
        "tp_share": (tp, n),
        "tn_share": (tn, n),
        "fp_share": (fp, n),
        "f1": (2 * tp, 2 * tp + fp + fn),
        "negative_f1": (2 * tn, 2 * tn + fp + fn),
        "single_tp": (tp, tp + fp + fn),
        "half_f1": (tp, 2 * tp + fp + fn),
    }
    value = {name: Fraction(*pair) for name, pair in parts.items()}
    value["balanced"] = (value["recall"] + value["specificity"]) / 2
    value["plain_mean"] = (value["precision"] + value["recall"]) / 2
    above, below = parts[metric]
    return Draft(
        "matrix",
        {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "end": f"{above}/{below} {result(value[metric])}"}
        | {f"{name}_cell": f"{count:2}" for name, count in zip(_SIGNS, (tp, fp, fn, tn), strict=True)},
        question=[f"{layout}.setting", f"{metric}.ask"],
        hint=[f"{layout}.layout", f"{metric}.meaning"],
        solution=[f"{layout}.layout", "counts", f"{metric}.working"],
        answer=value[metric],
        mistakes=[
            (value[found], [f"found.{found}", f"{metric}.meaning", *[f"{layout}.{slip}"] * bool(slip)])
            for found, slip in _SLIPS[metric].items()
        ],
    )


def sign_rule(dice: Dice) -> Draft:
    return dice.pick([_from_names, _from_signs])(dice)


def _from_names(dice: Dice) -> Draft:
    """Given the four counts by name, how many samples are really in one class?"""
    count = {cell: dice.pick(range(3, 41)) for cell in _SIGNS}
    side, (kept, flipped, lookalike, other) = dice.pick(
        [("positive", ("tp", "fn", "fp", "tn")), ("negative", ("tn", "fp", "fn", "tp"))]
    )
    total = count[kept] + count[flipped]
    order = dice.shuffled(_SIGNS)
    wrong = {
        f"{side}.predicted": count[kept] + count[lookalike],
        f"{side}.only_true": count[kept],
        f"{side}.opposite": count[other] + count[lookalike],
        "names.correct": count[kept] + count[other],
    }
    return Draft(
        "signs",
        count
        | {f"name{i}": template("signs", f"cell.{cell}") for i, cell in enumerate(order)}
        | {"counts": cells(count[cell] for cell in order), "total": total},
        question=["names.setting", f"{side}.ask"],
        hint=["names.hint"],
        solution=["names.rule", f"{side}.working"],
        answer=Fraction(total),
        mistakes=[(Fraction(value), [key]) for key, value in wrong.items()],
    )


def _from_signs(dice: Dice) -> Draft:
    """Given each sample's two signs, how many are false positives, or false negatives?"""
    count = dict(zip(_SIGNS, dice.shuffled([1, 2, 3, dice.pick([3, 4])]), strict=True))
    asked, twin, lookalike = dice.pick([("fp", "fn", "tp"), ("fn", "fp", "tn")])
    samples = [_SIGNS[cell] for cell in dice.shuffled(cell for cell in _SIGNS for _ in range(count[cell]))]

    def line(signs: list[int]) -> str:
        return " ".join(f"{sign:+}" for sign in signs)

    wrong = {
        f"{asked}.swapped": count[twin],
        f"{asked}.second_word": count[asked] + count[lookalike],
        "signs.all_errors": count[asked] + count[twin],
    }
    return Draft(
        "signs",
        {
            "actual": line([actual for actual, _ in samples]),
            "predicted": line([predicted for _, predicted in samples]),
            "product": line([actual * predicted for actual, predicted in samples]),
            "total": count[asked],
        },
        question=["signs.setting", f"{asked}.ask"],
        hint=["signs.hint"],
        solution=["signs.rule", f"{asked}.working"],
        answer=Fraction(count[asked]),
        mistakes=[(Fraction(value), [key]) for key, value in wrong.items()],
    )


def base_rate(dice: Dice) -> Draft | None:
    prevalence = dice.pick([1, 2, 4, 5, 8, 10])
    sensitivity = dice.pick([60, 70, 75, 80, 85, 90, 95, 98, 99])
    specificity = dice.pick([80, 85, 88, 90, 92, 94, 95, 96, 97, 98])
    positives, negatives = 100 * prevalence, 100 * (100 - prevalence)  # of 10,000
    tp, tn = prevalence * sensitivity, (100 - prevalence) * specificity
    fp = negatives - tn
    if tp >= fp:
        return None  # the surprise is that most alarms are false
    answer = Fraction(tp, tp + fp)
    wrong = {
        "sensitivity": Fraction(sensitivity, 100),
        "even_classes": Fraction(sensitivity, sensitivity + 100 - specificity),
        "odds": Fraction(tp, fp),
        "false_share": 1 - answer,
        "joint": Fraction(tp, 10_000),
    }
    counts = {"positives": positives, "negatives": negatives, "tp": tp, "fp": fp, "alarms": tp + fp}
    return Draft(
        "base_rate",
        {name: f"{count:,}" for name, count in counts.items()}
        | {"prevalence": prevalence, "sensitivity": sensitivity, "specificity": specificity}
        | {"fpr": 100 - specificity, "end": result(answer)},
        question=[f"story.{dice.pick(['illness', 'fraud', 'defect'])}"],
        hint=["hint"],
        solution=["working"],
        answer=answer,
        mistakes=[(value, [f"found.{key}"]) for key, value in wrong.items()],
    )
