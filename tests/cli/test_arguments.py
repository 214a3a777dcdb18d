"""Options, inputs, messages and help."""

import json
import re
import subprocess

import pytest
from samples import SOLUTION, UNIQUE, as_lines

DASHED = "--" + UNIQUE[2:3].replace(".", "4") + SOLUTION[3:]


@pytest.mark.parametrize(
    "arguments",
    [
        [UNIQUE],
        [DASHED],
        ["--", DASHED],
        list(UNIQUE.replace(".", "-")),
        list(UNIQUE),
        ["-"] * 9 + list(SOLUTION[9:]),
        [*UNIQUE.replace(".", "0"), "--threads=1"],
        re.findall(".{9}", UNIQUE.replace(".", "-")),
        [" ".join(UNIQUE.replace(".", "-"))],
        [f"https://www.sudokuwiki.org/sudoku.htm?bd={UNIQUE.replace('.', '0')}"],
    ],
)
def test_ways_to_give_a_puzzle_as_arguments(sudoku, arguments):
    result = sudoku("solve", *arguments)
    assert (result.out, result.err, result.status) == (SOLUTION + "\n", "", 0)


def test_cells_of_another_size_as_arguments(sudoku):
    assert sudoku("solve", *"123-3412-1434321").out == "1234341221434321\n"


def test_inputs_mix_and_keep_their_order(sudoku, tmp_path):
    (tmp_path / "--first").write_text("123.3412.1434321")
    result = sudoku(
        "count", UNIQUE, "-", "--limit", 5, "--", "--first", stdin="." * 81, cwd=tmp_path
    )
    assert result.lines == ["1", "5+", "1"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["slove"], "did you mean 'solve'?"),
        (["frobnicate"], "neither a command nor a file"),
        (["--json", "solve"], "the command comes first"),
        (["solve", "--thread", "2"], "did you mean '--threads'?"),
        (["solve", "-output", "x"], "did you mean '--output'?"),
        (["solve", "--threads"], "needs a value"),
        (["solve", "--threads", "0"], "from 1 to"),
        (["solve", "--json=yes"], "takes no value"),
        (["solve", "--json", "--csv"], "cannot be used together"),
        (["solve", "--from", "gird"], "did you mean 'grid'?"),
        (["solve", "--backend", "abacus"], "abacus"),
        (["solve", "--shard", "0/2"], "--shard needs"),
        (["solve", "--shard", "3/2"], "--shard needs"),
        (["solve", "--size", "26"], "from 4 to 25"),
        (["solve", "--box", "3"], "--box needs"),
        (["solve", "--rules", "killer"], "killer"),
        (["solve", "--timeout", "nan"], "--timeout needs"),
        (["solve", "--resume"], "--resume needs -o"),
        (["count", "--limit", "-1"], "--limit needs"),
        (["count", "--limit", "9" * 30], "--limit needs"),
        (["solve", *UNIQUE[:80]], "found 80 cells"),
        (["solve", "no/such/file-2024-01-01.txt"], "cannot read no/such/file"),
        (["solve", "."], "cannot read ."),
    ],
)
def test_wrong_usage(sudoku, arguments, message):
    result = sudoku(*arguments, stdin=UNIQUE)
    assert (result.status, result.out) == (2, "") and message in result.err


def test_a_damaged_puzzle_argument_is_not_called_a_missing_file(sudoku):
    result = sudoku("solve", UNIQUE[:80])
    assert (result.status, result.out) == (2, "error\n") and "80" in result.err


def test_a_bad_line_costs_only_its_own_line(sudoku, tmp_path):
    (tmp_path / "in.txt").write_text(as_lines([UNIQUE] * 700 + [UNIQUE[:80]] + [UNIQUE] * 700))
    result = sudoku("solve", "in.txt", cwd=tmp_path)
    assert result.lines == [SOLUTION] * 700 + ["error"] + [SOLUTION] * 700
    assert result.status == 2 and re.fullmatch(r"in\.txt:701: .*80.*\n", result.err)
    error = json.loads(sudoku("solve", "--json", "in.txt", cwd=tmp_path).lines[700])
    assert (error["file"], error["line"]) == ("in.txt", 701)


def test_repeated_messages_are_capped_but_a_new_kind_is_shown(sudoku):
    result = sudoku("solve", stdin=as_lines([UNIQUE] + [UNIQUE[:80]] * 500 + ["5%" + UNIQUE[2:]]))
    assert result.lines.count("error") == 501
    *shown, summary = result.err.splitlines()
    assert len(shown) == 21 and shown[-1].startswith("<stdin>:502: ")
    assert "480 more" in summary and "501 in all" in summary


def test_a_missing_file_does_not_stop_the_others(sudoku):
    result = sudoku("solve", "missing.txt", UNIQUE)
    assert (result.status, result.lines) == (2, [SOLUTION])


def test_input_without_a_puzzle(sudoku):
    result = sudoku("count", stdin="")
    assert (result.status, result.out) == (2, "") and result.err.startswith("<stdin>:1: ")


def test_version_names_the_back_end(sudoku, backends):
    assert f"\nback end: {backends[0]}\n" in sudoku("--version").out
    assert f"\nback end: {backends[-1]}\n" in sudoku("--version", "--backend", backends[-1]).out


@pytest.fixture(scope="module")
def commands(sudoku):
    listing = sudoku("--help").out.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  ([a-z]+) ", listing, re.M)


def test_each_command_has_help_and_a_manual_with_the_same_options(sudoku, commands):
    assert {"solve", "check", "count"} <= set(commands)
    for command in commands:
        help_text = sudoku(command, "--help").out
        assert f"sudoku {command}" in help_text.split("Examples:")[1]
        page = subprocess.run(
            ["groff", "-k", "-man", "-ww", "-Tascii", "-P-cbou"],
            input=sudoku("--manual", command).out,
            capture_output=True,
            text=True,
            check=True,
        )
        assert page.stderr == ""
        for option in re.findall(r"^  (?:-., |    )(--[a-z-]+)", help_text, re.M):
            assert option in page.stdout


COMPLETIONS = [("ch", "check"), ("check --ju", "--judge"), ("solve --from small", "small-map")]


def shell(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return done.stdout


@pytest.mark.parametrize(("typed", "expected"), COMPLETIONS)
def test_bash_and_fish_complete(sudoku, tmp_path, monkeypatch, typed, expected):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    words = ["sudoku", *typed.split()]
    ask = (
        f"compopt() {{ :; }}; COMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1}; "
        f'_sudoku sudoku {words[-1]} {words[-2]}; echo "${{COMPREPLY[@]}}"'
    )
    assert shell("bash", "-c", sudoku("--completion", "bash").out + ask).split() == [expected]
    ask = f"function sudoku; end; complete -C 'sudoku {typed}'"
    assert shell("fish", "-c", sudoku("--completion", "fish").out + ask).split()[0] == expected


def test_zsh_is_given_the_commands_options(sudoku):
    stubs = "_arguments() { print -rl -- $@ }; words=(sudoku check --j); CURRENT=3\n"
    specifications = shell("zsh", "-fc", stubs + sudoku("--completion", "zsh").out).splitlines()
    assert "--rules-only[Only look for clashes, without solving]" in specifications
    assert any(re.fullmatch(r"-o\+\[.*\]:FILE:_files", line) for line in specifications)
