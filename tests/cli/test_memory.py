"""Long and hostile input under a cap of 256 MiB on the address space."""

import contextlib
import resource
import subprocess

import pytest
from samples import SOLUTION, UNIQUE, as_lines

pytestmark = pytest.mark.plain_build
MB = 1_000_000


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def stream(sudoku, folder, command, pieces):
    """Pipes the pieces in, and returns the status, the output and the messages."""
    with (folder / "out").open("wb") as out, (folder / "err").open("wb") as err:
        streams = {"stdin": subprocess.PIPE, "stdout": out, "stderr": err, "bufsize": 0}
        run = sudoku.start(*command, preexec_fn=cap, **streams)
        with contextlib.suppress(BrokenPipeError), run.stdin:
            run.stdin.writelines(pieces)
    return run.wait(), (folder / "out").read_text(), (folder / "err").read_text()


def test_four_million_puzzles_stream_through(sudoku, tmp_path):
    pieces = [as_lines([UNIQUE] * 10_000).encode()] * 400
    status, out, err = stream(sudoku, tmp_path, ["count", "--threads=2"], pieces)
    assert (status, err) == (0, "") and out.count("1\n") == 4 * MB


def test_many_threads_fit_under_the_cap(sudoku, tmp_path):
    pieces = [as_lines([UNIQUE] * 10_000).encode()] * 20
    status, out, err = stream(sudoku, tmp_path, ["solve", "--threads=64"], pieces)
    assert (status, err) == (0, "") and out.count(SOLUTION) == 200_000


def test_a_huge_line_is_refused_and_the_next_is_read(sudoku, tmp_path):
    pieces = [b"1" * MB] * 300 + [f"\n{UNIQUE}\n".encode()]
    status, out, err = stream(sudoku, tmp_path, ["solve"], pieces)
    assert (status, out) == (2, f"error\n{SOLUTION}\n") and err.startswith("<stdin>:1: ")


@pytest.mark.parametrize(
    "pieces",
    [[b"[" * MB] * 20, [b'<?xml version="1.0"?>\n<opensudoku>\n'] + [b"<a>\n" * MB] * 5],
    ids=["brackets", "xml"],
)
def test_deep_nesting_is_refused(sudoku, tmp_path, pieces):
    status, out, err = stream(sudoku, tmp_path, ["solve"], pieces)
    assert (status, out) == (2, "error\n") and err.startswith("<stdin>:")
