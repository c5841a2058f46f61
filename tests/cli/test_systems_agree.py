"""A seed gives the same rounds, byte for byte, on Windows as on Linux."""
import subprocess

import pytest

from support.programs import SOURCE_DIR, UNDER_WINE, environment

pytestmark = pytest.mark.skipif(not UNDER_WINE, reason="it compares the Windows build with Linux's")

LEVELS = ["easy", "normal", "hard"]
GIVING_UP = "?\nme rindo\ns\n" * 8


@pytest.fixture
def agree(cli, tmp_path):
    def run(*arguments, stdin=""):
        on_linux = subprocess.run(
            [SOURCE_DIR / "_build/src/cli/adivina-cli", *arguments], input=stdin.encode(),
            env=environment(tmp_path / "linux"), capture_output=True, check=True).stdout.decode()
        assert on_linux and cli(*arguments, stdin=stdin).stdout == on_linux
        return on_linux

    return run


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["hangman", "bulls", "number"])
def test_rounds_and_hints(agree, game, level):
    agree("play", game, "--seed", "4000000000", "--level", level, stdin=GIVING_UP)


@pytest.mark.parametrize("rival", ["beginner", "good", "perfect"])
@pytest.mark.parametrize("game, level, secrets", [
    ("hangman", "normal", "pequeño cigüeña volcán xkwq"), ("number", "normal", "1 37 100"),
    ("bulls", "normal", "0972 1234 8765 3094"), ("bulls", "hard", "50972 13579"),
])
def test_the_computers_guesses(agree, game, level, secrets, rival):
    agree("solve", game, "--seed", "7", "--level", level, "--rival", rival,
          stdin=secrets.replace(" ", "\n"))


@pytest.mark.parametrize("game", ["hangman", "bulls", "number"])
def test_the_puzzles_of_every_stop(agree, game):
    for stop in agree("path", game).splitlines():
        agree("puzzles", game, stop.split("\t")[0], "--seed", "7", "--count", "20")
