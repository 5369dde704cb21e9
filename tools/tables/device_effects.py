"""Compares what two compilers emit for one call, without running it."""

import re
from collections import Counter
from dataclasses import dataclass

from device_compilers import Module
from device_functions import FIELD

# Instructions that are there for what they do, or whose answer changes, by kind.
KINDS = {
    "atom": "atomic",
    "red": "atomic",
    "bar": "barrier",
    "barrier": "barrier",
    "membar": "fence",
    "fence": "fence",
    **{
        opcode: opcode
        for opcode in (
            *("activemask", "brkpt", "cp", "griddepcontrol", "match", "mbarrier", "nanosleep"),
            *("pmevent", "redux", "shfl", "trap", "vote"),
        )
    },
}
# What a modifier stands for, where there are several spellings or a default.
SCOPES = {"gl": "gpu", "gpu": "gpu", "cta": "cta", "sys": "sys", "cluster": "cluster"}
OPERATIONS = {"add", "and", "or", "xor", "min", "max", "inc", "dec", "cas", "exch", "popc"}
OPERATIONS |= {"up", "down", "bfly", "idx", "all", "any", "uni", "ballot", "arrive", "wait"}
CACHE_HINTS = {"ca", "cg", "cs", "cv", "lu", "wb", "wt"}
INSTRUCTION = re.compile(r"^[\s{]*(?:@!?\S+\s+)?([a-z][\w.:]*)\s*(.*)", re.S)
REGISTER = re.compile(r"%[a-z]+\d+")


@dataclass(frozen=True)
class Effect:
    what: str
    # For each operand that a warp's instruction reads, the arguments that it comes from.
    sources: tuple[frozenset[int], ...] = ()


def describe(mnemonic: str, operands: str) -> str:
    """Empty for an instruction with no effect, and no rounding of its own."""
    opcode, *modifiers = mnemonic.split(".")
    if opcode in ("ld", "st") and (hints := CACHE_HINTS.intersection(modifiers)):
        return f"{opcode}.{hints.pop()}"
    if re.fullmatch(r"cvt\.r[zmp]\.f(32|64)\.[su]\d+", mnemonic):
        return mnemonic
    if "%clock" in operands:
        return "clock"
    if opcode not in KINDS:
        return ""
    parts = [KINDS[opcode], *(word for word in modifiers if word in OPERATIONS)]
    if KINDS[opcode] in ("atomic", "fence"):
        parts.append(next((SCOPES[word] for word in modifiers if word in SCOPES), "gpu"))
    if {"min", "max"} & set(modifiers):
        parts.append(modifiers[-1])
    return ".".join(parts)


def effects(module: Module, kernel: str) -> list[Effect]:
    found = []
    origin: dict[str, frozenset[int]] = {}
    for name in (kernel, *sorted(module.callees(kernel))):
        for statement in re.split(r"[;\n]", module.bodies.get(name, "")):
            if not (parts := INSTRUCTION.match(statement)):
                continue
            mnemonic, operands = parts.groups()
            written, *read = (REGISTER.findall(each) for each in operands.split(","))
            sources = tuple(
                frozenset(index for register in each for index in origin.get(register, ()))
                for each in read
            )
            offset = re.search(r"\[%rd\d+(?:\+(\d+))?\]", operands)
            for register in written:
                origin[register] = (
                    frozenset({int(offset[1] or 0) // FIELD})
                    if offset and mnemonic.startswith("ld.")
                    else frozenset().union(*sources)
                )
            if what := describe(mnemonic, operands):
                is_for_warp = what.split(".")[0] in ("match", "redux", "shfl", "vote")
                found.append(Effect(what, sources if is_for_warp else ()))
    return found


def difference(wanted: list[Effect], got: list[Effect]) -> tuple[str, str] | None:
    """A word for the kind of difference, and its details."""
    expected, emitted = (Counter(effect.what for effect in side) for side in (wanted, got))
    lost, added = " ".join(expected - emitted), " ".join(emitted - expected)
    if lost and added:
        is_sign = added == re.sub(r"\.u(\d+)", r".s\1", lost)
        return "signed" if is_sign else "other", f"{added} for {lost}"
    if lost:
        return {"ld": "merged", "cvt": "rounded"}.get(lost.split(".")[0], "lost"), lost
    if added:
        return "added", added
    for left, right in zip(wanted, got, strict=True):
        is_permuted = Counter(left.sources) == Counter(right.sources)
        if left.what == right.what and left != right and is_permuted:
            return "swapped", left.what
    return None
