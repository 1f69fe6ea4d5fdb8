//! An overlay: a description that adds to another, and whose ops and kinds may be named by patterns.

use std::collections::BTreeMap;

use ferrule_ir::dialect::description::{DialectDescription, KindDescription, OpDescription};

use crate::tablegen::cpp::pattern;

/// Returns what is wrong with `over`.
pub fn apply(base: &mut DialectDescription, over: DialectDescription) -> Result<(), String> {
    if over.name != base.name {
        return Err(format!("it is for the dialect '{}', not '{}'", over.name, base.name));
    }
    macro_rules! replace {
        ($($field:ident)*) => {$(
            if over.$field != DialectDescription::default().$field {
                base.$field = over.$field;
            }
        )*};
    }
    replace!(summary class partial inlinable native_properties bytecode materialize verify_attribute python constants casts);
    base.depends.extend(over.depends.into_iter().filter(|name| !base.depends.contains(name)).collect::<Vec<_>>());
    base.constraints.extend(over.constraints);
    base.enums.extend(over.enums);
    base.interfaces.extend(over.interfaces);
    each(&mut base.types, over.types, "type", add_to_kind)?;
    each(&mut base.attributes, over.attributes, "attribute", add_to_kind)?;
    each(&mut base.ops, over.ops, "op", add_to_op)
}

/// Exact names go first, and then patterns from the longest, so that the most specific rule supplies a hook.
fn each<T: Clone + Default>(
    base: &mut BTreeMap<String, T>,
    over: BTreeMap<String, T>,
    what: &str,
    add: fn(&mut T, T, &str, bool),
) -> Result<(), String> {
    let mut rules: Vec<_> = over.into_iter().collect();
    rules.sort_by_key(|(name, _)| (name.contains('*'), std::cmp::Reverse(name.len())));
    for (name, rule) in rules {
        let Some((before, after)) = name.split_once('*') else {
            add(base.entry(name.clone()).or_default(), rule, &name, false);
            continue;
        };
        let matches = |own: &str| own.strip_prefix(before).is_some_and(|rest| rest.ends_with(after));
        if base.iter_mut().filter(|(own, _)| matches(own)).map(|(own, it)| add(it, rule.clone(), own, true)).count()
            == 0
        {
            return Err(format!("no {what} has a name like '{name}'"));
        }
    }
    Ok(())
}

fn is_about_syntax(hook: &str) -> bool {
    hook == "syntax" || hook.starts_with("custom<")
}

/// Strikes `hook` from what is missing if `given` supplies it. A pattern supplies only what is missing.
fn supply(missing: &mut Vec<String>, hook: impl Fn(&str) -> bool, given: &mut Option<String>, is_pattern: bool) {
    if is_pattern && !missing.iter().any(|it| hook(it)) {
        *given = None;
    }
    missing.retain(|it| given.is_none() || !hook(it));
}

fn add_to_op(op: &mut OpDescription, mut over: OpDescription, name: &str, is_pattern: bool) {
    for (key, given) in crate::hooks::of_op(&mut over) {
        *given = given.take().map(|hook| hook.replace('*', name));
        let is_it = |hook: &str| if key == "syntax" { is_about_syntax(hook) } else { hook == key };
        supply(&mut op.missing, is_it, given, is_pattern && !matches!(key, "fold" | "names" | "speculate"));
    }
    supply(&mut op.missing, is_about_syntax, &mut over.format, is_pattern);
    let is_function = over.function.as_ref().is_some_and(|it| it.syntax);
    if over.format.is_some() || over.syntax.is_some() || is_function {
        (op.format, op.syntax) = (None, None);
        op.missing.retain(|hook| !is_about_syntax(hook));
        op.function.iter_mut().for_each(|function| function.syntax = false);
    }
    for value in over.operands.iter().chain(&over.results) {
        op.unchecked.retain(|rule| *rule != format!("the type of '{}'", value.name));
        if pattern!(r"\$|\bderive\(").is_match(&value.constraint) {
            op.missing.retain(|hook| *hook != format!("derive({})", value.name));
        }
    }
    if over.verify.is_some() {
        op.unchecked.clear();
    }
    op.overlay(over);
}

fn add_to_kind(kind: &mut KindDescription, mut over: KindDescription, name: &str, is_pattern: bool) {
    for hook in [&mut over.verify, &mut over.syntax] {
        *hook = hook.take().map(|hook| hook.replace('*', name));
    }
    supply(&mut kind.missing, |hook| hook == "verify", &mut over.verify, is_pattern);
    supply(&mut kind.missing, is_about_syntax, &mut over.syntax, is_pattern);
    supply(&mut kind.missing, is_about_syntax, &mut over.format, is_pattern);
    if over.format.is_some() || over.syntax.is_some() {
        (kind.format, kind.syntax) = (over.format, over.syntax);
    }
    macro_rules! replace {
        ($($field:ident)*) => {$(
            if over.$field != KindDescription::default().$field {
                kind.$field = over.$field;
            }
        )*};
    }
    replace!(summary class parent parameters float integer shaped typed interfaces other_names alias builder verify missing);
}
