/* Writing sentences about a grid. */
#ifndef SDK_WORDS_SAY_H
#define SDK_WORDS_SAY_H

#include <sudoku/step.h>

#include "base/bits.h"
#include "grid/geometry.h"

typedef struct sdk_voice {
    const sudoku_geometry *geometry;
    const char *alphabet; /* or NULL */
    sudoku_text *text;
    const sudoku_step *step; /* the one spoken of, if any */
} sdk_voice;

/* Cells or houses, without repeats. */
typedef struct sdk_list {
    int count;
    uint16_t items[SUDOKU_MAX_CELLS];
} sdk_list;

/* Appends the pattern, with these replaced:
 *
 *     {int} {text}         an int, a string
 *     {digit}              an int, as its symbol
 *     {digits} {any digit} a uint32_t set: "1, 2 and 3", "1, 2 or 3"
 *     {cell} {house}       an int: "r1c2", "row 1"
 *     {cells} {any cell}   a const sdk_list *: "r1c2 and r1c3", "r1c2 or r1c3"
 *     {houses}             a const sdk_list *: "rows 1 and 4"
 *     {result}             no argument: the step's conclusions, "r1c2 and r1c3 cannot be 4" */
void sdk_say(const sdk_voice *voice, const char *pattern, ...);

/* What comes before item `index` of `count`: nothing, a comma, or `last`. */
void sdk_say_separator(const sdk_voice *voice, int index, int count, const char *last);

/* A node as a clause, or its opposite: "r1c2 is 5", "r1c2 and r1c3 are not 5". */
void sdk_say_node(const sdk_voice *voice, const sudoku_node *node, bool on);

void sdk_list_add(sdk_list *list, int item);

/* The cells of the step's marks that have this role. Returns their digits. */
uint32_t sdk_marked_cells(const sudoku_step *step, sudoku_role role, sdk_list *cells);
void sdk_node_cells(const sudoku_node *node, sdk_list *cells);

/* The base or the cover sets of an argument, by kind. */
typedef struct sdk_sets {
    sdk_list cells, houses;
    uint32_t digits; /* those of the houses */
} sdk_sets;

void sdk_sort_sets(const sudoku_set *sets, uint32_t count, bool cover, sdk_sets *side);

#endif
