import { definePlugin, World } from '@splodge/kernel';
import { writePage } from '@splodge/page-file';
import { expect, test } from 'vitest';
import { loadPage } from '../src/pages';
import { workIn } from './splodge';

const spinner = definePlugin({
  id: 'spinner',
  version: '1.0.0',
  state: () => ({ isStuck: false }),
  setup(context) {
    context.onStep('things', () => {
      while (context.state.isStuck);
    });
  },
});

function pageWith(state) {
  const snapshot = new World({ plugins: [spinner] }).snapshot();
  Object.assign(snapshot.parts.spinner.state, state);
  return workIn({ 'a.splodge': writePage({ snapshot }) }).path('a.splodge');
}

test('a page that loops for ever is refused when its time is up, and its sound twin opens', () => {
  expect(() => loadPage(pageWith({ isStuck: true }), [spinner], 0.05)).toThrow(
    /a\.splodge: this page is damaged: it does not start within 0\.05 seconds$/,
  );
  expect(loadPage(pageWith({}), [spinner]).parts.spinner.state).toEqual({ isStuck: false });
});
