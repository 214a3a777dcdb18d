/* Stands in for cadical.cpp in a build without CaDiCaL. */
#include <sudoku/sat.h>

const sudoku_sat *sudoku_sat_cadical(void) {
    return NULL;
}
