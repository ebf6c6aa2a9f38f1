import type { LookReport, Report, Scene } from '@splodge/scene';

/** More than this is for `--json`. */
const MOST_LINES = 20;

function amount(value: number): string {
  return String(Number(value.toFixed(2)));
}

function section(title: string, lines: readonly string[]): string[] {
  const shown = lines.slice(0, MOST_LINES);
  if (lines.length > MOST_LINES) shown.push(`and ${lines.length - MOST_LINES} more (see --json)`);
  return lines.length > 0 ? ['', title, ...shown.map((line) => `  ${line}`)] : [];
}

function describeLook({ paper, things }: LookReport): string[] {
  const matter = Object.entries(paper).map(([name, value]) => `${name} ${amount(value)}`);
  return [
    `paper: ${matter.join(', ')}`,
    ...things.map(({ id, kind, x, y }) => `${id} (${kind}) at ${amount(x)}, ${amount(y)}`),
  ];
}

/** A report for people. Scripts read `--json`, so this wording is free to change. */
export function summarise(scene: Scene, { hash, events, looks, ledger }: Report): string {
  const row = (name: string, ...cells: string[]): string =>
    name.padEnd(8) + cells.map((cell) => cell.padStart(12)).join('');
  const accounts = Object.entries(ledger).map(([name, { added, removed, present }]) =>
    row(name, ...[added, removed, present].map(amount)),
  );
  return [
    ...(scene.about ? [scene.about] : []),
    `Ran ${scene.seconds} s. Hash ${hash}`,
    ...section(
      'Events',
      events.map(({ at, id, event }) => `${at.toFixed(2)} s  ${id} ${event}`),
    ),
    ...Object.entries(looks).flatMap(([name, look]) =>
      section(`Look '${name}'`, describeLook(look)),
    ),
    ...section('Ledger', [row('', 'added', 'removed', 'present'), ...accounts]),
  ].join('\n');
}
