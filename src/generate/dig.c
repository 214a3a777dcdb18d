/* An orbit can go if no solution of the rest has another digit in one of its cells. Each such
 * question is a probe, and the drafts advance in lock step so that the batch solver gets one probe
 * from each. A cell that is a single needs no probe. Deeper reasoning would cost more than
 * the probes that it saves. */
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
    uint32_t *used;             /* per row, column and box, the digits given */
} digger;

struct sdk_diggers {
    size_t count, house_count;
    digger *all;
    uint32_t *used;
    uint8_t *probes;
    uint16_t *struck;
    bool *solvable;
};

sdk_diggers *sdk_diggers_create(const sdk_plan *plan, size_t capacity) {
    sdk_diggers *diggers = calloc(1, sizeof *diggers);
    if (!diggers)
        return NULL;
    diggers->house_count = 3 * (size_t)plan->side;
    diggers->all = calloc(capacity, sizeof *diggers->all);
    diggers->used = calloc(capacity, diggers->house_count * sizeof *diggers->used);
    diggers->probes = calloc(capacity, 81);
    diggers->struck = calloc(capacity, sizeof *diggers->struck);
    diggers->solvable = calloc(capacity, sizeof *diggers->solvable);
    if (diggers->all && diggers->used && diggers->probes && diggers->struck && diggers->solvable)
        return diggers;
    sdk_diggers_free(diggers);
    return NULL;
}

void sdk_diggers_free(sdk_diggers *diggers) {
    if (!diggers)
        return;
    free(diggers->all);
    free(diggers->used);
    free(diggers->probes);
    free(diggers->struck);
    free(diggers->solvable);
    free(diggers);
}

void sdk_diggers_add(sdk_diggers *diggers, sdk_draft *draft, const uint16_t *order, int count) {
    const sudoku_geometry *geometry = draft->geometry;
    size_t index = diggers->count++;
    uint32_t *used = diggers->used + index * diggers->house_count;
    diggers->all[index] = (digger){draft, order, order + count, .used = used};
    bool full = draft->clues == geometry->cell_count;
    for (int house = 0; house < 3 * geometry->side; house++) {
        uint32_t digits = 0;
        for (int slot = 0; !full && slot < geometry->side; slot++)
            digits |= UINT32_C(1) << draft->givens[geometry->houses[house].cells[slot]];
        used[house] = full ? geometry->all_digits : digits >> 1;
    }
}

SDK_INLINE void toggle(digger *d, int index) {
    const uint8_t *houses = d->draft->geometry->cells[index].houses;
    int box = houses[0], row = houses[1], column = houses[2], digit = d->draft->solution[index];
    d->used[box] ^= sdk_digit_bit(digit);
    d->used[row] ^= sdk_digit_bit(digit);
    d->used[column] ^= sdk_digit_bit(digit);
    d->draft->givens[index] ^= (uint8_t)digit;
}

/* The digits given in the cell's box, row and column. Other houses would only settle more. */
SDK_INLINE uint32_t seen_from(const digger *d, int index) {
    const uint8_t *houses = d->draft->geometry->cells[index].houses;
    return d->used[houses[0]] | d->used[houses[1]] | d->used[houses[2]];
}

/* Naked, or hidden in its box. */
static bool is_single(const digger *d, int index) {
    const sudoku_geometry *geometry = d->draft->geometry;
    uint32_t bit = sdk_digit_bit(d->draft->solution[index]);
    if ((seen_from(d, index) | bit) == geometry->all_digits)
        return true;
    const uint16_t *box = geometry->houses[geometry->cells[index].houses[0]].cells;
    int places = 0;
    for (int slot = 0; slot < geometry->side; slot++)
        places += !(d->draft->givens[box[slot]] | (seen_from(d, box[slot]) & bit));
    return places == 1;
}

/* A proved cell is given again for the time being, which helps with the rest of its orbit. */
SDK_INLINE void trust(digger *d, int member) {
    toggle(d, d->orbit->cells[member]);
    d->doubts ^= 1u << member;
}

static void keep_orbit(digger *d) {
    while (d->doubts)
        trust(d, sdk_lowest(d->doubts));
    d->orbit = NULL;
}

SDK_INLINE void toggle_orbit(digger *d) {
    for (int i = 0; i < d->orbit->size; i++)
        toggle(d, d->orbit->cells[i]);
}

static void trust_singles(digger *d) {
    for (unsigned doubts = d->doubts; doubts; doubts &= doubts - 1)
        if (is_single(d, d->orbit->cells[sdk_lowest(doubts)]))
            trust(d, sdk_lowest(doubts));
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
        trust_singles(d);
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
