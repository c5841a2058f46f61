"""Sounds and speech, called from a small driver, with stand-ins for the programs they run."""

import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.plain

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = ["right", "wrong", "won", "lost"]

# It runs its arguments as steps, and ends when every program that it started has ended.
DRIVER = r"""
#include "audio/sounds.h"
#include "audio/speech.h"
#include <gio/gio.h>

/* Each pending call holds its GSubprocess, so none is left once all the work is done. */
static int n_processes;
static void (*construct_object) (GObject *);

static void
on_finalised (gpointer data, GObject *process)
{
  g_atomic_int_add (&n_processes, -1);
  g_main_context_wakeup (NULL);
}

static void
construct_counted (GObject *process)
{
  construct_object (process);
  g_atomic_int_inc (&n_processes);
  g_object_weak_ref (process, on_finalised, NULL);
}

static void
settle (void)
{
  while (g_atomic_int_get (&n_processes) > 0)
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  GObjectClass *class = g_type_class_ref (G_TYPE_SUBPROCESS);

  construct_object = class->constructed;
  class->constructed = construct_counted;
  for (int i = 1; i < argc; i++)
    if (g_str_equal (argv[i], "play"))
      adi_sound_play (*argv[++i] - '0');
    else if (g_str_equal (argv[i], "say"))
      adi_speech_say (argv[i + 1], argv[i + 2]), i += 2;
    else if (g_str_equal (argv[i], "stop"))
      adi_speech_stop ();
    else if (g_str_equal (argv[i], "settle"))
      settle ();
    else if (g_str_equal (argv[i], "await"))
      for (i++; !g_file_test (argv[i], G_FILE_TEST_EXISTS); g_usleep (1000))
        g_main_context_iteration (NULL, FALSE);
  settle ();
}
"""

SPD_SAY = r"""
[ "$1" = --list-output-modules ] && { printf 'OUTPUT MODULES\n%b' "$MODULES"; exit; }
printf '%s|' "$@" >> said
echo >> said
case "$*" in *endless) : > speaking; exec /bin/sleep 60; esac
"""
PROGRAMS = {"paplay": "/bin/cat >> played", "pactl": "echo Server", "spd-say": SPD_SAY}
REFUSE = "echo Connection refused >&2; exit 1"


def build_driver(folder, have_audio):
    (folder / "config.h").write_text(f"#define HAVE_AUDIO {have_audio}\n"
                                     '#define RESOURCE_PREFIX "/org/adivina/Adivina"\n')
    (folder / "driver.c").write_text(DRIVER)
    files = "".join(f"<file>sounds/{name}.wav</file>" for name in SOUNDS)
    (folder / "sounds.xml").write_text(
        f'<gresources><gresource prefix="/org/adivina/Adivina">{files}</gresource></gresources>'
    )
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "gio-2.0"], text=True)
    desktop = ROOT / "src/desktop"
    sources = ["driver.c", "sounds.c", *desktop.glob("audio/*.c")]
    for command in (
        ["glib-compile-resources", "--generate-source", f"--sourcedir={ROOT}/resources",
         "sounds.xml"],
        ["cc", "-o", "driver", "-I.", f"-I{desktop}", *sources, *flags.split()],
    ):
        subprocess.run(command, cwd=folder, check=True)
    return folder / "driver"


@pytest.fixture(scope="module")
def audio_driver(tmp_path_factory):
    return build_driver(tmp_path_factory.mktemp("driver"), 1)


@pytest.fixture
def drive(audio_driver, tmp_path):
    """Run steps, check that nothing is printed, and return the bytes played and the lines said."""

    def run(*steps, modules="espeak-ng\n", programs=PROGRAMS, driver=audio_driver):
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        played, said = tmp_path / "played", tmp_path / "said"
        played.touch()
        said.touch()
        done = subprocess.run(
            [driver, *steps], cwd=tmp_path, env={"PATH": str(tmp_path), "MODULES": modules},
            capture_output=True, timeout=30,
        )
        assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
        return played.read_bytes(), said.read_text("utf-8").splitlines()

    return run


def wave(name):
    return (ROOT / f"resources/sounds/{name}.wav").read_bytes()


def spoken(text, language="es"):
    return f"--wait|--language|{language}|--|{text}|"


def test_each_sound_reaches_the_player(drive):
    played, _ = drive(*(step for number in "0123" for step in ("play", number, "settle")))
    assert played == b"".join(map(wave, SOUNDS))


def test_a_burst_of_sounds_starts_three_players(drive):
    played, _ = drive(*["play", "0"] * 50)
    assert len(played) == 3 * len(wave("right"))


@pytest.mark.parametrize(
    "text, heard",
    [
        ("¿Qué es un pingüino?", "¿Qué es un pingüino?"),
        ("--cancel", "--cancel"),
        ("sol\r\n.\r\nQUIT", "sol  .  QUIT"),
        ("ñ" * 600, "ñ" * 500),
        (b"a\xffb", "a\ufffdb"),
    ],
    ids=["accents", "option", "command", "long", "invalid"],
)
def test_text_stays_text(drive, text, heard):
    assert drive("say", text, "es")[1] == [spoken(heard)]


@pytest.mark.parametrize("language", ["", "es\n", "es\r\nQUIT", "--stop"])
def test_a_language_must_be_a_code(drive, language):
    assert drive("say", "sol", language)[1] == []


def test_only_the_latest_request_is_read(drive):
    assert drive("say", "sol", "es", "say", "sun", "en-GB")[1] == [spoken("sun", "en-GB")]


def test_stop_drops_a_waiting_request(drive):
    assert drive("say", "sol", "es", "stop")[1] == []


def test_stop_interrupts_with_a_blank_message(drive):
    _, said = drive("say", "endless", "es", "await", "speaking", "stop")
    assert said == [spoken("endless"), " |"]


def test_nothing_is_said_without_a_synthesiser(drive):
    assert drive("say", "sol", "es", modules="")[1] == []


def test_nothing_is_said_without_a_sound_server(drive):
    assert drive("say", "sol", "es", programs={**PROGRAMS, "pactl": REFUSE})[1] == []


@pytest.mark.parametrize("programs", [{}, dict.fromkeys(PROGRAMS, REFUSE)])
def test_missing_or_failing_programs_are_silent(drive, programs):
    steps = ["play", "2", "say", "sol", "es", "settle", "stop"]
    assert drive(*steps, programs=programs) == (b"", [])


def test_a_build_without_audio_starts_nothing(drive, tmp_path):
    assert drive("play", "0", "say", "sol", "es", driver=build_driver(tmp_path, 0)) == (b"", [])
