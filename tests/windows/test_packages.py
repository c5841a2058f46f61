"""The zip and the installer, used as a teacher would."""
import os
import re
import subprocess
import zipfile
from pathlib import Path

import pytest

from support.programs import SOURCE_DIR

VERSION = re.search(r" version: '(.*)'", (SOURCE_DIR / "meson.build").read_text())[1]
DIST = SOURCE_DIR / os.environ.get("ADIVINA_DIST_DIR", "dist")
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
APP_DATA = next(DRIVE.glob("users/*/AppData/Local")).parent
INSTALLED = APP_DATA / "Local/Programs/Adivina"
SHORTCUT = APP_DATA / "Roaming/Microsoft/Windows/Start Menu/Programs/Adivina.lnk"
KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Adivina"


def wine(program, *arguments):
    """The command for a program of drive C, or one of Windows's."""
    if isinstance(program, Path):
        program = f"C:/{program.relative_to(DRIVE)}"
    return ["wine", program, *arguments]


def run(*command):
    """Run it, and whatever it starts, to the end."""
    result = subprocess.run(wine(*command), cwd=DRIVE, stdout=subprocess.PIPE, errors="replace")
    subprocess.run(["wineserver", "--wait"], check=True)
    return result


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def unzipped():
    with zipfile.ZipFile(DIST / f"Adivina-{VERSION}-windows.zip") as archive:
        archive.extractall(DRIVE / "Otra carpeta ñ")
    [folder] = (DRIVE / "Otra carpeta ñ").iterdir()
    return folder


@pytest.fixture
def setup():
    path = DRIVE / "setup.exe"
    path.write_bytes((DIST / f"Adivina-{VERSION}-setup.exe").read_bytes())
    assert run(path, "/S").returncode == 0
    return path


def test_the_zip_runs_from_a_folder_with_accents(unzipped):
    assert run(unzipped / "bin/adivina-cli.exe", "--version").stdout == f"adivina-cli {VERSION}\n"
    assert run(unzipped / "bin/adivina.exe", "--version").returncode == 0


def test_windows_can_tell_every_name_apart(unzipped):
    assert len({name.lower() for name in files(unzipped)}) == len(files(unzipped))


def test_uninstalling_leaves_nothing(setup, unzipped):
    assert files(INSTALLED) == files(unzipped) | {"desinstalar.exe"}
    assert SHORTCUT.exists()
    assert VERSION in run("reg", "query", KEY, "/v", "DisplayVersion").stdout

    run(INSTALLED / "desinstalar.exe", "/S")
    assert not INSTALLED.exists() and not SHORTCUT.exists()
    assert run("reg", "query", KEY).returncode != 0


def test_an_open_program_is_not_replaced(setup):
    before = files(INSTALLED)
    with subprocess.Popen(wine(INSTALLED / "bin/adivina-cli.exe", "play", "number"), cwd=DRIVE,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as playing:
        assert playing.stdout.readline()
        assert subprocess.run(wine(setup, "/S"), cwd=DRIVE).returncode == 2
    assert files(INSTALLED) == before


def test_her_files_outlast_upgrading_and_uninstalling(setup):
    hers = [APP_DATA / "Local/adivina/lists/mía.tsv", INSTALLED / "bin/notas.xlsx"]
    for path in hers:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("ñandú")

    assert run(setup, "/S").returncode == 0
    assert run(INSTALLED / "bin/adivina-cli.exe", "--version").returncode == 0
    assert SHORTCUT.exists()
    run(INSTALLED / "desinstalar.exe", "/S")
    assert [path.read_text() for path in hers] == ["ñandú"] * 2
    assert files(INSTALLED) == {"bin/notas.xlsx"}
