"""Drive the real windows with a real pointer and keyboard. Tests get this as `app`.

From a script, with `tests` in PYTHONPATH:

    from support.drive import session

    with session() as app:
        app.launch("--game", "hangman", "--secret", "niño")
        app.click("Ñ")
        app.find(containing="Te quedan 6")
        app.screenshot("hangman.png")

Widgets are looked for in the active window, among those that are showing: by their whole
accessible `name` or by `containing`, and optionally by `role` (see accessible.ROLES).
"""
import contextlib
import math
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator, Optional, Union

from .accessible import BUTTONS, CONTROLS, Node
from .desktop import Desktop
from .process import Process
from .programs import Argument
from .screen import Box

Target = Union[str, Node, None]

WHEEL_UP, WHEEL_DOWN, WHEEL_LEFT, WHEEL_RIGHT = 4, 5, 6, 7
SAME_SPOT, DOUBLE_CLICK_SECONDS = 24, 0.4
# Releases of GTK disagree on which of these roles a widget has.
ALIKE_ROLES = BUTTONS, {"label", "heading"}, {"text", "password text"}, {"panel", "filler"}


def has_role(node: Node, role: Optional[str]) -> bool:
    return role in (None, node.role) or any({role, node.role} <= alike for alike in ALIKE_ROLES)


class App(Process):
    """Each action returns once the program has handled it and drawn the result."""

    _last_spot, _last_click = (0, 0), 0.0

    def launch(self, *arguments: Argument, welcome: bool = False, **options: Any) -> None:
        """Unless `welcome` is wanted, whoever is asked who is playing goes on as the guest."""
        super().launch(*arguments, **options)
        if not welcome and "--game" not in arguments and self.find_all(role="toggle button") \
                and self.find_all("Docentes", "push button") + self.find_all("Teachers") \
                and not self.find_all("Ahorcado") + self.find_all("Hangman"):
            self.keys("Escape")

    def nodes(self) -> list[Node]:
        """Every widget that is showing, in reading order."""
        return self.find_all()

    def names(self, role: Optional[str] = None) -> list[str]:
        """The names that are showing now."""
        return [node.name for node in self.find_all(role=role) if node.name]

    def find_all(self, name: Optional[str] = None, role: Optional[str] = None,
                 containing: str = "") -> list[Node]:
        """The widgets that match now, without waiting."""
        window = self._active_window()
        return self.tree.showing([node for node in (window.walk() if window else ())
                                  if name in (None, node.name) and containing in node.name
                                  and has_role(node, role)])

    def find(self, name: Optional[str] = None, role: Optional[str] = None,
             containing: str = "") -> Node:
        """Wait for a widget. Of several, a control comes before a label."""
        with self._dump_on_timeout():
            found = self.wait(lambda: self.find_all(name, role, containing),
                              f"{role or 'a widget'} {name or containing!r}")
        return min(found, key=lambda node: node.role not in CONTROLS)

    def gone(self, name: Optional[str] = None, role: Optional[str] = None,
             containing: str = "") -> None:
        """Wait until no widget matches."""
        with self._dump_on_timeout():
            self.wait(lambda: self._active_window() and not self.find_all(name, role, containing),
                      f"{role or 'a widget'} {name or containing!r} to go")

    def text(self, field: Target = None) -> str:
        """What a field holds."""
        return self.tree.text(field if isinstance(field, Node) else self.find(field, "text"))

    def focused(self) -> Optional[Node]:
        return next((node for node in reversed(self.nodes()) if node.focused), None)

    def box(self, node: Node) -> Box:
        """Where a widget is on the screen."""
        line = [node, *node.ancestors()]
        boxes = self.tree.boxes(line)
        # A popover is a window of its own, and only its size tells which widget it is.
        pairs = ((surface, box) for surface in map(self.screen.box, self.screen.popups())
                 for box in boxes[:-1]
                 if abs(surface.width - box.width) + abs(surface.height - box.height) <= 4)
        surface, top = next(pairs, (self.screen.box(self.screen.active()), boxes[-1]))
        return boxes[0]._replace(x=boxes[0].x + surface.centre[0] - top.centre[0],
                                 y=boxes[0].y + surface.centre[1] - top.centre[1])

    def dump(self) -> str:
        """The named widgets and the controls, for a person to read."""
        return "\n".join(
            f"{node.role} {node.name!r} {' '.join(sorted(node.states - {'showing'}))}"
            for node in self.nodes()
            if node.role in CONTROLS or node.name and not node.name.startswith(("Gtk", "Adw")))

    def click(self, target: Target = None, role: Optional[str] = None, containing: str = "",
              button: int = 1) -> None:
        """Wait for a widget to take clicks, scroll it into view and click its middle, once."""
        if not isinstance(target, Node):
            name = target
            with self._dump_on_timeout():
                target = self.wait(
                    lambda: node if (node := self.find(name, role, containing)).takes_clicks
                    else None, f"{name or containing!r} to take clicks")
        spot = self.scroll_to(target)
        # Two meant clicks on one spot must not pass for a double click, however fast the machine.
        if math.dist(spot, self._last_spot) < SAME_SPOT:
            time.sleep(max(self._last_click + DOUBLE_CLICK_SECONDS - time.monotonic(), 0))
        self.screen.move(*spot)
        self.screen.button(button, down=True)
        # In the frame after a layout, which a hover can cause, GTK asks X how the buttons stand.
        # It cancels the click if this one is up already.
        self.settle()
        self.screen.button(button, down=False)
        self._last_spot, self._last_click = spot, time.monotonic()
        self.settle()

    def scroll_to(self, node: Node) -> tuple[int, int]:
        """Turn the wheel until a widget's middle is in view, and return that point."""
        for pane in [each for each in node.ancestors() if each.role == "scroll pane"][::-1]:
            while wheel := self._wheel_towards(self.box(node), view := self.box(pane)):
                before = self.box(node)
                # At the edge, the wheel is not taken by a slider or by an inner list.
                self.screen.move(view.x + 2, view.centre[1])
                for _ in range(1 + abs(before.centre[1] - view.centre[1]) // view.height * 3):
                    self.screen.click(wheel)
                self.settle()
                if self.box(node) == before:
                    break
        return self._steady_box(node).centre

    def keys(self, *chords: str) -> None:
        """Press keys by their X names: "Return", "dead_acute", "KP_End", "ctrl+a", "ñ"."""
        for chord in chords:
            self.screen.press(chord)
            self.settle()

    def type(self, text: str) -> None:
        """Type on a Spanish keyboard. A line break is the Enter key."""
        for line in text.splitlines(keepends=True):
            self.screen.type(line)
            self.settle()

    def fill(self, field: Target, text: str) -> None:
        """Click a field and replace what it holds."""
        self.click(field, "text")
        self.keys("ctrl+a", "BackSpace")
        self.type(text)

    def paste(self, text: str) -> None:
        """Paste from the clipboard. The text arrives a moment later, so wait for it."""
        self.desktop.copy(text)
        self.keys("ctrl+v")

    def title(self) -> str:
        """The active window's title."""
        return self.screen.title(self.screen.active())

    def titles(self) -> list[str]:
        """The titles of all the program's windows, oldest first."""
        return [self.screen.title(window) for window in self.windows()]

    def switch_to(self, which: Union[str, int]) -> None:
        """Activate the newest window whose title contains `which`, or the one at that index."""
        window = self.windows()[which] if isinstance(which, int) else self.wait(
            lambda: [each for each in self.windows() if str(which) in self.screen.title(each)],
            f"the window {which!r}")[-1]
        self.screen.activate(window)
        self.wait(lambda: self.screen.active() == window, f"the focus on {which!r}")
        self.settle()

    def close_window(self) -> None:
        """Close the active window, as its close button does."""
        window = self.screen.active()
        self.screen.close_window(window)
        self.wait(lambda: window not in self.windows(), "the window to close")
        self.settle()

    def resize(self, width: int, height: int) -> tuple[int, int]:
        """Ask for a size, and return the one taken, which is larger if the content needs it.

        The size is the content's: with no compositor, GTK draws a thin frame around it.
        """
        window = self.screen.active()
        root = self.wait(self._active_window, "a window")
        outer, inner = self.screen.box(window), self.tree.boxes([root])[0]
        frame_x, frame_y = outer.width - inner.width, outer.height - inner.height
        self.screen.place(window, Box(0, 0, width + frame_x, height + frame_y))
        self.wait(lambda: self.screen.box(window)[:2] == (0, 0), "the window to move")
        self.settle()
        self.settle()  # GTK may answer with a size of its own.
        outer = self.screen.box(window)
        return outer.width - frame_x, outer.height - frame_y

    def screenshot(self, path: Union[str, Path], whole_screen: bool = False) -> None:
        """Save a picture of the active window, without its frame."""
        self.settle()
        box = None if whole_screen else self.box(self.wait(self._active_window, "a window"))
        self.screen.picture(box).save(path)

    def _active_window(self) -> Optional[Node]:
        title = self.title()
        windows = sorted(self.tree.windows(),
                         key=lambda window: ("active" in window.states, window.name == title))
        return windows[-1] if windows else None

    def _steady_box(self, node: Node) -> Box:
        box = self.box(node)
        while True:
            self.settle()
            if box == (box := self.box(node)):
                return box

    @staticmethod
    def _wheel_towards(target: Box, view: Box) -> int:
        """The wheel's direction that brings the target's middle clear of the view's edges."""
        x, y = target.centre
        margin = 8
        beyond = {WHEEL_UP: y < view.y + margin, WHEEL_DOWN: y > view.y + view.height - margin,
                  WHEEL_LEFT: x < view.x + margin, WHEEL_RIGHT: x > view.x + view.width - margin}
        return next((wheel for wheel, needed in beyond.items() if needed), 0)

    @contextlib.contextmanager
    def _dump_on_timeout(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError as error:
            raise AssertionError(f"{error}. {self.title()!r} shows:\n{self.dump()}") from None


@contextlib.contextmanager
def session(size: str = "1280x900") -> Iterator[App]:
    """An App with a desktop and a home of its own, for scripts."""
    with Desktop(size) as desktop, tempfile.TemporaryDirectory() as home:
        app = App(desktop, Path(home))
        try:
            yield app
            app.quit()
        finally:
            app.kill()
