"""Finds the driver functions whose parameters depend on the version that is asked for."""

import re
import subprocess
from pathlib import Path


def shape_of(parameters: str, records: set[str]) -> str:
    """A letter for each parameter: `s` for a structure by value, else `w` for a word."""
    return "".join(
        "s" if "*" not in part and records & set(part.split()) else "w"
        for part in parameters.split(",")
        if part.strip() not in ("", "void")
    )


def entry_points_of(include: Path) -> tuple[dict[tuple[str, int], str], dict[str, str]]:
    """The shape of each version of each function, and the shape that cuda.h declares."""
    typedefs = re.findall(
        r"\*PFN_(cu\w+?)_v(\d+)(?:_pt[sd][sz])?\)\s*\(([^()]*)\)",
        (include / "cudaTypedefs.h").read_text(),
    )
    # The macros of cuda.h tell which declaration each name stands for.
    source = "#include <cuda.h>\n" + "".join(f'"{name}" {name}\n' for name, _, _ in typedefs)
    text = subprocess.check_output(["cpp", "-P", f"-I{include}"], input=source, text=True)
    records = set(re.findall(r"}\s*(CU\w+);", re.sub(r"enum\s*\w*\s*{[^}]*}", "", text)))
    records |= {new for old, new in re.findall(r"typedef (\w+) (\w+);", text) if old in records}
    declared = dict(re.findall(r"(cu\w+)\s*\(([^()]*)\);", text))
    return (
        {(name, int(version)): shape_of(listed, records) for name, version, listed in typedefs},
        {
            name: shape_of(declared[actual], records)
            for name, actual in re.findall(r'^"(\w+)" (\w+)$', text, flags=re.M)
            if actual in declared
        },
    )
