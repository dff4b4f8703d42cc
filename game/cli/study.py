"""`study`: start a study with people, list its codes, try it, and export it."""

import argparse
import json
import os
import secrets
from pathlib import Path
from string import Template

from game.cli import options, play
from game.cli.export import add_destination, export
from game.files import DEMO, PACKAGE, BadInputError, require_replaceable, start_of, write_atomically
from game.pack.diagnostics import Speller
from game.pack.load import load_pack
from game.playtest.report.table import Table, as_csv, as_text, columns
from game.playtest.study.codes import Assignment, pilot_code
from game.playtest.study.study import IN_EXPORT, read_study, require_outside

_STARTER = PACKAGE / "playtest" / "study" / "starter.yaml"
_UNWRITTEN = "TODO"


def configure(parser: argparse.ArgumentParser) -> None:
    steps = parser.add_subparsers(metavar="STEP", required=True)

    def step(name: str, summary: str, work: object) -> argparse.ArgumentParser:
        command = steps.add_parser(name, help=summary, description=summary)
        command.add_argument("file", type=Path, metavar="FILE", help="the study's file")
        command.set_defaults(step=work)
        return command

    options.add_pack(step("new", "write a study's file to start from", _new))
    codes = step("codes", "check the file, and list each participant's code and condition", _codes)
    codes.add_argument("--blind", action="store_true", help="only the codes, for whoever hands them out")
    codes.add_argument("--out", type=Path, metavar="CSV", help="write the list there")
    sitting = step("play", "run the study in a window", _play)
    sitting.add_argument("--pilot", metavar="CONDITION", help="try this condition yourself, with no code")
    play.add_results(sitting)
    add_destination(step("export", "hand the study over with its pack, as one zip or as an app", _export))


def run(args: argparse.Namespace) -> int:
    args.step(args)
    return 0


def _new(args: argparse.Namespace) -> None:
    if os.path.lexists(args.file):
        raise BadInputError(f"{args.file}: this exists already, so nothing was written; choose a new name")
    require_outside(args.file, args.pack)
    load_pack(args.pack)
    pack = "# pack: my-pack                 # its path from this file; without one, the demo is played"
    if args.pack is not DEMO:
        home, folder = args.pack.absolute(), args.file.absolute().parent
        path = Path(os.path.relpath(home, folder)) if home.drive == folder.drive else home
        pack = f"pack: {json.dumps(path.as_posix(), ensure_ascii=False)}"
    text = Template(_STARTER.read_text("utf-8")).substitute(pack=pack, shuffle=secrets.randbelow(10**6))
    write_atomically(args.file, text)
    print(f"Wrote {args.file}. Edit it, and try it with: study play FILE --pilot rise")


def _codes(args: argparse.Namespace) -> None:
    width = 1 if args.blind else len(Assignment._fields)
    rows = [row[:width] for row in read_study(args.file).assignments]
    table = Table(columns("Code, Condition, Seed:count")[:width], rows)
    if args.out:
        earlier = as_csv(table).partition(b"\n")[0]
        require_replaceable(args.out, "list of codes", lambda path: start_of(path, len(earlier)) == earlier)
        write_atomically(args.out, as_csv(table))
        print(f"Wrote {args.out}. Hand the codes out in this order, which keeps the conditions balanced.")
    else:
        print(as_text(table))


def _play(args: argparse.Namespace) -> None:
    study, pilot = read_study(args.file), None
    if args.pilot:
        if args.pilot not in study.spec.conditions:
            raise BadInputError(
                f"--pilot: {Speller().unknown('condition', args.pilot, study.spec.conditions)}"
            )
        pilot = Assignment(pilot_code(args.pilot), args.pilot, study.assignments[0].seed)
    play.take_part(study, args.results, pilot)


def _export(args: argparse.Namespace) -> None:
    study = read_study(args.file)
    texts = {key: [getattr(study.spec, key)] for key in ("title", "send_to", "consent", "debriefing")}
    for name, question in study.spec.questions.items():
        texts[f"questions: {name}"] = [question.text, *question.choices, *question.ends]
    if unwritten := [key for key, each in texts.items() if any(_UNWRITTEN in text for text in each)]:
        advice = f"participants would read a {_UNWRITTEN} here; replace it"
        raise BadInputError("\n".join(f"{args.file}: {key}: {advice}" for key in unwritten))
    export(study.pack, args, {IN_EXPORT: study.text.encode()})
