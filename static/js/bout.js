// A fight's page reloads itself when the fight moves on, but not over what is being typed.

let typing = false;
document.addEventListener("input", () => (typing = true));
document.addEventListener("htmx:beforeRequest", (event) => {
  const inField = document.activeElement?.matches("input, select");
  if (document.hidden || (typing && inField)) event.preventDefault();
});

// Else reloading the page that showed a refusal would send its form again.
history.replaceState(history.state, "", location.href);
