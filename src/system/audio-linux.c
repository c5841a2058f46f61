/* Sounds are piped to paplay, which serves PulseAudio and PipeWire alike. A separate program
 * costs nothing at start-up, and a sound server that hangs cannot hold up the game. */

#include "audio.h"

#include <gio/gio.h>
#include <libspeechd.h>
#include <signal.h>

/* A held key or a stuck server must not pile up processes. */
#define MAX_PLAYERS 3

static guint n_players;
static SPDConnection *connection;
static char voice_language[16];

static void
on_player_exited (GObject *player, GAsyncResult *result, gpointer data)
{
  n_players--;
}

void
adi_audio_play (GBytes *wave)
{
  g_autoptr (GSubprocess) player = NULL;

  if (n_players == MAX_PLAYERS)
    return;

  player =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "paplay", "--client-name=Adivina", "--property=media.role=game", NULL);
  if (player == NULL)
    return;

  /* With no sound server, paplay ends without reading its pipe. */
  (void) signal (SIGPIPE, SIG_IGN);

  n_players++;
  g_subprocess_communicate_async (player, wave, NULL, NULL, NULL);
  g_subprocess_wait_async (player, NULL, on_player_exited, NULL);
}

/* Returns NULL, and hangs up, if the daemon does not answer. */
static char **
list_synthesisers (void)
{
  g_autofree char *error = NULL;
  char **names = NULL;

  /* libspeechd would otherwise end the program by writing to a daemon that has died. */
  (void) signal (SIGPIPE, SIG_IGN);
  if (connection == NULL)
    connection = spd_open2 ("adivina", NULL, NULL, SPD_MODE_SINGLE, NULL, TRUE, &error);
  if (connection != NULL && (names = spd_list_modules (connection)) == NULL)
    g_clear_pointer (&connection, spd_close);
  return names;
}

/* With no synthesiser, the daemon would answer every text with a recorded error in English. */
gboolean
adi_audio_choose_voice (const char *language)
{
  gboolean was_connected = connection != NULL;
  g_auto (GStrv) names = list_synthesisers ();

  /* The daemon may have been restarted since the last time. */
  if (names == NULL && was_connected)
    names = list_synthesisers ();
  g_strlcpy (voice_language, language, sizeof voice_language);
  return names != NULL && names[0] != NULL;
}

/* A message of this priority interrupts the last one, but not a screen reader. */
void
adi_audio_speak (const char *line)
{
  spd_set_language (connection, voice_language);
  spd_say (connection, SPD_TEXT, line);
}

void
adi_audio_fall_silent (void)
{
  if (connection != NULL && spd_cancel (connection) != 0)
    g_clear_pointer (&connection, spd_close);
}

const char *
adi_audio_get_voice_advice (void)
{
  return NULL;
}
