// Choosing a picture sends it.
document.getElementById("picture").addEventListener("change", ({ target }) => {
  target.form.requestSubmit();
});
