//! Word lists and class lists, as teachers save them.
