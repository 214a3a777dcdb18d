/* Above 9x9, the symbols may run from 0, 1 or A. Those that a puzzle shows decide, and where they
 * leave it open the user is asked. */
#include "format/read/cells/alphabet.h"

#include "base/bits.h"

typedef struct census {
    int zeros, empties;
    uint32_t letters; /* bit 0 is A */
    uint32_t usual;   /* the digits seen, if the alphabet is the usual one */
} census;

static census take_census(const sdk_span *cells, size_t count) {
    census seen = {0};
    for (size_t cell = 0; cell < count; cell++)
        for (size_t i = 0; i < cells[cell].length || i == 0; i++) {
            char c = sdk_upper(sdk_char(cells[cell], i));
            if (c == '0') {
                seen.zeros++;
            } else if (sdk_is_digit(c)) {
                seen.usual |= sdk_digit_bit(c - '0');
            } else if (!c || sdk_is_empty(c) || cells[cell].length > 1) {
                seen.empties++;
            }
            if (c >= 'A' && c <= 'Z' && c != 'X')
                seen.letters |= UINT32_C(1) << (c - 'A');
        }
    seen.usual |= seen.letters << 9;
    return seen;
}

static bool use_alphabet(sdk_parsed *parsed, const char *symbols, int side) {
    if (strncmp(symbols, SDK_USUAL_SYMBOLS, (size_t)side) != 0) {
        memcpy(parsed->alphabet, symbols, (size_t)side);
        parsed->alphabet[side] = '\0';
    }
    return true;
}

static bool infer_alphabet(sdk_parsed *parsed, const sdk_span *cells, size_t count,
                           bool zero_may_be_empty) {
    int side = parsed->geometry->side;
    census seen = take_census(cells, count);
    char last = SDK_USUAL_SYMBOLS[side - 1];
    bool has_last = seen.usual & sdk_digit_bit(side);
    if (!(seen.usual & 0x1FF) && seen.letters >> (side - 9))
        return use_alphabet(parsed, "ABCDEFGHIJKLMNOPQRSTUVWXY", side);
    if (seen.zeros && !has_last && (seen.empties || !zero_may_be_empty))
        return use_alphabet(parsed, "0" SDK_USUAL_SYMBOLS, side);
    if (seen.zeros && has_last && seen.empties)
        return sdk_refuse(
            parsed,
            "found 0, %c and empty cells together; expected %d symbols: name them with --alphabet",
            last, side);
    /* More zeros than rows can only be empty cells. */
    bool open = seen.zeros ? seen.zeros <= side && !has_last : side == 16 && seen.usual == 0x7FFF;
    if (open)
        return sdk_refuse(parsed, "the symbols could be 0-%c or 1-%c; say which with --alphabet",
                          SDK_USUAL_SYMBOLS[side - 2], last);
    return true;
}

bool sdk_choose_alphabet(sdk_parsed *parsed, const sdk_span *cells, size_t count,
                         bool zero_may_be_empty) {
    int side = parsed->geometry->side;
    const char *stated = sdk_stated_alphabet(parsed);
    if (*stated && strlen(stated) != (size_t)side)
        return sdk_refuse(parsed, "found a %dx%d puzzle; the alphabet has %zu symbols", side, side,
                          strlen(stated));
    if (*stated)
        return use_alphabet(parsed, stated, side);
    return side <= 9 || infer_alphabet(parsed, cells, count, zero_may_be_empty);
}

int sdk_digit_of(const sdk_parsed *parsed, char symbol) {
    const char *symbols = *parsed->alphabet ? parsed->alphabet : SDK_USUAL_SYMBOLS;
    int side = parsed->geometry->side, folded = sdk_is_empty(symbol) ? 0 : -1;
    for (int i = 0; i < side; i++) {
        if (symbols[i] == symbol)
            return i + 1;
        if (sdk_upper(symbols[i]) == sdk_upper(symbol))
            folded = i + 1;
    }
    return folded;
}
