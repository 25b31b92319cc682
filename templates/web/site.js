// Every page works without this file. It adds the live reading, replies without a reload, and the student's progress.
// The server writes all markup and does all the mathematics.

const STORE = "betabank-progress";
const MOST_LEANINGS = 8;
const MOST_REMEMBERED = 500;

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id, within = document) => within.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Storage may be switched off, full, or hold something else. Practice then goes on without a record.

function stored(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}

function store(storage, name, value) {
  try {
    window[storage].setItem(name, JSON.stringify(value));
  } catch {}
}

// Progress

const progress = () => ({ problems: {}, mistakes: {}, lean: [], counted: [], ...stored("localStorage", STORE) });

function remember(kept) {
  store("localStorage", STORE, kept);
  showProgress();
}

// A part counts once, by its first answer that could be marked, and not at all once the solution has been seen.
function record(form, isSolved) {
  const kept = progress();
  const { code, problem } = form.dataset;
  const score = { tried: 0, right: 0, ...kept.problems[problem] };
  for (const part of all(".part", form)) {
    const name = `${code} ${part.dataset.part}`;
    if (kept.counted.includes(name) || !(isSolved || one('[data-counts="yes"]', part))) continue;
    kept.counted.push(name);
    if (isSolved) continue;
    score.tried += 1;
    if (part.dataset.verdict !== "incorrect") {
      score.right += 1;
      continue;
    }
    const mistakes = all("[data-mistake]", part);
    for (const { dataset, textContent } of mistakes) {
      kept.mistakes[dataset.mistake] = { name: textContent, times: (kept.mistakes[dataset.mistake]?.times ?? 0) + 1 };
    }
    kept.lean.push(...mistakes.map((mistake) => mistake.dataset.mistake), problem);
    score.slipped = code;
  }
  if (one(".done") && !isSolved && !kept.counted.includes(code)) {
    kept.counted.push(code);
    score.done = true;
    // A clean run pays off this problem, and the oldest mistake with it.
    if (score.slipped !== code) kept.lean = kept.lean.filter((id) => id !== problem).slice(1);
  }
  kept.problems[problem] = score;
  remember({ ...kept, lean: kept.lean.slice(-MOST_LEANINGS), counted: kept.counted.slice(-MOST_REMEMBERED) });
}

function showProgress() {
  const { problems, mistakes, lean } = progress();
  const total = (ids, field) => ids.reduce((sum, id) => sum + (problems[id]?.[field] ?? 0), 0);
  for (const link of all("a[data-lean]")) {
    const address = new URL(link.href);
    address.searchParams.delete("lean");
    if (lean.length) address.searchParams.set("lean", [...new Set(lean)].join(","));
    link.href = address;
  }
  for (const link of all("a[data-problem]")) {
    one(".solved", link)?.remove();
    if (problems[link.dataset.problem]?.done) one(".name", link).after(element("span", { className: "solved", textContent: "✓ solved" }));
  }
  for (const tile of all("a[data-problems]")) {
    const ids = tile.dataset.problems.split(" ");
    one(".tally", tile)?.remove();
    if (!total(ids, "tried")) continue;
    const tally = element("span", { className: "tally note", textContent: `${total(ids, "right")} of ${total(ids, "tried")} parts right` });
    const bar = element("progress", { max: total(ids, "tried"), value: total(ids, "right") });
    bar.ariaHidden = "true";
    tally.append(bar);
    tile.append(tally);
  }
  if (!byId("progress")) return;
  const ids = Object.keys(problems);
  byId("progress").hidden = !total(ids, "tried");
  byId("score").textContent =
    `${total(ids, "right")} of ${total(ids, "tried")} parts right at the first try.` +
    (lean.length ? " Your next problems lean toward what you got wrong." : "");
  const commonest = Object.values(mistakes).sort((a, b) => b.times - a.times).slice(0, 5);
  byId("slips").replaceChildren(...commonest.map(({ name, times }) => element("li", { textContent: `${name} ×${times}` })));
}

// Talking to the server

async function pageFrom(address, options) {
  const trouble = byId("trouble");
  try {
    const reply = await fetch(address, options);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    trouble.textContent = reply.ok ? "" : (one("h1", page)?.textContent ?? "The site could not answer. Try again.");
    return reply.ok ? page : null;
  } catch {
    trouble.textContent = "The site cannot be reached. Nothing you typed is lost: try again in a moment.";
    return null;
  }
}

// Only what has changed is replaced, so that a screen reader says only that.
function copy(id, page) {
  const [ours, theirs] = [byId(id), byId(id, page)];
  if (ours.innerHTML !== theirs.innerHTML) ours.replaceChildren(...theirs.childNodes);
}

// The question

// Not every browser lets the keyboard reach what scrolls.
function reachWideThings() {
  for (const wide of all("table, math, .answer, .reading, .line")) {
    if (wide.scrollWidth > wide.clientWidth && getComputedStyle(wide).overflowX === "auto") wide.tabIndex = 0;
  }
}

function watchQuestion(form) {
  const answersIn = (data) => JSON.stringify([...data].filter(([name]) => name.startsWith("answer-")));
  let queue = Promise.resolve();

  async function send(button) {
    const body = new URLSearchParams(new FormData(form));
    body.set("do", button.value);
    const page = await pageFrom(form.action, { method: "POST", body });
    if (!page) return;
    if (button.value === "solution") {
      copy("solution", page);
      byId("solution-heading").focus({ preventScroll: true });
      byId("solution").scrollIntoView();
      record(form, true);
    } else if (button.value.startsWith("hint")) {
      showHint(button, page);
    } else if (answersIn(body) === answersIn(new FormData(form))) {
      showMarks(page); // but never against an answer that has been changed meanwhile
      one("[role=status]", button.closest(".part")).scrollIntoView({ block: "nearest" });
    }
  }

  function showHint(button, page) {
    const name = `hints-${button.closest(".part").dataset.part}`;
    byId(name).append(...[...byId(name, page).children].slice(byId(name).children.length));
    one(`[name="${name}"]`).value = byId(name).children.length;
    const next = one(`button[value="${button.value}"]`, page);
    if (next) return button.replaceChildren(...next.childNodes);
    if (document.activeElement === button) byId(name).focus();
    button.remove();
  }

  function showMarks(page) {
    for (const part of all(".part", form)) {
      part.dataset.verdict = byId(part.id, page).dataset.verdict;
      delete part.dataset.stale;
      copy(`mark-${part.dataset.part}`, page);
    }
    copy("done", page);
    record(form, Boolean(one(".solution")));
  }

  async function showReading(box, part) {
    const typed = box.value;
    const body = JSON.stringify({ answers: { [part]: typed } });
    const reply = await fetch(form.dataset.read, { method: "POST", body }).catch(() => null);
    const read = reply?.ok ? (await reply.json()).parts[0] : {};
    if (box.value !== typed) return;
    const place = byId(`reading-${part}`);
    place.innerHTML = read.html ? `<span>Read as</span>${read.html}` : "";
    if (read.trouble) place.append(element("span", { className: "unread", textContent: read.trouble }));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    queue = queue.then(() => send(event.submitter)).then(reachWideThings).catch(reportError);
  });
  form.addEventListener("keydown", (event) => {
    const isEnter = event.key === "Enter" && !event.isComposing;
    if (isEnter && (event.target.matches("input") || (event.target.matches("textarea") && (event.ctrlKey || event.metaKey)))) {
      event.preventDefault(); // or the form's first button would be pressed, not this part's
      form.requestSubmit(one("button", event.target.closest(".part")));
    }
  });
  const timers = {};
  form.addEventListener("input", ({ target }) => {
    const part = target.closest(".part");
    const name = part.dataset.part;
    part.dataset.stale = "";
    byId("done").replaceChildren();
    if (target.type === "checkbox") {
      for (const box of all(":checked", part)) box.checked = box === target || ![box.value, target.value].includes("none");
    } else if (target.type !== "radio") {
      clearTimeout(timers[name]);
      timers[name] = setTimeout(() => showReading(target, name), 220);
    }
  });
  keepDraft(form);
  document.fonts.ready.then(reachWideThings);
  byId("share").addEventListener("click", async (event) => {
    event.preventDefault(); // following it would clear the answers
    const link = event.currentTarget;
    link.dataset.said = await (navigator.clipboard?.writeText(link.href) ?? Promise.reject()).then(
      () => "Link copied",
      () => "Share this page’s address",
    );
    setTimeout(() => delete link.dataset.said, 2000);
  });
}

// A phone reloads a tab that has been out of sight, as while its calculator is used.
function keepDraft(form) {
  const name = `betabank-draft ${form.dataset.code}`;
  const boxes = all('[name^="answer-"]', form);
  const field = (box) => (["radio", "checkbox"].includes(box.type) ? "checked" : "value");
  const draft = stored("sessionStorage", name) ?? [];
  for (const [index, box] of boxes.entries()) {
    if (!draft[index] || box[field(box)]) continue;
    box[field(box)] = draft[index];
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  form.addEventListener("input", () => store("sessionStorage", name, boxes.map((box) => box[field(box)])));
}

// The sliders. One request is in flight at a time, and the last position is always drawn.

function watchSliders(form) {
  const position = () => `?${new URLSearchParams(new FormData(form))}`;
  let isBusy = false;
  form.addEventListener("change", () => history.replaceState(null, "", position()));
  form.addEventListener("input", async ({ target }) => {
    byId(`shown-${target.name}`).textContent = target.value;
    if (isBusy) return;
    isBusy = true;
    for (let drawn; drawn !== position(); ) {
      drawn = position();
      const page = await pageFrom(form.action + drawn);
      if (!page) break;
      // The picture is changed in place, so that it does not flicker.
      one("#plot source").srcset = one("#plot source", page).srcset;
      for (const name of ["src", "alt"]) one("#plot img").setAttribute(name, one("#plot img", page).getAttribute(name));
      copy("results", page);
    }
    isBusy = false;
  });
}

if (byId("question")) watchQuestion(byId("question"));
if (byId("sliders")) watchSliders(byId("sliders"));
byId("forget")?.addEventListener("click", () => confirm("Forget all your progress in this browser?") && remember({}));
addEventListener("pageshow", showProgress);
showProgress();
