"""The classes that are stored cannot change shape unless their format gets a new version."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from game.playtest.ratings.store import RatingsFile
from game.storage import finished_arcs, journal, recording, saves, seen_rules, settings

SHAPES = Path(__file__).with_name("shapes")
STORED = {
    "save": saves._Save,
    "recording": tuple[recording._Header, recording.LogEntry],
    "history": seen_rules._SeenRulesFile,
    "ratings": RatingsFile,
    "journal": journal._JournalFile,
    "settings": settings.Settings,
    "finished": finished_arcs._FinishedFile,
}


def shape_of(stored):
    """Its JSON Schema as a list of definitions, without class names and docstrings."""
    schema = TypeAdapter(stored).json_schema()
    classes, met = schema.pop("$defs", {}), []

    def bare(node, is_fields=False):
        if isinstance(node, list):
            return [bare(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            met.extend({name} - set(met))
            node = node | {"$ref": met.index(name) + 1}
        unseen = () if is_fields else ("title", "description", "mapping")
        return {key: bare(value, key == "properties") for key, value in node.items() if key not in unseen}

    return [bare(schema), *(bare(classes[name]) for name in met)]


@pytest.mark.parametrize("kind", STORED)
def test_a_format_has_the_shape_of_its_version(kind):
    pinned = SHAPES / f"{kind}-1.jsonl"
    assert shape_of(STORED[kind]) == [json.loads(line) for line in pinned.read_text().splitlines()]
