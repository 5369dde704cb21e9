"""Writes hazards in ways that must not change the verdict, and in ways that must make it clean.

usage: metamorphic.py SEED CUDA-12.4-ROOT CUDA-13.0-ROOT
"""

import json
import random
import subprocess
import sys
from pathlib import Path

SEED, OLD, NEW = sys.argv[1:]
choose = random.Random(SEED)
NVCC, CLANG = "nvcc13.0+gcc", "clang22+cuda13.0"
COMMANDS = {
    "nvcc12.4+gcc": [f"{OLD}/bin/nvcc", "-arch=sm_80"],
    NVCC: [f"{NEW}/bin/nvcc", "-arch=sm_80"],
    CLANG: ["clang++-22", f"--cuda-path={NEW}", "--cuda-gpu-arch=sm_80"],
}
SWITCHES = ["-DSWITCHED_ON", "-DLEVEL=2"]

# The check, the function's space, the name that an alias stands for, and the statement.
HAZARDS = {
    NVCC: [
        ("removed-thread-api", "", "cudaThreadSynchronize", "@();"),
        ("removed-device-prop", "", "clockRate", "*p = cudaDeviceProp().@;"),
        ("changed-api-signature", "", "cudaMemPrefetchAsync", "@(p, 4, 0, 0);"),
        ("legacy-warp-intrinsic", "__global__", "__shfl", "*p = @(*p, 0);"),
        ("wrong-side-call", "__global__", "onHost", "*p = @(*p);"),
        ("relaxed-constexpr", "__global__", "twice", "*p = @(*p);"),
    ],
    CLANG: [
        ("removed-thread-api", "", "cudaThreadExit", "@();"),
        ("host-math-overload", "", "min", "*p = @(*p, 1);"),
        ("lenient-syntax", "", "register", "@ int copy = *p; *p = copy;"),
        ("nvcc-only-builtin", "__global__", "__stcs", "@(p, 1);"),
        ("implicit-include", "", "time", "*p = @(nullptr);"),
        ("wrong-side-call", "__global__", "onHost", "*p = @(*p);"),
    ],
}

CONFIG = """#pragma once
#define CUDA_AT_LEAST(major, minor) (CUDART_VERSION >= (major) * 1000 + (minor) * 10)
#ifdef __CUDA__
#define BY_CLANG 1
#else
#define BY_CLANG 0
#endif
int onHost(int);
constexpr int twice(int x) { return 2 * x; }
"""

# Each test, with the targets for which it holds.
ATOMS = {
    "defined(__CUDA__)": {CLANG},
    "defined(__clang__)": {CLANG},
    "BY_CLANG": {CLANG},
    "__clang_major__ >= 20": {CLANG},
    "CUDART_VERSION >= 13000": {NVCC, CLANG},
    "CUDART_VERSION / 1000 == 12": set(),
    "CUDA_AT_LEAST(12, 8)": {NVCC, CLANG},
    "CUDA_AT_LEAST(14, 0)": set(),
    "defined(SWITCHED_ON)": {NVCC, CLANG},
    "defined(SWITCHED_OFF)": set(),
    "(LEVEL >> 1 ? ~0 : 0)": {NVCC, CLANG},
}
# Under clang these would be hazards of their own.
NVCC_ATOMS = {"defined(__NVCC__)": {NVCC}, "__CUDACC_VER_MAJOR__ < 13": set()}


def formula(target, depth):
    atoms = ATOMS | (NVCC_ATOMS if target == NVCC else {})
    if depth == 0:
        text = choose.choice(sorted(atoms))
        return text, target in atoms[text]
    (left, first), (right, second) = formula(target, depth - 1), formula(target, 0)
    return choose.choice(
        [
            (f"({left} && {right})", first and second),
            (f"({left} || {right})", first or second),
            (f"!({left})", not first),
        ]
    )


def test_that(holds, target):
    while True:
        text, value = formula(target, choose.randrange(3))
        if value == holds:
            return text


def guarded(body, taken, target):
    yes, no = test_that(taken, target), test_that(not taken, target)
    return choose.choice(
        [
            f"#if {yes}\n{body}\n#endif",
            f"#if {no}\n#else\n{body}\n#endif",
            f"#if {test_that(False, target)}\n#elif {yes}\n{body}\n#endif",
            f"#if {yes}\n#define CHOSEN\n#endif\n#ifdef CHOSEN\n{body}\n#endif",
        ]
    )


def spelled(name, statement):
    plain = statement.replace("@", name)
    return choose.choice(
        [
            ("", plain),
            (f"#define RUN(p) {plain}", "RUN(p)"),
            ("#define PASS(...) __VA_ARGS__", f"PASS({plain})"),
            (f"#define ALIAS {name}", statement.replace("@", "ALIAS")),
        ]
    )


def write_cases(target):
    """Gives the check that each file must have a finding of, or None."""
    cases = {}
    for check, space, name, statement in HAZARDS[target]:
        for taken in (True, False):
            macro, body = spelled(name, statement)
            path = Path(f"{target[:4]}{len(cases)}.cu")
            function = f"{space} void run(int *p) {{\n{guarded(body, taken, target)}\n}}"
            path.write_text(f'#include "config.h"\n{macro}\n{function}\n')
            cases[path.name] = f"cuport-{check}" if taken else None
    return cases


def hold_atoms_to_compiler(target):
    atoms = ATOMS | (NVCC_ATOMS if target == NVCC else {})
    tests = (f"#if !({text}) == {int(target in who)}" for text, who in atoms.items())
    Path("atoms.cu").write_text(CONFIG + "".join(f"{test}\n#error\n#endif\n" for test in tests))
    command = [*COMMANDS[target], *SWITCHES, "-w", "-E", "atoms.cu"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def verdicts(cases, command, target):
    entries = [
        {"directory": str(Path.cwd()), "file": name, "arguments": [*command, *SWITCHES, "-c", name]}
        for name in cases
    ]
    Path("compile_commands.json").write_text(json.dumps(entries))
    check = ["cuport", "check", "--format=json", f"--target={target}"]
    report = json.loads(subprocess.run(check, stdout=subprocess.PIPE, check=False).stdout)
    assert not report["errors"], report["errors"]
    found = {name: set() for name in cases}
    for finding in report["findings"]:
        assert finding["affects"] == [target], finding
        found[Path(finding["file"]).name].add(finding["check"])
    return found


Path("config.h").write_text(CONFIG)
faults = 0
for target in HAZARDS:
    hold_atoms_to_compiler(target)
    cases = write_cases(target)
    for own, command in COMMANDS.items():
        for name, checks in verdicts(cases, command, target).items():
            if checks != {cases[name]} - {None}:
                faults += 1
                print(f"{own} for {target}: {checks}, not {cases[name]}\n{Path(name).read_text()}")
sys.exit(faults > 0)
