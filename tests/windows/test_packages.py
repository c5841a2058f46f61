"""The zip and the installer, used as a teacher would."""
import pytest

from support import wine
from support.waiting import wait
from support.wine import DATA, DRIVE, INSTALLED, USER, VERSION

SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Adivina.lnk"
KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Adivina"
WINDOWED, CONSOLE = 2, 3
ABORTED = 2


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def subsystem(program):
    image = program.read_bytes()
    return image[image.index(b"PE\0\0") + 92]


def uninstall(windows):
    """The uninstaller starts a copy of itself, whose last step is the registry."""
    windows.run(INSTALLED / "desinstalar.exe", "/S")
    wait(lambda: not windows.run("reg", "query", KEY, status=None).count("DisplayName"),
         "the uninstaller", interval=0.3)


@pytest.fixture(scope="module")
def unzipped():
    return wine.unzip(DRIVE / "Otra carpeta ñ")


def test_the_zip_plays_from_a_folder_with_accents(windows, desktop, home, unzipped):
    assert "¡Felicidades!" in windows.run(unzipped / "bin/adivina-cli.exe", "play", "hangman",
                                          "--secret", "ñu", stdin="ñ\nu\n")
    app = wine.WindowsApp(desktop, home, unzipped / "bin/adivina.exe")
    try:
        app.launch("--game", "hangman", "--secret", "ñu")
        app.find("Te quedan 6 oportunidades")
    finally:
        app.quit()


def test_the_zip_has_no_console_behind_the_window_and_holds_its_licences(unzipped):
    assert subsystem(unzipped / "bin/adivina.exe") == WINDOWED
    assert subsystem(unzipped / "bin/adivina-cli.exe") == CONSOLE
    assert {"adivina", "gtk4", "sqlite3", "zlib", "fonts-sil-andika"} <= {
        path.parent.name for path in unzipped.glob("licencias/*/*.txt")}
    assert r"AppData\Local\adivina\pin" in (unzipped / "GUIA.txt").read_text()
    assert len({name.lower() for name in files(unzipped)}) == len(files(unzipped))


def test_an_open_program_is_not_replaced(windows, installed):
    before = files(installed)
    with windows.start(installed / "bin/adivina-cli.exe", "play", "number") as playing:
        assert playing.stdout.readline()
        windows.install(status=ABORTED)
    assert files(installed) == before


def test_her_files_outlast_upgrading_and_uninstalling(windows, installed, cli, unzipped):
    assert files(installed) == files(unzipped) | {"desinstalar.exe"}
    cli("play", "hangman", "--secret", "sol", "--player", "Íñigo", stdin="s\no\nl\n")
    report, data = cli("report"), files(DATA)
    assert "Íñigo" in report and "progress.sqlite" in data
    (beside := installed / "bin/notas.txt").write_text("ñandú")

    windows.install()
    assert cli("report") == report
    assert SHORTCUT.exists() and VERSION in windows.run("reg", "query", KEY, "/v", "DisplayVersion")

    uninstall(windows)
    assert files(installed) == {"bin/notas.txt"} and not SHORTCUT.exists()
    assert windows.run(unzipped / "bin/adivina-cli.exe", "report") == report
    beside.unlink()
