#include "commands/reasons.h"

#include "commands/solving.h"
#include "framework/message.h"

#include <sudoku/generate.h>

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CLASHES_NAMED = 4,
    MOST_CELLS_NAMED = 24
};

void cli_reason_free(cli_reason *reason) {
    sudoku_text_free(&reason->words);
    sudoku_text_free(&reason->json);
}

static void add_digit(const sudoku_record *record, int digit, sudoku_text *text) {
    sudoku_write_digits(&(uint8_t){(uint8_t)digit}, 1, record->alphabet, text);
}

static void add_json_cell(const sudoku_geometry *geometry, int cell, sudoku_text *text) {
    int side = sudoku_geometry_side(geometry);
    sudoku_text_format(text, "{\"row\":%d,\"col\":%d}", cell / side + 1, cell % side + 1);
}

/* Names up to `most` of the flagged cells in words, and lists them all as the JSON member `key`. */
static void add_flagged(const sudoku_geometry *geometry, const char *key, int most,
                        cli_reason *reason) {
    int count = 0;
    sudoku_text_format(&reason->json, ",\"%s\":[", key);
    for (int cell = 0; cell < sudoku_geometry_cells(geometry); cell++) {
        if (!reason->flagged[cell])
            continue;
        sudoku_text_add(&reason->json, count ? "," : "");
        add_json_cell(geometry, cell, &reason->json);
        if (count < most) {
            sudoku_text_add(&reason->words, count ? ", " : "");
            sudoku_cell_name(geometry, cell, &reason->words);
        }
        count++;
    }
    sudoku_text_add(&reason->json, "]");
    if (count > most)
        sudoku_text_format(&reason->words, " and %d more", count - most);
}

static void name_clash(const sudoku_record *record, const sudoku_clash *clash, sudoku_text *words) {
    const sudoku_geometry *geometry = record->position.geometry;
    add_digit(record, clash->digit, words);
    sudoku_text_add(words, " twice in ");
    sudoku_house_name(geometry, clash->house, words);
    sudoku_text_add(words, ": ");
    sudoku_cell_name(geometry, clash->cells[0], words);
    sudoku_text_add(words, " and ");
    sudoku_cell_name(geometry, clash->cells[1], words);
}

static void add_json_clash(const sudoku_geometry *geometry, const sudoku_clash *clash,
                           sudoku_text *json) {
    sudoku_text_format(json, "{\"digit\":%d,\"house\":\"", clash->digit);
    sudoku_house_name(geometry, clash->house, json);
    sudoku_text_add(json, "\",\"cells\":[");
    add_json_cell(geometry, clash->cells[0], json);
    sudoku_text_add(json, ",");
    add_json_cell(geometry, clash->cells[1], json);
    sudoku_text_add(json, "]}");
}

void cli_reason_invalid(const sudoku_record *record, cli_reason *reason) {
    size_t count = sudoku_position_clashes(&record->position, NULL, 0);
    sudoku_clash *clashes = cli_allocate(count, sizeof *clashes);
    sudoku_position_clashes(&record->position, clashes, count);
    sudoku_text_add(&reason->json, ",\"clashes\":[");
    for (size_t i = 0; i < count; i++) {
        reason->flagged[clashes[i].cells[0]] = reason->flagged[clashes[i].cells[1]] = true;
        sudoku_text_add(&reason->json, i ? "," : "");
        add_json_clash(record->position.geometry, &clashes[i], &reason->json);
        if (i < MOST_CLASHES_NAMED) {
            sudoku_text_add(&reason->words, i ? "; " : "");
            name_clash(record, &clashes[i], &reason->words);
        }
    }
    sudoku_text_add(&reason->json, "]");
    if (count > MOST_CLASHES_NAMED)
        sudoku_text_format(&reason->words, "; and %d more", (int)count - MOST_CLASHES_NAMED);
    free(clashes);
}

/* The lowest digit that is a candidate nowhere in the house, or 0. */
static int homeless_digit(const sudoku_geometry *geometry, int house, const uint32_t *candidates) {
    int side = sudoku_geometry_side(geometry);
    uint32_t present = 0;
    for (int i = 0; i < side; i++)
        present |= candidates[sudoku_house_cells(geometry, house)[i]];
    for (int digit = 1; digit <= side; digit++)
        if (!(present >> (digit - 1) & 1))
            return digit;
    return 0;
}

void cli_reason_unsolvable(const sudoku_record *record, cli_reason *reason) {
    const sudoku_geometry *geometry = record->position.geometry;
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_position_candidates(&record->position, candidates);
    for (int cell = 0; cell < sudoku_geometry_cells(geometry); cell++) {
        if (!candidates[cell]) {
            sudoku_text_add(&reason->words, "no digit fits ");
            sudoku_cell_name(geometry, cell, &reason->words);
            reason->flagged[cell] = true;
            return;
        }
    }
    for (int house = 0; house < sudoku_geometry_houses(geometry); house++) {
        int digit = homeless_digit(geometry, house, candidates);
        if (digit) {
            add_digit(record, digit, &reason->words);
            sudoku_text_add(&reason->words, " has no place in ");
            sudoku_house_name(geometry, house, &reason->words);
            return;
        }
    }
    sudoku_text_add(&reason->words, "no digit clashes, but the grid cannot be completed");
}

typedef struct pair {
    size_t cells, count;
    uint8_t solutions[2][SUDOKU_MAX_CELLS];
} pair;

static bool keep_solution(void *context, const uint8_t *solution) {
    pair *found = context;
    memcpy(found->solutions[found->count++], solution, found->cells);
    return true;
}

static void flag_differences(const uint8_t *a, const uint8_t *b, size_t cells, cli_reason *reason) {
    for (size_t cell = 0; cell < cells; cell++)
        reason->flagged[cell] = a[cell] != b[cell];
}

void cli_reason_multiple(cli_worker *worker, const sudoku_record *record, cli_reason *reason) {
    const sudoku_geometry *geometry = record->position.geometry;
    pair found = {.cells = (size_t)sudoku_geometry_cells(geometry)};
    sudoku_solve_options options = {sizeof options, 2, cli_budget(worker)};
    sudoku_solve_result result;
    sudoku_error error;
    cli_require(sudoku_solve_each(cli_solver(worker), &record->position, &options, keep_solution,
                                  &found, &result, &error),
                &error);
    if (found.count < 2)
        return;
    flag_differences(found.solutions[0], found.solutions[1], found.cells, reason);
    sudoku_text_add(&reason->words, "two solutions differ at ");
    add_flagged(geometry, "differences", MOST_CELLS_NAMED, reason);
    for (int i = 0; i < 2; i++) {
        sudoku_text_add(&reason->json, i ? "," : ",\"solutions\":[");
        cli_add_json_grid(record, found.solutions[i], &reason->json);
    }
    sudoku_text_add(&reason->json, "]");
}

void cli_reason_wrong(const sudoku_record *record, const uint8_t *solution, cli_reason *reason) {
    const sudoku_geometry *geometry = record->position.geometry;
    flag_differences(record->solution, solution, (size_t)sudoku_geometry_cells(geometry), reason);
    sudoku_text_add(&reason->words, "the stated solution is wrong at ");
    add_flagged(geometry, "differences", MOST_CELLS_NAMED, reason);
    sudoku_text_add(&reason->json, ",\"solution\":");
    cli_add_json_grid(record, solution, &reason->json);
}

bool cli_reason_minimal(cli_worker *worker, const sudoku_record *record, cli_reason *reason) {
    sudoku_budget budget = cli_budget(worker);
    sudoku_redundancy spare = {0};
    sudoku_error error;
    cli_require(
        sudoku_redundant_givens(cli_solver(worker), &record->position, &budget, &spare, &error),
        &error);
    if (spare.verdict == SUDOKU_UNKNOWN)
        return false;
    if (spare.verdict != SUDOKU_UNIQUE) {
        sudoku_text_add(&reason->words, "the givens alone do not settle it");
        return true;
    }
    for (int i = 0; i < spare.count; i++)
        reason->flagged[spare.cells[i]] = true;
    sudoku_text_add(&reason->words, spare.count ? "redundant givens: " : "minimal");
    sudoku_text_format(&reason->json, ",\"minimal\":%s", spare.count ? "false" : "true");
    add_flagged(record->position.geometry, "redundant", SUDOKU_MAX_CELLS, reason);
    return true;
}
