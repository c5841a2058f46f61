"""The player picker, the child's page, and what they say of the store's troubles."""
import contextlib
import sqlite3

import pytest

from support.teaching import copy_family_store, open_modal, players


@pytest.fixture
def store(home):
    return copy_family_store(home)


def is_chosen(app, name):
    return bool({"checked", "pressed"} & app.find(name, "toggle button").states)


def test_a_new_player_is_added_and_chosen(app, cli, store):
    app.launch()
    assert is_chosen(app, "Sin apodo")
    app.click("Nuevo jugador")
    app.click("Tucán")
    app.type("ana")
    app.click("7")
    app.find("Alguien ya tiene ese apodo.")
    app.fill("Tu nombre, si quieres", "Iñaki")
    app.click("7")
    assert is_chosen(app, "Iñaki") and not is_chosen(app, "Sin apodo")
    assert "Iñaki" in players(cli)
    with contextlib.closing(sqlite3.connect(store)) as database:
        assert database.execute("SELECT age, avatar FROM players WHERE name = 'Iñaki'"
                                ).fetchall() == [(1, 11)]


def test_a_family_is_asked_who_is_playing(app, store):
    app.launch(welcome=True)
    app.find("¿Quién juega? Toca tu cara.")
    app.click("O'Brien")
    app.find("¿A qué jugamos?")
    assert is_chosen(app, "O'Brien")


def test_one_click_picks_a_player_and_their_page_follows(app, store):
    app.launch()
    app.click("Ana")
    app.find("Continuar")
    open_modal(app, "Mi progreso")
    app.find("Ganaste 9 de 12 rondas.")
    app.find("¡Aprendiste 9 palabras!")
    app.find(containing="mariposa")
    app.find(containing="Tus últimas rondas: 1 estrella, 1 estrella")
    assert not app.find_all(containing="pingüino"), "a word in practice may be the next secret"
    assert app.resize(360, 600) == (360, 600)
    assert app.box(app.find("Ana")).y > 0, "it stays at its top"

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
    app.click("Jugar ya")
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
