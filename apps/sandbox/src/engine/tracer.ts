import {
  CONTACT_STAGES,
  type Contact,
  type ContactStage,
  peakPressure,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import { brief } from '../format';
import { watchChanges } from './changes';
import type { Session } from './session';

/** One contact. A replay raises the same ones in the same order, so two numbers find it again. */
export interface ContactRecord {
  readonly moment: number;
  readonly turn: number;
  readonly contact: Contact;
}

/** One plugin's reading of a contact. */
export interface ListenerRecord {
  readonly stage: ContactStage;
  readonly plugin: string;
  readonly did: string[];
}

export interface Trace extends ContactRecord {
  readonly visits: ListenerRecord[];
}

/** The list keeps the hardest contact of each owner, but replaces one that is this many steps old. */
const REMEMBERED = 2 * STEPS_PER_SECOND;

/** Sees every contact, as an interceptor, and follows a chosen one from tap to tap. */
export class Tracer {
  /** By maker. */
  readonly hardest = new Map<string, ContactRecord>();
  trace: Trace | undefined;
  private sightings: ContactRecord[] = [];
  private wanted: ContactRecord | undefined;
  private visits: ListenerRecord[] | undefined;
  private changes: (() => string[]) | undefined;

  constructor(private readonly session: Session) {
    const { hooks } = session.world;
    hooks.contact.intercept({
      call: (contact) => this.see(contact),
      tap: ({ name, stage = 0 }) => {
        this.endVisit();
        if (!this.visits || !session.states.has(name)) return;
        this.visits.push({ stage: CONTACT_STAGES[stage], plugin: name, did: [] });
        this.changes = watchChanges(session);
      },
      done: () => {
        this.endVisit();
        this.visits = undefined;
      },
    });
    hooks.event.intercept({ call: ({ event, id }) => this.doing()?.push(`${id} ${event}`) });
    hooks.sound.intercept({
      call: ({ voice, loudness }) => this.doing()?.push(`sounded ${voice} at ${brief(loudness)}`),
    });
    hooks.jolt.intercept({
      call: ({ energy }) => this.doing()?.push(`jolted the table with ${brief(energy)}`),
    });
    hooks.restored.intercept({
      call: () => {
        this.sightings = [];
        for (const [maker, { moment }] of this.hardest)
          if (moment > session.now) this.hardest.delete(maker);
      },
    });
  }

  /** The contacts of the step that has just run. */
  get latest(): readonly ContactRecord[] {
    return this.sightings[0]?.moment === this.session.now ? this.sightings : [];
  }

  /** It is traced when its moment is next played. */
  follow(sighting: ContactRecord): void {
    this.wanted = sighting;
    this.trace = undefined;
  }

  private see(contact: Contact): void {
    const { now } = this.session;
    const { wanted } = this;
    if (this.latest.length === 0) this.sightings = [];
    const sighting = { moment: now, turn: this.sightings.length, contact: { ...contact } };
    this.sightings.push(sighting);

    const best = this.hardest.get(contact.maker);
    const isStale = !best || now - best.moment > REMEMBERED;
    if (isStale || peakPressure(contact) > peakPressure(best.contact))
      this.hardest.set(contact.maker, sighting);

    if (wanted?.moment !== now || wanted.turn !== sighting.turn) return;
    this.wanted = undefined;
    this.visits = [];
    this.trace = { ...sighting, visits: this.visits };
  }

  private doing(): string[] | undefined {
    return this.changes && this.visits?.at(-1)?.did;
  }

  private endVisit(): void {
    if (this.changes) this.doing()?.push(...this.changes());
    this.changes = undefined;
  }
}
