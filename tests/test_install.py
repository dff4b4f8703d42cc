"""Installed outside the checkout, the command plays the demo and serves a designer.

Nothing is downloaded: each environment borrows the dependencies of the one that runs the tests. A folder
that a .pth file names is not searched for further .pth files, so an editable install of the checkout stays
out of sight.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.files import DEMO
from game.pack.load import load_pack

CHECKOUT = Path(__file__).resolve().parent.parent
PIP = ("-m", "pip", "--disable-pip-version-check", "--no-cache-dir", "--quiet")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation")
FRAME = ("--seed", "1", "--headless", "--autoplay", "--ticks", "3", "--shots")

pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (CHECKOUT / ".git").exists()), reason="needs git and a git checkout"
)


def call(*words, cwd):
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    done = subprocess.run(list(map(str, words)), cwd=cwd, env=clean, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def committed_copy(folder):
    """A repository of the working tree as it would be committed."""
    listed = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT)
    for name in listed.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    call("git", "init", "-q", cwd=folder)
    call("git", "add", ".", cwd=folder)
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    call("git", *settings, "commit", "-q", "--no-verify", "-m", "Copy", cwd=folder)
    return folder


def environment(folder):
    """Returns its folder of scripts."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    borrowed = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib")}
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(sorted(borrowed)), encoding="utf-8")
    return Path(paths["scripts"])


def installed_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_installed_copy_works_from_anywhere(tmp_path):
    repository, scripts = committed_copy(tmp_path / "repository"), environment(tmp_path / "env")
    python, moodwright, elsewhere = scripts / "python", scripts / "moodwright", tmp_path / "some where"
    elsewhere.mkdir()
    find_game = "import importlib.util as u; found = u.find_spec('game'); print(found and found.origin)"
    assert call(python, "-c", find_game, cwd=elsewhere).strip() == "None"

    install = (python, *PIP, "install", *OFFLINE, "--ignore-installed", "--no-compile")
    call(*install, "--target", tmp_path / "from git", f"git+{repository.as_uri()}", cwd=elsewhere)
    call(python, *PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, repository, cwd=elsewhere)
    call(*install, *tmp_path.glob("moodwright-*.whl"), cwd=elsewhere)
    (package,) = (tmp_path / "env").glob("**/site-packages/game")
    assert installed_files(package) == installed_files(tmp_path / "from git" / "game")
    call(sys.executable, CHECKOUT / "main.py", "play", *FRAME, "expected", cwd=elsewhere)
    repository.rename(tmp_path / "gone")
    assert Path(call(python, "-c", find_game, cwd=elsewhere).strip()).is_relative_to(tmp_path / "env")

    *_, last = load_pack(DEMO).areas
    played = json.loads(call(moodwright, "--autoplay", "--headless", "--json", "--area", last, cwd=elsewhere))
    assert (played["finished"], [area["id"] for area in played["areas"]]) == (True, [last])

    # A picture missing from the package would be drawn as a stand-in, and the frames would differ.
    call(moodwright, "play", *FRAME, "drawn", cwd=elsewhere)
    drawn, expected = (
        pygame.image.load(min((elsewhere / name).glob("*.png"))) for name in ("drawn", "expected")
    )
    assert len(set(pygame.image.tobytes(drawn, "RGB"))) > 200
    assert pygame.image.tobytes(drawn, "RGB") == pygame.image.tobytes(expected, "RGB")

    call(moodwright, "new", "story", cwd=elsewhere)
    assert "0 errors, 0 warnings." in call(moodwright, "check", "--pack", "story", "--strict", cwd=elsewhere)
    call(moodwright, "generate", "--pack", "story", "--plot", "reach.svg", cwd=elsewhere)
    assert "unlock_gate" in "".join(ElementTree.parse(elsewhere / "reach.svg").getroot().itertext())
