"""`moodwright schema`: print the JSON Schema of the pack format."""

import argparse
import sys

from game.pack.forms import json_schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Save it beside a pack, and a text editor can complete and check the pack's keys."


def run(args: argparse.Namespace) -> int:
    sys.stdout.write(json_schema())
    return 0
