"""The installed program, in a teacher's hands."""
import io
import shutil
import subprocess

import openpyxl
import pytest
from PIL import Image

from phones import Browser, open_class
from support import pupils
from support.programs import SOURCE_DIR
from support.teaching import open_desk
from support.wine import DATA, DOCUMENTS


def read(*command):
    return subprocess.check_output(command, text=True)


@pytest.fixture
def phone(tmp_path):
    browser = Browser(tmp_path / "profile", script=True)
    yield browser
    browser.quit()


def test_a_workbook_is_imported_from_a_folder_with_accents(app):
    (folder := DOCUMENTS / "3.º año, mañana").mkdir()
    shutil.copy(SOURCE_DIR / "tests/cases/lists/same-header.xlsx", folder / "Pingüinos.xlsx")
    app.launch(folder / "Pingüinos.xlsx")
    app.find(containing="ñandú")
    app.click("Guardar")
    app.find("5 palabras en español")
    stored, = (DATA / "lists").glob("*.tsv")
    assert "pingüino\tVive en el hielo" in stored.read_text()


def test_pictures_are_refused_and_words_are_pasted(app):
    Image.new("RGB", (40, 30), "red").save(DOCUMENTS / "foto.png")
    for kind in "png", "bmp":
        Image.open(DOCUMENTS / "foto.png").save(picture := io.BytesIO(), kind)
        app.desktop.copy(picture.getvalue(), f"image/{kind}")
        # A dropped picture arrives as its file, as this one does.
        app.launch(DOCUMENTS / "foto.png")
        app.find("Pegar lista")
        app.paste_until("No hay texto")
    app.desktop.copy("ñandú: Corre, pero no vuela")
    app.paste_until("ñandú\nCorre")


def test_a_browser_joins_a_class_and_wins(app, phone):
    url = open_class(app)
    app.find(containing="Si Windows pregunta")
    phone.join(url, "Íñigo")
    app.find("1 en la clase")
    phone.tap("Ahorcado")
    phone.tap("Ver la adivinanza")
    clue = phone.text(".clue q")
    lines = (SOURCE_DIR / "resources/words/cotidianas.tsv").read_text().splitlines()
    phone.guess(next(line.split("\t")[0] for line in lines if f"\t{clue}\t" in line))
    phone.see("¡Felicidades!")
    app.find(containing="Íñigo: Ganó en 1 intento")


def test_with_no_printer_a_worksheet_is_saved_as_a_pdf(app):
    open_desk(app, "Palabras")
    app.click("Temas de Adivina")
    app.click("Ficha: Animales salvajes")
    assert app.accept_dialog("Imprimir") == "Imprimir"
    pdf = app.save("Guardar en PDF", "*.pdf")
    assert "Animales salvajes" in read("pdftotext", pdf, "-")
    assert "(A4)" in read("pdfinfo", pdf) and "Andika" in read("pdffonts", pdf)


def test_the_marks_are_saved_as_a_workbook(app, linux):
    pupils.add_group(linux, "Íñigo Pérez Gil", "Ana Ruiz Paz")
    pupils.add_task(linux, 1, "write", ["volcán"])
    pupils.do_task(linux, 1, "Íñigo", "volcán")
    shutil.copytree(linux.home / "data/adivina", DATA, dirs_exist_ok=True)
    open_desk(app, "Tareas")
    app.click("Calificaciones")
    workbook = openpyxl.load_workbook(app.save("Exportar a Excel", "*3.º A*.xlsx"))
    assert any("Íñigo Pérez Gil" in row and 10 in row for sheet in workbook for row in sheet.values)
