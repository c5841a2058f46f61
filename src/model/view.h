#pragma once

#include "level.h"

typedef struct _AdiGame AdiGame;

/* How the round stands for whoever guesses. */
typedef enum {
  ADI_STATUS_PLAYING,
  ADI_STATUS_WON,
  ADI_STATUS_LOST,
  ADI_STATUS_GAVE_UP,
} AdiStatus;

/* A round waits for a reply or for the secret only when a person holds the secret. */
typedef enum {
  ADI_WAIT_GUESS,
  ADI_WAIT_REPLY,
  ADI_WAIT_SECRET,
} AdiWait;

/* What the holder of the secret answers to a guess. Each game's header says how to read it. */
typedef guint64 AdiReply;

typedef struct {
  char *guess;
  AdiReply reply;
  /* What the reply should have been. It differs only after a person reveals their secret. */
  AdiReply truth;
} AdiTurn;

/* All that a player may know of a round. Each game's own view starts with this one. */
typedef struct {
  const AdiGame *game;
  AdiLevel level;
  AdiStatus status;
  AdiWait wait;
  gboolean person_holds_secret;
  gboolean contradiction; /* No secret fits that person's replies. */
  const char *secret;     /* NULL until the end, and after it if its holder never told it. */
  char *pending_guess;    /* The guess that waits for a reply. */
  GArray *turns;          /* Of AdiTurn, oldest first. */
  guint hints;            /* Taken in the whole round. */
  guint hint_step;        /* Taken since the last guess, up to ADI_N_HINT_STEPS. */
} AdiView;

#define ADI_N_HINT_STEPS 3

static inline guint
adi_view_count_turns (const AdiView *view)
{
  return view->turns->len;
}

static inline const AdiTurn *
adi_view_get_turn (const AdiView *view, guint index)
{
  return &g_array_index (view->turns, AdiTurn, index);
}

static inline gboolean
adi_view_is_over (const AdiView *view)
{
  return view->status != ADI_STATUS_PLAYING;
}
