#pragma once

#include <glib.h>

/* What counts as right Spanish, or English. Words are clean text in any letter case, and @language
 * is the id of an AdiWordLanguage. Nothing is loaded, and any thread may call these. */

/* Every spelling that is accepted for the entry @word, the best to teach first; never empty.
 * Compare with adi_letters_same_spelling(), since they follow the entry's letter case.
 *
 * - Valid variants, in phrases and plurals too: «vídeo» for «video».
 * - Either side of a slash or bracket: «cansado/a», «coche/carro», «niño(a)», «el/la artista».
 * - The entry without its article: «regla» for «la regla».
 * - The dictionary's accents, Ü and Ñ: «CAMIÓN» for «CAMION». A word that is right as typed is left
 *   alone («papa»), unless the entry is in capitals with no accent («PAPA», «PAPÁ»), or it is right
 *   only as a verb's form and a noun differs in its accent («árboles», «arboles»).
 *
 * The entry as it was typed is always among them, so that a child who copies «CAMION» is right. */
GStrv adi_word_forms_list (const char *word, const char *language);

/* The same without the forms that go against the dictionary or hold a slash: no «CAMION» and no
 * «cansado/a». Tips and corrections come only from these. Never empty. */
GStrv adi_word_forms_list_taught (const char *word, const char *language);

/* @word with the dictionary's marks, or NULL if it has them. With @bold, a word that is right
 * only as a verb's form is mended too: «musica», «música». */
char *adi_word_forms_mend (const char *word, const char *language, gboolean bold);

/* @clue with a blank for each variant of @word, in any language. The word itself is left for
 * adi_clue_blank(), so that the clue reads whole when a round ends. */
char *adi_word_forms_blank_variants (const char *clue, const char *word);

gboolean adi_word_has_accent (const char *word);

/* A text that is equal for entries that sound the same, somewhere: «casa» and «caza». */
char *adi_word_get_sound (const char *word, const char *language);

/* Whether @a and @b are two different real words with one sound: «tubo» and «tuvo», «te» and «té».
 * Two spellings of one word are not, nor are «papa» and «papá». */
gboolean adi_words_sound_alike (const char *a, const char *b, const char *language);

/* Whether @guess is what another country calls @secret, as «zumo» is to «jugo». Both are clean
 * text. Case never counts, and accents count only in the secret, since «papá» is not «papa». A word
 * is not its own twin. */
gboolean adi_words_are_twins (const char *secret, const char *guess);

/* Those twins, with @secret among them. It is empty if there are none. */
GStrv adi_word_forms_list_twins (const char *secret);
