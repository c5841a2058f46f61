#!/usr/bin/env python3
"""Runs clang-tidy on the C files that a build compiles: those named, or all of them.

Usage: tidy.py BUILD-DIRECTORY [FILE...]

Most of clang-tidy's time goes on the libraries' headers, so the files of a folder are joined and
read as one. A file that draws a complaint there is checked again alone, and that verdict counts.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FILES_IN_A_UNIT = 24
WINDOWS = "x86_64-w64-mingw32"
# What a file may call as another does: statics, types, enumerators and main().
PRIVATE_NAME = re.compile(r"""
    ^static\s[^=;(){]*?(\w+)\ ?[(\[=;] | ^\}\ (\w+)(?:\[\w*\])?(?:;|\ =) | ^(main)\ \(
  | ^typedef\ [^;({]*\(\*(\w+)\) | ^typedef\ [^;({]*?(\w+); | ^(?:typedef\ )?struct\ (\w+)\ \{
""", re.MULTILINE | re.VERBOSE)
ENUM = re.compile(r"^(?:typedef )?enum \{(.*?)\}", re.MULTILINE | re.DOTALL)
# Strings, headers and members are matched whole, so that they keep their names.
TOKEN = re.compile(r"""'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*"|#include <.*|(?:\.|->)?\w+""")


def read_groups(build: Path, wanted: set[Path]) -> dict[tuple[str, ...], list[str]]:
    """The sources that were not generated, by the flags that matter to their meaning."""
    groups = defaultdict(list)
    commands = {entry["file"]: entry["command"]
                for entry in json.loads((build / "compile_commands.json").read_text())}
    for source, command in sorted(commands.items()):
        if source.startswith("../") and source.endswith(".c") \
                and (not wanted or (build / source).resolve() in wanted):
            flags = [flag for flag in shlex.split(command)
                     if flag.startswith(("-I", "-D", "-std", "-pthread"))
                     and not flag.endswith(".p")]
            flags += [f"--target={WINDOWS}"] * (WINDOWS in command)
            groups["-iquote", os.path.dirname(source), *flags].append(source)
    return groups


def private_names(text: str) -> set[str]:
    names = {name for match in PRIVATE_NAME.findall(text) for name in match if name}
    return names.union(*(re.findall(r"(?:^|,|\*/)\s*([A-Z]\w*)", body)
                         for body in ENUM.findall(text)))


def join(texts: list[str]) -> list[str]:
    """The texts, changed so that none sees the private names or macros of those before it."""
    parts: list[str] = []
    taken: set[str] = set()
    for text in texts:
        names = private_names(text)
        renamed = {name: f"{name}_{len(parts)}" for name in names & taken}
        taken |= names
        # An #undef also makes readability-duplicate-include start afresh.
        macros = ["NEXT_FILE", *re.findall(r"^#define ([A-Za-z]\w*)", text, re.MULTILINE)]
        parts.append(TOKEN.sub(lambda token: renamed.get(token[0], token[0]), text)
                     + "".join(f"#undef {macro}\n" for macro in macros))
    return parts


def run_tidy(build: Path, source: str, flags: tuple[str, ...]) -> str:
    """The complaints, which are empty if there are none."""
    result = subprocess.run(["clang-tidy", "--quiet", source, "--", *flags], cwd=build, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return f"{result.stdout}{source} did not pass.\n" if result.returncode else ""


def check(build: Path, sources: list[str], flags: tuple[str, ...]) -> str:
    if len(sources) <= 1:
        return "".join(run_tidy(build, source, flags) for source in sources)
    parts = join([(build / source).read_text("utf-8") for source in sources])
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".c", dir=build) as unit:
        unit.write("".join(parts))
        unit.flush()
        complaints = run_tidy(build, unit.name, flags)
    if not complaints:
        return ""
    owners = [source for source, part in zip(sources, parts) for _ in range(part.count("\n"))]
    lines = re.findall(rf"{re.escape(unit.name)}:(\d+):\d+: error", complaints)
    suspects = {owners[int(line) - 1] for line in lines} or set(sources)
    found = "".join(run_tidy(build, source, flags) for source in sorted(suspects))
    # An error of the compiler's stops the checks, so the rest have not passed yet.
    if not lines or "clang-diagnostic-error" in complaints:
        found += check(build, [source for source in sources if source not in suspects], flags)
    return found


def main(directory: str, *files: str) -> int:
    build = Path(directory).resolve()
    groups = read_groups(build, {Path(name).resolve() for name in files})
    if not groups:
        sys.exit(f"{directory} compiles none of those files.")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        checks = [pool.submit(check, build, sources[start:start + FILES_IN_A_UNIT], flags)
                  for flags, sources in groups.items()
                  for start in range(0, len(sources), FILES_IN_A_UNIT)]
    complaints = "".join(each.result() for each in checks)
    print(complaints, end="")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
