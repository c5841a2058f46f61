#include "podium.h"

#include "config.h"
#include "widget.h"

struct _AdiPodium {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiPodium, adi_podium, GTK_TYPE_BOX)

static const char *const step_ids[][3] = {
  { "step1", "names1", "detail1" },
  { "step2", "names2", "detail2" },
  { "step3", "names3", "detail3" },
};

void
adi_podium_set_step (AdiPodium *self, guint place, const char *names, const char *detail)
{
  GObject *parts[G_N_ELEMENTS (*step_ids)];

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    parts[i] =
        gtk_widget_get_template_child (GTK_WIDGET (self), ADI_TYPE_PODIUM, step_ids[place - 1][i]);
  gtk_widget_set_visible (GTK_WIDGET (parts[0]), names != NULL);
  gtk_label_set_text (GTK_LABEL (parts[1]), names != NULL ? names : "");
  gtk_label_set_text (GTK_LABEL (parts[2]), detail != NULL ? detail : "");
}

static void
adi_podium_class_init (AdiPodiumClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("podium");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/podium.ui");
  for (guint step = 0; step < G_N_ELEMENTS (step_ids); step++)
    for (guint i = 0; i < G_N_ELEMENTS (*step_ids); i++)
      gtk_widget_class_bind_template_child_full (widget_class, step_ids[step][i], FALSE, 0);
}

static void
adi_podium_init (AdiPodium *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
