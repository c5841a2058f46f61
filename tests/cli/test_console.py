"""adivina-cli in a terminal of its own, which Wine makes a Windows console."""
import os
import pty
import re
import select
import subprocess
import termios

import pytest

from support.programs import UNDER_WINE
from support.waiting import wait

ESCAPES = re.compile(r"\x1b\[[?\d;]*[A-Za-z]|\s")


class Console:
    def __init__(self, cli, *arguments):
        self.keyboard, terminal = pty.openpty()
        if UNDER_WINE:
            # Wine turns this off only once it reads, and Enter must reach it as it is.
            modes = termios.tcgetattr(terminal)
            termios.tcsetattr(terminal, termios.TCSANOW, [modes[0] & ~termios.ICRNL, *modes[1:]])
        self.process = subprocess.Popen(["setsid", "--ctty", *cli.command(*arguments)], env=cli.env,
                                        stdin=terminal, stdout=terminal, stderr=terminal)
        self.terminal, self.output = terminal, b""

    def shows(self, text):
        """Wine moves the cursor in place of spaces, so they do not count."""
        while select.select([self.keyboard], [], [], 0)[0]:
            self.output += os.read(self.keyboard, 4096)
        return ESCAPES.sub("", text) in ESCAPES.sub("", self.output.decode(errors="replace"))

    def answer(self, question, keys):
        wait(lambda: self.shows(question), question)
        self.output = b""
        os.write(self.keyboard, keys.encode())


@pytest.fixture
def console(cli):
    opened = []
    yield lambda *arguments: opened.append(Console(cli, *arguments)) or opened[-1]
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.keyboard)
        os.close(each.terminal)


def test_spanish_is_typed_and_shown(console):
    game = console("play", "hangman", "--secret", "cigüeña")
    game.answer("¿Quieres ver las instrucciones?", "n\r")
    game.answer("oportunidades", "cigüeña\r")
    game.answer("¿Jugar otra vez?", "n\r")
    assert game.process.wait(60) == 0


def test_ctrl_c_closes_a_class(console, cli):
    lesson = console("serve", "--port", "0")
    lesson.answer("Ctrl+C", "\x03")
    assert lesson.process.wait(60) == 0
    assert "clase" in cli("serve", "--resume", status=1).stderr


def test_a_pipe_may_end_its_lines_as_windows_does(cli):
    said = cli("play", "hangman", "--secret", "niño", stdin="ñ\r\nniño\r\nn\r\n").stdout
    assert "¡Felicidades!" in said and "\r" not in said
