"""Scores that give the confidence in whichever class was predicted, as PyCaret, Weka and many pipelines do.

A sure "no" then scores as high as a sure "yes". Taken for the positive class's probability, such scores give
an AUC that looks plausible and means nothing.
"""

import numpy as np

from workbook.metrics.curves import roc_auc
from workbook.metrics.inputs import Mask, Vector
from workbook.metrics.intervals import auc_interval, compare_auc
from workbook.report.options import Options, option, quoted
from workbook.report.reading import columns
from workbook.report.reading.classes import Truth, no_class_in_common
from workbook.report.reading.names import KNOWN, bare, mentions, words_in
from workbook.report.reading.table import Table, distinct

CLEAR = 2.5
"""A gap of this many standard errors is hardly chance."""


class WhichIsTrue(ValueError):
    """Only the user can tell the true labels from the predicted ones."""


def as_shares(scores: Vector) -> Vector | None:
    """The scores from 0 to 1, if they could be a confidence. Any that pass 50 may be percentages."""
    low, high = scores.min(), scores.max()
    if low >= 0 and 50 <= high <= 100:
        return np.round(_widened(scores) / 100, 15)
    return scores if low >= 0 and high <= 1 else None


def turned(shares: Vector, predicted: Mask) -> Vector:
    """The positive class's probability. It is rounded so that 1 − 0.8 ties with 0.2."""
    shares = _widened(shares)
    return np.where(predicted, shares, np.round(1 - shares, 15))


def fits(shares: Vector, predicted: Mask) -> bool:
    """Whether a threshold gives these predictions once the scores are turned, and none does before."""
    yes, no = shares[predicted], shares[~predicted]
    if not (len(yes) and len(no)):
        return bool(len(no) and no.min() >= 0.5)
    if follows(shares, predicted) or (shares.min() < 0.5 and follows(shares, ~predicted)):
        return False
    return bool(float(yes.min()) + float(no.min()) > 1 - 1e-6)


def follows(scores: Vector, predicted: Mask) -> bool:
    """Whether the predictions are the scores cut at some threshold, which rounded scores may both touch."""
    yes, no = scores[predicted], scores[~predicted]
    return bool(len(yes) and len(no) and no.max() <= yes.min() and no.max() < yes.max())


def refuse_predictions_as_truth(
    table: Table, options: Options, truth: Truth, score: int, scores: Vector
) -> None:
    """Some programs call their prediction "Label". Ask if it acts as one and another column could be true."""
    is_told = options.label is not None or options.pred is not None
    if is_told or bare(table.columns[truth.column]) not in KNOWN["true_or_predicted"]:
        return
    shares, is_cut = as_shares(scores), follows(scores, truth.actual)
    if not is_cut and (shares is None or not fits(shares, truth.actual)):
        return
    others = _holding_classes(table, truth, _unnamed(table, truth, score))
    if any(table.roles[i] == "pred" or mentions(table.columns[i], "pred_words") for i in others):
        return
    others = {i: mask for i, mask in others.items() if mask.any() and not mask.all()}
    if shares is not None and not is_cut:  # a true column would be ranked by the turned scores
        as_it_stands, probability = roc_auc(truth.actual, shares), turned(shares, truth.actual)
        others = {
            i: mask
            for i, mask in others.items()
            if _clearly_ranks(mask, probability) or roc_auc(mask, probability) > as_it_stands
        }
    if others:
        raise _question(table, score, sorted([truth.column, *others]))


def predictions_behind(
    table: Table, options: Options, truth: Truth, score: int, shares: Vector
) -> tuple[int, Mask] | None:
    """The column of predictions that these scores are the confidence of, and its positives, if there is one.

    A column that the user or its name calls the prediction is enough. For any other the user is asked.
    """
    # In a confidence, all the scores of one predicted class lie above 1 − the lowest.
    if options.pred == "" or float(shares.max()) + float(shares.min()) < 1 - 1e-6:
        return None
    usual = [table.find(options.pred)] if options.pred else columns.candidates(table, "pred", options)
    if len(named := _holding_classes(table, truth, usual)) == 1:
        ((column, mask),) = named.items()
        return (column, mask) if fits(shares, mask) and not _harms(truth, shares, mask) else None
    for column in set(usual) - set(named):
        codes, names = distinct(table.cells[column])
        if len(names) == 2 and fits(shares, codes == 0):
            raise no_class_in_common(table, [truth.negative, truth.positive], names)

    unnamed = _unnamed(table, truth, score)
    hinted = [i for i in unnamed if table.roles[i] or mentions(table.columns[i], "pred_words")]
    worth_a_search = np.mean(shares >= 1 - 1e-6 - shares.min()) > 0.01
    found = _holding_classes(table, truth, unnamed if worth_a_search else hinted)
    fitting = {i: mask for i, mask in found.items() if fits(shares, mask) and not _harms(truth, shares, mask)}
    if not fitting:
        return None
    as_it_stands = roc_auc(truth.actual, shares)
    helps = [i for i, mask in fitting.items() if roc_auc(truth.actual, turned(shares, mask)) > as_it_stands]
    likely = [i for i in fitting if i in hinted]
    if len(likely) > 1:  # rf_pred goes with rf_prob
        likely = [i for i in likely if words_in(table.columns[i]) & words_in(table.columns[score])] or likely
    # A copy of the true labels would turn any scores into a perfect model.
    if len(likely) == 1 and likely[0] in helps and (fitting[likely[0]] != truth.actual).any():
        return likely[0], fitting[likely[0]]
    if likely or helps:
        raise _question(table, score, sorted({truth.column, *likely, *helps}))
    return None


def _harms(truth: Truth, shares: Vector, predicted: Mask) -> bool:
    """Whether the scores clearly rank better as they are, like high probabilities from another model."""
    test = compare_auc(truth.actual, shares, turned(shares, predicted))
    return test.z > CLEAR and _clearly_ranks(truth.actual, shares)


def _clearly_ranks(actual: Mask, scores: Vector) -> bool:
    found = auc_interval(actual, scores)
    return bool(found.auc - 0.5 > CLEAR * found.variance**0.5)


def _unnamed(table: Table, truth: Truth, score: int) -> list[int]:
    """The columns that may hold labels, true or predicted."""
    possible = (i for i, role in enumerate(table.roles) if role in (None, "label", "pred"))
    return [i for i in possible if i not in (truth.column, score)]


def _holding_classes(table: Table, truth: Truth, candidates: list[int]) -> dict[int, Mask]:
    masks = {i: truth.positives_in(table, i) for i in candidates}
    return {i: mask for i, mask in masks.items() if mask is not None}


def _question(table: Table, score: int, candidates: list[int]) -> WhichIsTrue:
    name = table.columns[score]
    words = {"column": quoted(name), "columns": table.listing(candidates), "score": option("score", name)}
    return WhichIsTrue(*table.error("confidence_in_what", **words).args)


def _widened(scores: Vector) -> Vector:
    """The scores as float64. A float32 goes by way of its digits, so that 0.8 stays 0.8."""
    return (scores.astype(str) if scores.dtype in (np.float16, np.float32) else scores).astype(float)
