// Steps through a battle's rounds, one at a time.

for (const replay of document.querySelectorAll(".replay")) {
  const chapters = [...replay.querySelectorAll(".chapter")];
  const controls = replay.querySelector("nav");
  const slider = controls.querySelector("input");
  const [back, on] = controls.querySelectorAll("[data-step]");

  const show = (index) => {
    slider.value = index;
    slider.ariaValueText = chapters[index].querySelector("h3").textContent;
    chapters.forEach((chapter, n) => chapter.classList.toggle("current", n === index));
    back.disabled = index === 0;
    on.disabled = index === chapters.length - 1;
  };

  for (const button of [back, on]) {
    button.addEventListener("click", () => show(slider.valueAsNumber + Number(button.dataset.step)));
  }
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  controls.hidden = chapters.length < 2;
  replay.classList.add("stepping");
  show(replay.dataset.openOn === "last" ? chapters.length - 1 : 0);
}
