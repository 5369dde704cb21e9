"""Holds nvcc to a test's `findings` part: it refuses just those lines of FILE that have one.

usage: refusals.py FILE NVCC [ARGUMENT...]

nvcc stops after the first of its passes that fails, so each round blanks the lines that it has
refused. Nothing else may depend on them.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

NAME, *COMMAND = sys.argv[1:]


def refused_lines(folder):
    lines, refused = Path(NAME).read_text().splitlines(), set()
    while True:
        kept = ("" if number in refused else line for number, line in enumerate(lines, 1))
        Path(folder, NAME).write_text("\n".join(kept) + "\n")
        result = subprocess.run(
            [*COMMAND, NAME], cwd=folder, capture_output=True, text=True, check=False
        )
        if result.returncode == 0:
            return refused
        named = re.findall(rf"^{re.escape(NAME)}[(:](\d+)[):\d]* error", result.stderr, re.M)
        assert set(map(int, named)) - refused, result.stderr
        refused.update(map(int, named))


def main():
    places = re.findall(rf"^{re.escape(NAME)}:(\d+):", Path("findings").read_text(), re.M)
    with tempfile.TemporaryDirectory() as folder:
        refused = refused_lines(folder)
    assert refused == set(map(int, places)), f"nvcc refuses the lines {sorted(refused)}"


main()
