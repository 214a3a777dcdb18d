/* Four cells that could swap two digits without any house noticing. */
#ifndef SDK_LOGIC_PATTERNS_RECTANGLE_H
#define SDK_LOGIC_PATTERNS_RECTANGLE_H

#include "logic/sink.h"

typedef struct sdk_rectangle {
    uint16_t corners[4]; /* in order round it */
    uint32_t digits;
} sdk_rectangle;

/* Whether the puzzle would allow the swap. Extra houses rule many rectangles out, as do givens and
 * the marks that are part of a puzzle. */
bool sdk_rectangle_is_deadly(const sdk_board *board, const sdk_sink *sink, sdk_rectangle rectangle);

/* Begins a uniqueness step, and marks the rectangle and its other candidates. */
void sdk_rectangle_begin(const sdk_board *board, sdk_sink *sink, sdk_rectangle rectangle,
                         const char *variant);

/* The corner `turns` further round becomes the first. */
static inline sdk_rectangle sdk_rectangle_turn(sdk_rectangle rectangle, int turns) {
    sdk_rectangle turned = rectangle;
    for (int i = 0; i < 4; i++)
        turned.corners[i] = rectangle.corners[(i + turns) % 4];
    return turned;
}

#endif
