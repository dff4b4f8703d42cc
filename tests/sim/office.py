"""The examples of the manual's pages on staging and on puzzles."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def example(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[0]


OFFICE, RIVER = example("puzzles.md"), example("staging.md")
