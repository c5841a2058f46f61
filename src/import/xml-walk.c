#include "xml-walk.h"

#include "grid.h"

#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>
#include <string.h>

#define QUIET_AND_OFFLINE (XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
#define NO_DEPTH G_MAXINT

struct _AdiXmlWalk {
  xmlTextReader *reader;
  AdiXmlHandler start;
  AdiXmlHandler end;
  gpointer data;
  GString *text;
  int text_depth; /* Of the element whose text is collected. */
  int skip_depth;
};

/* libxml2 must be set up once before threads share it. */
static void
prepare_library (void)
{
  static gsize prepared;

  if (g_once_init_enter (&prepared)) {
    xmlInitParser ();
    g_once_init_leave (&prepared, 1);
  }
}

const char *
adi_xml_get_parent (AdiXmlWalk *walk)
{
  const xmlNode *parent = xmlTextReaderCurrentNode (walk->reader)->parent;

  return parent != NULL && parent->type == XML_ELEMENT_NODE ? (const char *) parent->name : "";
}

char *
adi_xml_get_attribute (AdiXmlWalk *walk, const char *name)
{
  for (const xmlAttr *attribute = xmlTextReaderCurrentNode (walk->reader)->properties;
       attribute != NULL; attribute = attribute->next)
    if (g_str_equal (attribute->name, name) && attribute->children != NULL &&
        attribute->children->type == XML_TEXT_NODE)
      return g_strdup ((const char *) attribute->children->content);
  return NULL;
}

gboolean
adi_xml_has_attribute (AdiXmlWalk *walk, const char *name, const char *value)
{
  g_autofree char *found = adi_xml_get_attribute (walk, name);

  return g_strcmp0 (found, value) == 0;
}

guint
adi_xml_get_count (AdiXmlWalk *walk, const char *name, guint fallback)
{
  g_autofree char *text = adi_xml_get_attribute (walk, name);
  guint64 count;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &count, NULL)
             ? count
             : fallback;
}

void
adi_xml_collect (AdiXmlWalk *walk, GString *text)
{
  if (walk->text_depth == NO_DEPTH) {
    walk->text = text;
    walk->text_depth = xmlTextReaderDepth (walk->reader);
  }
}

void
adi_xml_skip (AdiXmlWalk *walk)
{
  walk->skip_depth = xmlTextReaderDepth (walk->reader);
}

static gboolean
end_element (AdiXmlWalk *walk, const char *name, int depth, GError **error)
{
  if (depth == walk->text_depth)
    walk->text_depth = NO_DEPTH;
  if (depth == walk->skip_depth) {
    walk->skip_depth = NO_DEPTH;
    return TRUE;
  }
  return walk->end == NULL || walk->end (walk, name, walk->data, error);
}

static gboolean
visit_node (AdiXmlWalk *walk, GError **error)
{
  const char *name = (const char *) xmlTextReaderConstLocalName (walk->reader);
  int depth = xmlTextReaderDepth (walk->reader);

  if (depth > walk->skip_depth)
    return TRUE;
  switch (xmlTextReaderNodeType (walk->reader)) {
  case XML_READER_TYPE_ELEMENT:
    return walk->start (walk, name, walk->data, error) &&
           (!xmlTextReaderIsEmptyElement (walk->reader) || end_element (walk, name, depth, error));
  case XML_READER_TYPE_END_ELEMENT:
    return end_element (walk, name, depth, error);
  case XML_READER_TYPE_TEXT:
  case XML_READER_TYPE_CDATA:
  case XML_READER_TYPE_WHITESPACE:
  case XML_READER_TYPE_SIGNIFICANT_WHITESPACE:
    if (depth > walk->text_depth && xmlTextReaderConstValue (walk->reader) != NULL)
      g_string_append (walk->text, (const char *) xmlTextReaderConstValue (walk->reader));
    return TRUE;
  case XML_READER_TYPE_ENTITY_REFERENCE:
    return adi_import_fail (error, ADI_IMPORT_ERROR_ENTITY);
  default:
    return TRUE;
  }
}

gboolean
adi_xml_walk (GBytes *xml, gboolean is_utf8, AdiXmlHandler start, AdiXmlHandler end, gpointer data,
              GError **error)
{
  AdiXmlWalk walk = { NULL, start, end, data, NULL, NO_DEPTH, NO_DEPTH };
  gboolean going = TRUE;
  int status = -1;

  prepare_library ();
  if (xml != NULL)
    walk.reader =
        xmlReaderForMemory (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), NULL, NULL,
                            QUIET_AND_OFFLINE | (is_utf8 ? XML_PARSE_IGNORE_ENC : 0));
  while (going && walk.reader != NULL && (status = xmlTextReaderRead (walk.reader)) == 1)
    going = visit_node (&walk, error);
  xmlFreeTextReader (walk.reader);
  return going && (status == 0 || adi_import_fail (error, ADI_IMPORT_ERROR_DAMAGED));
}

/* libxml2 bounds the depth of the tree, and so of this recursion. */
static void
append_html_text (GString *text, const xmlNode *node)
{
  static const char *const unseen[] = { "script", "style", NULL };
  static const char *const breaks[] = { "br", "div", "p", "li", "td", "th", "hr", NULL };

  for (; node != NULL; node = node->next) {
    const char *name = (const char *) node->name;

    if (node->type == XML_TEXT_NODE) {
      g_string_append (text, (const char *) node->content);
    } else if (node->type == XML_ELEMENT_NODE && !g_strv_contains (unseen, name)) {
      const char *gap = g_strv_contains (breaks, name) ? " " : "";

      g_string_append (text, gap);
      append_html_text (text, node->children);
      g_string_append (text, gap);
    }
  }
}

char *
adi_html_get_text (const char *html)
{
  g_autofree char *page = g_strconcat ("<div>", html, "</div>", NULL);
  GString *text = g_string_new (NULL);
  xmlDoc *document;

  prepare_library ();
  document = htmlReadMemory (page, strlen (page), NULL, "UTF-8",
                             HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                 HTML_PARSE_IGNORE_ENC);
  if (document != NULL)
    append_html_text (text, document->children);
  xmlFreeDoc (document);
  return g_string_free (text, FALSE);
}
