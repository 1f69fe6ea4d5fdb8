//! Compares a record with the API as it is now.

use std::collections::HashSet;

use crate::listing::COMMON_LINE;

/// What `recorded` promises and `current` does not offer.
pub fn breaks(recorded: &str, current: &str) -> Vec<String> {
    let offered: HashSet<_> = promises(current).collect();
    promises(recorded).filter(|promise| !offered.contains(promise)).collect()
}

/// A type may gain traits, so each on a shared line is a promise of its own.
fn promises(record: &str) -> impl Iterator<Item = String> {
    record.lines().filter(|line| !line.starts_with("//")).flat_map(|line| match line.split_once(": ") {
        Some((ty, traits)) if line.starts_with(COMMON_LINE) => {
            traits.split(' ').map(|name| format!("{ty}: {name}")).collect()
        }
        _ => vec![line.to_owned()],
    })
}

#[test]
fn only_additions_keep_the_promise() {
    let recorded = "traits of A: Clone Send\npub fn A::f(u8)\n";
    assert!(breaks(recorded, "traits of A: Clone Hash Send\npub fn A::e()\npub fn A::f(u8)\n").is_empty());
    assert_eq!(breaks(recorded, "traits of A: Clone\npub fn A::f(u16)\n"), ["traits of A: Send", "pub fn A::f(u8)"]);
}
