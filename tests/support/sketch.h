/* Positions drawn for a test: an empty classic grid with only the pattern's candidates struck. */
#ifndef TESTS_SUPPORT_SKETCH_H
#define TESTS_SUPPORT_SKETCH_H

#include <stdint.h>

/* Writes 81 marks from words between spaces. "r1c2=34" leaves a cell just those digits. "5r1=27",
 * "5c1=27" and "5b1=27" leave the digit 5 just the second and seventh cell of a house. */
void sketch_marks(const char *words, uint32_t *marks);

#endif
