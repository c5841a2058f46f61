#include "number-format.h"

#include "pattern.h"

#include <string.h>

#define MAX_CODE_BYTES 255
#define LAST_SERIAL_DAY 2958465
#define DAYS_FROM_1900_TO_1904 1462
#define DAYS_FROM_1900_TO_1970 25569
#define SECONDS_IN_A_DAY 86400

const char *
adi_number_format_get_built_in (guint id)
{
  static const char *const codes[] = {
    [1] = "0",         [2] = "0.00",     [3] = "0",
    [4] = "0.00",      [9] = "0%",       [10] = "0.00%",
    [12] = "# ?/?",    [13] = "# ?/??",  [14] = "dd/mm/yyyy",
    [15] = "d-mmm-yy", [16] = "d-mmm",   [17] = "mmm-yy",
    [18] = "h:mm",     [19] = "h:mm:ss", [20] = "h:mm",
    [21] = "h:mm:ss",  [45] = "mm:ss",   [22] = "dd/mm/yyyy h:mm",
    [46] = "h:mm:ss",  [47] = "mm:ss",
  };

  return id < G_N_ELEMENTS (codes) ? codes[id] : NULL;
}

/* Appends the literal that @p starts with, and returns what follows it. */
static const char *
append_literal (GString *text, const char *p)
{
  const char *end;

  if (*p == '"' || *p == '[') {
    end = p + 1 + strcspn (p + 1, *p == '"' ? "\"" : "]");
    /* Brackets hold a colour or a locale, and the sign of a currency after a dollar. */
    if (*p == '"')
      g_string_append_len (text, p + 1, end - p - 1);
    else if (p[1] == '$')
      g_string_append_len (text, p + 2, strcspn (p + 2, "-]"));
    return end + (*end != '\0');
  }
  if (strchr ("_*", *p) != NULL && p[1] != '\0')
    return g_utf8_next_char (p + 1);
  p += *p == '\\' && p[1] != '\0';
  end = g_utf8_next_char (p);
  g_string_append_len (text, p, end - p);
  return end;
}

static void
append_name (GString *text, const char *name, gsize count)
{
  g_string_append_len (text, name, count == 3 ? g_utf8_offset_to_pointer (name, 3) - name : -1);
}

static void
append_date_field (GString *text, GDateTime *date, char letter, gsize count, gboolean is_minutes)
{
  static const char *const months[] = { "enero",      "febrero", "marzo",     "abril",
                                        "mayo",       "junio",   "julio",     "agosto",
                                        "septiembre", "octubre", "noviembre", "diciembre" };
  static const char *const days[] = { "lunes",   "martes", "miércoles", "jueves",
                                      "viernes", "sábado", "domingo" };
  int value = g_date_time_get_second (date);

  if (letter == 'm' && count >= 3) {
    append_name (text, months[g_date_time_get_month (date) - 1], count);
    return;
  }
  if (letter == 'd' && count >= 3) {
    append_name (text, days[g_date_time_get_day_of_week (date) - 1], count);
    return;
  }
  if (letter == 'y')
    value = g_date_time_get_year (date) % (count <= 2 ? 100 : 10000);
  else if (letter == 'm')
    value = is_minutes ? g_date_time_get_minute (date) : g_date_time_get_month (date);
  else if (letter != 's')
    value = letter == 'd' ? g_date_time_get_day_of_month (date) : g_date_time_get_hour (date);
  g_string_append_printf (text, "%0*d", (int) MIN (count, 2), value);
}

static void
append_date (GString *text, double serial, const char *code)
{
  gint64 seconds = (gint64) (serial * SECONDS_IN_A_DAY + 0.5);
  g_autoptr (GDateTime) date =
      g_date_time_new_from_unix_utc (seconds - (gint64) DAYS_FROM_1900_TO_1970 * SECONDS_IN_A_DAY);
  char before = '\0';

  for (const char *p = code; *p != '\0' && *p != ';';) {
    char letter = g_ascii_tolower (*p);
    gsize count = strspn (p, (const char[]){ *p, '\0' });

    if (g_ascii_strncasecmp (p, "AM/PM", strlen ("AM/PM")) == 0) {
      p += strlen ("AM/PM");
    } else if (strchr ("ymdhs", letter) == NULL) {
      p = append_literal (text, p);
    } else {
      /* An m is minutes after hours or before seconds, and otherwise the month. */
      append_date_field (text, date, letter, count,
                         before == 'h' || g_str_has_prefix (p + count, ":s"));
      before = letter;
      p += count;
    }
  }
}

static void
append_general (GString *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* A spreadsheet shows 15 digits, and stores 3.14 as 3.1400000000000001. */
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.15g", value));
}

static void
append_fraction (GString *text, double value)
{
  for (int denominator = 2; denominator < 100; denominator++) {
    int numerator = (int) (value * denominator + 0.5);

    if (ABS (value * denominator - numerator) < 1e-6 && numerator % denominator != 0) {
      if (numerator > denominator)
        g_string_append_printf (text, "%d ", numerator / denominator);
      g_string_append_printf (text, "%d/%d", numerator % denominator, denominator);
      return;
    }
  }
  append_general (text, value);
}

static void
append_number (GString *text, double value, const char *code)
{
  gboolean is_written = FALSE;

  for (const char *p = code; *p != '\0' && *p != ';';) {
    gsize length = strspn (p, "0#?,.");
    const char *point = memchr (p, '.', length);
    char format[8];
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (length == 0) {
      p = append_literal (text, p);
      continue;
    }
    g_snprintf (format, sizeof format, "%%.%df",
                point != NULL ? (int) MIN (strspn (point + 1, "0#"), 15) : 0);
    if (!is_written)
      g_string_append (text, g_ascii_formatd (digits, sizeof digits, format, value));
    is_written = TRUE;
    p += length;
  }
}

char *
adi_number_format (double value, const char *code, gboolean counts_from_1904)
{
  static AdiPattern literals = { .source = "\"[^\"]*\"|\\[[^]]*\\]|[\\\\_*].|;.*|(?i:general)" };
  GString *text = g_string_new (NULL);
  g_autofree char *fields = code != NULL && strlen (code) <= MAX_CODE_BYTES
                                ? adi_pattern_replace (&literals, code, "")
                                : g_strdup ("");
  double serial = value + (counts_from_1904 ? DAYS_FROM_1900_TO_1904 : 0);
  gboolean is_in_range = value >= 0 && serial < LAST_SERIAL_DAY;

  if (code == NULL)
    code = "";
  if (strpbrk (fields, "ymdhsYMDHS") != NULL && is_in_range)
    append_date (text, serial, code);
  else if (strstr (fields, "?/") != NULL && is_in_range)
    append_fraction (text, value);
  else if (strpbrk (fields, "0#") != NULL && strpbrk (fields, "eE/") == NULL)
    append_number (text, strchr (fields, '%') != NULL ? 100 * value : value, code);
  else
    append_general (text, value);
  return g_string_free (text, FALSE);
}
