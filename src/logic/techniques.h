/* The table of techniques. */
#ifndef SDK_LOGIC_TECHNIQUES_H
#define SDK_LOGIC_TECHNIQUES_H

#include "logic/sink.h"

enum {
    SDK_CLASSIC = 1,    /* on the classic ladder */
    SDK_UNIQUENESS = 2, /* relies on there being one solution */
    SDK_LAST_RESORT = 4 /* not a pattern */
};

enum {
    SDK_MAX_TECHNIQUES = 64
};

typedef struct sdk_technique {
    sudoku_technique about; /* first, so that the two addresses convert */
    sdk_finder *find;
    unsigned flags;
    const char *alias;
} sdk_technique;

typedef struct sdk_ladder {
    const sdk_technique *rungs[SDK_MAX_TECHNIQUES];
    int count;
} sdk_ladder;

/* The technique's place in the table, or -1 if it is not from there. */
int sdk_technique_index(const sudoku_technique *technique);

/* Reads a list as sudoku_logic_options describes it, leaving out rows with a flag in `without`. */
sudoku_status sdk_ladder_parse(sdk_ladder *ladder, const char *list, unsigned without,
                               sudoku_error *error);

#endif
