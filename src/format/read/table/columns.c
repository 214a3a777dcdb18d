/* Chooses a data set's columns once, and reads each row by them. */
#include "format/read/table/columns.h"

#include "format/read/labels.h"
#include "format/read/statements.h"
#include "format/read/value.h"

static size_t find_name(const sdk_fields *names, const char *name) {
    for (size_t i = 0; i < names->starts.count; i++)
        if (sdk_equals(sdk_field(names, i), name))
            return i;
    return SDK_NO_COLUMN;
}

/* How likely a column is to hold the puzzle; lower is likelier. A puzzle's name with something like
 * a puzzle below it has the name's own rank. */
enum {
    OPEN_RANK = SDK_NO_LABEL,
    NAME_RANK, /* and the name's rank added */
    DAMAGED_RANK = NAME_RANK + SDK_NO_LABEL,
    FULL_RANK,
    NO_RANK
};

static int puzzle_rank(sdk_span name, sdk_word_kind kind) {
    int label = sdk_puzzle_label_rank(name);
    if (label != SDK_NO_LABEL)
        return kind == SDK_WORD_TEXT ? NAME_RANK + label : label;
    if (kind == SDK_WORD_FULL)
        return FULL_RANK;
    if (kind == SDK_WORD_TEXT || sdk_is_solution_label(name))
        return NO_RANK;
    return kind == SDK_WORD_OPEN ? OPEN_RANK : DAMAGED_RANK;
}

/* A column named `solutions` may hold their number instead. */
static int solution_rank(sdk_span name, sdk_span value, sdk_word_kind kind) {
    if (!sdk_is_solution_label(name))
        return kind == SDK_WORD_FULL ? FULL_RANK : NO_RANK;
    if (kind != SDK_WORD_TEXT)
        return 0;
    bool counted = sdk_equals(name, "solutions") && value.length && value.length <= 15;
    return sdk_is_one_of(name, "solution solutions answer") && !counted ? NAME_RANK : NO_RANK;
}

/* A map of regions looks like a puzzle. But `x` is likelier an input than the rule of that name. */
static sdk_word_kind kind_below(sdk_parsed *parsed, sdk_span name, sdk_span value) {
    return name.length > 1 && sdk_field_may_state(name) ? SDK_WORD_TEXT
                                                        : sdk_value_kind(parsed, value);
}

static size_t count_columns(const sdk_fields *names, const sdk_fields *row) {
    return names->starts.count > row->starts.count ? names->starts.count : row->starts.count;
}

static bool choose_puzzle(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                          sdk_columns *columns) {
    int best = NO_RANK, open = 0;
    bool filled = false;
    for (size_t i = 0; i < count_columns(names, row); i++) {
        sdk_word_kind kind = kind_below(parsed, sdk_field(names, i), sdk_field(row, i));
        int rank = puzzle_rank(sdk_field(names, i), kind);
        columns->puzzle = rank < best ? i : columns->puzzle;
        best = rank < best ? rank : best;
        open += rank == OPEN_RANK;
        filled |= kind != SDK_WORD_TEXT && rank != NO_RANK;
    }
    /* With two unnamed candidates, only the user can choose. */
    columns->several = best == OPEN_RANK && open > 1 && !parsed->options->column;
    if (best > OPEN_RANK)
        sdk_find_cell_columns(names, &columns->grid);
    if (!columns->grid.cells)
        return filled || best < NAME_RANK + SDK_SURE_LABELS;
    sdk_put_puzzle_first(row, &columns->grid);
    columns->puzzle = columns->grid.order[0];
    return true;
}

static size_t choose_solution(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                              const sdk_columns *columns) {
    size_t column = SDK_NO_COLUMN;
    int best = NO_RANK;
    if (columns->grid.cells)
        return columns->grid.solved ? columns->grid.order[columns->grid.cells] : SDK_NO_COLUMN;
    for (size_t i = 0; i < count_columns(names, row); i++) {
        sdk_span name = sdk_field(names, i), value = sdk_field(row, i);
        int rank = i == columns->puzzle
                       ? NO_RANK
                       : solution_rank(name, value, kind_below(parsed, name, value));
        column = rank < best ? i : column;
        best = rank < best ? rank : best;
    }
    return column;
}

bool sdk_choose_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                        sdk_columns *columns) {
    const char *wanted = parsed->options->column;
    *columns = (sdk_columns){.puzzle = SDK_NO_COLUMN,
                             .title = find_name(names, "title"),
                             .comment = find_name(names, "comment")};
    bool found = choose_puzzle(parsed, names, row, columns);
    if (wanted) {
        size_t column = find_name(names, wanted);
        int32_t number = sdk_number(sdk_span_of(wanted));
        found |= column != SDK_NO_COLUMN;
        if (column == SDK_NO_COLUMN && number > 0 &&
            (size_t)number <= (names->starts.count ? names : row)->starts.count)
            column = (size_t)number - 1;
        columns->grid.cells = column == columns->puzzle ? columns->grid.cells : 0;
        columns->puzzle = column;
    }
    columns->solution = choose_solution(parsed, names, row, columns);
    for (size_t i = 0; i < names->starts.count; i++)
        columns->stating |= sdk_field_may_state(sdk_field(names, i));
    return found;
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
    if (columns->puzzle == SDK_NO_COLUMN || columns->several)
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
        sdk_read_cell_columns(parsed, row, &columns->grid);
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
