/* The pages of puzzles: each grid with its number, level, rules and the page of its answer. */
#include "book.h"
#include "slots.h"

#include <stdio.h>

enum {
    ROOMY_CELL = 25,   /* enough to write in, pencil marks too */
    ROOMIER_CELL = 30, /* for the large handwriting of small grids and large print */
    LARGEST_CELL = 60
};

static bool has_extra_rules(const collection *all) {
    for (size_t i = 0; i < all->count; i++)
        if (sudoku_geometry_rules(all->puzzles[i].record->position.geometry))
            return true;
    return false;
}

static slots arrange(const book *b, int per_page) {
    const pager *pg = &b->pages;
    rect body = pager_body(pg);
    bool notes = pg->settings->answers || has_extra_rules(b->all);
    slots blank = {.above = 1.4 * pg->text_size + 2,
                   .below = notes ? 1.4 * pg->note_size + 2 : 0,
                   .gap = per_page > 4 ? 12 : 18};
    slots best = slots_fit(blank, body, 1, per_page);
    for (int columns = 2; columns <= per_page; columns++) {
        slots other = slots_fit(blank, body, columns, per_page / columns);
        if (per_page % columns == 0 && other.size > best.size)
            best = other;
    }
    return best;
}

/* A grid with pencil marks needs more room than one without. */
static const puzzle *first_illegible(const book *b, const slots *plan) {
    for (const puzzle *one = b->all->puzzles; one < b->all->puzzles + b->all->count; one++) {
        grid g = slots_grid(plan, &b->pages, one, (point){0});
        if (!pager_legible(&b->pages, &g, one->record->position.marks))
            return one;
    }
    return NULL;
}

static slots choose(const book *b) {
    const puzzle *largest = slots_largest(b->all->puzzles, b->all->count);
    int side = sudoku_geometry_side(largest->record->position.geometry);
    double roomy = side <= 6 || b->pages.settings->large_print ? ROOMIER_CELL : ROOMY_CELL;
    slots plan = arrange(b, MAX(b->pages.settings->per_page, 1));
    for (int count = 2; !b->pages.settings->per_page && count <= (side <= 6 ? 6 : 4); count += 2) {
        slots denser = arrange(b, count);
        if (b->all->count > slots_count(&plan) && denser.size >= side * roomy &&
            !first_illegible(b, &denser))
            plan = denser;
    }
    plan.size = MIN(plan.size, MAX(side * LARGEST_CELL, 0.7 * pager_body(&b->pages).width));
    const puzzle *tiny = first_illegible(b, &plan);
    if (tiny) {
        grid g = slots_grid(&plan, &b->pages, tiny, (point){0});
        pager_require_legible(&b->pages, &g, tiny->record->position.marks,
                              "choose a larger --page or fewer --per-page");
    }
    return plan;
}

/* Five dots, one filled for each level, that end at `end`. */
static void draw_dots(pen *p, sudoku_level level, point end, double pitch) {
    double radius = 0.3 * pitch;
    for (int dot = SUDOKU_LEVEL_EASY; dot <= SUDOKU_LEVEL_EXTREME; dot++) {
        double x = end.x - radius - THINNEST_LINE / 2 - (SUDOKU_LEVEL_EXTREME - dot) * pitch;
        pen_circle(p, (point){x, end.y}, radius);
        pen_colour(p, dot <= (int)level ? INK : PAPER);
        cairo_fill_preserve(p->cr);
        pen_stroke(p, THINNEST_LINE, dot <= (int)level ? INK : RULE_INK);
    }
}

/* A narrow grid loses first the dots and then the word "Puzzle". */
static void draw_heading(const pager *pg, const puzzle *one, const char *name, point corner,
                         double width) {
    text_style bold = pager_text(pg), note = pager_note(pg);
    bold.bold = true;
    note.align = PANGO_ALIGN_RIGHT;
    point start = {corner.x, corner.y - 0.3 * pg->text_size - 2};
    const char *level = book_level_title(one->level);
    double pitch = 0.8 * pg->note_size, dots = 5.5 * pitch;
    double spare = width - pen_width(pg->pen, name, bold) - pg->note_size / 2 -
                   (level ? pen_width(pg->pen, level, note) : 0);
    pen_line(pg->pen, spare < 0 ? name + sizeof "Puzzle" : name, bold, start, width);
    if (!level)
        return;
    if (spare < dots || width < 15 * pg->text_size)
        dots = 0;
    pen_line(pg->pen, level, note, start, width - dots);
    if (dots)
        draw_dots(pg->pen, one->level, (point){corner.x + width, start.y - 0.36 * pg->note_size},
                  pitch);
}

static void draw_notes(const pager *pg, const puzzle *one, point start, double width) {
    static const char *const rule_titles[] = {
        NULL,     "Diagonal",        "Windoku",        "Diagonal windoku",
        "Jigsaw", "Diagonal jigsaw", "Windoku jigsaw", "Diagonal windoku jigsaw"};
    const char *rules = rule_titles[sudoku_geometry_rules(one->record->position.geometry)];
    text_style note = pager_note(pg);
    double taken = rules ? pen_width(pg->pen, rules, note) + pg->note_size : 0;
    char answer[48] = "";
    if (pg->settings->answers) {
        snprintf(answer, sizeof answer, "Answer on page %d", one->answer_page);
        if (taken + pen_width(pg->pen, answer, note) > width)
            snprintf(answer, sizeof answer, "p. %d", one->answer_page);
    }
    if (rules)
        pen_line(pg->pen, rules, note, start, width - pen_width(pg->pen, answer, note) - 2);
    note.align = PANGO_ALIGN_RIGHT;
    pen_line(pg->pen, answer, note, start, width);
}

static void draw_puzzle(book *b, const slots *plan, size_t index, int slot, int bookmark) {
    pager *pg = &b->pages;
    const puzzle *one = &b->all->puzzles[index];
    point corner = slots_corner(plan, pg->body, slot);
    char name[32];
    snprintf(name, sizeof name, "Puzzle %zu", index + 1);
    pager_bookmark(pg, bookmark, name);
    draw_heading(pg, one, name, corner, plan->size);
    grid g = slots_grid(plan, pg, one, corner);
    grid_draw(pg->pen, &g, &one->record->position);
    if (plan->below)
        draw_notes(pg, one, (point){corner.x, corner.y + plan->size + 1.1 * pg->note_size + 2},
                   plan->size);
}

void puzzle_pages_add(book *b) {
    slots plan = choose(b);
    size_t per_page = slots_count(&plan);
    for (section *level = b->levels; level < b->levels + b->level_count; level++) {
        int bookmark = book_open_section(b, level);
        for (size_t i = 0; i < level->count; i++) {
            if (i && i % per_page == 0)
                pager_next(&b->pages);
            b->all->puzzles[level->first + i].page = b->pages.page;
            if (b->pages.pen->cr)
                draw_puzzle(b, &plan, level->first + i, (int)(i % per_page), bookmark);
        }
    }
}
