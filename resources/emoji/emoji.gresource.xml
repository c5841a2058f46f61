<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/adivina/Adivina/emoji">
    <file>openmoji.pack</file>
  </gresource>
</gresources>
