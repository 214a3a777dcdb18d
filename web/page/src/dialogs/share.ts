/** Links to the game in play. */
import type { Session } from "../modes/session.js";
import { linkTo } from "../store/link.js";
import { find, part } from "../ui/dom.js";
import { onClick } from "../ui/feedback.js";

function box(name: string): HTMLInputElement {
  return find(`share-${name}`, HTMLInputElement);
}

async function copy(name: string): Promise<void> {
  box(name).select();
  try {
    await navigator.clipboard.writeText(box(name).value);
    part("share-status").textContent = "Copied.";
  } catch {
    part("share-status").textContent = "The browser would not copy it. It is selected for you.";
  }
}

export function setUpSharing(session: Session): void {
  for (const name of ["position", "puzzle"]) onClick(`copy-${name}`, () => copy(name));
  onClick("open-share", async () => {
    const state = (await session.settled())?.state;
    if (!state) return;
    box("position").value = linkTo({ puzzle: state.position.text, pencil: state.position.marks });
    box("puzzle").value = linkTo({ puzzle: state.puzzle });
    part("share-status").textContent = "The link holds everything; nothing is sent anywhere.";
    find("share-dialog", HTMLDialogElement).showModal();
  });
}
