"""Runs the first step of action.yml as GitHub's runner would, with its files in ./runner.

usage: runner.py ACTION-FOLDER [INPUT=VALUE...]
"""

import os
import re
import subprocess
import sys
from pathlib import Path

folder, *given = sys.argv[1:]
action = Path(folder, "action.yml").read_text()
inputs = dict(re.findall(r'^  ([a-z-]+):\n.*\n    default: "?(.*?)"?$', action, re.M))
for name, value in (word.split("=", 1) for word in given):
    assert name in inputs, name
    inputs[name] = value
(script,) = re.findall(r"^ +run: (.*)", action, re.M)
assert "${{" not in script, "an input would become shell code"

runner = Path("runner").absolute()
runner.mkdir(exist_ok=True)
os.environ.update(GITHUB_ACTION_PATH=folder, RUNNER_TEMP=str(runner))
for variable, name in (("GITHUB_OUTPUT", "outputs"), ("GITHUB_STEP_SUMMARY", "summary")):
    (runner / name).write_text("")
    os.environ[variable] = str(runner / name)
for variable, name in re.findall(r"^ +([A-Z_]+): \$\{\{ inputs\.(\S+) \}\}$", action, re.M):
    os.environ[variable] = inputs[name]
sys.exit(subprocess.call(["bash", "-eo", "pipefail", "-c", script]))
