// The guess field lies unseen over the empty row, whose tiles show its letters.

const entry = document.getElementById("entry");
const field = document.getElementById("guess");
const editing = document.getElementById("editing");
const tiles = () => [...document.getElementById("blank-tiles").children];

function draw() {
  const typed = [...field.value.trim()];
  const isOneWord = typed.length <= tiles().length && !/\P{L}/u.test(typed.join(""));
  entry.classList.toggle("tiled", isOneWord && !editing.value);
  // A word on its way to the server waits here, faintly, until its row arrives.
  const letters = typed.length ? typed : [...(entry.dataset.sending ?? "")];
  entry.classList.toggle("sending", !typed.length);
  tiles().forEach((tile, place) => {
    tile.dataset.letter = letters[place] ?? "";
    tile.classList.toggle("cursor", place === field.selectionStart);
  });
}

// Typing needs no click first.
function focusUnlessBusy({ target }) {
  if (!target.closest("input, select, textarea, dialog")) field.focus();
}

addEventListener("keydown", (event) => {
  const isTyping = /^(\p{L}|Backspace|Dead)$/u.test(event.key);
  if (isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) focusUnlessBusy(event);
});
addEventListener("paste", focusUnlessBusy);

// The unseen text is not where its tiles are, so a tap puts the cursor at the end.
field.addEventListener("click", () => {
  if (entry.matches(".tiled")) field.selectionStart = field.value.length;
});
for (const type of ["click", "input", "keyup", "redraw"]) field.addEventListener(type, draw);
draw();
