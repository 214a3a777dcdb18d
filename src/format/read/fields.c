/* Cuts a CSV row into fields, and keeps a header for the records that share it. */
#include "format/read/fields.h"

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
    fields->text.length = fields->starts.count = 0;
    while (line.at) {
        sdk_array_push(&fields->starts, (uint32_t)fields->text.length);
        size_t spaces = sdk_run(line, " ");
        bool quoted = sdk_char(line, spaces) == '"';
        if (quoted) {
            line = sdk_after(line, spaces);
            take_quoted(&line, &fields->text);
            closed = line.at != NULL;
        }
        sdk_span plain = closed ? sdk_take_field(&line, delimiter) : sdk_span_of("");
        if (!quoted || sdk_trim(plain).length)
            sudoku_text_append(&fields->text, plain.at, plain.length);
        sudoku_text_append(&fields->text, "", 1);
    }
    fields->text.failed |= fields->starts.failed;
    if (fields->text.failed)
        fields->starts.count = 0;
    return closed;
}

sdk_span sdk_field(const sdk_fields *fields, size_t index) {
    if (index >= fields->starts.count)
        return sdk_span_of("");
    return sdk_strip(sdk_span_of(fields->text.data + fields->starts.items[index]), " \t\n");
}

void sdk_fields_free(sdk_fields *fields) {
    sudoku_text_free(&fields->text);
    sdk_array_free(&fields->starts);
}

sdk_header *sdk_header_create(const sdk_fields *fields, size_t count) {
    sdk_header *header = malloc(sizeof *header + count * sizeof(char *) + fields->text.length);
    if (!header)
        return NULL;
    atomic_init(&header->references, 1);
    header->count = count;
    const char *text = memcpy(header->names + count, fields->text.data, fields->text.length);
    for (size_t i = 0; i < count; i++)
        header->names[i] = text + fields->starts.items[i];
    return header;
}

void sdk_header_free(sdk_header *header) {
    if (header && atomic_fetch_sub(&header->references, 1) == 1)
        free(header);
}
