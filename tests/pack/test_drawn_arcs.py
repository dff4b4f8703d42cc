"""Arcs that are given as emotions and points, and not by name."""

import json
from pathlib import Path

import pytest

import game
from game.cli import main
from game.pack.drawn_arcs import arc_from_list
from game.pack.load import load_pack, load_sources, require_known
from game.sim.run import Run

FORK = Path(__file__).parents[1] / "puzzles" / "fork_and_return.yaml"
SMALL = """
emotions: {quiet dread: [-0.3, 0.2], тоска: [-0.5, -0.5]}
arcs: {calm: [happy], up: [sad, happy], down: [happy, sad]}
opening: [{arc: up, say: Dawn.}, {arc: down, say: Dusk.}]
items: {stick: {carryable: true}, axe: {carryable: true}}
rules: {make: {inputs: [stick], outputs: [axe], affect: [0.2, 0.1]}}
areas: {glade: {goal: axe}}
"""
PACK = load_sources({"pack.yaml": SMALL})


@pytest.mark.parametrize(
    ("typed", "arc"),
    [
        ("Calm,sad", "calm, sad"),
        ("calm -> sad then grief", "calm, sad, grief"),
        ("sad", "sad"),
        ("calm", "calm"),
        ("Calm", "[calm]"),
        ("0.5,0.3 -0.4,0.6", "(0.5, 0.3), (-0.4, 0.6)"),
        ("[[.5,0.3],[−0.4,+0.6]]", "(0.5, 0.3), (-0.4, 0.6)"),
        ("(0, 1); quiet dread, Тоска", "(0, 1), quiet dread, тоска"),
    ],
)
def test_each_way_of_typing_an_arc_has_one_spelling(typed: str, arc: str) -> None:
    assert require_known(PACK, typed, None)[0] == require_known(PACK, arc, None)[0] == arc


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("calm, feerful", "did you mean 'fearful'"),
        ("tragdy", "did you mean 'tragedy'"),
        ("0,5 0,3", "decimal comma"),
        ("(0.5), (0.3)", "0.5 is left over"),
        ("2, 0.1", "outside the range"),
        ("[]", "no point or emotion"),
        ("sad " * 65, "the limit is 64"),
    ],
)
def test_a_slip_is_explained(typed: str, advice: str) -> None:
    assert not PACK.has_arc(typed)
    with pytest.raises(game.BadInputError, match=advice):
        game.generate(PACK, arc=typed)


def test_it_plays_as_the_same_list_in_the_pack_does(capsys: pytest.CaptureFixture[str]) -> None:
    listed = load_sources({"a.yaml": FORK.read_text(), "b.yaml": "arcs: {mine: [[-0.4, 0.6], calm, sad]}"})
    assert main(["generate", "--pack", str(FORK), "--seed", "1", "--json", "--arc", "-0.4,0.6,calm,sad"]) == 0
    drawn = json.loads(capsys.readouterr().out)
    assert drawn["arc"] == arc_from_list([[-0.4, 0.6], "calm", "sad"])
    for area in listed.areas.values():
        for passed in range(3):
            assert load_pack(FORK).target(area, drawn["arc"], passed) == listed.target(area, "mine", passed)
    named = game.generate(listed, arc="mine")
    assert [it["target"] for it in drawn["areas"]] == [it["target"] for it in named["areas"]]


def test_it_borrows_the_prose_of_the_arc_most_like_it() -> None:
    assert Run(PACK, seed=1, arc="calm, lonely").opening == "Dusk."
    assert Run(PACK, seed=1, arc="tense, hopeful").opening == "Dawn."
