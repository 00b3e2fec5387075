/** Two checks that run inside the page, so neither may use anything outside itself. */

/** Texts and labels with plain letters. A pack's words and names say that they are not ours. */
export function english(data: RegExp | undefined) {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#root *")) {
    if (element.closest("body [lang], [translate=no]")) continue;
    for (const node of element.childNodes) {
      if (node instanceof Text && !(element instanceof HTMLTextAreaElement)) texts.push(node.data);
    }
    for (const name of ["aria-label", "title", "placeholder", "alt", "label", "data-label"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
  }
  const ours = (text: string) => text.replace(data ?? "", "").replace(/Parlour|http\S+/g, "");
  return [...new Set(texts.filter((text) => /[A-Za-z][a-z]/.test(ours(text))))];
}

/** Texts that leave the screen, their button or a box that hides them, and broken words. */
export function cutOff() {
  const found = document.documentElement.scrollWidth > innerWidth ? ["The page is too wide."] : [];
  const isHidden = (element: Element) =>
    !element.checkVisibility() || element.closest(".unseen, .skip, [translate=no]");

  function spills(text: DOMRect, box: Element | null): boolean {
    if (!box) return text.left < -1 || text.right > innerWidth + 1;
    const { overflowX, clipPath } = getComputedStyle(box);
    // The reader can scroll to it, or it is for screen readers alone.
    if (/auto|scroll/.test(overflowX) || clipPath !== "none") return false;
    if (overflowX !== "visible" || box.matches("button, .button, .panel")) {
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const middle = (text.top + text.bottom) / 2;
      if (text.left < left - 1 || text.right > right + 1 || middle < top || middle > bottom) {
        return true;
      }
    }
    return spills(text, box.parentElement);
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const range = new Range();
    range.selectNodeContents(node);
    const parent = node.parentElement as Element;
    if (!node.textContent?.trim() || isHidden(parent)) continue;
    if ([...range.getClientRects()].some((line) => line.width && spills(line, parent))) {
      found.push(node.textContent);
    }
    // A column so narrow that an ordinary word of ours breaks in two.
    if (parent.closest("body [lang]")) continue;
    for (const word of node.textContent.matchAll(/(?<!\S)\p{L}{2,12}(?=[\s,.:!?]|$)/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word[0]);
    }
  }

  // A menu and a placeholder have no text node to measure.
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  for (const field of document.querySelectorAll<HTMLInputElement>("select, input[placeholder]")) {
    const text = field.querySelector("option:checked")?.textContent ?? field.placeholder ?? "";
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = font;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (!isHidden(field) && pen.measureText(text).width > room + 1) found.push(text);
  }
  return found;
}
