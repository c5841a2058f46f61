"""`adivina-cli report`, and what `play --player` stores for it."""
import csv
import io
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor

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
    change(store, "PRAGMA user_version = 99")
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


def change(store, script):
    database = sqlite3.connect(store)
    database.executescript(script)
    database.close()


def test_any_one_bad_page_leaves_the_rest_in_the_report(cli, store):
    def rounds(text):
        return sorted(row["rondas"] for row in csv.DictReader(io.StringIO(text)))

    whole, sound = cli("report").stdout, store.read_bytes()
    database = sqlite3.connect(store)
    pages = database.execute("SELECT rootpage FROM sqlite_schema WHERE tbl_name IN"
                             " ('players', 'totals', 'results')").fetchall()
    database.close()
    for (page,) in pages:
        store.write_bytes(sound[:(page - 1) * 4096] + b"x" * 4096 + sound[page * 4096:])
        result = cli("report")
        assert rounds(result.stdout) == rounds(whole)
        assert result.stdout == whole or "dañado" in result.stderr


def test_an_emptied_store_is_told_of(cli, store):
    store.write_bytes(b"")
    assert "vacío" in cli("report").stderr


def test_misspellings_and_groups(cli, store):
    cli("report")
    change(store, """
        INSERT INTO groups (id, name) VALUES (1, '3.º A');
        UPDATE players SET group_id = 1 WHERE name = 'Ana';
        INSERT INTO facts (player, subject, id, turn, kind, game, word, text, at)
          SELECT id, 'volcán', 1, 1, 'wrote', 'hangman', 'volcán', 'bolcan', 1 FROM players
            WHERE name IN ('Ana', '')
          UNION SELECT id, 'sí, ya', 2, 1, 'wrote', 'hangman', 'sí, ya', '=sí, lla', 2 FROM players
            WHERE name = 'O''Brien'""")
    rows = ["jugador,palabra,escribió,reglas,patrones", "Ana,volcán,bolcan,b-v tilde,aguda",
            "O'Brien,\"sí, ya\",\"'=sí, lla\",ll-y,"]
    assert cli("report", "--spelling").stdout.splitlines() == rows
    assert cli("report", "--spelling", "--group", "3.º a").stdout.splitlines() == rows[:2]
    assert [row["jugador"] for row in report(cli, "--group", "3.º A")] == ["Ana"] * 3
    assert "4.º" in cli("report", "--group", "4.º", status=1).stderr


@pytest.fixture
def mounts(home):
    """Two mounts of the data folder, which share neither locks nor caches."""
    (home / "data").mkdir(exist_ok=True)
    mounted = []
    try:
        for mount in home / "first", home / "second":
            mount.mkdir()
            if not shutil.which("bindfs") or subprocess.run(
                    ["bindfs", "--no-allow-other", home / "data", mount]).returncode:
                pytest.skip("bindfs cannot mount here")
            mounted.append(mount)
        yield mounted
    finally:
        for mount in mounted:
            subprocess.run(["fusermount", "-uz", mount], check=True)


@pytest.mark.linux("Wine takes a FUSE mount for a local disk")
@pytest.mark.parametrize("from_version_1", [False, True])
def test_two_computers_share_a_home_folder(cli, mounts, request, from_version_1):
    if from_version_1:
        request.getfixturevalue("store")

    def win(name, mount):
        for _ in range(5):
            cli("play", "bulls", "--player", name, "--secret", "1234", stdin="5678\n9012\n1234\n",
                env={"XDG_DATA_HOME": str(mount)})

    # This one has the store open throughout, and moves last.
    idle = cli.start("play", "bulls", "--player", "Luz", "--secret", "1234",
                     env={"XDG_DATA_HOME": str(mounts[0])})
    idle.stdout.readline()
    with ThreadPoolExecutor() as pool:
        list(pool.map(win, ["Eva", "Leo"], mounts))
    idle.communicate("1234\n")
    for folder in *mounts, mounts[0].with_name("data"):
        result = cli("report", env={"XDG_DATA_HOME": str(folder)})
        assert result.stderr == ""
        assert [row["ganadas"] for row in csv.DictReader(io.StringIO(result.stdout))
                if row["jugador"] in ("Eva", "Leo", "Luz") and row["rondas"] != "0"] == \
            ["5", "5", "1"]


def test_an_operand_is_a_wrong_call(cli):
    assert "Ana" in cli("report", "Ana", status=2).stderr
