"""A seeded storm of clicks and keys, which must cause no crash, leak or warning.

ADIVINA_STORM_SEED and ADIVINA_STORM_STEPS make a different or a longer one.
"""
import collections
import os
import random

import pytest

from support.accessible import CONTROLS, FIELDS
from test_pupil_windows import open_task, set_up_class

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("ADIVINA_STORM_SEED", 1))
STEPS = int(os.environ.get("ADIVINA_STORM_STEPS", 80))

KEYS = ["Tab", "Tab", "shift+Tab", "Return", "space", "Escape", "BackSpace", "Up", "Down", "Left",
        "Right", "Delete", "KP_End", "KP_Enter", "dead_acute", "Caps_Lock", "F1", "F11", "alt+Left",
        "F2", "F4", "ctrl+z", "ctrl+n", "ctrl+a", *"aeñsnx0123"]
TYPED = ["ñandú", "0123", "987", "1123", "50", "7", "-1", "O'Brien", "<b>Ana&", "=1+1", " ", "%s%n"]
PASTED = ["sol\nluna: sale de noche\n<b>&\t<i>", "日本語 🐄", "\u202e\u200b\u0301", "a" * 5000]
SIZES = [(360, 600), (700, 500), (1200, 850)]
# The storm ends, hides and resizes windows in ways that it can come back from.
WINDOW_CONTROLS = {"Minimize", "Maximize", "Minimizar", "Maximizar"}


class Storm:
    def __init__(self, app, arguments, seed):
        self.app, self.arguments = app, (*arguments, "--seed", seed)
        self.random = random.Random(f"{seed} {arguments}")
        self.clicks = collections.Counter()

    def step(self):
        if not self.focus_a_window():
            self.app.launch(*self.arguments, animations=True)
        nodes = self.app.nodes()
        if self.kill_at_file_chooser(nodes):
            return
        action, = self.random.choices(
            [self.click, self.press, self.paste, self.resize, self.change_window],
            [60, 27, 4, 4, 5])
        action(nodes)

    def finish(self):
        """Quit cleanly, unless the last step opened the file chooser."""
        if not self.kill_at_file_chooser(self.app.nodes() if self.focus_a_window() else []):
            self.app.quit()

    def kill_at_file_chooser(self, nodes):
        """GTK's file chooser is not ours to test: it leaks, and could write anywhere."""
        found = any(node.role == "dialog" or node.name == "GtkFileChooserWidget" for node in nodes)
        if found:
            print("kill at", repr(nodes[0].name))
            self.app.kill()
        return found

    def focus_a_window(self):
        windows = self.app.windows()
        if windows and self.app.screen.active() not in windows:
            self.app.screen.activate(windows[-1])
            self.app.settle()
        return windows

    def click(self, nodes):
        controls = [node for node in nodes if node.role in CONTROLS and node.sensitive
                    and node.name not in WINDOW_CONTROLS]
        if not controls:
            return
        # What has been clicked least is likeliest, which leads the storm to every screen.
        # A row of like controls, such as the letters, weighs little more than one.
        weights = [1 / (1 + self.clicks[node.name]) ** 3 / len(node.parent.children) ** 0.7
                   for node in controls]
        node, = self.random.choices(controls, weights)
        self.clicks[node.name] += 1
        print("click", node.role, repr(node.name))
        self.app.click(node)
        if node.role in FIELDS:
            text = self.random.choice(TYPED) + self.random.choice(["", "\n", "\n"])
            print("type", repr(text))
            self.app.type(text)
        elif self.random.random() < 0.1:
            print("click again")
            self.app.screen.click()
            self.app.settle()

    def press(self, _):
        key = self.random.choice(KEYS)
        print("press", key)
        self.app.keys(key)

    def paste(self, _):
        text = self.random.choice(PASTED)
        print("paste", ascii(text[:40]))
        self.app.paste(text)

    def resize(self, _):
        width, height = self.random.choice(SIZES)
        print("resize", width, height)
        window = self.app.screen.active()
        self.app.screen.place(window, self.app.screen.box(window)._replace(
            x=0, y=0, width=width, height=height))
        self.app.settle()

    def change_window(self, _):
        window = self.random.choice(self.app.windows())
        close = self.random.random() < 0.5
        print("close" if close else "activate", repr(self.app.screen.title(window)))
        (self.app.screen.close_window if close else self.app.screen.activate)(window)
        self.app.settle()


def rage(storm):
    for _ in range(STEPS):
        storm.step()
    storm.finish()
    assert len(storm.clicks) >= 5


@pytest.fixture
def no_browser(home):
    """A link that the storm follows opens nothing."""
    for folder in "data/applications", "config":
        (home / folder).mkdir(parents=True, exist_ok=True)
    (home / "data/applications/nothing.desktop").write_text(
        "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (home / "config/mimeapps.list").write_text("[Default Applications]\n" + "".join(
        f"x-scheme-handler/{scheme}=nothing.desktop\n" for scheme in ("http", "https")))


@pytest.mark.parametrize("arguments, seed", [
    ((), SEED), ((), SEED + 1), (("--game", "hangman"), SEED), (("--game", "bulls"), SEED),
    (("--game", "number"), SEED), (("--game", "number", "--level", "easy"), SEED),
    (("lista.txt",), SEED)], ids=str)
def test_storm(app, home, no_browser, arguments, seed):
    (home / "lista.txt").write_text("gato: maúlla\nperro: ladra\n7\n")
    rage(Storm(app, arguments, seed))


@pytest.mark.parametrize("kind, game, item", [
    ("write", "hangman", "volcán"), ("path", "bulls", None)])
def test_storm_from_a_task(app, cli, home, no_browser, kind, game, item):
    item = item or cli("path", game).stdout.split("\t")[0]
    set_up_class(cli, home, f"""
        INSERT INTO tasks (id, group_id, kind, title, language, created_at)
            VALUES (1, 1, '{kind}', '<b>Tarea', 'es', 1);
        INSERT INTO task_items (task, place, game, item, clue, picture)
            VALUES (1, 0, '{game}', '{item}', NULL, NULL);""")
    app.launch("--seed", SEED, animations=True)
    app.click("Ana")
    open_task(app, "<b>Tarea")
    rage(Storm(app, (), SEED))
