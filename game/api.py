"""What `import game` offers. Nothing here imports pygame or writes a file."""

import json
from typing import Any

from game.files import BadInputError
from game.lint import report
from game.pack.load import PackError, load_pack, require_known
from game.pack.model import Pack
from game.playtest.playthrough import Playthrough
from game.puzzle import describe
from game.puzzle.advice import fixes_for
from game.puzzle.search import plan_run

__all__ = ["BadInputError", "PackError", "Playthrough", "check", "generate", "load_pack"]


def generate(pack: Pack, *, seed: int = 1, arc: str | None = None, area: str | None = None) -> dict[str, Any]:
    """Each area's puzzle, as `generate --json` prints it. Raises BadInputError if an area has none."""
    arc, area = require_known(pack, arc, area)
    run = list(plan_run(pack, seed=seed, arc=arc, area=area))
    fixes = fixes_for(run)
    areas = [describe.as_json(problem, puzzle, fixes.get(puzzle.area)) for problem, puzzle in run]
    return dict(json.loads(json.dumps({"seed": seed, "arc": arc, "areas": areas})))


def check(pack: Pack, *, seed: int = 1, arc: str | None = None, area: str | None = None) -> dict[str, Any]:
    """A pack's errors, warnings and figures, as `check --json` prints them."""
    arc, area = require_known(pack, arc, area)
    return dict(json.loads(json.dumps(report.check(pack, seed=seed, arc=arc, area=area).as_json())))
