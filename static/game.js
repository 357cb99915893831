// Sends the player's presses in order, and loses none.

const byId = (id) => document.getElementById(id);
const today = () => new Date().toDateString();
const form = byId("game");
const field = byId("guess");
const editing = byId("editing");
const options = byId("options");

const SYNC = "sync"; // This press does nothing but carry the game as it stands.
const PAUSE_FOR_MORE_TAPS_MS = 120;
const NO_ANSWER = byId("reason").textContent;

const State = {
  IDLE: "idle",
  SENDING: "sending",
  FAILED: "failed", // The queue waits for the next press.
  RETRYING: "retrying",
};
let state = State.IDLE;

let queue = [];
let edits = {}; // These are new values, by the element's id.

let sendTimer;
let fingerDownUntil = 0;

function showEdit(element, value) {
  if (element.matches("[data-tile]")) {
    paint(element, value);
  } else if (element.type === "checkbox") {
    element.checked = value;
  } else if (element.value !== value) {
    element.value = value;
  }
}

const isQueued = (press) => queue.some((queued) => queued.press === press);
const isOut = () => state === State.SENDING || state === State.RETRYING;

function drawRow(row) {
  const key = row.dataset.row;
  row.toggleAttribute("data-dead", Boolean(row.querySelector(".dead")));
  row.classList.toggle("editing", key === editing.value);
  row.toggleAttribute("hidden", isQueued("new") || isQueued(`remove:${key}`));
}

const wordOf = ({ press, guess }) => (press.startsWith("play:") ? press.split(":")[1] : guess);
const wordOnItsWay = () => queue.map(wordOf).filter(Boolean).pop() ?? "";

// Return the words that wait to be added, by the keys that their rows will have.
function wordsToAdd() {
  const words = new Map();
  const isWord = new RegExp(`^\\p{L}{${byId("blank-tiles").children.length}}$`, "u");
  let fillsBlank = form.querySelector(".blank");
  for (const queued of queue) {
    const typed = wordOf(queued).trim().split(/[\s,;]+/);
    if (queued.press === "new") {
      words.clear();
      fillsBlank = false;
    }
    if (fillsBlank || queued.editing || !typed.every((word) => isWord.test(word))) continue;
    typed.forEach((word, number) => words.set(queued.key + number, word));
  }
  return words;
}

function showEdits() {
  for (const [id, value] of Object.entries(edits)) if (byId(id)) showEdit(byId(id), value);
}

// Undo would take back a move that is on its way, and not the one that the server last named.
function nameUndo(label) {
  label.dataset.named ??= label.textContent;
  const isBehind = queue.length && !isQueued("undo");
  label.textContent = isBehind ? label.dataset.behind : label.dataset.named;
}

function draw() {
  Object.assign(edits, makeButtons());
  for (const row of form.querySelectorAll("[data-row]:not(.pending)")) drawRow(row);
  showEdits();
  drawStandIns(wordsToAdd());
  showEdits();
  byId("entry").dataset.sending = form.querySelector(".pending") ? "" : wordOnItsWay();
  if (byId("to-undo")) nameUndo(byId("to-undo"));
  field.dispatchEvent(new Event("redraw"));
  byId("advice").setAttribute("aria-busy", queue.length > 0);
  byId("failure").toggleAttribute("hidden", state !== State.FAILED && state !== State.RETRYING);
  byId("unsent").toggleAttribute("hidden", !queue.length);
  try {
    localStorage.unsent = JSON.stringify([queue, edits, today()]);
  } catch {
    // Storage is blocked.
  }
}

function enqueue(press, guess = "", rowToCorrect = "") {
  // Any press still to leave will carry the edits, and pressing again while waiting is impatience.
  const waiting = queue.length > (isOut() ? 1 : 0);
  const last = queue.filter((queued) => queued.press !== SYNC).pop();
  const repeated = last?.press === press && last.guess === guess;
  if (press === SYNC ? !waiting : !repeated) {
    const key = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).slice(-12);
    queue.push({ press, guess, editing: rowToCorrect, key });
  }
  draw();
  clearTimeout(sendTimer);
  sendTimer = setTimeout(sendNext, press === SYNC ? PAUSE_FOR_MORE_TAPS_MS : 0);
}

function edit(element, value) {
  edits[element.id] = value;
  enqueue(SYNC);
}

// A 400 refuses the press for good, so it must not hold up the queue.
const isAnswer = (status) => status === 200 || status === 400;

// This returns the reply's status, or 0 if there was none, or none from this site.
async function post(press, editsSent) {
  const taps = Object.entries(editsSent).filter(([id]) => byId(id).matches("[data-tile]"));
  const values = { ...press, ...Object.fromEntries(taps), sent: Date.now() };
  let reply;
  const handler = (_, { xhr }) => (reply = xhr);
  await htmx.ajax("POST", form.action, { source: form, values, handler }).catch(() => {});
  // A control replaced under a finger would lose its tap.
  while (Date.now() < fingerDownUntil) await new Promise((resolve) => setTimeout(resolve, 20));
  byId("reason").textContent = NO_ANSWER;
  if (!reply?.response.includes("hx-swap-oob")) return 0;
  const focused = document.activeElement.id;
  drawStandIns(new Map());
  htmx.swap(form, reply.response, { swapStyle: "none" });
  // The reply has the last word on what was sent: the press may have changed those tiles again.
  if (isAnswer(reply.status)) {
    for (const id in editsSent) if (edits[id] === editsSent[id]) delete edits[id];
  }
  draw();
  if (focused.startsWith("tile-")) byId(focused)?.focus({ preventScroll: true });
  return reply.status;
}

async function sendNext() {
  if (isOut() || !queue.length) return;
  state = state === State.FAILED ? State.RETRYING : State.SENDING;
  const press = queue[0];
  // A tap on a stand-in waits until the server has that row.
  const isReady = ([id]) => byId(id) && !byId(id).closest(".pending");
  const editsSent = Object.fromEntries(Object.entries(edits).filter(isReady));
  let status = await post(press, editsSent);
  if (status === 403) status = await post(press, editsSent); // That reply brought a fresh token.
  const answered = isAnswer(status);
  state = answered ? State.IDLE : State.FAILED;
  if (answered) finish(press);
  draw();
  if (answered) sendNext();
}

function finish(press) {
  queue.shift();
  draw();
  for (const id in edits) if (!byId(id)) delete edits[id];
  if (Object.keys(edits).length) enqueue(SYNC);
  if (press.guess && byId("error")) {
    byId("entry").classList.add("shake");
    // A later press would clear the error, so the refused word is sent once more, after them.
    if (queue.length && !press.again) queue.push({ ...press, again: true });
    else if (!field.value) setField(press.guess, press.editing);
  }
  if (["undo", "redo"].includes(press.press)) byId("board").scrollIntoView({ block: "nearest" });
  // If the pressed control has gone, the board takes the focus.
  if (press.press !== SYNC && document.activeElement === document.body) {
    byId("board").focus({ preventScroll: /^(hint|show):/.test(press.press) });
  }
}

function setField(text = "", rowToCorrect = "") {
  field.value = text;
  editing.value = rowToCorrect;
  draw();
}

function cancel() {
  byId("message").replaceChildren();
  setField();
}

function sendTyped(press) {
  if (!field.value.trim()) {
    field.focus();
    if (wordOnItsWay()) return; // Enter was pressed twice.
  }
  enqueue(press, field.value, editing.value);
  setField();
}

function tap(tile) {
  // The server may start a row with other colours than its stand-in has, so all of those are sent.
  for (const each of tile.closest(".pending") ? tilesOf(tile.parentNode) : []) {
    edits[each.id] = colourOf(each);
  }
  edit(tile, (colourOf(tile) + 1) % COLOURS.length);
}

// Any other press goes to the server.
const LOCAL_PRESSES = {
  tap,
  add: () => sendTyped("add"),
  enter: () => sendTyped("add"),
  switch: (button) => sendTyped(button.value),
  edit(button) {
    const [, key, word] = button.value.split(":");
    setField(word, key);
    field.focus();
    field.select();
  },
  cancel,
  options: () => options.showModal(),
  close: () => options.close(),
  today: () => edit(byId("day"), ""),
};

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const [name] = (button?.value ?? "add").split(":");
  if (LOCAL_PRESSES[name]) return LOCAL_PRESSES[name](button);
  enqueue(button.value);
  if (editing.value && name !== SYNC) setField();
});

form.addEventListener("change", ({ target }) => {
  if (!target.matches("select, dialog input")) return;
  edit(target, target.type === "checkbox" ? target.checked : target.value);
  if (target.matches("#chosen_game") && target.value === "custom") options.showModal();
});

addEventListener("keydown", (event) => {
  // Enter in one of the options would add whatever is in the guess field.
  if (event.key === "Enter" && event.target.matches("dialog :is(input, select)")) {
    event.preventDefault();
  }
  if (event.key === "Escape" && editing.value && !options.open) cancel();
});

addEventListener("animationend", ({ target }) => target.classList.remove("shake"));
addEventListener("pointerdown", () => (fingerDownUntil = Date.now() + 900));
addEventListener("pointerup", () => (fingerDownUntil = Date.now() + 40));

function fragmentFailed({ target }) {
  if (target === form || queue.length) return;
  state = State.FAILED;
  draw();
}

for (const failure of ["sendError", "responseError", "timeout"]) {
  addEventListener(`htmx:${failure}`, fragmentFailed);
}
addEventListener("htmx:beforeSwap", (event) => {
  const { shouldSwap, serverResponse } = event.detail;
  if (!shouldSwap || serverResponse.includes("data-fragment")) return;
  event.preventDefault(); // Someone else answered, such as a Wi-Fi log-in page.
  fragmentFailed(event);
});
addEventListener("online", () => setTimeout(() => state === State.FAILED && enqueue(SYNC), 400));

// A page that may be out of date is loaded again.

const openedOn = today();
let anotherTabPlayed = false;
addEventListener("storage", () => (anotherTabPlayed = true));
addEventListener("focus", () => {
  if (anotherTabPlayed || openedOn !== today()) location.reload();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

try {
  const [presses, values, day] = JSON.parse(localStorage.unsent);
  if (day === today()) [queue, edits] = [presses, values];
} catch {
  // Nothing was left unsent.
}
if (location.search.includes("game=")) history.replaceState(null, "", location.pathname);
draw();
if (Object.keys(edits).length) enqueue(SYNC);
sendNext();
