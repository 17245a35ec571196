//! Baseball.
