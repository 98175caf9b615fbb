// The review page: hold one case at a time, and load the next by itself.

import { bodyOf, send, toast } from "./api.js";

const [slot, empty, filters, undo] = ["case", "empty", "filters", "undo"].map((id) => document.getElementById(id));
const skipped = [];
let lastDecided;
let busy = false;

const held = () => slot.querySelector("form[data-case]");

function onHeld(step, body = {}) {
  const form = held();
  return form && send("POST", `/reviews/${form.dataset.case}/${step}`, { ...body, lease: form.elements.lease.value });
}

// One thing at a time, so that a second key press cannot land on a case that the reviewer has not seen.
async function alone(work) {
  if (busy) return;
  busy = true;
  try {
    await work();
  } finally {
    busy = false;
  }
}

async function next() {
  slot.replaceChildren();
  const response = await send("POST", "/console/review/next", { ...bodyOf(filters), skip: skipped.slice(-100) });
  if (response?.status === 200) slot.innerHTML = await response.text();
  empty.hidden = response?.status !== 204;
  if (held() && !filters.contains(document.activeElement)) slot.focus({ preventScroll: true });
}

async function releaseAndNext() {
  await onHeld("release");
  await next();
}

slot.addEventListener("submit", (event) => {
  event.preventDefault();
  alone(async () => {
    const step = document.getElementById("dispute").checked ? "dispute" : "decide";
    const response = await onHeld(step, bodyOf(held(), event.submitter));
    if (response?.ok) {
      undo.disabled = response.status === 202;
      lastDecided = held().dataset.decision;
      toast(response.status === 202 ? slot.dataset.voted : slot.dataset.decided);
    }
    if (response?.ok || response?.status === 409) await next();
  });
});

slot.addEventListener("click", (event) => {
  if (!event.target.closest("#skip")) return;
  alone(() => {
    skipped.push(held().dataset.case);
    return releaseAndNext();
  });
});

undo.addEventListener("click", () =>
  alone(async () => {
    undo.disabled = true;
    if (!(await send("POST", `/decisions/${lastDecided}/undo`))?.ok) return;
    toast(undo.dataset.done);
    await releaseAndNext();
  }),
);

filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("change", () => {
  document.activeElement.blur();
  alone(releaseAndNext);
});
addEventListener("pagehide", () => onHeld("release"));

// A tab left in the background lets its lease lapse, and takes no new case.
setInterval(() => document.hidden || held() || alone(next), 4000);
setInterval(() => document.hidden || alone(async () => (await onHeld("renew"))?.status === 409 && next()), 120000);
alone(next);
