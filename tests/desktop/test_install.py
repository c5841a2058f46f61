"""What `meson install` brings, used as a person would once the checkout is gone.

build-aux/check-deb runs the launcher's test on a clean system instead, by ADIVINA_CLEAN_ROOT.
"""
import configparser
import itertools
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from support.programs import BUILD_DIR, SOURCE_DIR, environment

# One worker takes them all, so that the prefix is built once.
pytestmark = [pytest.mark.plain, pytest.mark.slow, pytest.mark.xdist_group("install")]

APP_ID = "org.adivina.Adivina"
DESKTOP_FILE = f"share/applications/{APP_ID}.desktop"
METAINFO = f"{APP_ID}.metainfo.xml"


def run(*command, **options):
    result = subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            **options)
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Adivina, installed from a copy of the checkout that is then deleted."""
    work = tmp_path_factory.mktemp("install")
    checkout, installed = work / "checkout", work / "mis programas"
    shutil.copytree(SOURCE_DIR, checkout, ignore=shutil.ignore_patterns("_build*", ".*", "dist"))
    run(checkout / "build-aux/build", "build", "--prefix", installed, "-Dbuildtype=plain",
        "-Dpictures_url=https://example.invalid/pictures")
    run("meson", "install", "-C", "build", cwd=checkout)
    shutil.rmtree(checkout)
    return installed


def play_hangman(app):
    """The rarest letters come first, so that the round is lost."""
    for letter in "KWXÑZQJYHFVGBDPMUTCLNRSIOEA":
        if not app.find_all("Me rindo"):
            break
        app.click(letter, "push button")
        app.gone(letter, "push button")
    app.find("Fin del juego")
    app.find("Dibujo: 6 de las 6 partes del muñeco")


def score(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess))
    return bulls, len(set(secret) & set(guess)) - bulls


def play_bulls(app):
    possible = ["".join(code) for code in itertools.permutations("0123456789", 4)]
    while not app.find_all("¡Felicidades!"):
        guess = possible[0]
        app.type(guess + "\n")
        if not app.find_all("¡Felicidades!"):
            bulls, cows = app.wait(lambda: re.findall(
                rf"{' ?'.join(guess)}\D*(\d) toros? y (\d) vacas?", "\n".join(app.names())))[-1]
            possible = [code for code in possible if score(code, guess) == (int(bulls), int(cows))]


def play_number(app):
    app.type("50\n")
    app.wait(lambda: app.find_all(containing="demasiado") or app.find_all("¡Felicidades!"))
    app.wait(lambda: app.find_all(containing="Tu turno") or app.find_all("Jugar otra vez"))
    if app.find_all("Me rindo"):
        app.click("Me rindo")
        app.click("Sí, me rindo")
    app.find("Jugar otra vez")


def test_the_launcher_plays_every_game_in_spanish(app, request):
    if root := os.environ.get("ADIVINA_CLEAN_ROOT"):
        launcher = [shutil.which("chroot"), root, "/launcher/usr/bin/gio", "launch",
                    f"/usr/{DESKTOP_FILE}"]
    else:
        launcher = ["gio", "launch", request.getfixturevalue("prefix") / DESKTOP_FILE]
    # gio returns at once. The program inherits its output, so cat lasts as long as the program.
    app.command = ["sh", "-c", '"$@" 2>&1 | cat', "sh", *launcher]
    app.launch(env={"LANG": "C"})

    for game, play in ("Ahorcado", play_hangman), ("Toros y vacas", play_bulls), \
            ("Adivina el número", play_number):
        app.click(game)
        app.find("¿Cómo quieres jugar?")
        app.keys("1")
        app.find("Me rindo")
        play(app)
        if folder := os.environ.get("ADIVINA_SCREENSHOTS"):
            app.screenshot(Path(folder) / f"{play.__name__.removeprefix('play_')}.png")
        app.click("Otras formas de jugar")
        app.click("Inicio")


def test_the_desktop_file_is_valid_and_has_its_icons(prefix):
    assert run("desktop-file-validate", prefix / DESKTOP_FILE) == ""
    for icon in f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg":
        assert (prefix / "share/icons/hicolor" / icon).is_file()


@pytest.mark.parametrize("game", ["hangman", "bulls", "number"])
def test_each_action_opens_its_game(prefix, app, game):
    entries = configparser.ConfigParser(interpolation=None)
    entries.read(prefix / DESKTOP_FILE, encoding="utf-8")
    action = entries[f"Desktop Action {game}"]
    app.command = shlex.split(action["Exec"])
    app.launch()
    assert app.titles() == [action["Name[es]"]]
    app.find("Me rindo")


def test_a_kvtml_file_is_opened_by_adivina(prefix, home):
    (home / "sol.kvtml").write_text('<?xml version="1.0"?><kvtml version="2.0"/>')
    env = environment(home, {"XDG_DATA_DIRS": str(prefix / "share")})
    assert "application/x-kvtml" in run("gio", "info", home / "sol.kvtml", env=env)
    assert f"{APP_ID}.desktop" in run("gio", "mime", "application/x-kvtml", env=env)


def test_the_terminal_program_speaks_spanish(prefix, cli):
    cli.program = prefix / "bin/adivina-cli"
    assert "¡Felicidades!" in cli("play", "bulls", "--secret", "1234", stdin="1234\n").stdout


def test_appstream_data_is_valid_with_and_without_screenshots(prefix):
    published = prefix / "share/metainfo" / METAINFO
    for metainfo in published, BUILD_DIR / "resources/meta" / METAINFO:
        run("appstreamcli", "validate", "--no-net", metainfo)
    pictures = re.findall(r"<image>.*/(.+)</image>", published.read_text())
    assert len(pictures) == 4
    assert all((SOURCE_DIR / "docs/pictures" / name).is_file() for name in pictures)


@pytest.mark.parametrize("language", ["", "es"])
@pytest.mark.parametrize("program", ["adivina", "adivina-cli"])
def test_the_manual_has_every_command_and_option(prefix, home, program, language):
    def help_of(*command):
        return run(prefix / "bin" / program, *command, "--help", env=environment(home))

    commands = re.findall(r"^  ([a-z]+)  ", help_of(), re.MULTILINE)
    options = set(re.findall(r"--[a-z-]+", help_of() + "".join(map(help_of, commands))))
    page = (prefix / "share/man" / language / f"man6/{program}.6").read_text().replace("\\-", "-")
    assert set(re.findall(r"--[a-z-]+", page)) == options
    assert set(re.findall(r"^\.TP\n\.B[IR]? ([a-z]+)", page, re.MULTILINE)) == set(commands)
