"""One pupil's pages in Chromium: their layout, and what the script adds."""
import pytest
from selenium.webdriver import ActionChains

from phones import Browser

pytestmark = pytest.mark.plain


@pytest.fixture
def hangman(serve, tmp_path):
    browser = Browser(tmp_path / "profile", script=True)

    def start(secret):
        browser.join(serve("--secret", secret).url, "Ana")
        browser.tap("Ahorcado")
        browser.see("Te quedan 6")
        return browser

    yield start
    browser.quit()


def press(browser, keys):
    ActionChains(browser.driver).send_keys(keys).perform()


def is_in_view(browser, selector):
    return browser.driver.execute_script(
        "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
        "return box.top > -1 && box.bottom < innerHeight + 1", selector)


def test_a_word_stays_on_one_line_and_in_view_with_the_letters(hangman):
    for secret in "mariposa", "refrigerador", "electrodoméstico":
        ana = hangman(secret)
        for size in (320, 568), (667, 375), (720, 1024), (768, 1024), (844, 390), (1180, 820):
            ana.resize(*size)
            assert len({blank.rect["y"] for blank in ana.all(".word i")}) == 1, (secret, size)
            assert is_in_view(ana, ".word") and is_in_view(ana, "#letters"), (secret, size)


def test_the_answer_to_a_typed_word_comes_into_view(hangman):
    ana = hangman("oso")
    # This is what an on-screen keyboard leaves.
    ana.resize(320, 260)
    ana.guess("123")
    ana.wait(lambda: is_in_view(ana, ".notice"))


def test_one_tap_too_many_leaves_the_result(hangman):
    ana = hangman("oso")
    ana.driver.execute_script("""
        new MutationObserver(() => document.querySelector("#again button")?.click())
          .observe(document.body, { childList: true });""")
    ana.tap("O")
    ana.tap("S")
    ana.see("¡Felicidades!")
    ana.wait(lambda: ana.all("#again button")[0].is_enabled())
    assert "¡Felicidades!" in ana.text()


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
    ana.see("Fin del juego")
    ana.wait(lambda: ana.all(".games") or press(ana, "n"))
