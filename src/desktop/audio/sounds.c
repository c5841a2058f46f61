/* Sounds are piped to paplay, which serves PulseAudio and PipeWire alike. A separate program
 * costs nothing at start-up, and a sound server that hangs cannot hold up the game. */

#include "config.h"

#include "audio/sounds.h"

#include <gio/gio.h>
#include <signal.h>

/* A held key or a stuck server must not pile up processes. */
#define MAX_PLAYERS 3

static const char *const sound_paths[] = {
  [ADI_SOUND_RIGHT] = RESOURCE_PREFIX "/sounds/right.wav",
  [ADI_SOUND_WRONG] = RESOURCE_PREFIX "/sounds/wrong.wav",
  [ADI_SOUND_WON] = RESOURCE_PREFIX "/sounds/won.wav",
  [ADI_SOUND_LOST] = RESOURCE_PREFIX "/sounds/lost.wav",
};

static guint n_players;

static void
on_player_exited (GObject *player, GAsyncResult *result, gpointer data)
{
  n_players--;
}

void
adi_sound_play (AdiSound sound)
{
  g_autoptr (GBytes) wave = NULL;
  g_autoptr (GSubprocess) player = NULL;

  if (!HAVE_AUDIO || n_players == MAX_PLAYERS)
    return;

  player =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "paplay", "--client-name=Adivina", "--property=media.role=game", NULL);
  if (player == NULL)
    return;

  /* With no sound server, paplay ends without reading its pipe. */
  (void) signal (SIGPIPE, SIG_IGN);

  n_players++;
  wave = g_resources_lookup_data (sound_paths[sound], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_subprocess_communicate_async (player, wave, NULL, NULL, NULL);
  g_subprocess_wait_async (player, NULL, on_player_exited, NULL);
}
