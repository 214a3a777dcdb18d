#!/bin/sh
# One task of the array that slurm.sh submits.
#SBATCH --cpus-per-task=1
folder=$1 shards=$2
shift 2
exec "${SUDOKU:-sudoku}" "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" -o "$folder/$SLURM_ARRAY_TASK_ID.txt"
