"""The teacher's lists, in the real window."""
import pytest

from support.programs import SOURCE_DIR
from support.teaching import DESK, answer, open_desk

CASES = SOURCE_DIR / "tests/cases/lists"

# GTK 4.8 leaks at each read of the clipboard, and in its own file chooser.
leaks_inside_gtk = pytest.mark.plain


@pytest.fixture
def folder(home):
    return home / "data/adivina/lists"


def stored(folder):
    """The lines of the only stored list."""
    path, = folder.glob("*")
    return path.read_text().splitlines()


def put_list(folder, name, title, version=1):
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / f"{name}.tsv").write_text(
        f"#adivina-list: {version}\n#title: {title}\n#language: es\n#picture: 📝\n"
        "#group: teacher\nsol\t=1+1\teasy\nluna\t\thard\n")
    return path


def open_lists(app):
    open_desk(app, "Palabras")
    app.find("Pegar lista")


@leaks_inside_gtk
def test_a_pasted_list_is_played_and_won(app):
    open_lists(app)
    app.paste("1.\tñandú: Corre, pero no vuela")
    app.click("Guardar y jugar")
    app.switch_to("Ahorcado")
    app.type("ñandu")
    app.find(containing="¡Felicidades!")
    app.find(containing="Corre, pero no vuela")


@leaks_inside_gtk
def test_the_preview_shows_words_and_skipped_rows_before_saving(app, folder):
    open_lists(app)
    app.desktop.copy("sol: <b>&\n2024\nluna\nSOL")
    app.click("Pegar lista")
    app.find("2 palabras")
    app.find(containing="sol\n<b>&")
    app.find(containing="Fila 2, «2024»: Una palabra necesita")
    app.find(containing="Fila 4, «SOL»: Esa palabra ya está")
    assert not folder.exists()
    app.keys("Escape")
    app.find("Pegar lista")
    assert not folder.exists()


@leaks_inside_gtk
def test_a_swapped_list_is_mended_with_one_click_and_played(app):
    open_lists(app)
    app.paste("rhea\tñandú")
    app.click("Invertir")
    app.click("Guardar y jugar")
    app.switch_to("Ahorcado")
    app.type("ñandu")
    app.find(containing="¡Felicidades!")
    app.find(containing="rhea")


@leaks_inside_gtk
def test_the_teacher_overrules_the_table(app, folder):
    open_lists(app)
    app.paste("Fieras del zoo\nSOBRA\nLEÓN\nQ\nTIGRE\nZZZ")
    app.find(containing="Se tomó como título")
    app.click("Editar el texto")
    app.keys("ctrl+End")
    app.type("\nYYY: dos")
    app.click("Editar el texto")
    app.find("5 palabras")
    app.click("Fieras del zoo", "check box")
    app.click("SOBRA", "check box")
    app.click(containing="Fila 4, «Q»")
    app.type("QQ\n")
    app.find("6 palabras")
    app.gone(containing="Se tomó como título")
    app.click("Usar")
    app.click(containing="QQ")
    app.fill("Dibujo", "x\n")
    app.find(containing="tiene que ser un emoji")
    app.fill("Dibujo", "")
    app.paste("💤")
    app.wait(lambda: app.text("Dibujo") == "💤", "the picture")
    app.click("Guardar")
    app.find("6 palabras en español")
    rows = [line.split("\t") for line in stored(folder)[5:]]
    assert [row[0] for row in rows] == ["Fieras del zoo", "LEÓN", "QQ", "TIGRE", "ZZZ", "YYY"]
    assert rows[1][1] and rows[1][3] == "🦁" and rows[2][3] == "💤"


def test_a_theme_is_copied_and_an_edit_made_elsewhere_survives(app, folder):
    open_lists(app)
    app.click("Temas de Adivina")
    app.click("Leer: Animales salvajes")
    app.find(containing="león\n")
    app.click("Guardar una copia")
    app.click("Editar: Animales salvajes")
    app.find("Otra palabra")
    path, = folder.glob("*")
    elsewhere = put_list(folder, path.stem, "Animales salvajes").read_text()
    app.click("Guardar")
    app.find(containing="las dos versiones")
    app.find("Editar: Animales salvajes (2)")
    assert path.read_text() == elsewhere


def test_a_file_in_another_encoding(app, folder):
    app.launch(CASES / "windows-1252.csv")
    app.find(containing="no es UTF-8")
    app.click("Mac Roman")
    app.find(containing="Òand")
    app.click("Windows-1252")
    app.find(containing="ñandú")
    app.click("Guardar")
    app.find("5 palabras en español")
    assert "pingüino\tVive en el hielo\tnormal" in stored(folder)


@leaks_inside_gtk
def test_bad_input_names_its_cause_and_changes_nothing(app, folder, tmp_path):
    before = put_list(folder, "a", "Uno").read_text()
    (cut := tmp_path / "cut.xlsx").write_bytes((CASES / "same-title.xlsx").read_bytes()[:900])
    app.launch(cut)
    app.find("El archivo está dañado o incompleto.")
    app.paste("1\n2")
    app.find(containing="ninguna palabra")
    app.click("Guardar y jugar")
    app.find("Una lista necesita al menos una palabra.")
    assert stored(folder) == before.splitlines()


@leaks_inside_gtk
def test_typing_a_list(app, folder):
    open_lists(app)
    app.click("Escribir lista")
    app.type("cat\nIt says meow\nCAT\n\n")
    app.find("Esa palabra ya está en la lista.")
    assert app.text("Palabra") == "CAT"
    app.fill("Palabra", "")
    app.paste("dog\nfish")
    app.find("3 palabras")
    app.click("Inglés")
    app.click("Otra palabra")
    app.type("owl")
    app.keys("ctrl+s")
    app.find("4 palabras en inglés")
    assert stored(folder)[5:] == ["cat\tIt says meow\tnormal", "dog\t\tnormal\t🐶",
                                  "fish\t\tnormal\t🐟", "owl\t\tnormal\t🦉"]


def test_editing_renaming_and_undo(app, folder):
    put_list(folder, "a", "Uno")
    open_lists(app)
    app.click("Editar: Uno")
    app.click(containing="luna")
    app.fill("Adivinanza (opcional)", "Sale de noche")
    app.click("Fácil", "push button")
    app.click("Cambiar")
    app.click(containing="sol\n")
    app.click("Quitar")
    app.find("1 palabra")
    app.click("Deshacer")
    app.find("2 palabras")
    app.fill("Título", "Dos")
    app.click("Guardar")
    app.find("Editar: Dos")
    assert stored(folder)[5:] == ["sol\t=1+1\teasy", "luna\tSale de noche\teasy"]


def test_changes_are_not_dropped_without_asking(app, folder):
    before = put_list(folder, "a", "Uno").read_text()
    open_lists(app)
    app.click("Editar: Uno")
    app.fill("Título", "Dos")
    app.keys("ctrl+w")
    answer(app, "Descartar", "Cancelar")
    assert app.text("Título") == "Dos"
    app.keys("ctrl+1")
    answer(app, "Descartar", "Cancelar")
    app.keys("Escape")
    answer(app, "Descartar")
    app.find("Editar: Uno")
    assert stored(folder) == before.splitlines()


def test_delete_and_undo(app, folder):
    path = put_list(folder, "a", "<b>&")
    before = path.read_text()
    open_lists(app)
    app.click("Borrar: <b>&")
    app.find("«<b>&» está en la papelera.")
    assert not path.exists()
    app.click("Deshacer")
    app.find("Jugar: <b>&")
    assert path.read_text() == before


def test_an_unreadable_list_is_named(app, folder):
    path = put_list(folder, "a", "Uno", version=2)
    open_lists(app)
    assert str(path) in app.find(containing="una versión más nueva").name


def test_a_failed_save_keeps_the_words(app, folder):
    folder.parent.mkdir(parents=True)
    folder.write_text("")
    app.launch(CASES / "same-comma.csv")
    app.click("Guardar")
    app.find("Hay un archivo en lugar de la carpeta.")
    folder.unlink()
    app.click("Guardar")
    app.find("5 palabras en español")


@leaks_inside_gtk
def test_export_comes_back_through_the_file_chooser(app, folder, tmp_path):
    put_list(folder, "a", "Uno")
    exported = tmp_path / "Semana.csv"
    open_lists(app)
    app.click("Exportar como CSV: Uno")
    app.switch_to("Exportar como CSV")
    app.keys("ctrl+a")
    app.paste(str(exported))
    app.wait(lambda: str(exported) in map(app.text, app.find_all(role="text")), "the path")
    app.keys("Return")
    app.switch_to(DESK)
    app.find("Se guardó como «Semana.csv».")
    assert "'=1+1" in exported.read_text()

    app.click("Abrir archivo")
    app.switch_to("Abrir una lista")
    app.keys("ctrl+l")
    app.paste(str(exported))
    app.wait(lambda: str(exported) in map(app.text, app.find_all(role="text")), "the path")
    app.keys("Return")
    app.switch_to(DESK)
    app.find(containing="sol\n=1+1")
    assert app.text("Título") == "Semana"


def test_the_keyboard_gets_through_a_list(app):
    app.launch(CASES / "same-title.ods")
    app.find("5 palabras")
    app.keys("shift+Tab", "shift+Tab", "End", "Return")
    assert app.text("Palabra") == "3 cerditos"
    app.type("siete cabritos\n")
    app.find("5\nHuyen del lobo\nsiete cabritos")
    app.click(app.find_all("Palabras", "toggle button")[-1])
    app.click("Título", "text")
    app.wait(lambda: app.keys("Tab") or app.focused().name == "Otra palabra", "the button")
    app.keys("Tab", "Home", "Down", "Return")
    assert app.text("Palabra") == "pingüino"


@leaks_inside_gtk
def test_a_long_list_is_shown_to_its_end(app):
    app.launch()
    app.paste("\n".join(f"sol {number}" for number in range(300)))
    app.switch_to(DESK)
    app.find("300 palabras")
    app.keys("shift+Tab", "shift+Tab")
    app.wait(lambda: app.keys("End") or app.find_all("sol 299"), "the last word")


def test_missing_accents_are_mended_in_one_click(app, folder, tmp_path):
    (path := tmp_path / "dictado.txt").write_text("CAMION\nPINGUINO\nTUBO\nTUVO\n")
    app.launch(path)
    app.find(containing="El diccionario escribe: CAMIÓN, PINGÜINO.")
    app.find(containing="necesitan una pista o adivinanza: TUBO/TUVO.")
    app.click("Corregirlas")
    app.gone("Corregirlas")
    app.click("Guardar")
    app.wait(lambda: folder.exists() and list(folder.glob("*.tsv")))
    assert [line.split("\t")[0] for line in stored(folder)[-4:]] == [
        "CAMIÓN", "PINGÜINO", "TUBO", "TUVO"]
