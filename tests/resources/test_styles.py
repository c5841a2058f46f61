"""The windows' style sheets ask for nothing that is slow to draw without a GPU."""
import re

from support.programs import SOURCE_DIR


def test_the_sides_of_a_border_share_one_colour():
    """Otherwise GTK fills it with a mesh as large as its widget, even for a side of no width."""
    sheets = list(SOURCE_DIR.glob("resources/css/*.css"))
    assert sheets
    for sheet in sheets:
        assert not re.findall(r"border-(?:top|right|bottom|left)(?:-color)?:.*", sheet.read_text())
