#!/usr/bin/python3
"""How soon the teacher's real window shows a click, with and without 1,000 pupils playing.

Each asks for a hint before every guess.
"""
import ctypes
import multiprocessing.sharedctypes
import re
import socket
import statistics
import sys
import time

from support.drive import App, session
from support.screen import Box
from support.teaching import open_desk

LOOPBACK = "127.0.0.1"
PUPILS = 1000
MAX_WAVES = 200
CLICKS = 20
TARGET_MS = 100


def wave(port: int, requests: list[tuple[str, str, str]]) -> list[str]:
    """Post every (path, cookie, form) before reading any reply."""
    connections = []
    for path, cookie, form in requests:
        connections.append(socket.create_connection((LOOPBACK, port), 30))
        connections[-1].sendall(
            f"POST {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nCookie: {cookie}\r\nAdivina-Live: 1\r\n"
            f"Content-Length: {len(form)}\r\n\r\n{form}".encode())
    replies = []
    for connection in connections:
        with connection, connection.makefile(encoding="utf-8") as stream:
            replies.append(stream.read())
    return replies


def choose_move(page: str) -> str:
    step = re.findall(r'name="step" value="(\w+)"', page)[0]
    letters = re.findall(r'name="guess" value="([A-Z])"', page)
    if letters and "message hint" not in page:
        return f"step={step}&move=hint"
    return f"step={step}&guess={letters[0]}" if letters else f"step={step}&move=again"


def play(port: int, code: str, moves: ctypes.c_int) -> None:
    joined = wave(port, [("/join", "", f"code={code}&name=Pupil{n}") for n in range(PUPILS)])
    cookies = [re.findall("Set-Cookie: ([^;]*)", reply)[0] for reply in joined]
    pages = wave(port, [("/play/hangman", cookie, "") for cookie in cookies])
    for _ in range(MAX_WAVES):
        pages = wave(port, [("/play/hangman", cookie, choose_move(page))
                            for cookie, page in zip(cookies, pages)])
        moves.value += PUPILS


def time_clicks(app: App, lock: Box, code: Box) -> list[float]:
    """Locking the class dims its code. An even number of clicks leaves it unlocked."""
    app.screen.move(*lock.centre)
    times = []
    for _ in range(CLICKS):
        app.screen.button(1, True)
        time.sleep(0.1)  # As long as a finger holds the button.
        before, start = app.screen.picture(code), time.monotonic()
        app.screen.button(1, False)
        while app.screen.picture(code) == before and time.monotonic() < start + 5:
            time.sleep(0.002)
        times.append(1000 * (time.monotonic() - start))
        time.sleep(0.4)
    return times


def main() -> int:
    with session() as app:
        open_desk(app, "Clase en vivo")
        app.click("Abrir una clase nueva")
        port = int(app.find(containing=f"{LOOPBACK}:").name.split(":")[1])
        code = next(node for node in app.nodes() if re.fullmatch(r"\w{4}-\w{4}", node.name))
        boxes = app.box(app.find("Cerrar la entrada")), app.box(code)
        idle = time_clicks(app, *boxes)

        moves = multiprocessing.sharedctypes.RawValue(ctypes.c_int, 0)
        phones = multiprocessing.Process(target=play, args=(port, code.name, moves))
        phones.start()
        try:
            app.wait(lambda: moves.value, "the pupils to play")
            first, start = moves.value, time.monotonic()
            busy = time_clicks(app, *boxes)
            rate = (moves.value - first) / (time.monotonic() - start)
        finally:
            phones.terminate()
            phones.join()

    print(f"{'From a click to its picture (ms)':<44}{'median':>8}{'worst':>8}")
    for what, times in ("Empty class", idle), (f"{PUPILS:,} pupils, {rate:,.0f} moves/s", busy):
        print(f"{what:<44}{statistics.median(times):8.0f}{max(times):8.0f}")
    print(f"Target: a median under {TARGET_MS} ms")
    return int(statistics.median(busy) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
