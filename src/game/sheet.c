#include "game/sheet.h"

#include <stdlib.h>

#include "base/bits.h"

sdk_sheet *sdk_sheet_create(const sudoku_geometry *geometry) {
    sdk_sheet *sheet = calloc(1, sizeof *sheet);
    if (sheet)
        sheet->geometry = sudoku_geometry_retain(geometry);
    return sheet;
}

void sdk_sheet_free(sdk_sheet *sheet) {
    if (!sheet)
        return;
    sudoku_geometry_free(sheet->geometry);
    free(sheet->history.changes);
    free(sheet);
}

uint32_t sdk_sheet_candidates(const sdk_sheet *sheet, int cell) {
    const sdk_cell *place = &sheet->geometry->cells[cell];
    uint32_t gone = sheet->barred[cell] | sheet->cells[cell].struck;
    for (int i = 0; i < place->peer_count; i++) {
        int digit = sdk_sheet_digit(sheet, place->peers[i]);
        if (digit)
            gone |= sdk_digit_bit(digit);
    }
    return sheet->geometry->all_digits & ~gone;
}

bool sdk_sheet_is_wrong(const sdk_sheet *sheet, int cell, sdk_writing writing) {
    uint8_t right = sheet->solution[cell];
    if (!right)
        return false;
    return writing.entry ? writing.entry != right : (writing.struck & sdk_digit_bit(right)) != 0;
}

void sdk_sheet_refresh(sdk_sheet *sheet) {
    sheet->mistakes = 0;
    for (int cell = 0; cell < sheet->geometry->cell_count; cell++) {
        sdk_writing writing = sheet->cells[cell];
        sheet->entries[cell] = (uint8_t)writing.entry;
        sheet->allowed[cell] = ~sheet->barred[cell];
        sheet->marks[cell] = sheet->allowed[cell] & ~writing.struck;
        sheet->pencil[cell] = writing.entry ? 0 : writing.pencil;
        sheet->wrong[cell] = sdk_sheet_is_wrong(sheet, cell, writing);
        sheet->mistakes += sheet->wrong[cell];
    }
}
