/* A word is taken for a puzzle by its length and by the share of cell symbols in it. */
#include "format/read/cells/words.h"

#include "format/classic.h"
#include "format/read/cells/line.h"
#include "format/read/cells/sukaku.h"

#define SEPARATORS " \t\r\n,;|\"':=#()[]{}<>"

enum {
    SHORTEST_LONG_WORD = 30 /* longer than any row of a grid or any group of candidates */
};

/* Hashes and UUIDs are long and rich in digits, but they are not damaged puzzles. */
static bool is_hash(sdk_span word) {
    size_t letters = 0;
    for (size_t i = 0; i < word.length; i++)
        letters += sdk_is_letter(word.at[i]);
    return word.length <= 64 && letters >= 4 &&
           sdk_run(word, "0123456789abcdefABCDEF-") == word.length;
}

static bool resembles_puzzle(const sdk_parsed *parsed, sdk_span word, size_t *empties) {
    size_t cells = 0, symbols = 0, letters = 0;
    const char *alphabet = sdk_stated_alphabet(parsed);
    for (size_t i = 0; i < word.length; i++) {
        char c = word.at[i];
        bool own = *alphabet && sdk_among(c, alphabet);
        *empties += !own && sdk_is_empty(c);
        cells += own || sdk_is_empty(c) || sdk_is_digit(c);
        symbols += own || sdk_is_alnum(c);
        letters += !own && c != 'x' && c != 'X' && sdk_is_letter(c);
    }
    /* With no digit it is a ruled line, unless it is exactly an empty grid. */
    if (!symbols)
        return sdk_count_char(word, word.at[0]) == word.length &&
               (word.at[0] == '.' || (word.length == SDK_CLASSIC_CELLS && *empties));
    if (word.length >= 75)
        return (cells + letters) * 10 >= word.length * 8;
    return cells * 10 >= word.length * 7 && (symbols > letters || sdk_has_char(word, '.')) &&
           (*sdk_stated_alphabet(parsed) || !is_hash(word));
}

static sdk_word_kind kind_of(const sdk_parsed *parsed, sdk_span word, size_t shortest) {
    uint8_t digits[SDK_CLASSIC_CELLS];
    if (word.length == SDK_CLASSIC_CELLS && !*sdk_stated_alphabet(parsed) &&
        sdk_decode_classic(word.at, digits))
        return sdk_classic_is_full(digits) ? SDK_WORD_FULL : SDK_WORD_OPEN;
    size_t empties = 0;
    if (sdk_is_spreadsheet_number(word))
        return SDK_WORD_DAMAGED;
    if (word.length < shortest || !resembles_puzzle(parsed, word, &empties))
        return SDK_WORD_TEXT;
    if (!sdk_square_side(word.length) && !sdk_sukaku_side(parsed, word))
        return SDK_WORD_DAMAGED;
    return empties ? SDK_WORD_OPEN : SDK_WORD_FULL;
}

sdk_word_kind sdk_word_kind_of(const sdk_parsed *parsed, sdk_span word) {
    return kind_of(parsed, word, SHORTEST_LONG_WORD);
}

bool sdk_is_four_by_four(const sdk_parsed *parsed, sdk_span word) {
    const char *symbols = *sdk_stated_alphabet(parsed) ? sdk_stated_alphabet(parsed) : "1234";
    for (size_t i = 0; i < word.length; i++)
        if (!sdk_is_empty(word.at[i]) && !sdk_among(word.at[i], symbols))
            return false;
    return word.length == 16 && sdk_run(word, "-_*") < 16 &&
           (!sdk_stated_side(parsed) || sdk_stated_side(parsed) == 4);
}

static size_t longest_word(const sdk_parsed *parsed, sdk_span text) {
    size_t longest = 0;
    for (sdk_span word; (word = sdk_take_word(&text, SEPARATORS)).length;)
        if (word.length > longest && sdk_word_kind_of(parsed, word) != SDK_WORD_TEXT)
            longest = word.length;
    return longest;
}

bool sdk_holds_long_word(const sdk_parsed *parsed, sdk_span text) {
    return longest_word(parsed, text) != 0;
}

typedef struct finding {
    sdk_span word;
    sdk_word_kind kind;
} finding;

/* Gives the first three words that could be the puzzle or its solution. Small puzzles are too short
 * to stand out, and count only on a line with no long word. */
static int find_words(const sdk_parsed *parsed, sdk_span text, finding found[3]) {
    size_t longest = longest_word(parsed, text);
    int count = 0;
    for (sdk_span word; count < 3 && (word = sdk_take_word(&text, SEPARATORS)).length;) {
        sdk_word_kind kind = kind_of(parsed, word, longest ? SHORTEST_LONG_WORD : 12);
        if (word.length * 2 <= longest)
            kind = sdk_is_spreadsheet_number(word) ||
                           (!count && word.length > 8 && sdk_count_char(word, '.') > 3 &&
                            sdk_run(word, ".") < word.length)
                       ? SDK_WORD_DAMAGED
                       : SDK_WORD_TEXT;
        if (kind != SDK_WORD_TEXT)
            found[count++] = (finding){word, kind};
        if (count && sdk_starts(sdk_after(text, sdk_run(text, " \t")), "#"))
            break;
    }
    return count;
}

static bool extends(sdk_span later, sdk_span earlier) {
    size_t i = 0;
    while (i < earlier.length &&
           (sdk_is_empty(earlier.at[i]) || earlier.at[i] == sdk_char(later, i)))
        i++;
    return i == earlier.length && later.length == earlier.length;
}

/* A whole grid beside a damaged word is the solution of a lost puzzle, never the puzzle. */
static int choose_puzzle(const finding *found, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        sdk_word_kind kind = found[i].kind, held = found[best].kind;
        bool lost_solution = held == SDK_WORD_DAMAGED &&
                             (sdk_is_spreadsheet_number(found[best].word) ||
                              sdk_run(found[best].word, "123456789") == found[best].word.length);
        if (held == SDK_WORD_FULL
                ? kind != SDK_WORD_FULL
                : kind == SDK_WORD_OPEN &&
                      (lost_solution || (extends(found[best].word, found[i].word) &&
                                         !extends(found[i].word, found[best].word))))
            best = i;
    }
    return best;
}

static void note_surroundings(sdk_parsed *parsed, sdk_span text, const finding *found, int count) {
    sdk_span before = sdk_strip(sdk_span_between(text.at, found[0].word.at), SEPARATORS);
    sdk_span after = sdk_span_between(sdk_end(found[count - 1].word), sdk_end(text));
    if (before.length)
        sdk_set_note(&parsed->title, before);
    sdk_set_note(&parsed->comment, sdk_after(after, sdk_run(after, " \t,;|\"'#")));
}

bool sdk_read_words(sdk_parsed *parsed, sdk_span text) {
    finding found[3];
    int count = find_words(parsed, text, found);
    if (!count || (found[0].word.length < 16 && count == 1 &&
                   !sdk_is_spreadsheet_number(found[0].word) && !sdk_has_char(text, '\t')))
        return sdk_read_spaced(parsed, text);
    int best = choose_puzzle(found, count), other = count < 2 ? -1 : best ? 0 : 1;
    sdk_span puzzle = found[best].word;
    for (int i = 0; i < count; i++)
        if (i != best && found[i].kind == SDK_WORD_OPEN && found[best].kind == SDK_WORD_OPEN &&
            found[i].word.length == puzzle.length && !extends(found[i].word, puzzle) &&
            sdk_count_char(found[i].word, '.') + sdk_count_char(found[i].word, '0') > 3)
            return sdk_refuse(
                parsed,
                "found two different puzzles on one line; expected one, or --column to choose");
    note_surroundings(parsed, text, found, count);
    if (!sdk_read_word(parsed, puzzle))
        return false;
    if (other >= 0)
        sdk_read_solution(parsed, found[other].word);
    return true;
}
