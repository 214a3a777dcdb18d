/* Recognising a data set's header, and what each of its columns holds. */
#include "format/read/reader.h"

/* Likeliest first. The first few are so particular that the header alone makes a data set. */
static const char *const puzzle_names[] = {
    "puzzle", "puzzles", "quizzes", "quiz", "question", "questions", "sudoku",
    "givens", "problem", "board",   "grid", "position", "mission",   "input"};
enum {
    PARTICULAR_NAMES = 6
};

static size_t find_column(const sdk_header *header, const char *name) {
    for (size_t i = 0; i < header->count; i++)
        if (sdk_equals(sdk_span_of(header->names[i]), name))
            return i;
    return SIZE_MAX;
}

static bool names_solution(const char *name) {
    sdk_span text = sdk_span_of(name);
    return sdk_contains(text, "solution") || sdk_contains(text, "answer") ||
           sdk_contains(text, "solved");
}

static sdk_word_kind field_kind(sudoku_reader *reader, size_t column) {
    sdk_span value = sdk_field_value(reader, column), rest = value;
    sdk_span word = sdk_take_word(&rest, " ");
    if (sdk_is_hodoku(value) || sdk_is_position(value) || sdk_is_four_by_four(reader, word))
        return word.length == 16 && sdk_run(word, "1234") == 16 ? SDK_WORD_FULL : SDK_WORD_OPEN;
    return sdk_word_kind_of(reader, word);
}

/* The first column by name that holds something like a puzzle in this row, if `filled`. */
static size_t column_by_name(sudoku_reader *reader, size_t names, bool filled) {
    for (size_t i = 0; i < names; i++) {
        size_t column = find_column(reader->table.header, puzzle_names[i]);
        if (column != SIZE_MAX && (!filled || field_kind(reader, column) != SDK_WORD_TEXT))
            return column;
    }
    return SIZE_MAX;
}

static size_t column_by_content(sudoku_reader *reader, sdk_word_kind kind, bool solutions_too) {
    const sdk_table *table = &reader->table;
    for (size_t i = 0; i < table->header->count; i++)
        if (i != table->puzzle && (solutions_too || !names_solution(table->header->names[i])) &&
            field_kind(reader, i) == kind)
            return i;
    return SIZE_MAX;
}

static size_t choose_puzzle(sudoku_reader *reader, bool holds_puzzle) {
    sdk_table *table = &reader->table;
    const char *wanted = reader->options.column;
    if (wanted) {
        size_t column = find_column(table->header, wanted);
        int32_t number = sdk_number(sdk_span_of(wanted));
        return column == SIZE_MAX && number > 0 && (size_t)number <= table->header->count
                   ? (size_t)number - 1
                   : column;
    }
    size_t column = column_by_name(reader, SDK_COUNT_OF(puzzle_names), true);
    if (column == SIZE_MAX && holds_puzzle) {
        table->puzzle = column = column_by_content(reader, SDK_WORD_OPEN, false);
        /* With two unnamed candidates, only the user can choose. */
        if (column != SIZE_MAX && column_by_content(reader, SDK_WORD_OPEN, false) != SIZE_MAX)
            return SIZE_MAX;
    }
    if (column == SIZE_MAX)
        column = column_by_name(
            reader, holds_puzzle ? SDK_COUNT_OF(puzzle_names) : PARTICULAR_NAMES, false);
    for (int kind = SDK_WORD_DAMAGED; holds_puzzle && column == SIZE_MAX && kind <= SDK_WORD_FULL;
         kind++)
        column = column_by_content(reader, (sdk_word_kind)kind, kind == SDK_WORD_FULL);
    return column;
}

/* A column named `solutions` may hold their number instead. */
static size_t choose_solution(sudoku_reader *reader) {
    const sdk_table *table = &reader->table;
    size_t named = SIZE_MAX;
    for (size_t i = 0; i < table->header->count; i++) {
        sdk_span name = sdk_span_of(table->header->names[i]);
        if (i == table->puzzle || !names_solution(name.at))
            continue;
        if (field_kind(reader, i) != SDK_WORD_TEXT)
            return i;
        size_t length = sdk_field(&table->fields, i).length;
        if (named == SIZE_MAX && (sdk_equals(name, "solution") || sdk_equals(name, "answer") ||
                                  (sdk_equals(name, "solutions") && (!length || length > 15))))
            named = i;
    }
    return named != SIZE_MAX ? named : column_by_content(reader, SDK_WORD_FULL, true);
}

/* A header has no field that is a number, and at least two that are filled. */
static bool is_header(const sdk_fields *fields) {
    size_t filled = 0, numbers = 0;
    sdk_span rest = sdk_span_in(&fields->text);
    for (size_t i = 0; i < fields->count; i++) {
        sdk_span name = sdk_take_field(&rest, '\0');
        filled += name.length != 0;
        numbers += name.length && sdk_run(name, "0123456789.") == name.length;
    }
    return filled >= 2 && numbers * 2 < filled && fields->count <= SDK_MAX_COLUMNS;
}

bool sdk_names_puzzles(sdk_span line) {
    for (sdk_span word; (word = sdk_take_word(&line, ",;\t|\"")).length;)
        for (size_t i = 0; i < PARTICULAR_NAMES; i++)
            if (sdk_equals(sdk_trim(word), puzzle_names[i]))
                return true;
    return false;
}

static bool load_header(sudoku_reader *reader, sdk_span line) {
    sdk_table *table = &reader->table;
    sdk_span heading = sdk_span_in(&table->heading);
    table->delimiter = sdk_find_delimiter(heading);
    if (!table->delimiter ||
        !(sdk_has_char(line, table->delimiter) || sdk_names_puzzles(heading)) ||
        !sdk_split_fields(heading, table->delimiter, &table->fields) || !is_header(&table->fields))
        return false;
    while (!sdk_field(&table->fields, table->fields.count - 1).length)
        table->fields.count--;
    table->header = sdk_header_create(&table->fields);
    reader->failed |= !table->header;
    sdk_split_fields(line, table->delimiter, &table->fields);
    return table->header != NULL;
}

bool sdk_table_start(sudoku_reader *reader, sdk_span line, bool holds_puzzle) {
    sdk_table *table = &reader->table;
    if (!table->heading.length || reader->block.count)
        return false;
    sdk_table_close(reader);
    if (!load_header(reader, line))
        return false;
    table->puzzle = SIZE_MAX;
    table->puzzle = choose_puzzle(reader, holds_puzzle);
    bool named = sdk_names_puzzles(sdk_span_in(&table->heading));
    bool fits = table->fields.count >= table->header->count || (holds_puzzle && named);
    if (!fits || (!holds_puzzle && (table->puzzle == SIZE_MAX || sdk_names_puzzles(line))) ||
        (table->puzzle == SIZE_MAX && !reader->options.column &&
         column_by_content(reader, SDK_WORD_OPEN, false) == SIZE_MAX)) {
        sdk_table_close(reader);
        return false;
    }
    table->solution = choose_solution(reader);
    table->title = find_column(table->header, "title");
    table->comment = find_column(table->header, "comment");
    table->rules = find_column(table->header, "rules");
    table->regions = find_column(table->header, "regions");
    reader->title.length = table->heading.length = 0;
    reader->history.stray_count = 0;
    sdk_table_add(reader, line);
    return true;
}
