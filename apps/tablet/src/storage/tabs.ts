// Notes that a tab leaves in `localStorage` for whichever tab comes after it.
import { ownName, readLocal, writeLocal } from '../remember';

export type NoteKind = 'journal' | 'strikes';

/** Milliseconds in which a tab that is on show answers, even while it is starting. */
const ROLL_CALL = 1500;

// `randomUUID` needs a secure context.
const THIS_TAB: string = crypto.getRandomValues(new Uint32Array(2)).join('-');

let turns = 0;

/**
 * Each turn that a child has in this tab is stored as if it were a tab of its own. Her page may be
 * carried on elsewhere between two turns, and the later one must not replace what the earlier one left.
 */
export function newTurn(): string {
  return `${THIS_TAB}.${++turns}`;
}

const channel = new BroadcastChannel('splodge-tabs');
channel.addEventListener('message', ({ data }) => {
  if (data.calling === THIS_TAB) channel.postMessage({ answering: THIS_TAB });
});

// The browser holds this until the tab has gone. There are no locks over plain HTTP.
navigator.locks?.request(`splodge-tab-${THIS_TAB}`, () => new Promise(() => {}));

/** A tab that is compiling its shaders can be too busy to answer, and has not died. */
async function holdsItsLock(tab: string): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === `splodge-tab-${tab}`);
}

/** With no text, the note is removed. */
export function writeNote(
  { child, tab }: { readonly child: string; readonly tab: string },
  kind: NoteKind,
  text?: string,
): void {
  writeLocal(ownName(child, `${kind}-${tab}`), text);
}

/** A tab that is hidden or closed says so. One that is killed cannot, and is found out by its silence. */
export function setOnShow(isOnShow: boolean): void {
  writeLocal(`on-show-${THIS_TAB}`, isOnShow ? 'true' : undefined);
}

function answers(tab: string): Promise<boolean> {
  return new Promise((resolve) => {
    channel.addEventListener('message', ({ data }) => data.answering === tab && resolve(true));
    channel.postMessage({ calling: tab });
    setTimeout(resolve, ROLL_CALL, false);
  });
}

/** A child's notes from the tabs that are no longer on show, and from her earlier turns in this one, by tab. */
export async function notesLeftBehind(
  child: string,
): Promise<Record<NoteKind, Map<string, string>>> {
  const read = (kind: NoteKind): Map<string, string> => readLocal(ownName(child, `${kind}-`));
  const notes = { journal: read('journal'), strikes: read('strikes') };
  const others = [...readLocal('on-show-').keys()].filter((tab) => tab !== THIS_TAB);
  const calls = others.map(async (tab) => {
    if (!(await answers(tab)) && !(await holdsItsLock(tab)))
      return void writeLocal(`on-show-${tab}`, undefined);
    for (const byTurn of Object.values(notes))
      for (const turn of byTurn.keys()) if (turn.split('.')[0] === tab) byTurn.delete(turn);
  });
  await Promise.all(calls);
  return notes;
}
