// The review page: hold one case at a time, and load the next by itself.

import { send, toast } from "./api.js";
import { refreshUrgent } from "./console.js";
import { bodyOf, draftOf, restore } from "./fields.js";

// Nobody has read a post in less. A press so soon after the last was meant for the case before.
const TIME_TO_READ = 600;

const [slot, filters, undo] = ["case", "filters", "undo"].map((id) => document.getElementById(id));
const held = () => slot.querySelector("form[data-case]");
let skipped = [];
let readableAt = 0;
let working = null;

// In the tab's storage, so that it outlasts a reload: the last decision, the case on screen, and what was typed on each.
const memory = JSON.parse(sessionStorage.getItem("review")) ?? { drafts: {} };

function remember(changes) {
  Object.assign(memory, changes);
  memory.drafts = Object.fromEntries(Object.entries(memory.drafts).slice(-20));
  sessionStorage.setItem("review", JSON.stringify(memory));
  undo.disabled = !memory.lastDecided && !working;
}

function onHeld(step, body = {}) {
  const form = held();
  return form && send("POST", `/reviews/${form.dataset.case}/${step}`, { ...body, lease: form.elements.lease.value }, { form });
}

// One thing at a time. What is asked for meanwhile is dropped, unless it `waits`.
function alone(work, { waits = false } = {}) {
  if (working && !waits) return;
  const mine = Promise.resolve(working).catch(() => {}).then(work).finally(() => {
    if (working === mine) working = null;
    remember();
  });
  working = mine;
}

async function show(wanted) {
  const response = await send("POST", "/console/review/next", wanted);
  const html = response?.ok ? await response.text() : "";
  if (html.trim() !== slot.innerHTML.trim()) slot.innerHTML = html;
  remember({ onScreen: held()?.dataset.decision });
  if (!held()) return false;
  restore(held(), memory.drafts[memory.onScreen]);
  if (!filters.contains(document.activeElement)) slot.focus({ preventScroll: true });
  refreshUrgent();
  return true;
}

async function next() {
  const hadCase = held();
  await show({ ...bodyOf(filters), skip: skipped.slice(-100) });
  if (hadCase || memory.lastDecided) readableAt = performance.now() + TIME_TO_READ;
  if (hadCase && !held()) refreshUrgent();
}

async function backTo(decision) {
  if (decision && (await show({ ...bodyOf(filters), decision_id: decision }))) readableAt = 0;
  else await next();
}

slot.addEventListener("input", () => held() && remember({ drafts: { ...memory.drafts, [memory.onScreen]: draftOf(held()) } }));

slot.addEventListener("submit", (event) => {
  event.preventDefault();
  if (working || performance.now() < readableAt) return;
  undo.disabled = false; // so that an undo pressed at once is heard
  alone(async () => {
    const step = document.getElementById("dispute")?.checked ? "dispute" : "decide";
    const response = await onHeld(step, bodyOf(held(), event.submitter));
    remember({ lastDecided: response?.status === 200 ? memory.onScreen : null });
    if (response?.ok) {
      toast(response.status === 202 ? slot.dataset.voted : slot.dataset.decided);
      await next();
    } else if (response?.status === 409) {
      await backTo(memory.onScreen);
    }
  });
});

slot.addEventListener("click", ({ target }) => {
  if (target.closest("#unskip")) skipped = [];
  else if (target.closest("#skip") && !working) skipped.push(held().dataset.case);
  else return;
  alone(releaseAndNext);
});

async function releaseAndNext() {
  await onHeld("release");
  await next();
}

async function takeBack() {
  const decision = memory.lastDecided;
  remember({ lastDecided: null });
  if (!decision || !(await send("POST", `/decisions/${decision}/undo`))?.ok) return;
  await onHeld("release");
  await backTo(decision);
  toast(undo.dataset.done);
}

undo.addEventListener("click", () => alone(takeBack, { waits: true }));
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("change", () => {
  document.activeElement.blur();
  alone(releaseAndNext, { waits: true });
});
addEventListener("pagehide", () => onHeld("release"));

// A tab left in the background lets its lease lapse, and takes no new case.
setInterval(() => document.hidden || held() || alone(next), 4000);
setInterval(() => document.hidden || alone(async () => (await onHeld("renew"))?.status === 409 && backTo(memory.onScreen)), 120000);
// Arriving from another page, as from the banner of urgent cases, starts at the front of the queue.
const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
alone(() => backTo(reloaded && memory.onScreen));
