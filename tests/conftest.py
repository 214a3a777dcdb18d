"""Fixtures for the tests of the real program.

SUDOKU_BUILD names the build folder to test, and SUDOKU_SHARED the folder of outside data.
"""

import os
import re
from pathlib import Path

import pytest
from program import ROOT, Program


@pytest.fixture(scope="session")
def build():
    return Path(os.environ.get("SUDOKU_BUILD", ROOT / "build" / "dev")).resolve()


@pytest.fixture(scope="session")
def sudoku(build):
    path = build / "bin" / "sudoku"
    if not path.exists():
        pytest.exit(f"{path} is not built: run `make test`, or set SUDOKU_BUILD", returncode=2)
    return Program(path)


@pytest.fixture(scope="session")
def backends(sudoku):
    """The back ends that this CPU can run."""
    return re.search(r"^available back ends: (.*)$", sudoku("--version").out, re.M)[1].split(", ")


@pytest.fixture(scope="session")
def shared():
    path = Path(os.environ.get("SUDOKU_SHARED", ROOT.parent / "shared")).resolve()
    if not (path / "puzzles").is_dir():
        pytest.exit(f"no outside data in {path}: set SUDOKU_SHARED", returncode=2)
    return path
