#include "lock.h"

#include "config.h"
#include "groups.h"
#include "pin-form.h"
#include "pin.h"
#include "progress/modal.h"
#include "progress/refresh.h"

#include <glib/gi18n.h>

struct _AdiLock {
  AdwBin parent_instance;
  /* It guards a widget or an action. */
  GtkWidget *guarded;
  char *action;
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
  gboolean lacks_pin = !adi_pin_is_set () && adi_groups_exist (adi_get_progress ());

  if (lacks_pin && adw_clamp_get_child (self->first_pin) == NULL)
    adw_clamp_set_child (self->first_pin, adi_pin_form_new (GTK_WIDGET (self), let_in));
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
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), self->action,
                                  self->parameter);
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
  g_free (ADI_LOCK (object)->action);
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
adi_lock_new (GtkWidget *guarded)
{
  AdiLock *self = g_object_new (ADI_TYPE_LOCK, NULL);

  self->guarded = guarded;
  lock_up (self);
  /* It is not on show yet. */
  if (open_lock == self)
    open_lock = NULL;
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), guarded);
  return GTK_WIDGET (self);
}

gboolean
adi_lock_admits (GtkWindow *parent, const char *app_action, GVariant *parameter)
{
  AdiLock *self;

  if (open_lock != NULL || !adi_pin_is_set ())
    return TRUE;
  self = g_object_new (ADI_TYPE_LOCK, NULL);
  self->action = g_strdup (app_action);
  self->parameter = parameter != NULL ? g_variant_ref_sink (parameter) : NULL;
  adi_modal_present (GTK_WIDGET (parent), _ ("For teachers"), GTK_WIDGET (self));
  return FALSE;
}
