"""Holds doctor to real compilers.

Each case is a command that fails with a known message. One run of doctor must
name its cause, and the command must pass with the flags of the remedy.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

OLD, NEW = sys.argv[1:]
CONDA = Path(OLD, "bin").resolve().parent
CLANG = "clang++-22 --cuda-gpu-arch=sm_80"
WORKING = f"{CLANG} --cuda-path={NEW}"
HEADERS = f"-isystem {OLD}/include"
# What the test adds to a command to stop it as soon as the point is made.
PLAN, PREPROCESS, ASSEMBLE = "-###", "-E", "--cuda-device-only -c"


class Case(NamedTuple):
    check: str
    command: str
    # The words at fault, which the remedy replaces.
    wrong: str
    symptom: str
    stop: str
    source: str = ""
    suffix: str = ".cu"
    # The compiler to change to, where the remedy is no flag.
    instead: str = ""


CASES = [
    Case("nvcc-option", WORKING, "-nvcc_options=relaxed-constexpr", "unknown argument", PLAN),
    Case("nvcc-option", WORKING, "-nvcc_options=ftz=true", "unknown argument", PLAN),
    Case("nvcc-option", WORKING, "-gencode arch=compute_90,code=sm_90", "unknown argument", PLAN),
    Case("clang-option", f"{NEW}/bin/nvcc", "--cuda-gpu-arch=sm_80", "Unknown option", PREPROCESS),
    Case("clang-option", f"{NEW}/bin/nvcc -fPIC", "", "Unknown option", PREPROCESS),
    Case("cuda-path", CLANG, "--cuda-path=nowhere", "cannot find libdevice", PLAN),
    Case("cuda-path", CLANG, "--cuda-path=split", "cannot find CUDA installation", ASSEMBLE),
    Case(
        "unused-cuda-path", f"clang++-22 -Werror --cuda-path={NEW}", "", "unused", PLAN, "", ".cc"
    ),
    Case("unknown-cuda-version", f"{WORKING} -Werror", "", "is newer than", PLAN),
    Case(
        "standard-headers",
        "clang++-22",
        "--gcc-toolchain=gcc",
        "'atomic' file not found",
        PREPROCESS,
        "#include <atomic>",
        ".cc",
    ),
    Case(
        "old-clang",
        f"clang++-19 --cuda-gpu-arch=sm_80 --cuda-path={NEW}",
        "",
        "'texture_fetch_functions.h' file not found",
        "--cuda-host-only -E",
        instead="clang++-22",
    ),
    Case(
        "noinline-clash",
        f"clang++-16 --cuda-gpu-arch=sm_80 --cuda-path={OLD} {HEADERS}",
        "",
        "use of undeclared identifier 'noinline'",
        "--cuda-host-only -fsyntax-only",
        "#include <memory>",
        instead="clang++-19",
    ),
    Case("host-compiler", f"{NEW}/bin/nvcc", "-ccbin clang++-22", "unsupported clang", PREPROCESS),
    Case("libcxx", WORKING, "-stdlib=libc++", "libc++ is not supported", "--cuda-host-only -E"),
    Case("architecture", f"{NEW}/bin/nvcc", "-arch=sm_60", "Unsupported gpu", PREPROCESS),
    Case("architecture", f"clang++-22 --cuda-path={NEW}", "", "'sm_52' is not defined", ASSEMBLE),
    Case("architecture", WORKING, "--cuda-gpu-arch=sm_100f", "unsupported CUDA gpu", PLAN),
    Case(
        "cccl-path",
        WORKING,
        "",
        "'cub/version.cuh' file not found",
        "--cuda-host-only -E",
        "#include <cub/version.cuh>",
    ),
]
if Path(CONDA, "conda-meta").exists():
    CASES += [
        Case("cuda-path", f"{CLANG} {HEADERS}", f"--cuda-path={CONDA}", ".version", "-c"),
        Case(
            "cuda-path",
            f"clang++-19 --cuda-gpu-arch=sm_80 {HEADERS}",
            f"--cuda-path={CONDA}/targets/x86_64-linux",
            "fatbinary",
            "-c",
        ),
    ]


def run(words: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(words, capture_output=True, text=True, check=False)


def make_broken_installations() -> None:
    gcc = Path("gcc/lib/gcc", run(["gcc", "-dumpmachine"]).stdout.strip(), "99")
    gcc.mkdir(parents=True)
    (gcc / "crtbegin.o").touch()
    # As a distribution's /usr: an nvcc whose parts lie elsewhere.
    nvcc = Path("split/bin/nvcc")
    nvcc.parent.mkdir(parents=True)
    nvcc.write_text(f'#!/bin/sh\nexec "{NEW}/bin/nvcc" "$@"\n')
    nvcc.chmod(0o755)


def main() -> None:
    make_broken_installations()
    files = [Path(f"{index}{case.suffix}").resolve() for index, case in enumerate(CASES)]
    entries = []
    for case, file in zip(CASES, files, strict=True):
        file.write_text(case.source + "\n")
        command = f"{case.command} {case.wrong} -c {file.name}"
        entries.append({"directory": str(file.parent), "file": file.name, "command": command})
    Path("compile_commands.json").write_text(json.dumps(entries))

    doctor = run(["cuport", "doctor", "--format", "json", "-j1"])
    assert doctor.returncode == 1, doctor
    errors = [f for f in json.loads(doctor.stdout)["findings"] if f["severity"] == "error"]
    for case, file in zip(CASES, files, strict=True):
        own = [finding for finding in errors if str(file) in finding["files"]]
        assert [finding["check"] for finding in own] == [f"cuport-{case.check}"], (case, own)

        rest = [*shlex.split(case.stop), file.name, "-o", "out"]
        before = run([*shlex.split(f"{case.command} {case.wrong}"), *rest])
        assert before.returncode and case.symptom in before.stderr, (case, before.stderr)
        program, *flags = shlex.split(case.command)
        after = run([case.instead or program, *flags, *own[0]["flags"], *rest])
        assert after.returncode == 0, (case, own, after.stderr)


main()
