#include "spelling-text.h"

#include <glib/gi18n.h>

#define MAX_TIPS 3

/* What a teacher calls each lesson, and what the child is told where the remedy does not say it. */
static const struct {
  const char *name;
  const char *tip;
} lessons[ADI_N_SPELLING_PATTERNS] = {
  [ADI_PATTERN_ABA] = { N_ ("The ending -aba"),
                        N_ ("The past of verbs in “-aba”, and that of “ir”, has a B.") },
  [ADI_PATTERN_BL_BR] = { N_ ("B before L and R"), N_ ("Before L and R we write B: bla, bra.") },
  [ADI_PATTERN_MB_NV] = { N_ ("MB and NV"), N_ ("After M we write B, and after N we write V.") },
  [ADI_PATTERN_BIR] = { N_ ("Verbs in -bir and -buir"),
                        N_ ("Almost all verbs that end in “-bir” or “-buir” have a B.") },
  [ADI_PATTERN_BILIDAD] = { N_ ("The endings -bilidad and -bundo"),
                            N_ ("The endings “-bilidad” and “-bundo” almost always have a B.") },
  [ADI_PATTERN_BU_BUR_BUS] = { N_ ("Words with bu-, bur- and bus-"),
                               N_ ("Most words that start with “bu-”, “bur-” or “bus-” have a "
                                   "B.") },
  [ADI_PATTERN_IVO] = { N_ ("The endings -ivo, -avo and -ívoro"),
                        N_ ("Most words that end in “-ivo”, “-avo” or “-ívoro” have a V.") },
  [ADI_PATTERN_UVE] = { N_ ("The past of estar, andar and tener"),
                        N_ ("The past of “estar”, “andar” and “tener” has a V.") },
  [ADI_PATTERN_HIE_HUE] = { N_ ("Words with hie- and hue-"),
                            N_ ("A syllable that starts with “ie”, “ue”, “ia” or “ui” has an H in "
                                "front.") },
  [ADI_PATTERN_HUM] = { N_ ("Words with hum-"),
                        N_ ("Words that start with “hum-” and a vowel have an H.") },
  [ADI_PATTERN_HIDRO_HIPER] = { N_ ("Prefixes with H"), N_ ("Beginnings such as “hidro-”, “hiper-” "
                                                            "and “hosp-” have an H.") },
  [ADI_PATTERN_HABER_HACER] = { N_ ("The verbs haber and hacer"),
                                N_ ("Every form of “haber” and “hacer” has an H.") },
  [ADI_PATTERN_AJE] = { N_ ("The ending -aje"),
                        N_ ("Almost all words that end in “-aje” have a J.") },
  [ADI_PATTERN_GUE_GUI] = { N_ ("Gue and gui"), N_ ("In “gue” and “gui”, a silent U keeps the G "
                                                    "soft. Without it, G sounds like J.") },
  [ADI_PATTERN_GER_GIR] = { N_ ("Verbs in -ger and -gir"),
                            N_ ("Almost all verbs that end in “-ger” or “-gir” have a G.") },
  [ADI_PATTERN_JERO] = { N_ ("The endings -jero and -jería"),
                         N_ ("Almost all words that end in “-jero”, “-jera” or “-jería” have a "
                             "J.") },
  [ADI_PATTERN_GEO_GEN] = { N_ ("Words with geo-, gen and gest"),
                            N_ ("“Geo-”, “gen” and “gest” almost always have a G.") },
  [ADI_PATTERN_GIA] = { N_ ("The endings -gia, -gio and -gión"),
                        N_ ("Endings such as “-gia”, “-gio”, “-gión” and “-gico” almost always "
                            "have a G.") },
  [ADI_PATTERN_GE_JE] = { N_ ("Ge, gi and je, ji"),
                          N_ ("Before E and I, G and J sound the same.") },
  [ADI_PATTERN_GA_JA] = { N_ ("Ga, go, gu and ja, jo, ju"),
                          N_ ("Before A, O and U, G sounds soft and J sounds strong.") },
  [ADI_PATTERN_ILLO] = { N_ ("The endings -illo and -illa"),
                         N_ ("Words that end in “-illo” or “-illa” have LL.") },
  [ADI_PATTERN_FINAL_Y] = { N_ ("Final Y"), N_ ("At the end of a word, Y sounds like I.") },
  [ADI_PATTERN_Z_CES] = { N_ ("Plurals in -ces"),
                          N_ ("A word that ends in Z makes its plural in “-ces”.") },
  [ADI_PATTERN_CION] = { N_ ("The endings -ción and -sión"),
                         N_ ("The endings “-ción” and “-sión” sound alike: remember which one this "
                             "word has.") },
  [ADI_PATTERN_CC] = { N_ ("C or CC"), N_ ("CC has two sounds, first K and then the C of “ce” and "
                                           "“ci”. Say it slowly.") },
  [ADI_PATTERN_CITO] = { N_ ("Diminutives in -cito and -cillo"),
                         N_ ("The endings “-cito” and “-cillo” have a C.") },
  [ADI_PATTERN_AZO_EZA] = { N_ ("The endings -azo, -eza and -anza"),
                            N_ ("Many words end in “-azo”, “-aza”, “-eza” or “-anza”, with a Z.") },
  [ADI_PATTERN_OSO_ISIMO] = { N_ ("The endings -oso and -ísimo"),
                              N_ ("Most words that end in “-oso” or “-ísimo” have an S.") },
  [ADI_PATTERN_FINAL_Z] = { N_ ("Final Z"),
                            N_ ("When the plural ends in “-ces”, the word ends in Z.") },
  [ADI_PATTERN_ZA_CE_CI] = { N_ ("Za, ce, ci, zo, zu"),
                             N_ ("We write “za”, “zo” and “zu” with Z, and almost always “ce” and "
                                 "“ci” with C.") },
  [ADI_PATTERN_CE_SE] = { N_ ("Ce, ci and se, si"),
                          N_ ("In many places, “ce” and “ci” sound like “se” and “si”.") },
  [ADI_PATTERN_QUE_QUI] = { N_ ("Que and qui"),
                            N_ ("“Que” and “qui” have a Q, and a U that makes no sound.") },
  [ADI_PATTERN_CA_CO_CU] = { N_ ("Ca, co and cu"),
                             N_ ("“Ca”, “co” and “cu” almost always have a C.") },
  [ADI_PATTERN_STRONG_R] = { N_ ("RR between vowels"),
                             N_ ("Between two vowels, the strong sound is written RR.") },
  [ADI_PATTERN_SOFT_R] = { N_ ("Soft R between vowels"),
                           N_ ("Between two vowels, the soft sound is written with one R.") },
  [ADI_PATTERN_INITIAL_R] = { N_ ("R at the start of a word"),
                              N_ ("No word starts with RR: one R already sounds strong.") },
  [ADI_PATTERN_NR_LR_SR] = { N_ ("R after N, L and S"),
                             N_ ("After N, L and S, one R already sounds strong.") },
  [ADI_PATTERN_MP_MB] = { N_ ("M before P and B"), N_ ("Before P and B we write M.") },
  [ADI_PATTERN_SOUNDED_U] = { N_ ("Güe and güi"),
                              N_ ("For the U to sound in “güe” and “güi”, it needs two dots.") },
  [ADI_PATTERN_EX] = { N_ ("Ex- before PL and PR, and extra-"),
                       N_ ("“Extra-” has an X, and so has “ex-” before most PL and PR.") },
  [ADI_PATTERN_AGUDA] = { N_ ("Accent on the last syllable"),
                          N_ ("It is strong on its last syllable and ends in a vowel, N or S: it "
                              "takes an accent mark.") },
  [ADI_PATTERN_GRAVE] = { N_ ("Accent on the next-to-last syllable"),
                          N_ ("Words that are strong on their next-to-last syllable take an accent "
                              "mark if they do not end in a vowel, N or S.") },
  [ADI_PATTERN_ESDRUJULA] = { N_ ("Accent on an earlier syllable"),
                              N_ ("It is strong on its third syllable from the end, or earlier: "
                                  "such words always take an accent mark.") },
  [ADI_PATTERN_HIATO] = { N_ ("Accent that parts two vowels"),
                          N_ ("A strong I or U that sounds apart from the vowel beside it takes an "
                              "accent mark.") },
  [ADI_PATTERN_DIACRITICA] = { N_ ("Accent that tells words apart"),
                               N_ ("This accent mark tells it from another word with the same "
                                   "letters.") },
  [ADI_PATTERN_MENTE] = { N_ ("Accent in words with -mente"),
                          N_ ("A word that ends in “-mente” keeps the accent mark of the word that "
                              "it comes from.") },
  [ADI_PATTERN_EXTRA] = { N_ ("Accent where none goes") },
  [ADI_PATTERN_MIRRORED] = { N_ ("Mirrored letters"),
                             N_ ("Do not mistake it for its mirror letter: see which side the "
                                 "belly is on in b and d, or p and q.") },
  [ADI_PATTERN_OMITTED] = { N_ ("Letters left out"),
                            N_ ("Say the word slowly, so that no letter is left out.") },
  [ADI_PATTERN_ADDED] = { N_ ("Letters added"),
                          N_ ("Read what you wrote slowly, and you will find the extra letter.") },
  [ADI_PATTERN_SWAPPED] = { N_ ("Letters out of order"),
                            N_ ("You have the letters, but they have changed places.") },
  [ADI_PATTERN_SPLIT] = { N_ ("Words split in two") },
  [ADI_PATTERN_JOINED] = { N_ ("Words run together") },
  [ADI_PATTERN_FINAL_D] = { N_ ("Final D"),
                            N_ ("When the plural ends in “-des”, the word ends in D.") },
  [ADI_PATTERN_VOWEL] = { N_ ("One vowel for another"),
                          N_ ("Say the word slowly, and listen to each vowel.") },
  [ADI_PATTERN_CLOSE_SOUND] = { N_ ("Letters that sound close"),
                                N_ ("These sounds are close: say the word slowly and listen.") },
};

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
  return _ (lessons[pattern].name);
}

const char *
adi_text_spelling_lesson (const char *id)
{
  AdiSpellingRule rule;
  AdiSpellingPattern pattern;

  if (adi_spelling_pattern_parse (id, &pattern))
    return adi_text_spelling_pattern (pattern);
  adi_spelling_rule_parse (id, &rule);
  return adi_text_spelling_rule (rule);
}

const char *
adi_text_spelling_pattern_tip (AdiSpellingPattern pattern)
{
  return lessons[pattern].tip != NULL ? _ (lessons[pattern].tip) : NULL;
}

/* The lesson of the mistake's pattern, or else what is true of its letters anywhere, or NULL. */
static const char *
explain (const AdiMistake *mistake, const char *right, const char *wrong)
{
  static const char *const pairs[][3] = {
    { "B", "V", N_ ("B and V sound the same.") },
    { "LL", "Y", N_ ("LL and Y sound alike.") },
    { "S", "Z", N_ ("In many places, S and Z sound the same.") },
    { "X", "S", N_ ("X often sounds almost like S.") },
    { "R", "RR", N_ ("RR goes only between two vowels.") },
  };

  if (mistake->pattern != ADI_PATTERN_NONE)
    return adi_text_spelling_pattern_tip (mistake->pattern);
  if (mistake->rule == ADI_SPELLING_OTHER)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if ((g_str_equal (right, pairs[i][0]) && g_str_equal (wrong, pairs[i][1])) ||
        (g_str_equal (right, pairs[i][1]) && g_str_equal (wrong, pairs[i][0])))
      return _ (pairs[i][2]);
  /* A borrowed word, such as "hámster", may sound its H. */
  if (g_str_equal (right, "H"))
    return _ ("H hardly ever makes a sound, but it is written.");
  if (g_str_equal (right, "Ñ"))
    return _ ("Ñ is a letter of its own, with a little wave on top.");
  return g_str_equal (right, "K") ? _ ("This is one of the few words with a K.") : NULL;
}

static char *
word_remedy (const AdiMistake *mistake, const char *right, const char *wrong)
{
  if (mistake->pattern == ADI_PATTERN_JOINED)
    return g_strdup (_ ("A space goes here: a new word starts."));
  if (mistake->pattern == ADI_PATTERN_SPLIT)
    return g_strdup (_ ("No space goes here: it is all one word."));
  /* The right order of a long stretch would give the word away. */
  if (mistake->pattern == ADI_PATTERN_SWAPPED)
    return g_strdup_printf (_ ("Look at the order of “%s”."), wrong);
  if (*right == '\0')
    /* Translators: %s is a letter that is not in that place of the word. */
    return g_strdup_printf (_ ("The %s is one too many here."), wrong);
  if (mistake->pattern == ADI_PATTERN_EXTRA)
    return g_strdup_printf (_ ("This %s takes no accent mark."), right);
  if (mistake->rule == ADI_SPELLING_DIERESIS && g_str_is_ascii (right))
    return g_strdup (_ ("This U takes no dots."));
  /* Translators: %s is one or two letters. */
  return g_strdup_printf (*wrong == '\0' ? _ ("%s is missing here.") : _ ("Here we write %s."),
                          right);
}

static char *
cut_capitals (const char *text, glong start, glong length)
{
  g_autofree char *piece = g_utf8_substring (text, start, start + length);

  return g_utf8_strup (piece, -1);
}

char *
adi_text_spelling_tip (const char *form, const char *written, const AdiMistake *mistake)
{
  g_autofree char *right = cut_capitals (form, mistake->start, mistake->length);
  g_autofree char *wrong = cut_capitals (written, mistake->written_start, mistake->written_length);
  g_autofree char *remedy = word_remedy (mistake, right, wrong);

  return g_strjoin (" ", remedy, explain (mistake, right, wrong), NULL);
}

char *
adi_text_spelling_tips (const char *written, const AdiSpelling *spelling)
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
