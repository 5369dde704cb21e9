"""Writes a host program whose types and macros depend on -DBUILD=0, 1 or 2.

usage: vary.py SEED

Every function has a hazard with a safe fix, and every build is one that nvcc accepts.
"""

import random
import sys

RANDOM = random.Random(int(sys.argv[1]))
INTEGERS = ["short", "int", "unsigned", "long", "unsigned long", "long long"]
REALS = ["float", "double"]

# T is the type that varies, and N makes the names unique.
SHAPES = [
    (INTEGERS + REALS, "double f@N() { @T a = 7, b = 3; return max(a, b) / 2; }"),
    (INTEGERS + REALS, "double f@N() { @T a = -1, b = 3; auto c = a; return min(c, b); }"),
    (
        INTEGERS + REALS,
        "struct S@N { @T v; };\ndouble f@N() { S@N s = {9}, t = {4}; return max(s.v, t.v) / 2; }",
    ),
    (INTEGERS + REALS, "@T g@N() { return 5; }\ndouble f@N() { return min(g@N(), g@N()) / 2; }"),
    (
        ["int", "long", "unsigned"],
        "void g@N(@T &left, @T &sent, const @T &n) { left -= n; sent += n; }\n"
        "double f@N() { @T left = 5, sent = 0, most = 9;\n"
        "  g@N(left, sent, min(left, most)); return sent; }",
    ),
    (REALS, "double f@N() { @T x = 1, s, c; sincos(x, &s, &c); return s; }"),
    (REALS, "double f@N() { @T x = NAN, y = 2; return max(x, y) + isnan(x); }"),
    (
        ["float", "double", "int"],
        "struct S@N { @T v; int n; };\n"
        "double f@N() { double x = 10.0 / 3; S@N s{x, 1}; return s.v; }",
    ),
    (["float", "double", "int"], "double f@N() { double x = 10.0 / 3; @T v[1] = {x}; return *v; }"),
]


def by_build(lines):
    return "#if BUILD == 1\n{1}\n#elif BUILD == 2\n{2}\n#else\n{0}\n#endif".format(*lines)


def definition(name, types):
    """One of the ways in which a project lets its builds choose a type."""
    return RANDOM.choice(
        [
            f"typedef {types[0]} {name};",
            by_build([f"typedef {each} {name};" for each in types]),
            by_build([f"#define {name} {each}" for each in types]),
            by_build([f"using {name}_ = {each};" for each in types]) + f"\n#define {name} {name}_",
            f"#if BUILD\n#define {name}_ {types[1]}\n#endif\n"
            f"#ifndef {name}_\n#define {name}_ {types[0]}\n#endif\nusing {name} = {name}_;",
            by_build([f"struct {name}_ {{ typedef {each} is{name}; }};" for each in types])
            + f"\ntypedef {name}_::is{name} {name};",
        ]
    )


COUNT = 60
print("#include <math.h>\n#include <stdio.h>")
for number in range(COUNT):
    choices, text = SHAPES[number % len(SHAPES)]
    print(definition(f"T{number}", RANDOM.choices(choices, k=3)))
    print(text.replace("@T", f"T{number}").replace("@N", str(number)))
print("int main() {")
for number in range(COUNT):
    print(f'  printf("f{number} %.17g\\n", f{number}());')
print("}")
