#include "scoreboard.h"

#include "game-text.h"
#include "widgets/podium.h"
#include "widgets/stage.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define PODIUM_SIZE 340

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
  /* In a contest the points go under the name, large enough for the back row. */
  if (adi_match_get_mode (match) == ADI_MODE_TEAMS)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (chip), GTK_ORIENTATION_VERTICAL);
  adi_widget_set_css_class (chip, "to-move", to_move);
  adi_widget_set_spoken_name (chip, spoken);
  return chip;
}

void
adi_scoreboard_update (AdiScoreboard *self, const AdiMatch *match)
{
  int players = (int) adi_match_count_players (match);
  const AdiMatchSetup *setup = adi_match_get_setup (match);
  int columns = players == 2 || players == 4 ? 2 : 3;

  adi_widget_remove_children (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), players > 1);
  adi_widget_set_css_class (GTK_WIDGET (self), "contest", setup->contest_length > 0);
  if (setup->contest_length > 0) {
    g_autofree char *round =
        g_strdup_printf (_ ("Round %u of %u"), setup->contest_played + 1, setup->contest_length);

    gtk_grid_attach (GTK_GRID (self), adi_label_new (round, "strong"), 0, -1, columns, 1);
  }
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

/* One more than the teams that are ahead of @team. */
static guint
find_place (const AdiMatch *match, guint team)
{
  guint place = 1;

  for (guint other = 0; other < adi_match_count_players (match); other++)
    place += adi_match_get_score (match, other) > adi_match_get_score (match, team);
  return place;
}

static void
fill_step (AdiPodium *podium, const AdiMatch *match, guint place)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *points = NULL;
  guint score = 0;

  for (guint team = 0; team < adi_match_count_players (match); team++) {
    g_autofree char *name = adi_text_player_name (match, team);

    if (find_place (match, team) != place || (place > 1 && adi_match_get_score (match, team) == 0))
      continue;
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    score = adi_match_get_score (match, team);
  }
  points = g_strdup_printf (ngettext ("%u point", "%u points", score), score);
  adi_podium_set_step (podium, place, names->len > 0 ? names->str : NULL, points);
}

GtkWidget *
adi_contest_podium_new (const AdiMatch *match)
{
  AdiPodium *podium = g_object_new (ADI_TYPE_PODIUM, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint place = 1; place <= 3; place++)
    fill_step (podium, match, place);
  return g_object_new (ADI_TYPE_STAGE, "child", podium, "design-width", PODIUM_SIZE,
                       "design-height", PODIUM_SIZE, NULL);
}
