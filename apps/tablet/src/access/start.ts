import { onPress } from '../controls/presses';
import { t } from '../language';
import { Announcer } from './announcer';
import { Cursor } from './cursor';
import { showCursor } from './cursor-view';
import { Describer } from './describer';
import { listenToKeys } from './keys';
import { Narrator } from './narrator';
import type { AccessOptions, Hearer } from './options';
import { Pad } from './pad';
import { Phrasebook } from './phrasebook';
import { carrierOf } from './put-away';
import { labelOf } from './scan-tree';
import { Switches } from './switches';

/** Joins the cursor, the switches and the words to the app. `page` is what takes the focus for the page. */
export function start(options: AccessOptions, page: HTMLElement): Hearer {
  const { views, client, display, sounds, choice, pointers } = options;
  const cursor = new Cursor(pointers, () => choice.holding);
  const phrasebook = new Phrasebook(views);
  const announcer = new Announcer(sounds.speaker);
  const describer = new Describer(options, cursor, phrasebook, announcer);
  const things = () => client.ask('things');
  const narrator = new Narrator(phrasebook, things, (sentences) => announcer.news(sentences));
  const refuse = (why: string): void => {
    sounds.cue('nothing');
    announcer.name(why);
  };

  const pad = new Pad({
    page,
    cursor,
    prompt: (text) => announcer.name(text),
    async putAway() {
      const thing = phrasebook.thingAt(cursor.cell, await things().catch(() => []));
      const carrier = thing && carrierOf(thing, phrasebook.items);
      if (carrier) await cursor.carryOff(carrier);
      else refuse(t('There is nothing here to put away'));
    },
  });
  const sayWhere = (): void => void describer.sayWhere().catch(console.warn);
  const onEdge = (): void => refuse(t('The edge of the page'));
  listenToKeys({ page, cursor, pad, onEdge, onWhere: sayWhere });
  showCursor(page, cursor);

  const followCursor = (): void => {
    const isInUse = page.matches(':focus, .scanned') || pad.isOpen;
    display.hover(isInUse && !cursor.isDown ? cursor.cell : undefined, choice);
    if (isInUse) describer.followCursor();
  };
  cursor.onChange(followCursor);
  choice.onChange(() => describer.followHand());
  page.addEventListener('focus', ({ relatedTarget }) => {
    followCursor();
    if (!pad.element.contains(relatedTarget as Node)) sayWhere();
  });
  window.addEventListener('blur', () => cursor.cancel());

  const sayNameOf = (target: Element | null): void => {
    const control = target?.closest?.<HTMLElement>('.button, [role=slider]');
    if (control) announcer.sayName(labelOf(control));
  };
  onPress(pointers, (target) => {
    narrator.noteAction();
    sayNameOf(target);
  });
  window.addEventListener('keydown', () => narrator.noteAction());
  window.addEventListener('keyup', ({ key, target }) => {
    if (key === 'Tab' || key.startsWith('Arrow')) sayNameOf(target as Element);
  });

  if (display.page) cursor.setPage(display.page);
  const switches = new Switches({ page, cursor, pad, name: (text) => announcer.name(text) });
  if (document.activeElement === page) sayWhere();
  return {
    hear: (frame) => narrator.hear(frame),
    place() {
      if (display.page) cursor.setPage(display.page);
      switches.restart();
    },
  };
}
