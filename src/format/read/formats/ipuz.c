/* The Sudoku kind of ipuz, a JSON format. A cell is a number, a string, or an object with its
 * `value` or `cell`. The kinds that add houses are read; zones and cages of other kinds are
 * refused. */
#include "base/bits.h"
#include "format/read/cells/alphabet.h"
#include "format/read/formats/rows.h"

static bool is_object(const sdk_json *object) {
    const sdk_json *kind = sdk_json_member(object, "kind");
    return kind && sdk_contains(kind->text, "ipuz.org");
}

static bool state_kind(sdk_parsed *parsed, sdk_span kind) {
    sdk_span name = sdk_after(kind, sdk_find(kind, "ipuz.org/") + strlen("ipuz.org/"));
    name = sdk_before(name, sdk_find(name, "#"));
    if (sdk_equals(name, "sudoku/diagonalsudoku"))
        parsed->stated.rules |= SUDOKU_RULE_DIAGONAL;
    else if (sdk_equals(name, "sudoku/hypersudoku"))
        parsed->stated.rules |= SUDOKU_RULE_WINDOKU;
    else if (sdk_equals(name, "sudoku/jigsawsudoku"))
        parsed->stated.rules |= SUDOKU_RULE_JIGSAW;
    else if (!sdk_is_one_of(name, "sudoku sudoku/wordoku"))
        return sdk_refuse(parsed,
                          "found ipuz of the kind %s; expected a classic, diagonal, hyper or "
                          "jigsaw Sudoku",
                          sdk_quote(name.length ? name : kind).text);
    return true;
}

/* A jigsaw's zones are its regions. Each lists its cells as [column, row], from 1. */
static bool state_regions(sdk_parsed *parsed, const sdk_json *zones, int side) {
    uint8_t label = 0;
    parsed->stated.region_count = (size_t)side * (size_t)side;
    memset(parsed->stated.regions, 0, sizeof parsed->stated.regions);
    for (const sdk_json *zone = sdk_json_first(zones); zone; zone = zone->next) {
        label++;
        for (const sdk_json *cell = sdk_json_first(sdk_json_member(zone, "cells")); cell;
             cell = cell->next) {
            int32_t column, row;
            if (!sdk_json_integer(cell->first, &column) ||
                !sdk_json_integer(cell->first->next, &row) || column < 1 || column > side ||
                row < 1 || row > side)
                return sdk_refuse(parsed,
                                  "found the cell %s in an ipuz zone; expected one in the grid",
                                  sdk_quote(cell->text).text);
            parsed->stated.regions[(row - 1) * side + column - 1] = label;
        }
    }
    return label == side || sdk_refuse(parsed, "found %d ipuz zones; expected %d", label, side);
}

static bool state_rules(sdk_parsed *parsed, const sdk_json *puzzle, int side) {
    const sdk_json *kinds = sdk_json_member(puzzle, "kind"),
                   *zones = sdk_json_member(puzzle, "zones");
    unsigned before = parsed->stated.rules;
    parsed->stated.rules = 0;
    for (const sdk_json *kind = kinds->first ? kinds->first : kinds; kind;
         kind = kind == kinds ? NULL : kind->next)
        if (!state_kind(parsed, kind->text))
            return false;
    unsigned rules = parsed->stated.rules;
    parsed->stated.rules |= before;
    if (!sdk_json_is_empty(sdk_json_member(puzzle, "cages")))
        return sdk_refuse(parsed,
                          "found cages in ipuz; expected none (f-puzzles JSON can hold them)");
    if (rules & SUDOKU_RULE_JIGSAW)
        return state_regions(parsed, zones, side);
    if (sdk_json_is(sdk_json_member(puzzle, "boxes"), SDK_JSON_FALSE))
        return sdk_refuse(parsed, "found ipuz without boxes; expected a Sudoku");
    /* The zones of these kinds only show the houses that the kind implies. */
    size_t implied =
        (rules & SUDOKU_RULE_DIAGONAL ? 2U : 0U) + (rules & SUDOKU_RULE_WINDOKU ? 4U : 0U);
    return !zones || zones->count <= implied ||
           sdk_refuse(parsed, "found ipuz zones that its kind does not explain; expected none");
}

/* -1 for what is neither a digit nor empty. */
static int digit_of(const sdk_parsed *parsed, const sdk_json *puzzle, const sdk_json *cell) {
    if (sdk_json_is(cell, SDK_JSON_OBJECT)) {
        const sdk_json *value = sdk_json_member(cell, "value");
        cell = value ? value : sdk_json_member(cell, "cell");
    }
    const sdk_json *empty = sdk_json_member(puzzle, "empty");
    if (sdk_json_is_empty(cell) || (empty && sdk_same(empty->text, cell->text)))
        return 0;
    int digit =
        cell->text.length == 1 ? sdk_digit_of(parsed, cell->text.at[0]) : sdk_number(cell->text);
    return digit <= parsed->geometry->side ? digit : -1;
}

static bool read_grid(sdk_parsed *parsed, const sdk_json *puzzle, const char *key,
                      uint8_t *digits) {
    const sdk_json *grid = sdk_json_member(puzzle, key);
    int side = parsed->geometry->side, at = 0;
    if (grid->count != (size_t)side)
        return sdk_refuse(parsed, "found %zu rows in the ipuz %s; expected %d", grid->count, key,
                          side);
    for (const sdk_json *row = grid->first; row; row = row->next) {
        if (row->count != (size_t)side)
            return sdk_refuse(parsed, "found %zu cells in row %d of the ipuz %s; expected %d",
                              row->count, at / side + 1, key, side);
        for (const sdk_json *cell = row->first; cell; cell = cell->next, at++) {
            int digit = digit_of(parsed, puzzle, cell);
            if (digit < 0)
                return sdk_refuse(
                    parsed, "found %s at r%dc%d of the ipuz %s; expected a digit or an empty cell",
                    sdk_quote(cell->text).text, at / side + 1, at % side + 1, key);
            digits[at] = (uint8_t)digit;
        }
    }
    return true;
}

static bool read_object(sdk_parsed *parsed, const sdk_json *puzzle) {
    const sdk_json *grid = sdk_json_member(puzzle, "puzzle"),
                   *title = sdk_json_member(puzzle, "title");
    const sdk_json *symbols = sdk_json_member(puzzle, "charset");
    int side = sdk_json_first(grid) ? (int)grid->first->count : 0;
    if (title)
        sdk_set_note(&parsed->title, title->text);
    if (symbols && symbols->text.length <= SUDOKU_MAX_SIDE) {
        memcpy(parsed->stated.alphabet, symbols->text.at, symbols->text.length);
        parsed->stated.alphabet[symbols->text.length] = '\0';
        sudoku_error error;
        sdk_succeeded(
            parsed, sudoku_alphabet_parse(parsed->stated.alphabet, parsed->stated.alphabet, &error),
            &error);
    }
    if (!state_rules(parsed, puzzle, side <= SUDOKU_MAX_SIDE ? side : 0) ||
        !sdk_start_empty(parsed, side) || !sdk_choose_alphabet(parsed, NULL, 0, true) ||
        !read_grid(parsed, puzzle, "puzzle", parsed->givens))
        return false;
    if (!sdk_json_is_empty(sdk_json_member(puzzle, "saved")) &&
        read_grid(parsed, puzzle, "saved", parsed->entries))
        for (int cell = 0; cell < side * side; cell++)
            sdk_set_entry(parsed, cell, parsed->entries[cell]);
    parsed->has_solution = !sdk_json_is_empty(sdk_json_member(puzzle, "solution")) &&
                           read_grid(parsed, puzzle, "solution", parsed->solution) &&
                           !memchr(parsed->solution, 0, (size_t)side * (size_t)side);
    return !*parsed->problem;
}

const sdk_format_reader sdk_ipuz_format = {
    .format = SUDOKU_FORMAT_JSON, .is_object = is_object, .read_object = read_object};
