#include "scoreboard.h"

#include "game-text.h"
#include "widgets/art.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

struct _AdiScoreboard {
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiScoreboard, adi_scoreboard, GTK_TYPE_GRID)

static GtkWidget *
build_chip (const AdiMatch *match, guint player)
{
  guint score =
      adi_match_get_seat (match, player)->score + (adi_match_get_winner (match) == (int) player);
  gboolean to_move = !adi_match_is_over (match) && adi_match_get_current (match) == player;
  g_autofree char *name = adi_text_player_name (match, player);
  g_autofree char *shown = g_strconcat (to_move ? "▸\u2009" : "", name, NULL);
  g_autofree char *heard = to_move ? adi_text_whose_turn (match) : g_strdup (name);
  g_autofree char *points = g_strdup_printf ("%u", score);
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%s: %u point", "%s: %u points", score), heard, score);
  GtkWidget *chip = g_object_new (GTK_TYPE_BOX, "spacing", 2, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

  gtk_box_append (GTK_BOX (chip),
                  g_object_new (GTK_TYPE_LABEL, "label", shown, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (chip), adi_art_new ("star", 16));
  gtk_box_append (GTK_BOX (chip), gtk_label_new (points));
  gtk_widget_add_css_class (chip, "score");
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
