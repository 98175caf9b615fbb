// Talking to the service.

const texts = document.body.dataset;
let hiding;

export function toast(message, bad = false) {
  const box = document.getElementById("toast");
  box.textContent = message;
  box.className = bad ? "shown bad" : "shown";
  clearTimeout(hiding);
  hiding = setTimeout(() => (box.className = ""), bad ? 8000 : 2000);
}

// Resolves to the response, or to null if there was none. A refusal is shown beside its field in `form`, or as a toast.
export async function send(method, url, body, { form, headers } = {}) {
  for (const old of form?.querySelectorAll(".fault") ?? []) old.remove();
  for (const field of form?.querySelectorAll("[aria-invalid]") ?? []) field.ariaInvalid = null;
  let response;
  try {
    response = await fetch(url, {
      method,
      headers: { "X-CSRF-Token": texts.csrf, ...headers },
      body: body instanceof File ? body : method === "GET" ? undefined : body && JSON.stringify(body),
      keepalive: url.endsWith("/release"),
    });
  } catch {
    toast(texts.offline, true);
    return null;
  }
  if (response.status === 401) {
    location.assign(`/console/login?${new URLSearchParams({ next: location.pathname + location.search })}`);
  } else if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    const placed = (problem.errors ?? []).filter((error) => showBeside(form, error));
    if (!placed.length) toast(problem.detail ?? texts.offline, true);
  }
  return response;
}

// The service names a field as "senses[0].meaning" or "domains[2]", and a form as "senses.0.meaning" or "domains".
function showBeside(form, { field: path, detail }) {
  const name = path.replace(/\[(\d+)]/g, ".$1");
  const fields = [...(form?.querySelectorAll("label [name]") ?? [])];
  const field = fields.find((one) => `${name}.`.startsWith(`${one.name}.`) || one.name.startsWith(`${name}.`));
  if (!field || field.ariaInvalid) return field;
  const note = Object.assign(document.createElement("span"), { className: "fault", role: "alert", textContent: detail });
  field.after(note);
  field.ariaInvalid = "true";
  field.focus();
  return field;
}
