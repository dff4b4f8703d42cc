"""Standard output and error, whether they are a terminal, a file, a closed pipe or not there at all."""

import contextlib
import errno
import io
import os
import shutil
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO

_CLOSED = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


def prepare() -> None:
    """What is redirected is the same bytes on any system. A terminal may lack a pack's script."""
    for output in (sys.stdout, sys.stderr):
        if isinstance(output, io.TextIOWrapper):
            output.reconfigure(errors="backslashreplace")
            if not output.isatty():
                output.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


@contextlib.contextmanager
def unless_closed(output: TextIO) -> Iterator[None]:
    """For output that must not change the exit status if its reader has gone."""
    try:
        yield
        output.flush()
    except OSError as error:
        if error.errno not in _CLOSED or error.filename is not None:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())  # so that Python can exit quietly


def with_error_window(run: Callable[[], int], title: str = "Moodwright") -> int:
    """Run a command where nothing printed may be seen, as under pythonw. A failure is shown in a window."""
    said = io.StringIO()
    with contextlib.redirect_stdout(sys.stdout or io.StringIO()), contextlib.redirect_stderr(said):
        try:
            status = run()
        except SystemExit as stop:
            status = int(stop.code or 0)
        except Exception:
            traceback.print_exc()
            status = 1
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status and said.getvalue():
        from game.view.error_box import show_error

        show_error(said.getvalue(), title)
    return status


def launcher() -> list[str]:
    """The words that started this program, so that a printed command works where this one did."""
    script = sys.argv[0]
    if Path(script).name == "main.py":
        return [_as_typed(sys.executable), script]
    return [_as_typed(script) if Path(script).stem == "moodwright" else "moodwright"]


def _as_typed(program: str) -> str:
    path = Path(program).absolute()
    if (found := shutil.which(path.name)) and Path(found) == path:
        return path.name
    nearby = path.parent != Path.cwd() and path.is_relative_to(Path.cwd())
    return str(path.relative_to(Path.cwd()) if nearby else path)
