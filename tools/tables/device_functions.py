"""Reads the device functions out of a toolkit's headers, and writes kernels that call them."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from device_compilers import Compiler

HEADERS = ["cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cuda_pipeline_primitives.h"]
# Each thread has SLOT bytes: a FIELD for each argument, and the last two for results.
FIELD, SLOT, MOST_PARAMETERS = 32, 256, 6
PRELUDE = "".join(f"#include <{header}>\n" for header in HEADERS) + (
    "template <class, class> struct Same;\n"
    "template <class T> struct Same<T, T> {};\n"
    '#define KERNEL(name, ...) extern "C" __global__ void name(char *m) '
    f"{{ m += (blockIdx.x * 32 + threadIdx.x) * {SLOT}; __VA_ARGS__; }}"
)

ATTRIBUTE = re.compile(r"__attribute__ *\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
SPECIFIER = re.compile(r'\b(?:static|extern|inline|__inline__|constexpr)\b|""')
DECLARATION = re.compile(r"(.*?[\s*&])(operator *[^\w\s(]+|\w+) *\((.*?)\)")
UNCALLED = r"\btemplate\b|\.\.\.|long double"
KEYWORDS = {"int", "unsigned", "long", "short", "char", "float", "double", "bool", "void", "const"}
# Helpers of the headers, entry points that need a library, and votes that ended with sm_70.
INTERNAL = re.compile(
    r".*_internal|.*_s?impl|__cuda|__nv_tex|__\w+Atomic[A-Z]|__nv_cvta"
    r"|cuda(?!GridDep|TriggerProg)[A-Z]|__assert|(new|delete|throw|_*(all|any|ballot))$"
)


def plain(spelling: str) -> str:
    """A type without qualifiers, pointers and references, as clang prints it."""
    words = re.sub(r"\b(const|volatile|struct|enum|__restrict__)\b|[*&]", " ", spelling).split()
    if "signed" in words and "char" not in words:
        words.remove("signed")
    if {"long", "short"} & set(words) and "int" in words:
        words.remove("int")
    words.sort(key=lambda word: word != "unsigned")
    return {"unsigned": "unsigned int", "": "int"}.get(" ".join(words), " ".join(words))


@dataclass(frozen=True, order=True)
class Function:
    name: str
    parameters: tuple[str, ...]
    result: str

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def first_type(self) -> str:
        return plain(self.parameters[0]) if self.parameters else "void"

    def kernel(self, form: str) -> str:
        return f"{form}_{hashlib.sha256(self.signature.encode()).hexdigest()[:10]}"

    def operands(self) -> str:
        """Declares the arguments. Values are read once, so that two calls have the same."""
        return "".join(
            f"{kind} a{index} = ({kind})(m + {FIELD * index}); "
            if kind.endswith("*")
            else f"{kind} a{index} = *({kind.rstrip('&')} *)(m + {FIELD * index}); "
            for index, kind in enumerate(self.parameters)
        )

    def call(self) -> str:
        arguments = [f"a{index}" for index in range(len(self.parameters))]
        symbol = self.name.removeprefix("operator")
        if symbol == self.name:
            return f"{self.name}({', '.join(arguments)})"
        if len(arguments) == 1:
            return f"({symbol}a0)"
        return f"(a0{symbol})" if symbol in ("++", "--") else f"(a0 {symbol} a1)"

    def probes(self) -> dict[str, str]:
        """With the result used, with it unused, and twice where the answers may differ."""
        call, kept = self.call(), self.result.rstrip("&")
        first, second = (f"*({kept} *)(m + {SLOT - FIELD * place})" for place in (1, 2))
        forms = {"used": call}
        if self.result != "void":
            forms = {"used": f"{first} = {call}", "unused": f"(void){call}"}
            if not self.parameters or self.parameters[0].endswith("*"):
                forms["twice"] = f"auto x = {call}, y = {call}; {first} = x; {second} = y"
        return {
            self.kernel(form): f"KERNEL({self.kernel(form)}, {self.operands()}{code})"
            for form, code in forms.items()
        }

    def type_probe(self) -> str:
        """Refused by a compiler that gives the call another type."""
        same = f"Same<decltype({self.call()}), {self.result}>()"
        return f"__device__ void {self.kernel('type')}(char *m) {{ {self.operands()}{same}; }}"


def parameter_type(text: str) -> str:
    words = re.findall(r"[\w:]+|[*&]", text.split("=")[0].replace("__restrict__", ""))
    named = [word for word in words if word not in ("const", "volatile", "struct", "enum")]
    if len(named) > 1 and named[-1] not in KEYWORDS | {"*", "&"}:
        words.pop()
    declarator = "".join(word for word in words if word in "*&")
    head = words[: words.index(declarator[0])] if declarator else []
    qualifiers = [word for word in ("const", "volatile") if word in head]
    return " ".join([*qualifiers, plain(" ".join(words)), declarator]).strip()


def global_declarations(text: str) -> Iterator[str]:
    """Each one up to its body, without those in namespaces and classes."""
    text = re.sub(r'^#.*|"(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\\n]|\\.)\'', blank, text, flags=re.M)
    hides: list[bool] = []
    start = 0
    for mark in re.finditer(r"[{};]", text):
        head, start = " ".join(text[start : mark.start()].split()), mark.end()
        if not any(hides):
            yield head
        if mark[0] == "{":
            hides.append(head != 'extern ""')
        elif mark[0] == "}":
            hides.pop()


def blank(match: re.Match[str]) -> str:
    return '""' if match[0].startswith('"') else ""


def functions_of(nvcc: Compiler, arch: int) -> set[Function]:
    """Those that are no templates and no members."""
    found = set()
    for head in global_declarations(nvcc.preprocess(arch, PRELUDE + "\n").output):
        if "__attribute__((device))" not in head or re.search(UNCALLED, head):
            continue
        parts = DECLARATION.match(SPECIFIER.sub("", ATTRIBUTE.sub("", head)).strip())
        if not parts or INTERNAL.match(parts[2]) or "::" in parts[1]:
            continue
        written = [part for part in parts[3].split(",") if part.strip() not in ("", "void")]
        if len(written) <= MOST_PARAMETERS:
            parameters = tuple(map(parameter_type, written))
            found.add(Function(parts[2].replace(" ", ""), parameters, parameter_type(parts[1])))
    return found
