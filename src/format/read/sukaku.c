/* A character for each digit of each cell. */
#include "format/read/reader.h"

/* 64 characters are an 8x8 puzzle too, but one with these digits would clash. */
static bool is_smallest_sukaku(sdk_span word) {
    bool repeats = false;
    for (size_t i = 0; i < word.length; i++) {
        if (!sdk_is_empty(word.at[i]) && word.at[i] != (char)('1' + i % 4))
            return false;
        repeats |= i % 8 >= 4 && !sdk_is_empty(word.at[i]) && word.at[i] == word.at[i - 4];
    }
    return repeats || sdk_count_char(word, '.') == 48;
}

int sdk_sukaku_side(const sudoku_reader *reader, sdk_span word) {
    if (word.length == 64)
        return reader->options.side == 4 || reader->options.format == SUDOKU_FORMAT_SUKAKU ||
                       (!reader->options.side && is_smallest_sukaku(word))
                   ? 4
                   : 0;
    for (size_t side = SUDOKU_MIN_SIDE; side <= SUDOKU_MAX_SIDE; side++)
        if (word.length == side * side * side)
            return (int)side;
    return 0;
}

bool sdk_read_sukaku(sudoku_reader *reader, sdk_span word, int side) {
    sdk_draft *draft = &reader->draft;
    draft->format = SUDOKU_FORMAT_SUKAKU;
    reader->cells[0] = word;
    if (!sdk_choose_geometry(reader, side) ||
        !sdk_choose_alphabet(reader, 1, sdk_count_char(word, '0') > (size_t)side * (size_t)side))
        return false;
    const char *symbols = *draft->alphabet ? draft->alphabet : SDK_USUAL_SYMBOLS, *at = word.at;
    for (int cell = 0; cell < side * side; cell++) {
        uint32_t marks = 0;
        for (int i = 0; i < side; i++, at++) {
            bool listed = sdk_upper(*at) == sdk_upper(symbols[i]);
            if (!listed && !sdk_is_empty(*at))
                return sdk_refuse(
                    reader, "found %s at character %d of a Sukaku; expected '%c' or '.'%s",
                    sdk_quote((sdk_span){at, 1}).text, cell * side + i + 1, symbols[i],
                    side == 9 ? " (a 27x27 puzzle would be past the largest side, 25)" : "");
            marks |= (uint32_t)listed << i;
        }
        draft->marks[cell] = marks;
    }
    sdk_place_lone_digits(draft->geometry, draft->marks, draft->givens);
    draft->has_marks = true;
    return true;
}
