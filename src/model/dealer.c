#include "dealer.h"

#include "letters.h"

#include <string.h>

struct _AdiDeck {
  AdiWordList *list;
  guint8 *drawn;
  guint n_drawn;
  guint last;
};

AdiDeck *
adi_deck_new (AdiWordList *list)
{
  AdiDeck *deck = g_new0 (AdiDeck, 1);

  g_assert (adi_word_list_get_size (list) > 0);
  deck->list = adi_word_list_ref (list);
  deck->drawn = g_new0 (guint8, adi_word_list_get_size (list));
  deck->last = G_MAXUINT;
  return deck;
}

void
adi_deck_free (AdiDeck *deck)
{
  adi_word_list_unref (deck->list);
  g_free (deck->drawn);
  g_free (deck);
}

AdiWordList *
adi_deck_get_list (const AdiDeck *deck)
{
  return deck->list;
}

static void
take (AdiDeck *deck, guint index)
{
  deck->n_drawn += !deck->drawn[index];
  deck->drawn[index] = TRUE;
  deck->last = index;
}

/* At the same distance, an easier word comes before a harder one. */
static int
distance (AdiLevel word, AdiLevel wanted)
{
  return 2 * ABS ((int) word - (int) wanted) + (word > wanted);
}

const AdiEntry *
adi_deck_draw (AdiDeck *deck, AdiLevel level, GRand *rand)
{
  guint size = adi_word_list_get_size (deck->list);
  g_autofree guint *nearest = g_new0 (guint, size);
  int n_nearest = 0;
  int best = G_MAXINT;

  if (deck->n_drawn == size) {
    memset (deck->drawn, 0, size);
    deck->n_drawn = 0;
  }
  for (guint i = 0; i < size; i++) {
    /* A new pass does not open with the word that closed the last one. */
    int away =
        i == deck->last ? G_MAXINT : distance (adi_word_list_get (deck->list, i)->level, level);

    if (deck->drawn[i] || away > best)
      continue;
    if (away < best)
      n_nearest = 0;
    best = away;
    nearest[n_nearest++] = i;
  }
  take (deck, nearest[g_rand_int_range (rand, 0, n_nearest)]);
  return adi_word_list_get (deck->list, deck->last);
}

void
adi_deck_mark_drawn (AdiDeck *deck, const char *word)
{
  const AdiEntry *entry = adi_word_list_find (deck->list, word);

  if (entry != NULL)
    take (deck, entry - adi_word_list_get (deck->list, 0));
}

guint
adi_deck_count_drawn (const AdiDeck *deck)
{
  return deck->n_drawn;
}

/* Returns the round's secret. A given word that is in the list brings its clue along. */
static char *
choose_secret (AdiDealer *dealer, AdiSetup *setup, const char *given, GRand *rand)
{
  g_autofree char *clean = given != NULL ? adi_letters_clean (given, NULL) : NULL;
  const AdiEntry *entry = NULL;

  if (dealer->game->draw_secret != NULL)
    return given != NULL ? g_strdup (given) : dealer->game->draw_secret (dealer->level, rand);

  if (given == NULL)
    entry = adi_deck_draw (dealer->deck, dealer->level, rand);
  else if (clean != NULL && dealer->deck != NULL)
    entry = adi_word_list_find (dealer->deck->list, clean);
  if (entry == NULL)
    return g_strdup (given);
  adi_deck_mark_drawn (dealer->deck, entry->word);
  setup->clue = entry->clue;
  setup->picture = entry->picture;
  setup->list_id = dealer->list_id;
  return g_strdup (given != NULL ? given : entry->word);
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
