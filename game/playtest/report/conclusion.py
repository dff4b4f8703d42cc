"""The sentences with which a report opens."""

from typing import Literal, NamedTuple


class Conclusion(NamedTuple):
    """One sentence of a report's summary, and whether it is good or bad news."""

    tone: Literal["good", "bad", "plain"]
    section: str
    """Where on the page the evidence is."""
    text: str
