/* The options of `sudoku print`, checked. All lengths are in points. */
#ifndef PRINT_SETTINGS_H
#define PRINT_SETTINGS_H

#include "framework/command.h"

#include <sudoku/step.h>

#define POINTS_PER_INCH 72.0

typedef enum file_kind {
    FILE_PDF,
    FILE_SVG,
    FILE_PNG
} file_kind;

typedef struct print_settings {
    const char *path;
    file_kind kind;
    double page_width, page_height, margin;
    double gutter; /* negative to leave it to the number of pages */
    int per_page;  /* 0 to choose */
    int dpi;
    const char *title, *author, *font, *pages; /* each may be NULL */
    const sudoku_technique *lesson;
    bool answers, steps, large_print, force, book, worksheet;
    bool wants_pages; /* some option makes sense only on a page, not on a bare grid */
    int64_t created;  /* SOURCE_DATE_EPOCH, or else now */
} print_settings;

/* Ends the program on a bad option. */
print_settings settings_read(const cli_call *call);

/* Whether --pages includes this one. */
bool settings_select(const print_settings *settings, int page);

#endif
