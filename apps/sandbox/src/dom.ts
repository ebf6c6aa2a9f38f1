type Child = Node | string | undefined | false;

/** Text goes in as text, never as markup, since files and plugins supply some of it. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const given = typeof properties === 'string' ? { className: properties } : properties;
  const element = Object.assign(document.createElement(tag), given);
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

export function button(label: string, onclick: () => void, ...face: Child[]): HTMLButtonElement {
  if (face.length === 0) return el('button', { type: 'button', onclick }, label);
  return el('button', { type: 'button', onclick, title: label, ariaLabel: label }, ...face);
}

export function tick(label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLElement {
  const box = el('input', { type: 'checkbox', checked: isOn, onchange: () => change(box.checked) });
  return el('label', 'tick', box, el('span', {}, label));
}

export function swatch(colour: string): HTMLElement {
  const element = el('i', 'swatch');
  element.style.background = colour;
  return element;
}

export function table(rows: readonly (readonly [string, string])[]): HTMLElement {
  return el('dl', {}, ...rows.flatMap(([name, text]) => [el('dt', {}, name), el('dd', {}, text)]));
}

export const heading = (text: string): HTMLElement => el('h2', {}, text);
export const hint = (text: string): HTMLElement => el('p', 'hint', text);

/** Replaces what is in an element only if that differs, so that a click or a selection survives. */
export function fill(element: HTMLElement, ...children: Child[]): void {
  const fresh = el('div', {}, ...children);
  if (fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
}
