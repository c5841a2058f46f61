#include "deck.h"

#include "deal.h"
#include "ending.h"
#include "game-text.h"
#include "html.h"
#include "lexicon.h"
#include "word-forms.h"
#include "word-language.h"

/* The script has no dictionary and no coach. So the coach judges a word's likeliest tries here,
 * and the script looks hers up. */
#define MAX_TRIES 70

/* Takes @text. */
static void
offer (GPtrArray *tries, char *text)
{
  if (tries->len < MAX_TRIES && !g_ptr_array_find_with_equal_func (tries, text, g_str_equal, NULL))
    g_ptr_array_add (tries, text);
  else
    g_free (text);
}

static void
offer_change (GPtrArray *tries, const char *word, const char *start, const char *end,
              const char *wrong)
{
  offer (tries, g_strdup_printf ("%.*s%s%s", (int) (start - word), word, wrong, end));
}

static void
offer_confusions (GPtrArray *tries, const char *word, const char *language, gboolean usual)
{
  for (const AdiConfusion *c = adi_confusions_get (language); c->right != NULL; c++) {
    for (const char *p = word; c->always == usual && *p != '\0'; p = g_utf8_next_char (p)) {
      const char *end = g_str_has_prefix (p, c->right) ? p + strlen (c->right) : NULL;

      /* A letter too many is likely only at the start, as an H is. */
      if (end == NULL || (end == p && p != word))
        continue;
      if (c->before == NULL ||
          g_utf8_strchr (c->before, -1, *end != '\0' ? g_utf8_get_char (end) : ' ') != NULL)
        offer_change (tries, word, p, end, c->wrong);
    }
  }
}

static void
offer_slips (GPtrArray *tries, const char *word)
{
  static const char *const accented[] = { "á", "é", "í", "ó", "ú" };
  static const char vowels[] = "aeiou";
  g_autofree char *plain = adi_lexicon_strip_marks (word);

  for (const char *p = plain; *p != '\0'; p++)
    if (strchr (vowels, *p) != NULL)
      offer_change (tries, plain, p, p + 1, accented[strchr (vowels, *p) - vowels]);
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    offer_change (tries, word, p, g_utf8_next_char (p), "");
  for (const char *p = word; *p != '\0' && *g_utf8_next_char (p) != '\0';
       p = g_utf8_next_char (p)) {
    const char *end = g_utf8_next_char (g_utf8_next_char (p));
    g_autofree char *swapped = g_utf8_strreverse (p, end - p);

    offer_change (tries, word, p, end, swapped);
  }
}

/* The likeliest come first. */
static GPtrArray *
list_tries (const char *secret, const char *language)
{
  GPtrArray *tries = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) taught = adi_word_forms_list_taught (secret, language);
  g_auto (GStrv) twins = adi_word_forms_list_twins (secret);
  g_autofree char *word = g_utf8_strdown (taught[0], -1);
  guint n_single;

  offer (tries, adi_lexicon_strip_marks (word));
  offer_confusions (tries, word, language, TRUE);
  n_single = tries->len;
  for (char **twin = twins; *twin != NULL; twin++)
    offer (tries, g_strdup (*twin));
  offer_slips (tries, word);
  offer (tries, g_strconcat (word, "s", NULL));
  offer_confusions (tries, word, language, FALSE);
  for (guint i = 0; i < n_single; i++)
    offer_confusions (tries, tries->pdata[i], language, TRUE);
  return tries;
}

static void
add_try (GString *json, const AdiMatch *match, const char *language, const char *text)
{
  const AdiSetup *round = adi_match_get_setup (match)->rounds;
  g_autofree char *move = g_strconcat ("guess ", text, NULL);
  g_autofree char *excuse =
      adi_game_weigh_word (adi_match_get_view (match, 0), round, language, &move);
  AdiSpelling spelling;

  if (!adi_game_get_play (round->game)->check_word (round, text, language, &spelling) ||
      spelling.verdict == ADI_WRITTEN_RIGHT)
    return;
  adi_json_open (json, NULL, '{');
  adi_json_add_text (json, "text", text);
  if (excuse != NULL) {
    adi_json_add_number (json, "free", TRUE);
    adi_json_add_text (json, "tip", excuse);
  } else if (round->written) {
    GString *marked = g_string_new (NULL);
    AdiNews news = { 0 };

    adi_news_add_spelling (&news, round, text, &spelling);
    adi_html_add_misspelling (marked, text, &spelling);
    adi_json_add_number (json, "slip", TRUE);
    adi_json_add_text (json, "tip", news.bubble);
    adi_json_take_html (json, "marked", marked);
    adi_news_clear (&news);
  } else {
    adi_json_add_number (json, "slip", spelling.verdict == ADI_WRITTEN_MISSPELT);
  }
  adi_json_close (json, '}');
}

static void
add_answers (GString *json, const AdiMatch *match, const char *language)
{
  const char *secret = adi_match_get_setup (match)->rounds[0].secret;
  g_auto (GStrv) forms = adi_word_forms_list (secret, language);
  g_autoptr (GPtrArray) tries = list_tries (secret, language);

  adi_json_add_text (json, "word", secret);
  adi_json_take_text (json, "spelling", adi_ending_tell_spelling (secret, language));
  adi_json_open (json, "forms", '[');
  for (char **form = forms; *form != NULL; form++)
    adi_json_add_text (json, NULL, *form);
  adi_json_close (json, ']');
  adi_json_open (json, "tries", '[');
  for (guint i = 0; i < tries->len; i++)
    add_try (json, match, language, tries->pdata[i]);
  adi_json_close (json, ']');
}

static void
add_looks (AdiHomeDeck *deck, AdiMatch *match)
{
  const AdiSetup *round = adi_match_get_setup (match)->rounds;
  g_autofree char *outline = adi_game_get_play (round->game)->outline_word (round);
  g_autoptr (AdiBoard) board = NULL;
  GString *clue = g_string_new (NULL);
  GString *blanks = g_string_new (NULL);
  AdiNews news = { 0 };

  adi_news_tell_deal (&news, match);
  /* The page shows the outline apart, and keeps it in view. */
  adi_json_take_text (deck->json, "opening",
                      g_strndup (news.bubble, strcspn (news.bubble, round->written ? "\n" : "")));
  adi_json_add_text (deck->json, "outline", round->written ? outline : NULL);
  adi_news_clear (&news);

  adi_match_play (match, 0, "clue", NULL);
  board = adi_board_of_view (adi_match_get_view (match, 0));
  adi_html_add_large_picture (clue, board);
  adi_html_add_clue (clue, board);
  adi_html_add_word (blanks, board);

  g_string_append_printf (deck->sheet, "<li class=\"card\">%s", clue->str);
  adi_html_take (deck->sheet, "<p class=\"outline\">", g_strdup (outline), "</p>");
  g_string_append (deck->sheet,
                   round->written && board->clue != NULL ? "<p class=\"rule\"></p>" : blanks->str);
  g_string_append (deck->sheet, "</li>");

  adi_json_add_number (deck->json, "riddled", board->clue != NULL);
  adi_json_take_html (deck->json, "clue", clue);
  adi_json_take_html (deck->json, "blanks", blanks);
}

gboolean
adi_home_deck_add_word (AdiHomeDeck *deck, const AdiTaskItem *item, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (AdiMatch) match =
      adi_deal_task_item (deck->task, item, ADI_LEVEL_NORMAL, NULL, &cause);

  if (match == NULL) {
    g_autofree char *reason = adi_text_refusal (cause, ADI_LEVEL_NORMAL);

    g_set_error (error, cause->domain, cause->code, "%s: %s", item->text, reason);
    return FALSE;
  }
  adi_json_open (deck->json, NULL, '{');
  add_answers (deck->json, match, adi_word_language_get (deck->task->language)->id);
  add_looks (deck, match);
  adi_json_close (deck->json, '}');
  return TRUE;
}
