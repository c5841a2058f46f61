#pragma once

#include "coach-text.h"
#include "match.h"
#include "spelling.h"

typedef enum {
  ADI_NEWS_DEALT,    /* A new or resumed match. */
  ADI_NEWS_MOVED,    /* A move was accepted, and the match may be over. */
  ADI_NEWS_REFUSED,  /* Nothing has changed. */
  ADI_NEWS_ADVISED,  /* A hint is ready. */
  ADI_NEWS_REVIEWED, /* The review is ready. */
} AdiNewsKind;

typedef enum {
  ADI_MOOD_PLAIN,
  ADI_MOOD_GOOD,
  ADI_MOOD_HINT,
  ADI_MOOD_PROBLEM,
} AdiMood;

typedef enum {
  ADI_CUE_NONE,
  ADI_CUE_RIGHT,
  ADI_CUE_WRONG,
  ADI_CUE_WON,
  ADI_CUE_LOST,
} AdiCue;

/* What one seat is told, translated, as plain text. Any pointer but `bubble` may be NULL. */
typedef struct {
  /* What has just happened. */
  AdiNewsKind kind;
  const AdiMove *move; /* With ADI_NEWS_MOVED. */
  char *text;          /* For a terminal to print and a screen reader to say. */
  AdiCue cue;
  char *aloud; /* A word or clue for the voice, in adi_flow_get_language(). */

  /* What the owl says. It stays until there is something better to say. */
  char *bubble;
  AdiMood mood;
  GArray *turns; /* Of guint: the turns that it points at. */

  /* In a written round, after a wrong try: what was written, and where its mistakes are. */
  char *written;
  AdiSpelling *spelling; /* Its places count the characters of `written`. */
} AdiNews;

void adi_news_clear (AdiNews *news);

/* Each of these words one event for @seat, over the news before it. */

void adi_news_tell_deal (AdiNews *news, const AdiMatch *match);
/* The match's newest move, which @made_turn if it was an attempt. */
void adi_news_tell_move (AdiNews *news, const AdiMatch *match, guint seat, gboolean made_turn);
void adi_news_tell (AdiNews *news, AdiNewsKind kind, const char *text, AdiMood mood);

void adi_news_add_line (AdiNews *news, const char *line, AdiMood mood);

/* The same, and the owl's mood and what it points at stay. */
void adi_news_add_note (AdiNews *news, const char *line);

/* Adds a line of the owl's to the news, and takes @advice. NULL adds nothing. */
void adi_news_add_advice (AdiNews *news, AdiAdvice *advice);

/* In a written round with no clue, adds what tells the child which word it is. */
void adi_news_add_outline (AdiNews *news, const AdiSetup *setup);

/* Adds what is wrong with the @written try at the round's word. */
void adi_news_add_spelling (AdiNews *news, const AdiSetup *setup, const char *written,
                            const AdiSpelling *spelling);
