#include "book.h"

#include "framework/message.h"

enum {
    LONGEST_WORKSHEET = 12
};

const char *book_level_title(sudoku_level level) {
    static const char *const titles[] = {NULL, "Easy", "Medium", "Hard", "Expert", "Extreme"};
    return titles[level];
}

int book_open_section(book *b, section *opened) {
    b->pages.section = opened == &b->rules ? NULL : opened->name;
    pager_next(&b->pages);
    opened->page = b->pages.page;
    return pager_bookmark(&b->pages, 0, opened->name);
}

static void divide_by_level(book *b) {
    collection_sort(b->all);
    const puzzle *puzzles = b->all->puzzles;
    for (size_t i = 0; i < b->all->count; i++) {
        const char *title = book_level_title(puzzles[i].level);
        if (!i || puzzles[i].level != puzzles[i - 1].level)
            b->levels[b->level_count++] = (section){.name = title ? title : "Ungraded", .first = i};
        b->levels[b->level_count - 1].count++;
    }
}

/* What print shops ask for: a thicker book loses more of each page to its binding. */
static double gutter_for(int pages) {
    double inches = pages <= 150 ? 0.375 : pages <= 300 ? 0.5 : pages <= 500 ? 0.625 : 0.75;
    return inches * POINTS_PER_INCH;
}

static void lay_out(book *b) {
    b->pages.page = 0;
    b->pages.section = NULL;
    if (b->pages.bound)
        front_matter_add(b);
    puzzle_pages_add(b);
    if (b->answers.name)
        answer_pages_add(b);
    if (b->steps.name)
        walkthroughs_add(b);
    if (b->pages.bound && b->pages.page % 2)
        pager_next_bare(&b->pages); /* a leaf has two sides */
}

/* A wider gutter may add pages, which may widen it again. */
static void measure(book *b) {
    pager *pg = &b->pages;
    bool automatic = pg->bound && pg->settings->gutter < 0;
    pg->gutter = automatic ? gutter_for(0) : MAX(pg->settings->gutter, 0);
    for (lay_out(b); automatic && gutter_for(pg->page) > pg->gutter; lay_out(b))
        pg->gutter = gutter_for(pg->page);
}

static int selected_pages(const pager *pg) {
    int count = 0;
    for (int page = 1; page <= pg->page; page++)
        count += settings_select(pg->settings, page);
    if (!count)
        cli_fatal("--pages names none of the %d pages", pg->page);
    return count;
}

void book_print(const print_settings *settings, pen *p, collection *all, sudoku_logic *logic) {
    bool bound = settings->book || (!settings->worksheet && all->count > LONGEST_WORKSHEET);
    book b = {.pages = pager_start(settings, p, bound), .all = all, .logic = logic};
    if (bound)
        divide_by_level(&b);
    else
        b.levels[b.level_count++] = (section){.name = "Puzzles", .count = all->count};
    b.rules.name = bound ? "How to play" : NULL;
    b.answers.name = settings->answers ? "Answers" : NULL;
    b.steps.name = settings->steps ? "Step by step" : NULL;
    measure(&b);
    b.pages.doc = document_create(settings, (point){settings->page_width, settings->page_height},
                                  selected_pages(&b.pages));
    lay_out(&b);
    document_save(b.pages.doc);
}
