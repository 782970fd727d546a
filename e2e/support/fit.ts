import { expect, type Page } from '@playwright/test';

const CONTROLS = 'button, input, summary, a[href]';

/** Runs in the page. What a dialog covers, or what has been scrolled out of its box, is not looked at. */
function faultsOnScreen(controls: string) {
  const root = document.querySelector('dialog[open], :popover-open') ?? document.body;
  const name = (element) =>
    (element.ariaLabel ?? element.textContent.trim().slice(0, 30)) || element.outerHTML.slice(0, 80);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.unseen');
  function isScrolledAway(element) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    for (let box = element.parentElement; box; box = box.parentElement) {
      const edge = box.getBoundingClientRect();
      const isBeyond = left < edge.left || top < edge.top || right > edge.right || bottom > edge.bottom;
      if (isBeyond && /auto|scroll/.test(getComputedStyle(box).overflow)) return true;
    }
    return false;
  }
  const faults = [];
  for (const part of root.querySelectorAll('.dialog-body > table'))
    if (part.offsetWidth > Number.parseFloat(getComputedStyle(part.parentElement).gridTemplateColumns) + 1)
      faults.push(`${name(part)} is wider than its dialog`);
  for (const control of [...root.querySelectorAll(controls)].filter(
    (each) => isShown(each) && !isScrolledAway(each),
  )) {
    const target = control.closest('label') ?? control;
    const { x, y, width, height, right, bottom } = target.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!target.contains(hit)) faults.push(`${name(target)} is covered by ${hit?.className}`);
    if (x < -0.5 || y < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`${name(target)} is cut`);
    if (Math.min(width, height) < 39.5 && !control.matches('.subtotal'))
      faults.push(`${name(target)} is ${width}×${height}`);
  }
  for (const element of root.querySelectorAll(':not(.board *, style, script)')) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (hasText && isShown(element) && size < 11.95) faults.push(`“${name(element)}” is ${size} px`);
  }
  for (const cell of [...root.querySelectorAll('.large-layer .cell:not(.hole)')].filter(isShown)) {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!cell.contains(hit)) faults.push(`a cell is covered by ${hit?.className}`);
  }

  /** The middle of each line of an element's own text, as far as nothing clips it. */
  function linesOf(element) {
    const lines = [...element.childNodes].flatMap((node) => {
      const range = new Range();
      range.selectNode(node);
      return node instanceof Text && node.data.trim() ? [...range.getClientRects()] : [];
    });
    return lines.flatMap(({ left, right, top, height }) => {
      const line = { element, left, right, top: top + height / 3, bottom: top + (2 * height) / 3 };
      for (let box = element; box; box = box.parentElement) {
        if (getComputedStyle(box).overflow === 'visible') continue;
        const edge = box.getBoundingClientRect();
        for (const side of ['left', 'top']) line[side] = Math.max(line[side], edge[side]);
        for (const side of ['right', 'bottom']) line[side] = Math.min(line[side], edge[side]);
      }
      return line.left < line.right && line.top < line.bottom ? [line] : [];
    });
  }
  const lines = [...root.querySelectorAll(':not(.board *, style, script, option)')]
    .filter(isShown)
    .flatMap(linesOf);
  for (const [at, a] of lines.entries())
    for (const b of lines.slice(0, at))
      if (
        a.element !== b.element &&
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom &&
        b.top < a.bottom
      )
        faults.push(`“${name(a.element)}” overlaps “${name(b.element)}”`);
  for (const line of lines) {
    const home = line.element
      .closest('.dock, .explanation, .note-card, .state, .notice')
      ?.getBoundingClientRect();
    if (
      home &&
      (line.top < home.top || line.bottom > home.bottom || line.left < home.left || line.right > home.right)
    )
      faults.push(`“${name(line.element)}” runs out of its box`);
  }
  return faults;
}

/** Every control is whole, fits a finger and has its own middle, as has every open cell, and all text can be read. */
export async function expectFit(page: Page, where: string) {
  await expect
    .configure({ soft: true, timeout: 2500 })
    .poll(() => page.evaluate(faultsOnScreen, CONTROLS), where)
    .toEqual([]);
}

export function countControls(page: Page) {
  return page.locator(`:is(${CONTROLS}):not(.layerMask, .subtotal):visible`).count();
}
