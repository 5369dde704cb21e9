#!/usr/bin/env python3
"""Times `cuport check` beside run-clang-tidy with the plugin, and prints a table a project."""

import argparse
import contextlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generate import generate
from measure import Run, adopt_orphans, end_residents, measure

Entry = dict[str, Any]
COLD = "cuport, empty cache"
# What each row is compared with.
RIVALS = {
    COLD: "run-clang-tidy",
    "cuport, default targets": "run-clang-tidy",
    "cuport, no fast path": "run-clang-tidy",
    "cuport, one file edited": "run-clang-tidy, that file",
    "cuport, edited again": "run-clang-tidy, that file",
}


def write_database(folder: Path, entries: list[Entry]) -> str:
    folder.mkdir(exist_ok=True)
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    return str(folder)


def read_database(folder: Path) -> list[Entry]:
    entries: list[Entry] = json.loads((folder / "compile_commands.json").read_text("utf-8-sig"))
    for entry in entries:
        entry["directory"] = str(folder / entry["directory"])
        entry["arguments"] = entry.get("arguments") or shlex.split(entry.pop("command"))
    return entries


def with_device_sides(entries: list[Entry]) -> list[Entry]:
    """clang-tidy parses a file once for each of its entries."""
    host, device = "--cuda-host-only", "--cuda-device-only"
    return entries + [
        {**entry, "arguments": [device if word == host else word for word in entry["arguments"]]}
        for entry in entries
        if host in entry["arguments"]
    ]


def source_of(entry: Entry) -> Path:
    return Path(entry["directory"], entry["file"])


class Comparison:
    """The runs on one project."""

    def __init__(self, entries: list[Entry], scratch: Path, options: argparse.Namespace) -> None:
        self.entries = entries
        self.scratch = scratch
        self.options = options
        self.cuport = str(options.build / "bin/cuport")
        self.root = Path(os.path.commonpath([source_of(entry).parent for entry in entries]))
        self.database = write_database(scratch / "database", entries)

    def run(self, *words: str, is_cold: bool = True) -> Run:
        cache = self.scratch / "cache"
        if is_cold:
            end_residents()
            shutil.rmtree(cache, ignore_errors=True)
        command = [self.cuport, *words, "-p", self.database, f"-j{self.options.jobs}"]
        run = measure([*command, "--format=json"], self.root, cache)
        if run.status not in (0, 1):
            print(f"warning: cuport did not finish its job:\n{run.output}", file=sys.stderr)
        return run

    def clang_tidy(self, only: Path | None = None) -> Run:
        folder = self.scratch / "clang"
        subprocess.run([self.cuport, "compdb", "-p", self.database, "-o", folder], check=True)
        entries = [entry for entry in read_database(folder) if only in (None, source_of(entry))]
        write_database(folder, with_device_sides(entries))
        plugin = self.options.build / "lib/libcuport-tidy.so"
        settings = json.dumps({"CheckOptions": {"cuport.Targets": self.options.target}})
        command = [self.options.run_clang_tidy, "-p", str(folder), "-j", str(self.options.jobs)]
        command += ["-load", str(plugin), "-checks=-*,cuport-*", "-config", settings]
        run = measure([*command, "-quiet", "-extra-arg=-w"], self.root, self.scratch / "cache")
        if run.status:
            print(f"warning: clang-tidy met errors:\n{run.output}", file=sys.stderr)
        return run

    def file_to_edit(self) -> Path:
        sources = [source_of(entry) for entry in self.entries]
        named = [source for source in sources if source.name in self.options.edit]
        kernels = [source for source in sources if ".cu" in source.suffixes]
        by_size = sorted(named or kernels or sources, key=lambda source: source.stat().st_size)
        return by_size[len(by_size) // 2]

    def runs(self) -> Iterator[tuple[str, Run]]:
        check = ["check", "--target", self.options.target]
        parts, source = self.options.parts, self.file_to_edit()
        if "tidy" in parts:
            yield "run-clang-tidy", self.clang_tidy()
            yield "run-clang-tidy, that file", self.clang_tidy(source)
        yield COLD, self.run(*check)
        yield "cuport, nothing changed", self.run(*check, is_cold=False)
        with edited(source):
            yield "cuport, one file edited", self.run(*check, is_cold=False)
            with edited(source):
                yield "cuport, edited again", self.run(*check, is_cold=False)
        if "slow" in parts:
            yield "cuport, no fast path", self.run(*check, "--no-cache", "--no-shared-parse")
        if "default" in parts:
            yield "cuport, default targets", self.run("check")
        if "fix" in parts:
            yield "cuport fix, default targets", self.run("fix", "--diff")


@contextlib.contextmanager
def edited(source: Path) -> Iterator[None]:
    """Adds a declaration to the end of a file, and then puts back its text and its times."""
    text, times = source.read_bytes(), source.stat()
    try:
        source.write_bytes(text + b"\nstruct EditedForTheBenchmark;\n")
        yield
    finally:
        source.write_bytes(text)
        os.utime(source, ns=(times.st_atime_ns, times.st_mtime_ns))


def compare(name: str, folder: Path, scratch: Path, options: argparse.Namespace) -> bool:
    """Prints one project's table. True if every fast path gave the same report."""
    entries = read_database(folder)
    if 0 < options.sample < len(entries):
        entries = [entries[i * len(entries) // options.sample] for i in range(options.sample)]
    comparison = Comparison(entries, scratch, options)
    print(f"\n{name}: {len(entries)} entries, -j{options.jobs}, --target {options.target}")
    print(f"The edits are to {comparison.file_to_edit().name}.\n")
    print("| Run | Wall s | CPU s | Times less CPU | Largest process MB | Left resident MB |")
    print("|---|--:|--:|--:|--:|--:|")
    rows: dict[str, Run] = {}
    for row, run in comparison.runs():
        rows[row] = run
        rival = rows.get(RIVALS.get(row, ""))
        ratio = f"{rival.cpu / run.cpu:.1f}" if rival else ""
        print(
            f"| {row} | {run.wall:.2f} | {run.cpu:.2f} | {ratio} "
            f"| {run.largest_megabytes:.0f} | {run.resident_megabytes:.0f} |",
            flush=True,
        )
    alike = [run for row, run in rows.items() if row.startswith("cuport,") and "default" not in row]
    same = len({run.output for run in alike}) == 1
    print(f"\nThe {len(alike)} reports for that target {'agree' if same else 'DIFFER'}.")
    return same


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("-p", dest="databases", metavar="DIR", type=Path, action="append", default=[],
        help="the folder of a compile_commands.json; repeatable")  # fmt: skip
    add("--generate", metavar="FILES", type=int, action="append", default=[],
        help="a synthetic project of this size; repeatable")  # fmt: skip
    add("--sample", metavar="N", type=int, default=0, help="take N evenly spaced entries")
    add("--target", default="clang22+cuda13.0", help="the one that both tools check for")
    add("--edit", metavar="NAME", action="append", default=[],
        help="the name of the file to edit, if not the CUDA file of median size")  # fmt: skip
    add("--parts", nargs="*", choices=["tidy", "slow", "default", "fix"],
        default=["tidy", "slow", "default", "fix"], help="which further runs to make")  # fmt: skip
    add("--cuport-only", dest="parts", action="store_const", const=[], help="none of those")
    add("-j", dest="jobs", type=int, default=len(os.sched_getaffinity(0)))
    add("--build", type=Path, default=Path(__file__).parents[1] / "build", help="cuport's build")
    add("--run-clang-tidy", default="run-clang-tidy-22")
    options = parser.parse_args()
    options.build = options.build.resolve()
    if not options.databases and not options.generate:
        parser.error("name a project with -p or --generate")
    if any(count < 1 for count in options.generate):
        parser.error("--generate takes a positive number")
    needed = [folder / "compile_commands.json" for folder in options.databases]
    for path in [*needed, options.build / "bin/cuport"]:
        if not path.is_file():
            parser.error(f"{path} does not exist")
    return options


def main() -> int:
    options = parse_options()
    adopt_orphans()
    agreed = []
    for project in [*options.databases, *options.generate]:
        with tempfile.TemporaryDirectory(prefix="cuport-bench-") as name:
            scratch = Path(name)
            if isinstance(project, int):
                generate(scratch / "project", project)
                agreed.append(compare("generated", scratch / "project", scratch, options))
            else:
                agreed.append(compare(str(project), project.resolve(), scratch, options))
            end_residents()
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
