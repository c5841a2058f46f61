#include "deal.h"

#include "game-play.h"

AdiNeed
adi_deal_get_need (const AdiDeal *deal)
{
  if (deal->mode == ADI_MODE_FRIEND_SETS_SECRET && deal->secret == NULL)
    return ADI_NEED_SECRET;
  if (deal->mode == ADI_MODE_COMPUTER_GUESSES && adi_game_has_words (deal->game) &&
      deal->length == 0)
    return ADI_NEED_LENGTH;
  return ADI_NEED_NOTHING;
}

AdiDeal
adi_deal_follow (const AdiMatch *match)
{
  const AdiMatchSetup *setup = adi_match_get_setup (match);
  gboolean starts_afresh = adi_match_ends_contest (match);
  AdiDeal deal = {
    .game = setup->rounds[0].game,
    .mode = setup->mode,
    .level = setup->rounds[0].level,
    .first = setup->first + 1,
    .contest_length = setup->contest_length,
    .contest_played = starts_afresh || setup->contest_length == 0 ? 0 : setup->contest_played + 1,
  };

  for (guint i = 0; i < setup->n_players; i++) {
    deal.people[i].name = setup->seats[i].name;
    deal.people[i].score = starts_afresh ? 0 : adi_match_get_score (match, i);
    deal.n_people += setup->seats[i].rival == ADI_RIVAL_NONE;
    deal.rival = MAX (deal.rival, setup->seats[i].rival);
  }
  return deal;
}
