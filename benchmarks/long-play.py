#!/usr/bin/python3
"""How soon a click shows, and how much memory a thousand rounds add.

Run it with `benchmarks/run long-play`.
"""
import statistics
import sys

from support.drive import session
from windows.play import click_to_picture_ms, pss_over_rounds
from windows.report import report

FRAME_MS = 1000 / 60
WARM_ROUNDS, ROUNDS = 100, 1000


def main() -> int:
    with session("1920x1080") as app:
        clicks = click_to_picture_ms(app)
        print(f"Click to new picture: {', '.join(f'{click:.0f}' for click in clicks)} ms")
        warm, last = pss_over_rounds(app, [WARM_ROUNDS, ROUNDS])
    results = [
        report("Click to new picture, full screen, median", statistics.median(clicks) / FRAME_MS,
               "frames", 2),
        report(f"Memory growth from round {WARM_ROUNDS} to {ROUNDS}", last - warm, "MiB", 1),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
