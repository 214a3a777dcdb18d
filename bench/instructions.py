#!/usr/bin/env python3
"""Catches a slowdown without timing: counts each job's instructions under callgrind.

The counts are compared with instructions.json, which holds for one compiler. After a change that
is meant to cost or save instructions, run this with --record.
"""

import argparse
import json
import platform
import re
import sys
import tempfile
from pathlib import Path

from harness import measure

RECORD = Path(__file__).with_suffix(".json")
TOLERANCE = 0.05

# Inputs come from the generator, whose output is fixed for a seed.
INPUTS = {
    "many": "-n 4000 --seed 1 --symmetry none",
    "few": "-n 100 --seed 2 --symmetry none",
    "large": "-n 40 --seed 3 --size 16 --level hard",
}
JOBS = {
    "solve, sse2": "solve --backend sse2 many",
    "solve, avx2": "solve --backend avx2 many",
    "solve 16x16": "solve large",
    "explain": "explain --backend sse2 few",
    "rate": "rate --backend sse2 few",
    "canon": "canon many",
    "generate": "generate --backend sse2 -n 300 --seed 4 --level medium",
}


def compiler_of(build: Path) -> str:
    (description,) = build.glob("CMakeFiles/*/CMakeCCompiler.cmake")
    found = re.findall(r'set\(CMAKE_C_COMPILER_(?:ID|VERSION) "(.+)"\)', description.read_text())
    return " ".join([*found, platform.machine()])


def count_instructions(program: Path, scratch: Path) -> dict[str, int]:
    for name, options in INPUTS.items():
        measure([program, "generate", *options.split(), "-o", scratch / name])
    has_avx2 = "avx2" in measure([program, "--version"], capture=True).output
    profile = scratch / "profile"
    counts = {}
    for name, job in JOBS.items():
        if "avx2" in job and not has_avx2:
            continue
        words = [str(scratch / word) if word in INPUTS else word for word in job.split()]
        callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        measure([*callgrind, str(program), *words, "--threads", "1"])
        counts[name] = int(re.findall(r"^summary: (\d+)", profile.read_text(), re.M)[0])
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="a release build")
    parser.add_argument("--record", action="store_true")
    arguments = parser.parse_args()
    compiler = compiler_of(arguments.build)
    recorded = None if arguments.record else json.loads(RECORD.read_text())
    if recorded and recorded["compiler"] != compiler:
        sys.exit(f"the record is for {recorded['compiler']}, not {compiler}: use --record")
    with tempfile.TemporaryDirectory() as scratch:
        counts = count_instructions(arguments.build / "bin" / "sudoku", Path(scratch))
    if not recorded:
        RECORD.write_text(json.dumps({"compiler": compiler, "counts": counts}, indent=2) + "\n")
        return
    changes = {name: count / recorded["counts"][name] - 1 for name, count in counts.items()}
    for name, change in changes.items():
        print(f"{name:12} {counts[name]:>15,} instructions {change:+7.1%}")
    slower = [name for name, change in changes.items() if change > TOLERANCE]
    if slower:
        sys.exit(f"more than {TOLERANCE:.0%} above the record: {'; '.join(slower)}")


if __name__ == "__main__":
    main()
