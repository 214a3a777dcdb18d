import csv
import json

import pytest

EASY = "..197.8......6.2..5.31........8.6.3.6..45..1.......49..39.......5..34.....6....2."
X_WING = "2.6.1.8.......6....5.8.....6.....4..8...4...5..49.5.3.....5...3....7...9723....4."
CHAIN = ".....29.8.....3......98..32.3..4.2.7.7.......9.6.71.5.....9..1.1...6...4.87..5..."
NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."
AMBIGUOUS = "1" + "." * 80
MIXED = "".join(f"{puzzle}\n" for puzzle in (EASY, AMBIGUOUS, CHAIN, X_WING))


def test_each_puzzle_gives_its_ratings_or_its_verdict(sudoku):
    result = sudoku("rate", stdin=MIXED)
    assert result.rows == [
        [EASY, "1.2", "1.2", "1.2", "easy", "hidden-single"],
        [AMBIGUOUS, "multiple"],
        [CHAIN, "8.2", "1.5", "1.5", "extreme", "multiple-chain"],
        [X_WING, "3.2", "1.2", "1.2", "hard", "x-wing"],
    ]
    assert (result.status, result.err) == (1, "")


def test_a_full_grid_needs_no_step(sudoku):
    grid = sudoku("solve", EASY).lines[0]
    assert sudoku("rate", grid).rows == [[grid, "0.0", "0.0", "0.0", "easy", "-"]]


def test_other_sizes_keep_their_rules_in_the_line(sudoku):
    puzzle = sudoku("generate", "--size=6", "--rules=diagonal", "--seed=1").lines[0]
    assert sudoku("rate", stdin=puzzle).rows[0][0] == puzzle


@pytest.mark.parametrize(
    ("puzzle", "bound", "fields"),
    [
        (CHAIN, "8.2", ["8.2", "1.5", "1.5", "extreme", "multiple-chain"]),
        (CHAIN, "8.19", [">8.1", "1.5", "1.5", "-", "-"]),
        (NUGGET, "5", [">5.0", ">5.0", ">5.0", "-", "-"]),
    ],
)
def test_max_rating(sudoku, puzzle, bound, fields):
    result = sudoku("rate", "--max-rating", bound, puzzle)
    assert (result.status, result.rows) == (0, [[puzzle, *fields]])


@pytest.mark.parametrize(
    "options", [["--max-rating=hard"], ["--max-rating=-1"], ["--steps", "--csv"]]
)
def test_wrong_usage(sudoku, options):
    result = sudoku("rate", *options, EASY)
    assert (result.status, result.out) == (2, "")


def test_json_figures_follow_from_the_steps(sudoku):
    rating = json.loads(sudoku("rate", "--json", "--steps", CHAIN).out)
    steps = rating["steps"]
    names = [step["technique"] for step in steps]
    assert rating["er"] == max(step["rating"] for step in steps) == 8.2
    assert rating["counts"] == {name: names.count(name) for name in names}
    assert rating["effort"] == sum(round(2 ** (step["rating"] - 1)) for step in steps)
    assert sum(len(step["placements"]) for step in steps) == CHAIN.count(".")
    assert len(sudoku("rate", "--steps", CHAIN).lines) == 1 + len(steps)


def test_json_gives_no_number_where_there_is_none(sudoku):
    lines = sudoku("rate", "--json", "--max-rating=5", AMBIGUOUS, CHAIN).lines
    unrated, above = map(json.loads, lines)
    assert unrated == {"puzzle": AMBIGUOUS, "verdict": "multiple"}
    assert (above["er"], above["above"], above["ep"], above["level"]) == (None, 5.0, 1.5, None)


def test_csv_adds_columns(sudoku):
    table = f"id,puzzle\n7,{X_WING}\n8,{AMBIGUOUS}\n"
    rated, unrated = csv.DictReader(sudoku("rate", "--csv", stdin=table).lines)
    assert (rated["id"], rated["er"], rated["technique"]) == ("7", "3.2", "x-wing")
    assert (unrated["er"], unrated["technique"]) == ("multiple", "")


def test_summary_counts_every_puzzle(sudoku):
    summary = sudoku("rate", "--summary", "--max-rating=5", stdin=MIXED + EASY).err
    counts = dict(line.split()[:2] for line in summary.splitlines() if "#" in line)
    assert counts == {"1.2": "2", "3.2": "1", "easy": "2", "hard": "1", ">5.0": "1", "unrated": "1"}


@pytest.mark.parametrize("form", [[], ["--json"], ["--csv"], ["--json", "--steps"]])
def test_resuming_gives_the_same_file_and_summary(sudoku, tmp_path, form):
    options = ["rate", "--summary", "--max-rating=5", *form]
    whole = sudoku(*options, stdin=MIXED * 2)
    (tmp_path / "out.partial").write_text(whole.out[: len(whole.out) * 2 // 3])
    resumed = sudoku(*options, "--resume", "-o", tmp_path / "out", stdin=MIXED * 2)
    assert (tmp_path / "out").read_text() == whole.out
    assert resumed.err.endswith(whole.err)
    assert resumed.status == whole.status


def test_threads_do_not_change_the_output(sudoku):
    one, four = (sudoku("rate", "--json", f"--threads={n}", stdin=MIXED * 40) for n in (1, 4))
    assert one.out == four.out


def test_a_timeout_gives_no_rating(sudoku):
    result = sudoku("rate", "--timeout=0.001", NUGGET)
    assert (result.status, result.rows) == (1, [[NUGGET, "unknown"]])


def test_a_terminal_gets_a_sentence(sudoku):
    shown = sudoku.on_terminal("rate", X_WING).out
    assert "Level hard: ER 3.2" in shown
    assert "Hardest technique: x-wing" in shown
