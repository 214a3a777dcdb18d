/* What the WebAssembly module exports, and what its files share.
 *
 * Each export answers with JSON that is valid until the next call: its result, or
 * {"error": {"status", "message"}}. package/src/types.ts describes the results. An instance of the
 * module is one handle, so its state is static. A string that is left out is NULL. */
#ifndef WEB_MODULE_H
#define WEB_MODULE_H

#include <sudoku/format.h>
#include <sudoku/game.h>
#include <sudoku/logic.h>

#ifdef __wasm__
#define WEB_EXPORT(name) __attribute__((export_name(#name))) const char *web_##name
#define WEB_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#else
#define WEB_EXPORT(name) const char *web_##name
#define WEB_IMPORT(name)
#endif

WEB_IMPORT(expired) bool web_expired(void);

/* read.c. `reading` sets the options of `read` and `take`. `take` chooses the puzzle that the
 * calls without one work on. */
WEB_EXPORT(reading)
(int side, int box_rows, int box_columns, const char *rules, const char *alphabet);
WEB_EXPORT(read)(const char *bytes, size_t length, int limit);
WEB_EXPORT(read_game)(const char *bytes, size_t length);
WEB_EXPORT(take)(const char *bytes, size_t length);
WEB_EXPORT(describe)(void);
WEB_EXPORT(set_given)(int cell, int digit);

/* judge.c */
WEB_EXPORT(solve)(void);
WEB_EXPORT(check)(void);
WEB_EXPORT(rate)(void);

/* teach.c */
WEB_EXPORT(techniques)(void);
WEB_EXPORT(explain)(const char *techniques, bool hint, bool all, bool illustrated);
WEB_EXPORT(lesson)(const char *technique);

/* generate.c. The two `wish` calls set up the two that follow. */
WEB_EXPORT(wish_grid)(int side, int box_rows, int box_columns, const char *rules);
WEB_EXPORT(wish_puzzle)
(const char *level, const char *symmetry, const char *technique, int min_rating, int max_rating,
 int min_clues, int max_clues);
WEB_EXPORT(generate)(uint64_t seed, int count);
WEB_EXPORT(deal)(const char *provider, uint64_t seed, int date, const char *data, size_t length);

/* game.c. Only `game_start` and `deal` search; both answer with a saved game. */
WEB_EXPORT(game_start)(const uint32_t *pencil, size_t count);
WEB_EXPORT(game_load)(const char *bytes, size_t length);
WEB_EXPORT(game_play)(const int32_t *triples, size_t count);
WEB_EXPORT(game_undo)(void);
WEB_EXPORT(game_redo)(void);
WEB_EXPORT(game_rewind)(void);

/* The answer being written, and the failure to report instead. */
extern sudoku_text web_out;
extern sudoku_error web_error;
extern const sudoku_budget web_budget;

const char *web_answer(sudoku_status status);
const char *web_refuse(sudoku_status status, const char *format, ...) SUDOKU_PRINTF(2, 3);
sudoku_status web_solver(sudoku_solver **solver);

/* What `take` last chose; the caller has made sure that it succeeded. */
const sudoku_record *web_taken(void);

/* json.c. A value's `key` is NULL inside an array. Commas are put in as needed. */
void web_open(const char *key, char bracket);
void web_close(char bracket);
void web_number(const char *key, int64_t number);
void web_boolean(const char *key, bool value);
void web_string(const char *key, const char *string);
void web_digits(const char *key, const uint8_t *digits, int count);
void web_sets(const char *key, const uint32_t *sets, int count);
void web_candidate(sudoku_candidate candidate, const char *role);
void web_candidates(const char *key, const sudoku_candidate *candidates, size_t count);

/* A library call appends to web_scratch, and web_put_scratch writes that as a string. */
extern sudoku_text web_scratch;
void web_put_scratch(const char *key);

/* position.c */
void web_put_word(const char *key, const sudoku_position *position);
void web_put_position(const char *key, const sudoku_position *position, const uint32_t *pencil);

/* game.c */
sudoku_status web_put_saved(const char *key, const sudoku_game *game);

#endif
