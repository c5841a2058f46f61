#pragma once

#include "game.h"
#include "match.h"
#include "word-list.h"

#include <glib.h>

/* How a computer player, or a hint, picks its guesses. */
typedef struct {
  AdiRival rival;           /* ADI_RIVAL_NONE plays as ADI_RIVAL_PERFECT. */
  gboolean racing;          /* Players alternate on one round of the number game. */
  const char *language;     /* Of the hangman word, for adi_word_language_get(). */
  AdiWordList *known_words; /* Optional: the list that the hangman word is known to come from. */
  gboolean must_fit;        /* A perfect code is the best of those that can be the secret. */
  guint32 absent; /* For a hint alone: letters that the word lacks, to which it must not lead. */
} AdiStrategy;

/* The text of the next guess, from the view alone; in hangman, an untried letter. Any open round
 * gets a guess that it accepts, even after replies that contradict each other. Without must_fit, a
 * perfect code may be one that cannot be the secret. Any thread may call this. */
char *adi_strategy_choose (const AdiStrategy *strategy, const AdiView *view, GRand *rand);

/* The guess that a hint names: the perfect player's, among those that can be the secret. */
char *adi_strategy_recommend (const AdiStrategy *strategy, const AdiView *view);

/* Guesses until @round is over. The round holds its own secret. */
void adi_strategy_finish_round (const AdiStrategy *strategy, AdiRound *round, GRand *rand);

/* How a guess goes against an earlier reply. Within a game, the easiest to see comes first. */
typedef enum {
  ADI_OVERSIGHT_NONE,
  ADI_OVERSIGHT_REPEATED,
  ADI_OVERSIGHT_ABSENT_DIGIT, /* The symbol was in an attempt with no bulls and no cows. */
  ADI_OVERSIGHT_SAME_PLACE,   /* The symbol is where it was in an attempt with no bulls. */
  ADI_OVERSIGHT_DIGIT_COUNT,  /* It keeps too many or too few of that attempt's digits. */
  ADI_OVERSIGHT_BULL_COUNT,   /* It keeps too many or too few in their places. */
  ADI_OVERSIGHT_OUT_OF_RANGE,
  ADI_OVERSIGHT_WORD_LENGTH, /* This one rests on the blanks, and on no turn. */
  ADI_OVERSIGHT_ABSENT_LETTER,
  ADI_OVERSIGHT_LETTER_PLACES,
} AdiOversightKind;

typedef struct {
  AdiOversightKind kind;
  guint turn;   /* The earlier turn. */
  guint symbol; /* A digit's value. */
  guint wanted; /* For the counts and the length: what the replies ask for, and what it has. */
  guint found;
} AdiOversight;

/* The one thing to try next time. */
typedef enum {
  ADI_TIP_NONE,
  ADI_TIP_CHECK_REPLIES, /* These six are about one move. */
  ADI_TIP_STAY_IN_RANGE,
  ADI_TIP_HALVE,
  ADI_TIP_LEAVE_EVEN,
  ADI_TIP_COMMON_LETTERS,
  ADI_TIP_MIND_SPELLING,
  ADI_TIP_ASK_FOR_HINTS,
  ADI_TIP_VOWELS_FIRST,
  ADI_TIP_THINK_OF_WORDS,
  ADI_TIP_USE_NOTEBOOK,
  ADI_TIP_KEEP_GOING,
  ADI_TIP_BAD_LUCK,
  ADI_TIP_FEWER_HINTS,
  ADI_TIP_HARDER_LEVEL,
  ADI_TIP_TEACH_SOMEONE,
} AdiTip;

typedef struct {
  AdiTip tip;
  const char *stop; /* The id of the stop of the path that teaches it, or NULL. */
} AdiLesson;

/* How good a guess was, by what could be known when it was made. Reminders, the review and the
 * stars all go by this, so they agree. */
typedef enum {
  ADI_MERIT_BLIND, /* Nothing was known, so any guess was as good. */
  ADI_MERIT_SOUND,
  ADI_MERIT_EXPLORES, /* It could not be the secret, but it tried what was still unknown. */
  ADI_MERIT_WEAK,     /* It could tell little, or goes against a reply in a way hard to see. */
  ADI_MERIT_SLIP,     /* It goes plainly against a reply. */
} AdiMerit;

typedef struct {
  AdiMerit merit;
  gboolean cost_chance; /* It was no fault, but no child would call it their best move. */
  /* Where the game can tell it, how well the guess split the secrets whatever its reply, above 0
   * and up to 1. */
  double evenness;
  /* These two are for a weak guess or a slip. */
  AdiLesson lesson;
  AdiOversight oversight;
} AdiJudgement;

static inline gboolean
adi_merit_is_fault (AdiMerit merit)
{
  return merit >= ADI_MERIT_WEAK;
}

/* What the coach knows of one game. Each ID-coach.c fills one in. */
typedef struct {
  char *(*choose) (const AdiStrategy *strategy, const AdiView *view, GRand *rand);
  guint (*count_secrets) (const AdiStrategy *strategy, const AdiView *view, guint n_turns);
  /* Checks the guess of @turn against the turns before it. Every guess that could not have been the
   * secret has an oversight, but for a single letter, which is no claim about the word. */
  AdiOversight (*find_oversight) (const AdiView *view, guint turn);
  /* Searches no dictionary and lists no secrets, since it runs for every move of a class. */
  AdiJudgement (*judge) (const AdiView *view, guint turn, gboolean against_perfect);
  /* The rest is optional, and for a finished round. This lesson comes before any other. */
  AdiLesson (*find_misspelling) (const AdiView *view, guint turn, const AdiStrategy *strategy);
  /* A habit of the whole round to mend, when no move was at fault. */
  AdiLesson (*find_habit) (const AdiView *view, gboolean won);
  /* Whether the level played no part in the round. */
  gboolean (*lacks_level) (const AdiView *view);
  /* Whether counts say nothing of a finished round: its secret was told, or is none of those
   * counted. */
  gboolean (*defies_count) (const AdiView *view, const AdiStrategy *strategy);
} AdiGameCoach;

const AdiGameCoach *adi_game_get_coach (const AdiGame *game);

/* How many secrets are still possible after the first @n_turns of @view. */
guint adi_candidates_count (const AdiStrategy *strategy, const AdiView *view, guint n_turns);

/* Whether @player races the perfect player, the only rival that punishes a careless split. */
gboolean adi_coach_faces_perfect (const AdiMatch *match, guint player);

/* Judges a turn of @player's view. */
AdiJudgement adi_coach_judge (const AdiMatch *match, guint player, guint turn);
