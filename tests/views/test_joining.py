import pytest

from workbook.views.joining import joined


def join(folder, main, other="export const b = 2;\n"):
    (folder / "main.js").write_text(main)
    (folder / "other.js").write_text(other)
    return joined(folder / "main.js")[0]


def test_an_import_comes_first_and_once(tmp_path):
    main = 'import {\n  b,\n} from "./other.js";\nimport {} from "./other.js";\nexport default b;\n'
    assert join(tmp_path, main) == "export const b = 2;\nexport default b;\n"


@pytest.mark.parametrize(
    "line",
    [
        'import { b as c } from "./other.js";',
        'import b from "./other.js";',
        'import * as other from "./other.js";',
        'import "./other.js";',
        "import { b } from './other.js';",
        'import { b } from "a-package";',
        'const other = await import("./other.js");',
        "const here = import.meta.url;",
        'export { b } from "./other.js";',
        'export * from "./other.js";',
    ],
)
def test_syntax_that_cannot_be_joined(tmp_path, line):
    with pytest.raises(SyntaxError, match=r"main\.js: cannot join") as caught:
        join(tmp_path, f"{line}\n")
    assert line in str(caught.value)


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("function draw() {}\n", "other.js also has 'draw'"),
        ("export default 1;\n", "other.js also has 'default'"),
        ('import { draw } from "./main.js";\n', "import each other"),
    ],
)
def test_files_that_cannot_be_joined(tmp_path, other, message):
    with pytest.raises(SyntaxError, match=message):
        join(
            tmp_path, 'import {} from "./other.js";\nexport function draw() {}\nexport default draw;\n', other
        )
