/** Chooses among a device's voices, whose own order means nothing: on a Mac it starts with a joke. */

/** Apple's joke voices. Their names may be translated, but Safari's URIs for them are not. */
const JOKES = [
  "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester",
  "(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox",
].join("|");
const JOKE = new RegExp(`(^|\\.voice\\.)(${JOKES})( \\(|$)`);
/** eSpeak lists every language again in a hundred disguises, such as "English+croak". */
const DISGUISE = /\+/;
/** Apple's oldest voices are a last resort: some iPads list no others. */
const ROBOTIC = /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

const HIGH_QUALITY = /premium|enhanced|natural|neural/i;
/** The everyday voices of Apple's and Microsoft's systems. */
const FAMILIAR = new RegExp(
  `\\b(${[
    "Samantha|Daniel|Karen|Moira|Tessa|Serena|Zira|Hazel|Susan",
    "M[oó]nica|Paulina|Helena|Sabina",
    "Am[eé]lie|Audrey|Thomas|Hortense|Julie",
    "Anna|Petra|Hedda|Katja",
    "Luciana|Maria|Alice|Elsa|Majed|Hoda|Ting-?ting|Huihui",
  ].join("|")})\\b`,
);

/**
 * Android writes "en_GB" or "eng-GBR" for what others call "en-GB".
 * @param {string} tag
 * @returns {{language?: string, region?: string}}
 */
function localeOf(tag) {
  const [language = "", region] = tag.split(/[-_]/);
  try {
    return { language: new Intl.Locale(language).language, region: region?.toUpperCase() };
  } catch {
    return {};
  }
}

/**
 * Android calls every voice local, although its engine may send text to its maker, and a tablet of its own
 * may say that it is Linux. So a voice is believed only on Apple's and Microsoft's systems, or if it is eSpeak's.
 * @param {SpeechSynthesisVoice} voice
 * @param {string} userAgent
 */
export function staysOnDevice({ localService, voiceURI }, userAgent) {
  const isBelieved = /Macintosh|iPhone|iPad|Windows/.test(userAgent) || /espeak|speechd/i.test(voiceURI);
  return localService && isBelieved;
}

/** @param {SpeechSynthesisVoice} voice */
function isNovelty({ name, voiceURI }) {
  return JOKE.test(voiceURI) || JOKE.test(name) || DISGUISE.test(name);
}

/**
 * The voices fit to tell a story in a language, best first.
 * @param {SpeechSynthesisVoice[]} all
 * @param {string} language
 * @param {readonly string[]} preferred the browser's languages, which give the family's accent
 */
export function rankVoices(all, language, preferred) {
  const home = preferred.map(localeOf).find((locale) => locale.language === language && locale.region);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    [
      voice.localService,
      HIGH_QUALITY.test(`${voice.name} ${voice.voiceURI}`),
      home !== undefined && localeOf(voice.lang).region === home.region,
      FAMILIAR.test(voice.name),
      voice.default,
    ].reduce((sum, has) => 2 * sum + Number(has), 0);
  const fit = all.filter((voice) => localeOf(voice.lang).language === language && !isNovelty(voice));
  const natural = fit.filter((voice) => !ROBOTIC.test(voice.name));
  const offered = natural.some((voice) => voice.localService) ? natural : fit;
  const distinct = new Map(offered.map((voice) => [voice.voiceURI, voice]));
  return [...distinct.values()].sort((a, b) => merit(b) - merit(a));
}
