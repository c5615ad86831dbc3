//! The sounds and haptics of play. Each sound is a few synthesized notes, so the app ships no audio files.

use std::f32::consts::TAU;

use crate::base::Error;
use crate::graphics::scatter;

/// A kind of vibration; each platform has its own nearest feel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Haptic {
    /// A faint tick.
    Tick,
    /// A firm knock.
    Knock,
    /// Something went well.
    Success,
    /// Something was refused or lost.
    Failure,
}

/// Something to hear and feel now. What the player has switched off is left out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cue {
    /// The name of one of the [`sounds`].
    pub sound: Option<String>,
    /// The vibration that goes with it.
    pub haptic: Option<Haptic>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sound {
    Select,
    Slide,
    Merge,
    Pop,
    Burst,
    Place,
    Hop,
    Rattle,
    Capture,
    Refuse,
    Win,
    Lose,
}

/// A struck note: its start and length in milliseconds, its pitch at each end in hertz, and its share of noise.
struct Note(f32, f32, (f32, f32), f32);

const RATE: u32 = 22_050;

impl Sound {
    const ALL: [Self; 12] = {
        use Sound::{Burst, Capture, Hop, Lose, Merge, Place, Pop, Rattle, Refuse, Select, Slide, Win};
        [Select, Slide, Merge, Pop, Burst, Place, Hop, Rattle, Capture, Refuse, Win, Lose]
    };

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn haptic(self) -> Option<Haptic> {
        match self {
            Self::Slide | Self::Hop => None,
            Self::Select | Self::Merge | Self::Pop | Self::Rattle => Some(Haptic::Tick),
            Self::Burst | Self::Place | Self::Capture => Some(Haptic::Knock),
            Self::Win => Some(Haptic::Success),
            Self::Refuse | Self::Lose => Some(Haptic::Failure),
        }
    }

    fn notes(self) -> Vec<Note> {
        let run = |gap: f32, length: f32, noise: f32, pitches: &[f32]| {
            let note = |(at, &pitch): (usize, &f32)| Note(gap * at as f32, length, (pitch, pitch), noise);
            pitches.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Select => run(0.0, 45.0, 0.0, &[1320.0]),
            Self::Slide => vec![Note(0.0, 70.0, (260.0, 340.0), 0.15)],
            Self::Merge => run(45.0, 130.0, 0.0, &[523.0, 784.0]),
            Self::Pop => vec![Note(0.0, 100.0, (420.0, 1100.0), 0.05)],
            Self::Burst => run(42.0, 170.0, 0.04, &[659.0, 784.0, 988.0, 1319.0, 1568.0]),
            Self::Place => vec![Note(0.0, 35.0, (1900.0, 1500.0), 0.45), Note(0.0, 80.0, (420.0, 360.0), 0.0)],
            Self::Hop => vec![Note(0.0, 60.0, (520.0, 700.0), 0.0)],
            Self::Rattle => run(58.0, 35.0, 0.55, &[900.0, 1250.0, 800.0, 1100.0, 700.0]),
            Self::Capture => vec![Note(0.0, 50.0, (900.0, 700.0), 0.4), Note(20.0, 260.0, (760.0, 190.0), 0.0)],
            Self::Refuse => run(75.0, 70.0, 0.05, &[220.0, 196.0]),
            Self::Win => run(95.0, 420.0, 0.0, &[523.0, 659.0, 784.0, 1047.0, 1319.0]),
            Self::Lose => run(150.0, 380.0, 0.0, &[440.0, 392.0, 294.0]),
        }
    }

    fn samples(self) -> Vec<i16> {
        let count = |ms: f32| (ms * RATE as f32 / 1000.0) as usize;
        let mut mix: Vec<f32> = Vec::new();
        for Note(start, length, (from, to), noise) in self.notes() {
            let (start, length) = (count(start), count(length));
            mix.resize(mix.len().max(start + length), 0.0);
            let mut angle = 0.0;
            for (at, sample) in mix[start..start + length].iter_mut().enumerate() {
                let progress = at as f32 / length as f32;
                angle += TAU * (from + (to - from) * progress) / RATE as f32;
                let tone = angle.sin() + 0.25 * (2.0 * angle).sin() * (1.0 - progress);
                let hiss = 2.0 * scatter(at, 1) as f32 - 1.0;
                // A short attack and a decay to zero, so that neither end clicks.
                let envelope = (at as f32 / count(2.0) as f32).min(1.0) * (1.0 - progress).powi(3);
                *sample += 0.3 * envelope * (tone + (hiss - tone) * noise);
            }
        }
        mix.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect()
    }
}

/// The name of every sound, so that a shell can load them ahead.
pub fn sounds() -> Vec<String> {
    Sound::ALL.map(Sound::name).into()
}

/// The sound as a WAV file: mono, 16 bits.
///
/// # Errors
/// If the name is not one of [`sounds`].
pub fn sound_file(name: &str) -> Result<Vec<u8>, Error> {
    let sound = Sound::ALL.into_iter().find(|sound| sound.name() == name);
    let samples = sound.ok_or_else(|| Error::Input(format!("there is no sound '{name}'")))?.samples();
    let format =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut file = std::io::Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, format).and_then(|mut writer| {
        samples.into_iter().try_for_each(|sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    written.map_err(|error| Error::Input(error.to_string()))?;
    Ok(file.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_audible_and_neither_clips_nor_clicks() {
        for name in sounds() {
            let file = sound_file(&name).unwrap();
            let samples: Vec<i16> = hound::WavReader::new(&file[..]).unwrap().samples().map(Result::unwrap).collect();
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!(samples.len() < RATE as usize, "{name} lasts over a second");
            assert!((4000..30_000).contains(&peak), "{name} peaks at {peak}");
            assert_eq!((samples[0], samples[samples.len() - 1]), (0, 0), "{name}");
        }
        assert!(sound_file("meow").is_err());
    }
}
