"""Builds the corpus with a named toolchain. It does not ask cuport, which is on trial."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

HOME = Path(os.environ.get("CUPORT_TOOLCHAINS", Path.home() / ".cache/cuport-toolchains"))
ARCH = os.environ.get("CUPORT_CORPUS_ARCH", "sm_90")
FLAGS = ["-std=c++17", "-O2"]


class Skipped(Exception):
    """Something that a step needs is not on this machine."""


@dataclass(frozen=True)
class Toolchain:
    name: str
    root: Path
    is_nvcc: bool
    compiler: str

    @staticmethod
    def find(name: str) -> "Toolchain":
        first, second = name.split("+")
        is_nvcc = first.startswith("nvcc")
        version, compiler = (first, second) if is_nvcc else (second, first)
        root = HOME / version.removeprefix("nvcc").removeprefix("cuda")
        program = "g++" if compiler == "gcc" else compiler.replace("clang", "clang++-")
        for needed in (program, f"{root}/bin/nvcc"):
            if not shutil.which(needed):
                raise Skipped(f"{name} needs {needed}")
        return Toolchain(name, root, is_nvcc, program)

    def driver(self, source: Path) -> list[str]:
        """The command for this source, without an action or any file."""
        # Unless told, clang prefers a toolkit's headers in /usr/local/include to its own.
        flags = [*FLAGS, "-isystem", f"{self.root}/include"]
        if source.suffix != ".cu":
            return [self.compiler, *flags]
        if self.is_nvcc:
            host = ["-ccbin", self.compiler, "-allow-unsupported-compiler"]
            return [f"{self.root}/bin/nvcc", *host, f"-arch={ARCH}", *flags]
        cuda = [f"--cuda-path={self.root}", f"--cuda-gpu-arch={ARCH}", "-Wno-unknown-cuda-version"]
        return [self.compiler, *cuda, *flags, "-fno-crash-diagnostics"]

    def to_object(self, source: Path, output: Path) -> list[str]:
        return [*self.driver(source), "-c", str(source), "-o", str(output)]

    def to_ptx(self, source: Path, output: Path) -> list[str]:
        action = ["-ptx"] if self.is_nvcc else ["-S", "--cuda-device-only"]
        return [*self.driver(source), *action, str(source), "-o", str(output)]

    def to_program(self, objects: list[Path], output: Path) -> list[str]:
        """The program needs only libc, libstdc++ and, to run its tests, the GPU's driver."""
        runtime = f"{self.root}/lib64/libcudart_static.a"
        libraries = ["-l:libgtest.a", runtime, "-pthread", "-ldl", "-lrt"]
        return ["g++", "-s", *map(str, objects), *libraries, "-o", str(output)]
