"""Ahorcado, with real clicks and keys."""
import pytest


def start(app, secret, *arguments):
    app.launch("--game", "hangman", "--secret", secret, *arguments)
    app.find("Te quedan 6 oportunidades")


def test_win_by_mouse_and_used_buttons_leave_their_place(app):
    start(app, "niño")
    place = app.box(app.find("O", "push button"))
    app.click("N")
    app.gone("N", "push button")
    app.find("Palabra: n, raya, raya, raya")
    app.find("Faltan 3 letras")
    assert app.box(app.find("O", "push button")) == place
    assert not [name for name in app.names() + app.titles() if "niño" in name.lower()]
    for letter in "ÑIO":
        app.click(letter)
    app.find("¡Felicidades!")
    app.click("Jugar otra vez")
    app.find("N", "push button")


def test_dead_keys_caps_lock_and_other_keys(app):
    start(app, "cigüeña")
    app.keys("dead_acute", "a", "dead_diaeresis", "u", "Caps_Lock", "c", "Caps_Lock", "ñ", "5")
    app.find("Palabra: c, raya, raya, ü, raya, ñ, a")
    app.keys("a")
    app.find(containing="Ya probaste esa letra")
    app.find("Te quedan 6 oportunidades")


def test_each_miss_changes_the_picture_and_typing_on_keeps_the_result(app):
    start(app, "sol")
    for misses, letter in enumerate("abcde", 1):
        app.keys(letter)
        app.find(f"Dibujo: {misses} de las 6 partes del muñeco")
    app.find("Te queda 1 oportunidad")
    app.find("No están: A, B, C, D, E")
    app.type("fgnts")
    app.find("Fin del juego")
    app.find("La palabra era «sol».")
    app.wait(lambda: app.keys("s") or app.find_all("Te quedan 6 oportunidades"), "a new round")


def test_the_whole_word(app):
    start(app, "patrón")
    app.fill("La palabra entera", "cartón\ncarton\n")
    app.find(containing="Ya probaste esa palabra")
    app.find("Te quedan 5 oportunidades")
    assert app.text("La palabra entera") == "carton"
    app.fill("La palabra entera", "PATRON\n")
    app.find("¡Felicidades!")


@pytest.mark.plain  # GTK 4.8 leaks the clipboard's stream.
def test_a_pasted_megabyte_costs_nothing(app):
    start(app, "patrón")
    app.click("La palabra entera")
    app.paste("a" * 2**20)
    app.wait(lambda: len(app.text("La palabra entera")) > 40)
    app.keys("Return")
    app.find(containing="40 caracteres como máximo")
    app.find("Te quedan 6 oportunidades")


def test_a_friend_types_the_secret(app):
    app.launch()
    app.click("Ahorcado")
    app.find("Jugar ya")
    app.keys("2")
    app.find("Escribe la palabra secreta", "password text")
    app.type("a\n")
    app.find(containing="al menos 2 letras")
    app.type("ño\n")
    app.find("Faltan 3 letras")
    app.click("Me rindo")
    app.click("Seguir jugando")
    app.find("Faltan 3 letras")
    app.click("Me rindo")
    app.click("Sí, me rindo")
    app.find("La palabra era «año».")


def test_theme_level_picture_and_clue(app, cli):
    rows = [line.split("\t") for line in cli("lists", "programacion").stdout.splitlines()]
    words = {clue: word for word, clue, _ in rows}
    app.launch()
    app.click("Ahorcado")
    app.click("Más opciones")
    app.click("Fácil")
    app.click(containing="Tema:")
    app.click("Programación")
    app.click("Palabra al azar")
    app.find("Un dibujo de ayuda")
    assert not set(app.names()) & set(words)
    app.click("Adivinanza")
    clue, = app.wait(lambda: set(app.names()) & set(words))
    app.fill("La palabra entera", words[clue] + "\n")
    app.find(f"La palabra era «{words[clue]}».")
    app.find(clue)


@pytest.mark.parametrize("secret", ["a" * 39 + "b", "Más vale pájaro en mano que cien volando"])
def test_the_longest_secrets_fit_a_small_window(app, secret):
    start(app, secret)
    assert app.resize(360, 600) == (360, 600)
    window = app.box(app.find("Ahorcado", "frame"))
    for name in "G", "Me rindo":
        box = app.box(app.find(name, "push button"))
        assert box.width + 4 >= 44 and box.height + 6 >= 44  # The box leaves out the borders.
        assert box.x + box.width <= window.x + 360 and box.y + box.height <= window.y + 600


def test_backing_out_of_a_friends_word_leaves_the_mode_alone(app):
    start(app, "sol")
    app.click("Otras formas de jugar")
    app.click("Con otros")
    app.click("Otra persona la escribe")
    app.find("Escribe la palabra secreta", "password text")
    app.keys("Escape", "Escape", "Escape")
    app.type("sol")
    app.click("Jugar otra vez")
    app.find("Te quedan 6 oportunidades")
    assert not app.find_all("Escribe la palabra secreta")
