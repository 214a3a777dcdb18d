/* The providers that deal from a text of puzzles: `collection` and `disguise`. */
#include "generate/providers.h"

#include <sudoku/format.h>

#include "base/error.h"
#include "grid/geometry.h"
#include "grid/symmetry.h"

#include <stdlib.h>
#include <string.h>

/* The puzzles of one side and set of rules. Each is its givens and then, on a jigsaw, its regions.
 */
typedef struct deck {
    sudoku_text cards;
    size_t card_size, count, dealt;
} deck;

typedef struct dealer {
    sdk_deal deal;
    const sudoku_provider_options *options;
    sdk_random random;
    deck decks[SUDOKU_MAX_SIDE + 1];
} dealer;

static void close_dealer(void *state) {
    dealer *d = state;
    for (int side = 0; side <= SUDOKU_MAX_SIDE; side++)
        sudoku_text_free(&d->decks[side].cards);
    free(d);
}

static bool is_wanted(const sudoku_geometry *geometry, const sudoku_wishes *wishes) {
    unsigned rules = wishes->rules | (wishes->regions ? SUDOKU_RULE_JIGSAW : 0);
    return geometry->rules == rules &&
           (wishes->box_rows ? geometry->box_rows == wishes->box_rows
                             : geometry->box_rows <= geometry->box_columns);
}

static sudoku_status take_record(dealer *d, const sudoku_record *record, sudoku_error *error) {
    if (record->problem)
        return sdk_fail(error, SUDOKU_ERROR_INPUT, "line %llu of the collection: %s",
                        (unsigned long long)record->line, record->problem);
    const sudoku_geometry *geometry = record->position.geometry;
    if (!is_wanted(geometry, d->options->wishes))
        return SUDOKU_OK;
    deck *pile = &d->decks[geometry->side];
    size_t cells = (size_t)geometry->cell_count;
    sudoku_text_append(&pile->cards, (const char *)record->position.givens, cells);
    if (geometry->rules & SUDOKU_RULE_JIGSAW)
        sudoku_text_append(&pile->cards, (const char *)geometry->regions, cells);
    if (!pile->count++)
        pile->card_size = pile->cards.length;
    return pile->cards.failed || pile->count > UINT32_MAX - 1 ? sdk_fail_memory(error) : SUDOKU_OK;
}

static sudoku_status read_decks(dealer *d, sudoku_error *error) {
    const sudoku_provider_options *options = d->options;
    sudoku_reader_options reading = {.size = sizeof reading,
                                     .box_rows = options->wishes->box_rows,
                                     .box_columns = options->wishes->box_columns,
                                     .xml = options->xml};
    sudoku_reader *reader;
    sudoku_status status = sudoku_reader_create(&reading, &reader, error);
    if (status != SUDOKU_OK)
        return status;
    status = sudoku_reader_feed(reader, options->data, options->data_length, error);
    sudoku_reader_finish(reader);
    while (status == SUDOKU_OK) {
        sudoku_record *record = NULL;
        status = sudoku_reader_next(reader, &record, error);
        if (!record)
            break;
        status = take_record(d, record, error);
        sudoku_record_free(record);
    }
    sudoku_reader_free(reader);
    return status;
}

static sudoku_status open_dealer(const sudoku_provider_options *options, void **state,
                                 sudoku_error *error) {
    dealer *d = calloc(1, sizeof *d);
    if (!d)
        return sdk_fail_memory(error);
    d->options = options;
    d->random = sdk_random_start(options->seed, 0);
    sudoku_status status = read_decks(d, error);
    if (status == SUDOKU_OK)
        *state = d;
    else
        close_dealer(d);
    return status;
}

static sudoku_status find_deck(dealer *d, int side, deck **pile, sudoku_error *error) {
    *pile = &d->decks[side];
    d->deal.side = side;
    if (!(*pile)->count)
        return sdk_fail(error, SUDOKU_ERROR_INPUT,
                        "the collection has no %dx%d puzzle with the rules asked for", side, side);
    return SUDOKU_OK;
}

static char *card_at(const deck *pile, size_t index) {
    return pile->cards.data + index * pile->card_size;
}

static void turn_up(const deck *pile, size_t index, sdk_deal *deal) {
    size_t cells = (size_t)deal->side * (size_t)deal->side;
    memcpy(deal->givens, card_at(pile, index), cells);
    memcpy(deal->regions, card_at(pile, index) + cells, pile->card_size - cells);
}

static sudoku_status deal_shuffled(void *state, int side, sudoku_error *error) {
    dealer *d = state;
    deck *pile;
    sudoku_status status = find_deck(d, side, &pile, error);
    if (status != SUDOKU_OK)
        return status;
    size_t left = pile->count - pile->dealt;
    if (!left)
        return sdk_fail(error, SUDOKU_ERROR_LIMIT,
                        "the collection has no further puzzle that fits");
    size_t chosen = sdk_random_below(&d->random, (uint32_t)left);
    turn_up(pile, chosen, &d->deal);
    memmove(card_at(pile, chosen), card_at(pile, left - 1), pile->card_size);
    pile->dealt++;
    return SUDOKU_OK;
}

static sudoku_status deal_disguised(void *state, int side, sudoku_error *error) {
    dealer *d = state;
    deck *pile;
    sudoku_status status = find_deck(d, side, &pile, error);
    if (status != SUDOKU_OK)
        return status;
    sdk_deal plain = {.side = side};
    turn_up(pile, pile->dealt++ % pile->count, &plain);
    const sudoku_wishes *wishes = d->options->wishes;
    bool jigsaw = wishes->rules & SUDOKU_RULE_JIGSAW || wishes->regions;
    sudoku_geometry_options shape = {sizeof shape,     side,
                                     wishes->box_rows, wishes->box_columns,
                                     wishes->rules,    jigsaw ? plain.regions : NULL};
    sudoku_geometry *geometry;
    status = sudoku_geometry_create(&shape, &geometry, error);
    if (status != SUDOKU_OK)
        return status;
    sdk_disguise(&(sudoku_position){.geometry = geometry, .givens = plain.givens}, &d->random,
                 d->deal.givens, d->deal.regions);
    sudoku_geometry_free(geometry);
    return SUDOKU_OK;
}

const sudoku_provider_interface sdk_collection_provider = {
    .version = SUDOKU_PROVIDER_VERSION,
    .flags = SUDOKU_PROVIDER_NEEDS_DATA,
    .name = "collection",
    .summary = "Deals the puzzles of a file, shuffled",
    .open = open_dealer,
    .close = close_dealer,
    .new_game = deal_shuffled,
    .value = sdk_deal_value,
    .region = sdk_deal_region,
};

const sudoku_provider_interface sdk_disguise_provider = {
    .version = SUDOKU_PROVIDER_VERSION,
    .flags = SUDOKU_PROVIDER_NEEDS_DATA | SUDOKU_PROVIDER_REPEATS,
    .name = "disguise",
    .summary = "Relabels and reorders the puzzles of a file, so that they look new",
    .open = open_dealer,
    .close = close_dealer,
    .new_game = deal_disguised,
    .value = sdk_deal_value,
    .region = sdk_deal_region,
};
