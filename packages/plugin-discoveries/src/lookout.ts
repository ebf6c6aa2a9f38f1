import { type Context, type Sound, STEPS_PER_SECOND, type WorldEvent } from '@splodge/kernel';
import { Memory } from './memory';
import { PageReader } from './page';
import { type Events, type Qualified, type Voices, withoutPlugin } from './sources';
import type { DiscoveriesState } from './state';

/** Steps between two glances at the page. A fast ball covers its own width in that time. */
const GLANCE = 6;
/** Glances go on for this many steps after the last finger, press or sound. */
const LINGER = 2 * STEPS_PER_SECOND;
/** A card is told again only if the page is touched this many steps later, for a page that has changed devices. */
const RETELL = 60 * STEPS_PER_SECOND;

/** A card, and what must be so for it to be earned. */
interface Sign<Input> {
  readonly card: string;
  holds(input: Input): boolean;
}

const always = (): boolean => true;

function addTo<Item>(lists: Map<string, Item[]>, name: string, item: Item): void {
  lists.set(name, [...(lists.get(name) ?? []), item]);
}

/**
 * Watches for the signs of each card, and tells the world of those that are earned. Events and sounds
 * come in the middle of another plugin's work, so their signs must not call `PageReader.report`.
 */
export class Lookout {
  readonly cards: Set<string> = new Set();
  readonly page: PageReader;
  /** Tools and materials. */
  readonly used: Memory;
  /** The latest `press`, and whatever the signs ask for or note themselves. */
  readonly notes: Memory;
  private readonly events = new Map<string, Sign<WorldEvent>[]>();
  private readonly sounds = new Map<string, Sign<Sound>[]>();
  private readonly notedVoices = new Set<string>();
  private readonly glances: (() => void)[] = [];

  constructor(readonly context: Context<DiscoveriesState>) {
    const { state, clock, hooks } = context;
    this.page = new PageReader(context);
    this.used = new Memory(context, 'used');
    this.notes = new Memory(context, 'notes');

    context.onStep('forces', () => this.noteFingers());
    context.onStep('fade', () => this.endStep());
    context.on(hooks.event, (event) => this.check(this.events.get(event.event), event));
    context.on(hooks.sound, (sound) => {
      state.stirredAt = clock.step;
      if (this.notedVoices.has(sound.voice)) this.notes.note(sound.voice, sound, sound.owner);
      this.check(this.sounds.get(sound.voice), sound);
    });
    // Before every stage, so that whatever a press breaks can be traced to it.
    context.on(
      hooks.contact,
      (contact) => {
        this.notes.note('press', contact, contact.owner);
        state.stirredAt = clock.step;
      },
      -10,
    );
  }

  onEvent(card: string, event: Qualified<Events>, holds: Sign<WorldEvent>['holds'] = always): void {
    this.cards.add(card);
    addTo(this.events, withoutPlugin(event), { card, holds });
  }

  onSound(card: string, voice: Qualified<Voices>, holds: Sign<Sound>['holds'] = always): void {
    this.cards.add(card);
    addTo(this.sounds, withoutPlugin(voice), { card, holds });
  }

  /** `holds` is asked ten times a second while anything stirs. */
  onGlance(card: string, holds: () => boolean): void {
    this.cards.add(card);
    this.glances.push(() => {
      if (this.isDue(card) && holds()) this.earn(card);
    });
  }

  /** Keeps the latest sound of this voice in `notes`, and returns the name of that note. */
  noteSound(voice: Qualified<Voices>): string {
    const note = withoutPlugin(voice);
    this.notedVoices.add(note);
    return note;
  }

  private noteFingers(): void {
    const { state, clock } = this.context;
    for (let at = 0; at < clock.gestures.length; at++) {
      const gesture = clock.gestures[at];
      state.touchedAt = state.stirredAt = clock.step;
      this.used.note(gesture.tool, gesture, gesture.owner);
      if (gesture.with) this.used.note(gesture.with, gesture, gesture.owner);
    }
  }

  private endStep(): void {
    const { state, clock, emit } = this.context;
    const isAstir = clock.step - state.stirredAt <= LINGER || this.page.animals.length > 0;
    if (isAstir && clock.step % GLANCE === 0) for (const glance of this.glances) glance();
    if (state.earned.length === 0) return;
    for (const card of state.earned.splice(0)) emit('discovered', card, 'discovery');
  }

  private check<Input>(signs: readonly Sign<Input>[] | undefined, input: Input): void {
    if (!signs) return;
    for (const sign of signs) if (this.isDue(sign.card) && sign.holds(input)) this.earn(sign.card);
  }

  private isDue(card: string): boolean {
    const { told, touchedAt } = this.context.state;
    return told[card] === undefined || touchedAt > told[card] + RETELL;
  }

  private earn(card: string): void {
    const { state, clock } = this.context;
    state.told[card] = clock.step;
    state.earned.push(card);
  }
}
