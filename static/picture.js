// A screenshot is sent as soon as it is picked, pasted or dropped.

const picture = document.getElementById("picture");
const { notSent } = document.querySelector("[data-not-sent]").dataset;

function refuse(textContent) {
  const notice = document.createElement("p");
  Object.assign(notice, { id: "error", className: "notice bad", textContent });
  document.getElementById("message").replaceChildren(notice);
  picture.form.reset();
}

async function upload() {
  const body = new FormData(picture.form);
  const reply = await fetch(picture.form.action, { method: "POST", body });
  if (reply.redirected) return location.assign(reply.url);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const refusal = page.querySelector("#error, #refusal")?.textContent;
  // A reply that has more to show than a refusal needs a page of its own.
  if (!refusal && page.getElementById("picture")) picture.form.submit();
  else refuse(refusal ?? notSent);
}

function send(event) {
  const { files } = event.clipboardData ?? event.dataTransfer ?? picture;
  if (!files.length) return;
  event.preventDefault();
  picture.files = files;
  upload().catch(() => refuse(notSent));
}

picture.addEventListener("change", send);
addEventListener("paste", send);
addEventListener("drop", send);
addEventListener("dragover", (event) => event.preventDefault());
