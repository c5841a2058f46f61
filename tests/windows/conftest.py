"""These tests need the files of build-aux/build-windows, and run only inside `with-wine`."""
import shutil

import pytest

from support.programs import SOURCE_DIR, UNDER_WINE, Cli

collect_ignore_glob = ["test_*.py"]
if UNDER_WINE:
    from support import wine
    collect_ignore_glob = []


@pytest.fixture(scope="session")
def windows(desktop):
    return wine.Windows(desktop)


@pytest.fixture(autouse=True)
def new_user():
    """She has had the advice on voices, which would come at any moment and cover a button."""
    for folder in wine.DATA, wine.DOCUMENTS:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    (wine.DATA / "settings.ini").write_text("[Adivina]\nvoice-advice=given\n")


@pytest.fixture
def installed(windows):
    if not (wine.INSTALLED / "desinstalar.exe").exists():
        windows.install()
    return wine.INSTALLED


@pytest.fixture
def cli(windows, installed):
    return lambda *arguments, **options: windows.run(installed / "bin/adivina-cli.exe",
                                                     *arguments, **options)


@pytest.fixture
def app(desktop, home, installed):
    desktop.screen.clear_clipboard()
    driver = wine.WindowsApp(desktop, home, installed / "bin/adivina.exe")
    yield driver
    driver.quit()


class LinuxCli(Cli):
    def command(self, *arguments):
        return [SOURCE_DIR / "_build/src/cli/adivina-cli", *map(str, arguments)]


@pytest.fixture
def linux(home):
    return LinuxCli(home)
