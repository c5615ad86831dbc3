//! The sounds and haptics of play. Each sound is a few synthesized notes, so the app ships no audio files.
//!
//! ```
//! // A shell loads every sound once, and then plays those that a frame's cues name.
//! for name in fivefold::sounds() {
//!     let wav = fivefold::sound_file(&name)?;
//!     assert!(wav.starts_with(b"RIFF"));
//! }
//! # Ok::<(), fivefold::Error>(())
//! ```

mod synth;

use synth::{Note, arpeggio};

use crate::base::Error;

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

/// A sound effect.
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

impl Sound {
    const ALL: [Self; 12] = {
        use Sound::{Burst, Capture, Hop, Lose, Merge, Place, Pop, Rattle, Refuse, Select, Slide, Win};
        [Select, Slide, Merge, Pop, Burst, Place, Hop, Rattle, Capture, Refuse, Win, Lose]
    };

    /// The name that shells know the sound by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Slide => "slide",
            Self::Merge => "merge",
            Self::Pop => "pop",
            Self::Burst => "burst",
            Self::Place => "place",
            Self::Hop => "hop",
            Self::Rattle => "rattle",
            Self::Capture => "capture",
            Self::Refuse => "refuse",
            Self::Win => "win",
            Self::Lose => "lose",
        }
    }

    /// The vibration that goes with the sound.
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
        match self {
            Self::Select => vec![Note::lasting(45.0).pitch(1320.0)],
            Self::Slide => vec![Note::lasting(70.0).glide(260.0, 340.0).noise(0.15)],
            Self::Merge => arpeggio(Note::lasting(130.0), 45.0, &[523.0, 784.0]),
            Self::Pop => vec![Note::lasting(100.0).glide(420.0, 1100.0).noise(0.05)],
            Self::Burst => arpeggio(Note::lasting(170.0).noise(0.04), 42.0, &[659.0, 784.0, 988.0, 1319.0, 1568.0]),
            Self::Place => {
                vec![Note::lasting(35.0).glide(1900.0, 1500.0).noise(0.45), Note::lasting(80.0).glide(420.0, 360.0)]
            }
            Self::Hop => vec![Note::lasting(60.0).glide(520.0, 700.0)],
            Self::Rattle => arpeggio(Note::lasting(35.0).noise(0.55), 58.0, &[900.0, 1250.0, 800.0, 1100.0, 700.0]),
            Self::Capture => vec![
                Note::lasting(50.0).glide(900.0, 700.0).noise(0.4),
                Note::lasting(260.0).glide(760.0, 190.0).after(20.0),
            ],
            Self::Refuse => arpeggio(Note::lasting(70.0).noise(0.05), 75.0, &[220.0, 196.0]),
            Self::Win => arpeggio(Note::lasting(420.0), 95.0, &[523.0, 659.0, 784.0, 1047.0, 1319.0]),
            Self::Lose => arpeggio(Note::lasting(380.0), 150.0, &[440.0, 392.0, 294.0]),
        }
    }
}

/// The name of every sound, so that a shell can load them ahead.
pub fn sounds() -> Vec<String> {
    Sound::ALL.map(|sound| sound.name().to_owned()).into()
}

/// The sound as a WAV file: mono, 16 bits.
///
/// # Errors
/// If the name is not one of [`sounds`].
pub fn sound_file(name: &str) -> Result<Vec<u8>, Error> {
    let sound = Sound::ALL.into_iter().find(|sound| sound.name() == name);
    let sound = sound.ok_or_else(|| Error::Input(format!("there is no sound '{name}'")))?;
    synth::wav(&sound.notes()).map_err(|error| Error::Input(error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sounds_keep_their_released_names() {
        assert_eq!(sounds().join(" "), "select slide merge pop burst place hop rattle capture refuse win lose");
    }

    #[test]
    fn every_sound_is_short_audible_and_neither_clips_nor_clicks() {
        for name in sounds() {
            let file = sound_file(&name).unwrap();
            let samples: Vec<i16> = hound::WavReader::new(&file[..]).unwrap().samples().map(Result::unwrap).collect();
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!(samples.len() < synth::SAMPLE_RATE as usize, "{name} lasts over a second");
            assert!((4000..30_000).contains(&peak), "{name} peaks at {peak}");
            assert_eq!((samples[0], samples[samples.len() - 1]), (0, 0), "{name}");
        }
        assert!(sound_file("meow").is_err());
    }
}
