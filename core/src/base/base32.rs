//! Crockford's base 32, which survives being read aloud and retyped.

pub(crate) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// So many digits of `bits`, with a dash after each group.
pub(crate) fn write(bits: u64, length: usize, group: usize) -> String {
    let digits: Vec<char> =
        (0..length).rev().map(|place| char::from(ALPHABET[(bits >> (5 * place) & 31) as usize])).collect();
    digits.chunks(group).map(String::from_iter).collect::<Vec<_>>().join("-")
}

/// The number, if there are just so many digits among the spaces and dashes.
pub(crate) fn read(typed: &str, length: usize) -> Option<u64> {
    let digits: Option<Vec<u64>> =
        typed.chars().filter(|letter| letter.is_alphanumeric()).take(length + 1).map(digit).collect();
    digits.filter(|digits| digits.len() == length).map(|digits| number(&digits))
}

pub(crate) fn number(digits: &[u64]) -> u64 {
    digits.iter().fold(0, |bits, digit| bits << 5 | digit)
}

/// Whatever its case and width, and with O, I and L taken for the digits that they look like.
pub(crate) fn digit(typed: char) -> Option<u64> {
    let narrow = if ('！'..='～').contains(&typed) { char::from_u32(typed as u32 - 0xFEE0)? } else { typed };
    let letter = match narrow.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == letter).map(|digit| digit as u64)
}
