/* Emits a puzzle from plain text, or hands it to the part that joins it to another. */
#include "format/read/text/parts.h"

/* The first 16 cells of a 9x9 line may show no digit above 4, but are hardly ever a proper 4x4. */
static void check_small_line(sdk_text_reader *self) {
    static const uint8_t empty[16] = {0};
    sdk_parsed *parsed = &self->output->parsed;
    const sdk_read_so_far *so_far = &self->output->so_far;
    bool among_classic =
        so_far->side == 9 ? so_far->in_list : self->before_classic && !so_far->side;
    if (among_classic && !*parsed->problem && parsed->geometry->side == 4 &&
        !sdk_is_stated(parsed) && !self->options->format &&
        memcmp(parsed->givens, empty, sizeof empty) != 0 &&
        !sdk_has_one_solution(parsed, NULL, NULL))
        sdk_refuse(parsed, "found 16 cells; expected 81, as on the line beside it (write box=2x2 "
                           "after a 4x4 puzzle)");
}

void sdk_text_emit(sdk_text_reader *self, const sdk_source_row *row) {
    if (self->output->parsed.format == SUDOKU_FORMAT_LINE)
        check_small_line(self);
    sdk_scope_apply(self);
    if (!sdk_sections_take_grid(self) && !sdk_simple_sudoku_take_grid(self))
        sdk_emit_labelled(self, row);
}
