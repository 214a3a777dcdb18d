/* A stretch of text that belongs to someone else and need not end in a NUL. */
#ifndef SDK_FORMAT_SPAN_H
#define SDK_FORMAT_SPAN_H

#include "format/symbols.h"

#include <string.h>

typedef struct sdk_span {
    const char *at;
    size_t length;
} sdk_span;

static inline sdk_span sdk_span_of(const char *string) {
    return (sdk_span){string, strlen(string)};
}

static inline sdk_span sdk_span_between(const char *start, const char *end) {
    return (sdk_span){start, (size_t)(end - start)};
}

static inline sdk_span sdk_span_in(const sudoku_text *text) {
    return (sdk_span){text->data ? text->data : "", text->length};
}

static inline const char *sdk_end(sdk_span span) {
    return span.at + span.length;
}

static inline sdk_span sdk_after(sdk_span span, size_t count) {
    count = count < span.length ? count : span.length;
    return (sdk_span){span.at + count, span.length - count};
}

static inline sdk_span sdk_before(sdk_span span, size_t count) {
    return (sdk_span){span.at, count < span.length ? count : span.length};
}

/* NUL past the end, so that looking ahead needs no test. */
static inline char sdk_char(sdk_span span, size_t index) {
    return (char)(index < span.length ? span.at[index] : '\0');
}

static inline bool sdk_among(char c, const char *set) {
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

static inline bool sdk_has_char(sdk_span span, char c) {
    return memchr(span.at, c, span.length) != NULL;
}

static inline bool sdk_same(sdk_span a, sdk_span b) {
    return a.length == b.length && memcmp(a.at, b.at, a.length) == 0;
}

sdk_span sdk_strip(sdk_span span, const char *set);
sdk_span sdk_trim(sdk_span span);
size_t sdk_count_char(sdk_span span, char c);

/* The length of the run at the start that is made of `set`, and of the one made of digits. */
size_t sdk_run(sdk_span span, const char *set);
size_t sdk_digit_run(sdk_span span);

/* The length of the run at the start that has nothing of `set`. */
size_t sdk_run_until(sdk_span span, const char *set);

/* The same for digits, dots and dashes. They make up most of a puzzle and never separate anything,
 * so a search for separators can leap over them. */
size_t sdk_cell_run(sdk_span span);

/* These three ignore case. sdk_find gives an index, or the span's length. */
bool sdk_starts(sdk_span span, const char *prefix);
bool sdk_equals(sdk_span span, const char *word);
size_t sdk_find(sdk_span span, const char *word);

static inline bool sdk_contains(sdk_span span, const char *word) {
    return sdk_find(span, word) < span.length;
}

/* Whether the span equals one of the `words`, which have a space between them. It ignores case. */
bool sdk_is_one_of(sdk_span span, const char *words);

/* Both take the next word off `rest`, skipping `separators`. It is empty only at the end. The first
 * is faster, but no digit, dot or dash may be among its separators. */
sdk_span sdk_take_word(sdk_span *rest, const char *separators);
sdk_span sdk_take_piece(sdk_span *rest, const char *separators);

/* Takes all up to the next `delimiter` off `rest`. After the last field `rest->at` is NULL. */
sdk_span sdk_take_field(sdk_span *rest, char delimiter);

/* The value of one to nine digits, or -1. */
int32_t sdk_number(sdk_span span);

/* Whether the span is a number as any locale writes one: `-3,5`, `1.000,5`, `1e-05`. */
bool sdk_is_decimal(sdk_span span);

/* The start of a user's text, quoted and safe to put in a message. */
typedef struct sdk_quoted {
    char text[112];
} sdk_quoted;
sdk_quoted sdk_quote(sdk_span span);

#endif
