// See docs/architecture.md.
const $ = id => document.getElementById(id), on = addEventListener
const form = $("game"), field = $("guess"), editing = $("editing"), day = new Date().getDate()
const COLOURS = ["grey", "yellow", "green"], colour = tile => COLOURS.indexOf(tile.dataset.colour)
let queue = [], taps = {} // unanswered
let busy, failed, stale, timer, held

function draw() {
  for (const id in taps) if ($(id))
    $(id).ariaLabel = $(id).textContent + ", " + ($(id).dataset.colour = COLOURS[taps[id]])
  for (const row of $("board").children) {
    const key = row.dataset.row, input = row.firstElementChild
    input.value = input.value.replace(/\d+$/, [...row.querySelectorAll(".tile")].map(colour).join(""))
    row.toggleAttribute("data-dead", !!row.querySelector(".dead"))
    row.classList.toggle("editing", key == editing.value)
    row.hidden = !failed && queue.some(q => q.press == "new" || q.press == "remove:" + key)
  }
  field.placeholder = queue.some(q => q.guess) ? "Adding…" : "Type a word"
  $("advice").ariaBusy = !!queue.length
  $("failure").hidden = !failed
  try { localStorage.unsent = JSON.stringify([queue, taps]) } catch {}
}

function push(press, guess = "", row = "") {
  const sync = press == "sync", last = queue.findLast(q => sync || q.press != "sync")
  if (last?.press != press || (sync ? last == busy : guess && last.guess != guess))
    queue.push({ press, guess, editing: row, key: Date.now() % 1e7 + "" + queue.length % 10 })
  failed = false
  draw()
  clearTimeout(timer)
  timer = setTimeout(send, sync ? 120 : 0)
}

async function send(again) {
  if (busy || !queue.length) return
  const now = new Date(), sent = { ...taps }, move = (busy = queue[0])
  const values = { ...move, sent: +now, zone: now.getTimezoneOffset() }
  let reply
  await htmx.ajax("POST", form.action, { source: form, values, handler: (_, r) => (reply = r.xhr) }).catch(() => {})
  while (Date.now() < held) await new Promise(go => setTimeout(go, 20)) // finger down
  const status = reply?.response.includes("hx-swap-oob") && reply.status
  if (status) htmx.swap(form, reply.response, { swapStyle: "none" })
  busy = null
  if (status == 403 && !again) return send(true) // fresh token
  failed = status != 200 && status != 400
  if (!failed) {
    queue.shift()
    for (const id in sent) if (taps[id] == sent[id]) delete taps[id]
    if (move.guess && $("error") && !field.value) field.value = move.guess, editing.value = move.editing
    if (move.press != "sync" && document.activeElement == document.body) $("board").focus()
  }
  draw()
  if (!failed) send()
}

function edit(key = "", word = "") {
  editing.value = key
  field.value = word
  draw()
}

on("submit", event => {
  if (event.target != form) return
  event.preventDefault()
  const button = event.submitter, [press, key, word] = (button?.value || "add").split(":")
  if (press == "tap") taps[button.id] = (colour(button) + 1) % 3, push("sync")
  else if (press == "add") push(press, field.value, editing.value), edit()
  else if (press == "edit") edit(key, word), field.focus(), field.select()
  else if (press == "cancel") edit()
  else push(button.value), editing.value && edit()
})
on("keydown", e => e.key == "Escape" && editing.value && edit())
on("change", e => e.target.closest("#option-fields") && push("sync"))
on("pointerdown", () => held = Date.now() + 900)
on("pointerup", () => held = Date.now() + 40)
on("htmx:error", ({ target }) => target != form && (failed = true, draw()))
on("storage", () => stale = true) // another tab
on("focus", () => (stale || day != new Date().getDate()) && location.reload())
on("pageshow", e => e.persisted && location.reload())
try { [queue, taps] = JSON.parse(localStorage.unsent) } catch {}
if (queue.length) draw(), send()
