"""Runs `cuport check` on each source file of a target, as an action of its own."""

load("@rules_cc//cc:defs.bzl", "CcInfo")
load(":tools.bzl", "FlagsInfo", "ToolsInfo")

CuportInfo = provider(
    doc = "The checks of a target and of its dependencies, in depsets.",
    fields = {
        "reports": "the text that each check printed",
        "fixes": "the fixes that each exported",
        "links": "(link, header) for each header that include_prefix or strip_include_prefix renames",
    },
)

_DEPENDENCIES = ["deps", "implementation_deps"]

# The user's own PATH would be part of each action's key.
_ENVIRONMENT = {"LC_ALL": "C", "PATH": "/usr/local/bin:/usr/bin:/bin"}

def _compiles(target, ctx):
    """Maps each source to an action that compiles it; the one with -fPIC adds nothing."""
    sources = {file.path: file for file in getattr(ctx.rule.files, "srcs", [])}
    compiles = {}
    for action in target.actions:
        if action.mnemonic in ("CppCompile", "CudaCompile"):
            for word in action.argv or []:
                if word in sources and sources[word].extension not in ("h", "hh", "hpp", "cuh", "inc", "s", "S"):
                    compiles.setdefault(sources[word], action)
    return compiles

def _command(action, ctx):
    """The action's words, with cuport's toolkit in place of the one of rules_cuda."""
    folders = {}
    for runtime in getattr(ctx.rule.attr, "_builtin_deps", []):
        context = runtime[CcInfo].compilation_context
        for kind in ("includes", "system_includes", "external_includes"):
            folders.update({folder: True for folder in getattr(context, kind, depset()).to_list()})
    words = ["nvcc" if action.argv[0].endswith("/nvcc") else action.argv[0]]
    for word in action.argv[1:]:
        if word in folders and words[-1] in ("-I", "-isystem"):
            words.pop()
        elif not word.startswith("--cuda-path="):
            words.append(word)
    return words

def _lines(ctx, values, map_each = None):
    """An argument that names a file with a line for each value."""
    args = ctx.actions.args().add_all(values, map_each = map_each)
    return args.use_param_file("%s", use_always = True).set_param_file_format("multiline")

def _check(ctx, source, action, headers, links):
    tools = ctx.attr._tools[ToolsInfo]
    stem = "_cuport/%s/%s" % (ctx.label.name, source.short_path.removeprefix("../"))
    database, report, fixes, unread = [
        ctx.actions.declare_file(stem + ending)
        for ending in (".json", ".txt", ".yaml", ".unread")
    ]
    entry = {"directory": ".", "file": source.path, "arguments": _command(action, ctx)}
    ctx.actions.write(database, json.encode([entry]))
    files = depset([source] + ctx.files._settings, transitive = [action.inputs] + headers)
    ctx.actions.run(
        mnemonic = "CuportCheck",
        progress_message = "Checking %s with cuport" % source.short_path,
        executable = "/bin/bash",
        arguments = [
            ctx.actions.args().add_all([ctx.file._check, tools.program, database, source, report, fixes, unread]),
            _lines(ctx, files),
            _lines(ctx, links, _pair),
            _lines(ctx, tools.toolkits),
            ctx.actions.args().add_all(ctx.attr._flag[FlagsInfo].values),
        ],
        inputs = depset([ctx.file._check, database], transitive = [files, tools.files]),
        outputs = [report, fixes, unread],
        unused_inputs_list = unread,
        env = _ENVIRONMENT,
    )
    return struct(report = report, fixes = fixes)

def _pair(link):
    return [link[0].path, link[1].path]

def _merge(ctx, mode, files, output):
    ctx.actions.run(
        mnemonic = "Cuport" + mode.capitalize(),
        progress_message = "Gathering cuport's %s for %s" % (mode, ctx.label),
        executable = "/bin/bash",
        arguments = [ctx.actions.args().add_all([ctx.file._merge, mode, output]), _lines(ctx, files)],
        inputs = depset([ctx.file._merge], transitive = [files]),
        outputs = [output],
        env = _ENVIRONMENT,
    )
    return depset([output])

def _dependencies(ctx, name):
    value = getattr(ctx.rule.attr, name, [])
    return value if type(value) == "list" else []

def _cuport_aspect(target, ctx):
    below = [
        dependency[CuportInfo]
        for name in _DEPENDENCIES
        for dependency in _dependencies(ctx, name)
        if CuportInfo in dependency
    ]
    is_own = CcInfo in target and not ctx.label.workspace_name
    links = depset(
        [
            (action.outputs.to_list()[0], action.inputs.to_list()[0])
            for action in target.actions
            if is_own and action.mnemonic == "Symlink" and "/_virtual_includes/" in action.outputs.to_list()[0].path
        ],
        transitive = [info.links for info in below],
    )
    checks = []
    if is_own and "no-cuport" not in ctx.rule.attr.tags:
        headers = [
            each[CcInfo].compilation_context.headers
            for each in [target] + _dependencies(ctx, "implementation_deps")
        ]
        checks = [_check(ctx, source, action, headers, links) for source, action in _compiles(target, ctx).items()]
    reports = [check.report for check in checks]
    passed = depset()
    if reports:
        passed = _merge(ctx, "verdict", depset(reports), ctx.actions.declare_file("_cuport/%s.passed" % ctx.label.name))
    return [
        CuportInfo(
            reports = depset(reports, transitive = [info.reports for info in below]),
            fixes = depset([check.fixes for check in checks], transitive = [info.fixes for info in below]),
            links = links,
        ),
        OutputGroupInfo(cuport = passed),
    ]

_MERGE = {"_merge": attr.label(default = ":merge.sh", allow_single_file = True)}

cuport_aspect = aspect(
    doc = "The output group `cuport` fails, and prints the findings, if a target's own sources have any.",
    implementation = _cuport_aspect,
    attr_aspects = _DEPENDENCIES,
    attrs = _MERGE | {
        "_check": attr.label(default = ":check.sh", allow_single_file = True),
        "_flag": attr.label(default = ":flag"),
        "_settings": attr.label(default = ":settings", allow_files = True),
        "_tools": attr.label(default = "@cuport_tools//:tools"),
    },
)

def _cuport_check(ctx):
    infos = [dependency[CuportInfo] for dependency in ctx.attr.deps if CuportInfo in dependency]
    _merge(ctx, "fixes", depset(transitive = [info.fixes for info in infos]), ctx.outputs.fixes)
    passed = ctx.actions.declare_file(ctx.label.name + ".passed")
    return DefaultInfo(files = _merge(ctx, "verdict", depset(transitive = [info.reports for info in infos]), passed))

_cuport_check_rule = rule(
    implementation = _cuport_check,
    attrs = _MERGE | {
        "deps": attr.label_list(aspects = [cuport_aspect], providers = [CcInfo]),
        "fixes": attr.output(),
    },
)

def cuport_check(name, deps, **common):
    """A target that fails to build, and prints the findings, if `deps` or their dependencies have any.

    NAME.yaml builds in either case, and holds their fixes for `cuport apply`.
    """
    _cuport_check_rule(name = name, deps = deps, fixes = name + ".yaml", **common)
