#!/usr/bin/python3
"""Writes the tables of what differs between the headers of CUDA's releases.

usage: api.py [NEW-RELEASE...]

The releases are those in the tables, and any that are named. docs/tables.md has the format.
"""

import os
import re
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from api_includes import IncludeGraph
from api_release import Facts, facts_of

TABLES = Path(__file__).resolve().parents[2] / "lib/Toolchain"
CACHE = Path(os.environ.get("CUPORT_TOOLCHAINS", Path.home() / ".cache/cuport-toolchains"), "api")

KINDS = ("macro", "namespace", "type", "alias", "using", "function", "enumerator", "variable")
CCCL = ("cub::", "thrust::", "cuda::")
SCOPES = (*CCCL, "cooperative_groups::", "nvcuda::", "nv::")
# Helpers of the headers, include guards and padding.
INTERNAL = re.compile(
    r"_(?!_[a-z]|_NV_E\d)|__(internal|cuda|cu(fft|rand)|nv_(tex|itex|surf|isurf|atomic)|builtin)"
    r"|__(f\d|u128)Atomic|__\w+__$|.*(_impl|_stub|_fntype|_H_*|_HPP_*|_INCLUDED|_IMPL\w*)$"
    r"|.*::(?i:reserved|unused|pad|dummy)\w*$|nvtx\w*_v3$|\w*_DETAIL_|NVTX_CBID|thrust::cub::"
)
# These headers also leak names that are not theirs to give.
PREFIXES = {
    r"(cub|thrust|cuda|nv)/": r"(CUB|THRUST|CCCL|LIBCUDACXX|CUDA_CUB|NV)_|Cub",
    r"cupti|generated_|Open": r"(?i:cupti)",
    r"nvtx": r"(?i:nvtx)",
    r"nvml": r"(?i:nvml)",
    r"cusolver": r"(?i:cusolver)|\w+_t$",
}

# For each fact about one name, the places in the list of releases where it holds.
History = dict[str, set[int]]


def spell_releases(some: set[int], releases: list[str]) -> str:
    """Such as "@-12.4,13.0-". A range that is open stays true when a release is added."""
    ranges = []
    for _, run in groupby(enumerate(sorted(some)), lambda pair: pair[1] - pair[0]):
        places = [place for _, place in run]
        first = releases[places[0]] if places[0] else ""
        last = releases[places[-1]] if places[-1] < len(releases) - 1 else ""
        ranges.append(first if first and first == last else f"{first}-{last}")
    return "" if ranges == ["-"] else "@" + ",".join(ranges)


def values(facts: set[str], tag: str) -> set[str]:
    return {fact.partition("=")[2] for fact in facts if fact.startswith(f"{tag}=")}


def calls_for(forms: set[str]) -> frozenset[str]:
    """Every list of arguments that `forms` take, with "*" written out to twelve."""
    calls = set()
    for form in forms:
        letters = form.removesuffix("*").ljust(12 * form.endswith("*"), "T")
        fewest = len(letters.rstrip("ILPRTWX"))
        calls |= {letters[:count].lower() for count in range(fewest, len(letters) + 1)}
    return frozenset(call.replace("x", "t") for call in calls)


def forms_that_differ(views: list[set[str]], tag: str) -> History:
    # What a using-declaration, an object or a macro of its own takes is not known.
    opaque = {"using", "variable"} if tag == "takes" else {"using"}
    known = {
        place: forms
        for place, facts in enumerate(views)
        if (forms := values(facts, tag)) and not facts & opaque
    }
    history: History = defaultdict(set)
    if len({calls_for(forms) for forms in known.values()}) > 1:
        for place, forms in known.items():
            for form in forms:
                if not any(calls_for({form}) < calls_for({other}) for other in forms):
                    history[f"{tag}={form}"].add(place)
    return history


def history_of(name: str, views: list[set[str]], owners: list[set[str]]) -> History:
    """The facts about `name` that are worth a row; none if it is the same in every release."""
    history: History = defaultdict(set)
    for place, facts in enumerate(views):
        kind = "member" if "member" in facts else next((k for k in KINDS if k in facts), "")
        if kind:
            history[kind].add(place)
    if "member" in history:
        # A member is not missed in a class that cannot be read, nor for the lack of its class.
        with_class = [place for place, facts in enumerate(owners) if facts or views[place]]
        history["member"] |= {place for place in with_class if "members" not in owners[place]}
        for place in range(len(views)):
            if min(with_class, key=lambda other: abs(other - place)) in history["member"]:
                history["member"].add(place)
    present = {place for place, facts in enumerate(views) if facts}
    differs = len(set().union(*history.values())) < len(views)
    differs |= len(history.keys() & {"type", "alias", "using"}) > 1 and "::" in name

    changes = forms_that_differ(views, "takes") | forms_that_differ(views, "template")
    for tag in ("deprecated", "by-architecture", "size", "value"):
        found: History = defaultdict(set)
        for place in present:
            for fact in views[place]:
                if fact.partition("=")[0] == tag:
                    found[fact].add(place)
        changes |= {fact: some for fact, some in found.items() if some != present}
    has_home = name.startswith(CCCL) and not history.keys() & {"member", "namespace"}
    return history | changes if history and (differs or changes or has_home) else {}


def lasting_name_for(views: list[set[str]], dumps: list[Facts]) -> str | None:
    """The declaration that a macro which is gone always stood for, if that is still there."""
    meanings = {other for facts in views for other in values(facts, "means")}
    if views[-1] or len(meanings) != 1:
        return None
    other = meanings.pop()
    first = next(place for place, facts in enumerate(views) if facts)
    is_declared = all(dump.get(other, set()) & {"type", "function"} for dump in dumps[first:])
    return other if is_declared else None


def is_listed(name: str, views: list[set[str]]) -> bool:
    if name.startswith("<") or INTERNAL.match(name):
        return False
    if "::" in name:
        is_field = name.count("::") == 1 and any("member" in facts for facts in views)
        return name.startswith(SCOPES) or is_field
    return all(
        re.match(prefix, name)
        for path in {path for facts in views for path in values(facts, "in")}
        for folder, prefix in PREFIXES.items()
        if re.match(folder, path)
    )


def is_borrowed(name: str, dumps: list[Facts]) -> bool:
    """Whether a using-directive gave an inner namespace this name of the outer one."""
    outer = re.sub(r"^cuda::std::\w+::(\w)", r"cuda::std::\1", name)
    return outer != name and any(name in dump and dump[name] == dump.get(outer) for dump in dumps)


def write_table(name: str, releases: list[str], rows: dict[str, History]) -> None:
    lines = [
        " ".join([key, *(fact + spell_releases(some, releases) for fact, some in row.items())])
        for key, row in rows.items()
    ]
    head = "// Written by tools/tables/api.py. docs/tables.md has the format.\n"
    (TABLES / name).write_text(head + "\n".join([f'R"({" ".join(releases)}', *lines, ')"\n']))


def listed_releases() -> list[str]:
    table = TABLES / "ApiHeaders.inc"
    return table.read_text().split("\n")[1].removeprefix('R"(').split() if table.exists() else []


def main() -> None:
    if not all(re.fullmatch(r"\d+\.\d+", release) for release in sys.argv[1:]):
        sys.exit(__doc__)
    releases = sorted({*listed_releases(), *sys.argv[1:]}, key=lambda r: [*map(int, r.split("."))])
    dumps: list[Facts] = [facts_of(release, CACHE) for release in releases]

    rows: dict[str, History] = {}
    homes: dict[str, list[set[str]]] = {}
    for name in sorted(set().union(*dumps)):
        views = [dump.get(name, set()) for dump in dumps]
        owners = [dump.get(name.rpartition("::")[0], set()) for dump in dumps]
        is_field = "::" in name and not name.startswith(SCOPES)
        if not is_listed(name, views) or (is_field and not is_listed(name.split("::")[0], owners)):
            continue
        if not is_borrowed(name, dumps) and (row := history_of(name, views, owners)):
            if other := lasting_name_for(views, dumps):
                row[f"means={other}"] = set(range(len(views)))
            rows[name] = dict(sorted(row.items(), key=lambda pair: order_of(*pair)))
            if name.startswith(CCCL) and "member" not in row:
                homes[name] = [values(facts, "in") for facts in views]

    graph = IncludeGraph(dumps, {path for views in homes.values() for v in views for path in v})
    for name, files in homes.items():
        rows[name] |= graph.facts_about_home(name, files)
    write_table("ApiNames.inc", releases, rows)
    write_table("ApiHeaders.inc", releases, graph.rows())
    print(f"{len(releases)} releases, {len(rows)} names, {len(graph.numbers)} headers")


def order_of(fact: str, some: set[int]) -> tuple[bool, str, int, str]:
    tag = fact.partition("=")[0]
    return tag not in (*KINDS, "member"), "" if tag in KINDS else tag, min(some), fact


if __name__ == "__main__":
    main()
