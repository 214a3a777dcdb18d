/* Holds rows back until text or the end of the input follows them. Had the first nine been taken
 * as they came, a grid that lacks a row would borrow one from the next, and both would be misread.
 */
#include "format/read/text/parts.h"

enum {
    MAX_ROWS = 500000,
    MAX_TEXT = 32 << 20,
    BORDER_GAP = 1,
    RULE_GAP = 2,
    BLANK_GAP = 4,
    WIDEST_GAP = 31
};

static void widen(int *gap, int by) {
    *gap = *gap + by < WIDEST_GAP ? *gap + by : WIDEST_GAP;
}

static void forget(sdk_rows *all) {
    *all = (sdk_rows){.text = all->text, .held = all->held};
    all->text.length = all->held.count = 0;
}

void sdk_rows_add(sdk_text_reader *self, sdk_span text, uint64_t line) {
    sdk_rows *all = &self->rows;
    if (all->held.count == MAX_ROWS || all->text.length > MAX_TEXT) {
        uint64_t start = all->held.items->line;
        forget(all);
        all->overflowed = true;
        sdk_release(self);
        sdk_report(self->output, start,
                   "found more than %d rows or %d MiB of grids with nothing between them; expected "
                   "a blank line after each",
                   MAX_ROWS, MAX_TEXT >> 20);
    }
    if (all->overflowed)
        return;
    sdk_held_row row = {.line = line,
                        .offset = (uint32_t)all->text.length,
                        .length = (uint32_t)text.length,
                        .shape = self->row.shape,
                        .gap = (uint8_t)all->gap};
    sudoku_text_append(&all->text, text.at, text.length);
    if (all->text.failed || !sdk_array_push(&all->held, row))
        return;
    all->since_blank++;
    all->gap = 0;
}

/* A plain `=====` is likelier to stand between grids than between bands. */
void sdk_rows_add_border(sdk_rows *rows, sdk_span text) {
    widen(&rows->gap, sdk_run(text, "=*~") == text.length ? RULE_GAP : BORDER_GAP);
}

/* Whether the last `count` rows make up one grid or more. */
static bool are_enough(sdk_text_reader *self, size_t count, bool exactly) {
    if (!count)
        return false;
    sdk_stretch all =
        sdk_measure(self, self->rows.held.items + self->rows.held.count - count, count);
    size_t solid = all.trimmed ? count : count - all.style.odd, inked = 0;
    for (size_t i = 0; i < count; i++)
        inked += all.rows[i].shape.ink && all.rows[i].shape.width == all.width;
    return all.side >= SUDOKU_MIN_SIDE && solid >= all.height &&
           (!exactly || solid % all.height == 0 || (solid - inked) % all.height == 0);
}

void sdk_rows_add_blank(sdk_text_reader *self) {
    sdk_rows *all = &self->rows;
    if (all->overflowed || are_enough(self, all->since_blank, false))
        sdk_rows_flush(self);
    all->since_blank = 0;
    widen(&all->gap, BLANK_GAP);
}

bool sdk_rows_are_whole(sdk_text_reader *self) {
    return are_enough(self, self->rows.held.count, true);
}

/* What may be a title is one, if the rows directly above it are whole grids with no dashes that
 * could be borders. */
bool sdk_rows_end_before(const sdk_rows *all, const sdk_row_shape *next) {
    const sdk_held_row *rows = all->held.items;
    size_t above = all->held.count, width = above ? (size_t)rows[above - 1].shape.width : 0;
    if (width < SUDOKU_MIN_SIDE || above < width || next->ink || !sdk_is_title(next, (int)width))
        return false;
    for (size_t i = above - width; i < above; i++)
        if ((size_t)rows[i].shape.width != width ||
            (rows[i].shape.ink && rows[i].shape.signs >= SDK_SIGN_DASH))
            return false;
    return above % width == 0 ||
           (above == width + 1 && (rows->shape.ruler || sdk_is_title(&rows->shape, (int)width)));
}

/* A line of empty cells is a border unless it is written like the rows. */
static bool is_border(const sdk_row_shape *shape, const sdk_stretch *all) {
    const sdk_style *style = &all->style;
    if (!shape->ink)
        return shape->ruler && style->labelled && !shape->labelled;
    if (shape->width != all->width)
        return shape->signs != SDK_SIGN_DOT || (shape->packed && style->spaced);
    if (!style->end)
        return !shape->end ||
               all->count < (size_t)(shape->width > SUDOKU_MAX_SIDE ? 8 : shape->width * 2 / 3);
    return shape->end ? (style->signs || style->named) && shape->signs & ~style->signs
                      : style->signs > SDK_SIGN_FIELD;
}

static void turn_borders_into_gaps(sdk_text_reader *self) {
    sdk_stretch all = sdk_measure(self, self->rows.held.items, self->rows.held.count);
    int gap = 0;
    self->rows.held.count = 0;
    for (size_t i = 0; i < all.count; i++) {
        sdk_held_row *row = &all.rows[i];
        /* `| 1   2   | 3   4   |` has four cells among rows of candidates, and eight on its own. */
        if (all.style.candidates && row->shape.columns) {
            const char *alphabet = sdk_stated_alphabet(&self->output->parsed);
            sdk_span text = sdk_row_cut(sdk_row_text(self, row), alphabet, false, &self->row);
            sdk_row_judge(text, alphabet, &self->row);
            row->shape = self->row.shape;
        }
        widen(&gap, row->gap);
        if (is_border(&row->shape, &all)) {
            widen(&gap, row->shape.end ? BORDER_GAP : BLANK_GAP);
            continue;
        }
        row->gap = (uint8_t)gap;
        all.rows[self->rows.held.count++] = *row;
        gap = 0;
    }
}

void sdk_rows_flush(sdk_text_reader *self) {
    sdk_rows *all = &self->rows;
    if (all->held.count) {
        turn_borders_into_gaps(self);
        sdk_split_grids(self, all->held.items, all->held.count);
        sdk_scope_end_grid(self);
    }
    forget(all);
}
