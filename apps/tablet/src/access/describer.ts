import { t } from '../language';
import type { Announcer } from './announcer';
import type { Cursor } from './cursor';
import type { AccessOptions } from './options';
import type { Phrasebook } from './phrasebook';

/** Milliseconds for which the cursor or the choice must stand still before it is told. */
const SETTLED = 400;

/** Says what is in hand and what is under the cursor, when either has changed and settled. */
export class Describer {
  private readonly said = { hand: '', here: '' };
  private readonly timers = new Map<keyof Describer['said'], ReturnType<typeof setTimeout>>();

  constructor(
    private readonly options: Pick<AccessOptions, 'choice' | 'client'>,
    private readonly cursor: Cursor,
    private readonly phrasebook: Phrasebook,
    private readonly announcer: Announcer,
  ) {}

  followHand(): void {
    // Its button's name has just been said aloud.
    this.follow(
      'hand',
      () => this.inHand(),
      (text) => this.announcer.write([text]),
    );
  }

  followCursor(): void {
    const { isDown, isBusy } = this.cursor;
    if (isDown || isBusy) clearTimeout(this.timers.get('here'));
    else
      this.follow(
        'here',
        () => this.here(),
        (text) => this.announcer.name(text),
      );
  }

  /** Says it all, changed or not. */
  async sayWhere(): Promise<void> {
    const { at, size } = this.cursor;
    const [across, down] = [at.x / size.x, at.y / size.y].map((share) => Math.ceil(10 * share));
    const [hand, here] = await Promise.all([this.inHand(), this.here()]);
    Object.assign(this.said, { hand, here });
    this.announcer.name(
      hand,
      here,
      t('{across} across and {down} down, out of 10', { across, down }),
    );
  }

  private follow(
    topic: keyof Describer['said'],
    read: () => Promise<string>,
    say: (text: string) => void,
  ): void {
    const settle = async (): Promise<void> => {
      const text = await read();
      if (text && text !== this.said[topic]) say(text);
      this.said[topic] = text;
    };
    clearTimeout(this.timers.get(topic));
    this.timers.set(
      topic,
      setTimeout(() => settle().catch(console.warn), SETTLED),
    );
  }

  private async inHand(): Promise<string> {
    const { item, holding } = this.options.choice;
    return item && holding ? this.phrasebook.inHand(item, holding) : '';
  }

  private async here(): Promise<string> {
    const { client } = this.options;
    const found = await Promise.all([client.ask('probe', this.cursor.cell), client.ask('things')]);
    return this.phrasebook.whatIsAt(...found);
  }
}
