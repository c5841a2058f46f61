"""Replies that come back from home. Those of every version stay in cases/replies, unchanged."""
import contextlib
import sqlite3
import zipfile

import pytest

from support.programs import SOURCE_DIR
from support.pupils import add_group, add_task, change_store, read_marks, read_report

CHAT = SOURCE_DIR / "tests/cases/replies/version-1.txt"
WORDS = ["vaca", "huevo", "ñandú", "león"]
LARGEST_ID = 2**53 - 1
LIMIT = 25_000_000


@pytest.fixture
def school(cli):
    add_group(cli, "Ana", "Iñaki")
    add_task(cli, 1, "write", WORDS)
    change_store(cli, "UPDATE tasks SET id = ?", LARGEST_ID)
    change_store(cli, "UPDATE task_items SET task = ?", LARGEST_ID)
    add_task(cli, 2, "hangman", WORDS)
    add_task(cli, 3, "path", ["bulls", "cows", "reply"], game="bulls")
    return cli


def pack(path, **files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return path


@pytest.mark.parametrize("packed", [None, "_chat.txt", "Chat de WhatsApp con 3.º A 🍎.txt"])
def test_version_1_is_received(school, tmp_path, packed):
    attached = {"IMG-1.jpg": b"\0\xff", "útiles.txt": "goma".encode("utf-16")}
    chat = pack(tmp_path / "chat.zip", **attached, **{packed: CHAT.read_bytes()}) \
        if packed else CHAT
    result = school("receive", chat)
    assert result.stdout == ("Se guardaron 4 respuestas.\nTarea 1: Ana, Iñaki\n"
                             "Tarea 2: Iñaki\nTarea 3: Ana\n")
    assert "«Chiquis» (Tía Chelo, 4/3/26, 7:10 p. m.)" in result.stderr
    assert {key: marks for key, marks in read_marks(school).items() if marks[-1]} == {
        ("Ana", "Tarea 1"): [4, 1, 1, 2, 0, 38], ("Iñaki", "Tarea 1"): [4, 2, 0, 0, 2, 50],
        ("Iñaki", "Tarea 2"): [4, 2, 1, 0, 1, 63], ("Ana", "Tarea 3"): [3, 1, 1, 0, 1, 50]}
    assert {(row["escribió"], row["patrones"]) for row in read_report(school, "--spelling")} \
        == {("baca", ""), ("ñandu", "aguda"), ("uevo", "hie-hue")}
    assert school("receive", CHAT).stdout == "No se guardó nada nuevo. 4 ya estaban.\n"
    stored = b"".join(path.read_bytes() for path in school.home.glob("data/adivina/progress*")
                      if path.is_file())
    assert b"baca" in stored
    assert not [word for word in ("dentista", "Quispe", "Chiquis", "1234 5678")
                if word.encode() in stored]


def test_work_is_dated_by_the_phone_or_else_by_its_message(school):
    school("receive", CHAT, env={"TZ": "UTC"})
    with contextlib.closing(sqlite3.connect(school.home / "data/adivina/progress.sqlite")) as store:
        dates = store.execute("SELECT DISTINCT datetime (at / 1000000, 'unixepoch') FROM facts")
        assert sorted(dates) == [("2026-03-04 10:05:00",), ("2026-03-04 19:00:00",)]


RIGHT, WRONG = (f"Ana\n1. {first}\n2. huevo\n3. ñandú\n4. león\n" for first in ("vaca", "vakca"))


@pytest.mark.parametrize("stamp", ["", "4/3/26 10:29 - Rosa: "])
@pytest.mark.parametrize("replies, right", [((RIGHT, WRONG), 4), ((WRONG, RIGHT), 3)])
def test_typed_replies_of_one_minute_keep_their_order(school, tmp_path, stamp, replies, right):
    (chat := tmp_path / "chat.txt").write_text("\n".join(stamp + each for each in replies), "utf-8")
    school("receive", chat)
    assert read_marks(school)["Ana", "Tarea 1"][:5] == [4, right, 0, 4 - right, 0]


def test_accents_lost_to_an_encoding_are_not_her_mistakes(school, tmp_path):
    (chat := tmp_path / "chat.txt").write_text(RIGHT, "windows-1252")
    assert "UTF-8" in school("receive", chat).stderr
    assert read_report(school, "--spelling") == []
    chat.write_text(RIGHT, "utf-16")
    assert "UTF-8" in school("receive", chat, status=1).stderr


def test_files_that_are_refused(cli, tmp_path):
    large, cut, photo = (tmp_path / name for name in ("large.txt", "cut.zip", "photo.jpg"))
    with large.open("wb") as file:
        file.truncate(LIMIT + 1)
    cut.write_bytes(pack(cut, **{"_chat.txt": CHAT.read_bytes()}).read_bytes()[:300])
    photo.write_bytes(b"\xff\xd8\0\0")
    for path, cause in [(large, "25 MB"), (cut, "dañado"), (photo, "no es un chat"),
                        (pack(tmp_path / "a.zip", **{"a.txt": b"a" * (LIMIT + 1)}), "25 MB"),
                        (pack(tmp_path / "b.zip", **{"a.jpg": b"a"}), "ningún chat"),
                        (tmp_path / "missing.txt", "missing.txt")]:
        assert cause in cli("receive", path, status=1).stderr
    cli("receive", status=2)
