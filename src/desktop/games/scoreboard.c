#include "scoreboard.h"

#include "game-text.h"
#include "widgets/children.h"
#include "widgets/template.h"

#include <glib/gi18n.h>

struct _AdiScoreboard {
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiScoreboard, adi_scoreboard, GTK_TYPE_GRID)

static GtkWidget *
build_chip (const AdiMatch *match, guint player)
{
  guint score = adi_match_get_score (match, player);
  gboolean to_move = !adi_match_is_over (match) && adi_match_get_current (match) == player;
  g_autofree char *name = adi_text_player_name (match, player);
  g_autofree char *shown = g_strconcat (to_move ? "▸\u2009" : "", name, NULL);
  g_autofree char *heard = to_move ? adi_text_whose_turn (match) : g_strdup (name);
  g_autofree char *points = g_strdup_printf ("%u", score);
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%s: %u point", "%s: %u points", score), heard, score);
  GtkLabel *name_label, *points_label;
  GtkWidget *chip =
      adi_template_build ("score-chip", "name", &name_label, "points", &points_label, NULL);

  gtk_label_set_text (name_label, shown);
  gtk_label_set_text (points_label, points);
  adi_widget_set_css_class (chip, "to-move", to_move);
  adi_widget_set_spoken_name (chip, spoken);
  return chip;
}

void
adi_scoreboard_update (AdiScoreboard *self, const AdiMatch *match)
{
  int players = (int) adi_match_count_players (match);
  int columns = players == 2 || players == 4 ? 2 : 3;

  adi_widget_remove_children (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), players > 1);
  for (int i = 0; players > 1 && i < players; i++)
    gtk_grid_attach (GTK_GRID (self), build_chip (match, i), i % columns, i / columns, 1, 1);
}

static void
adi_scoreboard_class_init (AdiScoreboardClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LIST);
}

static void
adi_scoreboard_init (AdiScoreboard *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 4, "row-spacing", 4, NULL);
  adi_widget_set_spoken_name (GTK_WIDGET (self), _ ("Scoreboard"));
}
