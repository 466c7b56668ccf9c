"""Every view of every lesson, with no kernel, on a phone and on a desktop."""

import re

import pytest

from workbook.data.newsgroups import GROUPS
from workbook.i18n import LANGUAGES
from workbook.lessons.source import lesson_names
from workbook.publish.notebook import CONTENTS

STICKING_OUT = """root => {
  const frame = root.getBoundingClientRect();
  return [...root.querySelectorAll("*")].filter((node) => {
    const box = node.getBoundingClientRect();
    const outside = box.width && (box.left < frame.left || box.right > frame.right);
    return outside || (node.matches("td, th, button") && node.scrollWidth > node.clientWidth + 1);
  }).map((node) => node.outerHTML.slice(0, 120));
}"""
WORDS = """root => [...root.querySelectorAll("*")].flatMap((node) => [...node.childNodes])
  .filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join(" ")"""


@pytest.mark.parametrize("width", [380, 900])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in lesson_names() if name != CONTENTS])
def test_views_fit_and_speak_the_language(alone, runs, name, language, width):
    for state in runs.views(name, language):
        view = alone(state, width)
        assert view.evaluate(STICKING_OUT) == []
        words = view.evaluate(WORDS)
        assert not re.search(r"NaN|null|\[object|[{}]", words)
        assert not re.search(r"[。！？，；：] ", view.text_content())
        if language != "en":
            for group in GROUPS:  # class names are data, and stay as they are
                words = words.replace(group, "")
            if state["_setup"]["name"] == "QuestionList":  # names from code, and metrics with no other name
                words = re.sub(r"roc_auc_score|predict|label|score|\w+@k|Kappa", "", words)
            assert set(re.findall(r"[A-Za-z-]*[a-z]{3,}", words)) <= {"scikit-learn", "caret"}
