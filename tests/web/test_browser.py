"""Two pupils in Chromium, at the size of a phone, while the teacher's real window follows them."""
import pytest

from phones import Browser, open_class
from support.programs import SOURCE_DIR

pytestmark = pytest.mark.plain


@pytest.fixture(params=[True, pytest.param(False, marks=pytest.mark.slow)],
                ids=["script", "no-script"])
def script(request):
    return request.param


@pytest.fixture
def browsers(script, tmp_path):
    started = []
    try:
        for profile in "first", "second":
            started.append(Browser(tmp_path / profile, script))
        yield started
    finally:
        for browser in started:
            browser.quit()


def find_word(browser):
    """Ask for the riddle, and look its word up in the list."""
    browser.tap("Ver la adivinanza")
    clue = browser.text(".clue q")
    lines = (SOURCE_DIR / "resources/words/cotidianas.tsv").read_text().splitlines()
    return next(line.split("\t")[0] for line in lines if f"\t{clue}\t" in line)


def assert_fits(browser):
    assert browser.all("html")[0].get_property("scrollWidth") == 320
    for button in browser.boxes("button"):
        assert min(button["width"], button["height"]) >= 44


def play_hangman(app, ana, luis):
    for pupil in ana, luis:
        pupil.tap("Ahorcado")
    words = find_word(ana), find_word(luis)
    assert words[0] != words[1]
    assert_fits(ana)

    place = ana.all('[value="Z"]')[0].rect["x"]
    ana.tap("W", again_after=0.15)
    ana.see("Te quedan 5 oportunidades")
    ana.driver.refresh()
    ana.driver.back()
    ana.driver.forward()
    ana.see("Te quedan 5 oportunidades")
    assert not ana.all('[value="W"]') and ana.all('[value="Z"]')[0].rect["x"] == place
    app.find(containing="Ana: Intento 2")

    for pupil, word in zip((ana, luis), words):
        pupil.guess(word)
        pupil.see("¡Felicidades!")
    app.find(containing="Ana: Ganó en 2 intentos")
    app.find(containing="Luis: Ganó en 1 intento")


def play_duel(app, pupils):
    turn = 0 if "¡Te toca!" in pupils[0].text() else 1
    app.find(containing="Ana: Contra Luis")
    assert_fits(pupils[turn])
    for count in range(1, 6):
        mover = pupils[turn]
        # The waiting page has to bring the turn by itself.
        mover.see("¡Te toca!")
        doors = mover.all("#doors button")
        mover.tap(doors[len(doors) // 2].text)
        mover.wait(lambda: len(mover.all(".history li")) == count)
        if "¡Felicidades!" in mover.text():
            break
        turn = 1 - turn
    mover.see("¡Felicidades!")
    pupils[1 - turn].see("Fin del juego")
    app.find(containing="2 victorias. Adivina el número")


def test_two_pupils_play_and_duel(app, browsers, script):
    url = open_class(app)
    for pupil, name in zip(browsers, ("Ana", "Luis")):
        pupil.join(url, name)
    app.find("2 en la clase")
    play_hangman(app, *browsers)

    app.click("Duelos")
    app.click("Fácil")
    for pupil in browsers:
        pupil.driver.refresh()
    app.click("Empezar")
    for pupil in browsers:
        if not script:
            pupil.tap("Jugar otra vez")
        pupil.see("contra")
        assert "Duelos" in pupil.all("h1")[0].get_property("textContent")
    play_duel(app, browsers)
    # A breach of the security policy, or a file that does not load, would be logged.
    assert [pupil.driver.get_log("browser") for pupil in browsers] == [[], []]
