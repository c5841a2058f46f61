#include "hangman.h"

#include "error.h"

#define EASY_MISSES 2
#define STUCK_MISSES_IN_A_ROW 3

const AdiHangmanView *
adi_hangman_view (const AdiView *view)
{
  g_assert (view->game == &adi_hangman);
  return (const AdiHangmanView *) view;
}

guint
adi_hangman_count_hidden (const AdiHangmanView *view)
{
  return __builtin_popcountll (view->unfound);
}

static gboolean
is_one_character (const char *text)
{
  return *text != '\0' && *g_utf8_next_char (text) == '\0';
}

int
adi_hangman_guess_letter (const char *guess)
{
  return is_one_character (guess) ? adi_letter_index (g_utf8_get_char (guess)) : -1;
}

static gboolean
same_word (const char *a, const char *b)
{
  g_autofree char *folded_a = adi_letters_fold (a);
  g_autofree char *folded_b = adi_letters_fold (b);

  return g_str_equal (folded_a, folded_b);
}

/* The places of @letter in @word, or of all its letters when @letter is -1. */
static AdiReply
find_places (const char *word, int letter)
{
  AdiReply places = 0;
  guint place = 0;

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p), place++) {
    int index = adi_letter_index (g_utf8_get_char (p));

    if (index >= 0 && (letter < 0 || index == letter))
      places |= ADI_BIT (place);
  }
  return places;
}

static void
uncover (AdiHangmanView *view, const char *word, AdiReply places)
{
  guint place = 0;

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p), place++)
    if (places & ADI_BIT (place))
      view->slots[place] = g_utf8_get_char (p);
}

static char *
parse_secret (const AdiSetup *setup, const char *text, GError **error)
{
  g_autofree char *word = adi_letters_parse_word (text, error);

  if (word != NULL && setup->secret == NULL && g_utf8_strlen (word, -1) != (glong) setup->length) {
    adi_refuse (error, ADI_ERROR_SECRET_LENGTH);
    return NULL;
  }
  return g_steal_pointer (&word);
}

static char *
parse_letter (const AdiHangmanView *view, const char *text, GError **error)
{
  int letter = adi_hangman_guess_letter (text);

  if (letter < 0 || (view->tried & ADI_BIT (letter))) {
    adi_refuse (error, letter < 0 ? ADI_ERROR_NOT_A_LETTER : ADI_ERROR_LETTER_TRIED);
    return NULL;
  }
  return g_strdup (adi_letter_get_text (letter));
}

static char *
parse_guess (const AdiView *view, const char *text, GError **error)
{
  g_autofree char *word = NULL;

  if (adi_hangman_view (view)->written)
    return adi_letters_parse_word (text, error);
  /* A person who holds the secret is only ever asked for letters. */
  if (is_one_character (text) || view->person_holds_secret)
    return parse_letter (adi_hangman_view (view), text, error);

  word = adi_letters_parse_word (text, error);
  for (guint i = 0; word != NULL && i < adi_view_count_turns (view); i++) {
    if (same_word (adi_view_get_turn (view, i)->guess, word)) {
      adi_refuse (error, ADI_ERROR_WORD_TRIED);
      return NULL;
    }
  }
  return g_steal_pointer (&word);
}

static gboolean
parse_reply (const AdiView *base, const char *text, AdiReply *reply, GError **error)
{
  const AdiHangmanView *view = adi_hangman_view (base);
  g_auto (GStrv) numbers = g_strsplit (text, " ", -1);

  for (guint i = 0; numbers[i] != NULL; i++) {
    guint64 place;

    if (!g_ascii_string_to_unsigned (numbers[i], 10, 1, view->length, &place, NULL) ||
        !(view->unfound & ADI_BIT (place - 1)))
      return adi_refuse (error, ADI_ERROR_IMPOSSIBLE_REPLY);
    *reply |= ADI_BIT (place - 1);
  }
  return TRUE;
}

static AdiReply
score (const char *secret, const char *guess)
{
  int letter = adi_hangman_guess_letter (guess);

  return letter >= 0 || same_word (secret, guess) ? find_places (secret, letter) : 0;
}

static AdiReply
score_written (const char *secret, const char *guess)
{
  return adi_letters_same_spelling (secret, guess) ? find_places (secret, -1) : 0;
}

static gboolean
start (AdiView *base, const AdiSetup *setup, GError **error)
{
  AdiHangmanView *view = (AdiHangmanView *) base;

  view->length = setup->secret != NULL ? (guint) g_utf8_strlen (setup->secret, -1) : setup->length;
  if (view->length < 2)
    return adi_refuse (error, ADI_ERROR_TOO_FEW_LETTERS);
  if (view->length > ADI_MAX_WORD_CHARS)
    return adi_refuse (error, ADI_ERROR_WORD_TOO_LONG);

  view->unfound = ADI_BIT (view->length) - 1;
  if (setup->secret != NULL) {
    view->unfound = find_places (setup->secret, -1);
    uncover (view, setup->secret, ~view->unfound);
  }
  view->has_clue = setup->blanked_clue != NULL;
  view->written = setup->written;
  view->last_given = -1;
  view->clue = setup->written ? setup->blanked_clue : NULL;
  view->picture = setup->written || setup->level == ADI_LEVEL_EASY ? setup->picture : NULL;
  view->list_id = setup->list_id;
  return TRUE;
}

static AdiStatus
advance (AdiView *base, const AdiSetup *setup, const AdiTurn *turn)
{
  AdiHangmanView *view = (AdiHangmanView *) base;
  int letter = adi_hangman_guess_letter (turn->guess);

  if (letter >= 0) {
    view->tried |= ADI_BIT (letter);
    view->right |= turn->reply != 0 ? ADI_BIT (letter) : 0;
  }
  view->misses += turn->reply == 0;
  view->unfound &= ~turn->reply;

  if (setup->secret != NULL)
    uncover (view, setup->secret, turn->reply);
  else
    for (guint i = 0; i < view->length; i++)
      if (turn->reply & ADI_BIT (i))
        view->slots[i] = g_unichar_tolower (g_utf8_get_char (turn->guess));

  /* Only a person's replies can leave a blank that no letter fills. */
  base->contradiction = view->unfound != 0 && view->tried == ADI_BIT (ADI_N_LETTERS) - 1;
  if (view->unfound == 0 && turn->reply != 0)
    return ADI_STATUS_WON;
  return view->misses == ADI_HANGMAN_CHANCES ? ADI_STATUS_LOST : ADI_STATUS_PLAYING;
}

static void
give_letter (AdiHangmanView *view, const char *secret)
{
  const char *first_hidden = g_utf8_offset_to_pointer (secret, __builtin_ctzll (view->unfound));
  int letter = adi_letter_index (g_utf8_get_char (first_hidden));
  AdiReply places = find_places (secret, letter);

  uncover (view, secret, places);
  view->unfound &= ~places;
  view->tried |= ADI_BIT (letter);
  view->right |= ADI_BIT (letter);
  view->given |= ADI_BIT (letter);
  view->last_given = letter;
  view->base.hints++;
  view->base.hint_step = ADI_N_HINT_STEPS;
  /* A written word is won only by writing it. */
  if (view->unfound == 0 && !view->written)
    view->base.status = ADI_STATUS_WON;
}

static gboolean
note (AdiView *base, const AdiSetup *setup, const char *verb, const char *argument, GError **error)
{
  AdiHangmanView *view = (AdiHangmanView *) base;

  if (g_str_equal (verb, "uncover") && setup->secret != NULL && view->unfound != 0) {
    give_letter (view, setup->secret);
    return TRUE;
  }
  if (!g_str_equal (verb, "clue"))
    return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);
  if (setup->clue == NULL && setup->picture == NULL)
    return adi_refuse (error, ADI_ERROR_NO_CLUE);
  view->clue = setup->blanked_clue;
  view->picture = setup->picture;
  return TRUE;
}

static void
finish (AdiView *base, const AdiSetup *setup)
{
  AdiHangmanView *view = (AdiHangmanView *) base;

  view->clue = setup->clue;
  view->picture = setup->picture;
  if (base->secret != NULL)
    uncover (view, base->secret, G_MAXUINT64);
  /* A whole word wins without its accents, and is then shown as it is spelt. */
  for (guint i = 0; i < base->turns->len && setup->secret != NULL; i++) {
    AdiTurn *turn = &g_array_index (base->turns, AdiTurn, i);

    if (turn->reply != 0 && adi_hangman_guess_letter (turn->guess) < 0) {
      g_free (turn->guess);
      turn->guess = g_strdup (setup->secret);
    }
  }
}

static AdiEase
rate (const AdiView *base, guint attempts)
{
  const AdiHangmanView *view = adi_hangman_view (base);

  return view->misses <= (view->written ? 0 : EASY_MISSES) ? ADI_EASE_EASY : ADI_EASE_FAIR;
}

static gboolean
is_stuck (const AdiView *view, guint attempts)
{
  guint turns = adi_view_count_turns (view);
  guint misses = 0;

  while (misses < turns && adi_view_get_turn (view, turns - 1 - misses)->reply == 0)
    misses++;
  return misses >= STUCK_MISSES_IN_A_ROW;
}

static gboolean
earns_point (const AdiView *view, guint turn)
{
  return adi_view_get_turn (view, turn)->reply != 0;
}

const AdiGame adi_hangman = {
  .id = "hangman",
  .view_size = sizeof (AdiHangmanView),
  .parse_secret = parse_secret,
  .parse_guess = parse_guess,
  .parse_reply = parse_reply,
  .score = score,
  .score_written = score_written,
  .start = start,
  .advance = advance,
  .note = note,
  .finish = finish,
  .rate = rate,
  .is_stuck = is_stuck,
  .earns_point = earns_point,
};
