// Forms that post to the service. `data-send` gives the method and route, and the rest say what follows.

import { send, toast } from "./api.js";
import { bodyOf, draftOf, restore } from "./fields.js";

const texts = document.body.dataset;
const DRAFTS = `drafts ${location.pathname} ${texts.community}`;

// Saving one form reloads the page, and must not lose what is typed in the others.
function leave(saved, url) {
  const others = [...document.querySelectorAll("main form[id][data-send]")].filter((form) => form !== saved);
  sessionStorage.setItem(DRAFTS, JSON.stringify(Object.fromEntries(others.map((form) => [nameOf(form), draftOf(form)]))));
  if (url) location.assign(url);
  else location.reload();
}

// A form that edits one entry takes no draft that was typed for another.
const nameOf = (form) => `${form.getAttribute("id")} ${form.dataset.editing ?? ""}`;

function tell(form, ...parts) {
  const shown = document.createElement("output");
  shown.append(...parts);
  form.append(shown);
}

async function follow(form, way, response, id) {
  if (way.into) {
    document.getElementById(way.into).innerHTML = await response.text();
  } else if (way.download) {
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: way.download }).click();
  } else if (way.arrived) {
    const { error } = await response.json();
    toast(error ? `${way.failed} ${error}` : way.arrived, Boolean(error));
  } else {
    const answer = response.status === 204 ? {} : await response.json();
    const unknown = answer.unknown_communities ?? [];
    if (answer.secret) {
      tell(form, `${way.secret} `, Object.assign(document.createElement("code"), { textContent: answer.secret }));
      form.reset();
    }
    if (unknown.length) tell(form, `${texts.unknown} ${unknown.join(", ")}`);
    if (!answer.secret && !unknown.length) leave(form, way.then?.replace("{id}", encodeURIComponent(id)));
  }
}

// What the service now holds at the form's route, or null if it cannot be read.
async function stored(form) {
  const response = await send("GET", form.dataset.send.split(" ")[1].replace("{id}", encodeURIComponent(bodyOf(form).id)));
  return response?.ok ? response.json() : null;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  // A button can send the form elsewhere, as a backtest's does.
  const button = event.submitter ?? {};
  const way = button.dataset?.send ? button.dataset : form.dataset;
  const current = "changesOnly" in form.dataset ? await stored(form) : {};
  if (!current) return;
  const { id, ...body } = bodyOf(form, button, current);
  const question = way.confirm?.replace("{count}", body.decision_ids?.length).replace("{action}", button.textContent);
  if (button.ariaBusy || (question && !confirm(question))) return;
  const [method, route] = way.send.replace("{id}", encodeURIComponent(id)).split(" ");
  const file = form.querySelector("[type=file]")?.files[0];
  const query = file ? `?${new URLSearchParams(JSON.parse(JSON.stringify({ ...body, name: file.name })))}` : "";
  button.ariaBusy = "true";
  const headers = "onlyNew" in way ? { "If-None-Match": "*" } : {};
  const response = await send(method, route + query, file ?? body, { form, headers });
  button.ariaBusy = null;
  if (response?.ok) await follow(form, way, response, id);
});

const drafts = JSON.parse(sessionStorage.getItem(DRAFTS));
sessionStorage.removeItem(DRAFTS);
if (drafts) {
  for (const form of document.querySelectorAll("main form[id][data-send]")) restore(form, drafts[nameOf(form)]);
  if (texts.csrf) toast(texts.saved);
}
document.querySelector("[data-at-once]")?.click();
