/* Starts a puzzle, notes its problem, and chooses its geometry. */
#include "format/read/parsed.h"

#include "format/variant/notation.h"

#include <sudoku/constraint.h>
#include <sudoku/solve.h>

#include <stdarg.h>
#include <stdio.h>

enum {
    GUESS_BUDGET = 2000
};

void sdk_parsed_clear(sdk_parsed *parsed) {
    sdk_stated *stated = &parsed->stated;
    parsed->has_entries = parsed->has_marks = parsed->has_solution = false;
    parsed->clues.length = parsed->title.length = parsed->comment.length = 0;
    parsed->ruleset.length = 0;
    parsed->caveat = NULL;
    *parsed->alphabet = *parsed->problem = *parsed->solution_problem = *stated->alphabet = '\0';
    stated->box_rows = stated->box_columns = 0;
    stated->rules = 0;
    stated->any_regions = false;
    stated->region_count = 0;
}

void sdk_parsed_free(sdk_parsed *parsed) {
    sudoku_geometry_free(parsed->geometry);
    sudoku_text_free(&parsed->clues);
    sudoku_text_free(&parsed->title);
    sudoku_text_free(&parsed->comment);
    sudoku_text_free(&parsed->ruleset);
    sudoku_text_free(&parsed->cleaned);
    sudoku_text_free(&parsed->decoded);
}

bool sdk_refuse(sdk_parsed *parsed, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!*parsed->problem)
        vsnprintf(parsed->problem, sizeof parsed->problem, format, arguments);
    va_end(arguments);
    return false;
}

bool sdk_succeeded(sdk_parsed *parsed, sudoku_status status, const sudoku_error *error) {
    parsed->failed |= status == SUDOKU_ERROR_MEMORY;
    return status == SUDOKU_OK || sdk_refuse(parsed, "%s", error->message);
}

bool sdk_set_geometry(sdk_parsed *parsed, sudoku_geometry *geometry) {
    sudoku_geometry_free(parsed->geometry);
    parsed->geometry = geometry;
    sudoku_error error;
    return parsed->options->constraints ||
           sdk_succeeded(parsed, sudoku_geometry_require_plain(geometry, "this program", &error),
                         &error);
}

/* Most puzzles have the geometry of the one before, which saves making another. */
static bool has_shape(const sudoku_geometry *geometry, const sudoku_geometry_options *shape) {
    if (!geometry || shape->regions || geometry->side != shape->side ||
        geometry->rules != shape->rules || !geometry->box_rows ||
        sudoku_geometry_constraints(geometry))
        return false;
    int rows = shape->box_rows;
    for (int i = 2; !shape->box_rows && i * i <= shape->side; i++)
        rows = shape->side % i ? rows : i;
    return geometry->box_rows == rows &&
           (!shape->box_rows || geometry->box_columns == shape->box_columns);
}

static bool create_geometry(sdk_parsed *parsed, const sudoku_geometry_options *shape) {
    sudoku_geometry *geometry;
    sudoku_error error;
    bool any =
        parsed->options->constraints && (parsed->stated.any_regions || parsed->clues.length ||
                                         shape->side > SUDOKU_MAX_JIGSAW_SIDE);
    if ((any ? sudoku_geometry_create_any : sudoku_geometry_create)(shape, &geometry, &error) ==
        SUDOKU_OK)
        return sdk_set_geometry(parsed, geometry);
    parsed->failed |= error.status == SUDOKU_ERROR_MEMORY;
    return sdk_refuse(parsed, "found %d cells, a %dx%d puzzle, but %s", shape->side * shape->side,
                      shape->side, shape->side, error.message);
}

static bool add_clues(sdk_parsed *parsed) {
    sudoku_geometry *geometry;
    sudoku_error error;
    sudoku_status status =
        sdk_add_clues(parsed->geometry, sdk_span_in(&parsed->clues), &geometry, &error);
    return sdk_succeeded(parsed, status, &error) && sdk_set_geometry(parsed, geometry);
}

static bool add_grid_rules(sdk_parsed *parsed) {
    sudoku_geometry *geometry;
    sudoku_error error;
    sudoku_status status =
        sdk_add_grid_rules(parsed->geometry, parsed->options->grid_rules, &geometry, &error);
    return sdk_succeeded(parsed, status, &error) && sdk_set_geometry(parsed, geometry);
}

bool sdk_choose_geometry(sdk_parsed *parsed, int side) {
    const sudoku_reader_options *options = parsed->options;
    const sdk_stated *stated = &parsed->stated;
    if (*parsed->problem)
        return false;
    if (options->side && side != options->side)
        return sdk_refuse(parsed, "found a %dx%d puzzle of %d cells; expected %dx%d", side, side,
                          side * side, options->side, options->side);
    if (stated->region_count && stated->region_count != (size_t)side * (size_t)side)
        return sdk_refuse(parsed, "the region map has %zu letters; expected %d, one for each cell",
                          stated->region_count, side * side);
    bool own_boxes = stated->box_rows || stated->region_count;
    sudoku_geometry_options shape = {
        .size = sizeof shape,
        .side = side,
        .box_rows = own_boxes ? stated->box_rows : options->box_rows,
        .box_columns = own_boxes ? stated->box_columns : options->box_columns,
        .rules = options->rules | stated->rules,
        .regions = stated->region_count ? stated->regions : NULL,
    };
    return (has_shape(parsed->geometry, &shape) || create_geometry(parsed, &shape)) &&
           (!options->grid_rules || add_grid_rules(parsed)) &&
           (!parsed->clues.length || add_clues(parsed));
}

bool sdk_start_empty(sdk_parsed *parsed, int side) {
    if (side < SUDOKU_MIN_SIDE || side > SUDOKU_MAX_SIDE)
        return sdk_refuse(parsed, "found a side of %d; expected %d to %d", side, SUDOKU_MIN_SIDE,
                          SUDOKU_MAX_SIDE);
    for (int cell = 0; cell < side * side; cell++) {
        parsed->givens[cell] = parsed->entries[cell] = 0;
        parsed->marks[cell] = SUDOKU_UNMARKED;
    }
    return sdk_choose_geometry(parsed, side);
}

void sdk_set_entry(sdk_parsed *parsed, int cell, int digit) {
    parsed->entries[cell] = (uint8_t)(parsed->givens[cell] ? 0 : digit);
    parsed->has_entries |= parsed->entries[cell] != 0;
}

void sdk_set_marks(sdk_parsed *parsed, int cell, uint32_t marks) {
    parsed->marks[cell] = marks ? marks : SUDOKU_UNMARKED;
    parsed->has_marks |= marks != 0;
}

bool sdk_is_stated(const sdk_parsed *parsed) {
    const sdk_stated *stated = &parsed->stated;
    return parsed->options->side || stated->box_rows || stated->rules || stated->region_count ||
           *stated->alphabet || parsed->clues.length;
}

int sdk_stated_side(const sdk_parsed *parsed) {
    const sdk_stated *stated = &parsed->stated;
    if (parsed->options->side || *stated->alphabet)
        return parsed->options->side ? parsed->options->side : (int)strlen(stated->alphabet);
    if (stated->box_rows && stated->box_rows <= SUDOKU_MAX_SIDE &&
        stated->box_columns <= SUDOKU_MAX_SIDE)
        return stated->box_rows * stated->box_columns;
    return sdk_square_side(stated->region_count);
}

bool sdk_is_full(const sdk_parsed *parsed) {
    return !*parsed->problem && !memchr(parsed->givens, 0, (size_t)parsed->geometry->cell_count);
}

bool sdk_has_one_solution(sdk_parsed *parsed, const uint32_t *marks, uint8_t *solution) {
    sudoku_position position = {parsed->geometry, parsed->givens, NULL, marks};
    sudoku_solve_options options = {.size = sizeof options, .budget = {.work = GUESS_BUDGET}};
    sudoku_solve_result result = {0};
    sudoku_solver *solver = NULL;
    if (sudoku_solver_create(NULL, &solver, NULL) != SUDOKU_OK ||
        sudoku_solve(solver, &position, &options, &result, solution, NULL) != SUDOKU_OK)
        parsed->failed = true;
    sudoku_solver_free(solver);
    return result.verdict == SUDOKU_UNIQUE;
}

void sdk_set_note(sudoku_text *note, sdk_span text) {
    text = text.at ? sdk_before(sdk_trim(text), SDK_MAX_NOTE + 1) : text;
    note->length = 0;
    if (text.length)
        sudoku_text_append(note, text.at, text.length);
}

int sdk_square_side(size_t cells) {
    size_t side = 1;
    while (side * side < cells)
        side++;
    return side * side == cells ? (int)side : 0;
}
