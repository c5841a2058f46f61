#pragma once

#include "game.h"

/* A guess is a code of distinct digits. As a move, a reply gives the bulls and then the cows
 * ("reply 1 2"). The notebook's moves are "cross D", "circle D" and "erase D", for a digit D. */
extern const AdiGame adi_bulls;

#define ADI_BULLS_MAX_DIGITS 5

typedef enum {
  ADI_MARK_NONE,
  ADI_MARK_CROSSED,
  ADI_MARK_CIRCLED,
} AdiMark;

typedef struct {
  AdiView base;
  guint digits;
  AdiMark marks[10];
} AdiBullsView;

const AdiBullsView *adi_bulls_view (const AdiView *view);
guint adi_bulls_count_digits (AdiLevel level);

/* The move that gives @digit the next mark: crossed, circled, then none again. */
char *adi_bulls_get_next_mark_move (const AdiBullsView *view, guint digit);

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
