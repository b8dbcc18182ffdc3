// Shows a refusal beside the field at fault.

export function clearErrors(form) {
  for (const slot of form.querySelectorAll("p.error")) slot.textContent = "";
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

export function showError(form, name, reason) {
  const own = name && form.querySelector(`#error-${CSS.escape(name)}`);
  const slot = own || [...form.querySelectorAll("p.error")].at(-1);
  slot.textContent = reason;
  const field = own && document.getElementById(name);
  field?.setAttribute?.("aria-invalid", "true");
  field?.focus?.();
}
