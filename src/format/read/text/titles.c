/* Lines that hold no puzzle: titles, comments, and damage that must not pass for either. */
#include "format/classic.h"
#include "format/read/labels.h"
#include "format/read/text/parts.h"

/* A `#` in place of a puzzle's first cell does not make a comment of it. */
bool sdk_starts_with_stray_hash(sdk_span text) {
    sdk_span rest = sdk_after(text, 1);
    return sdk_cell_run(rest) == SDK_CLASSIC_CELLS - 1 &&
           sdk_run(rest, "-") < SDK_CLASSIC_CELLS - 1;
}

/* In an .sdk file, #D is the description and #C the comment; the other letters are no title. */
void sdk_take_comment(sdk_text_reader *self, sdk_span text) {
    sdk_span note = sdk_after(text, sdk_run(text, "#/"));
    char letter = sdk_char(note, 0);
    bool header = letter && letter == sdk_upper(letter) && sdk_is_letter(letter) &&
                  (!sdk_is_lower(sdk_char(note, 1)) || self->output->title.length ||
                   self->output->remark.length);
    if (header && letter == 'C') {
        sdk_set_note(&self->output->remark, sdk_after(note, 1));
    } else if (header ? letter == 'D' : note.length != 0) {
        sdk_set_note(&self->output->title, sdk_after(note, header));
        self->output->title_is_text = false;
    }
}

/* What this program writes in place of a puzzle. Passing it on keeps a pipe's lines in step. */
static bool is_verdict(sdk_span text) {
    sdk_span word = sdk_take_field(&text, '\t');
    return sdk_is_one_of(word, "error invalid unsolvable unknown") && sdk_is_lower(word.at[0]);
}

static bool is_mostly_cells(sdk_span text) {
    size_t cells = 0, filled = 0, ink = 0;
    for (size_t i = 0; i < text.length; i++) {
        cells += sdk_is_digit(text.at[i]) || text.at[i] == '.';
        filled += sdk_is_digit(text.at[i]);
        ink += text.at[i] != ' ';
    }
    /* No title is one word as long as a puzzle. */
    bool one_word =
        ink >= 70 && sdk_run_until(text, " \t/,;") == text.length && sdk_is_alnum(text.at[0]);
    return one_word || (cells >= 30 && filled >= 6 && cells * 10 >= ink * 6);
}

static void report_text(sdk_text_reader *self, uint64_t line, const char *found) {
    int side = self->output->parsed.expected_side;
    sdk_release(self);
    self->output->title.length = 0;
    sdk_report(self->output, line, "found %s; expected a puzzle of %d cells", found, side * side);
}

void sdk_report_strays(sdk_text_reader *self) {
    for (int i = 0; i < self->stray_count; i++)
        report_text(self, self->stray_line + (uint64_t)i, i ? "text" : self->stray.text);
    self->stray_count = 0;
}

void sdk_take_text(sdk_text_reader *self, sdk_span text, uint64_t line) {
    text = sdk_trim(text);
    self->any_text = true;
    /* The stump of a line, where a count or a puzzle's number has no business. */
    bool stump = self->output->so_far.in_list && !self->output->so_far.had_title &&
                 sdk_run(text, "0123456789. ") == text.length && !sdk_is_dated(text);
    if (stump || is_verdict(text) || is_mostly_cells(text)) {
        sdk_report_strays(self);
        report_text(self, line, sdk_quote(text).text);
        return;
    }
    /* In a list with no titles, a few lines of text between puzzles stand for lost ones. */
    if (self->output->so_far.in_list && !self->output->so_far.any_title &&
        sdk_char(text, text.length - 1) != ':' && !sdk_is_solution_label(text) &&
        self->stray_count < 8) {
        if (!self->stray_count++) {
            self->stray_line = line;
            self->stray = sdk_quote(text);
        }
    } else {
        self->stray_count = 0;
        self->output->so_far.in_list = false;
    }
    sdk_set_note(&self->output->title, sdk_strip(text, " \t,;\""));
    self->output->title_is_text = true;
}
