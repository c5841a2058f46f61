/* The system's speech may be slow to start or stuck. So one thread makes all the calls, in the
 * order asked, and the game never waits for it. */

#include "speech.h"

#include "audio.h"
#include "language.h"
#include "voice-text.h"

#include <glib/gi18n.h>

#define MAX_CHARACTERS 1000
#define CLOSE_TIME (200 * G_TIME_SPAN_MILLISECOND)

typedef struct Request Request;
struct Request {
  void (*serve) (const Request *request);
  int turn;
  gboolean was_asked;
  char *text;
  char *language;
  GTask *task;
  GAsyncQueue *closed;
};

static GThreadPool *worker;
/* A text is out of date once another text, or a stop, has taken a later turn. */
static int latest_turn;
static GSourceOnceFunc answerer, adviser;

static gboolean
is_latest (const Request *request)
{
  return request->turn == g_atomic_int_get (&latest_turn);
}

static gboolean
choose_voice (const Request *request)
{
  gboolean found = adi_audio_choose_voice (request->language);
  const char *advice = adi_audio_get_voice_advice ();

  if (!found && adviser != NULL && (request->was_asked || advice != NULL))
    g_idle_add_once (request->was_asked ? answerer : adviser,
                     (gpointer) (advice ?: _ ("This computer has no voice to read aloud with.")));
  return found;
}

static void
speak (const Request *request)
{
  if (is_latest (request) && choose_voice (request) && is_latest (request))
    adi_audio_speak (request->text);
}

static void
fall_silent (const Request *request)
{
  adi_audio_fall_silent ();
}

static void
report_voice (const Request *request)
{
  g_task_return_boolean (request->task, choose_voice (request));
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
  if (worker == NULL)
    worker = g_thread_pool_new (serve, NULL, 1, TRUE, NULL);
  g_thread_pool_push (worker, g_memdup2 (request, sizeof *request), NULL);
}

static void
say (const char *text, const char *language, gboolean was_asked)
{
  g_autofree char *said = adi_text_for_voice (text, language);
  char *line = g_utf8_substring (said, 0, MIN (g_utf8_strlen (said, -1), MAX_CHARACTERS));

  /* The daemon's protocol ends commands and texts at line breaks, so none may reach it. */
  ask (&(Request){ .serve = speak,
                   .turn = g_atomic_int_add (&latest_turn, 1) + 1,
                   .was_asked = was_asked,
                   .text = g_strdelimit (line, "\r\n", ' '),
                   .language = g_strdup (language) });
}

void
adi_speech_say (const char *text, const char *language)
{
  if (g_regex_match_simple ("^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?\\z", language, 0, 0))
    say (text, language, FALSE);
}

void
adi_speech_read (const char *text)
{
  say (text, adi_language_get (), TRUE);
}

void
adi_speech_set_advisers (GSourceOnceFunc asked, GSourceOnceFunc unasked)
{
  answerer = asked;
  adviser = unasked;
}

void
adi_speech_stop (void)
{
  g_atomic_int_inc (&latest_turn);
  if (worker != NULL)
    ask (&(Request){ .serve = fall_silent });
}

void
adi_speech_find_voice_async (const char *language, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data)
{
  ask (&(Request){ .serve = report_voice,
                   .language = g_strdup (language),
                   .task = g_task_new (NULL, cancellable, callback, data) });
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
