#!/usr/bin/python3
"""How instant Adivina is, beside an empty libadwaita window, KHangMan and GCompris.

Everything runs on one private 1080p display with no GPU. Run it with `benchmarks/run startup`.
"""
import dataclasses
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from support.drive import App, session
from support.programs import ADIVINA, BUILD_DIR, Cli, gtk_version
from windows.launch import cpu_ms, launched, pss_mib
from windows.play import AS_SHIPPED
from windows.report import report

SETTLE_SECONDS, IDLE_SECONDS = 2, 2
# A focused field is not idle until GTK stops blinking its cursor.
BLINK_SECONDS = 10
NO_NETWORK = ["unshare", "--map-root-user", "--net"]
# By default, GCompris downloads voices, and fills the screen, which would cost it memory.
GCOMPRIS_SETTINGS = """[%General]
enableAutomaticDownloads=false
previousWidth=900
previousHeight=680
"""


@dataclasses.dataclass
class Program:
    name: str
    command: list[str]
    launches: int
    env: dict[str, str] = dataclasses.field(default_factory=dict)
    paint_times: list[float] = dataclasses.field(default_factory=list)
    pss: float = 0
    idle_cpu: float = 0

    @property
    def first_paint(self) -> float:
        return statistics.median(self.paint_times)


def build_empty_window() -> str:
    program = BUILD_DIR / "empty-window"
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "libadwaita-1"], text=True)
    subprocess.run(["cc", "-O2", Path(__file__).with_name("windows") / "empty-window.c",
                    "-o", program, *flags.split()], check=True)
    return str(program)


def measure_launches(app: App, programs: list[Program]) -> None:
    """Launch them in turns, so that all meet the same noise.

    The first turn fills the caches and is not timed. The last also reads memory and idle CPU.
    """
    for turn in range(max(program.launches for program in programs) + 1):
        for program in (each for each in programs if turn <= each.launches):
            env = app.environment({**AS_SHIPPED, **program.env,
                                   "PATH": os.environ["PATH"] + ":/usr/games"})
            with launched(app.screen, program.command, env) as (group, first_paint):
                if turn > 0:
                    program.paint_times.append(first_paint)
                if turn == program.launches:
                    time.sleep(SETTLE_SECONDS)
                    program.pss = pss_mib(group)
                    time.sleep(BLINK_SECONDS)
                    before = cpu_ms(group)
                    time.sleep(IDLE_SECONDS)
                    program.idle_cpu = max(cpu_ms(group) - before, 0) / IDLE_SECONDS


def main() -> int:
    empty = build_empty_window()
    # Like for like: the floor keeps OpenGL out in the way that Adivina does.
    no_gl = {"GDK_DISABLE": "gl,vulkan"} if gtk_version() >= (4, 16) \
        else {"GDK_DEBUG": "gl-disable,vulkan-disable"}
    floor = Program("Empty window, no OpenGL", [empty], 9, {"GSK_RENDERER": "cairo", **no_gl})
    first = Program("Adivina, first launch", [str(ADIVINA)], 9)
    screens = [first, Program("Adivina, start page", [str(ADIVINA)], 9),
               *(Program(f"Adivina, {game}", [str(ADIVINA), "--game", game], 9)
                 for game in ("hangman", "bulls", "number"))]
    peers = [Program("KHangMan", [*NO_NETWORK, "khangman"], 3),
             Program("GCompris", [*NO_NETWORK, "gcompris-qt", "--window", "--mute"], 3)]
    programs = [floor, Program("Empty window, by default", [empty], 3), *screens, *peers]

    with session("1920x1080") as app:
        (app.home / "config/gcompris").mkdir(parents=True)
        (app.home / "config/gcompris/gcompris-qt.conf").write_text(GCOMPRIS_SETTINGS)
        first.env["XDG_DATA_HOME"] = str(app.home / "nobody")
        Cli(app.home)("play", "number", "--player", "Ana", "--secret", 7, stdin="7\n")
        measure_launches(app, programs)
        print(f"{'':26}{'first paint':>14}{'PSS':>12}{'idle CPU':>14}")
        for each in programs:
            print(f"{each.name:26}{each.first_paint:11.0f} ms{each.pss:8.1f} MiB"
                  f"{each.idle_cpu:9.1f} ms/s", flush=True)

    print(f"Load average: {os.getloadavg()[0]:.1f}\n")

    # Each target is held against the worst of Adivina's screens.
    paint, pss = max(each.first_paint for each in screens), max(each.pss for each in screens)
    results = [
        report("First paint / empty window's", paint / floor.first_paint, "times", 1.3),
        *(report(f"First paint / {peer.name}'s", paint / peer.first_paint, "times", 0.33)
          for peer in peers),
        report("Memory / empty window's", pss / floor.pss, "times", 1.7),
        *(report(f"Memory / {peer.name}'s", pss / peer.pss, "times", 0.6) for peer in peers),
        report("CPU when idle", max(each.idle_cpu for each in screens), "ms/s", 0.1),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
