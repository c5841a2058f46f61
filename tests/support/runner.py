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
from .programs import SOURCE_DIR, Argument, environment


class Variant(NamedTuple):
    directory: str
    marks: str
    folder: str = "tests"
    has_c_tests: bool = False
    wrapper: Sequence[str] = ()
    workers: str = "auto"


WITH_WINE = "tests/windows/with-wine"
# These programs run where they were built, and not beside their libraries.
FROM_THE_BUILD = (WITH_WINE, "z=/", "tests/windows/hold-desktop",
                  "env", f"WINEPATH=Z:{SOURCE_DIR}/_build-windows/libraries/bin")

VARIANTS = {
    "plain": Variant("_build", "not slow", has_c_tests=True),
    "sanitized": Variant("_build-sanitized", "not slow and not plain", has_c_tests=True),
    "unsanitized": Variant("_build", "not slow and plain"),
    "storm": Variant("_build-sanitized", "slow and not plain"),
    "long": Variant("_build", "slow and plain"),
    "latest": Variant("_build-latest", "not plain", "tests/desktop"),
    "wine": Variant("_build-windows", "not slow", "tests/cli", True, FROM_THE_BUILD),
    "installed": Variant("_build-windows", "", "tests/windows", wrapper=[WITH_WINE], workers="0"),
}


def run(command: Sequence[Argument], env: Mapping[str, str],
        report: Path) -> collections.Counter[str]:
    """Run tests, and count the outcomes in the JUnit report that they write."""
    report.unlink(missing_ok=True)
    status = subprocess.run(list(map(str, command)), env=env, cwd=SOURCE_DIR).returncode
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
    log = "testlog-wine" if variant.wrapper else "testlog"
    with Desktop() as desktop, tempfile.TemporaryDirectory() as home:
        return run([*variant.wrapper, "meson", "test", "-C", variant.directory, "--no-rebuild",
                    "--no-suite", "pytest", "--print-errorlogs",
                    *["--wrapper=wine", "--timeout-multiplier=3"] * bool(variant.wrapper)],
                   environment(Path(home), {**desktop.env, "GSK_RENDERER": "cairo"}),
                   SOURCE_DIR / variant.directory / f"meson-logs/{log}.junit.xml")


def run_pytest(variant: Variant) -> collections.Counter[str]:
    report = SOURCE_DIR / variant.directory / "meson-logs/pytest.junit.xml"
    return run([*variant.wrapper, sys.executable, "-m", "pytest", "-q",
                "--numprocesses", variant.workers, "--dist=loadgroup",
                "--junitxml", report, "-m", variant.marks, variant.folder],
               {**os.environ, "ADIVINA_BUILD_DIR": variant.directory}, report)


def main(names: Sequence[str]) -> int:
    total: collections.Counter[str] = collections.Counter()
    for name in names:
        print(f"== Tests: {name}", flush=True)
        if VARIANTS[name].has_c_tests:
            total += run_c_tests(VARIANTS[name])
        total += run_pytest(VARIANTS[name])
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
