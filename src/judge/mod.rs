//! Judging a program.
