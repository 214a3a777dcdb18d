"""Installs the last commit as a user would, with no help from the checkout."""

import os
import re
import subprocess
import sys


def test_a_wheel_from_the_git_url_installs_and_runs_the_manual(root, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "SUDOKU_LIBRARY"}

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "env")
    python = tmp_path / "env/bin/python"
    run(python, "-m", "pip", "wheel", *offline, "git+" + root.as_uri())
    (wheel,) = tmp_path.glob("*.whl")
    assert not re.search("-any.whl$", wheel.name)
    run(python, "-m", "pip", "install", *offline, wheel)
    assert list(tmp_path.glob("env/lib/*/site-packages/sudoku/py.typed"))
    run(python, "-m", "doctest", root / "docs/python.md")
