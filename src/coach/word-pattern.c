#include "word-pattern.h"

/* Spaces, digits and punctuation show from the start, unless a person holds the word. */
static gboolean
holds_letter (const AdiHangmanView *view, guint slot)
{
  return view->base.person_holds_secret || view->slots[slot] == 0 ||
         adi_letter_index (view->slots[slot]) >= 0;
}

static void
refuse_word (AdiWordPattern *pattern, const char *guess)
{
  g_autofree char *word = adi_letters_fold (guess);
  int *letters = pattern->refused[pattern->n_refused];

  if (g_utf8_strlen (word, -1) != (glong) pattern->length)
    return;
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    *letters++ = adi_letter_index (g_utf8_get_char (p));
  pattern->n_refused++;
}

static void
add_turn (AdiWordPattern *pattern, const AdiHangmanView *view, const AdiTurn *turn)
{
  int letter = adi_hangman_guess_letter (turn->guess);

  if (letter >= 0)
    pattern->tried |= 1U << letter;
  else if (turn->reply == 0 && pattern->length == view->length)
    refuse_word (pattern, turn->guess);

  for (guint i = 0; i < pattern->length; i++) {
    guint slot = pattern->start + i;

    if ((turn->reply >> slot & 1) && pattern->letters[i] == ADI_HIDDEN_LETTER) {
      pattern->letters[i] = letter >= 0 ? letter : adi_letter_index (view->slots[slot]);
      pattern->n_hidden--;
    }
  }
}

/* All that is known after @n_turns, as an array of AdiTurn that points into the view. */
static GArray *
list_known_turns (const AdiView *base, guint n_turns)
{
  const AdiHangmanView *view = adi_hangman_view (base);
  /* Letters that a hint gave away are in no turn. They count for the present only. */
  gboolean present =
      n_turns == adi_view_count_turns (base) && (n_turns > 0 || !adi_view_is_over (base));
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (AdiTurn));

  g_array_append_vals (turns, base->turns->data, n_turns);
  for (guint32 given = present ? view->given : 0; given != 0; given &= given - 1) {
    int letter = __builtin_ctz (given);
    AdiTurn turn = { .guess = (char *) adi_letter_get_text (letter) };

    for (guint slot = 0; slot < view->length; slot++)
      turn.reply |= (AdiReply) (adi_letter_index (view->slots[slot]) == letter) << slot;
    g_array_append_val (turns, turn);
  }
  return turns;
}

GArray *
adi_word_pattern_split (const AdiView *base, guint n_turns)
{
  const AdiHangmanView *view = adi_hangman_view (base);
  g_autoptr (GArray) turns = list_known_turns (base, n_turns);
  GArray *patterns = g_array_new (FALSE, FALSE, sizeof (AdiWordPattern));

  for (guint slot = 0; slot < view->length; slot++) {
    AdiWordPattern pattern = { .start = slot };

    for (; slot < view->length && holds_letter (view, slot); slot++)
      pattern.letters[pattern.length++] = ADI_HIDDEN_LETTER;
    if (pattern.length == 0)
      continue;
    pattern.n_hidden = pattern.length;
    for (guint i = 0; i < turns->len; i++)
      add_turn (&pattern, view, &g_array_index (turns, AdiTurn, i));
    g_array_append_val (patterns, pattern);
  }
  return patterns;
}

static gboolean
has_shape (const AdiHangmanView *view, const char *word)
{
  if (g_utf8_strlen (word, -1) != (glong) view->length)
    return FALSE;
  for (guint slot = 0; slot < view->length; slot++, word = g_utf8_next_char (word)) {
    gunichar c = g_utf8_get_char (word);

    if (holds_letter (view, slot) ? adi_letter_index (c) < 0 : c != view->slots[slot])
      return FALSE;
  }
  return TRUE;
}

GPtrArray *
adi_word_pattern_filter_list (const AdiView *view, guint n_turns, const AdiWordList *list)
{
  g_autoptr (GArray) turns = list_known_turns (view, n_turns);
  GPtrArray *words = g_ptr_array_new ();

  for (guint i = 0; list != NULL && i < adi_word_list_get_size (list); i++) {
    const char *word = adi_word_list_get (list, i)->word;
    gboolean fits = has_shape (adi_hangman_view (view), word);

    for (guint t = 0; fits && t < turns->len; t++) {
      const AdiTurn *turn = &g_array_index (turns, AdiTurn, t);

      fits = view->game->score (word, turn->guess) == turn->reply;
    }
    if (fits)
      g_ptr_array_add (words, (gpointer) word);
  }
  return words;
}

void
adi_word_count_letters (const char *word, guint counts[ADI_N_LETTERS])
{
  guint32 seen = 0;

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p)) {
    int letter = adi_letter_index (g_utf8_get_char (p));

    if (letter >= 0 && !adi_letter_set_has (seen, letter)) {
      seen |= 1U << letter;
      counts[letter]++;
    }
  }
}
