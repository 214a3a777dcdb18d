/* The fast path. Once the general reader has accepted a line or a row, those of the plainest shapes
 * that follow it go straight from the caller's bytes to digits. All else falls back. */
#include "base/error.h"
#include "format/read/cells/sukaku.h"
#include "format/read/reader.h"

enum {
    CELLS = SDK_CLASSIC_CELLS,
    LONGEST_NOTE = 29 /* too short to hide a second puzzle */
};

/* Each of these takes the start of a line and returns its end, or NULL if it is not that shape. */

static const char *skip_note(const char *at, const char *end) {
    const char *start = at;
    for (; at < end && at - start < LONGEST_NOTE && ((*at >= ' ' && *at <= '~') || *at == '\t');
         at++) {
        /* Leave `rules=` and the like, links, exponents and markup to the general reader. */
        bool special = *at == '?' || *at == ':' || *at == '[' || *at == '<' || *at == '`' ||
                       *at == '"' || *at == '+';
        if (special || (*at == '=' && (at[-1] != 'D' || at[-2] != 'E')) ||
            ((*at | ' ') == 'e' && sdk_is_digit(at[-1])))
            return NULL;
    }
    return at;
}

static const char *take_line(const char *at, const char *end, bool paired, uint8_t *givens,
                             uint8_t *solution) {
    if (!sdk_decode_classic(at, givens)) {
        /* The Sudoku Exchange bank puts a hash of 12 digits first. */
        if (end - at <= CELLS + 13 || sdk_run((sdk_span){at, 13}, "0123456789abcdef") != 12 ||
            at[12] != ' ' || !sdk_decode_classic(at + 13, givens))
            return NULL;
        at += 13;
    }
    at += CELLS;
    if (paired)
        return end - at > CELLS + 1 && sdk_among(*at, ",;\t ") &&
                       sdk_decode_classic(at + 1, solution) && sdk_classic_is_full(solution) &&
                       !sdk_classic_is_full(givens)
                   ? at + 1 + CELLS
                   : NULL;
    return *at == ' ' || *at == '\t' ? skip_note(at, end) : at;
}

static const char *take_grid_field(const char *at, const char *end, uint8_t *digits) {
    bool quoted = at < end && *at == '"';
    if (end - at <= CELLS + 2 || !sdk_decode_classic(at + quoted, digits) ||
        (quoted && at[CELLS + 1] != '"'))
        return NULL;
    return at + CELLS + 2 * quoted;
}

static const char *skip_field(const char *at, const char *end, char delimiter) {
    bool quoted = at < end && *at == '"';
    char stop = (char)(quoted ? '"' : delimiter);
    for (at += quoted; at < end && *at != stop && *at != '"' && (uint8_t)*at >= ' ';)
        at++;
    return !quoted ? at : at < end && *at == '"' ? at + 1 : NULL;
}

static const char *take_row(const sdk_table *table, const char *at, const char *end,
                            uint8_t *givens, uint8_t *solution) {
    if (!sdk_is_alnum(*at) && *at != '.' && *at != '"')
        return NULL;
    for (size_t column = 0;; at++) {
        if (column == table->columns.puzzle)
            at = take_grid_field(at, end, givens);
        else if (column == table->columns.solution)
            at = (at = take_grid_field(at, end, solution)) && sdk_classic_is_full(solution) ? at
                                                                                            : NULL;
        else
            at = skip_field(at, end, table->delimiter);
        if (!at || at == end)
            return NULL;
        if (++column == table->header->count)
            return at + (*at == table->delimiter);
        if (*at != table->delimiter)
            return NULL;
    }
}

/* A first row that is longer than the header may have its solution where take_row does not look. */
static bool has_plain_rows(const sdk_table *table) {
    const sdk_columns *columns = &table->columns;
    size_t count = table->header->count;
    return !columns->stating && !columns->grid.cells && !table->barred && !table->quoting &&
           (columns->solution < count || columns->solution == SDK_NO_COLUMN);
}

/* The format of the last record, if the next line may be taken to be another like it. */
static sudoku_format steady_format(sudoku_reader *reader) {
    const sdk_output *output = &reader->output;
    bool steady = sdk_reader_is_settled(reader) && !output->so_far.binary &&
                  !output->statements.length && !reader->options.rules && !*reader->alphabet &&
                  (!reader->table.header || has_plain_rows(&reader->table)) &&
                  sdk_lines_at_start(&reader->lines);
    return steady ? output->so_far.plain_format : SUDOKU_FORMAT_AUTO;
}

static void take_run(sudoku_reader *reader, sudoku_bulk *bulk) {
    const sdk_table *table = &reader->table;
    bool paired =
        table->header ? table->columns.solution != SDK_NO_COLUMN : reader->output.so_far.paired;
    if ((bulk->solutions && !paired) || (bulk->count && bulk->marked))
        return;
    const char *at = reader->lines.input.at, *end = sdk_end(reader->lines.input);
    uint64_t line = reader->lines.number;
    size_t count = bulk->count;
    uint8_t unwanted[CELLS];
    for (; count < bulk->capacity && end - at > CELLS; count++) {
        uint8_t *givens = bulk->givens + count * CELLS;
        uint8_t *solution = bulk->solutions ? bulk->solutions + count * CELLS : unwanted;
        const char *stop = table->header ? take_row(table, at, end, givens, solution)
                                         : take_line(at, end, paired, givens, solution);
        stop = stop && end - stop > 1 && *stop == '\r' ? stop + 1 : stop;
        if (!stop || stop == end || *stop != '\n' || stop - at >= SDK_MAX_LINE)
            break;
        at = stop + 1;
        line++;
        if (bulk->lines)
            bulk->lines[count] = line;
    }
    if (count > bulk->count) {
        bulk->marked = reader->output.so_far.had_title = reader->output.so_far.answered = false;
        reader->output.so_far.paired = paired;
    }
    bulk->count = count;
    reader->lines.number = line;
    reader->lines.input = sdk_span_between(at, end);
}

static void take_sukaku_run(sudoku_reader *reader, sudoku_bulk *bulk) {
    const size_t length = 9 * CELLS;
    sdk_span *input = &reader->lines.input;
    if (!bulk->marks || bulk->solutions || reader->table.header || (bulk->count && !bulk->marked))
        return;
    while (bulk->count < bulk->capacity) {
        size_t feed = length + (sdk_char(*input, length) == '\r');
        uint32_t *marks = bulk->marks + bulk->count * CELLS;
        if (sdk_char(*input, feed) != '\n' ||
            !sdk_decode_classic_sukaku(input->at, marks, bulk->givens + bulk->count * CELLS))
            return;
        *input = sdk_after(*input, feed + 1);
        reader->lines.number++;
        if (bulk->lines)
            bulk->lines[bulk->count] = reader->lines.number;
        bulk->count++;
        bulk->marked = true;
        reader->output.so_far.had_title = reader->output.so_far.answered =
            reader->output.so_far.paired = false;
    }
}

static bool take_record(const sudoku_record *record, sudoku_bulk *bulk) {
    const sudoku_position *position = &record->position;
    bool marked = position->marks != NULL;
    if (record->problem || !position->geometry->classic || position->entries || record->alphabet ||
        record->caveat || (marked && !bulk->marks) || (bulk->count && marked != bulk->marked) ||
        (bulk->solutions && !record->solution))
        return false;
    size_t offset = bulk->count * CELLS;
    memcpy(bulk->givens + offset, position->givens, CELLS);
    if (marked)
        memcpy(bulk->marks + offset, position->marks, CELLS * sizeof *bulk->marks);
    if (bulk->solutions)
        memcpy(bulk->solutions + offset, record->solution, CELLS);
    if (bulk->lines)
        bulk->lines[bulk->count] = record->line;
    bulk->marked = marked;
    bulk->count++;
    return true;
}

sudoku_status sudoku_reader_bulk(sudoku_reader *reader, sudoku_bulk *bulk, sudoku_error *error) {
    if (!reader || !bulk || !bulk->givens)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT,
                        "a reader and room for the givens are needed");
    while (bulk->count < bulk->capacity && !reader->failed) {
        if (reader->output.queue.first) {
            if (!take_record(sdk_peek(&reader->output.queue), bulk))
                break;
            sudoku_record_free(sdk_dequeue(&reader->output.queue));
            continue;
        }
        sudoku_format last = steady_format(reader);
        if (last == SUDOKU_FORMAT_LINE || last == SUDOKU_FORMAT_CSV)
            take_run(reader, bulk);
        else if (last == SUDOKU_FORMAT_SUKAKU)
            take_sukaku_run(reader, bulk);
        if (bulk->count < bulk->capacity && !sdk_reader_advance(reader))
            break;
    }
    return reader->failed ? sdk_fail_memory(error) : SUDOKU_OK;
}
