"""A class with a group: pupils' keys, and what the teacher changes while it is open."""
import contextlib
import re
import sqlite3

import pytest

from phones import KEY, Client
from support.waiting import wait

both_ways = pytest.mark.parametrize("phone", [True, False], ids=["script", "no-script"],
                                    indirect=True)


@pytest.fixture
def enrol(cli, tmp_path):
    def add(*names):
        (tmp_path / "roster.txt").write_text("\n".join(names))
        cli("roster", tmp_path / "roster.txt", "--group", "3B", status=0)

    return add


@pytest.fixture
def server(serve, enrol):
    enrol("Lucía", "Mateo")
    return serve("--group", "3B", "--secret", "73")


@pytest.fixture
def change(home):
    def run(script):
        path = home / "data/adivina/progress.sqlite"
        with contextlib.closing(sqlite3.connect(path)) as store:
            store.executescript(f"PRAGMA foreign_keys = ON; BEGIN IMMEDIATE; {script}; COMMIT")

    return run


@pytest.fixture
def give_task(change):
    def give(kind, game, *items):
        change("INSERT INTO tasks (id, group_id, kind, title, language, created_at, chosen)"
               f" SELECT 7, group_id, '{kind}', '<Semana 1>', 'es', 1, 1 FROM players"
               " WHERE name = 'Lucía'; INSERT INTO task_pupils SELECT id, 7, 0 FROM players"
               " WHERE name = 'Lucía';"
               "INSERT INTO task_items (task, place, game, item, clue, picture) VALUES "
               + ", ".join(f"(7, {place}, '{game}', '{item}', 'Pista {place}.', '')"
                           for place, item in enumerate(items)))

    return give


def without_ticket(page):
    return page.html.replace(page.hidden("ticket"), "")


def test_a_name_alone_lets_nobody_in_and_no_page_tells_the_key(server, change):
    lucia, other = server.pupil("Lucía"), Client(server.url)
    lucia.open("/play/number")
    lucia.send(guess=50)
    asked = without_ticket(other.join("Lucía", key=False))
    assert "Toca tus dos dibujos" in other.page.text and other.cookie == ""
    assert other.page.headers["Cache-Control"] == "no-store"
    for bad in (0,), (3, 3), (0, 12), (-1, 3), ("x", "<b>"):
        assert "no son tus dibujos" in other.give_key(*bad).text
    missed = without_ticket(other.give_key(0, 4)), other.path
    assert (without_ticket(other.give_key(7, 9, 7, 9)), other.path) == missed

    other.give_key(*reversed(KEY))
    assert "Intento 2" in other.open("/play/number").text
    assert "pasó a otro dispositivo" in lucia.open("/play").text
    change("UPDATE players SET secret = 'fk' WHERE name = 'Lucía'")
    assert without_ticket(Client(server.url).join("Lucía", key=False)) == asked


def test_wrong_tries_slow_down_one_pupil(server):
    lucia, guesser = server.pupil("Lucía"), Client(server.url)
    form = guesser.join("Lucía", key=False)
    for second in 4, 5, 6:
        guesser.give_key(0, second)
    assert re.fullmatch(r"[1-5];url=/\w+\?pupil=\d+", guesser.page.headers["Refresh"])
    guesser.page = form
    assert "Si olvidaste" in guesser.give_key(*KEY).text and guesser.cookie == ""
    assert "No soy Mateo" in server.pupil("Mateo").page.text
    assert lucia.open("/play").status == 200


def test_changes_from_another_program_reach_the_phones(server, enrol, change):
    lucia, mateo, stranger = server.pupil("Lucía"), server.pupil("Mateo"), Client(server.url)
    roster = stranger.open(f"/{stranger.code}?version=1").text
    assert f'data-version="{roster}"' in stranger.open(f"/{stranger.code}").html
    enrol("Noa")
    assert stranger.open(f"/{stranger.code}?version=1").text != roster

    change("UPDATE groups SET name = '<3C>' WHERE id > 0;"
           "UPDATE players SET name = 'Lu', name_key = 'lu' WHERE name = 'Lucía';"
           "UPDATE players SET secret = '' WHERE name = 'Mateo'")
    wait(lambda: "No soy Lu" in lucia.open("/play").text and "Lucía" not in lucia.page.text)
    assert re.search("cambió tus dibujos.*<3C>.*LuMateoNoa", mateo.open("/play").text)
    assert "Elige dos dibujos" in mateo.join("Mateo", key=False).text


def test_a_task_comes_first_and_has_an_end(server, give_task):
    lucia, mateo = server.pupil("Lucía"), server.pupil("Mateo")
    version = lucia.request("/version").text
    give_task("write", "hangman", "volcán", "hervir")
    wait(lambda: lucia.request("/version").text != version, interval=0.2)
    assert re.search("Tu tarea<Semana 1> 0 de 2.*Ahorcado", lucia.open("/play").text)
    assert "Tu tarea" not in mateo.open("/play").text
    assert "Pista 0." not in mateo.open("/task/7").text
    assert "Pista 0." in lucia.open("/task/7").text and "la mitad" in lucia.page.text
    lucia.send(guess="volcán")
    assert "1 de 2" in lucia.request("/play").text
    lucia.send(move="again")
    lucia.send(guess="erbir")
    assert "1 bien · 1 corregida" in lucia.send(guess="hervir").text
    assert 'value="again"' not in lucia.page.html
    assert "1 bien · 1 corregida" in lucia.send(move="again").text
    assert "Tu tarea" not in lucia.open("/play").text


def test_an_open_word_outlasts_another_round_and_the_class(serve, server, give_task):
    give_task("write", "hangman", "volcán")
    lucia = server.pupil("Lucía")
    lucia.open("/task/7")
    lucia.send(guess="bolcán")
    lucia.open("/write/hangman")
    assert "<mark>b</mark>" in lucia.open("/task/7").html
    for guess in "volcán", None:
        server.close()
        server = serve("--group", "3B")
        lucia = server.pupil("Lucía")
        lucia.open("/task/7")
        assert "1 corregida" in (lucia.send(guess=guess) if guess else lucia.page).text
    assert 'name="step"' not in lucia.page.html


def test_a_closed_task_says_so_and_keeps_the_answer(server, give_task, change):
    give_task("write", "hangman", "volcán", "hervir")
    lucia = server.pupil("Lucía")
    lucia.open("/task/7")
    change("UPDATE tasks SET closed_at = 2")
    assert "tarea se cerró" in lucia.request("/task/7").text
    page = lucia.send(guess="volcán")
    assert "tarea se cerró" in page.text and "erminaste" not in page.text
    assert 'value="again"' not in page.html
    change("UPDATE tasks SET closed_at = NULL")
    assert "1 de 2" in lucia.open("/play").text
    lucia.open("/task/7")
    assert "Pista 1." in lucia.send(move="again").text
    change("DELETE FROM tasks")
    assert "no está entre las tuyas" in lucia.send(guess="hervir").text


def test_a_task_of_stops_plays_once_and_says_when_it_is_closed(server, give_task, change):
    give_task("path", "number", "bigger")
    lucia = server.pupil("Lucía")
    form = {"step": lucia.open("/task/7").hidden("step"), "move": "next"}
    puzzle = lucia.open("/task/7", form).html
    assert lucia.open("/task/7", form).text == lucia.open("/task/7").text
    assert lucia.page.hidden("step") in puzzle and "Pista" in lucia.page.text
    change("UPDATE tasks SET closed_at = 2")
    assert "tarea se cerró" in lucia.open("/task/7").text
    while door := re.search('value="(tap .|next)"', lucia.page.html):
        lucia.send(move=door[1])
    assert "tarea se cerró" in lucia.page.text and "erminaste" not in lucia.page.text


@pytest.mark.plain
@both_ways
def test_a_key_is_chosen_and_given_on_a_small_phone(server, phone, enrol):
    phone.driver.get(server.url)
    enrol("Noa")
    if phone.all("noscript a"):
        phone.tap("Mirar otra vez")
    phone.tap("Noa", again_after=0.2)
    phone.give_key(2, 5, 2, 6)
    phone.see("No eran los mismos")
    assert phone.all("html")[0].get_property("scrollWidth") == 320
    for tile in phone.all(".first > label, nav a"):
        assert min(tile.size.values()) >= 44 and tile.rect["y"] + tile.size["height"] <= 568
    phone.give_key(2, 5, 5, 2, again_after=0.2)
    phone.see("¿A qué")
    phone.tap("No soy Noa")

    phone.tap("Noa")
    phone.give_key(2, 6)
    phone.see("no son tus dibujos")
    phone.give_key(5, 2)
    phone.see("¿A qué")
    phone.tap("No soy Noa")
    phone.see("Toca tu nombre")
    for _ in range(5):
        phone.driver.back()
        assert not phone.all("input:checked")
