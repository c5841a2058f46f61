#!/usr/bin/python3
"""Takes the screenshots in docs/pictures from the real windows.

Usage, after tests/run has built the program: PYTHONPATH=tests build-aux/make-pictures.py
"""
import re
import urllib.parse
import urllib.request

from support.drive import App, session
from support.programs import SOURCE_DIR, Cli
from support.pupils import change_store
from support.school import fill_school
from support.teaching import open_desk

PICTURES = SOURCE_DIR / "docs/pictures"
NICKNAMES = ["Cometa", "Lince", "Nube", "Trueno", "Chispa", "Coral"]
WEEKS_WORDS = """1. volcán: Montaña que echa lava
2. glaciar: Río de hielo
3. desierto: Allí casi nunca llueve
4. 2026
5. selva: Bosque cálido y húmedo
6. isla: Tierra rodeada de agua"""


def take(app: App, name: str) -> None:
    app.screen.move(1279, 899)
    app.screenshot(PICTURES / f"{name}.png")


def play_some_rounds(cli: Cli) -> None:
    for index, nickname in enumerate(NICKNAMES):
        wins, losses = (1, 3) if index == 1 else (2 + index % 3, index % 2)
        for game, secret in ("hangman", "ventana"), ("bulls", "3967"), ("number", "37"):
            for move in [secret] * wins + ["me rindo"] * (losses if game == "bulls" else 0):
                cli("play", game, "--player", nickname, "--secret", secret, stdin=move + "\n")


def master_some_stops(cli: Cli) -> None:
    for index, stop in enumerate(cli("path", "hangman").stdout.splitlines()[:7]):
        change_store(cli, "INSERT INTO facts (player, subject, id, turn, kind, game, at)"
                     " SELECT id, ?, ?, 1, 'mastered', 'hangman', 0 FROM players WHERE name = ?",
                     stop.split("\t")[0], index, NICKNAMES[0])


def take_games(app: App) -> None:
    app.launch()
    take(app, "start")
    app.click("Cometa")
    app.click("Ahorcado")
    app.find("Jugar ya")
    take(app, "modes")
    app.click("El camino")
    app.find("Mi álbum")
    take(app, "path")
    app.launch("--game", "hangman", "--secret", "ventana", "--level", "easy")
    app.type("aosin")
    app.keys("F3")
    take(app, "hangman")
    app.launch("--game", "bulls", "--secret", "3967")
    app.type("1234\n5678\n0128\n6937\n")
    for digit in "0128":
        app.click(f"Libreta: {digit}")
    app.keys("F2", "F2")
    app.find(containing="intento")
    take(app, "bulls")
    app.launch("--game", "number", "--secret", "37", "--seed", 1)
    for attempt, guess in (2, 70), (4, 50):
        app.type(f"{guess}\n")
        app.find(containing=f"Intento {attempt}, Computadora")
    take(app, "number")


def join(address: str, code: str, nickname: str) -> None:
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                          urllib.request.HTTPCookieProcessor())
    ticket = re.findall('name="ticket" value="([^"]*)"', browser.open(address).read().decode())
    form = {"code": code, "name": nickname, "ticket": ticket[0]}
    browser.open(f"{address}/join", urllib.parse.urlencode(form).encode())
    browser.open(f"{address}/play/{('hangman', 'bulls', 'number')[len(nickname) % 3]}")


def take_teacher_tools(app: App) -> None:
    open_desk(app, "Palabras")
    app.paste(WEEKS_WORDS)
    app.find("5 palabras")
    take(app, "lists")
    open_desk(app, "Clase en vivo")
    app.click("Abrir una clase nueva")
    app.find(containing="127.0.0.1:")
    shown = "\n".join(app.names())
    address = "http://" + re.findall(r"127\.0\.0\.1:\d+", shown)[0]
    for nickname in NICKNAMES:
        join(address, re.findall(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}\b", shown)[0], nickname)
    app.find(containing=NICKNAMES[-1])
    take(app, "class")


def take_report(app: App) -> None:
    open_desk(app)
    take(app, "teachers")
    app.quit()
    fill_school(app.home, 1)
    open_desk(app)
    take(app, "report")


def main() -> None:
    with session() as app:
        play_some_rounds(Cli(app.home))
        master_some_stops(Cli(app.home))
        take_games(app)
        take_teacher_tools(app)
    with session() as app:
        take_report(app)


if __name__ == "__main__":
    main()
