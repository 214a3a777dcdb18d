"""Proving 16x16 and 25x25 puzzles unique, and generating them, on one thread.

Peer: cadical=COMMAND, any SAT solver that reads the DIMACS file {file} and answers as in the SAT
competition, such as 'cadical=cadical -q {file}'. It gets the plain encoding twice: as it is, and
with its solution forbidden. The 25x25 set takes it minutes, so each set is run only once, and
SUDOKU_SAMPLE=N in the environment takes every Nth puzzle of that set.
"""

import math
import os
from functools import cache
from itertools import combinations

from harness import Bench, BenchError, measure, puzzles, ratio, table

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
SATISFIABLE, UNSATISFIABLE = 10, 20
SEEDS = range(1, 6)


@cache
def rules(side: int) -> list[str]:
    """Exactly one digit in each cell and one place in each house, pair by pair."""
    box, lines = math.isqrt(side), range(side)
    houses = [[row * side + column for column in lines] for row in lines]
    houses += [[row * side + column for row in lines] for column in lines]
    houses += [
        [(b // box * box + i // box) * side + b % box * box + i % box for i in lines] for b in lines
    ]
    groups = [[cell * side + digit + 1 for digit in lines] for cell in range(side * side)]
    groups += [[cell * side + digit + 1 for cell in house] for house in houses for digit in lines]
    some = [" ".join(map(str, group)) + " 0" for group in groups]
    return some + [f"-{a} -{b} 0" for group in groups for a, b in combinations(group, 2)]


def prove_with_peer(bench: Bench, puzzle: str, solution: str) -> float:
    side = math.isqrt(len(puzzle))

    def variables(line: str) -> list[int]:
        return [cell * side + SYMBOLS.index(s) + 1 for cell, s in enumerate(line) if s != "."]

    def seconds(clauses: list[str], expected: int) -> float:
        file = bench.write("grid.cnf", [f"p cnf {side**3} {len(clauses)}", *clauses])
        return measure(bench.peer("cadical", file=file) or [], statuses=[expected]).cpu_seconds

    clauses = rules(side) + [f"{variable} 0" for variable in variables(puzzle)]
    forbidden = " ".join(f"-{variable}" for variable in variables(solution)) + " 0"
    return seconds(clauses, SATISFIABLE) + seconds([*clauses, forbidden], UNSATISFIABLE)


def compare(bench: Bench, name: str, step: int) -> list[str | float | None]:
    chosen = [line.split("\t")[0] for line in puzzles(bench.shared / "sizes" / name)][::step]
    file = bench.write("puzzles.txt", chosen)
    ours = measure([bench.sudoku, "solve", "--threads=1", file], capture=True)
    solutions = ours.output.split()
    if len(solutions) != len(chosen):
        raise BenchError(f"not every puzzle of {name} was solved")
    theirs = None
    if "cadical" in bench.peers:
        theirs = sum(prove_with_peer(bench, *pair) for pair in zip(chosen, solutions, strict=True))
    return [name, str(len(chosen)), ours.cpu_seconds, theirs, ratio(theirs, ours.cpu_seconds)]


def generate(bench: Bench, side: int, level: str) -> list[str | float | None]:
    command = [str(bench.sudoku), "generate", "--threads=1", f"--size={side}", f"--level={level}"]
    times = [measure([*command, f"--seed={seed}"]).cpu_seconds for seed in SEEDS]
    return [f"{level} {side}x{side}", sum(times) / len(times), max(times)]


def run(bench: Bench) -> None:
    sets = {"16x16-top44.tsv": 1, "25x25-gecode.txt": int(os.environ.get("SUDOKU_SAMPLE", "1"))}
    table(
        "CPU seconds to solve a whole set and prove each puzzle unique.",
        ["Set", "Puzzles", "sudoku", "cadical", "Ratio"],
        (compare(bench, name, step) for name, step in sets.items()),
    )
    jobs = [(16, "easy"), (16, "medium"), (16, "hard"), (25, "easy"), (25, "medium")]
    table(
        f"CPU seconds to generate one puzzle, over {len(SEEDS)} seeds.",
        ["Puzzle", "Mean", "Slowest"],
        (generate(bench, side, level) for side, level in jobs),
    )
