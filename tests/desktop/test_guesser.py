"""The computer guesses the child's secret, in the real windows."""

import re

import pytest

QUESTION = re.compile(r"¿(?:Es|Es el|Lleva la) (\w+)\?")


def open_invitation(app, game):
    app.launch("--game", game, "--seed", "1")
    app.click("Otras formas de jugar")
    app.click("Más opciones")
    app.click("La computadora adivina")


def invite(app, game, start="¡Ya lo tengo!"):
    open_invitation(app, game)
    app.click(start)


def next_guess(app, asked):
    """Waits for a guess that is not in `asked`. None when the computer has stopped guessing."""
    def look():
        names = app.names()
        guesses = [m[1] for m in map(QUESTION.fullmatch, names) if m and m[1] not in asked]
        return guesses or ("Tu secreto" in names or "Jugar otra vez" in names) and [None]

    asked.append(app.wait(look)[0])
    return asked[-1]


def test_finds_a_number_by_mouse_and_keys_then_plays_again(app):
    invite(app, "number")
    app.find("¿Es el 50?")
    app.keys("Return")
    app.click("Demasiado alto")
    app.find(containing="Puede ser del 1 al 49. Pruebo el del medio")
    app.type("b")
    app.find("¿Es el 37?")
    app.click("¡Correcto!")
    app.find(containing="¡Es el 37! Lo encontré en 3 intentos.")
    app.click("Jugar otra vez")
    app.click("¡Ya lo tengo!")
    app.find("¿Es el 50?")


def test_finds_a_code_by_keys(app):
    invite(app, "bulls")
    asked = []
    while guess := next_guess(app, asked):
        bulls = sum(a == b for a, b in zip("5921", guess))
        app.type(f"{bulls}{len(set('5921') & set(guess)) - bulls}\n")
    app.find(containing="¡Es el 5921!")


def test_shows_the_reply_that_was_wrong(app):
    invite(app, "bulls")
    guess = next_guess(app, [])
    app.click("Responder")
    app.find(containing="Marca cuántos toros")
    app.click("3 toros")
    app.click("2 vacas")
    app.click("Responder")
    app.find(containing="Esa respuesta")
    app.click("1 vaca")
    app.click("Responder")
    app.find(containing="se contradicen")
    app.type("11\n")
    app.find(containing="exactamente 4 cifras")
    app.fill("Tu secreto", guess + "\n")
    app.find(containing="dijiste «3 toros y 1 vaca», pero era «4 toros y 0 vacas»")
    app.find(f"¿Es el {guess}?")
    app.type("40\n")
    app.find(containing=f"¡Es el {guess}!")


def test_a_slip_is_mended_and_the_round_goes_on(app):
    invite(app, "number")
    app.find("¿Es el 50?")
    app.click("El mío es más grande")
    app.find("¿Es el 75?")
    app.click("Corregir")
    app.click("50: demasiado bajo")
    app.find("¿Es el 50?")
    app.click("El mío es más pequeño")
    app.find("¿Es el 25?")


def test_finds_a_word_by_mouse(app):
    invite(app, "hangman", "8")
    asked = []
    next_guess(app, [])
    app.click("Sí, ahí")
    app.find(containing="Primero marca")
    while letter := next_guess(app, asked):
        for place, found in enumerate("ELEFANTE", 1):
            if found == letter:
                app.click(f"Lugar {place}")
        app.click("Sí, ahí" if letter in "ELEFANTE" else "No la lleva")
    app.find(containing="¡Completé tu palabra!")


def test_the_child_wins_with_true_replies(app):
    invite(app, "hangman", "3")
    asked = []
    while letter := next_guess(app, asked):
        app.type(f"{'KXW'.index(letter) + 1}s" if letter in "KXW" else "n")
    app.find(containing="¿Cuál era tu palabra?")
    app.find("No quedan oportunidades")
    app.type("kx")
    app.click("W")
    app.click("Listo")
    app.find("¡Felicidades!")


def test_the_length_is_typed(app):
    open_invitation(app, "hangman")
    app.find("22")
    app.keys("Return")
    app.type("12\n")
    app.find("Lugar 12")
    assert not app.find_all("Lugar 13")


def test_resumes_at_the_open_question(app):
    invite(app, "number")
    app.find("¿Es el 50?")
    app.click("Demasiado bajo")
    app.find("¿Es el 75?")
    app.quit()
    app.launch()
    app.click(containing="Continuar")
    app.find("¿Es el 75?")
    app.find(containing="Puede ser del 51 al 100")


@pytest.mark.parametrize("game, start", [("hangman", "22"), ("bulls", "¡Ya lo tengo!")])
def test_fits_a_narrow_window_and_closes_while_thinking(app, game, start):
    invite(app, game, start)
    assert app.resize(360, 600) == (360, 600)
