"""El camino in the windows."""
import re

import pytest

from support.programs import SOURCE_DIR
from support.teaching import open_modal

WORDS = [line.split("\t") for path in SOURCE_DIR.glob("resources/words/*.tsv")
         if not path.name.startswith("en-") for line in path.read_text().splitlines()]


def rows(app):
    """Each row of pictures, as the names of its pieces."""
    return [name.split(", ") for name in app.names("panel") if ", " in name]


def tap_animals(app):
    wants_bulls = bool(app.find_all("¿Cuáles son toros?"))
    (_, *secret), guess = rows(app)[-2:]
    for piece, hidden in zip(guess, secret):
        if piece in secret and (piece == hidden) == wants_bulls:
            app.click(piece, "push button")
    app.click("Listo")


def open_doors(app):
    """The doors that the reply leaves possible, and the rest."""
    number, reply = rows(app)[-1]
    doors = [name for name in app.names("push button") if name.isdigit()]
    possible = [door for door in doors
                if (int(door) > int(number) if "mayor" in reply else int(door) < int(number))]
    return possible, [door for door in doors if door not in possible]


def tap_doors(app):
    possible, ruled_out = open_doors(app)
    for door in [*ruled_out, "Listo"] if app.find_all("Listo") else possible[:1]:
        app.click(door, "push button")


def fill_word(app):
    shown = "".join("." if piece == "hueco" else piece for piece in rows(app)[-1]
                    if piece == "hueco" or len(piece) == 1)
    row = app.find(role="panel", containing="hueco").name
    word = next(entry[0].upper() for entry in WORDS
                if entry[1:] and row.startswith(entry[1]) and re.fullmatch(shown, entry[0].upper()))
    for blank, letter in zip(shown, word):
        if blank == ".":
            # A gap that is filled is a button too, and comes first.
            app.click(app.find_all(letter, "push button")[-1])
    if app.find_all("Listo"):
        app.click("Listo")


ANSWERS = {"Ahorcado": fill_word, "Toros y vacas": tap_animals, "Adivina el número": tap_doors}


def master(app, answer):
    """From the map, where her face stands at the stop, and back to it."""
    app.click(containing="Estás aquí")
    app.click("Me toca")
    while not app.find_all(containing="para tu álbum"):
        answer(app)
        app.click("Seguir")
    app.click("Ver mi mapa")


@pytest.mark.plain
@pytest.mark.parametrize("stops, album", [
    ({"Toros y vacas": 1}, ["1 de 12", "0 de 12", "0 de 11"]),
    pytest.param(dict.fromkeys(ANSWERS, 2), ["2 de 12", "2 de 12", "2 de 11"],
                 marks=pytest.mark.slow)], ids=["one", "six"])
def test_a_first_launch_leads_to_a_sticker_by_pictures_alone(app, stops, album):
    app.launch("--seed", 1, welcome=True)
    app.click("Zorro")
    app.click("Elegir otra cara")
    app.click("Tucán")
    app.click("6")
    for game, count in stops.items():
        app.switch_to(0)
        app.click(game)
        app.click("El camino")
        for _ in range(count):
            master(app, ANSWERS[game])
        app.launch("--seed", 1)
        app.find("No soy Tucán")
    open_modal(app, "Mi progreso")
    app.find(f"Pegatinas del camino: {album[0]}.")
    app.close_window()
    app.click(next(iter(stops)))
    app.click("El camino")
    app.click("Mi álbum")
    assert [name for name in app.names("label") if re.fullmatch(r"\d+ de \d+", name)] == album


def test_a_wrong_answer_is_explained_and_mended_by_keyboard(app):
    app.launch("--seed", 1)
    app.click("Adivina el número")
    app.keys("0", "Return")
    app.find("Me toca")
    app.keys("Return")
    possible, ruled_out = open_doors(app)
    app.type(ruled_out[0] + "\n")
    app.find(containing=f"no puede ser el {ruled_out[0]}")
    app.type(possible[0] + "\n")
    app.find("Seguir")
    app.keys("Escape")
    app.click("Mi álbum")
    app.find("0 de 11")


def test_a_padlock_and_its_proof_leave_the_buttons_in_a_small_window(app):
    app.launch("--seed", 1)
    app.click("Toros y vacas")
    app.click("El camino")
    app.resize(360, 600)
    app.click(containing="Candados de 4 cifras", role="push button")
    app.keys("Return")
    app.type("0123\n")
    app.find(containing="Si el secreto fuera 0123")
    window, button = app.box(app.nodes()[0]), app.box(app.find("Listo"))
    assert button.y + button.height <= window.y + window.height


def test_a_lone_player_is_two_taps_from_her_first_move(app, cli):
    cli("play", "number", "--player", "Ana", "--secret", 7, stdin="7\n")
    app.launch()
    app.click("Ahorcado")
    app.click("Jugar ya")
    app.find(containing="Ana · ")
    app.find("Ñ", "push button")
