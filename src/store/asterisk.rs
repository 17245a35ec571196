//! Why a result is recorded but makes no streak.

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asterisk {
    Word = 1,
    Friend = 2,
    Code = 4,
    Hint = 8,
    Clue = 16,
    /// A daily that was played on a later day.
    Late = 32,
    /// Another window had finished the same game, or the same daily.
    Repeat = 64,
}

/// Each with its name in exports, and its reason in words.
const NAMES: [(Asterisk, &str, &str); 7] = [
    (Asterisk::Word, "word", "a chosen word"),
    (Asterisk::Friend, "friend", "a friend's word"),
    (Asterisk::Code, "code", "a shared puzzle"),
    (Asterisk::Hint, "hint", "a hinted game"),
    (Asterisk::Clue, "clue", "a game with a clue"),
    (Asterisk::Late, "late", "a late daily"),
    (Asterisk::Repeat, "repeat", "a second try"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asterisks(pub(super) u32);

impl Asterisks {
    pub fn add(&mut self, asterisk: Asterisk) {
        self.0 |= asterisk as u32;
    }

    pub fn has(self, asterisk: Asterisk) -> bool {
        self.0 & asterisk as u32 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn names(self) -> Vec<&'static str> {
        NAMES
            .iter()
            .filter(|(asterisk, ..)| self.has(*asterisk))
            .map(|&(_, name, _)| name)
            .collect()
    }

    /// "a late daily".
    pub fn reason(self) -> Option<&'static str> {
        NAMES.iter().find(|(asterisk, ..)| self.has(*asterisk)).map(|&(.., reason)| reason)
    }
}
