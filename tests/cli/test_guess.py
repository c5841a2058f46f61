"""`adivina-cli guess`: the computer guesses a secret that the person holds."""

import re

import pytest


def converse(cli, game, answer, *options, opening=""):
    """Answers each question with answer(guess), and returns all that was printed."""
    lines = []
    with cli.start("guess", game, "--seed", "1", *options) as process:
        for line in process.stdout:
            lines.append(line)
            if asked := re.fullmatch(r"¿(?:Es|Es el|Lleva la) (\w+)\?\n", line):
                reply = answer(asked[1])
            elif "Cuántas letras" in line or "Cuál era" in line or "Dime el tuyo" in line:
                reply = opening if "letras" in line else answer(None)
            elif "(S/N)" in line:
                reply = "n"
            else:
                continue
            process.stdin.write(f"{reply}\n")
            process.stdin.flush()
    assert process.returncode == 0
    return "".join(lines)


def places(word, letter):
    return " ".join(str(i) for i, c in enumerate(word, 1) if c == letter) or "no"


def score(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess))
    return f"{bulls} {len(set(secret) & set(guess)) - bulls}"


def test_finds_a_number(cli):
    out = cli("guess", "number", stdin="alto\nB\ncorrecto\n").stdout
    assert "Puede ser del 1 al 49. Pruebo el del medio" in out
    assert "¡Es el 37! Lo encontré en 3 intentos." in out


@pytest.mark.parametrize("level, secret", [("easy", "907"), ("normal", "5921"), ("hard", "80431")])
def test_finds_a_code(cli, level, secret):
    out = converse(cli, "bulls", lambda guess: score(secret, guess), "--level", level)
    assert f"¡Es el {secret}!" in out


def test_finds_a_word(cli):
    out = converse(cli, "hangman", lambda letter: places("MARIPOSA", letter), opening="8")
    assert "palabras que encajan" in out
    assert "¡Completé tu palabra!" in out


def test_the_person_wins_with_true_replies(cli):
    out = converse(cli, "hangman", lambda c: places("KXW", c) if c else "kxw", opening="3")
    assert "¡Felicidades!\nMe ganaste con «kxw»" in out


def test_shows_the_wrong_letter(cli):
    told = []

    def answer(letter):
        if not letter:
            told.append("casa")
        return (places("CASA", letter) if told else "no") if letter else "casa"
    out = converse(cli, "hangman", answer, opening="4")
    assert "Dijiste que no lleva la A. Va en los lugares 2 y 4." in out
    assert "Corrige la primera" in out and "¡Completé tu palabra!" in out


def test_shows_the_wrong_reply_to_a_number(cli):
    out = cli("guess", "number", "--level", "easy", stdin="a\nb\nb\nb\nb\n15\n").stdout
    assert "se contradicen" in out
    assert "En el intento 1 (10) dijiste «demasiado alto», pero era «demasiado bajo»." in out


def test_shows_the_wrong_reply_to_a_code(cli):
    out = cli("guess", "bulls", stdin="3 1\n0123\n").stdout
    assert "se contradicen" in out
    assert "dijiste «3 toros y 1 vaca», pero era" in out


@pytest.mark.parametrize(
    "game, opening, bad",
    [("number", "", "quizá"), ("bulls", "", "3 2"), ("hangman", "1\nx\n4\n", "quizá")],
)
def test_bad_replies_cost_nothing(cli, game, opening, bad):
    out = cli("guess", game, stdin=f"{opening}{bad}\n\n{'9' * 10000}\nme rindo\n").stdout
    questions = re.findall(r"^¿(?:Es|Lleva) .*", out, re.MULTILINE)
    assert len(questions) == 4 and len(set(questions)) == 1
    assert out.count("Esa respuesta") + out.count("demasiado largo") == 3
    assert "Lo dejamos aquí" in out


def test_takes_yes_and_no_for_a_letter(cli):
    out = cli("guess", "hangman", stdin="5\nn\nsí\n2 6\nsi\n2\nme rindo\n").stdout
    assert out.count("¿En qué lugares?") == 2
    assert "Solo hay 5 lugares." in out
    assert "Esa respuesta" not in out
    assert len(set(re.findall(r"¿Lleva la .", out))) == 3


def test_names_the_replies_to_a_number(cli):
    assert "«alto», «bajo» o «correcto»" in cli("guess", "number", stdin="mayor\n").stdout


def test_asks_briefly_after_a_bad_secret(cli):
    out = cli("guess", "bulls", stdin="3 1\n11\n0123\n").stdout
    assert out.count("¡Uy!") == 1
    assert "¿Cuál era tu secreto?" in out
    assert "Así que era «0123»" in out


def test_says_when_every_word_has_the_letter(cli):
    out = converse(cli, "hangman", lambda letter: places("ELEFANTES", letter), opening="9")
    assert "y todas llevan la" in out
    assert not re.search(r"Conozco (\d+) palabras que encajan, y \1 ", out)


def test_wrong_calls(cli):
    for arguments in [], ["chess"], ["bulls", "--level", "x"], ["bulls", "--seed", "x"]:
        assert cli("guess", *arguments, status=2).stderr
