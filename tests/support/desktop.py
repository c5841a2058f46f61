"""A private desktop: an X server, a window manager, a session bus and an accessibility bus."""
import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Union

import dbus

from .accessible import Bus
from .screen import Screen
from .waiting import wait

# Only the accessibility bus may be started on demand. The portals, keyrings and the like of
# the machine's own desktop would make every launch slow, and different on each machine.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={home}/bus</listen>
<servicedir>{home}/services</servicedir>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>
<allow own="*"/></policy></busconfig>"""
ACCESSIBILITY_SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")

# With no bindings, the window manager takes no key or click for itself.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><animateIconify>no</animateIconify></theme><desktops><number>1</number></desktops>
</openbox_config>"""


def stop_group(process: "subprocess.Popen[Any]", sig: int = signal.SIGKILL) -> None:
    """End a process that was started in a session of its own, with all its children."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, sig)
    process.wait()


class Desktop:
    """A context manager. `env` is the environment of a program that runs on it."""

    def __init__(self, size: str = "1280x900") -> None:
        self._size = size
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> "Desktop":
        with contextlib.ExitStack() as self._cleanup:
            self._home = Path(self._cleanup.enter_context(
                tempfile.TemporaryDirectory(prefix="adivina-", ignore_cleanup_errors=True)))
            self.env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(self._home),
                        "XDG_RUNTIME_DIR": str(self._home), "GSETTINGS_BACKEND": "memory",
                        "GDK_BACKEND": "x11", "GIO_USE_VFS": "local"}
            self._start_screen()
            self._start_buses()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def copy(self, content: Union[str, bytes], kind: str = "UTF8_STRING") -> None:
        """Put text on the clipboard, or bytes of a media type."""
        source = self._home / "clipboard"
        source.write_bytes(content.encode() if isinstance(content, str) else content)
        previous_owner = self.screen.clipboard_owner()
        self._spawn("xclip", "-quiet", "-selection", "clipboard", "-target", kind, str(source))
        wait(lambda: self.screen.clipboard_owner() not in (0, previous_owner), "the clipboard")

    def clipboard(self) -> str:
        """The text on the clipboard."""
        return subprocess.check_output(["xclip", "-out", "-selection", "clipboard"],
                                       env=self.env, encoding="utf-8")

    def _start_screen(self) -> None:
        self.env["DISPLAY"] = ":" + self._start_server(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-r",
            "-screen", "0", f"{self._size}x24")
        # A Spanish keyboard has Ñ and the dead keys, so they are typed as a child types them.
        subprocess.run(["setxkbmap", "es"], env=self.env, check=True)
        config, ready = self._home / "openbox.xml", self._home / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self._spawn("openbox", "--config-file", str(config), "--startup", f"touch {ready}")
        wait(ready.exists, "the window manager")
        self.screen = Screen(self.env["DISPLAY"])
        self._cleanup.callback(self.screen.close)

    def _start_buses(self) -> None:
        services, config = self._home / "services", self._home / "bus.xml"
        services.mkdir()
        (services / ACCESSIBILITY_SERVICE.name).symlink_to(ACCESSIBILITY_SERVICE)
        config.write_text(BUS_CONFIG.format(home=self._home))
        address = self._start_server("dbus-daemon", f"--config-file={config}", "--nofork",
                                     "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        with contextlib.closing(dbus.bus.BusConnection(address)) as session:
            self.bus = Bus(session.call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                                 "GetAddress", "", ()))
        self._cleanup.callback(self.bus.close)

    def _spawn(self, *argv: str, stdout: int = subprocess.DEVNULL) -> "subprocess.Popen[str]":
        process = subprocess.Popen(argv, env=self.env, start_new_session=True, text=True,
                                   stdin=subprocess.DEVNULL, stdout=stdout,
                                   stderr=subprocess.DEVNULL)
        self._cleanup.enter_context(process)
        self._cleanup.callback(stop_group, process, signal.SIGTERM)
        return process

    def _start_server(self, *argv: str) -> str:
        """Start a server, and return the line that it prints when it is ready."""
        output = self._spawn(*argv, stdout=subprocess.PIPE).stdout
        if not output or not (line := output.readline().strip()):
            raise RuntimeError(f"{argv[0]} did not start")
        return str(line)
