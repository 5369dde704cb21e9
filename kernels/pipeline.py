#!/usr/bin/env python3
"""The steps that take the corpus from its hazardous form to programs that pass on a GPU."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchains import Skipped, Toolchain

HERE = Path(__file__).resolve().parent
ORIGINALS = HERE / "src"
MANIFEST = json.loads((HERE / "manifest.json").read_text())
SKIPPED = 77
# How the library is built today, and a way that every supported clang-tidy can read.
OWN_TOOLCHAIN = "nvcc12.4+gcc"
TIDY_TOOLCHAIN = "clang19+cuda12.4"


class Failed(Exception):
    pass


def run(command: list[str], folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def run_each(commands: Iterable[list[str]]) -> list[subprocess.CompletedProcess[str]]:
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0)))
    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(run, commands))


def require(*results: subprocess.CompletedProcess[str]) -> None:
    failures = [f"{' '.join(r.args)}\n{r.stdout}" for r in results if r.returncode != 0]
    if failures:
        raise Failed("\n".join(failures))


def sources(tree: Path) -> list[Path]:
    return sorted([*tree.glob("*.cu"), *tree.glob("*.cpp")])


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def copy_with_database(tree: Path, toolchain: Toolchain) -> None:
    shutil.copytree(ORIGINALS, emptied(tree), dirs_exist_ok=True)
    entries = [
        {
            "directory": str(tree),
            "file": str(source),
            "arguments": toolchain.to_object(source, source.with_suffix(".o")),
        }
        for source in sources(tree)
    ]
    (tree / "compile_commands.json").write_text(json.dumps(entries, indent=1))
    # Else cuport's own settings, further up, would hide the findings in headers.
    (tree / ".clang-tidy").write_text(json.dumps({"HeaderFilterRegex": ".*"}))


class Pipeline:
    def __init__(self, build: Path, llvm_bin: Path):
        self.build_dir, self.llvm_bin = build, llvm_bin
        self.work = build / "kernels/work"
        self.fixed = self.work / "fixed"

    def originals(self, name: str) -> None:
        """Each original fails with this toolchain as the manifest says."""
        toolchain = Toolchain.find(name)
        scratch = emptied(self.work / "originals" / name)
        hazards = [hazard for hazard in MANIFEST["hazards"] if hazard["toolchain"] == name]
        files = sorted({hazard["file"] for hazard in hazards})
        commands = (toolchain.to_object(ORIGINALS / f, scratch / f"{f}.o") for f in files)
        results = dict(zip(files, run_each(commands), strict=True))
        faults = [
            f"{hazard['file']} should fail with: {hazard['error']}\n{result.stdout}"
            for hazard in hazards
            if (result := results[hazard["file"]]).returncode == 0
            or hazard["error"] not in result.stdout
        ]
        if faults:
            raise Failed("\n".join(faults))
        self.check_ptx(toolchain, ORIGINALS, scratch)

    def check_ptx(self, toolchain: Toolchain, tree: Path, scratch: Path) -> None:
        """A hazard that builds shows in the PTX of the original, and not after the fix."""
        for hazard in MANIFEST["silent_hazards"]:
            if hazard["toolchain"] != toolchain.name:
                continue
            source, ptx = tree / hazard["file"], scratch / f"{hazard['file']}.ptx"
            require(run(toolchain.to_ptx(source, ptx)))
            wanted = hazard["ptx_is_right"] == (tree == self.fixed)
            if bool(re.search(hazard["ptx"], ptx.read_text())) != wanted:
                raise Failed(f"{ptx} should {'' if wanted else 'not '}match {hazard['ptx']}")

    def fix(self) -> None:
        """One command repairs a copy of the whole library."""
        shutil.rmtree(self.fixed, ignore_errors=True)
        copy_with_database(self.fixed, Toolchain.find(OWN_TOOLCHAIN))
        targets = ",".join(MANIFEST["toolchains"])
        options = ["--unsafe", "--no-cache", "--root", ".", "--target", targets]
        require(run([f"{self.build_dir}/bin/cuport", "fix", *options], self.fixed))

    def plugin(self) -> None:
        """Stock clang-tidy repairs the founding hazards in another copy."""
        hazards = [hazard for hazard in MANIFEST["hazards"] if hazard.get("plugin")]
        toolchains = [Toolchain.find(hazard["toolchain"]) for hazard in hazards]
        tree = self.work / "tidied"
        copy_with_database(tree, Toolchain.find(TIDY_TOOLCHAIN))
        # The plugin writes nothing in a build folder, unless that is a project of its own.
        require(run(["git", "init", "-q"], tree))
        config = {
            "Checks": ",".join(["-*", *(f"cuport-{hazard['check']}" for hazard in hazards)]),
            "HeaderFilterRegex": ".*",
            "CheckOptions": {"cuport.Targets": ",".join(MANIFEST["toolchains"])},
        }
        (tree / ".clang-tidy").write_text(json.dumps(config))
        command = [
            *(f"{self.llvm_bin}/run-clang-tidy", "-quiet", "-fix", "-p", str(tree)),
            *("-load", f"{self.build_dir}/lib/libcuport-tidy.so"),
            *("-clang-tidy-binary", f"{self.llvm_bin}/clang-tidy"),
            *("-clang-apply-replacements-binary", f"{self.llvm_bin}/clang-apply-replacements"),
            *(re.escape(f"/{hazard['file']}") + "$" for hazard in hazards),
        ]
        require(run(command, tree))
        files = [*(hazard["file"] for hazard in hazards), "cpu.cpp"]
        builds = zip([*toolchains, Toolchain.find(OWN_TOOLCHAIN)], files, strict=True)
        require(*run_each(t.to_object(tree / file, tree / f"{file}.o") for t, file in builds))

    def drivers(self) -> None:
        """The tests are plain C++, so one build of them serves every toolchain."""
        folder = emptied(self.work / "drivers")
        compiler = ["g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", f"-I{ORIGINALS}", "-c"]
        files = sources(HERE / "drivers")
        require(*run_each([*compiler, str(f), "-o", f"{folder}/{f.name}.o"] for f in files))

    def build(self, name: str) -> None:
        toolchain = Toolchain.find(name)
        folder = emptied(self.work / name)
        if not self.fixed.exists():
            raise Skipped(f"the corpus is fixed only where {OWN_TOOLCHAIN} is installed")
        files = sources(self.fixed)
        require(*run_each(toolchain.to_object(f, folder / f"{f.name}.o") for f in files))
        self.check_ptx(toolchain, self.fixed, folder)
        require(run(toolchain.to_program(self.objects(name), folder / "corpus")))

    def objects(self, name: str) -> list[Path]:
        return sorted([*(self.work / name).glob("*.o"), *(self.work / "drivers").glob("*.o")])

    def test(self, name: str) -> None:
        program = self.work / name / "corpus"
        if not program.exists():
            raise Skipped(f"the corpus was not built with {name}")
        result = run([str(program), "--gtest_brief=1"])
        if result.returncode == SKIPPED:
            raise Skipped("no GPU")
        require(result)

    def pack(self) -> None:
        """Makes a folder that runs by itself on a machine with a GPU."""
        folder = emptied(self.build_dir / "gpu-corpus")
        self.fix()
        self.drivers()
        for name in MANIFEST["packed"]:
            self.build(name)
            shutil.copy(self.work / name / "corpus", folder / f"fixed-{name}")
        controls = [self.pack_unfixed(hazard, folder) for hazard in MANIFEST["silent_hazards"]]
        (folder / "must-fail").write_text("".join(controls))
        shutil.copy(HERE / "run-packed", folder / "run")
        print(f"Copy {folder} to a machine with a GPU, and start `run` in it.")

    def pack_unfixed(self, hazard: dict[str, str], folder: Path) -> str:
        """Links the fixed corpus with one original, and names the test that it must fail."""
        toolchain = Toolchain.find(hazard["toolchain"])
        source = ORIGINALS / hazard["file"]
        original = self.work / f"{source.name}.o"
        require(run(toolchain.to_object(source, original)))
        objects = [original if o.name == original.name else o for o in self.objects(toolchain.name)]
        program = folder / f"unfixed-{source.stem}-{toolchain.name}"
        require(run(toolchain.to_program(objects, program)))
        return f"{program.name} {hazard['failing_test']}\n"


def main() -> int:
    steps = ["originals", "fix", "plugin", "drivers", "build", "test", "pack"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="cuport's build folder")
    parser.add_argument("--llvm-bin", type=Path, required=True, help="the folder of clang-tidy")
    parser.add_argument("step", choices=steps)
    parser.add_argument("toolchain", nargs="*", help="for originals, build and test")
    options = parser.parse_args()
    pipeline = Pipeline(options.build.resolve(), options.llvm_bin)
    try:
        getattr(pipeline, options.step)(*options.toolchain)
    except Skipped as reason:
        print(f"skipped: {reason}")
        return SKIPPED
    except Failed as reason:
        print(reason)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
