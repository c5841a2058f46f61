#pragma once

#include "stop.h"
#include "tasks.h"

/* All that the script of a homework file needs in order to play, as JSON. Its types are described
 * in resources/web/home-rules.js. Dealing an item also adds it to the worksheet. */

typedef struct {
  const AdiTask *task;
  GString *json;
  GString *sheet; /* Items of an HTML list, with no answers. */
} AdiHomeDeck;

gboolean adi_home_deck_add_word (AdiHomeDeck *deck, const AdiTaskItem *item, GError **error);
void adi_home_deck_add_stop (AdiHomeDeck *deck, const AdiStop *stop);
void adi_home_deck_add_texts (AdiHomeDeck *deck);

/* Each of these adds a member called @key to the open object, or with NULL one to the open array.
 */
void adi_json_open (GString *json, const char *key, char bracket);
void adi_json_add_number (GString *json, const char *key, gint64 number);
/* NULL is an empty text. */
void adi_json_add_text (GString *json, const char *key, const char *text);
/* These two free what they add. */
void adi_json_take_text (GString *json, const char *key, char *text);
void adi_json_take_html (GString *json, const char *key, GString *html);

#define adi_json_close g_string_append_c
