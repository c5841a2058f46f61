#include "list-file.h"

#include "fields.h"
#include "letters.h"
#include "word-language.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define VERSION_LINE "#adivina-list:"

enum {
  FIELD_WORD,
  FIELD_CLUE,
  FIELD_LEVEL,
  FIELD_PICTURE,
  N_FIELDS
};

G_DEFINE_QUARK (adi - list - error - quark, adi_list_error)

gpointer
adi_list_refuse (GError **error, AdiListError code, const char *message)
{
  g_set_error_literal (error, ADI_LIST_ERROR, code, message);
  return NULL;
}

void
adi_list_info_free (AdiListInfo *info)
{
  g_free (info->id);
  g_free (info->title);
  g_free (info->language);
  g_free (info->picture);
  g_free (info->group);
  g_free (info->revision);
  g_free (info);
}

static gboolean
fail_as_damaged (GError **error, guint line_number)
{
  g_set_error (error, ADI_LIST_ERROR, ADI_LIST_ERROR_DAMAGED, "Line %u is damaged", line_number);
  return FALSE;
}

static gboolean
parse_version (char *line, GError **error)
{
  guint64 version;

  if (g_str_has_prefix (line, BYTE_ORDER_MARK))
    line += strlen (BYTE_ORDER_MARK);
  if (!g_str_has_prefix (line, VERSION_LINE) ||
      !g_ascii_string_to_unsigned (g_strstrip (line + strlen (VERSION_LINE)), 10, 1, G_MAXUINT64,
                                   &version, NULL))
    return fail_as_damaged (error, 1);
  if (version > ADI_LIST_FORMAT_VERSION) {
    adi_list_refuse (error, ADI_LIST_ERROR_NEWER, "The format is newer");
    return FALSE;
  }
  return TRUE;
}

/* Any other line that starts with # is a comment. */
static void
parse_header (char *line, AdiListInfo *info)
{
  const struct {
    const char *prefix;
    char **value;
  } keys[] = {
    { "#title:", &info->title },
    { "#language:", &info->language },
    { "#picture:", &info->picture },
    { "#group:", &info->group },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (*keys[i].value == NULL && g_str_has_prefix (line, keys[i].prefix))
      *keys[i].value = g_strdup (g_strstrip (line + strlen (keys[i].prefix)));
}

static gboolean
parse_entry (char *line, AdiWordList *words)
{
  char *fields[N_FIELDS];
  AdiEntry entry;

  for (int i = 0; i < N_FIELDS; i++)
    fields[i] = adi_fields_take (&line, '\t');
  if (line != NULL || fields[FIELD_LEVEL] == NULL ||
      !adi_level_parse (fields[FIELD_LEVEL], &entry.level))
    return FALSE;
  entry.word = fields[FIELD_WORD];
  entry.clue = fields[FIELD_CLUE];
  entry.picture = fields[FIELD_PICTURE];
  return words == NULL || adi_word_list_add (words, &entry, NULL);
}

static gboolean
parse_line (char *line, guint number, AdiListInfo *info, AdiWordList *words, GError **error)
{
  if (number == 1)
    return parse_version (line, error);
  /* An entry always holds a tab and a header never does, so a word may start with #. */
  if (*line == '#' && strchr (line, '\t') == NULL) {
    parse_header (line, info);
  } else if (*line != '\0') {
    if (!parse_entry (line, words))
      return fail_as_damaged (error, number);
    info->size++;
  }
  return TRUE;
}

AdiListInfo *
adi_list_file_parse (GBytes *contents, AdiWordList *words, GError **error)
{
  g_autoptr (AdiListInfo) info = g_new0 (AdiListInfo, 1);
  g_autoptr (GString) line = g_string_new (NULL);
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  guint number = 0;

  for (gsize start = 0; start < size;) {
    const char *end = memchr (data + start, '\n', size - start);
    gsize length = end != NULL ? (gsize) (end - data) - start : size - start;

    g_string_append_len (g_string_truncate (line, 0), data + start, length);
    start += length + 1;
    number++;
    if (!g_utf8_validate_len (line->str, line->len, NULL)) {
      fail_as_damaged (error, number);
      return NULL;
    }
    if (length > 0 && line->str[length - 1] == '\r')
      g_string_truncate (line, length - 1);
    if (!parse_line (line->str, number, info, words, error))
      return NULL;
  }
  if (info->size == 0 || info->title == NULL || *info->title == '\0' || info->picture == NULL ||
      info->group == NULL || adi_word_language_find (info->language) == NULL) {
    fail_as_damaged (error, number + 1);
    return NULL;
  }
  return g_steal_pointer (&info);
}

GBytes *
adi_list_file_format (const AdiListInfo *info, const AdiWordList *words, GError **error)
{
  g_autofree char *title = adi_letters_clean (info->title, NULL);
  GString *text;

  if (title == NULL || *title == '\0' || g_utf8_strlen (title, -1) > ADI_MAX_TITLE_CHARS)
    return adi_list_refuse (error, ADI_LIST_ERROR_BAD_TITLE, "Unusable title");
  if (adi_word_list_get_size (words) == 0)
    return adi_list_refuse (error, ADI_LIST_ERROR_NO_WORDS, "The list is empty");

  text = g_string_new (NULL);
  g_string_printf (text, VERSION_LINE " %d\n#title: %s\n#language: %s\n#picture: %s\n#group: %s\n",
                   ADI_LIST_FORMAT_VERSION, title, info->language, info->picture, info->group);
  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    const AdiEntry *entry = adi_word_list_get (words, i);

    g_string_append_printf (text, "%s\t%s\t%s%s%s\n", entry->word, entry->clue,
                            adi_level_get_id (entry->level), *entry->picture != '\0' ? "\t" : "",
                            entry->picture);
  }
  return g_string_free_to_bytes (text);
}
