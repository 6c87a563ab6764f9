"""A small window from which the file that is named can be dragged, as from a file manager."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gio, Gtk  # noqa: E402

uris = GLib.Bytes((Gio.File.new_for_path(sys.argv[1]).get_uri() + "\r\n").encode())
window = Gtk.Window(title="Drag source", default_width=80, default_height=80, decorated=False)
window.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
window.present()
GLib.MainLoop().run()
