// The first half of a double click often changes what is under the pointer: a dialog closes, buttons swap, or the turn
// passes. So the second half counts only if it lands on the same control, and that still means the same.

const DOUBLE_MILLIS = 500;
const MOUSE_PIXELS = 8;
const FINGER_PIXELS = 24;

let control: Element | null = null;

/** Says that a second press on this control would not mean what the first did. */
export function changedMeaning(element: Element): void {
  if (control === element) control = null;
}

export function ignoreDoubles(): void {
  let released: { x: number; y: number; at: number } | null = null;
  let isIgnored = false;

  function isSecondHalf({ clientX, clientY, timeStamp, pointerType }: PointerEvent): boolean {
    if (!released || timeStamp - released.at > DOUBLE_MILLIS) return false;
    const away = Math.hypot(clientX - released.x, clientY - released.y);
    return away <= (pointerType === "mouse" ? MOUSE_PIXELS : FINGER_PIXELS);
  }

  function onDown(event: PointerEvent): void {
    const target = event.target as Element;
    const pressed = target.closest("button, label, #board") ?? target;
    isIgnored = pressed !== control && isSecondHalf(event);
    if (isIgnored) event.stopPropagation();
    else control = pressed;
  }

  function onUp({ clientX, clientY, timeStamp }: PointerEvent): void {
    released = { x: clientX, y: clientY, at: timeStamp };
  }

  function onClick(event: MouseEvent): void {
    // A key's click has no count.
    if (!isIgnored || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onDown, { capture: true });
  addEventListener("pointerup", onUp, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
