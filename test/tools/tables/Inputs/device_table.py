"""usage: device_table.py TABLE TOOLKITS SCRATCH"""

import re
import sys
from pathlib import Path

import device
import device_functions
import device_search
from device_compilers import Compiler, Runner
from device_instructions import instruction_rows

table, home, runner = Path(sys.argv[1]).read_text(), Path(sys.argv[2]), Runner(Path(sys.argv[3]))
clangs = re.findall(r"^CLANG\((\d+)", table, re.M)
toolkits = re.findall(r"^TOOLKIT\((.*)\)", table, re.M)
rows = {
    name: (verdicts, [int(first) for first in firsts.split(",")])
    for verdicts, names, firsts in re.findall(r'FUNCTIONS\("(.*?)",(.*?)",\n(.*?)\)', table, re.S)
    for name in names.replace('"', " ").split()
}


def row_of(function):
    typed = f"{function.name}({function.first_type.replace(' ', '-')})"
    return rows.get(function.name) or rows.get(typed) or ("." * len(clangs), [0] * len(toolkits))


if toolkits[-1] == "13, 0":
    measured = list(instruction_rows(runner, [home / "12.9", home / "13.0"]))
    assert measured == re.findall(r"^INSTRUCTION.*", table, re.M), measured

nvcc = Compiler(runner, home / "13.0")
functions = sorted(device_functions.functions_of(nvcc, 100))

# One function for each pattern of verdicts.
sample = list({row_of(each)[0]: each for each in reversed(functions)}.values())
assert len(sample) > 8
clang = device.clang_at(runner, "clang++-22", [nvcc.toolkit])
for each, verdict in device_search.search_calls(clang, nvcc, sample).verdicts.items():
    assert verdict == row_of(each)[0][clangs.index("22")], (each, verdict)

# Whatever the table denies to sm_60 is refused there.
later = [each for each in functions if row_of(each)[1][toolkits.index("12, 4")] > 60]
probes = {each.signature: each.probes()[each.kernel("used")] for each in later}
refused = Compiler(runner, home / "12.4").refused(60, device_functions.PRELUDE, probes)
assert len(refused) > 50 and refused == set(probes), set(probes) - refused
