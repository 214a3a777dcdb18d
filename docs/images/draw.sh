#!/bin/bash
# Draws the docs' printed pictures again. Usage: docs/images/draw.sh [PATH_TO_SUDOKU]
set -euo pipefail
sudoku=${1:-./sudoku}
images=$(dirname "$0")

mkdir -p "$images/techniques"
"$sudoku" techniques | cut -f1 | while read -r name; do
    "$sudoku" print --lesson "$name" -o "$images/techniques/$name.svg"
    # Hundredths of a point are plenty, and save a third of the bytes.
    sed -i -E 's/(\.[0-9]{2})[0-9]+/\1/g' "$images/techniques/$name.svg"
done

for level in easy medium hard expert; do
    "$sudoku" generate -n 24 --level $level --seed 1
done | "$sudoku" print -o "$images/book.png" --page 6x9in --answers --title "Sudoku for the Train" \
    --pages 1,3,29,52 --dpi 80
