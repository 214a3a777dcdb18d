/* Decides whether the cells are symbols, numbers or groups of candidates, and reads them so. */
#include "format/read/cells/cells.h"

#include "base/bits.h"
#include "format/read/cells/alphabet.h"
#include "format/read/cells/numbers.h"
#include "format/read/cells/row.h"

#include <stdio.h>

typedef struct cell_texts {
    const sdk_span *text;
    int side;
    const uint64_t *row_lines;
} cell_texts;

static void point_at(sdk_parsed *parsed, const cell_texts *cells, int cell) {
    if (cells->row_lines)
        parsed->line = cells->row_lines[cell / cells->side];
}

static bool refuse_cell(sdk_parsed *parsed, const cell_texts *cells, int cell, bool numbers) {
    int side = cells->side;
    char expected[64];
    if (numbers || (side <= 9 && !*parsed->alphabet))
        snprintf(expected, sizeof expected, "1 to %d", side);
    else
        snprintf(expected, sizeof expected, "one of %.*s", side,
                 *parsed->alphabet ? parsed->alphabet : SDK_USUAL_SYMBOLS);
    point_at(parsed, cells, cell);
    return sdk_refuse(parsed, "found %s at r%dc%d of a %dx%d puzzle; expected %s or an empty cell",
                      sdk_quote(cells->text[cell]).text, cell / side + 1, cell % side + 1, side,
                      side, expected);
}

/* Wide cells are padded: `..`, `--`. Programs often write -1. */
static bool is_blank(sdk_span cell) {
    if (cell.length == 1) /* by far the most common */
        return sdk_among(cell.at[0], ".-_*?");
    return (sdk_run(cell, ".-_*?") == cell.length && cell.length <= 2) || sdk_equals(cell, "-1");
}

static bool read_numbers(sdk_parsed *parsed, const cell_texts *cells) {
    int side = cells->side;
    bool zeros = false, blanks = false;
    for (int cell = 0; cell < side * side; cell++) {
        sdk_span text = cells->text[cell];
        bool blank = is_blank(text) || sdk_equals(text, "x");
        int32_t number = blank ? 0 : sdk_number(text);
        zeros |= !blank && !number;
        blanks |= blank;
        if (number < 0 || number > side)
            return refuse_cell(parsed, cells, cell, true);
        parsed->givens[cell] = (uint8_t)number;
    }
    if (zeros && blanks && !memchr(parsed->givens, side, (size_t)side * (size_t)side))
        return sdk_refuse(parsed, "the numbers seem to run from 0 to %d; expected 1 to %d",
                          side - 1, side);
    return true;
}

static bool read_symbols(sdk_parsed *parsed, const cell_texts *cells) {
    int side = cells->side;
    for (int cell = 0; cell < side * side; cell++) {
        sdk_span text = cells->text[cell];
        int digit = is_blank(text) ? 0 : text.length > 1 ? -1 : sdk_digit_of(parsed, text.at[0]);
        if (digit < 0)
            return refuse_cell(parsed, cells, cell, false);
        parsed->givens[cell] = (uint8_t)digit;
    }
    return true;
}

void sdk_place_lone_digits(const sudoku_geometry *geometry, const uint32_t *marks,
                           uint8_t *givens) {
    uint32_t listed[SDK_MAX_HOUSES];
    for (int house = 0; house < geometry->house_count; house++) {
        listed[house] = 0;
        for (int slot = 0; slot < geometry->side; slot++) {
            uint32_t set = marks[geometry->houses[house].cells[slot]];
            listed[house] |= sdk_several(set) && set != SUDOKU_UNMARKED ? set : 0;
        }
    }
    for (int index = 0; index < geometry->cell_count; index++) {
        const sdk_cell *cell = &geometry->cells[index];
        uint32_t lone = sdk_single(marks[index]) ? marks[index] : 0;
        for (int h = 0; lone && h < cell->house_count; h++)
            lone &= ~listed[cell->houses[h]];
        givens[index] = (uint8_t)(lone ? sdk_lowest_digit(lone) : 0);
    }
}

static bool is_entry(sdk_span cell) {
    return cell.length == 2 && cell.at[0] == 'u';
}

static bool read_group(const sdk_parsed *parsed, sdk_span text, uint32_t *marks) {
    *marks = 0;
    if (text.length == 1 && text.at[0] == SDK_NO_CANDIDATES)
        return true;
    /* HoDoKu letters the cells of each set in a step, as in `B58`. */
    bool lettered = parsed->geometry->side <= 9 && !*parsed->alphabet && text.length > 1 &&
                    sdk_among(sdk_upper(text.at[0]), "ABCDEFGH");
    for (size_t i = is_entry(text) || lettered; i < text.length; i++) {
        int digit = sdk_digit_of(parsed, text.at[i]);
        if (digit > 0 && !(*marks & sdk_digit_bit(digit)))
            *marks |= sdk_digit_bit(digit);
        else if (!sdk_among(text.at[i], SDK_DECORATIONS) && (digit || text.length > 1))
            return false;
    }
    *marks = *marks ? *marks : SUDOKU_UNMARKED;
    return true;
}

static bool read_candidates(sdk_parsed *parsed, const cell_texts *cells) {
    int side = cells->side;
    for (int cell = 0; cell < side * side; cell++)
        if (!read_group(parsed, cells->text[cell], &parsed->marks[cell]))
            return refuse_cell(parsed, cells, cell, false);
    sdk_place_lone_digits(parsed->geometry, parsed->marks, parsed->givens);
    for (int cell = 0; cell < side * side; cell++) {
        bool entry = is_entry(cells->text[cell]) && sdk_single(parsed->marks[cell]);
        parsed->entries[cell] = (uint8_t)(entry ? sdk_lowest_digit(parsed->marks[cell]) : 0);
        parsed->givens[cell] = entry ? 0 : parsed->givens[cell];
        parsed->has_entries |= entry;
    }
    parsed->has_marks = true;
    parsed->format = parsed->has_entries ? SUDOKU_FORMAT_SDX : SUDOKU_FORMAT_MARKS;
    return true;
}

/* Where empty cells are written out, a field with nothing in it has lost its digit. */
static bool check_empty_fields(sdk_parsed *parsed, const cell_texts *cells) {
    int side = cells->side;
    int unwritten = 0, written = 0, first = 0;
    for (int cell = side * side - 1; cell >= 0; cell--) {
        sdk_span text = cells->text[cell];
        unwritten += !text.length;
        written += text.length == 1 && sdk_is_empty(text.at[0]);
        first = text.length ? first : cell;
    }
    if (!unwritten || unwritten * 4 > written)
        return true;
    point_at(parsed, cells, first);
    return sdk_refuse(parsed,
                      "found an empty field at r%dc%d; expected a digit, or the sign that the "
                      "other empty cells have",
                      first / side + 1, first % side + 1);
}

/* A sign before one digit, as in `-5`, may mean anything, so it is no evidence of candidates. */
static bool is_group(sdk_span cell) {
    return cell.length > (sdk_among(cell.at[0], "+-") ? 2U : 1U) || cell.at[0] == SDK_NO_CANDIDATES;
}

bool sdk_read_cells(sdk_parsed *parsed, sdk_span *cells, int side, const uint64_t *row_lines) {
    sdk_simplify_negatives(cells, side * side);
    cell_texts all = {cells, side, row_lines};
    if (!sdk_choose_geometry(parsed, side) || !check_empty_fields(parsed, &all))
        return false;
    int groups = 0, numbers = 0, empties = 0, words = 0, entries = 0;
    for (int cell = 0; cell < side * side; cell++) {
        sdk_span text = cells[cell];
        bool empty = is_blank(text) || (text.length == 1 && side <= 9 && sdk_is_empty(text.at[0]) &&
                                        !sdk_among(text.at[0], sdk_stated_alphabet(parsed)));
        empties += empty;
        groups += !empty && is_group(text);
        numbers += text.length == 2 && sdk_number(text) >= 0;
        words += !empty && sdk_is_letter(text.at[text.length - 1]);
        entries += is_entry(text);
    }
    /* Candidates would show a letter in every row. */
    if (side > 9 && numbers > words && words < side)
        return read_numbers(parsed, &all);
    if (!sdk_choose_alphabet(parsed, cells, (size_t)side * (size_t)side, true))
        return false;
    /* Among empty cells, a few groups of digits are slips of the finger rather than candidates. */
    sudoku_format wanted = parsed->options->format;
    bool marked = groups > empties || entries > 1 || wanted == SUDOKU_FORMAT_MARKS ||
                  wanted == SUDOKU_FORMAT_SDX;
    bool may_mark = parsed->format != SUDOKU_FORMAT_ARRAY && parsed->format != SUDOKU_FORMAT_LINE;
    return groups && marked && (may_mark || groups > side) ? read_candidates(parsed, &all)
                                                           : read_symbols(parsed, &all);
}

void sdk_read_solution_cells(sdk_parsed *parsed, const sdk_span *cells, size_t count) {
    int side = parsed->geometry->side;
    if (count != (size_t)side * (size_t)side) {
        snprintf(parsed->solution_problem, SDK_PROBLEM_SIZE,
                 "the solution has %zu cells; expected %d", count, side * side);
        return;
    }
    for (int cell = 0; cell < side * side; cell++) {
        sdk_span text = cells[cell];
        int digit = text.length == 1 ? sdk_digit_of(parsed, text.at[0]) : sdk_number(text);
        if (digit < 1 || digit > side) {
            snprintf(parsed->solution_problem, SDK_PROBLEM_SIZE,
                     "the solution has %s at r%dc%d; expected a digit", sdk_quote(text).text,
                     cell / side + 1, cell % side + 1);
            return;
        }
        parsed->solution[cell] = (uint8_t)digit;
    }
    parsed->has_solution = true;
}
