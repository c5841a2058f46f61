#include "coach-phrases.h"

#include "bulls.h"
#include "letters.h"

#include <glib/gi18n.h>

AdiAdvice *
adi_advice_new (char *text)
{
  AdiAdvice *advice = g_new0 (AdiAdvice, 1);

  advice->text = text;
  advice->turns = g_array_new (FALSE, FALSE, sizeof (guint));
  return advice;
}

void
adi_advice_cite (AdiAdvice *advice, guint turn)
{
  g_array_append_val (advice->turns, turn);
}

void
adi_advice_free (AdiAdvice *advice)
{
  g_array_unref (advice->turns);
  g_free (advice->text);
  g_free (advice);
}

static char *
enumerate (GPtrArray *items)
{
  g_autofree char *last = g_ptr_array_steal_index (items, items->len - 1);
  g_autofree char *others = NULL;

  if (items->len == 0)
    return g_steal_pointer (&last);
  g_ptr_array_add (items, NULL);
  others = g_strjoinv (", ", (GStrv) items->pdata);
  return g_strdup_printf (C_ ("end of a list", "%s and %s"), others, last);
}

static char *
enumerate_set (guint64 set, char *(*name) (guint member))
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (set != 0, NULL);
  for (; set != 0; set &= set - 1)
    g_ptr_array_add (items, name (__builtin_ctzll (set)));
  return enumerate (items);
}

static char *
name_digit (guint digit)
{
  return g_strdup_printf (C_ ("a digit, with its article", "%u"), digit);
}

static char *
name_letter (guint letter)
{
  return g_strdup_printf (C_ ("a letter, with its article", "%s"),
                          adi_letter_get_text ((int) letter));
}

static char *
name_index (guint index)
{
  return g_strdup_printf ("%u", index + 1);
}

char *
adi_phrase_digits (guint digits)
{
  return enumerate_set (digits, name_digit);
}

char *
adi_phrase_letters (guint32 letters)
{
  return enumerate_set (letters, name_letter);
}

char *
adi_phrase_places (AdiReply places)
{
  return enumerate_set (places, name_index);
}

char *
adi_phrase_attempts (const guint *turns, guint n_turns)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (n_turns > 0, NULL);
  for (guint i = 0; i < n_turns; i++)
    g_ptr_array_add (items, name_index (turns[i]));
  return enumerate (items);
}

const char *
adi_phrase_digit_count (guint count)
{
  static const char *const counts[ADI_BULLS_MAX_DIGITS] = {
    NC_ ("how many digits", "one"),   NC_ ("how many digits", "two"),
    NC_ ("how many digits", "three"), NC_ ("how many digits", "four"),
    NC_ ("how many digits", "five"),
  };

  g_return_val_if_fail (count >= 1 && count <= ADI_BULLS_MAX_DIGITS, "");
  return g_dpgettext2 (NULL, "how many digits", counts[count - 1]);
}

const char *
adi_phrase_code_place (guint place)
{
  static const char *const places[ADI_BULLS_MAX_DIGITS] = {
    N_ ("in the first place"),  N_ ("in the second place"), N_ ("in the third place"),
    N_ ("in the fourth place"), N_ ("in the fifth place"),
  };

  return _ (places[place]);
}

char *
adi_phrase_join (char *first, char *second)
{
  char *both = g_strconcat (first, " ", second, NULL);

  g_free (first);
  g_free (second);
  return both;
}
