#include "site.h"

#include "game-text.h"
#include "gradebook-text.h"
#include "tasks.h"

#include <glib/gi18n.h>

static void
add_tasks (GString *html, const AdiVisit *visit)
{
  g_autoptr (GPtrArray) tasks = adi_tasks_list_open (visit->class->progress, visit->pupil->player);

  if (tasks->len == 0)
    return;
  adi_html_add (html, "<h2 class=\"lead\" data-say>%s</h2><ul class=\"tasks\">",
                ngettext ("Your task", "Your tasks", tasks->len));
  for (guint i = 0; i < tasks->len; i++) {
    const AdiTask *task = tasks->pdata[i];
    /* Translators: how much of a task is done, as in "3 of 10". */
    g_autofree char *done = g_strdup_printf (_ ("%u of %u"), task->mark.n_done, task->n_items);

    adi_html_add (html,
                  "<li><img src=\"/art/task.svg\" alt=\"\"><div>"
                  "<a href=\"/task/%" G_GINT64_FORMAT "\">%s</a>"
                  "<p><progress value=\"%u\" max=\"%u\" aria-hidden=\"true\"></progress> %s</p>"
                  "</div></li>",
                  task->id, task->title, task->mark.n_done, task->n_items, done);
  }
  g_string_append (html, "</ul>");
}

void
adi_page_menu (const AdiVisit *visit)
{
  GString *html = adi_page_begin (visit, &(AdiFrame){ .address = "/play", .screen = "menu" });

  adi_page_add_not_me (html, visit->class, visit->pupil);
  adi_page_add_notice (html, visit);
  if (visit->class->group != ADI_NO_GROUP)
    add_tasks (html, visit);
  adi_html_add (html, "<h2 class=\"lead\" data-say>%s</h2><ul class=\"games\">",
                _ ("Which game will you play?"));
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    const AdiGame *game = adi_games[i];

    adi_html_add (html,
                  "<li class=\"%s\"><img src=\"/art/emblems/%s.svg\" alt=\"\">"
                  "<div><a href=\"/play/%s\">%s</a><p>%s</p></div></li>",
                  game->id, game->id, game->id, adi_text_game_name (game),
                  adi_text_game_tagline (game));
  }
  g_string_append (html, "</ul>");
  adi_page_send (visit, MHD_HTTP_OK, html);
}

void
adi_page_task_end (const AdiVisit *visit, gint64 id)
{
  AdiProgress *progress = visit->class->progress;
  g_autoptr (AdiTask) task = adi_tasks_get (progress, id, visit->pupil->player);
  g_autofree char *end = adi_gradebook_text_task_end (progress, id, visit->pupil->player);
  GString *html;

  if (end == NULL) {
    adi_page_menu (visit);
    return;
  }
  html = adi_page_begin (visit, &(AdiFrame){ .home = "/play", .screen = "task-end" });
  adi_page_open_card (html, task != NULL && adi_mark_is_finished (&task->mark) ? "owl/glad" : "owl",
                      end, NULL);
  adi_html_add (html, "<a class=\"go\" href=\"/play\">%s</a></section>", _ ("All the games"));
  adi_page_send (visit, MHD_HTTP_OK, html);
}

void
adi_page_add_task_end (GString *html, const AdiVisit *visit, const AdiDesk *desk)
{
  if (desk->task != ADI_NO_TASK)
    adi_html_take (
        html, "<p class=\"message news\" data-say>",
        adi_gradebook_text_task_end (visit->class->progress, desk->task, visit->pupil->player),
        "</p>");
}

void
adi_page_rules (const AdiVisit *visit)
{
  const AdiGame *game = visit->game;
  const AdiDesk *desk = visit->pupil->desk;
  g_autofree char *back = desk != NULL && desk->game == game
                              ? g_strdup (desk->address)
                              : g_strconcat ("/play/", game->id, NULL);
  gboolean pictured = desk != NULL && desk->game == game && desk->flow != NULL &&
                      adi_flow_shows_pictures (desk->flow, game, ADI_MODE_ALONE);
  g_autofree char *example = adi_text_reword (g_strdup (adi_text_example (game)), game, pictured);
  GString *html = adi_page_begin (
      visit, &(AdiFrame){ .title = adi_text_game_name (game), .game = game, .screen = "rules" });

  adi_page_add_notice (html, visit);
  adi_html_add (html,
                "<section class=\"card rules\"><img src=\"/art/emblems/%s.svg\" alt=\"\">"
                "<h2>%s</h2><ol>",
                game->id, _ ("How to play"));
  for (guint i = 0; i < ADI_N_RULES; i++)
    adi_html_take (html, "<li>",
                   adi_text_reword (g_strdup (adi_text_rule (game, i)), game, pictured), "</li>");
  adi_html_add (html,
                "</ol><h3>%s</h3><p>%s</p><a class=\"go\" href=\"%s\">%s</a></section>"
                "<p class=\"aside\">%s</p>",
                _ ("Example"), example, back, _ ("Back to the game"), adi_text_authors ());
  adi_page_send (visit, MHD_HTTP_OK, html);
}
