"""Has each compiler print the table's macros, and asks cuport if that target would see them so.

usage: predefined.py TABLE TOOLCHAIN COMMAND [TOOLCHAIN COMMAND...]
"""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

TABLE, *PAIRS = sys.argv[1:]
# cuFFT may not be installed, and a toolchain's name does not tell nvcc's build.
NAMES = set(re.findall(r'\{"(\w+)", Kind::', Path(TABLE).read_text()))
NAMES -= {"CUFFT_VERSION", "__CUDACC_VER_BUILD__"}
assert len(NAMES) > 20
HEAD = "#include <cuda.h>\n#include <cuda_runtime.h>\n#include <cub/version.cuh>\n"
HEAD += "#include <thrust/version.h>\n"

Path("print.cu").write_text(
    HEAD + "".join(f'#ifdef {name}\nvalue "{name}" {name}\n#endif\n' for name in sorted(NAMES))
)
for toolchain, command in zip(PAIRS[::2], PAIRS[1::2], strict=True):
    words = shlex.split(command)[:-3]
    words += ["-E", "print.cu"] if "nvcc" in toolchain else ["-E", "--cuda-device-only", "print.cu"]
    output = subprocess.check_output(words, text=True)
    output = re.sub(r"\n# \d+ .*\n", " ", output)
    values = dict(re.findall(r'value\s+"(\w+)"\s*(\d+\b)?', output))
    tests = {
        name: f"{name} == {values[name]}" if values.get(name) else f"defined({name})"
        for name in values
    } | {name: f"!defined({name})" for name in NAMES - set(values)}
    # Where the table is right, the target's device side compiles the hazard.
    lines = [HEAD + "__global__ void probe(int *p) {"]
    for test in tests.values():
        lines.append(f"#if defined(__CUDA_ARCH__) && {test}\nprobe < < <1, 1> > >(p);\n#endif")
    text = "\n".join([*lines, "}\n"])
    Path("test.cu").write_text(text)
    check = ["cuport", "check", "test.cu", "--format=json", f"--target={toolchain}"]
    check += ["--checks=-*,cuport-spaced-chevrons", "--", "-arch=sm_80"]
    report = json.loads(subprocess.run(check, stdout=subprocess.PIPE, check=False).stdout)
    held = {text.splitlines()[finding["line"] - 2] for finding in report["findings"]}
    wrong = [test for test in tests.values() if not any(line.endswith(test) for line in held)]
    assert not wrong, f"{toolchain}: the table denies {wrong}"
