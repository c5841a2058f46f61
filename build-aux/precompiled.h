/* Reading GTK's headers takes longer than compiling a window, so it is done once. */
#include <adwaita.h>
