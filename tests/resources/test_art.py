"""The pictures keep to the plain SVG that librsvg and a browser under a strict policy both draw."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = ROOT / "resources"

STAGES = [*range(7), "won"]
FIGURES = "bull cow owl robot trophy star friend teams class lists progress".split()
SIZES = {
    **{f"art/{scene}/{stage}": (400, 400) for scene in ("gallows", "balloons") for stage in STAGES},
    **{f"art/emblems/{game}": (240, 180) for game in ("hangman", "bulls", "number")},
    **{f"art/{figure}": (96, 96) for figure in FIGURES},
    **{f"art/avatars/{avatar}": (96, 96) for avatar in [*range(12), "guest"]},
    "icons/org.adivina.Adivina": (128, 128),
    "icons/org.adivina.Adivina-symbolic": (16, 16),
}
PICTURES = [str(path.relative_to(RESOURCES).with_suffix(""))
            for path in RESOURCES.glob("art/**/*.svg")]

ELEMENTS = {
    f"{{http://www.w3.org/2000/svg}}{name}" for name in "svg g path circle ellipse rect".split()
}
ATTRIBUTES = set(
    "viewBox width height x y cx cy r rx ry d transform opacity fill fill-rule "
    "stroke stroke-width stroke-linecap stroke-linejoin stroke-dasharray".split()
)
MAX_BYTES = 12_000


@pytest.mark.parametrize("name", sorted({*SIZES, *PICTURES}))
def test_picture_is_small_plain_svg_of_its_size(name):
    source = (RESOURCES / f"{name}.svg").read_bytes()
    picture = ElementTree.fromstring(source)
    assert len(source) <= MAX_BYTES
    size = SIZES.get(name, (picture.get("width"), picture.get("height")))
    assert picture.get("viewBox") == "0 0 {} {}".format(*size)
    assert b"url(" not in source
    for element in picture.iter():
        assert element.tag in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES


def test_each_stop_has_a_sticker_and_a_landmark():
    assert {path.name for path in RESOURCES.glob("art/landmarks/*")} \
        == {path.name for path in RESOURCES.glob("art/stickers/*")}


def test_the_whole_doll_shows_at_every_stage():
    for misses in range(6):
        stage = ElementTree.parse(RESOURCES / f"art/gallows/{misses}.svg").getroot()
        dotted, = (part for part in stage if "stroke-dasharray" in part.attrib)
        hat = misses == 0
        assert len(dotted) == 6 - misses + hat


def test_no_two_pictures_are_alike():
    drawings = {ElementTree.canonicalize(from_file=RESOURCES / f"{name}.svg") for name in PICTURES}
    assert len(drawings) == len(PICTURES)


def test_sounds_are_what_their_script_makes(tmp_path):
    subprocess.run([sys.executable, ROOT / "build-aux/make-sounds.py", tmp_path], check=True)
    made = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert made == {path.name: path.read_bytes() for path in RESOURCES.glob("sounds/*")}
