"""What the windows do for a named player: their levels, their voice and their tasks."""
import contextlib
import sqlite3

from test_audio import daemon  # noqa: F401 (a fixture)

AGE_6_TO_7, AGE_10_TO_12 = 1, 3


def set_up_class(cli, home, script):
    """Ana, who is six, and Leo, who is eleven, in one group."""
    for name in "Ana", "Leo":
        cli("play", "number", "--player", name, "--secret", 1, stdin="1\n")
    with contextlib.closing(sqlite3.connect(home / "data/adivina/progress.sqlite")) as store:
        store.executescript(f"""
            INSERT INTO groups (id, name) VALUES (1, '2.º B');
            UPDATE players SET group_id = 1, age = iif (name = 'Ana', {AGE_6_TO_7}, {AGE_10_TO_12})
                WHERE id != 0;
            {script}""")


def tap(app, *pictures):
    for picture in pictures:
        app.click(picture)


def open_task(app, title, first_time=True):
    app.click(f"Tu tarea: {title}")
    app.switch_to("La clave de")
    tap(app, *["Sol", "Barco"] * (1 + first_time))


def is_chosen(app, name):
    return "checked" in app.find(name, "radio button").states


def test_the_youngest_get_balloons_and_a_voice(daemon, app, cli, home):  # noqa: F811
    def hear(words):
        app.wait(lambda: any(words in each[0] for each in daemon.said), f"the voice: {words}")

    set_up_class(cli, home, "")
    app.launch("--seed", 3, env={"SPEECHD_ADDRESS": f"unix_socket:{daemon.server_address}"})
    app.click("Leo")
    app.click("Ahorcado")
    app.click("Más opciones")
    app.click("Normal")
    app.click("Palabra al azar")
    app.type("w")
    app.find("Dibujo: 1 de las 6 partes del muñeco")
    assert not [each for each in daemon.said if "uve doble" in each[0]]
    app.click("Léemelo")
    hear("La uve doble no está")
    app.click("Otras formas de jugar")
    app.click("No soy Leo")

    app.click("Ana")
    app.click("Ahorcado")
    app.click("Jugar ya")
    picture = app.box(app.find("Un dibujo de ayuda"))
    app.type("k")
    hear("La ka no está")
    balloons = app.box(app.find(containing="globos perdidos, 1 de 6"))
    assert picture.width * picture.height > 2 * balloons.width * balloons.height
    app.click("Otras formas de jugar")
    app.click("Más opciones")
    assert is_chosen(app, "Fácil")
    app.keys("Escape")
    app.click("No soy Ana")
    app.click("Leo")
    app.click("Ahorcado")
    app.click("Más opciones")
    assert is_chosen(app, "Normal")


def test_a_task_to_write_is_found_first_and_finished_another_day(app, cli, home):
    set_up_class(cli, home, """
        INSERT INTO tasks (id, group_id, kind, title, language, created_at)
            VALUES (1, 1, 'write', '<b>Semana 3', 'es', 1);
        INSERT INTO task_items (task, place, game, item, clue, picture)
            VALUES (1, 0, 'hangman', 'volcán', 'Echa lava.', '🌋'),
                                      (1, 1, 'hangman', 'hervir', 'Lo hace el agua.', NULL);""")
    app.launch()
    assert not app.find_all(containing="Tu tarea")
    app.click("Leo")
    assert app.box(app.find("Tu tarea: <b>Semana 3")).y < app.box(app.find("Ahorcado")).y
    open_task(app, "<b>Semana 3")
    app.find("Echa lava.")
    app.type("montaña\n")
    app.find(containing="busco otra palabra")
    app.type("bolcan\n")
    app.find("Escribiste: bolcan")
    assert app.text("Escribe la palabra") == ""
    assert not [name for name in app.names() if "volcán" in name.lower()]
    app.type("volc")
    for key in "Á", "N", "Listo":
        app.click(key, "push button")
    app.click("Siguiente palabra")
    app.type("erbir\n")
    app.find("Escribiste: erbir")

    app.launch()
    app.click("Leo")
    app.find("Llevas 1 de 2")
    open_task(app, "<b>Semana 3", first_time=False)
    app.type("hervir\n")
    app.find(containing="tu tarea")
    app.click("Salir")
    app.find("No soy Leo")
    assert not app.find_all(containing="Tu tarea")
    assert "Leo,volcán,bolcan,b-v tilde" in cli("report", "--spelling").stdout


def test_a_task_of_the_path_opens_its_stop(app, cli, home):
    stop, title = cli("path", "number").stdout.splitlines()[1].split("\t")
    set_up_class(cli, home, f"""
        INSERT INTO tasks (id, group_id, kind, title, language, created_at)
            VALUES (1, 1, 'path', 'Números', 'es', 1);
        INSERT INTO task_items (task, place, game, item, clue, picture)
            VALUES (1, 0, 'number', '{stop}', NULL, NULL);""")
    app.launch()
    app.click("Leo")
    open_task(app, "Números")
    app.find(title)
    app.keys("Escape", "Escape")
    app.find("¿Cómo quieres jugar?")
