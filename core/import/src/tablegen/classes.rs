//! What the name of a C++ class stands for.

use ferrule_ir::dialect::Dialect;
use heck::ToUpperCamelCase;

use super::Importer;
use super::cpp::{self, Table};
use super::records::Record;
use crate::expression::Expression;

static BUILTIN: Table = Table::new(&[
    ("Type|Attribute", "any"),
    ("IntegerType", "integer"),
    ("IndexType", "index"),
    ("NoneType", "none"),
    ("FloatType", "float"),
    (r"Float(\d\w*)Type", "f$1"),
    ("BFloat16Type", "bf16"),
    ("FloatTF32Type", "tf32"),
    ("ComplexType", "complex"),
    ("TupleType", "tuple"),
    ("FunctionType", "function"),
    ("ShapedType", "shaped"),
    ("VectorType", "vector"),
    ("FixedVectorType", "vector & not(scalable)"),
    ("ScalableVectorType", "vector & scalable"),
    ("TensorType", "tensor"),
    ("RankedTensorType", "tensor & ranked"),
    ("UnrankedTensorType", "tensor & unranked"),
    ("BaseMemRefType", "memref"),
    ("MemRefType", "memref & ranked"),
    ("UnrankedMemRefType", "memref & unranked"),
    // Dialects that build on `llvm` name these without including their definitions.
    ("LLVM::LLVMPointerType", "!llvm.ptr"),
    ("LLVM::LLVMStructType", "!llvm.struct"),
    ("LLVM::LLVMArrayType", "!llvm.array"),
    ("UnitAttr", "unit"),
    ("BoolAttr", "bool"),
    ("StringAttr", "string"),
    ("IntegerAttr", "int"),
    ("FloatAttr", "real"),
    ("TypeAttr", "type"),
    ("ArrayAttr", "array"),
    ("DictionaryAttr", "dictionary"),
    ("AffineMapAttr", "affine_map"),
    ("IntegerSetAttr", "integer_set"),
    ("LocationAttr|Location", "location"),
    ("SymbolRefAttr", "symbol_ref"),
    ("FlatSymbolRefAttr", "flat_symbol_ref"),
    ("DenseArrayAttr", "dense_array"),
    ("DenseBoolArrayAttr", "dense_array(i1)"),
    (r"DenseI(\d+)ArrayAttr", "dense_array(i$1)"),
    (r"DenseF(\d+)ArrayAttr", "dense_array(f$1)"),
    ("ElementsAttr", "elements"),
    ("DenseElementsAttr", "dense_elements"),
    ("DenseIntOrFPElementsAttr", "dense_elements & unknown"),
    ("DenseIntElementsAttr", "dense_elements(shaped(integer_like))"),
    ("DenseFPElementsAttr", "dense_elements(shaped(float))"),
]);

pub enum Class<'d> {
    /// With the constraint that its values meet.
    Builtin(String),
    Kind(Record<'d>),
    /// An enum, or the integer attribute that stores one.
    Enum(Record<'d>),
    Unknown,
}

impl Class<'_> {
    pub fn is_kind(&self) -> bool {
        matches!(self, Self::Kind(_)) || matches!(self, Self::Builtin(name) if name.starts_with('!'))
    }
}

/// The name after `!dialect.` or `#dialect.`.
pub fn mnemonic<'d>(kind: Record<'d>) -> &'d str {
    kind.text("mnemonic")
}

pub fn full_name(kind: Record<'_>) -> String {
    format!("{}{}.{}", if kind.is("TypeDef") { '!' } else { '#' }, kind.dialect(), mnemonic(kind))
}

/// An op's class is its record's name without the prefix that stands for the dialect.
pub fn op_class<'d>(op: Record<'d>) -> &'d str {
    op.name().split_once('_').map_or(op.name(), |(_, class)| class)
}

impl<'d> Importer<'d> {
    /// Looks first in the dialect's own namespace, as its code does.
    pub(super) fn class(&self, written: &str) -> Class<'d> {
        let written = written.trim_start_matches("::");
        let kinds = self.kinds.iter().filter(|kind| cpp::names(written, kind.text("cppType")));
        let (own, foreign): (Vec<Record<'d>>, Vec<_>) = kinds.partition(|kind| kind.dialect() == self.name);
        let enums = self.dump.all("EnumInfo").chain(self.dump.all("EnumAttrInfo")).filter(|it| {
            let path = |field| format!("{}::{}", it.text("cppNamespace"), it.text(field));
            let is_stored = it.flag("genSpecializedAttr") && cpp::names(written, &path("specializedAttrClassName"));
            is_stored || cpp::names(written, &path("className"))
        });
        let builtin = || BUILTIN.translate(written.strip_prefix("mlir::").unwrap_or(written));
        match (own.first(), builtin(), &foreign[..]) {
            (Some(&kind), ..) | (None, None, &[kind]) if !mnemonic(kind).is_empty() => Class::Kind(kind),
            (None, Some(constraint), _) => Class::Builtin(constraint),
            (None, None, []) => {
                enums.min_by_key(|it| it.text("cppNamespace") != self.namespace).map_or(Class::Unknown, Class::Enum)
            }
            _ => Class::Unknown,
        }
    }

    /// What the values of a class meet.
    pub(super) fn instance(&mut self, written: &str) -> Expression {
        match self.class(written) {
            Class::Builtin(constraint) => {
                self.depends.extend(constraint.starts_with("!llvm.").then_some("llvm"));
                Expression::parse(&constraint)
            }
            Class::Kind(kind) if kind.dialect() == self.name || self.is_usable(kind) => {
                Expression::Atom(self.mention(kind))
            }
            Class::Kind(kind) => Expression::Atom(format!("called({})", full_name(kind))),
            Class::Enum(record) => self.enumeration(record),
            Class::Unknown => Expression::Unknown,
        }
    }

    /// Whether the description can build values of a kind, and look into them.
    pub(super) fn is_usable(&self, kind: Record<'d>) -> bool {
        if kind.dialect() == self.name {
            return !self.verbatim.contains(kind.name());
        }
        let dialect = self.known.load_available_dialect(kind.dialect()).ok().flatten();
        let find = if kind.is("TypeDef") { Dialect::type_definition } else { Dialect::attribute_definition };
        dialect.and_then(|dialect| find(dialect, mnemonic(kind))).is_some()
    }

    /// The full name of a kind, whose dialect this one now depends on.
    pub(super) fn mention(&mut self, kind: Record<'d>) -> String {
        if kind.dialect() != self.name {
            self.depends.insert(kind.dialect());
        }
        full_name(kind)
    }

    /// The kind that `class` names, and the position and the name of the parameter that `getter` gives.
    pub(super) fn parameter(&self, class: &str, getter: &str) -> Option<(Record<'d>, usize, &'d str)> {
        let Class::Kind(kind) = self.class(class) else { return None };
        let gives = |name: &str| {
            getter.strip_prefix("get").is_some_and(|it| it.eq_ignore_ascii_case(&name.to_upper_camel_case()))
        };
        let (index, found) = kind.arguments("parameters").enumerate().find(|(_, it)| gives(it.name))?;
        // A dialect that ships has parameters of its own.
        (kind.dialect() == self.name && self.is_usable(kind)).then_some((kind, index, found.name))
    }

    /// The full name of the op that a class stands for.
    pub(super) fn op_name(&self, written: &str) -> Option<String> {
        let is_it = |op: &Record<'d>| cpp::names(written, &format!("{}::{}", op.text("cppNamespace"), op_class(*op)));
        let found = self.dump.all("Op").filter(is_it).min_by_key(|op| op.dialect() != self.name);
        found.map(|op| format!("{}.{}", op.dialect(), op.text("opName"))).or_else(|| {
            let usual = [("mlir::ModuleOp", "builtin.module"), ("mlir::func::FuncOp", "func.func")];
            usual.iter().find(|it| cpp::names(written, it.0) && written.contains("::")).map(|it| it.1.to_owned())
        })
    }
}
