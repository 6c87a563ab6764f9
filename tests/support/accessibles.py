"""Walks a program's widgets through GTK's cache of them, which saves four in five of AT-SPI's round trips."""

import collections
import functools
import itertools
import os

import dbus

import tap

VISIBLE = 1 << 30
Item = collections.namedtuple("Item",
                              "ref application parent index child_count interfaces name role description states")


@functools.cache
def connect():
    session = dbus.bus.BusConnection(os.environ["DBUS_SESSION_BUS_ADDRESS"])
    return dbus.bus.BusConnection(call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"))


def call(bus, name, path, interface, method):
    """Not through Gio, which unpacks a reply in Python and so costs more than it saves."""
    return bus.call_blocking(name, path, interface, method, "", (), timeout=tap.CASE_LIMIT)


class Widget:
    """Its name, description and interfaces are as they were read. All else is asked of the live accessible."""

    def __init__(self, item, parent, live):
        self.item, self.above, self.known = item, parent, live
        self.name, self.description = str(item.name), str(item.description)
        self.has_text = "org.a11y.atspi.Text" in item.interfaces

    @property
    def live(self):
        """Raises LookupError if the widget has gone."""
        if self.known is None:
            parent, path = self.above.live, self.item.ref[1]
            guess = [parent.get_child_at_index(self.item.index)]
            # A stack lists its pages' widgets as its children, but gives the pages themselves by index.
            candidates = itertools.chain(guess, parent, itertools.chain.from_iterable(parent))
            self.known = next((each for each in candidates if each is not None and each.path == path), None)
        if self.known is None:
            raise LookupError(f"{self.name!r} has gone")
        return self.known

    def __getattr__(self, name):
        return getattr(self.live, name)

    def __iter__(self):
        return iter(self.live)


def read_cache(program):
    rows = call(connect(), program, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache", "GetItems")
    return {item.ref[1]: item for item in map(Item._make, rows)}


def list_children(program, path):
    """The cache cannot tell these, as it keeps widgets that have been hidden."""
    refs = call(connect(), program, path, "org.a11y.atspi.Accessible", "GetChildren")
    return [child for _, child in refs]


def walk(roots):
    """Every widget that shows under these accessibles, parents first, each at the end of a list of its ancestors."""
    if not roots:
        return
    program = roots[0].app.bus_name
    items = read_cache(program)

    def request(paths):
        """A widget enters the cache when it is first listed."""
        for path in paths:
            if path not in items:
                request(list_children(program, path))

    def descend(paths, ancestors):
        if not items.keys() >= set(paths):
            request(paths)
            items.update(read_cache(program))
        for item in filter(None, map(items.get, paths)):
            if item.states[0] & VISIBLE:
                path = item.ref[1]
                widget = Widget(item, ancestors[-1], None) if ancestors else Widget(item, None, by_path[path])
                yield [*ancestors, widget]
                if item.child_count:
                    yield from descend(list_children(program, path), [*ancestors, widget])

    by_path = {root.path: root for root in roots}
    yield from descend(list(by_path), [])
