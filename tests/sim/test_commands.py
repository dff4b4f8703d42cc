import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.cli import main
from game.files import DEMO
from game.pack.load import load_pack
from game.pack.terms import Term
from game.sim.run import Run
from tests.sim.playing import CASES, ERRAND, errand, finish, text_of

BOT = ("play", "--headless", "--autoplay")


@pytest.fixture
def cli(capsys):
    def call(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def recorded(cli, tmp_path):
    path = tmp_path / "run.jsonl"
    return path, cli(*BOT, "--pack", ERRAND, "--record", path, "--json")[1]


def edited(tmp_path, *edits):
    (tmp_path / "edited.yaml").write_text(text_of(ERRAND, *edits))
    return tmp_path / "edited.yaml"


def in_a_new_process(*words, hash_seed):
    script = "import sys, game.cli; s = game.cli.main(); assert 'pygame' not in sys.modules; sys.exit(s)"
    return subprocess.run(
        [sys.executable, "-c", script, *map(str, words)],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    ).stdout


@pytest.mark.parametrize("path", sorted(CASES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_bot_plays_each_case_as_its_header_says(cli, path):
    verdict, rest = re.search(r"# expect: (\w+) (.*)", path.read_text()).groups()
    status, out, err = cli(*BOT, "--pack", path, "--json")
    if verdict == "refused":
        assert (status, out, rest in err) == (2, "", True)
        return
    result = json.loads(out)
    expected = [sorted(rules.split(", ")) for rules in re.findall(r"\[(.*?)\]", rest)]
    assert (status, result["finished"]) == (0, True)
    assert [sorted(area["rules"]) for area in result["areas"]] == expected
    assert all(area["hit"] for area in result["areas"]) == (verdict == "hit") == ("misses" not in err)


def test_the_json_has_the_contracts_shape(cli):
    result = json.loads(cli(*BOT, "--pack", CASES / "glade.yaml", "--json", "--timing")[1])
    assert list(result) == ["seed", "finished", "ticks", "state", "areas", "frame_ms"]
    assert list(result["frame_ms"]) == ["p50", "p99", "max"]
    assert result["areas"] == [
        {"id": "glade", "target": [0.5, 0.3], "reached": [0.5, 0.3], "miss": 0.0, "hit": True}
        | {
            "rules": ["pick_herb", "heal_fawn"],
            "events": [],
            "repairs": 0,
            "rewinds": 0,
            "event_share": 0.0,
            "characters": {},
        }
    ]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_bot_finishes_the_demo_whatever_is_in_its_bag(seed):
    pack = load_pack(DEMO)
    carryable = [item.id for item in pack.items.values() if item.carryable and not item.abstract]
    extra = [Term(item) for item in Random(seed).sample(carryable, 8) if item not in dict(pack.bag)]
    run = Run(replace(pack, bag=(*pack.bag, *extra)), seed=seed, area=list(pack.areas)[-seed])
    assert finish(run).finished


def test_seeds_give_the_committed_hashes():
    """If this fails, runs differ between machines, or the engine has changed what a seed gives."""
    hashes = [finish(Run(errand(), seed=seed)).state_hash() for seed in (1, 2, 3)]
    assert hashes == ["13e106f908038bfd", "4d40aff8b90c30ed", "b19d735ea41bac00"]


def test_a_run_and_its_replay_give_the_same_bytes_in_any_process(tmp_path):
    first, second = tmp_path / "1.jsonl", tmp_path / "2.jsonl"
    out = in_a_new_process(*BOT, "--json", "--pack", ERRAND, "--record", first, hash_seed="1")
    assert in_a_new_process(*BOT, "--json", "--pack", ERRAND, "--record", second, hash_seed="2") == out
    assert first.read_bytes() == second.read_bytes()
    assert in_a_new_process("replay", first, "--headless", "--json", hash_seed="3") == out


def test_a_replay_gives_the_same_twice_in_one_process(cli, recorded):
    path, out = recorded
    assert [cli("replay", path, "--headless", "--json") for _ in range(2)] == [(0, out, "")] * 2


def test_stopping_and_continuing(cli, recorded):
    halfway = json.loads(cli(*BOT, "--pack", ERRAND, "--ticks", 300, "--json")[1])
    assert (halfway["finished"], halfway["ticks"]) == (False, 300)
    assert cli(*BOT, "--pack", ERRAND, "--continue", "--json")[1] == recorded[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--headless"], "--autoplay or --ticks"),
        (["--headless", "--autoplay", "--continue"], "no saved game"),
        (["--continue", "--seed", "3"], "its own seed"),
    ],
)
def test_options_that_cannot_work_are_refused(cli, words, cause):
    status, out, err = cli("play", "--pack", ERRAND, *words)
    assert (status, out, cause in err) == (2, "", True)


def test_record_never_replaces_a_file_that_is_not_a_recording(cli, tmp_path):
    pack = edited(tmp_path)
    assert cli(*BOT, "--pack", pack, "--record", pack)[0] == 2
    assert pack.read_text() == text_of(ERRAND)


def test_replay_under_changed_content_shows_before_and_after(cli, recorded, tmp_path):
    words = "replay", recorded[0], "--headless", "--pack", edited(tmp_path, ("[0.3, 0.1]", "[-0.3, 0.1]"))
    status, out, _ = cli(*words)
    assert status == 0
    assert re.search(r"yard\n +before +\(0.40, 0.30\).*\n +after +\(-0.20, 0.30\)", out)
    hill = json.loads(cli(*words, "--json")[1])["areas"][1]
    assert (hill["before"]["reached"], hill["reached"]) == ([0.3, 0.5], [-0.3, 0.5])


def test_a_renamed_rule_cannot_be_followed_but_can_be_replanned(cli, recorded, tmp_path):
    words = "replay", recorded[0], "--headless", "--pack", edited(tmp_path, ("  dig_under:", "  tunnel:"))
    status, _, err = cli(*words)
    assert (status, "'dig_under' in 'yard'" in err) == (1, True)
    status, out, _ = cli(*words, "--replan")
    assert status == 0
    assert re.search(r"before .*feed_dog, dig_under\n +after .*feed_dog, tunnel", out)


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda data: data[:-400], 0, "cut short"),
        (lambda data: data.replace(b"\n", b"\r\n"), 0, ""),
        (lambda data: data.replace(b"affect: [0.3, 0.1]", b"affect: [0.2, 0.1]"), 1, "'feed_dog' in 'yard'"),
        (lambda data: data[:200], 2, "cut short"),
        (lambda data: b"title: The errand\n", 2, "not a Moodwright recording"),
        (lambda data: b"[" * 100_000, 2, "not a Moodwright recording"),
        (lambda data: data.replace(b'"format":', b'"format":9', 1), 2, "newer"),
        (lambda data: data.replace(b'{"tick":', b'{"tock":', 1), 2, "run.jsonl:2: the recording is damaged"),
    ],
)
def test_spoilt_recordings(cli, recorded, spoil, status, cause):
    path = recorded[0]
    path.write_bytes(spoil(path.read_bytes()))
    result = cli("replay", path, "--headless")
    assert (result[0], cause in result[2]) == (status, True)
