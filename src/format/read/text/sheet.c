/* Finds the grid within held rows, among empty margins and the numbers of rows and columns. A
 * margin looks like empty cells, so it is cropped only if the grid fits in one way. */
#include "format/read/text/parts.h"

/* Boyer and Moore's majority vote. Lines of dashes may be borders, so they vote last, and only if
 * nothing else has. */
static int usual_width(const sdk_held_row *rows, size_t count) {
    int width = 0;
    for (int pass = 0; pass < 3 && !width; pass++)
        for (size_t i = 0, lead = 0; i < count; i++) {
            const sdk_row_shape *shape = &rows[i].shape;
            if (shape->ink && (pass == 0 || (pass == 1 && shape->signs != SDK_SIGN_DOT)))
                continue;
            width = lead ? width : shape->width;
            lead = shape->width == width ? lead + 1 : lead - 1;
        }
    return width ? width : 1;
}

/* Where `side` places begin that cover those from `start` to `end`, among `count`; or -1. */
static int only_fit(int start, int end, int count, int side) {
    int first = end > side ? end - side : 0, last = start < count - side ? start : count - side;
    return first == last ? first : -1;
}

static sdk_style find_style(const sdk_stretch *all) {
    sdk_style style = {.start = all->width};
    for (const sdk_held_row *row = all->rows; row < all->rows + all->count; row++) {
        const sdk_row_shape *shape = &row->shape;
        bool usual = shape->width == all->width;
        style.odd += !usual;
        style.untrimmed |= !shape->fields || shape->end < shape->width;
        if (shape->ink ? shape->signs != SDK_SIGN_DOT || !usual
                       : shape->doubtful && sdk_is_title(shape, all->width))
            continue;
        style.named =
            !style.end && shape->ruler && !shape->packed ? shape->end - shape->start : style.named;
        style.start = shape->start < style.start ? shape->start : style.start;
        style.end = shape->end > style.end ? shape->end : style.end;
        style.labelled |= shape->labelled;
        style.spaced |= !shape->packed;
        if (shape->ruler)
            continue;
        style.signs |= shape->signs;
        style.large |= shape->wide || shape->lettered;
        style.candidates |= shape->wide && !shape->fields;
    }
    return style;
}

/* How many rows the cells in column `start` number; or 0. The numbers may start again, and a
 * doubled row leaves them numbers. */
static int count_numbered(const sdk_stretch *all, int start) {
    int first = -1, last = -1, count = 0;
    for (const sdk_held_row *row = all->rows; row < all->rows + all->count; row++) {
        const sdk_row_shape *shape = &row->shape;
        bool header = shape->ruler && (shape->start > start || shape->width < all->width);
        if (!shape->end || header || (shape->doubtful && sdk_is_title(shape, all->width)))
            continue;
        first = first < 0 ? shape->label : first;
        if (shape->start > start || first < 0 || first > 1 ||
            (shape->label != first && shape->label != last && shape->label != last + 1))
            return 0;
        last = shape->label;
        count = last - first + 1 > count ? last - first + 1 : count;
    }
    return count;
}

/* A sheet as wide as a grid is that grid, even if its first column is empty. Where empty cells have
 * a sign, no empty field is a cell. */
static int side_within(const sdk_stretch *all, int filled, int stated) {
    if (all->style.signs != SDK_SIGN_FIELD || all->style.named == filled)
        return filled;
    if (stated >= filled && stated <= all->width)
        return stated;
    if (!all->style.large && all->width > 9)
        return 9;
    return filled == 16 || filled == 25 || all->width == 5 || all->width == 7 ? filled : all->width;
}

static void crop_columns(sdk_stretch *all, int stated) {
    int start = all->style.start, end = all->style.end < all->width ? all->style.end : all->width;
    if (start >= end || all->width > SUDOKU_MAX_CELLS)
        return;
    int side = count_numbered(all, start), rest = end - start - 1;
    bool fits = all->style.signs == SDK_SIGN_FIELD ? rest <= side && start + side < all->width
                                                   : rest == side;
    /* The first column of a small grid may count up by chance. */
    bool square = side < 9 && all->count == (size_t)all->width && all->rows->shape.end &&
                  !all->rows->shape.ruler;
    all->numbered = side >= SUDOKU_MIN_SIDE && fits && !square;
    all->side = all->numbered ? side : side_within(all, end - start, stated);
    all->left = all->numbered ? start + 1 : only_fit(start, end, all->width, all->side);
    if (all->left < 0)
        all->advice = ": remove the empty columns around the grid, or give --size";
}

sdk_stretch sdk_measure(sdk_text_reader *self, sdk_held_row *rows, size_t count) {
    const sdk_parsed *parsed = &self->output->parsed;
    sdk_stretch all = {.rows = rows, .count = count, .width = usual_width(rows, count)};
    all.style = find_style(&all);
    /* An editor has trimmed a sheet if no row ends in an empty field, and they differ in width.
     * Rows between bars have nothing to trim. */
    sdk_span first = sdk_row_text(self, rows);
    all.trimmed = !all.style.untrimmed && all.style.signs == SDK_SIGN_FIELD &&
                  !sdk_has_char(first, '|') && all.style.odd > !sdk_has_char(first, '\t');
    if (all.trimmed)
        all.width = count == (size_t)parsed->expected_side && all.style.end < parsed->expected_side
                        ? parsed->expected_side
                        : all.style.end;
    all.side = all.width;
    crop_columns(&all, sdk_stated_side(parsed));
    all.map_side = all.left < 0 ? 0 : sdk_large_map_side(self, &all);
    all.height = (size_t)(all.map_side ? all.map_side * sdk_map_rows(all.map_side) : all.side);
    return all;
}

/* How many digits would clash with a row of 1, 2, 3 ... at `top`, by column or by box. A grid that
 * is nearly full is someone's attempt and may clash anyhow, so it gives -1. */
static int header_clashes(sdk_text_reader *self, const sdk_stretch *all, size_t top) {
    int side = all->side, clashes = 0, filled = 0;
    for (size_t y = 1; y < all->height; y++) {
        const sdk_span *cells = sdk_load_row(self, all, top + y);
        for (int x = 0; x < side; x++) {
            int digit = sdk_number(cells[x]);
            filled += digit > 0;
            clashes +=
                digit == x + 1 || (side == 9 && y < 3 && digit > 0 && (digit - 1) / 3 == x / 3);
        }
    }
    return filled * 3 < side * side * 2 ? clashes : -1;
}

/* 1 2 3 ... is a good first row too, unless it clashes or is one too many. `filled` rows below it
 * are not margin. Returns where the grid starts; or else `first`, or -1 if it is in doubt. */
static int skip_header(sdk_text_reader *self, sdk_stretch *all, int top, int filled, bool sure,
                       int first) {
    const sdk_row_shape *shape = &all->rows[top].shape;
    int side = all->side, below = (int)all->count - top - 1;
    int clashes = header_clashes(self, all, (size_t)top);
    bool named = shape->lettered || shape->label == 0;
    if (sure || (named && (below + 1) % side) || (!shape->packed && clashes > !shape->fields)) {
        all->advice = " below the header";
        return top + 1;
    }
    if (filled >= side || below < side || clashes < 0)
        return first;
    all->advice = ": remove the header or the empty row";
    return -1;
}

void sdk_crop_rows(sdk_text_reader *self, sdk_stretch *all, bool repeats) {
    const sdk_held_row *rows = all->rows;
    int count = (int)all->count, side = all->side, start = 0, end = count;
    while (start < end && !rows[start].shape.end)
        start++;
    while (start < end && !rows[end - 1].shape.end)
        end--;
    if (start == end || all->map_side || side > SUDOKU_MAX_SIDE || all->left < 0)
        return;
    const sdk_row_shape *top = &rows[start].shape;
    int first = repeats ? -1 : only_fit(start, end, count, side);
    /* Markdown draws a line under its header, which may be empty. */
    bool ruled = count % side == 1 && count > 2 && rows[1].gap > rows[2].gap;
    bool spare = end - start == side + 1 && (count - start) % side && !repeats;
    if (ruled && start && !repeats)
        first = 1;
    else if (top->ruler && top->end - top->start == side && count - start >= side)
        first =
            skip_header(self, all, start, end - start - 1, all->numbered || ruled || spare, first);
    if (first < 0)
        return;
    all->rows += first;
    all->count = (size_t)(end <= first + side && first + side < count ? side : count - first);
}
