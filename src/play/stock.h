#pragma once

#include "deal.h"
#include "deck.h"
#include "players.h"
#include "theme.h"

/* Where a flow's secrets come from. */
typedef struct {
  AdiProgress *progress; /* Optional: holds the owner's tasks and missed words. */
  gint64 owner;
  const char *owner_name;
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
