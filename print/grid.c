#include "grid.h"

#include <math.h>

/* As shares of a cell. */
#define USUAL_DIGIT 0.64
#define LARGEST_DIGIT 0.74
#define MARK_AREA 0.9

static int mark_columns(int side) {
    return (int)ceil(sqrt(side));
}

grid grid_fit(const sudoku_geometry *geometry, const char *alphabet, point corner, double size,
              double least_digit) {
    grid g = {.geometry = geometry,
              .alphabet = alphabet ? alphabet : "123456789ABCDEFGHIJKLMNOP",
              .side = sudoku_geometry_side(geometry)};
    g.border = CLAMP(size / g.side / 13, 2 * THINNEST_LINE, 3);
    g.corner = (point){corner.x + g.border / 2, corner.y + g.border / 2};
    g.cell = (size - g.border) / g.side;
    g.digit_size = CLAMP(least_digit, USUAL_DIGIT * g.cell, LARGEST_DIGIT * g.cell);
    g.mark_size = 0.86 * MARK_AREA * g.cell / MAX(mark_columns(g.side), 3);
    return g;
}

rect grid_cell(const grid *g, int cell) {
    int row = cell / g->side, column = cell % g->side;
    return (rect){g->corner.x + column * g->cell, g->corner.y + row * g->cell, g->cell, g->cell};
}

static point cell_centre(const grid *g, int cell) {
    rect area = grid_cell(g, cell);
    return (point){area.x + g->cell / 2, area.y + g->cell / 2};
}

point grid_mark_centre(const grid *g, int cell, int digit) {
    int columns = mark_columns(g->side), rows = (g->side + columns - 1) / columns;
    int row = (digit - 1) / columns, column = (digit - 1) % columns;
    point centre = cell_centre(g, cell);
    return (point){centre.x + ((column + 0.5) / columns - 0.5) * MARK_AREA * g->cell,
                   centre.y + ((row + 0.5) / rows - 0.5) * MARK_AREA * g->cell};
}

void grid_fill_house(pen *p, const grid *g, int house, uint32_t colour) {
    const uint16_t *cells = sudoku_house_cells(g->geometry, house);
    for (int slot = 0; slot < g->side; slot++) {
        rect area = grid_cell(g, cells[slot]);
        cairo_rectangle(p->cr, area.x, area.y, area.width, area.height);
    }
    pen_colour(p, colour);
    cairo_fill(p->cr);
}

void grid_draw_rules(pen *p, const grid *g) {
    /* Where shading means a window, a diagonal is drawn as a line instead. */
    unsigned rules = sudoku_geometry_rules(g->geometry);
    bool lines = rules & SUDOKU_RULE_WINDOKU && rules & SUDOKU_RULE_DIAGONAL;
    for (int house = 3 * g->side; house < sudoku_geometry_houses(g->geometry); house++)
        if (!lines || sudoku_house_kind_of(g->geometry, house) == SUDOKU_HOUSE_WINDOW)
            grid_fill_house(p, g, house, SHADE);
    if (!lines)
        return;
    double size = g->side * g->cell;
    cairo_move_to(p->cr, g->corner.x, g->corner.y);
    cairo_rel_line_to(p->cr, size, size);
    cairo_move_to(p->cr, g->corner.x + size, g->corner.y);
    cairo_rel_line_to(p->cr, -size, size);
    pen_stroke(p, g->border * 0.6, 0xB0B0B0);
}

/* From `from` to `to` along the line before row or column `line`, all in cells. */
static void trace(pen *p, const grid *g, bool vertical, int line, int from, int to) {
    cairo_move_to(p->cr, g->corner.x + (vertical ? line : from) * g->cell,
                  g->corner.y + (vertical ? from : line) * g->cell);
    cairo_line_to(p->cr, g->corner.x + (vertical ? line : to) * g->cell,
                  g->corner.y + (vertical ? to : line) * g->cell);
}

static void trace_walls(pen *p, const grid *g, bool vertical, int line) {
    const uint8_t *regions = sudoku_geometry_regions(g->geometry);
    int along = vertical ? g->side : 1, across = vertical ? 1 : g->side;
    for (int from = 0, to = 0; to <= g->side; to++) {
        int cell = line * across + to * along;
        if (to < g->side && regions[cell] != regions[cell - across])
            continue;
        if (to > from)
            trace(p, g, vertical, line, from, to);
        from = to + 1;
    }
}

void grid_draw_lines(pen *p, const grid *g) {
    for (int vertical = 0; vertical < 2; vertical++)
        for (int line = 1; line < g->side; line++)
            trace(p, g, vertical, line, 0, g->side);
    pen_stroke(p, THINNEST_LINE, RULE_INK);
    for (int vertical = 0; vertical < 2; vertical++)
        for (int line = 1; line < g->side; line++)
            trace_walls(p, g, vertical, line);
    cairo_rectangle(p->cr, g->corner.x, g->corner.y, g->side * g->cell, g->side * g->cell);
    cairo_set_line_cap(p->cr, CAIRO_LINE_CAP_SQUARE);
    pen_stroke(p, g->border, INK);
    cairo_set_line_cap(p->cr, CAIRO_LINE_CAP_BUTT);
}

static void draw_marks(pen *p, const grid *g, int cell, uint32_t marks) {
    text_style style = {.size = g->mark_size, .colour = 0x202020};
    for (int digit = 1; digit <= g->side; digit++)
        if (marks >> (digit - 1) & 1)
            pen_symbol(p, g->alphabet[digit - 1], style, grid_mark_centre(g, cell, digit));
}

void grid_draw_digits(pen *p, const grid *g, const sudoku_position *position) {
    text_style given = {.size = g->digit_size, .bold = true, .colour = INK};
    text_style entered = {.size = g->digit_size, .colour = SOFT_INK};
    for (int cell = 0; cell < g->side * g->side; cell++) {
        if (position->givens[cell])
            pen_symbol(p, g->alphabet[position->givens[cell] - 1], given, cell_centre(g, cell));
        else if (position->entries && position->entries[cell])
            pen_symbol(p, g->alphabet[position->entries[cell] - 1], entered, cell_centre(g, cell));
        else if (position->marks && position->marks[cell] != SUDOKU_UNMARKED)
            draw_marks(p, g, cell, position->marks[cell]);
    }
    pen_flush(p);
}

void grid_draw(pen *p, const grid *g, const sudoku_position *position) {
    grid_draw_rules(p, g);
    grid_draw_lines(p, g);
    grid_draw_digits(p, g, position);
}
