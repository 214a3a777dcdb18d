/* The fields of a row, quoted as in RFC 4180. */
#include "format/read/reader.h"

char sdk_find_delimiter(sdk_span line) {
    size_t tabs = 0, semicolons = 0, commas = 0, bars = 0;
    bool quoted = false;
    line = sdk_strip(line, " ");
    for (size_t i = sdk_cell_run(line);
         i < line.length && (quoted || !i || line.at[i] != '#' || line.at[i - 1] != ' ');
         i += 1 + sdk_cell_run(sdk_after(line, i + 1))) {
        char c = line.at[i];
        quoted ^= c == '"';
        tabs += !quoted && c == '\t';
        semicolons += !quoted && c == ';';
        commas += !quoted && c == ',';
        bars += !quoted && c == '|';
    }
    /* Commas are common within fields, the others are not. */
    if (tabs && (sdk_count_char(sdk_trim(line), '\t') || !(semicolons + commas)))
        return '\t';
    return (char)(semicolons && semicolons * 2 >= commas ? ';' : commas ? ',' : bars ? '|' : '\0');
}

/* Appends what stands between the quotes, and moves `rest` past them; to NULL if unclosed. */
static void take_quoted(sdk_span *rest, sudoku_text *text) {
    for (bool doubled = true; doubled;) {
        *rest = sdk_after(*rest, 1);
        sdk_span piece = sdk_take_field(rest, '"');
        doubled = sdk_char(*rest, 0) == '"';
        sudoku_text_append(text, piece.at, piece.length + doubled);
    }
}

bool sdk_split_fields(sdk_span line, char delimiter, sdk_fields *fields) {
    bool closed = true;
    fields->text.length = fields->count = 0;
    while (line.at) {
        line = sdk_after(line, sdk_run(line, " "));
        if (sdk_char(line, 0) == '"') {
            take_quoted(&line, &fields->text);
            closed = line.at != NULL;
        }
        if (closed) {
            sdk_span plain = sdk_strip(sdk_take_field(&line, delimiter), " \t");
            sudoku_text_append(&fields->text, plain.at, plain.length);
        }
        sudoku_text_append(&fields->text, "", 1);
        fields->count++;
    }
    if (fields->text.failed)
        fields->count = 0;
    return closed;
}

sdk_span sdk_field(const sdk_fields *fields, size_t index) {
    if (index >= fields->count)
        return sdk_span_of("");
    const char *field = fields->text.data;
    while (index--)
        field += strlen(field) + 1;
    return sdk_span_of(field);
}
