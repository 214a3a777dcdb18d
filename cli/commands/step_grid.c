/* A step drawn on the grid of candidates. Each kind of candidate has a colour, and for when there
 * is none, a sign that stands before it. */
#include "commands/steps.h"

#include "framework/message.h"
#include "framework/output.h"

#include <stdlib.h>

/* The first styles are those of the roles. */
enum {
    REMOVED = SUDOKU_ROLE_COLOUR_D + 1,
    PLACED,
    STYLE_COUNT
};

static const struct {
    const char *sign, *colour, *meaning;
} styles[STYLE_COUNT] = {
    {"*", "30;42", "pattern"},     {"#", "30;46", "exception"}, {"!", "30;43", "deadly pattern"},
    {"+", "30;42", "on"},          {"~", "30;46", "off"},       {"a", "30;42", "colour A"},
    {"b", "30;46", "colour B"},    {"c", "30;43", "colour C"},  {"d", "97;45", "colour D"},
    {"-", "1;9;97;41", "removed"}, {"=", "1;97;44", "placed"},
};

typedef struct drawing {
    int side;
    bool colour;
    const char *alphabet;
    const uint8_t *regions;
    unsigned used; /* a bit per style */
    uint8_t digits[SUDOKU_MAX_CELLS];
    uint32_t candidates[SUDOKU_MAX_CELLS];
    uint8_t styles[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIDE]; /* from 1; 0 is plain */
    int widths[SUDOKU_MAX_SIDE];
} drawing;

static void set_style(drawing *d, sudoku_candidate candidate, int style) {
    d->styles[candidate.cell][candidate.digit - 1] = (uint8_t)(style + 1);
}

static void add_styled(const drawing *d, int style, const char *symbol, sudoku_text *text) {
    if (d->colour)
        sudoku_text_format(text, "\033[%sm%s\033[0m", styles[style].colour, symbol);
    else
        sudoku_text_format(text, "%s%s", styles[style].sign, symbol);
}

/* Returns the cell's width on the screen. A filled cell is in brackets. */
static int add_cell(drawing *d, int cell, sudoku_text *text) {
    int width = d->digits[cell] ? 2 : 0;
    sudoku_text_add(text, !d->digits[cell] ? "" : d->colour ? "\033[2m[" : "[");
    for (int index = 0; index < d->side; index++) {
        char symbol[2] = {d->alphabet[index], '\0'};
        int style = d->styles[cell][index] - 1;
        if (!(d->candidates[cell] >> index & 1))
            continue;
        if (style < 0) {
            sudoku_text_add(text, symbol);
        } else {
            add_styled(d, style, symbol, text);
            d->used |= 1U << style;
        }
        width += style < 0 || d->colour ? 1 : 2;
    }
    sudoku_text_add(text, !d->digits[cell] ? "" : d->colour ? "]\033[0m" : "]");
    return width;
}

static void measure(drawing *d, sudoku_text *text) {
    sudoku_text trial = {0};
    for (int cell = 0; cell < d->side * d->side; cell++) {
        int width = add_cell(d, cell, &trial), *widest = &d->widths[cell % d->side];
        *widest = width > *widest ? width : *widest;
    }
    text->failed |= trial.failed;
    sudoku_text_free(&trial);
}

static bool border_above(const drawing *d, int row, int column) {
    int cell = row * d->side + column;
    return column >= 0 && column < d->side &&
           (row == 0 || row == d->side || d->regions[cell] != d->regions[cell - d->side]);
}

static bool border_left(const drawing *d, int row, int column) {
    int cell = row * d->side + column;
    return row >= 0 && row < d->side &&
           (column == 0 || column == d->side || d->regions[cell] != d->regions[cell - 1]);
}

static void add_rule(const drawing *d, int row, sudoku_text *text) {
    bool any = false;
    for (int column = 0; column < d->side; column++)
        any |= border_above(d, row, column);
    if (!any)
        return;
    sudoku_text_add(text, "    ");
    for (int column = 0; column <= d->side; column++) {
        bool across = border_above(d, row, column - 1) || border_above(d, row, column);
        bool down = border_left(d, row - 1, column) || border_left(d, row, column);
        sudoku_text_add(text, across ? (down ? "+" : "-") : (down ? "|" : " "));
        for (int i = 0; column < d->side && i < d->widths[column] + 2; i++)
            sudoku_text_add(text, border_above(d, row, column) ? "-" : " ");
    }
    sudoku_text_add(text, "\n");
}

static void add_rows(drawing *d, sudoku_text *text) {
    sudoku_text_add(text, "\n      ");
    for (int column = 0; column < d->side; column++)
        sudoku_text_format(text, "c%-*d", column + 1 < d->side ? d->widths[column] + 2 : 0,
                           column + 1);
    sudoku_text_add(text, "\n");
    for (int row = 0; row < d->side; row++) {
        add_rule(d, row, text);
        sudoku_text_format(text, "r%-3d", row + 1);
        for (int column = 0; column < d->side; column++) {
            sudoku_text_add(text, border_left(d, row, column) ? "| " : "  ");
            int width = add_cell(d, row * d->side + column, text);
            sudoku_text_format(text, "%*s", d->widths[column] - width + 1, "");
        }
        sudoku_text_add(text, "|\n");
    }
    add_rule(d, d->side, text);
}

static void add_key(const drawing *d, sudoku_text *text) {
    sudoku_text_add(text, "    [ ] filled");
    for (int style = 0; style < STYLE_COUNT; style++)
        if (d->used >> style & 1) {
            sudoku_text_add(text, "   ");
            add_styled(d, style, " ", text);
            sudoku_text_format(text, "%s%s", d->colour ? " " : "", styles[style].meaning);
        }
    sudoku_text_add(text, "\n");
}

void cli_draw_step(const cli_call *call, const sudoku_position *position, const char *alphabet,
                   const sudoku_step *step, sudoku_text *text) {
    drawing *d = cli_allocate(1, sizeof *d);
    d->side = sudoku_geometry_side(position->geometry);
    d->colour = cli_in_colour(call);
    d->alphabet = alphabet ? alphabet : "123456789ABCDEFGHIJKLMNOP";
    d->regions = sudoku_geometry_regions(position->geometry);
    sudoku_position_digits(position, d->digits);
    sudoku_position_candidates(position, d->candidates);
    for (uint32_t i = 0; i < step->mark_count; i++)
        set_style(d, step->marks[i].candidate, (int)step->marks[i].role);
    for (uint32_t i = 0; i < step->elimination_count; i++)
        set_style(d, step->eliminations[i], REMOVED);
    for (uint32_t i = 0; i < step->placement_count; i++)
        set_style(d, step->placements[i], PLACED);
    measure(d, text);
    add_rows(d, text);
    add_key(d, text);
    free(d);
}
