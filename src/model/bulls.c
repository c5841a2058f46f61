#include "bulls.h"

#include "error.h"

#include <string.h>

#define MANY_CODES 12

static const char *const mark_verbs[] = {
  [ADI_MARK_NONE] = "erase",
  [ADI_MARK_CROSSED] = "cross",
  [ADI_MARK_CIRCLED] = "circle",
};

const AdiBullsView *
adi_bulls_view (const AdiView *view)
{
  g_assert (view->game == &adi_bulls);
  return (const AdiBullsView *) view;
}

guint
adi_bulls_count_digits (AdiLevel level)
{
  return 3 + level;
}

AdiDigitMark
adi_bulls_get_mark (const AdiBullsView *view, guint digit, int place)
{
  const AdiDigitMark *places = view->place_marks[digit];
  guint crossed = 0;

  if (place != ADI_ANY_PLACE)
    return view->marks[digit] == ADI_MARK_CROSSED ? ADI_MARK_CROSSED : places[place];
  for (guint i = 0; i < view->digits; i++) {
    if (places[i] == ADI_MARK_CIRCLED)
      return ADI_MARK_CIRCLED;
    crossed += places[i] == ADI_MARK_CROSSED;
  }
  return crossed == view->digits ? ADI_MARK_CROSSED : view->marks[digit];
}

char *
adi_bulls_get_next_mark_move (const AdiBullsView *view, guint digit, int place)
{
  const char *verb =
      mark_verbs[(adi_bulls_get_mark (view, digit, place) + 1) % G_N_ELEMENTS (mark_verbs)];

  return place == ADI_ANY_PLACE ? g_strdup_printf ("%s %u", verb, digit)
                                : g_strdup_printf ("%s %u %d", verb, digit, place + 1);
}

typedef struct {
  guint digits;
  const AdiTurn *turns;
  guint n_turns;
  AdiCode code;
  GArray *found;
} Search;

/* Whether the first @length digits can grow into a code that gets the reply of @turn. */
static gboolean
may_fit (const Search *search, guint length, const AdiTurn *turn)
{
  guint left = search->digits - length;
  guint bulls = adi_reply_get_bulls (turn->reply);
  guint hits = adi_reply_count_hits (turn->reply);
  guint bulls_so_far = 0, hits_so_far = 0;

  for (guint i = 0; i < length; i++) {
    bulls_so_far += search->code.text[i] == turn->guess[i];
    for (guint j = 0; j < search->digits; j++)
      hits_so_far += search->code.text[i] == turn->guess[j];
  }
  return bulls_so_far <= bulls && bulls <= bulls_so_far + left && hits_so_far <= hits &&
         hits <= hits_so_far + left;
}

static void
extend (Search *search, guint length, guint used)
{
  for (guint i = 0; i < search->n_turns; i++)
    if (!may_fit (search, length, &search->turns[i]))
      return;
  if (length == search->digits) {
    g_array_append_val (search->found, search->code);
    return;
  }
  for (guint digit = 0; digit < ADI_N_DIGITS; digit++) {
    if (used >> digit & 1)
      continue;
    search->code.text[length] = (char) ('0' + digit);
    extend (search, length + 1, used | 1U << digit);
  }
}

GArray *
adi_codes_find (guint digits, const AdiTurn *turns, guint n_turns)
{
  Search search = {
    .digits = digits,
    .turns = turns,
    .n_turns = n_turns,
    .found = g_array_new (FALSE, FALSE, sizeof (AdiCode)),
  };

  extend (&search, 0, 0);
  return search.found;
}

gboolean
adi_codes_contain (const GArray *codes, const char *code)
{
  for (guint i = 0; i < codes->len; i++)
    if (g_str_equal (adi_codes_get (codes, i), code))
      return TRUE;
  return FALSE;
}

GArray *
adi_bulls_list_codes (const AdiView *view, guint n_turns)
{
  return adi_codes_find (adi_bulls_view (view)->digits, (gconstpointer) view->turns->data, n_turns);
}

static char *
draw_secret (AdiLevel level, GRand *rand)
{
  char digits[] = "0123456789";
  int length = (int) adi_bulls_count_digits (level);

  for (int i = 0; i < length; i++) {
    int pick = g_rand_int_range (rand, i, 10);
    char picked = digits[pick];

    digits[pick] = digits[i];
    digits[i] = picked;
  }
  return g_strndup (digits, length);
}

static gboolean
check_code (AdiLevel level, const char *text, GError **error)
{
  if (text[strspn (text, "0123456789")] != '\0')
    return adi_refuse (error, ADI_ERROR_NOT_A_DIGIT);
  if (strlen (text) != adi_bulls_count_digits (level))
    return adi_refuse (error, ADI_ERROR_CODE_LENGTH);
  for (const char *p = text; *p != '\0'; p++)
    if (strchr (p + 1, *p) != NULL)
      return adi_refuse (error, ADI_ERROR_REPEATED_DIGIT);
  return TRUE;
}

static char *
parse_secret (const AdiSetup *setup, const char *text, GError **error)
{
  return check_code (setup->level, text, error) ? g_strdup (text) : NULL;
}

static char *
parse_guess (const AdiView *view, const char *text, GError **error)
{
  return check_code (view->level, text, error) ? g_strdup (text) : NULL;
}

static gboolean
parse_reply (const AdiView *view, const char *text, AdiReply *reply, GError **error)
{
  guint bulls, cows;

  if (strlen (text) != 3 || !g_ascii_isdigit (text[0]) || text[1] != ' ' ||
      !g_ascii_isdigit (text[2]))
    return adi_refuse (error, ADI_ERROR_IMPOSSIBLE_REPLY);
  bulls = g_ascii_digit_value (text[0]);
  cows = g_ascii_digit_value (text[2]);
  if (bulls + cows > adi_bulls_view (view)->digits)
    return adi_refuse (error, ADI_ERROR_IMPOSSIBLE_REPLY);
  *reply = adi_bulls_reply (bulls, cows);
  return TRUE;
}

static AdiReply
score (const char *secret, const char *guess)
{
  guint bulls = 0, cows = 0;

  for (guint i = 0; guess[i] != '\0'; i++) {
    if (guess[i] == secret[i])
      bulls++;
    else if (strchr (secret, guess[i]) != NULL)
      cows++;
  }
  return adi_bulls_reply (bulls, cows);
}

static gboolean
start (AdiView *view, const AdiSetup *setup, GError **error)
{
  ((AdiBullsView *) view)->digits = adi_bulls_count_digits (setup->level);
  return TRUE;
}

static AdiStatus
advance (AdiView *base, const AdiSetup *setup, const AdiTurn *turn)
{
  const AdiBullsView *view = adi_bulls_view (base);
  g_autoptr (GArray) codes =
      base->person_holds_secret ? adi_bulls_list_codes (base, adi_view_count_turns (base)) : NULL;

  base->contradiction = codes != NULL && codes->len == 0;
  if (adi_reply_get_bulls (turn->reply) < view->digits || base->contradiction)
    return ADI_STATUS_PLAYING;
  base->secret = turn->guess;
  return ADI_STATUS_WON;
}

/* The newest mark wins over any older one that it goes against. */
static void
set_mark (AdiBullsView *view, guint digit, int place, AdiDigitMark mark)
{
  AdiDigitMark *places = view->place_marks[digit];

  if (place == ADI_ANY_PLACE) {
    if (mark != ADI_MARK_CIRCLED || adi_bulls_get_mark (view, digit, place) == ADI_MARK_CROSSED)
      memset (places, 0, sizeof view->place_marks[digit]);
    view->marks[digit] = mark;
    return;
  }
  if (view->marks[digit] == ADI_MARK_CROSSED) {
    for (guint i = 0; i < view->digits; i++)
      places[i] = ADI_MARK_CROSSED;
    view->marks[digit] = ADI_MARK_NONE;
  }
  places[place] = mark;
}

static gboolean
note (AdiView *base, const AdiSetup *setup, const char *verb, const char *argument, GError **error)
{
  AdiBullsView *view = (AdiBullsView *) base;
  guint64 place = 0;

  for (guint mark = 0; mark < G_N_ELEMENTS (mark_verbs); mark++) {
    if (!g_str_equal (verb, mark_verbs[mark]))
      continue;
    if (!g_ascii_isdigit (argument[0]) ||
        (argument[1] != '\0' &&
         (argument[1] != ' ' ||
          !g_ascii_string_to_unsigned (argument + 2, 10, 1, view->digits, &place, NULL))))
      return adi_refuse (error, ADI_ERROR_NOT_A_DIGIT);
    set_mark (view, g_ascii_digit_value (argument[0]), (int) place - 1, mark);
    return TRUE;
  }
  return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);
}

static AdiEase
rate (const AdiView *view, guint attempts)
{
  static const guint par[ADI_N_LEVELS] = { 7, 8, 10 };

  return adi_ease_against_par (attempts, par[view->level]);
}

static gboolean
is_stuck (const AdiView *view, guint attempts)
{
  return attempts >= MANY_CODES;
}

/* The guess could have been the secret. The first always could, so it shows no thought. */
static gboolean
earns_point (const AdiView *view, guint turn)
{
  const char *code = adi_view_get_turn (view, turn)->guess;

  for (guint i = 0; i < turn; i++)
    if (score (code, adi_view_get_turn (view, i)->guess) != adi_view_get_turn (view, i)->reply)
      return FALSE;
  return turn > 0;
}

const AdiGame adi_bulls = {
  .id = "bulls",
  .view_size = sizeof (AdiBullsView),
  .give_up_guess = "x",
  .draw_secret = draw_secret,
  .parse_secret = parse_secret,
  .parse_guess = parse_guess,
  .parse_reply = parse_reply,
  .score = score,
  .start = start,
  .advance = advance,
  .note = note,
  .rate = rate,
  .is_stuck = is_stuck,
  .earns_point = earns_point,
};
