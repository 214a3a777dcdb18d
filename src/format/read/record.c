/* Makes records. A record and all that it points to lie in one allocation. */
#include "format/read/record.h"

#include <stdlib.h>

struct sdk_queued {
    sudoku_record record;
    sdk_queued *next;
    sdk_header *header;
};

static void *copy(char **room, const void *bytes, size_t length) {
    void *start = memcpy(*room, bytes, length);
    *room += length;
    return start;
}

static const char *copy_string(char **room, sdk_span string) {
    const char *start = copy(room, string.at, string.length);
    *(*room)++ = '\0';
    return start;
}

/* A title or comment is kept to one line, and cut between characters if it is too long. */
static const char *copy_note(char **room, sdk_span note) {
    size_t length = sdk_before(note, SDK_MAX_NOTE).length;
    while (length && ((uint8_t)sdk_char(note, length) & 0xC0) == 0x80)
        length--;
    char *start = *room;
    copy_string(room, sdk_before(note, length));
    for (size_t i = 0; i < length; i++)
        if ((uint8_t)start[i] < ' ')
            start[i] = ' ';
    return start;
}

/* Fields that a short row lacks are empty, and those past the header join the last. */
static void copy_fields(char **room, const sdk_fields *fields, const char **list, size_t count) {
    char *text = *room;
    copy_string(room, sdk_span_in(&fields->text));
    size_t filled = fields->starts.count;
    while (filled > count && !sdk_field(fields, filled - 1).length)
        filled--;
    for (size_t i = 0; i < count; i++)
        list[i] = i < filled ? text + fields->starts.items[i] : "";
    for (size_t i = count; i < filled; i++)
        text[fields->starts.items[i] - 1] = ',';
}

static void copy_puzzle(char **room, const sdk_parsed *parsed, sudoku_record *record) {
    size_t cells = (size_t)parsed->geometry->cell_count;
    record->position.geometry = sudoku_geometry_retain(parsed->geometry);
    record->caveat = parsed->caveat;
    if (parsed->has_marks)
        record->position.marks = copy(room, parsed->marks, cells * sizeof *parsed->marks);
    record->position.givens = copy(room, parsed->givens, cells);
    if (parsed->has_entries)
        record->position.entries = copy(room, parsed->entries, cells);
    if (parsed->has_solution)
        record->solution = copy(room, parsed->solution, cells);
    if (*parsed->alphabet)
        record->alphabet = copy_string(room, sdk_span_of(parsed->alphabet));
    if (parsed->ruleset.length)
        record->ruleset = copy_string(room, sdk_span_in(&parsed->ruleset));
    if (*parsed->solution_problem)
        record->solution_problem = copy_string(room, sdk_span_of(parsed->solution_problem));
}

static size_t puzzle_size(const sdk_parsed *parsed) {
    if (*parsed->problem)
        return strlen(parsed->problem) + 1;
    size_t per_cell = 1 + parsed->has_entries + parsed->has_solution + 4U * parsed->has_marks;
    return (size_t)parsed->geometry->cell_count * per_cell + strlen(parsed->alphabet) + 1 +
           strlen(parsed->solution_problem) + 1 + parsed->ruleset.length + 1;
}

bool sdk_enqueue(sdk_queue *queue, const sdk_parsed *parsed, const sdk_source_row *row) {
    size_t count = !row ? 0 : row->header ? row->header->count : row->fields->starts.count;
    size_t size = sizeof(sdk_queued) + count * sizeof(char *) + puzzle_size(parsed) +
                  parsed->title.length + parsed->comment.length +
                  (count ? row->fields->text.length : 0) + 3;
    sdk_queued *queued = malloc(size);
    if (!queued)
        return false;
    *queued = (sdk_queued){.record = {.line = parsed->line, .format = parsed->format}};
    sudoku_record *record = &queued->record;
    const char **list = (const char **)(queued + 1);
    char *room = (char *)(list + count);
    if (*parsed->problem)
        record->problem = copy_string(&room, sdk_span_of(parsed->problem));
    else
        copy_puzzle(&room, parsed, record);
    record->title = copy_note(&room, sdk_span_in(&parsed->title));
    record->comment = copy_note(&room, sdk_span_in(&parsed->comment));
    if (count) {
        copy_fields(&room, row->fields, list, count);
        record->field_count = count;
        record->fields = list;
        record->puzzle_field = row->puzzle_field;
    }
    if (count && row->header) {
        atomic_fetch_add(&row->header->references, 1);
        queued->header = row->header;
        record->header = row->header->names;
    }
    *(queue->first ? &queue->last->next : &queue->first) = queued;
    queue->last = queued;
    return true;
}

const sudoku_record *sdk_peek(const sdk_queue *queue) {
    return queue->first ? &queue->first->record : NULL;
}

sudoku_record *sdk_dequeue(sdk_queue *queue) {
    sdk_queued *queued = queue->first;
    if (!queued)
        return NULL;
    queue->first = queued->next;
    return &queued->record;
}

void sudoku_record_free(sudoku_record *record) {
    if (!record)
        return;
    sdk_queued *queued = (sdk_queued *)record;
    sudoku_geometry_free((sudoku_geometry *)record->position.geometry);
    sdk_header_free(queued->header);
    free(queued);
}
