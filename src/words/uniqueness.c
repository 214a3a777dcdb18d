/* Sentences for patterns that would give a puzzle a second solution. */
#include "words/sentences.h"

/* Names the candidates that save the pattern: "r1c1 is 3 or 4, or r1c5 is 7". */
static void say_guardians(const sdk_voice *voice, const sdk_list *roofs) {
    const sudoku_step *step = voice->step;
    for (int r = 0; r < roofs->count; r++) {
        uint32_t digits = 0;
        for (uint32_t i = 0; i < step->mark_count; i++)
            if (step->marks[i].role == SUDOKU_ROLE_FIN &&
                step->marks[i].candidate.cell == roofs->items[r])
                digits |= sdk_digit_bit(step->marks[i].candidate.digit);
        sdk_say_separator(voice, r, roofs->count, ", or ");
        sdk_say(voice, "{cell} is {any digit}", roofs->items[r], digits);
    }
}

static void say_danger(const sdk_voice *voice) {
    sdk_list cells;
    uint32_t digits = sdk_marked_cells(voice->step, SUDOKU_ROLE_DEADLY, &cells);
    if (sdk_count(digits) == 2)
        sdk_say(voice,
                "If {cells}, none of them given, held only {digits}, the two digits could swap and "
                "the puzzle would have two solutions. ",
                &cells, digits);
    else
        sdk_say(voice, "A grid in which each empty cell has two candidates, and each digit two "
                       "places in a house, cannot have just one solution. ");
}

static void say_consequence(const sdk_voice *voice, const sdk_list *roofs) {
    const sudoku_step *step = voice->step;
    sdk_sets base, cover;
    sdk_sort_sets(step->proof.sets, step->proof.set_count, false, &base);
    sdk_sort_sets(step->proof.sets, step->proof.set_count, true, &cover);
    if (base.cells.count && cover.houses.count) {
        sdk_say(voice, ". Together with {cells}, that uses up {digits} in {houses}, so {result}.",
                &base.cells, cover.digits, &cover.houses);
    } else if (sdk_several(base.digits)) {
        sdk_say(voice,
                ". In {houses}, the digits {digits} fit only in {cells}, which leaves no room: "
                "{result}.",
                &base.houses, base.digits, &cover.cells);
    } else if (base.houses.count == 1) {
        sdk_say(voice,
                ". In {houses}, the digit {digits} fits only in these two cells and takes the "
                "other one, so "
                "{result}.",
                &base.houses, base.digits);
    } else if (base.houses.count) {
        sdk_say(voice,
                ". In {houses}, the digit {digits} fits only in the rectangle, and {digit} in "
                "{cell} would "
                "force just that pattern{text}. So {result}.",
                &base.houses, base.digits, step->eliminations[0].digit, step->eliminations[0].cell,
                step->elimination_count > 1 ? ", as it would in the opposite corner" : "");
    } else {
        sdk_say(voice, roofs->count > 1 ? ". In each case {result}." : ", and {result}.");
    }
}

void sdk_tell_uniqueness(const sdk_voice *voice) {
    sdk_list roofs;
    sdk_marked_cells(voice->step, SUDOKU_ROLE_FIN, &roofs);
    say_danger(voice);
    if (voice->step->placement_count && roofs.count == 1) {
        sdk_say(voice, "Only one candidate prevents that here, so {result}.");
        return;
    }
    sdk_say(voice, "Therefore ");
    say_guardians(voice, &roofs);
    say_consequence(voice, &roofs);
}
