#include "solve/search.h"

#include "base/bits.h"
#include "base/error.h"
#include "grid/geometry.h"

#include <stdlib.h>

/* A grid of candidates per level of the search. */
struct sdk_search {
    uint32_t levels[(SUDOKU_MAX_CELLS + 1) * SUDOKU_MAX_CELLS];
};

/* Applies naked and hidden singles until nothing changes. False on a contradiction. */
static bool propagate(const sudoku_geometry *geometry, uint32_t *candidates) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int house = 0; house < geometry->house_count; house++) {
            const uint16_t *cells = geometry->houses[house].cells;
            uint32_t once = 0, twice = 0, placed = 0;
            for (int slot = 0; slot < geometry->side; slot++) {
                uint32_t digits = candidates[cells[slot]];
                if (!sdk_several(digits) && (!digits || placed & digits))
                    return false;
                placed |= sdk_several(digits) ? 0 : digits;
                twice |= once & digits;
                once |= digits;
            }
            if (once != geometry->all_digits)
                return false;
            for (int slot = 0; slot < geometry->side; slot++) {
                uint32_t digits = candidates[cells[slot]];
                if (!sdk_several(digits))
                    continue;
                uint32_t kept = digits & ~twice ? digits & ~twice : digits & ~placed;
                if (sdk_several(digits & ~twice))
                    return false;
                changed |= kept != digits;
                candidates[cells[slot]] = kept;
            }
        }
    }
    return true;
}

static bool descend(const sudoku_geometry *geometry, uint32_t *candidates, sdk_tally *tally) {
    size_t cells = (size_t)geometry->cell_count;
    while (propagate(geometry, candidates)) {
        size_t best = cells;
        for (size_t cell = 0; cell < cells; cell++)
            if (sdk_several(candidates[cell]) &&
                (best == cells || sdk_count(candidates[cell]) < sdk_count(candidates[best])))
                best = cell;
        if (best == cells) {
            uint8_t solution[SUDOKU_MAX_CELLS];
            for (size_t cell = 0; cell < cells; cell++)
                solution[cell] = (uint8_t)sdk_lowest_digit(candidates[cell]);
            return sdk_tally_add(tally, solution, cells);
        }
        uint32_t *guess = candidates + cells;
        memcpy(guess, candidates, cells * sizeof *guess);
        guess[best] &= -guess[best];
        candidates[best] ^= guess[best];
        if (!sdk_tally_guess(tally) || !descend(geometry, guess, tally))
            return false;
    }
    return true;
}

sudoku_status sdk_search_run(sdk_search **search, const struct sudoku_sat *sat,
                             const sudoku_geometry *geometry, const uint32_t *candidates,
                             sdk_tally *tally, sudoku_error *error) {
    (void)sat;
    if (!*search)
        *search = malloc(sizeof **search);
    if (!*search)
        return sdk_fail_memory(error);
    memcpy((*search)->levels, candidates, (size_t)geometry->cell_count * sizeof *candidates);
    descend(geometry, (*search)->levels, tally);
    return SUDOKU_OK;
}

void sdk_search_free(sdk_search *search) {
    free(search);
}
