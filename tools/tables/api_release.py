"""All that the headers of one release say, as facts about names and headers."""

import json
import re
import subprocess
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

from api_fetch import headers_of
from api_macros import preprocess

Facts = dict[str, set[str]]

CLANG = "clang++-22"
# The headers that are read. Those for other APIs, such as OpenGL, need that API's too.
READ = re.compile(
    r"(cuda|cudaTypedefs|cuda_(fp\d+|bf16|occupancy|pipeline|awbarrier)|cuComplex|mma"
    r"|math_constants|cooperative_groups(/\w+)?|cublas(_v2|Lt|Xt)|cufft(Xt)?|curand(_kernel)?"
    r"|cusolver(Dn|Mg|Rf|Sp)|cusparse|cupti|npp|nvjpeg|nvml|nvrtc|nvtx3/nvToolsExt(Cuda(Rt)?)?)\.h"
    r"|cub/((block|device|grid|iterator|thread|warp)/)?\w+\.cuh"
    r"|thrust/((async|iterator|mr|random|type_traits|system|system/cuda(/experimental)?)/)?\w+\.h"
    r"|cuda/(std/)?[a-z]\w*|nv/target"
)
HOST_ONLY = re.compile(r"cudaTypedefs|cublas|cufft|cusolver|cusparse|cupti|npp|nv[jmrt]")


@cache
def system_folders() -> list[str]:
    """Without /usr/local/include, where another toolkit may be."""
    command = [CLANG, "-xc++", "-E", "-v", "-"]
    said = subprocess.run(command, input="", text=True, capture_output=True, check=True)
    folders = re.findall(r"^ (/\S+)$", said.stderr, re.M)
    return ["-nostdinc", *(f"-isystem{path}" for path in folders if path != "/usr/local/include")]


def flags_for(release: str, include: Path, on_device: bool) -> list[str]:
    """Plain C++ with the macros that nvcc gives its host compiler, since bodies are skipped."""
    major, minor = release.split(".")
    macros = ["__CUDACC__", "__NVCC__", "__CUDACC_EXTENDED_LAMBDA__", "__CUDACC_RDC__"]
    macros += [f"__CUDACC_VER_MAJOR__={major}", f"__CUDACC_VER_MINOR__={minor}"]
    macros += ["__CUDACC_VER_BUILD__=999", "__CUDA_ARCH_LIST__=900", "__NV_NO_HOST_COMPILER_CHECK"]
    macros += ["LIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE"]
    # A name counts if either side has it, with either standard.
    side = ["-D__CUDA_ARCH__=900", "-std=c++20"] if on_device else ["-std=c++17"]
    quiet = ["-w", "-ferror-limit=0"]
    folders = [f"-I{include}", *system_folders()]
    return ["-xc++", *folders, *quiet, *side, *(f"-D{macro}" for macro in macros)]


def read_side(release: str, include: Path, source: Path, on_device: bool) -> Facts:
    # Only a release that has no dump yet needs libclang.
    from api_declarations import Reader

    flags = flags_for(release, include, on_device)
    facts = Reader(source, flags, include).facts
    text = preprocess(CLANG, source, flags, include)
    for name, (path, _) in text.macros.items():
        if other := text.other_name_of(name):
            known = {fact for fact in facts.get(other, ()) if not fact.startswith("in=")}
            facts[name] = known | {f"means={other}"}
        facts[name] |= {"macro", f"in={path}"}
        if re.search(r"_VERSION$|_VER(SION)?_M[AI]", name) and text.value_of(name) is not None:
            facts[name].add(f"value={text.value_of(name)}")
    for includer, header in text.includes:
        facts[f"<{includer}"] |= {"read", f"includes={header}"}
        facts[f"<{header}"].add("read")
    return facts


def read_release(release: str, include: Path) -> Facts:
    paths = sorted(str(path.relative_to(include)) for path in include.rglob("*") if path.is_file())
    read = [path for path in paths if READ.fullmatch(path)]
    # The half types come first, as CCCL only forward-declares them.
    read.sort(key=lambda path: "/" in path)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "all.cpp")
        sides = []
        for on_device in (False, True):
            headers = [path for path in read if not (on_device and HOST_ONLY.match(path))]
            source.write_text("".join(f"#include <{p}>\n" for p in ["cuda_runtime.h", *headers]))
            sides.append(read_side(release, include, source, on_device))
    facts: Facts = defaultdict(set)
    for name in sides[0].keys() | sides[1].keys():
        views = [side[name] for side in sides if name in side]
        facts[name] = set().union(*views)
        if not all("deprecated" in view for view in views):
            facts[name].discard("deprecated")
    for path in paths:
        facts[f"<{path}"] |= {"header", "read"} if path in read else {"header"}
    return facts


def facts_of(release: str, folder: Path) -> Facts:
    """A header's name starts with "<". Each release is parsed once."""
    dump = folder / release / "facts.json"
    if not dump.exists():
        facts = read_release(release, headers_of(release, folder))
        dump.write_text(json.dumps({name: sorted(facts[name]) for name in sorted(facts)}, indent=0))
    return {name: set(facts) for name, facts in json.loads(dump.read_text()).items()}
