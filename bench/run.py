#!/usr/bin/env python3
"""Runs the benchmark suites and prints their tables as Markdown."""

import argparse
import importlib
import os
import platform
import re
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from harness import Bench, BenchError, measure

HERE = Path(__file__).resolve().parent


def find_suites() -> dict[str, ModuleType]:
    names = sorted(path.stem for path in (HERE / "suites").glob("[a-z]*.py"))
    return {name: importlib.import_module(f"suites.{name}") for name in names}


def parse_peer(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if not name or not command:
        raise argparse.ArgumentTypeError(f"expected NAME=COMMAND, not {text!r}")
    return name, command


def parse_arguments(suites: dict[str, ModuleType]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name}: {str(one.__doc__).strip()}\n" for name, one in suites.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="default: all")
    parser.add_argument("--build", type=Path, default=HERE.parent / "build" / "bench")
    parser.add_argument("--shared", type=Path, default=HERE.parent.parent / "shared")
    parser.add_argument("--repeat", type=int, default=3, help="report the best of so many runs")
    parser.add_argument(
        "--peer",
        type=parse_peer,
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="another program to measure in the same run",
    )
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in suites:
            parser.error(f"unknown suite {name!r}; the suites are {', '.join(suites)}")
    if arguments.repeat < 1:
        parser.error("--repeat must be at least 1")
    if not (arguments.shared / "puzzles").is_dir():
        parser.error(f"no puzzle sets in {arguments.shared}; pass --shared")
    return arguments


def describe_machine(bench: Bench) -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    version = ", ".join(measure([bench.sudoku, "--version"], capture=True).output.splitlines()[:2])
    cpu = model[1] if model else platform.machine()
    return f"{version}; {cpu}, {os.cpu_count()} cores; best of {bench.repeat}."


def main() -> None:
    suites = find_suites()
    arguments = parse_arguments(suites)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            build=arguments.build.resolve(),
            shared=arguments.shared.resolve(),
            scratch=Path(scratch),
            peers=dict(arguments.peer),
            repeat=arguments.repeat,
        )
        try:
            print(f"{describe_machine(bench)}\n")
            for name in arguments.suites or suites:
                print(f"## {name}\n", flush=True)
                suites[name].run(bench)
        except BenchError as error:
            sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
