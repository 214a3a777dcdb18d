/* Aligned pair and triplet exclusion. Of all ways to fill a few cells, those are rejected that
 * repeat a digit between peers or empty an excluder: a small cell that sees them all. */
#include "rate/patterns.h"

typedef struct cell_set {
    uint64_t words[SDK_MAX_CELL_WORDS];
} cell_set;

typedef struct search {
    const sdk_board *board;
    sdk_move *move;
    int size;
    cell_set small;   /* cells with at most `size` candidates */
    cell_set changed; /* since the last search that failed */
    int cells[3];
    int excluder_count;
    uint32_t excluders[4 * SUDOKU_MAX_SIDE]; /* their candidates */
} search;

static bool has(const cell_set *set, int cell) {
    return set->words[cell >> 6] >> (cell & 63) & 1;
}

static uint32_t digits_of(const search *s, int member) {
    return s->board->candidates[s->cells[member]];
}

/* The digits of one member that bar themselves from another: all of them, or none. */
static uint32_t barred_between(const search *s, int a, int b) {
    return sdk_sees(s->board->geometry, s->cells[a], s->cells[b]) ? UINT32_MAX : 0;
}

/* The digits that the last member can take once the others hold `used`. */
static uint32_t sparing_excluders(const search *s, uint32_t used) {
    uint32_t barred = 0;
    for (int i = 0; i < s->excluder_count; i++) {
        uint32_t left = s->excluders[i] & ~used;
        if (!left)
            return 0;
        barred |= sdk_several(left) ? 0 : left;
    }
    return ~barred;
}

static void fill_pair(const search *s, uint32_t *viable) {
    uint32_t barred = barred_between(s, 0, 1);
    for (uint32_t firsts = digits_of(s, 0); firsts; firsts &= firsts - 1) {
        uint32_t first = firsts & -firsts;
        uint32_t seconds = digits_of(s, 1) & ~(first & barred) & sparing_excluders(s, first);
        viable[0] |= seconds ? first : 0;
        viable[1] |= seconds;
    }
}

static void fill_triplet(const search *s, uint32_t *viable) {
    uint32_t barred01 = barred_between(s, 0, 1), barred02 = barred_between(s, 0, 2);
    uint32_t barred12 = barred_between(s, 1, 2);
    for (uint32_t firsts = digits_of(s, 0); firsts; firsts &= firsts - 1) {
        uint32_t first = firsts & -firsts;
        for (uint32_t rest = digits_of(s, 1) & ~(first & barred01); rest; rest &= rest - 1) {
            uint32_t second = rest & -rest;
            uint32_t thirds = digits_of(s, 2) & ~(first & barred02) & ~(second & barred12) &
                              sparing_excluders(s, first | second);
            viable[0] |= thirds ? first : 0;
            viable[1] |= thirds ? second : 0;
            viable[2] |= thirds;
        }
    }
}

static bool exclude(search *s, const uint64_t *common) {
    uint32_t offered = 0, viable[3] = {0};
    for (int i = 0; i < s->size; i++)
        offered |= digits_of(s, i);
    s->excluder_count = 0;
    for (int word = 0; word < s->board->geometry->cell_words; word++)
        for (uint64_t cells = common[word]; cells; cells &= cells - 1) {
            uint32_t digits = s->board->candidates[word * 64 + sdk_lowest(cells)];
            s->excluders[s->excluder_count] = digits;
            s->excluder_count += !(digits & ~offered);
        }
    /* Two cells with two or more digits each can always avoid each other. */
    if (!s->excluder_count && s->size == 2)
        return false;
    (s->size == 2 ? fill_pair : fill_triplet)(s, viable);
    uint32_t excluded = 0;
    for (int i = 0; i < s->size; i++)
        excluded |= digits_of(s, i) & ~viable[i];
    if (!excluded)
        return false;
    sdk_move_start(s->move, s->board, s->size == 2 ? 62 : 75);
    for (int i = 0; i < s->size; i++)
        sdk_move_remove(s->move, s->board, s->cells[i], ~viable[i]);
    return true;
}

/* Narrows `among` to the cell's peers, and returns whether two or more remain. */
SDK_INLINE bool narrow(const search *s, const uint64_t *among, int cell, uint64_t *common,
                       int words) {
    const uint64_t *peers = s->board->geometry->cells[cell].peer_set;
    int count = 0;
    for (int word = 0; word < words; word++) {
        common[word] = among[word] & peers[word];
        count += (common[word] != 0) + sdk_several(common[word]);
    }
    return count >= 2;
}

SDK_INLINE bool any_changed(const search *s, const uint64_t *cells, int words) {
    uint64_t changed = 0;
    for (int word = 0; word < words; word++)
        changed |= cells[word] & s->changed.words[word];
    return changed != 0;
}

/* Whether an earlier pair, with one of this pair as its third cell, made the same triplet. */
static bool met_before(const search *s, int third) {
    const sudoku_geometry *geometry = s->board->geometry;
    int low = s->cells[0], high = s->cells[1];
    bool joined = sdk_sees(geometry, low, high);
    return (third < high && has(&s->small, high) && (joined || sdk_sees(geometry, third, high))) ||
           (third < low && has(&s->small, low) && (joined || sdk_sees(geometry, third, low)));
}

/* The third cell is a small peer of the first, or else of the second. */
SDK_INLINE bool try_thirds(search *s, const uint64_t *of_pair, bool pair_changed, int words) {
    const sudoku_geometry *geometry = s->board->geometry;
    for (int member = 0; member < 2; member++) {
        const sdk_cell *cell = &geometry->cells[s->cells[member]];
        for (int i = 0; i < cell->peer_count; i++) {
            int third = s->cells[2] = cell->peers[i];
            uint64_t common[SDK_MAX_CELL_WORDS];
            if (has(&s->small, third) && narrow(s, of_pair, third, common, words) &&
                (pair_changed || has(&s->changed, third) || any_changed(s, common, words)) &&
                third != s->cells[1 - member] &&
                !(member && sdk_sees(geometry, s->cells[0], third)) && !met_before(s, third) &&
                exclude(s, common))
                return true;
        }
    }
    return false;
}

SDK_INLINE bool try_pairs(search *s, const uint16_t *open, int count, int words) {
    for (int high = 1; high < count; high++) {
        uint64_t of_high[SDK_MAX_CELL_WORDS], common[SDK_MAX_CELL_WORDS];
        if (!narrow(s, s->small.words, open[high], of_high, words))
            continue;
        s->cells[1] = open[high];
        for (int low = 0; low < high; low++) {
            if (!narrow(s, of_high, open[low], common, words))
                continue;
            s->cells[0] = open[low];
            bool changed = has(&s->changed, open[low]) || has(&s->changed, open[high]);
            if (s->size == 2 ? (changed || any_changed(s, common, words)) && exclude(s, common)
                             : try_thirds(s, common, changed, words))
                return true;
        }
    }
    return false;
}

bool sdk_rate_aligned(const sdk_board *board, int size, uint32_t *barren, sdk_move *move) {
    const sudoku_geometry *geometry = board->geometry;
    search s = {.board = board, .move = move, .size = size};
    uint16_t open[SUDOKU_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        uint32_t digits = board->candidates[cell];
        if (!digits)
            continue;
        open[count++] = (uint16_t)cell;
        s.small.words[cell >> 6] |= (uint64_t)(sdk_count(digits) <= size) << (cell & 63);
        s.changed.words[cell >> 6] |= (uint64_t)(digits != barren[cell]) << (cell & 63);
    }
    /* The usual width is a constant, so that the loops over words unroll. */
    if (geometry->cell_words == 2 ? try_pairs(&s, open, count, 2)
                                  : try_pairs(&s, open, count, geometry->cell_words))
        return true;
    memcpy(barren, board->candidates, (size_t)geometry->cell_count * sizeof *barren);
    return false;
}
