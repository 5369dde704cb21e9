"""Holds the generated tables, and the remedies, to the headers of one toolkit.

usage: probe_tables.py SOURCE-ROOT RELEASE INCLUDE-FOLDER

Has clang name every listed thing, and prints each on which it disagrees with the tables.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT, RELEASE, INCLUDE = Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tools/tables"))
from api_release import CLANG, READ, flags_for  # noqa: E402

KINDS = {"file", "macro", "namespace", "type", "alias", "using", "function", "enumerator"}
KINDS |= {"variable", "member"}
# The libraries are installed apart, and in updates of their own.
LIBRARY = re.compile(
    r"(?i)cu(blas|fft|rand|solver|sparse|pti|dalibxt|da_stdint)|npp|\w+Info_t"
    r"|nv(blas|fft|jpeg|ml|rtc|tx|Tools)"
)
# glibc has this one too.
BORROWED = {"__tanhf"}


def number(release):
    return tuple(map(int, release.split(".")))


def holds(ranges):
    ends = [(part.split("-") * 2)[:2] for part in ranges.split(",")] if ranges else [["", ""]]
    return any(number(a or "0") <= number(RELEASE) <= number(b or "99") for a, b in ends)


def table(name):
    """For each row, all its tags, and those that hold in this release with their values."""
    rows = {}
    for line in (ROOT / "lib/Toolchain" / name).read_text().splitlines()[2:-1]:
        key, *words = line.split()
        facts = [re.fullmatch(r"([\w-]+)=?([^@]*)@?(.*)", word).groups() for word in words]
        rows[key] = {f[0] for f in facts}, {tag: value for tag, value, at in facts if holds(at)}
    return rows


def probe_for(index, name, tags, facts):
    if "member" in tags:
        # Those of CCCL's templates would need arguments.
        is_field = name.count("::") == 1
        return f"static_assert(sizeof({name}) > 0);" if is_field else None
    if "namespace" in tags:
        return f"namespace probe{index} = ::{name};"
    line = f"namespace probe{index} {{ using ::{name}; }}"
    if "size" in facts:
        size, alignment = facts["size"].split("/")
        line += f" static_assert(sizeof({name}) == {size} && alignof({name}) == {alignment});"
    return line


def refused(probes, headers, on_device, scratch):
    lines = [f"#include <{path}>" for path in ["cuda_runtime.h", *headers]]
    names = {}
    for name, probe in probes.items():
        lines += ["#if 1" if "::" in name else f"#ifndef {name}", probe, "#endif"]
        names[len(lines) - 1] = name
    source = Path(scratch, "probe.cpp")
    source.write_text("\n".join(lines) + "\n")
    quick = ["-fsyntax-only", "-fno-spell-checking", "-fno-caret-diagnostics"]
    quick += ["-Xclang", "-skip-function-bodies", f"-I{INCLUDE}/cccl"]
    command = [CLANG, *quick, *flags_for(RELEASE, INCLUDE, on_device), source]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    return {names[int(line)] for line in re.findall(r"probe.cpp:(\d+):\d+: error", said)}


def main():
    names, headers = table("ApiNames.inc"), table("ApiHeaders.inc")
    paths = (path for path in INCLUDE.rglob("*") if path.is_file())
    files = {str(path.relative_to(INCLUDE)).removeprefix("cccl/") for path in paths}
    faults = [
        f"the table is wrong about <{path}>"
        for path, (tags, facts) in headers.items()
        if "file" in tags and not LIBRARY.match(path)
        if ("file" in facts) != (path in files)
    ]

    read = [path for path in sorted(files) if READ.fullmatch(path) and not LIBRARY.match(path)]
    read.sort(key=lambda path: "/" in path)
    probes = {
        name: probe
        for index, (name, row) in enumerate(names.items())
        if not LIBRARY.match(name) and name not in BORROWED
        if (probe := probe_for(index, name, *row))
    }
    with tempfile.TemporaryDirectory() as scratch:
        missing = set.intersection(*(refused(probes, read, side, scratch) for side in (0, 1)))
    for name in probes:
        has_class = "member" not in names[name][0] or name.split("::")[0] not in missing
        if has_class and (name in missing) == any(kind in names[name][1] for kind in KINDS):
            faults.append(f"{name} is {'missing' if name in missing else 'there'}")

    remedies = "".join(path.read_text() for path in ROOT.glob("lib/Toolchain/*Changes.def"))
    for group, name in re.findall(r'^CHANGE\((\w+), "(?:make_)?(.+?)"', remedies, re.M):
        if group != "TextureReference" and name not in names and name not in headers:
            faults.append(f"{name} has a remedy, and never changed")
    print(*faults, f"{len(probes)} names, {len(faults)} faults", sep="\n")
    return 1 if faults or len(probes) < 1000 else 0


sys.exit(main())
