"""What a suite in suites/ measures and reports with.

A suite is a module with a docstring and a function `run(bench: Bench) -> None`. Its docstring says
which peers it knows and what their commands must do.
"""

import os
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class BenchError(Exception):
    """A measured command failed, so its time would mean nothing."""


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    output: str


def measure(
    command: Command,
    *,
    stdin: Path | None = None,
    capture: bool = False,
    statuses: Collection[int] = (0,),
) -> Run:
    """Runs a command once. Its output goes to the null device unless `capture` is set."""
    words = [str(word) for word in command]
    with (
        open(stdin or os.devnull, "rb") as source,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as messages,
    ):
        sink = output.fileno() if capture else subprocess.DEVNULL
        start = time.perf_counter()
        try:
            process = subprocess.Popen(words, stdin=source, stdout=sink, stderr=messages)
        except OSError as error:
            raise BenchError(f"cannot run {words[0]}: {error.strerror}") from error
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        messages.seek(0)
        if process.returncode not in statuses:
            said = messages.read(2000).decode(errors="replace")
            raise BenchError(f"{shlex.join(words)} ended with status {process.returncode}\n{said}")
        return Run(seconds, usage.ru_utime + usage.ru_stime, output.read().decode(errors="replace"))


def peak_mib(command: Command) -> float:
    """The command's peak resident memory, by GNU time.

    A child of this interpreter would count the interpreter's memory as its own.
    """
    with tempfile.NamedTemporaryFile("r") as report:
        measure(["time", "--format=%M", f"--output={report.name}", *command])
        return int(report.read()) / 1024


@dataclass(frozen=True)
class Bench:
    build: Path
    shared: Path
    scratch: Path
    peers: Mapping[str, str]
    repeat: int

    @property
    def sudoku(self) -> Path:
        return self.build / "bin" / "sudoku"

    def driver(self, name: str) -> Path:
        """The program built from drivers/NAME.c."""
        return self.build / "bin" / f"bench_{name}"

    def peer(self, name: str, **values: object) -> list[str] | None:
        """The words of `--peer NAME=COMMAND`, each {key} replaced; None if it was not given."""
        if name not in self.peers:
            return None
        words = shlex.split(self.peers[name])
        for key, value in values.items():
            words = [word.replace(f"{{{key}}}", str(value)) for word in words]
        return words

    def best(self, contenders: Mapping[str, Callable[[], float]]) -> dict[str, float]:
        """Each contender's least figure. They take turns, so that they meet the same machine."""
        rounds = [{name: run() for name, run in contenders.items()} for _ in range(self.repeat)]
        return {name: min(figures[name] for figures in rounds) for name in contenders}

    def write(self, name: str, lines: Iterable[str]) -> Path:
        """Writes a scratch file of these lines."""
        path = self.scratch / name
        with path.open("w") as file:
            file.writelines(f"{line}\n" for line in lines)
        return path


def puzzles(path: Path) -> list[str]:
    """The lines of a set, without comments and blank lines."""
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


def figure(value: float | None) -> str:
    """Three significant digits, or a dash for what was not measured."""
    if value is None:
        return "-"
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def ratio(theirs: float | None, ours: float) -> str:
    """How many times faster we are."""
    return "-" if theirs is None else f"{theirs / ours:.1f}x"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str | float | None]]) -> None:
    """Prints a Markdown table under a line that says what its figures are."""
    print(f"{title}\n")
    print(f"| {' | '.join(header)} |")
    print("|---" + "|--:" * (len(header) - 1) + "|")
    for row in rows:
        cells = (cell if isinstance(cell, str) else figure(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
    print(flush=True)
