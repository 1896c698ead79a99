"""Runs the examples of the README and docs/, each page in an empty folder of its own.

- A `pycon` block is a doctest. The blocks of a page share their names.
- A `console` block holds commands after "$ ". Each must succeed, unless its output begins
  "verbwise: ", and must print the output that is shown, if any is.
- In both, "..." or "…" stands for any text, and the amount of white space does not count.
- A block whose fence names a file, as in ```xml title="mine.xml", is saved under that name.
- Other blocks, such as `sh` and `python`, are not run.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

BLOCK = re.compile(r"^( *)(`{3,})(\w*)([^\n]*)\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)
# A command goes on after a backslash, and to the end of a here-document.
COMMAND = re.compile(
    r"^\$ ([^\n]*<<\s*'?(\w+)'?[^\n]*\n.*?^\2$|(?:[^\n]*\\\n)*[^\n]*)\n(.*?)(?=^\$ |\Z)",
    re.MULTILINE | re.DOTALL,
)
MISSING = re.compile(r"No module named '(\w+)|this needs the package (\w+)")


def blocks(text):
    """Each fenced block's language, the file that it names, its text and its first line."""
    for block in BLOCK.finditer(text):
        indent, _, language, info, body = block.groups()
        title = re.search(r'title="(.+?)"', info)
        body = re.sub(f"(?m)^{indent}", "", body)
        yield language, title and title[1], body, text.count("\n", 0, block.start()) + 1


class Checker(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        want = re.sub(r"\s*(\.\.\.|…)\s*", "...", want)
        return super().check_output(want, got.replace("…", "..."), optionflags)


def run_python(body, names, place, line):
    test = doctest.DocTestParser().get_doctest(body, names, place, place, line)
    report = []
    doctest.DocTestRunner(Checker(), False, FLAGS).run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    return "".join(report) if test.examples else f"{place}, line {line}: no >>> in a pycon block"


def needs_shell(command):
    bare = re.sub(r"'[^']*'|\"[^\"$`]*\"", "", command)
    return not command.startswith("verbwise ") or re.search(r"[|<>;&*?$`#\n]", bare)


def run_command(command, in_process, capfd):
    """Whether it failed, its standard output and its standard error."""
    capfd.readouterr()
    if needs_shell(command):
        script = f'verbwise() {{ {shlex.quote(sys.executable)} -m verbwise "$@"; }}\n{command}'
        status = subprocess.run(["bash", "-ec", script], stdin=subprocess.DEVNULL, timeout=300)
        return bool(status.returncode), *capfd.readouterr()
    status, out, err = in_process(*shlex.split(command)[1:])  # which is quicker
    return bool(status), out, err


def run_console(body, place, line, in_process, capfd):
    commands = COMMAND.findall(body)
    for command, _, shown in commands:
        failed, out, err = run_command(command, in_process, capfd)
        printed = any(
            Checker().check_output(shown, got, FLAGS) for got in (out, err + out, out + err)
        )
        refusal = re.search("(?m)^verbwise: ", shown)
        if (failed and not refusal) or (shown.strip() and not printed):
            return f"{place}, line {line}: $ {command}\nExpected:\n{shown}Got:\n{out}{err}"
    return "" if commands else f"{place}, line {line}: no $ in a console block"


def first_failure(text, place, in_process, capfd):
    names = {"__name__": "__main__"}
    for language, title, body, line in blocks(text):
        report = ""
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "pycon":
            report = run_python(body, names, place, line)
        elif language == "console":
            report = run_console(body, place, line, in_process, capfd)
        if report:
            return report
    return ""


@pytest.fixture
def failure_of(command, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return lambda text, place="page": first_failure(text, place, command, capfd)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_do_what_they_show(page, failure_of):
    report = failure_of(page.read_text(encoding="utf-8"), str(page.relative_to(ROOT)))
    if missing := MISSING.search(report):
        package = missing[1] or missing[2]
        if not find_spec(package):
            pytest.skip(f"needs {package}")
    if report:
        pytest.fail(report, pytrace=False)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub("`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [one for one in targets if not (page.parent / one).exists()] == []


@pytest.mark.parametrize(
    "page",
    [
        "```pycon\n>>> 1 + 1\n3\n```",
        "```console\n$ verbwise --version\nverbwise 99\n```",
        "```console\n$ verbwise lookup notaverb\n```",
        "```console\n$ echo a | cat\nb\n```",
        "```console\nverbwise --version\n```",
    ],
)
def test_a_wrong_example_is_caught(page, failure_of):
    assert failure_of(page)
