#include "lock.h"

#include "config.h"
#include "groups.h"
#include "notice.h"
#include "settings.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define FORM_WIDTH 400

#define ADI_TYPE_PIN_FORM (adi_pin_form_get_type ())

G_DECLARE_FINAL_TYPE (AdiPinForm, adi_pin_form, ADI, PIN_FORM, GtkBox)

struct _AdiPinForm {
  GtkBox parent_instance;
  GtkWidget *owner;
  AdiPinSetFunc then;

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
    adi_notice_show (GTK_WIDGET (self), g_strdup (news));
  if (gtk_window_get_modal (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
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
  else if (*gtk_editable_get_text (self->again) == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->again));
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

/* It calls @then, if there is one, with @owner, which must outlast the form. */
static GtkWidget *
new_pin_form (AdiProgress *progress, GtkWidget *owner, AdiPinSetFunc then)
{
  AdiPinForm *self = g_object_new (ADI_TYPE_PIN_FORM, NULL);

  self->owner = owner;
  self->then = then;
  gtk_widget_set_visible (self->headline, then != NULL);
  gtk_widget_set_visible (self->remove, adi_pin_is_set () && !adi_groups_exist (progress));
  return GTK_WIDGET (self);
}

static void
present_pin_form (GtkWidget *parent, AdiPinSetFunc then)
{
  GtkWidget *form = new_pin_form (adi_widget_get_services (parent)->progress, parent, then);

  adi_modal_present (parent, _ ("Teachers’ PIN"), form);
}

void
adi_pin_form_require (GtkWidget *parent, AdiPinSetFunc then)
{
  if (adi_pin_is_set ())
    then (parent);
  else
    present_pin_form (parent, then);
}

void
adi_pin_form_present (GtkWidget *parent)
{
  present_pin_form (parent, NULL);
}

typedef struct {
  GtkWidget *owner;
  AdiPinSetFunc then;
  GtkEditable *pin;
  GtkLabel *problem;
} Lock;

static void
on_enter (const Lock *lock)
{
  gboolean right = adi_pin_matches (gtk_editable_get_text (lock->pin));

  gtk_editable_set_text (lock->pin, "");
  if (right) {
    lock->then (lock->owner);
  } else {
    adi_label_tell (lock->problem, g_strdup (_ ("That is not the PIN.")), TRUE);
    gtk_widget_grab_focus (GTK_WIDGET (lock->pin));
  }
}

static GtkWidget *
new_lock (GtkWidget *owner, AdiPinSetFunc then)
{
  Lock *lock = g_new (Lock, 1);
  GtkWidget *enter;
  GtkWidget *form = adi_template_build ("lock", "pin", &lock->pin, "problem", &lock->problem,
                                        "enter", &enter, NULL);

  lock->owner = owner;
  lock->then = then;
  g_object_set_data_full (G_OBJECT (form), "lock", lock, g_free);
  g_signal_connect_swapped (lock->pin, "activate", G_CALLBACK (on_enter), lock);
  g_signal_connect_swapped (enter, "clicked", G_CALLBACK (on_enter), lock);
  return form;
}

void
adi_lock_ask (AdwBin *place, GtkWidget *owner, AdiPinSetFunc then)
{
  AdiProgress *progress = adi_widget_get_services (owner)->progress;
  GtkWidget *form;

  if (!adi_pin_is_set () && !adi_groups_exist (progress)) {
    then (owner);
    return;
  }
  form = adi_pin_is_set () ? new_lock (owner, then) : new_pin_form (progress, owner, then);
  adw_bin_set_child (place, g_object_new (ADW_TYPE_CLAMP, "maximum-size", FORM_WIDTH, "valign",
                                          GTK_ALIGN_CENTER, "child", form, NULL));
  gtk_widget_child_focus (form, GTK_DIR_TAB_FORWARD);
}
