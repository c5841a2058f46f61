"""Tareas: a task for chosen pupils, its marks, and what a teacher does with it."""
import pytest

from support import pupils
from support.drive import WHEEL_DOWN
from support.teaching import DESK, answer, choose_option, open_desk


@pytest.fixture
def tasks(app, cli):
    """The page of a group whose one task Zoe has finished, and Luis begun."""
    pupils.add_group(cli, "Zoe Pérez Gil", "Ana Ruiz Paz", "Luis Abad Sol")
    pupils.add_task(cli, 1, "write", ["volcán", "sol"])
    pupils.do_task(cli, 1, "Zoe", "volcán")
    pupils.do_task(cli, 1, "Zoe", "sol")
    pupils.do_task(cli, 1, "Luis", "volcán")
    open_desk(app, "Tareas")


def copy_column(app, heading):
    app.click(containing=f"Copiar la columna: {heading}")
    return app.desktop.clipboard().splitlines()


def test_a_column_is_copied_in_her_order_and_on_her_scale(app, tasks):
    app.click("Calificaciones")
    assert copy_column(app, "Estudiante") == ["Zoe Pérez Gil", "Ana Ruiz Paz", "Luis Abad Sol"]
    assert copy_column(app, "Tarea 1") == ["10", "", "5"]
    app.keys("Escape")
    app.click("Tarea 1", "push button")
    choose_option(app, "Escala de las calificaciones", "Sobre 20")
    assert copy_column(app, "sobre 20") == ["20", "", "10"]
    assert copy_column(app, "bien") == ["2", "", "1"]


def test_a_task_is_tried_edited_and_set_again(app, cli, tasks):
    before = pupils.read_marks(cli), cli("report").stdout
    app.click("Tarea 1", "push button")
    app.click("Probarla")
    app.switch_to("Ahorcado")
    app.type("bolcan\nvolcán\n")
    app.find(containing="Siguiente")
    app.close_window()
    assert (pupils.read_marks(cli), cli("report").stdout) == before

    app.switch_to(-1)
    app.click("Editar")
    app.click("sol", "check box")
    app.click("Para todo el grupo")
    app.click("Guardar")
    app.find("Marca quiénes deben hacerla.")
    app.click("Luis", "check box")
    choose_option(app, "Fecha de entrega", 2)
    app.click("Guardar")
    answer(app, "Cambiar")
    app.switch_to(DESK)
    app.find(containing="Para el ")
    assert pupils.read_marks(cli) == {("Luis", "Tarea 1"): [1, 1, 0, 0, 0, 100]}
    assert copy_column(app, "sobre 10") == ["", "", "10"]

    app.click("Volver a asignar")
    app.fill("Título de la tarea", "Otra vez\n")
    app.wait(lambda: ("Ana", "Otra vez") in pupils.read_marks(cli), "the second task")


def test_the_number_of_words_is_typed_and_a_cleared_tick_stays_so(app, cli, tasks):
    def ticks():
        return [tick for tick in app.find_all(role="check box") if tick.name.islower()]

    app.click("Nueva tarea")
    app.click(cleared := ticks()[0].name, "check box")
    for words in 9, 10:
        app.click(app.find_all("Cuántas palabras")[-1])
        app.keys("ctrl+a")
        app.type(f"{words}\t")
        assert len(ticks()) == words
    assert "checked" not in app.find(cleared, "check box").states
    app.click("Asignar la tarea")
    app.find(containing="Tarea asignada en 3.º A")
    assert 9 in [marks[0] for marks in pupils.read_marks(cli).values()]


def test_escape_asks_before_it_drops_a_form_that_was_changed(app, tasks):
    app.click("Nueva tarea")
    app.keys("Escape")
    app.click("Nueva tarea")
    app.click("Para todo el grupo")
    app.keys("Escape")
    answer(app, "Descartar")
    app.find("Nueva tarea", "push button")


def test_a_long_gradebook_scrolls_and_repeats_its_headings(app, cli):
    pupils.add_group(cli, *(f"Niño{letter} Paz" for letter in "abcdefghijklmnopqrst"))
    pupils.add_task(cli, 1, "write", ["sol"])
    open_desk(app, "Tareas")
    app.click("Calificaciones")
    row = app.find("Niñod Paz", "push button")
    before = app.box(row)
    app.screen.move(*before.centre)
    app.screen.click(WHEEL_DOWN)
    app.wait(lambda: app.box(row).y < before.y, "the page to scroll")
    app.scroll_to(app.find("Niñok Paz", "push button"))
    names = app.names("push button")
    assert names[names.index("Niñok Paz") - 1].startswith("Copiar la columna: Tarea 1")
