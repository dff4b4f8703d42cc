"""Pictures on drawn maps, and bridges."""

import pytest

from game.pack.diagnostics import PackError
from game.pack.load import load_sources
from game.pack.tiles import Tile
from game.sim.run import Run
from game.view.stage.area_layers import land_of
from game.view.stage.planting import plants
from tests.sim.playing import finish

PACK = """\
items: {bell: {}}
rules: {ring: {inputs: [bell], outputs: [bell: {rung: true}]}}
areas:
  quay:
    goal: {bell: {rung: true}}
    decor: {H: house, R: reef}
    map: |
      THHH~~~~
      THHH~RR~
      T+++~~~~
      T@.....>
      T......T
"""


def started(text, seed=1):
    return Run(load_sources({"pack.yaml": text}), seed=seed)


def test_touching_letters_are_one_solid_picture_on_the_ground_around_it():
    run = started(PACK)
    land = land_of(run.pack, run.area, run.grid)
    standing = [plant for chunk in ((0, 0), (1, 0)) for plant in plants(land, chunk)]
    assert [(it.name, it.x, int(it.y)) for it in standing if it.name in ("house", "reef")] == [
        ("house", 2.5, 1),
        ("reef", 6, 1),
    ]
    assert run.grid.tile(1, 0).solid and run.grid.tile(3, 1).solid
    assert (land.floor(2, 1), land.floor(5, 1)) == (Tile.PAVING, Tile.WATER)


def test_a_set_piece_takes_its_decor_into_generated_land():
    grid = started(PACK.partition("    map:")[0] + "    set_piece: [HHH, +++]\n").grid
    cells = [cell for picture, cell in grid.landmarks if picture == "house"]
    assert len(cells) == 3
    assert all(grid.tile(x, y).solid and grid.tile(x, y + 1) is Tile.PAVING for x, y in cells)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("H: house", "H: hoose", 6, "did you mean 'house'"),
        ("R: reef", "T: reef", 6, "capital letter other than T and W"),
        (", R: reef", "", 9, "decor: {R: house}"),
        ("T@.....>", "T@....R>", 11, "cannot be walked to"),
        ("    map:", "    exit_barrier: fog_bnk\n    map:", 7, "did you mean 'fog_bank'"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, words):
    with pytest.raises(PackError) as caught:
        started(PACK.replace(old, new))
    assert any(problem.place.line == line and words in problem.message for problem in caught.value.problems)


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_bridge_spans_water_and_can_be_crossed(seed):
    text = PACK.partition("    decor:")[0].replace("bell: {}", "bell: {}, gap: {}, rope: {carryable: true}")
    run = started(text + "    locks: [gap]\nlocks: {gap: {barrier: bridge, key: rope}}\n", seed)
    land, (gate,) = land_of(run.pack, run.area, run.grid), run.grid.gates
    assert [land.tile(*cell) for cell in gate.cells] == [Tile.PATH, Tile.WATER]
    assert finish(run).finished
