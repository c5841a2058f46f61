#!/usr/bin/python3
"""Whether the teacher's lists open as fast when there are 300 of them as when there are 30."""
import sys
from pathlib import Path

from support.drive import session
from support.teaching import open_desk

FEW, MANY = 30, 300
MAX_RATIO = 1.5
REPEATS = 3
WORDS = "".join(f"palabra {number}\tUna adivinanza corta\tnormal\n" for number in range(20))


def opening_ms(count: int) -> float:
    """The CPU that the main thread spends from the click until the page is drawn."""
    with session() as app:
        (folder := app.home / "data/adivina/lists").mkdir(parents=True)
        for number in range(count):
            (folder / f"{number:03}.tsv").write_text(
                f"#adivina-list: 1\n#title: Semana {number}\n#language: es\n#picture: 📝\n"
                f"#group: teacher\n{WORDS}")
        open_desk(app)
        app.screen.move(*app.scroll_to(app.find("Palabras")))
        app.settle()
        schedule = Path(f"/proc/{app.pid}/schedstat")
        start = int(schedule.read_text().split()[0])
        app.screen.click(1)
        app.find("Pegar lista")
        app.settle()
        return (int(schedule.read_text().split()[0]) - start) / 1e6


def main() -> int:
    few, many = (min(opening_ms(count) for _ in range(REPEATS)) for count in (FEW, MANY))
    print(f"Opening with {FEW} lists {few:.0f} ms, with {MANY} {many:.0f} ms: "
          f"ratio {many / few:.2f} (target: at most {MAX_RATIO})")
    return 0 if many / few <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
