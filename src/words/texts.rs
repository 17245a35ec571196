//! Thousands of answers in one allocation, which is quick to make and free to clone.

use std::borrow::Cow;
use std::sync::Arc;
use std::{fmt, iter};

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A sequence of entries' texts. None holds a control character, so a line feed ends each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts {
    lines: Arc<String>,
    count: usize,
}

impl Texts {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        lines(&self.lines)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        *self = self.iter().filter(|text| keeps(text)).collect();
    }
}

/// The lines that a line feed ends. On short ones this is several times as fast as [`str::lines`].
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', text.as_bytes())
        .map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

impl<T: AsRef<str>> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(texts: I) -> Self {
        let (mut lines, mut count) = (String::new(), 0);
        // Over the chained files of a list, this is quicker than a `for` loop.
        texts.into_iter().for_each(|text| {
            lines.push_str(text.as_ref());
            lines.push('\n');
            count += 1;
        });
        Self { lines: lines.into(), count }
    }
}

/// Borrowed from the save, unless it has an escape.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Reads an array with no `Vec` in between.
struct Joiner;

impl<'de> Visitor<'de> for Joiner {
    type Value = Texts;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of texts")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Texts, A::Error> {
        iter::from_fn(|| array.next_element().transpose()).map(|it| it.map(|Text(it)| it)).collect()
    }
}

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Joiner)
    }
}

impl Serialize for Texts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_stored_as_an_array() {
        let json = r#"["otter","ёж","a \"guinea\" pig"]"#;
        let mut texts: Texts = serde_json::from_str(json).unwrap();
        assert_eq!((texts.count(), serde_json::to_string(&texts).unwrap().as_str()), (3, json));
        texts.retain(|text| !text.is_ascii());
        assert_eq!((texts.count(), texts.iter().collect()), (1, vec!["ёж"]));
    }
}
