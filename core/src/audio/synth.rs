//! A small synthesizer: struck notes, mixed into a WAV file.

use std::f32::consts::TAU;
use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::graphics::scatter;

pub(super) const SAMPLE_RATE: u32 = 22_050;
/// The time that a note takes to reach its full loudness.
const ATTACK_MS: f32 = 2.0;
/// The loudness of one note, which leaves headroom for those that overlap it.
const GAIN: f32 = 0.3;
/// The loudness of the octave above a note, at its start.
const OVERTONE: f32 = 0.25;

/// A struck note.
#[derive(Clone, Copy, Default)]
pub(super) struct Note {
    start_ms: f32,
    length_ms: f32,
    first_hz: f32,
    last_hz: f32,
    /// The share of it that is white noise.
    noise: f32,
}

impl Note {
    /// A pure note that starts at once. It needs a [`pitch`](Self::pitch) or a [`glide`](Self::glide).
    pub fn lasting(length_ms: f32) -> Self {
        Self { length_ms, ..Self::default() }
    }

    pub fn pitch(self, hz: f32) -> Self {
        self.glide(hz, hz)
    }

    pub fn glide(self, first_hz: f32, last_hz: f32) -> Self {
        Self { first_hz, last_hz, ..self }
    }

    pub fn noise(self, noise: f32) -> Self {
        Self { noise, ..self }
    }

    pub fn after(self, start_ms: f32) -> Self {
        Self { start_ms, ..self }
    }

    /// Adds the note to the samples, and lengthens them if it ends later.
    fn mix_into(self, mix: &mut Vec<f32>) {
        let start = samples_in(self.start_ms);
        let length = samples_in(self.length_ms);
        mix.resize(mix.len().max(start + length), 0.0);
        let mut angle = 0.0;
        for (index, sample) in mix[start..start + length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            angle += TAU * (self.first_hz + (self.last_hz - self.first_hz) * progress) / SAMPLE_RATE as f32;
            let tone = angle.sin() + OVERTONE * (2.0 * angle).sin() * (1.0 - progress);
            let hiss = 2.0 * scatter(index, 1) as f32 - 1.0;
            // A short attack and a decay to zero, so that neither end clicks.
            let attack = (index as f32 / samples_in(ATTACK_MS) as f32).min(1.0);
            let envelope = attack * (1.0 - progress).powi(3);
            *sample += GAIN * envelope * (tone + (hiss - tone) * self.noise);
        }
    }
}

/// The note at each of the pitches in turn, one every `gap_ms`.
pub(super) fn arpeggio(note: Note, gap_ms: f32, pitches: &[f32]) -> Vec<Note> {
    pitches.iter().enumerate().map(|(index, &hz)| note.pitch(hz).after(gap_ms * index as f32)).collect()
}

/// The notes as a WAV file: mono, 16 bits.
pub(super) fn wav(notes: &[Note]) -> hound::Result<Vec<u8>> {
    let mut mix = Vec::new();
    for note in notes {
        note.mix_into(&mut mix);
    }
    let format =
        WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format)?;
    for sample in mix {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}

fn samples_in(ms: f32) -> usize {
    (ms * SAMPLE_RATE as f32 / 1000.0) as usize
}
