//! Stores today's op as the newest revision that the target has.

use ferrule_ir::bytecode::{Downgrade, Encoder, Entry, StoredOp, Target};
use ferrule_ir::{Attribute, DenseArrayAttr, DictionaryAttr, Identifier, IntegerAttr, Op, Result, ShapedType, Type};

use super::Artifact;
use super::codes::{self, attribute};
use super::field::{Absent, Field, Form, literal};
use super::history::{Family, Feature};

/// Its value in `api_version`.
const TYPED_FFI: i64 = 4;

pub(super) struct Writer(pub Artifact);

fn family(name: Identifier<'_>) -> Option<(&str, &'static Family)> {
    let (dialect, own) = name.as_str().split_once('.').filter(|(dialect, _)| *dialect != "vhlo")?;
    let is_func = matches!(own, "func" | "call");
    Family::find(own).filter(|_| own == "return" || is_func == (dialect == "func")).map(|family| (own, family))
}

fn inherent<'c>(op: Op<'_, 'c>, name: &str) -> Option<Attribute<'c>> {
    op.inherent_attributes().iter().find(|entry| entry.name.as_str() == name).map(|entry| entry.value)
}

fn parameter<'c>(attribute: Attribute<'c>, name: &str) -> Option<Attribute<'c>> {
    attribute.parameters().get(attribute.definition()?.parameter_index(name).ok()?).copied()
}

fn window_rank(op: Op<'_, '_>) -> usize {
    let spatial = || parameter(inherent(op, "dimension_numbers")?, "input_spatial_dimensions");
    inherent(op, "window_dimensions").or_else(spatial).and_then(Attribute::dyn_cast).map_or(0, DenseArrayAttr::len)
}

fn uses_typed_ffi(op: Op<'_, '_>) -> bool {
    inherent(op, "api_version").and_then(Attribute::dyn_cast).and_then(IntegerAttr::to_i64) == Some(TYPED_FFI)
}

impl Feature {
    /// Its name in a message, if `op` has it.
    fn found_in<'c>(self, op: Op<'_, 'c>) -> Option<&'static str> {
        let element = |ty: Type<'c>| ty.dyn_cast().map_or(ty, ShapedType::element_type);
        let mut operands = op.operands().types();
        match self {
            Self::SeveralOperands => (operands.len() != 1).then_some("more than one operand"),
            Self::Promotion => (operands.zip(op.results().types()).any(|(from, to)| element(from) != element(to)))
                .then_some("a result of another element type than its operand"),
            Self::Regions => op.has_regions().then_some("a region"),
            Self::TypedFfi => (uses_typed_ffi(op)
                || inherent(op, "backend_config").is_some_and(|it| it.isa::<DictionaryAttr>()))
            .then_some("the typed FFI"),
            Self::FutureOperands => {
                operands.any(|ty| ty.type_id().name() == "stablehlo.future").then_some("a future as an operand")
            }
        }
    }
}

impl Writer {
    /// The stored form of what `op` has for `field`.
    fn given<'c>(&self, op: Op<'_, 'c>, field: &Field) -> Result<Option<Attribute<'c>>> {
        let Some(whole) = inherent(op, field.attribute_name()).filter(|_| !field.is_hint) else { return Ok(None) };
        let value = field.part_of.map_or(Some(whole), |(_, name)| parameter(whole, name));
        let value =
            value.ok_or_else(|| self.0.refusal(format_args!("'{}' is of the wrong kind", field.attribute_name())))?;
        field.downgraded(value).map(Some)
    }

    fn entry<'c>(&self, op: Op<'_, 'c>, field: &Field, entries: &mut Encoder<'_, '_, 'c>) -> Result<Entry> {
        let absent = |text| literal(op.context(), text, window_rank(op));
        let value = match (self.given(op, field)?, field.absent) {
            (Some(value), _) => value,
            (None, Absent::Never) => return Err(self.0.refusal(format_args!("it lacks '{}'", field.attribute_name()))),
            (None, Absent::Is(text)) => absent(text)?,
            (None, Absent::EmptyWith(_)) => absent("[]")?,
            (None, Absent::EmptyConfig) => absent(if uses_typed_ffi(op) { "{}" } else { "\"\"" })?,
        };
        if field.form != Form::ApiVersion {
            return entries.entry(value);
        }
        let number = value.dyn_cast().and_then(IntegerAttr::to_i64).filter(|it| (0..=TYPED_FFI).contains(it));
        let number = number.ok_or_else(|| self.0.refusal(format_args!("{value} is no API version")))?;
        Ok(entries.entry_of_numbers(&[attribute::API_VERSION, number as u64]))
    }
}

impl Downgrade for Writer {
    fn target(&self) -> Target<'_> {
        let Artifact { target, producer, allows_other_dialects } = &self.0;
        let has_ranges = *target >= codes::LOCATION_RANGES;
        Target { dialect: "vhlo", producer, version: target.bytecode(), has_ranges, has_casts: *allows_other_dialects }
    }

    fn covers(&self, name: Identifier<'_>) -> bool {
        // An unregistered `vhlo` op is covered only to be refused: a reader would take it for a stored one.
        ["stablehlo.", "func.", "vhlo."].iter().any(|prefix| name.as_str().starts_with(prefix))
    }

    fn downgrade<'c>(&self, op: Op<'_, 'c>, entries: &mut Encoder<'_, '_, 'c>) -> Result<StoredOp<'c>> {
        let context = op.context();
        let (name, family) = family(op.name()).ok_or_else(|| self.0.refusal("it has no portable form"))?;
        self.0.require(family.revisions[0], "it")?;
        let revision = family.revisions.partition_point(|&since| since <= self.0.target);
        let mut properties = Vec::new();
        for field in family.fields() {
            if field.revisions().contains(&revision) {
                properties.push((Identifier::new(context, field.name)?, self.entry(op, field, entries)?));
            } else if let Some(value) = self.given(op, field)?
                && !field.is_absent(value)?
            {
                let what = field.part_of.map_or(String::new(), |((whole, _), _)| format!(" of '{whole}'"));
                self.0
                    .require(family.revisions[field.revisions().start() - 1], format_args!("'{}'{what}", field.name))?;
            }
        }
        let is_field = |name: Identifier<'c>| family.fields().any(|field| field.attribute_name() == name.as_str());
        let others = op.inherent_attributes().iter().filter(|it| !is_field(it.name)).chain(op.discardable_attributes());
        let attributes = others.map(|other| Ok((other.name, entries.entry(other.value)?))).collect::<Result<_>>()?;
        Ok(StoredOp { name: Identifier::new(context, &format!("vhlo.{name}_v{revision}"))?, properties, attributes })
    }

    fn check(&self, op: Op<'_, '_>) -> Result<()> {
        let features = family(op.name()).map_or(&[][..], |(_, family)| family.features);
        let mut later = features.iter().filter(|&&(_, since)| self.0.target < since);
        later.try_for_each(|&(feature, since)| feature.found_in(op).map_or(Ok(()), |what| self.0.require(since, what)))
    }
}
