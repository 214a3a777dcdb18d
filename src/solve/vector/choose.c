/* Choosing where to guess, in all lanes at once: the cell with two candidates that sees most open
 * cells. A number is held as one plane per binary digit, lowest first. */
#include "solve/vector/planes.h"

enum {
    SCORE_BITS = 5
};

typedef struct number {
    plane bits[SCORE_BITS];
} number;

/* The digits that are known to be zero cost nothing once this is inlined. */
SDK_INLINE number add(const number *a, int a_bits, const number *b, int b_bits) {
    number sum;
    plane carry = {0};
    SDK_UNROLL
    for (int i = 0; i < SCORE_BITS; i++) {
        plane x = i < a_bits ? a->bits[i] : (plane){0}, y = i < b_bits ? b->bits[i] : (plane){0};
        sum.bits[i] = x ^ y ^ carry;
        carry = (x & y) | ((x ^ y) & carry);
    }
    return sum;
}

SDK_INLINE number count_triad(const plane *cells, int step) {
    plane a = cells[0], b = cells[step], c = cells[2 * step];
    return (number){{a ^ b ^ c, (a & b) | ((a ^ b) & c)}};
}

/* For each triad of a line, the open cells in the line's other two. */
SDK_INLINE void count_line(const plane *open, int step, number *inside, number *outside) {
    SDK_UNROLL
    for (int i = 0; i < 3; i++)
        inside[i] = count_triad(open + 3 * i * step, step);
    SDK_UNROLL
    for (int i = 0; i < 3; i++)
        outside[i] = add(&inside[(i + 1) % 3], 2, &inside[(i + 2) % 3], 2);
}

/* For each triad of a band's rows, the open cells in its box and its row. */
SDK_INLINE void count_band(const plane *open, number seen[3][3]) {
    number inside[3][3];
    for (int row = 0; row < 3; row++)
        count_line(open + 9 * row, 1, inside[row], seen[row]);
    for (int box = 0; box < 3; box++) {
        number two_rows = add(&inside[0][box], 2, &inside[1][box], 2);
        number whole = add(&two_rows, 3, &inside[2][box], 2);
        SDK_UNROLL
        for (int row = 0; row < 3; row++)
            seen[row][box] = add(&whole, 4, &seen[row][box], 3);
    }
}

/* Raises `best` to `score` in the eligible lanes where that is higher, and returns those lanes. */
SDK_INLINE plane raise_to(number *best, const number *score, plane eligible) {
    plane higher = {0}, different[SCORE_BITS];
    SDK_UNROLL
    for (int i = 0; i < SCORE_BITS; i++) {
        different[i] = score->bits[i] ^ best->bits[i];
        higher = (different[i] & score->bits[i]) | (~different[i] & higher);
    }
    higher &= eligible;
    SDK_UNROLL
    for (int i = 0; i < SCORE_BITS; i++)
        best->bits[i] ^= different[i] & higher;
    return higher;
}

void sdk_planes_choose(planes *state) {
    const plane *open = state->several;
    plane *leads = state->taken;
    number in_column[9][3], unused[3], best = {{{0}}};
    for (int column = 0; column < 9; column++)
        count_line(open + column, 9, unused, in_column[column]);
    for (int band = 0; band < 3; band++) {
        number in_band[3][3];
        count_band(open + 27 * band, in_band);
        for (int row = 0; row < 3; row++) {
            SDK_UNROLL
            for (int column = 0; column < 9; column++) {
                number score = add(&in_band[row][column / 3], 4, &in_column[column][band], 3);
                plane *cell = &leads[27 * band + 9 * row + column];
                *cell = raise_to(&best, &score, *cell);
            }
        }
    }

    /* The last cell to take the lead keeps it. Going backwards, clear the zeros of its number. */
    plane undecided = ~(plane){0}, zeros[CHOICE_BITS] = {{0}};
    _Pragma("GCC unroll 81") for (int cell = 80; cell >= 0; cell--) {
        plane won = leads[cell] & undecided;
        undecided ^= won;
        SDK_UNROLL
        for (int i = 0; i < CHOICE_BITS; i++)
            if (!(cell >> i & 1))
                zeros[i] |= won;
    }
    for (int i = 0; i < CHOICE_BITS; i++)
        state->spill[CHOICE_IN_SPILL + i] = ~zeros[i];
    state->spill[CHOICE_IN_SPILL + CHOICE_BITS] = (plane){0};
}
