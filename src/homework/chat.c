#include "chat.h"

#include "config.h"
#include "pattern.h"

#include <glib/gi18n.h>
#include <string.h>

#if HAVE_WORKBOOKS
#include <archive.h>
#include <archive_entry.h>
#endif

#define CHUNK_BYTES 65536
#define ZIP_START "PK\x03\x04"
#define MAX_HEADER_BYTES 200
#define N_MONTHS 12

/* The groups are a date's three numbers, and a time's hour, minute and half of the day. */
#define DATE "(\\d{1,4})[/.-] ?(\\d{1,2})(?:[/.-] ?(\\d{1,4}))?"
#define TIME "(\\d{1,2})[:.](\\d\\d)(?:[:.]\\d\\d)? ?(?:de la |del )?([\\pL. ]{0,12}?)"

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
  return FALSE;
}

static gboolean
check_size (guint64 size, GError **error)
{
  if (size > ADI_MAX_CHAT_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("That chat has more than %d MB of text. Copy its latest messages, and paste "
                    "those."),
                 ADI_MAX_CHAT_MEGABYTES);
  return size <= ADI_MAX_CHAT_BYTES;
}

static char *
make_plain (const char *text, gsize size)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) size);
  GString *plain = g_string_sized_new (size);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    GUnicodeType type = g_unichar_type (c);

    if (c == '\n' || (c == '\r' && p[1] != '\n') || type == G_UNICODE_LINE_SEPARATOR)
      g_string_append_c (plain, '\n');
    else if (c == '\t' || type == G_UNICODE_SPACE_SEPARATOR)
      g_string_append_c (plain, ' ');
    else if (type != G_UNICODE_FORMAT && type != G_UNICODE_CONTROL)
      g_string_append_unichar (plain, c);
  }
  return g_string_free (plain, FALSE);
}

typedef struct {
  int date[3]; /* As they are written. */
  int hour;
  int minute;
} Stamp;

static int
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return digits != NULL ? (int) g_ascii_strtoll (digits, NULL, 10) : 0;
}

/* An export puts the date first, and a copy from WhatsApp Web the time. */
static gboolean
parse_stamp (const char *text, Stamp *stamp)
{
  static AdiPattern date_first = { .source = "^" DATE "\\.?,? (?:a las? )?" TIME "$" };
  static AdiPattern time_first = { .source = "^" TIME ", " DATE "$" };
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *half = NULL;
  int date = 1, time = 4;

  if (!g_regex_match (adi_pattern_get (&date_first), text, 0, &match)) {
    g_clear_pointer (&match, g_match_info_unref);
    if (!g_regex_match (adi_pattern_get (&time_first), text, 0, &match))
      return FALSE;
    date = 4;
    time = 1;
  }
  for (int i = 0; i < 3; i++)
    stamp->date[i] = fetch_number (match, date + i);
  stamp->hour = fetch_number (match, time);
  stamp->minute = fetch_number (match, time + 1);
  half = g_match_info_fetch (match, time + 2);
  /* «p. m.», «tarde», «noche» and «mediodía», against «a. m.», «mañana» and «madrugada». */
  if (half != NULL && *half != '\0' && strchr ("hH", *half) == NULL) {
    gboolean late = strchr ("pPt", *half) != NULL || g_str_has_prefix (half, "med") ||
                    (*half == 'n' && stamp->hour != 12);

    stamp->hour = stamp->hour % 12 + (late ? 12 : 0);
  }
  return TRUE;
}

/* If @line opens a message, as «[STAMP] Sender: » or «STAMP - Sender: », cuts it into those. */
static gboolean
read_header (char *line, gsize length, AdiMessage *message, Stamp *stamp)
{
  gssize reach = (gssize) MIN (length, MAX_HEADER_BYTES);
  const char *closing = *line == '[' ? "]" : " - ";
  char *start = line + (*line == '[');
  char *end = g_ascii_isdigit (*start) ? g_strstr_len (line, reach, closing) : NULL;
  g_autofree char *text = end != NULL ? g_strndup (start, end - start) : NULL;
  char *colon;

  if (text == NULL || !parse_stamp (text, stamp))
    return FALSE;
  *end = '\0';
  end += strlen (closing);
  colon = g_strstr_len (end, line + reach - end, ":");
  *message = (AdiMessage){ .stamp = start, .sender = "", .text = end };
  if (colon != NULL) {
    *colon = '\0';
    message->sender = end + strspn (end, " ~");
    message->text = colon + 1;
  }
  return TRUE;
}

static void
split (AdiChat *chat)
{
  AdiMessage message = { 1, "", "", chat->text };
  guint number = 1;

  for (char *line = chat->text; *line != '\0'; number++) {
    gsize length = strcspn (line, "\n");
    char *next = line + length + (line[length] == '\n');
    AdiMessage opened;
    Stamp stamp;

    if (read_header (line, length, &opened, &stamp)) {
      if (line > chat->text) {
        line[-1] = '\0';
        g_array_append_val (chat->messages, message);
      }
      message = opened;
      message.line = number;
      chat->month_first |= stamp.date[1] > N_MONTHS;
      chat->day_first |= stamp.date[0] > N_MONTHS;
    }
    line = next;
  }
  g_array_append_val (chat->messages, message);
}

AdiChat *
adi_chat_new (const char *text, gsize size, GError **error)
{
  AdiChat *chat;

  if (!check_size (size, error))
    return NULL;
  if (memchr (text, '\0', size) != NULL) {
    refuse (
        error,
        _ ("That is not a chat in UTF-8. Choose the .txt or .zip file that the phone exports."));
    return NULL;
  }
  chat = g_new0 (AdiChat, 1);
  chat->messages = g_array_new (FALSE, FALSE, sizeof (AdiMessage));
  chat->text = make_plain (text, size);
  split (chat);
  return chat;
}

void
adi_chat_free (AdiChat *chat)
{
  g_array_unref (chat->messages);
  g_free (chat->text);
  g_free (chat);
}

static gint64
make_time (const Stamp *stamp, int year, int month, int day)
{
  g_autoptr (GDateTime) time = g_date_time_new_local (year < 100 ? year + 2000 : year, month, day,
                                                      stamp->hour, stamp->minute, 0);

  return time != NULL ? g_date_time_to_unix (time) : 0;
}

gint64
adi_chat_get_time (const AdiChat *chat, const AdiMessage *message, gint64 earliest, gint64 latest)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (latest);
  Stamp stamp;

  if (!parse_stamp (message->stamp, &stamp))
    return 0;
  /* Either of day and month may come first, and messages copied on a phone have no year. */
  for (int reading = 0; reading < 4; reading++) {
    const int *date = stamp.date;
    int month = chat->month_first != chat->day_first ? chat->day_first : 1 - reading / 2;
    int year = date[2] ?: g_date_time_get_year (now) - reading % 2;
    gint64 time = date[0] > 31 ? make_time (&stamp, date[0], date[1], date[2])
                               : make_time (&stamp, year, date[month], date[1 - month]);

    if (time >= earliest && time <= latest)
      return time;
  }
  return 0;
}

#if HAVE_WORKBOOKS

/* Adds the entry to @text. The size that an archive states may be false, so bytes are counted. */
static gboolean
unpack_entry (struct archive *archive, GString *text)
{
  char chunk[CHUNK_BYTES];
  gsize before = text->len;
  la_ssize_t count = 0;

  while (text->len <= ADI_MAX_CHAT_BYTES &&
         (count = archive_read_data (archive, chunk, sizeof chunk)) > 0)
    g_string_append_len (text, chunk, count);
  /* An attachment may be a .txt too, and in any encoding. */
  if (text->len <= ADI_MAX_CHAT_BYTES &&
      memchr (text->str + before, '\0', text->len - before) != NULL)
    g_string_truncate (text, before);
  else
    g_string_append_c (text, '\n');
  return count >= 0;
}

/* A name that the locale cannot spell is a chat's, since photos and voice notes are numbered. */
static gboolean
is_chat (const char *name)
{
  return name == NULL || (g_str_has_suffix (name, ".txt") && !g_str_has_prefix (name, "__MACOSX"));
}

static gboolean
unpack (GMappedFile *zip, GString *text, GError **error)
{
  struct archive *archive = archive_read_new ();
  struct archive_entry *entry;
  int status;

  archive_read_support_format_zip_seekable (archive);
  status = archive_read_open_memory (archive, g_mapped_file_get_contents (zip),
                                     g_mapped_file_get_length (zip));
  while ((status == ARCHIVE_OK || status == ARCHIVE_WARN) && text->len <= ADI_MAX_CHAT_BYTES) {
    status = archive_read_next_header (archive, &entry);
    if ((status == ARCHIVE_OK || status == ARCHIVE_WARN) &&
        is_chat (archive_entry_pathname (entry)) && !unpack_entry (archive, text))
      status = ARCHIVE_FATAL;
  }
  archive_read_free (archive);
  if (!check_size (text->len, error))
    return FALSE;
  if (status != ARCHIVE_EOF)
    return refuse (error, _ ("That ZIP file is damaged or cut short. Export the chat again."));
  return text->len > 0 || refuse (error, _ ("There is no chat in that ZIP file."));
}

#else

static gboolean
unpack (GMappedFile *zip, GString *text, GError **error)
{
  return refuse (error, _ ("This build cannot open ZIP files. Unpack it, and choose its .txt."));
}

#endif

AdiChat *
adi_chat_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  guint64 stated_size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GMappedFile) zip = NULL;
  char chunk[CHUNK_BYTES];
  gssize count = stream != NULL ? 1 : -1;

  while (count > 0 && strncmp (text->str, ZIP_START, strlen (ZIP_START)) != 0) {
    if (text->len > 0 && !check_size (MAX (stated_size, text->len), error))
      return NULL;
    count = g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, NULL, error);
    g_string_append_len (text, chunk, MAX (count, 0));
  }
  if (count < 0)
    return NULL;
  /* It may hold a year of photos, which are never read. */
  if (count > 0 && ((zip = g_mapped_file_new (path, FALSE, error)) == NULL ||
                    !unpack (zip, g_string_truncate (text, 0), error)))
    return NULL;
  return adi_chat_new (text->str, text->len, error);
}
