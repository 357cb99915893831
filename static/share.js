// Offers a link or a summary to the phone's share sheet, or else copies it.

const field = document.getElementById("shared");
const button = document.getElementById("send");

async function copy() {
  field.select();
  // Over plain HTTP there is no navigator.clipboard, but the older command still works.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  button.textContent = copied ? "Copied" : "Selected: now copy it";
}

button.addEventListener("click", () => {
  if (!navigator.share) return copy();
  navigator.share({ text: field.value }).catch(() => {}); // Closing the sheet is no fault.
});
button.hidden = false;
