// Changes only what differs. That keeps a step quick, and a click that spans one is not lost.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * Makes `parent` hold the likes of `children`. Those with the same `data-key` are the same.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function redraw(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  patchChildren(parent, children);
  const key = focused && !focused.isConnected && keyOf(focused);
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const present = new Map([...parent.childNodes].map((node, index) => [keyOf(node) ?? index, node]));
  const children = wanted.map((model, index) => {
    const node = present.get(keyOf(model) ?? index);
    return node?.nodeName === model.nodeName ? patch(node, model) : model;
  });
  const kept = new Set(children);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  children.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function patch(node, model) {
  // A canvas differs by its pixels, which no attribute shows.
  if (model instanceof HTMLCanvasElement) return model;
  if (node instanceof HTMLElement && model instanceof HTMLElement) node.onclick = model.onclick;
  if (node instanceof Element && model instanceof Element) {
    for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
    for (const name of model.getAttributeNames()) {
      const value = model.getAttribute(name) ?? "";
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    patchChildren(node, [...model.childNodes]);
  } else if (node.nodeValue !== model.nodeValue) {
    node.nodeValue = model.nodeValue;
  }
  return node;
}
