#!/usr/bin/python3
"""Whether the window keeps answering while it reads and saves a list of 50,000 entries."""
import itertools
import string
import sys
import time
from pathlib import Path
from typing import Callable

from support.drive import App, session
from windows.launch import pss_mib

ENTRIES = 50000
MAX_STALL_MS, MAX_MEGABYTES = 100, 100
WATCH_SECONDS = 2


def main_thread_ms(app: App) -> float:
    return int(Path(f"/proc/{app.pid}/schedstat").read_text().split()[0]) / 1e6


def longest_stall_ms(app: App, action: Callable[[], None]) -> float:
    """The most CPU that the main thread spends before it answers a ping, after `action`."""
    window = app.screen.active()
    action()
    end, longest = time.monotonic() + WATCH_SECONDS, 0.0
    while time.monotonic() < end:
        start = main_thread_ms(app)
        ping = app.screen.ping(window)
        while not app.screen.answered(ping):
            time.sleep(0.001)
        longest = max(longest, main_thread_ms(app) - start)
    return longest


def main() -> int:
    endings = itertools.islice(itertools.product(string.ascii_lowercase, repeat=4), ENTRIES)
    text = "".join(f"ñandú{''.join(ending)}\tAve que corre, pero no vuela\n" for ending in endings)
    with session() as app:
        app.launch(app.home / "missing.txt")
        app.find("Pegar lista")
        app.desktop.copy(text)
        reading = longest_stall_ms(app, lambda: app.screen.press("ctrl+v"))
        app.find(f"{ENTRIES} palabras")
        megabytes = pss_mib(app.pid) * 1.048576
        saving = longest_stall_ms(app, lambda: app.screen.press("ctrl+s"))
        app.find(f"{ENTRIES} palabras en español")

    print(f"Longest stall while reading  {reading:5.0f} ms  (target: under {MAX_STALL_MS})")
    print(f"Longest stall while saving   {saving:5.0f} ms  (target: under {MAX_STALL_MS})")
    print(f"Memory (PSS) in the preview  {megabytes:5.0f} MB  (target: under {MAX_MEGABYTES})")
    return 0 if max(reading, saving) < MAX_STALL_MS and megabytes < MAX_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
