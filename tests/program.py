"""Runs the built command line for the tests."""

import os
import select
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def rows(self):
        """Each line's tab-separated fields."""
        return [line.split("\t") for line in self.lines]


@dataclass
class Program:
    path: Path

    def __call__(self, *arguments, stdin="", env=None, timeout=300, **options):
        """Runs to the end. `stdin` is text or bytes, and `env` adds to the environment."""
        done = subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **(env or {})},
            timeout=timeout,
            check=False,
            **options,
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode(errors="replace"))

    def start(self, *arguments, **options):
        """Starts the program and returns its Popen."""
        return subprocess.Popen([self.path, *map(str, arguments)], **options)

    def on_terminal(self, *arguments, env=None):
        """Runs with standard output and error on a terminal; both end up in `out`."""
        ours, theirs = os.openpty()
        plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        streams = {"stdin": subprocess.DEVNULL, "stdout": theirs, "stderr": theirs}
        with self.start(
            *arguments, env={**plain, "TERM": "xterm", **(env or {})}, **streams
        ) as run:
            os.close(theirs)
            shown = read_terminal(ours)
        return Result(run.returncode, shown, "")


def read_terminal(descriptor):
    shown = b""
    try:
        while data := os.read(descriptor, 65536):
            shown += data
    except OSError:  # How Linux reports that the other side has closed.
        pass
    os.close(descriptor)
    return shown.decode().replace("\r\n", "\n")


def read_line(stream):
    """The next line, or "" if none comes within a minute."""
    return stream.readline() if select.select([stream], [], [], 60)[0] else ""
