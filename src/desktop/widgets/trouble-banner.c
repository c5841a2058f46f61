#include "trouble-banner.h"

#include "announce.h"
#include "children.h"
#include "progress-text.h"
#include "services.h"

struct _AdiTroubleBanner {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiTroubleBanner, adi_trouble_banner, ADW_TYPE_BIN)

static void
update (AdiProgress *progress, AdiTroubleBanner *self)
{
  g_autofree char *trouble = adi_progress_text_trouble (progress);

  adw_bin_set_child (ADW_BIN (self), trouble != NULL ? adi_label_new (trouble, "trouble") : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), trouble != NULL);
  if (trouble != NULL)
    adi_announce (GTK_WIDGET (self), trouble);
}

static void
adi_trouble_banner_class_init (AdiTroubleBannerClass *klass)
{
}

static void
adi_trouble_banner_init (AdiTroubleBanner *self)
{
  AdiProgress *progress = adi_services_get_progress (adi_services_get_default ());

  g_signal_connect_object (progress, "trouble-changed", G_CALLBACK (update), self, 0);
  update (progress, self);
}
