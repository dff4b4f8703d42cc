"""Follow docs/tutorial.md as a reader would: its own files, edits and commands, in order."""

import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.cli import main
from game.pack.load import load_pack
from game.playtest.bots import DirectBot
from game.sim.commands import Regenerate
from game.sim.run import Run
from game.storage.file_watcher import FileWatcher

PAGE = (Path(__file__).parent.parent / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(.*?)^```(\w+)\n(.*?)^```\n", PAGE, re.S | re.M)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def named_file(prose):
    return Path(re.findall(r"`(story/\S+\.yaml)`", prose)[-1])


def edit(prose, diff):
    old, new = ("\n".join(line[1:] for line in diff.splitlines() if line[0] == sign) for sign in "-+")
    text = named_file(prose).read_text(encoding="utf-8")
    assert text.count(old) == 1, f"the reader cannot tell which line is meant: {old}"
    named_file(prose).write_text(text.replace(old, new), encoding="utf-8")


def type_in(command, shown):
    """`...` stands for anything."""
    program, *words = shlex.split(command)
    assert program == "moodwright"
    windowed = words[0] == "play" and "--headless" not in words
    terminal = StringIO()
    with redirect_stdout(terminal), redirect_stderr(terminal):
        status = main(words + ["--autoplay", "--headless"] * windowed)
    printed = terminal.getvalue().replace("\\", "/")
    assert status == (2 if "1 error" in shown else 0), printed
    if windowed:
        assert ": finished after" in printed
    else:
        pattern = re.escape(shown).replace(r"\.\.\." + "\\\n", r"(?s:.*)").replace(r"\.\.\.", ".*")
        assert re.fullmatch(pattern, printed), f"$ {command}\n{printed}"


def test_the_tutorial_gives_what_it_says():
    commands = []
    for prose, language, body in BLOCKS:
        if language == "yaml":
            named_file(prose).write_text(body, encoding="utf-8")
        elif language == "diff":
            edit(prose, body)
        else:
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", body, re.M):
                type_in(command, shown)
                commands.append(command.split()[1])
    assert set(commands) == {"new", "play", "generate", "check", "replay", "export"}
    assert list(load_pack(Path("story")).areas) == ["garden", "hall"]
    assert len(ElementTree.parse("reach.svg").findall(".//*[@class='area']")) == 2


def test_the_running_game_follows_the_first_two_edits():
    main(["new", "story"])
    game, bot = Run(load_pack(Path("story")), seed=1), DirectBot()
    watcher = FileWatcher(game.pack)
    while "feed_gardener" not in game.situation.done and not bot.done(game):
        game.tick(bot.commands(game))
    first, second, *_ = ((prose, body) for prose, language, body in BLOCKS if language == "diff")

    def save(change):
        edit(*change)
        game.reload((watcher.poll() or watcher.poll()).pack)

    before = game.affect
    save(first)
    assert f"the dot moves from {before} to {game.affect}" in PAGE
    save(second)
    game.do(Regenerate())
    assert {step.outcome for step in game.puzzle.steps} & {"warns", "crow"}
