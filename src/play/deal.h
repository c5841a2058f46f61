#pragma once

#include "dealer.h"
#include "journal.h"
#include "match.h"
#include "players.h"
#include "tasks.h"
#include "theme.h"

typedef struct {
  const char *name;
  /* Who gets the result, or ADI_NO_PLAYER. Left at 0, it is the flow's owner for the owner's name,
   * nobody for a team, and else the player of that name in the owner's group, if there is one. */
  gint64 player;
  guint score;
} AdiPerson;

/* What a match is to be. The game, the mode and the level are all that it needs. */
typedef struct {
  const AdiGame *game;
  AdiMode mode;
  AdiLevel level;
  AdiRival rival;                    /* For a mode with the computer in it. */
  AdiPerson people[ADI_MAX_PLAYERS]; /* With none, the flow's owner plays. */
  guint n_people;
  guint first;          /* The seat that starts. */
  guint contest_length; /* The matches that teams play. */
  guint contest_played;
  const char *secret; /* NULL for a random one. */
  guint length;       /* The letters in the word that the computer is to guess. */
  gint64 task;        /* Deals that task's next word, and sets the game and the mode. */
  gboolean is_sequel; /* Writes the word of the round before. The one after is guessed again. */
} AdiDeal;

/* What a person has to supply before the deal. */
typedef enum {
  ADI_NEED_NOTHING,
  ADI_NEED_SECRET,
  ADI_NEED_LENGTH,
} AdiNeed;

AdiNeed adi_deal_get_need (const AdiDeal *deal);

/* A deal of @mode, with the level and the rival that @player chose last. */
AdiDeal adi_deal_plan (AdiProgress *progress, gint64 player, const AdiGame *game, AdiMode mode);

/* The deal that follows @match, which must outlive it. */
AdiDeal adi_deal_follow (const AdiMatch *match);

/* A new match at a task's word, for the player called @name, which may be NULL. */
AdiMatch *adi_deal_task_item (const AdiTask *task, const AdiTaskItem *item, AdiLevel level,
                              const char *name, GError **error);

/* Where a flow's matches come from, and for whom they are saved. See AdiFlowSetup. */
typedef struct {
  AdiProgress *progress; /* Optional: holds the owner's tasks and missed words. */
  gint64 owner;
  char *owner_name;
  gint64 class_id;
  char *class_key;
  GRand *rand;
  gboolean seeded;
  AdiTheme *theme; /* These two are made when a word is first needed. */
  AdiDeck *deck;
} AdiStock;

AdiTheme *adi_stock_get_theme (AdiStock *stock);
void adi_stock_set_theme (AdiStock *stock, AdiTheme *theme);
/* Goes back to the list of a saved round, if it is still in the catalogue. @id may be NULL. */
void adi_stock_recall_theme (AdiStock *stock, const char *id);
/* The theme that @match's word belongs with, or NULL. A word that is in no list is taken to be in
 * the theme's language, unless a person thought of it. */
AdiTheme *adi_stock_ref_theme_of (const AdiStock *stock, const AdiMatch *match);
void adi_stock_clear (AdiStock *stock);

/* The error's message is for the player. */
AdiMatch *adi_stock_deal (AdiStock *stock, const AdiDeal *deal, GError **error);

/* A journal for a match that was just dealt, or NULL when nothing is saved. */
AdiJournal *adi_stock_open_journal (const AdiStock *stock, const AdiDeal *deal,
                                    const AdiMatch *match);
