// Tiles change at once; one request at a time posts the whole game. See docs/architecture.md.
const $ = (id) => document.getElementById(id);
const on = addEventListener;
const form = $("game"), day = new Date().getDate();
const COLOURS = ["grey", "yellow", "green"];
const colour = (tile) => COLOURS.indexOf(tile.dataset.colour);
const queue = []; // presses that the server has not answered
let taps = {}; // likewise, by tile
let busy, answered, failed, timer;

function draw() {
  for (const id in taps) {
    if (!$(id)) continue;
    $(id).dataset.colour = COLOURS[taps[id]];
    $(id).ariaLabel = $(id).textContent + ", " + COLOURS[taps[id]];
  }
  for (const row of form.querySelectorAll("[data-row]")) {
    const input = row.querySelector("input"), tiles = [...row.querySelectorAll("[data-tile]")];
    input.value = input.value.replace(/\d+$/, tiles.map(colour).join(""));
    row.toggleAttribute("data-dead", !!row.querySelector(".dead"));
    row.hidden = !failed && queue.some((q) => ["new", "remove:" + row.dataset.row].includes(q.press));
  }
  $("advice").ariaBusy = queue.length > 0;
  $("failure").hidden = !failed;
  try { localStorage.taps = JSON.stringify(taps); } catch {}
}

function push(press, delay, guess = "") {
  const last = queue.at(-1);
  if (last?.press != press || last.guess != guess || (last == busy && delay)) queue.push({ press, guess });
  retry();
  draw();
  clearTimeout(timer);
  timer = setTimeout(send, delay);
}

async function send() {
  if (busy || !queue.length) return;
  const { press, guess } = (busy = queue[0]), sent = { ...taps }, now = new Date();
  answered = false;
  const values = { ...busy, sent: +now, zone: now.getTimezoneOffset() };
  await htmx.ajax("POST", form.action, { source: form, swap: "none", values }).catch(() => {});
  busy = null;
  failed = !answered;
  if (failed || $("error")) $("guess").value ||= guess;
  if (answered) {
    queue.shift();
    for (const id in sent) if (taps[id] == sent[id]) delete taps[id];
  }
  draw();
  if (failed) return;
  if (press != "sync" && document.activeElement == document.body) $("board").focus();
  send();
}

function retry() {
  if (!failed) return;
  if ($("guess").value == queue[0].guess) $("guess").value = "";
  failed = false;
  draw();
  send();
}

on("submit", (event) => {
  if (event.target != form) return;
  event.preventDefault();
  const button = event.submitter, press = button?.value || "add", guess = $("guess").value;
  if (button?.dataset.colour) {
    taps[button.id] = (colour(button) + 1) % 3;
    push("sync", 120);
  } else if (press == "add") {
    $("guess").value = "";
    push(press, 0, guess);
  } else if (press == "retry") retry();
  else push(press, 0);
});
on("change", (event) => event.target.closest("#options") && push("sync", 1));
on("answered", () => (answered = true)); // only the server sends this, so a Wi-Fi log-in page fails
on("online", retry);
on("pageshow", (event) => event.persisted && location.reload());
on("visibilitychange", () => day != new Date().getDate() && !queue.length && location.reload());

// Taps that a reload or a closed tab cut off.
try { taps = JSON.parse(localStorage.taps); } catch {}
if (Object.keys(taps).length) push("sync", 1);
