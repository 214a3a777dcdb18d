/* A line that holds a whole puzzle, alone or as a row of a data set that has no header. */
#include "format/read/address.h"
#include "format/read/formats.h"
#include "format/read/link.h"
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

static const sdk_fields no_names;

/* Cuts the line into fields, or else into words, and finds the puzzle's. False unless it is a row.
 */
static bool choose_field(sdk_text_reader *self, sdk_span line, sdk_columns *columns) {
    char delimiter = sdk_find_delimiter(line);
    return (delimiter || self->options->column) &&
           sdk_split_fields(line, (char)(delimiter ? delimiter : ' '), &self->fields) &&
           self->fields.starts.count <= SDK_MAX_COLUMNS &&
           sdk_choose_columns(&self->output->parsed, &no_names, &self->fields, columns) &&
           delimiter;
}

/* Whether a field holds a puzzle that is more than a word of cells: a list, a link, JSON. */
bool sdk_holds_puzzle_field(sdk_text_reader *self, sdk_span raw) {
    sdk_columns columns;
    if (raw.length < 40 || sdk_among(sdk_char(sdk_trim(raw), 0), "[{(|") || self->lists.depth ||
        !choose_field(self, raw, &columns))
        return false;
    sdk_span field = sdk_field(&self->fields, columns.puzzle);
    return self->options->column ||
           (field.length > 30 && sdk_value_kind(&self->output->parsed, field) == SDK_WORD_OPEN &&
            (sdk_find_claimed_word(field).length == field.length || sdk_among(field.at[0], "[{") ||
             (columns.puzzle && (sdk_find_link(field).length == field.length ||
                                 !sdk_holds_long_word(&self->output->parsed, field)))));
}

/* `raw` is `line` without the quoting and tags around it. */
void sdk_read_one_line(sdk_text_reader *self, sdk_span line, sdk_span raw) {
    sdk_parsed *parsed = sdk_begin(self->output, SUDOKU_FORMAT_LINE, self->line);
    const char *wanted = self->options->column;
    sdk_columns columns = {.puzzle = SDK_NO_COLUMN};
    sdk_span word = sdk_find_claimed_word(raw);
    bool kept = wanted || ((!word.length || word.at != sdk_trim(raw).at) &&
                           sdk_holds_puzzle_field(self, raw));
    if (kept) {
        bool lone = !choose_field(self, raw, &columns) && !sdk_find_delimiter(raw);
        self->lone_column |= lone && sdk_equals(sdk_span_in(&self->output->title), wanted);
        columns.puzzle = self->lone_column && lone ? 0 : columns.puzzle;
        sdk_read_columns(parsed, &no_names, &self->fields, &columns);
    } else {
        sdk_read_value(parsed, sdk_strip(raw, " "));
        /* What looks like quoting or a tag may be the user's text in a first or last field. */
        kept = parsed->format == SUDOKU_FORMAT_LINE && !sdk_has_char(raw, '{') &&
               choose_field(self, raw, &columns) &&
               sdk_word_kind_of(parsed, sdk_field(&self->fields, columns.puzzle));
        if (kept && columns.puzzle && columns.puzzle + 1 < self->fields.starts.count)
            sdk_split_fields(line, sdk_find_delimiter(raw), &self->fields);
    }
    if (self->output->so_far.paired && !wanted && sdk_is_full(parsed) && !parsed->has_solution &&
        !*parsed->solution_problem &&
        (sdk_has_char(raw, ',') || sdk_has_char(raw, ';') || sdk_starts(raw, "\t")))
        sdk_refuse(parsed,
                   "found only a solution; expected a puzzle beside it, as in the row above");
    sdk_source_row row = {.fields = &self->fields, .puzzle_field = columns.puzzle};
    sdk_text_emit(self, kept && self->fields.starts.count <= SDK_MAX_COLUMNS ? &row : NULL);
}
