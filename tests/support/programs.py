"""Where the built programs are, and the environment that keeps a test's data to itself."""
import functools
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Mapping, Optional, Union

from .waiting import TIMEOUT_SECONDS

SOURCE_DIR = Path(__file__).resolve().parents[2]
BUILD_DIR = SOURCE_DIR / os.environ.get("ADIVINA_BUILD_DIR", "_build")
ADIVINA = BUILD_DIR / "src/desktop/adivina"
ADIVINA_CLI = BUILD_DIR / "src/cli/adivina-cli"
# Inside tests/windows/with-wine, the build is for Windows.
UNDER_WINE = "ADIVINA_WITH_WINE" in os.environ

# Changes to an environment. None unsets a variable.
Changes = Optional[Mapping[str, Optional[str]]]
Argument = Union[str, int, Path]

# No program exits with this by itself, so a sanitizer's report is never taken for a refusal.
SANITIZER_EXIT_CODE = 86


@functools.cache
def _gtk_dependency() -> Any:
    dependencies = json.loads((BUILD_DIR / "meson-info/intro-dependencies.json").read_text())
    return next(each for each in dependencies if each["name"] == "gtk4")


def gtk_version() -> tuple[int, ...]:
    """The major and minor version of the GTK that the build uses."""
    return tuple(int(part) for part in _gtk_dependency()["version"].split(".")[:2])


def gtk_schemas() -> Path:
    """That GTK's settings schemas. Its file chooser aborts on those of another release."""
    headers = next(flag for flag in _gtk_dependency()["compile_args"] if flag.endswith("/gtk-4.0"))
    return Path(headers.removeprefix("-I")).parents[1] / "share/glib-2.0/schemas"


def environment(home: Path, changes: Changes = None) -> dict[str, str]:
    """The environment of a user whose home is `home`, with warnings fatal."""
    suppressions = Path(__file__).with_name("leaks.supp")
    base: dict[str, Optional[str]] = {
        "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(home),
        "XDG_DATA_HOME": str(home / "data"), "XDG_CONFIG_HOME": str(home / "config"),
        "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc",
        "ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT_CODE}:verify_asan_link_order=0",
        "LSAN_OPTIONS": f"suppressions='{suppressions}':print_suppressions=0",
        "UBSAN_OPTIONS": f"halt_on_error=1:print_stacktrace=1:exitcode={SANITIZER_EXIT_CODE}",
        # Tests stay off the network, and do not speak aloud.
        "ADIVINA_CLASS_ADDRESS": "127.0.0.1", "SPEECHD_CMD": "/bin/false",
        **{name: value for name, value in os.environ.items() if name.startswith("WINE")},
    }
    return {name: value for name, value in {**base, **(changes or {})}.items()
            if value is not None}


class Cli:
    """Runs adivina-cli for the user whose home is `home`."""

    def __init__(self, home: Path) -> None:
        self.program, self.home = ADIVINA_CLI, home
        self.env = environment(home)

    def command(self, *arguments: Argument) -> list[str]:
        program = ["wine", f"{self.program}.exe"] if UNDER_WINE else [str(self.program)]
        return [*program, *map(str, arguments)]

    def __call__(self, *arguments: Argument, stdin: Union[str, bytes] = "", env: Changes = None,
                 status: int = 0) -> "subprocess.CompletedProcess[str]":
        """Run it to its end, which must be with the exit status `status`."""
        # Not a pipe, which Wine's desktop would inherit and keep open.
        with tempfile.TemporaryFile() as errors:
            raw = subprocess.run(self.command(*arguments), stdout=subprocess.PIPE, stderr=errors,
                                 input=stdin.encode() if isinstance(stdin, str) else stdin,
                                 env=environment(self.home, env), timeout=4 * TIMEOUT_SECONDS)
            errors.seek(0)
            result = subprocess.CompletedProcess(raw.args, raw.returncode, raw.stdout.decode(),
                                                 errors.read().decode(errors="replace"))
        assert result.returncode == status, \
            f"adivina-cli exited with {result.returncode}:\n{result.stderr}"
        return result

    def start(self, *arguments: Argument, env: Changes = None) -> "subprocess.Popen[str]":
        """Start it with pipes to its input and from its output. The caller ends it."""
        return subprocess.Popen(self.command(*arguments), encoding="utf-8", bufsize=1,
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                env=environment(self.home, env))
