import io
import json
import shutil
import stat
import subprocess
import sys
import zipfile

import pygame
import pytest

import game
from game.bundling.app import LEFT_OUT, program_name
from game.cli import main, player
from game.pack import archive
from game.pack.home import home_of
from game.pack.load import PackError, load_pack
from game.pack.resources import Resources
from game.storage.recording import read_recording
from tests.tiled.test_maps import MAPS, PACK

RED = '<svg viewBox="0 0 64 64"><rect width="64" height="64" fill="red"/><image href="../art/dot.png"/></svg>'


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "story"
    shutil.copytree(MAPS, folder / "maps")
    files = {
        "pack.yaml": f"title: Café\n{PACK}  yard: {{goal: bell, scene: [bell], exit_barrier: hatch}}\n",
        "theme.toml": 'sky = "night"',
        "sprites/bell.svg": RED,
        "scenery/hatch.svg": RED,
        "CREDITS.txt": "By us.",
        "ratings.csv": "private",
        "art/big.xcf": "working file",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    pygame.image.save(pygame.Surface((4, 4)), folder / "art" / "dot.png")
    return folder


def said(capsys, *words, status=0):
    capsys.readouterr()
    assert main([*map(str, words)]) == status
    return capsys.readouterr()


@pytest.fixture
def exported(folder, capsys):
    said(capsys, "export", "--pack", folder, "--out", out := folder.with_suffix(".zip"))
    return out


def zip_of(path, *entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, data in entries:
            file.writestr(name, data)
    return path


def test_a_zip_has_what_the_pack_uses_and_nothing_else(folder, exported, capsys):
    assert set(zipfile.ZipFile(exported).namelist()) == {
        *("pack.yaml", "theme.toml", "CREDITS.txt", "sprites/bell.svg", "scenery/hatch.svg", "art/dot.png"),
        *("maps/csv.tmx", "maps/art/sheet.tsx", "maps/art/sheet.png"),
    }
    said(capsys, "export", "--pack", exported, "--out", again := folder.parent / "again.zip")
    assert again.read_bytes() == exported.read_bytes()


@pytest.mark.parametrize(
    "command",
    ["play --autoplay --headless --json", "generate --json", "story --json", "playtest --runs 1 --json"],
)
def test_each_command_does_the_same_with_the_zip(folder, exported, capsys, command):
    outputs = [said(capsys, *command.split(), "--pack", pack).out for pack in (folder, exported)]
    results = [{**json.loads(out.splitlines()[0])} for out in outputs]
    for result in results:
        for area in result["areas"]:
            area.pop("ms", None)
    assert results[0] == results[1]


def test_a_zip_is_read_in_place_with_its_art(exported, tmp_path, capsys):
    before = set(tmp_path.rglob("*"))
    pack = game.load_pack(exported)
    resources = Resources(home_of(pack))
    assert (
        resources.theme.sky == "night" and resources.for_item(pack, "bell") == exported / "sprites/bell.svg"
    )
    assert set(tmp_path.rglob("*")) == before
    assert "bad-picture" not in said(capsys, "check", "--pack", exported).err
    said(capsys, "new", tmp_path / "copy", "--from", exported)
    assert load_pack(tmp_path / "copy").sources == pack.sources


@pytest.mark.parametrize("name", ["story/{}", "a\\b\\{}", "./{}"])
def test_a_zip_made_by_hand_opens_too(folder, exported, name):
    source = zipfile.ZipFile(exported)
    entries = [(name.format(each), source.read(each)) for each in source.namelist()]
    litter = [("__MACOSX/story/._pack.yaml", b"\0\5"), (".DS_Store", b"\0")]
    assert (
        load_pack(zip_of(folder.parent / "HAND.ZIP", *entries, *litter)).sources == load_pack(folder).sources
    )


def link():
    entry = zipfile.ZipInfo("sprites/key.svg")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    "name", ["../pack2.yaml", "/etc/x.yaml", "a/../../x.png", "C:\\x.yaml", "..\\x", link()]
)
def test_a_zip_can_name_nothing_outside_itself(tmp_path, name):
    with pytest.raises(PackError, match="leads outside the zip"):
        load_pack(zip_of(tmp_path / "bad.zip", ("pack.yaml", PACK), (name, "x")))


def test_a_map_in_a_zip_cannot_reach_the_folder_beside_it(folder):
    zipped = zip_of(folder.parent / "bad.zip", ("pack.yaml", PACK.replace("maps/", "../story/maps/")))
    with pytest.raises(PackError, match="outside the pack's folder"):
        load_pack(zipped)


def test_a_zip_past_the_limits_or_damaged_is_refused(tmp_path, exported, monkeypatch):
    many = zip_of(tmp_path / "many.zip", *((f"{number}.txt", "") for number in range(archive.MAX_FILES + 1)))
    (cut := tmp_path / "cut.zip").write_bytes(exported.read_bytes()[:-60])
    with zipfile.ZipFile(newer := shutil.copy(exported, tmp_path / "newer.zip"), "a") as file:
        file.comment = b"Moodwright pack, format 2"
    monkeypatch.setattr(archive, "MAX_BYTES", 1_000_000)
    large = zip_of(tmp_path / "large.zip", ("pack.yaml", PACK), ("a.png", bytes(2_000_000)))
    for path, cause in {
        many: "5,000 files",
        large: "over the limit",
        cut: "not a whole zip",
        newer: "update",
    }.items():
        with pytest.raises(PackError, match=cause):
            load_pack(path)


def test_export_replaces_only_its_own(folder, exported, capsys, monkeypatch):
    said(capsys, "export", "--pack", folder, "--out", exported)
    photos = zip_of(folder.parent / "photos.zip", ("me.jpg", "x"))
    assert "choose another name" in said(capsys, "export", "--pack", folder, "--out", photos, status=2).err
    assert zipfile.ZipFile(photos).namelist() == ["me.jpg"]
    monkeypatch.setattr("importlib.util.find_spec", lambda name: name)
    refusal = said(capsys, "export", "--pack", folder, "--app", "--out", folder.parent, status=2)
    assert "not an exported app" in refusal.err


def test_an_app_without_its_extra_says_how_to_install_it(folder, capsys, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    refusal = said(capsys, "export", "--pack", folder, "--app", "--out", folder.parent / "app", status=2)
    assert 'pip install -e ".[app]"' in refusal.err and not (folder.parent / "app").exists()


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("The Sleepers' Watch", "The Sleepers Watch"),
        ("../a: b?", "a b"),
        ("CON", "CON Game"),
        ("???", "Game"),
    ],
)
def test_a_title_makes_a_safe_name(title, name):
    assert program_name(title) == name


def test_an_apps_program_keeps_its_own_files_and_takes_no_other_pack(home, capsys, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "")
    monkeypatch.setattr(sys, "argv", ["Ward", "--autoplay", "--headless", "--json", "--ticks", "5"])
    assert player.main("Ward") == 0 and json.loads(capsys.readouterr().out)["ticks"] == 5
    assert [path.name for path in home.iterdir()] == ["apps"] and (home / "apps/Ward/recordings").is_dir()
    shown = []
    monkeypatch.setattr("game.view.error_box.show_error", lambda *given: shown.append(given))
    monkeypatch.setattr(sys, "argv", ["Ward", "--pack", "other"])
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    assert player.main("Ward") == 2 and "--pack" in shown[0][0] and shown[0][1] == "Ward"


def test_the_game_draws_without_what_an_app_leaves_out(folder, tmp_path):
    script = f"import sys; sys.modules.update(dict.fromkeys({LEFT_OUT}))\n"
    script += "import game.cli; sys.exit(game.cli.main())"
    words = (
        "play",
        "--like-app",
        "--pack",
        folder,
        "--headless",
        "--ticks",
        "2",
        "--shots",
        tmp_path / "shots",
    )
    subprocess.run([sys.executable, "-c", script, *words], check=True, cwd=MAPS.parents[2])
    assert list((tmp_path / "shots").glob("*.png"))


def test_a_recording_finds_its_art_or_says_that_it_cannot(folder, exported, tmp_path, capsys):
    (sent := tmp_path / "sent").mkdir()
    said(capsys, "play", "--pack", folder, "--autoplay", "--headless", "--record", run := sent / "run.jsonl")
    assert home_of(read_recording(run).pack) == folder
    shutil.rmtree(folder)
    assert "--art" in said(capsys, "replay", run, "--headless").err
    assert not said(capsys, "replay", run, "--headless", "--art", exported).err
    exported.rename(sent / "game.zip")
    assert home_of(read_recording(run).pack) == sent / "game.zip"
    assert not said(capsys, "replay", run, "--headless").err
