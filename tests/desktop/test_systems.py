"""What the windows take from the system that they run on, and what they leave out."""
import re
from pathlib import Path


def test_it_starts_in_spanish_with_no_locale_and_loads_no_graphics_driver(app):
    app.launch(env={"LANG": "es_MX.UTF-8", "LC_TIME": "xx_XX.UTF-8", "GSK_RENDERER": None})
    app.find("Ahorcado")
    libraries = Path(f"/proc/{app.pid}/maps").read_text()
    assert re.findall(r"_dri\.so|libgallium|libLLVM|lib(?:EGL|GLX)_mesa", libraries) == []
