import { writePage } from '@splodge/page-file';
import type { Bench } from './bench';
import { button, el } from './dom';
import { record, sceneText } from './engine/recording';
import { fileSource } from './sources';

function save(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The buttons that take files in and give them out. A file can be dropped anywhere too. */
export function fileButtons(bench: Bench): HTMLElement {
  const open = (file?: File): void => void (file && bench.open(file.name, fileSource(file)));
  const picker = el('input', { type: 'file', accept: '.json,.splodge', hidden: true });
  picker.onchange = () => {
    open(picker.files?.[0]);
    picker.value = '';
  };
  const showDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, showDrag);

  const saveScene = (): void => {
    if (!bench.run) return;
    const { session, source } = bench.run;
    save('recording.json', sceneText(record(session, source.page && source.name)));
  };
  const savePage = (): void => {
    const snapshot = bench.run?.session.world.snapshot();
    if (snapshot) save('sandbox.splodge', writePage({ snapshot }).slice());
  };
  return el(
    'div',
    'row',
    picker,
    button('Open a file', () => picker.click()),
    button('Save page', savePage),
    Object.assign(button('Save recording', saveScene), { className: 'main' }),
  );
}
