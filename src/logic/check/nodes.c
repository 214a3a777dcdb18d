/* Walking a graph, and keeping track of the assumptions that each node rests on. */
#include "logic/check/check.h"

#include <stdlib.h>

#define NO_NODE UINT32_MAX

typedef struct record {
    size_t first, end; /* this node's part of `assumptions` */
    uint32_t heir;     /* for an assumption: the last node that was found to rest on it */
} record;

typedef struct ledger {
    record *records;
    uint32_t *assumptions;
    size_t count, capacity;
    bool failed;
} ledger;

static void rest_on(ledger *book, uint32_t node, uint32_t assumption) {
    if (book->count == book->capacity) {
        size_t capacity = 2 * book->capacity;
        uint32_t *larger = realloc(book->assumptions, capacity * sizeof *larger);
        if (!larger) {
            book->failed = true;
            return;
        }
        book->assumptions = larger;
        book->capacity = capacity;
    }
    book->assumptions[book->count++] = assumption;
    book->records[assumption].heir = node;
}

static void inherit(ledger *book, uint32_t node, uint32_t premise, uint32_t closed) {
    for (size_t i = book->records[premise].first; i < book->records[premise].end; i++) {
        uint32_t assumption = book->assumptions[i];
        if (assumption != closed && book->records[assumption].heir != node)
            rest_on(book, node, assumption);
    }
}

static void enter(ledger *book, const sudoku_node *nodes, uint32_t index) {
    const sudoku_node *node = &nodes[index];
    book->records[index] = (record){.first = book->count, .heir = NO_NODE};
    if (node->reason == SUDOKU_REASON_ASSUMED)
        rest_on(book, index, index);
    uint32_t paired = node->reason == SUDOKU_REASON_CASES ? sdk_case_premises(nodes, node) : 0;
    for (uint32_t i = 0; i < node->premise_count; i++) {
        uint32_t closed = NO_NODE;
        if (node->reason == SUDOKU_REASON_CONTRADICTION)
            closed = node->premises[0];
        else if (i < paired)
            closed = node->premises[i - i % 2]; /* in its own case, and in no other */
        inherit(book, index, node->premises[i], closed);
    }
    book->records[index].end = book->count;
}

/* What is wrong with the node, or NULL. */
static const char *fault_of(const sdk_possible *possible, const sudoku_node *nodes,
                            uint32_t index) {
    const sudoku_node *node = &nodes[index];
    if (!node->candidate_count || !node->candidates || (node->premise_count && !node->premises))
        return "is incomplete";
    for (uint32_t i = 0; i < node->candidate_count; i++)
        if (!sdk_is_possible(possible, node->candidates[i]))
            return "names a candidate that the position does not have";
    for (uint32_t i = 0; i < node->premise_count; i++)
        if (node->premises[i] >= index)
            return "has a premise that does not come before it";
    if (!sdk_sets_exist(possible->geometry, node->sets, node->set_count))
        return "names a set that the grid does not have";
    return sdk_node_follows(possible, nodes, node) ? NULL : "does not follow from its premises";
}

sudoku_status sdk_check_nodes(const sdk_possible *possible, const sudoku_proof *proof,
                              bool *certain, sudoku_error *error) {
    ledger book = {.records = calloc(proof->node_count, sizeof(record)),
                   .assumptions = calloc(proof->node_count, sizeof(uint32_t)),
                   .capacity = proof->node_count};
    sudoku_status status = book.records && book.assumptions ? SUDOKU_OK : sdk_fail_memory(error);
    for (uint32_t i = 0; i < proof->node_count && status == SUDOKU_OK; i++) {
        const char *fault = fault_of(possible, proof->nodes, i);
        if (fault) {
            status = sdk_reject(error, "node %lu %s", (unsigned long)i, fault);
            break;
        }
        enter(&book, proof->nodes, i);
        certain[i] = book.records[i].first == book.records[i].end;
        if (book.failed)
            status = sdk_fail_memory(error);
    }
    free(book.records);
    free(book.assumptions);
    return status;
}
