#!/usr/bin/python3
"""Opening each of the teacher's pages with 30 groups and 200,000 results, against one group."""
import statistics
import sys
import time
from pathlib import Path

from support.drive import App, session
from support.school import fill_school
from support.teaching import open_teachers
from windows.launch import pss_mib

N_GROUPS, RUNS = 30, 3
MAX_RATIO, MAX_MEGABYTES = 2, 100
QUIET_SECONDS, QUIET_MS = 0.3, 2


def main_thread_ms(app: App) -> float:
    return int(Path(f"/proc/{app.pid}/schedstat").read_text().split()[0]) / 1e6


def wait_until_quiet(app: App) -> float:
    before = -float(QUIET_MS)
    while (now := main_thread_ms(app)) - before >= QUIET_MS:
        before = now
        time.sleep(QUIET_SECONDS)
    return now


def click_ms(app: App, button: str) -> float:
    """The CPU that the main thread spends from a click until it has nothing left to do."""
    app.screen.move(*app.scroll_to(app.find(button)))
    start = wait_until_quiet(app)
    app.screen.click(1)
    return wait_until_quiet(app) - start


def open_pages(app: App) -> dict[str, float]:
    app.launch()
    app.find("Docentes")
    times = {"Start page": wait_until_quiet(app), "Players": click_ms(app, "Todos los jugadores")}
    app.switch_to("¿Quién juega?")
    app.keys("Escape")
    app.switch_to(0)
    open_teachers(app)
    times["Pupils"] = click_ms(app, "Estudiantes")
    times["One pupil"] = click_ms(app, "Ana")
    times["Words"] = click_ms(app, "Palabras")
    times["Tasks"] = click_ms(app, "Tareas")
    times["New task"] = click_ms(app, "Nueva tarea")
    times["Live class"] = click_ms(app, "Clase en vivo")
    times["Settings"] = click_ms(app, "Ajustes")
    times["This week"] = click_ms(app, "Esta semana")
    app.find("Quién necesita ayuda")
    times["Family sheets"] = click_ms(app, "Hojas para las familias")
    return times


def measure(n_groups: int) -> tuple[dict[str, float], float]:
    runs, megabytes = [], 0.0
    with session() as app:
        fill_school(app.home, n_groups)
        for _ in range(RUNS):
            runs.append(open_pages(app))
            megabytes = max(megabytes, pss_mib(app.pid) * 1.048576)
            app.quit()
    return {page: statistics.median(run[page] for run in runs) for page in runs[0]}, megabytes


def main() -> int:
    small, _ = measure(1)
    large, megabytes = measure(N_GROUPS)
    ratios = {page: large[page] / small[page] for page in small}

    print(f"Main thread's CPU     1 group  {N_GROUPS} groups  ratio (target: at most {MAX_RATIO})")
    for page, ratio in ratios.items():
        print(f"{page:18} {small[page]:7.0f} ms {large[page]:7.0f} ms  {ratio:5.2f}")
    print(f"Memory (PSS) after all of them {megabytes:5.0f} MB  (target: under {MAX_MEGABYTES})")
    return 0 if max(ratios.values()) <= MAX_RATIO and megabytes < MAX_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
