const text = document.getElementById("shared"), button = document.getElementById("send")
button.hidden = !navigator.share && !navigator.clipboard
button.onclick = async () => {
  text.select()
  if (navigator.share) return navigator.share({ text: text.value }).catch(() => {})
  await navigator.clipboard.writeText(text.value)
  button.textContent = "Copied"
}
