"""Finds what each clang makes of the calls and constructs that nvcc builds."""

import re
from dataclasses import dataclass, field, replace

import device_constructs
import device_functions
from device_compilers import Compiler, Module
from device_constructs import Construct
from device_effects import difference, effects
from device_functions import Function

# The newest that every clang knows.
ARCH = 90
# The letters of lib/Toolchain/DeviceFunctions.h.
FINE, REFUSED, UNDEFINED, BACK_END, DROPPED, OTHER_TYPE = ".RUBDT"
# Merged loads are none: ptxas may merge nvcc's too.
MISCOMPILED = {"lost": "L", "swapped": "S", "signed": "G", "rounded": "N"}


@dataclass
class Outcome:
    verdicts: dict[Function | Construct, str] = field(default_factory=dict)
    # Each difference in the instructions, also those that may be harmless.
    differences: dict[str, str] = field(default_factory=dict)
    # The kernels that can be run.
    ptx: str = ""


def compile_all(
    compiler: Compiler, prelude: str, probes: dict[str, str]
) -> tuple[Module, dict[str, str]]:
    """Also gives the verdict on each function of the module that will not run."""
    build = compiler.build(ARCH, prelude, probes)
    module = Module(build.ptx)
    faulty = compiler.unassembled(ARCH, module)
    verdicts = dict.fromkeys(build.refused, REFUSED) | dict.fromkeys(build.crashed, BACK_END)
    for name in module.bodies:
        if faulty & {name, *module.callees(name)}:
            verdicts[name] = BACK_END
        elif not compiler.relocatable and not module.is_complete(name):
            verdicts[name] = UNDEFINED
    return module, verdicts


def compile_calls(compiler: Compiler, functions: list[Function]) -> tuple[Module, dict[str, str]]:
    probes = {name: line for each in functions for name, line in each.probes().items()}
    return compile_all(compiler, device_functions.PRELUDE, probes)


def reference_ptx(nvcc: Compiler, functions: list[Function]) -> str:
    module, verdicts = compile_calls(nvcc, functions)
    return module.without(set(verdicts))


def search_calls(clang: Compiler, nvcc: Compiler, functions: list[Function]) -> Outcome:
    reference, unbuilt = compile_calls(nvcc, functions)
    module, verdicts = compile_calls(clang, functions)
    types = {each.signature: each.type_probe() for each in functions}
    mistyped = clang.refused(ARCH, device_functions.PRELUDE, types)
    mistyped -= nvcc.refused(ARCH, device_functions.PRELUDE, types)
    outcome, unsafe = Outcome(), set(verdicts)
    for function in functions:
        used = function.kernel("used")
        verdict = verdicts.get(used, OTHER_TYPE if function.signature in mistyped else FINE)
        for kernel in function.probes():
            if kernel in verdicts or kernel in unbuilt:
                continue
            if found := difference(effects(reference, kernel), effects(module, kernel)):
                outcome.differences[function.signature] = " ".join(found)
                verdict = MISCOMPILED.get(found[0], verdict)
        # What nvcc builds only for a later architecture still shows whether clang has the name.
        if used not in unbuilt or verdict == REFUSED:
            outcome.verdicts[function] = verdict
        # With a value for its mask, a warp may wait for ever.
        if verdict == MISCOMPILED["swapped"]:
            unsafe |= set(function.probes())
    outcome.ptx = module.without(unsafe)
    return outcome


def search_constructs(clang: Compiler, nvcc: Compiler) -> dict[Function | Construct, str]:
    found: dict[Function | Construct, str] = {}
    for relocatable in (False, True):
        some = [c for c in device_constructs.constructs() if c.is_relocatable == relocatable]
        probes = {each.kernel: each.probe() for each in some}
        prelude = "" if relocatable else device_constructs.PRELUDE
        _, unbuilt = compile_all(replace(nvcc, relocatable=relocatable), prelude, probes)
        module, verdicts = compile_all(replace(clang, relocatable=relocatable), prelude, probes)
        for each in some:
            is_kept = re.search(each.ptx, module.bodies.get(each.kernel, ""))
            if each.kernel not in unbuilt:
                found[each] = verdicts.get(each.kernel, FINE if is_kept else DROPPED)
    return found
