//! The built-in lists.
