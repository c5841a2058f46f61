#include "reply-code.h"

#include <string.h>

#define START "ADIV"
#define VERSION_1 '1'
#define END "FIN"
#define SYMBOLS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define LETTERS "abcdefghijklmnñopqrstuvwxyz"
#define N_SYMBOLS 32
#define STRIDE 7
#define MORE_DIGITS 16
#define MAX_NUMBER_BITS 56
#define OTHER_CHARACTER 27
#define TEXT_END 31
#define MAX_TEXT_CHARS 100
#define CHECKSUM_SYMBOLS 6
#define FRIENDLY_LINE_BYTES 150
#define MAX_MINUTES G_MAXINT32
/* With more letters than this that are not like the code's, the chat's own words follow its first
 * part. */
#define MAX_STRAY_LETTERS 2
/* So many symbols of one case before an end, with so many digits, are the last part of a code. */
#define SHORTEST_TAIL 24
#define FEWEST_TAIL_DIGITS 3

static void
clear_step (gpointer step)
{
  g_free (((AdiStep *) step)->text);
}

AdiHomeReply *
adi_home_reply_new (void)
{
  AdiHomeReply *reply = g_new0 (AdiHomeReply, 1);

  reply->name = g_strdup ("");
  reply->steps = g_array_new (FALSE, FALSE, sizeof (AdiStep));
  g_array_set_clear_func (reply->steps, clear_step);
  return reply;
}

void
adi_home_reply_free (AdiHomeReply *reply)
{
  g_free (reply->name);
  g_array_unref (reply->steps);
  g_free (reply);
}

void
adi_home_reply_add_step (AdiHomeReply *reply, guint place, AdiStepKind kind, char *text)
{
  AdiStep step = { .place = place, .kind = kind };

  step.text = text;
  g_array_append_val (reply->steps, step);
}

typedef struct {
  const guint8 *next;
  const guint8 *end;
  gboolean failed;
} Reader;

static guint
read_symbol (Reader *reader)
{
  reader->failed |= reader->next == reader->end;
  return reader->failed ? 0 : *reader->next++;
}

static gint64
read_number (Reader *reader)
{
  gint64 number = 0;

  for (guint shift = 0; shift < MAX_NUMBER_BITS; shift += 4) {
    guint symbol = read_symbol (reader);

    number |= (gint64) (symbol % MORE_DIGITS) << shift;
    if (symbol < MORE_DIGITS)
      return number;
  }
  reader->failed = TRUE;
  return 0;
}

static gint64
read_seconds (Reader *reader)
{
  gint64 minutes = read_number (reader);

  return MIN (minutes, MAX_MINUTES) * 60;
}

/* It is empty if the reader fails. */
static char *
read_text (Reader *reader)
{
  GString *text = g_string_new (NULL);
  guint symbol;

  for (guint count = 1; (symbol = read_symbol (reader)) != TEXT_END && !reader->failed; count++) {
    gint64 c = symbol < OTHER_CHARACTER
                   ? g_utf8_get_char (g_utf8_offset_to_pointer (LETTERS, symbol))
                   : read_number (reader);

    reader->failed |= symbol > OTHER_CHARACTER || count > MAX_TEXT_CHARS;
    /* A phone may cut an emoji in half, which is no reason to lose the rest. */
    g_string_append_unichar (text, c > 0 && c <= G_MAXINT && g_unichar_validate (c) ? c : 0xFFFD);
  }
  return g_string_free (reader->failed ? g_string_truncate (text, 0) : text, FALSE);
}

static void
read_steps (AdiHomeReply *reply, Reader *reader)
{
  for (guint place = 0, n_dated = 0; !reader->failed && reader->next < reader->end;) {
    AdiStepKind kind = read_symbol (reader);
    g_autofree char *text = kind == ADI_STEP_TEXT ? read_text (reader) : NULL;

    /* An empty text is a pause. */
    if (text != NULL && *text == '\0') {
      gint64 earlier = read_seconds (reader);

      for (; n_dated < reply->steps->len; n_dated++)
        g_array_index (reply->steps, AdiStep, n_dated).earlier = earlier;
    } else {
      adi_home_reply_add_step (reply, place, kind, g_steal_pointer (&text));
    }
    place += kind == ADI_STEP_END;
  }
}

static gboolean
read_fields (AdiHomeReply *reply, const guint8 *symbols, gsize count)
{
  Reader reader = { symbols, symbols + count, FALSE };

  reply->task = read_number (&reader);
  reply->edition = read_number (&reader);
  reply->run = read_number (&reader);
  reply->done_at = read_seconds (&reader);
  g_free (reply->name);
  reply->name = read_text (&reader);
  read_steps (reply, &reader);
  return !reader.failed;
}

static gboolean
has_checksum (const guint8 *symbols, gsize count)
{
  guint32 hash = 0x811c9dc5;

  for (gsize i = 0; i < count; i++)
    hash = (hash ^ symbols[i]) * 16777619;
  for (guint i = 0; i < CHECKSUM_SYMBOLS; i++, hash /= N_SYMBOLS)
    if (symbols[count + i] != hash % N_SYMBOLS)
      return FALSE;
  return TRUE;
}

static gboolean
is_start (const char *text)
{
  return g_ascii_strncasecmp (text, START, strlen (START)) == 0 &&
         g_ascii_isdigit (text[strlen (START)]);
}

static gboolean
is_end (const char *text)
{
  return g_ascii_strncasecmp (text, END, strlen (END)) == 0;
}

/* Reads what lies between a code's version and its end, if it has one. */
static AdiReplyFault
decode (AdiHomeReply *reply, const char *body, gsize length, gboolean in_capitals)
{
  g_autofree guint8 *symbols = g_malloc (length + 1);
  gsize count = length - MIN (length, CHECKSUM_SYMBOLS);
  guint strays = 0;
  gboolean well_formed;

  for (gsize i = 0; i < length; i++) {
    char c = g_ascii_toupper (body[i]);
    const char *found = strchr (SYMBOLS, c);
    /* Whoever copies a code by hand may take 0 for O, and 1 for I or L. */
    gsize written = found != NULL ? strlen (SYMBOLS) - strlen (found) : c != 'O';

    strays += found == NULL || (in_capitals && c != body[i]);
    symbols[i] = (written + (N_SYMBOLS - STRIDE) * i) % N_SYMBOLS;
  }
  well_formed = read_fields (reply, symbols, count);
  if (well_formed && has_checksum (symbols, count))
    return ADI_REPLY_SOUND;
  return !is_end (body + length) || strays > MAX_STRAY_LETTERS ? ADI_REPLY_CUT : ADI_REPLY_CHANGED;
}

/* A message's letters and digits, and a way back from them to its lines. */
typedef struct {
  GString *compact;
  const char *message;
  const char *original; /* What follows the first `passed` of them, */
  gsize passed;
  guint line; /* and its line. */
  GPtrArray *replies;
} Scan;

static AdiHomeReply *
add_reply (Scan *scan, const char *at, AdiReplyFault fault)
{
  AdiHomeReply *reply = adi_home_reply_new ();

  for (; scan->compact->str + scan->passed <= at; scan->original++) {
    scan->passed += g_ascii_isalnum (*scan->original);
    scan->line += *scan->original == '\n';
  }
  reply->line = scan->line;
  reply->fault = fault;
  g_ptr_array_add (scan->replies, reply);
  return reply;
}

/* Returns what follows the code. */
static const char *
read_code (Scan *scan, const char *start)
{
  const char *body = start + strlen (START) + 1;
  const char *end = body;
  AdiHomeReply *reply = add_reply (scan, start, ADI_REPLY_NEWER);
  gssize above = MIN (scan->original - scan->message, FRIENDLY_LINE_BYTES);

  while (*end != '\0' && !is_end (end) && !is_start (end))
    end++;
  if (body[-1] == VERSION_1)
    reply->fault = decode (reply, body, end - body, g_ascii_isupper (start[1]));
  /* The change may be in the name, unless the friendly line bears that out. */
  if (reply->fault == ADI_REPLY_CHANGED &&
      g_strstr_len (scan->original - above, above, reply->name) == NULL)
    reply->name[0] = '\0';
  /* «La div. 3» is no code. */
  if (reply->fault != ADI_REPLY_SOUND && g_strstr_len (scan->original, body - start, " ") != NULL)
    g_ptr_array_set_size (scan->replies, (int) scan->replies->len - 1);
  return end;
}

/* Whether the symbols between @first and @end finish as a code does, unlike a sentence or a link.
 */
static gboolean
is_tail (const char *first, const char *end)
{
  guint digits = 0;

  if (end - first < SHORTEST_TAIL)
    return FALSE;
  for (const char *p = end - SHORTEST_TAIL; p < end; p++) {
    if (g_ascii_isalpha (*p) && g_ascii_isupper (*p) != g_ascii_isupper (*end))
      return FALSE;
    digits += g_ascii_isdigit (*p);
  }
  return digits >= FEWEST_TAIL_DIGITS;
}

GPtrArray *
adi_reply_find_codes (const char *message)
{
  g_autoptr (GString) compact = g_string_new (NULL);
  Scan scan = { compact, message, message,
                .replies = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_home_reply_free) };
  gsize n_symbols = 0;

  for (const char *p = message; *p != '\0'; p++)
    if (g_ascii_isalnum (*p))
      g_string_append_c (compact, *p);
  for (const char *p = compact->str; *p != '\0';) {
    if (is_start (p)) {
      p = read_code (&scan, p);
      n_symbols = 0;
      continue;
    }
    if (is_end (p) && is_tail (p - n_symbols, p))
      add_reply (&scan, p, ADI_REPLY_CUT);
    n_symbols = strchr (SYMBOLS, g_ascii_toupper (*p++)) != NULL ? n_symbols + 1 : 0;
  }
  return scan.replies;
}
