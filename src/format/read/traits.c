/* `box=2x3`, `rules=diagonal`, `regions=AAAB...` and `alphabet=0-F` beside a puzzle. */
#include "base/error.h"
#include "format/names.h"
#include "format/read/reader.h"

#include <stdio.h>

static sudoku_status state_box(sdk_traits *traits, sdk_span value, sudoku_error *error) {
    size_t cross = sdk_find(value, "x");
    int32_t rows = sdk_number(sdk_before(value, cross));
    int32_t columns = sdk_number(sdk_after(value, cross + 1));
    if (rows < 1 || columns < 1)
        return sdk_fail(error, SUDOKU_ERROR_INPUT,
                        "found the box %s; expected rows x columns, as in 2x3",
                        sdk_quote(value).text);
    traits->box_rows = rows;
    traits->box_columns = columns;
    return SUDOKU_OK;
}

static sudoku_status state_regions(sdk_traits *traits, sdk_span value, sudoku_error *error) {
    for (size_t i = 0; i < value.length; i++)
        if (!sdk_is_alnum(value.at[i]))
            return sdk_fail(error, SUDOKU_ERROR_INPUT,
                            "found %s in the region map; expected a letter",
                            sdk_quote(sdk_before(sdk_after(value, i), 1)).text);
    traits->region_count = value.length;
    memcpy(traits->regions, value.at, sdk_before(value, sizeof traits->regions).length);
    return SUDOKU_OK;
}

static sudoku_status state(sdk_traits *traits, sdk_span key, sdk_span value, sudoku_error *error) {
    if (!value.length)
        return sdk_fail(error, SUDOKU_ERROR_INPUT, "found nothing after %s; expected its value",
                        sdk_quote(key).text);
    if (sdk_starts(key, "box"))
        return state_box(traits, value, error);
    if (sdk_starts(key, "region"))
        return state_regions(traits, value, error);
    if (sdk_starts(key, "alphabet")) {
        char text[4 * SUDOKU_MAX_SIDE] = {0};
        memcpy(text, value.at, sdk_before(value, sizeof text - 1).length);
        return sudoku_alphabet_parse(text, traits->alphabet, error);
    }
    unsigned rules = 0;
    sudoku_status status = sdk_rules_read(value, &rules, error);
    traits->rules |= rules;
    return status;
}

void sdk_state_trait(sudoku_reader *reader, sdk_span key, sdk_span value) {
    sudoku_error error;
    reader->traits.stated = true;
    if (state(&reader->traits, key, value, &error) != SUDOKU_OK)
        snprintf(reader->traits.problem, SDK_PROBLEM_SIZE, "%.300s", error.message);
}

/* The first key in the text, with its `=`; empty if there is none. */
static sdk_span find_key(sdk_span text) {
    static const char *const keys[] = {
        "rules=", "rule=", "regions=", "region=", "box=", "alphabet="};
    for (sdk_span rest = text; rest.at;) {
        sdk_span before = sdk_take_field(&rest, '=');
        size_t start = before.length;
        while (start && sdk_is_letter(before.at[start - 1]))
            start--;
        if (!rest.at || (start && sdk_among(before.at[start - 1], "?&")))
            continue;
        sdk_span key = {before.at + start, before.length - start + 1};
        for (size_t i = 0; i < SDK_COUNT_OF(keys); i++)
            if (sdk_equals(key, keys[i]))
                return key;
    }
    return sdk_before(text, 0);
}

bool sdk_has_traits(sdk_span text) {
    return find_key(text).length != 0;
}

/* A comma ends a value, except within a list of rules. */
static sdk_span value_at(sdk_span text, bool list) {
    size_t length = 0;
    while (length < text.length && !sdk_among(text.at[length], " \t;\"'#") &&
           (text.at[length] != ',' || (list && sdk_is_letter(sdk_char(text, length + 1)))))
        length++;
    return sdk_before(text, length);
}

void sdk_take_traits(sudoku_reader *reader, sudoku_text *text) {
    sdk_span rest = sdk_span_in(text);
    for (sdk_span key; (key = find_key(rest)).length;) {
        sdk_span value =
            value_at(sdk_span_between(sdk_end(key), sdk_end(rest)), sdk_starts(key, "rule"));
        sdk_state_trait(reader, key, value);
        memset(text->data + (key.at - text->data), ' ', key.length + value.length);
        rest = sdk_span_between(sdk_end(value), sdk_end(rest));
    }
}
