"""Solving and proving uniqueness on one thread: our whole process against peers in memory.

Every peer whose name starts with `solver-` takes part. Its command looks for two solutions of each
puzzle in {file}, and prints the seconds that this took, reading and writing left out. Debian's
qqwing is the standing baseline.
"""

import shutil
from collections.abc import Callable
from functools import partial

from harness import Bench, Command, measure, puzzles, ratio, table

# How many puzzles keep a peer busy for about a fifth of a second.
SETS = {
    "random": 40_000,
    "17-clue": 49_158,
    "top1465": 14_650,
    "hardest": 3_048,
    "many-solutions": 50_000,
}
LONE_SETS = ("random", "hardest")

# Our process gets the same puzzles this many times over, so that it runs about as long.
COPIES = 8
QQWING_SHARE = 500


def reported(command: Command, count: int) -> float:
    return float(measure(command, capture=True).output.split()[-1]) / count * 1e6


def time_set(bench: Bench, name: str, peers: list[str]) -> dict[str, float]:
    whole = puzzles(bench.shared / "puzzles" / f"{name}.txt")
    count = SETS[name]
    lines = [whole[i * max(1, len(whole) // count) % len(whole)] for i in range(count)]
    file = bench.write("solve.txt", lines)
    long_file = bench.write("solve-long.txt", lines * COPIES)
    verb = ["count", "--limit", "2"] if name == "many-solutions" else ["solve"]
    ours: Command = [bench.sudoku, *verb, "--threads", "1", long_file]

    contenders: dict[str, Callable[[], float]] = {
        "sudoku": lambda: measure(ours).seconds / (count * COPIES) * 1e6
    }
    for peer in peers:
        contenders[peer] = partial(reported, bench.peer(peer, file=file) or [], count)
    if name in LONE_SETS:
        contenders["lone"] = partial(reported, [bench.driver("library"), "lone", file], count)
    times = bench.best(contenders)

    # It cannot stop counting at two, so the ambiguous set is not for it.
    if shutil.which("qqwing") and name != "many-solutions":
        few = lines[::QQWING_SHARE]
        qqwing = ["qqwing", "--solve", "--count-solutions", "--one-line"]
        times["qqwing"] = (
            measure(qqwing, stdin=bench.write("few.txt", few)).seconds / len(few) * 1e6
        )
    return times


def run(bench: Bench) -> None:
    peers = [name for name in bench.peers if name.startswith("solver-")]
    times = {name: time_set(bench, name, peers) for name in SETS}

    def row(label: str, name: str, ours: str) -> list[str | float | None]:
        theirs = [times[name][peer] for peer in peers]
        against = ratio(min(theirs, default=None), times[name][ours])
        return [label, times[name][ours], *theirs, times[name].get("qqwing"), against]

    table(
        "Microseconds a puzzle",
        ["Set", "sudoku", *(peer.removeprefix("solver-") for peer in peers), "qqwing", "Best peer"],
        [row(name, name, "sudoku") for name in SETS]
        + [row(f"{name}, one call each", name, "lone") for name in LONE_SETS],
    )
