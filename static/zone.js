document.getElementById("zone").value = new Date().getTimezoneOffset();
