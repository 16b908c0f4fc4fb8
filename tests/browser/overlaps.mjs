// Finds what covers something else, or is out of view, on whatever screen the game's page shows.

/**
 * Runs in the page before its scripts. `layoutFaults()` then draws one frame and lists the faults.
 * No other frame is drawn. With `paint`, that one waits for the whole map.
 */
export function installLayoutCheck({ paint }) {
  const waiting = [];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};

  // After a leap in time the picture cuts to where it would have eased.
  const now = performance.now.bind(performance);
  let leaptMs = 0;
  performance.now = () => now() + leaptMs;
  function draw() {
    leaptMs += 3000;
    for (const callback of waiting.splice(0)) callback(performance.now());
  }

  const slackPx = 1;
  const boxes =
    "button, .button, input, select, img, svg, kbd, .chip, .notice, #sidebar, #meter, #stick, #results";
  const nameOf = (element) =>
    element.id
      ? `#${element.id}`
      : `"${element.textContent.trim().slice(0, 24)}" in #${element.closest("[id]").id}`;
  const shared = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasRoom = ({ left, top, right, bottom }) =>
    right - left > slackPx && bottom - top > slackPx;
  const sticksOut = (box, frame) =>
    Math.max(
      frame.left - box.left,
      frame.top - box.top,
      box.right - frame.right,
      box.bottom - frame.bottom,
    ) > slackPx;
  const screen = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

  /** The box round an element's own words. A line's box is taller than its letters. */
  function wordsOf(element) {
    const texts = [...element.childNodes].filter((node) => node.data?.trim());
    if (texts.length === 0) return [];
    const range = new Range();
    range.setStartBefore(texts[0]);
    range.setEndAfter(texts.at(-1));
    const spare = 0.25 * parseFloat(getComputedStyle(element).fontSize);
    return [...range.getClientRects()].map(({ left, top, right, bottom }) => ({
      left,
      right,
      top: top + spare,
      bottom: bottom - spare,
    }));
  }

  /** Every box and line of words that shows, with what is left of it after clipping. */
  function partsOf(layer) {
    const shows = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest("option, .cover img") &&
      !element.ownerSVGElement;
    return [...layer.querySelectorAll("*")].filter(shows).flatMap((element) => {
      const whole = element.matches(boxes) ? [element.getBoundingClientRect()] : wordsOf(element);
      return whole.filter(hasRoom).map((box) => clipped(element, box));
    });
  }

  /** A list may scroll, captions drop out, and a long name may end in dots. No other cut is meant. */
  function clipped(element, box) {
    let cutBy = null;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      const bounds = frame.getBoundingClientRect();
      if (style.overflow === "visible" || !sticksOut(box, bounds)) continue;
      const isDotted =
        style.textOverflow === "ellipsis" && !frame.matches("#objective, #guard-pose, #title *");
      if (!isDotted && !frame.matches(".scroll, #captions")) cutBy ??= nameOf(frame);
      box = shared(box, bounds);
    }
    if (hasRoom(box) && sticksOut(box, screen())) cutBy ??= "the screen's edge";
    return { element, box, cutBy, name: nameOf(element) };
  }

  /** On a large map, the game itself shows only an area round the player. */
  function isBeyondArea({ x, z }) {
    const { framing, areaWidth, areaDepth } = window.tiptoe.game().stage;
    const { facing } = window.tiptoe.frame().camera;
    const share = Math.max(Math.abs(x - facing.x) / areaWidth, Math.abs(z - facing.z) / areaDepth);
    return framing === "area" && share > 0.5;
  }

  /** An objective that the picture does not take in is stood for by the arrow that points to it. */
  function orItsPointer(objective) {
    const arrow = document.querySelector("[data-badge=pointer-star]");
    const isAway = sticksOut(objective.box, screen()) || isBeyondArea(objective.position);
    if (!arrow || !isAway) return objective;
    return { name: "the arrow to the objective", box: arrow.getBoundingClientRect() };
  }

  /** Where the last frame has the followed player, the cat's face and the objective. */
  function subjects() {
    const { stage } = window.tiptoe.game();
    const { players, guards, focusSeat, objectivesDone, objectives } = window.tiptoe.frame();
    const shot = window.tiptoe.shot();
    const round = (name, { position }, height, radius) => {
      const { x, y, depth } = shot.project({ ...position, y: position.y + height });
      const reach = Math.max(2, radius * shot.pixelsPerBlock(depth));
      return {
        name,
        position,
        box: { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach },
      };
    };
    const { height, width } = stage.player;
    // Whoever plays the cat is shown the back of his head, and chooses what else.
    if (stage.role?.controls === "gaze") return [];
    const player = players.find(({ seat, out }) => seat === focusSeat && !out);
    const gap = ({ position: { x, z } }) =>
      Math.hypot(x - player?.position.x, z - player?.position.z);
    const [objective] = stage.objectives
      .filter((_, at) => (objectives[at] ? objectives[at].state === "open" : at === objectivesDone))
      .sort((one, other) => gap(one) - gap(other));
    const { eyeHeight } = stage.sight;
    return [
      player && round("the player's head", player, height - width / 2, width / 2),
      player && round("the player's legs", player, width / 2, width / 2),
      stage.guardModel === "cat" &&
        guards[0] &&
        round("the cat's face", guards[0], eyeHeight, eyeHeight),
      objective && orItsPointer(round("the objective", objective, height / 2, height / 3)),
    ].filter(Boolean);
  }

  function faultsOf(layer) {
    const parts = partsOf(layer);
    const faults = parts
      .filter(({ cutBy }) => cutBy)
      .map(({ name, cutBy }) => `${name} is cut by ${cutBy}`);
    const covering = (box, among) => among.filter((part) => hasRoom(shared(box, part.box)));
    parts.forEach(({ element, box, name }, at) => {
      for (const other of covering(box, parts.slice(at + 1))) {
        const isInside = element.contains(other.element) || other.element.contains(element);
        if (!isInside) faults.push(`${name} overlaps ${other.name}`);
      }
    });
    for (const list of layer.querySelectorAll(".scroll")) {
      const isSqueezed = list.scrollHeight > list.clientHeight + slackPx && list.clientHeight < 36;
      if (isSqueezed) faults.push(`${nameOf(list)} has no room to scroll in`);
      if (list.scrollWidth > list.clientWidth + slackPx) faults.push(`${nameOf(list)} is too wide`);
    }
    for (const { name, box } of layer.id === "hud" ? subjects() : []) {
      if (sticksOut(box, screen())) faults.push(`${name} is out of view`);
      for (const part of covering(box, parts)) faults.push(`${part.name} covers ${name}`);
    }
    return faults;
  }

  window.layoutFaults = async () => {
    // Resize observers run between one frame of the browser's and the next.
    await new Promise((done) => request(() => setTimeout(done)));
    do draw();
    while (paint && window.tiptoe?.stats()?.pendingMeshes > 0);
    const layer = ["dialog[open]", "#game:not([hidden]) #hud", "main:not([hidden])"]
      .map((selector) => document.querySelector(selector))
      .find(Boolean);
    return [...new Set(faultsOf(layer))];
  };
}
