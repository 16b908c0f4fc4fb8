import { t } from "./language";

const spokenAttributes = ["aria-label", "alt", "placeholder", "title"];

/** Call it before anything is put into the page, so that no name is taken for one of its texts. */
export function translateMarkup(root: HTMLElement): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.matches("noscript")) continue;
    node.nodeValue = (node.nodeValue ?? "").replace(/\S(.*\S)?/s, (words) =>
      t(words.replace(/\s+/g, " ")),
    );
  }
  for (const name of spokenAttributes) {
    for (const element of root.querySelectorAll(`[${name}]`))
      element.setAttribute(name, t(element.getAttribute(name) ?? ""));
  }
}
