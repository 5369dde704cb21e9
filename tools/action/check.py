"""The step of action.yml: installs cuport, and gives one analysis in GitHub's three forms."""

import glob
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

INCOMPLETE = 2
OPTIONS = {"BUILD_DIR": "-p", "TARGETS": "--target", "BASELINE": "--baseline"}


class Refusal(Exception):
    """Why cuport cannot be run."""


def given(name: str) -> str:
    return os.environ[f"INPUT_{name}"].strip()


def arguments() -> list[str]:
    try:
        words = shlex.split(given("ARGS"))
    except ValueError as fault:
        raise Refusal(f"args: {fault}") from fault
    for word in words[: words.index("--")] if "--" in words else words:
        if re.match(r"--?(format|no-cache)(=|$)", word):
            raise Refusal(f"args: leave out {word}; the action writes each format, from the cache")
    return [f"{flag}={given(name)}" for name, flag in OPTIONS.items() if given(name)] + words


def install(environment: Path) -> str:
    """Installs what the inputs ask for, and returns the program to run."""
    wheel, cuda = given("WHEEL"), given("CUDA")
    wanted = (glob.glob(wheel) or [wheel]) if wheel else []
    if re.fullmatch(r"\d+(\.\d+)?", cuda):
        wanted.append(f"cuda-toolkit[nvcc,cudart,cccl,curand]=={cuda}.*")
        # cuport looks there. PATH stays, so that the project's build keeps its own Python.
        os.environ["VIRTUAL_ENV"] = str(environment)
    elif cuda != "none":
        raise Refusal(f"cuda: '{cuda}' is neither a release, such as 13.0, nor 'none'")
    program = str(environment / "bin/cuport") if wheel else shutil.which("cuport")
    if not program:
        raise Refusal("cuport is not on PATH; name its wheel in the input 'wheel'")

    pip = [str(environment / "bin/pip"), "install", "--quiet", "--disable-pip-version-check"]
    steps = [[sys.executable, "-m", "venv", str(environment)], [*pip, "--", *wanted]]
    if wanted and any(subprocess.call(step) for step in steps):
        raise Refusal(f"could not install {' and '.join(wanted)}; the step's log says why")
    if not Path(program).exists():
        raise Refusal(f"wheel: '{wheel}' holds no program named cuport")
    return program


def set_output(name: str, value: object) -> None:
    with open(os.environ["GITHUB_OUTPUT"], "a") as outputs:
        print(f"{name}={value}", file=outputs)


def check() -> int:
    temporary = Path(os.environ["RUNNER_TEMP"])
    words = arguments()
    # The headers' path is part of the cache's keys, so it is the same in every run.
    program = install(temporary / "cuport-environment")
    status = subprocess.call([program, "check", "--format=github", *words])
    if status not in (0, 1, INCOMPLETE):
        raise Refusal(f"cuport ended with status {status}")

    def from_cache(form: str) -> bytes:
        command = [program, "check", f"--format={form}", *words]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode != status:
            sys.stderr.buffer.write(done.stderr)
            raise Refusal(f"cuport ended with {status}, then with {done.returncode} for {form}")
        return done.stdout

    with open(os.environ["GITHUB_STEP_SUMMARY"], "ab") as summary:
        summary.write(from_cache("markdown"))
    # A wrong option gives no log.
    if log := from_cache("sarif"):
        path = Path(tempfile.mkdtemp(prefix="cuport-", dir=temporary), "cuport.sarif")
        path.write_bytes(log)
        set_output("sarif-file", path)
    return status


def main() -> int:
    try:
        status = check()
    except Refusal as fault:
        text = re.sub("[%\r\n]", lambda special: f"%{ord(special[0]):02X}", str(fault))
        print(f"::error title=cuport::{text}")
        status = INCOMPLETE
    set_output("status", status)
    return status


sys.exit(main())
