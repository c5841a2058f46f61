#include "start-window.h"

#include "agenda.h"
#include "config.h"
#include "game-text.h"
#include "groups.h"
#include "journal.h"
#include "progress/group-picker.h"
#include "progress/player-picker.h"
#include "progress/progress-window.h"
#include "settings-page.h"
#include "teacher-page.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/buttons.h"
#include "widgets/messages.h"
#include "widgets/pages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiStartWindow {
  AdwApplicationWindow parent_instance;
  AdiServices *services;
  GtkWidget *saved_page; /* While it is on show. */

  GtkWidget *back;
  GtkStack *pages;
  GtkBox *tasks;
  GtkWidget *not_me;
  AdiAdaptiveBox *cards;
  GtkWidget *saved;
  GtkLabel *saved_games;
  GtkLabel *group;
  AdwBin *players;
};

G_DEFINE_FINAL_TYPE (AdiStartWindow, adi_start_window, ADW_TYPE_APPLICATION_WINDOW)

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
  g_object_set (card, "action-target", g_variant_new_string (game->id), "action-name", "app.game",
                NULL);
  return card;
}

static GArray *
list_saved (AdiStartWindow *self)
{
  return adi_journal_list_open (adi_services_get_progress (self->services),
                                adi_services_get_player (self->services));
}

/* NULL for a family, which has no groups to tell apart. */
static char *
name_group (AdiProgress *progress)
{
  g_autoptr (GPtrArray) in_use = adi_groups_list (progress, FALSE);
  g_autoptr (AdiGroup) group = adi_groups_get (progress, adi_get_group (FALSE));

  if (group != NULL)
    return g_strdup_printf (_ ("Group: %s"), group->name);
  return in_use->len > 0 ? g_strdup (_ ("No group")) : NULL;
}

static void
update (AdiStartWindow *self)
{
  g_autoptr (GArray) saved = list_saved (self);
  g_autoptr (AdiPlayer) player = adi_players_get (adi_services_get_progress (self->services),
                                                  adi_services_get_player (self->services));

  adi_label_take_text (self->group, name_group (adi_services_get_progress (self->services)));
  adi_not_me_update (self->not_me, player != NULL ? player->name : NULL);
  adi_agenda_show_tasks (self->tasks, self->services);
  gtk_widget_set_visible (self->saved, saved->len > 0);
  if (saved->len == 1)
    gtk_label_set_text (self->saved_games,
                        adi_text_game_name (g_array_index (saved, AdiOpenMatch, 0).game));
  else
    adi_label_take_text (
        self->saved_games,
        g_strdup_printf (ngettext ("%u round", "%u rounds", saved->len), saved->len));
}

/* Covers the games with @page, or uncovers them for NULL. */
static void
show_page (AdiStartWindow *self, GtkWidget *page)
{
  self->saved_page = NULL;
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
show_saved (AdiStartWindow *self, const GArray *saved)
{
  GtkWidget *page = saved->len > 0 ? adi_agenda_saved_page_new (saved) : NULL;

  show_page (self, page);
  self->saved_page = page;
}

static void
on_continue (AdiStartWindow *self)
{
  g_autoptr (GArray) saved = list_saved (self);

  if (saved->len == 1)
    gtk_widget_activate_action (GTK_WIDGET (self), "app.resume", "x",
                                g_array_index (saved, AdiOpenMatch, 0).id);
  else if (saved->len > 1)
    show_saved (self, saved);
}

static void
show_tasks (GtkWidget *window, const char *action, GVariant *parameter)
{
  show_page (ADI_START_WINDOW (window),
             adi_agenda_tasks_page_new (ADI_START_WINDOW (window)->services));
}

static void
change_player (GtkWidget *window, const char *action, GVariant *parameter)
{
  adi_services_set_player (ADI_START_WINDOW (window)->services, ADI_GUEST);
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

/* Another program may have added a player or set a task meanwhile. */
static void
on_active_changed (AdiStartWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    adi_progress_refresh (adi_services_get_progress (self->services));
}

static void
on_player_gone (AdiStartWindow *self)
{
  adi_toast_show (GTK_WIDGET (self), _ ("The player who was chosen has been deleted."));
}

/* A round that does not replay is gone once it has been told of. */
static void
on_rounds_changed (AdiStartWindow *self)
{
  g_autoptr (GArray) saved = list_saved (self);

  if (self->saved_page != NULL)
    show_saved (self, saved);
  update (self);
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
  gtk_widget_class_install_action (widget_class, "start.tasks", NULL, show_tasks);
  gtk_widget_class_install_action (widget_class, "start.not-me", NULL, change_player);
  gtk_widget_class_install_action (widget_class, "start.paste", NULL, paste_list);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "start.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "start.home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/start-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, back);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, tasks);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, not_me);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, cards);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, saved);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, saved_games);
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, group);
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

  adi_window_claim_role (GTK_WINDOW (self));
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
  g_signal_connect_object (services, "notify::player", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adi_services_get_progress (services), "rounds-changed",
                           G_CALLBACK (on_rounds_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adi_services_get_progress (services), "players-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (services, "player-gone", G_CALLBACK (on_player_gone), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  update (self);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)));
  return GTK_WINDOW (self);
}
