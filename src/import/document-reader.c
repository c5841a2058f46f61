#include "readers.h"

#include "bullets.h"
#include "pattern.h"
#include "xml-walk.h"

#include <string.h>

/* The two formats call few elements by the same name, and those mean the same, so one walk reads
 * both. Word keeps text in `t` elements; OpenDocument has it anywhere in a paragraph. */
typedef struct {
  gboolean is_word;
  GString *out;
  GString *paragraph;
  const char *lead; /* The sign of a heading or of a list's item. */
  gboolean is_run_hidden;
  gboolean is_run_bold;
  gboolean has_table;
  gssize bold_length; /* Of the paragraph's start, or -1 while all of it is bold. */
  gsize run_start;
  gsize bold_start, bold_end; /* Its last stretch in bold, */
  guint n_bold;               /* of so many. */
  GString *glossary; /* The paragraphs again, each sentence after the word that it has in bold. */
  int gloss_lead;    /* How many more are such sentences than are not. */
  char *style;       /* The one that OpenDocument is defining. */
  GHashTable *hidden_styles;
  GHashTable *bold_styles;
  GPtrArray *cells; /* Of GString, with a line for each paragraph. */
  guint span;       /* The columns that the cell at hand takes. */
} Reader;

static void
free_cell (gpointer cell)
{
  g_string_free (cell, TRUE);
}

/* A word in bold stands apart from its clue, as it does in Markdown. */
static void
mark_bold_word (GString *paragraph, gssize length)
{
  static AdiPattern term = {
    .source =
        "^(?:\\d{1,3}[.)]-? )?\\K\\pL[\\pL()'’-]{1,40}(?: [\\pL()'’-]{1,40}){0,5}(?=(?:\\.-?)? ?$)"
  };
  static AdiPattern gap = { .source = "^(?:\\.-?)? " };
  g_autofree char *bold = g_strndup (paragraph->str, MAX (length, 0));
  const char *end;
  const char *start = adi_pattern_find (&term, bold, &end);

  if (start == NULL || adi_pattern_find (&gap, paragraph->str + (end - bold), NULL) == NULL)
    return;
  g_string_insert (paragraph, end - bold, "**");
  g_string_insert (paragraph, start - bold, "**");
}

static void
note_bold_run (Reader *reader)
{
  if (reader->n_bold == 0 || reader->run_start != reader->bold_end) {
    reader->bold_start = reader->run_start;
    reader->n_bold++;
  }
  reader->bold_end = reader->paragraph->len;
}

/* `La **jirafa** tiene el cuello largo.` gives a word and its clue. */
static void
gloss_paragraph (Reader *reader)
{
  static AdiPattern sentence = { .source = "^[^:\\t=–—]*[.!?]\\h*$" };
  const char *text = reader->paragraph->str;
  gboolean is_inside = reader->n_bold == 1 && adi_bullet_skip (text) < text + reader->bold_start &&
                       adi_pattern_find (&sentence, text, NULL) != NULL;
  g_autofree char *word =
      is_inside ? g_strndup (text + reader->bold_start, reader->bold_end - reader->bold_start)
                : NULL;
  gboolean is_gloss =
      word != NULL && adi_cell_count_words (word) > 0 && adi_cell_count_words (word) <= 3;

  if (is_gloss)
    g_string_append_printf (reader->glossary, "%s: %s\n", g_strstrip (word),
                            adi_bullet_skip (text));
  else
    g_string_append_printf (reader->glossary, "%s%s\n", *reader->lead == '#' ? reader->lead : "",
                            text);
  reader->gloss_lead += is_gloss ? 1 : -(adi_cell_count_words (text) > 0 && *reader->lead != '#');
}

static void
end_paragraph (Reader *reader)
{
  GPtrArray *cells = reader->cells;
  GString *target = cells->len > 0 ? cells->pdata[cells->len - 1] : reader->out;
  gboolean is_blank = adi_cell_is_blank (reader->paragraph->str, reader->paragraph->len);

  if (target == reader->out) {
    gloss_paragraph (reader);
    mark_bold_word (reader->paragraph, reader->bold_length);
  }
  reader->has_table |= target != reader->out;
  reader->n_bold = 0;
  reader->bold_length = -1;
  if (!is_blank)
    g_string_append_printf (target, "%s%s", reader->lead, reader->paragraph->str);
  if (!is_blank || target == reader->out)
    g_string_append_c (target, '\n');
  g_string_truncate (reader->paragraph, 0);
  reader->lead = "";
}

/* A row whose every cell has several lines only lays out the page, as a frame or columns do. */
static gboolean
is_layout (const GPtrArray *cells)
{
  for (guint i = 0; i < cells->len; i++) {
    const GString *cell = cells->pdata[i];

    if (cell->len > 0 && cells->len > 1 && strchr (cell->str, '\n') == cell->str + cell->len - 1)
      return FALSE;
  }
  return TRUE;
}

static void
append_table_cell (GString *out, GString *cell)
{
  g_string_replace (cell, "|", "\\|", 0);
  g_string_replace (cell, "\n• ", "\n", 0);
  g_strdelimit (cell->str, "\n\t", ' ');
  /* The signs that this reader gave its paragraphs mean nothing inside a cell. */
  g_string_append_printf (out, " %s|",
                          g_str_has_prefix (cell->str, "• ") || g_str_has_prefix (cell->str, "# ")
                              ? strchr (cell->str, ' ') + 1
                              : cell->str);
}

static void
end_row (Reader *reader, gboolean as_lines)
{
  if (!as_lines)
    g_string_append_c (reader->out, '|');
  for (guint i = 0; i < reader->cells->len; i++)
    if (as_lines)
      g_string_append (reader->out, ((GString *) reader->cells->pdata[i])->str);
    else
      append_table_cell (reader->out, reader->cells->pdata[i]);
  if (!as_lines)
    g_string_append_c (reader->out, '\n');
  g_ptr_array_set_size (reader->cells, 0);
}

static void
read_word_property (AdiXmlWalk *walk, Reader *reader, const char *name)
{
  static const char *const headings[] = { "Heading", "Title", "Subt", "Ttulo", "Titulo" };
  g_autofree char *value = adi_xml_get_attribute (walk, "val");
  gboolean is_off = value != NULL && (g_str_equal (value, "0") || g_str_equal (value, "false"));

  if (g_str_equal (name, "vanish") && g_str_equal (adi_xml_get_parent (walk), "rPr"))
    reader->is_run_hidden = !is_off;
  else if (g_str_equal (name, "b"))
    reader->is_run_bold = !is_off;
  else if (g_str_equal (name, "rStyle") && value != NULL)
    reader->is_run_bold |= g_str_equal (value, "Strong") || g_str_equal (value, "Textoennegrita");
  else if (g_str_equal (name, "numId") && !is_off && *reader->lead == '\0')
    reader->lead = "• ";
  else if (g_str_equal (name, "gridSpan"))
    reader->span = MIN (adi_xml_get_count (walk, "val", 1), ADI_MAX_COLUMNS);
  if (!g_str_equal (name, "pStyle") || value == NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    if (g_str_has_prefix (value, headings[i]))
      reader->lead = "# ";
  if (g_str_has_prefix (value, "ListBullet") || g_str_has_prefix (value, "ListNumber") ||
      g_str_has_prefix (value, "Listacon"))
    reader->lead = "• ";
}

static void
start_paragraph (AdiXmlWalk *walk, Reader *reader, const char *name)
{
  /* A text box has its paragraphs inside another. */
  if (reader->paragraph->len > 0)
    end_paragraph (reader);
  reader->lead = "";
  if (reader->is_word)
    return;
  if (g_str_equal (name, "h") || adi_xml_has_attribute (walk, "style-name", "Title"))
    reader->lead = "# ";
  else if (g_str_equal (adi_xml_get_parent (walk), "list-item"))
    reader->lead = "• ";
  adi_xml_collect (walk, reader->paragraph);
}

/* OpenDocument hides an element by an attribute, or by a style that it defines first. */
static gboolean
is_hidden (AdiXmlWalk *walk, Reader *reader, const char *name)
{
  g_autofree char *style = adi_xml_get_attribute (walk, "style-name");
  gboolean hides = adi_xml_has_attribute (walk, "display", "none");

  if (g_str_equal (name, "style")) {
    g_free (reader->style);
    reader->style = adi_xml_get_attribute (walk, "name");
  } else if (hides && g_str_equal (name, "text-properties") && reader->style != NULL) {
    g_hash_table_add (reader->hidden_styles, g_steal_pointer (&reader->style));
  } else if (adi_xml_has_attribute (walk, "font-weight", "bold") && reader->style != NULL) {
    g_hash_table_add (reader->bold_styles, g_steal_pointer (&reader->style));
  }
  return hides || (style != NULL && g_hash_table_contains (reader->hidden_styles, style));
}

static gboolean
on_start (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  /* Comments, notes, deleted text, tab stops, and the second copy of a drawing. */
  static const char *const unseen[] = {
    "annotation", "note",      "tracked-changes", "del",  "moveFrom", "Fallback",
    "tabs",       "pPrChange", "title",           "desc", NULL,
  };
  Reader *reader = data;

  if (*adi_xml_get_parent (walk) == '\0')
    reader->is_word = g_str_equal (name, "document");
  if (g_strv_contains (unseen, name) || (!reader->is_word && is_hidden (walk, reader, name))) {
    adi_xml_skip (walk);
  } else if (g_str_equal (name, "p") || g_str_equal (name, "h")) {
    start_paragraph (walk, reader, name);
  } else if (g_str_equal (name, "r")) {
    reader->is_run_hidden = reader->is_run_bold = FALSE;
  } else if (g_str_equal (name, "t") && !reader->is_run_hidden) {
    if (!reader->is_run_bold && reader->bold_length < 0)
      reader->bold_length = (gssize) reader->paragraph->len;
    reader->run_start = reader->paragraph->len;
    adi_xml_collect (walk, reader->paragraph);
  } else if (g_str_equal (name, "span")) {
    g_autofree char *style = adi_xml_get_attribute (walk, "style-name");

    reader->is_run_bold = style != NULL && g_hash_table_contains (reader->bold_styles, style);
    reader->run_start = reader->paragraph->len;
  } else if (g_str_equal (name, "s")) {
    g_string_append (reader->paragraph, adi_xml_get_count (walk, "c", 1) > 1 ? "  " : " ");
  } else if (g_str_equal (name, "tab") || g_str_equal (name, "noBreakHyphen")) {
    g_string_append_c (reader->paragraph, *name == 't' ? '\t' : '-');
  } else if (g_strv_contains ((const char *[]){ "br", "cr", "line-break", NULL }, name)) {
    g_string_append_c (reader->paragraph, '\n');
  } else if (g_str_equal (name, "tr") || g_str_equal (name, "table-row")) {
    /* What a cell held before a table inside it. */
    end_row (reader, TRUE);
  } else if (g_strv_contains ((const char *[]){ "tc", "table-cell", "covered-table-cell", NULL },
                              name)) {
    g_ptr_array_add (reader->cells, g_string_new (NULL));
    reader->span = 1;
  } else if (reader->is_word) {
    read_word_property (walk, reader, name);
  }
  return TRUE;
}

static gboolean
on_end (AdiXmlWalk *walk, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->is_run_bold && reader->paragraph->len > reader->run_start &&
      g_str_equal (name, reader->is_word ? "t" : "span"))
    note_bold_run (reader);
  if (g_str_equal (name, "p") || g_str_equal (name, "h"))
    end_paragraph (reader);
  else if (g_str_equal (name, "tr") || g_str_equal (name, "table-row"))
    end_row (reader, is_layout (reader->cells));
  else if (g_str_equal (name, "span") && reader->is_run_bold &&
           (gssize) reader->run_start == MAX (reader->bold_length, 0))
    reader->bold_length = (gssize) reader->paragraph->len;
  else if (g_str_equal (name, "tbl") || g_str_equal (name, "table"))
    g_string_append_c (reader->out, '\n');
  else if (g_str_equal (name, "tc"))
    for (; reader->span > 1 && reader->cells->len < ADI_MAX_COLUMNS; reader->span--)
      g_ptr_array_add (reader->cells, g_string_new (NULL));
  return TRUE;
}

gboolean
adi_document_read (AdiSource *source, GBytes *xml, const AdiChoices *choices, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GString) paragraph = g_string_new (NULL);
  g_autoptr (GString) glossary = g_string_new (NULL);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (free_cell);
  g_autoptr (GHashTable) styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) bold = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = {
    .out = out,
    .paragraph = paragraph,
    .glossary = glossary,
    .lead = "",
    .bold_length = -1,
    .hidden_styles = styles,
    .bold_styles = bold,
    .cells = cells,
  };
  gboolean is_read = adi_xml_walk (xml, FALSE, on_start, on_end, &reader, error);

  g_free (reader.style);
  return is_read &&
         adi_plain_read (source, (reader.gloss_lead > 0 && !reader.has_table ? glossary : out)->str,
                         choices, error);
}
