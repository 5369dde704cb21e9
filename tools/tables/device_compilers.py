"""Gives many one-line probes to a compiler at once, and tells which of them it builds."""

import hashlib
import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

SOURCE = "probes.cu"
PROBE_LINE = re.compile(r"probes\.cu[:(](\d+)|at line (\d+) of \S*probes\.cu")
# What the driver supplies when it loads a module.
SYSTEM_CALLS = {"vprintf", "malloc", "free", "__assertfail"}


@dataclass(frozen=True)
class Result:
    passed: bool
    messages: str
    output: str


@dataclass(frozen=True)
class Runner:
    """Remembers each answer in a folder, so that a new release costs only its own probes."""

    cache: Path

    def run(self, command: Sequence[str], name: str, text: str) -> Result:
        program = Path(command[0]).stat()
        key = repr((list(command), program.st_size, program.st_mtime, text))
        kept = self.cache / hashlib.sha256(key.encode()).hexdigest()
        if not kept.exists():
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, name).write_text(text)
                output = Path(folder, "output")
                done = subprocess.run(
                    [*command, name, "-o", output.name], cwd=folder, capture_output=True, text=True
                )
                made = output.read_text(errors="replace") if output.exists() else ""
            self.cache.mkdir(parents=True, exist_ok=True)
            kept.write_text(json.dumps([done.returncode == 0, done.stdout + done.stderr, made]))
        return Result(*json.loads(kept.read_text()))


@dataclass
class Build:
    ptx: str = ""
    refused: set[str] = field(default_factory=set)
    crashed: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Compiler:
    runner: Runner
    toolkit: Path
    clang: Path | None = None
    major: int = 0
    relocatable: bool = False

    @property
    def name(self) -> str:
        release = self.toolkit.name
        return f"clang{self.major}+cuda{release}" if self.clang else f"nvcc{release}+gcc"

    def command(self, arch: int) -> list[str]:
        include = self.toolkit / "include"
        if not self.clang:
            nvcc = [str(self.toolkit / "bin/nvcc"), f"-I{include}", f"-arch=sm_{arch}"]
            nvcc += ["-rdc=true"] * self.relocatable
            return [*nvcc, "-std=c++17", "-w", "-Xcudafe", "--error_limit=100000"]
        return [
            *(str(self.clang), f"--cuda-path={self.toolkit}", f"--cuda-gpu-arch=sm_{arch}"),
            *("-isystem", str(include), "-isystem", str(include / "cccl"), "-std=c++17", "-w"),
            *("--cuda-device-only", "-O2", "-ferror-limit=0", "-fno-crash-diagnostics"),
            *("-fno-spell-checking", "-fno-caret-diagnostics"),
            # Later releases take the declarations in libcu++ as they are.
            *("-Xclang", "-fcuda-allow-variadic-functions") * (self.major < 17),
            *["-fgpu-rdc"] * self.relocatable,
        ]

    def preprocess(self, arch: int, text: str) -> Result:
        return self.runner.run([*self.command(arch), "-E"], SOURCE, text)

    def _compile(
        self, arch: int, prelude: str, probes: dict[str, str], last: str = ""
    ) -> tuple[Result, set[str]]:
        """Also gives the probes on whose lines there are errors."""
        text = "\n".join([prelude, *probes.values(), last, ""])
        result = self.runner.run(
            [*self.command(arch), "-S" if self.clang else "-ptx"], SOURCE, text
        )
        lines = {int(a or b) for a, b in PROBE_LINE.findall(result.messages)}
        first = prelude.count("\n") + 2
        return result, {name for line, name in enumerate(probes, first) if line in lines}

    def refused(self, arch: int, prelude: str, probes: dict[str, str]) -> set[str]:
        """Asks the front end alone, which an error at the end keeps from going on."""
        result, faulty = self._compile(arch, prelude, probes, 'static_assert(false, "the end");')
        if "the end" not in result.messages:
            raise RuntimeError(f"{self.name} gave up for sm_{arch}:\n{result.messages[-2000:]}")
        return faulty

    def build(self, arch: int, prelude: str, probes: dict[str, str]) -> Build:
        """Drops probes until the rest compile. Each defines a kernel that has its name."""
        build, left = Build(), dict(probes)
        while True:
            result, faulty = self._compile(arch, prelude, left)
            if result.passed:
                build.ptx = result.output
                return build
            if faulty:
                build.refused |= faulty
            else:
                named = set(re.findall(r"\w+", result.messages)) & set(left)
                faulty = named or {self._bisect(arch, prelude, left, result)}
                build.crashed |= faulty
            left = {name: line for name, line in left.items() if name not in faulty}

    def unassembled(self, arch: int, module: "Module") -> set[str]:
        """The functions with an instruction that ptxas refuses."""
        text = module.ptx + ".entry last() { .reg .b32 r; mov.b32 r, the_end; }\n"
        ptxas = [str(self.toolkit / "bin/ptxas"), f"-arch=sm_{arch}"]
        messages = self.runner.run(ptxas, "probes.ptx", text).messages
        if "the_end" not in messages:
            raise RuntimeError(f"ptxas cannot read what {self.name} wrote:\n{messages[-1000:]}")
        lines = module.ptx.splitlines(keepends=True)
        faulty = {int(line) for line in re.findall(r"line (\d+); error", messages)}
        return {module.function_at(len("".join(lines[:n]))) for n in faulty if n < len(lines)}

    def _bisect(self, arch: int, prelude: str, probes: dict[str, str], failure: Result) -> str:
        if not self._compile(arch, prelude, {})[0].passed:
            raise RuntimeError(f"{self.name} fails with no probe:\n{failure.messages[:2000]}")
        names = list(probes)
        while len(names) > 1:
            half = names[: len(names) // 2]
            passed = self._compile(arch, prelude, {name: probes[name] for name in half})[0].passed
            names = names[len(half) :] if passed else half
        return names[0]


class Module:
    """The functions of one PTX file."""

    def __init__(self, ptx: str):
        self.ptx = ptx = re.sub(r"//.*", "", ptx)
        head = r"^(?:\.\w+ +)*\.(?:entry|func)\s+(?:\.attribute\S+\s*)?(?:\([^)]*\)\s*)?([\w$]+)"
        starts = list(re.finditer(head, ptx, re.M))
        ends = [start.start() for start in starts[1:]] + [len(ptx)]
        self.bodies: dict[str, str] = {}
        self.undefined: set[str] = set()
        self.starts = [(start.start(), start[1]) for start in starts]
        for start, end in zip(starts, ends, strict=False):
            if not start[0].startswith(".extern"):
                self.bodies[start[1]] = ptx[start.start() : end]
            elif start[1] not in SYSTEM_CALLS:
                self.undefined.add(start[1])

    def function_at(self, offset: int) -> str:
        return max(start for start in self.starts if start[0] < offset)[1]

    def without(self, names: set[str]) -> str:
        """The text, less these definitions."""
        text = self.ptx
        for name in names & set(self.bodies):
            definition, end, _ = self.bodies[name].rpartition("\n}")
            text = text.replace(definition + end, "")
        return text

    def callees(self, name: str) -> set[str]:
        """The functions that this one leads to."""
        found: set[str] = set()
        pending = [name]
        while pending:
            body = self.bodies.get(pending.pop(), "")
            new = set(re.findall(r"\bcall\S*\s+(?:\([^)]*\),\s*)?([\w$]+)", body)) - found
            found |= new
            pending += new
        return found

    def is_complete(self, name: str) -> bool:
        return not self.callees(name) & self.undefined
