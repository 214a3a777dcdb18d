#include "generate/appraise.h"

#include "logic/techniques.h"

/* The rater's shortfall is measured in tenths, and these are set beside it. */
enum {
    STUCK_AFTER_USING_IT = 1,
    STUCK = 2,
    SOLVED_WITHOUT_IT = 3,
    OVER_THE_RATING = 8,
    WRONG_TECHNIQUE = 500,
    WRONG_CLUES = 1000
};

static sdk_appraisal appraise_rating(sdk_workshop *shop, const sdk_draft *draft) {
    const sdk_plan *plan = &shop->plan;
    /* With no ceiling, the costly steps past the floor need not be found. */
    bool open_ended = plan->max_rating == SUDOKU_RATING_STUCK;
    sudoku_rate_options options = {
        .size = sizeof options,
        .max_rating = open_ended ? plan->min_rating - 1 : plan->max_rating,
        .solution = draft->solution,
        .budget = sdk_workshop_budget(shop),
    };
    sudoku_position position = sdk_draft_position(draft);
    sudoku_rating rating = {.size = sizeof rating};
    sdk_workshop_check(shop, sudoku_rate(shop->rater, &position, &options, &rating, shop->error));
    if (rating.exceeded)
        return open_ended ? (sdk_appraisal){0} : (sdk_appraisal){OVER_THE_RATING, true};
    return (sdk_appraisal){.distance =
                               rating.er < plan->min_rating ? plan->min_rating - rating.er : 0};
}

static bool finishes(sdk_workshop *shop, sudoku_logic *ladder, const sdk_draft *draft) {
    sudoku_position position = sdk_draft_position(draft);
    sudoku_budget budget = sdk_workshop_budget(shop);
    int left = 0;
    sdk_workshop_check(
        shop, sudoku_logic_reach(ladder, &position, draft->solution, &budget, &left, shop->error));
    return left == 0;
}

/* A ladder tries a technique only when all before it are stuck, so to use it is to need it. */
static sdk_appraisal appraise_technique(sdk_workshop *shop, const sdk_draft *draft) {
    const sudoku_technique *technique = shop->plan.technique;
    bool finished = finishes(shop, shop->ladder, draft);
    if (((const sdk_technique *)technique)->flags & SDK_LAST_RESORT)
        return (sdk_appraisal){.distance = finished ? SOLVED_WITHOUT_IT : 0};
    if (!sudoku_logic_uses(shop->ladder, technique))
        return (sdk_appraisal){finished ? SOLVED_WITHOUT_IT : STUCK, !finished};
    if (!finished || (shop->classic && !finishes(shop, shop->classic, draft)))
        return (sdk_appraisal){STUCK_AFTER_USING_IT, true};
    return (sdk_appraisal){0};
}

sdk_appraisal sdk_appraise_difficulty(sdk_workshop *shop, const sdk_draft *draft) {
    sdk_appraisal appraisal = {0};
    if (shop->ladder && !shop->halted)
        appraisal = appraise_technique(shop, draft);
    if (appraisal.distance)
        appraisal.distance += WRONG_TECHNIQUE;
    else if (shop->rater && !shop->halted)
        appraisal = appraise_rating(shop, draft);
    return appraisal;
}

sdk_appraisal sdk_appraise(sdk_workshop *shop, const sdk_draft *draft) {
    int excess = draft->clues - shop->plan.max_clues, lack = shop->plan.min_clues - draft->clues;
    if (excess > 0 || lack > 0)
        return (sdk_appraisal){.distance = WRONG_CLUES + (excess > 0 ? excess : lack)};
    return sdk_appraise_difficulty(shop, draft);
}
