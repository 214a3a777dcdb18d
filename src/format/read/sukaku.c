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

/* sdk_place_lone_digits, with the houses known to the compiler. */
static void place_classic(const uint32_t *marks, uint8_t *givens) {
    uint32_t rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};
    for (int row = 0; row < 9; row++) {
        SDK_UNROLL
        for (int column = 0; column < 9; column++) {
            uint32_t set = marks[9 * row + column], listed = set & (set - 1) ? set : 0;
            rows[row] |= listed;
            columns[column] |= listed;
            boxes[row / 3 * 3 + column / 3] |= listed;
        }
    }
    for (int row = 0; row < 9; row++) {
        SDK_UNROLL
        for (int column = 0; column < 9; column++) {
            /* A cell with several candidates is among those that list them. */
            uint32_t lone = marks[9 * row + column] &
                            ~(rows[row] | columns[column] | boxes[row / 3 * 3 + column / 3]);
            givens[9 * row + column] = (uint8_t)(sdk_lowest(lone << 1 | !lone));
        }
    }
}

bool sdk_decode_classic_sukaku(const char *text, uint32_t *marks, uint8_t *givens) {
    static const char places[] = "1234567812345678";
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    sdk_bytes stray = {0};
    bool stray_nine = false;
    /* The first eight characters of two cells fill a vector. The last cell is taken twice. */
    for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell += 2) {
        int pair[2] = {cell, cell + (cell + 1 < SDK_CLASSIC_CELLS)};
        uint64_t halves[2];
        memcpy(&halves[0], text + 9 * pair[0], 8);
        memcpy(&halves[1], text + 9 * pair[1], 8);
        sdk_bytes symbols = sdk_bytes_load(halves);
        sdk_bytes listed = (sdk_bytes)(symbols == sdk_bytes_load(places));
        stray |= ~(listed | (sdk_bytes)(symbols == '.') | (sdk_bytes)(symbols == '0'));
        sdk_bytes_store(halves, listed & sdk_bytes_load(bits));
        for (int i = 0; i < 2; i++) {
            char nine = text[9 * pair[i] + 8];
            stray_nine |= (nine != '9') & (nine != '.') & (nine != '0');
            /* The product sums the bytes into the top one. */
            marks[pair[i]] =
                (uint32_t)(halves[i] * 0x0101010101010101 >> 56) | (uint32_t)(nine == '9') << 8;
        }
    }
    place_classic(marks, givens);
    return !stray_nine && !sdk_bytes_any(stray);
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
