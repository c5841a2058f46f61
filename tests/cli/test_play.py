"""adivina-cli play, from a pipe and at a terminal."""
import csv
import os
import pty
import re
import subprocess

import pytest

from support.programs import SOURCE_DIR

with open(SOURCE_DIR / "tests/cases/bulls.tsv", encoding="utf-8") as file:
    BULLS_CASES = list(csv.reader(file, delimiter="\t"))[1:]
OUTCOMES = {"won": "¡Felicidades!", "gave up": "Fin del juego",
            "refused: length": "exactamente 4 cifras", "refused: repeated digit": "repetida",
            "refused: not a digit": "solo cifras"}


def play(cli, *arguments, moves=(), **options):
    return cli("play", *arguments, stdin="".join(f"{move}\n" for move in moves), status=0,
               **options).stdout


@pytest.mark.plain
@pytest.mark.parametrize("secret, guess, result", BULLS_CASES)
def test_bulls_cases_read_in_spanish(cli, secret, guess, result):
    said = play(cli, "bulls", "--secret", secret, moves=[guess])
    assert OUTCOMES.get(result, result) in said
    assert ("Intento 2" in said) == (result not in OUTCOMES)


def test_hangman_counts_down_and_reveals(cli):
    said = play(cli, "hangman", "--secret", "cigüeña", moves="bbdfhjk")
    before, after = said.split("Fin del juego")
    assert "Ya probaste esa letra" in before and "Te queda 1 oportunidad\n" in before
    assert "cigüeña" not in before and "«cigüeña»" in after


def test_giving_up_and_playing_again(cli):
    said = play(cli, "hangman", "--secret", "sol", moves=["  ME  rindo ", "quizá", "Sí", "me rindo",
                                                          "n", "a"])
    assert len(set(re.findall("La palabra era «(.*)»", said))) == 2
    assert said.count("¿Jugar otra vez? (S/N)") == 3


def test_race_names_each_turn_and_alternates_the_start(cli):
    said = play(cli, "number", "--secret", "37", "--seed", 1, "--player", "Ana",
                moves=["50", "37", "s"])
    first, second = said.split("¿Jugar otra vez?")[:2]
    assert "Ana: 50, demasiado alto\nComputadora: " in first
    assert "Gana Ana, con 2 intentos: 50, 37." in first
    assert re.search(r"^(\w+): \d+", second, re.M)[1] == "Computadora"


@pytest.mark.parametrize("game", ["hangman", "bulls", "number"])
def test_a_seed_gives_the_same_rounds(cli, game):
    def secrets(seed):
        return re.findall(" era (.*)", play(cli, game, "--alone", "--seed", seed,
                                            moves=["me rindo", "s"] * 4))
    assert secrets(5) == secrets(5) != secrets(6)


def test_hints_climb_and_reminders_can_be_switched_off(cli):
    moves = ["4567", "?", "pista", "?", "4012"]
    said = play(cli, "bulls", "--secret", "0123", moves=moves)
    quiet = play(cli, "bulls", "--secret", "0123", "--no-reminders", moves=moves)
    assert "tacha el 4, el 5, el 6 y el 7" in said and "Prueba " in said
    assert "intento 1" in said.split("4012:")[1] and "intento 1" not in quiet.split("4012:")[1]


def test_only_a_named_player_is_stored_and_resumed(cli, home):
    play(cli, "bulls", "--secret", "3967", moves=["8529"])
    assert not list(home.iterdir())
    play(cli, "bulls", "--secret", "3967", "--player", "O'Brien", moves=["8529"])
    said = play(cli, "bulls", "--player", "o'brien", moves=["3967"])
    assert "8529: 0 toros y 1 vaca" in said and "2 intentos" in said


def test_bad_bytes_and_a_megabyte_cost_nothing(cli):
    said = cli("play", "hangman", "--secret", "sol", stdin=b"\xf1\n" + b"a" * 2**20 + b"\n",
               status=0).stdout
    assert "UTF-8" in said and "demasiado largo" in said and "Te quedan 5" not in said


NO_LOCALE = pytest.mark.linux("Windows always has a language")


@pytest.mark.parametrize("env, arguments, title", [
    pytest.param({"LANG": "C"}, [], "Adivina el número", marks=NO_LOCALE),
    pytest.param({"LANG": None}, [], "Adivina el número", marks=NO_LOCALE),
    ({"LC_ALL": "POSIX"}, [], "Adivina el número"),
    ({"LANG": "es_MX.UTF-8"}, [], "Adivina el número"),
    ({"LANG": "fr_FR.UTF-8"}, [], "Adivina el número"),
    ({"LANG": "en_GB.UTF-8"}, [], "Guess the Number"),
    ({"LANG": "en_GB.UTF-8"}, ["--lang", "es"], "Adivina el número"),
    ({"LANG": "C"}, ["--lang=en"], "Guess the Number"),
])
def test_language(cli, env, arguments, title):
    assert title in play(cli, "number", *arguments, env=env)


@pytest.mark.parametrize("arguments, cause", [
    ([], "ORDEN"), (["dance"], "dance"), (["play"], "JUEGO"), (["play", "chess"], "chess"),
    (["play", "bulls", "--secret", "1123"], "repetida"), (["play", "bulls", "--seed", "x"], "«x»"),
    (["play", "number", "--level", "top"], "top"), (["play", "number", "--rival", "none"], "none"),
    (["play", "number", "--lang", "fr"], "fr"), (["play", "hangman", "--secret", "мир"], "botones"),
])
def test_a_wrong_call_names_its_cause(cli, arguments, cause):
    assert cause in cli(*arguments, status=2).stderr


@pytest.mark.linux("Wine makes a console only of a controlling terminal: see test_console.py")
@pytest.mark.parametrize("answer", [b"s\n", b"n\n", b"\n", b""])
def test_a_terminal_is_offered_the_instructions_and_may_just_play(cli, answer):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer + b"1234\nn\n")
    said = subprocess.run([cli.program, "play", "bulls", "--secret", "1234"], stdin=terminal,
                          env=cli.env, capture_output=True, text=True, check=True).stdout
    os.close(keyboard)
    os.close(terminal)
    assert said.startswith("¿Quieres ver las instrucciones?")
    assert ("Ejemplo" in said) == (answer == b"s\n") and "1 intento." in said


def test_the_partner_gets_a_result(cli):
    play(cli, "number", "--secret", "7", "--player", "Ana", "--with", "Leo", moves=["50", "7"])
    rows = cli("report").stdout
    assert "Ana,Adivina el número,1,0," in rows and "Leo,Adivina el número,1,1," in rows


def test_nobody_is_their_own_partner(cli):
    refused = cli("play", "number", "--player", "Eva", "--with", "eva", status=2)
    assert "nombres iguales" in refused.stderr and not refused.stdout


def test_writing_marks_each_mistake_and_keeps_it(cli):
    said = play(cli, "hangman", "--write", "--list", "naturaleza", "--secret", "volcán",
                "--player", "Ana", moves=["bolcan", "volcán"])
    before = said.split("Intento 2")[0]
    assert "Adivinanza: " in before and "  bolcan\n  ^   ^\n" in before and "volcán" not in before
    assert "¡Felicidades!" in said
    assert "Ana,volcán,bolcan,b-v tilde" in cli("report", "--spelling").stdout
    assert "palabras" in cli("play", "bulls", "--write", status=2).stderr


def test_a_review_offers_the_stop_of_a_weak_idea(cli):
    said = play(cli, "number", "--alone", "--secret", "12", moves=map(str, range(3, 13)))
    command = re.search("adivina-cli (play number --path --stop .*)", said)[1]
    assert "medio" in cli(*command.split()).stdout


def test_a_crawl_earns_one_star_and_no_praise(cli):
    short = play(cli, "number", "--alone", "--secret", "4", moves="34")
    long = play(cli, "number", "--alone", "--level", "easy", "--secret", "19",
                moves=map(str, range(2, 20)))
    assert "★☆☆" in short and "★☆☆" in long and "mejor" not in long


def test_each_hint_on_the_path_adds_something(cli):
    said = play(cli, "number", "--path", "--stop", "between", "--seed", 3, moves="???")
    assert len(set(re.findall(r"→\[(\d+)", said))) == 2


@pytest.mark.parametrize("word, outline", [("campo", "c_mpo"), ("pingüino", "ping_ino")])
def test_a_word_with_no_clue_is_outlined_and_never_shown(cli, word, outline):
    said = play(cli, "hangman", "--write", "--secret", word)
    assert outline in said and word not in said
