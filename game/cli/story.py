"""`story`: what the player read, from a recording or from a bot's run."""

import argparse
import json
from pathlib import Path

from game.cli import options, recordings
from game.files import DEMO, BadInputError, require_replaceable, write_atomically
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.playtest.story_page import is_story_page, story_page
from game.playtest.transcript import Transcript
from game.sim.run import Run
from game.storage.recording import MemoryRecorder, Recording
from game.storage.replay import BLIND_FAILURE, Replay


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a recording or a participant's zip; without one, a bot plays"
    add("file", nargs="?", type=Path, metavar="RECORDING", help=about)
    options.add_run(parser)
    add("--persona", choices=PERSONAS, help="how the bot plays (default: direct)")
    add("--blind", action="store_true", help="leave out the arc, the numbers and the feeling words")
    add("--html", type=Path, metavar="FILE", help="write it as one illustrated page, to send to anyone")
    recordings.add_art(parser)
    add("--json", action="store_true", help="print the result as one line of JSON")


def run(args: argparse.Namespace) -> int:
    if args.html:
        require_replaceable(args.html, "story's page", is_story_page)
    recording, transcript = _recorded(args) if args.file else _played(args), Transcript()
    replay = Replay(recording, watch=transcript.follow)
    replay.seek(replay.length)
    failure = replay.failure and (BLIND_FAILURE if args.blind else replay.failure)
    if failure or recording.cut_short:
        recordings.tell(args.file, failure or "the recording is cut short")
    if args.html:
        _write_page(args, recording, transcript)
    if args.json:
        print(json.dumps(transcript.as_json(args.blind)))
    else:
        print(f"Wrote {args.html}" if args.html else transcript.as_text(args.blind))
    return 1 if failure else 0


def _recorded(args: argparse.Namespace) -> Recording:
    if args.file.is_dir():
        raise BadInputError(f"{args.file}: this is a folder; to name a pack, write --pack {args.file}")
    if args.pack is not DEMO or args.seed is not None or args.arc or args.area or args.persona:
        raise BadInputError(
            f"{args.file}: a recording has its own pack, seed, arc and player; leave those options out"
        )
    return recordings.opened(args.file, args.art)


def _played(args: argparse.Namespace) -> Recording:
    if args.art:
        raise BadInputError("--art is for a recording; a bot's run has the pictures of its --pack")
    seed = 1 if args.seed is None else args.seed
    game = Run(options.chosen_pack(args), seed=seed, arc=args.arc, area=args.area)
    tape = MemoryRecorder(game)
    play_out(game, PERSONAS[args.persona or "direct"](seed))
    game.close()
    return tape.recording()


def _write_page(args: argparse.Namespace, recording: Recording, transcript: Transcript) -> None:
    from game.view.offscreen.illustrations import illustrations

    if lost := recordings.lost_art(recording):
        recordings.tell(args.file, lost)
    pictures = illustrations(recording, transcript.told, blind=args.blind)
    player = "" if args.file else f"the {args.persona or 'direct'} bot"
    write_atomically(args.html, story_page(transcript, pictures, blind=args.blind, player=player))
