#!/bin/sh
# Runs generate, rate or solve as N shards under GNU parallel, and prints the merged result.
#
#     parallel.sh FOLDER N generate -n 1000000 --seed 7 --level hard >puzzles.txt
#     parallel.sh FOLDER N rate puzzles.txt >ratings.txt
#
# To use more machines, give them FOLDER and the input at the same paths, and set
# PARALLEL='--sshloginfile hosts --workdir .'. Run it again to redo only unfinished shards.
set -eu
[ $# -ge 3 ] || { echo "usage: $0 FOLDER SHARDS COMMAND [OPTIONS] [INPUT...]" >&2; exit 2; }
folder=$1 shards=$2
shift 2
mkdir -p "$folder"

# Shards of another job must never be taken for this one's.
job=$(printf '%s\n' "$shards" "$@")
[ -f "$folder/job" ] || printf '%s\n' "$job" >"$folder/job"
[ "$(cat "$folder/job")" = "$job" ] || { echo "$0: $folder holds another job" >&2; exit 2; }

status=0
for shard in $(seq "$shards"); do
    [ -f "$folder/$shard.txt" ] || echo "$shard"
done | parallel --no-run-if-empty --quote -I '{shard}' "${SUDOKU:-sudoku}" "$@" --threads 1 \
    --shard "{shard}/$shards" -o "$folder/{shard}.txt" || status=1

"$(dirname "$0")/merge.sh" "$folder" "$shards" "$1"
exit $status
