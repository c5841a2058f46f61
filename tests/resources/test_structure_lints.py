"""The lints that hold the shape of src/ notice what they should, and nothing else."""
import subprocess

import pytest

from support.programs import SOURCE_DIR

pytestmark = pytest.mark.plain

MODEL = {"model/bulls.c": "const AdiGame adi_bulls = { 0 };",
         "model/word-language.c": '{ .id = "es" }, { .id = "en" }'}


@pytest.fixture
def lint(tmp_path):
    def run(check, files, status):
        for name, text in {**MODEL, **files}.items():
            (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "src" / name).write_text(text)
        done = subprocess.run([SOURCE_DIR / "build-aux/check-structure.py", check,
                               tmp_path / "src"], capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (status, ""), done.stdout
        return done.stdout

    return run


def test_a_circle_may_pass_through_sources_headers_and_folders(lint):
    files = {"web/a.h": "", "web/a.c": '#include "a.h"\n#include "pages/b.h"',
             "web/pages/b.h": '#include "c.h"', "text/c.h": "", "text/c.c": '#include "config.h"'}
    lint("circles", files, status=0)
    assert "text/c → web/a → web/pages/b → text/c" in lint(
        "circles", {"text/c.c": '#include "a.h"'}, status=1)


@pytest.mark.parametrize("code", [
    "if (game == &adi_bulls)", 'g_str_equal (get_game (self)->id,\n "bulls")', "adi_games[1]",
    'adi_game_find ("bulls")', 'g_strcmp0 (language, "en") == 0', 'strcmp ("es", list->language)',
])
def test_shared_code_may_not_ask(lint, code):
    assert "src/text/hint.c:" in lint("tables", {"text/hint.c": code}, status=1)


def test_a_game_s_own_file_and_comments_may_name_it(lint):
    lint("tables", {"text/bulls-hint.c": "game == &adi_bulls",
                    "text/hint.c": '/* &adi_bulls */ add_css_class (box, "bulls"); adi_games[i];'
                                   'g_str_equal (adi_language_get (), "en");'}, status=0)


def test_only_a_system_s_own_file_may_use_its_headers_and_none_may_ask(lint):
    lint("systems", {"web/a-linux.c": "#include <unistd.h>", "web/a.c": "/* _WIN32 */"}, status=0)
    for name, code in ("a.c", "#include <sys/stat.h>"), ("a-linux.c", "#ifdef G_OS_WIN32"):
        assert f"src/web/{name}:1:" in lint("systems", {f"web/{name}": code}, status=1)
