#include "agenda.h"

#include "game-text.h"
#include "journal.h"
#include "tasks.h"
#include "widgets/bubble.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* A shared computer gathers many open rounds. The older ones show as the newer ones go. */
#define MAX_SAVED_SHOWN 20

static GPtrArray *
list_tasks (AdiServices *services)
{
  return adi_tasks_list_open (adi_services_get_progress (services),
                              adi_services_get_player (services));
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

void
adi_agenda_show_tasks (GtkBox *box, AdiServices *services)
{
  g_autoptr (GPtrArray) tasks = list_tasks (services);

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

GtkWidget *
adi_agenda_tasks_page_new (AdiServices *services)
{
  g_autoptr (GPtrArray) tasks = list_tasks (services);
  GtkWidget *page = adi_question_page_new (NULL, _ ("Which task shall we do?"));

  for (guint i = 0; i < tasks->len; i++)
    adi_question_page_add (page, build_task (tasks->pdata[i]));
  return page;
}

static GtkWidget *
build_saved (const AdiOpenMatch *saved)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (saved->saved_at);
  /* Translators: When a round was saved, in the format of strftime. */
  g_autofree char *date = when != NULL ? g_date_time_format (when, _ ("%m/%d, %H:%M")) : NULL;
  g_autofree char *detail = g_strjoin (" · ", adi_text_level_name (saved->level), date, NULL);
  g_autofree char *picture = g_strconcat ("emblems/", saved->game->id, NULL);
  g_autofree char *spoken =
      g_strdup_printf (_ ("Throw away the round of %s"), adi_text_game_name (saved->game));
  GtkWidget *resume, *discard;
  GtkWidget *row = adi_template_build ("saved-row", "resume", &resume, "discard", &discard, NULL);

  g_object_set (resume, "picture", picture, "title", adi_text_game_name (saved->game), "detail",
                detail, "action-target", g_variant_new_int64 (saved->id), "action-name",
                "app.resume", NULL);
  g_object_set (discard, "tooltip-text", spoken, "action-target", g_variant_new_int64 (saved->id),
                "action-name", "app.discard", NULL);
  adi_widget_set_spoken_name (discard, spoken);
  return row;
}

GtkWidget *
adi_agenda_saved_page_new (const GArray *saved)
{
  GtkWidget *page = adi_question_page_new (NULL, _ ("Which round shall we go on with?"));

  for (guint i = 0; i < MIN (saved->len, MAX_SAVED_SHOWN); i++)
    adi_question_page_add (page, build_saved (&g_array_index (saved, AdiOpenMatch, i)));
  return page;
}
