"""`make bench`: the figures about speed, each in a process of its own. docs/performance.md lists the rest."""

import subprocess
import sys

_BENCHMARKS = ("waiting", "search", "loading", "minds")

if __name__ == "__main__":
    statuses = []
    for name in _BENCHMARKS:
        print(f"\n== {name}", flush=True)
        statuses.append(subprocess.call([sys.executable, "-m", f"bench.{name}"]))
    sys.exit(any(statuses))
