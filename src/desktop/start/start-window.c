#include "start-window.h"

#include "config.h"
#include "game-text.h"
#include "groups.h"
#include "journal.h"
#include "last-choices.h"
#include "players/player-picker.h"
#include "players/progress-window.h"
#include "tasks.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/bubble.h"
#include "widgets/buttons.h"
#include "widgets/messages.h"
#include "widgets/pages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* A shared computer gathers many open rounds. The older ones show as the newer ones go. */
#define MAX_SAVED_SHOWN 20

struct _AdiStartWindow {
  AdwApplicationWindow parent_instance;
  AdiServices *services;
  GtkWidget *saved_page; /* While it is on show. */
  gboolean is_welcoming;

  GtkWidget *back;
  GtkStack *pages;
  GtkBox *tasks;
  GtkWidget *not_me;
  AdiAdaptiveBox *cards;
  GtkWidget *saved;
  GtkLabel *saved_games;
  GtkLabel *group;
  AdwBin *players;
  AdwBin *trouble;
};

G_DEFINE_FINAL_TYPE (AdiStartWindow, adi_start_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *
build_card (const AdiGame *game)
{
  GtkLabel *name, *tagline;
  AdiArt *emblem;
  GtkWidget *card =
      adi_template_build ("game-card", "emblem", &emblem, "name", &name, "tagline", &tagline, NULL);

  adi_art_set_picture (emblem, adi_game_get_emblem (game));
  gtk_label_set_text (name, adi_text_game_name (game));
  gtk_label_set_text (tagline, adi_text_game_tagline (game));
  gtk_widget_add_css_class (card, game->id);
  adi_widget_set_spoken_name (card, adi_text_game_name (game));
  g_object_set (card, "action-target", g_variant_new_string (game->id), "action-name", "app.game",
                NULL);
  return card;
}

static GtkWidget *
build_task (const AdiTask *task)
{
  g_autofree char *title = g_strdup_printf (_ ("Your task: %s"), task->title);
  /* Translators: How many words or stops of a task the child has done. */
  g_autofree char *done = g_strdup_printf (_ ("%u of %u done"), task->mark.n_done, task->n_items);
  GtkWidget *tile = adi_tile_new ("task", title, done);

  g_object_set (tile, "hexpand", TRUE, "action-target", g_variant_new_int64 (task->id),
                "action-name", "app.task", NULL);
  gtk_widget_add_css_class (tile, "suggested-action");
  return tile;
}

/* Fills @box with the oldest open task and a way to the others, or hides it if there is none. */
static void
show_next_task (GtkBox *box, AdiServices *services)
{
  g_autoptr (GPtrArray) tasks = adi_tasks_list_open (services->progress, services->player);

  adi_widget_remove_children (GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (box), tasks->len > 0);
  if (tasks->len > 0)
    gtk_box_append (box, build_task (tasks->pdata[0]));
  if (tasks->len > 1) {
    g_autofree char *count = g_strdup_printf ("+%u", tasks->len - 1);
    GtkWidget *more =
        g_object_new (GTK_TYPE_BUTTON, "label", count, "action-name", "start.tasks", NULL);

    adi_widget_set_spoken_name (more, _ ("All your tasks"));
    gtk_box_append (box, more);
  }
}

static GtkWidget *
build_saved (const AdiOpenMatch *saved)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (saved->saved_at);
  /* Translators: When a round was saved, in the format of strftime. */
  g_autofree char *date = when != NULL ? g_date_time_format (when, _ ("%m/%d, %H:%M")) : NULL;
  g_autofree char *detail = g_strjoin (" · ", adi_text_level_name (saved->level), date, NULL);
  g_autofree char *spoken =
      g_strdup_printf (_ ("Throw away the round of %s"), adi_text_game_name (saved->game));
  GtkWidget *resume, *discard;
  GtkWidget *row = adi_template_build ("saved-row", "resume", &resume, "discard", &discard, NULL);

  g_object_set (resume, "picture", adi_game_get_emblem (saved->game), "title",
                adi_text_game_name (saved->game), "detail", detail, "action-target",
                g_variant_new_int64 (saved->id), "action-name", "app.resume", NULL);
  g_object_set (discard, "tooltip-text", spoken, "action-target", g_variant_new_int64 (saved->id),
                "action-name", "app.discard", NULL);
  adi_widget_set_spoken_name (discard, spoken);
  return row;
}

static GArray *
list_saved (AdiStartWindow *self)
{
  return adi_journal_list_open (self->services->progress, self->services->player);
}

/* NULL for a family, which has no groups to tell apart. */
static char *
name_group (AdiProgress *progress)
{
  g_autoptr (GPtrArray) in_use = adi_groups_list (progress, FALSE);
  g_autoptr (AdiGroup) group = adi_groups_get (progress, adi_shown_group_get (progress, FALSE));

  if (group != NULL)
    return g_strdup_printf (_ ("Group: %s"), group->name);
  return in_use->len > 0 ? g_strdup (_ ("No group")) : NULL;
}

static void
update (AdiStartWindow *self)
{
  g_autoptr (GArray) saved = list_saved (self);
  g_autoptr (AdiPlayer) player = adi_players_get (self->services->progress, self->services->player);

  adi_label_take_text (self->group, name_group (self->services->progress));
  adi_not_me_update (self->not_me, player != NULL ? player->name : NULL);
  show_next_task (self->tasks, self->services);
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
name_games (AdiStartWindow *self)
{
  g_autoptr (GString) words = g_string_new (_ ("What shall we play?"));
  GtkWidget *task = gtk_widget_get_first_child (GTK_WIDGET (self->tasks));

  if (task != NULL)
    g_string_prepend (g_string_prepend_c (words, '\n'), _ ("You have a task. It is at the top."));
  for (guint i = 0; i < ADI_N_GAMES; i++)
    g_string_append_printf (words, "\n%s", adi_text_game_name (adi_games[i]));
  adi_services_offer_aloud (self->services, self->cards, words->str);
}

/* Covers the games with @page, or uncovers them for NULL. */
static void
show_page (AdiStartWindow *self, GtkWidget *page)
{
  self->saved_page = NULL;
  self->is_welcoming = FALSE;
  adi_pages_pop_all (self->pages);
  if (page != NULL)
    adi_pages_push (self->pages, page);
  else
    name_games (self);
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
  GtkWidget *page = NULL;

  if (saved->len > 0)
    page = adi_question_page_new (self->services, NULL, _ ("Which round shall we go on with?"));
  for (guint i = 0; i < MIN (saved->len, MAX_SAVED_SHOWN); i++)
    adi_question_page_add (page, build_saved (&g_array_index (saved, AdiOpenMatch, i)));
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
  AdiServices *services = ADI_START_WINDOW (window)->services;
  g_autoptr (GPtrArray) tasks = adi_tasks_list_open (services->progress, services->player);
  GtkWidget *page = adi_question_page_new (services, NULL, _ ("Which task shall we do?"));

  for (guint i = 0; i < tasks->len; i++)
    adi_question_page_add (page, build_task (tasks->pdata[i]));
  show_page (ADI_START_WINDOW (window), page);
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
  GtkLabel *about;
  GtkWidget *page = adi_template_build ("settings-page", "about", &about, NULL);

  adi_label_take_text (
      about,
      g_strdup_printf (_ ("Adivina %s · %s\nFree software, under the GNU GPL, version 3 or later."),
                       VERSION, adi_text_authors ()));
  show_page (self, page);
}

static void
show_teachers (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiStartWindow *self = ADI_START_WINDOW (window);

  /* Her pupils will come from a roster. */
  if (self->is_welcoming)
    show_page (self, NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "app.desk", NULL);
}

static void
add_player (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiStartWindow *self = ADI_START_WINDOW (window);

  show_page (self, adi_welcome_page_new (self->services, NULL));
}

GtkWindow *
adi_start_window_new_first (AdiServices *services)
{
  AdiStartWindow *self = ADI_START_WINDOW (adi_start_window_new (services));
  AdiProgress *progress = self->services->progress;
  g_autoptr (GPtrArray) known = adi_players_list_recent (progress, ADI_NO_GROUP, ADI_N_AVATARS + 1);

  if (known->len == 1 || known->len > ADI_N_AVATARS || adi_groups_exist (progress) ||
      !adi_progress_is_readable (progress))
    return GTK_WINDOW (self);
  show_page (self, adi_welcome_page_new (self->services, known));
  gtk_widget_set_visible (self->back, FALSE);
  self->is_welcoming = TRUE;
  return GTK_WINDOW (self);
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
    adi_progress_refresh (self->services->progress);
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
  gtk_widget_class_install_action (widget_class, "start.teachers", NULL, show_teachers);
  gtk_widget_class_install_action (widget_class, "start.new-player", NULL, add_player);
  gtk_widget_class_install_action (widget_class, "start.not-me", NULL, change_player);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "app.paste-list",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "start.home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/start-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiStartWindow, trouble);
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
  AdiStartWindow *self =
      g_object_new (ADI_TYPE_START_WINDOW, "application", services->application, NULL);

  adi_trouble_banner_follow (self->trouble, services->progress);
  self->services = services;
  adw_bin_set_child (self->players, adi_player_picker_new (services));
  g_signal_connect_object (services, "notify::player", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services, "notify::player", G_CALLBACK (name_games), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->progress, "rounds-changed", G_CALLBACK (on_rounds_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (services->progress, "players-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services, "player-gone", G_CALLBACK (on_player_gone), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  update (self);
  name_games (self);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)));
  return GTK_WINDOW (self);
}
