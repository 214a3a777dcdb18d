/* Cutting bytes into lines, and tidying what editors, forums and terminals put into them. */
#ifndef SDK_FORMAT_READ_LINES_H
#define SDK_FORMAT_READ_LINES_H

#include "format/span.h"

enum {
    SDK_MAX_LINE = 4 << 20
};

typedef struct sdk_lines {
    sdk_span input;    /* what is left of the caller's bytes */
    sudoku_text carry; /* a line that began in an earlier feed */
    uint64_t number;   /* of the line last given */
    bool finished;
    bool carry_given;
    bool after_return; /* a line feed that comes next belongs to the last line */
    bool cut;          /* the last line given reached the limit, and goes on in the next */
    bool continued;    /* the last line given is such a continuation */
} sdk_lines;

/* Gives the next line without its end (LF, CRLF or CR), valid until the next call. */
bool sdk_lines_next(sdk_lines *lines, sdk_span *line);

/* Whether `input` begins with the first byte of a line. */
bool sdk_lines_at_start(sdk_lines *lines);

/* Drops a byte order mark, and the code fences, quoting and forum tags at either end. */
sdk_span sdk_unwrap(sdk_span line);

/* Replaces `clean` by the line with drawing characters as ASCII, and without tags and colours. */
void sdk_clean(sdk_span line, sudoku_text *clean);

#endif
