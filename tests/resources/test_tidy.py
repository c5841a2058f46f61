"""Joining files for clang-tidy hides no fault, and invents none."""
import json
import shutil
import subprocess

import pytest

from support.programs import SOURCE_DIR

pytestmark = [pytest.mark.plain,
              pytest.mark.skipif(not shutil.which("clang-tidy"), reason="it needs clang-tidy")]

CLEAN = """#include <stddef.h>
#define LIMIT 3
enum { FIRST, LAST };
static int
count (void)
{
  return LIMIT + LAST;
}
"""


@pytest.mark.parametrize("addition, complaint", [
    ("", ""),
    ("int get (void) { int *none = NULL; return *none; }\n", "core.NullDereference"),
    ("int get (int a) { return a == a; }\n", "misc-redundant-expression"),
    ("#include <stdarg.h>\n#include <stdarg.h>\n", "readability-duplicate-include")])
def test_a_fault_is_found_in_its_own_file(tmp_path, addition, complaint):
    files = {"a.c": CLEAN, "b.c": CLEAN + addition, "c.c": CLEAN}
    shutil.copy(SOURCE_DIR / ".clang-tidy", tmp_path)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "build").mkdir()
    (tmp_path / "build/compile_commands.json").write_text(
        json.dumps([{"file": f"../{name}", "command": "cc"} for name in files]))
    done = subprocess.run([SOURCE_DIR / "build-aux/tidy.py", tmp_path / "build"],
                          capture_output=True, encoding="utf-8")
    failed = [line for line in done.stdout.splitlines() if line.endswith("did not pass.")]
    assert (done.returncode, failed) == ((1, ["../b.c did not pass."]) if complaint else (0, []))
    assert complaint in done.stdout
