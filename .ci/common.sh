# shellcheck shell=bash
# Sourced by each step, from the root of the checkout. Several steps use build/dev, which the step
# `test` or `make dev` leaves.
set -euo pipefail

JOBS=${JOBS:-$(nproc)}
PYTHON=${PYTHON:-/usr/bin/python3}
PATH=$PATH:$PWD/build/tools/bin
export CMAKE_BUILD_PARALLEL_LEVEL=$JOBS

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# build FOLDER TARGET [OPTION...]
build() {
    cmake -S . -B "build/$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF -DSUDOKU_WERROR=ON "${@:3}"
    cmake --build "build/$1" --target "$2"
}

# unit_tests FOLDER
unit_tests() {
    (cd "build/$1" && ctest --output-on-failure --no-tests=error --parallel "$JOBS")
}

# program_tests FOLDER ARGUMENT...
program_tests() {
    SUDOKU_BUILD=build/$1 "$PYTHON" -m pytest -q "${@:2}"
}

fail() {
    echo "$*" >&2
    exit 1
}
