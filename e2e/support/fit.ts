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
  for (const control of [...root.querySelectorAll(controls)].filter(
    (each) => isShown(each) && !isScrolledAway(each),
  )) {
    const target = control.closest('label') ?? control;
    const { x, y, width, height, right, bottom } = target.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!target.contains(hit)) faults.push(`${name(target)} is covered by ${hit?.className}`);
    if (x < -0.5 || y < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`${name(target)} is cut`);
    if (Math.min(width, height) < 39.5) faults.push(`${name(target)} is ${width}×${height}`);
  }
  for (const element of root.querySelectorAll(':not(.board *, style, script)')) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (hasText && isShown(element) && size < 11.95) faults.push(`“${name(element)}” is ${size} px`);
  }
  return faults;
}

/** Every control is whole, fits a finger and has its own middle, and all text can be read. */
export async function expectFit(page: Page, where: string) {
  await expect
    .configure({ soft: true, timeout: 2500 })
    .poll(() => page.evaluate(faultsOnScreen, CONTROLS), where)
    .toEqual([]);
}

export function countControls(page: Page) {
  return page.locator(`:is(${CONTROLS}):not(.layerMask, .subtotal):visible`).count();
}
