"""The fixtures of the command, window and browser tests."""
import os

import pytest

from support.desktop import Desktop
from support.drive import App
from support.programs import UNDER_WINE, Cli


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Window tests spend about half of their time waiting."""
    return min(2 * len(os.sched_getaffinity(0)), 8)


def pytest_runtest_setup(item):
    if UNDER_WINE and (mark := item.get_closest_marker("linux")):
        pytest.skip(mark.args[0])


@pytest.fixture
def home(tmp_path):
    """A new user's home. XDG_DATA_HOME is its `data`, and XDG_CONFIG_HOME its `config`."""
    path = tmp_path / "home"
    path.mkdir()
    return path


@pytest.fixture
def cli(home):
    return Cli(home)


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as started:
        yield started


@pytest.fixture
def app(desktop, home):
    """The desktop program, to be launched by the test. It must then quit cleanly."""
    desktop.screen.clear_clipboard()
    driver = App(desktop, home)
    yield driver
    driver.quit()
