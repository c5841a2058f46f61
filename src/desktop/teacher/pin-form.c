#include "pin-form.h"

#include "config.h"
#include "groups.h"
#include "pin.h"
#include "progress/modal.h"
#include "progress/refresh.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

struct _AdiPinForm {
  GtkBox parent_instance;
  GtkWidget *owner;
  AdiPinSetFunc then;
  gboolean is_modal;

  GtkWidget *headline;
  GtkEditable *pin;
  GtkEditable *again;
  GtkLabel *problem;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (AdiPinForm, adi_pin_form, GTK_TYPE_BOX)

static void
change_pin (AdiPinForm *self, const char *pin, const char *news)
{
  g_autoptr (AdiPinForm) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;

  if (!adi_pin_set (pin, &error)) {
    adi_label_tell (self->problem,
                    g_strdup_printf (_ ("The PIN could not be changed: %s"), error->message), TRUE);
    return;
  }
  if (self->then == NULL)
    adi_toast_show (adi_modal_get_parent (GTK_WIDGET (self)), news);
  if (self->is_modal)
    adi_modal_close (GTK_WIDGET (self));
  if (self->then != NULL)
    self->then (self->owner);
}

static void
on_save (AdiPinForm *self)
{
  const char *pin = gtk_editable_get_text (self->pin);

  if (!adi_pin_is_well_formed (pin))
    adi_label_tell (self->problem,
                    g_strdup_printf (_ ("A PIN has from %d to %d digits."), ADI_MIN_PIN_DIGITS,
                                     ADI_MAX_PIN_DIGITS),
                    TRUE);
  else if (!g_str_equal (pin, gtk_editable_get_text (self->again)))
    adi_label_tell (self->problem, g_strdup (_ ("The two PINs are not the same.")), TRUE);
  else
    change_pin (self, pin, _ ("From now on, Teachers asks for the PIN."));
}

static void
on_remove (AdiPinForm *self)
{
  change_pin (self, NULL, _ ("There is no PIN any more."));
}

static void
adi_pin_form_class_init (AdiPinFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/pin-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPinForm, headline);
  gtk_widget_class_bind_template_child (widget_class, AdiPinForm, pin);
  gtk_widget_class_bind_template_child (widget_class, AdiPinForm, again);
  gtk_widget_class_bind_template_child (widget_class, AdiPinForm, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiPinForm, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
adi_pin_form_init (AdiPinForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_pin_form_new (GtkWidget *owner, AdiPinSetFunc then)
{
  AdiPinForm *self = g_object_new (ADI_TYPE_PIN_FORM, NULL);

  self->owner = owner;
  self->then = then;
  gtk_widget_set_visible (self->headline, then != NULL);
  gtk_widget_set_visible (self->remove,
                          adi_pin_is_set () && !adi_groups_exist (adi_get_progress ()));
  return GTK_WIDGET (self);
}

static void
present (GtkWidget *parent, AdiPinSetFunc then)
{
  GtkWidget *form = adi_pin_form_new (parent, then);

  ADI_PIN_FORM (form)->is_modal = TRUE;
  adi_modal_present (parent, _ ("Teachers’ PIN"), form);
}

void
adi_pin_form_require (GtkWidget *parent, AdiPinSetFunc then)
{
  if (adi_pin_is_set ())
    then (parent);
  else
    present (parent, then);
}

void
adi_pin_form_present (GtkWidget *parent)
{
  present (parent, NULL);
}
