"""How results show themselves: small tables in the learner's language."""

from workbook.tables import binary, classes, folds  # noqa: F401  (importing a module registers its tables)
from workbook.tables.markup import as_html, layout_of

__all__ = ["as_html", "layout_of"]
