#include "page-key.h"

#include "key-text.h"
#include "page-join.h"

#include <glib/gi18n.h>

/* The taps stay in the browser until the last one sends them all, so no page ever holds a part of
 * a key. Each tap but the last ticks a box, and the style sheet then lays the next grid on top. */
static const char *const fields[] = { "first", "second", "first-again", "second-again" };

static void
add_picture (GString *html, guint tap, guint picture, gboolean is_last, gboolean is_new)
{
  const char *art = adi_key_picture_get_art (picture);

  if (is_last)
    adi_html_add (html, "<button name=\"%s\" value=\"%u\">", fields[tap], picture);
  else
    adi_html_add (html,
                  "<input type=\"checkbox\" id=\"%s-%u\" name=\"%s\" value=\"%u\">"
                  "<label for=\"%s-%u\"><b><img src=\"/art/%s.svg\" alt=\"\"></b>",
                  fields[tap], picture, fields[tap], picture, fields[tap], picture,
                  is_new ? art : "star");
  adi_html_add (html, "<img src=\"/art/%s.svg\" alt=\"%s\"></%s>", art,
                adi_key_text_picture (picture), is_last ? "button" : "label");
}

static void
add_grids (GString *html, gboolean is_new, gboolean missed)
{
  guint n_taps = is_new ? 4 : 2;
  g_autofree char *opening =
      !missed  ? g_strdup (adi_key_text_question (!is_new))
      : is_new ? g_strdup (_ ("They were not the same. Choose two pictures again."))
               : adi_key_text_refusal (0);

  g_string_append (html, "<p class=\"gaps\"><i></i><i></i>");
  if (is_new)
    g_string_append (html, "<img src=\"/art/controls/again.svg\" alt=\"\"><i></i><i></i>");
  g_string_append (html, "</p>");
  for (guint tap = 0; tap < n_taps; tap++) {
    adi_html_add (html, "<div class=\"grid %s\">", fields[tap]);
    if (tap % 2 == 0)
      adi_html_add (html, "<p class=\"ask%s\"><img src=\"/art/%s.svg\" alt=\"\">%s</p>",
                    tap == 0 && missed ? " notice" : "",
                    tap > 0  ? "owl/glad"
                    : missed ? "owl/puzzled"
                             : "owl",
                    tap > 0 ? _ ("Tap the same two again, so that you remember them.") : opening);
    for (guint picture = 0; picture < ADI_N_KEY_PICTURES; picture++)
      add_picture (html, tap, picture, tap == n_taps - 1, is_new);
  }
  for (guint tap = 0; tap < n_taps; tap++)
    g_string_append (html, "</div>");
}

static char *
get_address (const AdiClass *class, gint64 player, gboolean missed)
{
  return g_strdup_printf ("/%s?pupil=%" G_GINT64_FORMAT "%s", class->code, player,
                          missed ? "&missed=1" : "");
}

void
adi_page_key (const AdiVisit *visit, const AdiPlayer *player, gboolean missed)
{
  const AdiClass *class = visit->class;
  guint wait = adi_pupil_key_get_wait (class->progress, player->id, g_get_monotonic_time ());
  gboolean is_new = !adi_pupil_key_read (class->progress, player->id, NULL);
  g_autofree char *address = get_address (class, player->id, FALSE);
  g_autofree char *refresh = g_strdup_printf ("%u;url=%s", wait, address);
  g_autofree char *not_me = g_strdup_printf (_ ("I am not %s"), player->name);
  GString *html = adi_page_begin (
      visit, &(AdiFrame){ .title = "Adivina", .screen = "key", .sheet = "key.css" });

  adi_html_add (html,
                "<h1 class=\"whose\" translate=\"no\"><img src=\"/art/avatars/%u.svg\" alt=\"\">"
                "<bdi>%s</bdi></h1>",
                player->avatar, player->name);
  if (wait > 0) {
    g_autofree char *refusal = adi_key_text_refusal (wait);

    adi_page_open_card (html, "owl/thinking", _ ("Think of your pictures"), refusal);
    g_string_append (html, ADI_PAGE_DOTS "</section>");
  } else {
    adi_page_open_join_form (html, class, is_new ? "key new" : "key", TRUE);
    adi_html_add (html, "<input type=\"hidden\" name=\"name\" value=\"%s\">", player->name);
    add_grids (html, is_new, missed);
    g_string_append (html, "</form>");
  }
  adi_html_add (html,
                "<nav><a href=\"/%s\"><img src=\"/art/avatars/guest.svg\" alt=\"\">%s</a></nav>",
                class->code, not_me);
  adi_page_send (visit, MHD_HTTP_OK, html);
  if (wait > 0)
    adi_request_add_header (visit->request, "Refresh", refresh);
}

void
adi_page_go_to_key (const AdiVisit *visit, gint64 player, gboolean missed)
{
  g_autofree char *address = get_address (visit->class, player, missed);

  adi_request_redirect (visit->request, address);
}

static guint
read_picture (const AdiRequest *request, guint tap)
{
  guint64 picture = ADI_N_KEY_PICTURES;

  g_ascii_string_to_unsigned (adi_request_get_field (request, fields[tap]) ?: "", 10, 0,
                              ADI_N_KEY_PICTURES - 1, &picture, NULL);
  return picture;
}

AdiPupilKey
adi_page_read_key (const AdiRequest *request, gboolean repeated)
{
  guint tap = repeated ? 2 : 0;

  return (AdiPupilKey){ read_picture (request, tap), read_picture (request, tap + 1) };
}
