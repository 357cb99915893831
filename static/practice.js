// Keys type into the field, which lies unseen over its row. Only Enter sends a request.

const field = document.getElementById("guess");
const form = field.form;
const all = (selector) => [...form.querySelectorAll(selector)];
const keys = all("[data-key]");
const keyFor = (name) => keys.find((key) => [key.dataset.key, key.textContent].includes(name));
const tiles = () => all("#typing .tile");
let held, sent; // Keys are held while a press is on its way.

if (keys.length > 2) field.inputMode = "none";

function draw() {
  field.className = field.value.length > tiles().length ? "long" : "tiled";
  tiles().forEach((tile, place) => {
    const letter = field.value.charAt(place);
    tile.textContent = letter && (keyFor(letter)?.textContent ?? letter.toUpperCase());
  });
}

function type(name) {
  if (held) held.push(name);
  else if (name === "enter") field.value && all("#send-guess")[0].click();
  else if (name === "backspace") field.value = field.value.slice(0, -1);
  else if (field.value.length < tiles().length) field.value += name;
  draw();
}

for (const key of keys) {
  key.addEventListener("click", (event) => {
    event.preventDefault();
    if (event.detail) key.blur();
    type(key.dataset.key);
  });
}

addEventListener("keydown", (event) => {
  const name = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.isComposing || event.target.options) return;
  if (name === "enter" && event.target.matches("a, button, summary")) return;
  if (/^(\p{L}|enter|backspace|dead)$/u.test(name)) {
    field.focus({ preventScroll: true });
    if (name === "dead") return;
    event.preventDefault();
    type(name);
  }
});

form.addEventListener("htmx:beforeSend", ({ target }) => {
  if (target === form) [held, sent] = [[], { word: field.value, turn: form.turn.value }];
});

function answered(successful) {
  const names = successful && !all("#error").length ? held : null;
  held = null;
  all("#unanswered")[0].hidden = successful;
  if (names && sent.turn !== form.turn.value) field.value = field.value.replace(sent.word, "");
  draw();
  names?.forEach(type);
}

// Until this event is over, htmx would drop a held Enter.
form.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target !== form) return;
  setTimeout(answered, 0, detail.successful);
  // A key may be under a finger, so it is kept, and only takes its new colours.
  const reply = new DOMParser().parseFromString(detail.xhr.response, "text/html");
  for (const fresh of reply.querySelectorAll("[data-key]")) {
    const key = keyFor(fresh.dataset.key);
    for (const { name, value } of fresh.attributes) key.setAttribute(name, value);
    key.innerHTML = fresh.innerHTML;
  }
});

form.addEventListener("change", ({ target }) => {
  if (target !== field) location = "?game=" + target.value;
});

field.addEventListener("input", draw);
draw();
