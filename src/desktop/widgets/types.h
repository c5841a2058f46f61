#pragma once

/* Makes the shared widgets known to GtkBuilder, so that any template may name them. */
void adi_widgets_register_types (void);
