"""Scores that give the confidence in whichever class was predicted, as PyCaret, Weka and many pipelines do.

A sure "no" then scores as high as a sure "yes". Taken for the positive class's probability, such scores give
an AUC that looks plausible and means nothing.
"""

import numpy as np

from workbook.metrics.curves import roc_auc
from workbook.metrics.inputs import Mask, Vector
from workbook.report import columns
from workbook.report.classes import Truth
from workbook.report.names import KNOWN, bare, mentions, words_in
from workbook.report.options import Options, option, quoted
from workbook.report.table import Table


class WhichIsTrue(ValueError):
    """Only the user can tell the true labels from the predicted ones."""


def as_shares(scores: Vector) -> Vector | None:
    """The scores from 0 to 1, if they could be a confidence. One from 50 to 100 is a percentage."""
    low, high = scores.min(), scores.max()
    if low >= 50 and high <= 100:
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


def predictions_behind(
    table: Table, options: Options, truth: Truth, score: int, shares: Vector
) -> tuple[int, Mask] | None:
    """The column of predictions that these scores are the confidence of, and its positives, if there is one.

    A column that the user or its name calls the prediction is enough. For any other the user is asked.
    """
    if options.pred == "":
        return None

    def readable(found: list[int]) -> dict[int, Mask]:
        masks = {i: truth.positives_in(table, i) for i in found if i not in (truth.column, score)}
        return {i: mask for i, mask in masks.items() if mask is not None}

    usual = [table.find(options.pred)] if options.pred else columns.candidates(table, "pred", options)
    if len(named := readable(usual)) == 1:
        ((column, mask),) = named.items()
        says_so = mentions(table.columns[score], "confidence_words") and shares.min() >= 0.5
        return (column, mask) if says_so or fits(shares, mask) else None

    unnamed = [i for i, role in enumerate(table.roles) if role in (None, "label", "pred")]
    called_so = [i for i in unnamed if mentions(table.columns[i], "pred_words")]
    hinted = [i for i in unnamed if table.roles[i] or i in called_so]
    may_be_predicted = (
        options.label is None and bare(table.columns[truth.column]) in KNOWN["true_or_predicted"]
    )
    if may_be_predicted and not readable(called_so) and fits(shares, truth.actual):
        others = [i for i, mask in readable(unnamed).items() if mask.any() and not mask.all()]
        if others:
            raise _question(table, score, sorted([truth.column, *others]))

    fitting = {
        i: m for i, m in readable(unnamed if shares.min() >= 0.5 else hinted).items() if fits(shares, m)
    }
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


def _question(table: Table, score: int, candidates: list[int]) -> WhichIsTrue:
    name = table.columns[score]
    advice = {"label": option("label"), "pred": option("pred"), "score": option("score", name)}
    error = table.error(
        "confidence_in_what", column=quoted(name), columns=table.listing(candidates), **advice
    )
    return WhichIsTrue(*error.args)


def _widened(scores: Vector) -> Vector:
    """By way of its digits, a float32 0.8 stays 0.8."""
    return (scores if scores.dtype == float else scores.astype(str)).astype(float)
