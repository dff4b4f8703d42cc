"""A study, and reading one from its file or from an exported pack."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.encoding import decode
from game.files import DEMO, BadInputError
from game.pack import contents, scalars
from game.pack.archive import is_archive
from game.pack.diagnostics import Diagnostic, PackError, Speller, pack_error, shown
from game.pack.folder import folder_of
from game.pack.limits import MAX_BYTES, check_limits
from game.pack.load import load_pack
from game.pack.model import Pack
from game.pack.terms import SourceLocation
from game.pack.yaml_nodes import YamlNode, parse
from game.playtest.study.codes import Assignment, assigned, made_codes, plain
from game.playtest.study.spec import FORMAT, MOMENTS, QuestionSpec, StudySpec
from game.storage.slots import content_of, digest

IN_EXPORT = "moodwright.study"
"""The name of a study's file among its pack's, which would read it as their own if it ended in .yaml."""


@dataclass(frozen=True)
class Study:
    """A study's file, and the pack that it is played on."""

    spec: StudySpec
    pack: Pack
    text: str

    @cached_property
    def assignments(self) -> list[Assignment]:
        spec = self.spec
        codes = made_codes(spec.codes, spec.shuffle) if isinstance(spec.codes, int) else spec.codes
        return assigned(codes, list(spec.conditions), spec.shuffle, spec.seeds)

    def assignment(self, typed: str) -> Assignment | None:
        return next((it for it in self.assignments if plain(it.code) == plain(typed)), None)

    @property
    def digest(self) -> str:
        """Of all that a participant plays and is asked. More codes do not change it."""
        spec = self.spec
        asked = {name: vars(question) for name, question in spec.questions.items()}
        return digest(json.dumps([spec.conditions, spec.rate, asked, content_of(self.pack)]).encode())

    def questions(self, when: str, area: str | None = None) -> dict[str, QuestionSpec]:
        due = {when} if area in MOMENTS else {when, area}
        return {name: it for name, it in self.spec.questions.items() if due.intersection(it.when)}


def read_study(path: Path) -> Study:
    """From a study's file, or a zip or folder that was exported from one. Raises BadInputError."""
    if not (is_archive(path) or path.is_dir()):
        return _read(path, None)
    if (study := study_in(load_pack(path))) is None:
        raise BadInputError(f"{path}: this is a pack with no study; `moodwright study new FILE` starts one")
    return study


def study_in(pack: Pack) -> Study | None:
    """The study that was exported with a pack, if there is one."""
    exported = pack.path and folder_of(pack.path) == pack.path and contents.is_file(pack.path / IN_EXPORT)
    return _read(pack.path / IN_EXPORT, pack) if pack.path and exported else None


def _read(path: Path, pack: Pack | None) -> Study:
    try:
        text = decode(contents.read(path, MAX_BYTES), path).text.removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise BadInputError(f"{path}: this is not readable text; save it as UTF-8") from None
    check_limits({str(path): text})
    problems: list[Diagnostic] = []
    root = parse(str(path), text, problems)
    if root is None or root.fields is None or root.fields.keys() & {"areas", "rules", "items"}:
        message = "this is not a study, which has `conditions:`; `moodwright study new FILE` starts one"
        raise pack_error(SourceLocation(str(path)), message)
    if (scalars.as_number(root.data.get("format")) or FORMAT) > FORMAT:
        message = f"this format is newer than the {FORMAT} that this version reads; update Moodwright"
        raise pack_error(root.fields["format"].place, message)
    pack = pack or _pack(path, root)
    try:
        spec = StudySpec.model_validate(root.data, context=pack)
    except ValidationError as error:
        raise PackError([*problems, *_explained(root, error)]) from None
    if problems:
        raise PackError(problems)
    return Study(spec, pack, text)


def _pack(path: Path, root: YamlNode) -> Pack:
    written, place = root.data.get("pack"), root.nearest(["pack"]).place
    if not isinstance(written, str | None):
        raise pack_error(place, f"pack: {scalars.expected('the path of a pack', written)}")
    home = path.parent / written.replace("\\", "/") if written else DEMO
    if not home.exists():
        raise pack_error(place, f"pack: there is no {home}; give its path from the study's folder")
    require_outside(path, home)
    return load_pack(home)


def require_outside(path: Path, pack: Path) -> None:
    if (
        pack.is_dir()
        and path.resolve().is_relative_to(pack.resolve())
        and path.suffix.lower() in (".yaml", ".yml")
    ):
        raise BadInputError(f"{path}: inside {pack} it would be read as part of the pack; keep it outside")


def _explained(root: YamlNode, failure: ValidationError) -> Iterator[Diagnostic]:
    for error in failure.errors():
        keys = error["loc"]
        about = keys[:-1] if error["type"] in ("missing", "extra_forbidden") else keys
        where = "".join(f"{shown(key)}: " for key in about if isinstance(key, str) and key != "[key]")
        yield Diagnostic(root.nearest(keys).place, where + _cause(error))


def _cause(error: Mapping[str, Any]) -> str:
    keys = error["loc"]
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return f"`{keys[-1]}` is missing or empty; add it"
        case "too_short":
            return "give at least one"
        case "extra_forbidden":
            known = (QuestionSpec if len(keys) > 1 else StudySpec).model_fields
            return Speller().unknown("key", str(keys[-1]), known)
        case "list_type":
            return str(scalars.expected("a list, in square brackets", error["input"]))
    return str(scalars.expected("keys with values, as in {key: value}", error["input"]))
