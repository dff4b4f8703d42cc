"""The licence notices of what PyInstaller put into an app."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|notice|lgpl|\bofl\b", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".html", ".js")


def notices(title: str, build: Path) -> str:
    """`build` is PyInstaller's work folder, whose tables list all that it took and from where."""
    entries = [
        entry
        for table in ("PYZ-00.toc", "COLLECT-00.toc")
        for entry in ast.literal_eval((build / table).read_text("utf-8"))[-1]
    ]
    owners = metadata.packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name, _, _ in entries} - {"game"}
    packages = {"pyinstaller", *(owner for top in tops for owner in owners.get(top, ()))}
    site = [Path(sysconfig.get_path(it)).resolve() for it in ("purelib", "platlib")]
    libraries = {Path(source).resolve() for _, source, kind in entries if kind == "BINARY"}
    in_packages = {it for it in libraries if any(map(it.is_relative_to, site))}
    carried = sorted(f"{it.parent.name}/{it.name}" for it in in_packages)
    sections = [
        f"{title} was made with Moodwright, and includes the software below, each under its own terms.",
        _section(f"Python {sys.version.split()[0]}", _python_licence()),
        *(_of_package(metadata.distribution(name)) for name in sorted(packages, key=str.lower)),
        _section("Libraries that came inside those packages", "\n".join(carried)),
        *_of_system(libraries - in_packages),
    ]
    return "\n\n".join(sections) + "\n"


def _section(heading: str, text: str) -> str:
    return f"{'=' * 78}\n{heading}\n{'=' * 78}\n\n{text.strip()}"


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = next((path for folder in folders for path in folder.glob("LICENSE*")), None)
    return _read(found) if found else "Under the Python Software Foundation License."


def _of_package(package: metadata.Distribution) -> str:
    files = (it for it in package.files or () if _NOTICE.search(str(it)) and it.suffix not in _CODE)
    texts = [f"--- {it.name}\n\n{_read(path)}" for it in files if (path := Path(str(it.locate()))).is_file()]
    about = [
        f"{key}: {value}"
        for key in ("License-Expression", "License", "Author", "Home-page")
        for value in package.metadata.get_all(key, [])
    ]
    return _section(f"{package.name} {package.version}", "\n\n".join(["\n".join(about), *texts]))


def _of_system(libraries: set[Path]) -> Iterator[str]:
    """Debian and its kin keep a notice for each. Any other is named."""
    by_package: dict[str, list[str]] = {}
    for library in sorted(libraries):
        by_package.setdefault(_debian_package(library), []).append(library.name)
    for package, names in sorted(by_package.items()):
        notice = Path("/usr/share/doc", package, "copyright")
        text = _read(notice) if package and notice.is_file() else "These came with Python or with the system."
        yield _section(", ".join(names), text)


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg"):
        return ""
    tail = f"*/{library.parent.name}/{library.name}"
    return subprocess.run(["dpkg", "-S", tail], capture_output=True, text=True).stdout.partition(":")[0]
