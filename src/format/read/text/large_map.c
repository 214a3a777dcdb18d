/* A large map shows the candidates of open cells and leaves known cells blank. Their digits come
 * back as far as the candidates around them force; the rest stay as pencil marks. */
#include "base/bits.h"
#include "format/read/cells/alphabet.h"
#include "format/read/text/parts.h"

static int side_of_width(int width) {
    for (int side = SUDOKU_MIN_SIDE; side <= SUDOKU_MAX_SIDE; side++)
        if (side * sdk_map_columns(side) == width)
            return side;
    return 0;
}

/* A narrow map has the width of some plain grid, which would clash if it had the map's digits. */
static bool looks_like_map(sdk_text_reader *self, const sdk_stretch *all, int side) {
    int columns = sdk_map_columns(side), width = side * columns, fits = 0, misfits = 0;
    bool repeats = false;
    for (size_t i = 0; i < all->count && i < 128; i++) {
        if (all->rows[i].shape.width != all->width || all->rows[i].shape.ink)
            continue;
        const sdk_span *cells = sdk_load_row(self, all, i);
        for (int x = 0; x < width; x++) {
            char symbol = sdk_char(cells[x], 0);
            const char *digit = symbol ? strchr(SDK_USUAL_SYMBOLS, symbol) : NULL;
            bool fit = digit && (digit - SDK_USUAL_SYMBOLS) % columns == x % columns;
            fits += fit;
            misfits += digit && !fit;
            for (int before = x % columns; fit && before < x; before += columns)
                repeats |= sdk_char(cells[before], 0) == symbol;
        }
    }
    return width > SUDOKU_MAX_SIDE ? misfits * 8 <= fits || (side > 9 && all->count > 8)
                                   : !misfits && repeats;
}

int sdk_large_map_side(sdk_text_reader *self, const sdk_stretch *all) {
    int side = side_of_width(all->side);
    if (!side || self->rows.format || (all->count < 4 && all->side > 27))
        return 0;
    if (self->options->format)
        return self->options->format == SUDOKU_FORMAT_LARGE_MAP ? side : 0;
    int stated = sdk_stated_side(&self->output->parsed);
    if (stated)
        return stated == side ? side : 0;
    return looks_like_map(self, all, side) ? side : 0;
}

/* The symbol at each digit's place tells the alphabet, wherever that digit is a candidate. */
static bool choose_alphabet(sdk_text_reader *self, const sdk_stretch *map) {
    int side = map->map_side, height = sdk_map_rows(side), columns = sdk_map_columns(side);
    sdk_span symbols[SUDOKU_MAX_SIDE + 1];
    for (int i = 0; i <= side; i++)
        symbols[i] = sdk_span_of("-");
    for (int y = 0; y < side * height; y++) {
        const sdk_span *cells = sdk_load_row(self, map, (size_t)y);
        for (int x = 0; x < side * columns; x++)
            if (sdk_is_alnum(sdk_char(cells[x], 0)) && y % height * columns + x % columns < side)
                symbols[y % height * columns + x % columns] = cells[x];
    }
    if (side == 16 && sdk_equals(symbols[0], "1"))
        symbols[side - 1] = sdk_span_of("G");
    return sdk_choose_alphabet(&self->output->parsed, symbols, (size_t)side + 1, false);
}

static bool read_marks(sdk_text_reader *self, const sdk_stretch *map) {
    sdk_parsed *parsed = &self->output->parsed;
    int side = map->map_side, height = sdk_map_rows(side), columns = sdk_map_columns(side);
    memset(parsed->marks, 0, sizeof parsed->marks);
    for (int y = 0; y < side * height; y++) {
        const sdk_span *cells = sdk_load_row(self, map, (size_t)y);
        for (int x = 0; x < side * columns; x++) {
            int digit = !cells[x].length      ? 0
                        : cells[x].length > 1 ? -1
                                              : sdk_digit_of(parsed, cells[x].at[0]);
            if (digit && digit != y % height * columns + x % columns + 1) {
                parsed->line = map->rows[y].line;
                return sdk_refuse(parsed,
                                  "found %s in column %d of a large map; expected '-' or the "
                                  "candidate whose place it is",
                                  sdk_quote(cells[x]).text, x + 1);
            }
            if (digit > 0)
                parsed->marks[y / height * side + x / columns] |= sdk_digit_bit(digit);
        }
    }
    return true;
}

/* No cell lists the digit of a known cell that it sees. */
static void narrow_known_cells(sdk_parsed *parsed, const bool *known) {
    const sudoku_geometry *geometry = parsed->geometry;
    for (bool changed = true; changed;) {
        changed = false;
        for (int index = 0; index < geometry->cell_count; index++) {
            const sdk_cell *cell = &geometry->cells[index];
            uint32_t marks = parsed->marks[index];
            for (int i = 0; known[index] && i < cell->peer_count; i++)
                if (!known[cell->peers[i]] || sdk_single(parsed->marks[cell->peers[i]]))
                    marks &= ~parsed->marks[cell->peers[i]];
            changed |= marks != parsed->marks[index];
            parsed->marks[index] = marks;
        }
    }
}

static void recover_known_cells(sdk_parsed *parsed) {
    int cells = parsed->geometry->cell_count, doubtful = 0, open = 0;
    bool known[SUDOKU_MAX_CELLS] = {false};
    for (int cell = 0; cell < cells; cell++) {
        known[cell] = !parsed->marks[cell];
        parsed->marks[cell] = known[cell] ? parsed->geometry->all_digits : parsed->marks[cell];
        open += !known[cell];
    }
    narrow_known_cells(parsed, known);
    for (int cell = 0; cell < cells; cell++) {
        bool sure = known[cell] && sdk_single(parsed->marks[cell]);
        parsed->givens[cell] = (uint8_t)(sure ? sdk_lowest_digit(parsed->marks[cell]) : 0);
        doubtful += known[cell] && !sure;
    }
    if (doubtful && open && sdk_has_one_solution(parsed, parsed->marks, parsed->solution))
        for (int cell = 0; cell < cells; cell++)
            parsed->givens[cell] = known[cell] ? parsed->solution[cell] : 0;
    parsed->has_marks = true;
}

void sdk_read_large_map(sdk_text_reader *self, const sdk_stretch *map) {
    sdk_parsed *parsed = sdk_begin(self->output, SUDOKU_FORMAT_LARGE_MAP, map->rows->line);
    if (sdk_check_widths(parsed, map) && sdk_choose_geometry(parsed, map->map_side) &&
        choose_alphabet(self, map) && read_marks(self, map))
        recover_known_cells(parsed);
    sdk_text_emit(self, NULL);
}
