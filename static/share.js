const field = document.getElementById("shared");
const { copied, selected } = document.getElementById("send").dataset;

for (const button of document.querySelectorAll("#send, [data-send]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.share({ text: field.value });
    } catch ({ name }) {
      // The player closed the sheet, or it is open already.
      if (name === "AbortError" || name === "InvalidStateError") return;
      // Unlike navigator.clipboard, this works over plain HTTP.
      field.select();
      button.textContent = document.execCommand("copy") ? copied : selected;
    }
  });
}
