"""How a video's clock maps onto its recording's, which stands still while the video shows a text."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.storage.format import Format

SUFFIX = ".video.json"

_Pair = tuple[Annotated[float, Field(ge=0, allow_inf_nan=False)], Annotated[int, Field(ge=0)]]


@dataclass(frozen=True, slots=True)
class VideoClock:
    """When a video shows each tick of its recording."""

    moodwright: Literal["video"]
    format: int
    video: str
    """The name of the video's file."""
    marks: Annotated[tuple[_Pair, ...], Field(min_length=1)]
    """Seconds of video, and the tick since the recording's start. Between two, the ticks pass evenly."""

    def __post_init__(self) -> None:
        if any(now[0] < was[0] or now[1] < was[1] for was, now in pairwise(self.marks)):
            raise ValueError("its times go backwards")

    @property
    def seconds(self) -> float:
        return self.marks[-1][0]

    def tick_at(self, seconds: float) -> int:
        """The last tick that the video has shown by then."""
        passed = bisect_right(self.marks, seconds, key=lambda mark: mark[0])
        if passed in (0, len(self.marks)):
            return self.marks[-1 if passed else 0][1]
        (began, first), (ends, last) = self.marks[passed - 1 : passed + 1]
        return first + int((last - first) * (seconds - began) / (ends - began) + 1e-6)


FORMAT = Format("video", VideoClock, noun="video's clock")


def clock_path(recording: Path) -> Path:
    return recording.with_name(recording.stem + SUFFIX)


def write_clock(recording: Path, video: Path, marks: Iterable[tuple[float, int]]) -> Path:
    """Write the clock beside a recording or a participant's zip, and return its path. Raises OSError.

    `marks` are (seconds of video, `Replay.tick`), in order, to the video's end. One for every frame will do.
    """
    pairs = [(round(seconds, 3), tick) for seconds, tick in marks]
    last = len(pairs) - 1
    kept = (it for i, it in enumerate(pairs) if i in (0, last) or pairs[i - 1][1] != pairs[i + 1][1])
    FORMAT.write(clock_path(recording), VideoClock("video", FORMAT.version, video.name, tuple(kept)))
    return clock_path(recording)


def read_clock(recording: Path) -> VideoClock | None:
    """None if no video was made of it. Raises BadInputError."""
    return FORMAT.load(clock_path(recording))[0] if clock_path(recording).exists() else None
