"""Runs the ```console examples of the README and the docs.

A page's examples run in order in one empty folder. `$ ` starts a command, which goes on after a
backslash, a pipe or in lines that start with `> `. What follows is its output and messages, where
`...` alone on a line stands for any lines.
"""

import os
import re
import subprocess

import pytest
from program import ROOT

PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
EXAMPLE = re.compile(r"^\$ ((?:.*[\\|]\n)*.*\n(?:>(?: .*)?\n)*)((?:(?!\$ ).*\n)*)", re.M)


def examples(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        assert block.startswith("$ "), f"a console block must start with a command:\n{block}"
        for command, output in EXAMPLE.findall(block):
            yield re.sub(r"^> ?", "", command, flags=re.M), output


def trimmed(text):
    return "".join(f"{line.rstrip()}\n" for line in text.rstrip().splitlines())


def matches(expected, actual):
    lines = trimmed(expected).splitlines(keepends=True)
    pattern = "".join(r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines)
    return re.fullmatch(pattern, trimmed(actual)) is not None


def test_only_an_ellipsis_lets_output_differ():
    assert matches("a\n...\nd\n", "a\nb\nc\nd\n")
    assert not matches("a\n...\nd\n", "a\nb\nc\n")
    assert not matches("a.c\n", "abc\n")


@pytest.mark.plain_build
@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.name)
def test_examples_print_what_the_page_says(page, sudoku, build, tmp_path):
    folder = tmp_path / "checkout"
    folder.mkdir()
    (folder / "sudoku").symlink_to(sudoku.path)
    (folder / "examples").symlink_to(ROOT / "examples")
    (folder / "build").mkdir()
    (folder / "build" / "dev").symlink_to(build)
    environment = {
        **os.environ,
        "PATH": f"{sudoku.path.parent}:{os.environ['PATH']}",
        "XDG_CONFIG_HOME": str(tmp_path),
    }
    for command, expected in examples(page):
        actual = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
            check=False,
        ).stdout
        assert matches(expected, actual), f"$ {command}expected:\n{expected}\nprinted:\n{actual}"
