#!/usr/bin/env python3
"""Writes the tables of device functions and PTX instructions, from the compilers at hand.

It also prints each call for which a clang emits other instructions than nvcc.
"""

import argparse
import json
import lzma
import os
import re
import shutil
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import device_constructs
import device_functions
import device_search
from device_compilers import Compiler, Runner
from device_constructs import Construct
from device_functions import Function
from device_instructions import instruction_rows, number, ptx_version, targets_of
from device_search import FINE, OTHER_TYPE, Outcome

HERE = Path(__file__).resolve().parent
HOME = Path(os.environ.get("CUPORT_TOOLCHAINS", Path.home() / ".cache/cuport-toolchains"))
# The architectures with which the headers bring something new.
STEPS = [50, 53, 60, 61, 70, 72, 75, 80, 89, 90, 100]
NOTICE = "// Written by tools/tables/device.py. Do not edit.\n// clang-format off\n"

Probed = Function | Construct
# What each clang makes of a function, and the first architecture with it in each toolkit.
Facts = tuple[str, tuple[int, ...]]


def release_of(toolkit: Path) -> tuple[int, ...]:
    return tuple(map(int, toolkit.name.split(".")))


def clang_at(runner: Runner, program: str, toolkits: list[Path]) -> Compiler:
    """With the newest toolkit that it reads."""
    path = shutil.which(program) or sys.exit(f"cannot run {program}")
    major = int(subprocess.check_output([path, "-dumpversion"], text=True).split(".")[0])
    readable = [toolkit for toolkit in toolkits if major >= 22 or release_of(toolkit) < (13,)]
    return Compiler(runner, readable[-1], Path(path), major)


def steps_of(nvcc: Compiler) -> list[int]:
    known = set(map(number, targets_of(nvcc.runner, nvcc.toolkit)))
    return [arch for arch in STEPS if arch in known]


def first_architectures(nvcc: Compiler, functions: list[Function]) -> dict[Probed, int]:
    """Leaves out what the toolkit has for all its architectures, or for none."""
    constructs = [each for each in device_constructs.constructs() if not each.is_relocatable]
    prelude = f"{device_functions.PRELUDE}\n{device_constructs.PRELUDE}"
    lines: dict[Probed, str] = {each: each.probes()[each.kernel("used")] for each in functions}
    # After an attribute that it does not know, nvcc skips to the next semicolon.
    lines |= {each: each.probe() + ";" for each in constructs}
    found: dict[Probed, int] = {}
    steps = steps_of(nvcc)
    for arch in steps:
        refused = nvcc.refused(arch, prelude, {repr(each): line for each, line in lines.items()})
        found |= {each: arch for each in lines if repr(each) not in refused and arch != steps[0]}
        lines = {each: line for each, line in lines.items() if repr(each) in refused}
    for header in device_constructs.HEADERS:
        text = f"#include <{header}>\n"
        first = next((arch for arch in steps if nvcc.preprocess(arch, text).passed), steps[0])
        if first != steps[0]:
            found[Construct(f"<{header}>", "", "", "")] = first
    return found


def merged(overloads: list[Facts]) -> Facts:
    """For overloads that the table cannot tell apart, what holds for all."""
    verdicts = ""
    for column in zip(*(verdict for verdict, _ in overloads), strict=True):
        verdicts += column[0] if len(set(column)) == 1 else ".T"[OTHER_TYPE in column]
    return verdicts, tuple(map(min, zip(*(firsts for _, firsts in overloads), strict=True)))


def function_rows(outcomes: list[Outcome], firsts: list[dict[Probed, int]]) -> Iterator[str]:
    by_name: dict[str, dict[str, list[Facts]]] = defaultdict(lambda: defaultdict(list))
    probed = {each for table in firsts for each in table}
    for each in probed.union(*(outcome.verdicts for outcome in outcomes)):
        verdicts = "".join(outcome.verdicts.get(each, FINE) for outcome in outcomes)
        facts = (verdicts, tuple(table.get(each, 0) for table in firsts))
        by_name[each.name][each.first_type].append(facts)

    groups: dict[Facts, list[str]] = defaultdict(list)
    for name, types in sorted(by_name.items()):
        by_type = {kind: merged(overloads) for kind, overloads in sorted(types.items())}
        if len(set(by_type.values())) == 1 and not name.startswith("operator"):
            by_type = {"": by_type.popitem()[1]}
        for kind, facts in by_type.items():
            if facts[0].strip(FINE) or any(facts[1]):
                groups[facts].append(f"{name}({kind.replace(' ', '-')})" if kind else name)
    for (verdicts, architectures), names in sorted(groups.items()):
        lines = textwrap.wrap(" ".join(names), 74, break_on_hyphens=False)
        text = "\n".join(f'  "{line} "' for line in lines)
        yield f'FUNCTIONS("{verdicts}",\n{text},\n  {", ".join(map(str, architectures))})'


def pack(folder: Path, ptx: dict[str, str], functions: list[Function]) -> None:
    """Makes a folder that runs by itself on a machine with a GPU."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in ptx.items():
        (folder / f"{name}.ptx.xz").write_bytes(lzma.compress(text.encode(), preset=1))
    calls = [[each.kernel("used"), each.name, each.parameters, each.result] for each in functions]
    (folder / "calls.json").write_text(json.dumps(calls))
    shutil.copy(HERE / "device_run.py", folder / "run")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang", action="append", required=True, help="one for each release")
    parser.add_argument("--toolkits", type=Path, default=HOME, help="holds 12.4, 13.0 and so on")
    parser.add_argument("--cache", type=Path, default=HOME / "probes")
    parser.add_argument("--output", type=Path, default=HERE.parents[1] / "lib/Toolchain")
    parser.add_argument("--pack", type=Path, help="also make this folder, for a GPU")
    options = parser.parse_args()

    runner = Runner(options.cache)
    roots = [nvcc.parents[1] for nvcc in options.toolkits.glob("*/bin/nvcc")]
    toolkits = sorted((r for r in roots if re.fullmatch(r"\d+\.\d+", r.name)), key=release_of)
    clangs = sorted((clang_at(runner, c, toolkits) for c in options.clang), key=lambda c: c.major)
    nvccs = {toolkit: Compiler(runner, toolkit) for toolkit in toolkits}
    declared = {
        toolkit: sorted(device_functions.functions_of(nvccs[toolkit], steps_of(nvccs[toolkit])[-1]))
        for toolkit in {clang.toolkit for clang in clangs}
    }
    functions = sorted(
        {each.signature: each for t in sorted(declared) for each in declared[t]}.values()
    )

    outcomes, ptx = [], {}
    for clang in clangs:
        nvcc = nvccs[clang.toolkit]
        outcome = device_search.search_calls(clang, nvcc, declared[clang.toolkit])
        print(f"{clang.name}: {len(outcome.verdicts)} functions compared")
        for signature, how in outcome.differences.items():
            print(f"  {signature}: {how}")
        outcome.verdicts |= device_search.search_constructs(clang, nvcc)
        outcomes.append(outcome)
        ptx[clang.name] = outcome.ptx
        ptx[nvcc.name] = device_search.reference_ptx(nvcc, declared[clang.toolkit])
    if options.pack:
        pack(options.pack, ptx, functions)

    firsts = [first_architectures(nvcc, functions) for nvcc in nvccs.values()]
    columns = [f"CLANG({c.major}, {ptx_version(c).replace('.', '')})" for c in clangs]
    columns += [f"TOOLKIT({toolkit.name.replace('.', ', ')})" for toolkit in toolkits]
    rows = [*columns, *function_rows(outcomes, firsts), *instruction_rows(runner, toolkits)]
    (options.output / "DeviceFunctions.def").write_text(NOTICE + "\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
