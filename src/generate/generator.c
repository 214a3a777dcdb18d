/* Runs a batch's quests side by side, and keeps repeats out. */
#include <sudoku/generate.h>

#include "base/error.h"
#include "generate/fill.h"
#include "generate/quest.h"
#include "grid/geometry.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SEATS = 2048,
    /* After this many in a row, a small grid is taken to have no further puzzles. */
    MOST_REPEATS = 20000
};

/* A quest, and the puzzle of the batch that it is after. */
typedef struct seat {
    sdk_quest quest;
    size_t index;
    uint64_t drafts, repeats;
    bool taken, proposed;
} seat;

struct sudoku_generator {
    sdk_studio studio;
    uint32_t *fill_scratch;
    size_t seat_count;
    seat *seats;
    uint8_t *grids;
    uint16_t *orders;
    sdk_diggers *diggers;
};

/* One call of sudoku_generate. */
typedef struct run {
    sudoku_generator *generator;
    sudoku_generate_batch batch;
    size_t cells;
    const sudoku_puzzle_set *also_excluded;
    bool exhausted;
} run;

static void free_seats(sudoku_generator *generator) {
    for (size_t i = 0; i < generator->seat_count; i++) {
        sudoku_geometry_free(generator->seats[i].quest.invented[0]);
        sudoku_geometry_free(generator->seats[i].quest.invented[1]);
    }
    generator->seat_count = 0;
    free(generator->seats);
    free(generator->grids);
    free(generator->orders);
    sdk_diggers_free(generator->diggers);
}

/* Only the batch solver gains from company, and a lone puzzle must not pay for any. */
static size_t seats_for(const sdk_plan *plan, size_t count) {
    if (!sdk_plan_is_classic(plan) || plan->method != SDK_METHOD_MINIMAL)
        return 1;
    return count < MOST_SEATS ? count : MOST_SEATS;
}

static bool reserve_seats(sudoku_generator *generator, size_t count) {
    const sdk_plan *plan = &generator->studio.plan;
    size_t cells = (size_t)plan->cell_count;
    if (count <= generator->seat_count)
        return true;
    free_seats(generator);
    generator->seats = calloc(count, sizeof *generator->seats);
    generator->grids = calloc(count, 4 * cells);
    generator->orders = calloc(count, cells * sizeof *generator->orders);
    generator->diggers = sdk_diggers_create(plan, count);
    if (!generator->seats || !generator->grids || !generator->orders || !generator->diggers)
        return false;
    generator->seat_count = count;
    for (size_t i = 0; i < count; i++) {
        uint8_t *grids = generator->grids + 4 * cells * i;
        generator->seats[i].quest = (sdk_quest){
            .trial = {.solution = grids, .givens = grids + cells},
            .best = {.solution = grids + 2 * cells, .givens = grids + 3 * cells},
            .order = generator->orders + cells * i,
        };
    }
    return true;
}

/* Many a layout of regions has no solution at all, and a short search often shows it. */
static sudoku_status check_regions(sdk_studio *studio, sudoku_error *error) {
    uint8_t first_row[SUDOKU_MAX_CELLS] = {0};
    for (int column = 0; column < studio->plan.side; column++)
        first_row[column] = (uint8_t)(column + 1);
    sudoku_position position = {.geometry = studio->plan.geometry, .givens = first_row};
    sudoku_solve_options options = {sizeof options, .limit = 1, .budget.work = 20000};
    sudoku_solve_result result;
    sudoku_status status = sudoku_solve(studio->solver, &position, &options, &result, NULL, error);
    if (status == SUDOKU_OK && result.verdict == SUDOKU_UNSOLVABLE)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "no grid fits these regions and rules");
    return status;
}

sudoku_status sudoku_generator_create(const sudoku_wishes *wishes,
                                      const sudoku_solver_options *solver,
                                      sudoku_generator **generator, sudoku_error *error) {
    if (!generator)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is nowhere to put the generator");
    *generator = NULL;
    sudoku_generator *made = calloc(1, sizeof *made);
    if (!made)
        return sdk_fail_memory(error);
    const sdk_plan *plan = &made->studio.plan;
    sudoku_status status = sdk_studio_open(&made->studio, wishes, solver, error);
    if (status == SUDOKU_OK && plan->geometry && plan->rules & SUDOKU_RULE_JIGSAW)
        status = check_regions(&made->studio, error);
    if (status == SUDOKU_OK) {
        made->fill_scratch = malloc(sdk_fill_scratch(plan->cell_count) * sizeof(uint32_t));
        status = made->fill_scratch ? SUDOKU_OK : sdk_fail_memory(error);
    }
    if (status == SUDOKU_OK)
        *generator = made;
    else
        sudoku_generator_free(made);
    return status;
}

void sudoku_generator_free(sudoku_generator *generator) {
    if (!generator)
        return;
    free_seats(generator);
    free(generator->fill_scratch);
    sdk_studio_close(&generator->studio);
    free(generator);
}

int sudoku_generator_cells(const sudoku_generator *generator) {
    return generator->studio.plan.cell_count;
}

sudoku_status sudoku_generator_geometry(const sudoku_generator *generator, const uint8_t *regions,
                                        sudoku_geometry **geometry, sudoku_error *error) {
    if (!generator || !geometry)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "a generator or its geometry is missing");
    const sdk_plan *plan = &generator->studio.plan;
    sudoku_geometry_options shape = {
        .size = sizeof shape, .side = plan->side, .rules = plan->rules, .regions = regions};
    *geometry = sudoku_geometry_retain(plan->geometry);
    return *geometry ? SUDOKU_OK : sudoku_geometry_create(&shape, geometry, error);
}

static void take_seat(const run *r, seat *s, size_t index) {
    s->quest.random = sdk_random_start(r->batch.seed, r->batch.first + index * r->batch.stride);
    sdk_quest_start_over(&s->quest);
    s->index = index;
    s->drafts = s->repeats = 0;
    s->taken = true;
}

/* Hands the trial over, unless it is a repeat. */
static bool deliver(run *r, const seat *s) {
    const sudoku_generate_batch *batch = &r->batch;
    const sdk_draft *trial = &s->quest.trial;
    if (batch->fingerprints) {
        sudoku_position position = sdk_draft_position(trial);
        sudoku_fingerprint *fingerprint = &batch->fingerprints[s->index];
        sudoku_fingerprint_of(&position, fingerprint, NULL);
        if (sudoku_puzzle_set_find(batch->exclude, *fingerprint) ||
            sudoku_puzzle_set_find(r->also_excluded, *fingerprint))
            return false;
    }
    memcpy(batch->givens + s->index * r->cells, trial->givens, r->cells);
    if (batch->solutions)
        memcpy(batch->solutions + s->index * r->cells, trial->solution, r->cells);
    if (batch->regions)
        memcpy(batch->regions + s->index * r->cells, trial->geometry->regions, r->cells);
    return true;
}

static void weigh(run *r, seat *s) {
    if (s->proposed && sdk_quest_weigh(&s->quest, &r->generator->studio)) {
        s->taken = !deliver(r, s);
        sdk_quest_start_over(&s->quest);
        r->exhausted |= ++s->repeats > MOST_REPEATS;
    }
    if (++s->drafts == r->batch.budget.work)
        s->taken = false;
}

/* Makes the puzzles from `next` to below `end`. In each round every seat tries one draft. */
static void make_puzzles(run *r, size_t next, size_t end) {
    sudoku_generator *generator = r->generator;
    sdk_studio *studio = &generator->studio;
    seat *seats = generator->seats;
    size_t seat_count = seats_for(&studio->plan, end - next);
    memset(r->batch.givens + next * r->cells, 0, (end - next) * r->cells);
    for (size_t i = 0; i < seat_count; i++)
        seats[i].taken = false;
    while (seat_count && !r->exhausted && sdk_studio_poll(studio)) {
        for (size_t i = 0; i < seat_count; i++) {
            if (!seats[i].taken && next < end)
                take_seat(r, &seats[i], next++);
            if (seats[i].taken)
                seats[i].proposed = sdk_quest_propose(&seats[i].quest, studio, generator->diggers,
                                                      generator->fill_scratch);
        }
        sdk_diggers_run(generator->diggers, studio);
        for (size_t i = 0; i < seat_count && !studio->halted; i++)
            if (seats[i].taken)
                weigh(r, &seats[i]);
        while (next == end && seat_count && !seats[seat_count - 1].taken)
            seat_count--;
    }
}

static bool was_made(const run *r, size_t index) {
    static const uint8_t empty[SUDOKU_MAX_CELLS];
    return memcmp(r->batch.givens + index * r->cells, empty, r->cells) != 0;
}

/* Repeats are rare, so they are looked for afterwards, in order, and their quests run again. */
static void replace_repeats(run *r) {
    sdk_studio *studio = &r->generator->studio;
    sudoku_puzzle_set *seen = r->batch.seen;
    const sudoku_fingerprint *fingerprints = r->batch.fingerprints;
    r->also_excluded = seen;
    for (size_t i = 0; i < r->batch.count && studio->status == SUDOKU_OK; i++) {
        if (was_made(r, i) && sudoku_puzzle_set_find(seen, fingerprints[i]))
            make_puzzles(r, i, i + 1);
        if (was_made(r, i))
            sdk_studio_check(studio,
                             sudoku_puzzle_set_add(seen, fingerprints[i], NULL, studio->error));
    }
}

sudoku_status sudoku_generate(sudoku_generator *generator, const sudoku_generate_batch *batch,
                              size_t *made, sudoku_error *error) {
    run r = {.generator = generator};
    sudoku_status status = sdk_take_options(&r.batch, sizeof r.batch, batch, error);
    if (status != SUDOKU_OK)
        return status;
    if (!generator || !made || (r.batch.count && !r.batch.givens))
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "a generator, `givens` or `made` is missing");
    *made = 0;
    if (!r.batch.count)
        return SUDOKU_OK;
    sdk_studio *studio = &generator->studio;
    r.cells = (size_t)studio->plan.cell_count;
    r.batch.stride += !r.batch.stride;
    if (!reserve_seats(generator, seats_for(&studio->plan, r.batch.count)))
        return sdk_fail_memory(error);
    sudoku_fingerprint *own = NULL;
    if (!r.batch.fingerprints && (r.batch.exclude || r.batch.seen)) {
        r.batch.fingerprints = own = calloc(r.batch.count, sizeof *own);
        if (!own)
            return sdk_fail_memory(error);
    }
    sdk_studio_begin(studio, &r.batch.budget, error);
    make_puzzles(&r, 0, r.batch.count);
    if (r.batch.seen)
        replace_repeats(&r);
    free(own);
    for (size_t i = 0; i < r.batch.count && studio->status == SUDOKU_OK; i++)
        *made += was_made(&r, i);
    return studio->status;
}
