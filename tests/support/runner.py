"""Run the tests on the variants that tests/run has built, and add up the results."""
import collections
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence
from xml.etree import ElementTree

from .desktop import Desktop
from .programs import SOURCE_DIR, environment


class Variant(NamedTuple):
    directory: str
    # The tests of Meson's suite `pytest`, and more options for them.
    pytest_runs: Sequence[str] = ("commands", "windows")
    pytest_options: str = ""
    has_c_tests: bool = True


VARIANTS = {
    # The storm is slow, and the other two run it on the oldest GTK and on the newest.
    "plain": Variant("_build", pytest_options="--ignore tests/desktop/test_storm.py"),
    "sanitized": Variant("_build-sanitized"),
    "latest": Variant("_build-latest", ["windows"], "-m 'not plain'", has_c_tests=False),
}


def run(variant: Variant, arguments: Sequence[str], env: Mapping[str, str],
        report_name: str) -> collections.Counter[str]:
    """Run `meson test`, and count the outcomes in the JUnit report that is written."""
    report = SOURCE_DIR / variant.directory / "meson-logs" / f"{report_name}.junit.xml"
    report.unlink(missing_ok=True)
    status = subprocess.run(["meson", "test", "-C", variant.directory, "--no-rebuild", *arguments],
                            env=env, cwd=SOURCE_DIR).returncode
    outcomes: collections.Counter[str] = collections.Counter()
    for case in ElementTree.parse(report).iter("testcase") if report.exists() else ():
        tags = {child.tag for child in case}
        outcomes["failed" if tags & {"failure", "error"}
                 else "skipped" if "skipped" in tags else "passed"] += 1
    # A leak, for one, is reported after the last case has passed.
    if status != 0 and not outcomes["failed"]:
        outcomes["failed"] = 1
    return outcomes


def run_c_tests(variant: Variant) -> collections.Counter[str]:
    with Desktop() as desktop, tempfile.TemporaryDirectory() as home:
        return run(variant, ["--no-suite", "pytest", "--print-errorlogs"],
                   environment(Path(home), {**desktop.env, "GSK_RENDERER": "cairo"}), "testlog")


def run_pytest(variant: Variant, name: str) -> collections.Counter[str]:
    options = f"{os.environ.get('PYTEST_ADDOPTS', '')} {variant.pytest_options}"
    return run(variant, ["--logbase", f"{name}-log", name],
               {**os.environ, "PYTEST_ADDOPTS": options}, name)


def main(names: Sequence[str]) -> int:
    total: collections.Counter[str] = collections.Counter()
    for name in names:
        print(f"== Tests: {name}", flush=True)
        if VARIANTS[name].has_c_tests:
            total += run_c_tests(VARIANTS[name])
        for pytest_run in VARIANTS[name].pytest_runs:
            total += run_pytest(VARIANTS[name], pytest_run)
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
