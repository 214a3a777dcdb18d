import importlib
import os
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def package(build, root):
    """The package in the checkout, over the library under test."""
    os.environ["SUDOKU_LIBRARY"] = str(build / "lib/libsudoku.so")
    sys.path.insert(0, str(root / "python"))
    return importlib.import_module("sudoku")
