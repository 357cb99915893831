// A screenshot is sent as soon as it is picked, pasted or dropped. A failure leaves the page be.

const picture = document.getElementById("picture");
const NOT_SENT = "That picture could not be sent. Check your connection, and pick it again.";

// This returns what went wrong, if anything did.
async function upload() {
  const body = new FormData(picture.form);
  const reply = await fetch(picture.form.action, { method: "POST", body });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const refusal = page.querySelector("#error, #refusal")?.textContent;
  return refusal ?? (page.getElementById("game") ? "" : NOT_SENT);
}

async function send(event) {
  const { files } = event.clipboardData ?? event.dataTransfer ?? picture;
  if (!files.length) return;
  event.preventDefault();
  picture.files = files;
  const fault = await upload().catch(() => NOT_SENT);
  if (!fault) return location.replace("/");
  const notice = document.createElement("p");
  Object.assign(notice, { id: "error", className: "notice bad", textContent: fault });
  document.getElementById("message").replaceChildren(notice);
  picture.form.reset();
}

picture.addEventListener("change", send);
addEventListener("paste", send);
addEventListener("drop", send);
addEventListener("dragover", (event) => event.preventDefault());
