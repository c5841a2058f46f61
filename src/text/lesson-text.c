#include "lesson-text.h"

#include "spelling-text.h"

#include <glib/gi18n.h>

#define SLIPS_SHOWN 3

/* For the lessons whose tip speaks of one word, or says too little to teach from. */
static const char *const rules[][2] = {
  { "aba", N_ ("Past forms that end in “-aba”, “-abas”, “-ábamos” or “-aban” have a B, and so has "
               "“iba”.") },
  { "ge-je", N_ ("Before E and I, G and J sound the same. Look well at each word, and remember its "
                 "letter.") },
  { "final-y", N_ ("At the end of a word, an I sound that leans on the vowel before it is almost "
                   "always written Y.") },
  { "cion", N_ ("Look for a relative. If it ends in “-tor” or “-do”, we mostly write “-ción”; if "
                "in “-sor” or “-so”, “-sión”.") },
  { "cc", N_ ("CC has two sounds: say it slowly. A relative of the word often has CT.") },
  { "cito", N_ ("Diminutives in “-cito” and “-cillo” have a C. Only an S that the word already had "
                "stays.") },
  { "azo-eza", N_ ("We write Z in “-azo” for a blow or something big, in “-eza” for a quality, and "
                   "in most words in “-anza”.") },
  { "oso-isimo",
    N_ ("Words that say what something is like and end in “-oso”, “-osa” or “-ísimo” have an S.") },
  { "final-z", N_ ("S or Z at the end? Say the plural: a final Z turns into “-ces”.") },
  { "ce-se", N_ ("In many places, “ce” and “ci” sound like “se” and “si”. Look well at each word, "
                 "and remember its letter.") },
  { "que-qui", N_ ("“Que” and “qui” almost always have a Q, and a U that makes no sound.") },
  { "aguda", N_ ("Words that are strong on their last syllable take an accent mark if they end in "
                 "a vowel, N or S.") },
  { "grave", N_ ("These words are strong on their next-to-last syllable. They take an accent mark "
                 "if they do not end in a vowel, N or S.") },
  { "esdrujula",
    N_ ("Words that are strong on their third syllable from the end always take an accent mark.") },
  { "hiato",
    N_ ("When I or U sounds strong beside A, E or O, it parts from it and takes an accent mark.") },
  { "diacritica", N_ ("Some words take an accent mark to tell them from others with the same "
                      "letters. So do “qué”, “cómo” and “dónde” when they ask.") },
  { "extra", N_ ("Every word has a strong syllable, but most take no accent mark. Find that "
                 "syllable, look at the last letter, and check the rule.") },
  { "mirrored", N_ ("The belly of b and p is on the right. That of d and q is on the left.") },
  { "omitted", N_ ("Some letters are hard to hear. Say the word slowly, and write each sound.") },
  { "added", N_ ("Two consonants can go together, with no vowel between them. Read what you wrote "
                 "slowly: is there a letter too many?") },
  { "swapped", N_ ("Letters go in the order in which they sound. Say the word syllable by syllable "
                   "as you write it.") },
  { "split", N_ ("Some words have others inside them, but are one word: they take no space.") },
  { "joined", N_ ("When we speak we run words together. When we write, a space goes between them, "
                  "even after a short one.") },
  { "final-d", N_ ("A final D is hard to hear. Say the plural, and you will hear it.") },
  { "vowel", N_ ("E and I are easy to mix up, and so are O and U. Say the word slowly, and listen "
                 "to each vowel.") },
  { "close-sound",
    N_ ("Some sounds are close, such as P and B, or T and D. Say the word slowly and listen.") },
  { "b-v", N_ ("B and V sound the same. Think of a relative of the word: it almost always has the "
               "same letter.") },
  { "h", N_ ("H hardly ever makes a sound, but it is written. If a word has it, so have most of "
             "its relatives.") },
  { "g-j", N_ ("Before a consonant we write G, and in “gua” the U sounds. The strong sound at the "
               "end of a word is a J.") },
  { "ll-y", N_ ("LL and Y sound alike. Think of a relative of the word: it almost always has the "
                "same letter.") },
  { "c-s-z", N_ ("In many places, S and Z sound the same. Think of a relative of the word that you "
                 "know how to write.") },
  { "c-qu-k", N_ ("Before a consonant, the K sound is almost always a C. Few words have a K: they "
                  "come from other languages.") },
  { "r-rr", N_ ("RR goes only between two vowels. Beside a consonant or at the end of a word, we "
                "write one R.") },
  { "m-n", N_ ("Before V and F we write N. In some words, M and N go together.") },
  { "enie",
    N_ ("Ñ is a letter of its own, with its own sound. Without its little wave it is an N.") },
  { "dieresis", N_ ("In “gue” and “gui” the U makes no sound, and takes no dots. They go only in "
                    "“güe” and “güi”, where it sounds.") },
  { "x-s", N_ ("X mostly has two sounds together, K and S. Say the word slowly to hear both.") },
  { "tilde", N_ ("An accent mark goes on the vowel of the strong syllable. Find that syllable "
                 "first, and then check its rule.") },
  { "other", N_ ("Say the word syllable by syllable, write each sound, and read what you wrote.") },
};

const char *
adi_lesson_text_rule (const AdiLessonGuide *guide)
{
  AdiSpellingPattern pattern;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (g_str_equal (rules[i][0], guide->id))
      return _ (rules[i][1]);
  adi_spelling_pattern_parse (guide->id, &pattern);
  return adi_text_spelling_pattern_tip (pattern);
}

char *
adi_lesson_text_card_rule (const AdiLessonGuide *guide)
{
  GString *rule = g_string_new (adi_lesson_text_rule (guide));

  g_string_replace (rule, "-", "-\u2060", 0);
  return g_string_free (rule, FALSE);
}

char *
adi_lesson_text_exceptions (const AdiLessonGuide *guide)
{
  /* Translators: %s is a few words that go against a spelling rule. */
  return guide->exceptions ? g_strdup_printf (_ ("Watch out for: %s"), guide->exceptions) : NULL;
}

char *
adi_lesson_text_title (const AdiLessonGuide *guide)
{
  /* Translators: the title of a task; %s is the name of a spelling rule. */
  return g_strdup_printf (_ ("Lesson: %s"), adi_text_spelling_lesson (guide->id));
}

char *
adi_lesson_text_count (const AdiGroupLesson *lesson)
{
  guint count = lesson->pupils->len;

  if (count == 0)
    return g_strdup (_ ("Nobody misses it now"));
  return g_strdup_printf (ngettext ("%u pupil misses it", "%u pupils miss it", count), count);
}

static void
append_escaped (GString *markup, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (markup, "%s%s%s", before, escaped, after);
}

char *
adi_lesson_markup_pupils (const AdiGroupLesson *lesson)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < lesson->pupils->len; i++) {
    const AdiLessonPupil *pupil = &g_array_index (lesson->pupils, AdiLessonPupil, i);

    append_escaped (markup, i > 0 ? "\u00a0· <b>" : "<b>", pupil->pupil->name, ":</b>\u00a0");
    for (guint w = 0; w < MIN (pupil->written->len, SLIPS_SHOWN); w++)
      append_escaped (markup, w > 0 ? ", <i>" : "<i>", pupil->written->pdata[w], "</i>");
    if (pupil->written->len > SLIPS_SHOWN)
      g_string_append (markup, "…");
  }
  return g_string_free (markup, markup->len == 0);
}

static gboolean
still_misses (const AdiGroupLesson *lesson, const AdiPlayer *pupil)
{
  for (guint i = 0; i < lesson->pupils->len; i++)
    if (g_array_index (lesson->pupils, AdiLessonPupil, i).pupil == pupil)
      return TRUE;
  return FALSE;
}

static void
append_result (GString *markup, const AdiLessonResult *result, gboolean is_first)
{
  AdiTally before = result->before, after = result->after;
  g_autofree char *tally =
      before.tried > 0
          ? g_strdup_printf (_ ("the rule kept in %u of %u; before, in %u of %u"), after.right,
                             after.tried, before.right, before.tried)
          : g_strdup_printf (_ ("the rule kept in %u of %u"), after.right, after.tried);

  append_escaped (markup, is_first ? " " : ", ", result->pupil->name, "");
  if (result->gain == ADI_GAIN_IMPROVED || result->gain == ADI_GAIN_NOT_YET)
    append_escaped (markup, " (", tally, ")");
}

char *
adi_lesson_markup_results (const AdiGroupLesson *lesson)
{
  static const char *const headings[ADI_N_GAINS] = {
    [ADI_GAIN_IMPROVED] = N_ ("Improved:"),
    [ADI_GAIN_NOT_YET] = N_ ("Not there yet:"),
    [ADI_GAIN_UNKNOWN] = N_ ("Too few new words with no hint to tell:"),
    [ADI_GAIN_PENDING] = N_ ("Have yet to do the task:"),
  };
  GString *markup = g_string_new (NULL);

  for (AdiGain gain = 0; gain < ADI_N_GAINS; gain++)
    for (guint i = 0, count = 0; i < lesson->results->len; i++) {
      const AdiLessonResult *result = &g_array_index (lesson->results, AdiLessonResult, i);

      if (result->gain != gain)
        continue;
      if (count == 0)
        append_escaped (markup, markup->len > 0 ? "\n<b>" : "<b>", _ (headings[gain]), "</b>");
      append_result (markup, result, count++ == 0);
      if (gain == ADI_GAIN_IMPROVED && still_misses (lesson, result->pupil))
        append_escaped (markup, " ", _ ("but has a word left to put right"), "");
    }
  return g_string_free (markup, markup->len == 0);
}

char *
adi_lesson_text_assign (const AdiGroupLesson *lesson)
{
  guint count = adi_lesson_count_unassigned (lesson);

  if (count == 0)
    return g_strdup (_ ("Task assigned"));
  return g_strdup_printf (ngettext ("Assign to %u pupil", "Assign to %u pupils", count), count);
}

char *
adi_lesson_text_assigned (const char *title, guint n_pupils)
{
  if (n_pupils == 0)
    return g_strdup (_ ("They already have this task."));
  return g_strdup_printf (ngettext ("“%s” is assigned to %u pupil, for a week from today.",
                                    "“%s” is assigned to %u pupils, for a week from today.",
                                    n_pupils),
                          title, n_pupils);
}

char *
adi_lesson_markup_example (const AdiExample *example)
{
  /* The style's sun and night, which are the same in every palette. Examples hold only letters. */
  return g_strdup_printf ("%.*s<span weight='bold' bgcolor='#ffc94a' color='#2e2a4a'>%.*s</span>%s",
                          (int) example->start, example->word,
                          (int) (example->end - example->start), example->word + example->start,
                          example->word + example->end);
}
