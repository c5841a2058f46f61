"""The Windows programs, under the Wine that tests/windows/with-wine has set up."""
import functools
import os
import re
import shutil
import subprocess
import time
import zipfile
from pathlib import Path
from typing import Callable, Iterable, Optional
from urllib.parse import unquote

from . import waiting
from .accessible import Node, Tree
from .desktop import Desktop
from .drive import App
from .process import COMPLAINT, FRAME_SECONDS, Process
from .programs import SOURCE_DIR, Argument, Changes
from .screen import Box

DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
USER = next(DRIVE.glob("users/*/AppData/Local")).parents[1]
DATA = USER / "AppData/Local/adivina"
DOCUMENTS = USER / "Documents"
INSTALLED = USER / "AppData/Local/Programs/Adivina"
VERSION = re.findall(r" version: '(.*)'", (SOURCE_DIR / "meson.build").read_text())[0]
SETUP = SOURCE_DIR / f"dist/Adivina-{VERSION}-setup.exe"
PROBE = DRIVE / "probe"

# GTK's roles, by the names that AT-SPI gives them.
ROLES = {"BUTTON": "push button", "CHECKBOX": "check box", "COMBO_BOX": "combo box",
         "GENERIC": "filler", "GROUP": "panel", "IMG": "image", "RADIO": "radio button",
         "SEARCH_BOX": "text", "TAB": "page tab", "TEXT_BOX": "text", "WIDGET": "filler",
         "WINDOW": "frame"}
# What any GTK program says under Wine, which lacks some of what GDK asks for.
USUAL_COMPLAINT = re.compile("Gdk-(WARNING|CRITICAL)|pango_font_description_to_string")


def on_windows(argument: Argument) -> str:
    """A path into drive C becomes Windows's."""
    if isinstance(argument, Path):
        return f"C:/{argument.relative_to(DRIVE)}".replace("/", "\\")
    return str(argument)


def command(*arguments: Argument) -> list[str]:
    return ["wine", *map(on_windows, arguments)]


@functools.cache
def spanish_locale() -> dict[str, str]:
    """Wine takes Windows's language and country from Linux's."""
    (folder := DRIVE.parent / "locales").mkdir(exist_ok=True)
    subprocess.run(["localedef", "-i", "es_ES", "-f", "UTF-8", folder / "es_ES.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "es_ES.UTF-8"}


def environment(desktop: Desktop, changes: Changes = None) -> dict[str, str]:
    """Wine hands these to the program, so none may tell it where its data is."""
    kept = {name: value for name, value in os.environ.items()
            if name.startswith("WINE") or name == "PATH"}
    merged: dict[str, Optional[str]] = {
        **kept, **spanish_locale(), "HOME": desktop.env["HOME"], "DISPLAY": desktop.env["DISPLAY"],
        "LANG": "C.UTF-8", "ADIVINA_CLASS_ADDRESS": "127.0.0.1", **(changes or {})}
    return {name: value for name, value in merged.items() if value is not None}


def unzip(folder: Path) -> Path:
    """Unpack the zip in `folder`, and return the one folder that it holds."""
    with zipfile.ZipFile(SETUP.with_name(f"Adivina-{VERSION}-windows.zip")) as archive:
        archive.extractall(folder)
    inner, = folder.iterdir()
    return inner


def compile_for_windows(source: Path, output: Path, *flags: str) -> None:
    """Against the libraries that the programs were built with."""
    prefix = (SOURCE_DIR / "_build-windows/libraries").resolve()
    libraries = subprocess.check_output(
        ["pkg-config", "--define-prefix", "--cflags", "--libs", "libadwaita-1"], text=True,
        env={"PATH": os.environ["PATH"], "PKG_CONFIG_LIBDIR": str(prefix / "lib/pkgconfig")})
    subprocess.run(["x86_64-w64-mingw32-gcc-win32", "-O1", "-Wall", "-Werror", *flags, source,
                    "-o", output, *libraries.split()], check=True)


@functools.cache
def probe_modules() -> Path:
    (folder := PROBE / "modules").mkdir(parents=True, exist_ok=True)
    compile_for_windows(SOURCE_DIR / "tests/windows/widget-probe.c", folder / "probe.dll",
                        "-shared")
    return folder


class Windows:
    """Opens Windows's desktop, and runs the programs that need no driving."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        subprocess.run([SOURCE_DIR / "tests/windows/hold-desktop"], env=environment(desktop),
                       check=True)

    def start(self, *arguments: Argument, env: Changes = None) -> "subprocess.Popen[str]":
        return subprocess.Popen(command(*arguments), cwd=DRIVE, encoding="utf-8", errors="replace",
                                env=environment(self._desktop, env),
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def run(self, *arguments: Argument, stdin: str = "", env: Changes = None,
            status: Optional[int] = 0) -> str:
        """Return its output. It must exit with `status`, unless that is None."""
        process = self.start(*arguments, env=env)
        try:
            output, _ = process.communicate(stdin, timeout=4 * waiting.TIMEOUT_SECONDS)
        finally:
            process.kill()
        assert status in (None, process.returncode), f"{arguments} exited with {process.returncode}"
        return output

    def install(self, status: int = 0) -> None:
        self.run(Path(shutil.copy(SETUP, DRIVE)), "/S", status=status)


class ProbedTree(Tree):
    """The widgets that are showing, as tests/windows/widget-probe.c tells of them."""

    def __init__(self, running: Callable[[], bool]) -> None:
        self._running = running
        self._boxes: dict[str, Box] = {}
        self._texts: dict[str, str] = {}

    def windows(self) -> list[Node]:
        nodes: dict[str, Node] = {}
        labels: dict[str, tuple[str, str]] = {}
        self._boxes.clear()
        for line in self._ask():
            (path, parent, kind, role, name, labelled_by, tooltip, description, text, states, box,
             _) = map(unquote, line.split("\t"))
            role = role.removeprefix("GTK_ACCESSIBLE_ROLE_")
            role = "scroll pane" if kind == "GtkScrolledWindow" \
                else ROLES.get(role, role.lower().replace("_", " "))
            nodes[path] = Node(path, role, name, description, frozenset(states.split()),
                               nodes.get(parent))
            if parent in nodes:
                nodes[parent].children.append(nodes[path])
            labels[path] = labelled_by.lower(), tooltip
            self._boxes[path], self._texts[path] = Box(*map(int, box.split())), text
        by_address = {int(path, 16): node for path, node in nodes.items()}
        for path, (labelled_by, tooltip) in labels.items():
            others = (int(address, 16) for address in re.findall(r"<(\w+)>", labelled_by))
            nodes[path].name = nodes[path].name or " ".join(
                by_address[other].name for other in others if other in by_address) or tooltip
        return [node for node in nodes.values() if not node.parent]

    def boxes(self, nodes: Iterable[Node]) -> list[Box]:
        """On the screen, and not in their window."""
        self.windows()
        return [self._boxes.get(node.path, Box(0, 0, 0, 0)) for node in nodes]

    def showing(self, nodes: list[Node]) -> list[Node]:
        return [node for node in nodes if min(self._boxes[node.path][2:]) > 0]

    def text(self, node: Node) -> str:
        return self._texts[node.path]

    def _ask(self) -> list[str]:
        question, answer = PROBE / "question", PROBE / "answer"
        answer.unlink(missing_ok=True)
        question.touch()
        waiting.wait(lambda: not question.exists() or not self._running(), "the probe's answer",
                     interval=0.004)
        return [] if question.exists() else answer.read_text().splitlines()


class WindowsProcess(Process):
    """The life of adivina.exe."""

    def __init__(self, desktop: Desktop, home: Path, program: Path) -> None:
        super().__init__(desktop, home)
        self.program = program
        # The same keys are pressed as on Linux, but keyboard-layout.c gives them their Spanish
        # meaning. X would compose the accents itself, which Windows leaves to the program.
        subprocess.run(["setxkbmap", "us"], env=desktop.env, check=True)
        self.tree = ProbedTree(lambda: self.running)

    def launch(self, *arguments: Argument, env: Changes = None, dark: bool = False,
               animations: bool = False) -> None:
        self.quit()
        settings = USER / "AppData/Local/gtk-4.0/settings.ini"
        settings.parent.mkdir(exist_ok=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={animations:d}\n")
        self.screen.move(0, 0)
        probe = {"GIO_EXTRA_MODULES": on_windows(probe_modules())}
        with self._log.open("wb") as log:
            self._child = subprocess.Popen(
                command(self.program, *arguments), start_new_session=True, cwd=DRIVE,
                env=environment(self.desktop, {**probe, **(env or {})}),
                stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self.pid = self.wait(self._pid_of_active_window, "the first window")
        self.wait(lambda: any("active" in window.states and self.tree.showing(window.children)
                              for window in self.tree.windows()), "the focus")
        self.settle()

    def output(self) -> str:
        return "\n".join(line for line in super().output().splitlines()
                         if not (COMPLAINT.search(line) and USUAL_COMPLAINT.search(line)))

    def settle(self) -> None:
        for _ in range(2):
            time.sleep(FRAME_SECONDS)
            self.tree.windows()


class WindowsApp(App, WindowsProcess):
    """adivina.exe, driven as the Linux program is."""

    def box(self, node: Node) -> Box:
        return self.tree.boxes([node])[0]

    def accept_dialog(self, button: str) -> str:
        """Open a dialog of Windows's, press Enter in it, and return its title."""
        before = self.windows()
        # Not click(), since the probe cannot answer while some of them show.
        self.screen.move(*self.scroll_to(self.find(button)))
        self.screen.button(1, down=True)
        self.settle()
        self.screen.button(1, down=False)
        dialog = self.wait(lambda: (window := self.screen.active()) not in before and window,
                           "the dialog")
        title = self.screen.title(dialog)

        def accept() -> bool:
            """The dialog shows before it takes keys."""
            if self.screen.active() == dialog:
                self.screen.press("Return")
            return dialog not in self.windows()

        waiting.wait(accept, "the dialog to close", interval=1)
        return title

    def paste_until(self, text: str) -> None:
        """Wine learns of a new clipboard a moment later."""
        def paste() -> list[Node]:
            if not self.find_all(containing=text):
                self.keys("ctrl+v")
            return self.find_all(containing=text)

        waiting.wait(paste, repr(text), interval=1)

    def save(self, button: str, pattern: str) -> Path:
        """Accept the name that Windows's dialog suggests, and return the file."""
        self.accept_dialog(button)
        self.find(containing="Se guardó como")
        saved, = USER.rglob(pattern)
        return saved
