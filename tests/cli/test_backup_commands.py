"""`backup` and `merge`, between computers that are home folders."""
import contextlib
import shutil
import sqlite3
import subprocess

import pytest

from support.programs import Cli
from support.school import fill_school
from support.teaching import copy_family_store


@pytest.fixture
def room(tmp_path):
    """Another computer."""
    (tmp_path / "room").mkdir()
    return Cli(tmp_path / "room")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "copia.adivina"


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def win(cli, player):
    cli("play", "number", "--alone", "--secret", "7", "--player", player, stdin="7\n")


def rounds(cli):
    rows = [line.split(",") for line in cli("report").stdout.splitlines()[1:]]
    return {row[0]: int(row[2]) for row in rows if row[1] == "Adivina el número"}


def add_roster(cli, path, names):
    path.write_text("\n".join(names) + "\n")
    cli("roster", path, "--group", "3.º A")


def test_namesakes_stay_apart_and_are_named(cli, room, file, tmp_path):
    back = tmp_path / "vuelta.adivina"
    win(cli, "Mateo")
    win(room, "Mateo")
    win(room, "Mateo")
    cli("backup", file)
    room("backup", back)
    said = room("merge", file).stdout
    assert "Jugadores nuevos: 1\nRondas nuevas: 1\n" in said
    assert "Se llaman igual y quedan por separado: Mateo / Mateo 2" in said
    cli("merge", back)
    assert sorted(rounds(cli).values()) == [1, 2]
    assert cli("report").stdout == room("report").stdout
    assert "nuev" not in cli("merge", back).stdout


def test_a_roster_typed_twice_is_one_group(cli, room, file, tmp_path):
    add_roster(cli, tmp_path / "a.txt", ["Ruiz Paz, Ana", "Gil Rey, Mateo"])
    add_roster(room, tmp_path / "b.txt", ["Ruiz Paz, Ana", "Soto Luna, Mateo"])
    win(cli, "Ana")
    win(room, "Ana")
    room("backup", file)
    said = cli("merge", file).stdout
    assert "Grupos nuevos" not in said and "Mateo / Mateo 2 (3.º A)" in said
    assert rounds(cli)["Ana"] == 2


def test_two_anas_of_version_1_are_two_children(cli, home, room, file, tmp_path):
    copy_family_store(home)
    sql(copy_family_store(tmp_path / "room"), "UPDATE results SET ended_at = ended_at + 12345")
    room("backup", file)
    assert "Ana / Ana 2" in cli("merge", file).stdout


@pytest.mark.parametrize("way_back", [(), ("--group", "1.º A")])
def test_a_group_goes_to_the_computer_room_and_back(cli, home, room, file, tmp_path, way_back):
    store = fill_school(home, 2)
    sql(store, "UPDATE tasks SET closed_at = 1 WHERE title != 'Dictado 8'")
    sql(store, "UPDATE players SET name = 'Ajeno' || id, name_key = id WHERE group_id = 2")
    reports = [("report",), ("report", "--spelling"), ("report", "--tasks")]
    before = [cli(*report).stdout for report in reports]
    names = sql(store, "SELECT id, name, full_name FROM players")
    cli("backup", file, "--group", "1.º A")
    for private in "Ajeno", "1.º B", "García", "Dictado 7":
        assert private.encode() not in file.read_bytes()
    assert sql(file, "SELECT count (*) FROM results") == [(30 * 3 * 5,)]
    assert sql(file, "SELECT DISTINCT task FROM facts WHERE word NOT NULL") == [(107,)]

    room("merge", file)
    assert set(room("report", "--tasks").stdout.splitlines()) <= set(before[2].splitlines())
    assert "no trae" in cli("merge", file).stdout
    assert [cli(*report).stdout for report in reports] == before

    played = rounds(cli)["Ana"]
    for _ in range(6):
        win(room, "Ana")
    win(cli, "Ana")
    room("backup", tmp_path / "vuelta.adivina", *way_back)
    assert cli("merge", tmp_path / "vuelta.adivina").stdout == "Rondas nuevas: 6\n"
    assert rounds(cli)["Ana"] == played + 7
    assert sql(store, "SELECT id, name, full_name FROM players") == names

    sql(store, "UPDATE tasks SET closed_at = 1, changes = changes + 1")
    cli("backup", file, "--group", "1.º A")
    assert "Con cambios: Dictado 8" in room("merge", file).stdout


@pytest.mark.parametrize("loss", ["DELETE FROM results WHERE game = 'bulls' AND number = 1",
                                  "DELETE FROM facts WHERE player = 101", "everything"])
def test_a_store_that_lost_rows_spares_the_fuller_backup(cli, home, file, loss):
    store = fill_school(home, 1)
    cli("backup", file)
    win(cli, "Ana")
    cli("backup", file)
    good = file.read_bytes()
    if loss == "everything":
        shutil.rmtree(store.parent)
    else:
        sql(store, loss)
    assert "copia-2.adivina" in cli("backup", file, status=1).stderr
    assert file.read_bytes() == good
    cli("merge", file.with_name("copia-2.adivina"))
    cli("merge", file)
    cli("backup", file)


def test_one_group_never_replaces_everything(cli, home, file):
    store = fill_school(home, 1)
    cli("backup", file)
    good = file.read_bytes()
    cli("backup", file, "--group", "1.º A", status=1)
    cli("backup", store, status=1)
    assert file.read_bytes() == good and len(rounds(cli)) == 30


def test_wrong_calls_name_their_cause(cli, file, tmp_path):
    cli("backup", status=2)
    cli("merge", file, file, status=2)
    assert "9.º Z" in cli("backup", file, "--group", "9.º Z", status=1).stderr
    assert "carpeta no existe" in cli("backup", tmp_path / "no/copia.adivina", status=1).stderr
    assert "No se puede abrir" in cli("merge", file, status=1).stderr
    file.write_text("gato\n")
    assert "not a backup" in cli("merge", file, "--lang", "en", status=1).stderr


@pytest.mark.linux("Wine opens files in its server, which cannot see a private mount")
def test_a_backup_on_a_full_disk_is_not_saved(cli, home, tmp_path):
    def on_small_disk(script):
        return subprocess.run(
            ["unshare", "-rm", "sh", "-c", f'mount -t tmpfs -o size=400k none "$1" && {script}',
             cli.program, disk, tmp_path], env=cli.env, capture_output=True, text=True)

    disk = tmp_path / "usb"
    disk.mkdir()
    if on_small_disk("true").returncode != 0:
        pytest.skip("no file system can be mounted here")
    win(cli, "Ana")
    ended = on_small_disk("""cd "$1" && "$0" backup copia.adivina && cp copia.adivina "$2/antes" &&
        echo 7 | "$0" play number --alone --secret 7 --player Eva >/dev/null &&
        head -c 200k /dev/zero >relleno && ! "$0" backup copia.adivina &&
        ! "$0" backup otra.adivina && cmp copia.adivina "$2/antes" && ls -A""")
    assert ended.stdout.split() == ["copia.adivina", "relleno"], ended.stderr
    assert ended.stderr.count("ese disco está lleno") == 2


def test_moves_that_wait_in_a_file_are_not_called_lost(cli, home):
    win(cli, "Ana")
    with contextlib.closing(sqlite3.connect(home / "data/adivina/progress.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        played = cli("play", "number", "--alone", "--secret", "7", "--player", "Ana", stdin="7\n")
    assert "otro programa" in played.stderr and "No se pudieron guardar" not in played.stderr
    assert rounds(cli) == {"Ana": 2}
