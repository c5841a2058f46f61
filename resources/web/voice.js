// The phone's own voice, for the class's pages and the homework file.
/* exported findVoice, sayAloud, watchVoices */
"use strict";

/**
 * One that speaks through a server would send the word out, and fail offline.
 * @param {string} language
 */
function findVoice(language) {
  return (window.speechSynthesis ? speechSynthesis.getVoices() : []).find(
    (voice) => voice.localService !== false && voice.lang.split(/[-_]/)[0] === language);
}

/** @param {SpeechSynthesisVoice} voice @param {string} text */
function sayAloud(voice, text) {
  // Capitals would be spelt out.
  const speech = new SpeechSynthesisUtterance(text.toLowerCase());

  speech.lang = voice.lang.replace("_", "-");
  speech.rate = 0.85;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

/**
 * A browser finds its voices a while after the page has loaded.
 * @param {() => void} changed
 */
function watchVoices(changed) {
  if (window.speechSynthesis)
    speechSynthesis.onvoiceschanged = changed;
}
