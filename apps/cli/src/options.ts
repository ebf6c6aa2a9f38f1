import { PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';
import { InvalidArgumentError } from 'commander';

/** `Number` alone would read '' as 0 and '0x10' as 16. */
function decimal(text: string): number {
  return /^\s*\+?(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : Number.NaN;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = decimal(text);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** For a flag that may be given many times. */
export function each(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function ids(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (!names.includes('')) return [...earlier, ...names];
  throw new InvalidArgumentError('Expected ids with commas between, such as paints,hand.');
}

export function seconds(text: string): number {
  if (decimal(text) >= 0) return decimal(text);
  throw new InvalidArgumentError('Expected a number of seconds, such as 1.5.');
}

export function rect(text: string): Rect {
  const numbers = text.split(',').map(decimal);
  const [x, y, width, height] = numbers;
  const isOnPage = x + width <= PAGE_WIDTH && y + height <= PAGE_HEIGHT;
  if (numbers.length === 4 && isOnPage && width >= 1 && height >= 1) return [x, y, width, height];
  throw new InvalidArgumentError(
    `Expected x,y,width,height in cells, inside the page of ${PAGE_WIDTH} by ${PAGE_HEIGHT}.`,
  );
}
