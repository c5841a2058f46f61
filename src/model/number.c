#include "number.h"

#include "error.h"

const AdiNumberView *
adi_number_view (const AdiView *view)
{
  g_assert (view->game == &adi_number);
  return (const AdiNumberView *) view;
}

int
adi_number_get_max (AdiLevel level)
{
  static const int maxima[ADI_N_LEVELS] = { 20, 100, 1000 };

  return maxima[level];
}

int
adi_number_get_value (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static char *
draw_secret (AdiLevel level, GRand *rand)
{
  return g_strdup_printf ("%d", g_rand_int_range (rand, 1, adi_number_get_max (level) + 1));
}

static char *
parse_number (AdiLevel level, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gint64 value;

  if (g_ascii_string_to_signed (text, 10, 1, adi_number_get_max (level), &value, &cause))
    return g_strdup_printf ("%d", (int) value);
  adi_refuse (error, cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS ? ADI_ERROR_OUT_OF_RANGE
                                                                        : ADI_ERROR_NOT_A_NUMBER);
  return NULL;
}

static char *
parse_secret (const AdiSetup *setup, const char *text, GError **error)
{
  return parse_number (setup->level, text, error);
}

static char *
parse_guess (const AdiView *view, const char *text, GError **error)
{
  return parse_number (view->level, text, error);
}

static gboolean
parse_reply (const AdiView *view, const char *text, AdiReply *reply, GError **error)
{
  static const char *const words[] = {
    [ADI_VERDICT_TOO_LOW] = "low",
    [ADI_VERDICT_TOO_HIGH] = "high",
    [ADI_VERDICT_CORRECT] = "correct",
  };

  for (guint verdict = 0; verdict < G_N_ELEMENTS (words); verdict++) {
    if (g_str_equal (text, words[verdict])) {
      *reply = verdict;
      return TRUE;
    }
  }
  return adi_refuse (error, ADI_ERROR_IMPOSSIBLE_REPLY);
}

static AdiReply
score (const char *secret, const char *guess)
{
  int excess = adi_number_get_value (guess) - adi_number_get_value (secret);

  if (excess == 0)
    return ADI_VERDICT_CORRECT;
  return excess > 0 ? ADI_VERDICT_TOO_HIGH : ADI_VERDICT_TOO_LOW;
}

static gboolean
start (AdiView *base, const AdiSetup *setup, GError **error)
{
  AdiNumberView *view = (AdiNumberView *) base;

  view->low = 1;
  view->high = view->max = adi_number_get_max (setup->level);
  return TRUE;
}

static AdiStatus
advance (AdiView *base, const AdiSetup *setup, const AdiTurn *turn)
{
  AdiNumberView *view = (AdiNumberView *) base;
  int guess = adi_number_get_value (turn->guess);
  int step = turn->reply != ADI_VERDICT_CORRECT;

  if (turn->reply != ADI_VERDICT_TOO_HIGH)
    view->low = MAX (view->low, guess + step);
  if (turn->reply != ADI_VERDICT_TOO_LOW)
    view->high = MIN (view->high, guess - step);

  base->contradiction = view->low > view->high;
  if (turn->reply != ADI_VERDICT_CORRECT || base->contradiction)
    return ADI_STATUS_PLAYING;
  base->secret = turn->guess;
  return ADI_STATUS_WON;
}

static AdiEase
rate (const AdiView *view, guint attempts)
{
  static const guint par[ADI_N_LEVELS] = { 5, 8, 11 };

  return adi_ease_against_par (attempts, par[view->level]);
}

/* Halving takes one guess for each bit of the range. */
static gboolean
is_stuck (const AdiView *view, guint attempts)
{
  return attempts >= 2 * g_bit_storage (adi_number_view (view)->max);
}

/* The guess was in the middle half of what was left. */
static gboolean
earns_point (const AdiView *view, guint turn)
{
  AdiNumberView before = { .low = 1, .high = adi_number_view (view)->max };
  int guess = adi_number_get_value (adi_view_get_turn (view, turn)->guess);

  for (guint i = 0; i < turn; i++)
    advance (&before.base, NULL, adi_view_get_turn (view, i));
  return MIN (guess - before.low, before.high - guess) >= (before.high - before.low) / 4;
}

const AdiGame adi_number = {
  .id = "number",
  .view_size = sizeof (AdiNumberView),
  .draw_secret = draw_secret,
  .parse_secret = parse_secret,
  .parse_guess = parse_guess,
  .parse_reply = parse_reply,
  .score = score,
  .start = start,
  .advance = advance,
  .rate = rate,
  .is_stuck = is_stuck,
  .earns_point = earns_point,
};
