/* Lines that hold no puzzle: titles, comments, and damage that must not pass for either. */
#include "format/read/reader.h"

static bool is_date(sdk_span word) {
    char mark = sdk_char(word, sdk_digit_run(word));
    int32_t parts[3];
    sdk_span rest = word;
    for (int i = 0; i < 3; i++)
        parts[i] = rest.at && sdk_among(mark, "-./") ? sdk_number(sdk_take_field(&rest, mark)) : -1;
    int32_t year = parts[0] > 31 ? parts[0] : parts[2], day = parts[0] > 31 ? parts[2] : parts[0];
    if (rest.at || word.length > 10 || day < 1 || day > 31 || parts[1] < 1 || parts[1] > 31)
        return false;
    /* No row mixes 0 with another sign for an empty cell, but 23.4.1987 is a good row. */
    return year / 100 == 20 || (year / 100 == 19 && (word.length == 10 || mark == '/'));
}

/* A date is made of cell symbols, and would pass for a damaged row. */
bool sdk_is_dated(sdk_span text) {
    for (sdk_span word; text.length < 60 && (word = sdk_take_word(&text, " \t,;T")).length;)
        if (is_date(word))
            return true;
    return false;
}

/* A `#` in place of a puzzle's first cell does not make a comment of it. */
bool sdk_starts_with_stray_hash(sdk_span text) {
    sdk_span rest = sdk_after(text, 1);
    return sdk_cell_run(rest) == SDK_CLASSIC_CELLS - 1 &&
           sdk_run(rest, "-") < SDK_CLASSIC_CELLS - 1;
}

/* In an .sdk file, #D is the description and #C the comment; the other letters are no title. */
void sdk_take_comment(sudoku_reader *reader, sdk_span text) {
    sdk_span note = sdk_after(text, sdk_run(text, "#/"));
    char letter = sdk_char(note, 0);
    bool header =
        letter && letter == sdk_upper(letter) && sdk_is_letter(letter) &&
        (!sdk_is_lower(sdk_char(note, 1)) || reader->title.length || reader->remark.length);
    if (header && letter == 'C') {
        sdk_span remark = sdk_before(sdk_trim(sdk_after(note, 1)), SDK_MAX_NOTE + 1);
        reader->remark.length = 0;
        sudoku_text_append(&reader->remark, remark.at, remark.length);
    } else if (header ? letter == 'D' : note.length != 0) {
        sdk_set_title(reader, sdk_after(note, header), false);
    }
}

/* What this program writes in place of a puzzle. Passing it on keeps a pipe's lines in step. */
static bool is_verdict(sdk_span text) {
    static const char *const words[] = {"error", "invalid", "unsolvable", "unknown"};
    sdk_span word = sdk_take_field(&text, '\t');
    for (size_t i = 0; i < SDK_COUNT_OF(words); i++)
        if (sdk_equals(word, words[i]) && sdk_is_lower(word.at[0]))
            return true;
    return false;
}

static bool is_mostly_cells(sdk_span text) {
    size_t cells = 0, filled = 0, ink = 0;
    for (size_t i = 0; i < text.length; i++) {
        cells += sdk_is_digit(text.at[i]) || text.at[i] == '.';
        filled += sdk_is_digit(text.at[i]);
        ink += text.at[i] != ' ';
    }
    /* No title is one word as long as a puzzle. */
    bool one_word = ink == text.length && ink >= 70 && !sdk_has_char(text, '/') &&
                    !sdk_has_char(text, ',') && !sdk_has_char(text, ';') &&
                    !sdk_has_char(text, '\t') && sdk_is_alnum(text.at[0]);
    return one_word || (cells >= 30 && filled >= 6 && cells * 10 >= ink * 6);
}

static void report_text(sudoku_reader *reader, uint64_t line, const char *found) {
    int side = sdk_expected_side(reader);
    reader->title.length = 0;
    sdk_report(reader, line, "found %s; expected a puzzle of %d cells", found, side * side);
}

void sdk_report_strays(sudoku_reader *reader) {
    sdk_history *history = &reader->history;
    for (int i = 0; i < history->stray_count; i++)
        report_text(reader, history->stray_line + (uint64_t)i, i ? "text" : history->stray.text);
    history->stray_count = 0;
}

void sdk_take_text(sudoku_reader *reader, sdk_span text, uint64_t line) {
    sdk_history *history = &reader->history;
    text = sdk_trim(text);
    history->any_text = true;
    /* The stump of a line, where a count or a puzzle's number has no business. */
    bool stump = history->in_list && !history->had_title &&
                 sdk_run(text, "0123456789. ") == text.length && !sdk_is_dated(text);
    if (stump || is_verdict(text) || is_mostly_cells(text)) {
        sdk_report_strays(reader);
        report_text(reader, line, sdk_quote(text).text);
        return;
    }
    /* In a list with no titles, a few lines of text between puzzles stand for lost ones. */
    if (history->in_list && !history->any_title && sdk_char(text, text.length - 1) != ':' &&
        history->stray_count < 8) {
        if (!history->stray_count++) {
            history->stray_line = line;
            history->stray = sdk_quote(text);
        }
    } else {
        history->stray_count = 0;
        history->in_list = false;
    }
    sdk_set_title(reader, sdk_strip(text, " \t,;\""), true);
}
