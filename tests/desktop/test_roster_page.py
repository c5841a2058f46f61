"""A class roster, through the preview."""
import pytest

from support.programs import SOURCE_DIR
from support.teaching import DESK, choose_pin, open_desk, open_modal


@pytest.mark.plain  # GTK leaks a stream each time it reads the X11 clipboard.
def test_a_roster_is_previewed_overruled_and_added(app, cli):
    open_desk(app, "Estudiantes")
    app.click("Añadir estudiantes")
    app.type("3.º B\n")
    app.paste((SOURCE_DIR / "tests/cases/rosters/attendance.txt").read_text())
    app.find("4 estudiantes")
    app.find("Se verá como «Mateo B.»")
    app.click("Qué hay en la columna 2")
    app.keys("Home", "Return")
    app.find("Se verá como «Ana Lucía»")
    app.find("3 estudiantes")
    app.click("Qué hay en la columna 2")
    app.keys("Down", "Down", "Return")
    app.find("4 estudiantes")
    open_modal(app, "Crear el grupo", "PIN de Docentes")
    choose_pin(app)
    app.switch_to(DESK)
    app.find("Mateo T.")
    assert "Mateo T." in cli("report", "--group", "3.º B").stdout

    app.click("Añadir estudiantes")
    app.type("Eva Paz")
    app.click("Añadir")
    app.find("5 estudiantes. Por ahora, nadie necesita ayuda.")
