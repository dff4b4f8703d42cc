from itertools import groupby, pairwise

import pytest

from game.affect.arcs import fit
from game.affect.names import SHAPES, feeling
from game.affect.paths import path_fit
from game.affect.plane import NEUTRAL, Point, hits, trace

TURNS = {
    "rags_to_riches": "+",
    "tragedy": "-",
    "man_in_a_hole": "-+",
    "icarus": "+-",
    "cinderella": "+-+",
    "oedipus": "-+-",
}


def walk(*deltas):
    return trace(NEUTRAL, [Point.of(*delta) for delta in deltas])


@pytest.mark.parametrize("count", range(4, 15))
@pytest.mark.parametrize("name", TURNS)
def test_an_arc_keeps_its_rises_and_falls_over_any_number_of_areas(name, count):
    points = fit(SHAPES[name], count)
    signs = ("+" if b.valence > a.valence else "-" for a, b in pairwise(points))
    assert len(points) == count
    assert "".join(sign for sign, _ in groupby(signs)) == TURNS[name]


def test_there_are_nine_arcs_and_each_keeps_its_ends():
    assert len(SHAPES) == 9
    for shape in SHAPES.values():
        assert (fit(shape, 6), fit(shape, 2), fit(shape, 1)) == (shape, (shape[0], shape[-1]), shape[-1:])


def test_each_named_path_fits_its_own_kind_of_trace_best():
    traces = {
        "direct": walk((0.2, 0.1), (0.2, 0.12), (0.2, 0.08), (0.2, 0.1)),
        "curve": walk((0.15, 0.25), (0.25, 0.1), (0.25, -0.1), (0.15, -0.25)),
        "zigzag": walk((0.2, 0.25), (0.2, -0.25), (0.2, 0.25), (0.2, -0.25)),
    }
    for course in traces:
        assert [name for name, points in traces.items() if path_fit(course, points) >= 0.8] == [course]


def test_points_must_be_passed_in_order():
    fear, calm = Point.of(-0.6, 0.6), Point.of(0.5, -0.3)
    points = (NEUTRAL, fear, calm, NEUTRAL)
    assert path_fit((fear, calm), points) == 1
    assert path_fit((calm, fear), points) < 0.5


def test_affect_is_clamped_after_each_step_and_the_ring_includes_its_edge():
    assert walk((0.8, 0), (0.8, 0), (-0.5, 0))[-1] == Point.of(0.5, 0)
    assert hits(Point.of(0.3, 0.4), NEUTRAL, 500_000)
    assert not hits(Point.of(0.3, 0.4), NEUTRAL, 499_999)
    assert feeling(Point.of(-0.6, -0.25)) == "sad"
