"""`replay`: a recording as it was, scored under changed content, or planned anew."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from game.cli import recordings, video
from game.cli.play import summary_text
from game.files import BadInputError
from game.pack.load import load_pack
from game.pack.model import Pack
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.playtest.transcript import without_model
from game.sim.clock import TICKS_PER_SECOND
from game.sim.endless.progression import EndlessProgression
from game.sim.history import AreaVisit, by_place
from game.sim.run import Run
from game.sim.state import RunState
from game.sim.summary import area_summary
from game.storage.recording import MemoryRecorder, Recording
from game.storage.replay import BLIND_FAILURE, Replay
from game.storage.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a recording, or a participant's zip")
    add("--pack", type=Path, metavar="PATH", help="score the same puzzles and actions under this content")
    recordings.add_art(parser)
    add("--replan", action="store_true", help="generate anew from the same seed, and have the bot play that")
    add("--blind", action="store_true", help="for a rater: show nothing of the model or the arc")
    add("--video", type=Path, metavar="FILE.mp4", help="no window: write a video, with ffmpeg")
    add("--headless", action="store_true", help="no window: only print the result")
    add("--json", action="store_true", help="print the result as one line of JSON")


def run(args: argparse.Namespace) -> int:
    if args.video:
        if args.pack or args.replan:
            raise BadInputError("--video shows a run as it was recorded; leave out --pack and --replan")
        video.check_video(args.video, args.file)
    recording = recordings.opened(args.file, args.art)
    changed = load_pack(args.pack) if args.pack else None
    old = new = _to_the_end(Replay(recording))
    if recording.cut_short:
        recordings.tell(args.file, f"the recording is cut short; it plays as far as tick {old.run.ticks}")
    if notice := "" if changed else recordings.lost_art(recording):
        recordings.tell(args.file, notice)
    if not old.exact and old.failure is None:
        recordings.tell(
            args.file, "walking differs from when this was recorded; its named actions were followed"
        )
    if args.replan:
        recording, changed = _replanned(changed or recording.pack, old.run), None
        new = _to_the_end(Replay(recording))
    elif changed:
        new = _to_the_end(Replay(recording, changed))

    if args.blind:
        print(json.dumps(without_model(new.run.summary())) if args.json else _blind_text(new))
    elif new is old:
        print(json.dumps(old.run.summary()) if args.json else summary_text(old.run))
    else:
        print((_json if args.json else _comparison)(old.run, new.run, args.replan))
    if problem := old.failure or new.failure:
        recordings.tell(args.file, BLIND_FAILURE if args.blind else problem)
    if args.video:
        written = video.write_video(args.video, Replay(recording), args.file, blind=args.blind)
        print(written, file=sys.stderr if args.json else sys.stdout)
    elif not args.headless:
        _watch(Replay(recording, changed), args, notice)
    return 1 if problem else 0


def _blind_text(replay: Replay) -> str:
    minutes, seconds = divmod(replay.tick // TICKS_PER_SECOND, 60)
    return f"{replay.run.pack.title}: {minutes}:{seconds:02} of play"


def _to_the_end(replay: Replay) -> Replay:
    replay.seek(replay.length)
    return replay


def _replanned(pack: Pack, old: RunState) -> Recording:
    first = old.history[0].area
    arc, area = old.arc if pack.has_arc(old.arc) else None, first if first in pack.areas else None
    endless = isinstance(old.progression, EndlessProgression)
    game = Run(pack, seed=old.seed, arc=arc, area=area, director=old.director, endless=endless)
    tape = MemoryRecorder(game)
    play_out(game, Wayfarer(DirectBot(), len(by_place(old.history))) if endless else DirectBot())
    game.close()
    return tape.recording()


def _watch(replay: Replay, args: argparse.Namespace, notice: str) -> None:
    from game.cli import window
    from game.view.options import Options

    session = Session(replay.run.pack)
    with session.closing():
        notice = notice and f"The recording plays with stand-ins: {notice}"
        window.show(session, Options(blind=args.blind, notice=notice), replay)
    if session.recording and not args.json:
        print(f"Recorded in {session.recording}")


def _present(run: RunState, area: str) -> str:
    return next((each.id for each in run.pack.areas.values() if area in each.formerly), area)


def _json(old: RunState, new: RunState, puzzles: bool) -> str:
    def told(game: RunState) -> Iterator[dict[str, object]]:
        for visit, moods in zip(by_place(game.history), game.moods(), strict=True):
            summary = area_summary(visit, game.snapshot(), moods)
            yield summary | {"puzzle": visit.puzzle.rules} if puzzles else summary

    before = {_present(new, str(area["id"])): area for area in told(old)}
    areas = [area | {"before": before.get(str(area["id"]))} for area in told(new)]
    return json.dumps(new.summary() | {"areas": areas})


def _comparison(old: RunState, new: RunState, puzzles: bool) -> str:
    sides = {
        name: {_present(new, visit.id): visit for visit in by_place(game.history)}
        for name, game in (("before", old), ("after", new))
    }
    lines = []
    for area in sides["before"] | sides["after"]:
        lines.append(area)
        lines += [f"  {name:7} {_result(side.get(area), puzzles)}" for name, side in sides.items()]
    return "\n".join(lines)


def _result(visit: AreaVisit | None, puzzles: bool) -> str:
    if visit is None:
        return "not reached"
    target = "" if visit.target is None else f"  target {visit.target}  miss {visit.miss:.2f}"
    outcomes = ", ".join(move.key for move in visit.moves if move.outcome)
    target += f"  outcomes: {outcomes}" if outcomes else ""
    return f"{visit.reached}{target}" + (f"  puzzle: {', '.join(visit.puzzle.rules)}" if puzzles else "")
