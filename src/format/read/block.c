/* Rows are held back until their block ends. Had the first nine been taken as they came, a grid
 * that lacks a row would borrow one from the next, and both would be misread without a word. */
#include "format/read/reader.h"

enum {
    MAX_ROWS = 500000,
    MAX_TEXT = 32 << 20,
    BORDER_GAP = 1,
    RULE_GAP = 2,
    BLANK_GAP = 4,
    WIDEST_GAP = 31
};

static sdk_held_row *held_rows(const sdk_block *block) {
    return (sdk_held_row *)(void *)block->rows.data;
}

sdk_span sdk_block_text(const sudoku_reader *reader, const sdk_held_row *row) {
    return (sdk_span){reader->block.text.data + row->offset, row->length};
}

static void widen(int *gap, int by) {
    *gap = *gap + by < WIDEST_GAP ? *gap + by : WIDEST_GAP;
}

static void empty_block(sdk_block *block) {
    *block = (sdk_block){.text = block->text, .rows = block->rows};
    block->text.length = block->rows.length = 0;
}

void sdk_block_add(sudoku_reader *reader, sdk_span text, uint64_t line) {
    sdk_block *block = &reader->block;
    if (block->count == MAX_ROWS || block->text.length > MAX_TEXT) {
        uint64_t start = held_rows(block)->line;
        empty_block(block);
        block->overflowed = true;
        sdk_report(reader, start,
                   "found more than %d rows or %d MiB of grids with nothing between them; expected "
                   "a blank line after each",
                   MAX_ROWS, MAX_TEXT >> 20);
    }
    if (block->overflowed)
        return;
    sdk_held_row row = {line, (uint32_t)block->text.length, (uint32_t)text.length,
                        reader->row.shape, (uint8_t)block->gap};
    sudoku_text_append(&block->text, text.at, text.length);
    sudoku_text_append(&block->rows, (const char *)&row, sizeof row);
    if (block->text.failed || block->rows.failed)
        return;
    block->count++;
    block->since_blank++;
    block->gap = 0;
}

bool sdk_block_has_width(const sudoku_reader *reader, int width) {
    const sdk_block *block = &reader->block;
    return block->count > 1 && held_rows(block)[block->count - 1].shape.width == width;
}

/* A plain `=====` is likelier to stand between grids than between bands. */
void sdk_block_border(sudoku_reader *reader, sdk_span text) {
    widen(&reader->block.gap, sdk_run(text, "=*~") == text.length ? RULE_GAP : BORDER_GAP);
}

/* Lines of dashes may be borders, so they decide only where there is nothing else. */
int sdk_usual_width(const sdk_held_row *rows, size_t count) {
    for (int pass = 0; pass < 3; pass++) {
        int width = 0;
        size_t lead = 0; /* Boyer and Moore's majority vote */
        for (size_t i = 0; i < count; i++) {
            const sdk_row_shape *shape = &rows[i].shape;
            if (shape->ink && (pass == 0 || (pass == 1 && shape->empty != '.')))
                continue;
            width = lead ? width : shape->width;
            lead = shape->width == width ? lead + 1 : lead - 1;
        }
        if (width)
            return width;
    }
    return 1;
}

/* A table may name its rows in a first column, as pandas does. If that column counts up, and the
 * rest is square without the names of the columns, this gives its side; or else 0. */
static int labelled_side(const sdk_held_row *rows, size_t count) {
    int side = rows[count - 1].shape.width - 1;
    size_t heading = rows->shape.ruler && rows->shape.width - rows->shape.leading == side;
    if (side < SUDOKU_MIN_SIDE || count != (size_t)side + heading)
        return 0;
    rows += heading;
    int start = rows->shape.label == 1;
    for (int i = 0; i < side; i++)
        if (rows[i].shape.width != side + 1 || rows[i].shape.packed ||
            rows[i].shape.label != start + i)
            return 0;
    return side;
}

/* Whether the last `count` rows make up one grid or more. */
static bool are_enough(sudoku_reader *reader, size_t count, bool exactly) {
    if (!count)
        return false;
    const sdk_held_row *rows = held_rows(&reader->block) + reader->block.count - count;
    if (labelled_side(rows, count))
        return true;
    int width = sdk_usual_width(rows, count), side = sdk_large_map_side(reader, rows, count, width);
    size_t height = (size_t)(side ? side * sdk_map_rows(side) : width), solid = 0, inked = 0;
    for (size_t i = 0; i < count; i++) {
        solid += rows[i].shape.width == width;
        inked += rows[i].shape.width == width && rows[i].shape.ink;
    }
    return solid >= height && (!exactly || solid % height == 0 || (solid - inked) % height == 0);
}

void sdk_block_blank(sudoku_reader *reader) {
    sdk_block *block = &reader->block;
    if (block->overflowed || are_enough(reader, block->since_blank, false))
        sdk_block_flush(reader);
    block->since_blank = 0;
    widen(&block->gap, BLANK_GAP);
}

bool sdk_block_is_whole(sudoku_reader *reader) {
    return are_enough(reader, reader->block.count, true);
}

/* Unlike a row of dashes, which may be a border. */
static bool is_sure_row(const sdk_row_shape *shape, size_t width) {
    return (size_t)shape->width == width && (!shape->ink || sdk_among(shape->empty, ". "));
}

/* What may be a title is one, if it is not as wide as the whole grids directly above it. */
bool sdk_block_ends_before(const sudoku_reader *reader, const sdk_row_shape *next) {
    const sdk_block *block = &reader->block;
    if (!next->doubtful || next->ink || !block->count)
        return false;
    const sdk_held_row *rows = held_rows(block);
    size_t width = (size_t)rows[block->count - 1].shape.width, above = block->count;
    if (above < width || (size_t)next->width == width)
        return false;
    while (above + width > block->count)
        if (!is_sure_row(&rows[--above].shape, width))
            return false;
    return above % width == 0 || (above == 1 && rows->shape.doubtful);
}

/* A spreadsheet's export may have empty columns on either side of the grid. */
static void trim_margins(sdk_block *block, int side) {
    sdk_held_row *rows = held_rows(block);
    int width = sdk_usual_width(rows, block->count), left = width, right = width;
    bool written = false; /* empty cells have a sign, so no empty field is a cell */
    for (size_t i = 0; i < block->count; i++) {
        const sdk_row_shape *shape = &rows[i].shape;
        left = shape->leading < left ? shape->leading : left;
        right = shape->trailing < right ? shape->trailing : right;
        written |= shape->empty && shape->empty != ' ';
    }
    int surplus = width - side;
    if (left == width || !(left + right))
        return;
    if (!written) {
        bool plain = !left || !right || left + right == surplus;
        if (surplus <= 0 || !plain || left + right < surplus || block->count % (size_t)width == 0 ||
            block->count > 3 * (size_t)side / 2)
            return;
        left = left < surplus ? left : surplus;
        right = surplus - left;
    }
    block->margin = left;
    for (size_t i = 0; i < block->count; i++)
        rows[i].shape.width -= rows[i].shape.width > left + right ? left + right : 0;
}

typedef struct style {
    int width;
    bool solid, spaced, labelled; /* some row is */
    char empties[16];             /* the signs in use */
} style;

static style find_style(const sdk_held_row *rows, size_t count) {
    style found = {.width = sdk_usual_width(rows, count)};
    for (size_t i = 0; i < count; i++) {
        const sdk_row_shape *shape = &rows[i].shape;
        if (shape->ink && (shape->empty != '.' || shape->width != found.width))
            continue;
        found.solid = true;
        found.spaced |= !shape->packed;
        found.labelled |= shape->labelled;
        if (shape->empty && !sdk_among(shape->empty, found.empties))
            found.empties[strlen(found.empties)] = shape->empty;
    }
    return found;
}

static bool is_border(const sdk_row_shape *shape, const style *grid, size_t count) {
    if (shape->ruler && grid->labelled && !shape->labelled)
        return true;
    if (!shape->ink)
        return false;
    if (shape->empty == '.')
        return shape->packed && grid->spaced && shape->width != grid->width;
    if (!grid->solid)
        return shape->width != grid->width ||
               count < (size_t)(shape->width > SUDOKU_MAX_SIDE ? 8 : shape->width * 2 / 3) ||
               shape->empty == ' ';
    return shape->width != grid->width ||
           (*grid->empties && !sdk_among(shape->empty, grid->empties));
}

static void drop_borders(sdk_block *block) {
    sdk_held_row *rows = held_rows(block);
    style grid = find_style(rows, block->count);
    size_t kept = 0;
    int gap = 0;
    for (size_t i = 0; i < block->count; i++) {
        widen(&gap, rows[i].gap);
        if (is_border(&rows[i].shape, &grid, block->count)) {
            widen(&gap, rows[i].shape.empty == ' ' ? BLANK_GAP : BORDER_GAP);
            continue;
        }
        rows[kept] = rows[i];
        rows[kept++].gap = (uint8_t)gap;
        gap = 0;
    }
    block->count = kept;
}

static void read_unlabelled(sudoku_reader *reader) {
    sdk_block *block = &reader->block;
    if (block->count) {
        trim_margins(block, reader->options.side ? reader->options.side : 9);
        drop_borders(block);
    }
    if (block->count)
        sdk_split_grids(reader, held_rows(block), block->count);
}

static void read_labelled(sudoku_reader *reader, sdk_held_row *rows, int side) {
    reader->block.margin = 1;
    for (int i = 0; i < side; i++)
        rows[i].shape.width = side;
    sdk_read_grid(reader, rows, side);
}

void sdk_block_flush(sudoku_reader *reader) {
    sdk_block *block = &reader->block;
    size_t end = block->count, last = block->since_blank ? block->since_blank : end;
    int side = last ? labelled_side(held_rows(block) + end - last, last) : 0;
    block->count -= side ? last : 0;
    read_unlabelled(reader);
    if (side)
        read_labelled(reader, held_rows(block) + end - side, side);
    empty_block(block);
}
