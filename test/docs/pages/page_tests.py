"""A lit format with a test for each page's example, and one for each row of its table."""

import difflib
import json
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

import lit.formats
import lit.Test
from page import UNLINKED, Page, covers, goes_wrong

EXAMPLE = "example"


class Workshop:
    def __init__(self, page, folder, config):
        self.page, self.folder, self.config = page, folder, config
        self.environment = config.environment
        self.toolkit = Path(config.environment["CUDA_HOME"])

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def run(self, *command):
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )

    def cuport(self, *words):
        if self.page.other_toolkit:
            words = (*words, f"--toolkit={self.toolkit.with_name(self.page.other_toolkit)}")
            words = (*words, f"--toolkit={self.toolkit}")
        result = self.run("cuport", *words, "main.cu", "--format=json", "--", *self.page.flags)
        assert result.stdout, result.stderr
        return json.loads(result.stdout)

    def example(self):
        page = self.page
        page.check_form()
        self.write(page.before)
        found = self.cuport("check")
        findings = [f for f in found["findings"] if f["check"] == page.check]
        safeties = {f["fix"] for f in findings}
        assert page.safety in safeties, f"no {page.safety} finding in {json.dumps(found, indent=1)}"
        self.compare_affects({name for f in findings for name in f["affects"]})
        # A plugin with sanitizers cannot be loaded into a clang-tidy without them.
        cache = Path(self.config.build_dir, "CMakeCache.txt").read_text()
        if "CUPORT_SANITIZE:BOOL=ON" not in cache and not page.other_toolkit:
            self.compare_plugin({(Path(f["file"]).name, f["line"], f["column"]) for f in findings})
        if not page.after:
            return
        left = self.cuport("fix", "--unsafe")
        for name, text in (page.before | page.after).items():
            lines = text.splitlines(), (self.folder / name).read_text().splitlines()
            diff = difflib.unified_diff(*lines, "page", name, lineterm="")
            assert lines[0] == lines[1], "\n".join(diff)
        assert not left["findings"] and not left["errors"], f"After is not clean: {left}"

    def compare_affects(self, affects):
        for toolchain, claim in self.page.rows.items():
            is_affected = any(covers(target, toolchain) for target in affects)
            assert is_affected == goes_wrong(claim), f"affects {affects}, and {toolchain}: {claim}"

    def compare_plugin(self, places):
        """The plugin parses one side at a time, so the second is for what the first lacks."""
        command = [
            *("clang-tidy", f"-load={self.config.build_dir}/lib/libcuport-tidy.so"),
            *(f"-checks=-*,{self.page.check}", "-header-filter=.*", "main.cu", "--"),
            *(f"--cuda-path={self.toolkit}", "--cuda-gpu-arch=sm_80", "-std=c++17"),
            *(f"-isystem{self.toolkit}/{folder}" for folder in ("include", "include/cccl")),
            "-Wno-unknown-cuda-version",
            # The long options are nvcc's own.
            *(flag for flag in self.page.flags if not flag.startswith("--")),
        ]
        warning = rf"^(?:.*/)?([^/:]+):(\d+):(\d+): warning: .*\[{self.page.check}\]$"
        shown, output = set(), ""
        for side in ("device", "host"):
            result = self.run(*command, f"--cuda-{side}-only")
            output += result.stdout + result.stderr
            shown |= {(f, int(y), int(x)) for f, y, x in re.findall(warning, output, re.M)}
            if shown == places:
                return
        raise AssertionError(f"the tool reports at {places}, and the plugin gives:\n{output}")

    def compile(self, toolchain, name="main.cu"):
        command = shlex.split(self.config.compilers[toolchain])
        command[command.index("-o") + 1] = f"{name}.o"
        return self.run(*command, *self.page.flags, name)

    def build(self, toolchain, section, files):
        """Compiles main.cu. Where the page speaks of linking, gives the link of all sources."""
        self.write(files)
        sources = [name for name in self.page.before if name.endswith(".cu")]
        for name in sources if self.page.links else ["main.cu"]:
            result = self.compile(toolchain, name)
            assert result.returncode == 0, f"{section}: {name} does not compile:\n{result.stderr}"
        if not self.page.links:
            return result
        toolkit = self.toolkit.with_name(re.search(r"\d+\.\d+", toolchain)[0])
        libraries = [f"-L{toolkit}/lib64", "-lcudart_static", "-ldl", "-lrt", "-lpthread"]
        return self.run("c++", *(f"{name}.o" for name in sources), *libraries)

    def row(self, toolchain):
        claim = self.page.rows[toolchain]
        if UNLINKED in claim:
            result = self.build(toolchain, "Before", self.page.before)
            assert "undefined reference" in result.stderr, f"Before links:\n{result.stderr}"
        elif claim.startswith("builds"):
            result = self.build(toolchain, "Before", self.page.before)
            assert result.returncode == 0, f"Before does not link:\n{result.stderr}"
        else:
            quoted = re.match(r"(`+) ?(.+?) ?\1", claim)
            assert quoted, "a message is `quoted`, or starts with 'builds'"
            self.write(self.page.before)
            result = self.compile(toolchain)
            output = result.stdout + result.stderr
            assert result.returncode != 0, f"Before builds:\n{output}"
            assert quoted[2].replace(r"\|", "|") in output, f"{claim} is not in:\n{output}"
        if self.page.after:
            result = self.build(toolchain, "After", self.page.after)
            assert result.returncode == 0, f"After does not link:\n{result.stderr}"


class PageTests(lit.formats.TestFormat):
    def __init__(self, pages):
        self.pages = pages

    def getTestsInDirectory(self, suite, place, _, config):
        for path in sorted(self.pages.glob("[a-z]*.md")):
            # A page about commands has no kernel to compile. test/tools/build covers those.
            if "In the build" in Page(path).sections:
                continue
            for part in (EXAMPLE, *Page(path).rows):
                yield lit.Test.Test(suite, (*place, path.stem, part), config)

    def execute(self, test, _):
        *_, kind, part = test.path_in_suite
        config, page = test.config, Page(self.pages / f"{kind}.md")
        if part != EXAMPLE and part not in config.compilers:
            return lit.Test.UNSUPPORTED, f"{part} is not installed"
        if page.other_toolkit and f"cuda{page.other_toolkit}" not in config.available_features:
            return lit.Test.UNSUPPORTED, f"CUDA {page.other_toolkit} is not installed"
        # Outside the checkout, whose database and .clang-tidy a reader would not have.
        with tempfile.TemporaryDirectory() as folder:
            workshop = Workshop(page, Path(folder), config)
            try:
                if part == EXAMPLE:
                    workshop.example()
                else:
                    workshop.row(part)
            except AssertionError as fault:
                return lit.Test.FAIL, f"docs/checks/{kind}.md: {fault}"
        return lit.Test.PASS, ""
