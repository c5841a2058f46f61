"""The teacher's week, whole: from a pasted roster and list to the workbook and the paper."""
import subprocess

import openpyxl
import pytest

from phones import open_class
from support.teaching import DESK, choose_file, choose_pin, go_to, open_desk, open_modal

ROSTER = """N.º\tApellidos y nombres
1\tFernández Rodríguez, Lucía
2\tRuiz Paz, Mateo
3\tVargas Díaz, Noa
"""
WORDS = """volcán: Montaña que echa lava
hervir: Lo hace el agua muy caliente
gente: Muchas personas
"""
GEO = "Palabras con geo-, gen y gest"


def set_up_week(app):
    open_desk(app)
    app.click("Nuevo grupo")
    app.type("3.º B\n")
    app.paste(ROSTER)
    app.find(containing="Fernández")
    open_modal(app, "Crear el grupo", "PIN de Docentes")
    choose_pin(app)
    app.switch_to(DESK)
    go_to(app, "Palabras")
    app.paste(WORDS)
    app.click("Guardar y asignar")
    app.find("hervir", "check box")
    app.fill("Título de la tarea", "=Semana 1\n")
    go_to(app, "Esta semana")
    app.find(containing="Nadie ha terminado aún")


def write_in_a_window(app):
    app.launch()
    app.click("Lucía")
    app.click("Tu tarea: =Semana 1")
    app.switch_to("La clave de")
    for picture in ["Sol", "Barco"] * 2:
        app.click(picture)
    for slip, word in ("bolcan", "volcán"), ("erbir", "hervir"):
        app.find("Escribe la palabra")
        app.type(slip + "\n")
        app.find(f"Escribiste: {slip}")
        app.type(word + "\n")
        app.click("Siguiente palabra")
    app.find("Muchas personas")
    app.type("gente\n")
    app.find(containing="1 bien · 2 corregidas")


def write_in_a_browser(phone, url):
    phone.driver.get(url)
    phone.tap("Mateo")
    phone.give_key(0, 3, 3, 0)
    phone.tap("=Semana 1")
    for clue, word in ("echa lava", "volcán"), ("muy caliente", "hervir"):
        phone.see(clue)
        phone.guess(word)
        phone.tap("Siguiente palabra")
    phone.see("Muchas personas")
    # A different word is no misspelling.
    for wrong in "pueblo", "jente":
        phone.guess(wrong)
        phone.wait(lambda: wrong in phone.text().lower())
    phone.guess("gente")
    phone.see("2 bien · 1 corregida")


def print_to_text(app, path):
    choose_file(app, "Guardar en PDF", path, "ctrl+a")
    app.switch_to(DESK)
    app.find(f"Se guardó como «{path.name}».")
    app.click("Volver")
    return subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")


@pytest.mark.plain  # GTK leaks as it reads the clipboard, and in its file chooser.
def test_a_week_from_the_roster_to_the_paper(app, cli, phone, home, tmp_path):
    set_up_week(app)
    write_in_a_window(app)
    url = open_class(app, "Abrir una clase con 3.º B")
    go_to(app, "Esta semana")
    write_in_a_browser(phone, url)

    app.find(containing="2 de 3 terminaron")
    app.find("Sin empezar: Noa")
    assert app.find("Lucía", "push button").description == "B o V · =Semana 1"
    assert not app.find_all("Mateo", "push button")
    assert sorted(cli("report", "--spelling").stdout.splitlines()[1:]) == [
        "Lucía,hervir,erbir,b-v h,", "Lucía,volcán,bolcan,b-v tilde,aguda",
        "Mateo,gente,jente,g-j,geo-gen"]

    go_to(app, "Palabras")
    app.click(containing="Ficha: ")
    sheet = print_to_text(app, tmp_path / "ficha.pdf")
    assert "Montaña que echa lava" in sheet and "volcán" in sheet.lower()

    (saved_list,) = (home / "data/adivina/lists").iterdir()
    saved_list.unlink()
    go_to(app, "Tareas")
    app.click("Calificaciones")
    choose_file(app, "Exportar a Excel", tmp_path / "notas.xlsx", "ctrl+a")
    app.switch_to(DESK)
    app.find("Se guardó como «notas.xlsx».")
    book = openpyxl.load_workbook(tmp_path / "notas.xlsx")
    assert [(row[0], *row[2:]) for row in list(book["Tareas"].values)[1:]] == [
        ("Lucía", 3, 1, 0, 2, 0, 33), ("Mateo", 3, 2, 0, 1, 0, 67), ("Noa", *[None] * 6)]
    assert "Fernández Rodríguez" in book["Tareas"]["B2"].value
    assert book["Tareas"]["C1"].value.startswith("=Semana 1")
    assert book["Tareas"]["C1"].data_type == "s"
    columns = {column[0]: column[1:] for column in zip(*book["Ortografía"].values)}
    assert columns["B o V: palabras mal"] == (2, 0, 0)
    assert columns[f"{GEO}: palabras mal"] == (0, 1, 0)
    assert ("gente", "jente", GEO) in [row[2:5] for row in book["Faltas"].values]

    go_to(app, "Esta semana")
    app.click("Lucía", "push button")
    app.find("bolcan")
    app.click("Asignar un repaso")
    app.find("Repaso asignado: 2 palabras para escribir.")
    app.click("Hoja para la familia")
    page = print_to_text(app, tmp_path / "familia.pdf")
    assert all(text in page for text in ("Lucía", "3.º B", "33 %", "bolcan", "erbir"))
    assert "Mateo" not in page
