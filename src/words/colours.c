/* Sentences for colouring, which are told from the marks. */
#include "words/sentences.h"

/* Says what the cluster's two colours are, and leaves them in `colours`. */
static void say_cluster(const sdk_voice *voice, sudoku_role first, sdk_list *colours) {
    sdk_marked_cells(voice->step, first, &colours[0]);
    sdk_marked_cells(voice->step, (sudoku_role)(first + 1), &colours[1]);
    bool is_first = first == SUDOKU_ROLE_COLOUR_A;
    sdk_say(voice, "colour {text} ({cells}) or colour {text} ({cells})", is_first ? "A" : "C",
            &colours[0], is_first ? "B" : "D", &colours[1]);
}

static void say_start(const sdk_voice *voice, sdk_list *colours) {
    int digit = voice->step->eliminations[0].digit;
    sdk_say(voice,
            "Colour the ends of each strong link on {digit} differently. The digit is then in "
            "every cell of ",
            digit);
    say_cluster(voice, SUDOKU_ROLE_COLOUR_A, colours);
}

/* Finds a cell of each list such that the two see each other. */
static bool find_contact(const sdk_voice *voice, const sdk_list *a, const sdk_list *b, int *pair) {
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (sdk_sees(voice->geometry, a->items[i], b->items[j])) {
                pair[0] = a->items[i];
                pair[1] = b->items[j];
                return true;
            }
    return false;
}

/* A colour is false as a whole exactly when the step removes its cells. */
static bool removes_colour(const sdk_voice *voice, const sdk_list *colour) {
    for (int i = 0; i < colour->count; i++)
        if (colour->items[i] == voice->step->eliminations[0].cell)
            return true;
    return false;
}

void sdk_tell_colouring(const sdk_voice *voice) {
    sdk_list colours[2];
    int pair[2];
    say_start(voice, colours);
    if (removes_colour(voice, colours) && find_contact(voice, colours, colours, pair))
        sdk_say(voice, ". As {cell} and {cell} see each other, A is false, so {result}.", pair[0],
                pair[1]);
    else
        sdk_say(voice, ". A cell that sees both colours is ruled out either way, so {result}.");
}

void sdk_tell_multi_colouring(const sdk_voice *voice) {
    sdk_list colours[4];
    int with_c[2] = {0}, with_d[2] = {0};
    say_start(voice, colours);
    sdk_say(voice, ", and likewise in ");
    say_cluster(voice, SUDOKU_ROLE_COLOUR_C, colours + 2);
    find_contact(voice, colours, colours + 2, with_c);
    if (removes_colour(voice, colours) && find_contact(voice, colours, colours + 3, with_d))
        sdk_say(voice,
                ". A rules out both C ({cell} sees {cell}) and D ({cell} sees {cell}). A is false, "
                "so {result}.",
                with_c[0], with_c[1], with_d[0], with_d[1]);
    else
        sdk_say(
            voice,
            ". As {cell} sees {cell}, A and C are not both true, so B or D is. A cell that sees "
            "both of those is ruled out, so {result}.",
            with_c[0], with_c[1]);
}
