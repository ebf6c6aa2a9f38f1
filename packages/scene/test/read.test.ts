import { expect, test } from 'vitest';
import { readScene } from '../src';

const SCENE = { splodge: 1, about: 'Crème brûlée', seconds: 2, steps: [{ do: 'look', name: 'é' }] };
const TEXT = JSON.stringify(SCENE, null, 2);

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['Windows line ends', TEXT.replaceAll('\n', '\r\n')],
  ['comments and trailing commas', `// mine\n${TEXT.replace(/\n}$/, ', /* end */ }')}`],
])('a scene saved with %s reads the same', (_, file) => {
  expect(readScene(file)).toEqual(SCENE);
});

test.each([
  [' \n', 'the scene file is empty'],
  ['{\n  "splodge": 1\n  "seconds": 2 }', 'line 3, column 3: this is not JSON (comma expected'],
  ['{ "seconds": NaN }', "this is not JSON (invalid symbol at 'NaN')"],
  [TEXT.slice(0, 40), 'this is not JSON'],
  [TEXT + TEXT, 'this is not JSON'],
  ['{ "seconds": 1, "seconds": 2 }', "line 1, column 17: 'seconds' is given twice"],
  ['['.repeat(100_000), 'is nested too deeply'],
  ['[]', 'the scene: expected an object'],
  ['{ "seconds": 1 }', 'splodge: is missing'],
  ['{ "splodge": 1, "second": 1 }', "no field called 'second'; did you mean 'seconds'?"],
  ['{ "splodge": 1, "__proto__": { "seconds": 1 } }', "no field called '__proto__'"],
  ['PK\x03\x04', 'this is a saved page or another zip, not a scene'],
])('a file that is not a scene is refused with the cause (%#)', (text, message) => {
  expect(() => readScene(text)).toThrow(message);
});
