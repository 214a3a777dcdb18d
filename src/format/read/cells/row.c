/* Cuts one line of a grid into cells: by its columns, by a delimiter, or else into words, which are
 * either a cell each or runs of cells. */
#include "format/read/cells/row.h"

#include "format/read/cells/numbers.h"
#include "format/read/fields.h"

#define GAPS " \t\r\n,;|!:/\"'[]{}()"

static void add(sdk_row *row, sdk_span cell) {
    if (row->shape.width < SUDOKU_MAX_CELLS)
        row->cells[row->shape.width] = cell;
    row->shape.width++;
}

void sdk_row_add_characters(sdk_row *row, sdk_span word) {
    for (size_t length; word.length; word = sdk_after(word, length)) {
        length = 1;
        while ((uint8_t)word.at[0] >= 0xC0 && ((uint8_t)sdk_char(word, length) & 0xC0) == 0x80)
            length++;
        add(row, sdk_before(word, length));
    }
}

/* Brackets around one number are kept, since they may be its sign. */
static sdk_span with_brackets(sdk_span cell, sdk_span text) {
    bool enclosed = cell.at > text.at && cell.at[-1] == '(' && sdk_end(cell) < sdk_end(text) &&
                    *sdk_end(cell) == ')' &&
                    (cell.length == 1 || sdk_starts(cell, "1.0") || sdk_starts(cell, "1,0"));
    return enclosed ? (sdk_span){cell.at - 1, cell.length + 2} : cell;
}

/* `r1 5 3 .`, `Row 1,5,3,`, `1: 53.`, `A | 5 3 . | A` */
static sdk_span drop_label(sdk_span text, sdk_row *row) {
    sdk_span rest = sdk_after(text, sdk_run(text, " \t,;"));
    size_t name = sdk_starts(rest, "row ") ? 4 : sdk_starts(rest, "r") && rest.length > 4;
    sdk_span label = sdk_before(rest, name + sdk_run_until(sdk_after(rest, name), " \t,;|:"));
    int number = sdk_label_number(label);
    rest = sdk_strip(sdk_after(rest, label.length), " ");
    sdk_span bars = sdk_after(rest, 1), box = sdk_take_field(&bars, '|');
    bool caption = sdk_starts(rest, ": ") && rest.length > 10 && sdk_count_char(rest, ':') == 1;
    bool spaced = sdk_has_char(sdk_trim(box), ' ') ||
                  (box.length >= 7 && box.at[0] == ' ' && sdk_end(rest)[-1] == '|');
    bool set_off = sdk_starts(rest, "|") && bars.at &&
                   (spaced || (label.length == 1 && sdk_trim(box).length >= 3));
    row->shape.labelled = number >= 0 && ((name && label.length > 1) || caption || set_off);
    if (!row->shape.labelled)
        return text;
    sdk_span body = sdk_trim(sdk_before(rest, rest.length - label.length));
    if (set_off && sdk_end(body)[-1] == '|' &&
        sdk_label_number(sdk_trim(sdk_after(rest, body.length))) == number)
        return body;
    return sdk_strip(sdk_after(rest, sdk_among(sdk_char(rest, 0), ":,;\t")), " ");
}

/* `| 5 3   |   7   |`: a space for an empty cell, in boxes of equal width. */
static bool split_columns(sdk_span inside, sdk_row *row) {
    size_t width = sdk_run_until(inside, "|");
    if (width < 5 || width % 2 == 0 || inside.length % (width + 1) != width)
        return false;
    for (size_t i = 0; i < inside.length; i++) {
        char c = inside.at[i], gap = i % (width + 1) == width ? '|' : ' ';
        if (c != gap && (gap == '|' || i % 2 == 0 || !sdk_is_alnum(c) || sdk_is_empty(c)))
            return false;
        if (i % 2 && gap == ' ')
            add(row, (sdk_span){inside.at + i, c != ' '});
    }
    return sdk_contains(inside, "  ") && row->shape.width <= SUDOKU_MAX_SIDE;
}

static bool is_group_of_candidates(sdk_span word, int words, const char *alphabet) {
    for (size_t i = word.length == 2 && word.at[0] == 'u'; i < word.length; i++) {
        char c = word.at[i];
        bool again = sdk_has_char(sdk_after(word, i + 1), c);
        bool foreign = sdk_among(c, "._Xx?") || (words < 10 && c == '0') ||
                       (sdk_is_digit(c) && c - '0' > words) || (words < 6 && sdk_is_letter(c));
        if (again || (foreign && !sdk_among(c, alphabet)))
            return false;
    }
    return true;
}

/* Whether the words are runs of cells, as in `53. .7. ...`, rather than a cell each. */
static bool is_packed(const sdk_row *row, const char *alphabet) {
    int words = row->shape.width;
    if (words < SUDOKU_MIN_SIDE)
        return true;
    size_t length = row->cells[0].length;
    /* Boxes that are a side long in all are packed rows, whatever their symbols. */
    alphabet = length * (size_t)words == strlen(alphabet) ? "" : alphabet;
    bool candidates = true;
    for (int i = 0; i < words; i++) {
        if (words > 27 || length < 2 || row->cells[i].length != length)
            return false;
        candidates = candidates && is_group_of_candidates(row->cells[i], words, alphabet);
    }
    return !candidates && (words < 7 || length == (size_t)words || length * (size_t)words == 81);
}

/* An empty field is an empty cell. But `||` is the edge of a box, unless the row has no other way
 * to show one. */
static bool split_fields(sdk_span text, char delimiter, bool bare, const char *alphabet,
                         sdk_row *row) {
    bool tight = delimiter != '|' || bare || sdk_run_until(text, " .0_") == text.length;
    size_t filled = 0, longest = 0;
    for (sdk_span rest = text; rest.at;) {
        sdk_span raw = sdk_take_field(&rest, delimiter);
        sdk_span field = with_brackets(sdk_strip(raw, " \t\r\n,\"'=|[]{}()"), raw);
        if (sdk_run_until(field, "|\n") < field.length ||
            (sdk_has_char(field, ' ') && !sdk_starts(field, "col")))
            return false;
        if (field.length || (raw.length ? !sdk_has_char(raw, '|') : tight))
            add(row, field);
    }
    sdk_simplify_numbers(row->cells, sdk_row_stored(row));
    for (int i = 0; i < sdk_row_stored(row); i++) {
        filled += row->cells[i].length != 0;
        longest = row->cells[i].length > longest ? row->cells[i].length : longest;
    }
    /* An editor may have trimmed the empty fields from a row's end. */
    if (row->shape.width < SUDOKU_MIN_SIDE)
        return delimiter != '|' && longest == 1 && sdk_run(text, "123456789,;\t") == text.length;
    return longest <= 2 || (filled >= SUDOKU_MIN_SIDE && !is_packed(row, alphabet));
}

static void split_words(sdk_span text, const char *alphabet, sdk_row *row) {
    sdk_span rest = text;
    for (sdk_span word; (word = sdk_take_word(&rest, GAPS)).length;)
        if (!sdk_equals(word, "+"))
            add(row, with_brackets(word, text));
    /* A number such as `#12` after a whole row is a remark, and no group of candidates. */
    int cells = row->shape.width - 1;
    if ((cells == 9 || cells == 16 || cells == 25) && sdk_starts(row->cells[cells], "#"))
        text = sdk_span_between(text.at, row->cells[--row->shape.width].at);
    sdk_simplify_numbers(row->cells, sdk_row_stored(row));
    if (!is_packed(row, alphabet))
        return;
    row->shape.width = 0;
    for (sdk_span word; (word = sdk_take_word(&text, GAPS "+")).length;) {
        sdk_row_add_characters(row, word);
        row->shape.packed |= word.length > 1;
        row->shape.doubtful |= (size_t)row->shape.width % word.length != 0;
    }
}

sdk_span sdk_row_cut(sdk_span text, const char *alphabet, bool columns, sdk_row *row) {
    size_t hash = sdk_find(text, " # "), slashes = sdk_find(text, " // ");
    text = drop_label(sdk_strip(sdk_before(text, hash < slashes ? hash : slashes), " "), row);
    sdk_row_shape start = row->shape = (sdk_row_shape){.labelled = row->shape.labelled};
    text.length -= text.length > 1 && sdk_end(text)[-1] == ',' && sdk_end(text)[-2] == ')' &&
                   sdk_count_char(text, ')') == 1; /* a tuple's comma */
    char delimiter = sdk_find_delimiter(text);
    /* Nine cells have eight bars between them, and two more if they are framed. */
    bool framed = text.length > 4 && text.at[0] == '|' && sdk_end(text)[-1] == '|';
    bool bare = sdk_count_char(text, '|') == 8 && sdk_run(text, "123456789| ") == text.length;
    sdk_span inside = framed && !bare ? sdk_span_between(text.at + 1, sdk_end(text) - 1) : text;
    row->shape.columns = columns && framed && split_columns(inside, row);
    if (!row->shape.columns) {
        row->shape = start;
        row->shape.fields = delimiter && (delimiter != '|' || framed || bare) &&
                            split_fields(inside, delimiter, bare, alphabet, row);
    }
    if (!row->shape.columns && !row->shape.fields) {
        row->shape = start;
        split_words(text, alphabet, row);
    }
    return text;
}
