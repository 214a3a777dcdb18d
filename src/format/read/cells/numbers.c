/* The grammar of a number: a sign, digits, a point or a comma, a fraction and an exponent. */
#include "format/read/cells/numbers.h"

typedef struct number {
    sdk_span whole, fraction, exponent;
} number;

static number parse(sdk_span text) {
    sdk_span whole = sdk_before(text, sdk_starts(text, "-1") ? 2 : sdk_digit_run(text));
    text = sdk_after(text, whole.length + sdk_among(sdk_char(text, whole.length), ".,"));
    return (number){whole, sdk_before(text, sdk_digit_run(text)),
                    sdk_after(text, sdk_digit_run(text))};
}

bool sdk_is_spreadsheet_number(sdk_span word) {
    number n = parse(sdk_before(word, 32));
    bool plus = sdk_starts(n.exponent, "e+");
    return n.whole.length == 1 && (plus || (n.fraction.length && sdk_starts(n.exponent, "e"))) &&
           n.exponent.length <= 4U + plus && sdk_number(sdk_after(n.exponent, 1U + plus)) >= 12;
}

/* `at` is NULL unless the cell is a whole number or missing. */
static sdk_span simplify(sdk_span cell) {
    static const char tens[] = "10111213141516171819202122232425";
    if (cell.length == 1 || sdk_digit_run(cell) == cell.length)
        return cell;
    if (sdk_is_one_of(cell, "nan na"))
        return sdk_before(cell, 0);
    if (sdk_is_one_of(cell, "null none"))
        return sdk_span_of(".");
    bool minus = sdk_end(cell)[-1] == '-', brackets = cell.at[0] == '(' && sdk_end(cell)[-1] == ')';
    number n = parse(sdk_after(sdk_before(cell, cell.length - (minus || brackets)), brackets));
    if (n.whole.length == 1 && sdk_equals(n.exponent, "e+01")) {
        int value = (n.whole.at[0] - '0') * 10 + (n.fraction.length ? n.fraction.at[0] - '0' : 0);
        if (value >= 10 && value <= SUDOKU_MAX_SIDE)
            n = (number){{tens + 2 * (value - 10), 2}, sdk_after(n.fraction, 1), {"", 0}};
    }
    bool whole = n.whole.length && sdk_run(n.fraction, "0") == n.fraction.length &&
                 (!n.exponent.length || sdk_equals(n.exponent, "e+00"));
    if (whole && minus)
        return sdk_equals(n.whole, "1") ? sdk_span_of("-1") : (sdk_span){NULL, 0};
    if (whole && brackets)
        return sdk_equals(n.whole, "1") ? sdk_span_of("(1)") : cell;
    return whole ? n.whole : (sdk_span){NULL, 0};
}

/* Beside `5.`, a lone dot has lost its digit. */
void sdk_simplify_numbers(sdk_span *cells, int count) {
    bool dot = false, pointed = false;
    for (int i = 0; i < count; i++) {
        dot |= sdk_equals(cells[i], ".");
        pointed |= cells[i].length > 1 && sdk_end(cells[i])[-1] == '.';
        if (!simplify(cells[i]).at || (dot && pointed))
            return;
    }
    for (int i = 0; i < count; i++)
        cells[i] = simplify(cells[i]);
}

static bool is_bracketed(sdk_span cell) {
    return cell.length == 3 && cell.at[0] == '(' && cell.at[2] == ')';
}

void sdk_simplify_negatives(sdk_span *cells, int count) {
    int ones = 0, others = 0;
    for (int i = 0; i < count; i++) {
        ones += is_bracketed(cells[i]) && cells[i].at[1] == '1';
        others += is_bracketed(cells[i]) && cells[i].at[1] != '1';
    }
    /* Brackets may mark givens instead, but the digit 1 stands at most once in a row. */
    bool marks = others && ones * ones <= count;
    for (int i = 0; ones + others && i < count; i++)
        if (is_bracketed(cells[i]) && (marks || cells[i].at[1] == '1'))
            cells[i] = marks ? (sdk_span){cells[i].at + 1, 1} : sdk_span_of("-1");
}
