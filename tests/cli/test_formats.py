"""What people paste is read right, or refused with its cause."""

import json
import re

import pytest

A = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
B = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# Its first and fifth rows are empty, and so look like borders.
SPARSE = "." * 9 + A[9:36] + "." * 9 + A[45:]
FULL_16 = "".join(
    "123456789ABCDEFG"[(4 * (row % 4) + row // 4 + column) % 16]
    for row in range(16)
    for column in range(16)
)
BIG = "".join("." if cell % 3 == 1 else symbol for cell, symbol in enumerate(FULL_16))


def cells(puzzle, empty="."):
    side = int(len(puzzle) ** 0.5)
    flat = [empty if symbol == "." else symbol for symbol in puzzle]
    return [flat[start : start + side] for start in range(0, len(flat), side)]


def rows(puzzle, between="", empty="."):
    return [between.join(row) for row in cells(puzzle, empty)]


def boxed(puzzle, between=" ", bar=" | ", empty="."):
    return [
        bar.join(between.join(row[i : i + 3]) for i in (0, 3, 6)) for row in cells(puzzle, empty)
    ]


def banded(lines, border):
    return [*lines[:3], border, *lines[3:6], border, *lines[6:]]


def framed(lines, border):
    return [border, *banded([f"| {line} |" for line in lines], border), border]


def labelled(lines, label, start=1):
    return [label.format(number) + line for number, line in enumerate(lines, start)]


def numbers(puzzle):
    return [[int(symbol, 17) for symbol in row] for row in cells(puzzle, "0")]


def text(lines):
    return "\n".join(lines) + "\n"


FRAME = "+-------+-------+-------+"
LAYOUTS = {
    **{f"line with {e}": lambda p, e=e: p.replace(".", e) for e in "0-_*X?"},
    **{f"packed with {e}": lambda p, e=e: text(rows(p, "", e)) for e in ".0-_*X?"},
    **{f"spaced with {e}": lambda p, e=e: text(rows(p, " ", e)) for e in ".0-_*X?"},
    **{f"framed with {e}": lambda p, e=e: text(framed(boxed(p, empty=e), FRAME)) for e in ".0-_ "},
    **{f"sheet {d!r}": lambda p, d=d: text(rows(p, d, "")) for d in ",;\t"},
    **{f"sheet of zeros {d!r}": lambda p, d=d: text(rows(p, d, "0")) for d in (", ", ";", "\t")},
    "sheet with a title": lambda p: text(["Monday,,,,,,,,", *rows(p, ",", "")]),
    "sheet with column names": lambda p: text([",".join("ABCDEFGHI"), *rows(p, ",", "0")]),
    "sheet with numbered columns": lambda p: text(
        [",".join(f"c{n}" for n in range(1, 10)), *rows(p, ",", "0")]
    ),
    "pandas csv": lambda p: text([",0,1,2,3,4,5,6,7,8", *labelled(rows(p, ",", "0"), "{},", 0)]),
    "pandas csv with no index": lambda p: text(["0,1,2,3,4,5,6,7,8", *rows(p, ",", "0")]),
    "pandas frame": lambda p: text(["  0 1 2 3 4 5 6 7 8", *labelled(rows(p, " ", "0"), "{} ", 0)]),
    "numbered rows": lambda p: text(labelled(rows(p, " "), "{} ")),
    "captioned rows": lambda p: text(labelled(rows(p), "Row {}: ")),
    "tuples": lambda p: "((" + "),\n (".join(rows(p, ", ", "0")) + "))",
    "rows between commas": lambda p: ",".join(rows(p, "", "0")),
    "run into a sentence": lambda p: "Try this: [code]" + "\n".join(rows(p)) + "[/code] Thanks!",
    "comma after each cell": lambda p: text(row + "," for row in rows(p, ",", "0")),
    "quoted cells": lambda p: text(f'"{row}"' for row in rows(p, '","', "")),
    "floats": lambda p: text(".0,".join(row) + ".0" for row in cells(p, "0")),
    "groups of three": lambda p: text(banded(boxed(p, "", " "), "")),
    "dashes as cells and borders": lambda p: text(banded(boxed(p, "", "|", "-"), "---|---|---")),
    "short borders": lambda p: text(banded(rows(p), "-" * 9)),
    "spaced borders": lambda p: text(banded(boxed(p, empty="0"), "- " * 11)),
    "dotted borders": lambda p: text(banded(boxed(p), "." * 21)),
    "labelled": lambda p: text(
        ["    1 2 3   4 5 6   7 8 9", FRAME]
        + [f"{name} | {row} |" for name, row in zip("ABCDEFGHI", boxed(p), strict=True)]
    ),
    "markdown table": lambda p: text(f"| {row} |" for row in rows(p, " | ", " ")),
    "middle dots": lambda p: text(rows(p, "\u00a0", "·")),
    "autocorrected dots": lambda p: p.replace("...", "…"),
    "coloured": lambda p: re.sub(r"\d", "\x1b[1m\\g<0>\x1b[0m", text(boxed(p))),
    "81 words": lambda p: " ".join(p.replace(".", "-")),
    "81 fields": lambda p: ",".join(p.replace(".", "0")),
    "rows on one line": lambda p: " ".join(rows(p, "", "0")),
    "rows between slashes": lambda p: "/".join(rows(p)),
    "numbered": lambda p: f"12. {p} rated 7.2",
    "json": lambda p: json.dumps(numbers(p)),
    "pretty json": lambda p: json.dumps({"id": 7, "board": numbers(p)}, indent=2),
    "strings": lambda p: json.dumps(cells(p)),
    "nulls": lambda p: json.dumps([[n or None for n in row] for row in numbers(p)]),
    "strings of rows": lambda p: json.dumps(rows(p)),
    "flat list": lambda p: str([n for row in numbers(p) for n in row]),
    "printed rows": lambda p: text(map(str, numbers(p))),
    "numpy": lambda p: "[[" + "]\n [".join(rows(p, " ", "0")) + "]]",
    "numpy floats": lambda p: "[[" + ".]\n [".join(rows(p, ". ", "0")) + ".]]",
    "c": lambda p: "int grid[9][9] = {\n{" + "},\n{".join(rows(p, ", ", "0")) + "}\n};",
    "json line": lambda p: json.dumps({"puzzle": p, "clues": 30}),
    "link": lambda p: f"See https://example.org/?id=20261225&puzzle={p}&pencil=1.x.y",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(sudoku, layout):
    puzzles = [A, SPARSE, B]
    result = sudoku("convert", "--to=line", stdin="\n\n".join(map(LAYOUTS[layout], puzzles)))
    assert (result.err, result.lines) == ("", puzzles)


GRID = rows(A)
DAMAGE = {
    "80 cells": (A[:80], "80 cells; expected 81"),
    "82 cells": (A + "1", "82 cells; expected 81"),
    "a short line": (A[:20], "20 cells; expected 81"),
    "a stump": ("53", "'53'"),
    "cut to a square": (A[:64], "64 cells; expected 81"),
    "run on to a square": (A + A[:19], "100 cells; expected 81"),
    "a hash for a cell": (f"#{A[1:]},{SOLVED}", "80 cells"),
    "a stray letter": (A[:40] + "O" + A[41:], "'O' at r5c5"),
    "a space for a cell": (A[:40] + " " + A[41:], "expected 81"),
    "a rating for a cell": (A[:80] + " 7", "80 cells"),
    "a damaged puzzle with its solution": (f"{A[:80]},{SOLVED}", "80 cells"),
    "two puzzles": (f"{A} {B}", "--column"),
    "a rounded number": ("5.3007E+80", "spreadsheet"),
    "lost zeros": (B.replace(".", "0").lstrip("0"), "leading zeros"),
    "text in a list": ("not a puzzle", "'not a puzzle'"),
    "an earlier verdict": ("unsolvable", "'unsolvable'"),
    "a missing row": (text(GRID[:8]), "8 rows of 9 cells; expected 9"),
    "words for a row": (text([*GRID[:4], "lost", *GRID[5:]]), "4 rows"),
    "an extra row": (text([*GRID, GRID[3]]), "10 rows"),
    "a row twice below an empty one": (
        text(rows(SPARSE[:18] + SPARSE[9:72], "", "-") + rows(SPARSE, "", "-")[8:]),
        "10 rows",
    ),
    "a missing row among dashes": (
        text(banded(rows(SPARSE, "", "-"), "-" * 9)[:-1]),
        "10 rows",
    ),
    "a missing row in a frame of dashes": (
        text(["-" * 9, *banded(rows(A, "", "-")[:8], "-" * 9), "-" * 9]),
        "12 rows",
    ),
    "two short rows between bars": (
        text(
            "| " + " | ".join([" ", *row[2 if n in (1, 2) else 1 :]]) + " |"
            for n, row in enumerate(cells(SOLVED))
        ),
        "8 cells in row 2",
    ),
    "a short row": (text([*GRID[:4], GRID[4][1:], *GRID[5:]]), "8 cells in row 5; expected 9"),
    "a long first row": (text([GRID[0] + "1", *GRID[1:]]), "10 cells in row 1"),
    "a stray in a grid": (text(boxed(A)).replace("4", "é", 1), "at r5c1"),
    "two digits in a cell": (text(boxed(A)).replace("4", "47", 1), "'47' at r5c1"),
    "a short list": (json.dumps(numbers(A)[:8]), "8 rows"),
    "a short sukaku": (("123456789" * 81)[1:], "728"),
    "a bad deletion": (f":0000:x:{A}:11::", "'11'"),
    "a packed link": ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + "0a" * 80, "packed"),
    "an unknown rule": (f"{A} rules=killer", "'killer'"),
    "a short region map": (f"{A} regions={'A' * 80}", "80 letters"),
    "uneven regions": (f"{A} regions={'A' * 81}", "81 cells; expected 9"),
    "a prime side": ("1" + "." * 48, "no rectangular boxes"),
    "a side over 25": ("1" + "." * (26 * 26 - 1), "to 25"),
    "a changed given": (text(["[Puzzle]", *GRID, "[State]", *rows("1" + A[1:])]), "the given 5"),
    "broken xml": ("<opensudoku><game></opensudoku>".replace("<game>", "<a>"), "broken XML"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_costs_one_line(sudoku, damage):
    bad, cause = DAMAGE[damage]
    result = sudoku("convert", "--to=line", stdin=text([A, bad.rstrip("\n"), B]))
    assert (result.status, result.lines) == (2, [A, "error", B])
    assert cause in result.err


def test_a_missing_row_never_borrows_from_the_next_grid(sudoku):
    for gap, expected in [("\n", ["error", B]), ("Grid 02\n", ["error", B]), ("", ["error"] * 2)]:
        result = sudoku("convert", "--to=line", stdin=text(GRID[:8]) + gap + text(rows(B)))
        assert result.lines == expected


@pytest.mark.parametrize(
    "title",
    [
        *["1000", "0001", "12:30", "03-15-24", "SE 9.8/2.9/2.9", "ED=11.9/1.2/1.2", "Hmm...."],
        *["1,2", "*** Hard ***", "DIABOLICAL"],
        "1. Rule of 45: The three cages that cover box 7 add up to 51, and box 7 to 45, so it is 6",
    ],
)
def test_titles_that_look_like_rows(sudoku, title):
    given = text([title, *GRID, title, *boxed(B), title, *GRID, "", title, B])
    result = sudoku("convert", "--to=line", stdin=given)
    assert (result.err, result.lines) == ("", [A, B, A, B])


def test_a_rule_between_grids_confines_damage(sudoku):
    good = banded(boxed(A), "------+-------+------")
    given = text([*good, "=====", *good[1:], "=====", *good])
    assert sudoku("convert", "--to=line", stdin=given).lines == [A, "error", A]


def test_a_torn_grid_does_not_join_a_labelled_one(sudoku):
    good = labelled(rows(A, " "), "{} ")
    assert sudoku("convert", "--to=line", stdin=text([good[0], "", *good])).lines == ["error", A]


def test_empty_rows_around_a_sheet(sudoku):
    margin = ["," * 8] * 2
    for puzzle, expected in [(A, A), (SPARSE, "error")]:
        given = text([*margin, *rows(puzzle, ",", ""), *margin])
        assert sudoku("convert", "--to=line", stdin=given).lines == [expected]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Just words.\n", "no puzzle"),
        (text([A, B]).encode("utf-16"), "UTF-16"),
        (text([A, B]).encode("utf-16-be"), "UTF-16"),
        (b"\x7fELF\r\n" + bytes(range(256)) * 40, "binary"),
        (b"1" * (5 << 20), "4 MiB"),
        (b"[\n" * 100, "nested"),
        (b"<opensudoku>" + b"<a>" * 100, "nested"),
        (b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><opensudoku/>', "declarations"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files_get_one_message(sudoku, tmp_path, content, cause):
    path = tmp_path / "input"
    path.write_bytes(content)
    result = sudoku("convert", "--to=line", path)
    assert result.status == 2
    assert re.fullmatch(rf".*{re.escape(str(path))}:\d+: .*{cause}.*\n", result.err)


def test_data_sets(sudoku):
    lines = [
        "id,answer,note,question",
        f'1,{SOLVED},"two\nlines, ""quoted""",{A}',
        f"2,{SOLVED},lost,",
        f'3,{SOLVED},"open,{A}',
        f"4,{SOLVED},=1+1,{B}",
    ]
    assert sudoku("convert", "--to=line", stdin=text(lines)).lines == [A, "error", "error", B]
    assert sudoku("convert", "--to=csv", stdin=text(lines)).lines[-1] == f"4,{SOLVED},'=1+1,{B}"


def test_a_hash_for_a_cell_does_not_hide_a_row(sudoku):
    bad = f"#{A[1:]},{SOLVED}"
    given = text(["puzzle,solution", bad, f"{A},{SOLVED}", bad, f"#{A},{SOLVED}"])
    assert sudoku("convert", "--to=line", stdin=given).lines == ["error", A, "error"]


def test_column(sudoku):
    table = text(["before,after", f"{A},{B}"])
    assert "--column" in sudoku("convert", "--to=line", stdin=table).err
    for column in ("after", "2"):
        assert sudoku("convert", "--to=line", "--column", column, stdin=table).lines == [B]
    assert sudoku("convert", "--to=line", "--column=2", stdin=f"{A},{B}").lines == [B]
    assert "'third'" in sudoku("convert", "--to=line", "--column=third", stdin=table).err


@pytest.mark.parametrize("alphabet", ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"])
def test_alphabets_are_recognised_and_kept(sudoku, alphabet):
    theirs = BIG.translate(str.maketrans("123456789ABCDEFG", alphabet))
    for given in (theirs, text(rows(theirs)), text(rows(theirs.lower(), " ", "-"))):
        assert sudoku("convert", "--to=line", stdin=given).lines == [theirs]
    assert sudoku("convert", "--to=line", "--to-alphabet=1-G", theirs).lines == [BIG]


def test_sixteen_as_numbers_and_with_zeros(sudoku):
    spaced = text(" ".join(f"{n:2}" for n in row) for row in numbers(BIG))
    given = "\n".join([spaced, json.dumps(numbers(BIG)), BIG.replace(".", "0")])
    assert sudoku("convert", "--to=line", stdin=given).lines == [BIG] * 3


@pytest.mark.parametrize("row", ["1E23 .... .... ...G", "1.....2....E3456"])
def test_cells_that_look_like_an_exponent(sudoku, row):
    lines = [row, *rows(BIG)[1:]]
    expected = "".join(lines).replace(" ", "")
    assert sudoku("convert", "--to=line", stdin=text(lines)).lines == [expected]


def test_an_open_alphabet_is_asked_for(sudoku):
    unclear = BIG.replace("G", ".")
    assert "--alphabet" in sudoku("convert", "--to=line", stdin=unclear).err
    stated = sudoku("convert", "--to=line", "--alphabet=1-G", stdin=unclear).out
    assert sudoku("convert", "--to=line", stdin=stated).out == stated


def test_small_puzzles_on_lines_are_not_one_large_grid(sudoku):
    puzzles = ["1.....2..3.....4"] * 16
    assert sudoku("convert", "--to=line", stdin=text(puzzles)).lines == puzzles
    assert sudoku("convert", "--to=line", stdin=text(rows(puzzles[0]))).lines == puzzles[:1]


def test_from_refuses_other_formats(sudoku):
    assert "'sukaku'" in sudoku("convert", "--to=line", "--from=sukaku", stdin=A).err


def test_a_format_that_cannot_hold_the_puzzle(sudoku):
    result = sudoku("convert", "--to=hodoku", stdin=text([BIG, A]))
    assert (result.status, result.lines) == (2, ["error", f":0000:x:{A}:::"])
    assert "only 9x9" in result.err


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_lost_or_stray_cell_is_never_misread(sudoku, layout):
    whole = LAYOUTS[layout](A)
    spots = [found.start() for found in re.finditer("[4-6]", whole)][-8:]
    # Where nothing marks an empty cell, a lost digit leaves a puzzle that is just as good.
    blank = layout.startswith(("sheet", "quoted", "markdown", "strings")) or layout.endswith(" ")
    changes = ["Z", "4Z"] if blank else ["Z", "4Z", ""]
    damaged = [whole[:at] + change + whole[at + 1 :] for at in spots for change in changes]
    given = "".join(f"{bad}\n\n{B}\n\n" for bad in damaged)
    lines = sudoku("convert", "--to=line", stdin=given).lines
    assert set(lines) - {A} == {"error", B}
    assert lines.count(B) == len(damaged) <= len(lines) - len(damaged)


def test_sukakus_read_alike_on_the_fast_and_the_general_path(sudoku):
    """Only the general path takes `_` for a missing candidate."""
    sukakus = sudoku("convert", "--to=sukaku", stdin=text([A, B, SPARSE, SOLVED])).out
    for command in (["convert", "--to=position"], ["count", "--limit=50"]):
        general = sudoku(*command, stdin=sukakus.replace(".", "_"))
        assert len(general.lines) == 4
        assert sudoku(*command, stdin=sukakus).lines == general.lines


def test_a_colon_among_cells_does_not_hide_a_list(sudoku):
    slip = str([int(digit) for digit in SOLVED]).replace("5, 9", "5: 9", 1)
    assert sudoku("convert", "--to=line", stdin=text([slip, A])).lines == [SOLVED, A]
