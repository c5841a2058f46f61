#include "page.h"

#include "class-text.h"
#include "language.h"

#include <glib/gi18n.h>

static void
add_header (GString *html, const AdiVisit *visit, const AdiFrame *frame)
{
  AdiActivity activity = visit->class->plan.activity;

  g_string_append (html, "<header>");
  if (frame->home != NULL)
    adi_html_join (html, "<a class=\"home\" href=\"", frame->home, "\" aria-label=\"", _ ("Back"),
                   "\"></a>", NULL);
  g_string_append (html, "<h1>");
  if (activity != ADI_ACTIVITY_FREE)
    adi_html_join (html, "<small>", adi_text_activity_name (activity), "</small> ", NULL);
  adi_html_join (html, "", frame->title ?: "Adivina", "</h1><p class=\"me\" translate=\"no\">",
                 NULL);
  g_string_append_printf (html, "<img src=\"/art/avatars/%u.svg\" alt=\"\">", visit->pupil->avatar);
  adi_html_join (html, "<bdi>", visit->pupil->name, "</bdi></p></header>", NULL);
}

GString *
adi_page_begin (const AdiVisit *visit, const AdiFrame *frame)
{
  GString *html = g_string_sized_new (6000);
  const char *address = frame->address ?: adi_request_get_path (visit->request) ?: "/";

  adi_html_join (html, "<!DOCTYPE html><html lang=\"", adi_language_get (),
                 "\"><head><meta charset=\"utf-8\">"
                 "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">"
                 "<link rel=\"icon\" href=\"/art/star.svg\">"
                 "<link rel=\"stylesheet\" href=\"/web/style.css\">"
                 "<script src=\"/web/voice.js\" defer></script>"
                 "<script src=\"/web/live.js\" defer></script>",
                 NULL);
  if (frame->sheet != NULL)
    adi_html_join (html, "<link rel=\"stylesheet\" href=\"/web/", frame->sheet, "\">", NULL);
  if (frame->refresh != ADI_REFRESH_NEVER)
    adi_html_add (
        html, "<noscript><meta http-equiv=\"refresh\" content=\"%u;url=%s?waiting=1\"></noscript>",
        frame->refresh, address);
  /* A page that reloads by itself was not opened by a tap, so it need not ignore one. */
  adi_html_join (html, "<title>", frame->title ?: "Adivina",
                 "</title></head><body><div id=\"page\" class=\"",
                 frame->game != NULL ? frame->game->id : "lobby", "",
                 adi_request_get_argument (visit->request, "waiting") != NULL ? "" : " fresh",
                 "\" data-screen=\"", frame->screen ?: "", "\"", NULL);
  if (frame->version != 0) {
    adi_html_add (html, " data-version=\"%u\" data-address=\"%s\" data-poll=\"%s?version=1\"",
                  frame->version, address, address);
  } else if (visit->pupil != NULL || frame->refresh != ADI_REFRESH_NEVER) {
    g_string_append_printf (html, " data-version=\"%" G_GINT64_FORMAT "\"",
                            visit->pupil != NULL ? visit->pupil->version : 0);
    adi_html_join (html, " data-address=\"", address,
                   frame->refresh == ADI_REFRESH_OFTEN ? "\" data-waiting" : "\"", NULL);
  }
  g_string_append_c (html, '>');
  if (visit->pupil != NULL)
    add_header (html, visit, frame);
  return g_string_append (html, "<main>");
}

void
adi_page_send (const AdiVisit *visit, guint status, GString *html)
{
  g_string_append (html, "</main>");
  /* Outside free play there is no menu to hold it. */
  if (visit->pupil != NULL && visit->class->plan.activity != ADI_ACTIVITY_FREE)
    adi_page_add_not_me (html, visit->class, visit->pupil);
  adi_html_join (html, "</div><p id=\"sending\" role=\"status\" hidden>", _ ("One moment…"),
                 "</p><p id=\"offline\" role=\"alert\" hidden><b>",
                 _ ("The class has closed, or the Wi-Fi is down."), "</b> ",
                 _ ("What you played is saved. Ask your teacher: if the class goes on, this page "
                    "comes back by itself."),
                 "</p><p id=\"spoken\" class=\"unseen\" aria-live=\"polite\"></p></body></html>",
                 NULL);
  adi_request_reply (visit->request, status, "text/html; charset=utf-8", html);
}

void
adi_page_open_form (GString *html, const AdiDesk *desk, const char *id)
{
  g_autofree char *step = adi_desk_get_step (desk);

  adi_html_join (html, "<form id=\"", id, "\" method=\"post\" action=\"", desk->address, "", NULL);
  if (g_str_equal (desk->address, ADI_ASSIGNED))
    adi_html_join (html, "/", desk->game->id, "", NULL);
  /* A browser with no script comes back to the notebook, which is far down its page. */
  if (g_str_equal (id, "notebook"))
    g_string_append (html, "#notebook");
  adi_html_join (html, "\" autocomplete=\"off\"><input type=\"hidden\" name=\"step\" value=\"",
                 step, "\">", NULL);
}

void
adi_page_add_button (GString *html, const char *move, const char *css_class, const char *picture,
                     const char *label)
{
  adi_html_join (html, "<button name=\"move\" value=\"", move, "\" class=\"", css_class ?: "",
                 "\">", NULL);
  if (picture != NULL)
    adi_html_join (html, "<img src=\"/art/", picture, ".svg\" alt=\"\">", NULL);
  adi_html_join (html, "", label, "</button>", NULL);
}

void
adi_page_open_card (GString *html, const char *picture, const char *title, const char *text)
{
  adi_html_add (html,
                "<section class=\"card pause\"><img src=\"/art/%s.svg\" alt=\"\">"
                "<h2 data-say>%s</h2> ",
                picture, title);
  if (text != NULL)
    adi_html_add (html, "<p data-say>%s</p>", text);
}

void
adi_page_add_notice (GString *html, const AdiVisit *visit)
{
  const char *notice = adi_text_notice (visit->pupil->notice);

  if (notice != NULL)
    adi_html_add (html, "<p id=\"message\" class=\"message notice\" data-say>%s</p>", notice);
  else if (visit->pupil->announce)
    adi_html_take (html, "<p class=\"message news\" data-say>",
                   adi_text_announcement (visit->class), "</p>");
}

void
adi_page_add_not_me (GString *html, const AdiClass *class, const AdiPupil *pupil)
{
  g_autofree char *label = g_strdup_printf (_ ("I am not %s"), pupil->name);

  adi_html_add (html,
                "<form id=\"leave\" method=\"post\" action=\"/leave\">"
                "<input type=\"hidden\" name=\"code\" value=\"%s\">"
                "<button><img src=\"/art/avatars/guest.svg\" alt=\"\">%s</button></form>",
                class->code, label);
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

void
adi_page_refuse (AdiRequest *request, guint status)
{
  AdiVisit visit = { .request = request };
  GString *html = adi_page_begin (&visit, &(AdiFrame){ .screen = "problem" });

  adi_page_open_card (html, "owl", describe_status (status), NULL);
  adi_html_add (html, "<a class=\"go\" href=\"/play\">%s</a></section>", _ ("Back to the game"));
  adi_page_send (&visit, status, html);
}
