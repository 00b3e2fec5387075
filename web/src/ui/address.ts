const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

/** This site's address for other people. `parlour serve` says what that is on its network. */
export function publicOrigin() {
  const told = document.querySelector<HTMLMetaElement>('meta[name="network-address"]')?.content;
  return told && THIS_MACHINE.includes(location.hostname) ? told : location.origin;
}
