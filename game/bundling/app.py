"""An app's folder, built by PyInstaller: one program, its licence notices, and all else in a subfolder."""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from game.bundling.notices import notices
from game.files import ASSETS, PACKAGE, BadInputError
from game.pack.export import write_folder
from game.pack.model import Pack
from game.view.emblem import save_emblem

_INSIDE, _NOTICES, _MANIFEST = "_internal", "LICENCES.txt", "app.json"
LEFT_OUT = (
    *("game.editor", "game.bundling", "pygame_gui"),
    *("PIL", "matplotlib", "tkinter", "setuptools", "pkg_resources", "mypy", "hypothesis", "pytest", "rich"),
    *("readline", "ssl", "_hashlib"),
)
"""The designer's side, what libraries import only if it is there, and system libraries that nothing uses."""
_RESERVED = re.compile(rf"con|prn|aux|nul|com\d|lpt\d|{_INSIDE}", re.IGNORECASE)
_LOG_LINES = 12


def program_name(title: str) -> str:
    """As much of a title as any system allows in a file's name."""
    name = " ".join(re.sub(r"[^\w ,!&()-]", " ", re.sub("['’]", "", title)).split())[:60].strip(" -")
    return name if name and not _RESERVED.fullmatch(name) else f"{name} Game".strip()


def build_app(pack: Pack, files: Mapping[str, bytes], out: Path) -> Path:
    """Returns the program, which replaces an earlier one only once it has started. Raises BadInputError."""
    if not all(map(importlib.util.find_spec, ("PyInstaller", "PIL"))):
        raise BadInputError(
            "--app: this needs PyInstaller and Pillow. In Moodwright's folder, run: "
            f'"{sys.executable}" -m pip install -e ".[app]"'
        )
    earlier, name = _earlier_app(pack, out), program_name(pack.title)
    out.parent.mkdir(parents=True, exist_ok=True)
    print("Building the app, which takes about a minute...", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=out.parent) as temporary:
        work = Path(temporary).absolute()
        write_folder(work / "data" / "game" / "_bundled" / "content", files)
        save_emblem(pack, work / "icon.png")
        built = _run_pyinstaller(work, name)
        (built / _NOTICES).write_text(notices(pack.title, work / "build" / "app"), encoding="utf-8")
        program = next(built.glob("app*"))
        program = program.rename(built / f"{name}{program.suffix}")
        _run("it did not start", work, str(program), "--headless", "--ticks", "2", "--shots", "shots")
        (built / _INSIDE / _MANIFEST).write_text(json.dumps({"format": 1, "program": program.name}))
        out.mkdir(exist_ok=True)
        for number, old in enumerate(earlier):
            old.rename(work / f"old{number}")
        for new in list(built.iterdir()):
            new.rename(out / new.name)
    return out / program.name


def _earlier_app(pack: Pack, out: Path) -> list[Path]:
    """What an earlier export left there. Refuses any other folder that is in use."""
    if pack.path and out.resolve().is_relative_to(pack.path.resolve()):
        raise BadInputError(f"--out {out}: this is inside the pack; name a folder outside it")
    if not os.path.lexists(out) or (out.is_dir() and not any(out.iterdir())):
        return []
    try:
        ours = _INSIDE, _NOTICES, json.loads((out / _INSIDE / _MANIFEST).read_bytes())["program"]
    except (OSError, ValueError, LookupError, TypeError):
        raise BadInputError(
            f"--out {out}: this exists and is not an exported app; name a new folder"
        ) from None
    return [path for path in out.iterdir() if path.name in ours]


def _run_pyinstaller(work: Path, name: str) -> Path:
    data = work / "data" / "game"
    shutil.copytree(
        ASSETS, data / "_bundled" / "assets", ignore=shutil.ignore_patterns("examples", "starter")
    )
    tables = (it for it in PACKAGE.rglob("*.yaml") if "_bundled" not in it.relative_to(PACKAGE).parts)
    write_folder(data, {it.relative_to(PACKAGE).as_posix(): it.read_bytes() for it in tables})
    script = f"import sys\n\nfrom game.cli.player import main\n\nsys.exit(main({name!a}))\n"
    (work / "app.py").write_text(script)
    _run("PyInstaller could not build it", work, sys.executable, "-m", "PyInstaller", *_arguments(), "app.py")
    return work / "dist" / "app"


def _run(failure: str, work: Path, *command: str) -> None:
    home = os.environ | {"MOODWRIGHT_HOME": str(work)}
    done = subprocess.run(command, cwd=work, env=home, capture_output=True, text=True, errors="replace")
    if done.returncode:
        log = "\n".join(done.stderr.splitlines()[-_LOG_LINES:])
        raise BadInputError(f"--app: {failure}, and said:\n{log}")


def _arguments() -> Iterator[str]:
    yield from ("--log-level", "WARN", "--noupx", "--contents-directory", _INSIDE)
    yield from ("--paths", str(PACKAGE.parent), "--add-data", "data:.")
    yield from ("--collect-all", "font_source_sans_pro", "--collect-all", "chardet")
    for module in LEFT_OUT:
        yield from ("--exclude-module", module)
    if sys.platform == "win32":
        yield from ("--windowed", "--icon", "icon.png")
