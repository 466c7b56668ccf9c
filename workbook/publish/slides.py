"""``workbook export slides``: a deck for each lesson, made of the blocks that its source marks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from markupsafe import Markup
from nbformat import NotebookNode

from workbook.exercises.bank import Exercise, find
from workbook.i18n import LANGUAGES, say
from workbook.lessons.source import Code, Passage, SlideMark, Task, lesson_names, read_lesson
from workbook.publish.folder import Folder
from workbook.publish.kernel import kernel, lacks_torch, run_for_page
from workbook.publish.markup import LANGUAGE_TAGS, Outputs, code, fill, prose
from workbook.publish.notebook import make_notebook, title_of

_HEADING_OR_SPAN = re.compile(r"^## ([^\n]+)|<<([+?]?)(.+?)>>(?=(.?))", re.MULTILINE | re.DOTALL)
_FULL_STOPS = dict.fromkeys(",;:", ".") | dict.fromkeys("，；：", "。")


@dataclass
class Slide:
    heading: str
    html: Markup
    kind: str = "text"
    """Or "picture", "claim", "question" or "answer". It chooses the style."""


def export_slides(out: Path, languages: Sequence[str]) -> Iterator[str]:
    """Write the decks and a page that lists them. Yields a line of progress after each deck."""
    if not set(languages) <= set(LANGUAGES):
        raise ValueError(say("pages.one_language"))
    decks = [(each, name, f"{each}/{name}.slides.html") for each in languages for name in deck_names()]
    folder = Folder(out, ["slides.html", *(file for _, _, file in decks)])
    listed = []
    with kernel() as manager:
        for done, (language, name, file) in enumerate(decks, start=1):
            notebook = make_notebook(name, language)
            outputs = Outputs(run_for_page(notebook, language, manager), language)
            slides, title = _slides(name, notebook, outputs), title_of(notebook)
            folder.write(
                file, fill("slides.html", language, title=title, slides=slides, views=outputs.script())
            )
            edition = say("book.language", language)
            listed.append({"file": file, "title": title, "edition": edition, "tag": LANGUAGE_TAGS[language]})
            yield f"[{done}/{len(decks)}] {file}"
            if lacks_torch(notebook):
                yield say("pages.install_torch")
    folder.write("slides.html", fill("decks.html", languages[0], decks=listed))
    yield say("pages.done", path=folder.path / "slides.html")


def deck_names() -> list[str]:
    return [name for name in lesson_names() if any(isinstance(b, SlideMark) for b in read_lesson(name))]


def _slides(name: str, notebook: NotebookNode, outputs: Outputs) -> list[Slide]:
    code_cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    language, heading, mark = outputs.language, "", None
    slides: list[Slide] = []
    for block in read_lesson(name):
        match block:
            case Passage(marked=marked):
                for title, sign, words, after in _HEADING_OR_SPAN.findall(marked[language]):
                    heading = title or heading
                    if words:
                        slide = _words(heading, sign, _as_sentence(words, after), language)
                        _add(slides, slide, same_slide=sign == "+")
                        if slide.kind == "claim":  # it stays in sight while it is answered
                            heading = f"✗ {slide.html.striptags()}"
            case Code():
                cell = next(code_cells)
                if mark:
                    _add(slides, _code(heading, cell, mark, outputs), mark.same_slide)
            case Task(exercise_id, is_guess):
                next(code_cells)
                if mark:
                    slides += _question(find(exercise_id), is_guess, language)
        mark = block if isinstance(block, SlideMark) else None
    return slides


def _add(slides: list[Slide], slide: Slide, same_slide: bool) -> None:
    if same_slide:
        slides[-1].html += slide.html
        slides[-1].kind = "text"
    else:
        slides.append(slide)


def _as_sentence(words: str, after: str) -> str:
    """A span may be a clause of a longer sentence. On its slide it gets a capital and a full stop."""
    return re.sub(r"^[a-z]+(?= [!-~])", lambda word: word[0].capitalize(), words) + _FULL_STOPS.get(after, "")


def _words(heading: str, sign: str, words: str, language: str) -> Slide:
    if sign == "?":
        return Slide(say("pages.whats_wrong", language), prose(words.replace("**", "")), "claim")
    unlinked = re.sub(r"\[([^]]+)\]\(\w+\.ipynb\)", r"\1", words)
    return Slide(heading, prose(unlinked))


def _code(heading: str, cell: NotebookNode, mark: SlideMark, outputs: Outputs) -> Slide:
    if cell.outputs and (mark.output_only or outputs.has_view(cell)):
        is_picture = outputs.has_view(cell) or any("image/png" in out.get("data", {}) for out in cell.outputs)
        return Slide(heading, outputs.of(cell), "picture" if is_picture else "text")
    return Slide(heading, code(cell.source) + outputs.of(cell))


def _question(exercise: Exercise, is_guess: bool, language: str) -> list[Slide]:
    """A slide that asks the room, with lettered options for a show of hands, and one that answers."""
    options = {
        key: Markup('<div class="option"><b>{}</b>{}</div>').format(letter, prose(text[language]))
        for letter, (key, text) in zip(ascii_uppercase, exercise.options.items(), strict=False)
    }
    asked = prose(exercise.question[language]) + Markup().join(options.values())
    right = options.get(exercise.answer) or Markup('<div class="option">{}</div>').format(exercise.answer)
    return [
        Slide(say("book.guess" if is_guess else "pages.question", language), asked, "question"),
        Slide(say("pages.answer", language), right + prose(exercise.solution[language]), "answer"),
    ]
