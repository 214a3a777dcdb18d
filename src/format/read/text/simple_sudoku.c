/* A game in progress as Simple Sudoku and HoDoKu write it. The givens stand in a frame with stars
 * at its corners. In a saved file, moves follow: `I048` enters 8 in cell 4, and `E59009` strikes 9
 * from cell 59. On the clipboard, the grid in play and a grid of candidates follow. */
#include "base/bits.h"
#include "format/classic.h"
#include "format/read/text/parts.h"

bool sdk_is_starred_border(sdk_span text) {
    return text.length > 12 && text.at[0] == '*' && sdk_end(text)[-1] == '*' &&
           sdk_among(text.at[1], "-=") && sdk_count_char(text, text.at[1]) == text.length - 2;
}

bool sdk_is_move(const sdk_text_reader *self, sdk_span text) {
    return (self->holding == SDK_HOLDING_SIMPLE_SUDOKU || self->rows.starred) &&
           sdk_among(text.at[0], "IE") && text.length >= 4 && sdk_number(sdk_after(text, 1)) >= 0;
}

bool sdk_take_move(sdk_text_reader *self, sdk_span text) {
    sdk_parsed *held = &self->held;
    if (self->holding != SDK_HOLDING_SIMPLE_SUDOKU)
        return !self->output->so_far.plain_format; /* the moves of a grid that was refused */
    if (self->second_line) {
        sdk_release(self);
        sdk_report(self->output, self->line, "found moves below two grids; expected one");
        return true;
    }
    int cell = sdk_number((sdk_span){text.at + 1, 2}), digit = sdk_number(sdk_after(text, 3));
    if (cell >= SDK_CLASSIC_CELLS || digit > 9 || (text.at[0] == 'E' && !digit)) {
        held->line = *held->problem ? held->line : self->line;
        sdk_refuse(held, "found the move %s; expected a cell from 00 to 80 and a digit",
                   sdk_quote(text).text);
    } else if (text.at[0] == 'I') {
        sdk_set_entry(held, cell, digit);
    } else {
        held->marks[cell] &= ~sdk_digit_bit(digit);
        held->has_marks = true;
    }
    return true;
}

/* Whether the later grid shows every digit of `digits`. */
static bool shows_all(const sdk_parsed *later, const uint8_t *digits) {
    for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
        if (digits[cell] && (later->has_marks ? later->marks[cell] != sdk_digit_bit(digits[cell])
                                              : later->givens[cell] != digits[cell]))
            return false;
    return true;
}

static bool add_to_held(sdk_text_reader *self, const sdk_parsed *later) {
    sdk_parsed *held = &self->held;
    if (self->holding != SDK_HOLDING_SIMPLE_SUDOKU || held->has_entries || held->has_marks ||
        self->output->title.length || (self->second_line && !later->has_marks) ||
        !shows_all(later, self->second_line ? held->entries : held->givens))
        return false;
    if (!later->has_marks) {
        memcpy(held->entries, later->givens, SDK_CLASSIC_CELLS);
        self->second_line = later->line;
        return true;
    }
    for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
        sdk_set_entry(held, cell, held->entries[cell]);
        held->marks[cell] = later->marks[cell];
    }
    held->has_marks = true;
    self->second_line = 0;
    sdk_release(self);
    return true;
}

bool sdk_simple_sudoku_take_grid(sdk_text_reader *self) {
    sdk_parsed *parsed = &self->output->parsed;
    if (!self->rows.starred || *parsed->problem || parsed->geometry->side != 9 ||
        parsed->has_entries)
        return false;
    if (add_to_held(self, parsed)) {
        sdk_restart(self->output);
        return true;
    }
    if (parsed->has_marks)
        return false;
    for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
        parsed->entries[cell] = 0;
        parsed->marks[cell] = SUDOKU_UNMARKED;
    }
    sdk_hold(self, SDK_HOLDING_SIMPLE_SUDOKU);
    return true;
}
