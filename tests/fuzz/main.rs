//! libFuzzer over the target that `FIVEFOLD_TARGET` names. `tests/fuzz/run` builds and starts it.
#![no_main]
#![expect(clippy::unwrap_used, reason = "a panic is what is looked for")]

mod targets;

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

static TARGET: LazyLock<targets::Target> = LazyLock::new(|| {
    let name = std::env::var("FIVEFOLD_TARGET").unwrap();
    targets::TARGETS.into_iter().find(|&(known, _)| known == name).unwrap().1
});

fuzz_target!(|input: &[u8]| TARGET(input));

// Random bytes are seldom JSON, so half of the changes are made to the values in it.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut chance = StdRng::seed_from_u64(seed.into());
    match chance.random_bool(0.5).then(|| change_a_value(&bytes[..size], &mut chance)).flatten() {
        Some(changed) if changed.len() <= most.min(bytes.len()) => {
            bytes[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        _ => fuzzer_mutate(bytes, size, most),
    }
});

fn change_a_value(input: &[u8], chance: &mut StdRng) -> Option<String> {
    let text = str::from_utf8(input).ok()?;
    let lines: Vec<&str> = text.lines().filter_map(|line| line.get(line.find('{')?..)).collect();
    let line = *lines.choose(chance)?;
    let mut whole: Value = serde_json::from_str(line).ok()?;
    let edges = [0, 1, 2, 3, 4, 6, 9, 57, 255, 512, 65_535, 1 << 31, u32::MAX.into(), 1 << 40, u64::MAX];
    let new = match chance.random_range(0..6) {
        0 => [json!(null), json!([]), json!({}), json!(""), json!(true), json!("9999-12-31")].choose(chance)?.clone(),
        1 | 2 => any_part(&mut whole, chance).clone(),
        _ => json!(edges.choose(chance)),
    };
    *any_part(&mut whole, chance) = new;
    Some(text.replacen(line, &whole.to_string(), 1))
}

fn any_part<'v>(value: &'v mut Value, chance: &mut StdRng) -> &'v mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len())).unwrap_or(0);
    if count == 0 || chance.random_bool(0.08) {
        return value;
    }
    let index = chance.random_range(0..count);
    let part = match value {
        Value::Object(fields) => fields.values_mut().nth(index).unwrap(),
        items => &mut items[index],
    };
    any_part(part, chance)
}
