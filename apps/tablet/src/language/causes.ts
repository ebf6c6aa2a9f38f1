import { locale, msg, t } from '.';

/**
 * The packages, zip.js and the browser word their errors in English, and only those words cross from a worker.
 * These are the ones that a parent can meet. A named group is a value of the message.
 */
// biome-ignore format: a row for each entry
const CAUSES: readonly [pattern: RegExp, message: string][] = [
  [/^this is not a \.splodge page/, msg('this is not a .splodge page')],
  [/^this page is damaged: it is cut short/, msg('this page is cut short or cannot be unpacked')],
  [/^this page is damaged|^the saved layer |^Invalid (CRC32|compressed|uncompressed)|^Local file header|^Entry data/, msg('this page is damaged')],
  [/^this page is too big.* (?<most>\d+) MB/, msg('this page is too big: the limit is {most} MB')],
  [/^this page is too big/, msg('this page holds too many files')],
  [/^this page (is format|was saved by a newer)/, msg('this page was saved by a newer Splodge; update Splodge')],
  [/^this page cannot be drawn|^the page cannot be captured/, msg('this page cannot be drawn')],
  [/^this zip holds (?<count>\d+) pages/, msg('this zip holds {count, plural, one {# page} other {# pages}}; unzip it, and open one at a time')],
  [/^this zip is locked|^File contains encrypted|^Encryption method/, msg('this zip is locked with a password')],
  [/^this zip is compressed|^Compression method/, msg('this zip is compressed in a way that Splodge cannot read; zip it again with the usual settings')],
  [/^Splodge stopped each time/, msg('Splodge stopped each time that it was opened')],
  [/^the simulation stopped|^(The simulation|its) worker failed/, msg('the simulation stopped working')],
  [/^saving stopped|^The saving worker failed/, msg('saving stopped working')],
  [/^WebGL2 is missing/, msg('WebGL2 is missing or turned off in this browser')],
  [/^the browser keeps losing|^WebGL has stopped/, msg('the graphics (WebGL) have stopped, and will not start again')],
  [/^the graphics driver refused|^.* does not compile/, msg('the graphics driver refused to draw')],
  [/^the browser has no memory|^Array buffer allocation|^out of memory/i, msg('the browser has no memory left')],
  [/dynamically imported module|^Importing a module script|^Unable to preload/, msg('part of Splodge could not be downloaded')],
  [/^QuotaExceededError$/, msg('the browser has no more room')],
  [/^(SecurityError|NotAllowedError)$/, msg('the browser does not allow it')],
  [/^(NotReadableError|NotFoundError)$/, msg('the browser could not read it')],
];

/** Why something failed, as a clause. A cause that is not listed stays in its own words. */
export function causeOf(error: unknown): string {
  const words = error instanceof Error ? error.message || error.name : String(error);
  // The original has more detail.
  if (locale().language === 'en') return words;
  for (const [pattern, message] of CAUSES) {
    const found =
      pattern.exec(words) ?? (error instanceof DOMException && pattern.exec(error.name));
    if (found) return t(message, found.groups);
  }
  return words;
}
