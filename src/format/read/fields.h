/* The fields of a CSV row, quoted as in RFC 4180, and a data set's header. */
#ifndef SDK_FORMAT_READ_FIELDS_H
#define SDK_FORMAT_READ_FIELDS_H

#include "base/array.h"
#include "format/span.h"

#include <stdatomic.h>

enum {
    SDK_MAX_COLUMNS = 4096
};

/* Fields are kept as the user wrote them, spaces included, for output that repeats them. */
typedef struct sdk_fields {
    sudoku_text text;           /* end to end, each with its NUL */
    SDK_ARRAY(uint32_t) starts; /* of each in `text` */
} sdk_fields;

/* The likeliest of tab, semicolon, comma and bar; or NUL. */
char sdk_find_delimiter(sdk_span line);

/* False if the line ends within quotes. */
bool sdk_split_fields(sdk_span line, char delimiter, sdk_fields *fields);

/* A field without the white space around it; empty past the last. */
sdk_span sdk_field(const sdk_fields *fields, size_t index);

void sdk_fields_free(sdk_fields *fields);

/* The records of a data set share its header. */
typedef struct sdk_header {
    atomic_size_t references;
    size_t count;
    const char *names[];
} sdk_header;

/* Copies the first `count` fields. NULL if memory ran out. */
sdk_header *sdk_header_create(const sdk_fields *fields, size_t count);
void sdk_header_free(sdk_header *header);

#endif
