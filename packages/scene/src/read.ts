import { InputError, noSuch, within } from '@splodge/kernel';
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { inUsualCase } from './letter-case';
import { checkScene, type Scene } from './scene';

const OPTIONS = { allowTrailingComma: true };
/** An hour of recorded fingers is about 20 MB. */
const LARGEST_SCENE = 32 * 1024 * 1024;
/** A scene is never this deep, and the parser recurses. */
const DEEPEST = 32;

/** JSON starts with an ASCII character, so UTF-16 shows itself even with no byte order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors save.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

function notJson(text: string, { error, offset, length }: ParseError): InputError {
  const fault = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = text.slice(offset, offset + Math.min(length, 20)).split(/[\r\n]/)[0];
  const where = found ? `at '${found}'` : 'at the end of the file';
  return new InputError(`this is not JSON (${fault} ${where})`, placeOf(text, offset));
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
    // The parser would hide this one from the check for unknown fields.
    if (name === '__proto__')
      throw new InputError(noSuch('field', name, []), placeOf(text, offset));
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
      // At the first fault: a big file of junk has millions.
      onError(error, offset, length) {
        throw notJson(text, { error, offset, length });
      },
    },
    OPTIONS,
  );
}

/** Reads a scene file as people save it: UTF-8 or UTF-16, with comments and trailing commas. */
export function readScene(file: Uint8Array | string): Scene {
  if (file.length > LARGEST_SCENE)
    throw new InputError(`the scene file is too big: it is over ${LARGEST_SCENE >> 20} MB`);
  const text = (typeof file === 'string' ? file : decode(file)).replace(/^\ufeff/, '');
  if (text.trim() === '') throw new InputError('the scene file is empty');
  if (text.startsWith('PK\x03\x04'))
    throw new InputError('this is a saved page or another zip, not a scene');
  checkShape(text);
  const data: unknown = parse(text, [], OPTIONS);
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  return within(isObject ? '' : 'the scene', () => checkScene(inUsualCase(data)));
}
