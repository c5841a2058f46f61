"""A task that goes home as a file, and comes back through a chat."""
import pytest

from support import pupils
from support.programs import SOURCE_DIR
from support.teaching import DESK, answer, choose_file, open_desk, open_modal


@pytest.mark.plain
def test_a_task_goes_home_and_comes_back(app, cli, tmp_path):
    pupils.add_group(cli, "Ana", "Iñaki", "Luna")
    pupils.add_task(cli, 2, "hangman", ["vaca", "huevo", "ñandú", "león"])
    before = pupils.read_marks(cli)
    open_desk(app, "Tareas")
    app.click("Tarea 2", "push button")
    app.click("Mandar a casa")
    choose_file(app, "Guardar el archivo", tmp_path / "tarea.html", "ctrl+a")
    app.find(containing="«tarea.html»")
    assert "Tarea 2" in (tmp_path / "tarea.html").read_text(encoding="utf-8")
    app.click("Copiar el texto")
    assert "Tarea 2" in app.desktop.clipboard()
    app.keys("Escape")

    app.click("Recibir respuestas")
    app.desktop.copy((SOURCE_DIR / "tests/cases/replies/version-1.txt").read_text(encoding="utf-8"))
    app.click("Pegar los mensajes")
    app.find("Aún sin responder: Ana, Luna")
    app.find(containing="«Ana» (Rosa Quispe, 4/3/26, 6:05 p. m.): es de una tarea que no está")
    app.find(containing="«Chiquis» (Tía Chelo, 4/3/26, 7:10 p. m.)")
    app.keys("Return", "Escape")
    answer(app, "Descartar", "Cancelar")
    assert not app.find("Pegar los mensajes").takes_clicks
    app.click("Luna", "push button")
    app.find("Aún sin responder: Ana")
    assert pupils.read_marks(cli)["Luna", "Tarea 2"] == [4, 1, 0, 0, 3, 25]

    open_modal(app, "Deshacer")
    app.click("Deshacer")
    app.switch_to(DESK)
    app.find("Aún sin responder: Ana, Iñaki, Luna")
    assert pupils.read_marks(cli) == before
