// Keeps the tapped units tapped when the board is redrawn, and names them beside "Next".

const boxes = (board) => [...board.querySelectorAll("[name=unit]")];
let board = document.getElementById("board");

function reflect() {
  const output = board.querySelector("output");
  const tapped = boxes(board).filter((box) => box.checked);
  if (output) output.value = tapped.map((box) => box.dataset.tag).join(" ");
}

function carryOver() {
  const fresh = document.getElementById("board");
  if (fresh === board) return;
  const earlier = fresh.dataset.moment === board.dataset.moment ? boxes(board) : [];
  const tapped = earlier.filter((box) => box.checked).map((box) => box.value);
  for (const box of boxes(fresh)) box.checked = tapped.includes(box.value);
  board = fresh;
  reflect();
}

if (board) {
  // The address only brings back a choice; it must not bring it back again after the next action.
  history.replaceState(history.state, "", location.pathname);
  new MutationObserver(carryOver).observe(board.parentElement, { childList: true });
  document.addEventListener("change", reflect);
  addEventListener("pageshow", reflect);
  document.addEventListener("reset", (event) => {
    event.preventDefault();
    for (const box of boxes(board)) box.checked = false;
  });
  reflect();
}
