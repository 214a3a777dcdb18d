/* The key of each kind of constraint in f-puzzles, and that format's cell names and default boxes.
 */
#include "format/variant/fpuzzles.h"

const sdk_fpuzzles_key sdk_fpuzzles_keys[] = {
    [SUDOKU_KIND_MAIN_DIAGONAL] = {"diagonal-", SDK_FORM_FLAG, NULL},
    [SUDOKU_KIND_ANTI_DIAGONAL] = {"diagonal+", SDK_FORM_FLAG, NULL},
    [SUDOKU_KIND_ANTI_KNIGHT] = {"antiknight", SDK_FORM_FLAG, NULL},
    [SUDOKU_KIND_ANTI_KING] = {"antiking", SDK_FORM_FLAG, NULL},
    [SUDOKU_KIND_DISJOINT_GROUPS] = {"disjointgroups", SDK_FORM_FLAG, NULL},
    [SUDOKU_KIND_NON_CONSECUTIVE] = {"nonconsecutive", SDK_FORM_FLAG, NULL},
    [SUDOKU_KIND_NEGATIVE_RATIO] = {"ratio", SDK_FORM_NEGATIVE, NULL},
    [SUDOKU_KIND_NEGATIVE_XV] = {"xv", SDK_FORM_NEGATIVE, NULL},
    [SUDOKU_KIND_CAGE] = {"killercage", SDK_FORM_CELLS, NULL},
    [SUDOKU_KIND_EXTRA_REGION] = {"extraregion", SDK_FORM_CELLS, NULL},
    [SUDOKU_KIND_QUADRUPLE] = {"quadruple", SDK_FORM_QUADRUPLE, NULL},
    [SUDOKU_KIND_CLONE] = {"clone", SDK_FORM_CLONE, NULL},
    [SUDOKU_KIND_LITTLE_KILLER] = {"littlekillersum", SDK_FORM_OUTSIDE, NULL},
    [SUDOKU_KIND_SANDWICH] = {"sandwichsum", SDK_FORM_OUTSIDE, NULL},
    [SUDOKU_KIND_X_SUM] = {"xsum", SDK_FORM_OUTSIDE, "X Sum"},
    [SUDOKU_KIND_SKYSCRAPER] = {"skyscraper", SDK_FORM_OUTSIDE, "Skyscraper"},
    [SUDOKU_KIND_ODD] = {"odd", SDK_FORM_CELL, NULL},
    [SUDOKU_KIND_EVEN] = {"even", SDK_FORM_CELL, NULL},
    [SUDOKU_KIND_MINIMUM] = {"minimum", SDK_FORM_CELL, NULL},
    [SUDOKU_KIND_MAXIMUM] = {"maximum", SDK_FORM_CELL, NULL},
    [SUDOKU_KIND_ROW_INDEXER] = {"rowindexer", SDK_FORM_EACH_CELL, "Row Indexer"},
    [SUDOKU_KIND_COLUMN_INDEXER] = {"columnindexer", SDK_FORM_EACH_CELL, "Column Indexer"},
    [SUDOKU_KIND_BOX_INDEXER] = {"boxindexer", SDK_FORM_EACH_CELL, "Box Indexer"},
    [SUDOKU_KIND_DIFFERENCE] = {"difference", SDK_FORM_CELLS, NULL},
    [SUDOKU_KIND_RATIO] = {"ratio", SDK_FORM_CELLS, NULL},
    [SUDOKU_KIND_X] = {"xv", SDK_FORM_LETTER, NULL},
    [SUDOKU_KIND_V] = {"xv", SDK_FORM_LETTER, NULL},
    [SUDOKU_KIND_ARROW] = {"arrow", SDK_FORM_ARROW, NULL},
    [SUDOKU_KIND_THERMOMETER] = {"thermometer", SDK_FORM_LINES, NULL},
    [SUDOKU_KIND_SLOW_THERMOMETER] = {"slowthermometer", SDK_FORM_LINES, "Slow Thermometer"},
    [SUDOKU_KIND_PALINDROME] = {"palindrome", SDK_FORM_LINES, NULL},
    [SUDOKU_KIND_RENBAN] = {"renban", SDK_FORM_LINES, "Renban"},
    [SUDOKU_KIND_NABNER] = {"nabner", SDK_FORM_LINES, "Nabner"},
    [SUDOKU_KIND_WHISPERS] = {"whispers", SDK_FORM_LINES, "German Whispers"},
    [SUDOKU_KIND_BETWEEN_LINE] = {"betweenline", SDK_FORM_LINES, NULL},
    [SUDOKU_KIND_DOUBLE_ARROW] = {"doublearrow", SDK_FORM_LINES, "Double Arrow"},
    [SUDOKU_KIND_ZIPPER_LINE] = {"zipperline", SDK_FORM_LINES, "Zipper Line"},
    [SUDOKU_KIND_REGION_SUM_LINE] = {"regionsumline", SDK_FORM_LINES, "Region Sum Line"},
    [SUDOKU_KIND_ENTROPIC_LINE] = {"entropicline", SDK_FORM_LINES, "Entropic Line"},
    [SUDOKU_KIND_MODULAR_LINE] = {"modularline", SDK_FORM_LINES, "Modular Line"},
};
_Static_assert(SDK_KIND_COUNT == SUDOKU_KIND_MODULAR_LINE + 1, "a kind has no f-puzzles key");

int sdk_fpuzzles_kind(sdk_span name, bool negative) {
    for (int kind = 0; kind < SDK_KIND_COUNT; kind++) {
        const sdk_fpuzzles_key *key = &sdk_fpuzzles_keys[kind];
        if ((key->form == SDK_FORM_NEGATIVE) == negative && sdk_equals(name, key->name))
            return kind;
    }
    return -1;
}

/* The squarest boxes that are at least as wide as tall. On a prime side those are the rows. */
void sdk_fpuzzles_default_regions(int side, uint8_t *regions) {
    int rows = 1;
    for (int height = 2; height * height <= side; height++)
        rows = side % height ? rows : height;
    for (int cell = 0; cell < side * side; cell++)
        regions[cell] = (uint8_t)(cell / side / rows * rows + cell % side / (side / rows));
}

bool sdk_fpuzzles_cell(const sdk_json *name, int *row, int *column) {
    sdk_span text = sdk_json_is(name, SDK_JSON_STRING) ? name->text : sdk_span_of("");
    size_t middle = sdk_find(text, "c");
    *row = sdk_number(sdk_after(sdk_before(text, middle), 1)) - 1;
    *column = sdk_number(sdk_after(text, middle + 1)) - 1;
    return sdk_starts(text, "r") && *row >= -1 && *column >= -1;
}

bool sdk_is_listed(sdk_span name, const char *list) {
    sdk_span rest = sdk_span_of(list);
    for (sdk_span word; (word = sdk_take_word(&rest, " ")).length;)
        if (sdk_same(word, name))
            return true;
    return false;
}

void sdk_fpuzzles_write_cells(int side, const uint16_t *cells, int count, sudoku_text *text) {
    sdk_put(text, '[');
    for (int i = 0; i < count; i++)
        sudoku_text_format(text, "%s\"R%dC%d\"", i ? "," : "", cells[i] / side + 1,
                           cells[i] % side + 1);
    sdk_put(text, ']');
}
