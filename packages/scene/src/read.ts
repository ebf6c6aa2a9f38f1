import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, noSuch, within } from '@splodge/kernel';
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { inUsualCase } from './letter-case';
import { checkScene, type Scene } from './scene';

const OPTIONS = { allowTrailingComma: true };
/** An hour of recorded fingers is about 20 MB. */
const LARGEST_SCENE = 32 * 1024 * 1024;
/** No real scene is nested this deeply, and the parser could overflow the stack on one that is. */
const DEEPEST = 32;

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

/** Bytes in another encoding decode to NUL or U+FFFD, which would silently change a name. */
function checkEncoding(text: string, offset: number, length: number): void {
  const token = text.slice(offset, offset + length);
  if (token.includes('\ufffd') || token.includes('\0'))
    throw new InputError('this is not UTF-8 text; save the file as UTF-8', placeOf(text, offset));
}

function notJson(text: string, { error, offset, length }: ParseError): InputError {
  const fault = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = text.slice(offset, offset + Math.min(length, 20)).split(/[\r\n]/)[0];
  const where = found ? `at '${found}'` : 'at the end of the file';
  return new InputError(`this is not JSON (${fault} ${where})`, placeOf(text, offset));
}

/** Refuses what the parser would accept in silence, such as a field that is given twice. */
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
      onLiteralValue: (_, offset, length) => checkEncoding(text, offset, length),
      // Stops at the first fault, because a big file of junk has millions.
      onError(error, offset, length) {
        checkEncoding(text, offset, length);
        throw notJson(text, { error, offset, length });
      },
    },
    OPTIONS,
  );
}

/** Reads a scene file: UTF-8, or UTF-16 with a byte order mark. Comments and trailing commas are allowed. */
export function readScene(file: Uint8Array | string): Scene {
  if (file.length > LARGEST_SCENE)
    throw new InputError(`the scene file is too big: it is over ${LARGEST_SCENE >> 20} MB`);
  const text = typeof file === 'string' ? file.replace(/^\ufeff/, '') : legacyHookDecode(file);
  if (text.trim() === '') throw new InputError('the scene file is empty');
  if (text.startsWith('PK\x03\x04'))
    throw new InputError('this is a saved page or another zip, not a scene');
  checkShape(text);
  const data: unknown = parse(text, [], OPTIONS);
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  return within(isObject ? '' : 'the scene', () => checkScene(inUsualCase(data)));
}
