"""A few puzzles with known answers, and ways to make many more from them."""

import random
from operator import itemgetter

UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# The solution less a rectangle of 1s and 3s, which can be filled either way.
TWO_SOLUTIONS = "".join("." if i in (32, 35, 41, 44) else d for i, d in enumerate(SOLUTION))
INVALID = "535" + UNIQUE[3:]
UNSOLVABLE = "531" + UNIQUE[3:]
EMPTY = "." * 81
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

DIGITS = set("123456789")
HOUSES = [
    itemgetter(*(cell for cell in range(81) if house_of(cell) == number))
    for house_of in (lambda c: c // 9, lambda c: c % 9, lambda c: c // 27 * 3 + c % 9 // 3)
    for number in range(9)
]


def disguiser(rng):
    """A random relabelling and permutation, as a function of a grid."""

    def lines():
        return [3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)]

    rows, columns, turn = lines(), lines(), rng.random() < 0.5
    cells = [9 * c + r if turn else 9 * r + c for r in rows for c in columns]
    labels = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
    return lambda grid: "".join(grid[cell] for cell in cells).translate(labels)


def solved_pairs(count, seed=1):
    """Different puzzles, each with its solution."""
    rng = random.Random(seed)
    disguises = (disguiser(rng) for _ in range(count))
    return [(disguise(UNIQUE), disguise(SOLUTION)) for disguise in disguises]


def as_lines(lines):
    return "".join(f"{line}\n" for line in lines)


def solves(solution, puzzle):
    """Whether a 9x9 grid is complete, obeys the rules and keeps the puzzle's givens."""
    kept = all(given in (".", digit) for given, digit in zip(puzzle, solution, strict=True))
    return kept and all(set(house(solution)) == DIGITS for house in HOUSES)
