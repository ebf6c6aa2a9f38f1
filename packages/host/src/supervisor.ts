import { Client, type ClientOptions, type Failure, WorldStopped } from './client';
import type { FromScribe, FromWorker, Port, SaveOrder, ToWorker } from './protocol';

export interface Workers {
  readonly world: Port<FromWorker, ToWorker>;
  readonly scribe: Port<FromScribe, SaveOrder>;
  stop(): void;
}

export interface SupervisorOptions
  extends Omit<ClientOptions, 'world' | 'scribe' | 'onFailed' | 'onSteady' | 'onTouched'> {
  /** Starts a fresh pair. Call `onDied` with the one that throws, or with 'missing' if either cannot be loaded. */
  startWorkers(onDied: (reason: string, which: 'world' | 'scribe' | 'missing') => void): Workers;
  /** Keeps a page that cannot be played where it will not be opened again. It must not reject. */
  setAside(bytes: Uint8Array, reason: string): Promise<void>;
  /** A number that outlives the tab. */
  readonly strikes: { recall(): number; remember(count: number): void };
  /** The world stopped, and has been started again. */
  onRestarted?(reason: string): void;
  /** No page will help: the workers cannot start, or even a blank page stops them. */
  onGaveUp(reason: string): void;
}

/** A page is set aside when it has this many strikes, which a steady run wipes out. */
const OUT = 4;
/** If a finger was at work, its tool may be to blame and not the page. */
const STRIKES = { touched: 1, untouched: 2 };

/** Keeps a world going: when it stops, goes back to the last good page, and never round in circles. */
export class Supervisor {
  readonly client: Client;
  private workers: Workers;
  /** The newest save, and the one from before the latest stroke. */
  private latest: Uint8Array | undefined;
  private earlier: Uint8Array | undefined;
  private strikes: number;
  private isSteady = false;
  private isTouched = false;
  private isOpening = false;
  private isMissing = false;
  private isOnShow = true;
  /** A blank page was the last resort, and has not yet run steadily. */
  private isLastResort = false;
  private recovering = Promise.resolve();

  constructor(private readonly options: SupervisorOptions) {
    this.strikes = options.strikes.recall();
    this.workers = this.startWorkers();
    const { world, scribe } = this.workers;
    this.client = new Client({
      ...options,
      world,
      scribe,
      onSave: (kind, bytes) => {
        if (kind === 'open') this.latest = bytes;
        return options.onSave(kind, bytes);
      },
      onTouched: () => {
        this.isTouched = true;
        if (this.isSteady || !this.earlier) this.earlier = this.latest;
      },
      onSteady: () => {
        this.isSteady = true;
        this.isLastResort = false;
        this.setStrikes(0);
      },
      onFailed: (reason, failure) => {
        this.recovering = this.recover(reason, failure);
      },
    });
  }

  /** Opens the page that was left. Resolves with whether it is now in hand, and has not been set aside. */
  async open(bytes: Uint8Array): Promise<boolean> {
    this.latest = bytes;
    if (this.strikes >= OUT)
      await this.giveUpOnPage('Splodge stopped each time that it was opened');
    else await this.reopen();
    // Each try that fails begins another.
    for (let awaited: unknown; awaited !== this.recovering; await awaited)
      awaited = this.recovering;
    return this.latest !== undefined;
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

  /** A tab that dies cannot write its strikes down, so they are written beforehand and taken back. */
  private setStrikes(count: number): void {
    this.strikes = count;
    const isAtRisk = this.isOnShow && !this.isSteady && this.latest !== undefined;
    this.options.strikes.remember(count + (isAtRisk ? STRIKES.untouched : 0));
  }

  private async recover(reason: string, { hadStarted, wasPlaying }: Failure): Promise<void> {
    // In the gallery it is some other page that was being read.
    const isToBlame = (wasPlaying || this.isOpening) && !this.isSteady;
    const more = STRIKES[this.isTouched ? 'touched' : 'untouched'];
    this.isSteady = this.isTouched = false;
    this.setStrikes(this.strikes + (isToBlame ? more : 0));
    await this.client.saved();
    this.workers.stop();
    if (!hadStarted || this.isMissing || (this.strikes >= OUT && this.isLastResort)) {
      this.options.strikes.remember(0);
      this.options.onGaveUp(reason);
      return;
    }
    if (this.strikes >= OUT) await this.giveUpOnPage(reason);
    this.workers = this.startWorkers();
    await this.reopen(this.workers);
    this.options.onRestarted?.(reason);
  }

  private async reopen(workers?: Workers): Promise<void> {
    const { client, latest } = this;
    this.setStrikes(this.strikes);
    this.isOpening = true;
    try {
      if (workers) await client.reconnect(workers, latest);
      else if (latest) await client.ask('open', latest);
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
    const { latest, earlier } = this;
    if (latest) await this.options.setAside(latest, reason);
    this.latest = earlier === latest ? undefined : earlier;
    this.earlier = undefined;
    this.isLastResort = this.latest === undefined;
    this.setStrikes(0);
  }
}
