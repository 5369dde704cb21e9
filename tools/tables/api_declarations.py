"""Reads the declarations of a release with libclang."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clang import cindex  # type: ignore[import-not-found]

Cursor = Any
# For each name, its facts: a tag, or tag=value.
Facts = dict[str, set[str]]

KIND, TYPE = cindex.CursorKind, cindex.TypeKind
RECORDS = {KIND.STRUCT_DECL, KIND.CLASS_DECL, KIND.UNION_DECL}
CLASSES = RECORDS | {KIND.CLASS_TEMPLATE, KIND.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION}
TYPEDEFS = {KIND.TYPEDEF_DECL, KIND.TYPE_ALIAS_DECL}
FUNCTIONS = {KIND.FUNCTION_DECL, KIND.FUNCTION_TEMPLATE, KIND.CXX_METHOD}
TEMPLATE_PARAMETERS = {
    KIND.TEMPLATE_TYPE_PARAMETER,
    KIND.TEMPLATE_NON_TYPE_PARAMETER,
    KIND.TEMPLATE_TEMPLATE_PARAMETER,
}
TAGS = {
    **dict.fromkeys(CLASSES | TYPEDEFS | {KIND.ENUM_DECL}, "type"),
    **dict.fromkeys(FUNCTIONS, "function"),
    KIND.TYPE_ALIAS_TEMPLATE_DECL: "alias",
    KIND.USING_DECLARATION: "using",
    KIND.ENUM_CONSTANT_DECL: "enumerator",
    KIND.NAMESPACE_ALIAS: "namespace",
    # libclang has no kind for a variable template.
    **dict.fromkeys([KIND.VAR_DECL, KIND.FIELD_DECL, KIND.UNEXPOSED_DECL], "variable"),
    KIND.CONCEPT_DECL: "variable",
}
INTEGERS = {TYPE.INT: "w", TYPE.UINT: "w"} | dict.fromkeys(
    [TYPE.LONG, TYPE.ULONG, TYPE.LONGLONG, TYPE.ULONGLONG], "l"
)
PRIVATE_SCOPE = re.compile(r"(.*::)?(_\w*|details?|\w+_detail|internal|impl|cuda_cub)(::|$)")
C_ONLY = re.compile(r"npp|cublas_api|cusolver|cusparse|nvml|cupti")
# Bases that a class names through a trait, where no reader of templates can follow.
HIDDEN_BASES = {"thrust::tuple": "thrust::detail::cons"}
KEEP_GOING = 0x200

# The bindings lack this one.
is_inline_namespace = cindex.conf.lib.clang_Cursor_isInlineNamespace
is_inline_namespace.argtypes = [cindex.Cursor]


def letter_for(parameter: Cursor, is_c: bool) -> str:
    """What a parameter takes, as docs/tables.md spells it."""
    if parameter.spelling.startswith("LEGACY_"):
        return "x"
    if not is_c:
        return "t"
    kind = parameter.type.get_canonical()
    if kind.kind == TYPE.POINTER:
        return str(INTEGERS.get(kind.get_pointee().kind, "p"))
    return "i" if kind.kind in INTEGERS else "r" if kind.kind == TYPE.RECORD else "t"


def form_of(parameters: list[Cursor], is_c: bool) -> str:
    """A letter for each parameter, a capital if it has a default. "*" takes any number."""
    form = ""
    for parameter in parameters:
        # Reading too much into these only makes a form take more calls.
        text = parameter.pretty_printed(cindex.PrintingPolicy.create(parameter))
        if "..." in text:
            return form + "*"
        letter = letter_for(parameter, is_c)
        form += letter.upper() if "=" in text else letter
    return form


def facts_about(cursor: Cursor, is_c: bool) -> set[str]:
    kind = cursor.kind
    is_deprecated = cursor.availability == cindex.AvailabilityKind.DEPRECATED
    if kind in (KIND.CLASS_TEMPLATE, KIND.TYPE_ALIAS_TEMPLATE_DECL):
        # libclang does not look into these for the attribute.
        policy = cindex.PrintingPolicy.create(cursor)
        policy.set_property(cindex.PrintingPolicyProperty.TerseOutput, True)
        is_deprecated = bool(re.search(r"[(\[]_*deprecated", cursor.pretty_printed(policy)))
    facts = {TAGS[kind], "deprecated" if is_deprecated else "current"}
    if kind in FUNCTIONS:
        parameters = [each for each in cursor.get_children() if each.kind == KIND.PARM_DECL]
        is_open = cursor.type.kind == TYPE.FUNCTIONPROTO and cursor.type.is_function_variadic()
        facts.add(f"takes={form_of(parameters, is_c).removesuffix('*' * is_open)}{'*' * is_open}")
    elif kind in (KIND.CLASS_TEMPLATE, KIND.TYPE_ALIAS_TEMPLATE_DECL):
        parameters = [each for each in cursor.get_children() if each.kind in TEMPLATE_PARAMETERS]
        facts.add(f"template={form_of(parameters, False)}")
    return facts


def is_public(name: str) -> bool:
    """Global names with underscores in front are intrinsics and half types."""
    last = name.rpartition("::")[2]
    return last.isidentifier() and not ("::" in name and PRIVATE_SCOPE.match(name))


def parts_of(body: Cursor) -> Iterator[Cursor]:
    for part in body.get_children():
        if part.kind == KIND.CXX_BASE_SPECIFIER:
            yield part
        elif part.access_specifier != cindex.AccessSpecifier.PRIVATE:
            is_open_enum = part.kind == KIND.ENUM_DECL and not part.is_scoped_enum()
            if is_open_enum or (part.kind in RECORDS and part.is_anonymous_record_decl()):
                yield from parts_of(part)
            yield part


def class_named_by(written: Any) -> Cursor:
    named = written.get_canonical().get_declaration()
    return named if named is not None and named.kind in CLASSES else None


class Reader:
    """Parses `source`, and leaves in `facts` what the files under `include` declare."""

    def __init__(self, source: Path, flags: list[str], include: Path) -> None:
        self.prefix = f"{include}/"
        self.facts: Facts = defaultdict(set)
        # Each class with its specializations, by the primary template's USR.
        self.bodies: dict[str, list[Cursor]] = defaultdict(list)
        self.contents: dict[str, tuple[list[Cursor], Facts]] = {}
        self.prototypes: dict[tuple[str, object], set[str]] = {}
        self.usrs: dict[str, str] = {}
        self.classes: list[tuple[str, Cursor]] = []
        self.used_namespaces: set[tuple[str, str]] = set()
        options = cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES | KEEP_GOING
        self.unit = cindex.Index.create().parse(source, flags, options=options)
        self.read_scope(self.unit.cursor, "")
        for name, cursor in self.classes:
            self.read_members(name, cursor)
        for facts in self.facts.values():
            # One overload that stays is enough, but a typedef does not shield its struct.
            if "current" in facts and ("type" not in facts or "member" in facts):
                facts.discard("deprecated")
            facts.discard("current")
        for scope, used in sorted(self.used_namespaces):
            for name in [name for name in self.facts if name.startswith(used)]:
                self.facts.setdefault(scope + name.removeprefix(used), self.facts[name])

    def read_scope(self, parent: Cursor, scope: str) -> None:
        for cursor in parent.get_children():
            kind, file = cursor.kind, cursor.location.file
            path = file.name if file else ""
            if not path.startswith(self.prefix):
                continue
            if kind == KIND.NAMESPACE:
                self.read_namespace(cursor, scope)
            elif kind == KIND.LINKAGE_SPEC:
                self.read_scope(cursor, scope)
            elif kind == KIND.USING_DIRECTIVE and scope and not PRIVATE_SCOPE.match(scope):
                used = self.scope_of(list(cursor.get_children())[-1].referenced)
                self.used_namespaces.add((scope, used))
            elif kind in TAGS:
                path = os.path.normpath(path).removeprefix(self.prefix)
                self.read_declaration(cursor, scope, path)

    def scope_of(self, space: Cursor) -> str:
        if space.kind != KIND.NAMESPACE:
            return ""
        # Cooperative groups has a using-directive where others have `inline`.
        is_hidden = is_inline_namespace(space) or re.fullmatch(r"(__v\d+)?", space.spelling)
        return self.scope_of(space.semantic_parent) + ("" if is_hidden else f"{space.spelling}::")

    def read_namespace(self, cursor: Cursor, scope: str) -> None:
        inner = self.scope_of(cursor)
        name = inner.removesuffix("::")
        if name and is_public(name):
            self.facts[name].add("namespace")
        if inner == scope and "900" in cursor.spelling:
            self.facts[name].add("by-architecture")
        self.read_scope(cursor, inner)

    def read_declaration(self, cursor: Cursor, scope: str, path: str) -> None:
        kind = cursor.kind
        primary = cursor.specialized_template if kind in CLASSES else None
        if kind in CLASSES and cursor.is_definition():
            self.bodies[(primary or cursor).get_usr()].append(cursor)
        if primary is not None or PRIVATE_SCOPE.match(scope) and kind not in CLASSES:
            return
        if (owner := cursor.semantic_parent) is None or owner.kind in CLASSES:
            return
        if kind == KIND.ENUM_DECL:
            inner = f"{scope}{cursor.spelling}::" if cursor.is_scoped_enum() else scope
            self.read_scope(cursor, inner)
        name = scope + cursor.spelling
        if name in HIDDEN_BASES.values():
            self.usrs[name] = cursor.get_usr()
        if not is_public(name):
            return
        facts = self.facts[name]
        if kind == KIND.FUNCTION_DECL and C_ONLY.match(path):
            # Thousands of these have the same few types.
            key = (cursor.type.spelling, cursor.availability)
            if key not in self.prototypes:
                self.prototypes[key] = facts_about(cursor, is_c=True)
            facts |= self.prototypes[key]
        else:
            facts |= facts_about(cursor, is_c=not scope)
        if kind not in CLASSES or cursor.is_definition():
            facts.add(f"in={path}")
        if TAGS[kind] in ("type", "alias", "using") if scope else kind in CLASSES:
            self.classes.append((name, cursor))
        if not scope and kind in RECORDS and cursor.type.get_size() > 0:
            facts.add(f"size={cursor.type.get_size()}/{cursor.type.get_align()}")

    def gather(self, cursor: Cursor, found: set[str]) -> bool:
        """Adds the class that `cursor` names, and its bases. False if some cannot be told."""
        if cursor is None:
            return False
        kind = cursor.kind
        if kind in CLASSES:
            # An instantiation leads to its partial specialization, and that to the template.
            while cursor.specialized_template is not None:
                cursor = cursor.specialized_template
            usr = cursor.get_usr()
            if usr in found:
                return True
            found.add(usr)
            known = [self.gather(base, found) for base in self.contents_of(usr)[0]]
            return all(known) and usr in self.bodies
        if kind == KIND.TYPE_ALIAS_TEMPLATE_DECL:
            return self.gather(list(cursor.get_children())[-1], found)
        if kind in TYPEDEFS:
            return self.gather(class_named_by(cursor.underlying_typedef_type), found)
        named = cursor.referenced if kind == KIND.USING_DECLARATION else None
        if named is None or named.kind != KIND.OVERLOADED_DECL_REF:
            return False
        first = cindex.conf.lib.clang_getOverloadedDecl(named, 0)
        return self.gather(cindex.Cursor.from_cursor_result(first, named), found)

    def contents_of(self, usr: str) -> tuple[list[Cursor], Facts]:
        """The bases and the members of a class and of its specializations."""
        if usr not in self.contents:
            bases, members = self.contents[usr] = [], defaultdict(set)
            for body in self.bodies.get(usr, []):
                for part in parts_of(body):
                    if part.kind == KIND.CXX_BASE_SPECIFIER:
                        bases.append(class_named_by(part.type))
                    elif part.kind in TAGS and is_public("::" + (name := part.spelling)):
                        members[name] |= facts_about(part, is_c=False) | {"member"}
        return self.contents[usr]

    def read_members(self, name: str, cursor: Cursor) -> None:
        classes = {self.usrs[HIDDEN_BASES[name]]} if HIDDEN_BASES.get(name) in self.usrs else set()
        if self.gather(cursor, classes):
            self.facts[name].add("members")
        for usr in classes:
            for member, facts in self.contents_of(usr)[1].items():
                self.facts[f"{name}::{member}"] |= facts
