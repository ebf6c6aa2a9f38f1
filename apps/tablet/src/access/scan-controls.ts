import { ARROWS } from '../controls/arrows';
import { t } from '../language';
import { pointer, WAY_OUT } from './art';
import type { Highlight } from './highlight';
import { ARROW_NAMES } from './pad';
import { type Branch, boxOf, controlsOf, inRows, isGroup, labelOf } from './scan-tree';
import type { Scanner, Stop } from './scanner';

/** Milliseconds for which a scanned arrow key stays down, which is how long the level tips the page. */
const KEY_MS = 1500;

export interface Scan {
  readonly scanner: Scanner;
  readonly highlight: Highlight;
  /** Says a stop's name. */
  name(text: string): void;
}

/** How a scan of some controls ended: by its way out, or with a control that `press` finished on. */
export type Ending = 'way-out' | 'finished' | 'interrupted';

export function wayOut({ highlight, name }: Scan, from: Branch): Stop {
  return {
    show() {
      highlight.show(boxOf(from), 'way-out', WAY_OUT);
      name(t('Back'));
    },
  };
}

/**
 * Scans groups, and then what is in the one that is chosen. `press` works a control, and says whether
 * to stay on it, as for undo, which may be wanted again.
 */
export async function scanControls(
  scan: Scan,
  all: readonly Branch[],
  press: (control: HTMLElement) => Promise<boolean>,
  hasWayOut = true,
): Promise<Ending> {
  const branches = inRows(all);
  const stops: Stop[] = branches.map((branch) => ({
    show() {
      controlsOf(branch)[0].scrollIntoView({ block: 'center', inline: 'nearest' });
      scan.highlight.show(boxOf(branch), isGroup(branch) ? 'group' : 'control');
      scan.name(labelOf(branch));
    },
  }));
  if (hasWayOut) stops.push(wayOut(scan, { label: undefined, branches }));
  for (let at = 0; ; ) {
    const stop = await scan.scanner.pick(stops, at);
    if (!stop) return 'interrupted';
    at = stops.indexOf(stop);
    const branch = branches[at];
    if (!branch) return 'way-out';
    if (isGroup(branch)) {
      const ending = await scanControls(scan, branch.branches, press);
      if (ending !== 'way-out') return ending;
    } else if (!(await press(branch))) return 'finished';
  }
}

function arrowsOf(control: HTMLElement): string[] {
  if (control.matches('[role=slider], [type=range], select'))
    return control.ariaOrientation === 'vertical' || control.matches('select')
      ? ['ArrowUp', 'ArrowDown']
      : ['ArrowRight', 'ArrowLeft'];
  return control.ariaKeyShortcuts?.split(' ').filter((key) => ARROWS.has(key)) ?? [];
}

/** A browser's own controls do not answer keys that a script sends. */
function pressArrow(control: HTMLElement, key: string): void {
  const { x = 0, y = 0 } = ARROWS.get(key) ?? {};
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + y + control.length) % control.length;
  else if (control instanceof HTMLInputElement) control.stepUp(x * (control.step ? 1 : 10));
  else {
    const send = (type: string): boolean =>
      control.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    send('keydown');
    setTimeout(send, KEY_MS, 'keyup');
    return;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Presses a control or, if it is worked by the arrow keys, scans those. Returns whether to stay on it. */
export async function work(scan: Scan, control: HTMLElement): Promise<boolean> {
  const keys = arrowsOf(control);
  if (keys.length === 0) {
    control.click();
    return control.ariaPressed === null;
  }
  const stops = keys.map((key) => ({
    show() {
      scan.highlight.show(boxOf(control), 'control', pointer(ARROWS.get(key) ?? { x: 1, y: 0 }));
      scan.name(t(ARROW_NAMES[key]));
    },
  }));
  for (let at = 0; ; ) {
    const stop = await scan.scanner.pick([...stops, wayOut(scan, control)], at);
    at = stop ? stops.indexOf(stop) : -1;
    if (at < 0) return false;
    pressArrow(control, keys[at]);
  }
}
