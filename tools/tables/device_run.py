#!/usr/bin/env python3
"""Runs each call that `device.py --pack` put beside this script, as nvcc and as clang built it.

Prints the functions whose results differ. It needs a GPU from sm_90 on, and ptxas on PATH.
"""

import ctypes
import functools
import json
import lzma
import math
import os
import random
import re
import struct
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
FIELD, SLOT, WARPS = 32, 256, 32
THREADS = 32 * WARPS
NOT_READY, PATIENCE, RESTART = 600, 2.0, 3
# These stop or wait, give a time or an address, or need memory of another space.
NOT_RUN = re.compile(
    r"__(trap|brkpt|pm\d|prof_|nanosleep|barrier_sync|mbarrier|pipeline|cvta|cluster_|nv_memcpy)"
    r"|__nv_a|clock|malloc|free|mem(cpy|set)|nanf?$|cuda"
)
HAS_MASK = re.compile(r"__(\w+_sync|syncwarp)$")
HAS_COUNT = re.compile(r"([jy]n|r?norm)f?$")
TOWARD_ZERO = "1"
SPECIAL = [0.0, -0.0, 1.0, -1.0, 0.5, 1.5, 2.5, -2.5, math.inf, -math.inf, math.nan, 1e-40, 6e4]


def layout(kind: str) -> str:
    """The letter of Python's struct for the elements of a type; b for bfloat16."""
    letters = {"half": "e", "bfloat": "b", "float": "f", "double": "d", "long": "Q"}
    return next((letter for word, letter in letters.items() if word in kind), "I")


def element(letter: str, chance: random.Random) -> bytes:
    size = 2 if letter == "b" else struct.calcsize(letter)
    pick = chance.random()
    if pick < 0.25:
        return chance.randbytes(size)
    if letter in "IQ":
        top = 1 << (8 * size - 1)
        edge = chance.choice([0, 1, -1, top, top - 1])
        value = edge if pick < 0.45 else chance.randint(-40, 70)
        return (value % (2 * top)).to_bytes(size, "little")
    real = chance.choice(SPECIAL) if pick < 0.45 else chance.uniform(-1, 1) * chance.choice([1, 90])
    return struct.pack("f", real)[2:] if letter == "b" else struct.pack(letter, real)


@functools.cache
def column(kind: str, index: int) -> list[bytes]:
    """One argument for each thread."""
    chance = random.Random(f"{kind} {index}")
    if kind.isdigit():
        return [struct.pack("I", int(kind)).ljust(FIELD, b"\0")] * THREADS
    if kind == "choice":
        return [bytes([chance.randint(0, 1)]).ljust(FIELD, b"\0") for _ in range(THREADS)]
    count = FIELD // len(element(kind, chance))
    return [b"".join(element(kind, chance) for _ in range(count)) for _ in range(THREADS)]


def inputs(name: str, parameters: list[str]) -> bytes:
    kinds = [
        "choice" if re.search(r"^bool$|RoundMode|ation_t", kind) else layout(kind)
        for kind in parameters
    ]
    if HAS_MASK.match(name):
        kinds[0] = str(0xFFFFFFFF)
    if HAS_COUNT.match(name):
        kinds[0] = "3"
    if "_to_e8m0" in name:
        kinds[-1] = TOWARD_ZERO
    if name.startswith("__shfl"):
        kinds[3] = "16"
    return memory(tuple(kinds))


@functools.cache
def memory(kinds: tuple[str, ...]) -> bytes:
    columns = [column(kind, index) for index, kind in enumerate(kinds)]
    slots = (b"".join(each[thread] for each in columns) for thread in range(THREADS))
    return b"".join(slot.ljust(SLOT, b"\0") for slot in slots)


class Gpu:
    def __init__(self) -> None:
        self.driver = ctypes.CDLL("libcuda.so.1")
        context, self.buffer = ctypes.c_void_p(), ctypes.c_uint64()
        self.call("cuInit", 0)
        self.call("cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
        self.call("cuCtxSetCurrent", context)
        self.call("cuMemAlloc_v2", ctypes.byref(self.buffer), ctypes.c_size_t(SLOT * THREADS))

    def call(self, name: str, *arguments: object) -> None:
        if status := getattr(self.driver, name)(*arguments):
            raise RuntimeError(f"{name} gives {status}")

    def load(self, name: str) -> ctypes.c_void_p:
        module = ctypes.c_void_p()
        self.call("cuModuleLoad", ctypes.byref(module), bytes(HERE / f"{name}.cubin"))
        return module

    def run(self, module: ctypes.c_void_p, kernel: str, data: bytes) -> bytes | None:
        """None if the module has no such kernel."""
        function, size = ctypes.c_void_p(), ctypes.c_size_t(len(data))
        if self.driver.cuModuleGetFunction(ctypes.byref(function), module, kernel.encode()):
            return None
        self.call("cuMemcpyHtoD_v2", self.buffer, data, size)
        arguments = (ctypes.c_void_p * 1)(ctypes.addressof(self.buffer))
        self.call("cuLaunchKernel", function, WARPS, 1, 1, 32, 1, 1, 0, None, arguments, None)
        deadline = time.monotonic() + PATIENCE
        while self.driver.cuStreamQuery(None) == NOT_READY:
            if time.monotonic() > deadline:
                raise RuntimeError("it does not end")
        result = ctypes.create_string_buffer(len(data))
        self.call("cuMemcpyDtoH_v2", result, self.buffer, size)
        return result.raw


def without_payloads(slot: bytes, letter: str) -> list[object]:
    """Which NaN an operation gives is not promised."""
    if letter not in "efd":
        return list(slot)
    values = struct.unpack(f"{SLOT // struct.calcsize(letter)}{letter}", slot)
    return [repr(value) for value in values]


def describe(data: bytes, wanted: bytes, got: bytes, parameters: list[str], result: str) -> str:
    slots = [slice(start, start + SLOT) for start in range(0, len(data), SLOT)]
    letter = layout(result if result != "void" else "".join(parameters))
    wrong = [
        slot
        for slot in slots
        if wanted[slot] != got[slot]
        and without_payloads(wanted[slot], letter) != without_payloads(got[slot], letter)
    ]
    if not wrong:
        return ""

    def value(slot: bytes, field: int, kind: str) -> str:
        return repr(struct.unpack_from(layout(kind).replace("b", "H"), slot, FIELD * field)[0])

    first = wrong[0]
    given = ", ".join(value(data[first], index, kind) for index, kind in enumerate(parameters))
    left, right = (value(side[first], SLOT // FIELD - 1, result) for side in (wanted, got))
    return f"{len(wrong)} of {THREADS} differ; ({given}) gives {right} for {left}"


def compare(clang: str) -> int:
    """Goes on from the call after the last that was started, as a fault ends the process."""
    progress = HERE / f"{clang}.started"
    gpu, compared = Gpu(), HERE / f"{clang}.compared"
    reference, module = gpu.load(f"nvcc{clang.split('+cuda')[1]}+gcc"), gpu.load(clang)
    calls = json.loads((HERE / "calls.json").read_text())
    for index in range(int(progress.read_text()), len(calls)):
        progress.write_text(str(index + 1))
        kernel, name, parameters, result = calls[index]
        if NOT_RUN.match(name):
            continue
        data, signature = inputs(name, parameters), f"{name}({', '.join(parameters)})"
        try:
            wanted, got = gpu.run(reference, kernel, data), gpu.run(module, kernel, data)
        except RuntimeError as fault:
            print(f"  {signature}: {fault}", flush=True)
            os._exit(RESTART)
        if wanted and got:
            with compared.open("a") as log:
                print(signature, file=log)
            if wanted != got and (how := describe(data, wanted, got, parameters, result)):
                print(f"  {signature}: {how}", flush=True)
    return 0


def assemble(packed: Path) -> None:
    source = packed.with_suffix("")
    source.write_bytes(lzma.decompress(packed.read_bytes()))
    subprocess.run(["ptxas", "-w", "-arch=sm_90", source, "-o", source.with_suffix(".cubin")])


def report(clang: str) -> str:
    (HERE / f"{clang}.started").write_text("0")
    (HERE / f"{clang}.compared").write_text("")
    text, status = "", RESTART
    while status == RESTART:
        done = subprocess.run([sys.executable, __file__, clang], stdout=subprocess.PIPE, text=True)
        text, status = text + done.stdout, done.returncode
    count = len((HERE / f"{clang}.compared").read_text().splitlines())
    return f"{clang}: {count} functions run{', then it failed' if status else ''}\n{text}"


def main() -> int:
    if sys.argv[1:]:
        return compare(sys.argv[1])
    with ThreadPoolExecutor() as pool:
        list(pool.map(assemble, HERE.glob("*.ptx.xz")))
        clangs = sorted(path.name.removesuffix(".ptx.xz") for path in HERE.glob("clang*.ptx.xz"))
        print(*pool.map(report, clangs), sep="", end="")
    return 0


if __name__ == "__main__":
    sys.exit(main())
