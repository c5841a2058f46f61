"""The Orca screen reader on a private desktop. What it says is read from its debug log."""
import json
import os
import re
import subprocess
from pathlib import Path

from .desktop import Desktop, stop_group
from .programs import environment
from .waiting import wait

# Orca runs this file when it starts. Its log would otherwise be written in large blocks.
CUSTOMIZATIONS = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
# If Orca echoes Enter after the window that it opened has shown, it takes that window's focus in
# silence. Which comes first is up to the scheduler.
SETTINGS = {"general": {}, "pronunciations": {}, "keybindings": {}, "profiles": {
    "default": {"profile": ["Default", "default"], "enableActionKeys": False}}}
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*?\}|None|\[.*?\])?$",
                    re.DOTALL | re.MULTILINE)
# With no Spanish locale generated, newer releases of Orca name roles in English.
ROLE_NAMES = {"button": "botón", "password text": "texto de contraseña"}


class Orca:
    """A context manager. Orca has no voice to speak aloud with."""

    def __init__(self, desktop: Desktop, home: Path) -> None:
        self._env = environment(home, {**desktop.env, "LANGUAGE": "es", "G_DEBUG": None})
        self._log = home / "orca.log"
        self._settings = home / "orca"
        self._heard = 0

    @staticmethod
    def is_running() -> bool:
        """Whether this user has an Orca already, on any desktop."""
        return subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"],
                              stdout=subprocess.DEVNULL).returncode == 0

    def __enter__(self) -> "Orca":
        self._settings.mkdir()
        (self._settings / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        (self._settings / "user-settings.conf").write_text(json.dumps(SETTINGS))
        self._log.touch()
        self._process = subprocess.Popen(
            ["orca", "--user-prefs", self._settings, "--debug-file", self._log, "-d", "braille"],
            env=self._env, start_new_session=True, stdin=subprocess.DEVNULL)
        try:
            wait(lambda: self._process.poll() is not None or self.said(), "Orca to start")
            assert self._process.poll() is None, "Orca did not start"
        except BaseException:
            stop_group(self._process)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        stop_group(self._process)

    def said(self) -> str:
        """All that it has said, an utterance on each line."""
        utterances = SPEECH.findall(self._log.read_text(errors="replace"))
        text = "".join(" ".join(each.split()) + "\n" for each in utterances)
        return re.sub("|".join(ROLE_NAMES), lambda role: ROLE_NAMES[role[0]], text)

    def hear(self, *phrases: str) -> str:
        """Wait for phrases, in order, after those last heard. Return all said up to them."""
        pattern = re.compile(".*?".join(map(re.escape, ("", *phrases))), re.DOTALL)
        try:
            found = wait(lambda: pattern.match(self.said(), self._heard), interval=0.1)
        except TimeoutError:
            raise AssertionError(f"Orca did not say {phrases}, but:\n"
                                 f"{self.said()[self._heard:]}") from None
        self._heard = found.end()
        return found.group()
