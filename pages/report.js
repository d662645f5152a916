// The stepper. It borrows its pictures and words from the passes' own sections.
"use strict";

const byId = id => document.getElementById(id);
const passes = [...document.querySelectorAll(".pass")];
const slider = byId("step");

function showSide(side, source) {
  byId(side).hidden = !source;
  if (source) byId(side).src = source.src;
  byId(side).alt = byId(`${side}-name`).textContent = source ? `${side}: ${source.alt}` : "";
}

function step(wanted) {
  const index = slider.value = Math.max(0, Math.min(wanted, passes.length - 1));
  const pass = passes[index];
  const after = byId(pass.dataset.after);
  showSide("before", after && byId(pass.dataset.before));
  showSide("after", after);
  if (!after) byId("after-name").textContent = "This pass fills buffers, and draws no picture.";
  byId("step-name").textContent =
    `${index + 1} of ${passes.length}: ${pass.querySelector("h3").textContent}`;
  byId("step-text").textContent = pass.querySelector("p").textContent;
  for (const part of document.querySelectorAll("#diagram a, .wire")) {
    part.classList.toggle("current", Number(part.dataset.pass ?? part.dataset.to) === index);
  }
}

function wipe() {
  byId("wipe").style.setProperty("--split", `${byId("split").value}%`);
}

slider.max = passes.length - 1;
slider.oninput = () => step(Number(slider.value));
byId("back").onclick = () => step(Number(slider.value) - 1);
byId("on").onclick = () => step(Number(slider.value) + 1);
byId("split").oninput = wipe;
window.onhashchange = () => {
  const linked = byId(location.hash.slice(1));
  if (linked instanceof HTMLDetailsElement) linked.open = true;
  if (passes.includes(linked)) step(passes.indexOf(linked));
};

wipe();
step(passes.length - 1);
