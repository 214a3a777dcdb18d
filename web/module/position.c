/* A position with all that is needed to draw it. */
#include "module.h"

static void put_house(const sudoku_geometry *geometry, int house) {
    static const char *const kinds[] = {"row", "column", "box", "region", "diagonal", "window"};
    web_open(NULL, '{');
    web_string("kind", kinds[sudoku_house_kind_of(geometry, house)]);
    sudoku_house_name(geometry, house, &web_scratch);
    web_put_scratch("name");
    web_open("cells", '[');
    for (int slot = 0; slot < sudoku_geometry_side(geometry); slot++)
        web_number(NULL, sudoku_house_cells(geometry, house)[slot]);
    web_close(']');
    web_close('}');
}

static void put_geometry(const sudoku_geometry *geometry) {
    unsigned rules = sudoku_geometry_rules(geometry);
    web_open("geometry", '{');
    web_number("size", sudoku_geometry_side(geometry));
    if (!(rules & SUDOKU_RULE_JIGSAW)) {
        web_open("box", '[');
        web_number(NULL, sudoku_geometry_box_rows(geometry));
        web_number(NULL, sudoku_geometry_box_columns(geometry));
        web_close(']');
    }
    web_open("rules", '[');
    if (rules & SUDOKU_RULE_DIAGONAL)
        web_string(NULL, "diagonal");
    if (rules & SUDOKU_RULE_WINDOKU)
        web_string(NULL, "windoku");
    if (rules & SUDOKU_RULE_JIGSAW)
        web_string(NULL, "jigsaw");
    web_close(']');
    web_digits("regions", sudoku_geometry_regions(geometry), sudoku_geometry_cells(geometry));
    web_open("houses", '[');
    for (int house = 0; house < sudoku_geometry_houses(geometry); house++)
        put_house(geometry, house);
    web_close(']');
    web_close('}');
}

static void put_clashes(const sudoku_position *position) {
    /* Each cell can repeat a digit in each of its houses, of which it has at most six. */
    static sudoku_clash clashes[6 * SUDOKU_MAX_CELLS];
    size_t count = sudoku_position_clashes(position, clashes, sizeof clashes / sizeof *clashes);
    web_open("clashes", '[');
    for (size_t i = 0; i < count; i++) {
        web_open(NULL, '{');
        web_number("house", clashes[i].house);
        web_number("digit", clashes[i].digit);
        web_open("cells", '[');
        web_number(NULL, clashes[i].cells[0]);
        web_number(NULL, clashes[i].cells[1]);
        web_close(']');
        web_close('}');
    }
    web_close(']');
}

static void put_marks(const sudoku_position *position, const uint32_t *pencil) {
    int cells = sudoku_geometry_cells(position->geometry);
    uint8_t digits[SUDOKU_MAX_CELLS];
    uint32_t shown[SUDOKU_MAX_CELLS];
    sudoku_position_digits(position, digits);
    sudoku_position_candidates(position, shown);
    for (int cell = 0; cell < cells; cell++)
        if (digits[cell] || !position->marks || position->marks[cell] == SUDOKU_UNMARKED)
            shown[cell] = 0;
    web_sets("marks", pencil ? pencil : shown, cells);
}

void web_put_word(const char *key, const sudoku_position *position) {
    if (sudoku_write(position, SUDOKU_FORMAT_POSITION, NULL, &web_scratch, NULL) == SUDOKU_OK)
        web_scratch.data[--web_scratch.length] = '\0'; /* the line feed */
    else
        web_scratch.failed = true;
    web_put_scratch(key);
}

void web_put_position(const char *key, const sudoku_position *position, const uint32_t *pencil) {
    int cells = sudoku_geometry_cells(position->geometry);
    web_open(key, '{');
    web_put_word("text", position);
    put_geometry(position->geometry);
    web_digits("givens", position->givens, cells);
    web_digits("entries", position->entries, cells);
    put_marks(position, pencil);
    put_clashes(position);
    web_close('}');
}
