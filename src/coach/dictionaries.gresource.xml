<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/adivina/Adivina/dictionaries">
    <file alias="en">en.dictionary</file>
    <file alias="es">es.dictionary</file>
    <file>en.lexicon</file>
    <file>es.lexicon</file>
    <file alias="en.rude">rude-words/en.txt</file>
    <file alias="es.rude">rude-words/es.txt</file>
  </gresource>
</gresources>
