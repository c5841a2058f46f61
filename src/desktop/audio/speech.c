/* Every call of libspeechd waits for Speech Dispatcher, which may be slow to start or stuck. So one
 * thread makes them all, in the order asked, and the game never waits for it. */

#include "config.h"

#include "audio/speech.h"
#include "language.h"

#include <signal.h>

#define MAX_CHARACTERS 500
#define CLOSE_TIME (200 * G_TIME_SPAN_MILLISECOND)

typedef struct Request Request;
struct Request {
  void (*serve) (const Request *request);
  int turn;
  char *text;
  char *language;
  GTask *task;
  GAsyncQueue *closed;
};

static GThreadPool *worker;
/* A text is out of date once another text, or a stop, has taken a later turn. */
static int latest_turn;

#if HAVE_AUDIO
#include <libspeechd.h>

/* The worker's own. */
static SPDConnection *connection;

/* Returns NULL, and hangs up, if the daemon does not answer. */
static char **
list_synthesisers (void)
{
  g_autofree char *error = NULL;
  char **names = NULL;

  if (connection == NULL)
    connection = spd_open2 ("adivina", NULL, NULL, SPD_MODE_SINGLE, NULL, TRUE, &error);
  if (connection != NULL && (names = spd_list_modules (connection)) == NULL)
    g_clear_pointer (&connection, spd_close);
  return names;
}

/* With no synthesiser, the daemon would answer every text with a recorded error in English. */
static gboolean
has_voice (void)
{
  gboolean was_connected = connection != NULL;
  g_auto (GStrv) names = list_synthesisers ();

  /* The daemon may have been restarted since the last time. */
  if (names == NULL && was_connected)
    names = list_synthesisers ();
  return names != NULL && names[0] != NULL;
}

static gboolean
is_latest (const Request *request)
{
  return request->turn == g_atomic_int_get (&latest_turn);
}

/* A message of this priority interrupts the last one, but not a screen reader. */
static void
speak (const Request *request)
{
  if (is_latest (request) && has_voice () && is_latest (request)) {
    spd_set_language (connection, request->language);
    spd_say (connection, SPD_TEXT, request->text);
  }
}

static void
fall_silent (const Request *request)
{
  if (connection != NULL && spd_cancel (connection) != 0)
    g_clear_pointer (&connection, spd_close);
}
#else
static gboolean
has_voice (void)
{
  return FALSE;
}

static void
speak (const Request *request)
{
}

static void
fall_silent (const Request *request)
{
}
#endif

static void
report_voice (const Request *request)
{
  g_task_return_boolean (request->task, has_voice ());
  g_object_unref (request->task);
}

static void
report_closed (const Request *request)
{
  g_async_queue_push (request->closed, request->closed);
  g_async_queue_unref (request->closed);
}

static void
serve (gpointer data, gpointer unused)
{
  g_autofree Request *request = data;

  request->serve (request);
  g_free (request->text);
  g_free (request->language);
}

static void
ask (const Request *request)
{
  if (worker == NULL) {
    /* libspeechd would otherwise end the program by writing to a daemon that has died. */
    (void) signal (SIGPIPE, SIG_IGN);
    worker = g_thread_pool_new (serve, NULL, 1, FALSE, NULL);
  }
  g_thread_pool_push (worker, g_memdup2 (request, sizeof *request), NULL);
}

/* The daemon's protocol ends commands and texts at line breaks, so none may reach it. */
static char *
make_one_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = MIN (g_utf8_strlen (valid, -1), MAX_CHARACTERS);
  g_autoptr (GString) line =
      g_string_new_len (valid, g_utf8_offset_to_pointer (valid, length) - valid);

  /* A blank is a pause. */
  g_string_replace (line, "___", "...", 0);
  return g_strdup (g_strdelimit (line->str, "\r\n", ' '));
}

void
adi_speech_say (const char *text, const char *language)
{
  g_return_if_fail (text != NULL && language != NULL);

  if (g_regex_match_simple ("^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?\\z", language, 0, 0))
    ask (&(Request){ .serve = speak,
                     .turn = g_atomic_int_add (&latest_turn, 1) + 1,
                     .text = make_one_line (text),
                     .language = g_strdup (language) });
}

void
adi_speech_read (const char *text)
{
  adi_speech_say (text, adi_language_get ());
}

void
adi_speech_stop (void)
{
  g_atomic_int_inc (&latest_turn);
  if (worker != NULL)
    ask (&(Request){ .serve = fall_silent });
}

void
adi_speech_find_voice_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  ask (&(Request){ .serve = report_voice, .task = g_task_new (NULL, cancellable, callback, data) });
}

gboolean
adi_speech_find_voice_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
adi_speech_close (void)
{
  g_autoptr (GAsyncQueue) closed = NULL;

  if (worker == NULL)
    return;
  closed = g_async_queue_new ();
  adi_speech_stop ();
  ask (&(Request){ .serve = report_closed, .closed = g_async_queue_ref (closed) });
  g_async_queue_timeout_pop (closed, CLOSE_TIME);
}
