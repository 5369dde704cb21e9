"""Reads the claims in a check's page."""

import re
import shlex

SECTIONS = ["What the compilers say", "Before", "After", "Fix", "Limits"]
TOOLCHAIN = r"nvcc[\d.]+\+(?:gcc|clang\d+)|clang\d+\+cuda[\d.]+"
UNLINKED = "does not link"


def files_in(section):
    """A block is main.cu, unless its first line is a comment with another name."""
    files = {}
    for block in re.findall(r"^```cuda\n(.*?)^```$", section, re.M | re.S):
        named = re.match(r"// ([\w/.-]+\.\w+)\n", block)
        files[named[1] if named else "main.cu"] = block[named.end() if named else 0 :]
    return files


def goes_wrong(claim):
    """A row quotes an error, or says "builds", with ", but" where that is not enough."""
    return not claim.startswith("builds") or ", but " in claim


def covers(target, toolchain):
    """Whether a name from `affects`, such as nvcc13 or clang+cuda12, means this toolchain."""
    assert re.fullmatch(r"[a-z\d.+]+", target), f"cannot read the target {target}"
    return all(
        re.fullmatch(re.escape(wide) + (r"(\.\d+)?" if wide[-1].isdigit() else r"[\d.]*"), exact)
        for wide, exact in zip(target.split("+"), toolchain.split("+"), strict=False)
    )


class Page:
    def __init__(self, path):
        self.check = f"cuport-{path.stem}"
        self.intro, *rest = re.split(r"^## (.*)\n", path.read_text(), flags=re.M)
        self.sections = dict(zip(rest[::2], rest[1::2], strict=True))
        table, before, after, fix, _ = (self.sections.get(name, "") for name in SECTIONS)
        self.rows = dict(re.findall(rf"^\| `({TOOLCHAIN})` \| (.*) \|$", table, re.M))
        self.row_count = len(re.findall(r"^\|", table, re.M)) - 2
        self.links = any(UNLINKED in claim for claim in self.rows.values())
        self.before, self.after = files_in(before), files_in(after)
        flags = re.search(r"^Compiled with `([^`]+)`", before, re.M)
        self.flags = shlex.split(flags[1]) if flags else []
        other = re.search(r"^Checked with the headers of CUDA ([\d.]+) ", before, re.M)
        self.other_toolkit = other[1] if other else None
        self.safety = re.match(r"\s*(\w*)", fix)[1].lower()

    def check_form(self):
        wanted = [name for name in SECTIONS if name != "After" or self.safety != "none"]
        assert self.intro.startswith(f"# {self.check}\n"), f"the title must be {self.check}"
        assert self.safety in ("safe", "unsafe", "none"), "Fix must start with its safety"
        assert list(self.sections) == wanted, f"the sections must be {wanted}"
        assert len(self.rows) == self.row_count > 0, "each row must name one `toolchain`"
        assert "main.cu" in self.before, "Before needs a main.cu"
