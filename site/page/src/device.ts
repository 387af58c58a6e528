// What the person last used, so that advice fits it.

export type Device = "mouse" | "touch" | "keys";

export let device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

export function followDevice(onChange: () => void): void {
  function use(used: Device): void {
    if (used === device) return;
    device = used;
    onChange();
  }
  const onUp = ({ pointerType }: PointerEvent): void => {
    use(pointerType === "mouse" ? "mouse" : "touch");
  };
  const onKey = ({ target }: KeyboardEvent): void => {
    // A phone has keys too, in a field.
    if (!(target as Element).matches("input, textarea")) use("keys");
  };
  addEventListener("pointerup", onUp, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
