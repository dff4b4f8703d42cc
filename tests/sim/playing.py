"""Short ways for tests to load packs and to play them as a person would."""

from pathlib import Path

from game.pack.load import load_sources
from game.playtest.bots import DirectBot, play_out
from game.sim.commands import Act, Approach, PickUp, WalkTo
from game.sim.events import Refused
from game.world.grid import centre

CASES = Path(__file__).parents[1] / "cases"
FAULTS = CASES.with_name("faults")
PUZZLES = CASES.with_name("puzzles")
FIXTURES = Path(__file__).with_name("fixtures")
ERRAND = FIXTURES / "errand.yaml"
WARD = FIXTURES / "night_ward.yaml"
FAWN = FIXTURES / "outcomes.yaml"


def text_of(path, *edits):
    text = path.read_text(encoding="utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text


def pack_of(text):
    return load_sources({"pack.yaml": text})


def case(name, *edits):
    return pack_of(text_of(CASES / f"{name}.yaml", *edits))


def puzzle(name, *edits):
    return pack_of(text_of(PUZZLES / f"{name}.yaml", *edits))


def ward(*edits):
    return pack_of(text_of(WARD, *edits))


def errand(*edits):
    return pack_of(text_of(ERRAND, *edits))


def fawn(*edits):
    return pack_of(text_of(FAWN, *edits))


def walk(run, command):
    events = run.tick([command])
    while run.destination is not None:
        events += run.tick()
    return events


def at(run, thing, command):
    if thing in run.positions:
        walk(run, Approach(thing))
    events = run.do(command)
    assert not any(isinstance(event, Refused) for event in events), events
    return events


def pick_up(run, thing):
    return at(run, thing, PickUp(thing))


def acts(run, thing):
    return [offer for offer in run.offers(thing) if isinstance(offer.command, Act)]


def act(run, thing, rule):
    return at(
        run, thing, next(offer.command for offer in acts(run, thing) if offer.command.step.rule == rule)
    )


def leave(run, which=0):
    return walk(run, WalkTo(centre(run.grid.exits[which])))


def wait(run, seconds=1):
    return [event for _ in range(round(seconds * 60)) for event in run.tick()]


def finish(run, last_tick=None):
    play_out(run, DirectBot(), last_tick)
    return run


def only(events, kind):
    (event,) = (event for event in events if isinstance(event, kind))
    return event
