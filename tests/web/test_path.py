"""The path on a phone."""
import re

import pytest


def buttons(page):
    """Each move that the page offers, with the name of its button."""
    return dict(re.findall(r'name="move" value="(?!go )([^"]*)"[^>]*aria-label="([^"]*)"',
                           page.html))


def find_door(page):
    choose = max if "¿Cuál es mayor" in page.text else min
    doors = {int(name): move for move, name in buttons(page).items() if name.isdigit()}
    return doors[choose(doors)]


def test_a_stop_earns_its_sticker_by_plain_posts(serve):
    ana = serve().pupil("Ana")
    assert "Parada 1: «Mayor o menor». Estás aquí." in ana.open("/path/number").html
    assert "Ejemplo" in ana.send(move="go next").text
    ana.send(move="next")
    wrong = next(move for move in buttons(ana.page)
                 if move.startswith("tap") and move != find_door(ana.page))
    assert "así que no puede ser" in ana.send(move=wrong).text
    assert 'class="row aim"' in ana.page.html and wrong not in buttons(ana.page)
    for _ in range(8):
        ana.send(move=find_door(ana.page))
        ana.send(move="next")
    assert "¡Una pegatina para tu álbum!" in ana.page.text
    assert "Parada 2: «Cierra las puertas». Estás aquí." in ana.send(move="go map").html
    assert re.findall(r"/art/stickers/[^\"]*", ana.send(move="go album").html) == [
        "/art/stickers/bigger.svg"]
    assert ana.request("/art/stickers/bigger.svg").status == 200


def test_a_repeated_or_unknown_post_changes_nothing(serve):
    ana = serve().pupil("Ana")
    ana.open("/path/bulls")
    assert "Parada 1" in ana.send(move="go race").html
    step = ana.send(move="go daily").hidden("step")
    crossed = buttons(ana.send(move=next(iter(buttons(ana.page)))))
    assert any("descartada" in name for name in crossed.values())
    assert buttons(ana.open("/path/bulls", {"step": step, "move": next(iter(crossed))})) == crossed
    assert buttons(ana.send(move="tap 99")) == crossed


@pytest.mark.parametrize("phone", [True, False], indirect=True)
def test_a_puzzle_is_tapped_on_a_small_phone(serve, phone):
    server = serve()
    phone.join(server.url, "Ana")
    phone.driver.get(server.url.rsplit("/", 1)[0] + "/path/number")
    phone.tap("Empezar")
    phone.tap("Me toca")
    phone.see("Pista")
    doors = phone.all("button.door")
    assert all(min(door.size.values()) >= 44 for door in doors)
    assert max(door.rect["x"] + door.rect["width"] for door in doors) <= 320
    phone.tap(str(max(int(door.text) for door in doors)))
    phone.see("Seguir")


def test_a_suggested_stop_opens_to_be_learnt(serve):
    ana = serve().pupil("Ana")
    assert "Parada 1" in ana.open("/path/number?stop=nowhere").html
    page = ana.open("/path/number?stop=middle")
    assert "La puerta del medio" in page.text and "Reto" not in page.text
    doors = buttons(ana.send(move="next"))
    assert buttons(ana.open("/path/number?stop=middle")) == doors


def test_an_old_page_is_told_so_and_a_double_tap_is_not(serve):
    ana = serve().pupil("Ana")
    form = {"step": ana.open("/path/number").hidden("step"), "move": "go next"}
    version = ana.request("/version").text
    for _ in range(2):
        assert "Ejemplo" in ana.open("/path/number", form).text and "notice" not in ana.page.html
    assert ana.request("/version").text != version
    doors = buttons(ana.send(move="next"))
    assert "Esa página era de antes" in ana.open("/path/number", {**form, "move": "go map"}).text
    assert buttons(ana.page) == doors


@pytest.mark.plain
@pytest.mark.parametrize("phone", [True, False], indirect=True)
def test_double_taps_and_reloads_keep_the_puzzle(serve, phone):
    server = serve()
    phone.join(server.url, "Ana")
    phone.driver.get(server.url.rsplit("/", 1)[0] + "/path/number?stop=middle")
    phone.touch('[value="go map"]', again_after=0.2)
    phone.touch('[value="go doors"]', again_after=0.2)
    phone.tap("Me toca", again_after=0.2)
    phone.see("Pista")
    phone.touch("button.door, button.tile", again_after=0.2)
    phone.wait(lambda: len(phone.all(".picked, .struck")) == 1)
    puzzle = phone.text()
    phone.driver.refresh()
    assert phone.text() == puzzle
    phone.driver.back()
    phone.driver.forward()
    phone.wait(lambda: phone.text() == puzzle)


def test_a_puzzle_outlasts_a_crash(serve):
    server = serve()
    ana = server.pupil("Ana")
    ana.open("/path/bulls")
    ana.send(move="go daily")
    form = {"step": ana.page.hidden("step"), "move": next(iter(buttons(ana.page)))}
    marked = buttons(ana.open("/path/bulls", form))
    server.crash()
    serve("--resume")
    assert buttons(ana.open("/path/bulls", form)) == marked
    assert buttons(ana.send(move=form["move"])) != marked
