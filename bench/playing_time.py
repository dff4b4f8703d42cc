"""How long a recorded run takes to read, watch and walk: `python -m bench.playing_time RECORDING`.

Each page is read once, and every scene is watched whole. Time for thinking and for menus is not in it.
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

from game.sim.clock import TICKS_PER_SECOND
from game.sim.events import AreaEntered, Event
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.view.app import App
from game.view.run_view import RunView
from game.view.screenshots import Screenshots
from game.view.sound import Sounds

_WORDS_A_MINUTE = 200
_STEP = 0.1


def minutes(recording: Path) -> dict[str, float]:
    replay, ticks = Replay(read_recording(recording)), Counter[str]()
    run, read = replay.run, {replay.run.opening}
    view = RunView(App(Sounds(silent=True)), run, Screenshots(None), patience=60)

    def hear(event: Event) -> None:
        read.add(getattr(event, "text", ""))

    view.listeners.append(hear)
    view.react([AreaEntered(run.area.id, run.intro)])
    while view.busy or not replay.ended:
        if view.narrator.busy:
            view.narrator.advance()
        elif view.busy:
            ticks["watching"] += round(_STEP * TICKS_PER_SECOND) * view.playing
            view.update(_STEP, telling=True)
        else:
            view.react(replay.step())
            ticks["walking"] += run.moving
    reading = sum(len(text.split()) for text in read) / _WORDS_A_MINUTE
    return {"reading": reading} | {name: count / TICKS_PER_SECOND / 60 for name, count in ticks.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", type=Path)
    recording = parser.parse_args().recording
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", MOODWRIGHT_HOME=home)
        spent = minutes(recording)
    print(
        *(f"{name} {part:.1f}" for name, part in spent.items()),
        f"in all {sum(spent.values()):.1f} min",
        sep=", ",
    )


if __name__ == "__main__":
    main()
