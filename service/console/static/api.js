// Talking to the service, and turning forms into JSON.

const texts = document.body.dataset;
let hiding;

export function toast(message, bad = false) {
  const box = document.getElementById("toast");
  box.textContent = message;
  box.className = bad ? "shown bad" : "shown";
  clearTimeout(hiding);
  hiding = setTimeout(() => (box.className = ""), bad ? 8000 : 2000);
}

// Resolves to the response, or to null if there was none. A refusal is shown.
export async function send(method, url, body) {
  let response;
  try {
    const headers = { "X-CSRF-Token": texts.csrf };
    response = await fetch(url, { method, headers, body: body && JSON.stringify(body), keepalive: url.endsWith("/release") });
  } catch {
    toast(texts.offline, true);
    return null;
  }
  if (response.status === 401) location.assign("/console/login");
  else if (!response.ok) toast((await response.json().catch(() => ({}))).detail ?? texts.offline, true);
  return response;
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.dataset.type === "lines") return field.value.split("\n").map((line) => line.trim()).filter(Boolean);
  if (field.value === "") return field.dataset.empty ? null : undefined;
  if (field.dataset.type === "context") return [{ text: field.value }];
  return field.type === "number" ? Number(field.value) : field.value;
}

// A name such as "examples.allowed" or "senses.0.meaning" nests. `data-keep` holds what the form does not show.
export function bodyOf(form, submitter) {
  const body = JSON.parse(form.dataset.keep ?? "{}");
  for (const field of form.querySelectorAll("[name]")) {
    if (field.tagName === "BUTTON" && field !== submitter) continue;
    const path = field.name.split(".");
    const holder = path.slice(0, -1).reduce((outer, step, at) => (outer[step] ??= path[at + 1] === "0" ? [] : {}), body);
    holder[path.at(-1)] = valueOf(field);
  }
  return body;
}
