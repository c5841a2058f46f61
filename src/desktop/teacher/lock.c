#include "lock.h"

#include "config.h"
#include "groups.h"
#include "settings.h"
#include "widgets/messages.h"
#include "widgets/modal.h"

#include <glib/gi18n.h>

#define ADI_TYPE_LOCK (adi_lock_get_type ())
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
    adi_toast_show (adi_modal_get_parent (GTK_WIDGET (self)), news);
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

G_DECLARE_FINAL_TYPE (AdiLock, adi_lock, ADI, LOCK, AdwBin)

struct _AdiLock {
  AdwBin parent_instance;
  AdiProgress *progress;
  /* It guards a widget or an action. */
  GtkWidget *guarded;
  GAction *action;
  GVariant *parameter;

  AdwClamp *first_pin;
  GtkWidget *form;
  GtkEditable *pin;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (AdiLock, adi_lock, ADW_TYPE_BIN)

/* The lock that is open and on show, if any. */
static AdiLock *open_lock;

static void
set_open (AdiLock *self, gboolean open)
{
  if (open)
    open_lock = self;
  else if (open_lock == self)
    open_lock = NULL;
  if (self->guarded == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->first_pin), !open && !adi_pin_is_set ());
  gtk_widget_set_visible (self->form, !open && adi_pin_is_set ());
  gtk_widget_set_visible (self->guarded, open);
}

static void
let_in (GtkWidget *lock)
{
  AdiLock *self = ADI_LOCK (lock);

  set_open (self, TRUE);
  gtk_widget_child_focus (self->guarded, GTK_DIR_TAB_FORWARD);
  adw_clamp_set_child (self->first_pin, NULL);
}

/* Groups that have no PIN, as after an upgrade, get one before anything else. */
static void
lock_up (AdiLock *self)
{
  gboolean lacks_pin = !adi_pin_is_set () && adi_groups_exist (self->progress);

  if (lacks_pin && adw_clamp_get_child (self->first_pin) == NULL)
    adw_clamp_set_child (self->first_pin, new_pin_form (self->progress, GTK_WIDGET (self), let_in));
  set_open (self, !lacks_pin && !adi_pin_is_set ());
}

static void
on_enter (AdiLock *self)
{
  g_autoptr (AdiLock) held = g_object_ref (self);
  gboolean right = adi_pin_matches (gtk_editable_get_text (self->pin));

  gtk_editable_set_text (self->pin, "");
  if (!right) {
    adi_label_tell (self->problem, g_strdup (_ ("That is not the PIN.")), TRUE);
    gtk_widget_grab_focus (GTK_WIDGET (self->pin));
    return;
  }
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  if (self->guarded != NULL) {
    let_in (GTK_WIDGET (self));
    return;
  }
  set_open (self, TRUE);
  g_action_activate (self->action, self->parameter);
  adi_modal_close (GTK_WIDGET (self));
}

static void
map (GtkWidget *widget)
{
  lock_up (ADI_LOCK (widget));
  GTK_WIDGET_CLASS (adi_lock_parent_class)->map (widget);
}

static void
unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (adi_lock_parent_class)->unmap (widget);
  if (open_lock == ADI_LOCK (widget))
    open_lock = NULL;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_LOCK (object)->parameter, g_variant_unref);
  G_OBJECT_CLASS (adi_lock_parent_class)->finalize (object);
}

static void
adi_lock_class_init (AdiLockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/lock.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiLock, first_pin);
  gtk_widget_class_bind_template_child (widget_class, AdiLock, form);
  gtk_widget_class_bind_template_child (widget_class, AdiLock, pin);
  gtk_widget_class_bind_template_child (widget_class, AdiLock, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
}

static void
adi_lock_init (AdiLock *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_lock_new (AdiProgress *progress, GtkWidget *guarded)
{
  AdiLock *self = g_object_new (ADI_TYPE_LOCK, NULL);

  self->progress = progress;
  self->guarded = guarded;
  lock_up (self);
  /* It is not on show yet. */
  if (open_lock == self)
    open_lock = NULL;
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), guarded);
  return GTK_WIDGET (self);
}

gboolean
adi_lock_admits (AdiServices *services, GAction *action, GVariant *parameter)
{
  AdiLock *self;

  if (open_lock != NULL || !adi_pin_is_set ())
    return TRUE;
  self = g_object_new (ADI_TYPE_LOCK, NULL);
  self->progress = services->progress;
  self->action = action;
  self->parameter = parameter != NULL ? g_variant_ref_sink (parameter) : NULL;
  adi_modal_present (GTK_WIDGET (gtk_application_get_active_window (services->application)),
                     _ ("For teachers"), GTK_WIDGET (self));
  return FALSE;
}
