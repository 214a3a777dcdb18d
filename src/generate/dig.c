/* An orbit can go if no solution of the rest has another digit in one of its cells. Each such
 * question is a probe, and the drafts advance in lock step so that the batch solver gets one probe
 * from each. About half the questions never reach it: a cell that is a single needs no search, and
 * neither does one whose digit could be swapped with another along a loop of empty cells. */
#include "generate/dig.h"

#include "base/bits.h"
#include "grid/geometry.h"
#include "solve/probe.h"

#include <stdlib.h>
#include <string.h>

typedef struct digger {
    sdk_draft *draft;
    const uint16_t *next, *end; /* the orbits yet to try */
    const sdk_orbit *orbit;     /* the one in question, or NULL */
    unsigned doubts;            /* its cells that are empty, for not being proved yet */
    uint32_t *used;             /* per house, the digits given */
    uint8_t *slots;             /* per house and digit, where the solution has it */
} digger;

struct sdk_diggers {
    size_t count, house_count, side;
    digger *all;
    uint32_t *used;
    uint8_t *slots, *probes;
    uint16_t *struck;
    bool *solvable;
};

sdk_diggers *sdk_diggers_create(const sdk_plan *plan, size_t capacity) {
    sdk_diggers *diggers = calloc(1, sizeof *diggers);
    if (!diggers)
        return NULL;
    diggers->side = (size_t)plan->side;
    diggers->house_count = plan->rules ? SDK_MAX_HOUSES : 3 * diggers->side;
    diggers->all = calloc(capacity, sizeof *diggers->all);
    diggers->used = calloc(capacity, diggers->house_count * sizeof *diggers->used);
    diggers->slots = calloc(capacity, diggers->house_count * diggers->side);
    diggers->probes = calloc(capacity, 81);
    diggers->struck = calloc(capacity, sizeof *diggers->struck);
    diggers->solvable = calloc(capacity, sizeof *diggers->solvable);
    if (diggers->all && diggers->used && diggers->slots && diggers->probes && diggers->struck &&
        diggers->solvable)
        return diggers;
    sdk_diggers_free(diggers);
    return NULL;
}

void sdk_diggers_free(sdk_diggers *diggers) {
    if (!diggers)
        return;
    free(diggers->all);
    free(diggers->used);
    free(diggers->slots);
    free(diggers->probes);
    free(diggers->struck);
    free(diggers->solvable);
    free(diggers);
}

void sdk_diggers_add(sdk_diggers *diggers, sdk_draft *draft, const uint16_t *order, int count) {
    const sudoku_geometry *geometry = draft->geometry;
    size_t index = diggers->count++;
    uint32_t *used = diggers->used + index * diggers->house_count;
    uint8_t *slots = diggers->slots + index * diggers->house_count * diggers->side;
    diggers->all[index] = (digger){draft, order, order + count, .used = used, .slots = slots};
    const uint8_t *solution = draft->solution, *givens = draft->givens;
    int side = geometry->side;
    for (int house = 0; house < geometry->house_count; house++, slots += side) {
        const uint16_t *cells = geometry->houses[house].cells;
        uint32_t digits = 0;
        for (int slot = 0; slot < side; slot++) {
            digits |= UINT32_C(1) << givens[cells[slot]];
            slots[solution[cells[slot]] - 1] = (uint8_t)slot;
        }
        used[house] = digits >> 1;
    }
}

SDK_INLINE void toggle(digger *d, int index) {
    const sdk_cell *cell = &d->draft->geometry->cells[index];
    int digit = d->draft->solution[index];
    d->used[cell->houses[0]] ^= sdk_digit_bit(digit);
    d->used[cell->houses[1]] ^= sdk_digit_bit(digit);
    d->used[cell->houses[2]] ^= sdk_digit_bit(digit);
    for (int h = 3; h < cell->house_count; h++)
        d->used[cell->houses[h]] ^= sdk_digit_bit(digit);
    d->draft->givens[index] ^= (uint8_t)digit;
}

/* The digits given in the cell's box, row and column. Other houses would only settle more. */
SDK_INLINE uint32_t seen_from(const digger *d, int index) {
    const uint8_t *houses = d->draft->geometry->cells[index].houses;
    return d->used[houses[0]] | d->used[houses[1]] | d->used[houses[2]];
}

static bool is_single(const digger *d, int index) {
    const sudoku_geometry *geometry = d->draft->geometry;
    uint32_t bit = sdk_digit_bit(d->draft->solution[index]);
    if ((seen_from(d, index) | bit) == geometry->all_digits)
        return true;
    for (int h = 0; h < 3; h++) {
        const uint16_t *cells = geometry->houses[geometry->cells[index].houses[h]].cells;
        int places = 0;
        for (int slot = 0; slot < geometry->side; slot++)
            places += !(d->draft->givens[cells[slot]] | (seen_from(d, cells[slot]) & bit));
        if (places == 1)
            return true;
    }
    return false;
}

/* Whether the cells that must follow, if `first` takes the digit `other`, are all empty. */
static bool can_swap(const digger *d, int first, int other) {
    const sudoku_geometry *geometry = d->draft->geometry;
    uint16_t loop[2 * SUDOKU_MAX_SIDE];
    int own = d->draft->solution[first], length = 1;
    /* A cell of the loop is known by its row and which of the two digits it holds. */
    uint64_t joined = UINT64_C(1) << 2 * geometry->cells[first].houses[1];
    loop[0] = (uint16_t)first;
    for (int i = 0; i < length; i++) {
        const sdk_cell *cell = &geometry->cells[loop[i]];
        int digit = own + other - d->draft->solution[loop[i]];
        for (int h = 0; h < cell->house_count; h++) {
            int house = cell->houses[h];
            if (d->used[house] & sdk_digit_bit(digit))
                return false;
            int mate = geometry->houses[house].cells[d->slots[house * geometry->side + digit - 1]];
            uint64_t bit = UINT64_C(1) << (2 * geometry->cells[mate].houses[1] + (digit == other));
            if (!(joined & bit))
                loop[length++] = (uint16_t)mate;
            joined |= bit;
        }
    }
    return true;
}

static bool is_on_loop(const digger *d, int cell) {
    uint32_t taken = seen_from(d, cell) | sdk_digit_bit(d->draft->solution[cell]);
    for (uint32_t others = d->draft->geometry->all_digits & ~taken; others; others &= others - 1)
        if (can_swap(d, cell, sdk_lowest_digit(others)))
            return true;
    return false;
}

/* A proved cell is given again for the time being, which helps with the rest of its orbit. */
static void trust(digger *d, int member) {
    toggle(d, d->orbit->cells[member]);
    d->doubts ^= 1u << member;
}

static void keep_orbit(digger *d) {
    while (d->doubts)
        trust(d, sdk_lowest(d->doubts));
    d->orbit = NULL;
}

static void toggle_orbit(digger *d) {
    for (int i = 0; i < d->orbit->size; i++)
        toggle(d, d->orbit->cells[i]);
}

static void reason_about_orbit(digger *d) {
    for (unsigned doubts = d->doubts; doubts; doubts &= doubts - 1)
        if (is_single(d, d->orbit->cells[sdk_lowest(doubts)]))
            trust(d, sdk_lowest(doubts));
    for (unsigned doubts = d->doubts; doubts; doubts &= doubts - 1)
        if (is_on_loop(d, d->orbit->cells[sdk_lowest(doubts)])) {
            keep_orbit(d);
            return;
        }
}

/* Goes on until it takes a probe to settle the lowest cell in doubt. False once the draft is dug.
 */
static bool advance(digger *d, const sdk_plan *plan) {
    while (d->orbit || d->next < d->end) {
        if (!d->orbit) {
            const sdk_orbit *orbit = &plan->orbits[*d->next++];
            if (d->draft->clues - orbit->size < plan->least_clues)
                continue;
            d->orbit = orbit;
            d->doubts = (1u << orbit->size) - 1;
            toggle_orbit(d);
        }
        reason_about_orbit(d);
        if (d->doubts)
            return true;
        if (d->orbit) {
            toggle_orbit(d);
            d->draft->clues -= d->orbit->size;
            d->orbit = NULL;
        }
    }
    return false;
}

static int cell_in_doubt(const digger *d) {
    return d->orbit->cells[sdk_lowest(d->doubts)];
}

static bool probe_alone(const digger *d, sdk_studio *studio) {
    uint32_t marks[SUDOKU_MAX_CELLS];
    memset(marks, 0xFF, (size_t)studio->plan.cell_count * sizeof *marks);
    marks[cell_in_doubt(d)] = ~sdk_digit_bit(d->draft->solution[cell_in_doubt(d)]);
    sudoku_position position = sdk_draft_position(d->draft);
    position.marks = marks;
    return sdk_studio_count(studio, &position, 1);
}

static void probe_together(sdk_diggers *diggers, sdk_studio *studio) {
    for (size_t i = 0; i < diggers->count; i++) {
        const digger *d = &diggers->all[i];
        int cell = cell_in_doubt(d);
        memcpy(diggers->probes + 81 * i, d->draft->givens, 81);
        diggers->struck[i] = (uint16_t)(9 * cell + d->draft->solution[cell] - 1);
    }
    sdk_studio_check(studio,
                     sdk_probe(studio->solver, studio->plan.geometry, diggers->probes,
                               diggers->struck, diggers->count, diggers->solvable, studio->error));
}

void sdk_diggers_run(sdk_diggers *diggers, sdk_studio *studio) {
    for (bool probed = false; diggers->count && sdk_studio_poll(studio); probed = true) {
        size_t waiting = 0;
        for (size_t i = 0; i < diggers->count; i++) {
            digger d = diggers->all[i];
            if (probed && diggers->solvable[i])
                keep_orbit(&d);
            else if (probed)
                trust(&d, sdk_lowest(d.doubts));
            if (advance(&d, &studio->plan))
                diggers->all[waiting++] = d;
        }
        diggers->count = waiting;
        if (waiting && sdk_plan_is_classic(&studio->plan))
            probe_together(diggers, studio);
        else if (waiting)
            diggers->solvable[0] = probe_alone(diggers->all, studio);
    }
    diggers->count = 0;
}
