#include "word-gaps.h"

#include "syllables.h"
#include "word-pool.h"

#include <string.h>

static const AdiEntry *
draw_entry (const GPtrArray *words, GRand *rand)
{
  return words->pdata[adi_draw (rand, 0, (int) words->len - 1)];
}

const AdiEntry *
adi_word_draw_at_level (const AdiPuzzle *puzzle, GRand *rand)
{
  for (;;) {
    const AdiEntry *entry = draw_entry (adi_word_pool_get ()->all, rand);

    if (entry->level <= puzzle->difficulty && entry->level + 1 >= puzzle->difficulty)
      return entry;
  }
}

void
adi_word_add_row (AdiPuzzle *puzzle, AdiRowKind kind, const char *text, const AdiEntry *entry,
                  gboolean with_clue)
{
  AdiPuzzleRow *row = adi_puzzle_add_row (puzzle, kind, text, 0);

  row->word = entry->word;
  row->picture = *entry->picture != '\0' ? entry->picture : NULL;
  row->clue = entry->clue;
  puzzle->pictures = !with_clue;
}

/* Adds the row of @entry with one gap, for @size bytes at @start. */
static void
add_gap (AdiPuzzle *puzzle, const AdiEntry *entry, gsize start, gsize size, gboolean with_clue)
{
  g_autofree char *text =
      g_strdup_printf ("%.*s%c%s", (int) start, entry->word, ADI_GAP, entry->word + start + size);

  adi_word_add_row (puzzle, ADI_ROW_GAPS, text, entry, with_clue);
}

/* @text with @choice in its first gap. */
static char *
fill (const char *text, const char *choice)
{
  const char *gap = strchr (text, ADI_GAP);

  return g_strdup_printf ("%.*s%s%s", (int) (gap - text), text,
                          g_str_equal (choice, ADI_NO_LETTER) ? "" : choice, gap + 1);
}

/* The dictionary lists «payaso», and leaves «payasa» to be understood. */
static gboolean
is_feminine_of (const char *text, const char *word)
{
  return g_str_has_suffix (word, "o") && g_str_has_suffix (text, "a") &&
         strlen (text) == strlen (word) && strncmp (text, word, strlen (word) - 1) == 0;
}

/* Several gaps have too many fillings to conjugate, and their picture rules a verb out. */
static gboolean
makes_other_word (const AdiPuzzle *puzzle, const char *text, const char *word, guint n_filled)
{
  if (strchr (text, ADI_GAP) == NULL)
    return !g_str_equal (text, word) && (is_feminine_of (text, word) || adi_word_is_listed (text) ||
                                         (n_filled == 1 && adi_word_is_conjugated (text)));
  for (guint i = 0; i < puzzle->n_choices; i++) {
    g_autofree char *filled = fill (text, puzzle->choices[i]);

    if (makes_other_word (puzzle, filled, word, n_filled + 1))
      return TRUE;
  }
  return FALSE;
}

void
adi_proof_show_syllables (AdiProof *proof, const char *word, gsize offset, gsize length)
{
  g_auto (GStrv) syllables = adi_syllables_split (word);
  g_autofree char *spaced = g_strjoinv (" ", syllables);
  gsize start = 0;

  adi_proof_show (proof, ADI_ROW_SYLLABLES, spaced, 0);
  proof->extra_pieces = 0;
  for (guint i = 0; syllables[i] != NULL && start < offset + length; i++) {
    start += strlen (syllables[i]);
    if (start > offset)
      proof->extra_pieces |= 1U << i;
  }
}

static void
refute_gaps (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProofKind kind, AdiProof *proof)
{
  guint slot = 0;

  for (guint i = 0; i < puzzle->n_rows; i++) {
    g_autofree char *text = g_strdup (puzzle->rows[i].text);
    const char *gap;

    for (; (gap = strchr (text, ADI_GAP)) != NULL; slot++) {
      const char *picked = puzzle->choices[answer->picks[slot]];
      const char *right = puzzle->choices[puzzle->right.picks[slot]];
      char *filled = fill (text, picked);

      if (!g_str_equal (picked, right)) {
        /* Every wrong gap is marked, and the first is explained. */
        if (proof->bad_picks == 0) {
          adi_proof_show_syllables (proof, puzzle->rows[i].word, gap - text, strlen (right));
          adi_proof_point (proof, i, 0);
        }
        proof->bad_picks |= 1U << slot;
      }
      g_free (text);
      text = filled;
    }
    if (proof->rows >> i & 1)
      adi_proof_set (proof, kind, text);
  }
}

/* The `refute` of gaps that can be filled by ear. */
static void
refute_sound (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  refute_gaps (puzzle, answer, ADI_PROOF_SOUND, proof);
}

static void
refute_spelling (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  refute_gaps (puzzle, answer, ADI_PROOF_SPELLING, proof);
}

/* Once the rows and choices are there, asks for the gaps, whose right choices are in @fillings,
 * between spaces. Fails if other choices would make another word. */
static gboolean
ask_gaps (AdiPuzzle *puzzle, const char *fillings, AdiProofKind proof)
{
  g_auto (GStrv) rights = g_strsplit (fillings, " ", -1);

  for (guint i = 0; i < puzzle->n_rows; i++)
    if (makes_other_word (puzzle, puzzle->rows[i].text, puzzle->rows[i].word, 0))
      return FALSE;
  puzzle->ask = ADI_ASK_GAPS;
  puzzle->form = ADI_FORM_FILL;
  puzzle->refute = proof == ADI_PROOF_SOUND ? refute_sound : refute_spelling;
  puzzle->reuse = TRUE;
  for (; rights[puzzle->n_slots] != NULL; puzzle->n_slots++)
    adi_puzzle_add_right (puzzle, "%s", rights[puzzle->n_slots]);
  return TRUE;
}

#define VOWELS "aeiou"
/* Each of these has one sound, which no other letter has. */
#define PLAIN_CONSONANTS "dflmnpt"
#define N_TILES 8
/* How many words to draw in search of one with a rare spelling. */
#define MAX_DRAWS 2000

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

/* Whether @text can be written by ear, before the stops on spelling. */
static gboolean
is_written_by_ear (const char *text)
{
  return g_str_is_ascii (text) && !matches ("[bvhjkqwxyz]|ll|rr|[cg][ei]|gu[ei]", text);
}

static char
draw_letter (const char *letters, GRand *rand)
{
  return letters[adi_draw (rand, 0, (int) strlen (letters) - 1)];
}

/* A picture word that is as long as the puzzle's difficulty asks. */
static const AdiEntry *
draw_pictured (const AdiPuzzle *puzzle, GRand *rand)
{
  static const glong shortest[] = { 3, 5, 6 }, longest[] = { 5, 6, 9 };

  for (;;) {
    const AdiEntry *entry = draw_entry (adi_word_pool_get ()->pictured, rand);
    glong length = g_utf8_strlen (entry->word, -1);

    if (length >= shortest[puzzle->difficulty] && length <= longest[puzzle->difficulty])
      return entry;
  }
}

gboolean
adi_propose_first_letter (AdiPuzzle *puzzle, GRand *rand)
{
  const AdiEntry *entry = draw_pictured (puzzle, rand);
  char first[] = { entry->word[0], '\0' };
  /* At first the wrong tiles are of the other kind, which is the easiest to hear. */
  gboolean vowels = adi_is_vowel (*first) == (puzzle->difficulty > 0);

  if (!matches ("^([aeioubdfjmnprstv]|l[^l]|[cg][aorl])", entry->word))
    return FALSE;
  add_gap (puzzle, entry, 0, 1, FALSE);
  adi_puzzle_offer (puzzle, "%s", first);
  while (puzzle->n_choices < 3)
    adi_puzzle_offer (puzzle, "%c", draw_letter (vowels ? VOWELS : PLAIN_CONSONANTS, rand));
  adi_puzzle_shuffle_choices (puzzle, rand);
  return ask_gaps (puzzle, first, ADI_PROOF_SOUND);
}

gboolean
adi_propose_vowels (AdiPuzzle *puzzle, GRand *rand)
{
  const AdiEntry *entry = draw_pictured (puzzle, rand);
  g_autofree char *text = g_strdup (entry->word);
  g_autoptr (GString) fillings = g_string_new (NULL);
  guint places[ADI_PUZZLE_TEXT_SIZE], count = 0;

  for (guint i = 0; text[i] != '\0'; i++)
    if (strchr (VOWELS, text[i]) != NULL)
      places[count++] = i;
  if (count <= puzzle->difficulty || matches ("[qg]u[eií]", text))
    return FALSE;
  adi_shuffle (rand, places, count, sizeof *places);
  for (guint i = 0; i <= puzzle->difficulty; i++)
    text[places[i]] = ADI_GAP;
  for (guint i = 0; text[i] != '\0'; i++)
    if (text[i] == ADI_GAP)
      g_string_append_printf (fillings, "%s%c", fillings->len > 0 ? " " : "", entry->word[i]);
  adi_word_add_row (puzzle, ADI_ROW_GAPS, text, entry, FALSE);
  for (const char *p = VOWELS; *p != '\0'; p++)
    adi_puzzle_add_choice (puzzle, "%c", *p);
  return ask_gaps (puzzle, fillings->str, ADI_PROOF_SOUND);
}

/* @syllable with one sound changed; or with @near, perhaps with two of them turned round. */
static char *
vary (const char *syllable, gboolean near, GRand *rand)
{
  char *other = g_strdup (syllable);
  int last = (int) strlen (other) - 1;
  int place = adi_draw (rand, 0, last);

  if (near && place < last && g_rand_boolean (rand)) {
    other[place] = syllable[place + 1];
    other[place + 1] = syllable[place];
  } else {
    other[place] = draw_letter (adi_is_vowel (other[place]) ? VOWELS : PLAIN_CONSONANTS, rand);
  }
  return other;
}

gboolean
adi_propose_syllable (AdiPuzzle *puzzle, GRand *rand)
{
  const AdiEntry *entry = draw_pictured (puzzle, rand);
  g_auto (GStrv) syllables = adi_syllables_split (entry->word);
  guint count = g_strv_length (syllables);
  guint hidden = puzzle->difficulty == 0 ? 0 : adi_draw (rand, 0, (int) count - 1);
  const char *syllable = syllables[hidden];
  gsize start = 0;

  if (count < 2 || !is_written_by_ear (syllable) ||
      strlen (syllable) != (puzzle->difficulty == 2 ? 3 : 2))
    return FALSE;
  for (guint i = 0; i < hidden; i++)
    start += strlen (syllables[i]);
  add_gap (puzzle, entry, start, strlen (syllable), FALSE);
  adi_puzzle_offer (puzzle, "%s", syllable);
  while (puzzle->n_choices < (puzzle->difficulty == 0 ? 3 : 4)) {
    g_autofree char *other = vary (syllable, puzzle->difficulty == 2, rand);

    /* Each tile is a syllable that a child can read aloud. */
    if (matches ("^([cdfgpt]r|[cfgp]l|[^aeiou])?([aeou]|i[aeo]?|u[ae])[dlmnrs]?$", other) &&
        is_written_by_ear (other))
      adi_puzzle_offer (puzzle, "%s", other);
  }
  adi_puzzle_shuffle_choices (puzzle, rand);
  return ask_gaps (puzzle, syllable, ADI_PROOF_SOUND);
}

gboolean
adi_propose_whole_word (AdiPuzzle *puzzle, GRand *rand)
{
  const AdiEntry *entry = draw_pictured (puzzle, rand);
  gsize length = strlen (entry->word);
  g_autofree char *gaps = g_strnfill (length, ADI_GAP);
  char tiles[N_TILES + 1] = { 0 }, spare[] = PLAIN_CONSONANTS VOWELS "r";

  /* With no V on the table, a B can be written by ear too. */
  if (length > N_TILES || !g_str_is_ascii (entry->word) ||
      matches ("[hk]|ll|rr|zz|[qg]u[ei]", entry->word))
    return FALSE;
  g_strlcpy (tiles, entry->word, sizeof tiles);
  adi_shuffle (rand, spare, sizeof spare - 1, 1);
  for (const char *p = spare; *p != '\0' && strlen (tiles) < N_TILES; p++) {
    gsize count = strlen (tiles);

    tiles[count] = *p;
    if (strchr (entry->word, *p) != NULL || (*p == 'a' && entry->word[length - 1] == 'o') ||
        adi_tiles_spell_another (entry->word, tiles))
      tiles[count] = '\0';
  }
  if (strlen (tiles) < N_TILES || adi_tiles_spell_another (entry->word, tiles))
    return FALSE;
  adi_shuffle (rand, tiles, N_TILES, 1);
  for (const char *p = tiles; *p != '\0'; p++)
    adi_puzzle_add_choice (puzzle, "%c", *p);
  for (const char *p = entry->word; *p != '\0'; p++)
    adi_puzzle_add_right (puzzle, "%c", *p);
  adi_word_add_row (puzzle, ADI_ROW_GAPS, gaps, entry, FALSE);
  puzzle->ask = ADI_ASK_TILES;
  puzzle->form = ADI_FORM_FILL;
  puzzle->n_slots = length;
  puzzle->refute = refute_sound;
  return TRUE;
}

/* Adds a word whose gap is a match of @pattern, and appends what goes there to @fillings. */
static gboolean
add_match (AdiPuzzle *puzzle, const char *pattern, GString *fillings, GRand *rand)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  for (guint i = 0; i < MAX_DRAWS; i++) {
    const AdiEntry *entry = adi_word_draw_at_level (puzzle, rand);
    g_autoptr (GMatchInfo) match = NULL;
    int start = 0, end = 0;

    if ((puzzle->difficulty == 0 && *entry->picture == '\0') ||
        (puzzle->n_rows > 0 && puzzle->rows[0].word == entry->word) ||
        !g_regex_match (regex, entry->word, 0, &match))
      continue;
    g_match_info_fetch_pos (match, 0, &start, &end);
    add_gap (puzzle, entry, start, end - start, TRUE);
    if (fillings->len > 0)
      g_string_append_c (fillings, ' ');
    g_string_append_len (fillings, end > start ? entry->word + start : ADI_NO_LETTER,
                         MAX (end - start, 1));
    return TRUE;
  }
  return FALSE;
}

/* Spellings that are told apart. Each has the pattern of the places where it is in doubt. */
typedef struct {
  const char *choice;
  const char *pattern;
} Spelling;

#define SPELLINGS(...) ((const Spelling[]){ __VA_ARGS__, { NULL, NULL } })
#define BEFORE_E_OR_I "(?=[eiéí])"
#define BEFORE_VOWEL "(?=[aeiouáéíóú])"

/* Each spelling is the right one as often as the others, so the commonest is no safe bet. */
static gboolean
ask_spellings (AdiPuzzle *puzzle, const Spelling *spellings, guint n_words, GRand *rand)
{
  g_autoptr (GString) fillings = g_string_new (NULL);

  for (const Spelling *spelling = spellings; spelling->choice != NULL; spelling++)
    adi_puzzle_offer (puzzle, "%s", spelling->choice);
  while (puzzle->n_rows < n_words)
    if (!add_match (puzzle, spellings[adi_draw (rand, 0, (int) puzzle->n_choices - 1)].pattern,
                    fillings, rand))
      return FALSE;
  return ask_gaps (puzzle, fillings->str, ADI_PROOF_SPELLING);
}

/* With two choices, one word would be right by luck half the time. */
static guint
count_words (const AdiPuzzle *puzzle)
{
  return puzzle->difficulty == 0 ? 1 : 2;
}

gboolean
adi_propose_pairs (AdiPuzzle *puzzle, GRand *rand)
{
  const Spelling qu = { "qu", "qu" }, gu = { "gu", "gu" BEFORE_E_OR_I }, rr = { "rr", "rr" };
  const Spelling *alone[] = {
    SPELLINGS ({ "c", "c(?=[aouáóú])" }, qu),
    SPELLINGS ({ "g", "g(?=[aoáó])" }, gu),
    SPELLINGS ({ "r", "(?<!r)r" BEFORE_VOWEL }, rr),
  };

  if (puzzle->difficulty == 2)
    return ask_spellings (puzzle, alone[adi_draw (rand, 0, G_N_ELEMENTS (alone) - 1)], 2, rand);
  if (!ask_spellings (puzzle, SPELLINGS (qu, gu, { "ch", "ch" }, { "ll", "ll" }, rr), 1, rand))
    return FALSE;
  puzzle->refute = refute_sound;
  return TRUE;
}

gboolean
adi_propose_endings (AdiPuzzle *puzzle, GRand *rand)
{
  const char *endings[] = { "ción", "dad",  "ero", "era", "illa", "illo", "ada",  "ado", "oso",
                            "ente", "ante", "dor", "ura", "ario", "eta",  "ista", "aje", "ina" };
  g_autoptr (GString) filling = g_string_new (NULL);
  g_autofree char *pattern = NULL;

  adi_shuffle (rand, endings, G_N_ELEMENTS (endings), sizeof *endings);
  pattern = g_strconcat ("(?<=...)", endings[0], "$", NULL);
  if (!add_match (puzzle, pattern, filling, rand))
    return FALSE;
  for (guint i = 0; i < 3 + puzzle->difficulty; i++)
    adi_puzzle_offer (puzzle, "%s", endings[i]);
  adi_puzzle_shuffle_choices (puzzle, rand);
  return ask_gaps (puzzle, filling->str, ADI_PROOF_SOUND);
}

gboolean
adi_propose_b_v_h (AdiPuzzle *puzzle, GRand *rand)
{
  const Spelling *b_v = SPELLINGS ({ "b", "b" }, { "v", "v" });
  const Spelling *h = SPELLINGS ({ "h", "^h" }, { ADI_NO_LETTER, "^" BEFORE_VOWEL });

  return ask_spellings (puzzle, adi_draw (rand, 0, 2) > 0 ? b_v : h, count_words (puzzle), rand);
}

gboolean
adi_propose_g_j_ll_y (AdiPuzzle *puzzle, GRand *rand)
{
  const Spelling *g_j = SPELLINGS ({ "g", "g" BEFORE_E_OR_I }, { "j", "j" BEFORE_E_OR_I });
  const Spelling *ll_y = SPELLINGS ({ "ll", "ll" }, { "y", "y" BEFORE_VOWEL });

  return ask_spellings (puzzle, g_rand_boolean (rand) ? g_j : ll_y, count_words (puzzle), rand);
}

gboolean
adi_propose_c_s_z (AdiPuzzle *puzzle, GRand *rand)
{
  return ask_spellings (puzzle,
                        SPELLINGS ({ "c", "(?<!c)c" BEFORE_E_OR_I }, { "s", "s" BEFORE_VOWEL },
                                   { "z", "(?<!z)z(?!z)" }),
                        count_words (puzzle), rand);
}
