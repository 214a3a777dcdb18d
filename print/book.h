/* A book or worksheet, and the parts that it is made of. */
#ifndef PRINT_BOOK_H
#define PRINT_BOOK_H

#include "collection.h"
#include "pager.h"

#include <sudoku/logic.h>

/* A line of the contents, and the running head of its pages. */
typedef struct section {
    const char *name;
    size_t first, count; /* its puzzles; none for the rules, answers and walk-throughs */
    int page;
} section;

typedef struct book {
    pager pages;
    collection *all;
    section levels[SUDOKU_LEVEL_EXTREME + 1]; /* a worksheet has one for everything */
    size_t level_count;
    section rules, answers, steps; /* `name` is NULL if there is none */
    sudoku_logic *logic;           /* for --steps */
} book;

/* Lays the puzzles out and saves the file. */
void book_print(const print_settings *settings, pen *p, collection *all, sudoku_logic *logic);

/* Each of these adds its pages, and notes the page numbers that other parts refer to. */
void front_matter_add(book *b);
void puzzle_pages_add(book *b);
void answer_pages_add(book *b);
void walkthroughs_add(book *b);

/* Starts a section on a new page, and returns its bookmark. */
int book_open_section(book *b, section *opened);

/* "Hard", or NULL for no level. */
const char *book_level_title(sudoku_level level);

#endif
