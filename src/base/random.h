/* The project's random numbers (SplitMix64). Published puzzles depend on every bit of them. */
#ifndef SDK_BASE_RANDOM_H
#define SDK_BASE_RANDOM_H

#include <stdint.h>

typedef struct sdk_random {
    uint64_t state;
} sdk_random;

static inline uint64_t sdk_mix(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

static inline uint64_t sdk_random_next(sdk_random *random) {
    random->state += 0x9E3779B97F4A7C15;
    return sdk_mix(random->state);
}

/* Each index has its own stream, so that work can be shared out in any way. */
static inline sdk_random sdk_random_start(uint64_t seed, uint64_t index) {
    sdk_random seeded = {seed};
    return (sdk_random){sdk_mix(sdk_random_next(&seeded) + index)};
}

/* A number below `bound`. The bias, bound / 2^32 at most, is far too small to matter here. */
static inline uint32_t sdk_random_below(sdk_random *random, uint32_t bound) {
    return (uint32_t)((sdk_random_next(random) >> 32) * bound >> 32);
}

static inline void sdk_random_shuffle(sdk_random *random, uint16_t *items, int count) {
    for (int i = count - 1; i > 0; i--) {
        uint32_t other = sdk_random_below(random, (uint32_t)i + 1);
        uint16_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

#endif
