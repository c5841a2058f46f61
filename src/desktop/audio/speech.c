/* Speech goes through spd-say, the client of Speech Dispatcher. A separate program costs nothing
 * at start-up, and a daemon that is slow to start cannot hold up the game. */

#include "config.h"

#include "audio/speech.h"

#include <gio/gio.h>

#define MAX_CHARACTERS 500

/* Speech Dispatcher 0.11 hangs for good if it is given a text with no sound server running. */
#define LIST_COMMAND "pactl info >/dev/null && exec spd-say --list-output-modules"

/* The request that waits while spd-say lists the synthesisers. */
static char *pending_text;
static char *pending_language;
static gboolean listing;

/* The spd-say that is speaking, if any. */
static GSubprocess *speaker;

/* The daemon's protocol ends commands and texts at line breaks, so none may reach it. */
static char *
make_one_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = MIN (g_utf8_strlen (valid, -1), MAX_CHARACTERS);

  return g_strdelimit (g_utf8_substring (valid, 0, length), "\r\n", ' ');
}

static void
on_speaker_exited (GObject *process, G_GNUC_UNUSED GAsyncResult *result,
                   G_GNUC_UNUSED gpointer data)
{
  if (G_SUBPROCESS (process) == speaker)
    g_clear_object (&speaker);
}

/* A message of spd-say's default priority interrupts the last one, but not a screen reader. */
static void
replace_speaker (const char *const *argv)
{
  /* One that is still connecting would otherwise speak last. */
  if (speaker != NULL)
    g_subprocess_force_exit (speaker);
  g_clear_object (&speaker);

  speaker = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  if (speaker != NULL)
    g_subprocess_wait_async (speaker, NULL, on_speaker_exited, NULL);
}

/* The list is a heading, then a name on each line. With no synthesiser, the daemon would answer
 * every text with a recorded error in English. */
static gboolean
has_synthesiser (const char *list)
{
  return g_regex_match_simple ("\n.", list, 0, 0);
}

static void
on_synthesisers_listed (GObject *lister, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  g_autofree char *text = g_steal_pointer (&pending_text);
  g_autofree char *language = g_steal_pointer (&pending_language);
  g_autofree char *list = NULL;

  listing = FALSE;
  g_subprocess_communicate_utf8_finish (G_SUBPROCESS (lister), result, &list, NULL, NULL);
  if (text != NULL && list != NULL && has_synthesiser (list))
    replace_speaker (
        (const char *[]){ "spd-say", "--wait", "--language", language, "--", text, NULL });
}

static void
list_synthesisers (void)
{
  g_autoptr (GSubprocess) lister =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "/bin/sh", "-c", LIST_COMMAND, NULL);

  listing = lister != NULL;
  if (listing)
    g_subprocess_communicate_utf8_async (lister, NULL, NULL, on_synthesisers_listed, NULL);
}

static void
clear_pending (void)
{
  g_clear_pointer (&pending_text, g_free);
  g_clear_pointer (&pending_language, g_free);
}

void
adi_speech_say (const char *text, const char *language)
{
  g_return_if_fail (text != NULL && language != NULL);

  if (!HAVE_AUDIO || !g_regex_match_simple ("^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?\\z", language, 0, 0))
    return;

  clear_pending ();
  pending_text = make_one_line (text);
  pending_language = g_strdup (language);
  if (!listing)
    list_synthesisers ();
}

void
adi_speech_stop (void)
{
  clear_pending ();

  /* A blank message interrupts ours alone, where --stop would silence every program. */
  if (speaker != NULL)
    replace_speaker ((const char *[]){ "spd-say", " ", NULL });
}
