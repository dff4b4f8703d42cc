"""The classes that are stored cannot change shape unless their format gets a new version."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from game.playtest.ratings import store, video_clock
from game.playtest.study import results
from game.storage import (
    drafts,
    finished_arcs,
    journal,
    recent_packs,
    recording,
    saves,
    seen_rules,
    settings,
    upgrade,
)

SHAPES = Path(__file__).with_name("shapes")
STORED = {
    **{
        module.FORMAT.kind: module.FORMAT.shape
        for module in (saves, seen_rules, store, journal, finished_arcs, recent_packs, drafts, results)
    },
    "video": video_clock.FORMAT.shape,
    "recording": TypeAdapter(tuple[recording._Header, recording.LogEntry]),
    "settings": TypeAdapter(settings.Settings),
}


def shape_of(stored):
    """Its JSON Schema as a list of definitions, without class names and docstrings."""
    schema = stored.json_schema()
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


@pytest.mark.parametrize("kind", upgrade.STEPS)
def test_a_format_has_the_shape_of_its_version(kind):
    """See game/storage/upgrade.py. `python -m tests.released.test_shapes` pins a new version."""
    pinned = SHAPES / f"{kind}-{upgrade.version(kind)}.jsonl"
    assert as_lines(kind) == pinned.read_text()


def as_lines(kind):
    return "".join(json.dumps(definition) + "\n" for definition in shape_of(STORED[kind]))


if __name__ == "__main__":
    for kind in upgrade.STEPS:
        if not (path := SHAPES / f"{kind}-{upgrade.version(kind)}.jsonl").exists():
            path.write_text(as_lines(kind))
