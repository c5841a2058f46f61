#include "start-window.h"

#include "config.h"
#include "game-text.h"
#include "games/game-window.h"
#include "games/window-flow.h"
#include "progress-text.h"
#include "progress/player-picker.h"
#include "progress/progress-window.h"
#include "settings-page.h"
#include "teacher-page.h"
#include "widgets/adaptive-box.h"
#include "widgets/art.h"
#include "widgets/children.h"
#include "widgets/pages.h"
#include "widgets/template.h"
#include "widgets/toast.h"

#include <glib/gi18n.h>

/* A shared computer gathers many open rounds. The older ones wait for another click. */
#define MAX_RESUMED_AT_ONCE 8

struct _AdiStartWindow {
  AdwApplicationWindow parent_instance;
  AdiServices *services;
  gint64 opened_at;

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
  AdiGameWindow *window;

  /* Children double-click, and want one window. */
  if (g_get_monotonic_time () - self->opened_at < ADI_DOUBLE_CLICK_MS * G_TIME_SPAN_MILLISECOND)
    return;
  window = adi_game_window_new (self->services, game);
  adi_game_window_offer_modes (window);
  gtk_window_present (GTK_WINDOW (window));
  self->opened_at = g_get_monotonic_time ();
}

static GtkWidget *
build_card (const AdiGame *game)
{
  g_autofree char *picture = g_strconcat ("emblems/", game->id, NULL);
  GtkLabel *name, *tagline;
  AdiArt *emblem;
  GtkWidget *card =
      adi_template_build ("game-card", "emblem", &emblem, "name", &name, "tagline", &tagline, NULL);

  adi_art_set_picture (emblem, picture);
  gtk_label_set_text (name, adi_text_game_name (game));
  gtk_label_set_text (tagline, adi_text_game_tagline (game));
  gtk_widget_add_css_class (card, game->id);
  adi_widget_set_spoken_name (card, adi_text_game_name (game));
  g_signal_connect (card, "clicked", G_CALLBACK (on_card_clicked), (gpointer) game);
  return card;
}

static GArray *
list_saved (AdiStartWindow *self)
{
  return adi_journal_list_open (adi_services_get_progress (self->services),
                                adi_services_get_player (self->services));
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
    const AdiOpenMatch *match = &g_array_index (saved, AdiOpenMatch, i);
    GtkWindow *window = GTK_WINDOW (adi_game_window_new (self->services, match->game));
    g_autoptr (GError) error = NULL;

    if (adi_flow_resume (adi_widget_get_flow (window), match->id, &error)) {
      gtk_window_present (window);
    } else {
      g_autofree char *reason = adi_progress_text_error (error);

      adi_toast_show (GTK_WIDGET (self), reason);
      gtk_window_destroy (window);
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
  adi_services_present (self->services, adi_progress_window_new);
}

static void
paste_list (GtkWidget *window, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (window, "app.paste-list", NULL);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *file, double x, double y, AdiStartWindow *self)
{
  g_autofree char *uri = g_file_get_uri (g_value_get_object (file));

  gtk_widget_activate_action (GTK_WIDGET (self), "app.import", "s", uri);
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
adi_start_window_new (AdiServices *services)
{
  AdiStartWindow *self = g_object_new (ADI_TYPE_START_WINDOW, "application",
                                       adi_services_get_application (services), NULL);

  self->services = services;
  adw_bin_set_child (self->players, adi_player_picker_new (services));
  g_signal_connect_object (services, "notify::player", G_CALLBACK (update_saved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adi_services_get_progress (services), "rounds-changed",
                           G_CALLBACK (update_saved), self, G_CONNECT_SWAPPED);
  update_saved (self);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)));
  return GTK_WINDOW (self);
}
