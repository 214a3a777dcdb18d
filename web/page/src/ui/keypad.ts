import type { Scene } from "../board/scene.js";
import { html } from "./dom.js";
import { symbol } from "./words.js";

const KEYS_ACROSS_A_PHONE = 9;

/** A key for each digit, with how many of it are still to place. */
export class Keypad {
  private keys: HTMLButtonElement[] = [];

  constructor(
    private readonly holder: HTMLElement,
    private readonly press: (digit: number, shifted: boolean) => void,
  ) {}

  show({ geometry: { size }, givens, entries }: Scene): void {
    if (this.keys.length !== size) this.build(size);
    this.keys.forEach((key, index) => {
      const placed = givens.filter((given, cell) => (given || entries[cell]) === index + 1).length;
      const left = Math.max(size - placed, 0);
      key.dataset.left = left ? String(left) : "✓";
      key.title = `${left} left`;
    });
  }

  private build(size: number): void {
    this.keys = Array.from({ length: size }, (_, index) => {
      const key = html("button", { "aria-label": symbol(index + 1) }, symbol(index + 1));
      key.addEventListener("click", (event) => this.press(index + 1, event.shiftKey));
      return key;
    });
    this.holder.replaceChildren(...this.keys);
    const rows = Math.ceil(size / KEYS_ACROSS_A_PHONE);
    this.holder.style.setProperty("--narrow-columns", String(Math.ceil(size / rows)));
    this.holder.style.setProperty("--wide-columns", String(Math.ceil(Math.sqrt(size))));
  }
}
