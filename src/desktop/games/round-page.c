#include "round-page.h"

#include "config.h"
#include "reply-panel.h"
#include "result-panel.h"
#include "scoreboard.h"
#include "voice.h"
#include "widgets/screen-reader.h"

#include <glib/gi18n.h>

struct _AdiRoundPage {
  AdwBin parent_instance;

  AdwBin *board;
  AdwBin *podium;
  AdiScoreboard *scoreboard;
  GtkWidget *playing;
  AdiBubble *bubble;
  AdwBin *controls;
  AdwBin *replies;
  GtkBox *actions;
  GtkWidget *hint;
  GtkWidget *mend;
  GtkWidget *give_up;
  AdwBin *result;
};

G_DEFINE_FINAL_TYPE (AdiRoundPage, adi_round_page, ADW_TYPE_BIN)

void
adi_round_page_set_board (AdiRoundPage *self, GtkWidget *board)
{
  adw_bin_set_child (self->board, board);
}

void
adi_round_page_set_controls (AdiRoundPage *self, GtkWidget *controls)
{
  adw_bin_set_child (self->controls, controls);
}

void
adi_round_page_add_action (AdiRoundPage *self, GtkWidget *button)
{
  gtk_box_insert_child_after (self->actions, button, self->hint);
}

AdiBubble *
adi_round_page_get_bubble (AdiRoundPage *self)
{
  return self->bubble;
}

/* Shows @child in @bin, or hides the bin for NULL. */
static void
fill (AdwBin *bin, GtkWidget *child)
{
  adw_bin_set_child (bin, child);
  gtk_widget_set_visible (GTK_WIDGET (bin), child != NULL);
}

static void
set_up (AdiRoundPage *self, const AdiView *view)
{
  gboolean replying = view->person_holds_secret;

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  fill (self->result, NULL);
  fill (self->podium, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->board), TRUE);
  fill (self->replies, replying ? adi_reply_panel_new (view->game) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->controls), !replying);
  gtk_widget_set_visible (self->hint, !replying);
  gtk_widget_set_visible (self->mend, replying);
  /* Translators: Ends a round in which the computer guesses. */
  g_object_set (self->give_up, "title", replying ? _ ("Stop here") : _ ("I give up"), NULL);
  adi_bubble_set_picture (self->bubble, replying ? "robot" : NULL);
}

static void
show_result (AdiRoundPage *self, const AdiFlow *flow)
{
  g_autoptr (AdiEnding) ending = adi_flow_get_ending (flow, adi_flow_get_seat (flow));

  fill (self->result, adi_result_panel_new (ending, adi_flow_get_view (flow)));
  if (ending->ends_contest)
    fill (self->podium, adi_contest_podium_new (adi_flow_get_match (flow)));
  gtk_widget_set_visible (GTK_WIDGET (self->board), !ending->ends_contest);
}

void
adi_round_page_update (AdiRoundPage *self, const AdiFlow *flow, const AdiNews *news)
{
  const AdiMatch *match = adi_flow_get_match (flow);
  const AdiView *view = adi_flow_get_view (flow);

  if (news->kind == ADI_NEWS_DEALT)
    set_up (self, view);
  else if (news->kind != ADI_NEWS_MOVED)
    return;
  adi_scoreboard_update (self->scoreboard, match);
  if (view->person_holds_secret)
    adi_reply_panel_update (ADI_REPLY_PANEL (adw_bin_get_child (self->replies)), view);
  if (adi_match_is_over (match))
    show_result (self, flow);
  gtk_widget_set_visible (self->playing, !adi_match_is_over (match));
}

gboolean
adi_round_page_focus (AdiRoundPage *self)
{
  GtkWidget *panel = adw_bin_get_child (self->result);

  if (panel == NULL)
    panel = adw_bin_get_child (self->replies);
  if (panel != NULL)
    gtk_widget_grab_focus (panel);
  return panel != NULL;
}

gboolean
adi_round_page_type (AdiRoundPage *self, gunichar typed)
{
  GtkWidget *result = adw_bin_get_child (self->result);
  GtkWidget *replies = adw_bin_get_child (self->replies);

  if (result != NULL)
    adi_result_panel_type (ADI_RESULT_PANEL (result), typed);
  else if (replies != NULL)
    adi_reply_panel_type (ADI_REPLY_PANEL (replies), typed);
  return result != NULL || replies != NULL;
}

static void
complain (GtkWidget *page, const char *action, GVariant *problem)
{
  adi_bubble_say (ADI_ROUND_PAGE (page)->bubble, g_variant_get_string (problem, NULL),
                  ADI_MOOD_PROBLEM);
  adi_announce (page, g_variant_get_string (problem, NULL));
  adi_voice_offer (g_variant_get_string (problem, NULL));
}

static void
adi_round_page_class_init (AdiRoundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "round.complain", "s", complain);
  g_type_ensure (ADI_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/round-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, board);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, podium);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, playing);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, bubble);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, controls);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, replies);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, actions);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, hint);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, mend);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, give_up);
  gtk_widget_class_bind_template_child (widget_class, AdiRoundPage, result);
}

static void
adi_round_page_init (AdiRoundPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
