"""`adivina-cli report`, and what `play --player` stores for it."""
import csv
import io
import shutil
import sqlite3

import pytest

from support.programs import SOURCE_DIR


@pytest.fixture
def store(home):
    path = home / "data/adivina/progress.sqlite"
    path.parent.mkdir(parents=True)
    shutil.copy(SOURCE_DIR / "tests/store/fixtures/progress-1.sqlite", path)
    return path


def report(cli, *args):
    return list(csv.DictReader(io.StringIO(cli("report", *args).stdout)))


def test_an_empty_store_gives_the_header(cli):
    assert cli("report").stdout.splitlines() == [
        "jugador,juego,rondas,ganadas,intentos por ronda ganada,pistas,nivel,necesita ayuda,"
        "palabras aprendidas,palabras en práctica,última ronda"]


def test_a_row_for_each_player_and_game(cli, store):
    rows = {(row["player"], row["game"]): list(row.values())[2:-1]
            for row in report(cli, "--lang", "en")}
    assert len(rows) == 12
    assert rows["Ana", "Hangman"] == ["12", "9", "4", "4", "Easy", "no", "9", "3"]
    assert rows["O'Brien", "Hangman"] == ["6", "2", "3", "0", "Easy", "yes", "2", "4"]
    assert rows["<b>Ana", "Hangman"] == ["0", "0", "", "0", "", "no", "0", "0"]


@pytest.mark.parametrize("name, cell", [
    ("O'Brien", "O'Brien"), ("<b>Ana", "<b>Ana"), ("=1+1", "'=1+1"),
    ('Ruiz, "Bea"', 'Ruiz, "Bea"')])
def test_names_stay_text(cli, name, cell):
    cli("play", "bulls", "--player", name, "--secret", "1234", stdin="5678\n1234\n")
    assert [(row["jugador"], row["intentos por ronda ganada"])
            for row in report(cli) if row["rondas"] == "1"] == [(cell, "2")]


def test_a_newer_store_is_left_alone(cli, store):
    database = sqlite3.connect(store)
    database.execute("PRAGMA user_version = 3")
    database.close()
    before = store.read_bytes()
    result = cli("report", status=1)
    assert "versión más nueva" in result.stderr and result.stdout == ""
    assert store.read_bytes() == before


def test_a_damaged_store_is_set_aside(cli, store):
    store.write_bytes(b"not a database" * 100)
    result = cli("report")
    (aside,) = store.parent.glob("*.damaged-??????")
    assert aside.name in result.stderr
    assert aside.read_bytes() == b"not a database" * 100


def test_an_operand_is_a_wrong_call(cli):
    assert "Ana" in cli("report", "Ana", status=2).stderr
