#include "list-work.h"

#include "catalog.h"
#include "files.h"
#include "known-words.h"
#include "spreadsheet.h"
#include "word-language.h"

#include <string.h>

void
adi_list_job_copy (const AdiListJob *from, AdiListJob *to)
{
  adi_list_job_clear (to);
  *to = *from;
  to->file = from->file != NULL ? g_object_ref (from->file) : NULL;
  to->contents = from->contents != NULL ? g_bytes_ref (from->contents) : NULL;
  adi_choices_copy (&from->choices, &to->choices);
  to->known = from->known != NULL ? adi_word_list_ref (from->known) : NULL;
  to->id = g_strdup (from->id);
  to->revision = g_strdup (from->revision);
  to->title = g_strdup (from->title);
  to->language = g_strdup (from->language);
  to->words = from->words != NULL ? adi_word_list_ref (from->words) : NULL;
  to->import = from->import != NULL ? adi_import_ref (from->import) : NULL;
  to->error = from->error != NULL ? g_error_copy (from->error) : NULL;
}

static void
clear_results (AdiListJob *job)
{
  g_clear_pointer (&job->words, adi_word_list_unref);
  g_clear_pointer (&job->import, adi_import_unref);
  g_clear_error (&job->error);
}

void
adi_list_job_clear (AdiListJob *job)
{
  clear_results (job);
  g_clear_object (&job->file);
  g_clear_pointer (&job->contents, g_bytes_unref);
  adi_choices_clear (&job->choices);
  g_clear_pointer (&job->known, adi_word_list_unref);
  g_free (job->id);
  g_free (job->revision);
  g_free (job->title);
  g_free (job->language);
  *job = (AdiListJob){ 0 };
}

void
adi_list_job_import (AdiListJob *job)
{
  const char *language;

  clear_results (job);
  if (job->contents == NULL)
    job->contents = adi_import_load_file (job->file, &job->error);
  if (job->contents != NULL)
    job->import = adi_import_read (job->contents, &job->choices, job->known, &job->error);
  if (job->import == NULL || job->choices.is_roster)
    return;
  if (job->file != NULL)
    adi_import_name_after (job->import, job->file);
  language = adi_word_language_get (job->language)->id;
  if (!job->keeps_language)
    language = job->import->source.language != NULL
                   ? job->import->source.language
                   : adi_known_words_guess_language (job->import->words, language);
  g_free (job->language);
  job->language = g_strdup (language);
  job->words =
      adi_known_words_lend (job->import->words, language,
                            job->known != NULL ? adi_word_list_get_size (job->known) : 0, FALSE);
}

void
adi_list_job_load (AdiListJob *job)
{
  g_autoptr (AdiListInfo) info = NULL;

  job->words = adi_catalog_load (job->id, &info, &job->error);
  if (job->words != NULL) {
    job->title = g_steal_pointer (&info->title);
    job->language = g_steal_pointer (&info->language);
    job->revision = g_steal_pointer (&info->revision);
    job->is_built_in = info->built_in;
  }
}

void
adi_list_job_save (AdiListJob *job)
{
  g_autofree char *edited = job->id;

  job->id = edited != NULL
                ? adi_catalog_save_edit (edited, job->revision, job->title, job->language,
                                         job->words, &job->error)
                : adi_catalog_create (job->title, job->language, job->words, &job->error);
  job->is_second_version = edited != NULL && g_strcmp0 (edited, job->id) != 0;
}

void
adi_list_job_export (AdiListJob *job)
{
  g_autoptr (GBytes) csv = NULL;

  adi_list_job_load (job);
  if (job->words == NULL)
    return;
  csv = adi_list_export_csv (job->words, job->language);
  adi_file_save_whole (g_file_peek_path (job->file) != NULL ? g_file_peek_path (job->file) : "",
                       csv, &job->error);
}

GBytes *
adi_list_job_wrap_text (const char *text)
{
  return g_bytes_new (text, text != NULL ? strlen (text) : 0);
}
