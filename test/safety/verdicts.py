"""Runs `cuport fix` once, and holds it to the comments in the current folder's files.

usage: verdicts.py [CUPORT-ARGUMENT...]

A line with `// safe: KIND` has a finding that is fixed. One with `// unsafe: KIND: TEXT` has a
finding that is left, with TEXT in the note that says why. No other line has a finding.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

MARK = re.compile(r"// (safe|unsafe): ([a-z-]+)(?:: (.*))?")


def marks(verdict):
    return {
        (str(path.resolve()), number, f"cuport-{match[2]}"): match[3]
        for path in Path().rglob("*")
        if path.is_file() and ".git" not in path.parts
        for number, line in enumerate(path.read_text("latin-1").splitlines(), 1)
        if (match := MARK.search(line)) and match[1] == verdict
    }


def by_place(findings):
    return {(f["file"], f["line"], f["check"]): f for f in findings}


def main():
    safe = marks("safe")
    command = ["cuport", "fix", "--format=json", *sys.argv[1:]]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    fixed, left, unsafe = by_place(report["fixed"]), by_place(report["findings"]), marks("unsafe")
    faults = [f"error: {error}" for error in report["errors"]]
    faults += [f"not fixed: {place}" for place in safe.keys() - fixed.keys()]
    faults += [f"fixed: {place}" for place in fixed.keys() - safe.keys()]
    faults += [f"not left: {place}" for place in unsafe.keys() - left.keys()]
    for place, finding in left.items():
        reasons = [n["message"] for n in finding["notes"] if "fix is unsafe" in n["message"]]
        if place not in unsafe or not any(unsafe[place] in reason for reason in reasons):
            faults.append(f"left: {place} {finding['fix']} {finding['notes']}")
    return "\n".join(faults) or 0


sys.exit(main())
