//! Patterns and conversions whose functions are Swift closures.

use std::sync::Arc;

use ferrule_host::TypeHandle;
use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, FrozenPatterns, GreedyConfig, Legality, Pattern, PatternSet, TypeConverter,
    apply_full_conversion, apply_greedily, apply_once, apply_partial_conversion, convert_signature, replace_converted,
};
use ferrule_ir::{Ir, Location, Position, Result, Type, ValueId};

use crate::callback::{OpCallback, Parts, PartsCallback, ask, editing, editor, invalid};
use crate::context::Session;
use crate::error::Outcome;

#[derive(uniffi::Enum)]
pub enum Rule {
    Rewrite {
        root: Option<String>,
        benefit: u32,
        callback: Arc<dyn OpCallback>,
    },
    /// Takes the op and its converted operands; answers if it applied.
    Convert {
        root: String,
        benefit: u32,
        callback: Arc<dyn PartsCallback>,
    },
    Signature {
        root: String,
    },
    Retype {
        root: String,
    },
    Canonicalization,
    ToLlvm,
}

#[derive(uniffi::Record)]
pub struct Greed {
    pub max_iterations: Option<u64>,
    pub top_down: bool,
    pub fold: bool,
}

#[derive(uniffi::Enum)]
pub enum Subject {
    Op { name: String },
    Dialect { name: String },
    Others,
}

#[derive(uniffi::Enum)]
pub enum Verdict {
    Legal,
    RecursivelyLegal,
    Illegal,
    /// Legal if the converter leaves all its types as they are.
    Converted,
    Dynamic {
        callback: Arc<dyn OpCallback>,
    },
}

#[derive(uniffi::Record)]
pub struct Ruling {
    pub subject: Subject,
    pub verdict: Verdict,
}

/// Builds a value of another type, at the C ABI's `side` of the op or block `anchor`.
#[uniffi::export(with_foreign)]
pub trait BridgeCallback: Send + Sync {
    /// Takes the values, the type and the location; gives a value or zero.
    fn call(&self, context: u64, side: i32, anchor: u64, parts: Parts) -> Outcome<u64>;
}

#[derive(uniffi::Record)]
pub struct Converting {
    /// Takes a type; gives a type, or declines if it has none.
    pub types: Arc<dyn PartsCallback>,
    pub to_source: Option<Arc<dyn BridgeCallback>>,
    pub to_target: Option<Arc<dyn BridgeCallback>>,
}

fn bridge<'c>(
    callback: &dyn BridgeCallback,
    ir: &mut Ir<'c>,
    (position, location): (Position, Location<'c>),
    ty: Type<'c>,
    values: &[ValueId],
) -> Result<Option<ValueId>> {
    let place = ferrule_c::FrlPosition::new(Default::default(), position);
    let parts = Parts::default().values(values).types(&[ty]).attributes([Some(location.into())]);
    let value = editing(ir, |context| callback.call(context, place.side, place.id, parts))?;
    Ok((value != 0).then(|| ir.value_id(value)))
}

impl From<Converting> for TypeConverter {
    fn from(Converting { types, to_source, to_target }: Converting) -> Self {
        let mut converter = Self::new();
        converter.add_conversion(move |ty| {
            let answer = ask(&types, ty.context(), Parts::default().types(&[ty]))?;
            Ok(answer.unwrap_or_default().given_types(ty.context())?.pop())
        });
        if let Some(build) = to_source {
            converter.add_source_materialization(move |ir, at, ty, values, location| {
                bridge(&*build, ir, (at, location), ty, values)
            });
        }
        if let Some(build) = to_target {
            converter.add_target_materialization(move |ir, at, ty, values, location| {
                bridge(&*build, ir, (at, location), ty, values)
            });
        }
        converter
    }
}

fn freeze(rules: Vec<Rule>, converter: Option<&TypeConverter>) -> Result<FrozenPatterns> {
    let converter = || converter.ok_or_else(|| invalid("a conversion pattern can be used only in a conversion"));
    let mut set = PatternSet::new();
    for rule in rules {
        match rule {
            Rule::Rewrite { root: Some(root), benefit, callback } => {
                set.add(Pattern::new(&root, editor(callback)).benefit(benefit))
            }
            Rule::Rewrite { root: None, benefit, callback } => set.add(Pattern::any(editor(callback)).benefit(benefit)),
            Rule::Convert { root, benefit, callback } => {
                let pattern = Pattern::conversion(&root, converter()?, move |ir, op, operands, _| {
                    let parts = Parts::default().op(op).values(operands);
                    Ok(editing(ir, |context| callback.call(context, parts))?.is_some())
                });
                set.add(pattern.benefit(benefit))
            }
            Rule::Signature { root } => set.add(Pattern::function_signature(&root, converter()?)),
            Rule::Retype { root } => set.add(Pattern::retype(&root, converter()?)),
            Rule::Canonicalization => set.add_canonicalization(),
            Rule::ToLlvm => set.append(ferrule_dialects::llvm::conversion_patterns(converter()?)),
        };
    }
    Ok(set.freeze())
}

fn target(rulings: Vec<Ruling>, converter: &TypeConverter) -> ConversionTarget {
    let mut target = ConversionTarget::new();
    for Ruling { subject, verdict } in rulings {
        let converter = converter.clone();
        let legality = match verdict {
            Verdict::Legal => Legality::Legal,
            Verdict::RecursivelyLegal => Legality::RecursivelyLegal,
            Verdict::Illegal => Legality::Illegal,
            Verdict::Converted => Legality::dynamic(move |ir, op| converter.is_legal(ir.op(op)?)),
            Verdict::Dynamic { callback } => Legality::dynamic(editor(callback)),
        };
        match subject {
            Subject::Op { name } => target.set_op(&name, legality),
            Subject::Dialect { name } => target.set_dialect(&name, legality),
            Subject::Others => target.set_others(legality),
        };
    }
    target
}

#[uniffi::export]
impl Session {
    /// Applies the rules until nothing changes, or without `greed` once to each op.
    fn rewrite(&self, op: u64, rules: Vec<Rule>, greed: Option<Greed>) -> Outcome<bool> {
        let patterns = freeze(rules, None)?;
        self.write(op, |ir, op| {
            let Some(greed) = greed else { return apply_once(ir, op, &patterns) };
            let mut config = GreedyConfig::default();
            config.max_iterations = greed.max_iterations.map(|count| count as usize);
            (config.top_down, config.fold) = (greed.top_down, greed.fold);
            apply_greedily(ir, op, &patterns, &config)
        })
    }

    fn convert(
        &self,
        op: u64,
        rules: Vec<Rule>,
        rulings: Vec<Ruling>,
        converting: Converting,
        full: bool,
    ) -> Outcome<()> {
        let converter = TypeConverter::from(converting);
        let (patterns, target) = (freeze(rules, Some(&converter))?, target(rulings, &converter));
        let apply = if full { apply_full_conversion } else { apply_partial_conversion };
        self.write(op, |ir, op| apply(ir, op, &target, &patterns, &ConversionConfig::default()))
    }

    /// Replaces an op by values of other types, with casts for its users.
    fn replace_converted(&self, op: u64, values: Vec<u64>) -> Outcome<()> {
        self.write(op, |ir, op| {
            let values: Vec<_> = values.iter().map(|&value| ir.value_id(value)).collect();
            replace_converted(ir, op, &values)
        })
    }

    /// Gives a block's arguments other types, with casts for their users.
    fn convert_arguments(&self, block: u64, types: Vec<u64>) -> Outcome<()> {
        let types = types.iter().map(|&word| Ok(vec![TypeHandle::unpack(self.context(), word)?]));
        let types = types.collect::<Result<Vec<_>>>()?;
        Ok(self.0.write(|ir| convert_signature(ir, ir.block_id(block), &types))?)
    }
}
