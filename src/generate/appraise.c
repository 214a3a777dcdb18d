#include "generate/appraise.h"

#include "generate/singles.h"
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

static sdk_appraisal appraise_rating(sdk_studio *studio, const sdk_draft *draft) {
    const sdk_plan *plan = &studio->plan;
    sudoku_position position = sdk_draft_position(draft);
    uint8_t reached[SUDOKU_MAX_CELLS];
    if (plan->min_rating > SDK_RATING_NAKED_SINGLE) {
        /* Most drafts end here, for much less than the rater would charge. */
        if (sdk_singles_finish(plan, draft, reached))
            return (sdk_appraisal){.distance = plan->min_rating - SDK_RATING_NAKED_SINGLE};
        /* Steps up to that rating only place digits, and get stuck at the same point in any order.
         * So the harder steps, which alone matter here, are the same after a head start. */
        if (sdk_plan_is_classic(plan))
            position.givens = reached;
    }
    /* With no ceiling, the costly steps past the floor need not be found. */
    bool open_ended = plan->max_rating == SUDOKU_RATING_STUCK;
    sudoku_rate_options options = {
        .size = sizeof options,
        .max_rating = open_ended ? plan->min_rating - 1 : plan->max_rating,
        .solution = draft->solution,
        .budget = sdk_studio_budget(studio),
    };
    sudoku_rating rating = {.size = sizeof rating};
    sdk_studio_check(studio,
                     sudoku_rate(studio->rater, &position, &options, &rating, studio->error));
    if (rating.exceeded)
        return open_ended ? (sdk_appraisal){0} : (sdk_appraisal){OVER_THE_RATING, .too_hard = true};
    if (rating.er >= plan->min_rating)
        return (sdk_appraisal){0};
    /* Which singles a draft needs says nothing of how near it is to needing more. */
    bool far = rating.er < SDK_RATING_NAKED_SINGLE && plan->min_rating > SDK_RATING_NAKED_SINGLE;
    return (sdk_appraisal){.distance =
                               plan->min_rating - (far ? SDK_RATING_NAKED_SINGLE : rating.er)};
}

static bool finishes(sdk_studio *studio, sudoku_logic *ladder, const sdk_draft *draft) {
    sudoku_position position = sdk_draft_position(draft);
    sudoku_budget budget = sdk_studio_budget(studio);
    int left = 0;
    sdk_studio_check(studio, sudoku_logic_reach(ladder, &position, draft->solution, &budget, &left,
                                                studio->error));
    return left == 0;
}

/* A ladder tries a technique only when all before it are stuck, so to use it is to need it. */
static sdk_appraisal appraise_technique(sdk_studio *studio, const sdk_draft *draft) {
    const sudoku_technique *technique = studio->plan.technique;
    bool finished = finishes(studio, studio->ladder, draft);
    if (((const sdk_technique *)technique)->flags & SDK_LAST_RESORT)
        return (sdk_appraisal){.distance = finished ? SOLVED_WITHOUT_IT : 0};
    if (!sudoku_logic_uses(studio->ladder, technique))
        return (sdk_appraisal){finished ? SOLVED_WITHOUT_IT : STUCK, .too_hard = !finished};
    if (!finished || (studio->classic && !finishes(studio, studio->classic, draft)))
        return (sdk_appraisal){STUCK_AFTER_USING_IT, .too_hard = true, .worth_waiting = true};
    return (sdk_appraisal){0};
}

sdk_appraisal sdk_appraise_difficulty(sdk_studio *studio, const sdk_draft *draft) {
    sdk_appraisal appraisal = {0};
    if (studio->ladder && !studio->halted)
        appraisal = appraise_technique(studio, draft);
    if (appraisal.distance)
        appraisal.distance += WRONG_TECHNIQUE;
    else if (studio->rater && !studio->halted)
        appraisal = appraise_rating(studio, draft);
    return appraisal;
}

sdk_appraisal sdk_appraise(sdk_studio *studio, const sdk_draft *draft) {
    int excess = draft->clues - studio->plan.max_clues,
        lack = studio->plan.min_clues - draft->clues;
    if (excess > 0 || lack > 0)
        return (sdk_appraisal){.distance = WRONG_CLUES + (excess > 0 ? excess : lack),
                               .worth_waiting = excess > 0};
    return sdk_appraise_difficulty(studio, draft);
}
