import pytest

from game.files import ASSETS
from game.pack.biomes import pictures
from game.pack.load import PackError, load_sources
from game.pack.room_styles import ROOM_STYLES
from game.playtest.bots import DirectBot, play_out
from game.sim.run import Run
from game.world.grid import beside, flood

PACK = """\
items: {bell: {spawnable: false}, box: {}}
rules: {ring: {inputs: [bell], outputs: [bell: {rung: true}]}}
areas:
  hall: {goal: {bell: {rung: true}}, scene: [bell, box: 14], indoors: true, %s}
"""
PIECE = 'set_piece: ["..b..", ".TTH.", "*...."], legend: {b: bell}, decor: {H: desk}'


def played(pack, seed):
    run = Run(pack, seed=seed)
    play_out(run, DirectBot())
    return run


@pytest.mark.parametrize("keys", [*(f"style: {name}" for name in ROOM_STYLES), PIECE])
def test_laid_out_rooms_are_joined_furnished_and_playable(keys):
    pack = load_sources({"pack.yaml": PACK % keys})
    for seed in range(12):
        grid = Run(pack, seed=seed).grid
        assert set(flood(grid.start, grid.ground())) == grid.ground()
        assert sum(cell in grid.ground() for cell in beside(grid.exit)) == 1
        assert {name for name, _ in grid.landmarks} <= pictures() and len(grid.landmarks) > 5
        assert "%" not in "".join(grid.rows)
    assert played(pack, 1).finished


def test_locks_stand_in_doorways_and_part_the_rooms():
    sources = {path.name: path.read_text() for path in (ASSETS / "examples" / "dry_well").glob("*.yaml")}
    sources = {
        name: text.replace("\n    goal:", "\n    indoors: true\n    goal:") for name, text in sources.items()
    }
    for seed in range(3):
        run = played(load_sources(sources), seed)
        grids = [visit.grid for visit in run.history if visit.grid.gates]
        assert run.finished and grids
        for grid in grids:
            near = flood(grid.start, grid.ground().difference(*(gate.cells for gate in grid.gates)))
            assert not grid.biomes and {grid.region(*cell) for cell in near} == {0}


def test_every_style_has_its_pictures():
    parts = "floor", "rug", "wall", "lamp", "door", "door.open", "door.side", "door.side.open"
    for name, style in ROOM_STYLES.items():
        assert {*(f"{name}_{part}" for part in parts), *style.furniture, *style.hangings} <= pictures()


def test_a_style_without_indoors_is_an_error():
    with pytest.raises(PackError, match="add `indoors: true`"):
        load_sources({"pack.yaml": PACK.replace("indoors: true, ", "") % "style: ward"})
