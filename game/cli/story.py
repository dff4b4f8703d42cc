"""`story`: what the player read, from a recording or from a bot's run."""

import argparse
import json
import sys
from pathlib import Path

from game.cli import options
from game.files import DEMO, BadInputError
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.playtest.transcript import Transcript
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="RECORDING", help="without one, a bot plays")
    options.add_run(parser)
    add("--persona", choices=PERSONAS, help="how the bot plays (default: direct)")
    add("--blind", action="store_true", help="leave out the arc, the numbers and the feeling words")
    add("--json", action="store_true", help="print the result as one line of JSON")


def run(args: argparse.Namespace) -> int:
    transcript, failure = Transcript(), None
    if args.file:
        if args.file.is_dir():
            raise BadInputError(f"{args.file}: this is a folder; to name a pack, write --pack {args.file}")
        if args.pack is not DEMO or args.seed is not None or args.arc or args.area or args.persona:
            raise BadInputError(
                f"{args.file}: a recording has its own pack, seed, arc and player; leave those options out"
            )
        recording = read_recording(args.file)
        replay = Replay(recording, watch=transcript.follow)
        replay.seek(replay.length)
        failure = replay.failure
        if failure or recording.cut_short:
            print(f"{args.file}: {failure or 'the recording is cut short'}", file=sys.stderr)
    else:
        seed = 1 if args.seed is None else args.seed
        game = Run(options.chosen_pack(args), seed=seed, arc=args.arc, area=args.area)
        transcript.follow(game)
        play_out(game, PERSONAS[args.persona or "direct"](seed))
    print(json.dumps(transcript.as_json(args.blind)) if args.json else transcript.as_text(args.blind))
    return 1 if failure else 0
