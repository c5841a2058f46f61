"""The player picker, the child's page and the teacher's report."""
import shutil
import sqlite3

import pytest

from support.programs import SOURCE_DIR

FIXTURES = SOURCE_DIR / "tests/store/fixtures"
REPORT = "Informe de la clase"


@pytest.fixture
def store(home):
    """Ana, O'Brien, <b>Ana and =1+1, with some rounds each."""
    path = home / "data/adivina/progress.sqlite"
    path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "progress-1.sqlite", path)
    return path


def players(cli):
    return {line.split(",")[0] for line in cli("report").stdout.splitlines()[1:]}


def is_chosen(app, name):
    return bool({"checked", "pressed"} & app.find(name, "toggle button").states)


def open_report(app, tab="Clase"):
    app.launch()
    app.click("Docentes")
    app.click(REPORT)
    app.switch_to(REPORT)
    app.click(tab)


def open_modal(app, button, title=None):
    app.click(button)
    app.switch_to(title or button)


def choose_file(app, button, path, keys):
    open_modal(app, button)
    app.keys(keys)
    app.paste(str(path))
    app.wait(lambda: str(path) in map(app.text, app.find_all(role="text")), "the path")
    app.keys("Return")
    app.wait(lambda: button not in app.titles(), "the file chooser to close")


def test_a_new_player_is_added_and_chosen(app, cli, store):
    app.launch()
    assert is_chosen(app, "Sin apodo")
    open_modal(app, "Nuevo jugador")
    app.keys("Return")
    app.find("Escribe un apodo.")
    app.type("ana\n")
    app.find("Alguien ya tiene ese apodo.")
    assert app.text("Apodo") == "ana"
    app.fill("Apodo", "Iñaki")
    app.click("Tucán")
    app.click("Guardar")
    app.switch_to(0)
    assert is_chosen(app, "Iñaki") and not is_chosen(app, "Sin apodo")
    assert "Iñaki" in players(cli)


def test_one_click_picks_a_player_and_their_page_follows(app, store):
    app.launch()
    app.click("Ana")
    app.find("Continuar")
    open_modal(app, "Mi progreso")
    app.find("Ganaste 9 de 12 rondas.")
    app.find("¡Aprendiste 9 palabras!")
    app.find(containing="mariposa")
    app.find(containing="11 intentos, ganada. 9 intentos, ganada.")
    assert not app.find_all(containing="pingüino"), "a word in practice may be the next secret"
    assert app.resize(360, 600) == (360, 600)

    app.switch_to(0)
    app.click("<b>Ana")
    app.gone("Continuar")
    app.switch_to("Mi progreso")
    app.find("<b>Ana")
    app.find("Ganaste 1 de 1 ronda.")


def test_a_round_says_whose_it_is(app, store):
    app.launch()
    app.click("<b>Ana")
    app.click("Ahorcado")
    app.switch_to("Ahorcado")
    app.click("Palabra al azar")
    app.find(containing="<b>Ana · ")


def test_one_of_300_players_is_found_by_typing(app, store):
    with sqlite3.connect(store) as database:
        database.executemany("INSERT INTO players VALUES (?1, 'Niña ' || ?1, 'niña ' || ?1, 3, ?1)",
                             [(number,) for number in range(1, 301)])
    database.close()
    app.launch()
    assert app.resize(360, 600) == (360, 600)
    open_modal(app, "Todos los jugadores", "¿Quién juega?")
    app.find(containing="Hay más jugadores")
    app.type("NIÑA 123\n")
    app.switch_to(0)
    assert is_chosen(app, "Niña 123")
    assert 0 <= app.box(app.find("Niña 123", "toggle button")).x < 360


@pytest.mark.plain  # GTK leaks a stream each time it reads the X11 clipboard.
def test_a_roster_is_pasted(app, cli):
    open_report(app)
    app.find(containing="Todavía no hay jugadores")
    open_modal(app, "Añadir jugadores")
    app.paste("x" * 1_000_000)
    app.find(containing="demasiado largo")
    app.paste("1. Ana\n2. <b>Ana\n3. ana\n")
    app.wait(lambda: "Ana" in app.text("Nombres"), "the names")
    app.click("Añadir")
    app.find("Se añadieron 2 jugadores.\n«ana»: Alguien ya tiene ese apodo.")
    app.fill("Nombres", "Ana Ruiz")
    app.click("Añadir")
    app.switch_to(REPORT)
    app.find("3 jugadores. Nadie necesita ayuda ahora.")
    assert players(cli) == {"Ana", "<b>Ana", "Ana Ruiz"}


def test_the_teacher_sees_who_needs_help_and_edits_players(app, cli, store):
    open_report(app)
    assert app.resize(360, 600) == (360, 600)
    app.find("1 de 4 necesita ayuda.")
    names = app.names("push button")
    assert names.index("O'Brien") < names.index("Ana")

    open_modal(app, "=1+1", "Editar jugador")
    app.fill("Apodo", "Eva\n")
    app.switch_to(REPORT)
    open_modal(app, "O'Brien", "Editar jugador")
    open_modal(app, "Borrar jugador", "Borrar")
    app.find("¿Borrar a «O'Brien»?")
    app.keys("Return")
    app.switch_to("Editar jugador")
    assert "O'Brien" in players(cli), "Enter cancels"
    open_modal(app, "Borrar jugador", "Borrar")
    app.click("Borrar")
    app.switch_to(REPORT)
    app.find("3 jugadores. Nadie necesita ayuda ahora.")
    assert players(cli) == {"Ana", "<b>Ana", "Eva"}


def test_the_words_most_missed_become_a_list(app, home, store):
    open_report(app, "Palabras")
    app.click("Crear una lista con ellas")
    app.find(containing="ya está en Mis listas")
    (saved,) = (home / "data/adivina/lists").iterdir()
    assert "pingüino\tAve que nada y no vuela." in saved.read_text()
    assert "mariposa" not in saved.read_text()
    open_modal(app, "Jugar con esta lista", "Ahorcado")
    app.find("Ñ")


@pytest.mark.plain  # GTK's file chooser leaks.
def test_the_report_is_exported(app, cli, store, tmp_path):
    open_report(app, "Archivos")
    choose_file(app, "Exportar el informe", tmp_path / "informe.csv", "ctrl+a")
    app.switch_to(REPORT)
    app.find("Se guardó como «informe.csv».")
    assert (tmp_path / "informe.csv").read_text() == "\ufeff" + cli("report").stdout


@pytest.mark.plain  # GTK's file chooser leaks.
def test_a_backup_moves_everything(app, cli, home, store, tmp_path):
    backup, cut = tmp_path / "copia.adivina", tmp_path / "cortada.adivina"
    before = cli("report").stdout
    open_report(app, "Archivos")
    choose_file(app, "Guardar una copia", backup, "ctrl+a")
    app.switch_to(REPORT)
    app.find("Se guardó como «copia.adivina».")
    app.quit()
    shutil.rmtree(store.parent)
    cut.write_bytes(backup.read_bytes()[:10000])

    open_report(app, "Archivos")
    choose_file(app, "Restaurar una copia", cut, "ctrl+l")
    app.switch_to(REPORT)
    app.find(containing="dañada o incompleta")
    choose_file(app, "Restaurar una copia", backup, "ctrl+l")
    app.switch_to("Restaurar")
    app.find("¿Restaurar 4 jugadores y 0 listas?")
    assert players(cli) == set()
    app.click("Restaurar")
    app.switch_to(REPORT)
    app.find("Se restauró la copia.")
    assert cli("report").stdout == before


def test_the_game_goes_on_and_says_that_it_is_not_saving(app, store):
    app.launch("--game", "hangman", "--secret", "sol")
    app.find("S")
    other = sqlite3.connect(store, isolation_level=None, timeout=60)
    other.execute("BEGIN IMMEDIATE")
    app.click("A")
    app.find(containing="no se está guardando")
    app.find(containing="Te quedan 5")
    other.execute("ROLLBACK")
    app.gone(containing="no se está guardando")
    assert other.execute("SELECT moves FROM matches WHERE owner = 0").fetchall() == [
        ("0 guess A\n",)]
    other.close()


def test_the_player_is_told_of_a_damaged_store(app, store):
    store.write_bytes(b"not a database" * 100)
    app.launch()
    app.find(containing="estaba dañado")


def test_quitting_from_a_question_is_clean(app, cli, store):
    open_report(app)
    open_modal(app, "Ana", "Editar jugador")
    open_modal(app, "Borrar jugador", "Borrar")
    app.quit()
    assert "Ana" in players(cli)
