/* Decides what kind of line this is, and hands it to the part that reads that kind. */
#include "format/read/text/text.h"

#include "format/classic.h"
#include "format/read/cells/clean.h"
#include "format/read/cells/line.h"
#include "format/read/statements.h"
#include "format/read/text/parts.h"
#include "format/read/value.h"

void sdk_text_start(sdk_text_reader *self, sdk_output *output) {
    self->output = output;
    self->options = self->held.options = output->parsed.options;
}

void sdk_text_free(sdk_text_reader *self) {
    sudoku_text_free(&self->clean);
    sudoku_text_free(&self->rows.text);
    sdk_array_free(&self->rows.held);
    sudoku_text_free(&self->lists.row);
    sdk_fields_free(&self->fields);
    sdk_parsed_free(&self->held);
}

bool sdk_text_failed(const sdk_text_reader *self) {
    return self->clean.failed || self->rows.text.failed || self->rows.held.failed ||
           self->lists.row.failed || self->fields.text.failed || sdk_parsed_failed(&self->held);
}

static void end_grids(sdk_text_reader *self) {
    sdk_lists_close(self);
    sdk_rows_flush(self);
    sdk_sections_close(self);
}

void sdk_text_close(sdk_text_reader *self) {
    end_grids(self);
    sdk_release(self);
    self->list_label = NULL;
}

void sdk_text_close_before_puzzle(sdk_text_reader *self) {
    sdk_text_close(self);
    sdk_report_strays(self);
}

void sdk_text_idle(sdk_text_reader *self) {
    if (!self->lists.depth && (!self->rows.held.count || sdk_rows_are_whole(self)))
        sdk_text_close(self);
}

bool sdk_text_is_settled(const sdk_text_reader *self) {
    return self->output->so_far.in_list && !self->stray_count && !self->rows.held.count &&
           !self->rows.overflowed && !self->lists.depth && !self->rest.length && !self->section &&
           !self->holding && !self->output->title.length && !self->list_label &&
           !self->scope.lapsed;
}

void sdk_text_resume(sdk_text_reader *self) {
    sdk_lists_resume(self);
}

static void leave_list(sdk_text_reader *self) {
    self->output->so_far.in_list = false;
    self->stray_count = 0;
}

void sdk_text_take_title(sdk_text_reader *self, sdk_span text, uint64_t number) {
    end_grids(self);
    sdk_scope_set_apart(self);
    sdk_take_text(self, text, number);
}

static void begin_line(sdk_text_reader *self, sdk_span text) {
    self->before_classic = self->rows.since_blank && sdk_cell_run(text) == SDK_CLASSIC_CELLS;
    end_grids(self);
    self->before_classic = false;
    sdk_report_strays(self);
}

static void take_puzzle_line(sdk_text_reader *self, sdk_span line, sdk_span raw) {
    begin_line(self, raw);
    sdk_read_one_line(self, line, raw);
    self->output->so_far.in_list = true;
}

static void take_spaced_line(sdk_text_reader *self, sdk_span text) {
    begin_line(self, text);
    sdk_read_spaced(sdk_begin(self->output, SUDOKU_FORMAT_LINE, self->line), text);
    sdk_text_emit(self, NULL);
    self->output->so_far.in_list = true;
}

bool sdk_text_is_comment(sdk_text_reader *self, sdk_span text) {
    if (sdk_starts(text, "//"))
        return true;
    if (text.at[0] != '#' || sdk_starts_with_stray_hash(text) ||
        (self->rows.held.count && text.length == 9 && sdk_run(text, "#.0123456789") == 9))
        return false;
    if (!sdk_is_digit(sdk_char(text, 1)))
        return true;
    /* A row of candidates may start with a decorated group. */
    sdk_row_split(text, sdk_stated_alphabet(&self->output->parsed), &self->row);
    return self->row.kind != SDK_ROW_CELLS || self->row.shape.packed || self->row.shape.width < 9;
}

static void add_statements(sdk_text_reader *self, sdk_span text) {
    if (!sdk_scope_start(self))
        end_grids(self);
    sdk_scope_add(self, text);
    leave_list(self);
}

/* Statements share a line with a puzzle, however short, or else with nothing but a title. */
static bool take_statements(sdk_text_reader *self, sdk_span line, sdk_span raw, sdk_span text) {
    sdk_span first = sdk_find_statement(text);
    if (!first.length || self->lists.depth)
        return false;
    sdk_span before = sdk_trim(sdk_span_between(text.at, first.at));
    if (sdk_holds_stated_puzzle(self, text, before)) {
        take_puzzle_line(self, line, raw);
        return true;
    }
    add_statements(self, text);
    if (sdk_strip(before, "*\"'").length)
        sdk_set_note(&self->output->title, before);
    return true;
}

static void take_row_or_title(sdk_text_reader *self, sdk_span text) {
    sdk_rows *rows = &self->rows;
    sdk_row_shape *shape = &self->row.shape;
    sdk_row_split(text, sdk_stated_alphabet(&self->output->parsed), &self->row);
    rows->starred |= sdk_is_starred_border(text);
    /* A digit may be all that is left of a trimmed row. */
    const sdk_row_shape *above =
        rows->held.count ? &rows->held.items[rows->held.count - 1].shape : NULL;
    bool stump = text.length == 1 && sdk_is_digit(text.at[0]) && above && above->fields &&
                 above->signs <= SDK_SIGN_FIELD && rows->held.count < 9;
    /* A ruled line or a wide sheet's empty row is no empty grid. */
    bool whole = ((shape->width > 70 && shape->width < 90) || shape->width > 125) &&
                 !(shape->ink && (shape->packed || !shape->end));
    shape->fields |= stump;
    if (self->row.kind == SDK_ROW_BORDER) {
        sdk_rows_add_border(rows, text);
    } else if ((self->row.kind == SDK_ROW_TEXT && !stump) || sdk_rows_end_before(rows, shape)) {
        sdk_text_take_title(self, text, self->line);
    } else if (whole) {
        take_spaced_line(self, text);
    } else {
        if (!shape->doubtful && !shape->ink && !above && shape->width > 9)
            sdk_report_strays(self);
        sdk_rows_add(self, text, self->line);
    }
}

static void take_blank(sdk_text_reader *self) {
    sdk_scope_set_apart(self);
    if (!self->lists.depth)
        sdk_rows_add_blank(self);
    if (!self->rows.held.count)
        leave_list(self);
}

/* A comment that starts with `rules=` or the like states them too. */
static void take_comment(sdk_text_reader *self, sdk_span text) {
    sdk_span note = sdk_after(text, sdk_run(text, "#/ "));
    if (!self->lists.depth)
        end_grids(self);
    if (sdk_starts(note, "rule") && sdk_find_statement(note).at == note.at &&
        sdk_find_statement(note).length) {
        add_statements(self, note);
        return;
    }
    sdk_scope_set_apart(self);
    leave_list(self);
    sdk_take_comment(self, text);
}

static void take_content(sdk_text_reader *self, sdk_span line, sdk_span raw, sdk_span text) {
    sdk_span trimmed = sdk_trim(text);
    bool move = sdk_is_move(self, trimmed);
    if (move || sdk_starts_section(self, trimmed))
        sdk_rows_flush(self);
    if ((move && sdk_take_move(self, trimmed)) || sdk_sections_take_line(self, trimmed) ||
        (trimmed.at[0] != '[' && take_statements(self, line, raw, trimmed)))
        return;
    if (trimmed.at[0] == '[' && sdk_lists_take(self, trimmed))
        leave_list(self);
    else if (sdk_holds_puzzle(self, trimmed) || sdk_is_data_row(self, raw))
        take_puzzle_line(self, line, raw);
    else if (!sdk_lists_take(self, trimmed))
        take_row_or_title(self, text);
}

void sdk_text_take(sdk_text_reader *self, sdk_span line, uint64_t number) {
    self->line = number;
    line = sdk_after(line, sdk_starts(line, "\xEF\xBB\xBF") ? 3 : 0);
    if (self->scope.trailing && !sdk_find_statement(line).length) {
        end_grids(self);
        self->scope.trailing = false;
    }
    /* A claimed word may start or end with what would otherwise be quoting or a comment. */
    if (sdk_starts_with_claimed_word(line)) {
        take_puzzle_line(self, line, line);
        return;
    }
    sdk_span raw = sdk_unwrap(line);
    sdk_clean(raw, &self->clean);
    sdk_span text = sdk_strip(sdk_span_in(&self->clean), " "), trimmed = sdk_trim(text);
    if (sdk_starts(trimmed, "#") && sdk_starts_with_claimed_word(trimmed))
        take_puzzle_line(self, raw, raw);
    else if (!trimmed.length && sdk_count_char(text, '\t') + 1 < SUDOKU_MIN_SIDE)
        take_blank(self);
    else if (!trimmed.length) /* a spreadsheet's empty row */
        take_row_or_title(self, text);
    else if (sdk_text_is_comment(self, trimmed))
        take_comment(self, trimmed);
    else
        take_content(self, line, raw, text);
}
