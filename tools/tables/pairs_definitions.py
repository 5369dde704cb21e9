"""Finds where a toolkit defines its half-precision functions, atomics and later intrinsics."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

# Each value of __CUDA_ARCH__ at which a header may start to define something.
ARCHITECTURES = (500, 530, 600, 610, 700, 800, 900, 1000)
HEADERS = {
    "cuda_fp16": "Half",
    "cuda_bf16": "Bfloat",
    "sm_60_atomic_functions": "Pascal",
    "sm_61_intrinsics": "Pascal",
    "sm_70_rt": "Later",
    "sm_80_rt": "Later",
    "sm_90_rt": "Later",
    "sm_100_rt": "Later",
}
SOURCE = "#include <cuda_runtime.h>\n#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n"
INTEGER_WORDS = {"unsigned", "signed", "char", "short", "int", "long"}

# A function's name, its parameter types and its value in HEADERS.
Signature = tuple[str, str, str]


def type_of(parameter: str) -> str:
    """As clang prints the type that a function's signature has for it."""
    words = re.findall(r"\w+|[*&]", parameter.partition("=")[0])
    words = [word for word in words if word not in ("__restrict__", "struct")]
    if len([word for word in words if word != "const"]) > 1 and words[-1] not in INTEGER_WORDS:
        words = words if words[-1] in "*&" else words[:-1]
    if words[-1] == "const":
        words.pop()
    if words[-1] not in "*&":
        words = [word for word in words if word != "const"]
    text = re.sub(r"\b(short|long) int\b", r"\1", " ".join(words))
    return re.sub(r"\bunsigned\b(?! (char|short|int|long))", "unsigned int", text)


def global_definitions(text: str) -> Iterator[tuple[str, str]]:
    text = re.sub(r'"(?:[^"\\\n]|\\.)*"', '""', text)
    hides: list[bool] = []
    start = 0
    for mark in re.finditer(r"[{};]", text):
        head, start = text[start : mark.start()].strip(), mark.end()
        if mark[0] == "}":
            hides.pop()
        if mark[0] != "{":
            continue
        function = re.search(r"(?<![\w:])(operator\s*[^\w\s(]+|\w+)\s*\(([^()]*)\)$", head)
        if function and not any(hides) and "template" not in head and "::" not in head:
            listed = [part for part in function[2].split(",") if part.strip() not in ("", "void")]
            yield function[1].replace(" ", ""), ", ".join(map(type_of, listed))
        hides.append(not head.endswith('extern ""'))


def defined_with(include: Path, macros: list[str]) -> set[Signature]:
    command = ["cpp", "-x", "c++", "-std=c++17", "-w", f"-I{include}", f"-I{include}/cccl"]
    command += [f"-D{macro}" for macro in macros]
    output = subprocess.check_output(command, input=SOURCE, text=True)
    parts = re.split(r'^# \d+ "(.*)".*$', output, flags=re.M)
    texts: dict[str, list[str]] = {}
    for path, text in zip(parts[1::2], parts[2::2], strict=True):
        if group := HEADERS.get(Path(path).stem):
            texts.setdefault(group, []).append(re.sub(r"^#.*", "", text, flags=re.M))
    return {
        (name, types, group)
        for group, pieces in texts.items()
        for name, types in global_definitions("".join(pieces))
        if not name.startswith(("__internal", "__nv_"))
    }


def definitions_of(release: str, include: Path) -> dict[Signature, tuple[int, str]]:
    """For each function, the first architecture that has it, and whether plain C++ does."""
    major, minor = release.split(".")
    nvcc = ["__CUDACC__", "__NVCC__", "__NV_NO_HOST_COMPILER_CHECK"]
    nvcc += [f"__CUDACC_VER_MAJOR__={major}", f"__CUDACC_VER_MINOR__={minor}"]
    first: dict[Signature, int] = {}
    for architecture in ARCHITECTURES:
        for signature in defined_with(include, [*nvcc, f"__CUDA_ARCH__={architecture}"]):
            first.setdefault(signature, architecture if architecture > ARCHITECTURES[0] else 0)
    plain = defined_with(include, [])
    # The table has no column for this, as no release has yet broken the rule.
    missing = first.keys() - defined_with(include, nvcc)
    assert not missing, f"the host side of CUDA {release} lacks {missing}"
    return {
        each: (number, "Anywhere" if each in plain else "Cuda") for each, number in first.items()
    }
