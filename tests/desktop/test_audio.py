"""Sounds and speech, called from a small driver, with stand-ins for paplay and the daemon."""

import contextlib
import socketserver
import subprocess
import threading
from pathlib import Path

import pytest

from support.waiting import wait

pytestmark = pytest.mark.plain

ROOT = Path(__file__).resolve().parents[2]
SOUNDS = ["right", "wrong", "won", "lost"]

# It runs its arguments as steps, and ends when every program that it started has ended.
DRIVER = r"""
#include "sounds.h"
#include "speech.h"
#include "language.h"
#include "voice-text.h"
#include <gio/gio.h>

const char *
adi_language_get (void)
{
  return "es";
}

char *
adi_text_for_voice (const char *text, const char *language)
{
  return g_utf8_make_valid (text, -1);
}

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

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* Requests are served in order, so this also waits for the earlier ones. */
static void
print_voice (void)
{
  GAsyncResult *result = NULL;

  adi_speech_find_voice_async ("es", NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_print (adi_speech_find_voice_finish (result, NULL) ? "voice " : "silence ");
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
    else if (g_str_equal (argv[i], "voice"))
      print_voice ();
    else if (g_str_equal (argv[i], "touch"))
      g_file_set_contents (argv[++i], "", 0, NULL);
    else if (g_str_equal (argv[i], "settle"))
      settle ();
    else if (g_str_equal (argv[i], "await"))
      for (i++; !g_file_test (argv[i], G_FILE_TEST_EXISTS); g_usleep (1000))
        g_main_context_iteration (NULL, FALSE);
  settle ();
  adi_speech_close ();
}
"""

PROGRAMS = {"paplay": "/bin/cat >> played"}
REFUSE = "echo Connection refused >&2; exit 1"


class Conversation(socketserver.StreamRequestHandler):
    """Speech Dispatcher's protocol, as far as libspeechd needs it."""

    def handle(self):
        with contextlib.suppress(ConnectionError):
            self.converse()

    def converse(self):
        daemon, language = self.server, None
        daemon.connections += 1
        (daemon.folder / "connected").touch()
        for line in self.rfile:
            words = line.decode().upper().split()
            reply = "200 OK"
            if words[0] == "LIST":
                daemon.before_listing()
                reply = "".join(f"250-{name}\r\n" for name in daemon.modules) + "250 OK"
            elif words[0] == "SPEAK":
                self.wfile.write(b"230 OK\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n")).decode()
                daemon.said.append((text.removesuffix("\r\n"), language))
                reply = "225-1\r\n225 OK"
            elif words[:3] == ["SET", "SELF", "LANGUAGE"]:
                language = line.decode().split()[3]
            elif words[0] in ("CANCEL", "STOP"):
                daemon.said.append(" ".join(words))
            self.wfile.write(f"{reply}\r\n".encode())
            if daemon.said[-1:] == [("crash", "es")] and daemon.connections == 1:
                return


@pytest.fixture
def daemon(tmp_path):
    with socketserver.ThreadingUnixStreamServer(str(tmp_path / "speechd"), Conversation) as server:
        server.folder, server.connections, server.said = tmp_path, 0, []
        server.modules, server.before_listing = ["espeak-ng"], lambda: None
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def build_driver(folder, have_audio):
    (folder / "config.h").write_text('#define RESOURCE_PREFIX "/org/adivina/Adivina"\n')
    (folder / "driver.c").write_text(DRIVER)
    files = "".join(f"<file>sounds/{name}.wav</file>" for name in SOUNDS)
    (folder / "sounds.xml").write_text(
        f'<gresources><gresource prefix="/org/adivina/Adivina">{files}</gresource></gresources>'
    )
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "gio-2.0",
                                     *["speech-dispatcher"] * have_audio], text=True)
    sound, system = ROOT / "src/sound", ROOT / "src/system"
    sources = ["driver.c", "sounds.c", *sound.glob("*.c"),
               system / ("audio-linux.c" if have_audio else "audio-none.c")]
    for command in (
        ["glib-compile-resources", "--generate-source", f"--sourcedir={ROOT}/resources",
         "sounds.xml"],
        ["cc", "-o", "driver", "-I.", f"-I{sound}", f"-I{system}", f"-I{ROOT}/src/text",
         *sources, *flags.split()],
    ):
        subprocess.run(command, cwd=folder, check=True)
    return folder / "driver"


@pytest.fixture(scope="module")
def audio_driver(tmp_path_factory):
    return build_driver(tmp_path_factory.mktemp("driver"), 1)


@pytest.fixture
def drive(audio_driver, daemon, tmp_path):
    """Run steps, check what is printed, and return the bytes played and what was said."""

    def run(*steps, prints="", programs=PROGRAMS, driver=audio_driver, socket="speechd"):
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        played = tmp_path / "played"
        played.touch()
        done = subprocess.run(
            [driver, *steps], cwd=tmp_path, capture_output=True, text=True, timeout=30,
            env={"PATH": str(tmp_path), "SPEECHD_ADDRESS": f"unix_socket:{tmp_path / socket}",
                 "SPEECHD_CMD": "/bin/false"},
        )
        assert (done.returncode, done.stdout.strip(), done.stderr) == (0, prints, "")
        return played.read_bytes(), daemon.said

    return run


def wave(name):
    return (ROOT / f"resources/sounds/{name}.wav").read_bytes()


def texts(said):
    return [each for each in said if isinstance(each, tuple)]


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
        ("ñ" * 1100, "ñ" * 1000),
        (b"a\xffb", "a\ufffdb"),
    ],
    ids=["accents", "option", "command", "long", "invalid"],
)
def test_text_stays_text(drive, text, heard):
    assert texts(drive("say", text, "es", "voice", prints="voice")[1]) == [(heard, "es")]


@pytest.mark.parametrize("language", ["", "es\n", "es\r\nQUIT", "--stop"])
def test_a_language_must_be_a_code(drive, language):
    assert texts(drive("say", "sol", language, "voice", prints="voice")[1]) == []


@pytest.mark.parametrize("steps, heard", [(["say", "sun", "en-GB"], [("sun", "en-GB")]),
                                          (["stop"], [])])
def test_a_request_that_waits_for_the_daemon_is_overtaken(drive, daemon, tmp_path, steps, heard):
    daemon.before_listing = lambda: wait((tmp_path / "ready").exists)
    _, said = drive("say", "sol", "es", "await", "connected", *steps, "touch", "ready", "voice",
                    prints="voice")
    assert texts(said) == heard


def test_stop_silences_this_program_alone(drive):
    _, said = drive("say", "sol", "es", "voice", "stop", "voice", prints="voice voice")
    assert said[:2] == [("sol", "es"), "CANCEL SELF"]


def test_a_daemon_that_has_died_is_reached_again(drive):
    _, said = drive("say", "crash", "es", "voice", "say", "sol", "es", "voice",
                    prints="voice voice")
    assert texts(said) == [("crash", "es"), ("sol", "es")]


def test_a_stuck_daemon_holds_up_neither_play_nor_quitting(drive, daemon):
    ended = threading.Event()
    daemon.before_listing = ended.wait
    try:
        assert drive("say", "sol", "es", "await", "connected", "stop", "play", "0")[0] \
            == wave("right")
    finally:
        ended.set()


def test_the_daemon_is_left_alone_until_there_is_something_to_say(drive, daemon):
    drive("stop", "play", "0")
    assert daemon.connections == 0


def test_nothing_is_said_without_a_synthesiser(drive, daemon):
    daemon.modules = []
    assert texts(drive("say", "sol", "es", "voice", prints="silence")[1]) == []


@pytest.mark.parametrize("programs", [{}, dict.fromkeys(PROGRAMS, REFUSE)])
def test_missing_or_failing_programs_are_silent(drive, programs):
    steps = ["play", "2", "say", "sol", "es", "voice", "settle", "stop"]
    assert drive(*steps, prints="silence", programs=programs, socket="none") == (b"", [])


def test_a_build_without_audio_starts_nothing(drive, daemon, tmp_path):
    assert drive("play", "0", "say", "sol", "es", "voice", prints="silence",
                 driver=build_driver(tmp_path, 0)) == (b"", [])
    assert daemon.connections == 0


def test_f4_reads_the_page_that_shows(daemon, app, tmp_path):
    def hear(words):
        daemon.said.clear()
        app.keys("F4")
        app.wait(lambda: any(words in said[0] for said in list(daemon.said)), f"to hear {words!r}")

    app.launch("--seed", 1, env={"SPEECHD_ADDRESS": f"unix_socket:{tmp_path / 'speechd'}"})
    app.click("Adivina el número")
    app.click("El camino")
    hear("La montaña")
    app.keys("Escape")
    hear("¿Cómo quieres jugar?")
    app.click("Más opciones")
    app.click(containing="La computadora adivina", role="push button")
    app.keys("Return")
    app.find(containing="¿Es el ")
    hear("¿Es el ")


def test_my_progress_is_read_aloud(daemon, app, cli, tmp_path):
    cli("play", "number", "--player", "Ana", "--secret", 7, stdin="7\n")
    app.launch(env={"SPEECHD_ADDRESS": f"unix_socket:{tmp_path / 'speechd'}"})
    app.click("Mi progreso")
    app.click("Léemelo")
    said = app.wait(lambda: [each[0] for each in daemon.said if "Ahorcado" in each[0]], "the page")
    assert "Adivina el número. Ganaste 1 de 1 ronda." in said[0]
