import { InputError, within } from '@splodge/kernel';
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { checkScene, type Scene } from './scene';

const OPTIONS = { allowTrailingComma: true };
/** A scene is never this deep, and the parser recurses. */
const DEEPEST = 32;

/** JSON starts with an ASCII character, so UTF-16 shows itself even with no byte order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

/** The parser would keep the last of two equal fields and say nothing. */
function checkShape(text: string): void {
  const open: Set<string>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Set()) > DEEPEST)
      throw new InputError('is nested too deeply', placeOf(text, offset));
  };
  const leave = (): void => void open.pop();
  const onObjectProperty = (name: string, offset: number): void => {
    const seen = open[open.length - 1];
    if (seen.has(name)) throw new InputError(`'${name}' is given twice`, placeOf(text, offset));
    seen.add(name);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty,
    },
    OPTIONS,
  );
}

/** Reads a scene file as people save it: UTF-8 or UTF-16, with comments and trailing commas. */
export function readScene(file: Uint8Array | string): Scene {
  const text = (typeof file === 'string' ? file : decode(file)).replace(/^\ufeff/, '');
  if (text.trim() === '') throw new InputError('the scene file is empty');
  checkShape(text);
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, OPTIONS);
  if (errors.length > 0) {
    const fault = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new InputError(`this is not JSON (${fault})`, placeOf(text, errors[0].offset));
  }
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  return within(isObject ? '' : 'the scene', () => checkScene(data));
}
