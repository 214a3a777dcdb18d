/* Tries what has a grammar first: a word or a JSON object that a format claims, a link, a list.
 * Only then does it look for cells among the words. */
#include "format/read/value.h"

#include "format/classic.h"
#include "format/read/address.h"
#include "format/read/cells/clean.h"
#include "format/read/cells/line.h"
#include "format/read/formats.h"
#include "format/read/link.h"
#include "format/read/statements.h"

#include <stdlib.h>

enum {
    SHORTEST_CLAIMED_WORD = 12,
    LONGEST_LABEL = 29 /* a longer word before a claimed one would be a puzzle itself */
};

sdk_span sdk_find_claimed_word(sdk_span text) {
    for (int i = 0; i < 8; i++) {
        sdk_span word = sdk_take_word(&text, " \t");
        if (word.length >= SHORTEST_CLAIMED_WORD && sdk_cell_run(word) < word.length &&
            sdk_word_format(word))
            return word;
        if (word.length > LONGEST_LABEL || sdk_has_char(word, '='))
            break;
    }
    return sdk_before(text, 0);
}

bool sdk_starts_with_claimed_word(sdk_span text) {
    sdk_span word = sdk_find_claimed_word(text);
    return word.length && word.at == sdk_trim(text).at &&
           !(word.at[0] == '`' && sdk_end(word)[-1] == '`' && word.length > SDK_CLASSIC_CELLS);
}

/* `'...` and `="..."` are how spreadsheets are told that a field is text. */
static sdk_span cleaned_text(const sdk_parsed *parsed) {
    sdk_span text = sdk_strip(sdk_span_in(&parsed->cleaned), " \n");
    return sdk_among(sdk_char(text, 0), "'=") ? sdk_strip(text, " '\"=") : text;
}

static sdk_span clean(sdk_parsed *parsed, sdk_span value) {
    sdk_clean(value, &parsed->cleaned);
    return cleaned_text(parsed);
}

/* A link that stands after a puzzle is its comment. */
static sdk_span find_puzzle_link(sdk_parsed *parsed, sdk_span text) {
    sdk_span link = sdk_find_link(text);
    bool counts = link.length && !sdk_holds_long_word(parsed, sdk_span_between(text.at, link.at)) &&
                  sdk_link_holds_puzzle(parsed, link);
    return sdk_before(link, counts ? link.length : 0);
}

static bool is_object(sdk_span value) {
    return sdk_starts(value, "{") && sdk_contains(value, "\":");
}

/* Cells that are set apart, in a list or in lines. */
static sdk_word_kind kind_of_cells(const sdk_parsed *parsed, sdk_span text) {
    sdk_cell_list list;
    sdk_gather_cells(parsed, text, &list);
    sdk_row_judge(text, sdk_stated_alphabet(parsed), &list.all);
    const sdk_row_shape *shape = &list.all.shape;
    if (list.all.kind != SDK_ROW_CELLS ||
        shape->width <
            (list.rows > 1 || sdk_among(sdk_char(text, 0), "[(") ? 16 : SUDOKU_MAX_SIDE + 1))
        return SDK_WORD_TEXT;
    if (!sdk_square_side((size_t)shape->width))
        return shape->width > 50 ? SDK_WORD_DAMAGED : SDK_WORD_TEXT;
    return shape->signs || !shape->label ? SDK_WORD_OPEN : SDK_WORD_FULL;
}

sdk_word_kind sdk_value_kind(sdk_parsed *parsed, sdk_span value) {
    if (sdk_is_plain_line(value) || value.length < 16)
        return sdk_word_kind_of(parsed, sdk_strip(value, "'\"="));
    if (sdk_find_claimed_word(value).length ||
        (is_object(value) && sdk_contains(value, "\"grid\"")))
        return SDK_WORD_OPEN;
    sdk_span text = clean(parsed, value), rest = text, word = sdk_take_word(&rest, " ");
    sdk_span link = find_puzzle_link(parsed, text);
    if (link.length && sdk_word_kind_of(parsed, sdk_link_cells(parsed, link)) == SDK_WORD_FULL)
        return SDK_WORD_FULL;
    if (link.length || sdk_line_format(text))
        return SDK_WORD_OPEN;
    if (sdk_is_four_by_four(parsed, word))
        return sdk_run(word, "1234") == word.length ? SDK_WORD_FULL : SDK_WORD_OPEN;
    sdk_word_kind kind = sdk_word_kind_of(parsed, word);
    bool whole =
        sdk_run_until(word, "\n,[/|") == word.length && (kind != SDK_WORD_TEXT || !rest.length);
    return whole ? kind : kind_of_cells(parsed, text);
}

/* Applies the statements on either side of the puzzle, and keeps the rest as title and comment. */
static void take_surroundings(sdk_parsed *parsed, sdk_span text, sdk_span puzzle) {
    sdk_span sides[] = {sdk_span_between(text.at, puzzle.at),
                        sdk_span_between(sdk_end(puzzle), sdk_end(text))};
    for (int i = 0; i < 2; i++) {
        sdk_span side = sides[i], statement = sdk_find_statement(side);
        sdk_state_all(parsed, side);
        if (statement.length)
            side = sdk_span_between(side.at, statement.at);
        sdk_set_note(i ? &parsed->comment : &parsed->title, sdk_strip(side, " \t,;:#()[]<>\""));
    }
}

static bool read_claimed_word(sdk_parsed *parsed, sdk_span text, sdk_span word) {
    const sdk_format_reader *format = sdk_word_format(word);
    take_surroundings(parsed, text, word);
    parsed->format = format->format;
    return format->read_word(parsed, word);
}

static bool read_object(sdk_parsed *parsed, sdk_span text) {
    sdk_json *object;
    sudoku_error error;
    if (!sdk_succeeded(parsed, sdk_json_parse(text, &object, &error), &error))
        return false;
    const sdk_format_reader *format = sdk_object_format(object);
    if (format) {
        parsed->format = format->format;
        format->read_object(parsed, object);
    } else {
        sdk_refuse(parsed, "found JSON of an unknown kind; expected a puzzle");
    }
    free(object);
    return !*parsed->problem;
}

static bool read_cells(sdk_parsed *parsed, sdk_span text) {
    const sdk_format_reader *format = sdk_line_format(text);
    if (format) {
        parsed->format = format->format;
        return format->read_line(parsed, text);
    }
    if (sdk_is_spreadsheet_number(text) && sdk_is_decimal(text))
        return sdk_read_word(parsed, text);
    return (sdk_has_char(text, '\n') || sdk_starts(text, "[")) && !sdk_holds_long_word(parsed, text)
               ? sdk_read_spaced(parsed, text)
               : sdk_read_words(parsed, text);
}

bool sdk_read_value(sdk_parsed *parsed, sdk_span value) {
    if (sdk_is_plain_line(value))
        return sdk_read_word(parsed, value);
    if (is_object(value))
        return read_object(parsed, value);
    /* Cleaning would spoil a word that has brackets or backticks among its own signs. */
    sdk_span text = value, word = sdk_find_claimed_word(text);
    if (!word.length) {
        text = clean(parsed, value);
        word = text.length == value.length ? word : sdk_find_claimed_word(text);
    }
    if (word.length)
        return read_claimed_word(parsed, text, word);
    sdk_span link = find_puzzle_link(parsed, text);
    if (link.length) {
        take_surroundings(parsed, text, link);
        return sdk_read_link(parsed, link);
    }
    sdk_state_all(parsed, text);
    sdk_erase_statements(&parsed->cleaned);
    return read_cells(parsed, cleaned_text(parsed));
}

void sdk_read_solution_value(sdk_parsed *parsed, sdk_span value) {
    if (!sdk_is_plain_line(value)) {
        value = clean(parsed, value);
        sdk_span link = sdk_find_link(value);
        value = link.length ? sdk_link_cells(parsed, link) : value;
    }
    sdk_read_solution(parsed, value);
}
