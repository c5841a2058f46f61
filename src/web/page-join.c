#include "site.h"

#include "groups-text.h"
#include "guards.h"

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

static void
open_form (GString *html, const AdiClass *class, const char *css_class, gboolean code_is_right)
{
  char ticket[ADI_PASS_SIZE];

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
      visit, &(AdiFrame){ .screen = roster != NULL ? "roster" : "join",
                          .address = roster != NULL ? address : NULL,
                          .version = roster != NULL ? adi_page_get_roster_version (class) : 0 });

  if (roster == NULL)
    add_cover (html);
  open_form (html, class, roster != NULL ? "join" : "join card", form->code_is_right);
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
  const char *avatar = adi_avatar_get_art (pupil->avatar);
  GString *html = adi_page_begin (
      visit, &(AdiFrame){ .address = "/play", .screen = "claim", .refresh = ADI_REFRESH_OFTEN });

  adi_page_open_card (html, avatar, title,
                      _ ("Is that you? We have asked your teacher to let you in. Wait a moment."));
  g_string_append (html, ADI_PAGE_DOTS "</section>");
  adi_page_add_not_me (html, visit->class, pupil);
  send_kept (visit, status, html);
}

void
adi_page_locked_out (const AdiVisit *visit, const char *farewell)
{
  GString *html = adi_page_begin (visit, &(AdiFrame){ .screen = "out" });

  adi_page_open_card (html, "owl", _ ("The class is locked"), farewell);
  adi_html_add (html, "<a class=\"go\" href=\"/\">%s</a></section>", _ ("Try to join again"));
  adi_page_send (visit, MHD_HTTP_FORBIDDEN, html);
}

/* The two secret pictures. */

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
  GString *html = adi_page_begin (visit, &(AdiFrame){ .screen = "key", .sheet = "key.css" });

  adi_html_add (html,
                "<h1 class=\"whose\" translate=\"no\"><img src=\"/art/avatars/%u.svg\" alt=\"\">"
                "<bdi>%s</bdi></h1>",
                player->avatar, player->name);
  if (wait > 0) {
    g_autofree char *refusal = adi_key_text_refusal (wait);

    adi_page_open_card (html, "owl/thinking", _ ("Think of your pictures"), refusal);
    g_string_append (html, ADI_PAGE_DOTS "</section>");
  } else {
    open_form (html, class, is_new ? "key new" : "key", TRUE);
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
