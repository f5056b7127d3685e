//! One row of JSON Lines: a puzzle and an answer to it.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::FORMAT_VERSION;
use crate::hanoi::Puzzle;
use crate::notation::{Names, SetupError, SetupText, parse_number};

#[derive(Clone, Debug)]
pub(crate) enum RowError {
    TooLong,
    NotAnObject { column: usize },
    Missing { key: &'static str },
    BadValue { key: &'static str, value: String },
    LaterFormat { version: usize },
    Setup(SetupError),
}

/// Values stay as they were written until asked for: an `id` is echoed to the digit, and keys that
/// mean nothing here may hold anything.
pub(super) struct Row<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Row<'a> {
    pub fn parse(line: &'a str) -> Result<Row<'a>, RowError> {
        serde_json::from_str(line)
            .map(Row)
            .map_err(|error| RowError::NotAnObject { column: error.column().max(1) })
    }

    pub fn id(&self) -> Option<Box<RawValue>> {
        self.0.get("id").map(|&id| id.to_owned())
    }

    pub fn disks(&self) -> Result<usize, RowError> {
        self.number("disks")?.ok_or(RowError::Missing { key: "disks" })
    }

    pub fn puzzle(&self) -> Result<(Puzzle, Names), RowError> {
        if let Some(version) =
            self.number("format_version")?.filter(|&version| version > FORMAT_VERSION)
        {
            return Err(RowError::LaterFormat { version });
        }
        let (from, to, rule, names) = (
            self.option("from")?,
            self.option("to")?,
            self.list("rule", "-")?,
            self.list("names", "")?,
        );
        let text = SetupText {
            disks: self.disks()?,
            pegs: self.number("pegs")?,
            from: from.as_deref(),
            to: to.as_deref(),
            rule: rule.as_deref(),
            names: names.as_deref(),
        };
        let setup = text.parse().map_err(RowError::Setup)?;
        Ok((setup.puzzle().map_err(|error| RowError::Setup(error.into()))?, setup.names))
    }

    pub fn answer(&self) -> Result<String, RowError> {
        self.text("answer")?.ok_or(RowError::Missing { key: "answer" })
    }

    /// A string's content, or any other value as it was written. Null is the same as absent.
    fn text(&self, key: &'static str) -> Result<Option<String>, RowError> {
        match self.0.get(key).map(|value| value.get()) {
            None | Some("null") => Ok(None),
            Some(json) if json.starts_with('"') => {
                // As bytes, so that half a surrogate pair in a model's reply spoils only itself.
                let bytes: ByteString = serde_json::from_str(json).map_err(|_| self.bad(key))?;
                Ok(Some(
                    String::from_utf8(bytes.0)
                        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into()),
                ))
            }
            Some(json) => Ok(Some(json.into())),
        }
    }

    /// As [`Row::text`]. Tables and data frames write an absent value as `""`, and 3 as `3.0`.
    fn option(&self, key: &'static str) -> Result<Option<String>, RowError> {
        let text = self.text(key)?.filter(|text| !text.trim().is_empty());
        let is_number = self.0.get(key).is_some_and(|value| !value.get().starts_with('"'));
        Ok(text.map(|text| {
            text.strip_suffix(".0").filter(|_| is_number).map(str::to_owned).unwrap_or(text)
        }))
    }

    fn number(&self, key: &'static str) -> Result<Option<usize>, RowError> {
        let number = |text: String| usize::try_from(parse_number(&text).ok()?.to_u64()?).ok();
        self.option(key)?.map(|text| number(text).ok_or_else(|| self.bad(key))).transpose()
    }

    /// A string, or a list of items joined by commas, where an item that is a list is joined by `inner`.
    fn list(&self, key: &'static str, inner: &str) -> Result<Option<String>, RowError> {
        fn join(value: &Value, separator: &str, inner: &str) -> String {
            match value {
                Value::String(text) => text.clone(),
                Value::Array(items) => items
                    .iter()
                    .map(|item| join(item, inner, inner))
                    .collect::<Vec<_>>()
                    .join(separator),
                other => other.to_string(),
            }
        }
        match self.0.get(key).map(|value| value.get()).filter(|json| json.starts_with('[')) {
            Some(json) => {
                Ok(Some(join(&serde_json::from_str(json).map_err(|_| self.bad(key))?, ",", inner)))
            }
            None => self.option(key),
        }
    }

    fn bad(&self, key: &'static str) -> RowError {
        RowError::BadValue {
            key,
            value: self.0.get(key).map(|value| value.get().into()).unwrap_or_default(),
        }
    }
}

/// A JSON string that need not be valid Unicode.
struct ByteString(Vec<u8>);

impl<'de> serde::Deserialize<'de> for ByteString {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<ByteString, D::Error> {
        deserializer.deserialize_bytes(ByteString(Vec::new()))
    }
}

impl serde::de::Visitor<'_> for ByteString {
    type Value = ByteString;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<ByteString, E> {
        Ok(ByteString(bytes.into()))
    }
}
