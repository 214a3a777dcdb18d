"""The benchmark sets and the judge's example get the answers that are known for them."""

import pytest
from samples import solves


@pytest.mark.parametrize("name", ["random", "17-clue", "top1465", "hardest", "many-solutions"])
def test_every_puzzle_of_a_set_is_solved(sudoku, shared, name):
    path = shared / "puzzles" / f"{name}.txt"
    remark = ["multiple"] if name == "many-solutions" else []
    for puzzle, row in zip(path.read_text().split(), sudoku("solve", path).rows, strict=True):
        assert solves(row[0], puzzle) and row[1:] == remark, puzzle


def test_the_judges_example(sudoku, shared):
    path = shared / "examples" / "judge.txt"
    assert sudoku("check", "--judge", path).lines == ["1", "0", "0"]
    assert sudoku("check", "--judge", "--rules-only", path).lines == ["1", "0", "1"]
