"""The right child: whose group the start page shows, and the key before a task."""
from support.teaching import DESK, choose_option, open_desk, open_modal
from test_pupil_windows import set_up_class, tap

TASK = """
    INSERT INTO tasks (id, group_id, kind, title, language, created_at)
        VALUES (1, 1, 'write', 'Dictado', 'es', 1);
    INSERT INTO task_items (task, place, game, item, clue)
        VALUES (1, 0, 'hangman', 'volcán', 'Echa lava.'), (1, 1, 'hangman', 'sol', 'Da luz.');"""
KEYS = "UPDATE players SET secret = 'ad' WHERE id != 0;"


def test_a_key_is_chosen_once_and_guards_each_sitting(app, cli, home):
    set_up_class(cli, home, TASK)
    app.launch()
    app.click("Leo")
    open_modal(app, "Tu tarea: Dictado", "La clave de Leo")
    tap(app, "Sol", "Barco", "Sol", "Tren")
    app.find(containing="No eran los mismos")
    tap(app, "Sol", "Barco", "Barco", "Sol")
    app.find("Echa lava.")
    app.type("volcán\n")
    app.click("Siguiente palabra")
    app.find("Da luz.")
    app.click("Otras formas de jugar")
    app.find(containing="Leo · 2.º B")
    app.click("No soy Leo")

    app.click("Leo")
    open_modal(app, "Tu tarea: Dictado", "La clave de Leo")
    tap(app, "Sol", "Tren")
    app.find(containing="Esos no son tus dibujos")
    tap(app, "Sol", "Barco")
    app.find("Da luz.")
    app.close_window()
    app.click("Tu tarea: Dictado")
    app.find("Da luz.")


def test_a_saved_round_of_a_task_takes_the_key(app, cli, home):
    cli("play", "hangman", "--player", "Leo", "--secret", "volcán", stdin="z\n")
    cli("play", "bulls", "--player", "Leo", "--secret", "1234", stdin="5678\n")
    set_up_class(cli, home, TASK + KEYS + "UPDATE matches SET task = 1 WHERE game = 'hangman';")
    app.launch()
    app.click("Leo")
    app.click("Continuar")
    open_modal(app, "Ahorcado", "La clave de Leo")
    app.keys("Escape")
    app.click(containing="ronda de Ahorcado")
    app.switch_to("La clave de Leo")
    tap(app, "Sol", "Barco")
    app.find("Toros y vacas")
    app.gone(containing="ronda de Ahorcado")


def test_closing_the_pictures_does_not_forget_wrong_tries(app, cli, home):
    set_up_class(cli, home, TASK + KEYS)
    app.launch()
    app.click("Leo")
    for _ in range(2):
        open_modal(app, "Tu tarea: Dictado", "La clave de Leo")
        tap(app, "Sol", "Tren")
        app.find(containing="Esos no son tus dibujos")
        app.keys("Escape")
    open_modal(app, "Tu tarea: Dictado", "La clave de Leo")
    tap(app, "Sol", "Tren")
    app.find(containing="Espera 5 segundos")
    tap(app, "Sol", "Barco")
    app.find("Echa lava.")


def test_the_teacher_sees_clears_and_prints_keys(app, cli, home):
    set_up_class(cli, home, "UPDATE players SET secret = 'ad' WHERE name = 'Leo';")
    open_desk(app, "Estudiantes")
    app.click("Claves")
    app.find("Sol y Barco")
    app.click("Quitar la clave de Leo")
    app.gone("Sol y Barco")
    app.click("Dar las claves que faltan")
    app.find("Quitar la clave de Ana")
    app.click("Imprimir las tarjetas")
    app.find("Claves de 2.º B")
    app.find("Página 1 de 1")
    app.keys("Escape")


def test_another_group_takes_the_seat_and_closes_the_task(app, cli, home):
    set_up_class(cli, home, TASK + KEYS + """
        INSERT INTO groups (id, name) VALUES (2, '<b>3.º A');
        INSERT INTO players (id, name, name_key, avatar, seen_at, group_id)
            VALUES (7, 'Leo', 'leo', 1, 1, 2);""")
    open_desk(app)
    app.switch_to("Adivina")
    app.find("Grupo: 2.º B")
    app.click("Leo")
    open_modal(app, "Tu tarea: Dictado", "La clave de Leo")
    tap(app, "Sol", "Barco")
    app.find("Echa lava.")

    app.switch_to(DESK)
    choose_option(app, "Grupo", "<b>3.º A")
    app.switch_to("Adivina")
    app.find("Grupo: <b>3.º A")
    app.wait(lambda: "Ahorcado" not in app.titles(), "the task's window to close")
    assert app.names().count("No soy Leo") == 0
    assert len(app.find_all("Leo", "toggle button")) == 1
