"""Time and memory for a book with answers, at several lengths. No peers."""

from pathlib import Path

from harness import Bench, measure, peak_mib, puzzles, table


def book(bench: Bench, name: str, count: int) -> list[str | float | None]:
    source = bench.write("book.txt", puzzles(bench.shared / "puzzles" / name)[:count])
    output = bench.scratch / "book.pdf"
    command: list[str | Path] = [bench.sudoku, "print", "-o", output, source]
    command += ["--page=6x9in", "--answers", "--title=Sudoku", "--force"]
    best = min((measure(command) for _ in range(bench.repeat)), key=lambda one: one.seconds)
    sizes = [peak_mib(command), output.stat().st_size / 2**20]
    return [name, f"{count:,}", best.seconds, best.cpu_seconds, *sizes]


def run(bench: Bench) -> None:
    books = [("random.txt", 250), ("random.txt", 1000), ("random.txt", 4000), ("top1465.txt", 1000)]
    table(
        "Checking, grading and printing a 6x9in book with answers, on all cores.",
        ["Puzzles from", "Count", "Seconds", "CPU seconds", "Peak MiB", "File MiB"],
        (book(bench, name, count) for name, count in books),
    )
