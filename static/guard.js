// No tap presses what the player did not aim at.

const CONTROLS = "button, a, summary, label, select, input:not([type=hidden])";
const NOT_SHIELDED = "[data-tile], [data-key], select, input:not([type=checkbox])";
const DOUBLE_TAP_MS = 450;
const IMPATIENT_TAP_MS = 700;
const REACTION_MS = 250;

// A shield under the finger takes the second half of a double tap.

const shield = document.createElement("div");
shield.className = "shield";
let shieldTimer;
let finger; // The last tap was here, if it was shielded.
let pressing = false;

// The keyboard stays up, and the tap is not moved to a control nearby.
for (const type of ["mousedown", "click"]) {
  shield.addEventListener(type, (event) => event.preventDefault());
}

function raiseShield(duration) {
  shield.style.left = `${finger.x}px`;
  shield.style.top = `${finger.y}px`;
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), duration);
}

addEventListener("click", ({ target, detail, x, y }) => {
  if (target === shield) return;
  pressing = true;
  setTimeout(() => (pressing = false));
  const shielded = detail > 0 && target.closest(CONTROLS) && !target.closest(NOT_SHIELDED);
  finger = shielded && { x, y };
  if (finger) raiseShield(DOUBLE_TAP_MS);
});

// A control that has just moved takes no tap.

let places = new Map();
let scrolled = scrollY;

const isTile = (control) => control.matches("[data-tile]");

function isUnderFinger(control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return finger.x >= left && finger.x <= right && finger.y >= top && finger.y <= bottom;
}

function findMoved() {
  const before = places;
  places = new Map();
  const moved = [...document.querySelectorAll(`main :is(${CONTROLS})`)].filter((control) => {
    const { left, top, width } = control.getBoundingClientRect();
    if (!width) return false;
    // A control that is replaced by its like, in the same place, has not moved.
    const name = `${control.id} ${control.getAttribute("value")} ${control.textContent}`;
    const was = before.get(name);
    places.set(name, { left, top: top + scrollY });
    return was ? Math.hypot(was.left - left, was.top - scrolled - top) > 8 : !isTile(control);
  });
  scrolled = scrollY;
  return moved;
}

function pageChanged() {
  const moved = findMoved();
  if (finger && moved.some(isUnderFinger)) raiseShield(IMPATIENT_TAP_MS);
  else if (shield.closest("dialog:not([open])")) document.body.append(shield);
  if (pressing) return; // The player's own press did this.
  // When tiles move, a new row may stand where one of them stood.
  if (moved.some(isTile)) moved.push(...document.querySelectorAll("[data-tile]"));
  for (const control of moved) control.classList.add("settling");
  setTimeout(() => moved.forEach((control) => control.classList.remove("settling")), REACTION_MS);
}

findMoved();
addEventListener("scroll", () => (scrolled = scrollY));
new MutationObserver(pageChanged).observe(document.querySelector("main"), {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});
