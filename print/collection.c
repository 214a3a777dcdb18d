#include "collection.h"

#include "framework/job.h"
#include "framework/message.h"
#include "framework/records.h"
#include "framework/settings.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_PUZZLES = 20000,
    MOST_MESSAGES = 20
};

typedef struct intake {
    collection *all;
    cli_shard shard;
    uint64_t seen;
} intake;

static void take(void *context, const char *input, sudoku_record *record) {
    intake *in = context;
    collection *all = in->all;
    if (in->seen++ % in->shard.count != in->shard.index) {
        sudoku_record_free(record);
        return;
    }
    if (all->count == MOST_PUZZLES)
        cli_fatal("one book holds at most %d puzzles", MOST_PUZZLES);
    if (all->count == all->capacity) {
        all->capacity = 2 * all->capacity + 16;
        all->puzzles = cli_resize(all->puzzles, all->capacity, sizeof *all->puzzles);
    }
    size_t cells = (size_t)sudoku_geometry_cells(record->position.geometry);
    all->puzzles[all->count] = (puzzle){
        .record = record, .input = input, .index = all->count, .solution = cli_allocate(cells, 1)};
    all->count++;
}

static void solve(cli_worker *worker, puzzle *one, const sudoku_position *position) {
    sudoku_solve_options options = {.size = sizeof options, .budget = cli_budget(worker)};
    sudoku_solve_result result;
    sudoku_error error;
    cli_require(
        sudoku_solve(cli_solver(worker), position, &options, &result, one->solution, &error),
        &error);
    one->verdict = result.verdict;
}

/* Rating stops where the last level begins, which spares the slowest chains. */
static void grade(cli_worker *worker, puzzle *one) {
    sudoku_rate_options options = {.size = sizeof options,
                                   .max_rating = sudoku_level_max_rating(SUDOKU_LEVEL_EXPERT),
                                   .solution = one->solution,
                                   .budget = cli_budget(worker)};
    sudoku_rating rating = {.size = sizeof rating};
    sudoku_error error;
    cli_require(sudoku_rate(worker->state, &one->record->position, &options, &rating, &error),
                &error);
    one->level = rating.exceeded ? SUDOKU_LEVEL_EXTREME : rating.level;
    if (rating.cut_short)
        one->verdict = SUDOKU_UNKNOWN;
}

/* Puzzles made of pencil marks may all have the same givens: none. */
static void add_candidates_to_fingerprint(puzzle *one) {
    uint32_t candidates[SUDOKU_MAX_CELLS] = {0};
    sudoku_position_candidates(&one->record->position, candidates);
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)candidates,
                                               sizeof candidates);
    digest[16] = '\0';
    one->fingerprint.words[0] ^= g_ascii_strtoull(digest, NULL, 16);
    g_free(digest);
}

/* As for a hint, entries and marks are part of the puzzle only if the givens are ambiguous. */
static void judge(cli_worker *worker, puzzle *one) {
    const sudoku_position *position = &one->record->position;
    sudoku_error error;
    cli_require(sudoku_fingerprint_of(position, &one->fingerprint, &error), &error);
    solve(worker, one,
          &(sudoku_position){.geometry = position->geometry, .givens = position->givens});
    if (one->verdict == SUDOKU_UNIQUE) {
        grade(worker, one);
    } else if (one->verdict == SUDOKU_MULTIPLE && (position->entries || position->marks)) {
        solve(worker, one, position);
        add_candidates_to_fingerprint(one);
    }
}

static void judge_some(cli_worker *worker, uint64_t first, size_t count) {
    const collection *all = worker->context;
    for (size_t i = 0; i < count; i++)
        judge(worker, &all->puzzles[first + i]);
}

static void create_rater(cli_worker *worker) {
    sudoku_solver_options options = cli_solver_options(worker->call);
    sudoku_rater *rater;
    sudoku_error error;
    cli_require(sudoku_rater_create(&options, &rater, &error), &error);
    worker->state = rater;
}

static void free_rater(cli_worker *worker) {
    sudoku_rater_free(worker->state);
}

static const char *fault_of(sudoku_verdict verdict) {
    switch (verdict) {
    case SUDOKU_MULTIPLE:
        return "is not unique: it has multiple solutions";
    case SUDOKU_UNSOLVABLE:
        return "is unsolvable";
    case SUDOKU_INVALID:
        return "is invalid: a digit comes twice in a house";
    default:
        return "is unknown: --timeout ended the work on it";
    }
}

static void report(collection *all, const puzzle *one, const char *fault) {
    if (all->faults++ < MOST_MESSAGES)
        cli_message("%s:%" PRIu64 ": puzzle %zu %s", one->input, one->record->line, one->index + 1,
                    fault);
}

static void report_faults(collection *all) {
    sudoku_puzzle_set *seen;
    sudoku_error error;
    cli_require(sudoku_puzzle_set_create(&seen, &error), &error);
    GPtrArray *originals = g_ptr_array_new();
    for (puzzle *one = all->puzzles; one < all->puzzles + all->count; one++) {
        if (one->verdict != SUDOKU_UNIQUE) {
            report(all, one, fault_of(one->verdict));
            all->status = MAX(all->status, CLI_EXIT_PUZZLE);
            continue;
        }
        size_t earlier;
        cli_require(sudoku_puzzle_set_add(seen, one->fingerprint, &earlier, &error), &error);
        if (!earlier) {
            g_ptr_array_add(originals, one);
            continue;
        }
        const puzzle *original = g_ptr_array_index(originals, earlier - 1);
        char *fault = g_strdup_printf("repeats puzzle %zu (%s:%" PRIu64 "), perhaps in disguise",
                                      original->index + 1, original->input, original->record->line);
        report(all, one, fault);
        g_free(fault);
    }
    if (all->faults > MOST_MESSAGES)
        cli_message("and %zu more like these", all->faults - MOST_MESSAGES);
    g_ptr_array_free(originals, TRUE);
    sudoku_puzzle_set_free(seen);
}

collection collection_read(cli_call *call) {
    collection all = {0};
    all.status = cli_read_inputs(call, take, &(intake){.all = &all, .shard = cli_shard_of(call)});
    bool unreadable = all.status != CLI_EXIT_OK;
    cli_job job = {.context = &all,
                   .numbers = judge_some,
                   .start = create_rater,
                   .finish = free_rater,
                   .max_chunk = 8};
    if (all.count)
        cli_run_numbers(call, &job, all.count);
    report_faults(&all);
    all.faults += unreadable;
    return all;
}

void collection_free(collection *all) {
    for (size_t i = 0; i < all->count; i++) {
        sudoku_record_free(all->puzzles[i].record);
        free(all->puzzles[i].solution);
    }
    free(all->puzzles);
}

static int by_level(const void *left, const void *right) {
    const puzzle *a = left, *b = right;
    if (a->level == b->level)
        return (a->index > b->index) - (a->index < b->index);
    return !b->level || (a->level && a->level < b->level) ? -1 : 1;
}

void collection_sort(collection *all) {
    qsort(all->puzzles, all->count, sizeof *all->puzzles, by_level);
}
