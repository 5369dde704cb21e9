"""Runs a command, and tells what it cost, with the processes that it leaves resident."""

import contextlib
import ctypes
import os
import signal
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36


@dataclass
class Run:
    wall: float
    cpu: float
    largest_megabytes: float
    resident_megabytes: float
    status: int
    output: str


def adopt_orphans() -> None:
    """Keeps whatever a command leaves behind among this process's descendants."""
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def read(pid: int, name: str) -> str:
    """A file about a process; empty once that has gone."""
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""


def descendants() -> dict[int, list[str]]:
    """The fields of each one's /proc/PID/stat, from the third on."""
    pids = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    fields = {pid: read(pid, "stat").rpartition(")")[2].split() for pid in pids}
    family = [os.getpid()]
    for parent in family:
        family += [pid for pid, own in fields.items() if own and int(own[1]) == parent]
    return {pid: fields[pid] for pid in family[1:]}


def cpu_so_far() -> float:
    """Of all descendants, living or not."""
    ticks = sum(int(field) for own in descendants().values() for field in own[11:15])
    ended = os.times()
    return ticks / os.sysconf("SC_CLK_TCK") + ended.children_user + ended.children_system


def megabytes(pid: int, name: str, key: str) -> float:
    lines = read(pid, name).splitlines()
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith(key)), 0)


def measure(command: list[str], folder: Path, cache: Path) -> Run:
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    peaks = [0.0]
    ended = threading.Event()

    # The kernel's own figure lacks the children of resident processes.
    def watch() -> None:
        while not ended.wait(1):
            peaks.extend(megabytes(pid, "status", "VmHWM") for pid in descendants())

    with tempfile.TemporaryFile("w+", errors="replace") as output:
        cpu, start = cpu_so_far(), time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output)
        threading.Thread(target=watch, daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        ended.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        # The last worker may still be ending.
        time.sleep(0.5)
        output.seek(0)
        return Run(
            wall,
            cpu_so_far() - cpu,
            max(usage.ru_maxrss / 1024, *peaks),
            sum(megabytes(pid, "smaps_rollup", "Pss:") for pid in descendants()),
            process.returncode,
            output.read(),
        )


def end_residents() -> None:
    for pid in descendants():
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
