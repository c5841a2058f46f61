"""Worksheets, from the teacher's desk to a PDF."""
import subprocess

import pytest

from support.teaching import DESK, choose_file, go_to, open_teachers


def read(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_worksheet_is_saved_on_letter_paper(app, tmp_path):
    pdf = tmp_path / "ficha.pdf"
    app.launch("--seed", "1")
    open_teachers(app)
    go_to(app, "Palabras")
    app.click("Temas de Adivina")
    app.click("Ficha: Animales salvajes")
    app.find("Página 1 de 3")
    app.click("Carta")
    app.click("Con soluciones")
    app.find("Página 1 de 2")
    choose_file(app, "Guardar en PDF", pdf, "ctrl+a")
    app.switch_to(DESK)
    app.find(containing="«ficha.pdf»")
    text = read("pdftotext", pdf, "-")
    assert "Letras que faltan: Animales salvajes" in text and "Versión B" in text
    assert "Soluciones" not in text
    assert "612 x 792" in read("pdfinfo", pdf)
    app.keys("Escape")
    app.click("Fichas de números")
    app.find(containing="Página 1 de ")
