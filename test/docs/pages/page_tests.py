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
from page import Page

EXAMPLE = "example"


class Workshop:
    def __init__(self, page, folder, environment):
        self.page, self.folder, self.environment = page, folder, environment

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def run(self, *command):
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )

    def cuport(self, *words):
        result = self.run("cuport", *words, "main.cu", "--format=json", "--", *self.page.flags)
        assert result.stdout, result.stderr
        return json.loads(result.stdout)

    def example(self):
        page = self.page
        page.check_form()
        self.write(page.before)
        found = self.cuport("check")
        safeties = {f["fix"] for f in found["findings"] if f["check"] == page.check}
        assert page.safety in safeties, f"no {page.safety} finding in {json.dumps(found, indent=1)}"
        if not page.after:
            return
        left = self.cuport("fix", "--unsafe")
        for name, text in (page.before | page.after).items():
            lines = text.splitlines(), (self.folder / name).read_text().splitlines()
            diff = difflib.unified_diff(*lines, "page", name, lineterm="")
            assert lines[0] == lines[1], "\n".join(diff)
        assert not left["findings"] and not left["errors"], f"After is not clean: {left}"

    def row(self, compiler, claim):
        command = [*shlex.split(compiler), *self.page.flags, "main.cu"]
        self.write(self.page.before)
        result = self.run(*command)
        output = result.stdout + result.stderr
        if claim.startswith("builds"):
            assert result.returncode == 0, f"Before does not build:\n{output}"
            return
        quoted = re.match(r"(`+) ?(.+?) ?\1", claim)
        assert quoted, "a message is `quoted`, or starts with 'builds'"
        assert quoted[2].replace(r"\|", "|") in output, f"{claim} is not in:\n{output}"
        if self.page.after:
            self.write(self.page.after)
            result = self.run(*command)
            assert result.returncode == 0, f"After does not build:\n{result.stderr}"


class PageTests(lit.formats.TestFormat):
    def __init__(self, pages):
        self.pages = pages

    def getTestsInDirectory(self, suite, place, _, config):
        for path in sorted(self.pages.glob("[a-z]*.md")):
            for part in (EXAMPLE, *Page(path).rows):
                yield lit.Test.Test(suite, (*place, path.stem, part), config)

    def execute(self, test, _):
        *_, kind, part = test.path_in_suite
        config, page = test.config, Page(self.pages / f"{kind}.md")
        if part != EXAMPLE and part not in config.compilers:
            return lit.Test.UNSUPPORTED, f"{part} is not installed"
        # Outside the checkout, whose database and .clang-tidy a reader would not have.
        with tempfile.TemporaryDirectory() as folder:
            workshop = Workshop(page, Path(folder), config.environment)
            try:
                if part == EXAMPLE:
                    workshop.example()
                else:
                    workshop.row(config.compilers[part], page.rows[part])
            except AssertionError as fault:
                return lit.Test.FAIL, f"docs/checks/{kind}.md: {fault}"
        return lit.Test.PASS, ""
