"""Holds one check to a test's `findings` and `changes` parts, in the current folder.

usage: check_test.py CHECK [CUPORT-ARGUMENT...]

`findings` has a line `FILE:LINE: SAFETY: TEXT` for each finding, where TEXT is part of its
message. `changes` has each edit of `fix --unsafe`: a line `@ FILE:LINE`, then the removed (-)
and added (+) lines. A part that is absent must be empty.
"""

import difflib
import json
import subprocess
import sys
from pathlib import Path

CHECK, *ARGUMENTS = sys.argv[1:]


def cuport(*words):
    command = ["cuport", *words, f"--checks=-*,{CHECK}", "--format=json", *ARGUMENTS]
    result = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    assert result.returncode in (0, 1, 2), f"{command} ended with {result.returncode}"
    return json.loads(result.stdout)


def part(name):
    lines = Path(name).read_text().splitlines() if Path(name).exists() else []
    return [line.rstrip() for line in lines if line.strip()]


def sources():
    paths = (path for path in sorted(Path().rglob("*")) if ".git" not in path.parts)
    return {str(path): path.read_bytes().decode("latin-1") for path in paths if path.is_file()}


def changes(before, after):
    for name, text in after.items():
        old, new = before[name].splitlines(), text.splitlines()
        matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
        for kind, old_from, old_to, new_from, new_to in matcher.get_opcodes():
            if kind != "equal":
                yield f"@ {name}:{old_from + 1}"
                yield from (f"-{line}".rstrip() for line in old[old_from:old_to])
                yield from (f"+{line}".rstrip() for line in new[new_from:new_to])


def compare(name, actual, agrees):
    expected = part(name)
    if len(expected) == len(actual) and all(map(agrees, expected, actual)):
        return True
    print(f"`{name}` does not match. cuport gave:", *actual, sep="\n")
    return False


def names_finding(expected, actual):
    place, safety, text = expected.split(": ", 2)
    return actual.startswith(f"{place}: {safety}: ") and text in actual


def main():
    before, report = sources(), cuport("check")
    found = [
        f"{Path(f['file']).resolve().relative_to(Path.cwd())}:{f['line']}: "
        f"{f['fix']}: {f['message']}"
        for f in report["findings"]
    ]
    errors = [
        f"{Path(e['file']).name}:{e['line']}: error: {e['message']}" for e in report["errors"]
    ]
    passed = compare("findings", found + errors, names_finding)
    cuport("fix", "--unsafe")
    after = sources()
    passed &= compare("changes", list(changes(before, after)), str.__eq__)
    left = cuport("fix", "--unsafe")
    assert sources() == after, "a second run changed the files again"
    assert all(f["fix"] == "none" for f in left["findings"]), left["findings"]
    assert len(left["errors"]) <= len(errors), left["errors"]
    return 0 if passed else 1


sys.exit(main())
