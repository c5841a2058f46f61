"""The life of the desktop program under test: starting it, waiting for it and ending it."""
import contextlib
import os
import re
import subprocess
import time
from pathlib import Path
from typing import Callable, Optional, Sequence, TypeVar

from . import waiting
from .accessible import Tree
from .desktop import Desktop, stop_group
from .programs import ADIVINA, BUILD_DIR, Argument, Changes, environment, gtk_schemas

T = TypeVar("T")

FRAME_SECONDS = 1 / 60
COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|runtime error")
PING_SECONDS = 5
MEND_GTK = BUILD_DIR / "tests/support/libmend-gtk.so"


class Process:
    """adivina on a private desktop, for the user whose home is `home`."""

    def __init__(self, desktop: Desktop, home: Path) -> None:
        self.desktop, self.screen, self.home = desktop, desktop.screen, home
        self.command: Sequence[Argument] = [ADIVINA]
        self.pid = 0
        self._child: Optional["subprocess.Popen[bytes]"] = None
        self._log = home / "adivina.log"

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def output(self) -> str:
        """What the last launch has written to its standard output and error."""
        return self._log.read_text(errors="replace")

    def environment(self, changes: Changes = None) -> dict[str, str]:
        desktop = {name: value for name, value in self.desktop.env.items() if name != "HOME"}
        return environment(self.home, {**desktop, "GSK_RENDERER": "cairo",
                                       "GSETTINGS_SCHEMA_DIR": str(gtk_schemas()),
                                       "XDG_CACHE_HOME": self.desktop.env["HOME"],
                                       **(changes or {})})

    def launch(self, *arguments: Argument, env: Changes = None, dark: bool = False,
               animations: bool = False) -> None:
        """Start the program, quitting it first if it runs, and wait for its window."""
        self.quit()
        self._configure_gtk(animations)
        self.screen.release_locks()
        self.screen.move(0, 0)
        scheme = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else None}
        preload = {"LD_PRELOAD": str(MEND_GTK)}
        with self._log.open("wb") as log:
            self._child = subprocess.Popen(
                [*map(str, (*self.command, *arguments))], start_new_session=True, cwd=self.home,
                env=self.environment({**scheme, **preload, **(env or {})}),
                stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self.pid = self.wait(self._pid_of_active_window, "the first window")
        name = self.wait(lambda: self.desktop.bus.name_of(self.pid), "the accessible tree")
        self.tree = Tree(self.desktop.bus, name)
        self.settle()

    def wait(self, test: Callable[[], Optional[T]], what: str = "a condition",
             timeout: float = waiting.TIMEOUT_SECONDS) -> T:
        """Return the first true result of `test`. Fail at once if the program ends."""
        def attempt() -> Optional[T]:
            result = test()
            assert result or self.running, f"adivina ended before {what}:\n{self.output()}"
            return result

        return waiting.wait(attempt, what, timeout)

    def windows(self) -> list[int]:
        """The program's X windows, oldest first."""
        return [window for window in self.screen.windows() if self.screen.pid(window) == self.pid]

    def settle(self) -> None:
        """Wait until the program has handled all input and drawn the result.

        Work that it left to a timer or to another thread may still be going on.
        """
        waiting.wait(self._answers_a_ping, "adivina to handle its input")
        # It has drawn once it sleeps through a whole frame. An animation never lets it.
        with contextlib.suppress(OSError):
            for _ in range(100):
                before = self._activity()
                time.sleep(1.2 * FRAME_SECONDS)
                if before.startswith(("S", "Z")) and before == self._activity():
                    break
        # That sleep may have been a wait for the X server, in the middle of a frame.
        waiting.wait(self._answers_a_ping, "adivina to finish its frame")

    def quit(self) -> None:
        """Quit with Ctrl+Q. Fail on a crash, a warning or a sanitizer's report."""
        if not self._child:
            return
        try:
            waiting.wait(self._ask_to_quit, "adivina to quit", interval=0.1)
            status = self._child.returncode
        finally:
            self.kill()
        output = self.output()
        assert status == 0 and not COMPLAINT.search(output), \
            f"adivina exited with {status}:\n{output}"

    def kill(self) -> None:
        """End the program with SIGKILL, as a crash would."""
        if self._child:
            stop_group(self._child)
            self._child = None
            waiting.wait(lambda: not self.windows(), "the windows to go")

    def _answers_a_ping(self) -> bool:
        """A ping to a window that is only just showing can get lost, so this gives up early."""
        window = self.screen.active()
        ping = self.screen.ping(window) if window in self.windows() else 0
        with contextlib.suppress(TimeoutError):
            return waiting.wait(lambda: self.screen.answered(ping) or window not in self.windows(),
                                timeout=PING_SECONDS, interval=0.004)
        return False

    def _ask_to_quit(self) -> bool:
        if self.running and (windows := self.windows()):
            if self.screen.popups():
                self.screen.press("Escape")
            if self.screen.active() not in windows:
                self.screen.activate(windows[-1])
            self.screen.press("ctrl+q")
            self.settle()
            # A dialog of GTK's own has none of the application's shortcuts.
            if len(remaining := self.windows()) > 1:
                self.screen.close_window(remaining[-1])
        return not self.running

    def _pid_of_active_window(self) -> Optional[int]:
        """It is the command's own, or a child's when the command is a launcher."""
        pid = self.screen.pid(self.screen.active())
        with contextlib.suppress(ProcessLookupError):
            if pid and self._child and os.getsid(pid) == self._child.pid:
                return pid
        return None

    def _activity(self) -> str:
        """The main thread's state, and how often it has run."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return " ".join(re.findall(r"(?:State|ctxt_switches):\s+(\w+)", status))

    def _configure_gtk(self, animations: bool) -> None:
        folder = self.home / "config/gtk-4.0"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={animations:d}\ngtk-cursor-blink=0\n")
