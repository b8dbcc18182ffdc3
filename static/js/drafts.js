// What a player has typed for this turn outlives a reload, and a redrawing of the controls.

const KEY = `draft:${location.pathname}`;

function fields(form) {
  return [...form.querySelectorAll("[id][name]:is(input, select, textarea)")];
}

function property(field) {
  return ["checkbox", "radio"].includes(field.type) ? "checked" : "value";
}

export function saveDraft(form) {
  const values = Object.fromEntries(fields(form).map((field) => [field.id, field[property(field)]]));
  sessionStorage.setItem(KEY, JSON.stringify({ turn: form.elements.turn?.value, values }));
}

export function restoreDraft(form) {
  const draft = JSON.parse(sessionStorage.getItem(KEY));
  if (!draft || draft.turn !== form.elements.turn?.value) return;
  for (const field of fields(form)) {
    if (field.id in draft.values) field[property(field)] = draft.values[field.id];
  }
}
