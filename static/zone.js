// A review's date is the player's own.
document.getElementById("zone").value = new Date().getTimezoneOffset();
