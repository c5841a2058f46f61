"""Toros y vacas and Adivina el número, with real clicks and keys."""


def test_bulls_by_keypad_number_pad_and_keyboard(app):
    app.launch("--game", "bulls", "--secret", "5921")
    app.find("El equipo de Adivina")
    for key in "8", "5", "2", "7", "Borrar", "9", "Probar":
        app.click(key, "push button")
    app.find("Intento 1: 8529, 1 toro y 2 vacas")
    app.type("1123\n")
    app.find(containing="cifra repetida")
    assert app.text("Intento 2") == "1123"
    app.click("Borrar todo")
    app.keys("KP_Begin", "KP_Prior", "KP_Down", "KP_End", "KP_Enter")
    app.find("¡Felicidades!")
    app.find(containing="2 intentos")
    app.find(containing=" de 3. ")


def test_the_youngest_tap_pictures_and_learn_that_there_is_no_voice(app):
    app.launch(welcome=True)
    app.click("Tucán")
    app.click("6")
    app.find("Ahorcado")
    app.launch("--game", "bulls", "--level", "easy", "--secret", "012")
    for key in "manzana", "luna", "pez", "Probar":
        app.click(key, "push button")
    app.find(containing="El código era 🍎🌙🐟.")
    width, _ = app.resize(360, 600)
    app.keys("F4")
    assert app.box(app.find(containing="no tiene voz", role="label")).width < width - 60


def test_bulls_instructions_notebook_and_giving_up(app):
    app.launch("--game", "bulls", "--secret", "0852")
    app.click("Cómo se juega")
    app.find(containing="El código es 5921")
    app.click("¡Entendido!")
    app.click("Libreta: 7")
    app.click("Libreta: 7, tachada")
    app.find("Libreta: 7, rodeada")
    app.click("Libreta: 5 en el lugar 2")
    app.find("Libreta: 5 en el lugar 2, tachada")
    app.find("Libreta: 5 en el lugar 3")
    app.resize(360, 600)
    app.gone("Libreta: 5")
    app.click("Libreta")
    app.click("Libreta: 3")
    app.find("Libreta: 3 en el lugar 4, tachada")
    app.type("X\n")
    app.find("Fin del juego")
    app.find("El código era 0852.")
    app.wait(lambda: app.keys("n") or not app.running, "N to leave the game")


def test_the_coach_points_at_an_overlooked_reply_and_hints(app):
    app.launch("--game", "bulls", "--secret", "0123")
    app.type("4567\n")
    app.click("Pista")
    app.keys("F2")
    app.find(containing="tacha el 4, el 5, el 6 y el 7")
    app.type("4012\n")
    app.find(containing="intento 1")
    app.find("Intento 3", "text")


def test_a_duel_shows_the_rivals_attempt(app):
    app.launch("--seed", 1)
    app.click("Toros y vacas")
    app.click("Más opciones")
    app.click("Duelo")
    app.find(containing="tu rival busca otro")
    app.type("0123\n")
    app.wait(lambda: len(app.find_all(containing="Intento 1: ")) == 2, "both first attempts")
    app.find("Tu turno: 0 puntos")


def test_a_race_against_the_computer(app):
    app.launch("--game", "number", "--secret", "37", "--seed", 1)
    app.type("101\n")
    app.find(containing="entre 1 y 100.")
    app.fill("Intento 1", "50\n")
    app.find("Intento 1, Tú: 50, demasiado alto")
    app.find(containing="Intento 2, Computadora: ")
    app.type("37\n")
    app.find(containing="Ganas tú, con 2 intentos: 50, 37.")
    app.click("Jugar otra vez")
    app.find(containing="Intento 1, Computadora: ")


def test_two_named_people(app):
    app.launch("--seed", 1)
    app.click("Adivina el número")
    app.click("Con otros")
    app.click("Fácil")
    app.click("Dos personas")
    app.fill("Jugador 1", "<b>Ana")
    app.fill("Jugador 2", "<B>ana\n")
    app.find(containing="dos nombres iguales")
    app.fill("Jugador 2", "Leo\n")
    app.find("Turno de <b>Ana: 0 puntos")
    app.click("Puerta 12")
    app.find("Puerta 3, cerrada")
    app.find("Recta numérica. Puede ser del 13 al 20.")
    app.find("Turno de Leo: 0 puntos")


def play_in_turns(app, teams):
    """Opens the doors from the first, and returns the team that finds the number."""
    for guess in range(1, 21):
        team = teams[(guess - 1) % len(teams)]
        app.find(containing=f"Turno de {team}: ")
        app.type(f"{guess}\n")
        if app.find_all(containing="La respuesta era"):
            return team


def test_teams_play_a_match_that_is_kept_and_ends_on_a_podium(app):
    teams = ["Pandas", "Búhos", "Pumas"]
    app.launch("--seed", 2)
    for name in ("Adivina el número", "Con otros", "Fácil", "Por equipos", "Añadir equipo",
                 "¡A jugar!"):
        app.click(name)
    app.find("Ronda 1 de 3")
    finder = play_in_turns(app, teams)
    score, = [name for name in app.names("list item") if name.startswith(finder)]
    assert int(score.split()[1]) >= 3
    app.click("Salir")
    app.click("Continuar")
    app.find("Ronda 2 de 3")
    app.find(containing=score)
    play_in_turns(app, teams[1:] + teams[:1])
    app.click("Siguiente ronda")
    play_in_turns(app, teams[2:] + teams[:2])
    scores = [name.split() for name in app.names("list item") if name.split(":")[0] in teams]
    leader = max(scores, key=lambda score: int(score[1]))[0].rstrip(":")
    side = app.box(app.find("Marcador")).x
    podium = [label for team in teams for label in app.find_all(role="label", containing=team)
              if app.box(label).x < side]
    assert leader in min(podium, key=lambda label: app.box(label).y).name


def test_s_plays_again_from_the_review(app):
    app.launch("--game", "bulls", "--secret", "0123")
    app.type("4567\n0123\n")
    app.click("Repaso")
    app.wait(lambda: app.keys("s") or app.find_all("Intento 1", "text"), "a new round")


def test_the_street_takes_the_whole_width_from_the_start(app):
    app.launch("--game", "number", "--level", "easy", "--secret", "7")
    first, last = app.box(app.find("Puerta 1")), app.box(app.find("Puerta 20"))
    assert last.x - first.x > 0.75 * app.box(app.nodes()[0]).width
