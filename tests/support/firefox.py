"""Firefox, driven by its own protocol, Marionette, since Debian has no geckodriver."""
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Any

import pytest

from .waiting import TIMEOUT_SECONDS, wait

PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "dom.ipc.processCount": 1,
               "dom.ipc.processPrelaunch.enabled": False, "media.webspeech.synth.enabled": False,
               "ui.useOverlayScrollbars": 1}


class Firefox:
    """Headless, and unable to look up any host."""

    def __init__(self, profile: Path, width: int, height: int) -> None:
        program = shutil.which("firefox-esr")
        if not program:
            pytest.skip("it needs firefox-esr")
        (profile / "user.js").write_text("".join(
            f"user_pref({json.dumps(key)}, {json.dumps(value)});\n"
            for key, value in PREFERENCES.items()))
        self._process = subprocess.Popen(
            [program, "--headless", "--marionette", "--remote-allow-system-access",
             "--no-remote", "--profile", profile],
            env={**os.environ, "HOME": str(profile)}, stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL)
        try:
            told = profile / "MarionetteActivePort"
            port = int(wait(lambda: told.read_text() if told.exists() else "", "Firefox's port"))
            self._stream = socket.create_connection(("127.0.0.1", port),
                                                    2 * TIMEOUT_SECONDS).makefile("rwb")
            self._read()
            self.ask("NewSession")
            self._resize(width, height)
        except BaseException:
            self.quit()
            raise

    def _resize(self, width: int, height: int) -> None:
        """No window is as narrow as a phone, so the page is made smaller within it."""
        self.ask("SetContext", "Marionette", value="chrome")
        self.ask("ExecuteScript", args=[], script="gBrowser.selectedBrowser.style.cssText ="
                 f" 'max-width: {width}px; max-height: {height}px'")
        self.ask("SetContext", "Marionette", value="content")

    def _read(self) -> Any:
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def ask(self, command: str, group: str = "WebDriver", **parameters: object) -> Any:
        message = json.dumps([0, 1, f"{group}:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._read()
        assert not error, error
        return answer and answer.get("value")

    def find(self, selector: str) -> str:
        return str(*self.ask("FindElement", using="css selector", value=selector).values())

    def quit(self) -> None:
        self._process.terminate()
        self._process.wait()
