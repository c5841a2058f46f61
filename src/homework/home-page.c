#include "home-page.h"

#include "deck.h"
#include "files.h"
#include "hangman.h"
#include "home-screens.h"
#include "html.h"
#include "language.h"
#include "settings.h"
#include "walk-course.h"
#include "word-language.h"

#include <glib/gi18n.h>

#define POLICY                                                                                     \
  "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "                 \
  "script-src 'unsafe-inline'; form-action 'none'"

/* Resources. Their addresses are those that a class serves them at. */

static GBytes *
load (const char *address)
{
  g_autofree char *path = g_strconcat (*address == '/' ? "" : "/web/", address, NULL);

  return adi_html_read_asset (path);
}

/* It goes between apostrophes. NULL if there is no such resource. */
static char *
make_data_uri (const char *address)
{
  g_autoptr (GBytes) bytes = load (address);
  gboolean is_font = g_str_has_suffix (address, ".woff2");
  g_autofree char *data = NULL;
  gconstpointer contents;
  gsize size;

  if (bytes == NULL)
    return NULL;
  contents = g_bytes_get_data (bytes, &size);
  data = is_font ? g_base64_encode (contents, size)
                 : g_uri_escape_bytes (contents, size, " \"<>=/:;,()");
  return g_strconcat (is_font ? "data:font/woff2;base64," : "data:image/svg+xml,", data, NULL);
}

static gboolean
inline_url (const GMatchInfo *match, GString *css, gpointer data)
{
  g_autofree char *address = g_match_info_fetch (match, 1);
  g_autofree char *uri = make_data_uri (address);

  g_string_append_printf (css, "url('%s')", uri ?: "data:,");
  return FALSE;
}

/* The script takes such a picture from the page, so that the deck need not hold it too. */
static gboolean
inline_image (const GMatchInfo *match, GString *html, gpointer inlined)
{
  char *address = g_match_info_fetch (match, 1);
  g_autofree char *uri = make_data_uri (address);

  g_string_append_printf (html, "data-art=\"%s\" src='%s'", address, uri ?: "data:,");
  g_hash_table_add (inlined, address);
  return FALSE;
}

static void
add_inlined (GString *html, const char *text, const char *pattern, GRegexEvalCallback replace,
             gpointer data)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autofree char *whole = g_regex_replace_eval (regex, text, -1, 0, 0, replace, data, NULL);

  g_string_append (html, whole);
}

static void
add_style (GString *html, const char *name)
{
  g_autoptr (GBytes) css = load (name);

  add_inlined (html, g_bytes_get_data (css, NULL), "url\\(\"?([\\w/.-]+)\"?\\)", inline_url, NULL);
}

/* Comments and indents would take the room of several pictures. */
static void
add_script (GString *html, const char *name)
{
  g_autoptr (GBytes) script = load (name);
  g_autoptr (GRegex) spare = g_regex_new ("^ *(//[^\n]*\n|/\\*(?s:.*?)\\*/\n?)?",
                                          G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autofree char *lean =
      g_regex_replace_literal (spare, g_bytes_get_data (script, NULL), -1, 0, "", 0, NULL);

  g_string_append (html, lean);
}

/* The deck. */

static gboolean
deal_items (AdiHomeDeck *deck, const GPtrArray *items, GError **error)
{
  gboolean is_path = deck->task->kind == ADI_TASK_PATH;

  adi_json_open (deck->json, is_path ? "stops" : "words", '[');
  for (guint i = 0; i < items->len; i++) {
    const AdiTaskItem *item = items->pdata[i];

    if (is_path && adi_stop_find (item->text) == NULL) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("This task has a stop that needs a newer Adivina."));
      return FALSE;
    }
    if (is_path)
      adi_home_deck_add_stop (deck, adi_stop_find (item->text));
    else if (!adi_home_deck_add_word (deck, item, error))
      return FALSE;
  }
  adi_json_close (deck->json, ']');
  return TRUE;
}

static void
add_rules (const AdiHomeDeck *deck)
{
  adi_json_add_number (deck->json, "task", deck->task->id);
  adi_json_add_number (deck->json, "edition", deck->task->edition);
  adi_json_add_text (deck->json, "language", adi_word_language_get (deck->task->language)->id);
  adi_json_add_number (deck->json, "written", deck->task->kind == ADI_TASK_WRITE);
  adi_json_add_number (deck->json, "chances", ADI_HANGMAN_CHANCES);
  adi_json_add_number (deck->json, "hintSteps", ADI_N_HINT_STEPS);
  adi_json_add_number (deck->json, "longest", ADI_MAX_WORD_CHARS);
  adi_json_add_number (deck->json, "mostPuzzles", ADI_MOST_PUZZLES_IN_TASK);
}

/* The pictures that the script changes by itself. */
static void
add_scenery (const AdiHomeDeck *deck)
{
  g_autofree char *chosen = adi_settings_get_string ("pictures", "");
  const char *set = g_str_equal (chosen, "balloons") ? "balloons" : "gallows";

  adi_json_open (deck->json, "scenes", '[');
  if (deck->task->kind == ADI_TASK_HANGMAN) {
    for (guint misses = 0; misses <= ADI_HANGMAN_CHANCES; misses++)
      adi_json_take_text (deck->json, NULL, g_strdup_printf ("/art/%s/%u.svg", set, misses));
    adi_json_take_text (deck->json, NULL, g_strdup_printf ("/art/%s/won.svg", set));
  }
  adi_json_close (deck->json, ']');
  adi_json_open (deck->json, "faces", '{');
  adi_json_add_text (deck->json, "plain", "/art/owl.svg");
  adi_json_add_text (deck->json, "good", "/art/owl/glad.svg");
  adi_json_add_text (deck->json, "hint", "/art/owl/thinking.svg");
  adi_json_add_text (deck->json, "star", "/art/star.svg");
  adi_json_add_text (deck->json, "noStar", "/art/star-empty.svg");
  adi_json_close (deck->json, '}');
}

/* Adds each picture that the deck names, unless it is among the @inlined. */
static void
add_art (GString *json, GHashTable *inlined)
{
  g_autoptr (GRegex) regex = g_regex_new ("/art/[\\w/-]+\\.svg", G_REGEX_RAW, 0, NULL);
  g_autofree char *dealt = g_strdup (json->str);
  g_autoptr (GMatchInfo) match = NULL;

  adi_json_open (json, "art", '{');
  for (g_regex_match (regex, dealt, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    char *address = g_match_info_fetch (match, 0);

    if (g_hash_table_add (inlined, address))
      adi_json_take_text (json, address, make_data_uri (address));
  }
  adi_json_close (json, '}');
}

/* Gzip makes room for a proof of each wrong answer, and hides the right ones from a glance. */
static char *
pack (const GString *json)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  g_output_stream_write_all (stream, json->str, json->len, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

/* The file. */

/* The title of a task for chosen pupils may name one of them. */
static const char *
get_title (const AdiTask *task)
{
  return task->pupils == NULL ? task->title : _ ("My homework");
}

static GString *
make_page (AdiHomeDeck *deck, const AdiGame *game)
{
  g_autoptr (GHashTable) inlined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) screens = adi_home_screens_new (deck->task->kind, deck->sheet->str);
  GString *html = g_string_new (NULL);

  adi_html_add (html,
                "<!DOCTYPE html>\n<html lang=\"%s\"><head><meta charset=\"utf-8\">"
                "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"" POLICY "\">"
                "<title>%s</title>\n<style>\n",
                adi_language_get (), get_title (deck->task));
  add_style (html, "style.css");
  if (deck->task->kind == ADI_TASK_PATH)
    add_style (html, "path.css");
  add_style (html, "home.css");
  adi_html_add (html,
                "</style></head>\n<body><div id=\"page\" class=\"%s\"><header><h1>%s</h1>"
                "<button id=\"me\" translate=\"no\" hidden></button></header><main>",
                game->id, get_title (deck->task));
  add_inlined (html, screens->str, "src=\"(/art/[^\"]+)\"", inline_image, inlined);

  add_art (deck->json, inlined);
  adi_json_close (deck->json, '}');
  adi_html_take (html, "</main></div>\n<script id=\"deck\" type=\"text/plain\">", pack (deck->json),
                 "</script>\n<script>\n");
  add_script (html, "voice.js");
  add_script (html, "home-rules.js");
  add_script (html, "home-puzzle.js");
  add_script (html, "home.js");
  return g_string_append (html, "</script></body></html>\n");
}

gboolean
adi_homework_save (AdiProgress *progress, gint64 task, const char *path, GError **error)
{
  g_autoptr (AdiTask) found = adi_tasks_get (progress, task, ADI_NO_PLAYER);
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, task);
  g_autoptr (GString) json = g_string_new ("{");
  g_autoptr (GString) sheet = g_string_new (NULL);
  g_autoptr (GBytes) page = NULL;
  AdiHomeDeck deck = { found, json, sheet };

  if (found == NULL || items->len == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("That task is gone, or has nothing in it."));
    return FALSE;
  }
  if (!deal_items (&deck, items, error))
    return FALSE;
  add_rules (&deck);
  add_scenery (&deck);
  adi_home_deck_add_texts (&deck);
  page = g_string_free_to_bytes (make_page (&deck, ((AdiTaskItem *) items->pdata[0])->game));
  return adi_file_save_whole (path, page, error);
}

char *
adi_homework_get_message (const AdiTask *task)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Homework: “%s”"), get_title (task));
  if (task->due_at != 0) {
    g_autoptr (GDateTime) due = g_date_time_new_from_unix_local (task->due_at);
    /* Translators: a format for strftime. */
    g_autofree char *day = due != NULL ? g_date_time_format (due, _ ("Due on %-d/%-m.")) : NULL;

    g_string_append_printf (text, "\n%s", day ?: "");
  }
  g_string_append_printf (
      text, "\n%s\n%s",
      _ ("Open the file with the phone’s browser, such as Chrome. It needs no internet. At the "
         "end, tap “Send” and send me the message. It is practice, and no exam."),
      _ ("On an iPhone it shows as a worksheet, which says how to reply."));
  return g_string_free (text, FALSE);
}
