#include "join-panel.h"

#include "class-text.h"
#include "config.h"
#include "network.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>
#include <qrencode.h>

/* The white border that readers need, in modules. */
#define QUIET_ZONE 4
/* The teacher may join a Wi-Fi, or start a hotspot, after opening the class. */
#define NETWORK_CHECK_SECONDS 5

struct _AdiJoinPanel {
  GtkBox parent_instance;
  AdiClass *class;
  const AdiServer *server;
  QRcode *qr;
  guint network_check;

  GtkLabel *heading;
  GtkDrawingArea *picture;
  GtkLabel *address;
  GtkLabel *code;
  GtkWidget *no_network;
  GtkLabel *firewall;
  GtkWidget *moved;
};

G_DEFINE_FINAL_TYPE (AdiJoinPanel, adi_join_panel, GTK_TYPE_BOX)

/* Black on white in every style, since many cameras read nothing else. */
static void
draw_qr (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const QRcode *qr = ADI_JOIN_PANEL (data)->qr;
  double side = MIN (width, height), module;

  if (qr == NULL)
    return;
  module = side / (qr->width + 2 * QUIET_ZONE);
  cairo_translate (cr, (width - side) / 2, (height - side) / 2);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_fill (cr);

  cairo_scale (cr, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int y = 0; y < qr->width; y++)
    for (int x = 0; x < qr->width; x++)
      if (qr->data[y * qr->width + x] & 1)
        cairo_rectangle (cr, x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
  cairo_fill (cr);
}

static gboolean
show_address (gpointer data)
{
  AdiJoinPanel *self = data;
  g_autofree char *address = adi_server_get_short_address (self->server);
  g_autofree char *url = adi_server_get_join_address (self->server);

  gtk_widget_set_visible (self->no_network, adi_server_lacks_network (self->server));
  if (!g_str_equal (address, gtk_label_get_text (self->address))) {
    gtk_label_set_text (self->address, address);
    g_clear_pointer (&self->qr, QRcode_free);
    self->qr = QRcode_encodeString (url, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);
    gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  }
  return G_SOURCE_CONTINUE;
}

static void
show_lock (AdiJoinPanel *self)
{
  gboolean locked = self->class->locked;

  adi_widget_set_css_class (GTK_WIDGET (self), "locked", locked);
  gtk_label_set_text (self->heading, locked ? _ ("The class is locked") : _ ("Scan to play"));
}

void
adi_join_panel_set_class (AdiJoinPanel *self, AdiClass *class, const AdiServer *server,
                          gboolean has_moved)
{
  self->class = class;
  self->server = server;
  g_clear_handle_id (&self->network_check, g_source_remove);
  g_clear_pointer (&self->qr, QRcode_free);
  if (class == NULL)
    return;
  adi_label_take_text (self->code, adi_text_class_code (class->code));
  gtk_widget_set_visible (self->moved, has_moved);
  show_lock (self);
  show_address (self);
  self->network_check = g_timeout_add_seconds (NETWORK_CHECK_SECONDS, show_address, self);
}

static void
adi_join_panel_class_init (AdiJoinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/join-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, address);
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, code);
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, no_network);
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, firewall);
  gtk_widget_class_bind_template_child (widget_class, AdiJoinPanel, moved);
}

static void
adi_join_panel_init (AdiJoinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_qr, self, NULL);
  gtk_label_set_text (self->firewall, adi_network_get_firewall_advice () ?: "");
  gtk_widget_set_visible (GTK_WIDGET (self->firewall), adi_network_get_firewall_advice () != NULL);
}
