/* The parts of the plain-text reader. Each file calls only those listed above it. */
#ifndef SDK_FORMAT_READ_TEXT_PARTS_H
#define SDK_FORMAT_READ_TEXT_PARTS_H

#include "format/read/text/state.h"

/* held.c */
void sdk_hold(sdk_text_reader *self, sdk_holding why);
void sdk_release(sdk_text_reader *self);
void sdk_spoil_held(sdk_text_reader *self); /* with the problem of `parsed`, which it clears */

/* sections.c and simple_sudoku.c. A `take` returns whether the line or the grid was its own. */
bool sdk_starts_section(const sdk_text_reader *self, sdk_span text);
bool sdk_sections_take_line(sdk_text_reader *self, sdk_span text);
bool sdk_sections_take_grid(sdk_text_reader *self);
void sdk_sections_close(sdk_text_reader *self);
bool sdk_is_starred_border(sdk_span text);
bool sdk_is_move(const sdk_text_reader *self, sdk_span text);
bool sdk_take_move(sdk_text_reader *self, sdk_span text);
bool sdk_simple_sudoku_take_grid(sdk_text_reader *self);

/* labelled.c. sdk_list_label takes what stands before a list's bracket: a variable or a key. */
const char *sdk_list_label(sdk_span text);
void sdk_emit_labelled(sdk_text_reader *self, const sdk_source_row *row);

/* scope.c. sdk_scope_start comes before a line of statements, and is true if they trail a grid. */
bool sdk_scope_start(sdk_text_reader *self);
void sdk_scope_add(sdk_text_reader *self, sdk_span text);
void sdk_scope_set_apart(sdk_text_reader *self); /* at a blank line or a title */
void sdk_scope_apply(sdk_text_reader *self);     /* to the puzzle that is being emitted */
void sdk_scope_end_grid(sdk_text_reader *self);

/* emit.c. `row` may be NULL. */
void sdk_text_emit(sdk_text_reader *self, const sdk_source_row *row);

/* titles.c */
bool sdk_starts_with_stray_hash(sdk_span text);
void sdk_take_comment(sdk_text_reader *self, sdk_span text);
void sdk_take_text(sdk_text_reader *self, sdk_span text, uint64_t line);
void sdk_report_strays(sdk_text_reader *self);

/* How the rows that are surely rows are written. */
typedef struct sdk_style {
    int start, end; /* the columns that have something in them; `end` is 0 with no such row */
    int named;      /* how many columns a first row numbers */
    size_t odd;     /* rows of any kind that lack the usual width */
    unsigned signs; /* for an empty cell */
    bool labelled, spaced, untrimmed; /* some row is */
    bool large, candidates;           /* some row has a symbol above 9, or a group of them */
} sdk_style;

/* Held rows that may make one grid or several. */
typedef struct sdk_stretch {
    sdk_held_row *rows;
    size_t count;
    sdk_style style;
    int width;          /* of most rows */
    int left;           /* their cells before those of the grid */
    int side;           /* their cells that are the grid's */
    size_t height;      /* of one grid */
    int map_side;       /* 0 unless these are large maps */
    bool trimmed;       /* the rows have lost the empty fields at their ends */
    bool numbered;      /* the column before the grid numbers the rows */
    const char *advice; /* NULL, or what a refusal should say of a header or a margin */
} sdk_stretch;

/* grid.c. sdk_load_row gives the cells that are the grid's. */
sdk_span sdk_row_text(const sdk_text_reader *self, const sdk_held_row *row);
const sdk_span *sdk_load_row(sdk_text_reader *self, const sdk_stretch *all, size_t y);
bool sdk_check_widths(sdk_parsed *parsed, const sdk_stretch *all);
void sdk_read_grid(sdk_text_reader *self, const sdk_stretch *grid);
void sdk_refuse_rows(sdk_text_reader *self, const sdk_stretch *all);

/* large_map.c. The side is 0 unless the rows are a large map's. */
int sdk_large_map_side(sdk_text_reader *self, const sdk_stretch *all);
void sdk_read_large_map(sdk_text_reader *self, const sdk_stretch *map);

/* sheet.c. With `repeats`, a row too many is taken for a doubled one and is not cropped. */
sdk_stretch sdk_measure(sdk_text_reader *self, sdk_held_row *rows, size_t count);
void sdk_crop_rows(sdk_text_reader *self, sdk_stretch *all, bool repeats);

/* split.c */
void sdk_split_grids(sdk_text_reader *self, sdk_held_row *rows, size_t count);

/* rows.c */
void sdk_rows_add(sdk_text_reader *self, sdk_span text, uint64_t line); /* as in `self->row` */
void sdk_rows_add_border(sdk_rows *rows, sdk_span text);
void sdk_rows_add_blank(sdk_text_reader *self);
bool sdk_rows_are_whole(sdk_text_reader *self);
bool sdk_rows_end_before(const sdk_rows *rows, const sdk_row_shape *next);
void sdk_rows_flush(sdk_text_reader *self);

/* lists.c. sdk_lists_take leaves the line in `self->rest`, for sdk_lists_resume. */
bool sdk_lists_take(sdk_text_reader *self, sdk_span text);
void sdk_lists_resume(sdk_text_reader *self);
void sdk_lists_close(sdk_text_reader *self);

/* data_row.c. A row's puzzle is a list, a link or JSON in one of its fields; a mere word of cells
 * is read among the line's words, and its fields are only kept. Both give the puzzle's field. */
bool sdk_is_data_row(sdk_text_reader *self, sdk_span raw);
size_t sdk_read_data_row(sdk_text_reader *self, sdk_span raw);
size_t sdk_keep_fields(sdk_text_reader *self, sdk_span line, sdk_span raw);

/* one_line.c. `before` is what stands before the first statement in `text`. */
bool sdk_holds_puzzle(sdk_text_reader *self, sdk_span text);
bool sdk_holds_stated_puzzle(sdk_text_reader *self, sdk_span text, sdk_span before);
void sdk_read_one_line(sdk_text_reader *self, sdk_span line, sdk_span raw);

#endif
