import { parseColor } from "sigma/utils";

export type Rgb = [number, number, number];

export const TYPES = ["core", "episode", "concept", "fact", "emotion"];

/** The page's colours and fonts, from its custom properties. */
export function paletteOf(element: HTMLElement) {
  const style = getComputedStyle(element);
  const read = (name: string) => style.getPropertyValue(`--${name}`).trim();
  const [bg, text, muted, accent, canon, sans, serif] = "bg text muted accent canon sans serif".split(" ").map(read);
  const types = [...TYPES.map((type) => read(`type-${type}`)), muted].map(rgb);
  // A glow around every star: its colour, and 1 if there is one.
  const aura = element.dataset.aura ? [...rgb(element.dataset.aura), 1] : [0, 0, 0, 0];
  return { bg, text, muted, accent, canon, sans, serif, types, aura, dark: rgb(bg)[1] < 0.5 };
}

export type Palette = ReturnType<typeof paletteOf>;

/** The place of a type's colour in `Palette.types`. The last is for any other type. */
export const colourOf = (type: string) => (TYPES.indexOf(type) + TYPES.length + 1) % (TYPES.length + 1);

export function rgb(colour: string): Rgb {
  const { r, g, b } = parseColor(colour);
  return [r / 255, g / 255, b / 255];
}
