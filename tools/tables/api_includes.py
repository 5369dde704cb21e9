"""Which header brings in which, in each release."""

import re
from collections import defaultdict
from pathlib import PurePosixPath

from api_release import Facts

History = dict[str, set[int]]

# No program includes these itself. They are listed only if they declare a public name.
HIDDEN = re.compile(r"(.*/)?(__|detail/libcxx/)|.*\.(inl|cmake|txt|TXT|md)$")
# Those that a fix may include.
PUBLIC = re.compile(r"(?!.*(detail|__|dispatch|agent|kernels|specializations))(cub|thrust|cuda)/")
# A toolkit has these whatever its Python packages hold.
PACKAGED_APART = re.compile(
    r"cudaProfiler\.h|cuda_profiler_api\.h|fatbinary|nvPTX|nvvm|nv_decode|nvperf|generated_"
    r"|Open(acc|mp)/|nvfunctional|crt/(nvfunctional|cuda_tile)"
)


def closure(start: str, edges: dict[str, set[str]], stop: set[str] | None = None) -> set[str]:
    """All that `start` leads to, without going on from the files in `stop`."""
    seen: set[str] = set()
    pending = [start]
    while pending:
        for header in edges.get(pending.pop(), set()) - seen:
            seen.add(header)
            if not stop or header not in stop:
                pending.append(header)
    return seen


def by_history(found: dict[int, set[int]], tag: str) -> History:
    """One fact for all the numbers that hold in the same releases."""
    groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for number, some in sorted(found.items()):
        groups[tuple(sorted(some))].append(number)
    return {f"{tag}={','.join(map(str, groups[some]))}": set(some) for some in sorted(groups)}


class IncludeGraph:
    def __init__(self, dumps: list[Facts], homes: set[str]) -> None:
        self.dumps = dumps
        paths = {name[1:] for dump in dumps for name in dump if name.startswith("<")}
        kept = {path for path in paths if not HIDDEN.match(path)} | homes
        kept = {path for path in kept if not PACKAGED_APART.match(path)}
        self.numbers = {path: number for number, path in enumerate(sorted(kept))}
        self.edges: list[dict[str, set[str]]] = []
        self.reached: list[dict[str, set[str]]] = []
        for dump in dumps:
            written = {
                path: {fact[9:] for fact in dump.get(f"<{path}", ()) if fact[:9] == "includes="}
                for path in paths
            }
            edges = {path: closure(path, written, kept) & kept - {path} for path in kept}
            reached = {path: closure(path, edges) | {path} for path in kept}
            # An edge is needless if another, which is in no cycle with either end, leads there.
            for path, direct in edges.items():
                steps = [step for step in direct if path not in reached[step]]
                direct -= {
                    header
                    for header in direct
                    if any(header in reached[s] and s not in reached[header] for s in steps)
                }
            self.edges.append(edges)
            self.reached.append(reached)
        self.public = [path for path in self.numbers if PUBLIC.match(path)]

    def having(self, path: str, fact: str) -> set[int]:
        return {place for place, dump in enumerate(self.dumps) if fact in dump.get(f"<{path}", ())}

    def rows(self) -> dict[str, History]:
        rows = {}
        for path in self.numbers:
            included: dict[int, set[int]] = defaultdict(set)
            for place, edges in enumerate(self.edges):
                for header in edges[path]:
                    included[self.numbers[header]].add(place)
            present = self.having(path, "header")
            row = {"file": present, "unread": present - self.having(path, "read")}
            rows[path] = {fact: some for fact, some in row.items() if some}
            rows[path] |= by_history(included, "includes")
        return rows

    def facts_about_home(self, name: str, files: list[set[str]]) -> History:
        """The files that declare `name`, and the one header that gives it wherever it exists."""
        found: dict[int, set[int]] = defaultdict(set)
        for place, paths in enumerate(files):
            for path in paths:
                found[self.numbers[path]].add(place)
        every = set().union(*files)
        scope, _, last = name.rpartition("::")
        folder = "cuda/std/" if name.startswith("cuda::std::") else scope.split("::")[0] + "/"
        fitting = [
            header
            for header in self.public
            if header.startswith(folder)
            and all(paths & self.reached[p][header] for p, paths in enumerate(files) if paths)
        ]

        def distance(header: str) -> tuple[bool, bool, bool, bool, int]:
            stem = PurePosixPath(header).stem
            is_folder = any(f"/__{stem}/" in path or path.endswith(f"/{stem}") for path in every)
            size = sum(len(reached[header]) for reached in self.reached)
            return stem != last, header not in every, not is_folder, stem not in last, size

        history = by_history(found, "in")
        if fitting and every:
            history[f"header={self.numbers[min(fitting, key=distance)]}"] = set(range(len(files)))
        return history
