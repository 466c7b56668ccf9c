"""The notebook and the site each get words that are true there, as docs/contributing.md describes."""

import re

import pytest

from workbook.exercises.bank import exercises
from workbook.i18n import LANGUAGES, say
from workbook.lessons.source import Passage, for_medium, lesson_names, read_lesson
from workbook.publish.notebook import CONTENTS, make_notebook
from workbook.publish.slides import deck_names

MEDIA = ("notebook", "site")
TAG = re.compile(r"</?\s*(?:notebook|site)\s*>", re.IGNORECASE)
TAGGED = re.compile(r"<(notebook|site)>(.*?)</\1>", re.DOTALL)
HEADING_OR_SPAN = re.compile(r"^## [^\n]+|<<.+?>>", re.MULTILINE | re.DOTALL)
FILES = {"cheatsheet.html", "anki.apkg", "install.html"}

ANY_LANGUAGE = r"Shift\s*\+\s*Enter|JupyterLab|%run|`seed`|--refresh"
# A matrix and a CSV file have cells too, 셀 수 means “can count”, and in one story a friend runs your code.
NEEDS_A_NOTEBOOK = {
    "en": r"sidebar|\b(re)?run (?!the R )(\w+ ){0,3}(cells?|code)\b|(first|next|new|code) cell(?! of)"
    r"|(change|leave) the seed|\bupload|this notebook",
    "zh": r"侧栏|侧边栏|(?<!朋友)运行[^，。]{0,8}(单元格|代码)|(第一个|新的|代码)单元格"
    r"|(换|改|删)[^，。]{0,4}种子|上传|(本|这个)笔记本",
    "ko": r"사이드바|(?<![가-힣])셀(?!프| 수)|코드를 실행"
    r"|실행하세요|시드를 (바꾸|지우)|올리기|파일을 올리|이 노트북",
}

each_lesson = pytest.mark.parametrize("name", lesson_names())
each_language = pytest.mark.parametrize("language", LANGUAGES)


def passages(name):
    return [block for block in read_lesson(name) if isinstance(block, Passage)]


def prose(name, edition, medium):
    cells = make_notebook(name, edition, medium).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def for_notebooks_only(words, language):
    pattern = f"{ANY_LANGUAGE}|{NEEDS_A_NOTEBOOK[language]}"
    return [match[0] for match in re.finditer(pattern, words, re.IGNORECASE)]


def linked_files(words):
    return {link for link in re.findall(r"\]\(([^)]+)\)", words) if not link.endswith(".ipynb")}


@each_lesson
@each_language
def test_the_site_asks_for_nothing_that_needs_a_notebook(name, language):
    assert for_notebooks_only(prose(name, language, "site"), language) == []


@each_language
def test_the_search_finds_the_notebooks_own_instructions(language):
    found = for_notebooks_only(prose("13_interview", language, "notebook"), language)
    sidebar = {"en": "sidebar", "zh": "侧栏", "ko": "사이드바"}[language]
    cell = {"en": "run the cell", "zh": "运行单元格", "ko": "셀"}[language]
    assert {"%run", "`seed`", sidebar, cell} <= set(found)
    assert {"Shift+Enter", "--refresh"} <= set(
        for_notebooks_only(prose(CONTENTS, language, "notebook"), language)
    )


@each_language
def test_exercises_and_verdicts_suit_both_media(language):
    texts = [say(f"checking.{key}", language) for key in ("unattempted", "symptom")]
    for exercise in exercises().values():
        said = [exercise.question, exercise.hint, exercise.solution, *exercise.options.values()]
        texts += [text[language] for text in said + [mistake.says for mistake in exercise.mistakes]]
    assert [text for text in texts if TAG.search(text) or for_notebooks_only(text, language)] == []


@each_lesson
@pytest.mark.parametrize("edition", [*LANGUAGES, "zh+en"])
@pytest.mark.parametrize("medium", MEDIA)
def test_no_tag_is_left(name, edition, medium):
    assert not [cell.source for cell in make_notebook(name, edition, medium).cells if TAG.search(cell.source)]


@pytest.mark.parametrize("name", deck_names())
def test_no_tag_is_in_or_around_the_words_of_a_slide(name):
    for passage in passages(name):
        for marked in passage.marked.values():
            assert not [words for words in HEADING_OR_SPAN.findall(marked) if TAG.search(words)]
            assert not [words for _, words in TAGGED.findall(marked) if HEADING_OR_SPAN.search(words)]


@each_lesson
def test_the_languages_use_the_same_tags(name):
    for passage in passages(name):
        for words in passage.text.values():
            assert TAG.findall(words) == TAG.findall(passage.text["en"]), words


@each_lesson
@pytest.mark.parametrize("medium", MEDIA)
def test_no_passage_is_empty(name, medium):
    for passage in passages(name):
        assert all(for_medium(passage.text, medium).values()), passage.text["en"]


@each_language
def test_only_the_site_links_the_files_beside_its_pages(language):
    assert linked_files(prose(CONTENTS, language, "site")) == FILES
    assert linked_files(prose("13_interview", language, "site")) == {"cheatsheet.html", "anki.apkg"}
    for name in lesson_names():
        assert linked_files(prose(name, language, "site")) <= FILES
        assert not linked_files(prose(name, language, "notebook")) & FILES
