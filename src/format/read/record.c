/* A record and all that it points to lie in one allocation. */
#include "format/read/reader.h"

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

/* Fields that a short row lacks are empty. */
static void copy_fields(char **room, const sdk_fields *fields, const char **list, size_t count) {
    const char *field = copy_string(room, sdk_span_in(&fields->text));
    for (size_t i = 0; i < count; i++) {
        list[i] = i < fields->count ? field : "";
        if (i < fields->count)
            field += strlen(field) + 1;
    }
}

sdk_header *sdk_header_create(const sdk_fields *fields) {
    size_t list = fields->count * sizeof(char *);
    sdk_header *header = malloc(sizeof *header + list + fields->text.length + 1);
    if (!header)
        return NULL;
    atomic_init(&header->references, 1);
    header->count = fields->count;
    char *room = (char *)header->names + list;
    copy_fields(&room, fields, header->names, fields->count);
    return header;
}

void sdk_header_free(sdk_header *header) {
    if (header && atomic_fetch_sub(&header->references, 1) == 1)
        free(header);
}

static void copy_puzzle(char **room, const sdk_draft *draft, sudoku_record *record) {
    size_t cells = (size_t)draft->geometry->cell_count;
    record->position.geometry = sudoku_geometry_retain(draft->geometry);
    if (draft->has_marks)
        record->position.marks = copy(room, draft->marks, cells * sizeof *draft->marks);
    record->position.givens = copy(room, draft->givens, cells);
    if (draft->has_entries)
        record->position.entries = copy(room, draft->entries, cells);
    if (draft->has_solution)
        record->solution = copy(room, draft->solution, cells);
    if (*draft->alphabet)
        record->alphabet = copy_string(room, sdk_span_of(draft->alphabet));
    if (*draft->solution_problem)
        record->solution_problem = copy_string(room, sdk_span_of(draft->solution_problem));
}

static size_t puzzle_size(const sdk_draft *draft) {
    if (*draft->problem)
        return strlen(draft->problem) + 1;
    size_t per_cell = 1 + draft->has_entries + draft->has_solution + 4U * draft->has_marks;
    return (size_t)draft->geometry->cell_count * per_cell + strlen(draft->alphabet) + 1 +
           strlen(draft->solution_problem) + 1;
}

void sdk_queue(sudoku_reader *reader, const sdk_draft *draft) {
    const sdk_table *table = &reader->table;
    sdk_span title = sdk_span_in(&reader->title);
    sdk_span comment = draft->comment.length ? draft->comment : sdk_span_in(&reader->remark);
    size_t count = !draft->has_fields ? 0
                   : table->header    ? table->header->count
                                      : table->fields.count;
    size_t size = sizeof(sdk_queued) + count * sizeof(char *) + puzzle_size(draft) +
                  sdk_before(title, SDK_MAX_NOTE).length +
                  sdk_before(comment, SDK_MAX_NOTE).length +
                  (count ? table->fields.text.length : 0) + 3;
    sdk_queued *queued = reader->failed ? NULL : malloc(size);
    if (!queued) {
        reader->failed = true;
        return;
    }
    *queued = (sdk_queued){.record = {.line = draft->line, .format = draft->format}};
    sudoku_record *record = &queued->record;
    const char **list = (const char **)(queued + 1);
    char *room = (char *)(list + count);
    if (*draft->problem)
        record->problem = copy_string(&room, sdk_span_of(draft->problem));
    else
        copy_puzzle(&room, draft, record);
    record->title = copy_note(&room, title);
    record->comment = copy_note(&room, comment);
    if (count) {
        copy_fields(&room, &table->fields, list, count);
        record->field_count = count;
        record->fields = list;
        record->puzzle_field = table->puzzle;
    }
    if (count && table->header) {
        atomic_fetch_add(&table->header->references, 1);
        queued->header = table->header;
        record->header = table->header->names;
    }
    *(reader->first ? &reader->last->next : &reader->first) = queued;
    reader->last = queued;
}

const sudoku_record *sdk_peek(const sudoku_reader *reader) {
    return reader->first ? &reader->first->record : NULL;
}

sudoku_record *sdk_dequeue(sudoku_reader *reader) {
    sdk_queued *queued = reader->first;
    if (!queued)
        return NULL;
    reader->first = queued->next;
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
