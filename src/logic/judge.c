/* What the solver can tell about a position before any step is sought. */
#include "logic/context.h"

#include "base/error.h"

#include <string.h>

/* Bounds on asking which candidates of an ambiguous puzzle are in any solution. A question that
 * runs out of guesses costs as much as many, and so does one about a vast empty grid. A candidate
 * without an answer counts as possible. */
enum {
    GUESSES_PER_QUESTION = 20000,
    MOST_QUESTIONS = 1000,
    COST_OF_NO_ANSWER = 250,
    VAST = 200 /* empty cells */
};

static sudoku_status solve(sudoku_logic *logic, const sudoku_position *position, uint64_t limit,
                           uint64_t guesses, sudoku_verdict *verdict, uint8_t *solution,
                           sudoku_error *error) {
    sudoku_solve_options options = {sizeof options, limit, logic->meter.budget};
    if (guesses && (!options.budget.work || guesses < options.budget.work))
        options.budget.work = guesses;
    sudoku_solve_result result = {0};
    sudoku_status status =
        sudoku_solve(logic->solver, position, &options, &result, solution, error);
    *verdict = result.verdict;
    return status;
}

/* One of many questions, which share the caller's budget. The solver does not say how often it
 * guessed, so an answer is charged a guess for each empty cell, and no answer all it was allowed.
 */
static sudoku_status ask(sudoku_logic *logic, const sudoku_position *trial, uint64_t guesses,
                         sudoku_verdict *verdict, uint8_t *solution, sudoku_error *error) {
    *verdict = SUDOKU_UNKNOWN;
    if (!sdk_meter_spend(&logic->meter, (uint64_t)logic->board.empty_count))
        return SUDOKU_OK;
    sudoku_status status = solve(logic, trial, 1, guesses, verdict, solution, error);
    if (*verdict == SUDOKU_UNKNOWN)
        sdk_meter_spend(&logic->meter, guesses);
    return status;
}

void sdk_trust_puzzle(sudoku_logic *logic, const uint8_t *solution) {
    const sudoku_position *puzzle = &logic->puzzle;
    const sudoku_geometry *geometry = puzzle->geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int digit =
            puzzle->givens[cell] || !puzzle->entries ? puzzle->givens[cell] : puzzle->entries[cell];
        uint32_t marks = puzzle->marks ? puzzle->marks[cell] : SUDOKU_UNMARKED;
        logic->allowed[cell] = digit ? sdk_digit_bit(digit) : marks & geometry->all_digits;
    }
    logic->sink.allowed = logic->allowed;
    logic->sink.solution = solution;
}

static void list_mistakes(sudoku_logic *logic) {
    const sdk_board *board = &logic->board;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        uint8_t entry = board->digits[cell], right = logic->solution[cell];
        sudoku_mistake *next = &logic->mistakes[logic->result.mistake_count];
        if (entry && entry != right)
            *next = (sudoku_mistake){{(uint16_t)cell, entry}, SUDOKU_MISTAKE_ENTRY};
        /* A candidate that a wrong entry took away is not a second mistake. */
        else if (!entry && !sdk_has(board, cell, right) &&
                 !sdk_board_sees_digit(board, cell, right))
            *next = (sudoku_mistake){{(uint16_t)cell, right}, SUDOKU_MISTAKE_MARK};
        else
            continue;
        logic->result.mistake_count++;
    }
}

/* The puzzle with its entries as givens, and with marks in every cell, for trying changes on. */
static sudoku_position flatten(const sudoku_position *puzzle, sdk_grid *grid) {
    sudoku_position_digits(puzzle, grid->givens);
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++)
        grid->marks[cell] =
            puzzle->marks && !grid->givens[cell] ? puzzle->marks[cell] : SUDOKU_UNMARKED;
    return (sudoku_position){puzzle->geometry, grid->givens, NULL,
                             puzzle->marks ? grid->marks : NULL};
}

static sudoku_status list_suspects(sudoku_logic *logic, sudoku_error *error) {
    uint8_t *clues = logic->end.givens;
    sudoku_position trial = flatten(&logic->puzzle, &logic->end);
    for (int cell = 0; cell < trial.geometry->cell_count; cell++) {
        uint8_t digit = clues[cell];
        if (!digit)
            continue;
        sudoku_verdict verdict;
        clues[cell] = 0;
        sudoku_status status = ask(logic, &trial, 0, &verdict, NULL, error);
        clues[cell] = digit;
        if (status != SUDOKU_OK || verdict == SUDOKU_UNKNOWN)
            return status;
        if (verdict != SUDOKU_UNSOLVABLE && verdict != SUDOKU_INVALID)
            logic->suspects[logic->result.suspect_count++] =
                (sudoku_candidate){(uint16_t)cell, digit};
    }
    return SUDOKU_OK;
}

sudoku_status sdk_logic_judge(sudoku_logic *logic, sudoku_error *error) {
    const sudoku_position *start = &logic->result.start;
    sudoku_status status =
        solve(logic, &logic->puzzle, 2, 0, &logic->verdict, logic->solution, error);
    if (status == SUDOKU_OK && logic->verdict == SUDOKU_MULTIPLE &&
        (start->entries || start->marks)) {
        logic->puzzle = *start;
        status = solve(logic, start, 2, 0, &logic->verdict, logic->solution, error);
    }
    if (status != SUDOKU_OK)
        return status;
    switch (logic->verdict) {
    case SUDOKU_UNIQUE:
        sdk_trust_puzzle(logic, logic->solution);
        list_mistakes(logic);
        return SUDOKU_OK;
    case SUDOKU_MULTIPLE:
        logic->sink.solution = logic->solution;
        return SUDOKU_OK;
    case SUDOKU_UNKNOWN:
        return SUDOKU_OK;
    default:
        return list_suspects(logic, error);
    }
}

static void allow_solution(sudoku_logic *logic, const uint8_t *solution) {
    for (int cell = 0; cell < logic->board.geometry->cell_count; cell++)
        logic->possible[cell] |= sdk_digit_bit(solution[cell]);
}

sudoku_status sdk_find_possible(sudoku_logic *logic, sudoku_error *error) {
    const sdk_board *board = &logic->board;
    size_t cells = (size_t)board->geometry->cell_count;
    uint8_t digits[SUDOKU_MAX_CELLS], solution[SUDOKU_MAX_CELLS];
    sudoku_position trial = {board->geometry, memcpy(digits, board->digits, cells), NULL, NULL};
    trial.marks = logic->puzzle.marks;
    memset(logic->possible, 0, cells * sizeof *logic->possible);
    allow_solution(logic, logic->solution);
    int spent = 0, vastness = board->empty_count / VAST;
    for (size_t cell = 0; cell < cells; cell++) {
        for (uint32_t rest = board->candidates[cell]; rest; rest &= rest - 1) {
            uint32_t bit = rest & -rest;
            sudoku_verdict verdict = SUDOKU_UNKNOWN;
            if (!(logic->possible[cell] & bit) && spent < MOST_QUESTIONS) {
                digits[cell] = (uint8_t)sdk_lowest_digit(bit);
                sudoku_status status =
                    ask(logic, &trial, GUESSES_PER_QUESTION, &verdict, solution, error);
                digits[cell] = 0;
                spent += verdict == SUDOKU_UNKNOWN ? COST_OF_NO_ANSWER : 1 + vastness * vastness;
                if (status != SUDOKU_OK)
                    return status;
            }
            if (verdict == SUDOKU_UNKNOWN)
                logic->possible[cell] |= bit;
            else if (verdict != SUDOKU_UNSOLVABLE)
                allow_solution(logic, solution);
        }
    }
    logic->sink.possible = logic->possible;
    return SUDOKU_OK;
}
