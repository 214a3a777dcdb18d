/* The number of cells gives the side. A 9x9 line that was cut or has run on may have a square
 * length by chance, so a size is believed only if the symbols fit it. */
#include "format/read/cells/line.h"

#include "format/classic.h"
#include "format/read/cells/cells.h"
#include "format/read/cells/sukaku.h"

#include <stdio.h>

static void describe_mangled(sdk_span word, int cells, char *message) {
    snprintf(message, SDK_PROBLEM_SIZE,
             "found the number %s; expected %d cells (a spreadsheet has rounded them away: import "
             "the column as text)",
             sdk_quote(word).text, cells);
}

static bool refuse_length(sdk_parsed *parsed, sdk_span word, size_t count) {
    int side = parsed->expected_side;
    /* Name the size that the line comes close to. */
    for (int near = SUDOKU_MIN_SIDE; !parsed->options->side && near <= SUDOKU_MAX_SIDE; near++)
        if ((near == 9 || near == 16 || near == 25) && count + 8 > (size_t)near * (size_t)near &&
            count < (size_t)near * (size_t)near + 8)
            side = near;
    if (count > 700 && count < 760)
        return sdk_refuse(parsed, "found %zu characters; expected 729 for a Sukaku", count);
    bool zeros_lost = count < (size_t)side * (size_t)side && count > 50 &&
                      sdk_has_char(word, '0') && sdk_digit_run(word) == word.length &&
                      word.at[0] != '0';
    return sdk_refuse(parsed, "found %zu cell%s; expected %d%s", count, count == 1 ? "" : "s",
                      side * side,
                      zeros_lost ? " (a spreadsheet may have dropped leading zeros)" : "");
}

/* A line cut to 16, 25, 36, 49 or 64 cells shows digits past its side. One that has run on to 100,
 * 121 or 144 has nothing but digits, and its rows clash. */
static bool is_damaged_classic(const sdk_parsed *parsed, const sdk_row *row, int side) {
    if (side == 9 || side > 12 || sdk_is_stated(parsed))
        return false;
    int too_high = 0;
    bool clashes = false;
    for (int cell = 0, seen = 0; cell < row->shape.width; cell++) {
        char symbol = sdk_char(row->cells[cell], 0);
        if (row->cells[cell].length > 1 || (sdk_is_letter(symbol) && !sdk_is_empty(symbol)))
            return false;
        int digit = sdk_is_digit(symbol) ? symbol - '0' : 0;
        seen = cell % side ? seen : 0;
        too_high += digit > side;
        clashes |= digit && seen >> digit & 1;
        seen |= 1 << digit;
    }
    return side < 9 ? too_high > (side == 4) : clashes;
}

static bool read_flat(sdk_parsed *parsed, sdk_span text, sdk_row *row) {
    int side = sdk_square_side((size_t)row->shape.width);
    if (side < SUDOKU_MIN_SIDE || is_damaged_classic(parsed, row, side))
        return refuse_length(parsed, text, (size_t)row->shape.width);
    return side > SUDOKU_MAX_SIDE ? sdk_choose_geometry(parsed, side > 9999 ? 9999 : side)
                                  : sdk_read_cells(parsed, row->cells, side, NULL);
}

/* Nine rows may have a dash, a slash or the like between each and the next. */
static void split_word(sdk_span word, sdk_row *row) {
    bool parted = word.length == SDK_CLASSIC_CELLS + 8 && sdk_among(word.at[9], "/-_+~\\");
    for (size_t i = 19; parted && i < word.length; i += 10)
        parted = word.at[i] == word.at[9];
    row->shape.width = 0;
    for (size_t step = parted ? 9 : word.length; word.length; word = sdk_after(word, step + 1))
        sdk_row_add_characters(row, sdk_before(word, step));
}

bool sdk_read_word(sdk_parsed *parsed, sdk_span word) {
    if (word.length == SDK_CLASSIC_CELLS && !*sdk_stated_alphabet(parsed) &&
        sdk_decode_classic(word.at, parsed->givens))
        return sdk_choose_geometry(parsed, 9);
    if (*parsed->problem)
        return false;
    if (sdk_is_spreadsheet_number(word)) {
        describe_mangled(word, parsed->expected_side * parsed->expected_side, parsed->problem);
        return false;
    }
    int side = sdk_sukaku_side(parsed, word);
    if (side)
        return sdk_read_sukaku(parsed, word, side);
    sdk_row row;
    split_word(word, &row);
    return read_flat(parsed, word, &row);
}

sdk_span sdk_take_list_row(sdk_span *rest) {
    *rest = sdk_after(*rest, sdk_run(*rest, " \t\r\n,"));
    sdk_span after = sdk_after(*rest, 1), row = sdk_before(*rest, 0);
    if (sdk_among(sdk_char(*rest, 0), "\"'"))
        row = sdk_take_field(&after, rest->at[0]);
    if (row.length >= SUDOKU_MIN_SIDE && after.at && !sdk_starts(after, ":")) {
        *rest = after;
        return row;
    }
    row = sdk_before(*rest, sdk_run_until(*rest, "[]{}"));
    *rest = sdk_after(*rest, row.length);
    return row;
}

/* Returns the width of the first row. `dashes` is that of a row of dashes that is no border. */
static int gather(sdk_span text, const char *alphabet, int dashes, sdk_cell_list *list) {
    text = sdk_after(text, sdk_starts(text, "array(") ? strlen("array(") : 0);
    bool listed = sdk_among(sdk_char(text, 0), "[{") && !sdk_among(sdk_char(text, 2), "]}");
    int width = list->rows = list->odd_row = 0;
    list->all.shape = (sdk_row_shape){0};
    for (sdk_row row; text.length; text = sdk_after(text, sdk_run(text, listed ? "[]{}" : ""))) {
        sdk_span part = listed ? sdk_strip(sdk_take_list_row(&text), " \t\r\n,")
                               : sdk_strip(sdk_take_word(&text, "\n"), "\r");
        sdk_row_split(part, alphabet, &row);
        const sdk_row_shape *shape = &row.shape;
        if (row.kind == SDK_ROW_BORDER || (listed && sdk_has_char(part, '=')) ||
            (shape->ink && shape->signs != SDK_SIGN_DOT && shape->packed && shape->width != dashes))
            continue;
        width = list->rows++ ? width : shape->width;
        if (shape->width != width && !list->odd_row) {
            list->odd_row = list->rows;
            list->odd_width = shape->width;
        }
        int count = list->all.shape.width, room = SUDOKU_MAX_CELLS - count;
        for (int i = 0; i < room && i < shape->width; i++)
            list->all.cells[count + i] = row.cells[i];
        list->all.shape.width += shape->width;
        list->all.kind = row.kind;
    }
    return width;
}

void sdk_gather_cells(const sdk_parsed *parsed, sdk_span text, sdk_cell_list *list) {
    list->width = gather(text, sdk_stated_alphabet(parsed), 0, list);
    if (list->rows > 1 && list->rows < list->width)
        gather(text, sdk_stated_alphabet(parsed), list->width, list);
}

bool sdk_read_spaced(sdk_parsed *parsed, sdk_span text) {
    sdk_cell_list list;
    sdk_gather_cells(parsed, text, &list);
    sdk_row *all = &list.all;
    if (list.width == SDK_CLASSIC_CELLS + 1 && !all->cells[SDK_CLASSIC_CELLS].length &&
        sdk_run_until(text, "0.-_*?xX") < text.length)
        all->shape.width--; /* a comma at the end */
    if (!list.rows || (list.rows == 1 && all->kind == SDK_ROW_TEXT))
        return sdk_refuse(parsed, "found %s; expected a puzzle of %d cells",
                          text.length ? sdk_quote(text).text : "nothing",
                          parsed->expected_side * parsed->expected_side);
    if (list.odd_row)
        return sdk_refuse(parsed, "found %d cells in row %d; expected %d, as in the first",
                          list.odd_width, list.odd_row, list.width);
    if (list.rows > 1 && list.rows != list.width)
        return sdk_refuse(parsed, "found %d rows of %d cells; expected %d rows", list.rows,
                          list.width, list.width);
    return read_flat(parsed, text, all);
}

void sdk_read_solution(sdk_parsed *parsed, sdk_span text) {
    int side = parsed->geometry->side, cells = side * side;
    if (cells == SDK_CLASSIC_CELLS && text.length == SDK_CLASSIC_CELLS && !*parsed->alphabet &&
        sdk_decode_classic(text.at, parsed->solution) && sdk_classic_is_full(parsed->solution)) {
        parsed->has_solution = true;
        return;
    }
    if (sdk_is_spreadsheet_number(text)) {
        describe_mangled(text, cells, parsed->solution_problem);
        return;
    }
    sdk_cell_list list;
    if (text.length > (size_t)cells + 8 || sdk_has_char(text, '\n'))
        sdk_gather_cells(parsed, text, &list);
    else
        split_word(text, &list.all);
    sdk_read_solution_cells(parsed, list.all.cells, (size_t)list.all.shape.width);
}

bool sdk_is_plain_line(sdk_span text) {
    uint8_t digits[SDK_CLASSIC_CELLS];
    return text.length == SDK_CLASSIC_CELLS && sdk_decode_classic(text.at, digits);
}
