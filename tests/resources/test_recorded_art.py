"""Every picture, replayed from its recording as on Windows, looks as librsvg draws it."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
ART = ROOT / "resources/art"
# Of 255. Edges are smoothed a little differently; a missing or shifted line is far above it.
MOST_DIFFERENCE = 64

pytestmark = pytest.mark.plain


def build(program, *sources):
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "librsvg-2.0"], text=True)
    subprocess.run(["cc", "-O1", "-Wall", "-Werror", "-Isrc/art", "-o", program, *sources,
                    *flags.split(), "-lcairo-script-interpreter"], cwd=ROOT, check=True)
    return program


def test_recordings_look_like_their_pictures(tmp_path):
    record = build(tmp_path / "record", "build-aux/generators/record-art.c")
    compare = build(tmp_path / "compare", "tests/resources/compare-art.c",
                    "src/art/vector-art-recorded.c")
    subprocess.run([record, ART, "art", "/art", "art.xml", "art.d"], cwd=tmp_path, check=True)

    def differences(pairs):
        paths = [path for drawn, replayed in pairs
                 for path in (ART / drawn, f"art/{replayed}.recording")]
        return list(map(int, subprocess.check_output([compare, *paths], cwd=tmp_path).split()))

    names = [str(path.relative_to(ART)) for path in ART.rglob("*.svg")]
    found = zip(names, differences(zip(names, names)), strict=True)
    assert {name: most for name, most in found if most > MOST_DIFFERENCE} == {}
    assert differences([("gallows/5.svg", "gallows/6.svg")])[0] > MOST_DIFFERENCE
