"""A study, from its file to the file that a participant sends back."""

import json
import zipfile
from collections import Counter
from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.affect.plane import Point
from game.cli import main
from game.cli.window import open_editor
from game.files import BadInputError
from game.pack.load import load_pack
from game.playtest.ratings.store import ratings_path, read_ratings
from game.playtest.study.participation import Participation
from game.playtest.study.results import unpacked
from game.playtest.study.study import read_study, study_in
from game.sim.commands import Act, Approach, WalkTo
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.storage.settings import SettingsStore
from game.view.options import Options
from game.view.study.navigator import StudyNavigator
from game.view.ui import text
from game.view.ui.controls import Action

STUDY = """\
title: Bells & <whistles>
pack: pack/yard.yaml
conditions: {uphill: [sad, happy], written: as_written, placebo: no_targets}
codes: [P1, P2, P3]
consent: Do you mind?
debriefing: It was about bells.
send_to: the warden
questions:
  plays: {when: before, text: Do you play?, choices: [Seldom, Often]}
  loud: {when: yard, text: How loud?, scale: [1, 5], ends: [Faint, Deafening]}
  said: {text: Anything else?}
"""


@pytest.fixture
def study(yard, tmp_path):
    (path := tmp_path / "study.yaml").write_text(STUDY)
    return path


@pytest.fixture
def sit(offscreen, study, yard, tmp_path):
    """Call it to open the study and type a code. The last game is dropped with no goodbye, as in a crash."""

    def start(code="p-1"):
        game, read = offscreen(yard), read_study(study)
        game.navigator = StudyNavigator(
            game.app,
            Session(read.pack),
            Options(for_players=True),
            open_editor,
            study=read,
            outbox=tmp_path / "out",
        )
        game.navigator.start()
        write(game, code)
        return game

    return start


def click(game, words):
    game.wait(0.5)
    game.click(words)


def write(game, words):
    game.send(pygame.TEXTINPUT, text=words)
    game.press(pygame.KSCAN_RETURN)


def read_until(game, words):
    for _ in range(12):
        if game.shows(words):
            return
        game.press(Action.CONFIRM, seconds=0.3)
    raise AssertionError(f"never saw {words!r}")


def walk(game, command):
    game.app.stack[-1].view.react(game.run.do(command))
    game.wait(3.5)


def begin(game):
    click(game, "Read on")
    click(game, "I agree")
    click(game, "Often")
    game.press(Action.CONFIRM, Action.LEFT, Action.CONFIRM)
    read_until(game, "A bell hangs")
    while game.app.stack[-1].view.busy:
        game.press(Action.CONFIRM)
    return game


def do_area(game):
    view, step = game.app.stack[-1].view, game.run.way.steps[0]
    if step.inputs[0] in game.run.positions:
        walk(game, Approach(step.inputs[0]))
    view.react(game.run.do(Act(step)))
    while view.busy:
        game.press(Action.CONFIRM, seconds=0.3)
    game.run.do(WalkTo(game.run.way_out))
    for _ in range(40):
        if view.busy or game.navigator.rating.due:
            break
        game.wait(0.5)


def everything_under(*folders):
    return [path for folder in folders for path in folder.rglob("*") if path.is_file()]


def test_a_participant_who_is_cut_off_at_each_question_ends_with_one_whole_file(sit, tmp_path, home):
    do_area(begin(sit()))
    game = sit()
    click(game, "Go on")
    assert game.shows("The note fades")
    read_until(game, "How do you feel")
    game.press(Action.UP, Action.CONFIRM, seconds=0.1)
    assert game.shows("How loud?")

    game = sit()
    click(game, "Go on")
    read_until(game, "How loud?")
    game.press(pygame.KSCAN_4, Action.CONFIRM)
    read_until(game, "The lane is dark")
    while game.app.stack[-1].view.busy:
        game.press(Action.CONFIRM)
    do_area(game)
    read_until(game, "And so to bed")
    read_until(game, "Now that the story is over")
    game.wait(0.5)
    game.press(Action.BACK)
    read_until(game, "Anything else?")

    game = sit()
    click(game, "Go on")
    read_until(game, "Anything else?")
    write(game, "=1+1 <b>é</b>")
    assert game.shows("It was about bells")
    click(game, "Read on")
    assert game.shows("send this file to the warden")

    (file,) = everything_under(tmp_path / "out")
    assert file.name == "Bells-whistles-P1.zip"
    with unpacked(file) as (results, recording):
        answers, replay = read_ratings(ratings_path(recording)).answers, Replay(read_recording(recording))
    assert (results.participant, results.finished, results.sittings) == ("P1", True, 4)
    assert [(it.question, it.area, it.value) for it in results.responses] == [
        ("plays", None, "Often"),
        ("loud", "yard", 4),
        ("said", None, "=1+1 <b>é</b>"),
    ]
    assert [(it.occasion, it.area, it.cell) for it in answers] == [
        ("baseline", "yard", (4, 5)),
        ("area", "yard", (5, 6)),
        ("area", "lane", None),
    ]
    replay.seek(replay.length)
    assert replay.exact
    assert replay.run.finished
    assert {path.relative_to(home).parts[0] for path in everything_under(home)} <= {"studies", "recent.json"}


def test_the_journal_is_kept_between_sittings(sit):
    game = begin(sit())
    walk(game, Approach("bell"))
    game.press(Action.BACK)
    click(game, "Stop, and go on later")
    position = game.run.position
    game = sit()
    click(game, "Go on")
    assert game.run.position == position
    game.press(Action.JOURNAL)
    assert game.shows("A bell hangs here")


def test_nothing_is_kept_without_consent_and_reading_on_never_gives_it(sit, home):
    game = sit("P4")
    assert game.shows("not one of this study's codes")
    game.press(Action.BACK)
    write(game, "P2")
    game.press(*[Action.CONFIRM] * 5)
    game.click("I agree")  # as the second half of a double click would
    assert game.shows("sends nothing over any network")
    click(game, "I do not agree")
    assert game.shows("nothing has been recorded")
    assert not (home / "studies").exists()


@pytest.mark.parametrize("after_the_end", [False, True])
def test_withdrawing_leaves_nothing(sit, tmp_path, home, after_the_end):
    game = begin(sit())
    game.press(Action.BACK)
    assert not any(map(game.shows, ("journey", "Restart", "uphill", "placebo")))
    click(game, "Leave the study")
    if after_the_end:
        click(game, "Finish early")
        (file,) = everything_under(tmp_path / "out")
        with unpacked(file) as (results, _):
            assert not results.finished
        game = sit()
        click(game, "Read on")
    click(game, "Withdraw")
    click(game, "Delete my data")
    assert game.shows("has been deleted")
    assert game.shows("delete their copy") == after_the_end
    assert everything_under(home / "studies", tmp_path / "out") == []


def test_codes_are_balanced_at_any_length_and_stay_when_more_are_made(study):
    study.write_text(STUDY.replace("[P1, P2, P3]", "31"))
    few = read_study(study)
    study.write_text(STUDY.replace("[P1, P2, P3]", "90"))
    many = read_study(study)
    assert (many.assignments[:31], many.digest) == (few.assignments, few.digest)
    for count in range(3, 91):
        sizes = Counter(it.condition for it in many.assignments[:count]).values()
        assert max(sizes) - min(sizes) <= 1
    assert len({it.condition for it in many.assignments[::3]}) == 3
    assert many.assignment(many.assignments[7].code.lower().replace("-", " ")) == many.assignments[7]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("as_written", "tradegy", r"study.yaml:3: conditions: written: .*tragedy"),
        ("P3", "p-1", r"study.yaml:4: codes: 'P1' and 'p-1' count as one"),
        ("consent:", "consnet:", r"study.yaml:5: unknown key 'consnet'; did you mean 'consent'"),
        ("when: yard", "when: yards", r"study.yaml:10: questions: loud: when: .*did you mean 'yard'"),
        ("[1, 5]", "[5, 1]", r"study.yaml:10: questions: loud: scale: give two whole numbers"),
        ("pack/yard", "pack/yart", r"study.yaml:2: pack: there is no"),
        ("pack/yard.yaml", ".", r"would be read as part of the pack"),
        ("title:", "format: 2\ntitle:", r"study.yaml:1: this format is newer"),
    ],
)
def test_a_mistake_is_told_with_its_line(study, old, new, message):
    study.write_text(STUDY.replace(old, new))
    with pytest.raises(BadInputError, match=message):
        read_study(study)


def test_a_file_as_notepad_saves_it_is_the_same_study(study):
    clean = read_study(study)
    study.write_bytes(STUDY.replace("pack/", "pack\\").replace("\n", "\r\n").encode("utf-16"))
    assert (read_study(study).assignments, read_study(study).digest) == (clean.assignments, clean.digest)


def test_the_starter_is_exported_only_once_it_is_filled_in(yard, tmp_path, capsys):
    file, out = tmp_path / "new.yaml", tmp_path / "study.zip"
    assert main(["study", "new", str(file), "--pack", str(yard)]) == 0
    file.write_text(file.read_text().replace("Weekly", "TODO"))
    assert main(["study", "export", str(file), "--out", str(out)]) == 2
    assert [line.split(": ")[-2] for line in capsys.readouterr().err.splitlines()] == [
        "send_to",
        "consent",
        "plays",
    ]
    file.write_text(file.read_text().replace("TODO", "us"))
    assert main(["study", "export", str(file), "--out", str(out)]) == 0
    assert "moodwright.study" in zipfile.ZipFile(out).namelist()
    assert study_in(load_pack(out)).assignments == read_study(file).assignments
    assert main(["play", "--pack", str(out), "--arc", "tragedy"]) == 2
    assert main(["study", "codes", str(out), "--blind", "--out", str(tmp_path / "codes.csv")]) == 0
    assert len((tmp_path / "codes.csv").read_text("utf-8-sig").split()) == 61
    assert main(["study", "codes", str(out), "--out", str(file)]) == 2


def test_the_control_has_no_target_anywhere(yard, capsys):
    assert (
        main(["play", "--pack", str(yard), "--arc", "no_targets", "--autoplay", "--headless", "--json"]) == 0
    )
    assert [area["target"] for area in json.loads(capsys.readouterr().out)["areas"]] == [None, None]


def test_a_participants_file_has_no_path_of_theirs(sit, yard, tmp_path):
    (yard.parent / "theme.toml").write_text('sky = "night"')
    game = begin(sit())
    game.press(Action.BACK)
    click(game, "Leave the study")
    click(game, "Finish early")
    archive = zipfile.ZipFile(*everything_under(tmp_path / "out"))
    everything = b"".join(map(archive.read, archive.namelist()))
    assert b'"art":"yard.yaml"' in everything
    assert tmp_path.name.encode() not in everything


def test_the_ending_looks_the_same_however_the_model_feels(sit):
    game, pictures = begin(sit()), set()
    for valence in (-0.8, 0.8):
        ended = Run(replace(game.run.pack, start=Point.of(valence, 0)), seed=1)
        game.navigator.finish(ended, "And so to bed.")
        game.wait(1)
        assert game.shows("And so to bed")
        pictures.add(tuple(game.surface.get_at((790, 490))))
    assert len(pictures) == 1


def test_long_texts_in_large_type_keep_their_heading_and_buttons_whole(sit, study, monkeypatch):
    title = "How people feel while they play a short adventure game, part two"
    study.write_text(STUDY.replace("Bells & <whistles>", title).replace("the warden", "the warden, " * 30))
    SettingsStore().change(text_size=150)
    game = sit()
    assert game.shows(title)
    shorten = text.shorten

    @cache
    def whole(line, *room):
        assert shorten(line, *room) == line
        return line

    def read_to(button):
        while not game.shows(button):
            click(game, "Read on")
        assert [line for line, _ in game.texts].count("Back") == 1

    monkeypatch.setattr(text, "shorten", whole)
    read_to("I agree to take part")
    while not game.shows("Do you mind?"):
        click(game, "Back")
    read_to("I agree to take part")
    click(game, "I agree")
    game = sit()
    click(game, "Leave the study")
    click(game, "Finish early")
    read_to("Copy its path")


def test_a_file_never_takes_the_place_of_another_studys(study, tmp_path):
    parts = []
    for wave in ("one", "two"):
        study.write_text(STUDY.replace("Bells & <whistles>", f"{'A long title ' * 4}{wave}"))
        read = read_study(study)
        parts.append(part := Participation(read, read.assignments[0], tmp_path / "out"))
        part.consent()
        part.end(finished=False)
    files = [part.file_to_send() for part in parts]
    assert [part.file_to_send() for part in parts] == files
    assert len(everything_under(tmp_path / "out")) == 2
    parts[1].withdraw()
    assert everything_under(tmp_path / "out") == files[:1]
