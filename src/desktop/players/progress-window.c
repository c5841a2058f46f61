#include "progress-window.h"

#include "avatar.h"
#include "config.h"
#include "game-text.h"
#include "groups-text.h"
#include "practice.h"
#include "report-text.h"
#include "report.h"
#include "walk.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/messages.h"
#include "widgets/refresh.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define CHART_ROUNDS 10
#define MAX_WORDS_SHOWN 60

#define ADI_TYPE_PROGRESS_WINDOW (adi_progress_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiProgressWindow, adi_progress_window, ADI, PROGRESS_WINDOW,
                      AdwApplicationWindow)

struct _AdiProgressWindow {
  AdwApplicationWindow parent_instance;
  AdiServices *services;

  AdiArt *avatar;
  GtkLabel *nickname;
  GtkLabel *summary;
  AdiAdaptiveBox *games;
  GtkLabel *learnt_count;
  GtkFlowBox *learnt;
  GtkLabel *practice;
  AdwBin *trouble;
};

G_DEFINE_FINAL_TYPE (AdiProgressWindow, adi_progress_window, ADW_TYPE_APPLICATION_WINDOW)

/* Rounds that were saved before there were stars have none, and count as one if they were won. */
static guint
count_stars (const AdiRoundReport *round)
{
  return MAX (round->stars, (guint) round->won);
}

/* The stars pile up from the bottom, so a better round stands taller. */
static void
add_column (GtkWidget *chart, const AdiRoundReport *round)
{
  GtkWidget *column = adi_template_build ("star-column", NULL);
  guint height = 0;

  for (GtkWidget *star = gtk_widget_get_last_child (column); star != NULL;
       star = gtk_widget_get_prev_sibling (star))
    if (round != NULL && ++height <= MAX (count_stars (round), 1))
      adi_art_set_picture (ADI_ART (star), count_stars (round) > 0 ? "star" : "star-empty");
  gtk_box_append (GTK_BOX (chart), column);
}

static void
fill_chart (GtkWidget *chart, const GArray *rounds)
{
  g_autoptr (GString) spoken = g_string_new (_ ("Your last rounds:"));

  for (guint i = 0; i < CHART_ROUNDS; i++) {
    const AdiRoundReport *round =
        i < rounds->len ? &g_array_index (rounds, AdiRoundReport, i) : NULL;

    add_column (chart, round);
    if (round != NULL) {
      g_string_append (spoken, i > 0 ? ", " : " ");
      g_string_append_printf (spoken, ngettext ("%u star", "%u stars", count_stars (round)),
                              count_stars (round));
    }
  }
  gtk_widget_set_visible (chart, rounds->len > 0);
  adi_widget_set_spoken_name (chart, spoken->str);
}

static void
add_card (AdiProgressWindow *self, const AdiGame *game, const AdiGameReport *report,
          GString *spoken)
{
  gint64 player = self->services->player;
  AdiArt *emblem_widget;
  GtkLabel *name, *wins, *suggestion;
  GtkWidget *chart;
  GtkWidget *card =
      adi_template_build ("progress-card", "emblem", &emblem_widget, "name", &name, "wins", &wins,
                          "chart", &chart, "suggestion", &suggestion, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  g_autoptr (GArray) rounds =
      adi_report_list_rounds (self->services->progress, player, game, CHART_ROUNDS);
  g_autoptr (AdiWalk) walk = adi_walk_new (self->services->progress, player, game, rand);
  g_autoptr (AdiMap) map = adi_walk_get_map (walk);
  AdiLevel suggested =
      adi_practice_suggest_level (self->services->progress, player, game, report->level);

  adi_art_set_picture (emblem_widget, adi_game_get_emblem (game));
  gtk_label_set_text (name, adi_text_game_name (game));
  adi_label_take_text (
      wins, adi_report_text_wins (report, map->is_new ? 0 : map->n_places, map->n_stickers));
  g_string_append_printf (spoken, "%s. %s\n", adi_text_game_name (game), gtk_label_get_text (wins));
  fill_chart (chart, rounds);
  adi_label_take_text (suggestion, suggested != report->level
                                       ? adi_report_text_suggestion (report->level, suggested)
                                       : NULL);
  gtk_widget_add_css_class (card, game->id);
  adi_adaptive_box_append (self->games, card);
}

static void
show_learnt_words (AdiProgressWindow *self, gint64 player)
{
  g_autoptr (GPtrArray) words =
      adi_report_list_words (self->services->progress, player, TRUE, MAX_WORDS_SHOWN);
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->learnt))) != NULL)
    gtk_flow_box_remove (self->learnt, old);
  for (guint i = 0; i < words->len; i++) {
    const AdiWordReport *word = words->pdata[i];
    GtkWidget *label = adi_label_new (word->word, NULL);
    GtkWidget *chip = adi_emoji_beside (word->picture, label, "learnt-word");

    g_object_set (label, "max-width-chars", 13, "justify", GTK_JUSTIFY_CENTER, "tooltip-text",
                  word->clue, NULL);
    gtk_flow_box_append (self->learnt, chip);
    adi_widget_set_spoken_name (gtk_widget_get_parent (chip), word->word);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->learnt), words->len > 0);
}

/* The words in practice are only counted, since one of them may be the next secret. */
static void
show_word_counts (AdiProgressWindow *self, guint learnt, guint in_practice)
{
  adi_label_take_text (self->learnt_count,
                       learnt == 0
                           ? g_strdup (_ ("The words that you guess will show up here."))
                           : g_strdup_printf (ngettext ("You have learnt %u word!",
                                                        "You have learnt %u words!", learnt),
                                              learnt));
  adi_label_take_text (
      self->practice,
      in_practice == 0
          ? NULL
          : g_strdup_printf (ngettext ("%u word will come back for you to practise.",
                                       "%u words will come back for you to practise.", in_practice),
                             in_practice));
}

static void
refresh (GtkWidget *widget)
{
  AdiProgressWindow *self = ADI_PROGRESS_WINDOW (widget);
  gint64 player = self->services->player;
  g_autoptr (AdiPlayerReport) report = adi_report_get (self->services->progress, player);
  GString *spoken = g_string_new (NULL);

  adi_avatar_show (self->avatar, report->player);
  gtk_label_set_text (self->nickname, adi_player_text_nickname (report->player));
  gtk_label_set_text (self->summary,
                      report->player != NULL
                          ? _ ("Look how far you have come!")
                          : _ ("Choose a nickname on the start page to have a page of your own."));
  adi_widget_remove_children (GTK_WIDGET (self->games));
  for (guint i = 0; i < ADI_N_GAMES; i++)
    add_card (self, adi_games[i], &report->games[i], spoken);
  show_word_counts (self, report->words_learnt, report->words_in_practice);
  show_learnt_words (self, player);
  g_string_append (spoken, gtk_label_get_text (self->learnt_count));
  g_object_set_data_full (G_OBJECT (self), ADI_OFFERED_ALOUD, g_string_free (spoken, FALSE),
                          g_free);
}

static void
adi_progress_window_class_init (AdiProgressWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("progress");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/progress-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, avatar);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, nickname);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, games);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, learnt_count);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, learnt);
  gtk_widget_class_bind_template_child (widget_class, AdiProgressWindow, practice);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
adi_progress_window_init (AdiProgressWindow *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
adi_progress_window_new (AdiServices *services)
{
  AdiProgressWindow *self =
      g_object_new (ADI_TYPE_PROGRESS_WINDOW, "application", services->application, NULL);

  adi_trouble_banner_follow (self->trouble, services->progress);
  self->services = services;
  g_signal_connect_object (services, "notify::player", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  adi_progress_follow (self->services->progress, self);
  adi_refresh_with_progress (GTK_WIDGET (self), self->services->progress, refresh, TRUE);
  adi_services_offer_aloud (services, NULL, g_object_get_data (G_OBJECT (self), ADI_OFFERED_ALOUD));
  return GTK_WINDOW (self);
}
