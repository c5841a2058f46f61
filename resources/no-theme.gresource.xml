<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtk/libgtk/theme/Default">
    <file alias="gtk.css">css/no-theme.css</file>
    <file alias="gtk-dark.css">css/no-theme.css</file>
  </gresource>
</gresources>
