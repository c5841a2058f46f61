#!/usr/bin/python3
"""How smooth the games' motion is, in full screen on a private 1080p display with no GPU.

The X server reports each change to the window. A frame's time is the gap between two changes while
an animation runs. Run it with `benchmarks/run animation`.
"""
import statistics
import sys
import time

from Xlib import X
from Xlib.display import Display
from Xlib.ext import damage

from support.drive import App, session
from windows.play import AS_SHIPPED

LIMIT_MS, SHARE = 33, 0.95
# The shortest animation of a move. Later changes may be the cursor's, which rests between blinks.
MOTION_MS = 300
# One frame reaches the server as several rectangles at once.
SAME_FRAME_MS = 4
# Each round's flags, then its moves. All but the last key of a move are typed before the timing.
ROUNDS = {
    "Letters pop": (["hangman", "--secret", "murciélago"], list("murcielago")),
    "Animals trot, padlock opens": (["bulls", "--secret", "5082"],
                                    ["1258\n", "5208\n", "8052\n", "2085\n", "5082\n"]),
    "Balloon flies": (["number", "--secret", "37", "--seed", "1"], ["95\n", "37\n"]),
    "Doors close": (["number", "--secret", "7", "--level", "easy", "--seed", "2"], ["15\n", "7\n"]),
}
RIVAL_SECONDS = 1.6


def changes_during(watcher: Display, seconds: float) -> list[int]:
    """The server's times of the changes so far, after waiting that long."""
    time.sleep(seconds)
    watcher.sync()
    events = [watcher.next_event() for _ in range(watcher.pending_events())]
    return [event.timestamp for event in events if event.type != X.MappingNotify]


def frame_times(changes: list[int]) -> list[int]:
    gaps = ((before, after - before) for before, after in zip(changes, changes[1:]))
    return [gap for start, gap in gaps if gap > SAME_FRAME_MS and start < changes[0] + MOTION_MS]


def watch(app: App) -> Display:
    window = app.screen.active()
    app.screen.set_fullscreen(window, True)
    app.wait(lambda: app.screen.box(window)[:2] == (0, 0), "full screen")
    watcher = Display(app.desktop.env["DISPLAY"])
    watcher.damage_query_version()
    watcher.create_resource_object("window", window).damage_create(
        damage.DamageReportRawRectangles)
    return watcher


def measure_round(app: App, flags: list[str], moves: list[str]) -> list[int]:
    app.launch("--game", *flags, env=AS_SHIPPED, animations=True)
    watcher = watch(app)
    times = []
    for move in moves:
        app.screen.type(move[:-1])
        changes_during(watcher, RIVAL_SECONDS if "number" in flags else 0.3)
        app.screen.type(move[-1])
        times += frame_times(changes_during(watcher, 0.6))
    watcher.close()
    return times


def measure_path(app: App) -> list[int]:
    """A stop's doors open, its sticker comes, and the child's face walks on."""
    app.launch("--seed", 1, env=AS_SHIPPED, animations=True)
    app.click("Adivina el número")
    app.keys("0", "Return")
    app.find("Me toca")
    watcher = watch(app)
    times = []
    while not app.find_all("Mi álbum"):
        doors = [name for name in app.names("push button") if name.isdigit()]
        choose = max if app.find_all(containing="es mayor que") else min
        app.screen.type(choose(doors, key=int) if doors else "")
        changes_during(watcher, 0.5)
        app.screen.type("\n")
        times += frame_times(changes_during(watcher, 0.8))
    watcher.close()
    return times


def main() -> int:
    everything = []
    with session("1920x1080") as app:
        measured = {name: measure_round(app, *round_) for name, round_ in ROUNDS.items()}
        for name, times in {**measured, "A stop of the path": measure_path(app)}.items():
            print(f"{name:30}{len(times):4} frames, median {statistics.median(times):3.0f} ms, "
                  f"slowest {max(times):3} ms", flush=True)
            everything += times
    share = sum(each <= LIMIT_MS for each in everything) / len(everything)
    print(f"\nFrames within {LIMIT_MS} ms: {share:.1%}, at least {SHARE:.0%} "
          f"{'met' if share >= SHARE else 'MISSED'}")
    return 0 if share >= SHARE else 1


if __name__ == "__main__":
    sys.exit(main())
