"""Generated puzzles under solvers that share no code with ours, and canon on the outside data."""

import csv
import io
import math
import random
import subprocess
from itertools import combinations

import pytest

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
SATISFIABLE, UNSATISFIABLE = 10, 20


def houses_of(side, stated):
    cells = range(side * side)
    rows = max(r for r in range(1, math.isqrt(side) + 1) if side % r == 0)
    rows = int(stated.get("box", f"{rows}x").split("x")[0])
    boxes = [(c // side // rows, c % side // (side // rows)) for c in cells]
    layers = [[c // side for c in cells], [c % side for c in cells], stated.get("regions", boxes)]
    houses = [[c for c in cells if layer[c] == label] for layer in layers for label in set(layer)]
    if "diagonal" in stated.get("rules", ""):
        houses += [cells[:: side + 1], cells[side - 1 : -1 : side - 1]]
    if "windoku" in stated.get("rules", ""):
        houses += [[first + i // 3 * 9 + i % 3 for i in range(9)] for first in (10, 14, 46, 50)]
    return houses


def cadical(clauses):
    lines = "".join(" ".join(map(str, clause)) + " 0\n" for clause in clauses)
    formula = f"p cnf {25**3} {len(clauses)}\n{lines}"
    return subprocess.run(["cadical", "-q", "-n"], input=formula, text=True, check=False).returncode


def assert_only_solution(line, solution):
    puzzle, *words = line.split()
    side = math.isqrt(len(puzzle))
    houses = houses_of(side, dict(word.split("=") for word in words))
    assert all(sorted(solution[c] for c in house) == list(SYMBOLS[:side]) for house in houses)
    assert all(given in (".", digit) for given, digit in zip(puzzle, solution, strict=True))

    def variable(cell, symbol):
        return cell * side + SYMBOLS.index(symbol) + 1

    # Leaving out what a given rules out keeps the formula of a 25x25 grid small.
    allowed = [set(SYMBOLS[:side] if given == "." else given) for given in puzzle]
    for house in houses:
        for cell in house:
            allowed[cell] -= {puzzle[other] for other in house if other != cell}
    groups = [[variable(cell, s) for s in symbols] for cell, symbols in enumerate(allowed)]
    groups += [
        [variable(c, s) for c in h if s in allowed[c]] for h in houses for s in SYMBOLS[:side]
    ]
    clauses = groups + [(-a, -b) for group in groups for a, b in combinations(group, 2)]
    assert cadical(clauses) == SATISFIABLE
    assert cadical([*clauses, [-variable(*pair) for pair in enumerate(solution)]]) == UNSATISFIABLE


BOXED = [side for side in range(4, 26) if any(side % r == 0 for r in range(2, side))]
SHAPES = [
    *(f"--size {side}" for side in BOXED if side <= 16),
    *(
        f"--size {side} --level {level}"
        for side in BOXED[1:]
        for level in ("easy", "medium", "hard")
    ),
    *(f"--size {side} --rules jigsaw" for side in range(4, 13)),
    *(f"--size {side} --rules jigsaw,diagonal --level easy" for side in (5, 8, 11, 12)),
    *(f"--size {side} --rules diagonal --level medium" for side in (6, 12, 16, 25)),
    *(f"--rules {r} --level extreme" for r in ("diagonal", "windoku", "jigsaw", "windoku,jigsaw")),
    "--box 4x3 --level expert",
]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_unique_and_of_its_level(sudoku, shape):
    line, solution, _ = sudoku("generate", "--seed", 1, "--solution", *shape.split()).rows[0]
    assert_only_solution(line, solution)
    if "--level" in shape:
        assert sudoku("rate", stdin=line).rows[0][4] == shape.split()[-1]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert", "extreme"])
def test_qqwing_finds_one_solution(sudoku, level):
    made = sudoku("generate", "-n", 100, "--seed", 1, "--level", level).out
    command = ["qqwing", "--solve", "--count-solutions", "--csv"]
    report = subprocess.run(command, input=made, capture_output=True, text=True, check=True).stdout
    assert [row["Solution Count"] for row in csv.DictReader(io.StringIO(report))] == ["1"] * 100


def shuffled(puzzle, chance):
    def lines():
        return [
            3 * band + i for band in chance.sample(range(3), 3) for i in chance.sample(range(3), 3)
        ]

    rows, columns, steps = lines(), lines(), chance.sample((1, 9), 2)
    labels = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
    return "".join(puzzle[r * steps[0] + c * steps[1]] for r in rows for c in columns).translate(
        labels
    )


def test_the_17_clue_puzzles_are_distinct_and_known_in_disguise(sudoku, shared):
    path = shared / "puzzles" / "17-clue.txt"
    forms = sudoku("canon", path).lines
    assert len(set(forms)) == len(forms) == 49158
    chance = random.Random(1)
    disguises = "\n".join(shuffled(form, chance) for form in forms[::5])
    assert sudoku("canon", stdin=disguises).lines == forms[::5]
    assert sudoku("canon", "--dedupe", "--exclude", path, stdin=disguises).out == ""
