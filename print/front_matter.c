/* The title page, the contents and the rules. */
#include "book.h"

#include <stdio.h>
#include <string.h>

static bool fits(PangoLayout *layout, double width, double height) {
    pango_layout_set_width(layout, pango_units_from_double(width));
    point extent = pen_extent(layout);
    return extent.x <= width && extent.y <= height;
}

/* As large as fits, up to the style's size. Only the smallest size may split a word. */
static PangoLayout *fitted(const pager *pg, const char *text, text_style style, double height) {
    for (; style.size > pg->note_size; style.size *= 0.9) {
        PangoLayout *layout = pen_layout(pg->pen, text, style, pg->body.width);
        pango_layout_set_line_spacing(layout, 0.88F);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
        if (fits(layout, pg->body.width, height))
            return layout;
        g_object_unref(layout);
    }
    style.size = pg->note_size;
    return pen_layout(pg->pen, text, style, pg->body.width);
}

/* Draws centred text at `y`, narrowed so that its lines come out about equally long. */
static void draw_fitted(pager *pg, const char *text, text_style style, double height) {
    style.align = PANGO_ALIGN_CENTER;
    PangoLayout *layout = fitted(pg, text, style, height);
    double width = pg->body.width, taken = pen_extent(layout).y;
    while (width > pg->body.width / 2 && fits(layout, 0.95 * width, taken))
        width *= 0.95;
    pango_layout_set_width(layout, pango_units_from_double(width));
    pen_show(pg->pen, layout, style.colour,
             (point){pg->body.x + (pg->body.width - width) / 2, pg->y});
    pg->y += taken;
    g_object_unref(layout);
}

/* The pattern of the first puzzle's givens. */
static void draw_emblem(pen *p, const sudoku_position *position, point corner, double size) {
    grid g = grid_fit(position->geometry, NULL, corner, size, 0);
    grid_draw_rules(p, &g);
    grid_draw_lines(p, &g);
    for (int cell = 0; cell < g.side * g.side; cell++) {
        rect area = grid_cell(&g, cell);
        if (position->givens[cell])
            pen_circle(p, (point){area.x + g.cell / 2, area.y + g.cell / 2}, 0.27 * g.cell);
    }
    pen_colour(p, INK);
    cairo_fill(p->cr);
}

static char *subtitle_of(const book *b) {
    const puzzle *first = b->all->puzzles, *last = first + b->all->count - 1;
    const char *noun = first == last ? "puzzle" : "puzzles";
    if (!last->level)
        return g_strdup_printf("%zu %s", b->all->count, noun);
    if (first->level == last->level)
        return g_strdup_printf("%zu %s %s", b->all->count, sudoku_level_name(first->level), noun);
    return g_strdup_printf("%zu puzzles from %s to %s", b->all->count,
                           sudoku_level_name(first->level), sudoku_level_name(last->level));
}

static void draw_title_page(book *b) {
    pager *pg = &b->pages;
    const char *title = pg->settings->title ? pg->settings->title : "Sudoku";
    rect body = pg->body;
    double scale = MIN(body.width, 0.6 * body.height);
    text_style large = {.size = MAX(scale / 8.5, pg->text_size), .bold = true, .colour = INK};
    text_style small = {.size = MAX(scale / 24, pg->text_size), .colour = SOFT_INK};
    pager_bookmark(pg, 0, title);
    pg->y += 0.12 * body.height;
    draw_fitted(pg, title, large, 0.28 * body.height);
    pg->y += 0.02 * body.height;
    pen_rule(pg->pen, (point){body.x + 0.42 * body.width, pg->y}, 0.16 * body.width, INK);
    pg->y += 0.02 * body.height;
    char *subtitle = subtitle_of(b);
    draw_fitted(pg, subtitle, small, 0.08 * body.height);
    g_free(subtitle);
    double top = pg->y, bottom = body.y + 0.88 * body.height;
    double size = MIN(0.55 * scale, 0.75 * (bottom - top));
    if (size > POINTS_PER_INCH / 2)
        draw_emblem(pg->pen, &b->all->puzzles->record->position,
                    (point){body.x + (body.width - size) / 2, (top + bottom - size) / 2}, size);
    pg->y = MAX(top, bottom);
    small.colour = INK;
    if (pg->settings->author)
        draw_fitted(pg, pg->settings->author, small, 0.12 * body.height);
}

static void add_contents_line(pager *pg, const section *listed) {
    if (!listed->name)
        return;
    text_style name = {.size = pg->text_size + 1, .bold = true, .colour = INK};
    text_style note = pager_note(pg), number = {name.size, false, INK, PANGO_ALIGN_RIGHT};
    double height = 2.6 * name.size;
    pager_need(pg, height);
    pg->y += height;
    if (!pg->pen->cr)
        return;
    point start = {pg->body.x, pg->y - 0.9 * name.size};
    char text[64];
    pen_line(pg->pen, listed->name, name, start, pg->body.width);
    if (listed->count > 1)
        snprintf(text, sizeof text, "Puzzles %zu–%zu", listed->first + 1,
                 listed->first + listed->count);
    else
        snprintf(text, sizeof text, "Puzzle %zu", listed->first + 1);
    double indent = 6.5 * name.size;
    if (listed->count && indent + pen_width(pg->pen, text, note) + 3 * name.size < pg->body.width)
        pen_line(pg->pen, text, note, (point){start.x + indent, start.y}, pg->body.width - indent);
    snprintf(text, sizeof text, "%d", listed->page);
    pen_line(pg->pen, text, number, start, pg->body.width);
    pen_rule(pg->pen, (point){start.x, pg->y}, pg->body.width, SHADE);
}

static void add_contents(book *b) {
    pager_next(&b->pages);
    pager_bookmark(&b->pages, 0, "Contents");
    pager_heading(&b->pages, "Contents");
    add_contents_line(&b->pages, &b->rules);
    for (size_t i = 0; i < b->level_count; i++)
        add_contents_line(&b->pages, &b->levels[i]);
    add_contents_line(&b->pages, &b->answers);
    add_contents_line(&b->pages, &b->steps);
}

/* Three small grids with one house each. */
static void add_houses_figure(pager *pg, const sudoku_geometry *geometry) {
    int side = sudoku_geometry_side(geometry);
    bool jigsaw = sudoku_geometry_rules(geometry) & SUDOKU_RULE_JIGSAW;
    const char *const captions[] = {"A row", "A column", jigsaw ? "A region" : "A box"};
    double gap = 0.05 * pg->body.width, size = MIN((pg->body.width - 2 * gap) / 3, 160);
    double height = size + 3.5 * pg->note_size;
    text_style note = pager_note(pg);
    note.align = PANGO_ALIGN_CENTER;
    pager_need(pg, height);
    for (int i = 0; i < 3 && pg->pen->cr; i++) {
        point corner = {pg->body.x + i * (size + gap), pg->y + 0.6 * pg->note_size};
        grid g = grid_fit(geometry, NULL, corner, size, 0);
        grid_fill_house(pg->pen, &g, i * side + side / 2, 0xBDBDBD);
        grid_draw_lines(pg->pen, &g);
        pen_line(pg->pen, captions[i], note,
                 (point){corner.x, corner.y + size + 1.4 * pg->note_size}, size);
    }
    pg->y += height;
}

static void describe_symbols(const collection *all, GString *text) {
    GPtrArray *seen = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < all->count; i++) {
        const sudoku_record *record = all->puzzles[i].record;
        grid g = grid_fit(record->position.geometry, record->alphabet, (point){0}, 1, 0);
        GString *line = g_string_new(NULL);
        g_string_printf(line, " A %d×%d grid uses", g.side, g.side);
        if (g.side <= 9 && strncmp(g.alphabet, "123456789", (size_t)g.side) == 0)
            g_string_append_printf(line, " the digits 1 to %d", g.side);
        else
            for (int digit = 0; digit < g.side; digit++)
                g_string_append_printf(line, " %c", g.alphabet[digit]);
        if (!g_ptr_array_find_with_equal_func(seen, line->str, g_str_equal, NULL)) {
            g_string_append_printf(text, "%s.", line->str);
            g_ptr_array_add(seen, g_strdup(line->str));
        }
        g_string_free(line, TRUE);
    }
    g_ptr_array_free(seen, TRUE);
}

static void add_rules(book *b) {
    static const struct {
        unsigned rule;
        const char *text;
    } extras[] = {
        {SUDOKU_RULE_DIAGONAL,
         "In a diagonal puzzle, each of the two marked diagonals must also hold every digit once."},
        {SUDOKU_RULE_WINDOKU,
         "In a windoku, each of the four shaded windows must also hold every digit once."},
        {SUDOKU_RULE_JIGSAW,
         "In a jigsaw puzzle, the regions with heavy borders take the place of the boxes."},
    };
    pager *pg = &b->pages;
    unsigned rules = 0;
    bool proper = true;
    for (size_t i = 0; i < b->all->count; i++) {
        rules |= sudoku_geometry_rules(b->all->puzzles[i].record->position.geometry);
        proper &= b->all->puzzles[i].verdict == SUDOKU_UNIQUE;
    }
    book_open_section(b, &b->rules);
    pager_heading(pg, b->rules.name);
    GString *text = g_string_new("Fill the empty cells so that every row, every column and every "
                                 "box holds each digit exactly once.");
    describe_symbols(b->all, text);
    pager_paragraph(pg, text->str, pager_text(pg), 0);
    g_string_free(text, TRUE);
    add_houses_figure(pg, b->all->puzzles->record->position.geometry);
    for (size_t i = 0; i < G_N_ELEMENTS(extras); i++)
        if (rules & extras[i].rule)
            pager_paragraph(pg, extras[i].text, pager_text(pg), 0);
    if (proper)
        pager_paragraph(pg, "Every puzzle has exactly one solution, and needs no arithmetic.",
                        pager_text(pg), 0);
    pager_paragraph(pg,
                    "To begin, take one digit and look for a box with only one place left for it. "
                    "When that runs out, pencil in the digits that each cell could still take, and "
                    "look for a cell with only one.",
                    pager_text(pg), 0);
    if (b->answers.name)
        pager_paragraph(pg, "In the answers, the digits that were given are bold.", pager_text(pg),
                        0);
}

void front_matter_add(book *b) {
    pager_next_bare(&b->pages);
    if (b->pages.pen->cr)
        draw_title_page(b);
    add_contents(b);
    add_rules(b);
}
