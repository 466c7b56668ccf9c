"""What every result has in common."""

import math


def ratio(part: float, whole: float) -> float:
    """``part / whole``, where 0/0 is NaN: there is nothing to take a share of."""
    return part / whole if whole else math.nan


class Result:
    def _repr_html_(self) -> str:
        """Jupyter calls this to show a result."""
        from workbook import tables  # not at the top, because the tables import the results

        return tables.as_html(tables.layout_of(self))
