/* A line of names is kept until the next line shows whether it heads a data set. From then on, each
 * row is read by its columns, and its fields are kept as they were written. */
#include "format/read/containers/table.h"

#include "format/read/cells/clean.h"
#include "format/read/labels.h"
#include "format/read/statements.h"
#include "format/read/value.h"

enum {
    LONGEST_ROW = 4 << 20
};

static sdk_parsed *parsed_of(const sdk_table *table) {
    return &table->text->output->parsed;
}

static int best_rank(const sdk_fields *fields) {
    int best = SDK_NO_LABEL;
    for (size_t i = 0; i < fields->starts.count; i++) {
        int rank = sdk_puzzle_label_rank(sdk_field(fields, i));
        best = rank < best ? rank : best;
    }
    return best;
}

/* Names are mostly not numbers, unless they number the cells of a grid; and they are no grid's row.
 */
static bool is_header(sdk_table *table, sdk_span line) {
    const sdk_fields *names = &table->names;
    size_t filled = 0, numbers = 0;
    for (size_t i = 0; i < names->starts.count; i++) {
        sdk_span name = sdk_field(names, i);
        filled += name.length != 0;
        if (sdk_value_kind(parsed_of(table), name) != SDK_WORD_TEXT)
            return false;
        numbers += name.length && sdk_is_decimal(name);
    }
    if (filled < 2 || names->starts.count > SDK_MAX_COLUMNS || sdk_find_statement(line).length ||
        sdk_find_claimed_word(line).length || sdk_holds_long_word(parsed_of(table), line))
        return false;
    sdk_cell_columns grid;
    sdk_find_cell_columns(names, &grid);
    if (numbers * 2 >= filled)
        return grid.cells != 0;
    sdk_row *row = &table->text->row;
    sdk_row_split(line, parsed_of(table)->options->alphabet, row);
    return grid.cells || row->kind == SDK_ROW_TEXT || best_rank(names) != SDK_NO_LABEL;
}

static sdk_span without_bars(const sdk_table *table, sdk_span line) {
    if (!table->barred)
        return line;
    line = sdk_trim(line);
    line = sdk_after(line, sdk_starts(line, "|"));
    return sdk_before(line, line.length - (sdk_char(line, line.length - 1) == '|'));
}

bool sdk_table_take_heading(sdk_table *table, sdk_span line, uint64_t number) {
    sdk_span raw = sdk_unwrap(line), names = sdk_trim(raw);
    table->barred = sdk_starts(names, "|");
    table->delimiter = (char)(table->barred ? '|' : sdk_find_delimiter(raw));
    /* Most lines with delimiters are the rows of grids, and are short and have no letters. */
    if (!table->delimiter || table->text->lists.depth || table->text->section ||
        sdk_among(sdk_char(names, 0), "#[") || sdk_has_char(names, '{') ||
        sdk_contains(names, "[[") || sdk_char(names, names.length - 1) == '[' ||
        (raw.length < 90 && sdk_run(raw, "0123456789.,;|-_* \t") == raw.length) ||
        !sdk_split_fields(without_bars(table, raw), table->delimiter, &table->names) ||
        !is_header(table, raw))
        return false;
    sudoku_text_append(&table->heading, line.at, line.length);
    table->heading_line = number;
    table->blank_below = false;
    table->quoting = sdk_starts(line, ">") ? sdk_run(line, "> ") : 0;
    return true;
}

/* A delimiter at the end of every line makes no column. */
static bool start(sdk_table *table) {
    sdk_fields *names = &table->names;
    sdk_text_reader *text = table->text;
    size_t last = names->starts.count - 1;
    names->starts.count -=
        !sdk_field(names, last).length && !sdk_field(&table->fields, last).length;
    size_t needed = names->starts.count;
    while (!sdk_field(names, needed - 1).length)
        needed--;
    bool sure = best_rank(names) < SDK_SURE_LABELS;
    if (!sdk_choose_columns(parsed_of(table), names, &table->fields, &table->columns))
        return false;
    /* A line with no name for the puzzle's column is no header. */
    if (table->columns.puzzle != SDK_NO_COLUMN && table->columns.puzzle >= names->starts.count)
        return false;
    bool filled = table->columns.grid.cells ||
                  sdk_value_kind(parsed_of(table),
                                 sdk_field(&table->fields, table->columns.puzzle)) != SDK_WORD_TEXT;
    if ((table->fields.starts.count < needed && !(sure && filled) && !table->columns.grid.cells) ||
        (!filled && best_rank(&table->fields) < SDK_SURE_LABELS))
        return false;
    sdk_text_close(text);
    text->stray_count = 0;
    text->output->title.length = table->heading.length = 0;
    table->header = sdk_header_create(names, names->starts.count);
    parsed_of(table)->failed |= !table->header;
    return table->header != NULL;
}

static void read_row(sdk_table *table, uint64_t line, bool closed) {
    sdk_output *output = table->text->output;
    sdk_parsed *parsed = sdk_begin(output, SUDOKU_FORMAT_CSV, line);
    if (closed)
        sdk_read_columns(parsed, &table->names, &table->fields, &table->columns);
    else
        sdk_refuse(
            parsed,
            "found a quotation mark that is never closed; expected another to end the field");
    sdk_emit(output, &(sdk_source_row){&table->fields, table->header, table->columns.puzzle});
    output->so_far.in_list = true;
}

static void end_open_row(sdk_table *table) {
    if (!table->open_row.length)
        return;
    bool closed = sdk_split_fields(sdk_span_in(&table->open_row), table->delimiter, &table->fields);
    table->open_row.length = 0;
    if (table->header || start(table)) {
        read_row(table, table->open_line, closed);
        return;
    }
    sdk_text_close(table->text);
    table->heading.length = 0;
    sdk_report(table->text->output, table->open_line,
               "found a quoted field of several lines, and no puzzle in its row");
}

/* A quoted field may hold line ends, but a stray quote must not swallow the rows below it. */
static bool continue_row(sdk_table *table, sdk_span line) {
    bool own_row = sdk_split_fields(line, table->delimiter, &table->fields) &&
                   table->fields.starts.count >= table->names.starts.count - !table->header &&
                   sdk_count_char(line, '"') % 2 == 0 &&
                   sdk_holds_long_word(
                       parsed_of(table),
                       table->header ? sdk_field(&table->fields, table->columns.puzzle) : line);
    if (own_row || table->open_row.length + line.length > LONGEST_ROW) {
        end_open_row(table);
        return false;
    }
    sudoku_text_add(&table->open_row, "\n");
    sudoku_text_append(&table->open_row, line.at, line.length);
    if (sdk_count_char(line, '"') % 2)
        end_open_row(table);
    return true;
}

static bool repeats_name(const sdk_table *table, size_t column) {
    sdk_span field = sdk_field(&table->fields, column);
    return sdk_equals(field, table->header->names[column]) ||
           sdk_same(field, sdk_field(&table->names, column));
}

static bool repeats_header(const sdk_table *table) {
    return repeats_name(table, 0) && repeats_name(table, 1);
}

/* Files put end to end bring a header each, or other formats. */
static bool is_foreign(sdk_table *table, sdk_span line, bool holds) {
    if (!sdk_has_char(line, table->delimiter))
        return sdk_digit_run(line) < line.length && !(holds && !table->columns.puzzle);
    return !holds && (best_rank(&table->fields) < SDK_SURE_LABELS || repeats_header(table));
}

/* Takes off only what a post put around the whole table, since the rest is the user's text. */
static sdk_span unwrap_row(const sdk_table *table, sdk_span line) {
    size_t quoting = sdk_run(line, "> ");
    line = sdk_after(line, sdk_starts(line, "\xEF\xBB\xBF") ? 3
                           : quoting < table->quoting       ? quoting
                                                            : table->quoting);
    sdk_span bare = sdk_unwrap(line), closer = sdk_span_between(sdk_end(bare), sdk_end(line));
    bool wrapped = !bare.length || sdk_is_one_of(closer, "[/code] [/quote] </pre> </code>") ||
                   sdk_equals(closer, "\032");
    return wrapped ? sdk_span_between(bare.length ? line.at : sdk_end(bare), sdk_end(bare)) : line;
}

/* Units or types below the names of a grid's cells would pass for an empty grid. */
static bool is_units_row(const sdk_table *table) {
    sdk_cell_columns grid;
    sdk_find_cell_columns(&table->names, &grid);
    for (size_t i = 0; i < grid.cells; i++) {
        sdk_span field = sdk_field(&table->fields, grid.order[i]);
        if (!field.length || sdk_among(field.at[0], ".0123456789") || sdk_equals(field, "-1") ||
            (field.length == 1 && sdk_is_letter(field.at[0]) && grid.cells > 81))
            return false;
    }
    return grid.cells != 0;
}

static bool is_skipped(sdk_table *table, sdk_span line, bool holds) {
    if (sdk_has_char(line, '|') && sdk_run(line, "|-:+= ") == line.length)
        return true;
    bool is_row = holds && sdk_has_char(line, table->delimiter) &&
                  (!table->header || table->columns.puzzle) &&
                  !sdk_holds_long_word(parsed_of(table), sdk_field(&table->fields, 0));
    return line.at[0] == '#' && !is_row && sdk_text_is_comment(table->text, line);
}

bool sdk_table_take(sdk_table *table, sdk_span line, uint64_t number) {
    if (!table->header && !table->heading.length)
        return false;
    line = unwrap_row(table, line);
    if (table->open_row.length && continue_row(table, line))
        return true;
    if (!table->header && !table->heading.length)
        return false;
    if (sdk_run(line, table->header || table->names.starts.count > SUDOKU_MAX_SIDE + 1
                          ? " \t,;\""
                          : " ") == line.length) {
        table->blank_below = true;
        return true;
    }
    bool closed = sdk_split_fields(without_bars(table, line), table->delimiter, &table->fields);
    bool holds = sdk_holds_long_word(parsed_of(table), line),
         named = !table->header && best_rank(&table->names) != SDK_NO_LABEL;
    if ((table->header || named) && is_skipped(table, line, holds))
        return true;
    if (!table->header &&
        ((table->barred && sdk_run(line, "|-:+= ") == line.length) || is_units_row(table)))
        return true;
    bool is_json = table->delimiter == ',' && (sdk_starts(line, "{\"") || sdk_starts(line, "{'") ||
                                               sdk_starts(line, "[{") || sdk_starts(line, "[["));
    bool belongs = is_json         ? false
                   : table->header ? !closed || !is_foreign(table, line, holds)
                   : closed        ? (named || sdk_has_char(line, table->delimiter)) && start(table)
                                   : named || holds;
    if (!belongs) {
        sdk_table_close(table);
    } else if (closed) {
        read_row(table, number, true);
    } else {
        sudoku_text_append(&table->open_row, line.at, line.length);
        table->open_line = number;
    }
    return belongs;
}

void sdk_table_close(sdk_table *table) {
    end_open_row(table);
    sdk_header_free(table->header);
    table->header = NULL;
    sdk_span heading = sdk_span_in(&table->heading);
    table->heading.length = 0;
    if (!heading.length)
        return;
    sdk_text_take(table->text, heading, table->heading_line);
    while (table->text->rest.length && !table->text->output->stopped)
        sdk_text_resume(table->text);
    if (table->blank_below)
        sdk_text_take(table->text, sdk_span_of(""), table->heading_line + 1);
}

void sdk_table_free(sdk_table *table) {
    sudoku_text_free(&table->heading);
    sudoku_text_free(&table->open_row);
    sdk_fields_free(&table->names);
    sdk_fields_free(&table->fields);
    sdk_header_free(table->header);
}

bool sdk_table_failed(const sdk_table *table) {
    return table->heading.failed || table->open_row.failed || table->names.text.failed ||
           table->fields.text.failed;
}
