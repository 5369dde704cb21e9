"""Makes cuport and the CUDA toolkits files that Bazel knows, so that they are inputs of each check."""

ToolsInfo = provider(
    doc = "What a check runs.",
    fields = {
        "program": "cuport",
        "toolkits": "the nvcc of each toolkit, the build's own first",
        "files": "a depset of all that they consist of",
    },
)

def _tool_files(ctx):
    return ToolsInfo(
        program = ctx.file.program,
        toolkits = ctx.files.toolkits,
        files = depset([ctx.file.program] + ctx.files.parts),
    )

tool_files = rule(
    implementation = _tool_files,
    attrs = {
        "program": attr.label(allow_single_file = True),
        "toolkits": attr.label_list(allow_files = True),
        "parts": attr.label_list(allow_files = True),
    },
)

FlagsInfo = provider(doc = "The values of a repeated flag.", fields = ["values"])

flag_list = rule(
    implementation = lambda ctx: FlagsInfo(values = ctx.build_setting_value),
    build_setting = config.string_list(flag = True, repeatable = True),
)

# nvcc compiles a file whose error might be clang's alone. Nothing is linked.
_TOOLKIT_PARTS = [
    "bin/crt/**",
    "bin/cudafe++",
    "bin/fatbinary",
    "bin/nvcc",
    "bin/nvcc.profile",
    "bin/ptxas",
    "include/**",
    "nvvm/bin/*",
    "nvvm/libdevice/*",
    "targets/*/include/**",
]

_BUILD = """\
load({rules}, "tool_files")

tool_files(
    name = "tools",
    program = "prefix/bin/cuport",
    toolkits = {toolkits},
    parts = glob({parts}, allow_empty = True),
    visibility = ["//visibility:public"],
)
"""

def _cuport_tools(ctx):
    program = ctx.path(ctx.attr.program) if ctx.attr.program else ctx.which("cuport")
    if not program or not program.exists:
        fail("cuport is not installed; put it on PATH, or give its path as `program`")
    ctx.symlink(program.realpath, "prefix/bin/cuport")

    # A package that bundles clang has its headers here.
    headers = program.realpath.dirname.dirname.get_child("share/cuport/clang")
    if headers.exists:
        ctx.symlink(headers, "prefix/share/cuport/clang")

    environ = ctx.os.environ
    roots = ctx.attr.toolkits or [environ.get("CUDA_HOME") or environ.get("CUDA_PATH") or "/usr/local/cuda"]
    toolkits = []
    parts = ["prefix/share/**"]
    for index, root in enumerate(roots):
        if not ctx.path(root + "/bin/nvcc").exists:
            fail("there is no bin/nvcc in %s; set CUDA_HOME, or give `toolkits`" % root)
        folder = "toolkit%d/" % index
        ctx.symlink(root, folder)
        toolkits.append(folder + "bin/nvcc")
        parts += [folder + part for part in _TOOLKIT_PARTS]
    rules = repr(str(Label(":tools.bzl")))
    ctx.file("BUILD.bazel", _BUILD.format(rules = rules, toolkits = toolkits, parts = parts))

_ATTRS = {
    "program": attr.string(doc = "The absolute path of cuport. By default, the one on PATH."),
    "toolkits": attr.string_list(
        doc = "The folders of CUDA toolkits, the build's own first. By default, CUDA_HOME.",
    ),
}

cuport_tools = repository_rule(
    implementation = _cuport_tools,
    attrs = _ATTRS,
    environ = ["CUDA_HOME", "CUDA_PATH", "PATH"],
    local = True,
)

def _cuport(ctx):
    tags = [tag for module in ctx.modules if module.is_root for tag in module.tags.tools]
    cuport_tools(name = "cuport_tools", **{name: getattr(tag, name) for tag in tags for name in _ATTRS})

cuport = module_extension(
    implementation = _cuport,
    tag_classes = {"tools": tag_class(attrs = _ATTRS)},
)
