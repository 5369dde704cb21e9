#!/usr/bin/env python3
"""Times `cuport check` beside run-clang-tidy with the plugin, and prints a table a project."""

import argparse
import contextlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generate import generate

Entry = dict[str, Any]


@dataclass
class Run:
    wall: float
    cpu: float
    largest_megabytes: float
    parent_megabytes: float
    status: int
    output: str


def peak_megabytes(pid: int) -> float:
    """The most that a process has held so far; 0 once it has ended."""
    try:
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    except OSError:
        return 0
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")), 0)


def measure(command: list[str], folder: Path, cache: Path) -> Run:
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output)
        # The kernel's own figure covers the children too.
        peaks = [0.0]
        ended = threading.Event()

        def watch() -> None:
            while not ended.wait(0.01):
                peaks.append(peak_megabytes(process.pid))

        threading.Thread(target=watch, daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        ended.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        cpu = usage.ru_utime + usage.ru_stime
        return Run(wall, cpu, usage.ru_maxrss / 1024, max(peaks), process.returncode, output.read())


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

    def check(self, database: str, *arguments: str) -> Run:
        command = [self.cuport, "check", "-p", database, f"-j{self.options.jobs}"]
        run = measure([*command, "--format=json", *arguments], self.root, self.scratch / "cache")
        if run.status not in (0, 1):
            print(f"warning: cuport did not finish its job:\n{run.output}", file=sys.stderr)
        return run

    def clang_tidy(self) -> Run:
        folder = self.scratch / "clang"
        subprocess.run([self.cuport, "compdb", "-p", self.database, "-o", folder], check=True)
        write_database(folder, with_device_sides(read_database(folder)))
        plugin = self.options.build / "lib/libcuport-tidy.so"
        command = [self.options.run_clang_tidy, "-p", str(folder), "-j", str(self.options.jobs)]
        command += ["-load", str(plugin), "-checks=-*,cuport-*", "-quiet", "-extra-arg=-w"]
        run = measure(command, self.root, self.scratch / "cache")
        if run.status:
            print(f"warning: clang-tidy met errors:\n{run.output}", file=sys.stderr)
        return run

    def runs(self) -> dict[str, Run]:
        rows = {} if self.options.cuport_only else {"run-clang-tidy": self.clang_tidy()}
        rows["cuport, empty cache"] = self.check(self.database)
        rows["cuport, nothing changed"] = self.check(self.database)

        kernels = [entry for entry in self.entries if ".cu" in source_of(entry).suffixes]
        by_size = sorted(kernels or self.entries, key=lambda entry: source_of(entry).stat().st_size)
        median = by_size[len(by_size) // 2]
        with edited(source_of(median)):
            rows["cuport, one file changed"] = self.check(self.database)
        rows["cuport, that file alone"] = self.check(
            self.database, "--no-cache", str(source_of(median))
        )
        if not self.options.cuport_only:
            rows["cuport, no fast path"] = self.check(
                self.database, "--no-cache", "--no-shared-parse"
            )
        return rows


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


def print_table(title: str, rows: dict[str, Run]) -> None:
    print(f"\n{title}\n")
    print("| Run | Wall s | CPU s | Times faster, wall | CPU | Largest process MB | Parent MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    first = next(iter(rows.values()))
    for name, run in rows.items():
        print(
            f"| {name} | {run.wall:.2f} | {run.cpu:.2f} | {first.wall / run.wall:.1f} "
            f"| {first.cpu / run.cpu:.1f} | {run.largest_megabytes:.0f} "
            f"| {run.parent_megabytes:.0f} |"
        )


def compare(name: str, folder: Path, scratch: Path, options: argparse.Namespace) -> bool:
    """Prints one project's table. True if every fast path gave the same report."""
    entries = read_database(folder)
    if 0 < options.sample < len(entries):
        entries = [entries[i * len(entries) // options.sample] for i in range(options.sample)]
    rows = Comparison(entries, scratch, options).runs()
    print_table(f"{name}: {len(entries)} entries, -j{options.jobs}", rows)
    whole = [run for row, run in rows.items() if row.startswith("cuport") and "alone" not in row]
    same = len({run.output for run in whole}) == 1
    print(f"\nThe {len(whole)} reports on the whole project {'agree' if same else 'DIFFER'}.")
    sys.stdout.flush()
    return same


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("-p", dest="databases", metavar="DIR", type=Path, action="append", default=[],
        help="the folder of a compile_commands.json; repeatable")  # fmt: skip
    add("--generate", metavar="FILES", type=int, action="append", default=[],
        help="a synthetic project of this size; repeatable")  # fmt: skip
    add("--sample", metavar="N", type=int, default=0, help="take N evenly spaced entries")
    add("--cuport-only", action="store_true", help="leave out the two slow runs")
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
    agreed = []
    for project in [*options.databases, *options.generate]:
        with tempfile.TemporaryDirectory(prefix="cuport-bench-") as name:
            scratch = Path(name)
            if isinstance(project, int):
                generate(scratch / "project", project)
                agreed.append(compare("generated", scratch / "project", scratch, options))
            else:
                agreed.append(compare(str(project), project.resolve(), scratch, options))
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
