"""Data sets, links, saved games and stated rules, in the spellings that other programs use."""

import base64
import gzip
import json
import re
import zlib

import pytest
from test_formats import BIG, SOLVED, SPARSE, A, B, banded, boxed, cells, numbers, rows, text

SOLVED_B = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
SMALL = "1.....2..3.....4"
ZEROS = A.replace(".", "0")
NAMES = [f"r{r}c{c}" for r in range(1, 10) for c in range(1, 10)]


def lines_of(sudoku, given, to="line"):
    result = sudoku("convert", "--to", to, stdin=given)
    assert result.status == 0, result.err
    return result.lines


def flat(puzzle):
    return [n for row in numbers(puzzle) for n in row]


def runs(puzzle):
    symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
    digits, packed = puzzle.replace(".", "0"), ""
    while digits:
        empty = min(5, len(digits[1:]) - len(digits[1:].lstrip("0")))
        packed, digits = packed + symbols[int(digits[0]) + 10 * empty], digits[1 + empty :]
    return packed


def coach(**members):
    packed = zlib.compress(json.dumps({"gridSize": 9, "givenDigits": ZEROS, **members}).encode())
    return "SCv7_32_" + base64.b32hexencode(packed).decode().lower().rstrip("=")


def wiki(head):
    return "https://www.sudokuwiki.org/sudoku.htm?bd=" + head + "".join("0" + d for d in ZEROS)


def ipuz(kind):
    return json.dumps({"kind": [f"http://ipuz.org/{kind}#1"], "puzzle": numbers(A)}, indent=1)


PAIRS = [(A, SOLVED), (B, SOLVED_B)]
WITH_SOLUTIONS = {
    "json lines": text(json.dumps({"solution": s, "puzzle": p}) for p, s in PAIRS),
    "json array": json.dumps([{"q": numbers(p), "a": numbers(s)} for p, s in PAIRS]),
    "indented": json.dumps({"data": [{"board": flat(p), "solved": s} for p, s in PAIRS]}, indent=2),
    "parallel lists": json.dumps({"puzzles": [A, B], "solutions": [SOLVED, SOLVED_B]}),
    "pandas": json.dumps({"puzzle": {"0": A, "1": B}, "solution": {"0": SOLVED, "1": SOLVED_B}}),
    "python": text(str({"puzzle": numbers(p), "solution": numbers(s)}) for p, s in PAIRS),
    "source code": text(f"puzzle = {numbers(p)}\nsolution = {numbers(s)}" for p, s in PAIRS),
    "labelled lines": text(f"Puzzle: {p}\nSolution: {s}" for p, s in PAIRS),
    "labelled grids": text(f"Puzzle\n{text(rows(p))}\nSolution\n{text(rows(s))}" for p, s in PAIRS),
    "lists in fields": text(f'"{numbers(p)}","{numbers(s)}"' for p, s in PAIRS),
    "grids in fields": "id,puzzle,solution\n"
    + text(
        f'1,"{text(banded(boxed(p), "------+-------+------"))}","{text(rows(s))}"' for p, s in PAIRS
    ),
    "a column a cell": text(
        [",".join(["id", *NAMES, *("s" + name for name in NAMES)])]
        + [",".join(map(str, [7, *flat(p), *flat(s)])) for p, s in PAIRS]
    ),
    "links": "a,b\n" + text(f"https://x.org/?s={s},https://x.org/?s={p}" for p, s in PAIRS),
    "x and y": "x,y\n" + text(f"{p},{s}" for p, s in PAIRS),
    "the solution's cells first": text(
        [",".join([*("s" + name for name in NAMES), *NAMES])]
        + [",".join(map(str, [*flat(s), *flat(p)])) for p, s in PAIRS]
    ),
    "markdown": text(
        ["| Puzzle | Solution |", "|:--|--:|"] + [f"| `{p}` | `{s}` |" for p, s in PAIRS]
    ),
}


@pytest.mark.parametrize("layout", WITH_SOLUTIONS)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_solution_is_no_second_puzzle(sudoku, layout, ending):
    given = WITH_SOLUTIONS[layout].replace("\n", ending)
    assert lines_of(sudoku, given) == [A, B]
    assert sudoku("check", "--solutions", stdin=given).status == 0


SINGLE = {
    "a title like a clue": text(["Killer: not this one", *rows(A)]),
    "numbered variants": f"puzzle,variant\n{A},v2",
    "a title on a wide sheet": text(
        ["Monday" + "," * 80, "," * 80, ",".join(NAMES), ",".join(ZEROS)]
    ),
    "lists between semicolons": f"puzzle;solution\n{numbers(A)};{numbers(SOLVED)}",
    "a header and a last comma": text(
        row + "," for row in [",".join("123456789"), *rows(A, ",", "")]
    ),
    "a sheet at C3": text(["," * 10] * 2 + [",," + row for row in rows(A, ",", "")]),
    "a sheet of zeros at B2": text([";" * 9] + [";" + row for row in rows(A, ";", "0")]),
    "numbered columns": text(["\t".join("123456789"), *rows(A, "\t", "")]),
    "trimmed tabs": text(row.rstrip() for row in rows(A, "\t", "")),
    "a uuid beside it": f"key,text\n0f8fad5b-d9cb-469f-a165-70867728950e,{A}",
    "commas in numbers between tabs": text(row + ",0" for row in rows(A, ",0\t", "0")),
    "fractions among dots": re.sub(r"\d", r"\g<0>.0", text(rows(A, ","))),
    "named columns over spaces": text(
        ["     " + "  ".join(f"c{n}" for n in range(1, 10))]
        + [f"{n} | {row} |" for n, row in enumerate(boxed(A, empty=" "), 1)]
    ),
    "minus one": json.dumps([[n or -1 for n in row] for row in numbers(A)]),
    "numbered cells": text([",".join(map(str, range(81))), ",".join(ZEROS)]),
    "cells from A1": text(
        [
            ",".join(["id", *(r + c for r in "ABCDEFGHI" for c in "123456789")]),
            ",".join("7" + ZEROS),
        ]
    ),
    "cells set apart in a field": f"7,{' '.join(ZEROS)}",
    "rows between slashes in json": json.dumps({"x": "/".join(rows(A))}),
    "markdown with no frame": text(rows(A, " | ", " ")),
    "markdown with entities": text(f"|{row}|" for row in rows(A, "|", "&nbsp;")),
    "tight markdown": text(f"|{row}|" for row in rows(A, "|", "")),
    "minizinc": "x = [|" + "\n|".join(rows(A, ", ", "_")) + "|];",
    "ipuz": ipuz("sudoku"),
    "exchange": f"Try https://sudokuexchange.com/play/?s={runs(A)}&d=1 today",
    "sudokupad": f"sudokupad.app/scf{runs(A)}",
    "coach": f"https://sudoku.coach/en/play/{coach()}",
    "sudokuwiki": wiki("S9B"),
    "a link in a field": f"id,url\n1,{wiki('S9B')}",
    "puzz.link": "http://pzv.jp/p.html?sudoku/9/9/" + A.replace(".", "g"),
}


@pytest.mark.parametrize("layout", SINGLE)
def test_other_spellings(sudoku, layout):
    assert lines_of(sudoku, SINGLE[layout]) == [A]


def sheet(rows_of_cells, above=(), left=0, below=()):
    """The rows as CSV, moved to the right and with other rows around them."""
    body = [[""] * left + list(row) for row in rows_of_cells]
    padded = ([*row, *[""] * (len(body[0]) - len(row))] for row in [*above, *body, *below])
    return text(",".join(row) for row in padded)


TITLES = [["Weekly report"], ["Date", "2026-01-02"], ["Level", "3"], []]
HEADERS = {
    "numbers": list("123456789"),
    "from zero": list("012345678"),
    "letters": list("ABCDEFGHI"),
    "names": [f"V{n}" for n in range(1, 10)],
    "words": [f"Column {n}" for n in range(1, 10)],
}


@pytest.mark.parametrize("empty", ["", "0", ".", "-1"])
@pytest.mark.parametrize("left", [0, 1, 2])
def test_what_stands_around_a_sheet(sudoku, empty, left):
    def spellings(puzzle):
        grid = cells(puzzle, empty)
        yield sheet(grid, TITLES, left)
        yield sheet(grid, [["# Source: x"], []], left)
        for header in HEADERS.values():
            yield sheet([header, *grid], TITLES, left, [[], []])
            for first in (0, 1):
                numbered = [[str(n), *row] for n, row in enumerate(grid, first)]
                yield sheet([["", *header], *numbered], TITLES, left)
                yield sheet(numbered, TITLES, left)
        yield sheet([[f"Row {n}", *row] for n, row in enumerate(grid, 1)], (), left)

    for puzzle in (A, SPARSE):
        given = list(spellings(puzzle))
        assert lines_of(sudoku, "Next\n".join(given)) == [puzzle] * len(given)


def test_a_repeated_header_is_no_row(sudoku):
    good, torn = (sheet([HEADERS["numbers"], *cells(A, "")[n:]]) for n in (0, 1))
    assert lines_of(sudoku, good * 9) == [A] * 9
    assert sudoku("convert", "--to=line", stdin=torn + good).lines == ["error", A]


@pytest.mark.parametrize("empty", ["(1)", "(1.00)", "1-", "-1.0", "-1E+00", "NaN", "NA", "None"])
def test_other_signs_for_an_empty_cell(sudoku, empty):
    flat_row = ",".join(c for row in cells(A, empty) for c in row)
    grids = [text(rows(A, between, empty)) for between in ",;\t "]
    given = "\n".join([*grids, text([",".join(NAMES), flat_row])])
    assert lines_of(sudoku, given) == [A] * 5


def test_brackets_may_mark_the_givens(sudoku):
    marked = [[f"({n})" if n else "0" for n in row] for row in numbers(A)]
    assert lines_of(sudoku, sheet(marked)) == [A]


@pytest.mark.parametrize("form", ["{:.1E}", "{:.2f}", "{:.18e}", '="{}"', "'{}"])
def test_numbers_as_spreadsheets_write_them(sudoku, form):
    for puzzle in (A, BIG, SMALL):
        for empty in ("", form.format(0)):
            given = sheet([[form.format(n) if n else empty for n in r] for r in numbers(puzzle)])
            commas = given.replace(",", ";").replace(".", ",")
            assert lines_of(sudoku, f"{given}\n{commas}") == [puzzle] * 2


@pytest.mark.parametrize(
    "names",
    [
        NAMES,
        [f"c{n}" for n in range(81)],
        [str(n) for n in range(81)],
        [f"col{c}_row{r}" for r in range(9) for c in range(9)],
    ],
    ids=lambda names: names[0],
)
def test_cell_columns_are_read_by_their_names(sudoku, names):
    for order in (range(80, -1, -1), sorted(range(81), key=str)):
        table = [["id", *(names[i] for i in order)], ["7", *(f"{ZEROS[i]}E+00" for i in order)]]
        assert lines_of(sudoku, sheet(table)) == [A]


def test_units_below_the_names_are_no_empty_grid(sudoku):
    assert lines_of(sudoku, sheet([NAMES, "-" * 81, ZEROS, "0" * 81])) == [A, "." * 81]


def test_empty_rows_that_were_trimmed_away(sudoku):
    puzzle = A[:36] + "." * 9 + A[45:]
    assert lines_of(sudoku, text(row.rstrip() for row in rows(puzzle, "\t", ""))) == [puzzle]


@pytest.mark.parametrize(
    "given",
    [
        f"{A} rules = diagonal",
        f"{A} Rules: Diagonal",
        f'{A} rules="diagonal" id=5',
        f"# rules: diagonal\n{A}",
        f"Monday rules=diagonal\n{text(rows(A))}",
        json.dumps({"variant": "diagonal", "puzzles": [A]}),
        f"puzzle,rules\n{A},Sudoku X",
        wiki("X9B"),
        f"https://example.org/?puzzle={A}&rules=diagonal",
        ipuz("sudoku/diagonalsudoku"),
        coach(givenConstraints=[{"type": "diagonalPositive"}, {"type": "diagonalNegative"}]),
    ],
)
def test_a_stated_rule_is_applied(sudoku, given):
    assert lines_of(sudoku, given) == [f"{A} rules=diagonal"]


def test_rules_above_a_list_bind_all_of_it(sudoku):
    both = [f"{p} rules=diagonal,windoku" for p in (A, B, A)]
    assert lines_of(sudoku, text(["rules=diagonal, windoku", A, B, "", A])) == both
    grids = "rules: diagonal and windoku\n\n" + "\n".join(text(rows(p)) for p in (A, B, A))
    assert lines_of(sudoku, grids) == both


def test_rules_directly_above_a_grid_are_its_own(sudoku):
    result = sudoku("convert", "--to=line", stdin=text(["rules=diagonal", *rows(A), "", *rows(B)]))
    assert result.lines == [f"{A} rules=diagonal", B]
    assert "first grid" in result.err


def test_a_title_of_digits_ends_the_rules_of_a_grid(sudoku):
    given = text(["rules=diagonal", *rows(A), "1002", *rows(B)])
    assert sudoku("convert", "--to=line", stdin=given).lines == [f"{A} rules=diagonal", B]


def test_a_list_is_not_titled_by_its_variable(sudoku):
    plain = lines_of(sudoku, str(numbers(A)), to="sdk")
    assert lines_of(sudoku, f"puzzle = {numbers(A)}", to="sdk") == plain


def test_prose_is_mentioned_once(sudoku):
    given = text(json.dumps({"puzzle": p, "rules": "Normal sudoku rules apply."}) for p in (A, B))
    result = sudoku("solve", stdin=given)
    assert (result.status, result.lines) == (0, [SOLVED, SOLVED_B])
    assert result.err.count("prose") == 1


REFUSED = {
    "margins that leave it open": (
        text(["," * 9, *("," + ",".join([*row[:8], ""]) for row in cells(A, ""))]),
        "--size",
    ),
    "a numbered row twice": (text(f"{n + 1} {rows(A, ' ')[n]}" for n in [0, *range(9)]), "10 rows"),
    "unreadable cages": (f"{A} cages=3:x", "cage"),
    "an unknown rule": (f"{A} rules: toroidal", "toroidal"),
    "drawings": (json.dumps({"initial_board": A, "visual_elements": "[{}, 1]"}), "visual_elements"),
    "cages in json": (json.dumps({"puzzle": A, "cages": [[3, 0, 1]]}), "cage"),
    "a killer link": (wiki("L9B"), "killer"),
    "a killer page": (f"https://example.org/killer/{ZEROS}", "killer"),
    "a coach thermometer": (coach(givenConstraints=[{"type": "thermometer"}]), "thermometer"),
    "a changed coach code": (coach()[:40] + "00" + coach()[42:], "damaged"),
    "a coach bomb": (coach(title=" " * (5 << 20)), "4 MiB"),
    "a cut link": (f"https://sudokupad.app/scf{runs(A)[:-2]}", "expected 81"),
    "a cut json line": (json.dumps({"puzzle": numbers(A)})[:90], "cut off"),
    "a cut json string": (json.dumps({"puzzle": A})[:60], "cut off"),
    "a lost row in json": (json.dumps({"puzzle": numbers(A)[:8]}), "8 rows"),
    "a line cut to 16": ("000000010400000002"[:16], "16 cells"),
    "a line cut to 25": (B[:25], "25 cells"),
    "an id for a lost cell": (f'7,"{" ".join(ZEROS[1:])}"', "80 cells"),
    "a word for the first cell": (text(rows(A, ",", "0")).replace("5", "inf", 1), "'inf' at r1c1"),
    "a sign": (text(rows(A, ",", "0")).replace("7", "-7"), "'-7'"),
    "a sign behind": (text(rows(A, ",", "0")).replace("7", "7-"), "'7-'"),
    "a fraction": (text(rows(A, ",", "0")).replace("7", "7.5E+00"), "'7.5E+00'"),
    "a header for a row": (text([",".join("123456789"), *rows(A, ",", "")[1:]]), "header"),
    "a row twice": (text(row + "," for row in [*rows(A, ",", ""), rows(A, ",", "")[8]]), "10 rows"),
}


@pytest.mark.parametrize("damage", REFUSED)
def test_what_is_not_understood_costs_one_line(sudoku, damage):
    bad, cause = REFUSED[damage]
    result = sudoku("convert", "--to=line", stdin=text([A, bad.rstrip("\n"), B]))
    assert (result.status, result.lines) == (2, [A, "error", B])
    assert cause in result.err


def test_a_header_with_spaces_may_come_again(sudoku):
    assert lines_of(sudoku, "".join(f"my id, my line\n1,{p}\n" for p in (A, B))) == [A, B]


def test_a_header_may_come_again_in_capitals(sudoku):
    assert lines_of(sudoku, f"id,line\n1,{A}\nID,LINE\n2,{B}\n") == [A, B]


def test_a_field_may_have_borders_and_rows_of_dashes(sudoku):
    grid = text(banded(rows(SPARSE, "", "-"), "---+---+---"))
    assert lines_of(sudoku, f'id,puzzle\n1,"{grid}"\n') == [SPARSE]


@pytest.mark.parametrize("between", [B, json.dumps({"puzzle": B})])
def test_the_name_of_an_empty_list_does_not_hide_a_later_grid(sudoku, between):
    given = text([A, "solution = [[]]", between, between, f"{SOLVED} # full"])
    assert lines_of(sudoku, given) == [A, B, B, SOLVED]


def test_a_list_may_open_while_a_puzzle_waits(sudoku):
    initialiser = "{\n{" + "},\n{".join(rows(B, ", ", "0")) + "}\n};\n"
    assert lines_of(sudoku, text(rows(A)) + initialiser) == [A, B]


def test_a_grid_past_the_header_is_not_made_up_for_shorter_rows(sudoku):
    short = text(["a,b", f"1,2,{A}", *[f"{'k' * 50},{'w' * 50}"] * 200])
    assert sudoku("solve", stdin=short).lines == [SOLVED]
    unsolved = text(["id,puzzle", f"1,{A},{SOLVED}", *[f"2,{B}"] * 200])
    lines = sudoku("check", "--solutions", stdin=unsolved).lines
    assert (lines[0], set(lines[1:])) == ("unique", {"error"})


def test_other_sizes_may_stand_in_a_list(sudoku):
    assert lines_of(sudoku, text([A, SMALL, BIG, SPARSE])) == [A, SMALL, BIG, SPARSE]


def test_long_json_is_read_in_parts(sudoku):
    items = [{"puzzle": p, "note": "x" * 3000} for p in [A, B] * 800]
    given = json.dumps({"rules": "diagonal", "first": [A], "data": items})
    assert lines_of(sudoku, given) == [f"{p} rules=diagonal" for p in [A] + [A, B] * 800]


def test_gzip(sudoku, tmp_path):
    path = tmp_path / "puzzles.gz"
    packed = gzip.compress(text([A, B] * 900).encode())
    path.write_bytes(packed + packed)
    assert sudoku("solve", path).lines == [SOLVED, SOLVED_B] * 1800
    path.write_bytes(packed[:-20])
    result = sudoku("convert", "--to=line", path)
    assert set(result.lines[:-1]) <= {A, B}
    assert (result.lines[-1], "cut off" in result.err) == ("error", True)
    path.write_bytes(gzip.compress((b"#" + b"-" * 65000 + b"\n") * 1100, 1))
    assert "64 MiB" in sudoku("solve", path).err


def test_csv_output_keeps_the_users_columns(sudoku):
    kept = ['"-3,5"', "-1e-05", "+5", "[b]x[/b]", "> y", " z ", "-"]
    given = text(["a,puzzle,b", *(f"{field},{A},{field}" for field in [*kept, "=1+1"])])
    expected = [f"{field},{A},{field}" for field in [*kept, "'=1+1"]]
    assert [
        line.partition(f",{SOLVED}")[0].removesuffix(",unique")
        for line in sudoku("solve", "--csv", stdin=given).lines[1:]
    ] == expected


def test_dedupe_keeps_the_columns(sudoku):
    table = ["id,puzzle,note", f"1,{A},x", f"2,{A[::-1]},y", f"3,{B}, z"]
    result = sudoku("canon", "--dedupe", "--csv", stdin=text(table))
    assert result.lines == [table[0], table[1], table[3]]


def test_a_row_may_start_with_a_field_of_several_lines(sudoku):
    given = text(["note,puzzle", *(f'"two\nlines",{puzzle}' for puzzle in (A, B, A))])
    assert lines_of(sudoku, given) == [A, B, A]
