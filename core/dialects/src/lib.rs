//! MLIR's standard dialects. Each is a TOML description and the hooks that it names.

use ferrule_ir::dialect::description::DialectDescription;

const SHIPPED: &[(&str, &str)] = &[
    ("arith", include_str!("arith/arith.toml")),
    ("cf", include_str!("cf/cf.toml")),
    ("func", include_str!("func/func.toml")),
    ("math", include_str!("math/math.toml")),
    ("memref", include_str!("memref/memref.toml")),
    ("scf", include_str!("scf/scf.toml")),
    ("tensor", include_str!("tensor/tensor.toml")),
    ("ub", include_str!("ub/ub.toml")),
];

/// The names of the dialects in this crate.
pub fn names() -> impl Iterator<Item = &'static str> {
    SHIPPED.iter().map(|(name, _)| *name)
}

/// The description of one of this crate's dialects.
pub fn description(name: &str) -> Option<DialectDescription> {
    let (_, text) = SHIPPED.iter().find(|(shipped, _)| *shipped == name)?;
    Some(DialectDescription::from_toml(text, name).expect("shipped descriptions are valid"))
}

#[test]
fn every_description_is_read() {
    assert!(names().all(|name| description(name).is_some()));
}
