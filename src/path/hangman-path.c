#include "word-gaps.h"
#include "word-pattern.h"
#include "word-pool.h"

#include <string.h>

/* How a word stands to the letters and blanks that hangman shows. */
typedef enum {
  SHAPE_OTHER_LETTER,
  SHAPE_WOULD_SHOW,
  SHAPE_SAME,
} Shape;

static Shape
compare_shape (const char *shown, const char *word, guint *place)
{
  for (*place = 0; shown[*place] != '\0'; ++*place)
    if (shown[*place] != ADI_GAP && shown[*place] != word[*place])
      return SHAPE_OTHER_LETTER;
  for (*place = 0; shown[*place] != '\0'; ++*place)
    if (shown[*place] == ADI_GAP && strchr (shown, word[*place]) != NULL)
      return SHAPE_WOULD_SHOW;
  return SHAPE_SAME;
}

static void
refute_fits (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  const char *word = puzzle->choices[answer->picks[0]];
  guint place;
  Shape shape = compare_shape (puzzle->rows[0].text, word, &place);

  if (shape == SHAPE_SAME) {
    adi_proof_set (proof, ADI_PROOF_HAS_MISS, word);
    adi_proof_point (proof, 1, 1U << strcspn (puzzle->rows[1].text, word));
  } else {
    adi_proof_set (proof, shape == SHAPE_WOULD_SHOW ? ADI_PROOF_WOULD_SHOW : ADI_PROOF_OTHER_LETTER,
                   word);
    adi_proof_point (proof, 0, 1U << place);
  }
}

/* Offers a word of @shape. One that has the right shape is ruled out by adding to @misses. */
static gboolean
offer_misfit (AdiPuzzle *puzzle, const char *shown, Shape shape, GString *misses, GRand *rand)
{
  const GPtrArray *words = adi_word_pool_get ()->all;
  guint first = adi_draw (rand, 0, (int) words->len - 1);

  for (guint i = 0; i < words->len; i++) {
    const AdiEntry *entry = words->pdata[(first + i) % words->len];
    const char *word = entry->word;
    const char *foreign = word + strspn (word, puzzle->secret);
    guint place;

    if (strlen (word) != strlen (shown) || !g_str_is_ascii (word) ||
        entry->level == ADI_LEVEL_HARD || compare_shape (shown, word, &place) != shape ||
        *foreign == '\0' || !adi_puzzle_offer (puzzle, "%s", word))
      continue;
    if (shape == SHAPE_SAME && strpbrk (word, misses->str) == NULL)
      g_string_append_c (misses, *foreign);
    return TRUE;
  }
  return FALSE;
}

static gboolean
propose_fits (AdiPuzzle *puzzle, GRand *rand)
{
  static const Shape shapes[ADI_N_DIFFICULTIES][3] = {
    { SHAPE_SAME, SHAPE_OTHER_LETTER },
    { SHAPE_SAME, SHAPE_SAME, SHAPE_OTHER_LETTER },
    { SHAPE_SAME, SHAPE_SAME, SHAPE_WOULD_SHOW },
  };
  const char *word = adi_word_draw_at_level (puzzle, rand)->word;
  int length = (int) strlen (word);
  char tried[] = { word[adi_draw (rand, 0, length - 1)], word[adi_draw (rand, 0, length - 1)], 0 };
  g_autofree char *shown = g_strcanon (g_strdup (word), tried, ADI_GAP);
  g_autoptr (GString) misses = g_string_new (NULL);

  if (!g_str_is_ascii (word) || length < 4 || length > 5 + (int) puzzle->difficulty ||
      tried[0] == tried[1])
    return FALSE;
  g_strlcpy (puzzle->secret, word, sizeof puzzle->secret);
  adi_puzzle_add_choice (puzzle, "%s", word);
  for (guint i = 0; i < (puzzle->difficulty == 0 ? 2 : 3); i++)
    if (!offer_misfit (puzzle, shown, shapes[puzzle->difficulty][i], misses, rand))
      return FALSE;
  adi_puzzle_add_row (puzzle, ADI_ROW_BLANKS, shown, 0);
  adi_puzzle_add_row (puzzle, ADI_ROW_MISSES, misses->str, 0);
  adi_puzzle_shuffle_choices (puzzle, rand);
  adi_puzzle_add_right (puzzle, "%s", word);
  puzzle->ask = ADI_ASK_FITS;
  puzzle->refute = refute_fits;
  return TRUE;
}

static guint
count_words_with (const AdiPuzzle *puzzle, const char *letter)
{
  guint counts[ADI_N_LETTERS] = { 0 };

  for (guint i = 0; i < puzzle->n_rows; i++)
    adi_word_count_letters (puzzle->rows[i].text, counts);
  return counts[adi_letter_index (*letter)];
}

static void
refute_letter (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  const char *letter = puzzle->choices[answer->picks[0]];

  adi_proof_set (proof, ADI_PROOF_FEWER_WORDS, letter);
  proof->counts[0] = (int) count_words_with (puzzle, letter);
  proof->counts[1] = (int) count_words_with (puzzle, puzzle->choices[puzzle->right.picks[0]]);
  for (guint i = 0; i < puzzle->n_rows; i++)
    for (guint place = 0; puzzle->rows[i].text[place] != '\0'; place++)
      if (puzzle->rows[i].text[place] == *letter)
        adi_proof_point (proof, i, 1U << place);
}

static gboolean
propose_best_letter (AdiPuzzle *puzzle, GRand *rand)
{
  char letters[] = "abcdeilmnoprstu";
  guint length = puzzle->difficulty == 0 ? 4 : 5, most = 0, second = 0;
  char best = 0;

  while (puzzle->n_rows < 3 + puzzle->difficulty) {
    const char *word = adi_word_draw_at_level (puzzle, rand)->word;
    gboolean usable = strlen (word) == length && g_str_is_ascii (word);

    for (guint i = 0; i < puzzle->n_rows; i++)
      usable &= !g_str_equal (puzzle->rows[i].text, word);
    if (usable)
      adi_puzzle_add_row (puzzle, ADI_ROW_WORD, word, 0);
  }
  adi_shuffle (rand, letters, sizeof letters - 1, 1);
  for (const char *p = letters; *p != '\0'; p++) {
    guint count = count_words_with (puzzle, p);

    second = MAX (second, MIN (count, most));
    if (count > most) {
      most = count;
      best = *p;
    }
  }
  /* A wins so often that it would be a safe bet. */
  if (most == second || most < 3 || (best == 'a' && adi_draw (rand, 0, 3) > 0))
    return FALSE;
  adi_puzzle_add_choice (puzzle, "%c", best);
  for (const char *p = letters; *p != '\0' && puzzle->n_choices < MIN (3 + puzzle->difficulty, 4);
       p++)
    if (*p != best && count_words_with (puzzle, p) >= (puzzle->difficulty == 2 ? 2 : 1))
      adi_puzzle_add_choice (puzzle, "%c", *p);
  adi_puzzle_shuffle_choices (puzzle, rand);
  adi_puzzle_add_right (puzzle, "%c", best);
  puzzle->ask = ADI_ASK_LETTER;
  puzzle->refute = refute_letter;
  puzzle->one_proof = TRUE;
  return puzzle->n_choices == MIN (3 + puzzle->difficulty, 4);
}

static const char *const accented[][2] = {
  { "a", "á" }, { "e", "é" }, { "i", "í" }, { "o", "ó" }, { "u", "ú" },
};

/* The byte of @word where its accented vowel starts, or NULL. */
static const char *
find_accent (const char *word, guint *vowel)
{
  for (*vowel = 0; *vowel < G_N_ELEMENTS (accented); ++*vowel)
    if (strstr (word, accented[*vowel][1]) != NULL)
      return strstr (word, accented[*vowel][1]);
  return NULL;
}

static void
refute_accent (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  const char *word = puzzle->rows[0].word;
  guint vowel;

  adi_proof_set (proof, ADI_PROOF_STRESS, puzzle->choices[answer->picks[0]]);
  adi_proof_point (proof, 0, 0);
  adi_proof_show_syllables (proof, word, find_accent (word, &vowel) - word, 1);
}

static gboolean
propose_accent (AdiPuzzle *puzzle, GRand *rand)
{
  const AdiEntry *entry = adi_word_draw_at_level (puzzle, rand);
  g_autofree char *plain = NULL;
  guint vowel, place = 0;
  const char *accent = find_accent (entry->word, &vowel);

  if (accent == NULL)
    return FALSE;
  plain = g_strdup_printf ("%.*s%s%s", (int) (accent - entry->word), entry->word,
                           accented[vowel][0], g_utf8_next_char (accent));
  for (const char *p = plain; *p != '\0'; p = g_utf8_next_char (p), place++) {
    for (vowel = 0; vowel < G_N_ELEMENTS (accented); vowel++) {
      if (*p != *accented[vowel][0])
        continue;
      puzzle->places[puzzle->n_choices] = place;
      adi_puzzle_add_choice (puzzle, "%.*s%s%s", (int) (p - plain), plain, accented[vowel][1],
                             p + 1);
    }
  }
  /* With its accent moved, «número» is «numeró», as «frío» is «frió». */
  if (puzzle->n_choices < 2 + puzzle->difficulty || puzzle->n_choices > 3 + puzzle->difficulty ||
      adi_word_is_conjugated (plain) || g_str_has_suffix (entry->word, "ío"))
    return FALSE;
  adi_word_add_row (puzzle, ADI_ROW_WORD, plain, entry, TRUE);
  adi_puzzle_add_right (puzzle, "%s", entry->word);
  puzzle->ask = ADI_ASK_ACCENT;
  puzzle->refute = refute_accent;
  puzzle->one_proof = TRUE;
  puzzle->choices_in_row = TRUE;
  return TRUE;
}

static const AdiStop stops[] = {
  { "first-letter", &adi_hangman, .propose = adi_propose_first_letter, .example = 3 },
  { "vowels", &adi_hangman, .propose = adi_propose_vowels },
  { "syllable", &adi_hangman, .propose = adi_propose_syllable },
  { "whole-word", &adi_hangman, .propose = adi_propose_whole_word },
  { "fits", &adi_hangman, .propose = propose_fits },
  { "pairs", &adi_hangman, .propose = adi_propose_pairs },
  { "endings", &adi_hangman, .propose = adi_propose_endings },
  { "best-letter", &adi_hangman, .propose = propose_best_letter },
  { "b-v-h", &adi_hangman, .propose = adi_propose_b_v_h },
  { "g-j-ll-y", &adi_hangman, .propose = adi_propose_g_j_ll_y },
  { "c-s-z", &adi_hangman, .propose = adi_propose_c_s_z },
  { "accent", &adi_hangman, .propose = propose_accent },
};

const AdiGamePath adi_hangman_path = { stops, G_N_ELEMENTS (stops) };
