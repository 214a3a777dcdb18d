#include "settings.h"

#include "framework/message.h"

#include <sudoku/logic.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MILLIMETRE (POINTS_PER_INCH / 25.4)

enum {
    SMALLEST_PAGE = 2 * 72,
    LARGEST_PAGE = 200 * 72, /* what PDF allows */
    LONGEST_TITLE = 300
};

static file_kind read_kind(const cli_call *call, const char *path) {
    static const char *const endings[] = {".pdf", ".svg", ".png"};
    if (!path)
        cli_usage_error(call, "name the file to write, as in -o book.pdf");
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(endings); i++)
        if (g_ascii_strcasecmp(ending, endings[i]) == 0)
            return (file_kind)i;
    cli_usage_error(call, "the name '%s' must end in .pdf, .svg or .png", path);
}

/* The unit that `text` begins with, or 0. */
static double take_unit(const char **text) {
    static const struct {
        const char *name;
        double points;
    } units[] = {{"in", POINTS_PER_INCH}, {"mm", MILLIMETRE}, {"cm", 10 * MILLIMETRE}, {"pt", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strncasecmp(*text, units[i].name, 2) == 0) {
            *text += 2 + strspn(*text + 2, " ");
            return units[i].points;
        }
    return 0;
}

/* A plain decimal, or -1. Given the whole text, strtod would take "0x9" as hexadecimal. */
static double take_number(const char **text) {
    *text += strspn(*text, " ");
    size_t length = strspn(*text, "0123456789.");
    char *digits = g_strndup(*text, length), *end;
    double number = g_ascii_strtod(digits, &end);
    bool whole = length && !*end;
    g_free(digits);
    *text += length + strspn(*text + length, " ");
    return whole ? number : -1;
}

static double read_length(const cli_call *call, const char *name, double fallback) {
    const char *value = cli_value(call, name), *rest = value;
    if (!value)
        return fallback;
    double number = take_number(&rest), unit = take_unit(&rest);
    if (number < 0 || (number && !unit) || *rest)
        cli_usage_error(call, "--%s needs a length such as 0.5in or 12mm, not '%s'", name, value);
    return number * unit;
}

static bool read_page_name(const char *name, print_settings *settings) {
    static const struct {
        const char *name;
        double width, height;
    } pages[] = {
        {"a3", 297 * MILLIMETRE, 420 * MILLIMETRE},
        {"a4", 210 * MILLIMETRE, 297 * MILLIMETRE},
        {"a5", 148 * MILLIMETRE, 210 * MILLIMETRE},
        {"a6", 105 * MILLIMETRE, 148 * MILLIMETRE},
        {"letter", 8.5 * POINTS_PER_INCH, 11 * POINTS_PER_INCH},
        {"legal", 8.5 * POINTS_PER_INCH, 14 * POINTS_PER_INCH},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        if (g_ascii_strcasecmp(name, pages[i].name) == 0) {
            settings->page_width = pages[i].width;
            settings->page_height = pages[i].height;
            return true;
        }
    return false;
}

static void read_page(const cli_call *call, print_settings *settings) {
    const char *value = cli_has(call, "page") ? cli_value(call, "page") : "a4", *rest = value;
    if (read_page_name(value, settings))
        return;
    double width = take_number(&rest), width_unit = take_unit(&rest);
    bool crossed = g_ascii_tolower(*rest) == 'x';
    rest += crossed;
    double height = take_number(&rest), unit = take_unit(&rest);
    if (width < 0 || !crossed || height < 0 || !unit || *rest)
        cli_usage_error(call,
                        "--page takes A3 to A6, Letter, Legal, or a size with its unit such as "
                        "6x9in or 148x210mm, not '%s'",
                        value);
    settings->page_width = width *= width_unit ? width_unit : unit;
    settings->page_height = height *= unit;
    if (MIN(width, height) < SMALLEST_PAGE || MAX(width, height) > LARGEST_PAGE)
        cli_usage_error(call, "the page '%s' is too %s: each side must be from 2 to 200 inches",
                        value, MIN(width, height) < SMALLEST_PAGE ? "small" : "large");
}

static const char *read_text(const cli_call *call, const char *name) {
    const char *text = cli_value(call, name);
    if (text && !g_utf8_validate(text, -1, NULL))
        cli_usage_error(call, "--%s is not valid UTF-8", name);
    if (text && g_utf8_strlen(text, -1) > LONGEST_TITLE)
        cli_usage_error(call, "--%s is longer than %d characters", name, LONGEST_TITLE);
    return text && *text ? text : NULL;
}

static int64_t creation_time(void) {
    const char *fixed = getenv("SOURCE_DATE_EPOCH");
    const gint64 year_10000 = 253402300800;
    gint64 seconds = time(NULL);
    if (fixed && *fixed && !g_ascii_string_to_signed(fixed, 10, 0, year_10000 - 1, &seconds, NULL))
        cli_fatal("SOURCE_DATE_EPOCH must be a number of seconds since 1970, not '%s'", fixed);
    return seconds;
}

bool settings_select(const print_settings *settings, int page) {
    if (!settings->pages)
        return true;
    for (const char *item = settings->pages;;) {
        char *end;
        long first = strtol(item, &end, 10), last = *end == '-' ? strtol(end + 1, &end, 10) : first;
        if (page >= first && page <= last)
            return true;
        if (!*end)
            return false;
        item = end + 1;
    }
}

static const char *read_pages(const cli_call *call) {
    const char *list = cli_value(call, "pages");
    if (list && !g_regex_match_simple("^([0-9]+(-[0-9]+)?)(,(?1))*\\z", list, 0, 0))
        cli_usage_error(call, "--pages needs a list such as 1,4-6, not '%s'", list);
    return list;
}

static const sudoku_technique *read_lesson(const cli_call *call) {
    const char *name = cli_value(call, "lesson");
    if (!name)
        return NULL;
    if (!sudoku_technique_find(name))
        cli_usage_error(call, "unknown technique '%s'; `sudoku techniques` lists them", name);
    if (cli_operand(call, 0))
        cli_usage_error(call, "--lesson draws its own example, and takes no puzzles");
    return sudoku_technique_find(name);
}

print_settings settings_read(const cli_call *call) {
    static const char *const page_options[] = {"page",  "per-page",  "answers", "title",
                                               "book",  "worksheet", "steps",   "margin",
                                               "pages", "gutter",    "author"};
    cli_exclusive(call, "book", "worksheet");
    print_settings settings = {.path = cli_value(call, "output")};
    settings.kind = read_kind(call, settings.path);
    read_page(call, &settings);
    double shorter_side = MIN(settings.page_width, settings.page_height);
    double margin_inches = shorter_side < 5 * POINTS_PER_INCH ? 0.375 : 0.5;
    settings.margin = read_length(call, "margin", margin_inches * POINTS_PER_INCH);
    settings.gutter = read_length(call, "gutter", -1);
    settings.per_page = (int)cli_number(call, "per-page", 1, 9, 0);
    settings.dpi = (int)cli_number(call, "dpi", 10, 2400, 200);
    settings.title = read_text(call, "title");
    settings.author = read_text(call, "author");
    settings.font = read_text(call, "font");
    settings.pages = read_pages(call);
    settings.lesson = read_lesson(call);
    settings.answers = cli_has(call, "answers");
    settings.steps = cli_has(call, "steps");
    settings.large_print = cli_has(call, "large-print");
    settings.force = cli_has(call, "force");
    settings.book = cli_has(call, "book");
    settings.worksheet = cli_has(call, "worksheet");
    settings.created = creation_time();
    for (size_t i = 0; i < G_N_ELEMENTS(page_options); i++) {
        settings.wants_pages |= cli_has(call, page_options[i]);
        cli_exclusive(call, "lesson", page_options[i]);
    }
    if (cli_has(call, "techniques") && !settings.steps)
        cli_usage_error(call, "--techniques goes with --steps");
    return settings;
}
