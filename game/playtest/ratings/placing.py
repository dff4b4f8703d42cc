"""Giving a sheet's ratings their places in a recording: by the replay's clock, a video's, or by area."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from game.files import BadInputError
from game.pack.diagnostics import nearest, shown
from game.playtest.ratings.align import RatingAligner
from game.playtest.ratings.rated_run import Felt
from game.playtest.ratings.sheet import Reading, Trace
from game.playtest.ratings.video_clock import clock_path, read_clock
from game.sim.clock import TICKS_PER_SECOND
from game.storage.replay import Replay

_GRACE = 30
"""Seconds after a recording's end in which a rating is still of that end."""
_BASELINE = ("baseline", "start", "before")


def _folded(name: str) -> str:
    """As a sheet's text is read."""
    return unicodedata.normalize("NFKC", name).casefold()


def _stem(video: str) -> str:
    return _folded(PureWindowsPath(video).stem)


def _names(video: str) -> set[str]:
    """A tool may have taken the suffix off already."""
    return {video.casefold(), _stem(video)}


class SheetPlacer:
    """Places the sheets of one recording, before its replay has begun. Methods raise BadInputError."""

    def __init__(self, recording: Path, replay: Replay) -> None:
        self._recording, self._replay = recording, replay
        self._clock = read_clock(recording)
        if self._clock and self._clock.marks[-1][1] > replay.length:
            raise BadInputError(
                f"{clock_path(recording)}: this is the clock of a longer recording than {recording.name}; "
                "remove it, or make the video again"
            )

    def of_this_run(self, path: Path, traces: Sequence[Trace], notes: list[str]) -> list[Trace]:
        """A tool's file may hold the ratings of several videos."""
        videos = list(dict.fromkeys(trace.video or "" for trace in traces))
        names = {_folded(self._recording.stem), *([_stem(self._clock.video)] if self._clock else ())}
        ours = [it for it in videos if len(videos) == 1 or names & _names(it)]
        if not ours:
            raise BadInputError(
                f"{path}: it has ratings of the videos {', '.join(map(shown, videos))}, and none is named as "
                f"{self._recording.name} is; keep only the rows of its video"
            )
        notes += [f"{path}: its ratings of '{shown(it)}' are left out" for it in videos if it not in ours]
        return [trace for trace in traces if (trace.video or "") in ours]

    def remarks(self, path: Path, trace: Trace) -> Iterator[str]:
        """Which clock is taken, where that may surprise."""
        clock, video = self._clock, trace.video
        if clock is None:
            if video is not None:
                name = clock_path(self._recording).name
                yield f"{path}: there is no {name}, so its times are taken as the replay's"
        elif trace.readings[0].area is None and not (video and _stem(clock.video) in _names(video)):
            other = f", though it names {shown(video)}" if video else ""
            yield f"{path}: its times are taken as those of the video {shown(clock.video)}{other}"

    def place(self, aligner: RatingAligner, path: Path, trace: Trace) -> None:
        if trace.readings[0].area is None:
            aligner.expect_readings([(self._tick(path, reading), reading) for reading in trace.readings])
            return
        felt: dict[str, Felt] = {}
        for reading in trace.readings:
            if (area := self._area(path, reading)) in felt:
                raise BadInputError(
                    f"{path}:{reading.line}: area: '{shown(reading.area)}' is rated twice; keep one row, "
                    "or add a column `participant`"
                )
            felt[area] = reading.felt
        baseline = felt.pop("", None)
        aligner.expect_areas(felt, baseline, self._replay.run.area.id)

    def _tick(self, path: Path, reading: Reading) -> float:
        clock = self._clock
        length = clock.seconds if clock else self._replay.length / TICKS_PER_SECOND
        if reading.seconds > length + _GRACE:
            advice = f"write seconds or mm:ss on the {'video' if clock else 'replay'}'s clock"
            advice += " (a spreadsheet may have turned 1:30 into an hour and a half)"
            if not clock:
                advice += (
                    f". If a video was rated, put its {clock_path(self._recording).name} beside the recording"
                )
            raise BadInputError(
                f"{path}:{reading.line}: time: {reading.seconds:g} s is after the "
                f"{'video' if clock else 'recording'}'s end at {math.ceil(length)} s; {advice}"
            )
        return clock.tick_at(reading.seconds) if clock else reading.seconds * TICKS_PER_SECOND

    def _area(self, path: Path, reading: Reading) -> str:
        """The id of an area that is given by its id or its name. The baseline's is empty."""
        areas, written = self._replay.run.pack.areas, reading.area or ""
        known = dict.fromkeys(_BASELINE, "") | {_folded(it.name): it.id for it in areas.values()}
        known |= {_folded(name): name for name in areas}
        if written and written.casefold() in known:
            return written if written in areas else known[written.casefold()]
        guess = f"; did you mean '{close}'?" if (close := nearest(written, areas)) else "."
        raise BadInputError(
            f"{path}:{reading.line}: area: no area is called '{shown(written)}'{guess} "
            f"There are: {', '.join(areas)}"
        )
