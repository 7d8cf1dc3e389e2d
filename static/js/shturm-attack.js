// The men whom fragments catch go into the address, so that they stay ticked when the attack is
// worked out again, or its real dice are given up.

const caught = () => [...document.querySelectorAll("[name=caught]:checked")].map((box) => box.value);

document.querySelector("[data-send-on-change]")?.addEventListener("formdata", ({ formData }) => {
  for (const serial of caught()) formData.append("caught", serial);
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "caught") return;
  const address = new URL(location.href);
  address.searchParams.delete("caught");
  for (const serial of caught()) address.searchParams.append("caught", serial);
  history.replaceState(history.state, "", address);
});
