//! What a function takes and gives, and whether a value fits.

use std::fmt;

use ferrule_dialects::ops::llvm::PointerType;
use ferrule_ir::dialect::{EffectKind, EffectTarget, MemoryEffects, Trait};
use ferrule_ir::{DYNAMIC, IndexType, MemRefType, Op, ShapedType, TensorType, Type, Value as IrValue, VectorType};

use crate::array::{COPY_ALIGNMENT, dense_strides};
use crate::{Array, Element, Few, Value};

/// The parameters and the results of a function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Signature {
    /// What it takes.
    pub inputs: Vec<Parameter>,
    /// What it gives.
    pub results: Vec<Parameter>,
}

/// One thing that a function takes or gives. It is shown as its type in the IR.
#[derive(Clone, Debug)]
pub struct Parameter {
    text: String,
    pub(crate) element: Element,
    is_signless: bool,
    is_pointer: bool,
    pub(crate) array: Option<ArrayType>,
}

#[derive(Clone, Debug)]
pub(crate) struct ArrayType {
    /// Absent for an unranked one.
    pub layout: Option<Layout>,
    /// The shape of an element that is a vector. The host has these as further dimensions.
    pub lanes: Few<i64>,
    pub is_tensor: bool,
    pub is_written: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub sizes: Few<i64>,
    /// Absent for row-major order.
    pub strides: Option<Few<i64>>,
    pub offset: i64,
}

/// An array as a memref has it: sizes, and strides in elements.
pub(crate) struct Fitted {
    pub sizes: Few<i64>,
    pub strides: Few<i64>,
}

/// Why a value does not fit.
pub(crate) enum Misfit {
    Kind(String),
    Value(String),
    /// A copy would fit.
    Placement(String),
}

fn number(ty: Type<'_>) -> Option<(Element, bool)> {
    let text = if ty.isa::<IndexType>() { "i64".to_owned() } else { ty.to_string() };
    let name = text.strip_prefix('s').unwrap_or(&text);
    Element::all().find(|it| it.name() == name).map(|it| (it, it.is_signed() && name == text))
}

impl Parameter {
    /// For `written`, which is `lowered` once tensors are buffers. There is none if hosts have no such values.
    pub(crate) fn of(written: Type<'_>, lowered: Type<'_>) -> Option<Self> {
        let plain = |(element, is_signless), is_pointer| Self {
            text: written.to_string(),
            element,
            is_signless,
            is_pointer,
            array: None,
        };
        if lowered.isa::<PointerType>() {
            return Some(plain((Element::U64, false), true));
        }
        let Some(shaped) = lowered.dyn_cast::<ShapedType>() else { return Some(plain(number(lowered)?, false)) };
        if lowered.isa::<VectorType>() || lowered.isa::<TensorType>() {
            return None;
        }
        let (vector, item) =
            (shaped.element_type().dyn_cast::<VectorType>(), number(shaped.element_type().element_or_self())?);
        let lanes: Few<i64> = vector.map_or(&[][..], VectorType::shape).into();
        let is_unpadded =
            |&lanes: &i64| lanes.count_ones() == 1 && item.0 != Element::Bool && lanes as usize <= COPY_ALIGNMENT / 16;
        lanes.last().is_none_or(is_unpadded).then_some(())?;
        let layout = match lowered.dyn_cast::<MemRefType>() {
            Some(ranked) => {
                let (strides, offset) = ranked.strides_and_offset().ok()?;
                Some(Layout { sizes: ranked.shape().into(), strides: ranked.layout().map(|_| strides.into()), offset })
            }
            None => None,
        };
        let array = ArrayType { layout, lanes, is_tensor: written.isa::<TensorType>(), is_written: false };
        Some(Self { array: Some(array), ..plain(item, false) })
    }

    /// Its type, or that of its elements.
    pub fn element(&self) -> Element {
        self.element
    }

    /// Whether it is a memref or a tensor.
    pub fn is_array(&self) -> bool {
        self.array.is_some()
    }

    /// The number of dimensions that the host's array has, if that is fixed.
    pub fn rank(&self) -> Option<usize> {
        self.array.as_ref().and_then(|it| Some(it.layout.as_ref()?.sizes.len() + it.lanes.len()))
    }

    /// Whether the host's numbers of type `element` can stand for its own. A signless type has both signs.
    pub fn accepts(&self, element: Element) -> bool {
        element == self.element || (self.is_signless && element.is_unsigned() && element.size() == self.element.size())
    }

    /// The bits of a number.
    pub(crate) fn encode(&self, value: &Value<'_>) -> Result<u128, Misfit> {
        let (element, bits) = (self.element, 8 * self.element.size() as u32);
        let wrong = || Misfit::Kind(format!("is {value}"));
        let integer = match *value {
            Value::Array(ref array) if self.is_pointer => array.data() as i128,
            Value::Bool(truth) => truth.into(),
            Value::Integer(integer) => integer,
            Value::Float(real) => return element.encode(real, 0.0).ok_or_else(wrong),
            Value::Complex(real, imaginary) if element.is_complex() => {
                return element.encode(real, imaginary).ok_or_else(wrong);
            }
            _ => return Err(wrong()),
        };
        let range = match element {
            Element::Bool => 0..2,
            _ if element.is_unsigned() => 0..1 << bits,
            _ if element.is_signed() => -(1 << (bits - 1))..1 << (bits - u32::from(!self.is_signless)),
            _ => return element.encode(integer as f64, 0.0).ok_or_else(wrong),
        };
        if range.contains(&integer) {
            Ok(integer as u128)
        } else {
            Err(Misfit::Value(format!("is {integer}, which does not fit")))
        }
    }

    /// The bytes of one element of a memref, and their alignment.
    pub(crate) fn unit(&self, ty: &ArrayType) -> (i64, usize) {
        let size = self.element.size();
        (
            size as i64 * ty.lanes.iter().product::<i64>(),
            ty.lanes.last().map_or(self.element.alignment(), |&it| size * it as usize),
        )
    }

    pub(crate) fn fit(&self, ty: &ArrayType, array: &Array<'_>) -> Result<Fitted, Misfit> {
        if !self.accepts(array.element()) {
            return Err(Misfit::Kind(format!("has elements of type {}", array.element())));
        }
        let (shape, found) = (array.shape(), array.shape().len());
        let rank = ty.layout.as_ref().map_or(found.saturating_sub(ty.lanes.len()), |it| it.sizes.len());
        if found != rank + ty.lanes.len() {
            return Err(Misfit::Value(format!("has rank {found}, with shape {shape:?}")));
        }
        let (sizes, lanes) = shape.split_at(rank);
        let wanted = ty.layout.as_ref().map_or(sizes, |it| &it.sizes);
        if lanes != &ty.lanes[..]
            || wanted.iter().zip(sizes).any(|(&wanted, &size)| size < 0 || ![size, DYNAMIC].contains(&wanted))
        {
            return Err(Misfit::Value(format!("has shape {shape:?}")));
        }
        if ty.is_written && !array.is_writable() {
            return Err(Misfit::Value("is read-only, and the function may write to it".to_owned()));
        }
        let ((unit, alignment), is_empty) = (self.unit(ty), sizes.contains(&0));
        if !is_empty && !(array.data() as usize).is_multiple_of(alignment) {
            return Err(Misfit::Placement(format!("is not aligned to {alignment} bytes")));
        }
        let dense = dense_strides(shape, self.element.size() as i64);
        let mut strides = Few::new();
        for (axis, (&size, &stride)) in shape.iter().zip(array.strides()).enumerate() {
            let fixed = match ty.layout.as_ref().map(|it| &it.strides) {
                Some(Some(strides)) if axis < rank => {
                    Some(strides[axis]).filter(|&it| it != DYNAMIC).map(|it| it.saturating_mul(unit))
                }
                None if axis < rank => None,
                _ => Some(dense[axis]),
            };
            // Where there is no neighbour, any stride is as good as the one that the code expects.
            let stride = if is_empty || size == 1 { fixed.unwrap_or(dense[axis]) } else { stride };
            if fixed.map_or(stride % unit != 0, |fixed| stride != fixed) {
                return Err(Misfit::Placement(format!(
                    "has strides of {:?} bytes, which the layout does not allow",
                    array.strides()
                )));
            }
            strides.extend((axis < rank).then_some(stride / unit));
        }
        Ok(Fitted { sizes: sizes.into(), strides })
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Whether anything may write to `buffer`, or to a view of it. Only what is known to read does not.
pub(crate) fn may_be_written(buffer: IrValue<'_, '_>) -> bool {
    let (mut pending, mut seen) = (vec![buffer], foldhash::HashSet::default());
    while let Some(value) = pending.pop() {
        for user in value.users().filter(|user| seen.insert((user.id(), value.id()))) {
            let is_returned =
                user.has_trait(Trait::ReturnLike) && user.parent_op().is_some_and(|it| it.has_trait(Trait::Isolated));
            if !is_returned && !only_reads(user, value) {
                return true;
            }
            pending.extend(
                user.results().filter(|result| result.ty().isa::<ShapedType>() && !result.ty().isa::<VectorType>()),
            );
        }
    }
    false
}

fn only_reads<'i, 'c>(op: Op<'i, 'c>, value: IrValue<'i, 'c>) -> bool {
    let is_stored = |group| op.operands_named(group).is_ok_and(|mut values| values.any(|it| it == value));
    let spares =
        |on| matches!(on, EffectTarget::Results(_)) || matches!(on, EffectTarget::Operands(group) if !is_stored(group));
    if op.has_trait(Trait::Terminator) || (op.has_regions() && op.has_trait(Trait::RecursiveEffects)) {
        return false;
    }
    match op.definition().and_then(|it| it.effects()) {
        Some(effects) => effects.iter().all(|it| it.kind == EffectKind::Read || spares(it.on)),
        None => op.memory_effects().is_ok_and(|it| MemoryEffects::READ.contains(it)),
    }
}
