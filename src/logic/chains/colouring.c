/* Colouring. Where a house has two places for a digit, exactly one is true. Such pairs join into
 * clusters of two colours, of which one is true throughout and the other false. */
#include "logic/chains/rows.h"
#include "logic/chains/shortlist.h"
#include "logic/finders.h"

enum {
    NO_COLOUR = UINT8_MAX
};

/* The meaning of an offer's pattern. */
enum {
    COLOUR_A,
    COLOUR_C, /* of a second cluster, or NO_COLOUR */
    WRAPS     /* whether colour A is false, rather than a cell outside the clusters */
};

/* Colours 2n and 2n + 1 make a cluster. */
typedef struct colour {
    uint64_t cells[SDK_MAX_CELL_WORDS], seen[SDK_MAX_CELL_WORDS];
    int size;
} colour;

/* How a cell came by its colour. */
typedef struct paint {
    uint8_t colour, house;
    uint16_t from; /* the other place in that house; the cell itself where a cluster starts */
} paint;

typedef struct palette {
    const sdk_board *board;
    sdk_sink *sink;
    int digit, words, colour_count, painted_count;
    colour colours[2 * SDK_MAX_HOUSES]; /* each cluster has a house to itself */
    paint paints[SUDOKU_MAX_CELLS];
    uint16_t painted[SUDOKU_MAX_CELLS];
    sdk_shortlist shortlist;
} palette;

static void paint_cell(palette *p, int cell, paint how) {
    colour *own = &p->colours[how.colour];
    p->paints[cell] = how;
    p->painted[p->painted_count++] = (uint16_t)cell;
    own->size++;
    sdk_row_add(own->cells, cell);
    sdk_row_unite(own->seen, p->board->geometry->cells[cell].peer_set, p->words);
}

static void paint_cluster(palette *p, int start) {
    int next = p->painted_count;
    memset(&p->colours[p->colour_count], 0, 2 * sizeof(colour));
    paint_cell(p, start, (paint){.colour = (uint8_t)p->colour_count, .from = (uint16_t)start});
    p->colour_count += 2;
    for (; next < p->painted_count; next++) {
        uint16_t cell = p->painted[next];
        const sdk_cell *member = &p->board->geometry->cells[cell];
        for (int h = 0; h < member->house_count; h++) {
            uint8_t house = member->houses[h];
            uint32_t others = sdk_places(p->board, house, p->digit) ^ 1U << member->slots[h];
            if (!sdk_single(others))
                continue;
            int partner = sdk_first_cell(p->board, house, others);
            if (p->paints[partner].colour == NO_COLOUR)
                paint_cell(p, partner, (paint){p->paints[cell].colour ^ 1, house, cell});
        }
    }
}

static void paint_digit(palette *p, int digit) {
    const sudoku_geometry *geometry = p->board->geometry;
    p->digit = digit;
    p->colour_count = p->painted_count = 0;
    memset(p->paints, NO_COLOUR, (size_t)geometry->cell_count * sizeof *p->paints);
    for (int house = 0; house < geometry->house_count; house++) {
        uint32_t places = sdk_places(p->board, house, digit);
        if (!sdk_single(places & (places - 1)))
            continue;
        int cell = sdk_first_cell(p->board, house, places);
        if (p->paints[cell].colour == NO_COLOUR)
            paint_cluster(p, cell);
    }
}

static bool in_cluster(const palette *p, int cell, uint32_t member) {
    return member != NO_COLOUR && (p->paints[cell].colour ^ member) <= 1;
}

static bool sees(const palette *p, int one, int other) {
    return sdk_rows_meet(p->colours[one].cells, p->colours[other].seen, p->words);
}

static int cluster_size(const palette *p, uint32_t member) {
    return member == NO_COLOUR ? 0 : p->colours[member].size + p->colours[member ^ 1].size;
}

/* Gives each elimination of a pattern to the shortlist, or else to the step. */
static void eliminate(palette *p, const sdk_offer *offer, bool to_shortlist) {
    uint32_t a = offer->pattern[COLOUR_A], c = offer->pattern[COLOUR_C];
    bool wraps = offer->pattern[WRAPS];
    /* A trap lies between two colours of which one is true: A and B, or B and D. */
    const uint64_t *one = wraps ? p->colours[a].cells : p->colours[a ^ 1].seen;
    const uint64_t *other = wraps ? one : p->colours[c == NO_COLOUR ? a : c ^ 1].seen;
    SDK_FOR_COMMON(cell, one, other, p->words) {
        if (!sdk_has(p->board, cell, p->digit) ||
            (!wraps && (in_cluster(p, cell, a) || in_cluster(p, cell, c))))
            continue;
        if (to_shortlist)
            sdk_shortlist_offer(&p->shortlist, *offer, cell, p->digit);
        else
            sdk_step_eliminate(p->sink, cell, p->digit);
    }
}

static void offer_pattern(palette *p, uint32_t a, uint32_t c, bool wraps) {
    /* At equal size a wrap comes first, as it settles the whole cluster. */
    sdk_offer offer = {.cost = (uint32_t)(2 * (cluster_size(p, a) + cluster_size(p, c)) + !wraps),
                       .pattern = {a, c, wraps}};
    eliminate(p, &offer, true);
}

/* Marks a cluster, and proves it by the strong links that it was painted along. */
static void build_cluster(palette *p, uint32_t member, sudoku_role role, sudoku_role opposite) {
    for (int i = 0; i < p->painted_count; i++) {
        int cell = p->painted[i];
        paint how = p->paints[cell];
        if (!in_cluster(p, cell, member))
            continue;
        sdk_step_mark(p->sink, cell, p->digit, how.colour == member ? role : opposite);
        if (how.from == cell)
            continue;
        uint32_t assumption = sdk_step_node(p->sink, false, SUDOKU_REASON_ASSUMED);
        sdk_node_candidate(p->sink, how.from, p->digit);
        sdk_step_node(p->sink, true, SUDOKU_REASON_COUNT);
        sdk_node_premise(p->sink, assumption);
        sdk_node_candidate(p->sink, cell, p->digit);
        sdk_step_base(p->sink, how.house, p->digit);
    }
}

static void build(void *context, const sdk_offer *offer) {
    static const char *const variants[2][2] = {{"trap", "wrap"}, {"type 1", "type 2"}};
    palette *p = context;
    const uint32_t *pattern = offer->pattern;
    paint_digit(p, offer->target.digit);
    sdk_step_begin(p->sink, SUDOKU_PROOF_GRAPH,
                   variants[pattern[COLOUR_C] != NO_COLOUR][pattern[WRAPS]]);
    build_cluster(p, pattern[COLOUR_A], SUDOKU_ROLE_COLOUR_A, SUDOKU_ROLE_COLOUR_B);
    build_cluster(p, pattern[COLOUR_C], SUDOKU_ROLE_COLOUR_C, SUDOKU_ROLE_COLOUR_D);
    eliminate(p, offer, false);
}

static void try_alone(palette *p, int a) {
    if (cluster_size(p, (uint32_t)a) < 3) /* one pair alone is a locked candidate */
        return;
    if (sees(p, a, a))
        offer_pattern(p, (uint32_t)a, NO_COLOUR, true);
    if (a % 2 == 0)
        offer_pattern(p, (uint32_t)a, NO_COLOUR, false);
}

static void try_with_others(palette *p, int a) {
    for (int c = 0; c < p->colour_count; c++) {
        if (c / 2 == a / 2 || !sees(p, a, c))
            continue;
        if (c % 2 == 0 && sees(p, a, c + 1))
            offer_pattern(p, (uint32_t)a, (uint32_t)c, true);
        if (a < c)
            offer_pattern(p, (uint32_t)a, (uint32_t)c, false);
    }
}

static void find(const sdk_board *board, sdk_sink *sink, void (*try_colour)(palette *, int)) {
    palette *p = sdk_sink_scratch(sink, sizeof *p);
    if (!p)
        return;
    p->board = board;
    p->sink = sink;
    p->words = board->geometry->cell_words;
    sdk_shortlist_start(&p->shortlist, board, sink);
    for (int digit = 1; digit <= board->side; digit++) {
        paint_digit(p, digit);
        for (int a = 0; a < p->colour_count; a++)
            try_colour(p, a);
    }
    sdk_shortlist_report(&p->shortlist, build, p);
}

void sdk_find_colouring(const sdk_board *board, sdk_sink *sink) {
    find(board, sink, try_alone);
}

void sdk_find_multi_colouring(const sdk_board *board, sdk_sink *sink) {
    find(board, sink, try_with_others);
}
