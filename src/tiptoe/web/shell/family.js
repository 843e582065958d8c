/** Hands the family's own faces and voices to whatever shows or says them. */

import { unlessRefused } from "../people/people.js";
import { bytesOf, decoded } from "../sound/takes.js";

/** @import { Narrator } from "../narrator/narrator.js" */
/** @import { People } from "../people/people.js" */
/** @import { Speaker } from "../sound/speaker.js" */

/** How the use of a recording begins if it is a sound, such as a snore, and not a line. */
export const SOUND = "sound.";
/** A take is levelled like the narrator, who is louder than the effects. */
const SOUND_DECIBELS = -4;

export class Family {
  /** @type {Map<string, string>} data addresses, by the person's id */
  photos = new Map();
  #people;
  #narrator;
  #speaker;

  /**
   * @param {People} people
   * @param {Narrator} narrator
   * @param {Speaker} speaker
   */
  constructor(people, narrator, speaker) {
    this.#people = people;
    this.#narrator = narrator;
    this.#speaker = speaker;
    /** Never refuses: where storage cannot be read, the game has its own faces and voice. */
    this.ready = this.refresh();
  }

  refresh() {
    return this.#read().catch(unlessRefused);
  }

  async #read() {
    const roster = await this.#people.roster();
    /** @param {string} id */
    const clip = (id) => async () => {
      const address = await this.#people.medium(id).catch(unlessRefused);
      return address ? bytesOf(address) : undefined;
    };
    const { own } = this.#narrator;
    const recorded = Object.entries(roster.voices.media);
    own.lines = new Map(recorded.map(([use, id]) => [use, clip(id)]));
    own.areAlone = Boolean(roster.voices.areAlone) && recorded.length > 0;
    own.names = new Map(
      roster.ids().flatMap(([id, { media }]) => (media.name ? [[id, clip(media.name)]] : [])),
    );

    const photos = roster.ids().map(async ([id, { media }]) => {
      const address = media.photo && (await this.#people.medium(media.photo));
      return address ? [/** @type {[string, string]} */ ([id, address])] : [];
    });
    this.photos = new Map((await Promise.all(photos)).flat());

    // A sound plays now or never, so it is made ready ahead.
    for (const [use, id] of recorded.filter(([use]) => use.startsWith(SOUND))) {
      const bytes = await clip(id)();
      const sound = bytes && (await decoded(bytes).catch(() => undefined));
      if (!sound) continue;
      this.#speaker.learnOwn(use.slice(SOUND.length), {
        recipe: (synth) => synth.clip(sound),
        decibels: SOUND_DECIBELS,
      });
    }
  }
}
