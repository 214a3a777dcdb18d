"""Making puzzles."""

import secrets
from ctypes import byref, c_int, c_size_t
from dataclasses import dataclass

import numpy as np

from ._native import SudokuError, budget, call, create, lib, pointer, solver_options
from ._puzzles import Grids
from ._rules import Rules, region_labels, shape_fields
from ._structs import sudoku_generate_batch, sudoku_wishes


@dataclass(frozen=True)
class Generated:
    """A row per puzzle; fewer than were asked for if time ran out or only repeats were left."""

    puzzles: Grids
    solutions: Grids
    regions: Grids
    """Each cell's box or jigsaw region, from 0."""
    seed: int


def generate(
    count: int = 1,
    rules: Rules | None = None,
    *,
    seed: int | None = None,
    level: str | None = None,
    rating: tuple[float, float] | None = None,
    clues: tuple[int, int] | None = None,
    symmetry: str | None = None,
    requires: str | None = None,
    timeout: float | None = None,
) -> Generated:
    """Unique puzzles with no repeats: for a seed, the same ones as `sudoku generate` gives."""
    seed = secrets.randbits(64) if seed is None else seed
    if not 0 <= seed < 2**64:
        raise SudokuError(f"a seed of {seed}; expected 0 to 2**64 - 1")
    rules = rules or Rules()
    wishes = sudoku_wishes(**shape_fields(rules), regions=region_labels(rules))
    wishes.min_rating, wishes.max_rating = (round(10 * bound) for bound in rating or (0, 0))
    wishes.min_clues, wishes.max_clues = clues or (0, 0)
    wishes.technique = requires.encode() if requires else None
    if level is not None:
        wishes.level = lib.sudoku_level_find(level.encode())
        if not wishes.level:
            raise SudokuError(f"no level {level!r}; expected easy, medium, hard, expert or extreme")
    if symmetry is not None:
        parsed = c_int()
        call("symmetry_parse", symmetry.encode(), byref(parsed))
        wishes.symmetry = parsed

    generator = create("generator", byref(wishes), byref(solver_options()))
    seen, made = create("puzzle_set"), c_size_t()
    arrays = np.zeros((3, count, lib.sudoku_generator_cells(generator)), np.uint8)
    outputs = dict(zip(("givens", "solutions", "regions"), map(pointer, arrays), strict=True))
    with budget(timeout) as bound:
        batch = sudoku_generate_batch(seed=seed, count=count, seen=seen, budget=bound, **outputs)
        call("generate", generator, byref(batch), byref(made))
    puzzles, solutions, regions = (
        arrays if made.value == count else arrays[:, arrays[0].any(axis=1)]
    )
    return Generated(puzzles, solutions, regions, seed)
