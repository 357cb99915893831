// A game is dated by the player's own day.
const zone = new Date().getTimezoneOffset();
document.cookie = `wordlesite_zone=${zone}; path=/; max-age=34560000; samesite=lax`;

// Letters flow along a row of fields.
const isInRow = (field) => field.matches("#places input");
addEventListener("focusin", ({ target }) => isInRow(target) && target.select());
addEventListener("input", ({ target, data }) => {
  if (isInRow(target) && data) target.nextElementSibling?.focus();
});
addEventListener("keydown", ({ target, key }) => {
  if (isInRow(target) && key === "Backspace" && !target.value) {
    target.previousElementSibling?.focus();
  }
});
