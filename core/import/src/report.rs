//! What a description says that it lacks.

use std::collections::{BTreeMap, BTreeSet};

use ferrule_ir::dialect::description::DialectDescription;

/// A list names no more than this.
const LONGEST_LIST: usize = 6;

fn list<T: AsRef<str>>(names: &[T]) -> String {
    let shown: Vec<_> = names.iter().take(LONGEST_LIST).map(AsRef::as_ref).collect();
    let more = names.len() - shown.len();
    shown.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}

/// A few lines: how much is whole, what is unchecked, and the hooks that would complete it.
pub fn report(description: &DialectDescription) -> String {
    let ops = description.ops.iter().map(|(name, op)| (name.clone(), &op.missing, !op.unchecked.is_empty()));
    let kinds = [('!', &description.types), ('#', &description.attributes)].map(|(sigil, kinds)| {
        kinds.iter().map(|(name, kind)| (format!("{sigil}{name}"), &kind.missing, false)).collect()
    });
    let [types, attributes]: [Vec<_>; 2] = kinds;
    let groups = [("ops", ops.collect()), ("types", types), ("attributes", attributes)];
    let counts = groups.iter().filter(|(_, all)| !all.is_empty()).map(|(what, all)| {
        let whole = all.iter().filter(|(_, missing, is_unchecked)| missing.is_empty() && !is_unchecked).count();
        format!("{whole} of {} {what}", all.len())
    });
    let counts = counts.reduce(|all, next| format!("{all}, {next}")).unwrap_or("nothing is declared".to_owned());
    let mut lines = vec![format!("{}: whole: {counts}", description.name)];

    let (mut hooks, mut directives, mut unchecked) = (BTreeMap::<_, Vec<_>>::new(), Vec::new(), Vec::new());
    for (name, missing, is_unchecked) in groups.iter().flat_map(|group| &group.1) {
        unchecked.extend(is_unchecked.then_some(name));
        for hook in *missing {
            directives.extend(hook.strip_prefix("custom<").map(|it| it.trim_end_matches('>')));
            let users = hooks.entry(hook.split(['<', '(']).next().unwrap_or(hook)).or_default();
            users.extend((users.last() != Some(&name)).then_some(name));
        }
    }
    directives.sort_unstable();
    directives.dedup();
    lines.extend(hooks.iter().map(|(hook, users)| match *hook {
        "custom" => format!("  {} lack the directives {}", users.len(), list(&directives)),
        _ => format!("  {} lack '{hook}': {}", users.len(), list(users)),
    }));
    if !unchecked.is_empty() {
        lines.push(format!("  {} have rules that are not checked: {}", unchecked.len(), list(&unchecked)));
    }
    let text = description.to_toml().unwrap_or_default();
    let foreign = crate::tablegen::cpp::pattern!(r"\bcalled\([!#](\w+)\.").captures_iter(&text);
    let foreign: BTreeSet<_> = foreign.map(|found| found[1].to_owned()).collect();
    if !foreign.is_empty() {
        let names = list(&Vec::from_iter(foreign));
        lines.push(format!("  the kinds of {names} are known only by name: import with --load-dialect for each"));
    }
    if !description.missing.is_empty() {
        lines.push(format!("  undeclared {} are kept as text", description.missing.join(" and ")));
    }
    lines.join("\n")
}
