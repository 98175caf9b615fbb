// What a form holds: as JSON for the service, and as a draft that outlasts a reload.

const inputs = (form) => [...form.querySelectorAll("input[name], select[name], textarea[name], input[id]")];

function isChanged(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (field.options) return field.value !== ([...field.options].find((one) => one.defaultSelected) ?? field.options[0]).value;
  return field.value !== field.defaultValue;
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.dataset.type === "lines") return field.value.split("\n").map((line) => line.trim()).filter(Boolean);
  if (field.value === "") return field.dataset.empty ? null : undefined;
  if (field.dataset.type === "context") return [{ text: field.value }];
  return field.type === "number" ? Number(field.value) : field.value;
}

// A name such as "examples.allowed" or "senses.0.meaning" nests. `data-keep` holds what the form does not show.
// With `data-changes-only`, what was left alone is not sent, so a stale tab cannot undo another's change.
// A nested setting is replaced whole, so the rest of it is taken from `current`, which is what the service now holds.
export function bodyOf(form, submitter, current = {}) {
  const body = JSON.parse(form.dataset.keep ?? "{}");
  const fields = inputs(form).filter((field) => field.name && field.type !== "file");
  for (const field of [...fields, ...(submitter?.name ? [submitter] : [])]) {
    if ("changesOnly" in form.dataset && field.type !== "hidden" && !isChanged(field)) continue;
    const path = field.name.split(".");
    const holder = path.slice(0, -1).reduce((outer, step, at) => (outer[step] ??= path[at + 1] === "0" ? [] : { ...current[step] }), body);
    if (field.dataset.type === "ticked") (holder[field.name] ??= []).push(...(field.checked ? [field.value] : []));
    else holder[path.at(-1)] = valueOf(field);
  }
  return body;
}

export function draftOf(form) {
  const typed = inputs(form).filter((field) => !["hidden", "password", "file"].includes(field.type) && isChanged(field));
  return Object.fromEntries(typed.map((field) => [field.name || field.id, field.type === "checkbox" ? field.checked : field.value]));
}

export function restore(form, draft = {}) {
  for (const field of inputs(form).filter((one) => !one.disabled && (one.name || one.id) in draft)) {
    field[field.type === "checkbox" ? "checked" : "value"] = draft[field.name || field.id];
  }
}
