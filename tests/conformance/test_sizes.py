"""Large grids from the outside data, and many shapes from Simon Tatham's Solo."""

import math
import os
import re
import shutil
import subprocess
from itertools import count

import pytest

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"


def box_map(side, rows):
    columns = side // rows
    return [cell // side // rows * rows + cell % side // columns for cell in range(side * side)]


def assert_solves(puzzle, solution, regions=None, diagonal=False):
    side = math.isqrt(len(puzzle))
    regions = regions or box_map(side, math.isqrt(side))
    houses = [solution[row * side :][:side] for row in range(side)]
    houses += [solution[column::side] for column in range(side)]
    houses += [
        [digit for digit, own in zip(solution, regions, strict=True) if own == region]
        for region in set(regions)
    ]
    if diagonal:
        houses += [solution[:: side + 1], solution[side - 1 : -1 : side - 1]]
    assert all(sorted(house) == list(SYMBOLS[:side]) for house in houses)
    assert all(given in (".", digit) for given, digit in zip(puzzle, solution, strict=True))


@pytest.mark.parametrize("name", ["16x16-top44.tsv", "16x16-gecode.tsv"])
def test_16x16_solutions_match(sudoku, shared, name):
    rows = [line.split("\t") for line in (shared / "sizes" / name).read_text().splitlines()]
    result = sudoku("solve", stdin="\n".join(row[0] for row in rows))
    assert (result.status, result.lines) == (0, [row[1] for row in rows])


def test_open_16x16_grids_are_solved(sudoku, shared):
    path = shared / "sizes" / "16x16-open.txt"
    for puzzle, row in zip(path.read_text().split(), sudoku("solve", path).rows, strict=True):
        assert_solves(puzzle, row[0])


def test_25x25_grids_are_proved_unique(sudoku, shared):
    """The six left out take many seconds each; the benchmark decides those too."""
    lines = (shared / "sizes" / "25x25-gecode.txt").read_text().split()
    puzzles = [line for n, line in enumerate(lines, 1) if n not in (1, 4, 9, 10, 15, 16)]
    result = sudoku("solve", stdin="\n".join(puzzles))
    assert result.status == 0
    for puzzle, solution in zip(puzzles, result.lines, strict=True):
        assert_solves(puzzle, solution)


def test_a_timeout_gives_unknown(sudoku, shared):
    hardest = (shared / "sizes" / "25x25-gecode.txt").read_text().split()[8]
    result = sudoku("check", "--timeout", "0.3", hardest)
    assert (result.status, result.rows[0][0]) == (1, "unknown")


def solo_givens(text):
    """A letter is a run of empty cells."""
    return "".join(
        SYMBOLS[int(token) - 1] if token.isdigit() else "." * (ord(token) - ord("a") + 1)
        for token in re.findall(r"\d+|[a-z]", text)
    )


def solo_regions(text, side):
    """Each symbol counts the pairs of neighbours that are joined before the next wall: first along
    the rows, then down the columns."""
    pairs = [(r * side + c, r * side + c + 1) for r in range(side) for c in range(side - 1)]
    pairs += [(r * side + c, (r + 1) * side + c) for c in range(side) for r in range(side - 1)]
    regions = list(range(side * side))
    position = count()
    for symbol in text:
        for _ in range("_abcdefghijklmnopqrstuvwxy".index(symbol)):
            kept, merged = (regions[cell] for cell in pairs[next(position)])
            regions = [kept if region == merged else region for region in regions]
        next(position)
    return [sorted(set(regions)).index(region) for region in regions]


# RxC is the box, j a jigsaw, x the diagonals, and du the hardest level, which needs guessing.
SOLO_SHAPES = (
    "2x2 2x2x 2x3 3x2 2x3x 2x3du 2x4du 2x4x 3x3x 3x3xdu 2x5 3x4 4x3 2x6 3x4x 2x7 3x5 4x4 4x4x 3x6 "
    "4x5 3x7 2x11 4j 5j 5jx 6j 6jdu 7j 7jdu 8j 9j 9jdu 9jx 10j"
)


@pytest.mark.parametrize("shape", SOLO_SHAPES.split())
def test_solo_puzzles_are_unique(sudoku, shape):
    solo = shutil.which("sgt-solo", path=os.environ["PATH"] + ":/usr/games")
    if not solo:
        pytest.skip("needs sgt-puzzles")
    command = [solo, "--generate", "1", f"{shape}#1"]
    made = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120)
    givens, _, walls = made.stdout.strip().partition(":")[2].partition(",")
    puzzle = solo_givens(givens)
    side, diagonal = math.isqrt(len(puzzle)), bool(re.search(r"x(du)?$", shape))
    line = puzzle + " rules=diagonal" * diagonal
    if walls:
        regions = solo_regions(walls, side)
        line += " regions=" + "".join(chr(ord("A") + region) for region in regions)
    else:
        rows = int(shape.partition("x")[0])
        regions = box_map(side, rows)
        line += f" box={rows}x{side // rows}"
    result = sudoku("solve", stdin=line)
    assert result.status == 0
    assert_solves(puzzle, result.out.strip(), regions, diagonal)
