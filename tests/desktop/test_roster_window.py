"""A class roster, through the preview."""
import pytest

from support.programs import SOURCE_DIR


@pytest.mark.plain  # GTK leaks a stream each time it reads the X11 clipboard.
def test_a_roster_is_previewed_overruled_and_added(app, cli):
    app.launch()
    app.click("Docentes")
    app.click("Mi clase")
    app.switch_to("Mi clase")
    app.click("Añadir estudiantes")
    app.switch_to("Añadir estudiantes")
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
    app.click("Añadir")
    app.switch_to("Mi clase")
    assert "Mateo T." in cli("report", status=0).stdout
