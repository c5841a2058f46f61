"""Every picture, replayed from its recording as on Windows, looks as librsvg draws it."""

import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "build-aux/windows/art"
PICTURES = sorted((ROOT / "resources/art").rglob("*.svg"))
# Of 255. Edges are smoothed a little differently; a missing or shifted line is far above it.
MOST_DIFFERENCE = 48

pytestmark = pytest.mark.plain


def build(program, *sources):
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "librsvg-2.0"], text=True)
    subprocess.run(["cc", "-Wall", "-Werror", "-I", SOURCES, "-o", program, *sources,
                    *flags.split(), "-lcairo-script-interpreter"], check=True)
    return program


def convert(program, inputs, suffix):
    outputs = [program.with_name(f"{program.name}-{i}{suffix}") for i in range(len(inputs))]
    subprocess.run([program, *(path for pair in zip(inputs, outputs) for path in pair)], check=True)
    return outputs


def difference(first, second):
    with Image.open(first) as one, Image.open(second) as other:
        return max(most for _, most in ImageChops.difference(one, other).getextrema())


def test_recordings_look_like_their_pictures(tmp_path):
    draw = ROOT / "tests/support/draw-art.c"
    recordings = convert(build(tmp_path / "record", SOURCES / "record-svg.c"), PICTURES, ".cs")
    drawn = convert(build(tmp_path / "svg", draw, SOURCES / "vector-art-svg.c"), PICTURES, ".png")
    replayed = convert(build(tmp_path / "replay", draw, SOURCES / "vector-art-recorded.c"),
                       recordings, ".png")

    differences = dict(zip(PICTURES, map(difference, drawn, replayed)))
    assert {path: most for path, most in differences.items() if most > MOST_DIFFERENCE} == {}
    assert difference(drawn[0], replayed[1]) > MOST_DIFFERENCE
