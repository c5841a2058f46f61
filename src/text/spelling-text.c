#include "spelling-text.h"

#include <glib/gi18n.h>

#define MAX_TIPS 3
#define VOWELS "aeiouáéíóúü"
#define STRONG_VOWELS "aeoáéó"
#define FRONT_VOWELS "eiéí"

/* A mistake within its one word, all in lower case. */
typedef struct {
  char *head; /* The letters before it. */
  char *right;
  char *tail;
  char *wrong;
} Spot;

const char *
adi_text_spelling_rule (AdiSpellingRule rule)
{
  static const char *const names[ADI_N_SPELLING_RULES] = {
    [ADI_SPELLING_B_V] = N_ ("B or V"),
    [ADI_SPELLING_H] = N_ ("Silent H"),
    [ADI_SPELLING_G_J] = N_ ("G or J"),
    [ADI_SPELLING_LL_Y] = N_ ("LL or Y"),
    [ADI_SPELLING_C_S_Z] = N_ ("C, S or Z"),
    [ADI_SPELLING_C_QU_K] = N_ ("C, QU or K"),
    [ADI_SPELLING_R_RR] = N_ ("R or RR"),
    [ADI_SPELLING_M_N] = N_ ("M or N"),
    [ADI_SPELLING_ENIE] = N_ ("The Ñ"),
    [ADI_SPELLING_DIERESIS] = N_ ("Dots on the Ü"),
    [ADI_SPELLING_X_S] = N_ ("X or S"),
    [ADI_SPELLING_TILDE] = N_ ("Accent marks"),
    /* Translators: the spelling mistakes that break none of the named rules. */
    [ADI_SPELLING_OTHER] = N_ ("Other letters"),
  };

  return _ (names[rule]);
}

const char *
adi_text_spelling_pattern (AdiSpellingPattern pattern)
{
  static const char *const names[ADI_N_SPELLING_PATTERNS] = {
    [ADI_PATTERN_ABA] = N_ ("The ending -aba"),
    [ADI_PATTERN_BL_BR] = N_ ("B before L and R"),
    [ADI_PATTERN_MB_NV] = N_ ("MB and NV"),
    [ADI_PATTERN_HIE_HUE] = N_ ("Words with hie- and hue-"),
    [ADI_PATTERN_AJE] = N_ ("The ending -aje"),
    [ADI_PATTERN_GUE_GUI] = N_ ("Gue and gui"),
    [ADI_PATTERN_ILLO] = N_ ("The endings -illo and -illa"),
    [ADI_PATTERN_Z_CES] = N_ ("Final Z and its plural, -ces"),
    [ADI_PATTERN_CION] = N_ ("The ending -ción"),
    [ADI_PATTERN_AGUDA] = N_ ("Accent on the last syllable"),
    [ADI_PATTERN_GRAVE] = N_ ("Accent on the next-to-last syllable"),
    [ADI_PATTERN_ESDRUJULA] = N_ ("Accent on an earlier syllable"),
    [ADI_PATTERN_HIATO] = N_ ("Accent that parts two vowels"),
    [ADI_PATTERN_DIACRITICA] = N_ ("Accent that tells words apart"),
    [ADI_PATTERN_EXTRA] = N_ ("Accent where none goes"),
    [ADI_PATTERN_MIRRORED] = N_ ("Mirrored letters"),
    [ADI_PATTERN_OMITTED] = N_ ("Letters left out"),
    [ADI_PATTERN_ADDED] = N_ ("Letters added"),
    [ADI_PATTERN_SWAPPED] = N_ ("Letters out of order"),
    [ADI_PATTERN_SPLIT] = N_ ("Words split in two"),
    [ADI_PATTERN_JOINED] = N_ ("Words run together"),
  };

  return _ (names[pattern]);
}

static gboolean
starts_with_any (const char *text, const char *letters)
{
  return *text != '\0' && g_utf8_strchr (letters, -1, g_utf8_get_char (text)) != NULL;
}

static gboolean
ends_with_any (const char *text, const char *letters)
{
  return *text != '\0' && starts_with_any (g_utf8_prev_char (text + strlen (text)), letters);
}

static gboolean
is (const char *piece, const char *letters)
{
  return g_str_equal (piece, letters);
}

/* The syllables that start in @tail, which follows @previous. Two strong vowels never share one. */
static guint
count_syllables (const char *previous, const char *tail)
{
  guint count = 0;

  for (const char *p = tail; *p != '\0'; previous = p, p = g_utf8_next_char (p))
    count += starts_with_any (p, VOWELS) &&
             (!starts_with_any (previous, VOWELS) ||
              (starts_with_any (p, STRONG_VOWELS) && starts_with_any (previous, STRONG_VOWELS)));
  return count;
}

static gboolean
touches_strong_vowel (const Spot *spot)
{
  g_autofree char *head =
      g_strndup (spot->head, strlen (spot->head) - ends_with_any (spot->head, "h"));

  return ends_with_any (head, STRONG_VOWELS) ||
         starts_with_any (spot->tail + (*spot->tail == 'h'), STRONG_VOWELS);
}

/* NULL where no general rule explains the mark, as in "qué", "cómo" and "fácilmente". */
static const char *
explain_accent (const Spot *spot)
{
  guint after = count_syllables (spot->right, spot->tail);
  gboolean open_end = *spot->tail == '\0' || ends_with_any (spot->tail, VOWELS "ns");
  g_autofree char *so_far = g_strconcat (spot->head, spot->right, NULL);

  if (!starts_with_any (spot->right, "áéíóú"))
    return NULL;
  if (starts_with_any (spot->right, "íú") && touches_strong_vowel (spot))
    return _ ("A strong I or U that sounds apart from the vowel beside it takes an accent mark.");
  if (after == 0 && open_end && count_syllables ("", so_far) > 1)
    return _ (
        "It is strong on its last syllable and ends in a vowel, N or S: it takes an accent mark.");
  if (after == 1 && !open_end)
    return _ ("It is strong on its next-to-last syllable and does not end in a vowel, N or S: it "
              "takes an accent mark.");
  if (after == 2 && !g_str_has_suffix (spot->tail, "mente"))
    return _ (
        "It is strong on its third syllable from the end: such words always take an accent mark.");
  return NULL;
}

static const char *
explain_b_v (const Spot *spot)
{
  if (is (spot->right, "b") && starts_with_any (spot->tail, "lr"))
    return _ ("Before L and R we write B: bla, bra.");
  if (is (spot->right, "b") && ends_with_any (spot->head, "m"))
    return _ ("After M we write B.");
  if (is (spot->right, "v") && ends_with_any (spot->head, "n"))
    return _ ("After N we write V.");
  return _ ("B and V sound the same.");
}

static const char *
explain_h (const Spot *spot)
{
  g_autofree char *rest = g_strconcat (spot->right, spot->tail, NULL);

  if (*spot->head == '\0' && (g_str_has_prefix (rest, "hue") || g_str_has_prefix (rest, "hie")))
    return _ ("Many words start with “hue” or “hie”, with an H that makes no sound.");
  /* A borrowed word, such as "hámster", may sound its H. */
  return is (spot->right, "h") ? _ ("H hardly ever makes a sound, but it is written.") : NULL;
}

static const char *
explain_g_j (const Spot *spot)
{
  if (is (spot->right, "gu"))
    return _ ("For the soft sound of “gue” and “gui”, G needs a U.");
  if (is (spot->right, "j") && ends_with_any (spot->head, "a") && is (spot->tail, "e"))
    return _ ("Almost all words that end in “-aje” have a J.");
  if (starts_with_any (spot->tail, FRONT_VOWELS) && !is (spot->wrong, "gu"))
    return _ ("Before E and I, G and J sound the same.");
  return NULL;
}

static const char *
explain_ll_y (const Spot *spot)
{
  if (is (spot->right, "ll") && ends_with_any (spot->head, "i") &&
      (is (spot->tail, "o") || is (spot->tail, "a")))
    return _ ("Words that end in “-illo” or “-illa” have LL.");
  if (is (spot->right, "y") && *spot->tail == '\0')
    return _ ("At the end of a word, Y sounds like I.");
  if ((is (spot->right, "ll") && is (spot->wrong, "y")) ||
      (is (spot->wrong, "ll") && starts_with_any (spot->tail, VOWELS)))
    return _ ("LL and Y sound alike.");
  return NULL;
}

static const char *
explain_c_s_z (const Spot *spot)
{
  gboolean front = starts_with_any (spot->tail, FRONT_VOWELS);

  if (is (spot->right, "c") && is (spot->wrong, "z"))
    return _ ("Before E and I we almost always write C, not Z.");
  if (is (spot->wrong, "c") && !front)
    return _ ("C would sound like K in this place.");
  if (strlen (spot->right) > 1)
    return NULL;
  return is (spot->wrong, "c") || is (spot->right, "c")
             ? _ ("In many places, “ce” and “ci” sound like “se” and “si”.")
             : _ ("In many places, S and Z sound the same.");
}

static const char *
explain_c_qu_k (const Spot *spot)
{
  if (is (spot->right, "qu") && starts_with_any (spot->tail, FRONT_VOWELS))
    return _ ("“Que” and “qui” have a Q, and a U that makes no sound.");
  if (is (spot->right, "c") && starts_with_any (spot->tail, "aouáóú"))
    return _ ("“Ca”, “co” and “cu” almost always have a C.");
  return is (spot->right, "k") ? _ ("This is one of the few words with a K.") : NULL;
}

static const char *
explain_r_rr (const Spot *spot)
{
  if (is (spot->right, "rr"))
    return _ ("Between two vowels, the strong sound is written RR.");
  if (*spot->head == '\0')
    return _ ("No word starts with RR: one R already sounds strong.");
  if (ends_with_any (spot->head, VOWELS) && starts_with_any (spot->tail, VOWELS))
    return _ ("Between two vowels, the soft sound is written with one R.");
  return _ ("RR goes only between two vowels.");
}

/* The general truth that bears on the spot, or NULL. */
static const char *
explain (const Spot *spot, AdiSpellingRule rule)
{
  switch (rule) {
  case ADI_SPELLING_B_V:
    return explain_b_v (spot);
  case ADI_SPELLING_H:
    return explain_h (spot);
  case ADI_SPELLING_G_J:
    return explain_g_j (spot);
  case ADI_SPELLING_LL_Y:
    return explain_ll_y (spot);
  case ADI_SPELLING_C_S_Z:
    return explain_c_s_z (spot);
  case ADI_SPELLING_C_QU_K:
    return explain_c_qu_k (spot);
  case ADI_SPELLING_R_RR:
    return explain_r_rr (spot);
  case ADI_SPELLING_M_N:
    if (is (spot->right, "m") && starts_with_any (spot->tail, "bp"))
      return _ ("Before P and B we write M.");
    return is (spot->right, "n") && *spot->tail == 'v' ? _ ("Before V we write N.") : NULL;
  case ADI_SPELLING_ENIE:
    return is (spot->right, "ñ") ? _ ("Ñ is a letter of its own, with a little wave on top.")
                                 : NULL;
  case ADI_SPELLING_DIERESIS:
    return g_str_has_suffix (spot->right, "ü") && starts_with_any (spot->tail, FRONT_VOWELS)
               ? _ ("For the U to sound in “güe” and “güi”, it needs two dots.")
               : NULL;
  case ADI_SPELLING_TILDE:
    return explain_accent (spot);
  default:
    return NULL;
  }
}

static char *
word_remedy (const Spot *spot, AdiSpellingRule rule)
{
  g_autofree char *right = g_utf8_strup (spot->right, -1);
  g_autofree char *wrong = g_utf8_strup (spot->wrong, -1);

  if (is (right, " ") || (*right == '\0' && is (wrong, " ")))
    return g_strdup (*right != '\0' ? _ ("A space goes here: a new word starts.")
                                    : _ ("No space goes here: it is all one word."));
  if (*right == '\0')
    /* Translators: %s is a letter that is not in that place of the word. */
    return g_strdup_printf (_ ("The %s is one too many here."), wrong);
  if (rule == ADI_SPELLING_TILDE && g_str_is_ascii (right))
    return g_strdup_printf (_ ("This %s takes no accent mark."), right);
  if (rule == ADI_SPELLING_DIERESIS && g_str_is_ascii (right))
    return g_strdup (_ ("This U takes no dots."));
  /* Translators: %s is one or two letters. */
  return g_strdup_printf (*wrong == '\0' ? _ ("%s is missing here.") : _ ("Here we write %s."),
                          right);
}

static char *
cut_lower (const char *text, glong start, glong end)
{
  g_autofree char *piece = g_utf8_substring (text, start, end);

  return g_utf8_strdown (piece, -1);
}

static gboolean
has_letter_at (const char *text, glong place)
{
  return place >= 0 && g_unichar_isalpha (g_utf8_get_char (g_utf8_offset_to_pointer (text, place)));
}

char *
adi_text_spelling_tip (const char *word, const char *written, const AdiMistake *mistake)
{
  glong after = mistake->start + mistake->length, start = mistake->start, end = after;
  g_autofree char *right = cut_lower (word, start, end);
  g_autofree char *wrong =
      cut_lower (written, mistake->written_start, mistake->written_start + mistake->written_length);
  g_autofree char *head = NULL, *tail = NULL, *remedy = NULL;
  const char *reason;
  Spot spot;

  while (has_letter_at (word, start - 1))
    start--;
  while (has_letter_at (word, end))
    end++;
  head = cut_lower (word, start, mistake->start);
  tail = cut_lower (word, after, end);
  spot = (Spot){ head, right, tail, wrong };
  reason = *right != '\0' ? explain (&spot, mistake->rule) : NULL;
  remedy = word_remedy (&spot, mistake->rule);
  return reason != NULL ? g_strconcat (remedy, " ", reason, NULL) : g_steal_pointer (&remedy);
}

char *
adi_text_spelling_tips (const char *word G_GNUC_UNUSED, const char *written,
                        const AdiSpelling *spelling)
{
  char *tips[MAX_TIPS + 1] = { NULL };
  guint n_tips = 0;
  char *text;

  for (guint i = 0; i < spelling->n_mistakes && n_tips < MAX_TIPS; i++) {
    g_autofree char *tip = adi_text_spelling_tip (spelling->form, written, &spelling->mistakes[i]);

    if (!g_strv_contains ((const char *const *) tips, tip))
      tips[n_tips++] = g_steal_pointer (&tip);
  }
  text = g_strjoinv ("\n", tips);
  while (n_tips > 0)
    g_free (tips[--n_tips]);
  return text;
}
