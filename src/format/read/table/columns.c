/* Chooses a data set's columns once, and reads each row by them. */
#include "format/read/table/columns.h"

#include "format/read/cells/cells.h"
#include "format/read/cells/line.h"
#include "format/read/labels.h"
#include "format/read/statements.h"
#include "format/read/value.h"

static size_t find_name(const sdk_fields *names, const char *name) {
    for (size_t i = 0; i < names->starts.count; i++)
        if (sdk_equals(sdk_field(names, i), name))
            return i;
    return SDK_NO_COLUMN;
}

#define DIGITS "0123456789"

/* Whether two names differ in nothing but their numbers. */
static bool are_alike(sdk_span a, sdk_span b) {
    while (a.length || b.length)
        if (!sdk_same(sdk_take_piece(&a, DIGITS), sdk_take_piece(&b, DIGITS)))
            return false;
    return true;
}

/* The numbers in a name, as one that grows in reading order: `c3r1` comes before `c1r2`. It is 0
 * for a name with none. */
static uint32_t place_of(sdk_span name) {
    uint32_t place = 0;
    for (size_t skip; (skip = sdk_run_until(name, DIGITS)) < name.length;) {
        sdk_span digits = sdk_before(sdk_after(name, skip), sdk_digit_run(sdk_after(name, skip)));
        uint32_t number = ((uint32_t)sdk_number(digits) + 1) & 0xFFFF;
        bool row = place && sdk_is_one_of(sdk_strip(sdk_before(name, skip), "_- ,"), "r row y");
        place = row ? number << 16 | (place & 0xFFFF) : place << 16 | number;
        name = sdk_after(name, skip + digits.length);
    }
    return place;
}

/* A1 to I9. The letter may be the row or the column, so only their order can tell. */
static bool are_squares(const sdk_fields *names, size_t start) {
    bool by_letter = sdk_equals(sdk_field(names, start + 1), "A2"), all = true;
    for (int i = 0; all && i < 81; i++)
        all = sdk_equals(sdk_field(names, start + (size_t)i),
                         (char[]){(char)('A' + (by_letter ? i / 9 : i % 9)),
                                  (char)('1' + (by_letter ? i % 9 : i / 9)), '\0'});
    return all;
}

/* Lists the columns from `start` on whose names are alike, by their numbers, and counts them. */
static size_t list_alike(const sdk_fields *names, size_t start, uint16_t *order, size_t room) {
    uint32_t places[2 * SUDOKU_MAX_CELLS];
    bool squares = are_squares(names, start);
    size_t count = 0;
    for (; count < (squares ? 81 : room); count++) {
        sdk_span name = sdk_field(names, start + count);
        uint32_t place = squares ? (uint32_t)count + 1 : place_of(name);
        size_t at = count;
        while (at && places[at - 1] > place)
            at--;
        if (!place || (at && places[at - 1] == place) ||
            !(squares || are_alike(sdk_field(names, start), name)))
            break;
        memmove(places + at + 1, places + at, (count - at) * sizeof *places);
        memmove(order + at + 1, order + at, (count - at) * sizeof *order);
        places[at] = place;
        order[at] = (uint16_t)(start + count);
    }
    return count;
}

void sdk_find_cell_columns(const sdk_fields *names, sdk_cell_columns *found) {
    size_t listed = found->cells = 0;
    for (size_t start = 0, count; start < names->starts.count && listed <= found->cells;
         start += count ? count : 1) {
        count = list_alike(names, start, found->order + listed, 2 * SUDOKU_MAX_CELLS - listed);
        /* The solution's columns may go on counting, or have names of their own. */
        size_t cells = sdk_square_side(count) || count % 2 ? count : count / 2;
        if (cells >= 36 && cells <= SUDOKU_MAX_CELLS && sdk_square_side(cells) &&
            (!listed || count == listed)) {
            found->cells = cells;
            listed += count;
        } else if (!listed && count >= 36 && sdk_square_side(count + 1)) {
            break; /* the puzzle has lost a column, and its solution must not stand in for it */
        }
    }
    found->solved = listed > found->cells;
}

static bool is_filled_in(const sdk_fields *row, const uint16_t *order, size_t count) {
    while (count && sdk_among(sdk_char(sdk_field(row, order[count - 1]), 0), SDK_USUAL_SYMBOLS))
        count--;
    return !count;
}

/* The solution's columns may come first. */
static void put_puzzle_first(const sdk_fields *row, sdk_cell_columns *grid) {
    uint16_t first[SUDOKU_MAX_CELLS], *second = grid->order + grid->cells;
    size_t size = grid->cells * sizeof *first;
    if (!grid->solved || !is_filled_in(row, grid->order, grid->cells) ||
        is_filled_in(row, second, grid->cells))
        return;
    memcpy(first, grid->order, size);
    memcpy(grid->order, second, size);
    memcpy(second, first, size);
}

/* What the names and the first row show. */
typedef struct survey {
    sdk_choice content;
    size_t named,
        filled; /* the likeliest name for a puzzle; and with something like one below it */
    size_t solution;
} survey;

static survey take_survey(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                          size_t except) {
    survey found = {.named = SDK_NO_COLUMN, .filled = SDK_NO_COLUMN, .solution = SDK_NO_COLUMN};
    int named = SDK_NO_LABEL, filled = SDK_NO_LABEL, solution = 0;
    for (size_t i = 0; i < row->starts.count || i < names->starts.count; i++) {
        sdk_span name = sdk_field(names, i), value = sdk_field(row, i);
        if (i == except || (name.length > 1 && sdk_field_may_state(name)))
            continue;
        sdk_word_kind kind = sdk_value_kind(parsed, value);
        int rank = sdk_puzzle_label_rank(name);
        /* A column named `solutions` may hold their number instead. */
        int solves =
            !sdk_is_solution_label(name) ? kind == SDK_WORD_FULL
            : kind                       ? 3
                                         : 2 * (sdk_is_one_of(name, "solution answer") ||
                          (sdk_equals(name, "solutions") && (!value.length || value.length > 15)));
        if (rank < named)
            named = rank, found.named = i;
        if (rank < filled && kind)
            filled = rank, found.filled = i;
        if (solves > solution)
            solution = solves, found.solution = i;
        if (kind)
            sdk_offer(&found.content, (sdk_finding){value, solves ? SDK_WORD_FULL : kind, i});
    }
    return found;
}

bool sdk_choose_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                        sdk_columns *columns) {
    survey all = take_survey(parsed, names, row, SDK_NO_COLUMN);
    sdk_finding best = all.content.puzzle;
    *columns =
        (sdk_columns){.title = find_name(names, "title"), .comment = find_name(names, "comment")};
    bool by_name = all.filled != SDK_NO_COLUMN, open = best.kind == SDK_WORD_OPEN;
    if (!by_name && !open)
        sdk_find_cell_columns(names, &columns->grid);
    put_puzzle_first(row, &columns->grid);
    /* With two unnamed candidates, only the user can choose. */
    columns->puzzle = by_name                                             ? all.filled
                      : columns->grid.cells                               ? columns->grid.order[0]
                      : all.content.several                               ? SDK_NO_COLUMN
                      : open || (best.kind && all.named == SDK_NO_COLUMN) ? best.place
                                                                          : all.named;
    bool found = best.kind || columns->grid.cells ||
                 sdk_puzzle_label_rank(sdk_field(names, all.named)) < SDK_SURE_LABELS;
    const char *wanted = parsed->options->column;
    if (wanted) {
        size_t column = find_name(names, wanted), number = (size_t)sdk_number(sdk_span_of(wanted));
        found |= column != SDK_NO_COLUMN;
        if (column == SDK_NO_COLUMN && number <= (names->starts.count ? names : row)->starts.count)
            column = number - 1;
        columns->grid.cells = column == columns->puzzle ? columns->grid.cells : 0;
        columns->puzzle = column;
    }
    columns->solution = !columns->grid.cells
                            ? take_survey(parsed, names, row, columns->puzzle).solution
                        : columns->grid.solved ? columns->grid.order[columns->grid.cells]
                                               : SDK_NO_COLUMN;
    for (size_t i = 0; i < names->starts.count; i++)
        columns->stating |= sdk_field_may_state(sdk_field(names, i));
    return found;
}

static void load_cells(const sdk_fields *row, const uint16_t *order, size_t count,
                       sdk_span *cells) {
    for (size_t i = 0; i < count; i++)
        cells[i] = sdk_field(row, order[i]);
    sdk_simplify_numbers(cells, (int)count);
}

static void read_cell_columns(sdk_parsed *parsed, const sdk_fields *row,
                              const sdk_cell_columns *grid) {
    sdk_span cells[SUDOKU_MAX_CELLS];
    load_cells(row, grid->order, grid->cells, cells);
    if (!sdk_read_cells(parsed, cells, sdk_square_side(grid->cells), NULL) || !grid->solved)
        return;
    load_cells(row, grid->order + grid->cells, grid->cells, cells);
    sdk_read_solution_cells(parsed, cells, grid->cells);
}

static bool refuse_count(sdk_parsed *parsed, size_t count, size_t expected) {
    return sdk_refuse(parsed, "found %zu field%s; expected %zu, as in the header", count,
                      count == 1 ? "" : "s", expected);
}

static bool check_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                          const sdk_columns *columns) {
    size_t count = row->starts.count, width = names->starts.count;
    if (columns->puzzle == SDK_NO_COLUMN && parsed->options->column)
        return sdk_refuse(
            parsed, "found no column %s; expected a name from the header, or a number up to %zu",
            sdk_quote(sdk_span_of(parsed->options->column)).text, width ? width : count);
    if (columns->puzzle == SDK_NO_COLUMN)
        return sdk_refuse(parsed, "found several columns of puzzles; choose one with --column");
    if (columns->puzzle >= count)
        return sdk_refuse(parsed, "found %zu field%s; expected a puzzle in field %zu", count,
                          count == 1 ? "" : "s", columns->puzzle + 1);
    /* With a column for each cell, one lost field would shift the rest. */
    bool shifted = count < width || count > width + 1 || sdk_field(row, width).length;
    return !columns->grid.cells || !shifted || refuse_count(parsed, count, width);
}

void sdk_read_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                      const sdk_columns *columns) {
    size_t count = row->starts.count, width = names->starts.count;
    for (size_t i = 0; columns->stating && i < width; i++)
        if (i != columns->puzzle)
            sdk_state_field(parsed, sdk_field(names, i), sdk_field(row, i));
    if (!check_columns(parsed, names, row, columns))
        return;
    if (columns->grid.cells)
        read_cell_columns(parsed, row, &columns->grid);
    else if (sdk_read_value(parsed, sdk_field(row, columns->puzzle)) &&
             columns->solution != SDK_NO_COLUMN)
        sdk_read_solution_value(parsed, sdk_field(row, columns->solution));
    /* When a field is missing or split, the solution may have slid into the puzzle's column. */
    if (width && count != width && !parsed->has_solution && columns->solution != SDK_NO_COLUMN &&
        sdk_is_full(parsed))
        refuse_count(parsed, count, width);
    if (columns->title != SDK_NO_COLUMN)
        sdk_set_note(&parsed->title, sdk_field(row, columns->title));
    if (columns->comment != SDK_NO_COLUMN)
        sdk_set_note(&parsed->comment, sdk_field(row, columns->comment));
}
