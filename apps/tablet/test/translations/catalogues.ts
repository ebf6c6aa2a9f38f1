// Finds every message, and reads and writes the catalogues that translate them.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { views } from '@splodge/preset/view';
import { loadTray } from '@splodge/view';
import ts from 'typescript';
import { LANGUAGES } from '../../src/language/languages';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const TRANSLATED = Object.keys(LANGUAGES).filter((language) => language !== 'en');

/** Every string that this source gives straight to `t` or `msg`. */
export function messagesIn(source) {
  const found = [];
  const take = (node) => {
    if (ts.isStringLiteralLike(node)) found.push(node.text);
    else if (ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach(take);
    else if (ts.isTemplateExpression(node))
      throw new Error(`a message cannot be a template: ${node.head.text}`);
  };
  const visit = (node) => {
    if (ts.isCallExpression(node) && ['t', 'msg'].includes(node.expression.escapedText))
      take(node.arguments[0]);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest));
  return found;
}

function messagesOfApp() {
  const folder = join(ROOT, 'apps/tablet/src');
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .filter((source) => /\b(t|msg)\(/.test(source))
    .flatMap(messagesIn);
}

async function labelsOf({ shelf = [], buttons = [], swatches = [], starts = [], cards = [] }) {
  const lazy = [starts, cards].map((list) => (typeof list === 'function' ? list() : list));
  const loaded = await Promise.all([...lazy, ...shelf.map(loadTray)]);
  return [...shelf, ...buttons, ...swatches, ...loaded.flat()].map(({ label }) => label);
}

function sentencesOf({ names = {}, news = {}, conditions = [] } = {}) {
  const said = [...Object.values(news), ...conditions].flatMap(({ says, saysBy }) => [
    says,
    saysBy,
  ]);
  return [...Object.values(names), ...said.filter(Boolean)];
}

/** The app, and each of our views that has any words. */
export async function findOwners() {
  const owners = [{ folder: 'apps/tablet/src/language/translations', messages: messagesOfApp() }];
  for (const view of views) {
    const folder = `packages/plugin-${view.id}/src/view/translations`;
    const messages = [...(await labelsOf(view)), ...sentencesOf(view.words)];
    if (messages.length > 0 || existsSync(join(ROOT, folder)))
      owners.push({ view, folder, messages });
  }
  return owners.map((owner) => ({ ...owner, messages: [...new Set(owner.messages)].sort() }));
}

export function readCatalogue({ folder }, language) {
  const file = join(ROOT, folder, `${language}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** Adds an empty entry for each new message, and drops stale ones. A message that has moved keeps its translation. */
export function updateCatalogues(owners, language) {
  const entries = owners.flatMap((owner) => Object.entries(readCatalogue(owner, language)));
  const known = new Map(entries.filter(([, translation]) => translation));
  for (const owner of owners) {
    const own = readCatalogue(owner, language);
    const fresh = owner.messages.map((message) => [
      message,
      own[message] || known.get(message) || '',
    ]);
    // Marks of direction would be invisible in an editor.
    const text = JSON.stringify(Object.fromEntries(fresh), null, 2).replace(
      /\p{Cf}/gu,
      (mark) => `\\u${mark.charCodeAt(0).toString(16)}`,
    );
    mkdirSync(join(ROOT, owner.folder), { recursive: true });
    writeFileSync(join(ROOT, owner.folder, `${language}.json`), `${text}\n`);
  }
}
