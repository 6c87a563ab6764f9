"""Scenes whose place on the screen can be read from two coloured markers."""

WEST, EAST = "#ff00fe", "#00fffe"
BALL = "#fe8001"
A_BALL = f'<circle id="ball" x="0" y="0" r="0.5" color="{BALL}"/>'
ROOM = '<polygon id="room" points="-5,-4 5,-4 5,4 -5,4"/>'


def scene(*objects, world=""):
    return "\n".join([
        '<scene version="1">',
        f"<world {world}/>",
        ROOM,
        f'<box id="west" x="-4.5" y="-3.8" width="0.4" height="0.4" color="{WEST}"/>',
        f'<box id="east" x="4.5" y="-3.8" width="0.4" height="0.4" color="{EAST}"/>',
        *objects,
        "</scene>",
    ])


class Map:
    """World to screen and back, as the canvas shows `scene` now."""

    def __init__(self, editor):
        west, east = editor.locate(WEST), editor.locate(EAST)
        self.zoom = (east[0] - west[0]) / 9
        self.origin = (west[0] + 4.5 * self.zoom, west[1] - 3.8 * self.zoom)

    def __call__(self, x, y):
        return self.origin[0] + x * self.zoom, self.origin[1] - y * self.zoom

    def world(self, point):
        return (point[0] - self.origin[0]) / self.zoom, (self.origin[1] - point[1]) / self.zoom


def draw_peg(editor):
    at = Map(editor)
    editor.key("f")
    editor.drag(at(2, 2), at(3, 2))
    editor.wait(lambda: "•" in editor.title(), "the modified mark")


def added(saved, tag):
    return [node for name, node in saved.items() if node.tag == tag and name not in ("room", "west", "east")]


def numbers(node, *keys):
    return [float(node.get(key, 0)) for key in keys]


def points(node):
    return [float(number) for number in node.get("points").replace(",", " ").split()]


def assert_near(got, want, tolerance=0.05):
    assert len(got) == len(want) and all(abs(a - b) <= tolerance for a, b in zip(got, want)), f"{got} is not {want}"
