"""The teacher's desk: this week, pupils and groups, backups and the PIN."""
import contextlib
import shutil
import sqlite3
import subprocess

import pytest

from support.school import fill_school
from support.teaching import (DESK, PIN, choose_file, choose_option, choose_pin, copy_family_store,
                              go_to, open_desk, open_modal, open_teachers, players)

PAGES = "Esta semana", "Estudiantes", "Palabras", "Tareas", "Clase en vivo", "Ajustes"
QUESTIONS = "Quién no ha hecho la tarea", "Quién necesita ayuda", "Qué enseñar ahora"


@pytest.fixture
def store(home):
    return copy_family_store(home)


@pytest.fixture
def clicks(app, monkeypatch):
    """What the pointer has clicked so far."""
    clicked, click = [], app.click

    def count(*args, **kwargs):
        clicked.append(args or kwargs)
        click(*args, **kwargs)

    monkeypatch.setattr(app, "click", count)
    return clicked


@pytest.mark.plain  # GTK leaks as it reads the clipboard.
def test_ten_clicks_lead_from_a_first_launch_to_a_task(app, cli, home, clicks):
    app.launch()
    open_teachers(app)
    app.click(containing="Pega los nombres")
    app.type("3.º B\n")
    app.paste("Lucía Fernández\nMateo Ruiz\nNoa Vargas\n")
    app.find("3 estudiantes")
    open_modal(app, "Crear el grupo", "PIN de Docentes")
    app.keys("Escape")
    app.switch_to(DESK)
    assert not (home / "config/adivina/pin").exists()
    cli("report", "--group", "3.º B", status=1)
    open_modal(app, "Crear el grupo", "PIN de Docentes")
    app.type(f"{PIN}\n{PIN}\n")
    app.switch_to(DESK)
    app.desktop.copy("volcán: Echa lava\nhervir: Lo hace el agua muy caliente\n")
    app.click(containing="Pega las palabras")
    app.click("Guardar y asignar")
    app.find("hervir", "check box")
    app.click("Asignar la tarea")
    app.wait(lambda: "\t3.º B\t" in cli("tasks").stdout, "the task")
    assert len(clicks) <= 10
    app.keys("ctrl+1")
    app.click(app.find("Nadie la ha empezado todavía."))
    app.find("Probarla")


def test_this_week_answers_at_once_and_sets_mondays_task(app, cli, home, clicks):
    store = fill_school(home, 1)
    before = cli("tasks").stdout.splitlines()
    open_desk(app)
    assert app.resize(1024, 600) == (1024, 600)
    for question in QUESTIONS:
        assert app.box(app.find(question)).y < 540
    names = app.find(containing="Sin empezar: ").name.replace("\n", ", ").replace(":", ",")
    with contextlib.closing(sqlite3.connect(store)) as database:
        pending = {name for name, in database.execute("""SELECT name FROM players WHERE id > 0 AND (
            SELECT count(*) FROM facts WHERE player = players.id AND task = 107 AND kind = 'won')
            < 10""")}
    assert set(names.split(", ")) == pending | {"Sin empezar", "Sin terminar"}
    app.click(containing="Asignar a ")
    app.find("Tarea asignada")
    assert len(clicks) <= 3
    assert len(cli("tasks").stdout.splitlines()) > len(before)

    open_modal(app, "Proyectar la regla", "B o V")
    assert not any(name in shown for name in pending for shown in app.names())
    app.switch_to(DESK)
    app.click("Asignar un repaso al grupo")
    app.find("Repaso asignado: 10 palabras para escribir y 3 paradas del camino.")


@pytest.mark.plain  # GTK's file chooser leaks.
def test_three_clicks_save_all_the_family_sheets(app, cli, home, clicks, tmp_path):
    fill_school(home, 1)
    open_desk(app)
    clicks.clear()
    app.click("Hojas para las familias")
    choose_file(app, "Guardar en PDF", tmp_path / "familias.pdf", "ctrl+a")
    app.switch_to(DESK)
    app.find(containing="«familias.pdf»")
    assert len(clicks) + 1 <= 3, "Enter stood for the file chooser's button"
    text = subprocess.check_output(["pdftotext", tmp_path / "familias.pdf", "-"], encoding="utf-8")
    assert all(name in text for name in players(cli))


def test_each_page_fits_a_small_screen_and_has_a_key(app, home):
    fill_school(home, 1)
    open_desk(app)
    assert app.resize(1024, 600) == (1024, 600)
    for number, page in enumerate(PAGES, 1):
        app.keys(f"ctrl+{number}")
        assert app.focused().name == page
        boxes = app.tree.boxes(app.find_all(role="push button"))
        assert all(box.x + box.width <= 1024 for box in boxes), page
    assert app.titles() == ["Adivina", DESK]


def delete_pupil(app, name):
    app.click(name)
    open_modal(app, "Editar", "Editar estudiante")
    app.click("Borrar estudiante")
    app.switch_to(DESK)
    app.find(f"«{name}» está en la papelera.")


def test_the_teacher_sees_who_needs_help_and_edits_players(app, cli, store):
    open_desk(app, "Estudiantes")
    app.find("1 de 4 necesita ayuda.")
    names = app.names("push button")
    assert names.index("O'Brien") < names.index("Ana")
    assert not app.find_all("Grupo"), "a family has no groups"

    app.click("=1+1")
    open_modal(app, "Editar", "Editar estudiante")
    open_modal(app, "Cambiar nombre, edad o animal", "Editar jugador")
    app.fill("Apodo", "Eva\n")
    app.switch_to(DESK)
    app.find("Eva")
    app.click("Volver")
    before = cli("report").stdout
    for undo in True, False:
        delete_pupil(app, "O'Brien")
        app.find("3 estudiantes. Por ahora, nadie necesita ayuda.")
        assert players(cli) == {"Ana", "<b>Ana", "Eva"}
        if undo:
            app.click("Deshacer")
            app.find("1 de 4 necesita ayuda.")
            assert cli("report").stdout == before

    cli("play", "number", "--secret", "7", "--player", "Iñaki", stdin="7\n")
    app.find("Iñaki")
    app.quit()

    for button in "Recuperar: O'Brien", "Vaciar la papelera":
        open_desk(app, "Ajustes")
        app.click("Papelera")
        app.find("Estudiante · quedan 30 días")
        app.click(button)
        if button.startswith("Recuperar"):
            app.find("La papelera está vacía.")
            assert "O'Brien" in players(cli)
            go_to(app, "Estudiantes")
            delete_pupil(app, "O'Brien")
        else:
            app.switch_to("Vaciar")
            app.click("Vaciar", "push button")
            app.switch_to(DESK)
            app.find("La papelera está vacía.")
        app.quit()
    assert not any(b"O'Brien" in path.read_bytes() for path in store.parent.iterdir())


def test_groups_are_followed_moved_and_promoted(app, home):
    fill_school(home, 2)
    open_desk(app, "Estudiantes")
    app.click("Mateo")
    open_modal(app, "Editar", "Editar estudiante")
    app.click("Pasar")
    app.switch_to(DESK)
    app.find("«Mateo 2» ahora está en «1.º B».")
    app.click("Volver")
    app.gone("Mateo", "push button")

    choose_option(app, "Grupo", "1.º B")
    app.click("Mateo 2")
    open_modal(app, "Editar", "Editar estudiante")
    choose_option(app, "Unir con", "Alba")
    open_modal(app, "Unir", "Sí, unir")
    app.click("Sí, unir", "push button")
    app.switch_to(DESK)
    app.find("Todo lo que hizo «Mateo 2» ahora es de «Alba».")
    app.click("Volver")
    open_modal(app, "Editar el grupo")
    app.click("Pasar de año")
    app.switch_to(DESK)
    app.find("«2.º B» empieza un nuevo año escolar.")
    go_to(app, "Esta semana")
    app.find("Nadie tiene tareas pendientes.")

    app.switch_to(0)
    open_modal(app, "Todos los jugadores", "¿Quién juega?")
    app.find("Mateo")
    choose_option(app, "Grupo", "1.º A")
    app.gone("Mateo")
    app.find("Martín")


def test_stops_can_be_set(app, home):
    fill_school(home, 1)
    open_desk(app, "Tareas")
    app.click("Nueva tarea")
    app.click("El camino")
    app.click("Asignar la tarea")
    app.find(containing="Elige al menos")
    app.click("Las vacas", "check box")
    app.click("Asignar la tarea")
    app.click("El camino", "push button")
    app.click("Borrar")
    app.gone(containing="El camino · 1 parada")
    app.click("Deshacer")
    app.find(containing="El camino · 1 parada")


def test_the_keyboard_keeps_its_place_as_results_come_in(app, cli, home):
    store = fill_school(home, 1)
    open_desk(app)
    first = next(row.name for row in app.find_all(role="push button") if " · " in row.description)
    while app.focused().name != first:
        app.keys("Tab")
    with contextlib.closing(sqlite3.connect(store)) as database, database:
        database.execute("UPDATE tasks SET title = 'Otro' WHERE title = 'Dictado 8'")
    app.find("Otro")
    assert app.focused().name == first


@pytest.mark.plain  # GTK's file chooser leaks.
def test_the_report_is_exported(app, cli, store, tmp_path):
    open_desk(app, "Estudiantes")
    choose_file(app, "Exportar como CSV", tmp_path / "informe.csv", "ctrl+a")
    app.switch_to(DESK)
    app.find("Se guardó como «informe.csv».")
    assert (tmp_path / "informe.csv").read_text() == "\ufeff" + cli("report").stdout


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_backup_is_merged_or_replaces(app, cli, home, store, tmp_path):
    def restore(path):
        choose_file(app, "Restaurar una copia", path, "ctrl+l")
        app.switch_to(DESK)

    backup, cut = tmp_path / "copia.adivina", tmp_path / "cortada.adivina"
    before, names = cli("report").stdout, players(cli)
    (store.parent / "lists").mkdir()
    (store.parent / "lists/rota.tsv").write_bytes(b"\xff")
    open_desk(app, "Ajustes")
    choose_file(app, "Guardar una copia", backup.with_suffix(""), "ctrl+a")
    app.switch_to(DESK)
    assert "rota.tsv" in app.find(containing="Se guardó como «copia.adivina».").name
    app.quit()
    shutil.rmtree(store.parent)
    cut.write_bytes(backup.read_bytes()[:10000])
    cli("play", "number", "--secret", "7", "--player", "Ana", stdin="7\n")

    open_desk(app, "Ajustes")
    restore(cut)
    app.find(containing="dañada o incompleta")
    restore(backup)
    app.find("Esta copia tiene 4 jugadores y 0 listas.")
    app.find(containing="Jugadores nuevos: 4")
    assert players(cli) == {"Ana"}
    app.click("Combinar con lo que hay aquí")
    app.find("Se combinó la copia.")
    app.find("¿«Ana» y «Ana 2» son la misma persona?")
    assert players(cli) == names | {"Ana 2"}
    app.click("Sí, unir")
    app.gone("Sí, unir")
    assert players(cli) == names

    restore(backup)
    open_modal(app, "Reemplazar lo que hay aquí", "Reemplazar")
    app.click("Reemplazar", "push button")
    app.switch_to(DESK)
    kept = app.wait(lambda: list(store.parent.rglob("*.adivina")), "the copy")[0]
    app.find(containing=kept.name)
    assert cli("report").stdout == before


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_group_is_carried_and_sets_a_pin_there(app, cli, home, tmp_path):
    copy = tmp_path / "sala.adivina"
    store = fill_school(home, 2)
    open_desk(app, "Ajustes")
    choose_option(app, "Grupo", "1.º B")
    choose_file(app, "Llevar este grupo", copy, "ctrl+a", "Guardar una copia")
    app.switch_to(DESK)
    app.find("Se guardó como «sala.adivina».")
    app.quit()
    shutil.rmtree(store.parent)
    (home / "config/adivina/pin").unlink()

    open_desk(app, "Ajustes")
    choose_file(app, "Restaurar una copia", copy, "ctrl+l")
    app.switch_to(DESK)
    open_modal(app, "Combinar con lo que hay aquí", "PIN de Docentes")
    choose_pin(app)
    app.switch_to(DESK)
    app.find("Se combinó la copia.")
    assert {line.split("\t")[1] for line in cli("tasks").stdout.splitlines()} == {"1.º B"}


def test_the_pin_guards_every_way_in(app, home, tmp_path):
    words = tmp_path / "palabras.txt"
    words.write_text("volcán\nhervir\n")
    open_desk(app, "Ajustes")
    open_modal(app, "PIN", "PIN de Docentes")
    app.type("12\n")
    app.find("Un PIN tiene de 4 a 8 cifras.")
    choose_pin(app)
    app.switch_to(DESK)
    app.find("Desde ahora, Docentes pide el PIN.")
    app.close_window()
    app.switch_to(0)
    app.keys("ctrl+v")
    app.switch_to(DESK)
    app.find("Escribe el PIN de Docentes")
    app.quit()

    app.launch(words)
    app.type("1111\n")
    app.find("Ese no es el PIN.")
    app.keys("ctrl+2", "Escape")
    assert not {*PAGES, "Nuevo grupo"} & set(app.names())
    app.type(f"{PIN}\n")
    app.find(containing="volcán")


def test_groups_with_no_pin_get_one_and_keep_it(app, home):
    fill_school(home, 1)
    app.launch()
    open_modal(app, DESK)
    app.find("Elige un PIN para proteger tus grupos")
    assert not app.find_all("Estudiantes")
    choose_pin(app)
    go_to(app, "Ajustes")
    open_modal(app, "PIN", "PIN de Docentes")
    app.find("PIN nuevo")
    assert (home / "config/adivina/pin").exists() and not app.find_all("Quitar el PIN")


def test_quitting_from_a_question_is_clean(app, cli, home):
    fill_school(home, 1)
    open_desk(app, "Estudiantes")
    open_modal(app, "Editar el grupo")
    open_modal(app, "Borrar el grupo", "Borrar")
    app.keys("Return")
    app.switch_to("Editar el grupo")
    open_modal(app, "Borrar el grupo", "Borrar")
    app.quit()
    assert "Ana" in players(cli), "Enter cancels"
