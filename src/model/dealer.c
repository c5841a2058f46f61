#include "dealer.h"

#include "letters.h"

static void
use_entry (AdiSetup *setup, const AdiEntry *entry, const char *list_id)
{
  setup->clue = entry->clue;
  setup->picture = entry->picture;
  setup->list_id = list_id;
}

/* Returns the round's secret. A given word that is in the list brings its clue along. */
static char *
choose_secret (AdiDealer *dealer, AdiSetup *setup, const char *given, GRand *rand)
{
  g_autofree char *clean = NULL;
  const AdiEntry *entry = NULL;

  if (dealer->game->draw_secret != NULL)
    return given != NULL ? g_strdup (given) : dealer->game->draw_secret (dealer->level, rand);

  if (given == NULL) {
    entry = adi_deck_draw (dealer->deck, dealer->level, rand);
    use_entry (setup, entry, dealer->list_id);
    return g_strdup (entry->word);
  }
  clean = adi_letters_clean (given, NULL);
  if (clean != NULL && dealer->deck != NULL)
    entry = adi_word_list_find (adi_deck_get_list (dealer->deck), clean);
  if (entry != NULL) {
    use_entry (setup, entry, dealer->list_id);
    adi_deck_mark_drawn (dealer->deck, entry->word);
  }
  return g_strdup (given);
}

AdiMatch *
adi_dealer_deal (AdiDealer *dealer, const char *secret, GRand *rand, GError **error)
{
  g_autoptr (GPtrArray) secrets = g_ptr_array_new_with_free_func (g_free);
  AdiMatchSetup setup = {
    .n_rounds = dealer->duel ? dealer->n_players : 1,
    .n_players = dealer->n_players,
    .first = dealer->matches_dealt % dealer->n_players,
    .mode = dealer->mode,
    .contest_length = dealer->contest_length,
    .contest_played = dealer->contest_played,
  };
  AdiMatch *match;

  for (guint i = 0; i < setup.n_players; i++)
    setup.seats[i] = dealer->seats[i];
  for (guint i = 0; i < setup.n_rounds; i++) {
    AdiSetup *round = &setup.rounds[i];

    round->game = dealer->game;
    round->level = dealer->level;
    g_ptr_array_add (secrets, choose_secret (dealer, round, i == 0 ? secret : NULL, rand));
    round->secret = g_ptr_array_index (secrets, i);
  }
  match = adi_match_new (&setup, error);
  dealer->matches_dealt += match != NULL;
  return match;
}

void
adi_dealer_follow (AdiDealer *dealer, const AdiMatch *match)
{
  dealer->game = adi_match_get_view (match, 0)->game;
  dealer->level = adi_match_get_view (match, 0)->level;
  dealer->n_players = adi_match_count_players (match);
  dealer->duel = adi_match_is_duel (match);
  dealer->matches_dealt = adi_match_get_first (match) + 1;
  for (guint i = 0; i < dealer->n_players; i++) {
    dealer->seats[i] = *adi_match_get_seat (match, i);
    dealer->seats[i].score = adi_match_get_score (match, i);
  }
}
