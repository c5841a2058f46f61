#pragma once

#include "games.h"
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
  gboolean pictured;      /* As in its setup. */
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

/* What a round starts from. Any string may be NULL. */
typedef struct {
  const AdiGame *game;
  AdiLevel level;
  const char *secret; /* NULL when a person holds it and gives the replies. */
  gboolean
      pictured; /* Its digits are shown as pictures. No rule reads this, and no save keeps it. */
  /* The rest is for hangman. */
  const char *clue;
  const char *blanked_clue; /* The round sets this: the clue without the secret, or NULL. */
  const char *picture;
  const char *list_id; /* NULL when a friend typed the word. */
  guint length;        /* The letters in the word that a person holds. */
  gboolean written;    /* The match sets this in ADI_MODE_WRITE. */
} AdiSetup;

/* How a round went for a player. The values are stored. */
typedef enum {
  ADI_EASE_HARD = -1,
  ADI_EASE_FAIR,
  ADI_EASE_EASY,
} AdiEase;

/* The rules of one game. An AdiRound calls them, so front ends need only the id and secrets.
 * Text reaches the functions clean, and those that refuse it change nothing. */
struct _AdiGame {
  const char *id;
  gsize view_size;
  const char *give_up_guess; /* Optional: guessing this gives up. */
  /* NULL where secrets come from a deck. */
  char *(*draw_secret) (AdiLevel level, GRand *rand);
  /* Both return the text in its one standard form. */
  char *(*parse_secret) (const AdiSetup *setup, const char *text, GError **error);
  char *(*parse_guess) (const AdiView *view, const char *text, GError **error);
  gboolean (*parse_reply) (const AdiView *view, const char *text, AdiReply *reply, GError **error);
  AdiReply (*score) (const char *secret, const char *guess);
  /* Optional: scores a written round, in a game that has them. */
  AdiReply (*score_written) (const char *secret, const char *guess);
  gboolean (*start) (AdiView *view, const AdiSetup *setup, GError **error);
  /* Takes the view's newest turn into account, and returns how the round stands. */
  AdiStatus (*advance) (AdiView *view, const AdiSetup *setup, const AdiTurn *turn);
  /* Optional: plays a move of this game alone that costs no attempt. It may set the status. */
  gboolean (*note) (AdiView *view, const AdiSetup *setup, const char *verb, const char *argument,
                    GError **error);
  /* Optional: shows what was hidden, once the round is over. */
  void (*finish) (AdiView *view, const AdiSetup *setup);
  /* How a player's @attempts at a finished round stand against those of a child who reasons. */
  AdiEase (*rate) (const AdiView *view, guint attempts);
  /* Whether a player who has made @attempts at an open round could do with a teacher. */
  gboolean (*is_stuck) (const AdiView *view, guint attempts);
  /* Whether that turn, from 0, earns a team a point. */
  gboolean (*earns_point) (const AdiView *view, guint turn);
};

/* The build writes ADI_GAMES (X, ...), which calls X (id, ...) for every game. */
#define ADI_COUNT_GAME(id, ...) 1,
#define ADI_DECLARE_PART(id, Type, part) extern const Type adi_##id##_##part;
#define ADI_POINT_AT_PART(id, Type, part) &adi_##id##_##part,

enum {
  ADI_N_GAMES = sizeof ((char[]){ ADI_GAMES (ADI_COUNT_GAME) })
};

/* A layer's one table of games. ADI_GAME_TABLE (AdiGameText, text), in one source file, defines
 * `const AdiGameText *adi_game_get_text (const AdiGame *game)`, which the layer's header declares.
 * Each game defines `const AdiGameText adi_ID_text` in the layer's file ID-text.c, so a missing one
 * fails to link. */
#define ADI_GAME_TABLE(Type, part)                                                                 \
  ADI_GAMES (ADI_DECLARE_PART, Type, part)                                                         \
  const Type *adi_game_get_##part (const AdiGame *game)                                            \
  {                                                                                                \
    static const Type *const table[] = { ADI_GAMES (ADI_POINT_AT_PART, Type, part) };              \
    return table[adi_game_get_index (game)];                                                       \
  }

extern const AdiGame *const adi_games[ADI_N_GAMES];

/* The game for when none is named, which is the one that is played with words. */
const AdiGame *adi_game_get_usual (void);

const AdiGame *adi_game_find (const char *id);
guint adi_game_get_index (const AdiGame *game);

/* For a game's rate(): easy up to @par, and hard past twice that. */
AdiEase adi_ease_against_par (guint attempts, guint par);
