#include "picture.h"

#include "diagram.h"
#include "document.h"

#include "framework/message.h"

enum {
    CELL = 36,
    EDGE = 6
};

static document *open_square(const print_settings *settings, pen *p, double size) {
    document *doc = document_create(settings, (point){size + 2 * EDGE, size + 2 * EDGE}, 1);
    p->cr = document_next_page(doc);
    return doc;
}

void picture_print_puzzle(const print_settings *settings, pen *p, const sudoku_record *record) {
    const sudoku_geometry *geometry = record->position.geometry;
    double size = CELL * sudoku_geometry_side(geometry);
    document *doc = open_square(settings, p, size);
    grid g = grid_fit(geometry, record->alphabet, (point){EDGE, EDGE}, size, 0);
    grid_draw(p, &g, &record->position);
    document_save(doc);
}

void picture_print_lesson(const print_settings *settings, pen *p, sudoku_logic *logic) {
    const char *text;
    const sudoku_explanation *example;
    sudoku_error error;
    cli_require(sudoku_lesson(logic, settings->lesson, &text, &example, &error), &error);
    const sudoku_position *start = &example->start;
    uint8_t digits[SUDOKU_MAX_CELLS];
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_position_digits(start, digits);
    sudoku_position_candidates(start, candidates);
    double size = CELL * sudoku_geometry_side(start->geometry);
    document *doc = open_square(settings, p, size);
    grid g = diagram_fit(start->geometry, NULL, (point){EDGE, EDGE}, size, 0);
    diagram_draw(p, &g, &(sudoku_position){start->geometry, start->givens, digits, candidates},
                 example->steps);
    document_save(doc);
}
