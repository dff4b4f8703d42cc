"""What thirty characters add to a frame: the same crowd is played with minds and without.

Run as `python -m bench.minds`. It exits with 1 if they add 1 ms or more. Drawing them is not counted.
"""

from __future__ import annotations

import sys
import time
from statistics import fmean, quantiles

from game.pack.load import load_sources
from game.sim.clock import TICKS_PER_SECOND
from game.sim.commands import Act, Approach, Command
from game.sim.events import Behaved
from game.sim.run import Run

_CROWD, _SECONDS, _BUDGET_MS = 30, 90, 1.0
_GOALS = ("flee", "follow", "confront", "refuse", "help")
_EMOTIONS = ("fear", "happy", "anger")


def crowd_text(minds: bool, size: int = _CROWD) -> str:
    lines = ["items:", "  folk: {abstract: true, spawnable: false}", "  bell: {spawnable: false}"]
    for number in range(size):
        traits = f"extraversion: {number % 5 / 2 - 1}, neuroticism: {number % 3 / 2 - 0.5}"
        mind = f", personality: {{{traits}}}, thinks: {('stages', 'chance')[number % 2]}" if minds else ""
        lines.append(f"  villager{number}: {{isa: folk{mind}}}")
    lines += ["rules:", "  ring: {inputs: bell, outputs: [bell: {rung: true}]}"]
    for emotion in _EMOTIONS:
        stirs = f", stirs: {{folk: {emotion}}}" if minds else ""
        lines.append(f"  {emotion}: {{inputs: bell, outputs: bell, repeatable: true{stirs}}}")
    for goal, inputs in [(goal, "[player, folk]") for goal in _GOALS] + [("wander", "folk")] if minds else ():
        actor = f"{{who: folk, goal: {goal}, pause: 8}}"
        lines.append(f"  {goal}: {{actor: {actor}, inputs: {inputs}, outputs: folk, repeatable: true}}")
    scene = ", ".join(f"villager{number}" for number in range(size))
    lines += ["areas:", "  square:", "    goal: [bell: {rung: true}]", f"    scene: [bell, {scene}]"]
    half, depth = (12, 7) if size <= _CROWD else (19, 14)
    rows = ["T" * (2 * half + 4), *["T" + "." * (2 * half + 2) + "T"] * depth]
    rows.append("T" + "." * half + "@b" + "." * half + ">")
    rows += reversed(rows[:-1])
    return "\n".join([*lines, "    legend: {b: bell}", "    map: |", *(f"      {row}" for row in rows)])


def crowd_commands(run: Run) -> list[Command]:
    """The whole crowd is stirred every ten seconds, so that no mind ever settles."""
    turn, tick = divmod(run.ticks, 10 * TICKS_PER_SECOND)
    if tick != 1:
        return [Approach("bell#1")] if run.ticks == 0 else []
    acts = [offer.command for offer in run.offers("bell#1") if isinstance(offer.command, Act)]
    return [act for act in acts if act.step.rule == _EMOTIONS[turn % len(_EMOTIONS)]]


def _frames(minds: bool) -> tuple[list[float], int]:
    """The CPU time of each tick in ms, with every character read as a picture would, and their deeds."""
    run, times, deeds = Run(load_sources({"crowd.yaml": crowd_text(minds)}), seed=1), [], 0
    for _ in range(_SECONDS * TICKS_PER_SECOND):
        commands = crowd_commands(run)
        began = time.thread_time()
        events = run.tick(commands)
        characters = list(run.minds.values())
        times.append((time.thread_time() - began) * 1000)
        deeds += sum(isinstance(event, Behaved) for event in events)
    assert len(characters) == _CROWD * minds
    return times, deeds


def main() -> int:
    (plain, _), (peopled, deeds) = _frames(False), _frames(True)
    added = fmean(peopled) - fmean(plain)
    cuts = quantiles(peopled, n=100)
    print(f"{_CROWD} characters did {deeds} things in {_SECONDS} s, and added {added:.2f} ms to a frame.")
    print(
        f"A frame's minds and simulation: p50 {cuts[49]:.2f}, p99 {cuts[98]:.2f}, max {max(peopled):.2f} ms"
    )
    return int(added >= _BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
