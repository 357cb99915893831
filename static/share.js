const field = document.getElementById("shared");
const button = document.getElementById("send");

button.hidden = false;
button.addEventListener("click", () => {
  if (navigator.share) return navigator.share({ text: field.value }).catch(() => {});
  // Unlike navigator.clipboard, this works over plain HTTP.
  field.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
});
