/* One puzzle and what the player has written on it. */
#ifndef SDK_GAME_SHEET_H
#define SDK_GAME_SHEET_H

#include <sudoku/game.h>

#include "grid/geometry.h"

/* The marks live on under an entry, and show again when it is erased. */
typedef struct sdk_writing {
    uint32_t entry;
    uint32_t pencil;
    uint32_t struck;
} sdk_writing;

/* Undo and redo are the same act: swapping `other` with what the cell holds. */
typedef struct sdk_change {
    uint16_t cell;
    bool starts_turn;
    sdk_writing other;
} sdk_change;

enum {
    SDK_MAX_CHANGES = 1 << 15 /* past this, the oldest turns are forgotten */
};

typedef struct sdk_history {
    sdk_change *changes;
    size_t count, capacity;
    size_t done; /* the changes from here on are there to redo */
} sdk_history;

typedef struct sdk_sheet {
    sudoku_geometry *geometry;
    uint8_t givens[SUDOKU_MAX_CELLS];
    uint32_t barred[SUDOKU_MAX_CELLS];  /* digits that the puzzle itself rules out */
    uint8_t solution[SUDOKU_MAX_CELLS]; /* all 0 if there is not exactly one */
    sdk_writing cells[SUDOKU_MAX_CELLS];
    sdk_writing before[SUDOKU_MAX_CELLS]; /* while a turn is being played */
    sdk_history history;

    /* What a view shows, kept up to date by sdk_sheet_refresh. */
    uint8_t entries[SUDOKU_MAX_CELLS];
    uint32_t allowed[SUDOKU_MAX_CELLS];
    uint32_t marks[SUDOKU_MAX_CELLS];
    uint32_t pencil[SUDOKU_MAX_CELLS];
    bool wrong[SUDOKU_MAX_CELLS];
    int mistakes;
} sdk_sheet;

struct sudoku_game {
    sudoku_provider *provider;
    sdk_sheet *sheet; /* NULL before the first game */
};

/* An empty sheet, or NULL for lack of memory. */
sdk_sheet *sdk_sheet_create(const sudoku_geometry *geometry);
void sdk_sheet_free(sdk_sheet *sheet);
void sdk_sheet_refresh(sdk_sheet *sheet);

/* What could stand in the cell if it were empty, less what is struck out. */
uint32_t sdk_sheet_candidates(const sdk_sheet *sheet, int cell);
bool sdk_sheet_is_wrong(const sdk_sheet *sheet, int cell, sdk_writing writing);

/* Makes the sheet the game's own. */
void sdk_game_take(sudoku_game *game, sdk_sheet *sheet);
sudoku_status sdk_game_require_sheet(const sudoku_game *game, sudoku_error *error);

/* Whatever is written in `cells` between these two becomes one turn. */
void sdk_turn_begin(sdk_sheet *sheet);
sudoku_status sdk_turn_end(sdk_sheet *sheet, sudoku_error *error);

/* Makes room for `count` changes in all. */
bool sdk_history_reserve(sdk_history *history, size_t count);

static inline int sdk_sheet_digit(const sdk_sheet *sheet, int cell) {
    return sheet->givens[cell] ? sheet->givens[cell] : (int)sheet->cells[cell].entry;
}

static inline bool sdk_writing_equal(sdk_writing a, sdk_writing b) {
    return a.entry == b.entry && a.pencil == b.pencil && a.struck == b.struck;
}

#endif
