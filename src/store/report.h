#pragma once

#include "catalog.h"
#include "gradebook.h"
#include "word-language.h"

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
} AdiWordReport;

/* Of AdiWordReport: the player's words that are @learnt, or still in practice, the latest first. */
GPtrArray *adi_report_list_words (AdiProgress *progress, gint64 player, gboolean learnt,
                                  guint limit);

/* As many as a child does in one sitting. */
#define ADI_MAX_REVIEW_WORDS 12

/* The words for a review task: those that most of @book's pupils have misspelt and not yet put
 * right, or missed the last time. A task has one language, so they all share that of the first,
 * which goes in @language. The list may be empty. */
AdiWordList *adi_review_words_choose (AdiProgress *progress, const AdiGradebook *book,
                                      const AdiWordLanguage **language);

/* The words of one theme that a player has learnt: won in free play, and no longer due. */
typedef struct {
  AdiListInfo *info;
  AdiWordList *learnt; /* In the theme's order. It may be empty. */
} AdiAlbumPage;

/* Of AdiAlbumPage: the built-in themes, and the teacher's lists that @player has learnt from. The
 * fullest pages come first. */
GPtrArray *adi_album_list_pages (AdiProgress *progress, gint64 player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPlayerReport, adi_player_report_free)
