"""Probes for what the headers do not give as a plain function."""

from dataclasses import dataclass
from pathlib import Path

PRELUDE = """#include <alloca.h>
#include <cooperative_groups.h>
#include <cuda_bf16.h>
#include <mma.h>
namespace cg = cooperative_groups;
struct alignas(16) Wide { long low, high; };
#define AT(type) (*(type *)m)
#define OBJECT AT(unsigned long long)
#define ORDER __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE
#define ACCUMULATOR(type) using namespace nvcuda::wmma; fragment<accumulator, 16, 16, 16, type> c{}
#define LOAD(type, ...) using namespace nvcuda::wmma; \\
  fragment<matrix_a, __VA_ARGS__, type, row_major> a; \\
  load_matrix_sync(a, (type *)m, 16); AT(type) = a.x[0]"""

# Those that may stop with an #error on an old architecture.
HEADERS = [
    *(f"cuda/{name}" for name in ("annotated_ptr", "atomic", "barrier", "latch", "pipeline")),
    *(f"cuda/{name}" for name in ("semaphore", "std/atomic", "std/barrier", "std/latch")),
    "cuda/std/semaphore",
]


def rows_of(name: str, columns: int) -> list[list[str]]:
    """The lines of a file beside this one, split at each bar that has a blank ahead of it."""
    lines = Path(__file__).with_name(name).read_text().splitlines()
    rows = [[part.strip() for part in line.split(" |")] for line in lines if line[0] != "#"]
    return [row + [""] * (columns - len(row)) for row in rows]


@dataclass(frozen=True)
class Construct:
    name: str
    first_type: str
    code: str
    ptx: str

    @property
    def kernel(self) -> str:
        return f"probe_{self.name}_{self.first_type.replace(' ', '_').replace('*', 'any')}"

    @property
    def is_relocatable(self) -> bool:
        return "<<<" in self.code

    def probe(self) -> str:
        if "@" in self.code:
            return self.code.replace("@", self.kernel)
        return f'extern "C" __global__ void {self.kernel}(char *m) {{ {self.code}; }}'


def constructs() -> list[Construct]:
    return [Construct(*row) for row in rows_of("device_constructs.txt", 4)]
