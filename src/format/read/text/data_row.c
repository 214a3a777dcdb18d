/* A row of a data set that has no header. Each such row is read by its own columns. */
#include "format/read/address.h"
#include "format/read/table/columns.h"
#include "format/read/text/parts.h"
#include "format/read/value.h"

static const sdk_fields no_names;

/* False if the fields are broken or hold no puzzle. */
static bool choose_field(sdk_text_reader *self, sdk_span line, char delimiter,
                         sdk_columns *columns) {
    return sdk_split_fields(line, delimiter, &self->fields) &&
           self->fields.starts.count <= SDK_MAX_COLUMNS &&
           sdk_choose_columns(&self->output->parsed, &no_names, &self->fields, columns);
}

bool sdk_is_data_row(sdk_text_reader *self, sdk_span raw) {
    sdk_parsed *parsed = &self->output->parsed;
    sdk_columns columns;
    char delimiter = (char)(raw.length < 40 ? '\0' : sdk_find_delimiter(raw));
    if (!delimiter || sdk_among(sdk_char(sdk_trim(raw), 0), "[{(|") || self->lists.depth ||
        !choose_field(self, raw, delimiter, &columns))
        return false;
    if (self->options->column)
        return true;
    sdk_span field = sdk_field(&self->fields, columns.puzzle);
    bool more_than_a_word =
        sdk_find_claimed_word(field).length == field.length ||
        sdk_among(sdk_char(field, 0), "[{") ||
        ((columns.puzzle || columns.several) &&
         (sdk_find_link(field).length == field.length || !sdk_holds_long_word(parsed, field)));
    if (!more_than_a_word || field.length <= 30)
        return false;
    /* Between bars, what seems a damaged puzzle is a box of candidates. */
    sdk_word_kind kind = sdk_value_kind(parsed, field);
    return kind == SDK_WORD_OPEN || (kind == SDK_WORD_DAMAGED && delimiter != '|');
}

/* With no delimiter, --column counts words, or names the one column that the file has. */
size_t sdk_read_data_row(sdk_text_reader *self, sdk_span raw) {
    const char *wanted = self->options->column;
    char delimiter = sdk_find_delimiter(raw);
    sdk_columns columns;
    sdk_split_fields(raw, (char)(delimiter ? delimiter : ' '), &self->fields);
    sdk_choose_columns(&self->output->parsed, &no_names, &self->fields, &columns);
    self->lone_column |=
        wanted && !delimiter && sdk_equals(sdk_span_in(&self->output->title), wanted);
    columns.puzzle = self->lone_column && !delimiter ? 0 : columns.puzzle;
    sdk_read_columns(&self->output->parsed, &no_names, &self->fields, &columns);
    return columns.puzzle;
}

size_t sdk_keep_fields(sdk_text_reader *self, sdk_span line, sdk_span raw) {
    const sdk_parsed *parsed = &self->output->parsed;
    char delimiter = sdk_find_delimiter(raw);
    sdk_columns columns;
    if (!delimiter || parsed->format != SUDOKU_FORMAT_LINE || sdk_has_char(raw, '{'))
        return SDK_NO_COLUMN;
    if (!choose_field(self, raw, delimiter, &columns) ||
        sdk_word_kind_of(parsed, sdk_field(&self->fields, columns.puzzle)) == SDK_WORD_TEXT)
        return SDK_NO_COLUMN;
    /* What looks like quoting or a tag may be the user's text in a first or last field. */
    bool wrapped =
        (raw.at > line.at && !columns.puzzle) ||
        (sdk_end(raw) < sdk_end(line) && columns.puzzle + 1 == self->fields.starts.count);
    if (!wrapped && raw.length != line.length)
        sdk_split_fields(line, delimiter, &self->fields);
    return columns.puzzle;
}
