//! YAML's merge key: `<<: *name` brings in the options of another map.

use std::collections::HashSet;

use super::fault::{Cause, Fault};
use crate::spec::fields::plain_key;
use crate::spec::node::{Content, Entry, Node};

/// Replaces every `<<` in the tree with the entries that it names.
pub(super) fn apply(node: &mut Node) -> Result<(), Fault> {
    match &mut node.content {
        Content::Scalar(_) => {}
        Content::List(items) => {
            for item in items {
                apply(item)?;
            }
        }
        Content::Map(entries) => *entries = merged(std::mem::take(entries))?,
    }
    Ok(())
}

/// A map's own entries win over inherited ones, however each spells the option's name.
fn merged(entries: Vec<Entry>) -> Result<Vec<Entry>, Fault> {
    let mut kept = Vec::new();
    let mut inherited = Vec::new();
    for mut entry in entries {
        apply(&mut entry.value)?;
        if entry.key != "<<" {
            kept.push(entry);
            continue;
        }
        for parent in entry.value.items() {
            let Content::Map(parent_entries) = &parent.content else {
                return Err(Cause::BadMerge.at(entry.line));
            };
            inherited.extend_from_slice(parent_entries);
        }
    }
    let mut taken: HashSet<String> = kept.iter().map(|entry| plain_key(&entry.key)).collect();
    for entry in inherited {
        if taken.insert(plain_key(&entry.key)) {
            kept.push(entry);
        }
    }
    Ok(kept)
}
