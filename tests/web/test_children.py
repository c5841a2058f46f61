"""What real children and real networks do to a phone, in Chromium with touch."""
import time

import pytest
from selenium.webdriver import ActionChains, Keys

from network import Network
from support.pupils import change_store

pytestmark = pytest.mark.plain
both_ways = pytest.mark.parametrize("phone", [True, False], ids=["script", "no-script"],
                                    indirect=True)


@both_ways
def test_a_double_tap_is_one_action(serve, phone):
    phone.join(serve("--secret", "oso").url, "Ana")
    shield = "return getComputedStyle(document.querySelector('#page'), '::after').animationDuration"
    assert float(phone.driver.execute_script(shield).rstrip("s")) > 0.45
    phone.tap("Toros y vacas", again_after=0.15)
    phone.tap("Cómo se juega", again_after=0.3)
    phone.tap("Volver al juego", again_after=0.45)
    phone.settle()
    assert "Intento 1" in phone.text() and not phone.all(".crossed")
    assert phone.all("#guess")[0].get_property("value") == ""

    phone.touch(".home")
    phone.tap("Ahorcado", again_after=0.45)
    phone.tap("Pista", again_after=0.3)
    phone.wait(lambda: phone.all(".hint"))
    phone.tap("Me rindo", again_after=0.15)
    phone.see("¿Quieres rendirte?")
    phone.tap("Sí, me rindo", again_after=0.45)
    phone.see("Fin del juego")
    phone.tap("Jugar otra vez", again_after=0.3)
    phone.wait(lambda: len(phone.all("#letters button")) == 27)
    assert not phone.all(".hint")


@both_ways
def test_two_children_share_a_tablet(serve, phone):
    phone.driver.get(serve("--secret", "73").url)
    phone.fill("name", "caca")
    phone.tap("Entrar")
    phone.see("¿Qué tal si usas tu nombre?")
    phone.fill("name", "Ana")
    phone.tap("Entrar")
    phone.see("No soy Ana")
    phone.driver.back()
    phone.see("Tu apodo")
    phone.driver.forward()

    phone.tap("Adivina el número")
    phone.guess(50)
    phone.see("Intento 2")
    phone.touch(".home")
    phone.tap("No soy Ana", again_after=0.2)
    for name, attempt in ("Luis", "Intento 1"), ("ana", "Intento 2"):
        phone.fill("name", name)
        phone.tap("Entrar")
        phone.tap("Adivina el número")
        phone.see(attempt)
        phone.touch(".home")
        phone.tap(f"No soy {name.title()}")


def test_the_youngest_tap_pictures_for_digits(serve, phone, cli):
    phone.join(serve().url, "Ana")
    change_store(cli, "UPDATE players SET age = 1")
    phone.tap("Toros y vacas")
    phone.see("figuras distintas")
    for key in 1, 2, 3, 4:
        phone.touch(f".keypad button:nth-child({key})")
    assert len(phone.all("#typed img")) == 4
    phone.touch("#try")
    phone.wait(lambda: len(phone.all(".history b img")) == 4)


def test_a_bad_network_plays_each_move_once(serve, phone):
    with Network(serve("--secret", "oso").url) as network:
        phone.join(network.url, "Ana")
        phone.tap("Toros y vacas")
        network.replies_to_lose = 2
        phone.guess(1234)
        phone.wait(lambda: network.replies_to_lose == 0 and phone.all(".history, .result"))
        assert len(phone.all(".history li")) == 1 and not phone.all(".notice")
        assert all(field.get_property("value") == "" for field in phone.all("#guess"))

        phone.touch(".home")
        phone.tap("Ahorcado")
        phone.settle()
        network.flowing.clear()
        for letter in "BCDFGH":
            phone.tap(letter)
        assert phone.text("#sending") == "Un momento…"
        network.flowing.set()
        phone.see("Te quedan 5 oportunidades")
        phone.tap("O")
        phone.see("2 veces")
        assert len(phone.all("#letters button")) == 25

        network.wants_login = True
        phone.wait(lambda: "se cortó el wifi" in phone.text("#offline"))
        assert "Te quedan 5" in phone.text() and "null" not in phone.text("body")
        ActionChains(phone.driver).send_keys("s").perform()
        network.wants_login = False
        phone.see("¡Felicidades!")
        assert not phone.all("#offline")[0].is_displayed()


def test_a_phone_carries_on_after_a_crash(serve, phone):
    server = serve("--secret", "73")
    phone.join(server.url, "Ana")
    phone.tap("Adivina el número")
    phone.guess(50)
    phone.see("Intento 2")
    server.crash()
    phone.guess(80)
    phone.wait(lambda: "Pregunta a tu profe" in phone.text("#offline"))
    assert serve("--resume").url == server.url
    phone.see("Intento 3")
    assert not phone.all("#offline")[0].is_displayed()


def test_a_rival_whose_phone_sleeps(serve, phone, cli):
    server = serve("--duels", "--level", "hard")
    with Network(server.url) as network:
        phone.join(network.url, "Ana")
        luis = server.pupil("Luis")
        phone.see("¡Te toca!")
        phone.driver.minimize_window()
        phone.wait(lambda: phone.driver.execute_script("return document.hidden"))
        start = time.monotonic()
        phone.wait(lambda: "Ana está tardando" in luis.open("/play").text, interval=0.5)
        assert time.monotonic() - start < 30
        assert "Computadora" in luis.send(move="computer").text
        asked = len(network.requests)
        assert "Buscando rival" in server.pupil("Eva").page.text
        assert len(network.requests) == asked

        phone.driver.maximize_window()
        phone.see("Ese duelo no cuenta")
        phone.tap("Otro rival")
        phone.see("Eva")
    server.close()
    assert len(cli("report", status=0).stdout.splitlines()) == 1


def test_old_safari_the_keypad_and_translation(serve, phone):
    phone.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {
        "source": "Object.defineProperty(SubmitEvent.prototype, 'submitter', { value: null })"})
    phone.join(serve("--secret", "oso", "--level", "hard").url, "Ana")
    phone.tap("Ahorcado")
    phone.tap("O")
    phone.see("2 veces")
    letters = phone.all("#letters button, .word b, .me bdi, .tried span + span")
    assert len(letters) == 30 and not any(each.get_property("translate") for each in letters)

    phone.touch(".home")
    phone.tap("Adivina el número")
    phone.tap("5")
    phone.tap("0")
    ActionChains(phone.driver).send_keys(Keys.ENTER).perform()
    assert phone.text(".history b") == "50"
