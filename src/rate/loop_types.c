/* The four deductions from a unique loop. Its guardians are the cells with extra digits. */
#include "logic/patterns/subsets.h"
#include "rate/loop.h"

enum {
    TYPES = 8,
    LARGEST_SET = 7
};

typedef struct deduction {
    const sdk_board *board;
    sdk_loop_choice *choice;
    int rating;
    uint32_t pair, extras;
    int guardian_count;
    uint16_t guardians[2 * SUDOKU_MAX_SIDE];
} deduction;

static bool would_win(const deduction *d, int surcharge, int type) {
    return !d->choice->rank || (d->rating + surcharge) * TYPES + type < d->choice->rank;
}

static sdk_move *draft(const deduction *d, int surcharge) {
    sdk_move_start(d->choice->draft, d->board, d->rating + surcharge);
    return d->choice->draft;
}

static void adopt(const deduction *d, int type) {
    const sdk_move *winner = d->choice->draft;
    d->choice->rank = winner->rating * TYPES + type;
    sdk_move_start(d->choice->best, d->board, winner->rating);
    for (int cell = 0; cell < d->board->geometry->cell_count; cell++)
        d->choice->best->eliminated[cell] = winner->eliminated[cell];
}

static uint32_t guardian_slot(const deduction *d, int house, int guardian) {
    return sdk_slot_bit(d->board->geometry, house, d->guardians[guardian]);
}

/* The two guardians act as one cell that holds the extras, in a naked set of `size`. */
static void try_naked_set(const deduction *d, int house, int size) {
    const sdk_board *board = d->board;
    uint32_t others =
        board->empty[house] & ~guardian_slot(d, house, 0) & ~guardian_slot(d, house, 1);
    uint32_t in_both = board->candidates[d->guardians[0]] & board->candidates[d->guardians[1]];
    uint32_t sets[SUDOKU_MAX_SIDE];
    for (int slot = 0; slot < board->side; slot++)
        sets[slot] = board->candidates[board->geometry->houses[house].cells[slot]];
    sdk_subsets walk;
    sdk_subsets_start(&walk, sets, others, size - 1, in_both & d->extras, size);
    while (would_win(d, size - 1, 3) && sdk_subsets_next(&walk))
        if (sdk_count(walk.span) == size && !(d->extras & ~walk.span) &&
            sdk_move_remove_in_house(draft(d, size - 1), board, house, others & ~walk.chosen,
                                     walk.span))
            adopt(d, 3);
}

/* The two guardians act as one place of the pair, in a hidden set of `size`. */
static void try_hidden_set(const deduction *d, int house, int size) {
    const sdk_board *board = d->board;
    uint32_t sets[SUDOKU_MAX_SIDE], members = 0, of_pair = 0;
    for (int index = 0; index < board->side; index++) {
        uint32_t bit = UINT32_C(1) << index;
        sets[index] = sdk_places(board, house, index + 1) & ~guardian_slot(d, house, 1);
        if (bit & d->pair)
            of_pair |= sets[index];
        else if (sets[index] && !(bit & d->extras))
            members |= bit;
    }
    /* The pair alone is a set of two; further digits are chosen on top of it. */
    sdk_subsets walk = {.span = of_pair};
    if (size > 2)
        sdk_subsets_start(&walk, sets, members, size - 2, of_pair, size);
    while (would_win(d, size - 2, 3) && (size == 2 || sdk_subsets_next(&walk))) {
        if (sdk_count(walk.span) == size &&
            sdk_move_remove_in_house(draft(d, size - 2), board, house,
                                     walk.span & ~guardian_slot(d, house, 0),
                                     ~(walk.chosen | d->pair)))
            adopt(d, 3);
        if (size == 2)
            break;
    }
}

static void try_sets(const deduction *d) {
    const sdk_cell *first = &d->board->geometry->cells[d->guardians[0]];
    for (int size = sdk_count(d->extras); size <= LARGEST_SET; size++)
        for (int h = 0; h < first->house_count; h++) {
            int house = first->houses[h], empty = sdk_count(d->board->empty[house]);
            if (empty < 2 * size || !guardian_slot(d, house, 1))
                continue;
            try_naked_set(d, house, size);
            if (empty > 2 * size)
                try_hidden_set(d, house, size);
        }
}

/* If the guardians are a house's only places for one digit of the pair, neither holds the other. */
static void try_locked_digit(const deduction *d) {
    const sdk_cell *first = &d->board->geometry->cells[d->guardians[0]];
    for (uint32_t digits = d->pair; digits; digits &= digits - 1)
        for (int h = 0; h < first->house_count && would_win(d, 0, 4); h++) {
            int house = first->houses[h], digit = sdk_lowest_digit(digits);
            uint32_t second = guardian_slot(d, house, 1),
                     both = second | guardian_slot(d, house, 0);
            if (second && sdk_places(d->board, house, digit) == both &&
                sdk_move_remove_in_house(draft(d, 0), d->board, house, both,
                                         d->pair & ~sdk_digit_bit(digit)))
                adopt(d, 4);
        }
}

void sdk_loop_deduce(const sdk_board *board, const sdk_loop *loop, sdk_loop_choice *choice) {
    deduction d = {.board = board, .choice = choice, .pair = loop->pair};
    d.rating = loop->length >= 10 ? 50 : 43 + loop->length / 2;
    for (int i = 0; i < loop->length; i++) {
        uint32_t extras = board->candidates[loop->cells[i]] & ~loop->pair;
        d.extras |= extras;
        if (extras)
            d.guardians[d.guardian_count++] = loop->cells[i];
    }
    if (d.guardian_count == 1) {
        if (would_win(&d, 0, 1) && sdk_move_remove(draft(&d, 0), board, d.guardians[0], d.pair))
            adopt(&d, 1);
    } else if (sdk_single(d.extras)) {
        if (would_win(&d, 0, 2) &&
            sdk_move_remove_seen(draft(&d, 0), board, d.guardians, d.guardian_count, d.extras))
            adopt(&d, 2);
    } else if (d.guardian_count == 2) {
        try_sets(&d);
    }
    if (d.guardian_count == 2)
        try_locked_digit(&d);
}
