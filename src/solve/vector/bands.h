/* Propagation for one puzzle, on all digits at once and with no branch inside a sweep. The layout
 * is that of sdk_bands. Every width computes the same thing, so every back end guesses alike. */
#ifndef SDK_SOLVE_VECTOR_BANDS_H
#define SDK_SOLVE_VECTOR_BANDS_H

#include "solve/lone.h"
#include "solve/vector/target.h"

/* A set of cells, and one set for each of the digits that fit in a vector. */
typedef uint32_t cell_set __attribute__((vector_size(16)));
#if SDK_VECTOR_BYTES >= 32
typedef uint32_t digit_sets __attribute__((vector_size(32)));
#define PER_SET(a, b, c, d) a, b, c, d, a, b, c, d
#define NEXT_BAND(sets) SDK_SHUFFLE(sets, sets, 1, 2, 0, 3, 5, 6, 4, 7)
#define OTHER_SET(sets) SDK_SHUFFLE(sets, sets, 4, 5, 6, 7, 0, 1, 2, 3)
#define EARLIER_SET(sets) SDK_SHUFFLE(sets, (digit_sets){0}, 8, 9, 10, 11, 0, 1, 2, 3)
#else
typedef cell_set digit_sets;
#define PER_SET(a, b, c, d) a, b, c, d
#define NEXT_BAND(sets) SDK_SHUFFLE(sets, sets, 1, 2, 0, 3)
#define OTHER_SET(sets) ((digit_sets){0})
#define EARLIER_SET(sets) ((digit_sets){0})
#endif

#define EACH_ROW(bits) ((uint32_t)(bits)*0x100401)
#define ALL_CELLS EACH_ROW(0x1FF)

enum {
    SETS_PER_VECTOR = sizeof(digit_sets) / sizeof(cell_set),
    VECTORS = (9 + SETS_PER_VECTOR - 1) / SETS_PER_VECTOR
};

SDK_INLINE bool is_empty(digit_sets sets) {
#ifdef __AVX2__
    return _mm256_testz_si256((__m256i)sets, (__m256i)sets);
#else
    uint64_t words[sizeof sets / 8], any = 0;
    memcpy(words, &sets, sizeof sets);
    for (size_t i = 0; i < SDK_COUNT_OF(words); i++)
        any |= words[i];
    return !any;
#endif
}

/* The whole of each row that has a member: the sum carries into the spare bit. */
SDK_INLINE digit_sets whole_rows(digit_sets cells) {
    digit_sets spare = (cells + ALL_CELLS) & EACH_ROW(0x200);
    return spare - (spare >> 9);
}

SDK_INLINE digit_sets rows_with_several(digit_sets cells) {
    return whole_rows(cells & (cells + ALL_CELLS));
}

/* With triads marked at their first cells. A turn leaves stray bits, but none on a first cell. */
SDK_INLINE digit_sets next_row(digit_sets triads) {
    return triads >> 10 | triads << 20;
}

/* Keeps the triads of each band whose other two rows can take the other two boxes. */
SDK_INLINE digit_sets supported_in_bands(digit_sets cells) {
    digit_sets triads = (cells | cells >> 1 | cells >> 2) & EACH_ROW(0x49);
    digit_sets next = triads >> 3 | triads << 6, last = triads >> 6 | triads << 3;
    digit_sets pairs = ((next & next_row(last)) | (last & next_row(next))) & EACH_ROW(0x49);
    digit_sets kept = next_row(pairs) & EACH_ROW(0x49);
    return cells & ((kept << 3) - kept);
}

/* The same for the columns of each stack. */
SDK_INLINE digit_sets supported_in_stacks(digit_sets cells) {
    digit_sets triads = cells | cells >> 10 | cells >> 20;
    digit_sets next = (triads >> 1 & 0x0DB) | (triads << 2 & 0x124);
    digit_sets last = (triads >> 2 & 0x049) | (triads << 1 & 0x1B6);
    digit_sets pairs = (next & NEXT_BAND(last)) | (last & NEXT_BAND(next));
    digit_sets kept = NEXT_BAND(pairs);
    return cells & (kept | kept << 10 | kept << 20);
}

/* The cells with at least one, two and three candidates, in every set of the vector. */
typedef struct census {
    digit_sets once, twice, thrice;
} census;

SDK_INLINE census take_census(const digit_sets *digits) {
    census half = {digits[0], {0}, {0}};
    SDK_UNROLL
    for (int i = 1; i < VECTORS; i++) {
        half.thrice |= half.twice & digits[i];
        half.twice |= half.once & digits[i];
        half.once |= digits[i];
    }
    census other = {OTHER_SET(half.once), OTHER_SET(half.twice), OTHER_SET(half.thrice)};
    return (census){half.once | other.once, half.twice | other.twice | (half.once & other.once),
                    half.thrice | other.thrice | (half.twice & other.once) |
                        (half.once & other.twice)};
}

/* Sweeps until no cell is newly filled. False on a contradiction. */
SDK_INLINE bool propagate(digit_sets *digits) {
    const digit_sets all = {PER_SET(ALL_CELLS, ALL_CELLS, ALL_CELLS, 0)};
    const digit_sets first_set = {ALL_CELLS, ALL_CELLS, ALL_CELLS};
    digit_sets several = take_census(digits).twice;
    for (;;) {
        digit_sets roomy[VECTORS], taken = {0}, wrong = {0};
        SDK_UNROLL
        for (int i = 0; i < VECTORS; i++) {
            digit_sets cells = digits[i] & ~(several & whole_rows(digits[i] & ~several));
            digits[i] = cells = supported_in_stacks(supported_in_bands(cells));
            wrong |= (digit_sets)(cells == 0) & (i < VECTORS - 1 ? all : first_set);
            roomy[i] = rows_with_several(cells);
            taken |= cells & ~roomy[i];
        }
        taken |= OTHER_SET(taken);
        SDK_UNROLL
        for (int i = 0; i < VECTORS; i++)
            digits[i] &= ~(taken & roomy[i]);
        census now = take_census(digits);
        if (!is_empty(wrong | (all & ~now.once) | (taken & now.twice)))
            return false;
        if (is_empty(several ^ now.twice))
            return true;
        several = now.twice;
    }
}

#endif
