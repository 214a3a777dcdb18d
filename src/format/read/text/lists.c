/* Nested lists as Python, NumPy, C, Java, JSON and MiniZinc write them, over any number of lines.
 * Each innermost list becomes a row, and the end of the list around them ends the grid. */
#include "format/json.h"
#include "format/read/cells/line.h"
#include "format/read/text/parts.h"
#include "format/read/value.h"

enum {
    LONGEST_ROW = 1 << 15
};

/* Whether a list of cells or of lists opens in `text`, unlike in `[9][9]` or `Puzzle [12]`. */
static bool opens_list(sdk_span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.at[i] != '[' && text.at[i] != '{')
            continue;
        sdk_span inside = sdk_after(text, i + 1);
        inside = sdk_before(sdk_after(inside, sdk_run(inside, " \t")), 40);
        if (!sdk_strip(inside, "|").length || inside.at[0] == text.at[i])
            return true;
        size_t cells = sdk_run(inside, "0123456789.-_ ,|\"'nulNoe");
        sdk_span start = sdk_before(inside, cells);
        if (cells >= 7 && !sdk_has_char(inside, ':') &&
            (sdk_has_char(start, ',') || sdk_has_char(start, ' ') || cells > 9))
            return true;
    }
    return false;
}

bool sdk_lists_take(sdk_text_reader *self, sdk_span text) {
    sdk_lists *lists = &self->lists;
    bool bracketed = sdk_has_char(text, '[') || sdk_has_char(text, ']') ||
                     sdk_has_char(text, '{') || sdk_has_char(text, '}');
    bool goes_on = lists->depth && (bracketed || lists->opened || sdk_among(text.at[0], ",\"'") ||
                                    sdk_has_char(text, ':'));
    if (!goes_on && !(bracketed && opens_list(text))) {
        sdk_lists_close(self);
        return false;
    }
    if (!goes_on && self->rows.format != SUDOKU_FORMAT_ARRAY) {
        sdk_lists_close(self);
        sdk_rows_flush(self);
        sdk_sections_close(self);
    }
    self->rest = text;
    return true;
}

/* A string or an innermost list is a whole puzzle, a row or neither. */
static void take_row(sdk_text_reader *self, sdk_span text, bool quoted) {
    sdk_parsed *parsed = &self->output->parsed;
    sdk_row_shape *shape = &self->row.shape;
    sdk_row_split(text, sdk_stated_alphabet(parsed), &self->row);
    bool cells = self->row.kind == SDK_ROW_CELLS;
    if (text.length > SUDOKU_MAX_SIDE &&
        (quoted ? sdk_value_kind(parsed, text) != SDK_WORD_TEXT
                : (cells && shape->width > SUDOKU_MAX_SIDE) || sdk_holds_long_word(parsed, text))) {
        sdk_rows_flush(self);
        sdk_read_value(sdk_begin(self->output, SUDOKU_FORMAT_ARRAY, self->lists.line), text);
        sdk_text_emit(self, NULL);
        return;
    }
    /* A few items are an index or a size, unless they follow rows. */
    bool few = !quoted && (shape->packed || shape->width < SUDOKU_MIN_SIDE);
    if (few ? !self->rows.held.count || shape->width < 2
            : !cells && (quoted || sdk_has_char(text, ':')))
        return;
    /* A list has no borders, margins or headers. */
    *shape = (sdk_row_shape){.width = shape->width, .end = shape->width, .label = -1};
    self->rows.format = SUDOKU_FORMAT_ARRAY;
    sdk_rows_add(self, text, self->lists.line);
}

static void take_bracket(sdk_text_reader *self, bool opens) {
    sdk_lists *lists = &self->lists;
    sdk_span text = sdk_strip(sdk_span_in(&lists->row), " \t,|");
    const char *label = opens ? sdk_list_label(text) : NULL;
    bool is_row = lists->opened && text.length;
    if (is_row)
        take_row(self, text, false);
    if (label || (!is_row && (!opens || lists->opened)))
        sdk_rows_flush(self);
    self->list_label = label ? label : self->list_label;
    lists->row.length = 0;
    lists->opened = opens;
    lists->depth += opens ? 1 : -(lists->depth > 0);
    if (lists->depth > SDK_MAX_NESTING) {
        sdk_release(self);
        sdk_report(self->output, self->line,
                   "found lists nested more than %d deep; expected rows within a grid",
                   SDK_MAX_NESTING);
        self->output->stopped = true;
    }
}

/* It always takes one step, so a caller may finish the line while records wait. */
void sdk_lists_resume(sdk_text_reader *self) {
    sdk_lists *lists = &self->lists;
    do {
        lists->line = lists->row.length ? lists->line : self->line;
        if (sdk_among(self->rest.at[0], "[]{}")) {
            take_bracket(self, sdk_among(self->rest.at[0], "[{"));
            self->rest = sdk_after(self->rest, 1);
            continue;
        }
        sdk_span text = sdk_take_list_row(&self->rest);
        bool quoted = sdk_end(text) != self->rest.at;
        if (quoted && !lists->row.length) {
            take_row(self, text, true);
            continue;
        }
        size_t remark = sdk_run_until(text, "#%"), slashes = sdk_find(text, "//");
        if (!quoted && (remark < text.length || slashes < text.length)) {
            text.length = remark < slashes ? remark : slashes;
            self->rest.length = 0;
        }
        if (text.length && lists->row.length < LONGEST_ROW) {
            sudoku_text_append(&lists->row, text.at, sdk_before(text, LONGEST_ROW).length);
            sudoku_text_add(&lists->row, quoted ? "," : " ");
        }
    } while (self->rest.length && !self->output->queue.first && !self->output->stopped);
}

void sdk_lists_close(sdk_text_reader *self) {
    sdk_lists *lists = &self->lists;
    if (lists->depth) {
        take_bracket(self, false);
        sdk_rows_flush(self);
    }
    *lists = (sdk_lists){.row = lists->row};
    lists->row.length = 0;
}
