"""No unsound step on the puzzle sets. SUDOKU_WHOLE_SETS=1 takes every puzzle, not a sample."""

import os
import subprocess

import pytest


def checked_steps(build, mode, path, stride):
    """How many steps of each technique passed the checker and agreed with the solution."""
    puzzles = path.read_text().splitlines()[:: 1 if os.environ.get("SUDOKU_WHOLE_SETS") else stride]
    done = subprocess.run(
        [build / "bin" / "conformance_soundness", mode],
        input="\n".join(puzzles),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    rows = (line.split("\t") for line in done.stdout.splitlines() if "\t" in line)
    return {name: int(count) for name, count in rows}


@pytest.mark.parametrize(
    ("name", "stride"), [("random", 10), ("17-clue", 5), ("top1465", 4), ("hardest-375", 25)]
)
def test_every_puzzle_is_explained_soundly(build, shared, name, stride):
    steps = checked_steps(build, "explain", shared / "puzzles" / f"{name}.txt", stride)
    assert steps["hidden-single"] > 0


@pytest.mark.parametrize(("name", "stride"), [("random", 200), ("17-clue", 400), ("top1465", 8)])
def test_every_step_of_a_struck_position_is_sound(build, shared, name, stride):
    steps = checked_steps(build, "midgame", shared / "puzzles" / f"{name}.txt", stride)
    assert steps["als-chain"] > 0
