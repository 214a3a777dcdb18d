"""Explanations and hints on one thread.

Peer `hodoku`: a command that solves the puzzles in {input} step by step and writes the steps to
{output}, such as `java -Djava.awt.headless=true -jar hodoku.jar /bs {input} /vp /o {output}`.
It takes minutes, so it runs once however many repeats are asked for.
"""

import os
from pathlib import Path

from harness import Bench, BenchError, measure, puzzles, ratio, table

REFERENCE_PUZZLES = 1000


def time_hodoku(bench: Bench, path: Path) -> float | None:
    output = bench.scratch / "hodoku.txt"
    # HoDoKu takes a word that starts with a slash for an option, and exits with 0 if it is unknown.
    peer = bench.peer("hodoku", input=os.path.relpath(path), output=os.path.relpath(output))
    if not peer:
        return None
    seconds = measure(peer).cpu_seconds
    if not output.exists() or puzzles(path)[-1] not in output.read_text(errors="replace"):
        raise BenchError("the peer hodoku did not get to the last puzzle")
    return seconds


def against_hodoku(bench: Bench) -> None:
    rows = puzzles(bench.shared / "ratings" / "reference.tsv")[1 : REFERENCE_PUZZLES + 1]
    path = bench.write("reference.txt", (row.split("\t")[0] for row in rows))
    command = [str(bench.sudoku), "explain", "--threads=1", str(path)]
    ours = min(measure(command).cpu_seconds for _ in range(bench.repeat))
    theirs = time_hodoku(bench, path)
    table(
        f"CPU seconds to explain the first {len(rows):,} reference puzzles in words.",
        ["sudoku explain", "HoDoKu", "Ratio", "Target"],
        [(ours, theirs, ratio(theirs, ours), "20x")],
    )


def single_calls(bench: Bench) -> None:
    def row(title: str, mode: str, name: str, target: str) -> list[str | float]:
        source = bench.shared / "puzzles" / f"{name}.txt"
        run = measure([bench.driver("explain"), mode], stdin=source, capture=True)
        calls, mean, worst = run.output.split()
        return [title, f"{int(calls):,}", float(mean), float(worst), target]

    table(
        "CPU milliseconds per call, in one run.",
        ["Call", "Calls", "Mean", "Worst", "Target"],
        [
            row("A hint at each position of top1465", "hints", "top1465", "50"),
            row("A whole explanation in hardest-375", "whole", "hardest-375", "5,000"),
        ],
    )


def run(bench: Bench) -> None:
    against_hodoku(bench)
    single_calls(bench)
