/* Memory for one search: taken piece by piece, and given back all at once. */
#ifndef SDK_LOGIC_FORCING_ARENA_H
#define SDK_LOGIC_FORCING_ARENA_H

#include <stddef.h>

enum {
    SDK_ARENA_ALIGNMENT = 16
};

/* Start from all zero. */
typedef struct sdk_arena {
    struct sdk_arena_block *first, *current;
    char *next;
    size_t room;
    size_t used; /* the size of the blocks entered since the last reset */
} sdk_arena;

void *sdk_arena_overflow(sdk_arena *arena, size_t size);

/* Uninitialised and padded to the alignment, or NULL if out of memory. */
static inline void *sdk_arena_take(sdk_arena *arena, size_t count, size_t item_size) {
    size_t size = (count * item_size + SDK_ARENA_ALIGNMENT - 1) & -(size_t)SDK_ARENA_ALIGNMENT;
    if (size >= arena->room)
        return sdk_arena_overflow(arena, size);
    arena->room -= size;
    arena->next += size;
    return arena->next - size;
}

void *sdk_arena_take_zeroed(sdk_arena *arena, size_t count, size_t item_size);
void *sdk_arena_copy(sdk_arena *arena, const void *items, size_t count, size_t item_size);

/* Takes back the pieces taken since `mark` was copied from the arena. */
void sdk_arena_rewind(sdk_arena *arena, const sdk_arena *mark);

/* Takes back every piece, and keeps the memory for the next search. */
void sdk_arena_reset(sdk_arena *arena);
void sdk_arena_free(sdk_arena *arena);

#endif
