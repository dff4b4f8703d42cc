"""Files that a released version wrote open whole."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.files import ASSETS, DEMO, ENDLESS, BadInputError
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.playtest.ratings.people import read_people
from game.playtest.ratings.store import read_ratings
from game.sim.former_names import present_key
from game.sim.history import by_place
from game.sim.run import Run
from game.storage import upgrade
from game.storage.finished_arcs import finished_arcs
from game.storage.journal import Journal
from game.storage.recent_packs import recent_packs
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.saves import as_bytes, read_save
from game.storage.seen_rules import SeenRules, history_path
from game.storage.session import Session
from game.storage.settings import SettingsStore
from game.storage.slots import autosave_path
from tests.sim.playing import ERRAND, finish

FORMAT_1 = Path(__file__).with_name("format1")
SUMMARIES = json.loads((FORMAT_1 / "summaries.json").read_text())
BUNDLED = {"demo": DEMO, "locks": ASSETS / "examples" / "dry_well", "endless": ENDLESS}


@pytest.fixture
def files(tmp_path):
    """The files as they were written."""
    folder = shutil.copytree(FORMAT_1, tmp_path / "format1")
    for packed in list(folder.rglob("*.gz")):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    return folder


def replayed(path):
    replay = Replay(read_recording(path))
    replay.seek(replay.length)
    return replay


def as_json(run):
    return json.loads(json.dumps(run.summary()))


def install(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


def continued(files, name, pack):
    save = autosave_path(pack, endless=name == "endless")
    install(files / f"{name}.save.json", save)
    if name == "endless":
        install(files / "endless.save.stretches", save.with_suffix(".stretches"))
    session = Session(pack, endless=name == "endless")
    run, notes = session.resume()
    session.close()
    return run, notes


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_recording_replays_exactly(files, name, capsys):
    assert main(["replay", str(files / f"{name}.jsonl"), "--headless", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out), err) == (SUMMARIES[name], "")


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_save_opens_as_it_was_left_and_plays_on(files, name):
    run, notes = continued(files, name, replayed(files / f"{name}.jsonl").run.pack)
    assert (as_json(run), notes) == (SUMMARIES[name], [])
    play_out(run, Wayfarer(DirectBot(), 5) if name == "endless" else DirectBot())
    assert run.finished or (run.chapter.site.number, run.exit_open) == (5, True)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_save_of_a_bundled_pack_opens_whole_under_its_present_content(files, name):
    run, notes = continued(files, name, load_pack(BUNDLED[name]))
    was = replayed(files / f"{name}.jsonl").run
    present = [[present_key(run.pack, rule) for rule in area["rules"]] for area in SUMMARIES[name]["areas"]]
    played = [[move.key for move in visit.moves if not move.event] for visit in by_place(run.history)]
    assert (played, notes) == (present, [])
    assert (run.chapter.id, run.bag, run.position) == (was.chapter.id, was.bag, was.position)
    play_out(run, Wayfarer(DirectBot(), 5) if name == "endless" else DirectBot())
    assert run.finished or (run.chapter.site.number, run.exit_open) == (5, True)


@pytest.mark.parametrize("name", ["demo", "endless"])
def test_every_rule_that_a_bundled_pack_had_is_still_known(files, name):
    old, new = read_recording(files / f"{name}.jsonl").pack, load_pack(BUNDLED[name])
    assert [rule for rule in old.rules if not new.rule(present_key(new, rule))] == []
    assert old.items.keys() - new.items.keys() <= {item.id for item in old.items.values() if item.abstract}


def test_the_smallest_recording_and_save(files):
    replay = replayed(files / "errand.jsonl")
    assert (replay.failure, replay.run.finished) == (None, True)
    assert [(visit.rules, visit.reached.floats()) for visit in replay.run.history] == [
        (("ring_bell", "feed_dog", "dig_under"), (0.4, 0.4)),
        (("light", "explore"), (0.3, 0.6)),
    ]
    pack = load_pack(ERRAND)
    snapshot, notes, _ = read_save(files / "errand.save.json", pack)
    run = Run(pack, seed=snapshot.seed, snapshot=snapshot)
    assert (notes, run.area.id, run.affect.floats()) == ([], "hill", (0.4, 0.4))
    assert finish(run).finished


def test_every_rating_finds_its_moment(files):
    path = files / "demo.ratings.json"
    written, notes = json.loads(path.read_text())["answers"], read_ratings(path)
    assert [(a.tick, a.occasion, a.area, a.cell and list(a.cell)) for a in notes.answers] == [
        (a["tick"], a["occasion"], a["area"], a["cell"]) for a in written
    ]
    recording = files / "demo.jsonl"
    (person,), remarks = read_people(read_recording(recording).pack, [recording], None, None, 1)
    assert (remarks, person.rated.rater) == ([], "r1")
    assert len(person.rated.ratings) == sum(answer["cell"] is not None for answer in written)


def test_the_journal_keeps_every_clue(files, home):
    run = replayed(files / "demo.jsonl").run
    install(files / "demo.journal.json", home / "journals" / autosave_path(run.pack).name)
    journal = Journal(run, autosave_path(run.pack))
    places = [[visit.area, visit.seed] for visit in run.history]
    written = json.loads((files / "demo.journal.json").read_text())["clues"]
    read = [list(clue) for visit in run.history for clue in reversed(journal.of(visit))]
    assert read == [clue for clue in written if clue[:2] in places]
    assert {clue[2] for clue in read} == {"look", "talk", "hint", "spark"}


def test_history_and_finished_arcs(files, home):
    pack = load_pack(DEMO)
    install(files / "demo.history.json", history_path(pack))
    install(files / "finished.json", home / "finished.json")
    written = json.loads((files / "demo.history.json").read_text())["areas"]
    assert set(SeenRules(pack).rules) == {rule for visits in written.values() for rule in visits[0]} != set()
    assert finished_arcs(pack) == ["tragedy", None]


def test_settings(files, home):
    install(files / "settings.json", home / "settings.json")
    store, written = SettingsStore(), json.loads((files / "settings.json").read_text())
    del written["format"]
    assert ({name: getattr(store.settings, name) for name in written}, store.trouble) == (written, "")


def test_recent_packs(home, tmp_path):
    home.mkdir()
    (home / "recent.json").write_text(
        json.dumps({"format": 1, "packs": [{"path": str(tmp_path), "title": "A"}]})
    )
    assert recent_packs() == {tmp_path: "A"}


def renaming(old, new):
    return lambda document: json.loads(json.dumps(document).replace(f'"{old}"', f'"{new}"'))


def test_an_older_file_goes_through_each_step_and_a_new_one_through_none(files, monkeypatch):
    """Format 1 is made to look as if it had another tag and field, which two steps then put right."""
    for path in (files / "endless.jsonl", files / "endless.save.json", *files.glob("*.stretches/*.json")):
        path.write_text(path.read_text().replace('"act"', '"did"').replace('"beats"', '"oldest"'))
    with pytest.raises(BadInputError, match="damaged"):
        read_recording(files / "endless.jsonl")
    for kind in ("save", "recording"):
        steps = [
            lambda it: renaming("did", "act")(renaming("oldest", "older")(it)),
            renaming("older", "beats"),
        ]
        monkeypatch.setitem(upgrade.STEPS, kind, steps)
    run = replayed(files / "endless.jsonl").run
    assert as_json(run) == as_json(continued(files, "endless", run.pack)[0]) == SUMMARIES["endless"]

    assert json.loads(autosave_path(run.pack, endless=True).read_text())["format"] == 3
    monkeypatch.setitem(upgrade.STEPS, "save", [lambda it: it["no such field"]] * 2)
    (files / "new.json").write_bytes(as_bytes(run))
    assert read_save(files / "new.json", run.pack)[0].story == run.history
    with pytest.raises(BadInputError, match=r"endless\.save\.json: the save is damaged: .* format 1"):
        read_save(files / "endless.save.json", run.pack)
