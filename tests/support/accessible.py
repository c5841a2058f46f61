"""A program's accessible tree, read straight from the AT-SPI bus.

libatspi makes a round trip for each property of each widget. Here the calls go out in batches,
and only what a test asks for is read, so a whole window takes two or three round trips.
"""
import dataclasses
from typing import Any, Iterable, Iterator, Optional

import dbus
import dbus.lowlevel

from .programs import gtk_version
from .screen import Box
from .waiting import TIMEOUT_SECONDS

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = dbus.UInt32(1)

# AtspiRole and AtspiStateType, from atspi-constants.h. Their names differ between releases.
ROLES = {2: "alert", 7: "check box", 8: "check menu item", 10: "column header", 11: "combo box",
         16: "dialog", 19: "dialog", 20: "filler", 23: "frame", 27: "image", 29: "label",
         31: "list", 32: "list item", 33: "menu", 35: "menu item", 37: "page tab",
         38: "page tab list", 39: "panel", 40: "password text", 42: "progress bar",
         43: "push button", 44: "radio button", 45: "radio menu item", 48: "scroll bar",
         49: "scroll pane", 51: "slider", 52: "spin button", 54: "status bar", 55: "table",
         56: "table cell", 61: "text", 62: "toggle button", 66: "tree table", 75: "application",
         79: "text", 83: "heading", 88: "link", 90: "table row", 98: "list", 99: "panel",
         103: "level bar", 130: "switch"}
STATES = {1: "active", 3: "busy", 4: "checked", 7: "editable", 10: "expanded",
          11: "focusable", 12: "focused", 20: "pressed", 23: "selected", 24: "sensitive",
          25: "showing"}

BUTTONS = frozenset({"push button", "toggle button", "check box", "radio button", "switch"})
FIELDS = frozenset({"text", "password text", "spin button"})
CONTROLS = BUTTONS | FIELDS | {"combo box", "menu item", "check menu item", "radio menu item",
                               "page tab", "link", "slider", "list item"}

# An object's path, its interface, the method and the arguments.
Call = tuple[str, str, str, tuple[Any, ...]]


class Bus:
    """A connection to the accessibility bus."""

    def __init__(self, address: str) -> None:
        self._connection = dbus.bus.BusConnection(address)

    def close(self) -> None:
        self._connection.close()

    def name_of(self, pid: int) -> Optional[str]:
        """The bus name of a process, once it has registered as an application."""
        for name, _ in self.call(ATSPI + "Registry",
                                 [(ROOT, ATSPI + "Accessible", "GetChildren", ())])[0] or ():
            query = ("/", "org.freedesktop.DBus", "GetConnectionUnixProcessID", (name,))
            if self.call("org.freedesktop.DBus", [query]) == [pid]:
                return str(name)
        return None

    def call(self, name: str, calls: Iterable[Call]) -> list[Any]:
        """Send all the calls before reading any reply. One that fails gives None."""
        replies: dict[int, Any] = {}
        pending = []
        for index, (path, interface, method, arguments) in enumerate(calls):
            def keep(reply: Any, index: int = index) -> None:
                if not isinstance(reply, dbus.lowlevel.ErrorMessage):
                    replies[index] = reply.get_args_list()[0]

            message = dbus.lowlevel.MethodCallMessage(name, path, interface, method)
            message.append(*arguments)
            pending.append(self._connection.send_message_with_reply(
                message, keep, TIMEOUT_SECONDS, require_main_loop=False))
        for request in pending:
            request.block()
        return [replies.get(index) for index in range(len(pending))]


@dataclasses.dataclass(eq=False)
class Node:
    """One widget, as it was when the tree was read."""

    path: str
    role: str
    name: str
    description: str
    states: frozenset[str]
    parent: Optional["Node"] = dataclasses.field(default=None, repr=False)
    children: list["Node"] = dataclasses.field(default_factory=list, repr=False)

    @property
    def sensitive(self) -> bool:
        return all("sensitive" in node.states for node in (self, *self.ancestors())
                   if node.role in CONTROLS or node is self)

    @property
    def takes_clicks(self) -> bool:
        """What ignores clicks for a moment, as a new result does, says that it is busy."""
        return self.sensitive and not any("busy" in node.states
                                          for node in (self, *self.ancestors()))

    @property
    def focused(self) -> bool:
        return "focused" in self.states

    @property
    def checked(self) -> bool:
        """For a check box, a radio button, a switch or a toggle button."""
        return bool(self.states & {"checked", "pressed"})

    def ancestors(self) -> Iterator["Node"]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Tree:
    """The widgets of the program that has the bus name `name`."""

    def __init__(self, bus: Bus, name: str) -> None:
        self._bus, self._name = bus, name

    def windows(self) -> list[Node]:
        """Read every window afresh, hidden widgets included."""
        items: dict[str, Any] = {}
        children: dict[str, list[str]] = {}
        # GTK exports a widget only once its parent has been asked for its children.
        while True:
            exported, = self._call([("/org/a11y/atspi/cache", "Cache", "GetItems", ())])
            items = {item[0][1]: item for item in exported or ()}
            unread = [path for path, item in items.items()
                      if path not in children and (item[4] or path == ROOT)]
            replies = self._call((path, "Accessible", "GetChildren", ()) for path in unread)
            children.update((path, [child for _, child in reply or ()])
                            for path, reply in zip(unread, replies))
            if all(child in items for path in unread for child in children[path]):
                break

        def build(path: str, parent: Optional[Node]) -> Node:
            name, role, description, (bits, _) = items[path][6:10]
            node = Node(str(path), ROLES.get(role, f"role {role:d}"), str(name), str(description),
                        frozenset(state for bit, state in STATES.items() if bits >> bit & 1),
                        parent)
            node.children = [build(child, node) for child in children.get(path, ())
                             if child in items]
            return node

        return [build(path, None) for path in children.get(ROOT, ()) if path in items]

    def boxes(self, nodes: Iterable[Node]) -> list[Box]:
        """Where the widgets are in their window. One that is gone has an empty box."""
        replies = self._call((node.path, "Component", "GetExtents", (WINDOW_COORDINATES,))
                             for node in nodes)
        return [Box(*map(int, reply or (0, 0, 0, 0))) for reply in replies]

    def showing(self, nodes: list[Node]) -> list[Node]:
        """Those that are laid out on screen, even if scrolled out of view."""
        boxes = self.boxes(nodes)
        if gtk_version() >= (4, 10):
            shown = [all("showing" in each.states for each in (node, *node.ancestors()))
                     for node in nodes]
        else:
            # These releases set SHOWING on windows only, but an unmapped widget contains nothing.
            shown = self._call((node.path, "Component", "Contains",
                                (*box.centre, WINDOW_COORDINATES))
                               for node, box in zip(nodes, boxes))
        return [node for node, box, is_shown in zip(nodes, boxes, shown)
                if is_shown and box.width > 0 and box.height > 0]

    def text(self, node: Node) -> str:
        length = int(self._property(node.path, "Text", "CharacterCount") or 0)
        return str(self._call([(node.path, "Text", "GetText", (0, length))])[0] or "")

    def _call(self, calls: Iterable[Call]) -> list[Any]:
        return self._bus.call(self._name, ((path, ATSPI + interface, method, arguments)
                                           for path, interface, method, arguments in calls))

    def _property(self, path: str, interface: str, name: str) -> Any:
        query = (path, "org.freedesktop.DBus.Properties", "Get", (ATSPI + interface, name))
        return self._bus.call(self._name, [query])[0]
