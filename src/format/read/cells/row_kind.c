/* Whether a line is a row of cells, a border or prose. A row with a stray symbol is still a row.
 * What could be a title too is marked as doubtful, and the rows around it decide. */
#include "format/read/cells/row_kind.h"

#include "base/bits.h"

/* The characters in a row's cells. */
typedef struct tally {
    int total;
    int filled;     /* cells that are not empty */
    int others;     /* neither a digit, an empty cell nor a decoration */
    int letters[2]; /* the others that a large grid could use, in upper and in lower case */
    uint32_t seen;  /* those letters, in this group or run of single cells */
    bool repeats;   /* one came twice, which it does in no row and no group of candidates */
} tally;

static void count_characters(sdk_span cell, const char *alphabet, char last, tally *sum) {
    sum->total += !cell.length;
    sum->seen = cell.length > 1 ? 0 : sum->seen;
    for (size_t i = cell.length == 2 && cell.at[0] == 'u'; i < cell.length; i++) {
        char c = cell.at[i];
        bool other = !sdk_is_digit(c) && !sdk_is_empty(c) && !sdk_among(c, alphabet) &&
                     !sdk_among(c, cell.length > 1 ? SDK_DECORATIONS "()" : "~");
        bool first_byte = ((uint8_t)c & 0xC0) != 0x80;
        sum->total += first_byte;
        sum->others += other && first_byte;
        if (other && sdk_is_letter(c) && sdk_upper(c) <= last) {
            uint32_t bit = UINT32_C(1) << (sdk_upper(c) - 'A');
            sum->letters[sdk_is_lower(c)]++;
            sum->repeats |= (sum->seen & bit) != 0;
            sum->seen |= bit;
        }
    }
    sum->seen = cell.length > 1 ? 0 : sum->seen;
}

int sdk_label_number(sdk_span label) {
    if (label.length == 1 && sdk_is_letter(label.at[0]))
        return sdk_upper(label.at[0]) - 'A' + 1;
    label = sdk_after(label, sdk_run(label, "CcOoLlUuMmNnRrWwVv_ "));
    return label.length > 2 ? -1 : sdk_number(label);
}

static unsigned sign_of(sdk_span cell, const char *alphabet) {
    static const char signs[] = SDK_SIGNS;
    char sign = (char)(cell.length ? cell.at[0] : ' ');
    if (cell.length > 2 || (cell.length == 2 && cell.at[1] != sign) || sdk_among(sign, alphabet))
        return sdk_equals(cell, "-1") ? SDK_SIGN_ZERO : 0;
    return sdk_is_empty(sign) || !cell.length ? 1U << (strchr(signs, sdk_upper(sign)) - signs) : 0;
}

/* A date is made of cell symbols. No row mixes 0 with another sign for an empty cell, but
 * 23.4.1987 is a good row. */
bool sdk_is_dated(sdk_span text) {
    for (sdk_span word; text.length < 60 && (word = sdk_take_word(&text, " \t,;T")).length;) {
        char mark = sdk_char(word, sdk_digit_run(word));
        bool padded = word.length == 10 || mark == '/', fits = word.length <= 10;
        int32_t first = sdk_number(sdk_take_field(&word, mark));
        int32_t month = sdk_number(sdk_take_field(&word, mark)), last = sdk_number(word);
        int32_t century = (first > 31 ? first : last) / 100, day = first > 31 ? last : first;
        if (fits && sdk_among(mark, "-./") && day > 0 && day <= 31 && month > 0 && month <= 31 &&
            (century == 20 || (century == 19 && padded)))
            return true;
    }
    return false;
}

static bool is_row(sdk_span text, const sdk_row *row, const tally *sum) {
    const sdk_row_shape *shape = &row->shape;
    int empties = shape->width - sum->filled,
        strays = sum->others - sum->letters[0] - sum->letters[1];
    /* A word in a sheet, or letters among uneven runs of digits, as in `ISBN 978-3-16`. */
    bool worded = shape->fields
                      ? shape->end && shape->label < 0 && shape->signs <= SDK_SIGN_FIELD &&
                            sdk_is_lower(sdk_char(row->cells[shape->start], 2))
                      : sum->others && shape->doubtful && empties * 3 < shape->width;
    bool large = shape->width >= 8 && !(sum->letters[0] && sum->letters[1]) &&
                 strays <= 1 + sum->total / 32 && (!sum->repeats || sum->total - sum->others >= 3);
    return !worded && !((shape->packed || shape->wide || shape->lettered) && sdk_is_dated(text)) &&
           (shape->ruler || large || sum->others <= 1 ||
            sum->others * (empties >= 4 && shape->signs & SDK_SIGN_DOT ? 2 : 4) <= sum->total);
}

/* A count, a time, a short date, a rating or a word: `1000`, `12:30`, `03-15-24`, `SE 9.8/2.9`. */
static bool may_be_title(sdk_span text, const sdk_row_shape *shape) {
    if (!shape->packed)
        return shape->lettered && shape->wide && shape->label < 0;
    bool number = shape->width <= 8 && (sdk_digit_run(text) == text.length || shape->ink);
    bool date = text.length == 8 && text.at[2] == text.at[5] && sdk_among(text.at[2], "-.") &&
                sdk_count_char(text, text.at[2]) == 2;
    return shape->doubtful || shape->lettered || number || date ||
           sdk_run_until(text, ":/=") < text.length;
}

/* Finds the empty fields at either end, the signs for an empty cell, and whether the rest count up.
 */
static tally describe_cells(const char *alphabet, sdk_row *row) {
    sdk_row_shape *shape = &row->shape;
    tally sum = {0};
    bool counts = true;
    for (int i = 0; i < sdk_row_stored(row); i++) {
        sdk_span cell = row->cells[i];
        unsigned sign = sign_of(cell, alphabet);
        count_characters(cell, alphabet, shape->width >= 24 ? 'Y' : 'P', &sum);
        sum.filled += !sign;
        if (!shape->end) {
            shape->start = i;
            shape->label = (int16_t)sdk_label_number(cell);
        }
        /* A sheet's first 0 may be the row's number. */
        if (shape->end || shape->label || !shape->fields)
            shape->signs |= (uint8_t)sign;
        if (!cell.length)
            continue;
        counts = counts && (!shape->end || shape->end == i) &&
                 sdk_label_number(cell) == shape->label + i - shape->start;
        shape->end = i + 1;
        shape->wide |= sdk_is_alnum(cell.at[0]) && sdk_is_alnum(sdk_char(cell, 1));
    }
    shape->ruler = counts && shape->end - shape->start >= SUDOKU_MIN_SIDE &&
                   (shape->label == 0 || shape->label == 1);
    return sum;
}

void sdk_row_judge(sdk_span text, const char *alphabet, sdk_row *row) {
    sdk_row_shape *shape = &row->shape;
    tally sum = describe_cells(alphabet, row);
    bool enough = shape->width >= SUDOKU_MIN_SIDE || shape->fields;
    shape->ink = enough && !sum.filled && shape->label && shape->signs < SDK_SIGN_ZERO &&
                 !sdk_several(shape->signs >> 1) && !sdk_has_char(text, '+');
    shape->lettered = sum.others != 0;
    bool drawn = sdk_run(text, " \t,;|!:/\\\"'[]{}()=+-_*#~.") == text.length;
    bool no_candidates = enough && !shape->packed && sdk_has_char(text, SDK_NO_CANDIDATES) &&
                         sum.total == shape->width;
    if (drawn && !shape->ink && !no_candidates)
        row->kind = SDK_ROW_BORDER;
    else
        row->kind = enough && is_row(text, row, &sum) ? SDK_ROW_CELLS : SDK_ROW_TEXT;
    shape->doubtful = sum.total < 16 && may_be_title(text, shape);
}
