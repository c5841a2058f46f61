"""It follows Windows's settings, and its files are Linux's."""
import shutil

import pytest
from PIL import ImageStat

from support.programs import SOURCE_DIR
from support.wine import DATA, DOCUMENTS

FIXTURES = sorted((SOURCE_DIR / "tests/store/fixtures").iterdir())
DESKTOP = r"HKCU\Control Panel\Desktop"
THEME = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
REPORTS = ["report"], ["report", "--tasks"], ["report", "--spelling"]


@pytest.fixture
def registry(windows):
    """Sets numbers, which are put back afterwards."""
    usual = []

    def write(key, name, number):
        windows.run("reg", "add", key, "/v", name, "/t", "REG_DWORD", "/d", number, "/f")

    def change(key, name, before, after):
        usual.append((key, name, before))
        write(key, name, after)

    yield change
    for each in usual:
        write(*each)


def assert_same_reports(cli, linux):
    for command in REPORTS:
        assert cli(*command).splitlines() == linux(*command).stdout.splitlines()


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_the_files_of_every_format_read_as_on_linux(cli, linux, fixture):
    if fixture.suffix == ".sqlite":
        for folder in DATA, linux.home / "data/adivina":
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(fixture, folder / "progress.sqlite")
    else:
        shutil.copy(fixture, DOCUMENTS / "copia de año.adivina")
        cli("merge", DOCUMENTS / "copia de año.adivina")
        linux("merge", fixture)
    assert len(cli("report").splitlines()) > 1
    assert_same_reports(cli, linux)


def test_a_round_and_a_backup_go_on_in_linux(cli, linux):
    cli("play", "hangman", "--secret", "ñu", "--player", "Íñigo", stdin="ñ\n")
    cli("backup", DOCUMENTS / "copia.adivina")
    linux("merge", DOCUMENTS / "copia.adivina")
    assert_same_reports(cli, linux)
    shutil.rmtree(linux.home / "data/adivina")
    shutil.copytree(DATA, linux.home / "data/adivina")
    assert "¡Felicidades!" in linux("play", "hangman", "--player", "Íñigo", stdin="u\n").stdout


def test_with_no_voice_it_says_how_to_add_one(app):
    (DATA / "settings.ini").unlink()
    app.launch(welcome=True)
    app.find(containing="Windows no tiene una voz")
    assert "voice-advice=given" in (DATA / "settings.ini").read_text()
    app.launch("--game", "hangman", "--secret", "sol")
    app.keys("s")
    assert not app.find_all(containing="Windows no tiene una voz")
    app.click("Léemelo")
    app.find(containing="Windows no tiene una voz")


def test_it_is_dark_when_windows_is(app, registry):
    def brightness():
        return ImageStat.Stat(app.screen.picture(app.box(app.nodes()[0])).convert("L")).median[0]

    registry(THEME, "AppsUseLightTheme", 1, 1)
    app.launch("--game", "bulls")
    app.wait(lambda: brightness() > 180, "a light window")
    registry(THEME, "AppsUseLightTheme", 1, 0)
    app.wait(lambda: 10 < brightness() < 100, "a dark window")


def test_text_grows_and_words_are_pasted_at_150_percent(app, registry):
    def width():
        app.launch("--game", "hangman")
        return app.box(app.find("Ahorcado", "label")).width

    usual = width()
    registry(DESKTOP, "LogPixels", 96, 144)
    # Without it, Wine does not heed what a program's manifest says of scaling.
    registry(DESKTOP, "DpiScalingVer", 0, 0x1000)
    assert width() / usual == pytest.approx(1.5, abs=0.15)
    app.desktop.copy("ñandú: Corre, pero no vuela")
    app.launch()
    app.paste_until("ñandú\nCorre")
