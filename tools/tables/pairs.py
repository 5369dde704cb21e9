#!/usr/bin/python3
"""Writes the tables of releases, of definitions and of the driver's entry points.

usage: pairs.py [RELEASE...]       writes them anew, with these releases added
       pairs.py --check ROOT...    holds them to the toolkits in these folders
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from pairs_definitions import definitions_of
from pairs_entry_points import entry_points_of

TABLES = Path(__file__).resolve().parents[2] / "lib/Toolchain"
CACHE = Path(os.environ.get("CUPORT_TOOLCHAINS", Path.home() / ".cache/cuport-toolchains"), "api")
# glibc declares these as noexcept from 2.N on, and nvcc's headers must agree.
GLIBC_FUNCTIONS = {"cospi": 41, "rsqrt": 42}

Key = TypeVar("Key")
Value = TypeVar("Value")


def number_in(header: Path, pattern: str) -> int:
    found = re.search(pattern, header.read_text(errors="replace"))
    if not found:
        sys.exit(f"{header} has nothing like {pattern}")
    return int(found[1])


def version_of(include: Path) -> int:
    return number_in(include / "cuda_runtime_api.h", r"#define CUDART_VERSION +(\d+)")


def name_of(version: int) -> str:
    return f"{version // 1000}.{version % 1000 // 10}"


def release_row(include: Path) -> str:
    config = include / "crt/host_config.h"
    cub = next(include.glob("**/cub/version.cuh"))
    math = (include / "crt/math_functions.h").read_text()
    clashes = [
        n for name, n in GLIBC_FUNCTIONS.items() if re.search(rf" {name}\(double x\);", math)
    ]
    columns = [
        *name_of(version_of(include)).split("."),
        number_in(cub, r"#define CUB_VERSION (\d+)"),
        number_in(config, r"#if __GNUC__ > (\d+)"),
        number_in(config, r"#if \(__clang_major__ >= +(\d+)") - 1,
        min(clashes, default=0),
    ]
    return f"RELEASE({', '.join(map(str, columns))})"


def changes(
    states: Mapping[int, Mapping[Key, Value]], key: Key
) -> Iterator[tuple[int, Value | None]]:
    """Each version in which the value for `key` is another than before."""
    last = None
    for version, state in sorted(states.items()):
        if state.get(key) != last:
            last = state.get(key)
            yield version, last


def definition_rows(includes: Mapping[int, Path]) -> Iterator[str]:
    states = {v: definitions_of(name_of(v), include) for v, include in includes.items()}
    for name, types, header in sorted({key for state in states.values() for key in state}):
        for version, state in changes(states, (name, types, header)):
            first, where = state or (0, "Nowhere")
            yield f'DEFINITION("{name}", "{types}", {header}, {version}, {first}, {where})'


def entry_point_rows(includes: Mapping[int, Path]) -> Iterator[str]:
    given: dict[tuple[str, int], str] = {}
    declared: dict[int, dict[str, str]] = {}
    for version, include in includes.items():
        shapes, declared[version] = entry_points_of(include)
        given |= shapes
    for name in sorted({name for name, _ in given}):
        rows = [("Driver", v, shape) for (n, v), shape in sorted(given.items()) if n == name]
        rows += [("Header", v, shape) for v, shape in changes(declared, name) if shape is not None]
        if len({shape for _, _, shape in rows}) > 1:
            yield from (f'ENTRY_POINT("{name}", {by}, {v}, "{shape}")' for by, v, shape in rows)


def write(name: str, columns: str, rows: Iterable[str]) -> None:
    head = ["// Written by tools/tables/pairs.py.", f"// {columns}", ""]
    (TABLES / name).write_text("\n".join([*head, *rows, ""]))


def generate(added: list[str]) -> None:
    from api_fetch import headers_of

    known = re.findall(
        r"^RELEASE\((\d+), (\d+)", (TABLES / "ReleaseFacts.def").read_text(), flags=re.M
    )
    folders = [headers_of(name, CACHE) for name in {*map(".".join, known), *added}]
    includes = dict(sorted((version_of(folder), folder) for folder in folders))
    write(
        "ReleaseFacts.def",
        "RELEASE(Major, Minor, CUB_VERSION, NewestGcc, NewestClang, FirstClashingGlibc)",
        map(release_row, includes.values()),
    )
    write(
        "Definitions.def",
        "DEFINITION(Name, Parameters, Header, Since, Architecture, Scope)",
        definition_rows(includes),
    )
    write("EntryPoints.def", "ENTRY_POINT(Name, Source, Since, Shape)", entry_point_rows(includes))


def faults_against(include: Path) -> Iterator[str]:
    """What the headers in `include` say, and the tables do not."""
    version = version_of(include)
    if release_row(include) not in (TABLES / "ReleaseFacts.def").read_text():
        yield release_row(include)

    pattern = r'DEFINITION\("(.*)", "(.*)", (\w+), (\d+), (\d+), (\w+)\)'
    rows = re.findall(pattern, (TABLES / "Definitions.def").read_text())
    listed = {(n, t, h): (int(a), w) for n, t, h, since, a, w in rows if int(since) <= version}
    present = {(key, state) for key, state in listed.items() if state[1] != "Nowhere"}
    yield from map(str, present ^ set(definitions_of(name_of(version), include).items()))

    pattern = r'ENTRY_POINT\("(\w+)", (\w+), (\d+), "(\w*)"\)'
    rows = re.findall(pattern, (TABLES / "EntryPoints.def").read_text())
    given, declared = entry_points_of(include)
    latest = {n: shape for n, by, since, shape in rows if by == "Header" and int(since) <= version}
    yield from (name for name, shape in latest.items() if declared.get(name, shape) != shape)
    for (name, since), shape in given.items():
        if declared.get(name, shape) != shape and (name, "Driver", str(since), shape) not in rows:
            yield f"{name} in version {since}"


def main(arguments: list[str]) -> int:
    if arguments[:1] != ["--check"]:
        generate(arguments)
        return 0
    faults = [
        f"{root}: {fault}"
        for root in arguments[1:]
        for fault in faults_against(Path(root, "include"))
    ]
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
