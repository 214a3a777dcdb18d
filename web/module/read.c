/* Text in, positions out. */
#include <inttypes.h>
#include <string.h>

#include "module.h"

static sudoku_reader_options options = {.size = sizeof options};
static sudoku_record *taken;

const sudoku_record *web_taken(void) {
    return taken;
}

const char *web_reading(int side, int box_rows, int box_columns, const char *rules,
                        const char *alphabet) {
    static char symbols[SUDOKU_MAX_SIDE + 1];
    options = (sudoku_reader_options){
        .size = sizeof options, .side = side, .box_rows = box_rows, .box_columns = box_columns};
    sudoku_status status = SUDOKU_OK;
    if (rules)
        status = sudoku_rules_parse(rules, &options.rules, &web_error);
    if (status == SUDOKU_OK && alphabet) {
        status = sudoku_alphabet_parse(alphabet, symbols, &web_error);
        options.alphabet = symbols;
    }
    return web_answer(status);
}

static sudoku_status open_reader(const char *bytes, size_t length, sudoku_reader **reader) {
    *reader = NULL;
    sudoku_status status = sudoku_reader_create(&options, reader, &web_error);
    if (status == SUDOKU_OK)
        status = sudoku_reader_feed(*reader, bytes, length, &web_error);
    if (status == SUDOKU_OK)
        sudoku_reader_finish(*reader);
    return status;
}

static void put_record(const sudoku_record *record) {
    web_open(NULL, '{');
    web_number("line", (int64_t)record->line);
    web_string("format", sudoku_format_name(record->format));
    web_string("title", record->title ? record->title : "");
    web_string("problem", record->problem);
    if (record->problem)
        web_string("text", NULL);
    else
        web_put_word("text", &record->position);
    web_close('}');
}

const char *web_read(const char *bytes, size_t length, int limit) {
    sudoku_reader *reader;
    sudoku_status status = open_reader(bytes, length, &reader);
    web_open(NULL, '[');
    for (int count = 0; status == SUDOKU_OK && (!limit || count < limit); count++) {
        sudoku_record *record = NULL;
        status = sudoku_reader_next(reader, &record, &web_error);
        if (!record)
            break;
        put_record(record);
        sudoku_record_free(record);
    }
    web_close(']');
    sudoku_reader_free(reader);
    return web_answer(status);
}

const char *web_read_game(const char *bytes, size_t length) {
    sudoku_record *record = NULL;
    sudoku_status status = sudoku_read_game(bytes, length, &record, &web_error);
    if (status == SUDOKU_OK)
        put_record(record);
    sudoku_record_free(record);
    return web_answer(status);
}

const char *web_take(const char *bytes, size_t length) {
    sudoku_record_free(taken);
    taken = NULL;
    sudoku_reader *reader;
    sudoku_record *next = NULL;
    sudoku_status status = open_reader(bytes, length, &reader);
    if (status == SUDOKU_OK)
        status = sudoku_reader_next(reader, &taken, &web_error);
    if (status == SUDOKU_OK)
        status = sudoku_reader_next(reader, &next, &web_error);
    sudoku_reader_free(reader);

    const char *answer;
    const sudoku_record *bad = taken && taken->problem ? taken : next;
    if (status != SUDOKU_OK || !bad)
        answer = web_answer(status);
    else
        answer = web_refuse(SUDOKU_ERROR_INPUT, "line %" PRIu64 ": %s", bad->line,
                            bad->problem ? bad->problem
                                         : "found a second puzzle; read() takes a collection");
    sudoku_record_free(next);
    return answer;
}

const char *web_describe(void) {
    web_put_position(NULL, &taken->position, NULL);
    return web_answer(SUDOKU_OK);
}

const char *web_set_given(int cell, int digit) {
    sudoku_position position = taken->position;
    int cells = sudoku_geometry_cells(position.geometry);
    if (cell < 0 || cell >= cells || digit < 0 || digit > sudoku_geometry_side(position.geometry))
        return web_refuse(SUDOKU_ERROR_ARGUMENT, "there is no digit %d in cell %d", digit, cell);
    uint8_t givens[SUDOKU_MAX_CELLS], entries[SUDOKU_MAX_CELLS] = {0};
    uint32_t marks[SUDOKU_MAX_CELLS];
    position.givens = memcpy(givens, position.givens, (size_t)cells);
    if (position.entries)
        position.entries = memcpy(entries, position.entries, (size_t)cells);
    if (position.marks)
        position.marks = memcpy(marks, position.marks, (size_t)cells * sizeof *marks);
    givens[cell] = (uint8_t)digit;
    entries[cell] = 0;
    marks[cell] = SUDOKU_UNMARKED;
    web_put_position(NULL, &position, NULL);
    return web_answer(SUDOKU_OK);
}
