"""Explanations and hints, in the shape of the command line's JSON."""

import json
from ctypes import addressof, byref, c_void_p
from typing import Literal, TypedDict

from ._native import SudokuError, budget, call, create, lib, solver_options, written
from ._puzzles import Puzzles, batch_of
from ._rules import Rules
from ._structs import sudoku_explain_options, sudoku_logic_options


class Candidate(TypedDict):
    """Rows and columns count from 1."""

    row: int
    col: int
    digit: int


class Mistake(Candidate):
    kind: Literal["entry", "mark"]


class Step(TypedDict):
    """Further keys hold the pattern and its proof."""

    technique: str
    text: str
    placements: list[Candidate]
    eliminations: list[Candidate]


class Explanation(TypedDict):
    puzzle: str
    status: str
    grid: str
    steps: list[Step]
    mistakes: list[Mistake]


def _ask(
    function: str,
    puzzle: Puzzles,
    rules: Rules | None,
    techniques: str | None,
    uniqueness: bool,
    every_step: bool,
    timeout: float | None,
) -> Explanation:
    batch = batch_of(puzzle, rules)
    if len(batch) != 1:
        raise SudokuError(f"{function} takes one puzzle, not {len(batch)}")
    solver = solver_options()
    ladder = sudoku_logic_options(
        techniques=None if techniques is None else techniques.encode(),
        no_uniqueness=not uniqueness,
        solver=addressof(solver),
    )
    logic, answer = create("logic", byref(ladder)), c_void_p()
    with budget(timeout) as bound:
        options = sudoku_explain_options(all=every_step, budget=bound)
        call(function, logic, batch.positions(), byref(options), byref(answer))
    result: Explanation = json.loads(
        written(lambda text: lib.sudoku_explanation_json(answer, None, 0, text))
    )
    return result


def explain(
    puzzle: Puzzles,
    rules: Rules | None = None,
    *,
    techniques: str | None = None,
    uniqueness: bool = True,
    timeout: float | None = None,
) -> Explanation:
    """Every step from one position to its solution. `techniques` is names between commas."""
    return _ask("explain", puzzle, rules, techniques, uniqueness, False, timeout)


def hint(
    puzzle: Puzzles,
    rules: Rules | None = None,
    *,
    techniques: str | None = None,
    uniqueness: bool = True,
    every_step: bool = False,
    timeout: float | None = None,
) -> Explanation:
    """The player's mistakes or the next step; or every step that the position allows."""
    return _ask("hint", puzzle, rules, techniques, uniqueness, every_step, timeout)
