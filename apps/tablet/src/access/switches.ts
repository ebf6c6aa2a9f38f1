import { ARROWS } from '../controls/arrows';
import type { Cursor } from './cursor';
import { Highlight } from './highlight';
import type { Pad } from './pad';
import { scanControls, work } from './scan-controls';
import { type PageScan, scanPage } from './scan-page';
import { type Branch, branchesIn, controlsOf, isGroup, topRoom } from './scan-tree';
import { Scanner } from './scanner';
import { accessSettings, onAccessChange } from './settings';

/** Milliseconds after Tab or an arrow for which Space and Enter are a keyboard's, so that a grown-up can use one. */
const KEYBOARD_MS = 10_000;
const TEXT = 'textarea, input:not([type]), [type=text]';

interface SwitchesOptions {
  readonly page: HTMLElement;
  readonly cursor: Cursor;
  readonly pad: Pad;
  name(text: string): void;
}

/** Folds any tray that is open. A script's Escape does not close a dialog. */
function foldTrays(): void {
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
}

/** Works the whole app with one or two switches, which send Space and Enter. */
export class Switches {
  private readonly scan: PageScan;
  private readonly changes = new MutationObserver(() => this.isStale() && this.restart());
  /** What was on show when the present scan began. */
  private seen: readonly HTMLElement[] = [];
  /** The room in which a control was last pressed. What appears elsewhere is only a room filling up. */
  private pressedIn: HTMLElement | undefined;
  /** A control of the tray that the scan went into by itself, until something is pressed. */
  private entered: HTMLElement | undefined;
  private count = 0;
  private isRunning = false;
  private isRestarting = false;
  /** A grown-up is using a dialog, which a scan would scroll from under her finger. A switch ends it. */
  private isAside = false;
  private tabbedAt = Number.NEGATIVE_INFINITY;

  constructor(options: SwitchesOptions) {
    const highlight = new Highlight();
    this.scan = { ...options, highlight, scanner: new Scanner(() => highlight.rest()) };
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, (event) => this.hear(event), { capture: true });
    for (const type of ['pointerdown', 'wheel'])
      window.addEventListener(type, () => this.standAside(), { capture: true });
    onAccessChange(() => this.followSettings());
    this.followSettings();
  }

  /** Goes back to the first stop, since what is on the screen has changed. */
  restart(): void {
    this.isRestarting = true;
    this.scan.scanner.interrupt();
  }

  private followSettings(): void {
    const { switches, dwell } = accessSettings();
    this.scan.scanner.dwell = switches === 1 ? dwell : undefined;
    if (switches === this.count) return;
    this.count = switches;
    this.restart();
    if (switches && !this.isRunning) this.run();
  }

  private standAside(): void {
    if (this.isAside || topRoom() === document.body) return;
    this.isAside = true;
    this.restart();
  }

  private hear(event: KeyboardEvent): void {
    const { key, type, repeat, target } = event;
    if (event.isTrusted && (key === 'Tab' || ARROWS.has(key))) {
      this.tabbedAt = performance.now();
      this.standAside();
    }
    const isKeyboard =
      performance.now() - this.tabbedAt < KEYBOARD_MS || (target as Element).matches?.(TEXT);
    if (!this.count || isKeyboard || (key !== ' ' && key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === 'keyup' || repeat) return;
    if (this.isAside) {
      this.isAside = false;
      this.restart();
    } else if (this.count === 2 && key === ' ') this.scan.scanner.step();
    else this.scan.scanner.choose();
  }

  private branches(): Branch[] {
    const isPad = (branch: Branch): boolean =>
      this.scan.pad.element.contains(controlsOf(branch)[0]);
    return branchesIn(topRoom()).filter((branch) => !isPad(branch));
  }

  private isStale(): boolean {
    const { seen: controls } = this;
    const now = this.branches().flatMap(controlsOf);
    return now.length !== controls.length || now.some((control, at) => control !== controls[at]);
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    const attributeFilter = ['hidden', 'class', 'open', 'inert', 'disabled'];
    this.changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
    while (this.count) await this.scanRoom();
    this.changes.disconnect();
    this.scan.highlight.hide();
    this.isRunning = false;
  }

  /** Scans from the top of the table or the dialog, or from a tray that has just opened there. */
  private async scanRoom(): Promise<void> {
    const { scan, seen } = this;
    const [room, branches] = [topRoom(), this.branches()];
    this.seen = branches.flatMap(controlsOf);
    if (room !== this.pressedIn) this.pressedIn = undefined;
    this.isRestarting = false;
    this.isAside &&= room !== document.body;
    if (this.isAside || branches.length === 0) {
      await scan.scanner.pick([{ show: () => scan.highlight.hide() }]);
      return;
    }
    const press = async (control: HTMLElement): Promise<boolean> => {
      [this.pressedIn, this.entered] = [room, undefined];
      if (control !== scan.page) return (await work(scan, control)) && !this.isRestarting;
      foldTrays();
      this.seen = this.branches().flatMap(controlsOf);
      await scanPage(scan, () => !this.isRestarting);
      return false;
    };
    const isNew = (branch: Branch): boolean => {
      const controls = controlsOf(branch);
      return 2 * controls.filter((each) => !seen.includes(each)).length > controls.length;
    };
    const groups = this.pressedIn ? branches.filter(isGroup) : [];
    const isEntered = (group: Branch): boolean => controlsOf(group)[0] === this.entered;
    const opened = groups.find(isEntered) ?? groups.find(isNew);
    this.entered = opened && controlsOf(opened)[0];
    if (opened) {
      if ((await scanControls(scan, opened.branches, press)) !== 'way-out') return;
      this.pressedIn = undefined;
      foldTrays();
    } else if (room instanceof HTMLDialogElement) {
      const isLeft = (await scanControls(scan, branches, press)) === 'way-out';
      if (isLeft && room.dispatchEvent(new Event('cancel', { cancelable: true }))) room.close();
    } else await scanControls(scan, branches, press, false);
  }
}
