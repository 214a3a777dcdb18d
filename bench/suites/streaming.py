"""Start-up, threads against separate processes, and memory on long inputs. No peers."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

from harness import Bench, measure, peak_mib, puzzles, table

MILLION = 1_000_000
LAUNCHES = 200


def start_up(bench: Bench, puzzle: str) -> None:
    def milliseconds(command: list[str | Path]) -> float:
        return min(measure(command).seconds for _ in range(LAUNCHES)) * 1000

    best = bench.best(
        {
            "sudoku solve PUZZLE": lambda: milliseconds([bench.sudoku, "solve", puzzle]),
            "true": lambda: milliseconds(["true"]),
        }
    )
    table("Milliseconds from launch to exit.", ["Command", "ms"], best.items())


def scaling(bench: Bench, whole: Path, half: Path) -> None:
    def solve(path: Path, threads: int) -> float:
        return measure([bench.sudoku, "solve", "--threads", str(threads), path]).seconds

    def two_processes() -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(solve, [half, half], [1, 1]))
        return time.perf_counter() - start

    best = bench.best(
        {
            "one thread": lambda: solve(whole, 1),
            "two threads": lambda: solve(whole, 2),
            "two processes, half each": two_processes,
        }
    )
    rows = [(name, took, f"{best['one thread'] / took:.2f}x") for name, took in best.items()]
    table("Solving a million random puzzles.", ["How", "Seconds", "Speed-up"], rows)


def memory(bench: Bench, million: Path) -> None:
    rows = [
        (f"{count} million", peak_mib([bench.sudoku, "solve", "--threads=2", *[million] * count]))
        for count in (1, 10)
    ]
    table("Peak memory of `solve` on two threads.", ["Puzzles", "MiB"], rows)


def run(bench: Bench) -> None:
    lines = puzzles(bench.shared / "puzzles" / "random.txt")
    million = bench.write("million.txt", islice(cycle(lines), MILLION))
    half = bench.write("half.txt", islice(cycle(lines), MILLION // 2))
    start_up(bench, lines[0])
    scaling(bench, million, half)
    memory(bench, million)
