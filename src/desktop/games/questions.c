#include "questions.h"

#include "game-text.h"
#include "invitation-page.h"
#include "names-page.h"
#include "secret-page.h"
#include "widgets/bubble.h"

#include <glib/gi18n.h>

GtkWidget *
adi_deal_page_new (const AdiDeal *deal, const char *owner)
{
  if (deal->mode == ADI_MODE_COMPUTER_GUESSES)
    return adi_invitation_page_new (deal);
  if (adi_deal_get_need (deal) == ADI_NEED_SECRET)
    return adi_secret_page_new (deal);
  if (deal->n_people == 0 && (deal->mode == ADI_MODE_TEAMS || deal->mode == ADI_MODE_TWO_PEOPLE))
    return adi_names_page_new (deal, owner);
  return NULL;
}

GtkWidget *
adi_give_up_page_new (void)
{
  GtkWidget *page = adi_question_page_new (NULL, _ ("Do you give up? You will see the answer."));

  gtk_widget_add_css_class (
      adi_question_page_add_tile (page, "controls/play", _ ("Keep playing"), "game.escape", NULL),
      "suggested-action");
  adi_question_page_add_tile (page, "controls/give-up", _ ("Yes, I give up"), "game.answer",
                              g_variant_new_string ("give-up"));
  return page;
}

GtkWidget *
adi_mend_page_new (const AdiView *view)
{
  GtkWidget *page = adi_question_page_new (
      "robot", _ ("Which reply do you want to change? We will go on from there."));

  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    const AdiTurn *turn = adi_view_get_turn (view, i);
    g_autofree char *reply = adi_text_reply (view, turn->guess, turn->reply);
    g_autofree char *title = g_strdup_printf ("%s: %s", turn->guess, reply);

    adi_question_page_add_tile (page, "pencil", title, "game.answer",
                                g_variant_new_printf ("mend %u", i + 1));
  }
  return page;
}
