"""What a learner did, as one value, whichever card, drill or interview it came from."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal


@dataclass(frozen=True)
class Attempt:
    """One answer that was marked. An empty or unreadable answer is no attempt."""

    id: str
    """Of the exercise, generated problem or question."""
    given: str
    """An option's key, a number as typed, a function's source, or the name of the button that was pressed."""
    status: Literal["right", "wrong"]
    mistake: str | None = None
    """The id of the known mistake that explains a wrong answer, if there is one."""
    time: str = field(default_factory=lambda: f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}")
