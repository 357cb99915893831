// A game is dated by the player's own day, so the server needs their time zone.
const zone = new Date().getTimezoneOffset();
document.cookie = `wordlesite_zone=${zone}; path=/; max-age=34560000; samesite=lax`;
