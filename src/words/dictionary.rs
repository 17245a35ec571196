//! The built-in dictionary.
