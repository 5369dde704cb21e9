"""Writes compile_commands.json here. Each argument is a source file, then its flags."""

import json
import shlex
import sys
from pathlib import Path

entries = []
for file, *flags in map(shlex.split, sys.argv[1:]):
    compiler = ["clang++", "--cuda-gpu-arch=sm_80"] if file.endswith(".cu") else ["g++"]
    arguments = [*compiler, *flags, "-c", file]
    entries.append({"directory": str(Path.cwd()), "file": file, "arguments": arguments})
Path("compile_commands.json").write_text(json.dumps(entries))
