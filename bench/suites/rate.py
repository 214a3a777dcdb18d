"""Rating on one thread: the reference set, ten extreme puzzles, and stopping early.

Peers `skfr` and `sukaku-forge` must rate a list of puzzles, one a line, on one thread and with
uniqueness techniques. They get it on standard input, and as the file {stem}.txt. The first is timed
on the reference set and the second on the extreme puzzles, where it takes a minute or two.
"""

from functools import partial
from pathlib import Path

from harness import Bench, Command, measure, peak_mib, puzzles, ratio, table

EXTREME_COUNT = 10
LEAST_EXTREME = 10.5

Rows = list[list[str]]


def rated_rows(bench: Bench, name: str) -> Rows:
    return [line.split("\t") for line in puzzles(bench.shared / "ratings" / name)[1:]]


def cpu_seconds(command: Command, stdin: Path | None = None) -> float:
    return measure(command, stdin=stdin).cpu_seconds


def compare(bench: Bench, name: str, rows: Rows, peer: str) -> list[str | float | None]:
    path = bench.write(f"{name}.txt", (row[0] for row in rows))
    ours: Command = [bench.sudoku, "rate", "--threads=1", path]
    lines = measure(ours, capture=True).output.splitlines()
    exact = sum(line.split("\t")[:4] == row for line, row in zip(lines, rows, strict=True))
    contenders = {"sudoku": partial(cpu_seconds, ours)}
    if theirs := bench.peer(peer, stem=path.with_suffix("")):
        contenders[peer] = partial(cpu_seconds, theirs, path)
    each = {who: 1000 * took / len(rows) for who, took in bench.best(contenders).items()}
    lead = ratio(each.get(peer), each["sudoku"])
    return [
        name,
        f"{exact}/{len(rows)}",
        peak_mib(ours),
        each["sudoku"],
        peer,
        each.get(peer),
        lead,
    ]


def stopping_early(bench: Bench) -> None:
    path = bench.shared / "puzzles" / "random.txt"
    commands: dict[str, Command] = {
        bound: [bench.sudoku, "rate", "--threads=1", f"--max-rating={bound}", path]
        for bound in ("1.4", "2.4", "4.9")
    }
    best = bench.best({bound: partial(cpu_seconds, words) for bound, words in commands.items()})
    rows = [(bound, 1e6 * took / len(puzzles(path))) for bound, took in best.items()]
    table("Microseconds per random puzzle, proof included.", ["--max-rating", "sudoku"], rows)


def run(bench: Bench) -> None:
    hard = [row for row in rated_rows(bench, "extreme.tsv") if float(row[1]) >= LEAST_EXTREME]
    hard.sort(key=lambda row: float(row[1]))
    spread = [hard[(2 * i + 1) * len(hard) // (2 * EXTREME_COUNT)] for i in range(EXTREME_COUNT)]
    table(
        "Milliseconds of CPU per puzzle, and how many have ER, EP and ED all exact.",
        ["Set", "Exact", "Peak MiB", "sudoku", "Peer", "Its time", "Lead"],
        [
            compare(bench, "reference", rated_rows(bench, "reference.tsv"), "skfr"),
            compare(bench, "extreme", spread, "sukaku-forge"),
        ],
    )
    stopping_early(bench)
