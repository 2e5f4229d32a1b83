import type { VaultStar } from "../vault/source";

/** One of the template's elements, by its id without the prefix. */
export const part = <Found extends HTMLElement = HTMLElement>(name: string) =>
  document.getElementById(`sky-${name}`) as Found;

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const starName = (star: VaultStar) => [
  make("span", { className: `star type-${star.type}` }),
  make("span", { className: "cut", dir: "auto" }, star.title),
];

export const count = (n: number, one: string, many = `${one}s`) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
export const day = (moment: Date) => days.format(moment);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

let fading = 0;

/** Tells the reader, and their screen reader. With `lasting`, it stays until the next. */
export function say(text: string, lasting = false): void {
  clearTimeout(fading);
  part("status").textContent = text;
  if (text && !lasting) fading = setTimeout(() => say(""), 6000);
}

export const complain = (error: unknown) => say(messageOf(error));

export function toggle(button: HTMLElement, pressed = button.ariaPressed !== "true"): boolean {
  button.ariaPressed = String(pressed);
  return pressed;
}
