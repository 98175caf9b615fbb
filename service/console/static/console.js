// What every page does: forms that post to the API, single-key shortcuts, language and theme.

import { bodyOf, send, toast } from "./api.js";

const texts = document.body.dataset;

function remember(name, value) {
  document.cookie = `fencun_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  if ("confirm" in form.dataset && !confirm(texts.sure)) return;
  // A button can send the form elsewhere, as a backtest's does.
  const button = event.submitter ?? {};
  const way = button.dataset?.send ? button.dataset : form.dataset;
  const [method, route] = way.send.split(" ");
  const { id, ...body } = bodyOf(form, button);
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const response = await send(method, route.replace("{id}", encodeURIComponent(id)), body);
  button.ariaBusy = null;
  if (!response?.ok) return;
  if (way.into) {
    document.getElementById(way.into).innerHTML = await response.text();
  } else if (form.dataset.then) {
    location.assign(form.dataset.then);
  } else if (form.dataset.secret) {
    const shown = document.createElement("output");
    const secret = document.createElement("code");
    secret.textContent = (await response.json()).secret;
    shown.append(`${body.name} · ${form.dataset.secret} `, secret);
    form.append(shown);
    form.reset();
  } else {
    sessionStorage.setItem("saved", "1");
    location.reload();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if ("reveal" in button.dataset) {
    for (const veiled of document.querySelectorAll(".veiled")) veiled.classList.remove("veiled");
    button.remove();
  } else if (button.dataset.language) {
    remember("language", button.dataset.language);
    const url = new URL(location);
    url.searchParams.delete("lang");
    url.hash = "";
    location.assign(url);
  } else if ("toggleTheme" in button.dataset) {
    const page = document.documentElement.dataset;
    const dark = page.theme ? page.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    remember("theme", (page.theme = dark ? "light" : "dark"));
  }
});

// A key held down must not decide case after case.
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), textarea, select");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`)?.click();
});

if (sessionStorage.getItem("saved")) {
  sessionStorage.removeItem("saved");
  toast(texts.saved);
}
