//! Finds the entries in nested lists and tables, whatever format they were written in.
//!
//! Each value becomes entries as soon as its parent is known, so no whole document is held.

use std::cell::{Cell, OnceCell, RefCell};

use super::draft::{Draft, Item, append, category, has_letter, quoted};
use super::error::{Problem, Reason};
use super::names::{self, Role};
use super::{Column, Skipped};
use crate::words::list::Entry;

/// A table with more keys than this is a dictionary, even if "word" is one of them.
const WIDEST_RECORD: usize = 30;

pub enum Node {
    /// Its line, and its text unless it is a number or the like.
    Scalar(usize, Option<String>),
    List(List),
    Fields(Fields),
}

#[derive(Default)]
pub struct List {
    items: Vec<Item>,
    /// Whether any item was more than a scalar.
    is_nested: bool,
}

#[derive(Default)]
pub struct Fields {
    /// Each key as an entry's text, with its value as the clue, which is how a dictionary reads.
    scalars: Vec<Item>,
    /// The entries of the lists and tables inside.
    children: Vec<Item>,
    /// Short lists that describe a record: its clues, its aliases.
    details: Vec<(Role, String, Vec<Item>)>,
    /// Whether there is a list under a key such as "words".
    has_word_list: bool,
}

pub struct Tree<'a> {
    column: Option<&'a Column>,
    found_column: Cell<bool>,
    /// The keys of the first record, for a message.
    keys: OnceCell<String>,
    assumption: OnceCell<String>,
    skipped: RefCell<Vec<Skipped>>,
}

impl<'a> Tree<'a> {
    pub fn new(column: Option<&'a Column>) -> Self {
        Self {
            column,
            found_column: Cell::new(false),
            keys: OnceCell::new(),
            assumption: OnceCell::new(),
            skipped: RefCell::default(),
        }
    }

    pub fn add_item(&self, list: &mut List, node: Node) {
        list.is_nested |= !matches!(node, Node::Scalar(..));
        match node {
            Node::Scalar(line, text) => {
                list.items.push(Item { line, entry: Entry::new(text.unwrap_or_default()) })
            }
            Node::List(row) if !row.is_nested && (2..=3).contains(&row.items.len()) => {
                list.items.push(self.row(row.items))
            }
            Node::List(inner) => append(&mut list.items, inner.items),
            Node::Fields(fields) => append(&mut list.items, self.entries(fields, None, true)),
        }
    }

    pub fn add_field(&self, fields: &mut Fields, key: String, node: Node) {
        let (mut items, is_flat) = match node {
            Node::Scalar(line, clue) => {
                return fields
                    .scalars
                    .push(Item { line, entry: Entry { clue, ..Entry::new(key) } });
            }
            Node::List(list) => (list.items, !list.is_nested),
            Node::Fields(inner) => (self.entries(inner, Some(&key), false), false),
        };
        let role = names::role(&key);
        if let Some(role) =
            role.filter(|role| is_flat && *role > Role::Subject && *role != Role::Category)
        {
            return fields.details.push((role, key, items));
        }
        if matches!(key.to_lowercase().as_str(), "meta" | "metadata" | "info" | "author") {
            return self.skip_all(&items);
        }
        let is_container = names::exact_role(&key) == Some(Role::Word)
            || matches!(key.as_str(), "data" | "list" | "lists" | "categories");
        fields.has_word_list |= is_container;
        if !is_container && has_letter(&key) {
            set_category(items.iter_mut().filter(|item| item.entry.text != key), &key);
        }
        if let Some(Column::Name(wanted)) = self.column
            && names::same(wanted, &key)
        {
            self.found_column.set(true);
            fields.details.push((Role::Word, key, items));
        } else {
            append(&mut fields.children, items);
        }
    }

    pub fn finish(self, root: Node, draft: &mut Draft) -> Result<(), Problem> {
        draft.extend(match root {
            Node::Scalar(..) => Vec::new(),
            Node::List(list) => list.items,
            Node::Fields(fields) => self.entries(fields, None, false),
        });
        if let Some(wanted) =
            self.column.filter(|column| !self.found_column.get() && **column != Column::Number(1))
        {
            let known =
                self.keys.into_inner().unwrap_or_else(|| "1, or the key of a list".to_owned());
            return Err(Problem::NoSuchColumn { wanted: wanted.clone(), known });
        }
        self.skipped
            .take()
            .into_iter()
            .for_each(|Skipped { line, reason }| draft.skip(line, reason));
        self.assumption.get().inspect(|note| draft.note(note));
        Ok(())
    }

    /// A table is one record, a group of lists, or a dictionary from words to clues.
    fn entries(&self, mut fields: Fields, key: Option<&str>, is_in_list: bool) -> Vec<Item> {
        let is_small = fields.scalars.len() <= WIDEST_RECORD;
        let roles: Vec<Option<Role>> = if is_small {
            let role = |field: &Item| {
                field.entry.clue.as_ref().and_then(|_| names::role(&field.entry.text))
            };
            fields.scalars.iter().map(role).collect()
        } else {
            Vec::new()
        };
        let has = |role: Role| roles.contains(&Some(role));
        let is_record = is_small
            && !fields.has_word_list
            && (is_in_list && (fields.children.is_empty() || has(Role::Word) || has(Role::Clue))
                || key.is_some()
                    && (has(Role::Word) && roles.iter().flatten().count() * 2 >= roles.len()
                        || has(Role::Clue) && fields.children.is_empty()));
        if let Some(place) = fields.details.iter().position(|(role, ..)| *role == Role::Word) {
            self.skip_all(&fields.children);
            fields.children = fields.details.remove(place).2;
        } else if is_record {
            return self.record(fields, &roles, key).into_iter().collect();
        }
        for (role, name, mut items) in fields.details {
            if fields.has_word_list
                || role != Role::Other && !fields.children.is_empty() && is_in_list
            {
                self.skip_all(&items);
            } else {
                set_category(&mut items, &name);
                append(&mut fields.children, items);
                fields.children.sort_by_key(|item| item.line);
            }
        }
        if fields.children.is_empty() {
            return self.dictionary(fields.scalars);
        }
        let name = [Role::Category, Role::Subject]
            .into_iter()
            .find_map(|wanted| roles.iter().position(|role| *role == Some(wanted)));
        let is_title =
            |place: &usize| key.is_none() && !is_in_list && roles[*place] == Some(Role::Subject);
        if let Some(name) = name
            .filter(|place| !is_title(place))
            .and_then(|place| fields.scalars.remove(place).entry.clue)
        {
            set_category(&mut fields.children, &name);
        }
        self.skip_all(&fields.scalars);
        fields.children
    }

    fn record(
        &self,
        mut fields: Fields,
        roles: &[Option<Role>],
        key: Option<&str>,
    ) -> Option<Item> {
        let scalars = &mut fields.scalars;
        let line = scalars.first()?.line;
        self.keys.get_or_init(|| {
            scalars.iter().map(|field| quoted(&field.entry.text)).collect::<Vec<_>>().join(", ")
        });
        let named = |wanted: Role| roles.iter().position(|role| *role == Some(wanted));
        let is_word = |field: &Item| field.entry.clue.as_deref().is_some_and(has_letter);
        let word = match self.column {
            Some(Column::Number(number)) => {
                number.checked_sub(1).filter(|place| *place < scalars.len())
            }
            Some(Column::Name(name)) => {
                scalars.iter().position(|field| names::same(&field.entry.text, name))
            }
            None => named(Role::Word).or_else(|| {
                let unnamed = || {
                    (0..roles.len())
                        .find(|&place| roles[place].is_none() && is_word(&scalars[place]))
                };
                let place = named(Role::Subject).or_else(|| unnamed().filter(|_| key.is_none()))?;
                self.assume(|| format!("the key {}", quoted(&scalars[place].entry.text)));
                Some(place)
            }),
        };
        self.found_column.set(self.found_column.get() || word.is_some());
        let mut take = |place: Option<usize>| scalars[place?].entry.clue.take();
        let Some(text) = take(word).or_else(|| key.map(str::to_owned)) else {
            self.skipped.borrow_mut().push(Skipped { line, reason: Reason::NoAnswer });
            return None;
        };
        let details = |wanted: Role| {
            let lists = fields.details.iter().filter(move |(role, ..)| *role == wanted);
            lists.flat_map(|(.., items)| items).map(|item| item.entry.text.clone())
        };
        let clue = take(named(Role::Clue))
            .or_else(|| details(Role::Clue).next())
            .or_else(|| take(named(Role::Example)));
        let category = take(named(Role::Category)).as_deref().map(category);
        Some(Item {
            line,
            entry: Entry { text, clue, category, aliases: details(Role::Aliases).collect() },
        })
    }

    /// `["cat", "It purrs"]`.
    fn row(&self, mut cells: Vec<Item>) -> Item {
        let place = match self.column {
            Some(Column::Number(number)) if (1..=cells.len()).contains(number) => {
                self.found_column.set(true);
                number - 1
            }
            _ => {
                self.assume(|| "the first text of each short list".to_owned());
                cells.iter().position(|cell| has_letter(&cell.entry.text)).unwrap_or(0)
            }
        };
        let mut item = cells.remove(place);
        item.entry.clue = cells.into_iter().map(|cell| cell.entry.text).max_by_key(String::len);
        item
    }

    /// `{"cat": "It purrs"}`, or `{"1": "cat"}`.
    fn dictionary(&self, mut pairs: Vec<Item>) -> Vec<Item> {
        let is_label = |pair: &Item| pair.entry.text.contains(|digit: char| digit.is_ascii_digit());
        let chosen = self.column == Some(&Column::Number(2));
        self.found_column.set(self.found_column.get() || chosen);
        if chosen || self.column.is_none() && pairs.iter().all(is_label) {
            for Item { entry, .. } in &mut pairs {
                let key = std::mem::replace(&mut entry.text, entry.clue.take().unwrap_or_default());
                entry.clue = chosen.then_some(key);
            }
        } else if pairs.iter().any(|pair| pair.entry.clue.is_some()) {
            self.assume(|| "each key (column 1), not its value (column 2),".to_owned());
        }
        pairs
    }

    fn assume(&self, answer: impl FnOnce() -> String) {
        if self.column.is_none() {
            self.assumption.get_or_init(|| {
                format!("Assumed that {} is the answer. If not, set column.", answer())
            });
        }
    }

    fn skip_all(&self, items: &[Item]) {
        let skipped =
            items.iter().map(|item| Skipped { line: item.line, reason: Reason::Metadata });
        self.skipped.borrow_mut().extend(skipped);
    }
}

/// The nearest name wins, so an entry that has a category keeps it.
fn set_category<'a>(items: impl IntoIterator<Item = &'a mut Item>, name: &str) {
    let name = category(name);
    for item in items {
        item.entry.category.get_or_insert_with(|| name.clone());
    }
}
