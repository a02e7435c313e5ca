//! Conversions between typed parameters or figures and the [`Fields`] of a record.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::measure::{Description, Fields};

/// Serialises `value`, which must be a struct.
pub(super) fn to_fields(value: &impl Serialize) -> Fields {
    serde_json::to_value(value).and_then(serde_json::from_value).expect("a struct is a JSON object")
}

/// Ignores unknown keys. Returns `None` if a required key is absent or has an invalid value.
pub(super) fn from_fields<T: DeserializeOwned>(fields: &Fields) -> Option<T> {
    T::deserialize(&fields.0).ok()
}

/// Creates the description of the case of `bench` that has this `id` and these `params`.
pub(super) fn describe_case(bench: &str, id: String, params: &impl Serialize) -> Description {
    Description { case: to_fields(params), ..Description::new(bench, id) }
}

/// For `#[serde(with)]`: stores a value as the string of its `Display` and `FromStr`.
pub(super) mod as_string {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
