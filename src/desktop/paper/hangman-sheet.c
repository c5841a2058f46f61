#include "worksheet.h"

#include "clue.h"
#include "emoji-art.h"
#include "emoji.h"
#include "known-words.h"
#include "spelling-gaps.h"
#include "word-forms.h"
#include "word-language.h"

#include <glib/gi18n.h>

#define NUMBER_WIDTH 20
#define PICTURE_SIZE 32
#define WORD_SIZE 17
#define LONG_WORD_SIZE 14
#define LONG_WORD 12

typedef struct {
  AdiGappedWord word;
  gboolean illustrated; /* Some word of the sheet has a picture, so all leave room for one. */
} Gapped;

static char *
mark_up (const AdiGappedWord *gapped, gboolean solved)
{
  GString *markup = g_string_new (NULL);
  guint place = 0;

  for (const char *p = gapped->entry->word; *p != '\0'; p = g_utf8_next_char (p), place++) {
    g_autofree char *letter = g_markup_escape_text (p, g_utf8_next_char (p) - p);

    if ((gapped->gaps >> place & 1) == 0)
      g_string_append (markup, *p == ' ' && !solved ? "\u00A0 " : letter);
    else if (solved)
      g_string_append_printf (markup, "<b><u>%s</u></b>", letter);
    else if (!adi_gapped_word_shares_blank (gapped, place))
      g_string_append_printf (markup, "%s<span letter_spacing='0'>__</span>",
                              place > 0 && (gapped->gaps >> (place - 1) & 1) ? "\u00A0" : "");
  }
  if (!solved)
    g_string_append (g_string_prepend (markup, "<span letter_spacing='1200'>"), "</span>");
  return g_string_free (markup, FALSE);
}

static void
make (const AdiSheetPlan *plan, GRand *rand, GPtrArray *exercises)
{
  const char *language =
      adi_known_words_guess_language (plan->words, adi_word_language_get (NULL)->id);
  g_autoptr (GArray) words =
      adi_gapped_words_draw (plan->words, language, plan->spots, plan->level, rand);
  Gapped gapped = { 0 };

  for (guint i = 0; i < words->len; i++)
    gapped.illustrated |= *g_array_index (words, AdiGappedWord, i).entry->picture != '\0';
  for (guint i = 0; i < words->len; i++) {
    gapped.word = g_array_index (words, AdiGappedWord, i);
    adi_exercises_add (exercises, mark_up (&gapped.word, TRUE), g_memdup2 (&gapped, sizeof gapped));
  }
}

static double
draw (cairo_t *cr, double width, gconstpointer data)
{
  const AdiExercise *exercise = data;
  const Gapped *gapped = exercise->data;
  const AdiEntry *entry = gapped->word.entry;
  g_autofree char *number = g_strdup_printf ("%u.", exercise->number);
  g_autofree char *word = mark_up (&gapped->word, FALSE);
  g_autofree char *unvaried = adi_word_forms_blank_variants (entry->clue, entry->word);
  g_autofree char *clue = adi_clue_blank (unvaried, entry->word);
  double size = g_utf8_strlen (entry->word, -1) > LONG_WORD ? LONG_WORD_SIZE : WORD_SIZE;
  double x = NUMBER_WIDTH + (gapped->illustrated ? PICTURE_SIZE + 2 : 0);
  double y;

  adi_pen_write (cr, 0, size - 10, NUMBER_WIDTH, ADI_LETTERING (.size = 10, .bold = TRUE), number);
  y = adi_pen_write (cr, x, 0, width - x, ADI_LETTERING (.size = size, .markup = TRUE), word);
  if (*clue != '\0' && !adi_clue_is_bare (clue))
    y += 2 + adi_pen_write (cr, x, y + 2, width - x, ADI_LETTERING (.size = 9.5), clue);
  if (*entry->picture == '\0')
    return y;
  adi_emoji_art_draw (adi_emoji_get_art (entry->picture), cr,
                      &(cairo_rectangle_t){ NUMBER_WIDTH - 3, 2, PICTURE_SIZE, PICTURE_SIZE });
  return MAX (y, PICTURE_SIZE + 2);
}

const AdiSheetKind adi_hangman_sheet = {
  .title = N_ ("Missing letters"),
  .instructions = N_ ("Write the letters that are missing. Do not forget the accent marks."),
  .takes_list = TRUE,
  .key_columns = 4,
  .make = make,
  .draw = draw,
};
