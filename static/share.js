const text = document.getElementById("shared").value, button = document.getElementById("send")
button.hidden = !navigator.share && !navigator.clipboard
button.onclick = () => navigator.share?.({ text }).catch(() => {})
  ?? navigator.clipboard.writeText(text).then(() => button.textContent = "Copied")
