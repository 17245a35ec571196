//! A line score: runs by inning, with totals.
