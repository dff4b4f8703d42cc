"""`play`: the game, in a window or without one."""

import argparse
import json
import sys
import time
from functools import partial
from pathlib import Path

import platformdirs

from game.cli import options
from game.files import DEMO, ENDLESS, BadInputError, require_replaceable
from game.playtest.bots import Bot, DirectBot, Wayfarer
from game.playtest.personas import PERSONAS
from game.playtest.ratings.store import ratings_path, require_unrated
from game.playtest.study.codes import Assignment
from game.playtest.study.study import Study, study_in
from game.sim.clock import TICKS_PER_SECOND
from game.sim.history import by_place
from game.sim.run import Run
from game.sim.state import RunState
from game.storage.recording import is_recording
from game.storage.session import Session

_FrameTimes = dict[str, float] | None
_STRETCHES = 12


def configure_for_players(parser: argparse.ArgumentParser) -> None:
    """The options that an exported app has too."""
    add = parser.add_argument
    add("--continue", dest="resume", action="store_true", help="go on from the autosave")
    add("--autoplay", action="store_true", help="a bot plays, and the game exits at the end")
    add("--persona", choices=PERSONAS, help="how the bot plays (default: direct); needs --autoplay")
    add("--headless", action="store_true", help="no window and no waiting; needs --autoplay or --ticks")
    add("--ticks", type=options.positive, metavar="N", help="stop at this tick (60 are a second)")
    add("--shots", type=Path, metavar="DIR", help="save a PNG at each area's start and each action")
    add("--record", type=Path, metavar="FILE", help="record here (default: in your user folder)")
    add("--json", action="store_true", help="print the result as one line of JSON")
    add_results(parser)


def add_results(parser: argparse.ArgumentParser) -> None:
    about = "where a study puts each participant's file (default: the desktop)"
    parser.add_argument("--results", type=Path, metavar="DIR", help=about)


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_run(parser)
    configure_for_players(parser)
    add = parser.add_argument
    add("--endless", action="store_true", help="a world that grows as you walk (default pack: its own)")
    add(
        "--stretches",
        type=options.positive,
        metavar="N",
        help=f"an endless bot stops after N (default: {_STRETCHES})",
    )
    add("--no-director", dest="director", action="store_false", help="no re-planning, adapting or events")
    add(
        "--ask",
        nargs="?",
        const="area",
        choices=("area", "action"),
        help="rate your feeling after each area (the default) or action, with the model's hidden",
    )
    add("--rater", metavar="NAME", help="with --ask: mark the ratings as this person's")
    add("--like-app", dest="for_players", action="store_true", help="show only what an exported app would")
    add("--timing", action="store_true", help="measure the work per frame, with no frame cap")


def run(args: argparse.Namespace) -> int:
    if args.headless and not args.autoplay and args.ticks is None:
        raise BadInputError(
            "--headless: nobody would play, and it would never end; add --autoplay or --ticks N"
        )
    if args.resume and (args.seed is not None or args.arc or args.area or not args.director):
        raise BadInputError(
            "--continue: the save has its own seed, arc, area and director; leave those options out"
        )
    if args.persona and not args.autoplay:
        raise BadInputError("--persona: it says how a bot plays; add --autoplay")
    if args.ask and (args.autoplay or args.headless or args.ticks):
        raise BadInputError(
            "--ask: it asks a person at a window; leave out --autoplay, --headless and --ticks"
        )
    if args.rater and not args.ask:
        raise BadInputError("--rater: it says whose ratings these are; add --ask")
    if args.stretches and not (args.endless and args.autoplay):
        raise BadInputError("--stretches: it says when a bot stops; add --endless and --autoplay")
    if args.endless and args.pack is DEMO:
        args.pack = ENDLESS
    if args.record:
        require_replaceable(args.record, "recording", is_recording)
        require_unrated(args.record)
    unattended = args.autoplay or args.headless
    if args.seed is None and unattended:
        args.seed = 1
    pack = options.chosen_pack(args)
    if not unattended and (study := study_in(pack)):
        if args.seed is not None or args.arc or args.area or args.ask or args.record or args.endless:
            raise BadInputError("This is a study, which decides how the game is played; give it no options")
        take_part(study, args.results)
        return 0
    session = Session(pack, args.record, bot=unattended, director=args.director, endless=args.endless)
    with session.closing():
        frame_ms = _headless(session, args) if args.headless and not args.shots else _windowed(session, args)
    if session.run is not None:
        _report(session, session.run, args, frame_ms)
    return 0


def take_part(study: Study, outbox: Path | None, pilot: Assignment | None = None) -> None:
    """Run a study in a window. Nothing is printed of the run, as that would give the condition away."""
    from game.cli import window
    from game.view.options import Options
    from game.view.study.navigator import StudyNavigator

    desktop = platformdirs.user_desktop_path()
    outbox = outbox or (desktop if desktop.is_dir() else Path.home())
    navigate = partial(StudyNavigator, study=study, outbox=outbox, pilot=pilot)
    with (session := Session(study.pack)).closing():
        window.show(session, Options(for_players=True), navigate=navigate)


def _bot(args: argparse.Namespace, seed: int) -> Bot | None:
    bot = PERSONAS[args.persona or "direct"](seed) if args.autoplay else None
    if bot and args.endless and (args.stretches or not args.ticks):
        return Wayfarer(bot, args.stretches or _STRETCHES)
    return bot


def _windowed(session: Session, args: argparse.Namespace) -> _FrameTimes:
    from game.cli import window
    from game.view.options import Options

    shared = ("seed", "arc", "area", "resume", "ticks", "shots", "timing", "headless", "ask", "rater")
    chosen = {name: getattr(args, name) for name in (*shared, "for_players")}
    return window.show(session, Options(bot=_bot(args, args.seed), **chosen))


def _headless(session: Session, args: argparse.Namespace) -> _FrameTimes:
    """Nothing is drawn, so the work of a frame is that of a tick."""
    if args.resume:
        game, notes = session.resume()
        for note in notes:
            print(note, file=sys.stderr)
    else:
        game = session.start(seed=args.seed, arc=args.arc, area=args.area)
    bot = _bot(args, game.seed)
    work = []
    while not (game.finished or (bot and bot.done(game)) or (args.ticks and game.ticks >= args.ticks)):
        began = time.perf_counter()
        game.tick(bot.commands(game) if bot else ())
        if args.timing:
            work.append(1000 * (time.perf_counter() - began))
    if not args.timing:
        return None
    work = sorted(work or [0.0])
    shares = {"p50": 50, "p99": 99, "max": 100}
    return {name: round(work[(len(work) - 1) * share // 100], 3) for name, share in shares.items()}


def _report(session: Session, game: Run, args: argparse.Namespace, frame_ms: _FrameTimes) -> None:
    for visit in game.history:
        if visit.puzzle.verdict != "hit" and not visit.puzzle.hit and visit.beats[0].way.answer == "yes":
            print(
                f"{game.pack.areas[visit.area].place}: the puzzle for '{visit.area}' misses its target "
                f"{visit.target} by {visit.puzzle.miss:.2f}; it ends at {visit.puzzle.predicted}",
                file=sys.stderr,
            )
    if args.autoplay and not game.finished and DirectBot().done(game):
        print(f"{game.area.place}: the bot gave up in '{game.area.id}'. {game.stuck or ''}", file=sys.stderr)
    if args.json:
        locks = {"locks": game.quest.counts()} if game.quest else {}
        print(json.dumps(game.summary() | locks | ({"frame_ms": frame_ms} if frame_ms else {})))
        return
    print(summary_text(game))
    if frame_ms:
        print("Work per frame: " + ", ".join(f"{name} {ms} ms" for name, ms in frame_ms.items()))
    if session.recording:
        print(f"Recorded in {session.recording}")
        if args.ask and ratings_path(session.recording).exists():
            print(f"The ratings are in {ratings_path(session.recording)}")


def summary_text(game: RunState) -> str:
    """A run in a few lines, for the terminal."""
    minutes, seconds = divmod(game.ticks // TICKS_PER_SECOND, 60)
    lines = [f"Seed {game.seed}: {'finished' if game.finished else 'stopped'} after {minutes}:{seconds:02}"]
    for visit in by_place(game.history):
        target = "" if visit.target is None else f", target {visit.target}, miss {visit.miss:.2f}"
        lines.append(f"  {visit.id}: {visit.reached}{target}: {', '.join(visit.rules) or 'nothing done'}")
    return "\n".join(lines)
