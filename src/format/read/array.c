/* Nested arrays as JSON, Python, NumPy, C and Java write them. Each innermost list becomes a row of
 * a grid, and the end of the list around them ends the block. */
#include "format/read/reader.h"

enum {
    LONGEST_ROW = 1 << 15
};

/* Whether a list of cells or of lists opens in `text`, unlike in `[9][9]` or `Puzzle [12]`. */
static bool opens_array(sdk_span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.at[i] != '[' && text.at[i] != '{')
            continue;
        sdk_span inside = sdk_after(text, i + 1);
        inside = sdk_before(sdk_after(inside, sdk_run(inside, " \t")), 40);
        if (!inside.length || inside.at[0] == text.at[i])
            return true;
        size_t cells = sdk_run(inside, "0123456789.-_ ,\"'nulNoe");
        sdk_span start = sdk_before(inside, cells);
        if (cells >= 7 && !sdk_has_char(inside, ':') &&
            (sdk_has_char(start, ',') || sdk_has_char(start, ' ') || cells > 9))
            return true;
    }
    return false;
}

bool sdk_array_take(sudoku_reader *reader, sdk_span text) {
    sdk_array *array = &reader->array;
    bool bracketed = sdk_has_char(text, '[') || sdk_has_char(text, ']') ||
                     sdk_has_char(text, '{') || sdk_has_char(text, '}');
    bool goes_on = array->depth && (bracketed || array->in_list || array->in_object ||
                                    sdk_among(text.at[0], ",\"'"));
    if (!goes_on && !(bracketed && opens_array(text))) {
        sdk_array_close(reader);
        return false;
    }
    if (!goes_on && reader->block.format != SUDOKU_FORMAT_ARRAY)
        sdk_close_all(reader);
    reader->rest = text;
    return true;
}

static void add_row(sudoku_reader *reader, sdk_span text, uint64_t line) {
    sdk_row_split(text, reader->alphabet, &reader->row);
    reader->row.shape.ink = reader->row.shape.doubtful = false;
    if (reader->row.shape.width > SUDOKU_MAX_SIDE) {
        sdk_block_flush(reader);
        sdk_begin(reader, SUDOKU_FORMAT_ARRAY, line);
        sdk_read_spaced(reader, text);
        sdk_emit(reader);
    } else if (reader->row.shape.width) {
        reader->block.format = SUDOKU_FORMAT_ARRAY;
        sdk_block_add(reader, text, line);
    }
}

static void end_list(sudoku_reader *reader) {
    sdk_array *array = &reader->array;
    if (array->items >= SUDOKU_MIN_SIDE || (array->items > 1 && reader->block.count))
        add_row(reader, sdk_span_in(&array->row), array->line);
    array->items = array->row.length = 0;
    array->in_list = false;
}

static void add_item(sudoku_reader *reader, sdk_span item) {
    sdk_array *array = &reader->array;
    if (!array->in_list || array->row.length > LONGEST_ROW)
        return;
    if (!item.length || sdk_equals(item, "null") || sdk_equals(item, "none") ||
        sdk_equals(item, "nan"))
        item = sdk_span_of("0");
    if (!array->items++)
        array->line = reader->lines.number;
    sudoku_text_append(&array->row, item.at, sdk_before(item, 32).length);
    sudoku_text_add(&array->row, " ");
}

/* A string is a cell, a row or a whole puzzle, by its length. */
static void add_string(sudoku_reader *reader, sdk_span string) {
    if (sdk_holds_long_word(reader, string)) {
        sdk_block_flush(reader);
        sdk_begin(reader, SUDOKU_FORMAT_ARRAY, reader->lines.number);
        sdk_read_words(reader, string);
        sdk_emit(reader);
    } else if (string.length >= SUDOKU_MIN_SIDE && reader->array.in_list && !reader->array.items) {
        sdk_row_split(string, reader->alphabet, &reader->row);
        if (reader->row.kind == SDK_ROW_CELLS)
            add_row(reader, string, reader->lines.number);
    } else {
        add_item(reader, sdk_trim(string));
    }
}

static void open_list(sudoku_reader *reader) {
    sdk_array *array = &reader->array;
    if (array->in_list && !array->items)
        sdk_block_flush(reader);
    end_list(reader);
    array->in_list = true;
    array->in_object = array->after_close = false;
    if (++array->depth > SDK_MAX_NESTING) {
        sdk_report(reader, reader->lines.number,
                   "found lists nested more than %d deep; expected rows within a grid",
                   SDK_MAX_NESTING);
        reader->mode = SDK_MODE_STOPPED;
    }
}

static void close_list(sudoku_reader *reader) {
    sdk_array *array = &reader->array;
    bool of_rows = array->after_close || !array->items;
    end_list(reader);
    if (of_rows)
        sdk_block_flush(reader);
    array->depth -= array->depth > 0;
    array->after_close = array->depth > 0;
}

static size_t take_token(sudoku_reader *reader, sdk_span rest) {
    char c = rest.at[0];
    if (c == '"' || c == '\'') {
        sdk_span after = sdk_after(rest, 1), string = sdk_take_field(&after, c);
        if (!sdk_starts(after, ":"))
            add_string(reader, string);
        return string.length + 2;
    }
    if (c == '[' || c == '{') {
        open_list(reader);
    } else if (c == ']' || c == '}') {
        close_list(reader);
    } else if ((c == ':' || c == '=') && reader->array.items >= SUDOKU_MIN_SIDE) {
        add_item(reader, sdk_before(rest, 1)); /* among cells, since no key is so long */
    } else if (c == ':' || c == '=') {
        reader->array.items = reader->array.row.length = 0;
        reader->array.in_list = false;
        reader->array.in_object = true;
    } else if (sdk_starts(rest, "//") || sdk_starts(rest, "# ")) {
        return rest.length;
    } else if (!sdk_among(c, " \t,;()")) {
        sdk_span word = sdk_take_word(&rest, " \t,;()[]{}:=\"'");
        add_item(reader, word);
        return word.length;
    }
    return 1;
}

void sdk_array_resume(sudoku_reader *reader) {
    while (reader->rest.length && !reader->first && reader->mode == SDK_MODE_TEXT)
        reader->rest = sdk_after(reader->rest, take_token(reader, reader->rest));
}

void sdk_array_close(sudoku_reader *reader) {
    sdk_array *array = &reader->array;
    if (!array->depth)
        return;
    end_list(reader);
    *array = (sdk_array){.row = array->row};
    sdk_block_flush(reader);
}
