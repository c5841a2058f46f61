"""Time to first paint, memory and idle CPU of any desktop program."""
import contextlib
import os
import re
import subprocess
import time
from pathlib import Path
from typing import Iterator, Mapping, Sequence

from support.desktop import stop_group
from support.screen import Box, Screen
from support.waiting import wait

SAMPLED_ROWS = 8


def is_painted(screen: Screen, window: int) -> bool:
    """Whether the window shows more than one colour. A splash screen counts."""
    x, y, width, height = screen.box(window)
    rows = (Box(x, y + height * (2 * row + 1) // (2 * SAMPLED_ROWS), width, 1)
            for row in range(SAMPLED_ROWS))
    return any(screen.picture(row).getcolors(maxcolors=1) is None for row in rows)


@contextlib.contextmanager
def launched(screen: Screen, command: Sequence[str],
             env: Mapping[str, str]) -> Iterator[tuple[int, float]]:
    """Run a program. Give its process group and the milliseconds to its first paint."""
    started = time.monotonic()
    child = subprocess.Popen(command, env=env, start_new_session=True,
                             stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        wait(lambda: any(is_painted(screen, window) for window in screen.windows()),
             f"a painted window from {' '.join(command)}", interval=0.003)
        yield child.pid, (time.monotonic() - started) * 1000
    finally:
        stop_group(child)
        wait(lambda: not screen.windows(), "the window to go")


def _sum_over_group(group: int, files: str, pattern: str) -> int:
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):  # Any process may end while it is being read.
            if os.getpgid(int(process.name)) == group:
                total += sum(int(number) for file in process.glob(files)
                             for number in re.findall(pattern, file.read_text(), re.MULTILINE))
    return total


def pss_mib(group: int) -> float:
    return _sum_over_group(group, "smaps_rollup", r"^Pss: +(\d+)") / 1024


def cpu_ms(group: int) -> float:
    """The scheduler's own count, which sees work too short for a clock tick."""
    return _sum_over_group(group, "task/*/schedstat", r"^(\d+)") / 1e6
