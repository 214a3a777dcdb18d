/* One grid from its rows, or the reason why there is none. */
#include "format/read/cells/cells.h"
#include "format/read/text/parts.h"

#include <inttypes.h>

static sdk_parsed *begin(sdk_text_reader *self, const sdk_held_row *rows) {
    self->stray_count = 0;
    self->output->so_far.in_list = false;
    return sdk_begin(self->output, self->rows.format ? self->rows.format : SUDOKU_FORMAT_GRID,
                     rows->line);
}

sdk_span sdk_row_text(const sdk_text_reader *self, const sdk_held_row *row) {
    return (sdk_span){self->rows.text.data + row->offset, row->length};
}

const sdk_span *sdk_load_row(sdk_text_reader *self, const sdk_stretch *all, size_t y) {
    sdk_row_cut(sdk_row_text(self, &all->rows[y]), sdk_stated_alphabet(&self->output->parsed),
                all->rows[y].shape.columns, &self->row);
    /* The fields that were trimmed from a spreadsheet's row are empty. */
    for (int i = self->row.shape.width; i < all->width && i < SUDOKU_MAX_CELLS; i++)
        self->row.cells[i] = sdk_span_of("");
    return self->row.cells + all->left;
}

bool sdk_check_widths(sdk_parsed *parsed, const sdk_stretch *all) {
    for (size_t i = 0; i < all->count && !all->trimmed; i++)
        if (all->rows[i].shape.width != all->width) {
            parsed->line = all->rows[i].line;
            return sdk_refuse(parsed, "found %d cells in row %zu; expected %d",
                              all->rows[i].shape.width, i + 1, all->width);
        }
    return true;
}

void sdk_read_grid(sdk_text_reader *self, const sdk_stretch *grid) {
    sdk_parsed *parsed = begin(self, grid->rows);
    sdk_span cells[SUDOKU_MAX_CELLS];
    uint64_t lines[SUDOKU_MAX_SIDE];
    size_t side = grid->count;
    if (side < SUDOKU_MIN_SIDE || side > SUDOKU_MAX_SIDE) {
        sdk_choose_geometry(parsed, grid->side);
    } else if (sdk_check_widths(parsed, grid)) {
        for (size_t y = 0; y < side; y++) {
            memcpy(cells + y * side, sdk_load_row(self, grid, y), side * sizeof *cells);
            lines[y] = grid->rows[y].line;
        }
        sdk_read_cells(parsed, cells, grid->side, lines);
    }
    sdk_text_emit(self, NULL);
}

/* Gives a problem for each grid that was probably meant, so that output lines keep their places. */
void sdk_refuse_rows(sdk_text_reader *self, const sdk_stretch *all) {
    const sdk_held_row *rows = all->rows;
    size_t count = all->count, height = all->height, grids = (count + height / 2) / height;
    /* A row garbled into text cuts a grid in two, and the upper part has been reported already. */
    bool lower = self->torn_rows && self->torn_rows + 1 + count == height &&
                 rows->line - self->torn_line <= 3;
    self->torn_rows = lower ? 0 : count;
    self->torn_line = rows[count - 1].line;
    for (size_t i = 0; !lower && (i < grids || !i); i++) {
        sdk_parsed *parsed = begin(self, &rows[i * height]);
        if (grids > 1)
            sdk_refuse(parsed,
                       "found %zu rows in lines %" PRIu64 " to %" PRIu64
                       ", and cannot tell where each grid ends; expected %zu to a grid",
                       count, rows->line, self->torn_line, height);
        sdk_refuse(parsed, "found %zu row%s of %d cells; expected %zu rows%s", count,
                   count == 1 ? "" : "s", all->left < 0 ? all->width : all->side, height,
                   all->advice ? all->advice : "");
        sdk_text_emit(self, NULL);
    }
    self->output->title.length = 0;
}
