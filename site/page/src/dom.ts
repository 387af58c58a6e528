// Every node is made here, from text and never from markup, so that what a record or a link says stays text.

type Attributes = Readonly<Record<string, string | number | boolean>>;
type Child = Node | string | null;

/** Sets attributes, and removes those that are `false`. */
export function set<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

function fill<E extends Element>(element: E, attributes: Attributes, children: readonly Child[]): E {
  element.append(...children.filter((child) => child !== null));
  return set(element, attributes);
}

export function html<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  return fill(document.createElement(name), attributes, children);
}

export function svg<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Name] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

export function byId<E extends Element>(id: string, kind: new () => E): E {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(button: HTMLElement, enabled: boolean): void {
  set(button, { "aria-disabled": !enabled });
}

export function onPress(id: string, action: (event: MouseEvent) => void): HTMLButtonElement {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", (event) => {
    if (!button.hasAttribute("aria-disabled")) action(event);
  });
  return button;
}

export function button(label: string, attributes: Attributes, action: () => void): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** One of a group of radio buttons. */
export function choice(name: string, value: string, label: string): HTMLElement {
  return html("label", {}, html("input", { type: "radio", name, value }), html("span", {}, label));
}

export function field(form: HTMLFormElement, name: string): { value: string } {
  return form.elements.namedItem(name) as RadioNodeList | HTMLSelectElement;
}
