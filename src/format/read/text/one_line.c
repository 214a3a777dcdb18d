/* A line that holds a whole puzzle, with whatever stands beside it. */
#include "format/read/address.h"
#include "format/read/cells/clean.h"
#include "format/read/formats.h"
#include "format/read/link.h"
#include "format/read/statements.h"
#include "format/read/table/columns.h"
#include "format/read/text/parts.h"
#include "format/read/value.h"

/* The start of a 4x4 line, as against a row of a 16x16 grid. */
static bool starts_small_puzzle(const sdk_text_reader *self, sdk_span text) {
    const sdk_read_so_far *so_far = &self->output->so_far;
    sudoku_format format = self->options->format;
    sdk_span rest = text, word = sdk_take_word(&rest, " \t,;#\"");
    size_t dots = sdk_count_char(word, '.');
    if (word.length >= 12 && sdk_run(word, ".0123456789") == word.length &&
        (format == SUDOKU_FORMAT_LINE || (rest.length && dots > 3 && dots < word.length)))
        return true;
    if (self->section || !sdk_is_four_by_four(&self->output->parsed, word) ||
        (format && format != SUDOKU_FORMAT_CSV))
        return false;
    const sdk_rows *rows = &self->rows;
    int above = rows->held.count > 1 ? rows->held.items[rows->held.count - 1].shape.width : 0;
    bool repeats = false;
    for (size_t i = 0; i < word.length; i++)
        repeats |= !sdk_is_empty(word.at[i]) && sdk_has_char(sdk_after(word, i + 1), word.at[i]);
    return repeats || rest.length || above == 4 || above == 9 ||
           (so_far->side == 4 && so_far->in_list && !rows->held.count);
}

bool sdk_holds_puzzle(sdk_text_reader *self, sdk_span text) {
    sdk_parsed *parsed = &self->output->parsed;
    sdk_span link = sdk_find_link(text);
    if (link.length)
        return sdk_link_holds_puzzle(parsed, link) ||
               sdk_holds_long_word(parsed, sdk_span_between(text.at, link.at)) ||
               sdk_holds_long_word(parsed, sdk_span_between(sdk_end(link), sdk_end(text)));
    /* Among rows, 81 dashes are a border rather than an empty grid. */
    if (self->rows.held.count && sdk_run(text, "-_*") == text.length)
        return false;
    return sdk_find_claimed_word(text).length || sdk_line_format(text) ||
           sdk_holds_long_word(parsed, text) || starts_small_puzzle(self, text);
}

/* In an alphabet of its own, only its length tells a puzzle from a word. A region map is as long
 * as a puzzle, so the statements are left out. */
bool sdk_holds_stated_puzzle(sdk_text_reader *self, sdk_span text, sdk_span before) {
    sdk_parsed *parsed = &self->output->parsed;
    sdk_row_split(before, sdk_stated_alphabet(parsed), &self->row);
    size_t length = sdk_take_word(&before, " \t,\"").length;
    sdk_clean(text, &parsed->cleaned);
    sdk_erase_statements(&parsed->cleaned);
    text = sdk_trim(sdk_span_in(&parsed->cleaned));
    return (length >= 16 && (sdk_square_side(length) || length > 100)) ||
           (self->row.kind == SDK_ROW_CELLS && self->row.shape.width >= 9) ||
           (text.length && sdk_holds_puzzle(self, text));
}

/* `raw` is `line` without the quoting and tags around it. */
void sdk_read_one_line(sdk_text_reader *self, sdk_span line, sdk_span raw) {
    sdk_parsed *parsed = sdk_begin(self->output, SUDOKU_FORMAT_LINE, self->line);
    const char *wanted = self->options->column;
    sdk_source_row row = {.fields = &self->fields};
    if (wanted || (!sdk_starts_with_claimed_word(raw) && sdk_is_data_row(self, raw))) {
        row.puzzle_field = sdk_read_data_row(self, raw);
    } else {
        sdk_read_value(parsed, sdk_strip(raw, " "));
        row.puzzle_field = sdk_keep_fields(self, line, raw);
    }
    if (self->output->so_far.paired && !wanted && sdk_is_full(parsed) && !parsed->has_solution &&
        !*parsed->solution_problem &&
        (sdk_run_until(raw, ",;") < raw.length || sdk_starts(raw, "\t")))
        sdk_refuse(parsed,
                   "found only a solution; expected a puzzle beside it, as in the row above");
    bool kept = row.puzzle_field != SDK_NO_COLUMN || wanted;
    sdk_text_emit(self, kept && self->fields.starts.count <= SDK_MAX_COLUMNS ? &row : NULL);
}
