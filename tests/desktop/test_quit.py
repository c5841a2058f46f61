"""Quitting loses nothing without asking."""
import contextlib
import sqlite3
import time

from Xlib import X, XK
from Xlib.ext import xtest

from support.teaching import open_desk


def hold(app, *keys):
    """Keep the keys down for long enough that the X server repeats the last one."""
    x = app.screen.x
    codes = [x.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
    x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOn)
    for code in codes:
        xtest.fake_input(x, X.KeyPress, code)
    x.sync()
    time.sleep(1.5)
    for code in reversed(codes):
        xtest.fake_input(x, X.KeyRelease, code)
    x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
    x.sync()


def test_holding_the_shortcut_does_not_skip_the_question(app, home):
    open_desk(app, "Palabras")
    app.click("Escribir lista")
    app.type("sol\n\n")
    hold(app, "Control_L", "q")
    assert app.running
    app.switch_to("Descartar")


def test_quitting_asks_nothing_while_results_wait_in_a_file(app, cli, home):
    cli("play", "number", "--alone", "--secret", "7", "--player", "Ana", stdin="7\n")
    app.launch("--game", "hangman", "--secret", "sol")
    app.type("s")
    with contextlib.closing(sqlite3.connect(home / "data/adivina/progress.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        app.type("ol")
        app.find("¡Felicidades!")
        app.keys("ctrl+q")
        app.wait(lambda: not app.running, "the program to end")
        other.rollback()
        cli("report")
        assert other.execute("SELECT count(*) FROM results").fetchone() == (2,)


def test_quitting_asks_while_results_are_only_in_memory(app, home):
    (home / "data").mkdir(exist_ok=True)
    (home / "data/adivina").write_text("A file, where the folder should be.")
    app.launch("--game", "hangman", "--secret", "sol")
    app.type("sol")
    app.find("¡Felicidades!")
    app.keys("ctrl+q")
    app.find(containing="Hay resultados sin guardar")
    app.click("Cancelar")
    app.click("Salir")
    app.click("Salir sin guardar")
    app.wait(lambda: not app.running, "the program to end")
