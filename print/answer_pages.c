/* The solutions, as small as can still be read. */
#include "book.h"
#include "slots.h"

#include <stdio.h>

enum {
    MOST_COLUMNS = 4,
    SMALLEST_ANSWER = 90,
    LARGEST_CELL = 26
};

static bool will_do(const book *b, const slots *plan, const puzzle *largest) {
    grid g = slots_grid(plan, &b->pages, largest, (point){0});
    return plan->size >= SMALLEST_ANSWER && pager_legible(&b->pages, &g, false) &&
           (b->pages.settings->large_print || g.cell >= 1.5 * b->pages.least_digit);
}

/* The most to a page, and of the arrangements that hold so many, the one with the largest grids. */
static slots choose(const book *b, rect body) {
    const puzzle *largest = slots_largest(b->all->puzzles, b->all->count);
    slots blank = {.above = 1.4 * b->pages.note_size + 1, .gap = 12};
    slots best = slots_fit(blank, body, 1, 1);
    for (int columns = 1; columns <= MOST_COLUMNS; columns++)
        for (int rows = 1; rows <= columns + 1; rows++) {
            slots other = slots_fit(blank, body, columns, rows);
            size_t held = MIN(slots_count(&other), b->all->count);
            size_t best_held = MIN(slots_count(&best), b->all->count);
            if ((held > best_held || (held == best_held && other.size > best.size)) &&
                will_do(b, &other, largest))
                best = other;
        }
    int side = sudoku_geometry_side(largest->record->position.geometry);
    best.size = MIN(best.size, MAX(side, 6) * LARGEST_CELL);
    grid g = slots_grid(&best, &b->pages, largest, (point){0});
    pager_require_legible(&b->pages, &g, false, "choose a larger --page for the answers");
    return best;
}

static void draw_answer(const book *b, const slots *plan, size_t index, point corner) {
    const pager *pg = &b->pages;
    const puzzle *one = &b->all->puzzles[index];
    text_style bold = {.size = pg->note_size, .bold = true, .colour = INK}, note = pager_note(pg);
    note.align = PANGO_ALIGN_RIGHT;
    char name[32], remark[32];
    snprintf(name, sizeof name, "Answer %zu", index + 1);
    if (one->verdict == SUDOKU_UNIQUE)
        snprintf(remark, sizeof remark, "p. %d", one->page);
    else
        snprintf(remark, sizeof remark, "%s", sudoku_verdict_name(one->verdict));
    point start = {corner.x, corner.y - 0.3 * pg->note_size - 1};
    double taken = pen_width(pg->pen, name, bold) + pg->note_size / 2;
    pen_line(pg->pen, name, bold, start, plan->size);
    if (taken + pen_width(pg->pen, remark, note) <= plan->size)
        pen_line(pg->pen, remark, note, start, plan->size);
    grid g = slots_grid(plan, pg, one, corner);
    const sudoku_position *asked = &one->record->position;
    grid_draw(pg->pen, &g, &(sudoku_position){asked->geometry, asked->givens, one->solution, NULL});
}

void answer_pages_add(book *b) {
    pager *pg = &b->pages;
    book_open_section(b, &b->answers);
    slots plan = choose(b, pg->body);
    size_t per_page = slots_count(&plan);
    for (size_t i = 0; i < b->all->count; i++) {
        if (i && i % per_page == 0)
            pager_next(pg);
        b->all->puzzles[i].answer_page = pg->page;
        if (pg->pen->cr)
            draw_answer(b, &plan, i, slots_corner(&plan, pg->body, (int)(i % per_page)));
    }
}
