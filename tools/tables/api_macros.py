"""Reads the macros and the includes of a release from clang's preprocessor."""

import posixpath
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

# The standard headers that programs are known to take from the toolkit's.
STANDARD = ("assert.h", "cassert", "iostream")
LINE = re.compile(
    r'^#(?: \d+ "(?P<file>.*)".*'
    r"|define (?P<name>\w+)(?P<body>.*)"
    r"|undef (?P<undone>\w+)"
    r'|include (?P<quote>["<])(?P<header>[^">]+).*)$',
    re.M,
)


@dataclass
class Preprocessed:
    # For each macro of the toolkit, its file, and its text from just after its name.
    macros: dict[str, tuple[str, str]] = field(default_factory=dict)
    includes: set[tuple[str, str]] = field(default_factory=set)

    def value_of(self, name: str) -> int | None:
        """The number of a macro that only adds and multiplies numbers and other macros."""
        text = name
        for _ in range(4):
            text = re.sub(r"[A-Z_]\w*", lambda word: self.macros.get(word[0], "??")[1], text)
        if not re.fullmatch(r"[\d\s+*()]+", text) or re.search(r"\b0\d", text):
            return None
        total = 0
        for term in re.sub(r"[()]", "", text).split("+"):
            product = 1
            for factor in term.split("*"):
                product *= int(factor)
            total += product
        return total

    def other_name_of(self, name: str) -> str | None:
        """The name that a macro such as cuCtxCreate stands for, with the legacy default stream."""
        body = self.macros[name][1]
        if picked := re.fullmatch(r" __API_TYPEDEF_PT(?:SZ|DS)\((\w+), *(\d+), *\d+\)", body):
            return f"{picked[1]}_v{picked[2]}"
        plain = re.fullmatch(r" (?:\w+_PT(?:SZ|DS)\()?([A-Za-z]\w*)\)?", body)
        return plain[1] if plain else None


def preprocess(clang: str, source: Path, flags: list[str], include: Path) -> Preprocessed:
    # Some headers say #error when they are included by themselves, so the status tells nothing.
    text = subprocess.run(
        [clang, *flags, "-E", "-dD", "-dI", source], capture_output=True, check=False
    ).stdout.decode("latin-1")
    result, current = Preprocessed(), ""
    for line in LINE.finditer(text):
        if line["file"]:
            path = posixpath.normpath(line["file"])
            current = path.removeprefix(f"{include}/") if path.startswith(f"{include}/") else ""
        elif line["undone"]:
            result.macros.pop(line["undone"], None)
        elif current and line["name"]:
            result.macros[line["name"]] = (current, line["body"].rstrip())
        elif current:
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(current), line["header"]))
            header = beside if line["quote"] == '"' and (include / beside).is_file() else None
            header = header or line["header"]
            if (include / header).is_file() or header in STANDARD:
                result.includes.add((current, header))
    return result
