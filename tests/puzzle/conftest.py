import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent))  # for oracle.py


@pytest.fixture
def brief_diagnosis(monkeypatch):
    """For tests that ask whether there is a puzzle, and do not read why there is none."""
    monkeypatch.setattr("game.puzzle.explain._DIAGNOSIS_NODES", 300)
