//! Reads word lists from files.
