"""Generated hand calculations. A kind and a seed give the same problem on every machine."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import combinations

from workbook.exercises.bank import Exercise, Mistake
from workbook.exercises.generators import classes, counts, ranking
from workbook.exercises.generators.draft import Dice, Draft, fill
from workbook.i18n import say
from workbook.metrics.inputs import as_seed, listed

_MAKERS: dict[str, tuple[Callable[[Dice], Draft | None], str, str]] = {
    "matrix_textbook": (partial(counts.matrix, "textbook"), "matrix", "03_metrics"),
    "matrix_sklearn": (partial(counts.matrix, "sklearn"), "matrix", "01_confusion_matrix"),
    "matrix_caret": (partial(counts.matrix, "caret"), "matrix", "01_confusion_matrix"),
    "sign_rule": (counts.sign_rule, "matrix", "02_sign_rule"),
    "base_rate": (counts.base_rate, "imbalance", "03_metrics"),
    "auc": (ranking.auc, "roc", "06_roc_auc"),
    "ap": (ranking.average_precision, "tradeoff", "05_pr_curve"),
    "micro_f1": (partial(classes.f1, "micro"), "multiclass", "08_many_classes"),
    "macro_f1": (partial(classes.f1, "macro"), "multiclass", "08_many_classes"),
}

KINDS = {kind: topic for kind, (_, topic, _) in _MAKERS.items()}
"""Each kind of problem, with its interview topic."""

LESSONS = {kind: lesson for kind, (_, _, lesson) in _MAKERS.items()}
"""The lesson that teaches each kind."""


def generate(kind: str, seed: int) -> Exercise:
    """A number exercise in all three languages, with the id ``kind-seed``."""
    return worded(draft_of(kind, seed), f"{kind}-{int(seed)}")


def draft_of(kind: str, seed: int) -> Draft:
    """The numbers of that exercise, before they are put into words."""
    if not isinstance(kind, str) or kind not in KINDS:
        raise ValueError(say("errors.option", name="kind", value=repr(kind), options=listed(KINDS, most=30)))
    dice = Dice(f"{kind}-{as_seed(seed)}")
    draft = None
    while draft is None or not _tells_apart(draft):
        draft = _MAKERS[kind][0](dice)
    return draft


def worded(draft: Draft, exercise_id: str = "") -> Exercise:
    text = partial(fill, draft.templates, draft.values)
    return Exercise(
        id=exercise_id,
        kind="number",
        question=text(draft.question),
        hint=text(draft.hint),
        solution=text(draft.solution),
        answer=str(draft.answer),
        mistakes=[Mistake(name, str(n), text(keys)) for name, (n, keys) in draft.mistakes.items()],
    )


def _tells_apart(draft: Draft) -> bool:
    """No two values round to the same two decimals, and a rough answer is not taken for a mistake."""
    answer, mistakes = draft.answer, [value for value, _ in draft.mistakes.values()]
    apart = all(abs(a - b) > Fraction(1, 100) for a, b in combinations([answer, *mistakes], 2))
    return apart and round(answer, 1) not in mistakes
