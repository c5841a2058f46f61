#!/usr/bin/python3
"""First paint of the Windows program under Wine, beside an empty libadwaita window's.

Run it with `benchmarks/run startup-wine`, which first builds the zip.
"""
import os
import statistics
import subprocess
import sys
from pathlib import Path

from support.desktop import Desktop
from support.programs import SOURCE_DIR
from windows.launch import launched

LAUNCHES = int(os.environ.get("ADIVINA_LAUNCHES", 9))
MOST_TIMES = 1.5
FLOOR = "Empty window"
# Like for like: the floor draws, and finds its fonts, in the way that Adivina does.
LIKE_ADIVINA = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable,vulkan-disable",
                "PANGOCAIRO_BACKEND": "fc"}


def measure() -> dict[str, float]:
    from support import wine  # It needs a Wine to be there.

    folder = wine.unzip(wine.DRIVE / "Adivina") / "bin"
    wine.compile_for_windows(Path(__file__).with_name("windows") / "empty-window.c",
                             folder / "empty.exe", "-mwindows")
    commands = {FLOOR: wine.command(folder / "empty.exe"),
                "Adivina, start page": wine.command(folder / "adivina.exe"),
                **{f"Adivina, {game}": wine.command(folder / "adivina.exe", "--game", game)
                   for game in ("hangman", "bulls", "number")}}
    times: dict[str, list[float]] = {name: [] for name in commands}
    with Desktop("1920x1080") as desktop:
        wine.Windows(desktop)
        # They take turns, so that all meet the same noise. The first turn fills the caches.
        for _ in range(1 + LAUNCHES):
            for name, command in commands.items():
                env = wine.environment(desktop, LIKE_ADIVINA if name == FLOOR else None)
                with launched(desktop.screen, command, env) as (_, first_paint):
                    times[name].append(first_paint)
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def main() -> int:
    if "ADIVINA_WITH_WINE" not in os.environ:
        subprocess.run([SOURCE_DIR / "build-aux/install-packages", "wine"], check=True)
        subprocess.run([SOURCE_DIR / "build-aux/build-windows"], check=True)
        return subprocess.call([SOURCE_DIR / "tests/windows/with-wine", __file__])
    medians = measure()
    for name, median in medians.items():
        print(f"{name:26}{median:7.0f} ms{median / medians[FLOOR]:7.2f} times")
    met = max(medians.values()) <= MOST_TIMES * medians[FLOOR]
    print(f"At most {MOST_TIMES} times: {'met' if met else 'MISSED'}")
    print(f"Load average: {os.getloadavg()[0]:.1f}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
