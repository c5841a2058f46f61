"""Steps that the tests of the progress and teacher's windows share."""
import shutil
from pathlib import Path

from .accessible import Node
from .drive import App
from .programs import SOURCE_DIR, Cli

CLASS = "Mi clase"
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
    """Go to Docentes, choosing or typing the PIN if it is asked for."""
    app.click("Docentes")
    shown = app.wait(lambda: {"Mis listas", "PIN nuevo", "Entrar"} & set(app.names()), "Docentes")
    if "PIN nuevo" in shown:
        choose_pin(app)
    elif "Entrar" in shown:
        app.type(f"{PIN}\n")


def add_first_group(app: App, name: str) -> None:
    open_modal(app, "Nuevo grupo")
    app.fill("Nombre del grupo", f"{name}\n")
    app.switch_to("PIN de Docentes")
    choose_pin(app)
    app.switch_to(CLASS)


def open_tool(app: App, tile: str, title: str = "") -> None:
    app.launch()
    open_teachers(app)
    open_modal(app, tile, title)


def choose_option(app: App, drop_down: str, option: str) -> None:
    # Newer GTK names a drop-down after what it shows, so there it must be the window's last.
    app.click(app.wait(lambda: app.find_all(drop_down, "combo box")
                       or app.find_all(role="combo box"), drop_down)[-1])
    options = app.wait(lambda: [label.name for label in app.find_all(role="label") if any(
        each.role == "list item" for each in label.ancestors())], "the options")
    app.keys("Home", *["Down"] * options.index(option), "Return")


def choose_file(app: App, button: str, path: Path, keys: str, title: str = "") -> None:
    open_modal(app, button, title)
    app.keys(keys)
    app.paste(str(path))
    app.wait(lambda: str(path) in map(app.text, app.find_all(role="text")), "the path")
    app.keys("Return")
    app.wait(lambda: (title or button) not in app.titles(), "the file chooser to close")


def rows_of(app: App, topic: str) -> list[Node]:
    """The pupils on the card of a task, a rule or an idea, in order."""
    app.find(topic)
    return [row for row in app.find_all(role="push button")
            if row.description and topic in [each.name for each in row.ancestors()]]
