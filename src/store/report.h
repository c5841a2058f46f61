#pragma once

#include "game.h"
#include "players.h"
#include "word-language.h"
#include "word-list.h"

/* What the stored results say, for the child's page and the teacher's. */

typedef struct {
  guint played;
  guint won;
  guint won_misspelt;     /* Those of them that had a misspelling. */
  guint winning_attempts; /* Summed over the rounds won. */
  guint hints;
  guint stars;
  AdiLevel level;      /* Of the last round. */
  gboolean needs_help; /* As the gradebook says. */
  gint64 last_played;  /* Unix time. */
} AdiGameReport;

typedef struct {
  AdiPlayer *player; /* NULL for the guest. */
  AdiGameReport games[ADI_N_GAMES];
  guint words_learnt;
  guint words_in_practice;
} AdiPlayerReport;

void adi_player_report_free (AdiPlayerReport *report);
gboolean adi_player_report_needs_help (const AdiPlayerReport *report);

AdiPlayerReport *adi_report_get (AdiProgress *progress, gint64 player);

/* Of AdiPlayerReport, in alphabetical order, without the guest. */
GPtrArray *adi_report_list (AdiProgress *progress);
GPtrArray *adi_report_list_group (AdiProgress *progress, gint64 group);

typedef struct {
  gboolean won;
  guint attempts;
  guint stars; /* 0 for a round that was not given any. */
} AdiRoundReport;

/* Of AdiRoundReport: the player's last @limit rounds of @game, oldest first. */
GArray *adi_report_list_rounds (AdiProgress *progress, gint64 player, const AdiGame *game,
                                guint limit);

typedef struct {
  char *word;
  char *clue;
  char *picture;
  const AdiWordLanguage *language;
  guint misses;
  guint players; /* Who missed it. */
} AdiWordReport;

/* Of AdiWordReport: the player's words that are @learnt, or still in practice, the latest first. */
GPtrArray *adi_report_list_words (AdiProgress *progress, gint64 player, gboolean learnt,
                                  guint limit);

/* Of AdiWordReport: the words that most pupils of @group missed and have not learnt since. */
GPtrArray *adi_report_list_group_missed_words (AdiProgress *progress, gint64 group, guint limit);

/* The language that most of an array of AdiWordReport are in. */
const AdiWordLanguage *adi_report_find_language (GPtrArray *words);

/* Turns an array of AdiWordReport into a list to play. */
AdiWordList *adi_report_make_list (GPtrArray *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPlayerReport, adi_player_report_free)
