"""Every row of edge-cases.tsv gets its verdict and count, on each back end and in any disguise."""

import csv
import random

import pytest
from samples import as_lines, disguiser, solves

DISGUISES = 12
MANY = 5000


@pytest.fixture(scope="module")
def cases(shared):
    with (shared / "puzzles" / "edge-cases.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rng = random.Random(1)
    disguised = [{**row, "puzzle": disguiser(rng)(row["puzzle"])} for row in rows * DISGUISES]
    return rows + disguised


def run_everywhere(sudoku, backends, cases, *command):
    """The command's rows, which must be the same on each back end."""
    text = as_lines(case["puzzle"] for case in cases)
    first, *others = (sudoku(*command, "--backend", name, stdin=text).rows for name in backends)
    assert all(rows == first for rows in others)
    return zip(cases, first, strict=True)


def test_verdicts(sudoku, backends, cases):
    for case, row in run_everywhere(sudoku, backends, cases, "check"):
        assert row[0] == case["verdict"], case


def test_counts(sudoku, backends, cases):
    for case, row in run_everywhere(sudoku, backends, cases, "count", "--limit", MANY):
        many = case["solutions"] == "many" or int(case["solutions"]) >= MANY
        assert row == [f"{MANY}+" if many else case["solutions"]], case


def test_solutions(sudoku, backends, cases):
    for case, row in run_everywhere(sudoku, backends, cases, "solve"):
        if case["solutions"] == "0":
            assert row == [case["verdict"]], case
        else:
            assert solves(row[0], case["puzzle"]), case
            assert row[1:] == ([] if case["verdict"] == "unique" else ["multiple"]), case


def test_each_case_alone(sudoku, backends, cases):
    for case in cases[: len(cases) // (DISGUISES + 1)]:
        for name in backends:
            assert sudoku("check", "--backend", name, case["puzzle"]).rows[0][0] == case["verdict"]
