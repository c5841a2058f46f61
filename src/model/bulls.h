#pragma once

#include "game.h"
#include "letters.h"

/* A guess is a code of distinct digits. As a move, a reply gives the bulls and then the cows
 * ("reply 1 2"). The notebook's moves are "cross", "circle" and "erase", each with a digit and
 * then either a place from 1 ("cross 7 2") or nothing, which marks the digit as a whole. */
extern const AdiGame adi_bulls;

#define ADI_BULLS_MAX_DIGITS 5

typedef enum {
  ADI_MARK_NONE,
  ADI_MARK_CROSSED,
  ADI_MARK_CIRCLED,
} AdiDigitMark;

typedef struct {
  AdiView base;
  guint digits;
  AdiDigitMark marks[10];
  AdiDigitMark place_marks[10][ADI_BULLS_MAX_DIGITS];
} AdiBullsView;

const AdiBullsView *adi_bulls_view (const AdiView *view);
guint adi_bulls_count_digits (AdiLevel level);

#define ADI_ANY_PLACE (-1)

/* What the notebook says of @digit in @place, from 0, or in ADI_ANY_PLACE. A digit that is crossed
 * out is so in every place and the other way round, and one circled in a place is circled. */
AdiDigitMark adi_bulls_get_mark (const AdiBullsView *view, guint digit, int place);

/* The move that gives that cell the next mark: crossed, circled, then none again. */
char *adi_bulls_get_next_mark_move (const AdiBullsView *view, guint digit, int place);

static inline AdiReply
adi_bulls_reply (guint bulls, guint cows)
{
  return (AdiReply) bulls * (ADI_BULLS_MAX_DIGITS + 1) + cows;
}

static inline guint
adi_reply_get_bulls (AdiReply reply)
{
  return reply / (ADI_BULLS_MAX_DIGITS + 1);
}

static inline guint
adi_reply_get_cows (AdiReply reply)
{
  return reply % (ADI_BULLS_MAX_DIGITS + 1);
}

/* Bulls and cows together. */
static inline guint
adi_reply_count_hits (AdiReply reply)
{
  return adi_reply_get_bulls (reply) + adi_reply_get_cows (reply);
}

#define ADI_N_DIGITS 10
#define ADI_N_CODE_REPLIES ((ADI_BULLS_MAX_DIGITS + 1) * (ADI_BULLS_MAX_DIGITS + 1))

typedef struct {
  char text[ADI_BULLS_MAX_DIGITS + 1];
} AdiCode;

/* The codes of @digits that fit all of @turns: an array of AdiCode, in rising order. */
GArray *adi_codes_find (guint digits, const AdiTurn *turns, guint n_turns);
/* Those that are still possible after the first @n_turns of @view. */
GArray *adi_bulls_list_codes (const AdiView *view, guint n_turns);
gboolean adi_codes_contain (const GArray *codes, const char *code);

static inline const char *
adi_codes_get (const GArray *codes, guint index)
{
  return g_array_index (codes, AdiCode, index).text;
}
