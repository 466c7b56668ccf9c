"""``workbook export site``: the whole workbook as static pages, which open from a file or any web host."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from workbook.i18n import languages_of, say
from workbook.publish.folder import Folder
from workbook.publish.kernel import kernel, lacks_torch, run_for_page
from workbook.publish.markup import LANGUAGE_TAGS, Outputs, code, fill, prose
from workbook.publish.notebook import CONTENTS, make_notebook, notebook_names, title_of


def export_site(out: Path, editions: Sequence[str]) -> Iterator[str]:
    """Write a page and a notebook to download for every lesson. Yields a line of progress after each."""
    pages = [(edition, name) for edition in editions for name in notebook_names()]
    files = [f"{edition}/{name}.{kind}" for edition, name in pages for kind in ("html", "ipynb")]
    folder = Folder(out, ["index.html", *files])
    offers = [_offer(edition) for edition in editions]
    with kernel() as manager:
        for done, (edition, name) in enumerate(pages, start=1):
            language, notebook = languages_of(edition)[0], make_notebook(name, edition, "site")
            folder.write(f"{edition}/{name}.ipynb", nbformat.writes(make_notebook(name, edition)))
            outputs = Outputs(run_for_page(notebook, language, manager), language)
            folder.write(f"{edition}/{name}.html", _page(name, edition, notebook, outputs, offers))
            yield f"[{done}/{len(pages)}] {edition}/{name}.html"
            if lacks_torch(notebook):
                yield say("pages.install_torch")
    folder.write("index.html", fill("front.html", languages_of(editions[0])[0], offers=offers, page=CONTENTS))
    yield say("pages.done", path=folder.path / "index.html")


def _offer(edition: str) -> dict[str, str]:
    """How the front page and the language switch name an edition."""
    languages = languages_of(edition)
    return {
        "edition": edition,
        "tag": LANGUAGE_TAGS[languages[0]],
        "name": " + ".join(say("book.language", each) for each in languages),
        "title": say("book.title", languages[0]),
        "words": say("book.offer", languages[0]),
    }


def _only_a_card(cell: NotebookNode) -> bool:
    """Whether a cell's code is there only to show something, and teaches nothing."""
    return (
        not cell.source or cell.source.startswith("ask(") or cell.source.endswith(("progress()", "review()"))
    )


def _page(
    name: str, edition: str, notebook: NotebookNode, outputs: Outputs, offers: list[dict[str, str]]
) -> str:
    links, *body, _ = notebook.cells
    cells = []
    for cell in body:
        if cell.cell_type == "markdown":
            html, needs_kernel = prose(cell.source), False
        else:
            shown = "" if _only_a_card(cell) else code(cell.source)
            html, needs_kernel = shown + outputs.of(cell), outputs.needs_kernel(cell)
        cells.append({"id": cell.id, "html": html, "needs_kernel": needs_kernel})
    return fill(
        "site.html",
        outputs.language,
        name=name,
        title=title_of(notebook),
        edition=edition,
        offers=offers,
        links=prose(links.source),
        cells=cells,
        has_code=any(cell.cell_type == "code" and not _only_a_card(cell) for cell in body),
        lacks_torch=lacks_torch(notebook),
        views=outputs.script(remembering=True),
    )
