/* Hands a link to the format that claims it. The link of any other site holds a puzzle if one of
 * its parts is made of cells. */
#include "format/read/link.h"

#include "format/read/address.h"
#include "format/read/cells/line.h"
#include "format/read/cells/words.h"
#include "format/read/formats.h"
#include "format/read/statements.h"

/* The usual parameters come first, since others may hold digits too. */
static sdk_span find_value(const sdk_parsed *parsed, sdk_span link, int *count) {
    sdk_span value = sdk_link_parameter(link, "s");
    value = value.length >= 30 ? value : sdk_link_parameter(link, "puzzle");
    *count = value.length >= 16;
    if (*count)
        return value;
    value.length = 0;
    for (sdk_span word; (word = sdk_take_word(&link, "/?&#=;")).length;) {
        sdk_word_kind kind = sdk_word_kind_of(parsed, word);
        if (kind != SDK_WORD_TEXT && sdk_run(word, "0123456789.-_") == word.length &&
            (kind != SDK_WORD_FULL || !value.length)) {
            *count += !value.length || sdk_word_kind_of(parsed, value) != SDK_WORD_FULL;
            value = word;
        }
    }
    return value;
}

static bool is_penpa(sdk_span link) {
    return sdk_contains(link, "penpa") && sdk_has_char(link, '=');
}

sdk_span sdk_link_cells(sdk_parsed *parsed, sdk_span link) {
    int count;
    sdk_decode_link(link, &parsed->decoded);
    link = sdk_span_in(&parsed->decoded);
    sdk_span cells = sdk_link_format(link) ? sdk_before(link, 0) : find_value(parsed, link, &count);
    return cells.length ? cells : sdk_before(link, 0);
}

bool sdk_link_holds_puzzle(sdk_parsed *parsed, sdk_span link) {
    bool cells = sdk_link_cells(parsed, link).length != 0;
    link = sdk_span_in(&parsed->decoded);
    return cells || sdk_link_format(link) || is_penpa(link);
}

/* A page such as /killer/ or /sudoku-x names a rule. */
static void state_page(sdk_parsed *parsed, sdk_span page) {
    if (sdk_contains(page, "sudoku-x/") || sdk_contains(page, "sudoku_x") ||
        sdk_contains(page, "x-sudoku"))
        parsed->stated.rules |= SUDOKU_RULE_DIAGONAL;
    for (sdk_span word; (word = sdk_take_piece(&page, "/.-_")).length;)
        if (sdk_is_one_of(word, "sudokux diagonal windoku hyper jigsaw killer thermo arrow kropki "
                                "sandwich samurai"))
            sdk_state(parsed, "rules", word);
}

static bool read_other_site(sdk_parsed *parsed, sdk_span link) {
    int count;
    sdk_span value = find_value(parsed, link, &count);
    if (!value.length)
        return sdk_refuse(
            parsed,
            "found a Penpa link, which only draws its puzzle; expected a link with its cells");
    if (count > 1)
        return sdk_refuse(parsed, "found %d puzzles in one link; expected one", count);
    /* A query has `+` for the spaces before statements, but packed data keeps its own. */
    const sdk_format_reader *format = sdk_word_format(value);
    if (format)
        return format->read_word(parsed, value);
    char *start = parsed->decoded.data + (value.at - link.at);
    for (size_t i = 0; i < value.length; i++)
        start[i] = (char)(start[i] == '+' ? ' ' : start[i]);
    state_page(parsed, sdk_link_page(link));
    sdk_state_all(parsed, value);
    return sdk_read_word(parsed, sdk_take_word(&value, " "));
}

bool sdk_read_link(sdk_parsed *parsed, sdk_span link) {
    sdk_decode_link(link, &parsed->decoded);
    link = sdk_span_in(&parsed->decoded);
    sdk_span rest = sdk_after(link, sdk_link_page(link).length);
    for (sdk_span key, value; sdk_take_parameter(&rest, &key, &value);)
        sdk_state_field(parsed, key, value);
    const sdk_format_reader *format = sdk_link_format(link);
    parsed->format = format ? format->format : SUDOKU_FORMAT_LINK;
    if (format)
        return format->read_link(parsed, link);
    bool read = read_other_site(parsed, link);
    parsed->format = SUDOKU_FORMAT_LINK;
    return read;
}
