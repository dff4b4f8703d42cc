"""The demo shows what it tells, leaves something to work out, and remembers people."""

from dataclasses import replace

import pytest

from bench.demo import PACK
from game.pack.cues import SILENCE
from game.playtest.scenes import cues_of, just_before
from game.rules.answers import answer_of
from game.rules.text import TextContext, Wordings, pages_of
from game.sim import rehearsal, text
from game.sim.run import Run
from game.view.sprites import Sprites
from game.view.staging.film_set import Audience
from game.view.staging.manager import StageManager
from game.world.walker import Motion

SPRITES = Sprites(PACK)
LOSSES = {"heal_fawn/too_late", "float_whale/too_long_ashore"}
LOSSES |= {it.key for it in PACK.variants() if any(("boats", "lost") in term.props for term in it.outputs)}
CAST = ("Odo", "Pip", "Tansy", "Maud", "Isbel")
each_area = pytest.mark.parametrize("name", PACK.areas)


def rules_in(name):
    return [rule for rule in PACK.rules.values() if rule.areas == (name,) and rule.by_player]


@each_area
def test_each_outcome_of_the_last_step_has_its_own_scene_and_silence_follows_a_loss(name, runs, chapters):
    visit = chapters[name].until(1)
    snapshot = replace(runs["sands"].snapshot(), story=(visit,), motion=Motion(visit.now.at), finished=False)
    start = Run(PACK, seed=snapshot.seed, snapshot=replace(snapshot, errands={}))
    variants = PACK.rules[visit.puzzle.rules[-1]].variants
    assert len({rule.cues for rule in variants}) == len(variants)
    for rule in variants:
        run, (event,) = rehearsal.deed(start, rule)
        manager = StageManager(SPRITES)
        manager.begin(cues_of(run, event), event, just_before(run, event), run, Audience())
        manager.scene.skip()
        assert manager.tableau(run).own_puppets
        assert manager.silence > 0 or rule.key not in LOSSES


def test_every_loss_asks_for_silence():
    assert [key for key in LOSSES if all(cue.subject != SILENCE for cue in PACK.rule(key).cues)] == []


@each_area
def test_a_place_is_staged_on_the_way_in_and_out_with_das_boat_in_sight(name):
    area = PACK.areas[name]
    assert area.intro_cues and area.outro_cues
    assert any(cue.kind == "appear" and cue.subject == "kittiwake" for cue in area.dressing)


@each_area
def test_a_place_leaves_something_to_work_out_and_has_hints_of_its_own(name):
    ideas = [rule for rule in rules_in(name) if rule.asks or rule.hidden]
    assert any(rule.hints for rule in ideas)
    assert any(line.after for line in PACK.areas[name].checklist)


def test_answers_change_with_the_seed_in_several_places():
    def varies(item):
        return len({answer_of(PACK, item, seed).entry for seed in range(8)}) > 2

    assert sum(any(rule.asks and varies(rule.asks) for rule in rules_in(name)) for name in PACK.areas) >= 4


def test_the_opening_differs_by_arc():
    openings = {Wordings(TextContext(PACK, arc=arc), {}).of(PACK.opening) for arc in PACK.arcs}
    assert len(openings) >= 6


def test_the_epilogue_names_and_pictures_the_cast(by_arc):
    endings = [text.ending(run.context, run.area, run.now) for run in by_arc.values()]
    assert len(set(endings)) == len(endings)
    for ending in endings:
        assert all(name in ending for name in CAST)
        assert all(page.show for page in pages_of(ending))
