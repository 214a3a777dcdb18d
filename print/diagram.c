#include "diagram.h"

#include <math.h>
#include <stdio.h>

enum {
    BASE_TINT = 0xDCEBFA,
    COVER_TINT = 0xFDF3CF,
    SHARED_TINT = 0xD7E9D9,
    LINK_INK = 0x1F4FA8,
    REMOVAL_INK = 0xC81E1E,
    MOST_LINKS = 120 /* more would hide the grid; the words list them all */
};

typedef enum shape {
    DISC,
    SQUARE,
    DIAMOND
} shape;

typedef struct badge {
    shape shape;
    uint32_t fill, outline;
} badge;

static const badge role_badges[] = {
    [SUDOKU_ROLE_BASE] = {DISC, 0x8FD694, 0x8FD694},
    [SUDOKU_ROLE_FIN] = {DIAMOND, 0xD9B8F2, 0x7B3FB0},
    [SUDOKU_ROLE_DEADLY] = {SQUARE, 0xFFCC80, 0xFFCC80},
    [SUDOKU_ROLE_ON] = {DISC, 0x8FD694, 0x8FD694},
    [SUDOKU_ROLE_OFF] = {DISC, PAPER, LINK_INK},
    [SUDOKU_ROLE_COLOUR_A] = {DISC, 0x8FD694, 0x8FD694},
    [SUDOKU_ROLE_COLOUR_B] = {DISC, PAPER, LINK_INK},
    [SUDOKU_ROLE_COLOUR_C] = {SQUARE, 0xFFCC80, 0xFFCC80},
    [SUDOKU_ROLE_COLOUR_D] = {SQUARE, PAPER, 0xC76A00},
};
static const badge removal_badge = {DISC, 0xFFC9C9, 0xFFC9C9};
static const badge placement_badge = {SQUARE, 0x8FD694, INK};

/* The strip that holds the numbers of rows and columns. */
static double strip_width(double size, int side) {
    return size / (side + 0.5) / 2;
}

grid diagram_fit(const sudoku_geometry *geometry, const char *alphabet, point corner, double size,
                 double least_digit) {
    double strip = strip_width(size, sudoku_geometry_side(geometry));
    return grid_fit(geometry, alphabet, (point){corner.x + strip, corner.y + strip}, size - strip,
                    least_digit);
}

static void draw_number(pen *p, int number, double size, point centre) {
    text_style style = {.size = size, .colour = SOFT_INK};
    double shift = number > 9 ? 0.29 * size : 0;
    if (number > 9)
        pen_symbol(p, (char)('0' + number / 10), style, (point){centre.x - shift, centre.y});
    pen_symbol(p, (char)('0' + number % 10), style, (point){centre.x + shift, centre.y});
}

static void draw_coordinates(pen *p, const grid *g) {
    double size = MIN(g->mark_size, 0.28 * g->cell), away = 0.29 * g->cell;
    for (int i = 0; i < g->side; i++)
        draw_number(p, i + 1, size, (point){g->corner.x + (i + 0.5) * g->cell, g->corner.y - away});
    for (int i = 0; i < g->side; i++)
        draw_number(p, i + 1, size, (point){g->corner.x - away, g->corner.y + (i + 0.5) * g->cell});
    pen_flush(p);
}

static void tint_houses(pen *p, const grid *g, const sudoku_step *step) {
    static const uint32_t tints[] = {PAPER, BASE_TINT, COVER_TINT, SHARED_TINT};
    uint8_t roles[SUDOKU_MAX_CELLS] = {0};
    for (int house = 0; house < sudoku_geometry_houses(g->geometry); house++)
        for (int slot = 0; slot < g->side; slot++)
            roles[sudoku_house_cells(g->geometry, house)[slot]] |=
                sudoku_step_house_role(step, house);
    for (int cell = 0; cell < g->side * g->side; cell++)
        if (roles[cell])
            pen_fill(p, grid_cell(g, cell), tints[roles[cell]]);
}

static void draw_badge(pen *p, badge look, point centre, double radius) {
    if (look.shape == DISC) {
        pen_circle(p, centre, radius);
    } else {
        double turn = look.shape == SQUARE ? G_PI / 4 : 0, reach = 1.27 * radius;
        for (int corner = 0; corner < 4; corner++)
            cairo_line_to(p->cr, centre.x + reach * cos(turn + corner * G_PI / 2),
                          centre.y + reach * sin(turn + corner * G_PI / 2));
        cairo_close_path(p->cr);
    }
    pen_colour(p, look.fill);
    cairo_fill_preserve(p->cr);
    pen_stroke(p, THINNEST_LINE, look.outline);
}

static void strike(pen *p, point centre, double radius) {
    cairo_move_to(p->cr, centre.x - radius, centre.y + radius);
    cairo_line_to(p->cr, centre.x + radius, centre.y - radius);
    pen_stroke(p, radius / 4.5, REMOVAL_INK);
}

static point centre_of(const grid *g, sudoku_candidate candidate) {
    return grid_mark_centre(g, candidate.cell, candidate.digit);
}

static double badge_radius(const grid *g) {
    return 0.56 * g->mark_size;
}

static void draw_badges(pen *p, const grid *g, const sudoku_position *position,
                        const sudoku_step *step) {
    double radius = badge_radius(g);
    for (const sudoku_mark *mark = step->marks; mark < step->marks + step->mark_count; mark++) {
        int cell = mark->candidate.cell;
        if (position->entries[cell]) { /* part of a deadly pattern */
            rect area = grid_cell(g, cell);
            draw_badge(p, role_badges[mark->role],
                       (point){area.x + g->cell / 2, area.y + g->cell / 2}, 0.36 * g->cell);
        } else if (position->marks[cell] >> (mark->candidate.digit - 1) & 1) {
            draw_badge(p, role_badges[mark->role], centre_of(g, mark->candidate), radius);
        }
    }
    for (uint32_t i = 0; i < step->elimination_count; i++) {
        draw_badge(p, removal_badge, centre_of(g, step->eliminations[i]), radius);
        strike(p, centre_of(g, step->eliminations[i]), radius);
    }
    for (uint32_t i = 0; i < step->placement_count; i++)
        draw_badge(p, placement_badge, centre_of(g, step->placements[i]), radius);
}

static double distance(point a, point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static point toward(point from, point to, double length) {
    double share = length / distance(from, to);
    return (point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* Bowed, so that it passes beside the same digit's other candidates in its line, and toward
 * `inside`, so that it keeps off the grid's border. */
static void draw_arrow(pen *p, point from, point to, point inside, double radius, bool strong) {
    double length = distance(from, to), head = 0.95 * radius;
    if (length < 1e-6)
        return;
    double bow = (length < 3.5 * radius ? 3.2 * radius : MIN(0.3 * length, 3.4 * radius)) / length;
    if ((inside.x - from.x) * (to.y - from.y) < (inside.y - from.y) * (to.x - from.x))
        bow = -bow;
    point bend = {(from.x + to.x) / 2 + (to.y - from.y) * bow,
                  (from.y + to.y) / 2 - (to.x - from.x) * bow};
    point start = toward(from, bend, radius), tip = toward(to, bend, radius);
    point neck = toward(tip, bend, head);
    point first = toward(start, bend, distance(start, bend) * 2 / 3);
    point second = toward(neck, bend, distance(neck, bend) * 2 / 3);
    cairo_move_to(p->cr, start.x, start.y);
    cairo_curve_to(p->cr, first.x, first.y, second.x, second.y, neck.x, neck.y);
    cairo_set_dash(p->cr, (double[]){0.6 * radius, 0.45 * radius}, strong ? 0 : 2, 0);
    pen_stroke(p, radius / (strong ? 3.6 : 5), LINK_INK);
    cairo_set_dash(p->cr, NULL, 0, 0);
    point wing = {(tip.y - neck.y) * 0.45, (neck.x - tip.x) * 0.45};
    cairo_move_to(p->cr, tip.x, tip.y);
    cairo_line_to(p->cr, neck.x + wing.x, neck.y + wing.y);
    cairo_line_to(p->cr, neck.x - wing.x, neck.y - wing.y);
    cairo_fill(p->cr);
}

/* Joins the two nodes where they are nearest. */
static void draw_link(pen *p, const grid *g, const sudoku_node *nodes, sudoku_link link) {
    point from = {0}, to = {0};
    double shortest = INFINITY;
    for (uint32_t a = 0; a < nodes[link.from].candidate_count; a++)
        for (uint32_t b = 0; b < nodes[link.to].candidate_count; b++) {
            point start = centre_of(g, nodes[link.from].candidates[a]);
            point end = centre_of(g, nodes[link.to].candidates[b]);
            if (distance(start, end) < shortest) {
                shortest = distance(start, end);
                from = start;
                to = end;
            }
        }
    double half = g->side * g->cell / 2;
    draw_arrow(p, from, to, (point){g->corner.x + half, g->corner.y + half}, badge_radius(g),
               link.strong);
}

static void draw_links(pen *p, const grid *g, const sudoku_step *step) {
    sudoku_link links[MOST_LINKS];
    size_t count = sudoku_step_links(step, links, MOST_LINKS);
    for (size_t i = 0; i < MIN(count, MOST_LINKS); i++)
        draw_link(p, g, step->proof.nodes, links[i]);
}

void diagram_draw(pen *p, const grid *g, const sudoku_position *position, const sudoku_step *step) {
    draw_coordinates(p, g);
    if (!step) {
        grid_draw(p, g, position);
        return;
    }
    grid_draw_rules(p, g);
    tint_houses(p, g, step);
    grid_draw_lines(p, g);
    draw_badges(p, g, position, step);
    draw_links(p, g, step);
    grid_draw_digits(p, g, position);
}

typedef enum key_kind {
    KEY_BADGE,
    KEY_STRONG,
    KEY_WEAK,
    KEY_BASE,
    KEY_COVER
} key_kind;

static const struct {
    const char *text;
    key_kind kind;
    const badge *badge;
} key[] = {
    {"in the pattern, or true", KEY_BADGE, &role_badges[SUDOKU_ROLE_ON]},
    {"false, or the other colour", KEY_BADGE, &role_badges[SUDOKU_ROLE_OFF]},
    {"removed", KEY_BADGE, &removal_badge},
    {"placed", KEY_BADGE, &placement_badge},
    {"fin or exception", KEY_BADGE, &role_badges[SUDOKU_ROLE_FIN]},
    {"deadly pattern", KEY_BADGE, &role_badges[SUDOKU_ROLE_DEADLY]},
    {"strong link", KEY_STRONG, NULL},
    {"weak link", KEY_WEAK, NULL},
    {"where to look", KEY_BASE, NULL},
    {"what it affects", KEY_COVER, NULL},
};

const char *diagram_key_text(size_t index) {
    return index < G_N_ELEMENTS(key) ? key[index].text : NULL;
}

void diagram_key_draw(pen *p, size_t index, rect area) {
    point centre = {area.x + area.width / 2, area.y + area.height / 2};
    double radius = area.height / 2;
    key_kind kind = key[index].kind;
    if (kind == KEY_BADGE)
        draw_badge(p, *key[index].badge, centre, radius);
    else if (kind == KEY_BASE || kind == KEY_COVER)
        pen_fill(p, area, kind == KEY_BASE ? BASE_TINT : COVER_TINT);
    else
        draw_arrow(p, (point){area.x - radius, area.y + area.height},
                   (point){area.x + area.width + radius, area.y + area.height}, centre, radius,
                   kind == KEY_STRONG);
    if (key[index].badge == &removal_badge)
        strike(p, centre, radius);
}
