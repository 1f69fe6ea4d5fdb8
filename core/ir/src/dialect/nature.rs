//! How a dialect's type answers the float-like, integer-like or shaped-like interface.

use super::description::{FloatFormatDescription, FloatLikeDescription, KindDescription};
use super::mistake::{Checked, Under, refuse};
use super::{AttributeClass, KindDefinition, ParameterDefinition};
use crate::limits::MAX_INTEGER_WIDTH;
use crate::number::{FloatFormat, FloatLayout};
use crate::types::Nature;
use crate::{
    Attribute, DYNAMIC, DenseArrayAttr, Error, FloatKind, IntegerAttr, Result, ShapedType, Signedness, TypeAttr,
};

pub(super) enum NatureRule<'c> {
    Float(FloatFormat),
    FloatByParameter { parameter: usize, formats: Vec<(Attribute<'c>, FloatFormat)>, choices: String },
    Integer(u32, Signedness),
    IntegerByParameter(usize, Signedness),
    Shaped { element: usize, shape: usize, nested: bool },
}

fn find(
    parameters: &[ParameterDefinition<'_>],
    name: &str,
    wanted: &str,
    fits: impl Fn(AttributeClass<'_>) -> bool,
) -> Checked<usize> {
    let index = parameters.iter().position(|parameter| parameter.name() == name);
    let index = index.ok_or_else(|| format!("there is no parameter '{name}'"))?;
    let parameter = &parameters[index];
    if !fits(parameter.class()) || (parameter.is_optional() && parameter.default().is_none()) {
        return Err(format!("parameter '{name}' must always be {wanted}").into());
    }
    Ok(index)
}

pub(super) fn type_parameter(parameters: &[ParameterDefinition<'_>], name: &str) -> Checked<usize> {
    find(parameters, name, "a type", |class| matches!(class, AttributeClass::Type(_)))
}

impl<'c> NatureRule<'c> {
    pub fn new(kind: &KindDescription, parameters: &[ParameterDefinition<'c>]) -> Checked<Option<Self>> {
        if let Some(float) = &kind.float {
            return Self::float(float, parameters).under(&["float"]).map(Some);
        }
        if let Some(integer) = &kind.integer {
            let signedness = match integer.signed {
                None => Signedness::Signless,
                Some(true) => Signedness::Signed,
                Some(false) => Signedness::Unsigned,
            };
            return Ok(Some(match (integer.width, &integer.parameter) {
                (Some(width @ 1..=MAX_INTEGER_WIDTH), None) => Self::Integer(width, signedness),
                (None, Some(name)) => {
                    let index = find(parameters, name, "an integer", |it| matches!(it, AttributeClass::Integer(_)));
                    Self::IntegerByParameter(index.under(&["integer", "parameter"])?, signedness)
                }
                _ => {
                    return refuse(
                        &["integer"],
                        format!("give either a 'width' from 1 to {MAX_INTEGER_WIDTH} or a 'parameter'"),
                    );
                }
            }));
        }
        let Some(shaped) = &kind.shaped else { return Ok(None) };
        let is_shape = |class: AttributeClass<'_>| match class {
            AttributeClass::DenseArray(element) => element.is_signless_integer(64),
            other => matches!(other, AttributeClass::Integer(_)),
        };
        Ok(Some(Self::Shaped {
            element: type_parameter(parameters, &shaped.element).under(&["shaped", "element"])?,
            shape: find(parameters, &shaped.shape, "an integer or a dense_array(i64)", is_shape)
                .under(&["shaped", "shape"])?,
            nested: shaped.nested,
        }))
    }

    fn float(float: &FloatLikeDescription, parameters: &[ParameterDefinition<'c>]) -> Checked<Self> {
        match (&float.format, &float.parameter, float.formats.is_empty()) {
            (Some(format), None, true) => Ok(Self::Float(float_format(format).under(&["format"])?)),
            (None, Some(name), false) => {
                use AttributeClass::{Enum, Integer, String};
                let picks = |class: AttributeClass<'_>| matches!(class, Integer(Some(_)) | Enum(_) | String);
                let wanted = "an integer of one type, an enum or a string";
                let parameter = find(parameters, name, wanted, picks).under(&["parameter"])?;
                let mut formats = Vec::new();
                for (key, format) in &float.formats {
                    let text = if matches!(parameters[parameter].class(), String) { &format!("{key:?}") } else { key };
                    let value = parameters[parameter].read(text).under(&["formats", key])?;
                    formats.push((value, float_format(format).under(&["formats", key])?));
                }
                let choices = float.formats.keys().cloned().collect::<Vec<_>>().join(", ");
                Ok(Self::FloatByParameter { parameter, formats, choices })
            }
            _ => Err("give either a 'format', or a 'parameter' and its 'formats'".into()),
        }
    }

    /// The nature of the type with these parameters, which have met their constraints.
    pub fn apply(&'c self, kind: &KindDefinition<'c>, values: &[Attribute<'c>]) -> Result<Nature<'c>> {
        let refused = |index: usize, wanted: &str| {
            let (name, value) = (kind.parameters()[index].name(), values[index]);
            Error::invalid(format!("parameter '{name}' of '{kind}' must be {wanted}, but got '{value}'"))
        };
        let integer = |index: usize| values[index].dyn_cast::<IntegerAttr>()?.to_i64();
        Ok(match *self {
            Self::Float(ref format) => Nature::Float(format),
            Self::FloatByParameter { parameter, ref formats, ref choices } => {
                let found = formats.iter().find(|entry| entry.0 == values[parameter]);
                Nature::Float(&found.ok_or_else(|| refused(parameter, &format!("one of {choices}")))?.1)
            }
            Self::Integer(width, signedness) => Nature::Integer { width, signedness },
            Self::IntegerByParameter(parameter, signedness) => match integer(parameter).map(u32::try_from) {
                Some(Ok(width @ 1..=MAX_INTEGER_WIDTH)) => Nature::Integer { width, signedness },
                _ => return Err(refused(parameter, &format!("a width from 1 to {MAX_INTEGER_WIDTH}"))),
            },
            Self::Shaped { element, shape, nested } => {
                let sizes = match values[shape].dyn_cast::<DenseArrayAttr>() {
                    Some(array) => array.as_i64().map(<[i64]>::to_vec),
                    None => integer(shape).map(|size| vec![size]),
                };
                let sizes = sizes.filter(|sizes| sizes.iter().all(|&size| size >= 0 || size == DYNAMIC));
                let mut sizes = sizes.ok_or_else(|| refused(shape, "a size that is not negative"))?;
                let mut element = values[element].cast::<TypeAttr>()?.value();
                let same_rule =
                    |other: &KindDefinition<'c>| other.nature().is_some_and(|rule| std::ptr::eq(rule, self));
                if nested && element.definition().is_some_and(same_rule) {
                    let inner = element.cast::<ShapedType>()?;
                    sizes.extend(inner.ranked_shape()?);
                    element = inner.element_type();
                }
                Nature::Shaped { shape: Some(kind.dialect().context().keep(sizes)), element }
            }
        })
    }
}

fn float_format(description: &FloatFormatDescription) -> Checked<FloatFormat> {
    if let Some(name) = &description.name {
        if *description != name.parse()? {
            return Err("a format with a 'name' takes no other keys".into());
        }
        return match FloatKind::from_keyword(name) {
            Some(kind) => Ok(*kind.format()),
            None if name == "double_double" => Ok(FloatFormat::DOUBLE_DOUBLE),
            None => Err(format!("'{name}' is neither a builtin float type nor 'double_double'").into()),
        };
    }
    let ieee = FloatLayout::ieee(description.exponent_bits, description.significand_bits);
    Ok(FloatFormat::new(FloatLayout {
        bias: description.bias.unwrap_or(ieee.bias),
        non_finite: description.non_finite,
        signed: !description.unsigned,
        explicit_integer_bit: description.explicit_integer_bit,
        ..ieee
    })?)
}
