import { parts } from "./panel.js";

const MAX_TRANSCRIPT = 500;
const RETRY_MS = 700;

/**
 * Send a clip until the server answers. Its score, or the reason for a refusal, comes over the socket.
 * The signal only ends the retries: hanging up on a request would cancel the server's work on it.
 */
export async function upload(turn, wav, transcript, { signal, onFailure }) {
  const { run, token } = parts.listening.dataset;
  const headers = { "Content-Type": "audio/wav", "X-CSRFToken": token };
  if (transcript !== undefined) {
    headers["X-Transcript"] = encodeURIComponent([...transcript].slice(0, MAX_TRANSCRIPT).join(""));
  }
  while (!signal.aborted) {
    try {
      return await (await fetch(`${run}turns/${turn}/speech/`, { method: "POST", headers, body: wav })).json();
    } catch {
      if (!signal.aborted) onFailure();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
