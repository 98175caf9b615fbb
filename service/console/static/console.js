// What every page does: single-key shortcuts, the switchers, and the banner of urgent cases.

import "./forms.js";

function remember(name, value) {
  document.cookie = `fencun_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if ("reveal" in button.dataset) {
    for (const veiled of document.querySelectorAll(".veiled")) veiled.classList.remove("veiled");
    button.remove();
  } else if ("more" in button.dataset) {
    button.nextElementSibling.hidden = false;
    button.remove();
  } else if (button.dataset.addTo) {
    const [examples, sample] = [button.form.elements[button.dataset.addTo], button.closest(".similar")];
    examples.value = `${examples.value.trim()}\n${sample.querySelector(".words").textContent.replace(/\s+/g, " ")}`;
    sample.remove();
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

document.addEventListener("change", ({ target }) => {
  if (target.id === "switcher") target.form.submit();
  if (target.id === "tick-all") for (const box of target.form.querySelectorAll("[data-type=ticked]")) box.checked = target.checked;
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), textarea");
  if (typing && event.key === "Escape" && !event.isComposing) event.target.blur();
  // A key held down must not decide case after case.
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // Under an input method, or another alphabet, only the key's place is known.
  const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const control = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  if (!control) return;
  event.preventDefault(); // or a list in focus would jump to the entry with that letter
  control.click();
});

// On a phone the menu is one row that scrolls.
const tab = document.querySelector("nav [aria-current]");
tab?.parentElement.scrollTo(tab.offsetLeft - (innerWidth - tab.offsetWidth) / 2, 0);

const banner = document.getElementById("urgent");

export async function refreshUrgent() {
  const response = await fetch("/console/urgent", { redirect: "manual" }).catch(() => null);
  const html = response?.ok ? await response.text() : banner.innerHTML;
  if (html.trim() !== banner.innerHTML.trim()) banner.innerHTML = html;
}

if (banner) setInterval(refreshUrgent, 20000);
