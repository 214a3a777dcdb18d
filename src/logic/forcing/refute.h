/* Refuting an assumption, if need be with the help of further assumptions within it. */
#ifndef SDK_LOGIC_FORCING_REFUTE_H
#define SDK_LOGIC_FORCING_REFUTE_H

#include "logic/forcing/ancestry.h"
#include "logic/sink.h"

typedef struct sdk_refutation sdk_refutation;

/* A fact that outlives its trail. Facts are still named by their places there. */
typedef struct sdk_line {
    int index;
    sdk_fact fact;
    sdk_lemma because; /* the proof is a refutation of the opposite, or NULL */
} sdk_line;

/* The lines that lead from an assumption, which is the first, to a clash with the last. */
struct sdk_refutation {
    int length;   /* with the lines of the refutations within it */
    int opposite; /* the fact that the last line clashes with */
    int line_count;
    sdk_line lines[];
};

typedef struct sdk_prover {
    sdk_sink *sink;
    sdk_arena arena;
    sdk_mesh mesh;
    sdk_ancestry ancestry;
    sdk_trail *trails; /* per count of open assumptions; the first stays empty */
    int trail_count;
} sdk_prover;

/* Each of these fails the sink if memory runs out. The position must have no singles. */
bool sdk_prover_start(sdk_prover *prover, const sdk_board *board, sdk_sink *sink);

/* The length of a refutation with at most `depth` levels of inner assumptions, or 0 if there is
 * none or the sink has stopped. */
int sdk_refutation_length(sdk_prover *prover, int literal, int depth);

/* That refutation, which lasts as long as the prover's arena; or NULL. */
const sdk_refutation *sdk_refute(sdk_prover *prover, int literal, int depth);

#endif
