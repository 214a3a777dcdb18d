#include "pager.h"

#include "framework/message.h"

#include <stdio.h>

enum {
    SMALLEST_DIGIT = 7,
    LARGE_PRINT = 16,
    SMALLEST_BODY = 72
};
#define SMALLEST_MARK 4.5

pager pager_start(const print_settings *settings, pen *p, bool bound) {
    double shorter_side = MIN(settings->page_width, settings->page_height);
    double usual = shorter_side < 7 * POINTS_PER_INCH ? 10 : 11;
    return (pager){.settings = settings,
                   .pen = p,
                   .bound = bound,
                   .text_size = settings->large_print ? LARGE_PRINT : usual,
                   .note_size = settings->large_print ? LARGE_PRINT : usual - 2,
                   .least_digit = settings->large_print ? LARGE_PRINT : SMALLEST_DIGIT};
}

text_style pager_text(const pager *pg) {
    return (text_style){.size = pg->text_size, .colour = INK};
}

text_style pager_note(const pager *pg) {
    return (text_style){.size = pg->note_size, .colour = SOFT_INK};
}

/* All that lies within the margins. Odd pages are bound on the left. */
static rect frame_of(const pager *pg) {
    const print_settings *settings = pg->settings;
    return (rect){settings->margin + (pg->page % 2 ? pg->gutter : 0), settings->margin,
                  settings->page_width - 2 * settings->margin - pg->gutter,
                  settings->page_height - 2 * settings->margin};
}

/* A worksheet has no title page, so each page carries the title in full. */
static PangoLayout *worksheet_title(const pager *pg) {
    text_style style = {.size = 1.9 * pg->text_size, .bold = true, .align = PANGO_ALIGN_CENTER};
    PangoLayout *layout = pen_layout(pg->pen, pg->settings->title, style, frame_of(pg).width);
    if (pango_layout_get_line_count(layout) <= 2)
        return layout;
    g_object_unref(layout);
    style.size = pg->text_size;
    return pen_layout(pg->pen, pg->settings->title, style, frame_of(pg).width);
}

static double head_height(const pager *pg) {
    if (pg->bound)
        return 1.6 * pg->note_size + 12;
    if (!pg->settings->title)
        return 0;
    PangoLayout *layout = worksheet_title(pg);
    double height = pen_extent(layout).y + 12;
    g_object_unref(layout);
    return height;
}

rect pager_body(const pager *pg) {
    rect body = frame_of(pg);
    double head = head_height(pg), foot = pg->note_size + 12;
    body.y += head;
    body.height -= head + foot;
    if (body.width < SMALLEST_BODY || body.height < SMALLEST_BODY)
        cli_fatal("the page is too small for its margins and title");
    return body;
}

static void draw_running_head(const pager *pg, rect frame) {
    bool odd = pg->page % 2;
    text_style section = pager_note(pg), title = pager_note(pg);
    section.bold = true;
    section.colour = INK;
    double baseline = frame.y + pg->note_size;
    double taken = pen_width(pg->pen, pg->section, section), left = frame.width - taken - 12;
    section.align = odd ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
    title.align = odd ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT;
    pen_line(pg->pen, pg->section, section, (point){frame.x, baseline}, frame.width);
    if (pg->settings->title && left > 4 * pg->note_size)
        pen_line(pg->pen, pg->settings->title, title,
                 (point){odd ? frame.x : frame.x + frame.width - left, baseline}, left);
    pen_rule(pg->pen, (point){frame.x, frame.y + 1.6 * pg->note_size}, frame.width, RULE_INK);
}

static void draw_furniture(const pager *pg) {
    rect frame = frame_of(pg);
    if (pg->bound && pg->section) {
        draw_running_head(pg, frame);
    } else if (!pg->bound && pg->settings->title) {
        PangoLayout *layout = worksheet_title(pg);
        pen_show(pg->pen, layout, INK, (point){frame.x, frame.y});
        g_object_unref(layout);
    }
    char number[16];
    snprintf(number, sizeof number, "%d", pg->page);
    text_style style = pager_note(pg);
    style.align = !pg->bound     ? PANGO_ALIGN_CENTER
                  : pg->page % 2 ? PANGO_ALIGN_RIGHT
                                 : PANGO_ALIGN_LEFT;
    point start = {frame.x, frame.y + frame.height - 0.3 * pg->note_size};
    pen_line(pg->pen, number, style, start, frame.width);
    if (!pg->bound && pg->settings->author) {
        style.align = PANGO_ALIGN_LEFT;
        pen_line(pg->pen, pg->settings->author, style, start, 0.45 * frame.width);
    }
}

void pager_next_bare(pager *pg) {
    pg->page++;
    bool drawn = pg->doc && settings_select(pg->settings, pg->page);
    pg->pen->cr = drawn ? document_next_page(pg->doc) : NULL;
    pg->body = frame_of(pg);
    pg->y = pg->body.y;
}

void pager_next(pager *pg) {
    pager_next_bare(pg);
    pg->body = pager_body(pg);
    pg->y = pg->body.y;
    if (pg->pen->cr)
        draw_furniture(pg);
}

void pager_need(pager *pg, double height) {
    if (pg->y > pg->body.y && pg->y + height > pg->body.y + pg->body.height)
        pager_next(pg);
}

int pager_bookmark(pager *pg, int parent, const char *title) {
    return pg->pen->cr ? document_bookmark(pg->doc, parent, title) : 0;
}

void pager_paragraph(pager *pg, const char *text, text_style style, double indent) {
    PangoLayout *layout = pen_layout(pg->pen, text, style, pg->body.width - indent);
    double leading = 1.4 * style.size;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        pager_need(pg, leading);
        if (pg->pen->cr)
            pen_show_line(pg->pen, line->data, style.colour,
                          (point){pg->body.x + indent, pg->y + 1.08 * style.size});
        pg->y += leading;
    }
    pg->y += 0.6 * style.size;
    g_object_unref(layout);
}

void pager_heading(pager *pg, const char *text) {
    text_style style = {.size = pg->text_size + 10, .bold = true, .colour = INK};
    pager_need(pg, 5 * style.size);
    pager_paragraph(pg, text, style, 0);
}

bool pager_legible(const pager *pg, const grid *g, bool marks) {
    return g->digit_size >= pg->least_digit && (!marks || g->mark_size >= SMALLEST_MARK);
}

void pager_require_legible(const pager *pg, const grid *g, bool marks, const char *advice) {
    if (g->cell <= 0)
        cli_fatal("the layout is too small for any grid: %s", advice);
    if (pg->settings->force || pager_legible(pg, g, marks))
        return;
    bool digits = !pager_legible(pg, g, false);
    cli_fatal("the layout is too small to read: a %dx%d grid would have %s of %.1f pt, and the "
              "least is %g pt; %s, or insist with --force",
              g->side, g->side, digits ? "digits" : "pencil marks",
              digits ? g->digit_size : g->mark_size, digits ? pg->least_digit : SMALLEST_MARK,
              advice);
}
