/* A puzzle's solution step by step: a diagram for each step, but only a list for the singles. */
#include "book.h"
#include "diagram.h"

#include "framework/message.h"

#include <stdio.h>
#include <string.h>

#define COMFORTABLE_MARK 7.0
#define NARROWEST_COLUMN 14 /* of words beside a diagram, in ems */

typedef struct walk {
    pager *pg;
    const char *alphabet;
    sudoku_position position; /* over the two arrays */
    uint8_t digits[SUDOKU_MAX_CELLS];
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_text words;
    int figures;
} walk;

static const char *words_of(walk *w) {
    sudoku_text_add(&w->words, "");
    if (w->words.failed)
        cli_fatal("out of memory");
    return w->words.data;
}

static void add_words(walk *w, text_style style, double indent) {
    if (w->words.length)
        pager_paragraph(w->pg, words_of(w), style, indent);
    sudoku_text_clear(&w->words);
}

static void add_key(pager *pg) {
    text_style note = pager_note(pg);
    double line = 1.7 * note.size, sample = 2.2 * note.size, x = 0;
    for (size_t i = 0; diagram_key_text(i); i++) {
        double width = sample + note.size / 2 + pen_width(pg->pen, diagram_key_text(i), note);
        if (x && x + width > pg->body.width) {
            pg->y += line;
            x = 0;
        }
        pager_need(pg, line);
        if (pg->pen->cr) {
            diagram_key_draw(pg->pen, i, (rect){pg->body.x + x, pg->y, sample, note.size});
            pen_line(pg->pen, diagram_key_text(i), note,
                     (point){pg->body.x + x + sample + note.size / 2, pg->y + 0.85 * note.size},
                     width);
        }
        x += width + 1.5 * note.size;
    }
    pg->y += line + note.size;
}

/* At least large enough for comfort, and then grown until a whole number of them fill a page. */
static double diagram_size(const walk *w) {
    const pager *pg = w->pg;
    const double trial = 300;
    grid g = diagram_fit(w->position.geometry, NULL, (point){0}, trial, 0);
    double largest = MIN(pg->body.width, pg->body.height - 3 * pg->text_size);
    double least = MAX(trial * COMFORTABLE_MARK / g.mark_size, 200);
    if (pg->settings->large_print || least >= largest)
        return largest;
    double beside = pg->body.width - (NARROWEST_COLUMN + 2) * pg->text_size;
    double for_words = (beside >= least ? 6 : 13) * pg->text_size;
    int per_page = MAX((int)(pg->body.height / (least + for_words)), 1);
    double size = MIN(pg->body.height / per_page - for_words, beside >= least ? beside : largest);
    return CLAMP(size, least, MIN(largest, 1.4 * least));
}

/* The words stand beside the diagram if they fit there, and otherwise below it. */
static void add_figure(walk *w, const char *title, const sudoku_step *step) {
    pager *pg = w->pg;
    text_style plain = pager_text(pg), bold = plain;
    bold.bold = true;
    double size = diagram_size(w), indent = size + 1.5 * plain.size;
    bool beside = pg->body.width - indent >= NARROWEST_COLUMN * plain.size;
    if (beside) {
        PangoLayout *layout = pen_layout(pg->pen, words_of(w), plain, pg->body.width - indent);
        beside = (pango_layout_get_line_count(layout) + 4) * 1.4 * plain.size <= size;
        g_object_unref(layout);
    }
    pager_need(pg, beside ? size : size + 6 * plain.size);
    if (!beside)
        pager_paragraph(pg, title, bold, 0);
    pager_need(pg, size);
    point corner = {pg->body.x + (beside ? 0 : (pg->body.width - size) / 2), pg->y};
    grid g = diagram_fit(w->position.geometry, w->alphabet, corner, size, pg->least_digit);
    pager_require_legible(pg, &g, true, "choose a larger --page for --steps");
    if (pg->pen->cr)
        diagram_draw(pg->pen, &g, &w->position, step);
    if (beside) {
        pg->y = g.corner.y - 0.3 * plain.size;
        pager_paragraph(pg, title, bold, indent);
        add_words(w, plain, indent);
    }
    pg->y = corner.y + size + plain.size;
    add_words(w, plain, 0);
}

static bool is_single(const sudoku_step *step) {
    return g_str_has_suffix(step->technique->name, "-single") ||
           strcmp(step->technique->name, "full-house") == 0;
}

static void add_step(walk *w, const sudoku_step *step) {
    const sudoku_geometry *geometry = w->position.geometry;
    if (is_single(step)) {
        sudoku_text_add(&w->words, w->words.length ? ", " : "Singles: ");
        sudoku_step_conclusions(geometry, w->alphabet, step, &w->words);
    } else {
        add_words(w, pager_note(w->pg), 0);
        char *title = g_strdup_printf("%d. %s", ++w->figures, step->technique->title);
        sudoku_step_sentence(geometry, w->alphabet, step, &w->words);
        add_figure(w, title, step);
        g_free(title);
    }
    sudoku_step_apply(geometry, step, w->digits, w->candidates);
}

static void add_walkthrough(book *b, size_t index, int bookmark) {
    const sudoku_record *record = b->all->puzzles[index].record;
    const sudoku_explanation *explanation;
    sudoku_error error;
    cli_require(sudoku_explain(b->logic, &record->position, NULL, &explanation, &error), &error);
    walk w = {.pg = &b->pages, .alphabet = record->alphabet};
    w.position = (sudoku_position){record->position.geometry, record->position.givens, w.digits,
                                   w.candidates};
    sudoku_position_digits(&explanation->start, w.digits);
    sudoku_position_candidates(&explanation->start, w.candidates);

    char name[48];
    snprintf(name, sizeof name, "Solving puzzle %zu", index + 1);
    text_style heading = {.size = w.pg->text_size + 4, .bold = true, .colour = INK};
    pager_need(w.pg, 8 * heading.size);
    pager_bookmark(w.pg, bookmark, name);
    pager_paragraph(w.pg, name, heading, 0);
    for (size_t i = 0; i < explanation->step_count; i++)
        add_step(&w, &explanation->steps[i]);
    add_words(&w, pager_note(w.pg), 0);
    sudoku_explanation_outcome(explanation, w.alphabet, &w.words);
    if (explanation->outcome == SUDOKU_OUTCOME_STUCK)
        add_figure(&w, "Where these techniques end", NULL);
    add_words(&w, pager_text(w.pg), 0);
    w.pg->y += heading.size;
    sudoku_text_free(&w.words);
}

void walkthroughs_add(book *b) {
    int bookmark = book_open_section(b, &b->steps);
    pager_paragraph(&b->pages,
                    "Each diagram shows the digits that every empty cell could still take. r4c7 is "
                    "the cell in row 4 and column 7.",
                    pager_note(&b->pages), 0);
    add_key(&b->pages);
    for (size_t i = 0; i < b->all->count; i++)
        add_walkthrough(b, i, bookmark);
}
