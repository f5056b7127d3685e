//! The flags that both `draw` commands take.
