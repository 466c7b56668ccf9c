"""Tables as other programs write them: the right numbers or a question, and never a plausible wrong one."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy.special import softmax
from sklearn import metrics

from tests.report.tables import CARET_A, S, Y, assert_twelve, numbers, refusal, report_of
from workbook import data

TOOLS = Path(__file__).with_name("tools")
"""The twelve samples, in the layouts of eleven programs."""

PICKED = (S >= 0.5).astype(int)
SURE = np.where(PICKED, S, 1 - S).round(2)
TURNED = "was read as the confidence"


def table(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def named(values, no, yes):
    return np.where(values, yes, no)


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("pycaret3", {}, TURNED),
        ("confidence", {}, TURNED),
        ("confidence", {"score": "prob"}, TURNED),
        ("weka", {"pos_label": "1:yes"}, TURNED),
        ("pycaret2", {"label": "Churn"}, TURNED),
        ("pycaret2", {"label": "Churn", "pred": "Label", "score": "Score"}, TURNED),
        ("tidymodels", {}, "Scores: column '.pred_yes'"),
        ("tidymodels-grid", {"where": "penalty=0.01"}, "Scores: column '.pred_yes'"),
        ("tidymodels-grid", {"where": ".config=Preprocessor1_Model1"}, "12 of 24"),
        ("mlr", {}, "Scores: column 'prob.yes'"),
        ("h2o", {}, "Scores: column 'p1'"),
        ("tensor-cells", {}, "Positive class: '1'"),
    ],
)
def test_read_rightly(name, options, said):
    found = numbers(TOOLS / f"{name}.csv", **options)
    assert_twelve(found)
    assert found["auc_interval"] == approx([0.594774, 1], abs=1e-6)
    assert said in str(report_of(TOOLS / f"{name}.csv", **options))


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("pycaret2", {}, "one of 'Churn', 'Label' may hold predicted labels"),
        ("weka", {}, "With pos_label=…, say"),
        ("tidymodels-grid", {}, "where='.config=Preprocessor1_Model1'"),
        ("orange", {}, "Line 2, column 'class' holds 'no yes', so this row looks like more of the header"),
        ("orange", {"pred": "Model"}, "Line 2, column 'class'"),
        ("spark", {}, "Save the positive class's probability in a column of its own"),
    ],
)
def test_refused_with_the_cause(name, options, message):
    assert message in refusal(TOOLS / f"{name}.csv", **options)


def test_orange_once_its_rows_of_types_are_gone():
    header, _, roles, *rows = (TOOLS / "orange.csv").read_text().splitlines(keepends=True)
    assert "Line 2" in refusal("".join([header, roles, *rows]), pred="Model")
    assert_twelve(numbers("".join([header, *rows])))


@pytest.mark.parametrize(
    ("classes", "names"),
    [
        ((0, 1), ("prob_0", "prob_1")),
        ((0, 1), ("0", "1")),
        ((0, 1), ("X0", "X1")),
        ((0, 1), ("prob_neg", "prob_pos")),
        ((0.0, 1.0), ("proba_0.0", "proba_1.0")),
        ((-1, 1), ("p_-1", "p_1")),
        ((-1, 1), ("prob_0", "prob_1")),
        ((1, 2), ("prob_1", "prob_2")),
        ((False, True), ("P(False)", "P(True)")),
        (("No", "Yes"), ("probNo", "probYes")),
        (("No", "Yes"), ("prob_0", "prob_1")),
        (("No", "Yes"), ("confidence(No)", "confidence(Yes)")),
        (("No", "Yes"), ("P (label=No)", "P (label=Yes)")),
        (("normal", "abnormal"), ("normal_prob", "abnormal_prob")),
        (("not spam", "spam"), ("not.spam", "spam")),
        (("阴性", "阳性"), ("阴性概率", "阳性概率")),
        (("정상", "불량"), ("정상 확률", "불량 확률")),
    ],
)
def test_of_one_column_per_class_the_positives_is_taken(classes, names):
    columns = {"label": named(Y, *classes), names[1]: S, names[0]: (1 - S).round(2)}
    for content in (table(**columns), table(**dict(reversed(columns.items())))):
        assert_twelve(numbers(content, pos_label=classes[1]))
        assert numbers(content, pos_label=classes[0])["roc_auc"] == approx(5 / 6)


def test_columns_that_repeat_the_pair_raise_no_question():
    assert_twelve(numbers(table(label=Y, pred=PICKED, prob_0=1 - S, prob_1=S, score=SURE, proba=S)))


def test_two_logits_rank_by_their_difference():
    logits = np.random.default_rng(0).normal(size=(12, 2)) * 3
    content = table(label=Y, logit_0=logits[:, 0], logit_1=logits[:, 1])
    expected = metrics.roc_auc_score(Y, softmax(logits, axis=1)[:, 1])
    assert expected != metrics.roc_auc_score(Y, logits[:, 1])
    assert numbers(content)["roc_auc"] == numbers(content, score="logit_1")["roc_auc"] == approx(expected)


@pytest.mark.parametrize(
    "features",
    [
        {"x0": S[::-1], "x1": S**2},
        {"0": S[::-1], "1": S**2},
        {"smoker_0": 1 - PICKED, "smoker_1": PICKED},
        {"label_0": 1 - Y, "label_1": Y},
        {"N": 90 * S[::-1], "P": 40 * S},
        {"neg": S[::-1] / 2, "pos": S / 2},
    ],
)
def test_features_are_no_pair(features):
    assert_twelve(numbers(table(label=Y, score=S, **features)))
    assert "roc_auc" not in numbers(table(label=Y, pred=PICKED, **features))


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ({"label": Y, "score_0": S[::-1], "score_1": S}, {}, "'score_0', 'score_1' could be meant"),
        ({"label": named(Y, "阴性", "阳性"), "prob_0": S, "prob_1": 1 - S}, {}, "could be meant"),
        ({"label": Y + 1, "p0": 1 - S, "p1": S}, {"pos_label": 2}, "stands for '2'"),
        ({"label": Y, "a (0)": 1 - S, "a (1)": S, "b (0)": S, "b (1)": 1 - S}, {}, "'a (1)', 'b (1)' could"),
        ({"label": named(Y, "No", "Yes"), "prob_No": 1 - S}, {}, "scores the negative class, 'No'"),
        ({"label": Y, "prob_0": 1 - S}, {}, "scores the negative class, '0'"),
        ({"label": named(Y, "benign", "malignant"), "p_benign": 1 - S, "p_malignant": S}, {}, "pos_label=…"),
        ({"y": Y, "label": PICKED, "score": SURE}, {}, "'y', 'label' could be meant"),
        ({"actual": Y, "call": PICKED, "score": SURE}, {}, "one of 'actual', 'call'"),
        ({"label": PICKED, "score": SURE, "liked": named(Y, "no", "yes")}, {}, "one of 'label', 'liked'"),
        ({"Churn": Y, "Label": PICKED, "Score_0": 1 - S, "Score_1": S}, {}, "one of 'Churn', 'Label'"),
        ({"Churn": Y, "Label": PICKED, "Score": S}, {}, "one of 'Churn', 'Label'"),
        ({"Churn": Y, "Label": 0 * Y, "Score": SURE}, {}, "name it with label=…"),
        ({"y": Y, "rf": 1 * (S >= 0.3), "score": np.where(S >= 0.3, S, 1 - S)}, {}, "one of 'y', 'rf'"),
        (
            {"y": named(Y, "ham", "spam"), "pred": named(PICKED, "LABEL_0", "LABEL_1"), "score": SURE},
            {"score": "score", "pos_label": "spam"},
            "Write both in the same way",
        ),
        ({"y": Y, "label": Y, "score": SURE}, {"label": "y"}, "one of 'y', 'label'"),
        ({"y": Y, "pred": PICKED, "a": SURE, "b": SURE[::-1]}, {"score": ["a", "b"]}, "only one model's"),
    ],
)
def test_a_question_suggests_no_column_and_no_class(columns, options, message):
    said = refusal(table(**columns), **options)
    assert message in said
    assert not any(f"{name}='" in said for name in ("label", "pred"))
    assert "score='" not in said or "Which holds" in said  # there the scores are not in doubt


def test_columns_that_may_be_scores_do_not_block_predicted_labels():
    pets = {"label": named(Y, "cat", "dog"), "pred": named(PICKED, "cat", "dog")}
    for content in (table(**pets, p_cat=1 - S, p_dog=S), table(**pets, confidence=SURE)):
        assert numbers(content)["classes"]["accuracy"] == 9 / 12
        assert "seems to hold scores too" in str(report_of(content))
        assert_twelve(numbers(content, pos_label="dog"))


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        ({"label": Y, "pred": PICKED, "confidence": SURE}, {}),
        ({"label": Y, "pred": PICKED, "confidence": S}, {}),
        ({"label": Y, "pred": PICKED, "score": (100 * SURE).round()}, {}),
        ({"label": Y, "pred": PICKED, "score": [f"{x:.0%}" for x in SURE]}, {}),
        ({"label": Y, "pred": PICKED, "score": SURE.astype(np.float32)}, {}),
        ({"label": Y, "pred": 1 * (S >= 0.3), "prob": (100 * np.where(S >= 0.3, S, 1 - S)).round()}, {}),
        ({"label": Y, "bert_pred": PICKED, "bert_score": SURE}, {}),
        ({"label": named(Y, "No", "Yes"), "pred": PICKED, "score": SURE}, {}),
        ({"真实标签": Y, "预测标签": PICKED, "置信度": SURE}, {}),
        ({"gold": Y, "label": named(PICKED, "LABEL_0", "LABEL_1"), "score": SURE}, {"label": "gold"}),
        ({"gold": Y, "label": named(PICKED, "NEGATIVE", "POSITIVE"), "score": SURE}, {"label": "gold"}),
    ],
)
def test_a_confidence_is_recognised_by_its_values(columns, options):
    assert_twelve(numbers(pd.DataFrame(columns), **options))


@given(st.integers(0, 1000), st.sampled_from([0.2, 0.5, 0.7]), st.booleans(), st.sampled_from([0, 1]))
@settings(max_examples=40)
def test_a_confidence_and_a_probability_give_the_same_report(seed, cut, as_confidence, positive):
    rng = np.random.default_rng(seed)
    p = rng.integers(1, 100, size=80) / 100 + 0.001
    y, picked = rng.random(80) < p, p >= cut
    saved = np.where(picked if as_confidence else positive, p, 1 - p).round(3)
    found = numbers(table(target=y * 1, pred=picked * 1, score=saved), pos_label=positive)
    assert found["roc_auc"] == approx(metrics.roc_auc_score(y, p))
    assert found["confusion"]["tp" if positive else "tn"] == (y & (p >= 0.5)).sum()


def test_a_confidence_where_nothing_is_predicted_positive():
    y, p = data.caravan()
    found = numbers(table(label=y, pred=0 * y, score=1 - p / 2))
    assert found["roc_auc"] == approx(metrics.roc_auc_score(y, p))


def test_each_models_confidence_goes_with_its_own_predictions():
    content = table(
        y=Y, a_pred=PICKED, a_score=SURE, b_pred=1 * (S >= 0.4), b_score=np.where(S >= 0.4, S, 1 - S)
    )
    assert [m["roc_auc"] for m in numbers(content, score=["a_score", "b_score"])["models"]] == approx(
        [5 / 6] * 2
    )


@pytest.mark.parametrize("more", [{}, {"pred": PICKED}, {"sex": np.arange(12) % 2}])
def test_probabilities_that_are_all_high_stay_as_they_are(more):
    content = table(label=Y, confidence_score=0.5 + S / 2, **more)
    assert numbers(content)["roc_auc"] == approx(5 / 6)
    assert "No score is under 50%" in str(report_of(content))


def test_an_empty_name_for_the_predictions_leaves_a_confidence_as_it_is():
    found = numbers(TOOLS / "confidence.csv", pred="")
    assert found["roc_auc"] == approx(metrics.roc_auc_score(Y, SURE))


def test_a_stated_confidence_that_ranks_nothing_is_no_score():
    stated = np.random.default_rng(0).random(12).round(1)
    assert "roc_auc" not in numbers(table(label=Y, pred=PICKED, confidence=stated))
    assert "No threshold on these scores" in str(report_of(table(label=Y, pred=PICKED, score=stated)))


def test_tidymodels_names_its_folds_in_id():
    caret = pd.read_csv(CARET_A)
    columns = {
        "id": "Repeat" + caret["Resample"].str[-2:],
        "id2": caret["Resample"].str[:6],
        ".pred_No": caret["No"],
        ".pred_Yes": caret["Yes"],
        ".row": caret["rowIndex"],
        "class": caret["obs"],
    }
    assert numbers(table(**columns))["folds"]["interval"] == approx([0.812697, 0.886792], abs=1e-6)


def test_a_grid_is_not_split_by_its_predictions():
    grid = pd.read_csv(TOOLS / "tidymodels-grid.csv").drop(columns=".config")
    grid.insert(0, "response", grid.pop(".pred_class"))
    assert "where='penalty=0.01'" in refusal(grid)
    assert "no column tells the models apart" in refusal(grid.drop(columns="penalty"))


@pytest.mark.parametrize(
    "form",
    [
        "tensor({}, device='cuda:0', grad_fn=<SelectBackward0>)",
        "tensor([{}])",
        "np.float32({})",
        "tf.Tensor({}, shape=(), dtype=float32)",
        "[{}]",
    ],
)
def test_cells_as_python_prints_them(form):
    assert_twelve(numbers(table(label=map(form.format, Y), score=map(form.format, S))))


@pytest.mark.parametrize(
    "form", ["[{} {}]", "tensor([{}, {}])", "{{'no': {}, 'yes': {}}}", "DenseVector([{}, {}])"]
)
def test_a_cell_with_a_score_for_each_class(form):
    assert "a list of numbers" in refusal(table(label=Y, score=map(form.format, (1 - S).round(2), S)))


def test_high_probabilities_beside_another_models_predictions_stay_as_they_are():
    rng = np.random.default_rng(0)
    p = rng.random(500)
    y, noisy = rng.random(500) < p, p + rng.normal(size=500) > 0.5
    found = numbers(table(label=y, pred=noisy, score=0.6 + 0.4 * p))
    assert found["roc_auc"] == approx(metrics.roc_auc_score(y, p))


def test_a_model_called_logit_gives_probabilities():
    assert_twelve(numbers(table(label=Y, **{"Logit (0)": 1 - S, "Logit (1)": S}), threshold=0.45))


def test_a_row_for_each_class_is_pointed_out():
    y, p = data.caravan()
    long = table(label=[*y, *y], of=[1] * len(y) + [0] * len(y), prob=[*p.round(4), *(1 - p).round(4)])
    assert "a row for each class" in str(report_of(long))
