// Finds what can be pressed from the DOM's roles and boxes alone, so a new control needs no code here.
import type { Box } from '../layout';

/** A control, or a group of them. */
export type Branch = HTMLElement | Group;

export interface Group {
  readonly label: string | undefined;
  readonly branches: readonly Branch[];
}

const CONTROLS = 'button, input, select, summary, a[href], [tabindex="0"]';
const GROUPS = '[role=group], [role=radiogroup], [role=toolbar], fieldset, section';
const SHUT = '[inert], :disabled, details:not([open]) > :not(summary)';
/** A longer list is scanned a row at a time. */
const LONGEST = 7;

export const isGroup = (branch: Branch): branch is Group => 'branches' in branch;

/** The dialog on top, which makes all else inert. */
export function topRoom(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
}

export function controlsOf(branch: Branch): HTMLElement[] {
  return isGroup(branch) ? branch.branches.flatMap(controlsOf) : [branch];
}

/** A group with no name is told by all that is in it, for a child who scans by ear. */
export function labelOf(branch: Branch): string {
  if (isGroup(branch)) return branch.label ?? branch.branches.map(labelOf).join(', ');
  return branch.ariaLabel ?? (branch.closest('label') ?? branch).textContent ?? '';
}

/** A checkbox or a radio button is seen as its whole label. */
export function boxOf(branch: Branch): Box {
  const boxes = controlsOf(branch).map((each) =>
    (each.closest('label') ?? each).getBoundingClientRect(),
  );
  const [x, y] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const width = Math.max(...boxes.map(({ right }) => right)) - x;
  return { x, y, width, height: Math.max(...boxes.map(({ bottom }) => bottom)) - y };
}

function isShown(control: HTMLElement): boolean {
  return control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible';
}

/** What is on show in `parent`, in the document's order. */
export function branchesIn(parent: Element): Branch[] {
  return [...parent.children].flatMap((child): Branch[] => {
    if (!(child instanceof HTMLElement) || child.hidden || child.matches(SHUT)) return [];
    if (child.matches(CONTROLS)) return isShown(child) ? [child] : [];
    const branches = branchesIn(child);
    const isWhole = child.matches(GROUPS)
      ? branches.length > 1
      : branches.length > 2 && !branches.some(isGroup);
    const label = child.ariaLabel ?? child.querySelector('h2, legend')?.textContent ?? undefined;
    return isWhole ? [{ label, branches }] : branches;
  });
}

/** Runs of neighbours that lie in one line across the screen, or down it. */
function linesOf(branches: readonly Branch[], axis: 'x' | 'y'): Branch[][] {
  const extent = axis === 'y' ? 'height' : 'width';
  const lines: Branch[][] = [];
  let first: Box | undefined;
  for (const branch of branches) {
    const box = boxOf(branch);
    const middle = box[axis] + box[extent] / 2;
    if (!first || middle < first[axis] || middle > first[axis] + first[extent]) {
      first = box;
      lines.push([]);
    }
    lines[lines.length - 1].push(branch);
  }
  return lines;
}

/** Splits a long list into its rows or columns or, if it is one line, into about as many parts as each has controls. */
export function inRows(branches: readonly Branch[]): readonly Branch[] {
  if (branches.length <= LONGEST || branches.some(isGroup)) return branches;
  const each = Math.ceil(Math.sqrt(branches.length));
  const parts = Array.from({ length: Math.ceil(branches.length / each) }, (_, at) =>
    branches.slice(at * each, (at + 1) * each),
  );
  const isGrid = ({ length }: Branch[][]): boolean => length > 1 && length <= branches.length / 2;
  const rows = [linesOf(branches, 'y'), linesOf(branches, 'x')].find(isGrid);
  // Pairs would be nearly as slow to scan as single controls.
  return (rows && rows.length <= LONGEST ? rows : parts).map((row) =>
    row.length > 1 ? { label: undefined, branches: row } : row[0],
  );
}
