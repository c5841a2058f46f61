"""Worksheets, from the teacher's page to a PDF."""
import subprocess

import pytest

TITLE = "Fichas"


def read(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_worksheet_is_saved_on_letter_paper(app, tmp_path):
    pdf = tmp_path / "ficha.pdf"
    app.launch("--seed", "1")
    app.click("Docentes")
    app.click(TITLE)
    app.switch_to(TITLE)
    app.find("Página 1 de 3")
    app.click("Carta")
    app.click("Con soluciones")
    app.find("Página 1 de 2")
    app.click("Guardar en PDF")
    app.switch_to("Guardar en PDF")
    app.keys("ctrl+a")
    app.paste(str(pdf))
    app.wait(lambda: str(pdf) in map(app.text, app.find_all(role="text")), "the path")
    app.keys("Return")
    app.switch_to(TITLE)
    app.find(containing="«ficha.pdf»")
    text = read("pdftotext", pdf, "-")
    assert "Letras que faltan: De todos los días" in text and "Versión B" in text
    assert "Soluciones" not in text
    assert "612 x 792" in read("pdfinfo", pdf)
