//! What a dialect stores in bytecode in a way of its own.

use std::collections::BTreeMap;

use super::table;

table! {
    /// A dialect's own encodings. `docs/bytecode.md` has the notation.
    BytecodeDescription {
        /// The forms of its types, each as `"code: kind"` or `"code: kind(parameter, ...)"`.
        types: Vec<String>,
        /// The forms of its attributes.
        attributes: Vec<String>,
        /// Whether files are written with them. Only a reader that has the dialect opens those.
        write: bool,
        /// By op: the enum, integer and unit properties that MLIR holds as plain values.
        plain_properties: BTreeMap<String, Vec<String>>,
        /// By op: the optional properties that later versions of MLIR store too, in the order of all names.
        later_properties: BTreeMap<String, Vec<String>>,
        /// By op: those that they store after the others.
        appended_properties: BTreeMap<String, Vec<String>>,
    }
}
