//! Traits, interfaces and effects.

use ferrule_ir::dialect::description::{BlockCount, EffectDescription};
use ferrule_ir::dialect::{EffectKind, Trait};

use super::Importer;
use super::cpp::pattern;
use super::ops::{Draft, push_once};
use super::records::{MAX_DEPTH, Record};

const TRAITS: &[(&str, Trait)] = &[
    ("AlwaysSpeculatableImplTrait", Trait::Speculatable),
    ("AttrSizedOperandSegments", Trait::OperandSegments),
    ("AttrSizedResultSegments", Trait::ResultSegments),
    ("AutomaticAllocationScope", Trait::AllocationScope),
    ("Elementwise", Trait::Elementwise),
    ("HasOnlyGraphRegion", Trait::GraphRegions),
    ("HasRecursiveMemoryEffects", Trait::RecursiveEffects),
    ("IsCommutative", Trait::Commutative),
    ("IsIdempotent", Trait::Idempotent),
    ("IsInvolution", Trait::Involution),
    ("IsIsolatedFromAbove", Trait::Isolated),
    ("IsTerminator", Trait::Terminator),
    ("NoTerminator", Trait::NoTerminator),
    ("RecursivelySpeculatableImplTrait", Trait::RecursivelySpeculatable),
    ("ReturnLike", Trait::ReturnLike),
    ("SameOperandsAndResultElementType", Trait::SameElementType),
    ("SameOperandsAndResultShape", Trait::SameShape),
    ("SameOperandsShape", Trait::SameOperandsShape),
    ("SameVariadicOperandSize", Trait::EqualOperandGroups),
    ("SameVariadicResultSize", Trait::EqualResultGroups),
    ("SymbolTable", Trait::SymbolTable),
];

/// These only tell C++ passes something, and check nothing.
const MARKERS: &[&str] = &[
    "ConditionallySpeculatable",
    "InferShapedTypeOpAdaptor",
    "InferTypeOpAdaptor",
    "MemRefsNormalizable",
    "OpAsmOpInterface",
    "Scalarizable",
    "Tensorizable",
    "Vectorizable",
];

/// The traits of an op or a kind, with lists opened and with the interfaces that others build on.
pub fn of<'d>(owner: Record<'d>) -> impl Iterator<Item = Record<'d>> {
    fn visit<'d>(record: Record<'d>, depth: usize, all: &mut Vec<Record<'d>>) {
        if depth < MAX_DEPTH && !all.iter().any(|seen| seen.name() == record.name()) {
            all.push(record);
            record.links("traits").chain(record.links("baseInterfaces")).for_each(|it| visit(it, depth + 1, all));
        }
    }
    let mut all = Vec::new();
    owner.links("traits").for_each(|it| visit(it, 0, &mut all));
    all.into_iter().filter(|it| !it.is("TraitList"))
}

pub fn add_effects<'d>(draft: &mut Draft<'d>, effects: impl Iterator<Item = Record<'d>>, on: Option<&String>) {
    for source in effects.filter(|it| it.is("MemoryEffect")) {
        let mut effect = EffectDescription::default();
        effect.on = on.cloned();
        effect.kind = match source.text("effect").rsplit("::").next() {
            Some("Read") => EffectKind::Read,
            Some("Allocate") => EffectKind::Allocate,
            Some("Free") => EffectKind::Free,
            _ => EffectKind::Write,
        };
        push_once(&mut draft.op.effects, effect);
    }
}

impl<'d> Importer<'d> {
    pub(super) fn add_traits(&mut self, draft: &mut Draft<'d>) {
        let on_attributes = draft.record.arguments("arguments").filter_map(|it| it.record);
        let on_attributes = on_attributes.filter(|it| it.link("constraint").is_some_and(|it| !it.is("TypeConstraint")));
        add_effects(draft, on_attributes.flat_map(|it| it.links("decorators")), None);
        let (mut states_effects, mut computes_effects) = (false, false);
        for source in of(draft.record) {
            match source.text("cppInterfaceName") {
                _ if source.is("MemoryEffects") => {
                    states_effects = true;
                    add_effects(draft, source.links("effects"), None);
                }
                _ if source.is("PredTrait") => self.add_rule(draft, source),
                "MemoryEffectOpInterface" => computes_effects = true,
                "" => self.add_native(draft, source.text("trait")),
                name => add_interface(draft, name),
            }
        }
        // An op that works out its effects in code may have any.
        if computes_effects {
            draft.op.effects.clear();
            draft.op.traits.retain(|it| *it != Trait::RecursiveEffects);
            draft.lack("affect");
        } else if states_effects && draft.op.effects.is_empty() && !draft.has(Trait::RecursiveEffects) {
            match draft.op.traits.iter_mut().find(|it| **it == Trait::Speculatable) {
                Some(speculatable) => *speculatable = Trait::Pure,
                None => draft.op.traits.push(Trait::NoEffects),
            }
        }
        if draft.has(Trait::SymbolTable) {
            draft.op.regions.iter_mut().for_each(|region| region.blocks = BlockCount::One);
        }
        draft.op.traits.sort_by_key(|it| *it as usize);
    }

    fn add_native(&mut self, draft: &mut Draft<'d>, written: &str) {
        let found = pattern!(r"^(?:[\w:]*::)?(\w+)(?:<(.*)>::Impl)?$").captures(written);
        let part = |index| found.as_ref().and_then(|found| found.get(index)).map_or("", |it| it.as_str());
        let ops = || part(2).split(',').map(|class| self.op_name(class.trim())).collect::<Option<Vec<_>>>();
        match part(1) {
            "HasParent" if ops().is_some() => draft.op.parent = ops().unwrap_or_default(),
            "SingleBlockImplicitTerminator" if ops().is_some() => {
                draft.op.regions.iter_mut().for_each(|region| region.terminator = ops().and_then(|mut it| it.pop()));
            }
            "SingleBlock" => {
                let open = draft.op.regions.iter_mut().filter(|region| region.blocks == BlockCount::Any);
                open.for_each(|region| region.blocks = BlockCount::AtMostOne);
            }
            "AffineScope" => draft.op.interfaces.push("affine_scope".to_owned()),
            "NoRegionArguments" => draft.op.regions.iter_mut().for_each(|region| region.no_arguments = true),
            // Its value comes from a fold in C++, and only with one attribute is it plain which that is.
            "ConstantLike" => {
                let is_plain = draft.op.attributes.len() == 1 && (draft.operand_count, draft.values.len()) == (0, 1);
                let is_value = draft.op.attributes.iter().all(|it| it.name.starts_with("value") && !it.optional);
                draft.op.traits.extend((is_plain && is_value).then_some(Trait::Constant));
            }
            name => match TRAITS.iter().find(|it| it.0 == name) {
                Some(&(_, known)) => push_once(&mut draft.op.traits, known),
                None if MARKERS.contains(&name) || super::relations::add_native(draft, name) => {}
                None => draft.leave_unchecked(written),
            },
        }
    }
}

fn add_interface(draft: &mut Draft<'_>, name: &str) {
    match name {
        "SymbolOpInterface" if draft.code.contains("isOptionalSymbol") => {
            push_once(&mut draft.op.traits, Trait::OptionalSymbol)
        }
        "SymbolOpInterface" => push_once(&mut draft.op.traits, Trait::Symbol),
        "SymbolUserOpInterface" => draft.lack("verify_symbols"),
        "InferTypeOpInterface" => draft.lack("infer"),
        // Unless code says otherwise in plain sight, a use need not follow its definition.
        "RegionKindInterface" if !draft.code.contains("SSACFG") => push_once(&mut draft.op.traits, Trait::GraphRegions),
        _ if MARKERS.contains(&name) => {}
        _ => push_once(&mut draft.op.interfaces, name.to_owned()),
    }
}
