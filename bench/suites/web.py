"""The page in Chromium: from a click to a new 9x9 game, and to a hint. Run `make web` first."""

import json
from pathlib import Path
from statistics import median

from harness import Bench, measure, table

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "build" / "web"
GAMES_PER_REPEAT = 10


def run(bench: Bench) -> None:
    if not SITE.is_dir():
        print("Not measured: run `make web` first.\n")
        return
    games = GAMES_PER_REPEAT * bench.repeat
    script = ROOT / "web" / "scripts" / "bench.js"
    levels = json.loads(measure(["node", script, str(games)], capture=True).output)
    kibibytes = sum(path.stat().st_size for path in SITE.iterdir()) // 1024
    table(
        f"Milliseconds until it is drawn (target: 300), over {games} random games a level and "
        f"every hint of one. The site is {kibibytes} KiB.",
        ["Level", "New game, median", "slowest", "Hint, median", "slowest"],
        (
            [
                one["level"],
                median(one["dealt"]),
                max(one["dealt"]),
                median(one["hinted"]),
                max(one["hinted"]),
            ]
            for one in levels
        ),
    )
