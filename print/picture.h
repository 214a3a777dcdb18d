/* A grid by itself, with no page around it. Both save the file. */
#ifndef PRINT_PICTURE_H
#define PRINT_PICTURE_H

#include "pen.h"
#include "settings.h"

#include <sudoku/format.h>
#include <sudoku/logic.h>

void picture_print_puzzle(const print_settings *settings, pen *p, const sudoku_record *record);
void picture_print_lesson(const print_settings *settings, pen *p, sudoku_logic *logic);

#endif
