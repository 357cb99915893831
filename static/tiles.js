// The board's tiles as buttons, and the rows that stand in for words on their way to the server.
// game.js uses its names, as an import would miss the file's hashed name.

const COLOURS = ["grey", "yellow", "green"];
const colourOf = (tile) => COLOURS.indexOf(tile.dataset.colour);
const tilesOf = (row) => [...row.querySelectorAll("[data-tile]")];

const [GREY, , GREEN] = COLOURS.keys();
const isGreen = (tile) => colourOf(tile) === GREEN;
const board = document.getElementById("board");

function paint(tile, colour) {
  tile.dataset.colour = COLOURS[colour];
  tile.setAttribute("aria-label", `${tile.textContent}, ${board.dataset[COLOURS[colour]]}`);
}

function button(id, letter, colour, textContent = letter) {
  const tile = document.createElement("button");
  Object.assign(tile, { id, className: "tile", value: "tap", textContent });
  tile.dataset.tile = letter;
  paint(tile, colour);
  return tile;
}

// The server sends tiles that work without a script. This returns any that were tapped as such.
function makeButtons() {
  const tapped = {};
  for (const tile of board.querySelectorAll("span[data-tile]")) {
    const chosen = Number(tile.querySelector(":checked").value);
    if (chosen !== colourOf(tile)) tapped[tile.id] = chosen;
    tile.replaceWith(button(tile.id, tile.dataset.tile, chosen, tile.textContent));
  }
  return tapped;
}

// A stand-in has the ids and the greens that its row will have, so taps on it carry over.
function standIn(key, word, number, above) {
  const tiles = [...word.toUpperCase()].map((letter, place) => {
    const known = above.some((row) => row[place].dataset.tile === letter && isGreen(row[place]));
    return button(`tile-${key}-${number}-${place}`, letter, known ? GREEN : GREY);
  });
  const row = document.createElement("div");
  row.innerHTML = '<div class="tiles"></div>';
  Object.assign(row, { id: `row-${key}-${number}`, className: "row pending" });
  row.dataset.row = key;
  row.firstChild.append(...tiles);
  return row;
}

// `words` has the word for each key.
function drawStandIns(words) {
  for (const row of board.querySelectorAll(".pending")) {
    if (!words.has(row.dataset.row)) row.remove();
  }
  for (const [key, word] of words) {
    for (const { dataset, lastElementChild: lines } of board.querySelectorAll("[data-board]")) {
      const above = [...lines.querySelectorAll("[data-row]:not([hidden])")].map(tilesOf);
      if (above.some((row) => row.every(isGreen))) continue;
      const isThere = document.getElementById(`row-${key}-${dataset.board}`);
      if (!isThere) lines.append(standIn(key, word, dataset.board, above));
      if ("inTurn" in dataset) break;
    }
  }
}
