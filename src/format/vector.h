/* Sixteen bytes at a time, on whatever vector unit the target has. */
#ifndef SDK_FORMAT_VECTOR_H
#define SDK_FORMAT_VECTOR_H

#include "base/bits.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef uint8_t sdk_bytes __attribute__((vector_size(16)));

SDK_INLINE sdk_bytes sdk_bytes_load(const void *from) {
    sdk_bytes bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

SDK_INLINE void sdk_bytes_store(void *to, sdk_bytes bytes) {
    memcpy(to, &bytes, sizeof bytes);
}

SDK_INLINE bool sdk_bytes_any(sdk_bytes bytes) {
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* A bit for each byte of a comparison's result, the first lowest. */
SDK_INLINE uint32_t sdk_bytes_bits(sdk_bytes truths) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)truths);
#else
    const sdk_bytes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    sdk_bytes_store(halves, truths & weights);
    /* The product sums the bytes into the top one. */
    return (uint32_t)(halves[0] * 0x0101010101010101 >> 56 |
                      halves[1] * 0x0101010101010101 >> 56 << 8);
#endif
}

/* Six vectors cover the 81 cells of a classic grid; the last overlaps the fifth. */
enum {
    SDK_CLASSIC_CELLS = 81,
    SDK_CLASSIC_VECTORS = 6
};

SDK_INLINE int sdk_vector_offset(int index) {
    return index < SDK_CLASSIC_VECTORS - 1 ? 16 * index : SDK_CLASSIC_CELLS - 16;
}

/* Decodes 81 cells, and tells whether each was a digit or a dot. */
SDK_INLINE bool sdk_decode_classic(const char *text, uint8_t *digits) {
    sdk_bytes stray = {0};
    SDK_UNROLL
    for (int i = 0; i < SDK_CLASSIC_VECTORS; i++) {
        sdk_bytes symbols = sdk_bytes_load(text + sdk_vector_offset(i));
        sdk_bytes values = (symbols - '0') & ~(sdk_bytes)(symbols == '.');
        stray |= (sdk_bytes)(values > 9);
        sdk_bytes_store(digits + sdk_vector_offset(i), values);
    }
    return !sdk_bytes_any(stray);
}

SDK_INLINE bool sdk_classic_is_full(const uint8_t *digits) {
    sdk_bytes empty = {0};
    SDK_UNROLL
    for (int i = 0; i < SDK_CLASSIC_VECTORS; i++)
        empty |= (sdk_bytes)(sdk_bytes_load(digits + sdk_vector_offset(i)) == 0);
    return !sdk_bytes_any(empty);
}

SDK_INLINE void sdk_encode_classic(const uint8_t *digits, char *text) {
    SDK_UNROLL
    for (int i = 0; i < SDK_CLASSIC_VECTORS; i++) {
        sdk_bytes values = sdk_bytes_load(digits + sdk_vector_offset(i));
        sdk_bytes dots = (sdk_bytes)(values == 0) & ('0' - '.');
        sdk_bytes_store(text + sdk_vector_offset(i), values + '0' - dots);
    }
}

#endif
