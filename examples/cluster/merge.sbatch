#!/bin/sh
# The job that slurm.sh runs after the array. Slurm runs a copy, so it is told where merge.sh is.
set -eu
recipes=$1 folder=$2 shards=$3 command=$4
"$recipes/merge.sh" "$folder" "$shards" "$command" >"$folder/result.txt.partial"
mv "$folder/result.txt.partial" "$folder/result.txt"
