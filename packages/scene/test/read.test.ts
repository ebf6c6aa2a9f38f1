import { InputError } from '@splodge/kernel';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScene } from '../src';

const SCENE = { splodge: 1, about: 'Crème brûlée', seconds: 2, steps: [{ do: 'look', name: 'é' }] };
const TEXT = JSON.stringify(SCENE, null, 2);

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  [
    'Windows-1252 in a comment',
    Buffer.concat([Buffer.from('// café\n', 'latin1'), Buffer.from(TEXT)]),
  ],
  ['capitals', TEXT.replace('seconds', 'SECONDS').replace('steps', 'Steps').replace('"do', '"Do')],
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
  [' '.repeat(33 << 20), 'the scene file is too big: it is over 32 MB'],
  ['{ "steps": [{ "x": 1, "X": 2 }] }', 'steps[0].x: is given twice'],
  ['{ "\\u001b[2J": 1 }', "no field called '\\x1b[2j'"],
  [
    Buffer.from(TEXT, 'latin1'),
    'line 3, column 12: this is not UTF-8 text; save the file as UTF-8',
  ],
  [Buffer.from(TEXT, 'utf16le'), 'this is not UTF-8 text'],
  [Buffer.from(TEXT, 'utf16le').swap16(), 'this is not UTF-8 text'],
  ['[]', 'the scene: expected an object'],
  ['{ "seconds": 1 }', 'splodge: is missing'],
  ['{ "splodge": 1, "second": 1 }', "no field called 'second'; did you mean 'seconds'?"],
  ['{ "splodge": 1, "__proto__": { "seconds": 1 } }', "no field called '__proto__'"],
  ['PK\x03\x04', 'this is a saved page or another zip, not a scene'],
])('a file that is not a scene is refused with the cause (%#)', (text, message) => {
  expect(() => readScene(text)).toThrow(message);
});

test('a file with bytes changed, added or cut out is a scene or an input error, on one line', () => {
  const files = fc.constantFrom(Buffer.from(TEXT), Buffer.from(`\ufeff${TEXT}`, 'utf16le'));
  const junk = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.json().map((json) => Buffer.from(json)),
  );
  fc.assert(
    fc.property(files, fc.nat(200), fc.nat(200), junk, (file, from, cut, added) => {
      try {
        readScene(
          Buffer.concat([
            file.subarray(0, from),
            added,
            file.subarray(from + (cut % 7 ? cut % 5 : cut)),
          ]),
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^[^\p{Cc}]{1,300}$/u);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
