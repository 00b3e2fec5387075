/** The languages on offer. Each has a catalogue in `layers/core/parlour/languages`. */
export const LANGUAGES = ["en", "it", "es", "fr", "de"];
