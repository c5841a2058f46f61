#include "deck.h"

#include <glib/gi18n.h>

static void
add_quoted (GString *json, const char *text)
{
  g_string_append_c (json, '"');
  for (const char *p = text; *p != '\0'; p++) {
    if (*p == '"' || *p == '\\' || (guchar) *p < ' ')
      g_string_append_printf (json, "\\u%04x", (guint) *p);
    else
      g_string_append_c (json, *p);
  }
  g_string_append_c (json, '"');
}

static void
add_key (GString *json, const char *key)
{
  if (json->len > 0 && strchr ("[{", json->str[json->len - 1]) == NULL)
    g_string_append_c (json, ',');
  if (key != NULL) {
    add_quoted (json, key);
    g_string_append_c (json, ':');
  }
}

void
adi_json_open (GString *json, const char *key, char bracket)
{
  add_key (json, key);
  g_string_append_c (json, bracket);
}

void
adi_json_add_number (GString *json, const char *key, gint64 number)
{
  add_key (json, key);
  g_string_append_printf (json, "%" G_GINT64_FORMAT, number);
}

void
adi_json_add_text (GString *json, const char *key, const char *text)
{
  add_key (json, key);
  add_quoted (json, text ?: "");
}

void
adi_json_take_text (GString *json, const char *key, char *text)
{
  adi_json_add_text (json, key, text);
  g_free (text);
}

void
adi_json_take_html (GString *json, const char *key, GString *html)
{
  adi_json_take_text (json, key, g_string_free (html, FALSE));
}

/* Sentences with a number, in the form that suits @count. */
static void
add_counted_texts (GString *json, const char *key, guint count)
{
  adi_json_open (json, key, '{');
  adi_json_add_text (json, "chances",
                     ngettext ("You have %u chance left", "You have %u chances left", count));
  adi_json_add_text (json, "stars", ngettext ("%u star", "%u stars", count));
  adi_json_add_text (
      json, "hit",
      ngettext ("Well done! %s is there %u time.", "Well done! %s is there %u times.", count));
  adi_json_add_text (json, "search",
                     ngettext ("Catch the secret, from %d to %d. You have %u guess.",
                               "Catch the secret, from %d to %d. You have %u guesses.", count));
  adi_json_add_text (json, "flees",
                     ngettext ("With %s, the secret runs to a side with %d number.",
                               "With %s, the secret runs to a side with %d numbers.", count));
  adi_json_close (json, '}');
}

/* The script fills in their blanks. */
void
adi_home_deck_add_texts (AdiHomeDeck *deck)
{
  const char *const texts[][2] = {
    { "message", _ ("Hello! This is %s, and here is my homework.") },
    { "welcome", _ ("Hello again, %s! If you are somebody else, write your name.") },
    { "another", _ ("Is it somebody else’s turn? Write their name.") },
    { "count", _ ("%u of %u") },
    { "copied", _ ("Copied. Now paste it in the chat.") },
    { "notCopied", _ ("Hold your finger on the message, and copy it.") },
    { "word", _ ("Word: %s") },
    { "blank", _ ("blank") },
    { "hintCost", _ ("With a hint, the word is worth half.") },
    { "notAWord", _ ("Write it with letters.") },
    { "repeated", _ ("You have tried that already.") },
    { "absent", _ ("%s is not in the word.") },
    { "notIt", _ ("It is not “%s”.") },
    { "unknown", _ ("That is not the one I am after. Check each letter, or think of another.") },
    { "near", _ ("Some of its letters are right. Say the word slowly, and write it again.") },
    { "nudge", _ ("Think of a word that fits the gaps. Which letters does it have?") },
    { "lastNudge", _ ("This one is tricky! Ask me once more, and I will give you a letter.") },
    { "present", _ ("Here is a present: %s.") },
    { "allShown", _ ("All its letters show now. Copy it with care, accents too.") },
    { "won", _ ("Congratulations!") },
    { "lost", _ ("The word was “%s”.") },
    { "outcome0", _ ("Right, and with no help!") },
    { "outcome1", _ ("Right, with a hint.") },
    { "outcome2", _ ("You corrected it. Next time you will get it at once!") },
    { "try", _ ("Try it") },
    { "next", C_ ("path", "Go on") },
    { "giveUp", _ ("I give up") },
    { "surely", _ ("Yes, I give up") },
    { "solved", _ ("That’s it!") },
    { "mended", _ ("Now it is right!") },
    { "stopHintCost", _ ("With one more hint, this stop will be worth half.") },
    { "pointed", _ ("Try the one that I am pointing at.") },
    { "check", _ ("You have it. Now check it.") },
    { "marked", _ ("Not yet. Change what is marked.") },
    { "checkRows", _ ("Not yet. Check your code against each row.") },
    { "notebook", _ ("You can mark the digits in the rows: once to cross out, twice to circle.") },
    { "narrowed", _ ("Good! It has less room now.") },
    { "ruledOut", _ ("It cannot be %s: look at the numbers that are left.") },
    { "reach", _ ("Your other guesses are only enough for %d. Try closer to the middle.") },
    { "lastNumber", _ ("Only one number is left. Which?") },
    { "caught", _ ("You caught it: it is %s!") },
    { "mastered", _ ("You have learnt something new!") },
    { "stopOver", _ ("Good work! That is all for this stop.") },
    { "step", _ ("Step %u of %u") },
  };

  adi_json_open (deck->json, "texts", '{');
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    adi_json_add_text (deck->json, texts[i][0], texts[i][1]);
  adi_json_close (deck->json, '}');
  add_counted_texts (deck->json, "one", 1);
  add_counted_texts (deck->json, "many", 2);
}
