const key = "sitrep.token";

/** Moves the operator's token out of the address, so that no link copied from it gives control away. */
export function takeTokenFromAddress(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  localStorage.setItem(key, token);
  history.replaceState(null, "", location.pathname);
}

export function operatorToken(): string | null {
  return localStorage.getItem(key);
}
