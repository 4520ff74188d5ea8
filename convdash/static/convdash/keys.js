const IME_KEY_CODE = 229;

/**
 * Whether a keydown is an Enter that means "send", and not one that confirms an IME conversion.
 * Chrome marks the latter `isComposing`. Safari ends the composition first, and only the key code tells.
 */
export function isSendKey(event) {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== IME_KEY_CODE;
}
