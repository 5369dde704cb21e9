"""Holds the table of API changes to the headers of two toolkits.

usage: compare_toolkits.py TABLE-FOLDER OLD-ROOT NEW-ROOT

Prints each change that has no row, and each row for the newer toolkit that the headers deny.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

CLANG = ["clang++-22", "-w", "-std=c++17"]
C_HEADERS = ["cuda.h", "cuda_runtime.h", "cudaTypedefs.h", "cuda_occupancy.h"]
LIBRARIES = {
    "cub": ["cub/*.cuh", "cub/iterator/*.cuh", "cub/thread/*.cuh", "cub/grid/*.cuh"],
    "thrust": ["thrust/*.h", "thrust/iterator/*.h", "thrust/type_traits/*.h"],
    "cooperative_groups": ["cooperative_groups.h"],
}
# Version namespaces and private parts; and headers that only some packagings leave out.
IGNORED = re.compile(r"_\d{6}_|(?i:detail)|^crt/|^curand|^nvfunctional|^nvPTX|^fatbinary|/__")
# cuFFT and NVTX come in packages of their own.
NOT_COMPARED = ("CUFFT_", "nvToolsExt", "nvtx3/")


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def parameter_types(parameters):
    names = (parameter.split("=")[0] for parameter in parameters.split(","))
    return tuple(re.sub(r"\w+\s*$|\s|enum|struct", "", name) for name in names)


class Toolkit:
    def __init__(self, root, scratch):
        self.root, self.source = Path(root), Path(scratch, "probe.cu")
        self.folders = [self.root / "include/cccl", self.root / "include"]
        self.names, self.signatures = set(), {}
        self.read_c_interface()
        for library, patterns in LIBRARIES.items():
            self.read_library(library, patterns)
        self.headers = {
            str(path.relative_to(folder)).removeprefix("cccl/")
            for folder in self.folders
            for path in folder.rglob("*")
            if path.is_file()
        }

    def parse(self, *flags):
        includes = [f"-isystem{folder}" for folder in self.folders]
        return output(*CLANG, *includes, *flags, self.source)

    def read_c_interface(self):
        self.source.write_text("".join(f"#include <{name}>\n" for name in C_HEADERS))
        macros = dict(re.findall(r"#define (\w+)(.*)", self.parse("-xc++", "-E", "-dM")))
        self.version = int(macros["CUDART_VERSION"])
        declared = self.parse("-xc++", "-fsyntax-only", "-Xclang", "-ast-list").split("\n")
        wanted = re.compile(r"(cu|CU)\w+|cudaDeviceProp::(?!reserved)\w+")
        self.names |= set(filter(wanted.fullmatch, [*declared, *macros]))
        prototype = r"(?:CUresult|cudaError_t)\s+(cu\w+)\s*\(([^;{]*)\)\s*;"
        for name, parameters in re.findall(prototype, self.parse("-xc++", "-E", "-P")):
            self.signatures[name] = parameter_types(parameters)
        # A plain name is often a macro for a numbered one.
        plain = {name: re.search(r"\bcu\w+", text) for name, text in macros.items()}
        self.signatures |= {
            name: self.signatures[target[0]]
            for name, target in plain.items()
            if target and target[0] in self.signatures
        }

    def read_library(self, library, patterns):
        lines = [
            f'#include "{path}"'
            for pattern in patterns
            for folder in self.folders
            for path in sorted(folder.glob(pattern))
        ]
        self.source.write_text("\n".join([*lines, f"{library}::\n"]))
        cuda = [f"--cuda-path={self.root}", "--cuda-host-only", "--cuda-gpu-arch=sm_80"]
        place = f"-code-completion-at={self.source}:{len(lines) + 1}:{len(library) + 3}"
        members = self.parse(*cuda, "-fsyntax-only", "-Xclang", place)
        self.names |= {f"{library}::{n}" for n in re.findall(r"^COMPLETION: (\w+)", members, re.M)}
        macros = self.parse(*cuda, "-E", "-dM")
        self.names |= set(re.findall(r"#define ((?:CUB|THRUST|CUDA_CUB)_\w+)", macros))


def main():
    table = "".join(path.read_text() for path in Path(sys.argv[1]).glob("*Changes.def"))
    rows = re.findall(r'^CHANGE\((\w+), "(.+?)", (\d+), (\w+)(?:,\s*"(.*?)")?', table, re.M)
    with tempfile.TemporaryDirectory() as scratch:
        old, new = (Toolkit(root, scratch) for root in sys.argv[2:])

    changed = old.names - new.names | old.headers - new.headers
    changed |= {n for n, types in old.signatures.items() if new.signatures.get(n, types) != types}
    changed = {name for name in changed if not IGNORED.search(name)}
    rows = [row for row in rows if old.version < int(row[2]) <= new.version]
    listed = {name for _, name, *_ in rows if not name.startswith(NOT_COMPARED)}
    faults = [f"no row for {name}" for name in sorted(changed - listed)]
    faults += [f"{name} did not change" for name in sorted(listed - changed)]

    for group, name, _, remedy, text in rows:
        successor = re.match(r"[\w/.:]*", text)[0]
        is_listed_too = group != "DeviceField" and not successor.startswith(("__", "::"))
        is_successor = remedy == "Query" or (remedy == "Rename" and is_listed_too)
        in_both = all(successor in kit.names or successor in kit.headers for kit in (old, new))
        if name in listed and is_successor and not in_both:
            faults.append(f"{successor}, for {name}, is not in both toolkits")
    print(*faults, f"{len(changed)} changes, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


sys.exit(main())
