#include "home-screens.h"

#include "html.h"

#include <glib/gi18n.h>

#define CREDITS "OpenMoji (openmoji.org), CC BY-SA 4.0 · Andika (SIL International), OFL 1.1"

/* It is no <noscript>, so that it also stays in a browser that is too old for the script. */
static void
add_worksheet (GString *html, AdiTaskKind kind, const char *items)
{
  g_string_append (html, "<section id=\"sheet\"><div class=\"message hint\">");
  if (kind == ADI_TASK_WRITE)
    adi_html_add (html, "%s<pre>%s\n1. …\n2. …</pre>",
                  _ ("Which word is each one? Reply in the chat with one message: your name, and "
                     "then each word with its number."),
                  _ ("Your name"));
  else
    adi_html_add (html, "%s",
                  _ ("Write the answers in your notebook, and show it to your teacher. To play, "
                     "open this file on an Android phone or a computer."));
  g_string_append_printf (html, "</div><ol%s>%s</ol></section>",
                          kind == ADI_TASK_PATH ? " id=\"walk\"" : "", items);
}

static void
add_button (GString *html, const char *move, const char *css_class, const char *art,
            const char *label)
{
  adi_html_add (html,
                "<button type=\"button\" id=\"%s\" value=\"%s\" class=\"%s\">"
                "<img src=\"/art/%s.svg\" alt=\"\"><span>%s</span></button>",
                move, move, css_class, art, label);
}

static void
add_door (GString *html)
{
  adi_html_add (html,
                "<form id=\"who\" class=\"card join\" autocomplete=\"off\" hidden>"
                "<img src=\"/art/owl.svg\" alt=\"\"><label for=\"name\">%s</label>"
                "<input type=\"text\" id=\"name\" name=\"name\" maxlength=\"60\" "
                "spellcheck=\"false\" autocapitalize=\"words\" required>"
                "<button class=\"go\">%s</button><div id=\"known\" translate=\"no\"></div></form>"
                "<p id=\"count\" hidden><progress></progress><span></span></p>",
                _ ("What are your name and surname?"), C_ ("path", "Start"));
}

static void
add_keys (GString *html, const char *attributes, const char *verb, const char *keys)
{
  g_string_append_printf (html, "<div %s translate=\"no\">", attributes);
  for (const char *p = keys; *p != '\0'; p = g_utf8_next_char (p)) {
    g_autofree char *key = g_utf8_substring (p, 0, 1);

    adi_html_add (html, "<button type=\"button\" value=\"%s %s\">%s</button>", verb, key, key);
  }
  g_string_append (html, "</div>");
}

static void
add_round (GString *html, gboolean written)
{
  g_string_append (html, "<div id=\"game\" hidden>");
  if (!written) {
    g_string_append (html, "<div class=\"scene\"><img id=\"scene\" alt=\"\"><div>"
                           "<p class=\"hearts\"></p><p class=\"chances\"></p>"
                           "<p class=\"tried wrong\" translate=\"no\"></p>");
    add_button (html, "clue", "", "controls/clue", _ ("Riddle"));
    g_string_append (html, "</div></div>");
  }
  g_string_append (html, "<div id=\"board\"></div>");
  add_button (html, "listen", "", "controls/listen", _ ("Hear the word"));
  g_string_append (html,
                   "<section id=\"result\" class=\"card result\"></section><div id=\"coach\">");
  add_button (html, "hint", "", "owl", _ ("Hint"));
  g_string_append (html, "<p id=\"message\" class=\"message\"></p></div>");
  if (!written)
    add_keys (html, "id=\"letters\"", "letter", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
  adi_html_add (html,
                "<form id=\"field\" autocomplete=\"off\"><label for=\"guess\">%s</label>"
                "<input type=\"text\" id=\"guess\" name=\"guess\" maxlength=\"100\" "
                "aria-describedby=\"message\" spellcheck=\"false\" autocorrect=\"off\" "
                "autocapitalize=\"none\"><button id=\"try\" class=\"go\"></button>",
                written ? _ ("Write the word") : _ ("Do you know the word?"));
  if (written)
    add_keys (html, "id=\"accents\" class=\"accents\"", "type", "áéíóúüñ");
  g_string_append (html, "</form>");
  add_button (html, "give-up", "", "controls/give-up", "");
  g_string_append (html, "</div>");
}

static void
add_walk (GString *html)
{
  g_string_append (html, "<div id=\"game\" hidden><div id=\"walk\"><div class=\"bar\"><p>"
                         "<span id=\"stop\"></span><span class=\"steps\" role=\"img\"></span></p>");
  add_button (html, "listen", "", "controls/listen", _ ("Hear the word"));
  g_string_append (html, "</div><div id=\"board\"></div><div class=\"dock\"><p class=\"says\">"
                         "<img alt=\"\"><span id=\"message\"></span></p><div class=\"acts\">");
  add_button (html, "begin", "act go", "controls/play", C_ ("path", "My turn"));
  add_button (html, "next", "act go", "controls/play", C_ ("path", "Go on"));
  add_button (html, "check", "act go", "controls/yes", C_ ("path", "Done"));
  add_button (html, "hint", "act", "controls/hint", C_ ("path", "Hint"));
  add_button (html, "show", "act", "controls/help", C_ ("path", "Example"));
  g_string_append (html, "</div></div></div></div>");
}

static void
add_way_back (GString *html)
{
  adi_html_add (html,
                "<section id=\"end\" class=\"card result won\" hidden>"
                "<h2><img src=\"/art/trophy.svg\" alt=\"\">%s</h2><p>%s</p></section>"
                "<section id=\"back\" class=\"card\" hidden><p id=\"early\">%s</p>",
                _ ("Finished!"), _ ("Now send this message to your teacher."),
                _ ("Stopping for now? You can send what you have done."));
  add_button (html, "send", "go", "controls/play", _ ("Send"));
  add_button (html, "copy", "", "controls/notebook", _ ("Copy"));
  adi_html_add (html,
                "<p id=\"copied\" role=\"status\"></p>"
                "<textarea id=\"reply\" aria-label=\"%s\" rows=\"4\" readonly></textarea></section>"
                "<p id=\"unsaved\" class=\"message notice\" hidden>%s</p>"
                "<p class=\"aside\">%s<small>" CREDITS "</small></p>"
                "<p id=\"spoken\" class=\"unseen\" aria-live=\"polite\"></p>",
                _ ("Message for your teacher"),
                _ ("This phone will not keep what you do. Send it before you close the page."),
                _ ("This is practice, and no exam."));
}

GString *
adi_home_screens_new (AdiTaskKind kind, const char *items)
{
  GString *html = g_string_new (NULL);

  add_worksheet (html, kind, items);
  add_door (html);
  if (kind == ADI_TASK_PATH)
    add_walk (html);
  else
    add_round (html, kind == ADI_TASK_WRITE);
  add_way_back (html);
  return html;
}
