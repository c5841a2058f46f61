#include "start-window.h"

#include "config.h"
#include "game-text.h"
#include "games/game-windows.h"
#include "progress-text.h"
#include "progress/player-picker.h"
#include "progress/progress-window.h"
#include "settings-page.h"
#include "teacher-page.h"
#include "widgets/adaptive-box.h"
#include "widgets/art.h"
#include "widgets/children.h"
#include "widgets/pages.h"

#include <glib/gi18n.h>

/* A card this wide is one of a column, and sets its emblem beside its name. */
#define WIDE_CARD 300
#define EMBLEM_SIZE 60
/* A shared computer gathers many open rounds. The older ones wait for another click. */
#define MAX_RESUMED_AT_ONCE 8

struct _AdiStartWindow {
  AdwApplicationWindow parent_instance;
  AdiApplication *application;
  gint64 opened_at;

  AdwToastOverlay *toasts;
  GtkWidget *back;
  GtkStack *pages;
  AdiAdaptiveBox *cards;
  GtkWidget *saved;
  GtkLabel *saved_games;
  AdwBin *players;
};

G_DEFINE_FINAL_TYPE (AdiStartWindow, adi_start_window, ADW_TYPE_APPLICATION_WINDOW)

static void
on_card_clicked (GtkButton *card, gpointer game)
{
  AdiStartWindow *self = ADI_START_WINDOW (gtk_widget_get_root (GTK_WIDGET (card)));

  /* Children double-click, and want one window. */
  if (g_get_monotonic_time () - self->opened_at < ADI_DOUBLE_CLICK_MS * G_TIME_SPAN_MILLISECOND)
    return;
  gtk_window_present (adi_game_window_new_choosing (self->application, game));
  self->opened_at = g_get_monotonic_time ();
}

static GtkWidget *
build_card (const AdiGame *game)
{
  g_autofree char *picture = g_strconcat ("emblems/", game->id, NULL);
  GtkWidget *content = g_object_new (ADI_TYPE_ADAPTIVE_BOX, "threshold", WIDE_CARD, "gap", 4, NULL);
  GtkWidget *emblem = adi_art_new (picture, EMBLEM_SIZE);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", content, "vexpand", TRUE, NULL);

  gtk_widget_set_vexpand (emblem, TRUE);
  gtk_box_append (GTK_BOX (lines), adi_label_new (adi_text_game_name (game), "card-title"));
  gtk_box_append (GTK_BOX (lines), adi_label_new (adi_text_game_tagline (game), "detail"));
  ADI_FOR_EACH_CHILD (line, lines)
    gtk_label_set_justify (GTK_LABEL (line), GTK_JUSTIFY_CENTER);
  adi_adaptive_box_append (ADI_ADAPTIVE_BOX (content), emblem);
  adi_adaptive_box_append (ADI_ADAPTIVE_BOX (content), lines);

  gtk_widget_add_css_class (card, "game-card");
  gtk_widget_add_css_class (card, game->id);
  adi_widget_set_spoken_name (card, adi_text_game_name (game));
  g_signal_connect (card, "clicked", G_CALLBACK (on_card_clicked), (gpointer) game);
  return card;
}

static GArray *
list_saved (AdiStartWindow *self)
{
  return adi_journal_list_open (adi_application_get_progress (self->application),
                                adi_application_get_player (self->application));
}

static void
update_saved (AdiStartWindow *self)
{
  g_autoptr (GArray) saved = list_saved (self);

  gtk_widget_set_visible (self->saved, saved->len > 0);
  if (saved->len == 1)
    gtk_label_set_text (self->saved_games,
                        adi_text_game_name (g_array_index (saved, AdiOpenMatch, 0).game));
  else
    adi_label_take_text (
        self->saved_games,
        g_strdup_printf (ngettext ("%u round", "%u rounds", saved->len), saved->len));
}

static void
on_continue (AdiStartWindow *self)
{
  g_autoptr (GArray) saved = list_saved (self);

  /* The latest round opens last, so that it ends up in front. */
  for (guint i = MIN (saved->len, MAX_RESUMED_AT_ONCE); i-- > 0;) {
    g_autoptr (GError) error = NULL;
    GtkWindow *window = adi_game_window_new_resuming (
        self->application, &g_array_index (saved, AdiOpenMatch, i), &error);

    if (window != NULL) {
      gtk_window_present (window);
    } else {
      g_autofree char *reason = adi_progress_text_error (error);
      g_autofree char *markup = g_markup_escape_text (reason, -1);

      adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
    }
  }
  update_saved (self);
}

/* Covers the games with @page, or uncovers them for NULL. */
static void
show_page (AdiStartWindow *self, GtkWidget *page)
{
  adi_pages_pop_all (self->pages);
  if (page != NULL)
    adi_pages_push (self->pages, page);
  gtk_widget_set_visible (self->back, page != NULL);
  adi_pages_focus (self->pages);
}

static void
go_home (GtkWidget *window, const char *action, GVariant *parameter)
{
  show_page (ADI_START_WINDOW (window), NULL);
}

static void
on_settings (AdiStartWindow *self)
{
  show_page (self, g_object_new (ADI_TYPE_SETTINGS_PAGE, NULL));
}

static void
on_teacher (AdiStartWindow *self)
{
  show_page (self, adi_teacher_page_new ());
}

static void
on_progress (AdiStartWindow *self)
{
  gtk_window_present (ADI_WINDOW_NEW (adi_progress_window_new));
}

static void
paste_list (GtkWidget *window, const char *action, GVariant *parameter)
{
  adi_application_import_clipboard (ADI_START_WINDOW (window)->application);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *file, double x, double y, AdiStartWindow *self)
{
  adi_application_import (self->application, g_value_get_object (file));
  return TRUE;
}

static void
adi_start_window_class_init (AdiStartWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "start.home", NULL, go_home);
  gtk_widget_class_install_action (widget_class, "start.paste", NULL, paste_list);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "start.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "start.home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/start-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, back);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, cards);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, saved);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, saved_games);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, players);
  gtk_widget_class_bind_template_callback (widget_class, on_continue);
  gtk_widget_class_bind_template_callback (widget_class, on_settings);
  gtk_widget_class_bind_template_callback (widget_class, on_teacher);
  gtk_widget_class_bind_template_callback (widget_class, on_progress);
}

static void
adi_start_window_init (AdiStartWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  adi_pages_set_up (self->pages);
  for (guint i = 0; i < ADI_N_GAMES; i++)
    adi_adaptive_box_append (self->cards, build_card (adi_games[i]));
  g_signal_connect (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

GtkWindow *
adi_start_window_new (AdiApplication *application)
{
  AdiStartWindow *self = g_object_new (ADI_TYPE_START_WINDOW, "application", application, NULL);

  self->application = application;
  adw_bin_set_child (self->players, adi_player_picker_new (_Generic(
                                        &adi_player_picker_new, GtkWidget * (*) (AdiServices *)
                                        : adi_services_get_default (), default
                                        : application)));
  g_signal_connect_object (application, "notify::player", G_CALLBACK (update_saved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adi_application_get_progress (application), "rounds-changed",
                           G_CALLBACK (update_saved), self, G_CONNECT_SWAPPED);
  update_saved (self);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)));
  return GTK_WINDOW (self);
}
