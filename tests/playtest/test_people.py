"""People's recordings in the report, and `calibrate`. The people here are bots with made-up ratings."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from game.affect.plane import NEUTRAL, Point, miss
from game.cli import main
from game.pack.load import load_pack
from game.playtest.bots import DirectBot
from game.playtest.calibration.fit import calibrate
from game.playtest.ratings.agreement import agreement, pairs_of
from game.playtest.ratings.people import read_people
from game.playtest.ratings.rated_run import Jump, RatedRun, Rating, RuleApplied
from game.playtest.ratings.store import Answer, RatingStore
from game.sim.commands import Undo
from game.sim.events import Acted
from game.storage.session import Session

CHORES = """\
title: Chores
drift: {half_life: 20, rest: [0.1, 0]}
items: {well: {spawnable: false}, water: {carryable: true, spawnable: false}, rose: {spawnable: false}}
rules:
  draw: {inputs: [well], outputs: [water, well], affect: [0.25, 0.5]}  # heavy work
  pour: {inputs: [rose, water], outputs: [rose: {wet: true}], affect: [0.5, -0.5]}
areas:
  garden: {goal: {rose: {wet: true}}, scene: [well, rose], map: "TTTTTTT\\nT@.*.*T\\nT.....>\\nTTTTTTT"}
"""


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "chores.yaml").write_text(CHORES)
    return load_pack(tmp_path / "chores.yaml")


def record(pack, path, cells=(), rater=None, undo=False):
    """The cells are the baseline, and then one for each action."""
    session, bot, cells = Session(pack, path), DirectBot(), list(cells)
    run, book = session.start(seed=1), RatingStore(path, rater)

    def answer(occasion):
        if cells:
            book.note(Answer(run.ticks, occasion, run.area.id, run.affect, cells.pop(0)))

    answer("baseline")
    while not run.finished:
        for command in bot.commands(run):
            if any(isinstance(event, Acted) for event in run.do(command)):
                answer("action")
        run.tick()
        if undo and run.chapter.rules:
            undo = not run.do(Undo())
    session.close()
    return path


def command(capsys, pack, *words, status=0):
    assert main([*map(str, words), "--pack", str(pack.path), "--jobs", "1"]) == status
    return capsys.readouterr()


def test_a_sitting_models_what_the_game_did_through_drift_and_undo(pack, tmp_path):
    path = record(pack, tmp_path / "ann.jsonl", [(5, 5), (6, 7), None, (8, 5)], undo=True)
    (person,), notes = read_people(pack, [path])
    rated = person.rated
    assert [type(moment) for moment in rated.moments] == [
        Rating,
        RuleApplied,
        Rating,
        Jump,
        RuleApplied,
        RuleApplied,
        Rating,
    ]
    assert not notes
    for again, rating in zip(rated.modelled({}), rated.ratings, strict=True):
        assert miss(again, rating.modelled) < 1e-4


def test_error_and_agreement_of_direction():
    felt = [(0.25, 0), (0.75, -0.5), (0.25, -0.5)]
    model = [(0, 0), (0.5, 0.5), (0, 0.55)]
    moments = tuple(Rating(0, "a", Point.of(*f), Point.of(*m)) for f, m in zip(felt, model, strict=True))
    found = agreement(pairs_of(RatedRun("ann", "ann", moments, {})))
    assert found.ratings == 2
    assert found.adjusted == pytest.approx(1.025)
    assert found.error == pytest.approx(((0.25**2 + 1) ** 0.5 + (0.25**2 + 1.05**2) ** 0.5) / 2)
    assert found.direction == (1, 0)  # in arousal: once opposite, once both still
    assert found.lean == (0, -1.025)


def test_the_report_takes_a_folder_with_or_without_bots(pack, tmp_path, capsys):
    folder = tmp_path / "study"
    record(pack, folder / "ann.jsonl", [(5, 5), (6, 7), (8, 5)])
    record(pack, folder / "day 2" / "bob.jsonl").with_suffix(".csv").write_text(
        "scale 1-9\ntime;valence;arousal\n0:00;5;5\n0:00,1;4;4\n0:20;1;9\n"
    )
    shutil.copytree(folder / "day 2", folder / "spare")
    (folder / "cy.csv").write_text("")
    out, err = command(capsys, pack, "playtest", "--humans", folder, "--json", "--out", tmp_path / "out")
    ann, bob = map(json.loads, out.splitlines())
    assert (ann["recording"], ann["ratings"]["direction"]) == ("ann", [1, 1])
    assert (bob["ratings"]["ratings"], bob["ratings"]["direction"][0]) == (1, -1)
    assert "it is a copy of" in err
    assert "no cy.jsonl beside it" in err
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "felt against modelled" in page
    assert "Worst seeds" not in page
    both = command(capsys, pack, "playtest", "--humans", folder, "--runs", 1).out
    assert "Bots ended" in both
    assert "3 ratings by 2 players" in both
    sour = command(capsys, pack, "playtest", "--humans", folder / "day 2").out
    assert "less pleasant and" in sour


def test_a_crash_loses_no_rating(pack, tmp_path):
    path = record(pack, tmp_path / "ann.jsonl", [(5, 5), (6, 7)])
    data = path.read_bytes()
    path.write_bytes(data[: data.index(b"\n", data.index(b'"kind":"act"')) + 9])
    assert len(read_people(pack, [path])[0][0].rated.ratings) == 2


def test_what_does_not_belong_together_is_told(pack, tmp_path, capsys):
    path = record(pack, tmp_path / "ann.jsonl", [(5, 5), (6, 7)])
    ratings, late = tmp_path / "ann.ratings.json", tmp_path / "late.csv"
    late.write_text("time,valence,arousal\n01:30:00,-0.5,0\n")
    assert "late.csv:2: time" in command(capsys, pack, "calibrate", path, "--ratings", late, status=2).err
    assert main(["calibrate", str(path)]) == 2
    assert "see --pack" in capsys.readouterr().err
    assert main(["play", "--autoplay", "--headless", "--record", str(path)]) == 2
    assert "belong to this recording" in capsys.readouterr().err
    ratings.write_text(ratings.read_text().replace('"tick":0', '"tick":70000'))
    assert "fit no moment" in command(capsys, pack, "calibrate", path).err
    ratings.write_text(ratings.read_text().replace('"format":1', '"format":2'))
    assert "newer Moodwright" in command(capsys, pack, "calibrate", path, status=2).err


def test_calibrate_writes_only_when_asked_and_only_with_enough_players(pack, tmp_path, capsys):
    folder = tmp_path / "study"
    for number in range(8):  # drawing water is felt as a chore, from baselines that differ
        x, y = 4 + number % 3, 4 + number // 3
        record(pack, folder / f"{number}.jsonl", [(x, y), (x - 2, y + 2), (x, y)], rater=f"p{number}")
    few = sorted(folder.glob("*.jsonl"))[:4]
    assert "Too little data" in command(capsys, pack, "calibrate", *few, "--write", status=2).out
    assert "Nothing was written" in command(capsys, pack, "calibrate", folder).out
    assert pack.path.read_text() == CHORES

    result = json.loads(command(capsys, pack, "calibrate", folder, "--write", "--json").out)
    assert result["held_out"]["after"]["error"] < result["held_out"]["before"]["error"] / 3
    assert [rule["clear"] for rule in result["rules"]] == [True, False]
    assert miss(load_pack(pack.path).rules["draw"].affect, Point.of(-0.5, 0.5)) < 0.07
    assert "# heavy work" in pack.path.read_text()
    assert "count twice" in command(capsys, pack, "calibrate", folder).err


def simulated(designed, truth, players, rng):
    """Strong drift, dulling, clamping and baselines: a fit that ignored any of them would be far off."""
    for player in range(players):
        moments = [Rating(0, "", NEUTRAL, NEUTRAL)]
        for step in range(1, 13):
            moments.append(RuleApplied(100 * step, rng.choice(list(designed)), rng.choice((1, 0.5))))
            moments.append(Rating(100 * step, "", NEUTRAL, NEUTRAL))
        blank = RatedRun("", str(player), tuple(moments), designed, half_life=300)
        own = rng.gauss(0.1, 0.15), rng.gauss(0, 0.15)
        for index, felt in enumerate(blank.modelled(truth)):
            said = Point.of(*(a + b + rng.gauss(0, 0.15) for a, b in zip(felt.floats(), own, strict=True)))
            moments[2 * index] = moments[2 * index]._replace(felt=NEUTRAL.moved(said))
        yield replace(blank, moments=tuple(moments))


@pytest.mark.parametrize("off_by", [0.2, 0])
def test_calibration_finds_true_deltas_and_leaves_right_ones_alone(off_by):
    rng = Random(1)
    designed = {f"rule{n}": Point.of(rng.uniform(-0.2, 0.7), rng.uniform(-0.5, 0.5)) for n in range(20)}
    truth = {
        rule: Point.of(*(rng.gauss(v, off_by) for v in delta.floats())) for rule, delta in designed.items()
    }
    fitted = calibrate(designed, list(simulated(designed, truth, 40, rng)))
    before, after = (
        sum(miss(getattr(e, side), truth[e.rule]) for e in fitted.estimates) / 20 for side in ("old", "new")
    )
    assert after < (before / 3 if off_by else 0.03)
    inside = [abs(e.new[i] - truth[e.rule][i]) <= e.margin[i] for e in fitted.estimates for i in (0, 1)]
    assert sum(inside) >= 34
    assert 0.1 < fitted.spreads.noise < 0.2
    assert fitted.helps if off_by else not any(estimate.clear for estimate in fitted.estimates)
