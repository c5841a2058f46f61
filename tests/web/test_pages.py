"""One pupil's pages in Chromium: their layout, and what the script adds."""
from urllib.parse import urljoin

import pytest
from selenium.webdriver import ActionChains, Keys

pytestmark = pytest.mark.plain


@pytest.fixture
def hangman(serve, phone):
    def start(secret):
        phone.join(serve("--secret", secret).url, "Ana")
        phone.tap("Ahorcado")
        phone.see("Te quedan 6")
        return phone

    return start


def press(browser, keys):
    ActionChains(browser.driver).send_keys(keys).perform()


def is_in_view(browser, selector):
    return browser.driver.execute_script(
        "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
        "return box.top > -1 && box.bottom < innerHeight + 1", selector)


def test_a_word_stays_on_one_line_and_in_view_with_the_letters(hangman):
    for secret in "mariposa", "refrigerador", "electrodoméstico":
        ana = hangman(secret)
        for size in ((320, 568), (568, 320), (667, 375), (720, 1024), (768, 1024), (844, 390),
                     (1180, 820)):
            ana.resize(*size)
            assert len({blank["y"] for blank in ana.boxes(".word i")}) == 1, (secret, size)
            assert is_in_view(ana, ".word") and is_in_view(ana, "#letters"), (secret, size)


def test_a_phone_on_its_side_shows_the_keys_and_the_answers(hangman):
    ana = hangman("oso")
    ana.resize(568, 320)
    ana.tap("Me rindo")
    ana.wait(lambda: is_in_view(ana, "#choice"))
    ana.touch(".home")
    ana.tap("Toros y vacas")
    ana.wait(lambda: is_in_view(ana, ".keypad"))


def test_the_answer_to_a_typed_word_comes_into_view(hangman):
    ana = hangman("oso")
    # This is what an on-screen keyboard leaves.
    ana.resize(320, 260)
    ana.guess("123")
    ana.wait(lambda: is_in_view(ana, ".notice"))


def test_one_tap_too_many_leaves_the_result(hangman):
    ana = hangman("oso")
    ana.tap("O")
    ana.tap("S", again_after=0.3)
    ana.settle()
    assert "¡Felicidades!" in ana.text() and ana.all(".stars")
    ana.tap("Repaso")
    ana.wait(lambda: ana.all(".chart li"))


OVERLAPS = """const boxes = Array.from(document.querySelectorAll("button, input[type=text], nav a"),
  (each) => [each.textContent, each.getBoundingClientRect(), each.closest("#doors")]);
return boxes.filter(([, a, street]) =>
  (street ? a.top !== street.querySelector("button").getBoundingClientRect().top
          : a.right > innerWidth) ||
  a.height < 43.5 || a.width < 43.5 ||
  boxes.some(([, b, other]) => a !== b && street === other &&
    a.left < b.right - 0.5 && b.left < a.right - 0.5 &&
    a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5)).map(([text]) => text);"""


def test_no_key_is_small_or_overlaps_another(serve, phone):
    for level, paths in ("easy", ["play/number", "play/hangman"]), (
            "hard", ["play/number", "write/hangman", "play/bulls"]):
        url = serve("--level", level).url
        phone.join(url, level)
        for path in paths:
            phone.driver.get(urljoin(url, path))
            if path == "play/bulls":
                phone.tap("Marcar cada lugar")
                phone.wait(lambda: phone.all("#notebook table"))
            for size in (568, 320), (320, 568):
                phone.resize(*size)
                assert phone.driver.execute_script(OVERLAPS) == [], (path, size)
            phone.wait(lambda: all(each.get_property("naturalWidth") for each in phone.all("img")))


def test_accent_keys_write_at_the_caret(serve, phone):
    phone.join(serve("--secret", "volcán").url, "Ana")
    phone.tap("Ahorcado")
    phone.tap("Escríbela")
    phone.see("Escribe la palabra")
    phone.fill("guess", "bolcn" + Keys.LEFT)
    phone.tap("á")
    phone.tap("Probar")
    assert phone.text(".written") == "bolcán" and phone.text(".written mark") == "b"


def test_the_keyboard_plays_and_answers_the_result(hangman):
    ana = hangman("oso")
    press(ana, "o")
    ana.see("2 veces")
    press(ana, "o")
    ana.see("Ya probaste esa letra")
    press(ana, "s")
    ana.see("¡Felicidades!")
    ana.wait(lambda: ana.all("#letters") or press(ana, "s"))
    ana.tap("Me rindo")
    ana.tap("Sí, me rindo")
    ana.see("Fin del juego")
    ana.wait(lambda: ana.all(".games") or press(ana, "n"))
