"""A whole round of each game, by keyboard alone from the start page, as Orca reads it out."""
import re

import pytest

from support.desktop import Desktop
from support.orca import Orca
from support.process import COMPLAINT

# A user may run only one Orca, so these tests share a worker.
pytestmark = [pytest.mark.plain, pytest.mark.xdist_group("orca")]

# Old GTK warns each time that Orca asks where a widget is.
HARMLESS_WARNING = "Screen coordinates not supported"


@pytest.fixture(scope="module")
def desktop():
    """Orca changes the keyboard and the bus's settings, so no other test shares its desktop."""
    with Desktop() as started:
        yield started


@pytest.fixture
def orca(desktop, app, home):
    if Orca.is_running():
        pytest.skip("Orca is already running, and it allows only one for each user")
    with Orca(desktop, home) as reader:
        try:
            app.launch("--seed", 1, env={"G_DEBUG": "fatal-criticals"})
            reader.hear("Ahorcado botón")
            yield reader
            assert app.running
        finally:
            app.kill()
        assert not [line for line in app.output().splitlines()
                    if COMPLAINT.search(line) and HARMLESS_WARNING not in line]
        assert not re.findall(r"\b(?:Adi|Adw|Gtk)[A-Z]\w+", reader.said())


def choose(app, orca, tabs, game):
    app.keys(*["Tab"] * tabs, "Return")
    orca.hear("¿Cómo quieres jugar?", "botón")


def hear_result(orca, *phrases, secret):
    before, _, _ = orca.said().partition(phrases[0])
    assert secret not in before
    orca.hear(*phrases)


def test_hangman(app, orca):
    choose(app, orca, 0, "Ahorcado")
    app.keys("Return")
    orca.hear("¡Elige una letra!", "raya, raya, raya, raya, raya. Te quedan 6 oportunidades")
    for key, *phrases in [
        ("a", "La A aparece una vez", "Palabra: a, raya, raya, raya, raya", "Te quedan 6"),
        ("z", "La Z no está en la palabra", "Te quedan 5 oportunidades"),
        ("z", "Ya probaste esa letra"),
        ("z", "Ya probaste esa letra"),
        ("5", "Eso no es una letra"),
        ("F2", "Aquí tienes una adivinanza"),
        ("F3", "Alguien que te quiere"),
        ("Tab", "La palabra entera"),
        ("shift+Tab", "Palabra: a, raya"),
        ("F1", "¡Entendido!", "Cada raya es una letra", "Ejemplo"),
        ("Escape", "Palabra: a, raya"),
        ("m", "La M aparece"), ("i", "La I aparece"), ("g", "Palabra: a, m, i, g, raya"),
    ]:
        app.keys(key)
        orca.hear(*phrases)
    assert "Cada raya es una letra" not in orca.said().rpartition("Ejemplo")[2]
    assert not [node for node in app.nodes() if "amigo" in (node.name + node.description).lower()]
    app.keys("o")
    hear_result(orca, "¡Felicidades!", "La palabra era «amigo»", secret="amigo")
    app.keys("Tab")
    orca.hear("Jugar otra vez")


def test_bulls(app, orca):
    choose(app, orca, 1, "Toros y vacas")
    app.keys("Return")
    orca.hear("El código secreto tiene 4 cifras distintas")
    app.type("8529\n")
    orca.hear("8529: 1 toro y 1 vaca")
    app.keys("F2")
    orca.hear("Mira bien el intento 1")
    app.keys("Tab")
    orca.hear("Probar")
    app.keys("shift+Tab")
    orca.hear("Intento 2")
    app.type("1123\n")
    assert "Mira bien" not in orca.hear("Hay una cifra repetida")
    # Orca skips a control that has lost the focus by the time that it looks.
    for phrase in "Libreta: 0", "Intento 1: 8529, 1 toro y 1 vaca":
        app.keys("shift+Tab")
        orca.hear(phrase)
    app.keys("Escape")
    orca.hear("Intento 2")
    app.keys("ctrl+a")
    app.type("9126\n")
    hear_result(orca, "¡Felicidades!", "El código era 9126", "2 intentos", secret="9126")
    app.keys("Tab", "Tab", "Return")
    orca.hear("Tu mejor jugada")


def test_number(app, orca):
    choose(app, orca, 2, "Adivina el número")
    app.keys("Return")
    orca.hear("El número secreto está entre 1 y 100", "Tu turno")
    app.type("101\n")
    orca.hear("El número tiene que estar entre 1 y 100")
    app.keys("ctrl+a")
    app.type("50\n")
    orca.hear("Tú: 50, demasiado alto", "Puede ser del 1 al 49",
              "Computadora: 32, demasiado bajo", "Puede ser del 33 al 49", "Tu turno")
    app.keys("F2")
    orca.hear("¿Entre qué dos números")
    app.type("40\n")
    hear_result(orca, "¡Felicidades!", "El número era 40", "Ganas tú", secret="40")


def test_a_friends_secret_is_not_spoken_while_it_is_typed(app, orca):
    choose(app, orca, 0, "Ahorcado")
    app.keys("2")
    orca.hear("Escribe la palabra secreta texto de contraseña")
    app.keys("w", "k", "BackSpace", "Return")
    assert not {"w", "k"} & set(orca.hear("al menos 2 letras").lower())
    app.type("eb\n")
    orca.hear("Palabra: raya, raya, raya", "Te quedan 6")
