import { cpus } from 'node:os';
import type { Result, Row } from './row';

const START = '<!-- figures -->';
const END = '<!-- /figures -->';

export interface Line {
  readonly row: Row;
  readonly result: Result;
}

function hardware(): string {
  const cores = cpus();
  const system = `${process.platform} ${process.arch}`;
  return `${cores.length} cores of ${cores[0].model.trim()}, ${system}, Node ${process.versions.node}`;
}

function table(heads: readonly string[], rows: readonly string[][]): string {
  return [heads, heads.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export function verdictOf({ isMet }: Result, met: string, missed: string): string {
  if (isMet === undefined) return '';
  return isMet ? met : missed;
}

/** Puts the figures in place of those that a page has between its two marks. */
export function withFigures(page: string, lines: readonly Line[]): string {
  const [from, to] = [page.indexOf(START), page.indexOf(END)];
  if (from < 0 || to < from) throw new Error(`the page needs the marks ${START} and ${END}`);
  const verdicts = lines.map(({ row, result }) => [
    row.work,
    row.target,
    result.figure,
    verdictOf(result, 'met', '**missed**'),
  ]);
  const details = lines.map(({ row, result }) => [`\`${row.id}\``, result.details.join('<br>')]);
  return [
    page.slice(0, from) + START,
    `Measured on ${hardware()}.`,
    table(['Work', 'Target', 'Measured', ''], verdicts),
    table(['Row', 'Behind the figure'], details),
    page.slice(to),
  ].join('\n\n');
}
