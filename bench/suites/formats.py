"""A million puzzles as lines, as a data set and with comments. No peers."""

from functools import partial
from itertools import cycle, islice
from pathlib import Path

from harness import Bench, measure, peak_mib, puzzles, table

MILLION = 1_000_000


def run(bench: Bench) -> None:
    source = bench.shared / "puzzles" / "random.txt"
    solved = bench.write("solved.txt", [])
    measure([bench.sudoku, "solve", source, "-o", solved])
    lines = puzzles(source)
    pairs = [f"{p.replace('.', '0')},{s}" for p, s in zip(lines, puzzles(solved), strict=True)]

    def million(name: str, rows: list[str], *header: str) -> Path:
        return bench.write(name, [*header, *islice(cycle(rows), MILLION)])

    files = {
        "lines": million("lines.txt", lines),
        "CSV of puzzle and solution": million("pairs.csv", pairs, "quizzes,solutions"),
        "lines with a comment": million("rated.txt", [f"{p} ED=7.2/1.2/1.2" for p in lines]),
    }

    def solve(path: Path) -> list[str | Path]:
        return [bench.sudoku, "solve", "--threads=1", path]

    def seconds(path: Path) -> float:
        return measure(solve(path)).seconds

    best = bench.best({name: partial(seconds, path) for name, path in files.items()})
    table(
        "Solving a million random puzzles on one thread.",
        ["Input", "Seconds", "Against lines", "MiB"],
        [
            (name, took, f"{took / best['lines']:.2f}x", peak_mib(solve(files[name])))
            for name, took in best.items()
        ],
    )
