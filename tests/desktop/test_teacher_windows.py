"""The teacher's windows: pupils and groups, tasks, who needs what, backups and the PIN."""
import contextlib
import shutil
import sqlite3

import pytest

from support.school import fill_school
from support.teaching import (CLASS, add_first_group, choose_file, choose_option, choose_pin,
                              copy_family_store, open_modal, open_tool, players, rows_of)


@pytest.fixture
def store(home):
    return copy_family_store(home)


def delete_pupil(app, name):
    app.click(name)
    open_modal(app, "Editar", "Editar estudiante")
    app.click("Borrar estudiante")
    app.switch_to(CLASS)
    app.find(f"«{name}» está en la papelera.")


def test_the_teacher_sees_who_needs_help_and_edits_players(app, cli, store):
    open_tool(app, CLASS)
    assert app.resize(360, 600) == (360, 600)
    app.find("1 de 4 necesita ayuda.")
    names = app.names("push button")
    assert names.index("O'Brien") < names.index("Ana")
    assert not app.find_all("Grupo"), "a family has no groups"

    app.click("=1+1")
    open_modal(app, "Editar", "Editar estudiante")
    open_modal(app, "Cambiar nombre, edad o animal", "Editar jugador")
    app.fill("Apodo", "Eva\n")
    app.switch_to(CLASS)
    app.find("Eva")
    app.click("Volver")
    before = cli("report").stdout
    for undo in True, False:
        delete_pupil(app, "O'Brien")
        app.find("3 jugadores. Nadie necesita ayuda ahora.")
        assert players(cli) == {"Ana", "<b>Ana", "Eva"}
        if undo:
            app.click("Deshacer")
            app.find("1 de 4 necesita ayuda.")
            assert cli("report").stdout == before

    cli("play", "number", "--secret", "7", "--player", "Iñaki", stdin="7\n")
    app.find("Iñaki")
    app.quit()

    for button in "Recuperar: O'Brien", "Vaciar la papelera":
        open_tool(app, "Papelera")
        app.find("Estudiante · quedan 30 días")
        app.click(button)
        if button.startswith("Recuperar"):
            app.find("La papelera está vacía.")
            assert "O'Brien" in players(cli)
            app.switch_to(0)
            open_modal(app, CLASS)
            delete_pupil(app, "O'Brien")
        else:
            app.switch_to("Vaciar")
            app.click("Vaciar", "push button")
            app.switch_to("Papelera")
            app.find("La papelera está vacía.")
        app.quit()
    assert not any(b"O'Brien" in path.read_bytes() for path in store.parent.iterdir())


def test_groups_are_followed_moved_and_promoted(app, home):
    fill_school(home, 2)
    open_tool(app, CLASS)
    app.click("Mateo")
    open_modal(app, "Editar", "Editar estudiante")
    app.click("Pasar")
    app.switch_to(CLASS)
    app.find("«Mateo 2» ahora está en «1.º B».")
    app.click("Volver")
    app.gone("Mateo", "push button")

    choose_option(app, "Grupo", "1.º B")
    app.click("Mateo 2")
    open_modal(app, "Editar", "Editar estudiante")
    choose_option(app, "Unir con", "Alba")
    open_modal(app, "Unir", "Sí, unir")
    app.click("Sí, unir", "push button")
    app.switch_to(CLASS)
    app.find("Todo lo que hizo «Mateo 2» ahora es de «Alba».")
    app.click("Volver")
    open_modal(app, "Editar el grupo")
    app.click("Pasar de año")
    app.switch_to(CLASS)
    app.find("«2.º B» empieza un nuevo año escolar.")
    app.click("Tareas")
    app.find("Volver a abrirla")
    assert not app.find_all("Cerrar la tarea")

    app.switch_to(0)
    app.keys("Escape")
    open_modal(app, "Todos los jugadores", "¿Quién juega?")
    app.find("Mateo")
    choose_option(app, "Grupo", "1.º A")
    app.gone("Mateo")
    app.find("Martín")


def test_a_review_is_one_click_and_stops_can_be_set(app, home):
    fill_school(home, 1)
    open_tool(app, "Quién necesita qué", CLASS)
    assert app.resize(360, 600) == (360, 600)
    scores = [row.description for row in rows_of(app, "Dictado 7")]
    assert len(scores) == 4 and scores == sorted(scores) and "Necesita ayuda" in scores[0]
    app.click("Asignar un repaso")
    app.find("Repaso asignado: 10 palabras para escribir y 3 paradas del camino.")

    app.click("Tareas", "toggle button")
    app.click("Nueva tarea")
    app.click("El camino")
    app.resize(1060, 860)
    app.click("Asignar la tarea")
    app.find(containing="Elige al menos")
    app.click("Las vacas", "check box")
    app.click("Asignar la tarea")
    app.find(containing="El camino · 1 parada")
    app.click("Borrar")
    app.gone(containing="El camino · 1 parada")
    app.click("Deshacer")
    app.find(containing="El camino · 1 parada")


def test_missed_english_words_become_an_english_list(app, cli, home):
    english = next(row.split("\t")[0] for row in cli("lists").stdout.splitlines()
                   if row.startswith("en"))
    cli("play", "hangman", "--player", "Ana", "--list", english, stdin="z\nme rindo\n")
    open_tool(app, "Quién necesita qué", CLASS)
    app.click("Crear una lista con ellas")
    app.find(containing="ya está en Mis listas")
    (saved,) = (home / "data/adivina/lists").iterdir()
    assert "#language: en" in saved.read_text()


def test_the_keyboard_keeps_its_place_as_results_come_in(app, cli, home):
    store = fill_school(home, 1)
    open_tool(app, "Quién necesita qué", CLASS)
    first = rows_of(app, "Dictado 8")[0].name
    while app.focused().name != first:
        app.keys("Tab")
    with contextlib.closing(sqlite3.connect(store)) as database, database:
        database.execute("UPDATE tasks SET title = 'Otro' WHERE title = 'Dictado 8'")
    app.find("Otro")
    assert app.focused().name == first


def test_the_words_most_missed_become_a_list(app, home, store):
    open_tool(app, "Quién necesita qué", CLASS)
    app.click("Crear una lista con ellas")
    app.find(containing="ya está en Mis listas")
    (saved,) = (home / "data/adivina/lists").iterdir()
    assert "pingüino\tAve que nada y no vuela." in saved.read_text()
    assert "mariposa" not in saved.read_text()
    open_modal(app, "Jugar con esta lista", "Ahorcado")
    app.find("Ñ")


@pytest.mark.plain  # GTK's file chooser leaks.
def test_the_report_is_exported(app, cli, store, tmp_path):
    open_tool(app, "Quién necesita qué", CLASS)
    choose_file(app, "Exportar el informe", tmp_path / "informe.csv", "ctrl+a")
    app.switch_to(CLASS)
    app.find("Se guardó como «informe.csv».")
    assert (tmp_path / "informe.csv").read_text() == "\ufeff" + cli("report").stdout


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_backup_is_merged_or_replaces(app, cli, home, store, tmp_path):
    def restore(path):
        choose_file(app, "Restaurar una copia", path, "ctrl+l")
        app.switch_to("Copias")

    backup, cut = tmp_path / "copia.adivina", tmp_path / "cortada.adivina"
    before, names = cli("report").stdout, players(cli)
    (store.parent / "lists").mkdir()
    (store.parent / "lists/rota.tsv").write_bytes(b"\xff")
    open_tool(app, "Copias")
    choose_file(app, "Guardar una copia", backup, "ctrl+a")
    app.switch_to("Copias")
    assert "rota.tsv" in app.find(containing="Se guardó como «copia.adivina».").name
    app.quit()
    shutil.rmtree(store.parent)
    cut.write_bytes(backup.read_bytes()[:10000])
    cli("play", "number", "--secret", "7", "--player", "Ana", stdin="7\n")

    open_tool(app, "Copias")
    restore(cut)
    app.find(containing="dañada o incompleta")
    restore(backup)
    app.find("Esta copia tiene 4 jugadores y 0 listas.")
    app.find(containing="Jugadores nuevos: 4")
    assert players(cli) == {"Ana"}
    app.click("Combinar con lo que hay aquí")
    app.find("¿«Ana» y «Ana 2» son la misma persona?")
    assert players(cli) == names | {"Ana 2"}
    app.click("Sí, unir")
    app.gone("Sí, unir")
    assert players(cli) == names

    restore(backup)
    open_modal(app, "Reemplazar lo que hay aquí", "Reemplazar")
    app.click("Reemplazar", "push button")
    app.switch_to("Copias")
    kept = app.wait(lambda: list(store.parent.rglob("*.adivina")), "the copy")[0]
    app.find(containing=kept.name)
    assert cli("report").stdout == before


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_group_is_carried_and_sets_a_pin_there(app, cli, home, tmp_path):
    copy = tmp_path / "sala.adivina"
    store = fill_school(home, 2)
    open_tool(app, "Copias")
    app.click("Llevar un grupo")
    choose_file(app, "1.º B", copy, "ctrl+a", "Guardar una copia")
    app.switch_to("Copias")
    app.find("Se guardó como «sala.adivina».")
    app.quit()
    shutil.rmtree(store.parent)
    (home / "config/adivina/pin").unlink()

    open_tool(app, "Copias")
    choose_file(app, "Restaurar una copia", copy, "ctrl+l")
    app.switch_to("Copias")
    open_modal(app, "Combinar con lo que hay aquí", "PIN de Docentes")
    choose_pin(app)
    app.switch_to("Copias")
    app.find("Se combinó la copia.")
    assert {line.split("\t")[1] for line in cli("tasks").stdout.splitlines()} == {"1.º B"}


def test_the_pin_guards_every_way_in(app, home, tmp_path):
    words = tmp_path / "palabras.txt"
    words.write_text("volcán\nhervir\n")
    open_tool(app, "PIN")
    app.type("12\n")
    app.find("Un PIN tiene de 4 a 8 cifras.")
    app.fill("PIN nuevo", "2468\t2468\n")
    app.switch_to(0)
    app.find("Desde ahora, Docentes pide el PIN.")
    app.gone("Desde ahora, Docentes pide el PIN.")
    app.click("Volver")
    app.click("Docentes")
    app.find("Escribe el PIN de Docentes")
    app.type("1111\n")
    app.find("Ese no es el PIN.")
    assert not app.find_all("Mis listas")
    app.type("2468\n")
    app.find("Mis listas")
    app.click("Volver")
    app.keys("ctrl+v")
    app.switch_to("Para docentes")
    app.quit()

    app.launch(words)
    app.switch_to("Para docentes")
    app.type("2468\n")
    app.wait(lambda: len(app.titles()) == 2 and "Para docentes" not in app.titles(), "the list")
    app.switch_to(1)
    app.find(containing="volcán")
    app.quit()

    (home / "config/adivina/pin").unlink()
    open_tool(app, CLASS)


def test_a_first_group_sets_a_pin(app, cli, home):
    pin = home / "config/adivina/pin"
    open_tool(app, CLASS)
    open_modal(app, "Nuevo grupo")
    app.fill("Nombre del grupo", "3.º B\n")
    app.switch_to("PIN de Docentes")
    app.keys("Escape")
    app.switch_to("Nuevo grupo")
    app.keys("Escape")
    app.switch_to(CLASS)
    assert not pin.exists(), "a family is asked nothing"
    cli("report", "--group", "3.º B", status=1)
    add_first_group(app, "3.º B")
    cli("report", "--group", "3.º B")
    app.quit()

    pin.unlink()
    app.launch()
    app.click("Docentes")
    app.find("Elige un PIN para proteger tus grupos")
    assert not app.find_all(CLASS)
    choose_pin(app)
    open_modal(app, "PIN", "PIN de Docentes")
    app.find("PIN nuevo")
    assert pin.exists() and not app.find_all("Quitar el PIN")


def test_quitting_from_a_question_is_clean(app, cli, home):
    fill_school(home, 1)
    open_tool(app, CLASS)
    open_modal(app, "Editar el grupo")
    open_modal(app, "Borrar el grupo", "Borrar")
    app.keys("Return")
    app.switch_to("Editar el grupo")
    open_modal(app, "Borrar el grupo", "Borrar")
    app.quit()
    assert "Ana" in players(cli), "Enter cancels"
