"""Work on several threads. CI also runs this file under ThreadSanitizer."""

import itertools
import re
import subprocess

import pytest
from program import read_line
from samples import EMPTY, SOLUTION, TWO_SOLUTIONS, UNIQUE, as_lines, solved_pairs


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """A file with bad lines and other sizes among its puzzles, and the lines that solve gives."""
    pairs = solved_pairs(1000) * 12
    for at in range(5, len(pairs), 997):
        pairs[at] = (UNIQUE[:80], "error")
        pairs[at + 300 if at < 9000 else at + 1] = ("123.3412.1434321", "1234341221434321")
    path = tmp_path_factory.mktemp("threads") / "mixed.txt"
    path.write_text(as_lines(puzzle for puzzle, _ in pairs))
    return path, [line for _, line in pairs]


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_results_and_messages_keep_the_input_order(sudoku, mixed, threads):
    path, expected = mixed
    result = sudoku("solve", "--threads", threads, path, "-", stdin=path.read_text())
    assert result.lines == expected * 2 and result.status == 2
    bad_lines = [str(i + 1) for i, line in enumerate(expected) if line == "error"]
    assert re.findall(r":(\d+): ", result.err) == bad_lines * 2


def test_shards_interleave_to_the_whole(sudoku, mixed):
    path, expected = mixed
    shards = [sudoku("solve", "--shard", f"{i}/7", "--threads=3", path).lines for i in range(1, 8)]
    assert [line for row in itertools.zip_longest(*shards) for line in row if line] == expected


def test_an_empty_shard_is_no_error(sudoku):
    result = sudoku("solve", "--shard", "2/2", UNIQUE)
    assert (result.status, result.out, result.err) == (0, "", "")


def test_results_wait_behind_a_slow_puzzle(sudoku):
    puzzles = [EMPTY] + [UNIQUE, TWO_SOLUTIONS] * 3000
    result = sudoku("count", "--limit", 100000, "--threads", 4, stdin=as_lines(puzzles))
    assert (result.lines, result.status) == (["100000+"] + ["1", "2"] * 3000, 0)


def test_long_lists_are_written_whole_and_in_turn(sudoku):
    one = sudoku("solve", "--all", "--limit=20000", EMPTY).out
    result = sudoku("solve", "--all", "--limit=20000", "--threads=3", stdin=as_lines([EMPTY] * 3))
    assert result.out == "\n".join([one] * 3) and result.status == 1


@pytest.mark.parametrize("text", [UNIQUE + "\n", as_lines(re.findall(".{9}", UNIQUE))])
def test_each_piped_puzzle_is_answered_before_the_next_is_sent(sudoku, text):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with sudoku.start("solve", "--threads=3", **pipes) as run:
        for _ in range(4):
            run.stdin.write(text)
            run.stdin.flush()
            assert read_line(run.stdout) == SOLUTION + "\n"
    assert run.returncode == 0


@pytest.mark.parametrize(
    "command",
    [
        ["check", "--minimal", "--json"],
        ["solve", "--csv"],
        ["explain", "--json"],
        ["hint"],
        ["rate", "--summary"],
        ["canon", "--dedupe"],
        ["convert", "--to", "opensudoku"],
    ],
    ids=" ".join,
)
def test_no_command_depends_on_the_thread_count(sudoku, command):
    text = as_lines(puzzle for puzzle, _ in solved_pairs(150))
    one, many = (sudoku(*command, "--threads", threads, stdin=text) for threads in (1, 4))
    assert one.status == 0 and one.out and many == one


def test_generate_does_not_depend_on_the_thread_count(sudoku):
    one, many = (sudoku("generate", "-n", 200, "--seed=3", "--threads", n) for n in (1, 4))
    assert len(one.lines) == 200 and many == one
