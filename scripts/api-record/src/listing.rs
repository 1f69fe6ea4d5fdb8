//! Turns the items that `public-api` finds into the lines of a record.

use std::collections::{BTreeSet, HashMap, HashSet};

use public_api::{PublicApi, PublicItem};
use regex_lite::Regex;

/// Traits that most types have. Those of one type share a line, which starts with [`COMMON_LINE`].
const COMMON: &str = "Clone Copy Debug Default Display Eq Hash Ord PartialEq PartialOrd Send Sync";
pub const COMMON_LINE: &str = "traits of ";

/// Traits that the compiler implements, and that come and go with its version.
const INCIDENTAL: &str = "Freeze RefUnwindSafe StructuralPartialEq TrivialClone Unpin UnsafeUnpin UnwindSafe";

/// This line stands for all that `bitflags!` writes beside a type's constants.
const FLAGS_LINE: &str = "impl bitflags::Flags for ";

/// Where other crates define their items, and where users find them.
const PUBLIC_PATHS: [(&str, &str); 4] = [
    ("bitflags::traits::", "bitflags::"),
    ("bytes::bytes::", "bytes::"),
    ("serde_core::de::", "serde::"),
    ("serde_core::ser::", "serde::"),
];

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

/// One line for each item, with no path that a user cannot write or that a compiler may change.
pub fn lines(api: &PublicApi, crate_name: &str) -> Vec<String> {
    let noise = format!(r"#\[repr\(\w+\)\] |\b{crate_name}::|\b(?:core|alloc|std|ferrule_\w+)::(?:[a-z_0-9]+::)*");
    let noise = Regex::new(&noise).expect("the pattern is valid");
    let trait_impl = Regex::new(r"^impl(?:<.*?>)? (!?[\w:]+)(<.*>)? for (.*)$").expect("the pattern is valid");
    let text = |item: &PublicItem| {
        let line = noise.replace_all(&item.to_string(), "").into_owned();
        PUBLIC_PATHS.iter().fold(line, |line, (inner, public)| line.replace(inner, public))
    };
    let texts: HashMap<_, _> = api.items().map(|item| (item.id(), text(item))).collect();
    let flags: HashSet<_> = texts.values().filter_map(|line| line.strip_prefix(FLAGS_LINE)).collect();
    let is_for_flags =
        |line: &str| line.starts_with("impl") && line.rsplit(' ').next().is_some_and(|ty| flags.contains(ty));

    let mut members = HashMap::<_, BTreeSet<_>>::new();
    let mut traits = HashMap::<_, BTreeSet<_>>::new();
    let mut kept = Vec::new();
    for item in api.items() {
        let line = text(item);
        let parent = item.parent_id().and_then(|id| texts.get(&id)).map_or("", String::as_str);
        let is_kept = match trait_impl.captures(&line) {
            Some(found) if is_among(&found[1], COMMON) && found.get(2).is_none() && !found[3].contains(" where ") => {
                traits.entry(item.parent_id()).or_default().insert(found[1].to_owned());
                false
            }
            Some(_) if is_for_flags(&line) => line.starts_with(FLAGS_LINE),
            Some(found) => !found[1].starts_with('!') && !is_among(&found[1], INCIDENTAL),
            None if is_for_flags(parent) => line.ends_with(": Self"),
            // A trait implies its methods and constants, but not its types.
            None if trait_impl.is_match(parent) => line.starts_with("pub type"),
            // What names `__S` or `__D` is a helper that serde's macros write.
            None => !line.starts_with("impl") && !line.contains("<__"),
        };
        if is_kept && !line.starts_with("impl") && declared(parent).is_some() {
            members.entry(item.parent_id()).or_default().insert(item.id().0);
        }
        kept.extend(is_kept.then(|| (Some(item.id()), line)));
    }

    let mut lines = Vec::new();
    for (id, line) in kept {
        let common = traits.get(&id).zip(declared(&line)).map(|(traits, name)| {
            format!("{COMMON_LINE}{name}: {}", traits.iter().cloned().collect::<Vec<_>>().join(" "))
        });
        // One more variant, field or trait item breaks the programs that name them all, so it changes this line.
        lines.push(match members.get(&id).filter(|_| !line.contains("#[non_exhaustive]")) {
            Some(members) => format!("{line} has exactly {} members", members.len()),
            None => line,
        });
        lines.extend(common);
    }
    let mut seen = HashSet::new();
    lines.retain(|line| seen.insert(line.clone()));
    lines
}

/// The path of the struct, the enum or the trait that `line` declares, unless it is sealed.
fn declared(line: &str) -> Option<&str> {
    let (_, rest) = ["pub struct ", "pub enum ", "pub trait "].iter().find_map(|start| line.split_once(start))?;
    rest.split(['<', '(', ' ']).next().filter(|_| !line.contains("sealed::"))
}
