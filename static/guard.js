// No tap presses what the player did not aim at, but every tap on a tile that stands still counts.

const CONTROLS = "button, a, summary, label, select, input:not([type=hidden])";
const NOT_SHIELDED = "[data-tile], select, input:not([type=checkbox])";
const DOUBLE_TAP_MS = 450;
const REACTION_MS = 250; // Nobody can aim at something sooner than this after it arrives.

// Rule 1: the second half of a double tap lands on a shield, whatever has slid under the finger.

const shield = Object.assign(document.createElement("div"), { className: "shield" });
let shieldTimer;
let pressing = false;

// This keeps the keyboard up, and stops a phone from moving the tap to a control nearby.
shield.addEventListener("mousedown", (event) => event.preventDefault());
shield.addEventListener("click", (event) => event.preventDefault());

function placeShield() {
  // Nothing outside an open dialog can stand above it.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
}

addEventListener("click", ({ target, detail, clientX, clientY }) => {
  pressing = true;
  setTimeout(() => (pressing = false));
  const byKeyboard = detail === 0;
  if (byKeyboard || !target.closest(CONTROLS) || target.closest(NOT_SHIELDED)) return;
  shield.style.left = `${clientX}px`;
  shield.style.top = `${clientY}px`;
  placeShield();
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
});

// Rule 2: a control that a reply moves or brings takes no tap until the player can have seen it.

let places = new Map(); // Where each control stood on the page, by what it does.
let scrolled = scrollY;

function findMoved() {
  const before = places;
  const moved = [];
  places = new Map();
  for (const control of document.querySelectorAll(`main :is(${CONTROLS})`)) {
    const { left, top, width } = control.getBoundingClientRect();
    if (!width) continue;
    const action = control.getAttribute("href") ?? (control.id || control.value);
    const name = `${action} ${control.textContent} ${control.parentElement.className}`;
    const was = before.get(name);
    places.set(name, { left, top: top + scrollY });
    if (was ? Math.hypot(was.left - left, was.top - scrolled - top) > 8 : !isTile(control)) {
      moved.push(control);
    }
  }
  scrolled = scrollY;
  return moved;
}

const isTile = (control) => control.matches("[data-tile]");

function pageChanged() {
  if (shield.isConnected) placeShield();
  const moved = findMoved();
  if (pressing) return; // The player's own press did this, and the shield covers their finger.
  // When tiles move, a new row may stand where one of them stood.
  if (moved.some(isTile)) moved.push(...document.querySelectorAll("[data-tile]"));
  for (const control of moved) control.classList.add("settling");
  setTimeout(() => moved.forEach((control) => control.classList.remove("settling")), REACTION_MS);
}

findMoved();
addEventListener("scroll", () => (scrolled = scrollY));
addEventListener("resize", findMoved);
new MutationObserver((changes) => {
  const ours = (change) => [...change.addedNodes, ...change.removedNodes].includes(shield);
  if (!changes.every(ours)) pageChanged();
}).observe(document.querySelector("main"), {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});
