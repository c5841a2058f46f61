"""The start page, the preferences and the command line."""
import contextlib
import sqlite3
import subprocess

import pytest

from support.programs import ADIVINA, environment


def test_rounds_in_two_windows_come_back_after_a_kill(app):
    app.launch("--game", "hangman", "--secret", "niño")
    app.type("nz")
    app.find("Te quedan 5 oportunidades")
    app.kill()
    app.launch("--game", "bulls", "--secret", "3967")
    app.type("8529\n")
    app.click("Libreta: 8")
    app.find("Libreta: 8, tachada")
    app.kill()

    app.launch()
    app.click("Continuar")
    app.find("¿Con qué ronda seguimos?")
    app.click("Toros y vacas")
    app.find("Intento 1: 8529, 0 toros y 1 vaca")
    app.find("Libreta: 8, tachada")
    app.type("3967\n")
    app.click("Salir")
    app.click("Continuar")
    app.find("Palabra: n, raya, raya, raya")
    app.find("Te quedan 5 oportunidades")
    app.type("io")
    app.keys("ñ")
    app.click("Salir")
    app.find("¿A qué jugamos?")
    app.gone("Continuar")


def test_preferences_last_and_the_flag_beats_the_language(app):
    app.launch()
    app.click("Ajustes")
    for choice in "Globos", "minúsculas", "English":
        app.click(choice)
    app.find("What shall we play?")
    app.launch("--game", "hangman", "--secret", "sol")
    app.click("Z")
    app.find("Picture: 1 of 6 balloons have popped")
    app.find("Not in it: z")
    app.launch()
    app.click("Settings")
    app.click("Español")
    app.find("¿A qué jugamos?")
    app.click("Ajustes")
    app.click("English")
    app.find("What shall we play?")
    app.launch("--lang", "es")
    app.find("¿A qué jugamos?")


def test_keyboard_alone_from_the_start_page_and_back(app):
    app.launch(env={"LANG": "C"})
    app.find("¿A qué jugamos?")
    app.keys("Tab", "Return")
    app.find("Jugar ya")
    app.keys("Return", "F1")
    app.find("¡Entendido!")
    app.keys("Escape")
    app.type("x\n")
    app.find("Fin del juego")
    app.keys("alt+Left", "alt+Left")
    app.find("¿A qué jugamos?")
    app.wait(lambda: app.titles() == ["Adivina"], "the game to close")


@pytest.mark.parametrize("arguments, status, cause", [
    ([], 1, "adivina-cli play"), (["--game", "chess"], 2, "chess"), (["--what"], 2, "--what"),
    (["--game", "bulls", "--secret", "12"], 2, "4 cifras"), (["--version"], 0, "adivina 3."),
    (["--help"], 0, "--secret"),
])
def test_without_a_display(home, arguments, status, cause):
    result = subprocess.run([ADIVINA, *arguments], env=environment(home), text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == status and cause in result.stdout


@pytest.mark.plain
def test_three_clicks_from_a_copied_list_to_a_round_and_quitting_asks(app):
    app.launch()
    app.desktop.copy("ñandú: Corre mucho")
    app.click("Docentes")
    app.switch_to("Docentes")
    app.click(containing="Pega las palabras")
    app.click("Guardar y jugar")
    app.find("Faltan 5 letras")
    app.switch_to("Docentes")
    app.click("Escribir lista")
    app.type("sol\n\n")
    app.keys("ctrl+q")
    app.switch_to("Descartar")
    app.find("Cancelar")


def double_click(app, name):
    app.screen.move(*app.box(app.find(name)).centre)
    app.screen.click()
    app.screen.click()
    app.settle()


def test_by_mouse_alone_with_a_double_click(app):
    app.launch()
    double_click(app, "Ahorcado")
    app.switch_to("Ahorcado")
    app.click("Con otros")
    app.click("Otra persona la escribe")
    for key in "Ñ", "Ú", "espacio", "Y", "O", "Listo":
        app.click(key, "push button")
    app.click("Me rindo")
    app.click("Sí, me rindo")
    app.find("La palabra era «ñú yo».")
    assert app.titles() == ["Ahorcado"]


def test_a_game_takes_the_start_pages_place_and_gives_it_back(app):
    def wait_for(title, box):
        app.wait(lambda: app.titles() == [title] and app.screen.box(app.windows()[0]) == box,
                 f"{title} alone, in the same place")

    app.launch()
    app.resize(700, 560)
    place = app.screen.box(app.screen.active())
    app.click("Ahorcado")
    wait_for("Ahorcado", place)
    app.keys("F11")
    whole = app.wait(lambda: (box := app.screen.box(app.screen.active())).width > 1000 and box)
    app.click("Inicio")
    wait_for("Adivina", whole)
    app.click("Toros y vacas")
    wait_for("Toros y vacas", whole)
    app.keys("ctrl+w")
    wait_for("Adivina", whole)


def test_a_broken_round_is_told_once_and_a_sound_one_can_be_thrown_away(app, home):
    for game, move in ("hangman", "z"), ("bulls", "1234\n"):
        app.launch("--game", game, "--seed", 1)
        app.type(move)
    app.quit()
    with contextlib.closing(sqlite3.connect(home / "data/adivina/progress.sqlite")) as store:
        store.executescript("UPDATE matches SET moves = '0 guess 11' WHERE game = 'bulls'")
    app.launch()
    app.click("Continuar")
    app.click("Toros y vacas")
    app.find(containing="estaba dañada")
    app.gone("Toros y vacas")
    app.click("Borrar la ronda de Ahorcado")
    app.find("¿A qué jugamos?")
    app.gone("Continuar")
