/* Finds where one grid among the held rows ends and the next begins. Blank lines, borders and
 * headings are the evidence. */
#include "format/read/cells/line.h"
#include "format/read/cells/words.h"
#include "format/read/text/parts.h"

static int extreme_gap(const sdk_stretch *all, bool widest) {
    int gap = widest ? 0 : UINT8_MAX;
    for (size_t i = 1; i < all->count; i++)
        if (widest ? all->rows[i].gap > gap : all->rows[i].gap < gap)
            gap = all->rows[i].gap;
    return gap;
}

/* Whole grids are either all laid out alike, or each set apart from the one before. */
static bool holds_whole_grids(const sdk_stretch *all) {
    size_t height = all->height;
    int least = extreme_gap(all, false);
    bool alike = true, apart = true;
    for (size_t i = height; i < all->count; i++)
        if (i % height)
            alike = alike && all->rows[i].gap == all->rows[i % height].gap;
        else
            apart = apart && all->rows[i].gap > least;
    return all->count % height == 0 && (alike || apart) &&
           (all->trimmed || all->style.odd * 2 < all->count) && all->left >= 0 &&
           (all->side <= SUDOKU_MAX_SIDE || all->map_side ||
            (all->count == height && height <= 30));
}

static bool repeats_a_row(const sdk_text_reader *self, const sdk_stretch *all) {
    for (const sdk_held_row *row = all->rows + 1; row < all->rows + all->count; row++)
        if (!row->shape.ink && !row->shape.ruler &&
            sdk_same(sdk_row_text(self, row), sdk_row_text(self, row - 1)))
            return true;
    return false;
}

/* Drops every row that follows `period` others, from `first` on, if whole grids remain and each of
 * them may be a border. */
static bool drop_every(sdk_stretch *all, size_t period, size_t first) {
    size_t kept = all->count;
    for (size_t i = first; i < all->count; i += period + 1, kept--)
        if (!all->rows[i].shape.ink || all->rows[i].shape.signs & SDK_SIGN_DOT)
            return false;
    if (kept % all->height)
        return false;
    for (size_t i = 0, to = 0; i < all->count; i++)
        if (i % (period + 1) != first)
            all->rows[to++] = all->rows[i];
    all->count = kept;
    return true;
}

/* Where `-` or nothing marks an empty cell, an empty row and a border look alike. Borders stand
 * between bands, around bands, or between grids. */
static bool drop_regular_borders(sdk_stretch *all) {
    size_t height = all->height, count = all->count, dashed = 0;
    if (count <= height || height > SUDOKU_MAX_SIDE || all->map_side || all->advice)
        return false;
    for (size_t band = 2; band < height; band++)
        if (height % band == 0 &&
            ((count == height + height / band - 1 && drop_every(all, band, band)) ||
             (count == height + height / band + 1 && drop_every(all, band, 0))))
            return true;
    for (size_t i = 0; i < count; i++)
        dashed += all->rows[i].shape.ink && all->rows[i].shape.signs == SDK_SIGN_DASH;
    bool top = all->rows->shape.ink, bottom = all->rows[count - 1].shape.ink;
    /* With two more lines of dashes, this may be a grid in bands that has lost a row. */
    if ((count % (height + 1) == 0 && top && bottom) || (count == height + 1 && dashed > 2))
        return false;
    return drop_every(all, height, height) || (!bottom && drop_every(all, height, 0));
}

/* An empty row that an editor trimmed to nothing shows only in the line numbers. */
static void restore_empty_rows(sdk_stretch *all, sdk_held_row *room) {
    const sdk_held_row *row = all->rows;
    uint64_t first = row->line, lines = row[all->count - 1].line - first + 1;
    if (!all->trimmed || lines > SUDOKU_MAX_SIDE + 1 || lines > all->count + 3 ||
        (lines != all->height && lines != all->height + row->shape.ruler))
        return;
    for (uint64_t i = 0; i < lines; i++)
        room[i] = row->line == first + i ? *row++ : (sdk_held_row){.line = first + i};
    all->rows = room;
    all->count = (size_t)lines;
}

/* 4x4 puzzles on lines are as wide as the rows of a 16x16 grid. */
static bool are_small_lines(const sdk_text_reader *self, const sdk_stretch *all) {
    size_t small = 0;
    for (size_t i = 0; all->width == 16 && !self->section && i < all->count; i++)
        small +=
            sdk_is_four_by_four(&self->output->parsed, sdk_trim(sdk_row_text(self, &all->rows[i])));
    return all->count % 16 ? small * 2 > all->count && all->count < 14 + small
                           : small == all->count;
}

static void read_as_lines(sdk_text_reader *self, const sdk_stretch *all) {
    sudoku_format format = self->rows.format ? self->rows.format : SUDOKU_FORMAT_LINE;
    for (const sdk_held_row *row = all->rows; row < all->rows + all->count; row++) {
        sdk_read_spaced(sdk_begin(self->output, format, row->line), sdk_row_text(self, row));
        sdk_text_emit(self, NULL);
    }
}

/* Cuts at the widest gaps, but leaves bands together. False if that cuts nothing. */
static bool split_further(sdk_text_reader *self, const sdk_stretch *all) {
    int widest = extreme_gap(all, true);
    size_t done = 0;
    if (widest <= extreme_gap(all, false))
        return false;
    for (size_t start = 0, end = 1; start < all->count; start = end++) {
        while (end < all->count && all->rows[end].gap < widest)
            end++;
        if ((end - start) * 2 <= sdk_measure(self, all->rows + start, end - start).height)
            continue;
        sdk_split_grids(self, all->rows + done, start - done);
        sdk_split_grids(self, all->rows + start, end - start);
        done = end;
    }
    if (done)
        sdk_split_grids(self, all->rows + done, all->count - done);
    return done != 0;
}

static void read_stretch(sdk_text_reader *self, sdk_stretch all) {
    sdk_held_row room[SUDOKU_MAX_SIDE + 1];
    restore_empty_rows(&all, room);
    /* A row typed twice explains one row too many better than a margin or a border does. */
    bool repeats = repeats_a_row(self, &all);
    sdk_crop_rows(self, &all, repeats);
    if (are_small_lines(self, &all)) {
        read_as_lines(self, &all);
    } else if (holds_whole_grids(&all) || (!repeats && drop_regular_borders(&all))) {
        size_t grids = all.count / all.height;
        for (all.count = all.height; grids--; all.rows += all.height)
            (all.map_side ? sdk_read_large_map : sdk_read_grid)(self, &all);
    } else if (!split_further(self, &all)) {
        bool lines = all.width > 30 || all.count == 1 || (all.count == 2 && all.side > 9);
        (lines && !all.map_side ? read_as_lines : sdk_refuse_rows)(self, &all);
    }
}

/* Among exactly enough rows, what may be a title is a damaged row instead. */
static bool is_title(const sdk_stretch *all, const sdk_row_shape *shape) {
    if (all->count == 1)
        return sdk_is_title(shape, 0) && (!shape->ruler || shape->lettered || shape->doubtful);
    return all->count != all->height && sdk_is_title(shape, all->width) &&
           !(all->trimmed && shape->fields);
}

/* Titles stand on top. If the first grid has a header, each header starts another. */
void sdk_split_grids(sdk_text_reader *self, sdk_held_row *rows, size_t count) {
    if (!count)
        return;
    sdk_stretch all = sdk_measure(self, rows, count);
    size_t start = 0;
    for (; start < count && is_title(&all, &rows[start].shape); start++)
        if (!rows[start].shape.ruler)
            sdk_take_text(self, sdk_row_text(self, &rows[start]), rows[start].line);
    bool below_rows = false;
    for (size_t i = start; all.style.named && i < count; i++) {
        if (rows[i].shape.ruler && below_rows) {
            sdk_split_grids(self, rows + start, i - start);
            start = i;
        }
        below_rows = !rows[i].shape.ruler && (below_rows || !rows[i].shape.ink);
    }
    if (start)
        sdk_split_grids(self, rows + start, count - start);
    else
        read_stretch(self, all);
}
