// Short synthesised chimes, so that there are no sound files to load.

const SEMITONES = { S: [0, 4, 7, 12], A: [0, 4, 7], B: [0, 4], C: [0], D: [-5, -9] };
const FANFARE = [12, 16, 19];
const BASE_HZ = 523.25;
const STEP_SECONDS = 0.08;
const RING_SECONDS = 0.25;
const VOLUME = 0.06;

let audio;

/** The better the grade the longer the tune, and it climbs with the combo. */
export function chime({ grade, combo }) {
  play(SEMITONES[grade].map((semitone) => semitone + Math.min(combo, 7)), 0);
}

export function fanfare() {
  play(FANFARE, SEMITONES.S.length + 1);
}

function play(semitones, restSteps) {
  audio ??= new AudioContext();
  audio.resume();
  semitones.forEach((semitone, index) => {
    const start = audio.currentTime + (restSteps + index) * STEP_SECONDS;
    const frequency = BASE_HZ * 2 ** (semitone / 12);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  });
}
