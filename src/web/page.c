#include "page.h"

#include "game-text.h"
#include "instructions.h"
#include "language.h"
#include "page-parts.h"
#include "token.h"

#include <glib/gi18n.h>
#include <microhttpd.h>

static void
add_bar (GString *html, const AdiFrame *frame)
{
  g_string_append (html, "<header>");
  if (frame->links_home)
    adi_html_add (html, "<a class=\"home\" href=\"/play\" aria-label=\"%s\"></a>",
                  _ ("All the games"));
  adi_html_add (html,
                "<h1>%s</h1><p class=\"me\"><img src=\"/art/avatars/%u.svg\" alt=\"\">"
                "<bdi>%s</bdi></p></header>",
                frame->title, adi_pupil_get_avatar (frame->pupil), frame->pupil->name);
}

GString *
adi_page_begin (const AdiFrame *frame)
{
  GString *html = g_string_sized_new (4000);

  adi_html_add (html,
                "<!DOCTYPE html><html lang=\"%s\"><head><meta charset=\"utf-8\">"
                "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">"
                "<title>%s</title><link rel=\"icon\" href=\"/art/star.svg\">"
                "<link rel=\"stylesheet\" href=\"/web/style.css\">"
                "<script src=\"/web/live.js\" defer></script>",
                adi_language_get (), frame->title);
  if (frame->refresh != ADI_REFRESH_NEVER)
    adi_html_add (html, "<noscript><meta http-equiv=\"refresh\" content=\"%u\"></noscript>",
                  frame->refresh);
  adi_html_add (html, "</head><body><div id=\"page\" class=\"%s\"",
                frame->game != NULL ? frame->game->id : "lobby");
  if (frame->pupil != NULL) {
    adi_html_add (html, " data-version=\"%u\"%s>", frame->pupil->version,
                  frame->refresh == ADI_REFRESH_OFTEN ? " data-waiting" : "");
    add_bar (html, frame);
  } else {
    g_string_append_c (html, '>');
  }
  return g_string_append (html, "<main>");
}

GString *
adi_page_end (GString *html)
{
  adi_html_add (html,
                "</main></div><p id=\"offline\" role=\"alert\" hidden>%s</p>"
                "<p id=\"spoken\" class=\"unseen\" aria-live=\"polite\"></p></body></html>",
                _ ("The class is not answering. It may be over, or the Wi-Fi may be down."));
  return html;
}

static void
add_code_field (GString *html, const AdiJoinForm *form)
{
  if (form->code_is_right)
    adi_html_add (html, "<input type=\"hidden\" name=\"code\" value=\"%s\">", form->code);
  else
    adi_html_add (html,
                  "<label for=\"code\">%s</label><input type=\"text\" id=\"code\" name=\"code\" "
                  "value=\"%s\" maxlength=\"20\" autocapitalize=\"characters\" "
                  "spellcheck=\"false\" required>",
                  _ ("Class code"), form->code);
}

GString *
adi_page_join (const AdiJoinForm *form)
{
  GString *html = adi_page_begin (&(AdiFrame){ .title = "Adivina" });
  char ticket[ADI_KEY_SIZE];

  adi_token_draw (ticket, sizeof ticket);
  g_string_append (html, "<div class=\"cover\">");
  for (guint i = 0; i < ADI_N_GAMES; i++)
    adi_html_add (html, "<img class=\"%s\" src=\"/art/emblems/%s.svg\" alt=\"\">", adi_games[i]->id,
                  adi_games[i]->id);
  adi_html_add (html,
                "</div><h1 class=\"brand\">Adivina</h1><p class=\"lead\">%s</p>"
                "<form class=\"card join\" method=\"post\" action=\"/join\" autocomplete=\"off\">"
                "<input type=\"hidden\" name=\"ticket\" value=\"%s\">",
                _ ("Come and play with your class!"), ticket);
  adi_html_take (html, "<p class=\"message notice\" role=\"alert\">%s</p>",
                 g_strdup (form->problem));
  add_code_field (html, form);
  adi_html_add (html,
                "<label for=\"name\">%s</label><input type=\"text\" id=\"name\" name=\"name\" "
                "value=\"%s\" maxlength=\"%u\" autocapitalize=\"words\" spellcheck=\"false\" "
                "required><button class=\"go\">%s</button></form>",
                _ ("Your nickname"), form->name, ADI_MAX_NAME_CHARS, _ ("Join"));
  return adi_page_end (html);
}

GString *
adi_page_games (const AdiPupil *pupil)
{
  GString *html = adi_page_begin (&(AdiFrame){ .title = "Adivina", .pupil = pupil });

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
  return adi_page_end (g_string_append (html, "</ul>"));
}

GString *
adi_page_rules (const AdiPupil *pupil, const AdiGame *game)
{
  GString *html = adi_page_begin (
      &(AdiFrame){ .title = adi_text_game_name (game), .game = game, .pupil = pupil });

  adi_html_add (html,
                "<section class=\"card rules\"><img src=\"/art/emblems/%s.svg\" alt=\"\">"
                "<h2>%s</h2><ol>",
                game->id, _ ("How to play"));
  for (guint i = 0; i < ADI_N_RULES; i++)
    adi_html_add (html, "<li>%s</li>", adi_text_rule (game, i));
  adi_html_add (html,
                "</ol><h3>%s</h3><p>%s</p><a class=\"go\" href=\"/play/%s\">%s</a></section>"
                "<p class=\"aside\">%s</p>",
                _ ("Example"), adi_text_example (game), game->id, _ ("Back to the game"),
                adi_text_authors ());
  return adi_page_end (html);
}

static const char *
describe_status (guint status)
{
  switch (status) {
  case MHD_HTTP_NOT_FOUND:
    return _ ("This page does not exist.");
  case MHD_HTTP_FORBIDDEN:
    return _ ("That came from a page outside the class, so it was not played.");
  case MHD_HTTP_CONTENT_TOO_LARGE:
  case MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE:
    return _ ("Your browser sent more than the class accepts.");
  case MHD_HTTP_TOO_MANY_REQUESTS:
    return _ ("That is too fast. Wait a moment and go on.");
  default:
    return _ ("The class did not understand your browser.");
  }
}

GString *
adi_page_problem (guint status)
{
  GString *html = adi_page_begin (&(AdiFrame){ .title = "Adivina" });

  adi_html_add (html,
                "<section class=\"card pause\"><img src=\"/art/owl.svg\" alt=\"\">"
                "<h1 data-say>%s</h1><a class=\"go\" href=\"/play\">%s</a></section>",
                describe_status (status), _ ("Back to the game"));
  return adi_page_end (html);
}
