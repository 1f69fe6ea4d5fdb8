//! Makes a description loadable by a program that has none of its hooks.

use ferrule_ir::dialect::Trait;
use ferrule_ir::dialect::description::{DialectDescription, OpDescription};

use crate::tablegen::cpp::pattern;

/// The keys of an op that each name one hook.
pub(crate) fn of_op(op: &mut OpDescription) -> [(&'static str, &mut Option<String>); 9] {
    [
        ("verify", &mut op.verify),
        ("verify_regions", &mut op.verify_regions),
        ("verify_symbols", &mut op.verify_symbols),
        ("infer", &mut op.infer),
        ("syntax", &mut op.syntax),
        ("affect", &mut op.affect),
        ("speculate", &mut op.speculate),
        ("fold", &mut op.fold),
        ("names", &mut op.names),
    ]
}

/// Records each hook as missing, in place of naming it. Nothing is then taken for safer than it is.
pub fn drop_hooks(description: &mut DialectDescription) {
    (description.materialize, description.verify_attribute) = (None, None);
    description.constraints.values_mut().for_each(|named| _ = forget(&mut named.is));
    for op in description.ops.values_mut() {
        let dropped: Vec<_> = of_op(op).into_iter().filter_map(|(key, hook)| hook.take().map(|_| key)).collect();
        op.canonicalize.clear();
        if dropped.contains(&"speculate") {
            op.traits.retain(|it| !matches!(it, Trait::Speculatable | Trait::RecursivelySpeculatable));
            op.traits.iter_mut().filter(|it| **it == Trait::Pure).for_each(|it| *it = Trait::NoEffects);
        }
        op.traits.retain(|it| *it != Trait::RecursiveEffects || !dropped.contains(&"affect"));
        let mut missing: Vec<_> =
            dropped.into_iter().filter(|key| !matches!(*key, "fold" | "names")).map(String::from).collect();
        missing.extend(crate::tablegen::directives(op.format.as_deref()));
        let values = op.operands.iter_mut().chain(&mut op.results).map(|it| (&it.name, &mut it.constraint));
        let attributes = op.attributes.iter_mut().map(|it| (&it.name, &mut it.constraint));
        for (name, constraint) in values.chain(attributes).chain(&mut op.variables) {
            missing.extend(constraint.contains("derive(").then(|| format!("derive({name})")));
            op.unchecked.extend(forget(constraint).then(|| format!("'{name}'")));
        }
        missing.retain(|hook| !op.missing.contains(hook));
        op.missing.extend(missing);
    }
    for kinds in [&mut description.types, &mut description.attributes] {
        for kind in kinds.values_mut() {
            let dropped = [("verify", kind.verify.take()), ("syntax", kind.syntax.take())];
            kind.missing.extend(dropped.into_iter().filter_map(|(key, hook)| hook.map(|_| key.to_owned())));
            kind.missing.extend(
                crate::tablegen::directives(kind.format.as_deref())
                    .filter(|it| !kind.missing.contains(it))
                    .collect::<Vec<_>>(),
            );
            kind.parameters.iter_mut().for_each(|parameter| _ = forget(&mut parameter.constraint));
        }
        // What refines a kind that is kept as text is text too.
        let own = |parent: &str| parent.strip_prefix(&format!("{}.", description.name)).unwrap_or(parent).to_owned();
        while let Some(name) = kinds.iter().find_map(|(name, kind)| {
            let parent = kinds.get(&own(kind.parent.as_deref()?))?;
            (parent.is_verbatim() && !kind.is_verbatim()).then(|| name.clone())
        }) {
            kinds.entry(name).or_default().missing.push("syntax".to_owned());
        }
    }
}

/// Tells whether the constraint asked a hook.
fn forget(constraint: &mut String) -> bool {
    let plain = pattern!(r"\b(?:hook|derive)\s*\([^()]*\)").replace_all(constraint, "unknown").into_owned();
    std::mem::replace(constraint, plain) != *constraint
}
