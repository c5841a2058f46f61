#include "age-picker.h"

#include "config.h"
#include "widgets/widget.h"

/* Its children are in the order of AdiAge. */
struct _AdiAgePicker {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiAgePicker, adi_age_picker, GTK_TYPE_BOX)

static void
adi_age_picker_class_init (AdiAgePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("players");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/age-picker.ui");
}

static void
adi_age_picker_init (AdiAgePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdiAge
adi_age_picker_get_age (AdiAgePicker *self)
{
  AdiAge age = ADI_AGE_6_TO_7;

  ADI_FOR_EACH_CHILD (button, self) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return age;
    age++;
  }
  return ADI_AGE_UNKNOWN;
}

void
adi_age_picker_set_age (AdiAgePicker *self, AdiAge age)
{
  AdiAge each = ADI_AGE_6_TO_7;

  ADI_FOR_EACH_CHILD (button, self)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), each++ == age);
}
