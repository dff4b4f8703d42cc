"""`replay --video`: a replay as an MP4 file, made by ffmpeg, and its clock beside the recording."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from tqdm import tqdm

from game.files import BadInputError, require_replaceable, start_of
from game.playtest.ratings.video_clock import clock_path, write_clock
from game.storage.replay import Replay

_ENCODER = "libx264"
_COMMENT = "A Moodwright replay"
_INDEX_BYTES = 8_000_000
"""The comment is at the end of the index, with which the file begins."""


def check_video(video: Path, recording: Path) -> None:
    """Raise BadInputError for whatever can be known to go wrong before a frame is drawn."""
    if video.suffix.lower() != ".mp4":
        raise BadInputError(f"{video}: the video is an MP4 file, so end its name with .mp4")
    require_replaceable(video, "replay's video", lambda it: _COMMENT.encode() in start_of(it, _INDEX_BYTES))
    if recording.is_file() and not os.access(recording.absolute().parent, os.W_OK):
        raise BadInputError(f"{clock_path(recording)}: cannot be written; copy the recording elsewhere first")
    _ffmpeg()


def write_video(video: Path, replay: Replay, recording: Path, *, blind: bool) -> str:
    """Both files are replaced whole or not at all. Returns what to tell the user."""
    from game.view.offscreen.video import FRAMES_A_SECOND, SIZE, frames

    ticks: list[int] = []

    def noted() -> Iterator[bytes]:
        shape = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
        with tqdm(
            total=replay.length, bar_format=shape, smoothing=0, leave=False, disable=None, file=sys.stderr
        ) as bar:
            for frame in frames(replay, blind=blind):
                ticks.append(replay.tick)
                bar.update(replay.tick - bar.n)
                yield frame

    target = video.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        work = tempfile.TemporaryDirectory(prefix=".video-", dir=target.parent)
    except OSError as error:
        raise BadInputError(f"{video}: cannot be written: {error.strerror or error}") from None
    with work as folder:
        made = Path(folder, "video.mp4")
        if trouble := _encode(noted(), SIZE, FRAMES_A_SECOND, made):
            raise BadInputError(f"{video}: no video was made: {trouble}")
        marks = [(number / FRAMES_A_SECOND, tick) for number, tick in enumerate([*ticks, ticks[-1]])]
        clock = write_clock(recording, video, marks)
        made.replace(target)
    minutes, seconds = divmod(round(marks[-1][0]), 60)
    return (
        f"Wrote {video} ({minutes}:{seconds:02}, silent). Keep {clock} with the recording: ratings need it."
    )


def _ffmpeg() -> str:
    if found := shutil.which("ffmpeg"):
        return os.path.abspath(found)
    raise BadInputError(
        "--video needs ffmpeg, which is not on the PATH. Install it with `winget install ffmpeg`, "
        "`brew install ffmpeg` or `sudo apt install ffmpeg`, or from ffmpeg.org."
    )


def _encode(frames: Iterable[bytes], size: tuple[int, int], rate: int, to: Path) -> str:
    """Returns what went wrong, if anything did."""
    command = [
        *(_ffmpeg(), "-hide_banner", "-loglevel", "error"),
        *("-f", "rawvideo", "-pix_fmt", "bgr0", "-s", "{}x{}".format(*size), "-r", str(rate), "-i", "-"),
        *("-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p"),
        *("-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"),
        *("-c:v", _ENCODER, "-preset", "superfast", "-crf", "26", "-g", str(4 * rate)),
        *("-metadata", f"comment={_COMMENT}", "-movflags", "+faststart", str(to)),
    ]
    with tempfile.TemporaryFile() as log:
        ffmpeg, whole = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log), False
        assert ffmpeg.stdin is not None
        try:
            with contextlib.suppress(BrokenPipeError), ffmpeg.stdin as pipe:
                pipe.writelines(frames)
                whole = True
        except OSError:  # Windows has another error for a closed pipe
            if ffmpeg.poll() is None:
                raise
        finally:
            ffmpeg.wait()
        if whole and not ffmpeg.returncode and to.is_file():
            return ""
        log.seek(0)
        said = "".join(f"\n  {line}" for line in log.read().decode(errors="replace").splitlines()[-4:])
    listed = subprocess.run(
        [_ffmpeg(), "-encoders"], stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if b"Encoders:" in listed.stdout and _ENCODER.encode() not in listed.stdout:
        return f"{_ffmpeg()} lacks the H.264 encoder {_ENCODER}; install a full build, as from ffmpeg.org"
    return f"ffmpeg stopped with status {ffmpeg.returncode}{said}"
