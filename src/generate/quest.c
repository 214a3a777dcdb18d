#include "generate/quest.h"

#include "generate/fill.h"
#include "generate/regions.h"
#include "generate/singles.h"

#include <string.h>

enum {
    FRESH_DRAFTS = 16,
    PATIENCE = 100,
    /* Shedding a clue takes a long walk among puzzles that are no better, and a draft that uses a
     * rare technique is too precious to give up soon. */
    LONG_PATIENCE = 3000,
    MOST_SOLUTIONS_COUNTED = 5000
};

void sdk_quest_start_over(sdk_quest *quest) {
    quest->drafts = quest->stalled = quest->setbacks = 0;
    quest->appraisal = (sdk_appraisal){.distance = SDK_AMBIGUOUS + MOST_SOLUTIONS_COUNTED};
}

static uint32_t roll(sdk_quest *quest, int bound) {
    return sdk_random_below(&quest->random, (uint32_t)bound);
}

/* Writes the orbits that are given in `draft`, or those that are not, in random order. */
static int list_orbits(sdk_quest *quest, const sdk_plan *plan, const sdk_draft *draft, bool given,
                       uint16_t *order) {
    int count = 0;
    for (int i = 0; i < plan->orbit_count; i++)
        if ((draft->givens[plan->orbits[i].cells[0]] != 0) == given)
            order[count++] = (uint16_t)i;
    sdk_random_shuffle(&quest->random, order, count);
    return count;
}

static void give_everything(sdk_draft *draft, const sdk_plan *plan) {
    memcpy(draft->givens, draft->solution, (size_t)plan->cell_count);
    draft->clues = plan->cell_count;
}

static void copy_best(sdk_quest *quest, const sdk_plan *plan) {
    quest->trial.geometry = quest->best.geometry;
    quest->trial.clues = quest->best.clues;
    memcpy(quest->trial.solution, quest->best.solution, (size_t)plan->cell_count);
    memcpy(quest->trial.givens, quest->best.givens, (size_t)plan->cell_count);
}

static bool invent_geometry(sdk_quest *quest, sdk_studio *studio) {
    uint8_t regions[SUDOKU_MAX_JIGSAW_SIDE * SUDOKU_MAX_JIGSAW_SIDE];
    sudoku_geometry_options shape = {.size = sizeof shape,
                                     .side = studio->plan.side,
                                     .rules = studio->plan.rules,
                                     .regions = regions};
    sdk_invent_regions(shape.side, quest->setbacks, &quest->random, regions);
    sudoku_geometry_free(quest->invented[0]);
    sudoku_status status = sudoku_geometry_create(&shape, &quest->invented[0], studio->error);
    quest->trial.geometry = quest->invented[0];
    return sdk_studio_check(studio, status);
}

/* The next three set up the trial, and return how many orbits of `order` to try removing. */
static int draw_afresh(sdk_quest *quest, sdk_studio *studio, uint32_t *scratch) {
    sdk_draft *trial = &quest->trial;
    trial->geometry = studio->plan.geometry;
    if (!trial->geometry && !invent_geometry(quest, studio))
        return -1;
    if (!sdk_fill(trial->geometry, NULL, &quest->random, scratch, trial->solution))
        return -1;
    give_everything(trial, &studio->plan);
    return list_orbits(quest, &studio->plan, trial, true, quest->order);
}

/* Gives the best draft a few more clues, in the hope that some of its own can then go. */
static int swap_clues(sdk_quest *quest, const sdk_plan *plan, int wanted) {
    uint16_t spare[SUDOKU_MAX_CELLS];
    copy_best(quest, plan);
    int count = list_orbits(quest, plan, &quest->trial, true, quest->order);
    int spare_count = list_orbits(quest, plan, &quest->trial, false, spare);
    for (int i = 0; i < spare_count && quest->trial.clues < quest->best.clues + wanted; i++) {
        sdk_draft_toggle(&quest->trial, &plan->orbits[spare[i]]);
        quest->order[count++] = spare[i];
    }
    return count;
}

/* Drops a few clues of the best draft and takes any solution of the rest. The clues that it kept
 * are the last to be tried, so most of them stay. */
static int swap_solution(sdk_quest *quest, const sdk_plan *plan, uint32_t *scratch) {
    sdk_draft *trial = &quest->trial;
    copy_best(quest, plan);
    int count = list_orbits(quest, plan, trial, true, quest->order);
    int most = plan->method == SDK_METHOD_PATTERN ? 1 + (int)roll(quest, 1 + count / 4) : 1;
    for (int i = (int)roll(quest, most); i >= 0; i--)
        sdk_draft_toggle(trial, &plan->orbits[quest->order[i]]);
    count = list_orbits(quest, plan, trial, false, quest->order);
    count += list_orbits(quest, plan, trial, true, quest->order + count);
    /* If it fails, the old solution is still there. */
    sdk_fill(trial->geometry, trial->givens, &quest->random, scratch, trial->solution);
    give_everything(trial, plan);
    return count;
}

static int vary_best(sdk_quest *quest, const sdk_plan *plan, uint32_t *scratch) {
    if (plan->method == SDK_METHOD_PATTERN || roll(quest, 2))
        return swap_solution(quest, plan, scratch);
    if (plan->technique && quest->appraisal.too_hard && roll(quest, 2)) {
        swap_clues(quest, plan, 1);
        return 0;
    }
    return swap_clues(quest, plan, 6);
}

/* Removes one orbit at a time, while the puzzle is not too hard, until it is hard enough. */
static void dig_capped(sdk_quest *quest, sdk_studio *studio, sdk_diggers *diggers, int count) {
    sdk_draft *trial = &quest->trial;
    sdk_appraisal appraisal = sdk_appraise_difficulty(studio, trial);
    for (int i = 0; i < count && !studio->halted; i++) {
        const sdk_orbit *orbit = &studio->plan.orbits[quest->order[i]];
        if (!appraisal.distance && trial->clues <= studio->plan.max_clues)
            return;
        if (!trial->givens[orbit->cells[0]])
            continue;
        int clues = trial->clues;
        sdk_diggers_add(diggers, trial, &quest->order[i], 1);
        sdk_diggers_run(diggers, studio);
        if (trial->clues == clues)
            continue;
        sdk_appraisal after = sdk_appraise_difficulty(studio, trial);
        if (after.too_hard)
            sdk_draft_toggle(trial, orbit);
        else
            appraisal = after;
    }
}

bool sdk_quest_propose(sdk_quest *quest, sdk_studio *studio, sdk_diggers *diggers,
                       uint32_t *fill_scratch) {
    const sdk_plan *plan = &studio->plan;
    sdk_draft *trial = &quest->trial;
    int count = quest->drafts < FRESH_DRAFTS ? draw_afresh(quest, studio, fill_scratch)
                                             : vary_best(quest, plan, fill_scratch);
    quest->setbacks = count < 0 ? (quest->setbacks + 1) % 1000 : 0;
    if (count < 0)
        return false;
    if (plan->method == SDK_METHOD_PATTERN) {
        for (int cell = 0; cell < plan->cell_count; cell++)
            trial->givens[cell] = plan->pattern[cell] ? trial->solution[cell] : 0;
        trial->clues = plan->max_clues;
    } else if (plan->method == SDK_METHOD_MINIMAL) {
        sdk_diggers_add(diggers, trial, quest->order, count);
    } else {
        sdk_dig_singles(plan, trial, quest->order, count);
        if (plan->method == SDK_METHOD_CAPPED)
            dig_capped(quest, studio, diggers, count);
    }
    return true;
}

static sdk_appraisal appraise_trial(const sdk_quest *quest, sdk_studio *studio) {
    const sdk_draft *trial = &quest->trial;
    if (quest->drafts && trial->geometry == quest->best.geometry &&
        memcmp(trial->givens, quest->best.givens, (size_t)studio->plan.cell_count) == 0)
        return quest->appraisal;
    if (studio->plan.method == SDK_METHOD_PATTERN) {
        /* Counting may stop once the trial is known to be worse than the best. */
        int best = quest->appraisal.distance - SDK_AMBIGUOUS;
        int limit = best < 2 ? 2 : best + (best < MOST_SOLUTIONS_COUNTED);
        sudoku_position position = sdk_draft_position(trial);
        int solutions = (int)sdk_studio_count(studio, &position, (uint64_t)limit);
        if (solutions > 1)
            return (sdk_appraisal){.distance = SDK_AMBIGUOUS + solutions, .worth_waiting = true};
    }
    return sdk_appraise(studio, trial);
}

static void promote_trial(sdk_quest *quest, sdk_appraisal appraisal) {
    sdk_draft former = quest->best;
    quest->best = quest->trial;
    quest->trial = former;
    quest->appraisal = appraisal;
    if (quest->invented[0] && quest->best.geometry == quest->invented[0]) {
        sudoku_geometry_free(quest->invented[1]);
        quest->invented[1] = quest->invented[0];
        quest->invented[0] = NULL;
    }
}

bool sdk_quest_weigh(sdk_quest *quest, sdk_studio *studio) {
    sdk_appraisal appraisal = appraise_trial(quest, studio);
    if (studio->halted || !appraisal.distance)
        return !studio->halted;
    quest->drafts += quest->drafts < FRESH_DRAFTS;
    quest->stalled = appraisal.distance < quest->appraisal.distance ? 0 : quest->stalled + 1;
    if (appraisal.distance <= quest->appraisal.distance)
        promote_trial(quest, appraisal);
    if (quest->stalled > (quest->appraisal.worth_waiting ? LONG_PATIENCE : PATIENCE))
        sdk_quest_start_over(quest);
    return false;
}
