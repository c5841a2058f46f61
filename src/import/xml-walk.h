#pragma once

#include <glib.h>

/* Streams through XML. It opens no file and no address, loads no DTD, and refuses entities other
 * than XML's own five. Names have no namespace prefix. */
typedef struct _AdiXmlWalk AdiXmlWalk;

/* Called at the start or the end of an element. Returns FALSE, with its error set, to stop. */
typedef gboolean (*AdiXmlHandler) (AdiXmlWalk *walk, const char *name, gpointer data,
                                   GError **error);

/* @end may be NULL. With @is_utf8, the encoding that the document declares does not count. A NULL
 * @xml, as for a part that an archive lacks, is refused as damaged. */
gboolean adi_xml_walk (GBytes *xml, gboolean is_utf8, AdiXmlHandler start, AdiXmlHandler end,
                       gpointer data, GError **error);

/* The name of the element around the one at hand, or "". */
const char *adi_xml_get_parent (AdiXmlWalk *walk);

/* For a start handler: an attribute or NULL; one that is a count, or @fallback. */
char *adi_xml_get_attribute (AdiXmlWalk *walk, const char *name);
guint adi_xml_get_count (AdiXmlWalk *walk, const char *name, guint fallback);
gboolean adi_xml_has_attribute (AdiXmlWalk *walk, const char *name, const char *value);

/* For a start handler: appends all the text inside the element to @text as it passes. */
void adi_xml_collect (AdiXmlWalk *walk, GString *text);

/* For a start handler: passes over the element's contents and its end. */
void adi_xml_skip (AdiXmlWalk *walk);

/* The text that a fragment of HTML shows. */
char *adi_html_get_text (const char *html);
