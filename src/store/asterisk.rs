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

const NAMES: [(Asterisk, &str); 7] = [
    (Asterisk::Word, "word"),
    (Asterisk::Friend, "friend"),
    (Asterisk::Code, "code"),
    (Asterisk::Hint, "hint"),
    (Asterisk::Clue, "clue"),
    (Asterisk::Late, "late"),
    (Asterisk::Repeat, "repeat"),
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
        NAMES.iter().filter(|(asterisk, _)| self.has(*asterisk)).map(|&(_, name)| name).collect()
    }
}
