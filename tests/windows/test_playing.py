"""The installed program, in a child's hands."""


def test_hangman_is_won_by_a_click_an_enye_and_an_accent(app):
    app.launch("--game", "hangman", "--secret", "ñandú")
    app.click("D", "push button")
    app.keys("ñ", "dead_acute", "u")
    app.find("Palabra: ñ, raya, raya, d, ú")
    app.find("Te quedan 6 oportunidades")
    app.type("an")
    app.find(containing="¡Felicidades!")


def test_bulls_is_won_by_clicks_and_keys(app):
    app.launch("--game", "bulls", "--secret", "5921")
    for key in "8", "5", "2", "9", "Probar":
        app.click(key, "push button")
    app.find("Intento 1: 8529, 1 toro y 2 vacas")
    app.type("5921\n")
    app.find(containing="¡Felicidades!")


def test_the_number_is_won_by_keys_and_clicks(app):
    app.launch("--game", "number", "--secret", "37", "--seed", 1)
    app.type("70\n")
    app.find(containing="Intento 2, Computadora")
    for key in "3", "7", "Probar":
        app.click(key, "push button")
    app.find(containing="¡Felicidades!")


def test_a_round_comes_back_after_a_kill(app):
    app.launch("--game", "hangman", "--secret", "niño")
    app.type("nz")
    app.find("Te quedan 5 oportunidades")
    app.kill()
    app.launch()
    app.click("Continuar")
    app.find("Palabra: n, raya, raya, raya")
    app.find("Te quedan 5 oportunidades")
