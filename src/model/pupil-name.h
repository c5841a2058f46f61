#pragma once

#include <glib.h>

#define ADI_MAX_PUPIL_NAME_CHARS 120

/* A name on a class roster. No string is NULL. */
typedef struct {
  char *full;
  char *given;
  char *surnames; /* May be empty. */
  char *shown;    /* What the class sees, within ADI_MAX_NAME_CHARS. */
} AdiPupilName;

/* All three are clean. The shown name starts as the given one. */
AdiPupilName *adi_pupil_name_new (const char *full, const char *given, const char *surnames);
void adi_pupil_name_free (AdiPupilName *pupil);

/* Gives each AdiPupilName in @pupils a shown name that no other has: the given name, with as much
 * of the surnames as it takes, from an initial on. */
void adi_pupil_names_tell_apart (GPtrArray *pupils);

/* Alphabetical order in Spanish, whatever the locale: accents do not count and Ñ follows N. */
int adi_names_compare (const char *a, const char *b);

/* Whether @word only links the parts of a name, as in `María del Carmen` or `de la Cruz`. */
gboolean adi_pupil_name_is_particle (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPupilName, adi_pupil_name_free)
