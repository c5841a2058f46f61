#include "round-page.h"

#include "config.h"
#include "game-text.h"
#include "reply-panel.h"
#include "result-panel.h"
#include "widgets/podium.h"
#include "widgets/stage.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define PODIUM_SIZE 340

struct _AdiRoundPage {
  AdwBin parent_instance;

  AdwBin *board;
  AdwBin *podium;
  GtkWidget *scoreboard;
  GtkWidget *playing;
  AdiBubble *bubble;
  AdwBin *controls;
  AdiReplyPanel *replies;
  GtkBox *actions;
  GtkWidget *hint;
  GtkWidget *mend;
  GtkWidget *give_up;
  AdwBin *result;
};

G_DEFINE_FINAL_TYPE (AdiRoundPage, adi_round_page, ADW_TYPE_BIN)

void
adi_round_page_set_part (AdiRoundPage *self, AdiRoundPart part, GtkWidget *widget)
{
  if (part == ADI_PART_EXTRA_ACTION)
    gtk_box_insert_child_after (self->actions, widget, self->hint);
  else if (part == ADI_PART_REPLIES)
    adi_reply_panel_set_pad (self->replies, widget);
  else
    adw_bin_set_child (part == ADI_PART_BOARD ? self->board : self->controls, widget);
}

AdiBubble *
adi_round_page_get_bubble (AdiRoundPage *self)
{
  return self->bubble;
}

static GtkWidget *
build_chip (const AdiMatch *match, guint player)
{
  guint score = adi_match_get_score (match, player);
  gboolean to_move = !adi_match_is_over (match) && adi_match_get_current (match) == player;
  g_autofree char *name = adi_text_player_name (match, player);
  g_autofree char *shown = g_strconcat (to_move ? "›\u2009" : "", name, NULL);
  g_autofree char *heard = to_move ? adi_text_whose_turn (match) : g_strdup (name);
  g_autofree char *points = g_strdup_printf ("%u", score);
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%s: %u point", "%s: %u points", score), heard, score);
  GtkLabel *name_label, *points_label;
  GtkWidget *chip =
      adi_template_build ("score-chip", "name", &name_label, "points", &points_label, NULL);

  gtk_label_set_text (name_label, shown);
  gtk_label_set_text (points_label, points);
  /* In a contest the points go under the name, large enough for the back row. */
  if (adi_match_get_mode (match) == ADI_MODE_TEAMS)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (chip), GTK_ORIENTATION_VERTICAL);
  adi_widget_set_css_class (chip, "to-move", to_move);
  adi_widget_set_spoken_name (chip, spoken);
  return chip;
}

/* The players, their points and whose turn it is. Hidden for one player. */
static void
show_scores (GtkWidget *grid, const AdiMatch *match)
{
  int players = (int) adi_match_count_players (match);
  const AdiMatchSetup *setup = adi_match_get_setup (match);
  int columns = players == 2 || players == 4 ? 2 : 3;

  adi_widget_remove_children (grid);
  gtk_widget_set_visible (grid, players > 1);
  adi_widget_set_css_class (grid, "contest", setup->contest_length > 0);
  if (setup->contest_length > 0) {
    g_autofree char *round =
        g_strdup_printf (_ ("Round %u of %u"), setup->contest_played + 1, setup->contest_length);

    gtk_grid_attach (GTK_GRID (grid), adi_label_new (round, "strong"), 0, -1, columns, 1);
  }
  for (int i = 0; players > 1 && i < players; i++)
    gtk_grid_attach (GTK_GRID (grid), build_chip (match, i), i % columns, i / columns, 1, 1);
}

static void
fill_step (AdiPodium *podium, const AdiMatch *match, guint place)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *points = NULL;
  guint score = 0;

  for (guint team = 0; team < adi_match_count_players (match); team++) {
    g_autofree char *name = adi_text_player_name (match, team);

    if (adi_match_get_place (match, team) != place ||
        (place > 1 && adi_match_get_score (match, team) == 0))
      continue;
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    score = adi_match_get_score (match, team);
  }
  points = g_strdup_printf (ngettext ("%u point", "%u points", score), score);
  adi_podium_set_step (podium, place, names->len > 0 ? names->str : NULL, points);
}

/* Teams with the same points share a step, and those with none stay off the lower steps. */
static GtkWidget *
build_podium (const AdiMatch *match)
{
  AdiPodium *podium = g_object_new (ADI_TYPE_PODIUM, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint place = 1; place <= 3; place++)
    fill_step (podium, match, place);
  return g_object_new (ADI_TYPE_STAGE, "child", podium, "design-width", PODIUM_SIZE,
                       "design-height", PODIUM_SIZE, NULL);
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
  gtk_widget_set_visible (GTK_WIDGET (self->replies), replying);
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

  fill (self->result, adi_result_panel_new (adi_widget_get_services (GTK_WIDGET (self)), ending,
                                            adi_flow_get_view (flow)));
  if (ending->ends_contest)
    fill (self->podium, build_podium (adi_flow_get_match (flow)));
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
  show_scores (self->scoreboard, match);
  if (view->person_holds_secret)
    adi_reply_panel_update (self->replies, view);
  if (adi_match_is_over (match))
    show_result (self, flow);
  gtk_widget_set_visible (self->playing, !adi_match_is_over (match));
}

gboolean
adi_round_page_focus (AdiRoundPage *self)
{
  GtkWidget *panel = adw_bin_get_child (self->result);

  if (panel == NULL && gtk_widget_get_visible (GTK_WIDGET (self->replies)))
    panel = GTK_WIDGET (self->replies);
  if (panel != NULL)
    gtk_widget_grab_focus (panel);
  return panel != NULL;
}

gboolean
adi_round_page_type (AdiRoundPage *self, gunichar typed)
{
  GtkWidget *result = adw_bin_get_child (self->result);
  gboolean replying = gtk_widget_get_visible (GTK_WIDGET (self->replies));

  if (result != NULL)
    adi_result_panel_type (ADI_RESULT_PANEL (result), typed);
  else if (replying)
    adi_reply_panel_type (self->replies, typed);
  return result != NULL || replying;
}

static void
adi_round_page_class_init (AdiRoundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_REPLY_PANEL);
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
