//! Reads JSON in one way only, because serde compiles each type again for each way that it is read.

use serde::de::{DeserializeOwned, Error as _};
use serde_json::{Error, Result, Value};

pub(crate) fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json)
}

/// Its errors name no line and column, since the value is in no file.
pub(crate) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T> {
    read(value.to_string().as_bytes()).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        Error::custom(error.to_string().trim_end_matches(&place))
    })
}

/// Makes a type's JSON the string that its `Display` writes and its `FromStr` reads.
macro_rules! serde_by_name {
    ($named:ty) => {
        impl serde::Serialize for $named {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $named {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = <String as serde::Deserialize>::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_by_name;

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_of_the_wrong_type_is_refused_without_a_place() {
        assert_eq!(typed::<[u8; 2]>(&json!([1, 2])).unwrap(), [1, 2]);
        let refusal = typed::<[u8; 2]>(&json!([1, "two"])).unwrap_err();
        assert_eq!(refusal.to_string(), r#"invalid type: string "two", expected u8"#);
    }
}
