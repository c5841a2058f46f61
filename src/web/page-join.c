#include "page-join.h"

#include "token.h"

#include <glib/gi18n.h>

static void
add_cover (GString *html)
{
  g_string_append (html, "<div class=\"cover\">");
  for (guint i = 0; i < ADI_N_GAMES; i++)
    adi_html_add (html, "<img class=\"%s\" src=\"/art/emblems/%s.svg\" alt=\"\">", adi_games[i]->id,
                  adi_games[i]->id);
  adi_html_add (html,
                "</div><h1 class=\"brand\" translate=\"no\">Adivina</h1><p class=\"lead\">%s</p>",
                _ ("Come and play with your class!"));
}

static GString *
draw_roster (const AdiClass *class)
{
  g_autoptr (GPtrArray) players = adi_players_list_in_group (class->progress, class->group);
  GString *html = g_string_new (NULL);

  adi_html_add (html, "<h1 class=\"lead\"><small translate=\"no\">%s</small> %s</h1>",
                class->group_name ?: "", _ ("Tap your name"));
  g_string_append (html, "<div class=\"roster\" translate=\"no\">");
  for (guint i = 0; i < players->len; i++) {
    const AdiPlayer *player = players->pdata[i];

    adi_html_add (html,
                  "<button name=\"name\" value=\"%s\"><img src=\"/art/avatars/%u.svg\" alt=\"\">"
                  "<bdi>%s</bdi></button>",
                  player->name, player->avatar, player->name);
  }
  adi_html_add (html,
                "</div><p class=\"aside\">%s</p><noscript><nav><a href=\"/%s\">"
                "<img src=\"/art/controls/again.svg\" alt=\"\">%s</a></nav></noscript>",
                _ ("Is your name missing? Tell your teacher."), class->code, _ ("Look again"));
  return html;
}

guint
adi_page_get_roster_version (const AdiClass *class)
{
  g_autoptr (GString) roster = draw_roster (class);

  return g_string_hash (roster) ?: 1;
}

static void
add_fields (GString *html, const AdiClass *class, const AdiJoinForm *form)
{
  g_autofree char *code = g_utf8_make_valid (form->code, -1);
  g_autofree char *name = g_utf8_make_valid (form->name, -1);

  if (!form->code_is_right)
    adi_html_add (html,
                  "<label for=\"code\">%s</label><input type=\"text\" id=\"code\" name=\"code\" "
                  "value=\"%s\" maxlength=\"20\" autocapitalize=\"characters\" "
                  "spellcheck=\"false\" required>",
                  _ ("Class code"), code);
  if (class->group == ADI_NO_GROUP)
    adi_html_add (html,
                  "<label for=\"name\">%s</label><input type=\"text\" id=\"name\" name=\"name\" "
                  "value=\"%s\" maxlength=\"%u\" autocapitalize=\"words\" spellcheck=\"false\" "
                  "required>",
                  _ ("Your nickname"), name, ADI_MAX_NAME_CHARS);
  adi_html_add (html, "<button class=\"go\">%s</button>", _ ("Join"));
}

/* Back cannot send a post again, so a browser has to keep the page that answered one. */
static void
send_kept (const AdiVisit *visit, guint status, GString *html)
{
  if (adi_request_is_post (visit->request))
    adi_request_keep_in_history (visit->request);
  adi_page_send (visit, status, html);
}

void
adi_page_open_join_form (GString *html, const AdiClass *class, const char *css_class,
                         gboolean code_is_right)
{
  char ticket[ADI_KEY_SIZE];

  adi_token_draw (ticket, sizeof ticket);
  adi_html_add (html,
                "<form class=\"%s\" method=\"post\" action=\"/join\" autocomplete=\"off\">"
                "<input type=\"hidden\" name=\"ticket\" value=\"%s\">",
                css_class, ticket);
  if (code_is_right)
    adi_html_add (html, "<input type=\"hidden\" name=\"code\" value=\"%s\">", class->code);
}

void
adi_page_join (const AdiVisit *visit, guint status, const AdiJoinForm *form)
{
  const AdiClass *class = visit->class;
  g_autoptr (GString) roster =
      form->code_is_right && class->group != ADI_NO_GROUP ? draw_roster (class) : NULL;
  g_autofree char *address = g_strconcat ("/", class->code, NULL);
  GString *html = adi_page_begin (
      visit, &(AdiFrame){ .title = "Adivina",
                          .screen = roster != NULL ? "roster" : "join",
                          .address = roster != NULL ? address : NULL,
                          .version = roster != NULL ? adi_page_get_roster_version (class) : 0 });

  if (roster == NULL)
    add_cover (html);
  adi_page_open_join_form (html, class, roster != NULL ? "join" : "join card", form->code_is_right);
  if (form->problem != NULL)
    adi_html_add (html, "<p class=\"message notice\" role=\"alert\">%s</p>", form->problem);
  if (roster != NULL)
    g_string_append (html, roster->str);
  else
    add_fields (html, class, form);
  send_kept (visit, status, g_string_append (html, "</form>"));
}

void
adi_page_claim (const AdiVisit *visit, guint status, const AdiPupil *pupil)
{
  g_autofree char *title = g_strdup_printf (_ ("%s is already in the class"), pupil->name);
  g_autofree char *avatar = g_strdup_printf ("avatars/%u", pupil->avatar);
  GString *html = adi_page_begin (visit, &(AdiFrame){ .title = "Adivina",
                                                      .address = "/play",
                                                      .screen = "claim",
                                                      .refresh = ADI_REFRESH_OFTEN });

  adi_page_open_card (html, avatar, title,
                      _ ("Is that you? We have asked your teacher to let you in. Wait a moment."));
  g_string_append (html, ADI_PAGE_DOTS "</section>");
  adi_page_add_not_me (html, visit->class, pupil);
  send_kept (visit, status, html);
}

void
adi_page_locked_out (const AdiVisit *visit, const char *farewell)
{
  GString *html = adi_page_begin (visit, &(AdiFrame){ .title = "Adivina", .screen = "out" });

  adi_page_open_card (html, "owl", _ ("The class is locked"), farewell);
  adi_html_add (html, "<a class=\"go\" href=\"/\">%s</a></section>", _ ("Try to join again"));
  adi_page_send (visit, MHD_HTTP_FORBIDDEN, html);
}
