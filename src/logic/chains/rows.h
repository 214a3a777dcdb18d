/* Sets of cells or nodes, as rows of words whose length the caller knows. */
#ifndef SDK_LOGIC_CHAINS_ROWS_H
#define SDK_LOGIC_CHAINS_ROWS_H

#include "base/bits.h"

#include <string.h>

static inline bool sdk_row_has(const uint64_t *row, int member) {
    return row[member >> 6] >> (member & 63) & 1;
}

static inline void sdk_row_add(uint64_t *row, int member) {
    row[member >> 6] |= UINT64_C(1) << (member & 63);
}

static inline void sdk_row_clear(uint64_t *row, int words) {
    memset(row, 0, (size_t)words * sizeof *row);
}

static inline void sdk_row_unite(uint64_t *row, const uint64_t *other, int words) {
    for (int w = 0; w < words; w++)
        row[w] |= other[w];
}

static inline bool sdk_rows_meet(const uint64_t *a, const uint64_t *b, int words) {
    for (int w = 0; w < words; w++)
        if (a[w] & b[w])
            return true;
    return false;
}

static inline bool sdk_row_within(const uint64_t *part, const uint64_t *whole, int words) {
    if (words == 2) /* the cells of a 9x9 grid, without a branch that nothing could predict */
        return !((part[0] & ~whole[0]) | (part[1] & ~whole[1]));
    for (int w = 0; w < words; w++)
        if (part[w] & ~whole[w])
            return false;
    return true;
}

/* The lowest member of both rows above `after`, or -1. Start from -1. */
static inline int sdk_rows_next(const uint64_t *a, const uint64_t *b, int words, int after) {
    int from = after + 1;
    uint64_t mask = UINT64_MAX << (from & 63);
    for (int w = from >> 6; w < words; w++, mask = UINT64_MAX)
        if (a[w] & b[w] & mask)
            return w * 64 + sdk_lowest(a[w] & b[w] & mask);
    return -1;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `member` is being declared. */
#define SDK_FOR_COMMON(member, a, b, words)                                                        \
    for (int member = -1; (member = sdk_rows_next(a, b, words, member)) >= 0;)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
