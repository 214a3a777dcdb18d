/* Reads an f-puzzles object: its keys, its grid and regions, its title, and whether it may hold a
 * rule that cannot be seen. fpuzzles_clues.c reads the clues. */
#include "format/variant/fpuzzles.h"

static bool check_keys(sdk_parsed *parsed, const sdk_json *puzzle) {
    static const char others[] =
        "size grid negative ruleset title author solution highlightConflicts disabledlogic "
        "truecandidatesoptions line text circle rectangle cage";
    for (const sdk_json *member = puzzle->first; member; member = member->next) {
        if (sdk_fpuzzles_kind(member->key, false) < 0 && !sdk_is_listed(member->key, others))
            return sdk_refuse(parsed, "the f-puzzles key %s is not supported, and may be a rule",
                              sdk_quote(member->key).text);
        char key[32] = {0};
        memcpy(key, member->key.at, sdk_before(member->key, sizeof key - 1).length);
        if (sdk_json_member(puzzle, key) != member)
            return sdk_refuse(parsed, "the f-puzzles key %s comes twice",
                              sdk_quote(member->key).text);
    }
    return true;
}

static bool refuse_cell(sdk_parsed *parsed, int side, int cell, const char *fault, sdk_span found) {
    return sdk_refuse(parsed, "the f-puzzles cell r%dc%d has %s %s", cell / side + 1,
                      cell % side + 1, fault, sdk_quote(found).text);
}

static bool read_marks(sdk_parsed *parsed, int side, int cell, const sdk_json *marks) {
    parsed->marks[cell] = sdk_json_is_empty(marks) ? SUDOKU_UNMARKED : 0;
    parsed->has_marks |= !parsed->marks[cell];
    if (!parsed->marks[cell] && marks->type != SDK_JSON_ARRAY)
        return refuse_cell(parsed, side, cell, "givenPencilMarks that are no list:", marks->text);
    for (const sdk_json *mark = sdk_json_first(marks); mark; mark = mark->next) {
        int32_t digit;
        if (!sdk_json_integer(mark, &digit) || digit < 1 || digit > side)
            return refuse_cell(parsed, side, cell,
                               "a pencil mark that is not a digit of the grid:", mark->text);
        parsed->marks[cell] |= sdk_digit_bit(digit);
    }
    return true;
}

static bool read_cell(sdk_parsed *parsed, int side, int cell, const sdk_json *object) {
    static const char keys[] = "value given region parity givenPencilMarks centerPencilMarks "
                               "cornerPencilMarks c cArray highlight";
    if (object->type != SDK_JSON_OBJECT)
        return refuse_cell(parsed, side, cell, "no object, but", object->text);
    for (const sdk_json *member = object->first; member; member = member->next)
        if (!sdk_is_listed(member->key, keys))
            return refuse_cell(parsed, side, cell, "the unsupported key", member->key);
    const sdk_json *value = sdk_json_member(object, "value"),
                   *given = sdk_json_member(object, "given");
    const sdk_json *region = sdk_json_member(object, "region");
    int32_t digit = 0, label = parsed->stated.regions[cell];
    if (!sdk_json_is_empty(value) &&
        (!sdk_json_integer(value, &digit) || digit < 0 || digit > side))
        return refuse_cell(parsed, side, cell,
                           "a value that is not a digit of the grid:", value->text);
    if (!sdk_json_is_empty(given) && given->type != SDK_JSON_TRUE)
        return refuse_cell(parsed, side, cell,
                           "a `given` that is neither true nor false:", given->text);
    if (region && (!sdk_json_integer(region, &label) || label < 0 || label >= side))
        return refuse_cell(parsed, side, cell, "the unsupported region", region->text);
    parsed->stated.regions[cell] = (uint8_t)label;
    parsed->givens[cell] = (uint8_t)(sdk_json_is_empty(given) ? 0 : digit);
    parsed->entries[cell] = (uint8_t)(digit - parsed->givens[cell]);
    parsed->has_entries |= parsed->entries[cell] != 0;
    return read_marks(parsed, side, cell, sdk_json_member(object, "givenPencilMarks"));
}

/* Returns the side, or 0. */
static int read_grid(sdk_parsed *parsed, const sdk_json *puzzle) {
    const sdk_json *grid = sdk_json_member(puzzle, "grid"), *size = sdk_json_member(puzzle, "size");
    if (!sdk_json_is(grid, SDK_JSON_ARRAY))
        return sdk_refuse(parsed, "the f-puzzles object has no `grid`; expected a list of rows");
    int32_t side = (int32_t)grid->count;
    if ((size && !sdk_json_integer(size, &side)) || side < SUDOKU_MIN_SIDE ||
        side > SUDOKU_MAX_CONSTRAINT_SIDE)
        return sdk_refuse(parsed, "the f-puzzles `size` is not supported; expected 4 to 16");
    if (grid->count != (size_t)side)
        return sdk_refuse(parsed, "the f-puzzles grid has %zu rows; expected %d", grid->count,
                          (int)side);
    sdk_fpuzzles_default_regions(side, parsed->stated.regions);
    int cell = 0;
    for (const sdk_json *row = grid->first; row; row = row->next) {
        if (row->type != SDK_JSON_ARRAY || row->count != (size_t)side)
            return sdk_refuse(parsed, "row %d of the f-puzzles grid is not a list of %d cells",
                              cell / side + 1, (int)side);
        for (const sdk_json *object = row->first; object; object = object->next)
            if (!read_cell(parsed, side, cell++, object))
                return 0;
    }
    return side;
}

static bool are_boxes(const uint8_t *regions, int side, int rows) {
    int columns = side / rows;
    for (int cell = 0; cell < side * side; cell++)
        for (int other = 0; other < cell; other++) {
            bool same_box = cell / side / rows == other / side / rows &&
                            cell % side / columns == other % side / columns;
            if (same_box != (regions[cell] == regions[other]))
                return false;
        }
    return true;
}

/* Regions that turn out to be boxes are stated as boxes, so that a classic puzzle stays classic. */
static void state_regions(sdk_stated *stated, int side) {
    stated->box_rows = stated->box_columns = 0;
    for (int rows = 2; rows <= side / 2; rows++)
        if (side % rows == 0 && are_boxes(stated->regions, side, rows)) {
            stated->box_rows = rows;
            stated->box_columns = side / rows;
        }
    stated->region_count = stated->box_rows ? 0 : (size_t)side * (size_t)side;
    stated->any_regions = true;
}

static bool has_window(const sdk_json *regions, int top, int left) {
    for (const sdk_json *region = sdk_json_first(regions); region; region = region->next) {
        const sdk_json *cells = sdk_json_member(region, "cells");
        unsigned covered = 0;
        int row, column;
        for (const sdk_json *cell = sdk_json_first(cells); cell; cell = cell->next)
            if (sdk_fpuzzles_cell(cell, &row, &column) && row >= top && row < top + 3 &&
                column >= left && column < left + 3)
                covered |= 1u << (3 * (row - top) + column - left);
        if (covered == 0777 && cells->count == 9)
            return true;
    }
    return false;
}

/* Likewise for both diagonals, and for the four windows of a windoku. */
static void state_rules(sdk_stated *stated, int side, const sdk_json *puzzle) {
    const sdk_json *extra = sdk_json_member(puzzle, "extraregion");
    if (sdk_json_is(sdk_json_member(puzzle, "diagonal+"), SDK_JSON_TRUE) &&
        sdk_json_is(sdk_json_member(puzzle, "diagonal-"), SDK_JSON_TRUE))
        stated->rules |= SUDOKU_RULE_DIAGONAL;
    if (side == 9 && has_window(extra, 1, 1) && has_window(extra, 1, 5) &&
        has_window(extra, 5, 1) && has_window(extra, 5, 5))
        stated->rules |= SUDOKU_RULE_WINDOKU;
}

/* The setter's solution carries no rule, so one that is partial or odd is passed over. */
static void read_solution(sdk_parsed *parsed, int side, const sdk_json *solution) {
    if (!sdk_json_is(solution, SDK_JSON_ARRAY) || solution->count != (size_t)side * (size_t)side)
        return;
    uint8_t *next = parsed->solution;
    for (const sdk_json *item = solution->first; item; item = item->next) {
        int32_t digit;
        if (!sdk_json_integer(item, &digit) || digit < 1 || digit > side)
            return;
        *next++ = (uint8_t)digit;
    }
    parsed->has_solution = true;
}

static sdk_span text_of(const sdk_json *puzzle, const char *key) {
    const sdk_json *member = sdk_json_member(puzzle, key);
    return sdk_json_is(member, SDK_JSON_STRING) ? sdk_trim(member->text) : sdk_span_of("");
}

/* Titles and comments are written on one line. */
static void add_on_one_line(sudoku_text *text, const char *prefix, sdk_span words) {
    for (sdk_span word; (word = sdk_take_word(&words, " \t\r\n")).length; prefix = " ") {
        sudoku_text_add(text, prefix);
        sudoku_text_append(text, word.at, word.length);
    }
}

/* The rules that our own writer puts in words are the ones that were read. */
static bool has_prose(sdk_parsed *parsed, const sdk_json *puzzle) {
    sdk_span prose = text_of(puzzle, "ruleset");
    if (!prose.length)
        return false;
    sudoku_text own = {0};
    sdk_fpuzzles_ruleset(parsed->geometry, &own);
    bool same = sdk_same(sdk_span_in(&own), prose);
    parsed->failed |= own.failed;
    sudoku_text_free(&own);
    return !same;
}

static bool read_puzzle(sdk_parsed *parsed, const sdk_json *puzzle) {
    static const char *const caveats[2][2] = {
        {NULL, "rules stated in words were not applied, so the puzzle may hold a rule that cannot "
               "be seen"},
        {"drawings with no key behind them were not applied, so the puzzle may hold a rule that "
         "cannot be seen",
         "rules stated in words, and drawings with no key behind them, were not applied, so the "
         "puzzle may hold a rule that cannot be seen"}};
    int side = check_keys(parsed, puzzle) ? read_grid(parsed, puzzle) : 0;
    if (!side)
        return false;
    state_regions(&parsed->stated, side);
    state_rules(&parsed->stated, side, puzzle);
    bool blank = false;
    if (!sdk_choose_geometry(parsed, side) || !sdk_fpuzzles_read_clues(parsed, puzzle, &blank))
        return false;
    read_solution(parsed, side, sdk_json_member(puzzle, "solution"));
    add_on_one_line(&parsed->title, "", text_of(puzzle, "title"));
    add_on_one_line(&parsed->comment, "by ", text_of(puzzle, "author"));
    bool prose = has_prose(parsed, puzzle);
    sdk_span ruleset = text_of(puzzle, "ruleset");
    if (prose)
        sudoku_text_append(&parsed->ruleset, ruleset.at, ruleset.length);
    parsed->failed |= parsed->title.failed || parsed->comment.failed || parsed->ruleset.failed;
    parsed->caveat =
        caveats[blank || sdk_fpuzzles_has_stray_drawing(parsed->geometry, puzzle)][prose];
    return true;
}

/* Data sets have a `grid` too, but of numbers. */
static bool is_puzzle(const sdk_json *object) {
    const sdk_json *grid = sdk_json_member(object, "grid");
    const sdk_json *cell = sdk_json_first(sdk_json_first(grid));
    if (sdk_json_is(cell, SDK_JSON_OBJECT))
        return true;
    return sdk_json_member(object, "size") && !cell && !sdk_json_is(grid, SDK_JSON_STRING) &&
           (sdk_json_member(object, "killercage") || sdk_json_member(object, "ruleset"));
}

const sdk_format_reader sdk_fpuzzles_format = {
    .format = SUDOKU_FORMAT_FPUZZLES, .is_object = is_puzzle, .read_object = read_puzzle};
