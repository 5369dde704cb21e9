"""Asks ptxas which architectures have each PTX instruction, and from which version of PTX."""

import re
from collections.abc import Iterator
from pathlib import Path

from device_compilers import Compiler, Runner
from device_constructs import rows_of

SAMPLES = {row[0]: row[1] for row in rows_of("device_instructions.txt", 2)}
REGISTERS = ".reg .pred p; .reg .b16 h; .reg .b32 r; .reg .b64 l; .reg .f32 f; .reg .f64 d;"
# What clang 16 writes. No toolchain is held to an older one.
OLDEST_VERSION = "7.8"


def ptx_version(compiler: Compiler) -> str:
    ptx = compiler.build(75, "__global__ void k() {}", {}).ptx
    return str(re.findall(r"^\.version (\S+)", ptx, re.M)[0])


def targets_of(runner: Runner, toolkit: Path) -> list[str]:
    usage = runner.run([str(toolkit / "bin/ptxas"), "--help"], "none.ptx", "").messages
    return list(set(re.findall(r"'sm_(\d+[af]?)'", usage)))


def errors(runner: Runner, toolkit: Path, version: str, target: str) -> dict[str, str]:
    """What ptxas says of each sample that it refuses."""
    head = [f".version {version}", f".target sm_{target}", ".address_size 64"]
    head += [f".visible .entry k() {{ {REGISTERS}"]
    # An unknown name at the end stops it short of generating code.
    text = "\n".join([*head, *SAMPLES.values(), "mov.b32 r, the_end; }", ""])
    result = runner.run([str(toolkit / "bin/ptxas"), f"-arch=sm_{target}"], "probes.ptx", text)
    if "the_end" not in result.messages:
        raise RuntimeError(f"ptxas gave up for sm_{target}:\n{result.messages[-1000:]}")
    keys = dict(enumerate(SAMPLES, len(head) + 1))
    found: dict[str, str] = {}
    for line, message in re.findall(r"line (\d+); error *: (.*)", result.messages):
        if key := keys.get(int(line)):
            found[key] = f"{found.get(key, '')}{message}\n"
    return found


def number(target: str) -> int:
    return int(target.rstrip("af"))


def instruction_rows(runner: Runner, toolkits: list[Path]) -> Iterator[str]:
    newest = {target: toolkit for toolkit in toolkits for target in targets_of(runner, toolkit)}
    targets = sorted(newest, key=lambda target: (number(target), target))
    versions = {toolkit: ptx_version(Compiler(runner, toolkit)) for toolkit in newest.values()}
    refused = {t: errors(runner, newest[t], versions[newest[t]], t) for t in targets}
    too_old = errors(runner, toolkits[-1], OLDEST_VERSION, "90")
    for key in SAMPLES:
        having = [target for target in targets if key not in refused[target]]
        if not having:
            raise RuntimeError(f"no architecture has {key}: {refused[targets[-1]][key]}")
        lacking = [number(target) for target in targets if target not in having]
        first = min((number(t) for t in having if number(t) > max(lacking, default=0)), default=0)
        others = " ".join(target for target in having if not first or number(target) < first)
        needed = re.findall(r"PTX ISA \.version (\d+)\.(\d)", too_old.get(key, ""))
        version = max((int(major + minor) for major, minor in needed), default=0)
        if lacking or version:
            yield f'INSTRUCTION("{key}", {first}, "{others}", {version})'
