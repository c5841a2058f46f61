#pragma once

#include "word-list.h"

#define ADI_LIST_FORMAT_VERSION 1
#define ADI_MAX_TITLE_CHARS 60

#define ADI_LIST_ERROR (adi_list_error_quark ())

typedef enum {
  ADI_LIST_ERROR_NOT_FOUND,
  ADI_LIST_ERROR_DAMAGED,
  ADI_LIST_ERROR_NEWER,
  ADI_LIST_ERROR_BUILT_IN,
  ADI_LIST_ERROR_BAD_TITLE,
  ADI_LIST_ERROR_NO_WORDS,
} AdiListError;

GQuark adi_list_error_quark (void);

/* Sets @error and returns NULL. */
gpointer adi_list_refuse (GError **error, AdiListError code, const char *message);

/* What a theme card needs. No string but the revision is NULL. */
typedef struct {
  char *id;
  char *title;
  char *language; /* The id of a word language. */
  char *picture;  /* An emoji. */
  char *group;    /* "topics", "spelling", "sayings" or "teacher". */
  char *revision; /* Tells these contents from any other. Set only when the words are loaded. */
  guint size;
  gboolean built_in;
} AdiListInfo;

void adi_list_info_free (AdiListInfo *info);

/* Reads the stored format, and leaves `id` NULL and `built_in` FALSE for the caller to set. The
 * entries go into @words; with NULL they are only counted, which is much quicker. */
AdiListInfo *adi_list_file_parse (GBytes *contents, AdiWordList *words, GError **error);

/* Writes the stored format. Fails on a title that is empty or too long, and on an empty list. */
GBytes *adi_list_file_format (const AdiListInfo *info, const AdiWordList *words, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiListInfo, adi_list_info_free)
