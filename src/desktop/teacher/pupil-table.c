#include "group-pages.h"

#include "config.h"
#include "game-text.h"
#include "groups-text.h"
#include "groups.h"
#include "last-choices.h"
#include "lists/roster-page.h"
#include "notice.h"
#include "players/avatar.h"
#include "report-text.h"
#include "report.h"
#include "widgets/file-chooser.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ROWS_PER_PAGE 40
#define ROWS_WITHOUT_SEARCH 8

#define ADI_TYPE_PUPIL_TABLE (adi_pupil_table_get_type ())
G_DECLARE_FINAL_TYPE (AdiPupilTable, adi_pupil_table, ADI, PUPIL_TABLE, GtkBox)

struct _AdiPupilTable {
  GtkBox parent_instance;
  AdiProgress *progress;
  GPtrArray *reports;
  guint limit;

  GtkWidget *export;
  GtkLabel *summary;
  GtkWidget *keys;
  GtkEditable *search;
  GtkWidget *heading;
  GtkBox *games;
  GtkBox *rows;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (AdiPupilTable, adi_pupil_table, GTK_TYPE_BOX)

/* Also adds what it shows to @spoken. */
static void
add_cell (GtkBox *cells, const AdiGame *game, const AdiGameReport *report, GString *spoken)
{
  GtkLabel *wins_label, *note_label;
  GtkWidget *cell =
      adi_template_build ("report-cell", "wins", &wins_label, "note", &note_label, NULL);
  g_autofree char *wins =
      report->won_misspelt > 0
          /* Translators: rounds won, rounds played, and how many wins had a misspelling. */
          ? g_strdup_printf (_ ("%u of %u, %u misspelt"), report->won, report->played,
                             report->won_misspelt)
          : g_strdup_printf (_ ("%u of %u"), report->won, report->played);
  const char *note = report->needs_help ? _ ("Needs help") : adi_text_level_name (report->level);

  adi_label_take_text (wins_label, g_strdup (report->played > 0 ? wins : NULL));
  gtk_label_set_text (note_label, report->played > 0 || report->needs_help ? note : "–");
  adi_widget_set_css_class (cell, "needs-help", report->needs_help);
  if (report->played > 0 || report->needs_help)
    g_string_append_printf (spoken, "%s: %s, %s. ", adi_text_game_name (game), wins, note);
  gtk_box_append (cells, cell);
}

static void
on_add (AdiPupilTable *self)
{
  adi_roster_page_open (GTK_WIDGET (self), adi_shown_group_get (self->progress, TRUE));
}

static void
add_row (AdiPupilTable *self, const AdiPlayerReport *report)
{
  AdiArt *avatar;
  GtkLabel *name, *full_name;
  GtkBox *cells;
  GtkWidget *row = adi_template_build ("report-row", "avatar", &avatar, "name", &name, "full_name",
                                       &full_name, "cells", &cells, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  adi_avatar_show (avatar, report->player);
  gtk_label_set_text (name, report->player->name);
  adi_label_take_text (full_name, g_strdup (adi_player_text_full_name (report->player)));
  for (guint i = 0; i < ADI_N_GAMES; i++)
    add_cell (cells, adi_games[i], &report->games[i], spoken);
  adi_widget_set_player (row, report->player->id);
  adi_widget_set_spoken_name (row, report->player->name);
  adi_widget_set_spoken_description (row, spoken->str);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", report->player->id);
  gtk_box_append (self->rows, row);
}

static void
show_rows (AdiPupilTable *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->rows));
  gint64 focused = focus != NULL ? adi_widget_get_player (focus) : ADI_NO_PLAYER;
  guint found = 0;

  adi_widget_remove_children (GTK_WIDGET (self->rows));
  for (guint i = 0; i < self->reports->len; i++) {
    const AdiPlayerReport *report = self->reports->pdata[i];

    if (adi_player_matches_search (report->player, gtk_editable_get_text (self->search)) &&
        found++ < self->limit)
      add_row (self, report);
  }
  ADI_FOR_EACH_CHILD (row, self->rows)
    if (adi_widget_get_player (row) == focused)
      gtk_widget_grab_focus (row);
  gtk_widget_set_visible (self->heading, found > 0);
  gtk_widget_set_visible (self->more, found > self->limit);
}

/* GLib's sort is stable, so each group stays in alphabetical order. */
static int
compare_need (gconstpointer a, gconstpointer b)
{
  return adi_player_report_needs_help (*(AdiPlayerReport *const *) b) -
         adi_player_report_needs_help (*(AdiPlayerReport *const *) a);
}

static void
refresh (GtkWidget *widget)
{
  AdiPupilTable *self = ADI_PUPIL_TABLE (widget);
  gint64 group = adi_shown_group_get (self->progress, TRUE);

  g_clear_pointer (&self->reports, g_ptr_array_unref);
  self->reports = adi_report_list_group (self->progress, group);
  g_ptr_array_sort (self->reports, compare_need);
  gtk_widget_set_visible (self->export, self->reports->len > 0);
  gtk_widget_set_visible (self->keys, group != ADI_NO_GROUP && self->reports->len > 0);
  adi_label_take_text (self->summary, adi_report_text_summary (self->reports));
  gtk_widget_set_visible (GTK_WIDGET (self->search),
                          self->reports->len > ROWS_WITHOUT_SEARCH ||
                              *gtk_editable_get_text (self->search) != '\0');
  show_rows (self);
}

static void
on_more (AdiPupilTable *self)
{
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->rows)));
  self->limit += ROWS_PER_PAGE;
  show_rows (self);
}

static void
save_csv (gpointer page, GFile *file)
{
  AdiProgress *progress = ADI_PUPIL_TABLE (page)->progress;
  g_autoptr (GError) error = NULL;

  adi_report_save_csv (progress, adi_shown_group_get (progress, TRUE), adi_export_get_path (file),
                       &error);
  adi_notice_tell_export (page, file, error);
}

static void
on_export (AdiPupilTable *self)
{
  g_autoptr (AdiGroup) group = adi_shown_group_read (self->progress);

  adi_file_chooser_export (GTK_WIDGET (self), _ ("Export as CSV"), C_ ("file name", "report"),
                           group != NULL ? group->name : NULL, "csv", save_csv);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (ADI_PUPIL_TABLE (object)->reports);
  G_OBJECT_CLASS (adi_pupil_table_parent_class)->finalize (object);
}

static void
adi_pupil_table_class_init (AdiPupilTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/pupil-table.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, export);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, keys);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, search);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, heading);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, games);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, rows);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilTable, more);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, adi_key_list_present);
  gtk_widget_class_bind_template_callback (widget_class, show_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
adi_pupil_table_init (AdiPupilTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_pupil_table_new (AdiServices *services)
{
  AdiPupilTable *self = g_object_new (ADI_TYPE_PUPIL_TABLE, NULL);

  self->progress = services->progress;
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    GtkWidget *name = adi_label_new (adi_text_game_name (adi_games[i]), "game");

    gtk_label_set_justify (GTK_LABEL (name), GTK_JUSTIFY_CENTER);
    gtk_widget_add_css_class (name, adi_games[i]->id);
    gtk_box_append (self->games, name);
  }
  self->limit = ROWS_PER_PAGE;
  adi_refresh_with_progress (GTK_WIDGET (self), self->progress, refresh, TRUE);
  return GTK_WIDGET (self);
}
