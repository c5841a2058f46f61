"""Steps that the tests of the progress window and the teacher's desk share."""
import shutil
from pathlib import Path
from typing import Union

from .drive import App
from .programs import SOURCE_DIR, Cli

DESK = "Docentes"
PIN = "2468"


def copy_family_store(home: Path) -> Path:
    """Ana, O'Brien, <b>Ana and =1+1, with some rounds each and no group."""
    path = home / "data/adivina/progress.sqlite"
    path.parent.mkdir(parents=True)
    shutil.copy(SOURCE_DIR / "tests/store/fixtures/progress-1.sqlite", path)
    return path


def players(cli: Cli) -> set[str]:
    return {line.split(",")[0] for line in cli("report").stdout.splitlines()[1:]}


def open_modal(app: App, button: str, title: str = "") -> None:
    app.click(button)
    app.switch_to(title or button)


def choose_pin(app: App) -> None:
    app.fill("PIN nuevo", f"{PIN}\t{PIN}\n")


def open_teachers(app: App) -> None:
    """Open the desk, choosing or typing the PIN if it is asked for."""
    open_modal(app, DESK)
    shown = app.wait(lambda: {"Esta semana", "PIN nuevo", "Entrar"} & set(app.names()), DESK)
    if "PIN nuevo" in shown:
        choose_pin(app)
    elif "Entrar" in shown:
        app.type(f"{PIN}\n")
    app.find("Esta semana")


def go_to(app: App, page: str) -> None:
    """The sidebar comes before a page's own buttons."""
    app.click(app.wait(lambda: app.find_all(page, "toggle button"), page)[0])


def open_desk(app: App, page: str = "") -> None:
    app.launch()
    open_teachers(app)
    if page:
        go_to(app, page)


def answer(app: App, question: str, button: str = "") -> None:
    """Press a button of the small window with that title, by default the one that agrees."""
    app.switch_to(question)
    app.click(button or question, "push button")
    app.switch_to(DESK)


def choose_option(app: App, drop_down: str, option: Union[str, int]) -> None:
    """Choose an option by its text, or by its place."""
    # Newer GTK names a drop-down after what it shows, so there it must be the window's last.
    app.click(app.wait(lambda: app.find_all(drop_down, "combo box")
                       or app.find_all(role="combo box"), drop_down)[-1])
    options = app.wait(lambda: [label.name for label in app.find_all(role="label") if any(
        each.role == "list item" for each in label.ancestors())], "the options")
    place = option if isinstance(option, int) else options.index(option)
    app.keys("Home", *["Down"] * place, "Return")


def choose_file(app: App, button: str, path: Path, keys: str, title: str = "") -> None:
    open_modal(app, button, title)
    app.keys(keys)
    app.paste(str(path))
    app.wait(lambda: str(path) in map(app.text, app.find_all(role="text")), "the path")
    app.keys("Return")
    app.wait(lambda: (title or button) not in app.titles(), "the file chooser to close")
