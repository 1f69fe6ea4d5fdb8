//! No attribute is dropped in silence on the way to LLVM IR: changing it changes the text, or is
//! refused by name, or it is listed here as a hint.

use std::collections::{BTreeSet, HashSet};

use ferrule_dialects::llvm::{lower_to_llvm, to_llvm_ir};
use ferrule_ir::dialect::OpDefinition;
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Attribute, Context, Identifier, Ir, Mapping, OpId, Result};

const DIALECTS: [&str; 14] = [
    "affine",
    "arith",
    "bufferization",
    "cf",
    "complex",
    "func",
    "index",
    "llvm",
    "math",
    "memref",
    "scf",
    "tensor",
    "ub",
    "vector",
];

const NOT_LOWERED: [&str; 6] = [
    "arith.scaling_extf",
    "arith.scaling_truncf",
    "tensor.gather",
    "tensor.scatter",
    "vector.scalable.extract",
    "vector.scalable.insert",
];

/// Each is an attribute of any op, of those of a dialect, or of one.
const HINTS: &str = "
    access_groups alias_scopes noalias_scopes tbaa dereferenceable loop_annotation invariant invariantGroup
    function_entry_count vec_type_hint work_group_size_hint mapping
    func.func/sym_visibility llvm.func/sym_visibility llvm.intr.masked.load/nontemporal scf.execute_region/no_inline
    llvm.intr.experimental.noalias.scope.decl/scope llvm.comdat/sym_name llvm.mlir.ifunc/resolver_type
    llvm.intr.frexp/fastmathFlags complex/fastmath affine.linearize_index/disjoint tensor.pad/nofold
    bufferization/restrict bufferization/writable
    arith.extf/fastmath arith.truncf/fastmath math.acosh/fastmath math.asinh/fastmath math.atanh/fastmath
    math.cbrt/fastmath math.erf/fastmath math.erfc/fastmath math.expm1/fastmath math.log1p/fastmath
    math.isfinite/fastmath math.isinf/fastmath math.isnan/fastmath math.isnormal/fastmath";

/// Values to try for an attribute. Those that the op does not verify with are passed over.
const VALUES: &str = r#"unit; true; false; 1 : i32; 2 : i32; 3 : i32; 1; 2; 4; 7; 64; "private"; @other; @groups::@other; i16
    #arith.fastmath<fast>; #arith.overflow<nsw>; #llvm.fastmath<fast>; #llvm.cconv<fastcc>; #llvm.tailcallkind<tail>
    #llvm.linkage<weak>; #llvm.dereferenceable<bytes = 8>; #llvm.vscale_range<minRange = 1 : i32, maxRange = 2 : i32>
    #llvm.blocktag<id = 2>; #llvm.di_expression<[DW_OP_deref]>; #llvm.alias_scope<id = "b">; #llvm.di_label<line = 2>
    #llvm.di_local_variable<name = "b">; array<i32: 1, 2>; array<i32: 1, 2, 3>; array<i64: 1>; dense<9> : vector<1xi32>
    ["other"]; [@other]; [2 : i32]; [{llvm.inreg}]; [{llvm.inreg}, {}]; [{}, {llvm.inreg}, {}]; [{inreg}]; []
    !llvm.func<f32 (f32, ...)>; #my.partial_poison; #vector.kind<mul>; #vector.punctuation<comma>; [true]; 3 : index
    #index<cmp_predicate ne>; [3.0 : f32, 4.0 : f32]; affine_map<(d0) -> (d0 + 1)>; affine_set<(d0) : (d0 == 5)>"#;

/// Types with which to make an op that no sample has.
const SIGNATURES: &str = "f32 -> f32; f32, f32 -> f32; f32, f32, f32 -> f32; i32, i32 -> i32; f32 -> i1; f32 -> f64
    f64 -> f32; i64 -> i32; i32 -> i64; i32 -> f32; f32, i32 -> f32; f32 -> f32, f32; vector<2xf32> -> f32
    f32, vector<2xf32> -> f32; i1, f32, f32 -> f32; i64 -> !llvm.ptr; complex<f32> -> f32
    complex<f32> -> complex<f32>; complex<f32>, complex<f32> -> complex<f32>; complex<f32>, i32 -> complex<f32>";

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([';', '\n']).map(str::trim)
}

fn parse(ir: &mut Ir<'_>, text: &str) -> Result<OpId> {
    ir.parse(Source::new("sample.mlir", text), ParseOptions::default())
}

fn plain_sample(ir: &mut Ir<'_>, name: &str) -> Option<OpId> {
    items(SIGNATURES).find_map(|signature| {
        let (inputs, results) = signature.split_once(" -> ").unwrap();
        let names: Vec<_> = (0..inputs.split(',').count()).map(|index| format!("%a{index}")).collect();
        let arguments: Vec<_> = names.iter().zip(inputs.split(',')).map(|(name, ty)| format!("{name}: {ty}")).collect();
        let (names, arguments) = (names.join(", "), arguments.join(", "));
        let text = format!("func.func @f({arguments}) {{ \"{name}\"({names}) : ({inputs}) -> ({results})\nreturn }}");
        parse(ir, &text).ok().filter(|&sample| translate(ir, sample, name, None).is_some_and(|it| it.is_ok()))
    })
}

/// The LLVM IR, or the error, for a copy of `sample` whose first op named `name` has this attribute. It must verify.
fn translate<'c>(
    ir: &mut Ir<'c>,
    sample: OpId,
    name: &str,
    change: Option<(Identifier<'c>, Attribute<'c>)>,
) -> Option<Result<String>> {
    let copy = ir.clone_op(sample, &mut Mapping::new()).unwrap();
    let op = ir.op(copy).unwrap().descendants().find(|op| op.name().as_str() == name).unwrap();
    if let Some((key, value)) = change {
        let id = (op.attribute(key) != Some(value)).then_some(op.id())?;
        ir.set_attribute(id, key, value).ok()?;
        ir.op(copy).unwrap().verify().ok()?;
    }
    Some(lower_to_llvm(ir, copy).and_then(|()| to_llvm_ir(ir.op(copy)?)))
}

/// The attributes of an op that make no difference, or that could not be tried.
fn dropped<'c>(ir: &mut Ir<'c>, samples: &[OpId], op: &OpDefinition<'c>, values: &[Attribute<'c>]) -> Vec<String> {
    let name = op.name().as_str();
    let has_op = |&sample: &OpId| ir.op(sample).unwrap().descendants().any(|it| it.name() == op.name());
    let sample = samples.iter().copied().find(has_op).or_else(|| plain_sample(ir, name));
    let Some(sample) = sample else { return vec![format!("{name} needs a sample")] };
    let before = translate(ir, sample, name, None).unwrap().unwrap_or_else(|error| panic!("{name}: {error}"));
    let mut dropped = Vec::new();
    for attribute in op.attributes() {
        let (mut is_tried, key) = (false, attribute.key());
        let matters = values.iter().any(|&value| {
            let outcome = attribute
                .constraint()
                .accepts(value)
                .then(|| translate(ir, sample, name, Some((key, value))))
                .flatten();
            is_tried |= outcome.is_some();
            outcome.is_some_and(|it| {
                it.map_or_else(|error| error.message().contains(key.as_str()), |after| after != before)
            })
        });
        // One that is required, and that verifies with no other value, follows from the op's types.
        if !matters && (is_tried || attribute.can_be_omitted()) {
            dropped.push(format!("{name}/{key}"));
        }
    }
    dropped
}

#[test]
fn every_attribute_is_carried_or_a_hint_or_refused() {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.set_allow_unregistered_dialects(true);
    let mut ir = Ir::new(&context);
    let samples: Vec<_> =
        include_str!("samples.mlir").split("// -----").map(|text| parse(&mut ir, text).unwrap()).collect();
    let values: Vec<_> = items(VALUES).map(|text| Attribute::parse(&context, text).unwrap()).collect();
    let mut found = BTreeSet::new();
    for dialect in DIALECTS {
        let ops = context.load_available_dialect(dialect).unwrap().unwrap().ops().iter();
        for op in ops.filter(|op| !op.attributes().is_empty() && !NOT_LOWERED.contains(&op.name().as_str())) {
            found.extend(dropped(&mut ir, &samples, op, &values));
        }
    }
    let hints: HashSet<_> = HINTS.split_whitespace().collect();
    found.retain(|it| {
        let (dialect, name) = (it.split('.').next().unwrap(), it.rsplit('/').next().unwrap());
        ![it.as_str(), name, &format!("{dialect}/{name}")].into_iter().any(|key| hints.contains(key))
    });
    assert!(found.is_empty(), "{found:#?}");
}
