"""The language does not depend on which locales a system has generated."""
import pytest

from support.programs import UNDER_WINE

MISSING = "xx_XX.UTF-8"
SYSTEMS = {
    "not-generated": {"LANG": "es_MX.UTF-8"},
    "c": {"LANG": "C"},
    "c-utf-8": {"LANG": "C.UTF-8"},
    "posix-for-all": {"LC_ALL": "POSIX"},
    "none": {"LANG": None},
    "one-category-missing": {"LANG": "C.UTF-8", "LC_TIME": MISSING},
    "messages-missing": {"LANG": "C.UTF-8", "LC_MESSAGES": MISSING},
}
each_system = pytest.mark.parametrize("env", SYSTEMS.values(), ids=SYSTEMS)


def win(cli, env, *options):
    return cli("play", "bulls", "--secret", "1234", *options, stdin="1234\n", env=env).stdout


@each_system
def test_spanish_is_the_default(cli, env):
    # With no language named, Windows's own counts, and Wine's is English.
    is_english = UNDER_WINE and env in (SYSTEMS["c"], SYSTEMS["none"])
    assert ("Congratulations!" if is_english else "¡Felicidades!") in win(cli, env)


@each_system
def test_the_option_chooses_the_language_of_the_help(cli, env):
    assert "Jugar" in cli("--lang", "es", "--help", env=env).stdout
    assert "Play" in cli("--lang", "en", "--help", env=env).stdout


def test_an_english_locale_gives_english_even_if_it_is_not_generated(cli):
    env = {"LANG": "en_NZ.UTF-8"}
    assert "Congratulations!" in win(cli, env)
    assert "¡Felicidades!" in win(cli, env, "--lang", "es")
