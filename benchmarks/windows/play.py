"""Measurements that need Adivina to be played: a click's latency, and memory over many rounds."""
import time

from PIL import Image, ImageChops

from support.drive import App
from support.screen import Box
from support.waiting import wait

from .launch import pss_mib

SECRET, MISSES = "murciélago", "BDFHJ"
# Undoes what the tests' environment changes in GTK and GLib.
AS_SHIPPED = dict.fromkeys(["GSK_RENDERER", "GDK_DEBUG", "G_DEBUG", "G_SLICE"])


def open_full_screen_round(app: App) -> Box:
    """Start a round of hangman, and return where its picture is."""
    app.launch("--game", "hangman", "--secret", SECRET, env=AS_SHIPPED, animations=True)
    window = app.screen.active()
    app.screen.set_fullscreen(window, True)
    app.wait(lambda: app.screen.box(window)[:2] == (0, 0), "full screen")
    app.settle()
    return max(map(app.box, app.find_all(role="image")), key=lambda box: box.width * box.height)


def most_changed_pixel(before: Image.Image, after: Image.Image, picture: Box) -> Box:
    change = ImageChops.difference(before, after).convert("L").tobytes()
    y, x = divmod(change.index(max(change)), picture.width)
    assert max(change) > 0, "a miss did not change the picture"
    return Box(picture.x + x, picture.y + y, 1, 1)


def click_to_picture_ms(app: App) -> list[float]:
    """For each miss, the time from the button's release until the screen has the new picture.

    A first round finds a pixel that each miss changes, so that the timed one, in a new process,
    need only watch that pixel.
    """
    picture = open_full_screen_round(app)
    pixels = []
    for letter in MISSES:
        before = app.screen.picture(picture)
        app.click(letter)
        pixel = most_changed_pixel(before, app.screen.picture(picture), picture)
        pixels.append((pixel, app.screen.picture(pixel)))

    open_full_screen_round(app)
    times = []
    for letter, (pixel, colour) in zip(MISSES, pixels):
        app.screen.move(*app.box(app.find(letter)).centre)
        app.screen.button(1, down=True)
        app.settle()
        started = time.monotonic()
        app.screen.button(1, down=False)
        wait(lambda: bool(app.screen.picture(pixel) == colour), "the new picture",
             interval=0.001)
        times.append((time.monotonic() - started) * 1000)
        app.settle()
    app.quit()
    return times


def pss_over_rounds(app: App, checkpoints: list[int]) -> list[float]:
    """The memory after each of those numbers of rounds, all in one window."""
    app.launch("--game", "hangman", env=AS_SHIPPED)
    letter, give_up = app.find("W"), app.find("Me rindo")
    readings = []
    for played in range(1, checkpoints[-1] + 1):
        for button in letter, give_up:
            app.screen.move(*app.box(button).centre)
            app.screen.click()
            app.settle()
        app.screen.press("Tab")
        app.keys("Return")
        assert not app.tree.showing([give_up]), f"round {played} did not end"
        # A new result ignores S and clicks for a moment, but not its focused button.
        app.screen.press("Tab")
        app.keys("Return")
        app.wait(lambda: app.tree.showing([give_up]), f"a round after round {played}")
        if played in checkpoints:
            readings.append(pss_mib(app.pid))
    app.quit()
    return readings
