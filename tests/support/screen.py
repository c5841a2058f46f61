"""The keyboard, the pointer and the windows of one X display."""
import contextlib
import itertools
import time
import unicodedata
from typing import Any, Iterator, NamedTuple, Optional

from PIL import Image
from Xlib import X, XK, display, error
from Xlib.ext import xtest
from Xlib.protocol import event, request

XK.load_keysym_group("xkb")

KEY_ALIASES = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L", "Enter": "Return",
               "\n": "Return", "\t": "Tab"}
# python-xlib lacks the dead keys' keysyms.
DEAD_KEYS = {"dead_grave": 0xFE50, "dead_acute": 0xFE51, "dead_diaeresis": 0xFE57}
DEAD_KEY_OF_MARK = {"\u0300": "dead_grave", "\u0301": "dead_acute", "\u0308": "dead_diaeresis"}
# What must be held for each column of the core keyboard map.
MODIFIERS_OF_COLUMN: dict[int, list[str]] = {0: [], 1: ["Shift_L"], 4: ["ISO_Level3_Shift"]}
FROM_PAGER = 2
LAST_BUTTON = 3
HOLD_SECONDS = 0.04


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


def keysym_of(name: str) -> int:
    name = KEY_ALIASES.get(name, name)
    if len(name) == 1:
        return ord(name) if ord(name) < 0x100 else 0x1000000 + ord(name)
    if keysym := DEAD_KEYS.get(name) or XK.string_to_keysym(name):
        return int(keysym)
    raise ValueError(f"no key is called {name!r}")


class Screen:
    """Windows are X ids, and points are in the screen's coordinates."""

    def __init__(self, name: str) -> None:
        self.x = display.Display(name)
        self.x.set_error_handler(lambda *_: None)  # Any window may close at any moment.
        self._root = self.x.screen().root
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._pings = itertools.count(1)
        self._answered = 0

    def close(self) -> None:
        self.x.close()

    def press(self, chord: str) -> None:
        """Press and release a key or a chord: "a", "ñ", "Return", "ctrl+q"."""
        names = chord.split("+") if len(chord) > 1 else [chord]
        codes = [code for name in names for code in self._keycodes(name)]
        for code in codes:
            xtest.fake_input(self.x, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(self.x, X.KeyRelease, code)
        self.x.sync()

    def type(self, text: str) -> None:
        """Type as on a Spanish keyboard, where an accent is a dead key before its vowel."""
        for character in text:
            parts = unicodedata.normalize("NFD", character)
            if dead_key := DEAD_KEY_OF_MARK.get(parts[1:]):
                self.press(dead_key)
                character = parts[0]
            self.press(character)

    def move(self, x: int, y: int) -> None:
        xtest.fake_input(self.x, X.MotionNotify, x=x, y=y)
        self.x.sync()

    def button(self, number: int, down: bool) -> None:
        xtest.fake_input(self.x, X.ButtonPress if down else X.ButtonRelease, number)
        self.x.sync()

    def click(self, number: int = 1) -> None:
        """Click without waiting for the program. A busy one may lose it: see App.click()."""
        self.button(number, True)
        if number <= LAST_BUTTON:
            time.sleep(HOLD_SECONDS)
        self.button(number, False)

    def release_locks(self) -> None:
        """Switch Caps Lock and Num Lock off."""
        for mask, key in (X.LockMask, "Caps_Lock"), (X.Mod2Mask, "Num_Lock"):
            if self._root.query_pointer().mask & mask:
                self.press(key)

    def clipboard_owner(self) -> int:
        return int(getattr(self.x.get_selection_owner(self.x.get_atom("CLIPBOARD")), "id", 0))

    def clear_clipboard(self) -> None:
        request.SetSelectionOwner(display=self.x.display, window=X.NONE,
                                  selection=self.x.get_atom("CLIPBOARD"), time=X.CurrentTime)
        self.x.sync()

    def windows(self) -> list[int]:
        """The managed windows, oldest first."""
        return list(self._property(self._root.id, "_NET_CLIENT_LIST"))

    def popups(self) -> list[int]:
        """The open menus and popovers, lowest first."""
        tooltip = self.x.get_atom("_NET_WM_WINDOW_TYPE_TOOLTIP")
        found = []
        for child in self._root.query_tree().children:
            with contextlib.suppress(error.XError):
                attributes = child.get_attributes()
                if attributes.override_redirect and attributes.map_state == X.IsViewable \
                        and self.pid(child.id) \
                        and tooltip not in self._property(child.id, "_NET_WM_WINDOW_TYPE"):
                    found.append(child.id)
        return found

    def active(self) -> int:
        return int(next(iter(self._property(self._root.id, "_NET_ACTIVE_WINDOW")), 0))

    def pid(self, window: int) -> int:
        return int(next(iter(self._property(window, "_NET_WM_PID")), 0))

    def title(self, window: int) -> str:
        return bytes(self._property(window, "_NET_WM_NAME")).decode()

    def box(self, window: int) -> Box:
        """Where the window is, less its client-side shadow."""
        handle = self._handle(window)
        size, origin = handle.get_geometry(), self._root.translate_coords(handle, 0, 0)
        left, right, top, bottom = self._property(window, "_GTK_FRAME_EXTENTS") or (0, 0, 0, 0)
        return Box(origin.x + left, origin.y + top,
                   size.width - left - right, size.height - top - bottom)

    def activate(self, window: int) -> None:
        self._ask_manager(window, "_NET_ACTIVE_WINDOW", FROM_PAGER)

    def close_window(self, window: int) -> None:
        self._ask_manager(window, "_NET_CLOSE_WINDOW", X.CurrentTime, FROM_PAGER)

    def set_fullscreen(self, window: int, fullscreen: bool) -> None:
        self._ask_manager(window, "_NET_WM_STATE", int(fullscreen),
                          self.x.get_atom("_NET_WM_STATE_FULLSCREEN"))

    def place(self, window: int, box: Box) -> None:
        self._handle(window).configure(**box._asdict())
        self.x.sync()

    def ping(self, window: int) -> int:
        """Send a ping, which a program answers once it has handled all earlier input."""
        serial = next(self._pings)
        self._handle(window).send_event(self._message(
            window, "WM_PROTOCOLS", self.x.get_atom("_NET_WM_PING"), serial, window))
        self.x.sync()
        return serial

    def answered(self, ping: int) -> bool:
        for item in self.events():
            if item.type == X.ClientMessage \
                    and item.data[1][0] == self.x.get_atom("_NET_WM_PING"):
                self._answered = item.data[1][1]
        return self._answered == ping

    def events(self) -> Iterator[Any]:
        while self.x.pending_events():
            yield self.x.next_event()

    def picture(self, box: Optional[Box] = None) -> Image.Image:
        """What the screen shows, inside `box` if one is given."""
        whole = Box(0, 0, self.x.screen().width_in_pixels, self.x.screen().height_in_pixels)
        area: Box = box or whole
        x, y = max(area.x, 0), max(area.y, 0)
        size = (min(area.x + area.width, whole.width) - x,
                min(area.y + area.height, whole.height) - y)
        pixels = self._root.get_image(x, y, *size, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes("RGB", size, pixels, "raw", "BGRX")

    def _keycodes(self, name: str) -> list[int]:
        for code, column in self.x.keysym_to_keycodes(keysym_of(name)):
            if column in MODIFIERS_OF_COLUMN:
                held = MODIFIERS_OF_COLUMN[column]
                return [self.x.keysym_to_keycode(keysym_of(key)) for key in held] + [code]
        raise ValueError(f"a Spanish keyboard has no {name!r}: paste it instead")

    def _handle(self, window: int) -> Any:
        return self.x.create_resource_object("window", window)

    def _property(self, window: int, name: str) -> Any:
        with contextlib.suppress(error.XError):
            if found := self._handle(window).get_full_property(self.x.get_atom(name),
                                                               X.AnyPropertyType):
                return found.value
        return ()

    def _message(self, window: int, kind: str, *data: int) -> Any:
        return event.ClientMessage(window=window, client_type=self.x.get_atom(kind),
                                   data=(32, [*data, 0, 0, 0, 0][:5]))

    def _ask_manager(self, window: int, kind: str, *data: int) -> None:
        self._root.send_event(self._message(window, kind, *data),
                              event_mask=X.SubstructureRedirectMask)
        self.x.sync()
