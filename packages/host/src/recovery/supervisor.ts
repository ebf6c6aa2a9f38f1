import { Client } from '../protocol/client';
import type { ClientOptions, Failure } from '../protocol/client-options';
import type {
  FromWorker,
  JournalEntry,
  Port,
  Save,
  SavedPage,
  SavePoint,
  ToScribe,
  ToWorker,
  UnsavedPage,
} from '../protocol/messages';
import { WorldStopped } from '../protocol/open-questions';
import { entriesAfter, hasWork, NO_ACTIONS } from '../saving/journal';

export interface Workers {
  readonly world: Port<FromWorker, ToWorker>;
  readonly scribe: Port<Save, ToScribe>;
  stop(): void;
}

export interface SupervisorOptions
  extends Omit<ClientOptions, 'world' | 'scribe' | 'onFailed' | 'onSteady' | 'onTouched'> {
  /** Starts a fresh pair. Call `onDied` with the one that throws, or with 'missing' if either cannot be loaded. */
  startWorkers(onDied: (reason: string, which: 'world' | 'scribe' | 'missing') => void): Workers;
  /** Keeps a page that cannot be played where it will not be opened again. It must not reject. */
  setAside(bytes: Uint8Array, reason: string): Promise<void>;
  /** Stores the count of strikes that the next tab is to give `open`, if this one goes now. */
  onStrikes(count: number): void;
  /** The world stopped, and has been started again. */
  onRestarted?(reason: string): void;
  /** No page will help: the workers cannot start, or even a blank page stops them. */
  onGaveUp(reason: string): void;
}

/** A stop soon after opening is a strike against the page. At this many, the page is set aside. */
const MOST_STRIKES = 4;
/** If a finger was at work, its tool may be to blame and not the page. */
const STRIKES = { touched: 1, untouched: 2 };

type Checkpoint = SavedPage & { readonly point: SavePoint };

/** Keeps a world going. When it stops, this goes back to the last good page, without looping for ever. */
export class Supervisor {
  readonly client: Client;
  private workers: Workers;
  /** The newest save, and the one from before the latest stroke. */
  private latest: Checkpoint | undefined;
  private earlier: Checkpoint | undefined;
  private strikes = 0;
  /** The journal may hold whatever stopped the world, so it is replayed only once until a steady run. */
  private mayReplay = true;
  /** The page in hand was reached by replaying a journal, and has not been saved since. */
  private isReplayed = false;
  private isSteady = false;
  private isTouched = false;
  private isOpening = false;
  private isMissing = false;
  private isOnShow = true;
  /** A blank page was the last resort, and has not yet run steadily. */
  private isLastResort = false;
  /** A save from up to this many actions is of a page that has been closed. */
  private closedAt = -1;
  private recovering = Promise.resolve();

  constructor(private readonly options: SupervisorOptions) {
    this.workers = this.startWorkers();
    const { world, scribe } = this.workers;
    this.client = new Client({
      ...options,
      world,
      scribe,
      onSave: (save) => {
        if (save.point.actions <= this.closedAt) return Promise.reject(new Error('it is closed'));
        if (save.kind === 'open') {
          this.latest = { bytes: save.bytes, point: save.point };
          this.isReplayed = false;
        }
        return options.onSave(save);
      },
      onTouched: () => {
        if (this.isSteady || !this.earlier) this.earlier = this.latest;
        if (this.isTouched) return;
        this.isTouched = true;
        this.setStrikes(this.strikes);
      },
      onSteady: () => {
        this.isSteady = this.mayReplay = true;
        this.isLastResort = false;
        this.setStrikes(0);
      },
      onFailed: (reason, failure) => {
        this.recovering = this.recover(reason, failure);
      },
    });
  }

  /**
   * Opens the page that was left. Resolves with whether it is now in hand, and has not been set aside.
   * If it `isAhead`, the page has been through its journal already, which is kept until a save is stored.
   */
  async open(
    { journal = [], ...saved }: UnsavedPage,
    strikes = 0,
    isAhead = false,
  ): Promise<boolean> {
    const actions = isAhead ? this.client.journal.next + 1 : 0;
    this.latest = { ...saved, point: { ...NO_ACTIONS, actions } };
    this.strikes = strikes;
    if (strikes < MOST_STRIKES) this.client.journal.adopt(journal);
    // It may be the journal that kills the tab, so the save beneath it gets a try of its own.
    else if (hasWork(journal)) this.strikes -= STRIKES.untouched;
    if (this.strikes < MOST_STRIKES) await this.reopen();
    else await this.giveUpOnPage('Splodge stopped each time that it was opened');
    // Each try that fails begins another.
    for (let awaited: unknown; awaited !== this.recovering; await awaited)
      awaited = this.recovering;
    return this.latest !== undefined;
  }

  /**
   * Hides the world, saves its page and leaves a blank one, so that somebody else's can be opened. No
   * undo, save or restart brings this one back. Resolves with the journal that no stored save has taken in.
   */
  async close(): Promise<JournalEntry[]> {
    const { client } = this;
    for (let isSaved = false; !isSaved; ) {
      const { recovering } = this;
      await recovering;
      client.setVisible(false);
      // It is rejected if the world stops, which begins another recovery.
      await client.ask('status').catch(() => undefined);
      await client.saved();
      isSaved = recovering === this.recovering;
    }
    client.reportJournal();
    const unstored = client.journal.including([]);
    client.journal.adopt([]);
    client.ask('resume', {}).catch(() => undefined);
    this.closedAt = client.actionsSent;
    this.latest = this.earlier = undefined;
    this.isReplayed = this.isLastResort = false;
    this.mayReplay = true;
    this.setStrikes(0);
    return unstored;
  }

  /** Say when the tab is hidden or closed, and when it is back. One that vanishes on show has crashed. */
  setOnShow(isOnShow: boolean): void {
    this.isOnShow = isOnShow;
    this.setStrikes(this.strikes);
  }

  private startWorkers(): Workers {
    const workers = this.options.startWorkers((reason, which) => {
      if (workers !== this.workers) return;
      this.isMissing ||= which === 'missing';
      this.client.fail(reason, which === 'world' ? which : 'scribe');
    });
    return workers;
  }

  /**
   * A tab that dies cannot write its strikes down, so they are written beforehand. They are taken back
   * once the page has run steadily or has been touched, since it has then opened well enough.
   */
  private setStrikes(count: number): void {
    this.strikes = count;
    const hasOpened = this.isSteady || this.isTouched;
    const isAtRisk = this.isOnShow && !hasOpened && this.latest !== undefined;
    this.options.onStrikes(count + (isAtRisk ? STRIKES.untouched : 0));
  }

  private async recover(reason: string, { hadStarted, wasPlaying }: Failure): Promise<void> {
    // While the world is not playing, it is some page of the gallery that was being read.
    const isToBlame = (wasPlaying || this.isOpening) && !this.isSteady && !this.isReplayed;
    const more = STRIKES[this.isTouched ? 'touched' : 'untouched'];
    this.isSteady = this.isTouched = false;
    this.setStrikes(this.strikes + (isToBlame ? more : 0));
    await this.client.saved();
    this.workers.stop();
    if (!hadStarted || this.isMissing || (this.strikes >= MOST_STRIKES && this.isLastResort)) {
      this.options.onStrikes(0);
      this.options.onGaveUp(reason);
      return;
    }
    if (this.strikes >= MOST_STRIKES) await this.giveUpOnPage(reason);
    this.workers = this.startWorkers();
    await this.reopen(this.workers);
    this.options.onRestarted?.(reason);
  }

  private async reopen(workers?: Workers): Promise<void> {
    const { client } = this;
    const { point, ...saved } = this.latest ?? { point: NO_ACTIONS };
    if (!this.mayReplay) client.journal.cutAt(point);
    const page = { ...saved, journal: entriesAfter(client.journal.including([]), point) };
    this.isReplayed = page.journal.length > 0;
    // The replay at the start of a visit does not use up the one that a later stop is allowed.
    if (workers) this.mayReplay = false;
    client.reportJournal();
    this.setStrikes(this.strikes);
    this.isOpening = true;
    try {
      await (workers ? client.reconnect(workers, page) : client.ask('resume', page));
    } catch (error) {
      // If the world has stopped, `recover` has already been called.
      if (error instanceof WorldStopped) return;
      this.earlier = undefined;
      await this.giveUpOnPage((error as Error).message);
    } finally {
      this.isOpening = false;
    }
  }

  private async giveUpOnPage(reason: string): Promise<void> {
    const { latest, earlier, client } = this;
    if (latest?.bytes) await this.options.setAside(latest.bytes, reason);
    client.journal.adopt([]);
    client.reportJournal();
    this.latest = earlier === latest ? undefined : earlier;
    this.earlier = undefined;
    this.isLastResort = this.latest === undefined;
    this.setStrikes(0);
  }
}
