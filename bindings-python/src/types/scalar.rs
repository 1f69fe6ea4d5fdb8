//! Integer, index, float, complex and none types.

use ferrule_ir::{self as model, FloatKind, Signedness, TypeId};
use pyo3::prelude::*;

use super::{TypeArg, TypeObject};
use crate::args::{Int, is_member};
use crate::casting::MakeType;
use crate::error::{Fault, Res};
use crate::interned::subclasses;
use crate::python::imported;
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};
use crate::{Object, add_classes, fast};

/// In the order of the values of `IntegerType.Signedness`.
const SIGNEDNESSES: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

fn signedness_members(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    imported!(py, "ferrule.ir._enums", "SIGNEDNESSES")
}

#[inline(always)]
fn integer(py: Python<'_>, width: Int<u32>, signedness: Signedness, context: ContextArg) -> Res<Object> {
    in_context(py, context, |cx| cx.built_type(model::IntegerType::new(cx.core(), width.0, signedness)?))
}

subclasses! {
    TypeObject holds Type, cast from cast_from_type;

    /// An integer of any width: `i32`, `si8` or `ui64`.
    class IntegerType(TypeObject) views IntegerType by |it| it.dyn_cast(), kind INTEGER_TYPE as type_name;
    {
        /// The integer type with this width and signedness, by default signless.
        #[staticmethod]
        #[pyo3(signature = (width, signedness=None, context=None))]
        fn get(
            py: Python<'_>,
            width: Int<u32>,
            signedness: Option<&Bound<'_, PyAny>>,
            context: ContextArg,
        ) -> Res<Object> {
            let Some(member) = signedness else { return integer(py, width, Signedness::Signless, context) };
            let is_wanted = |it: PyResult<Bound<'_, PyAny>>| is_member(member, &it?);
            let position = signedness_members(py)?.try_iter()?.position(|it| is_wanted(it).unwrap_or(false));
            let position = position.ok_or_else(|| Fault::expected("an IntegerType.Signedness", member))?;
            integer(py, width, SIGNEDNESSES[position], context)
        }

        /// `i<width>`.
        #[staticmethod]
        #[pyo3(signature = (width, context=None))]
        fn get_signless(py: Python<'_>, width: Int<u32>, context: ContextArg) -> Res<Object> {
            integer(py, width, Signedness::Signless, context)
        }

        /// `si<width>`.
        #[staticmethod]
        #[pyo3(signature = (width, context=None))]
        fn get_signed(py: Python<'_>, width: Int<u32>, context: ContextArg) -> Res<Object> {
            integer(py, width, Signedness::Signed, context)
        }

        /// `ui<width>`.
        #[staticmethod]
        #[pyo3(signature = (width, context=None))]
        fn get_unsigned(py: Python<'_>, width: Int<u32>, context: ContextArg) -> Res<Object> {
            integer(py, width, Signedness::Unsigned, context)
        }

        /// The number of bits.
        #[getter]
        #[inline]
        fn width(this: &Bound<'_, Self>) -> Res<u32> {
            Ok(Self::view(this)?.width())
        }

        /// How the bits are read.
        #[getter]
        fn signedness(this: &Bound<'_, Self>) -> Res<Object> {
            let own = Self::view(this)?.signedness();
            Ok(signedness_members(this.py())?.get_item(SIGNEDNESSES.iter().position(|&it| it == own))?.unbind())
        }

        /// Whether it is neither signed nor unsigned.
        #[getter]
        fn is_signless(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.signedness() == Signedness::Signless)
        }

        /// Whether it is signed.
        #[getter]
        fn is_signed(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.signedness() == Signedness::Signed)
        }

        /// Whether it is unsigned.
        #[getter]
        fn is_unsigned(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.signedness() == Signedness::Unsigned)
        }
    }

    /// `index`, the type of sizes and subscripts.
    class IndexType(TypeObject) views IndexType by |it| it.dyn_cast(), kind INDEX_TYPE as type_name;
    {
        /// The type.
        #[staticmethod]
        #[pyo3(signature = (context=None))]
        fn get(py: Python<'_>, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| cx.built_type(model::IndexType::new(cx.core())))
        }
    }

    /// Any float type, builtin or a dialect's own.
    class FloatType(TypeObject) views FloatType by |it| it.dyn_cast();
    {
        /// The number of bits.
        #[getter]
        fn width(this: &Bound<'_, Self>) -> Res<u32> {
            Ok(Self::view(this)?.width())
        }
    }

    /// `complex<f32>`.
    class ComplexType(TypeObject) views ComplexType by |it| it.dyn_cast(), kind COMPLEX_TYPE as type_name;
    {
        /// The complex type with parts of an integer or float type.
        #[staticmethod]
        #[pyo3(signature = (element_type, /))]
        fn get(element_type: TypeArg) -> Res<Object> {
            element_type.cx.built_type(model::ComplexType::new(element_type.value)?)
        }

        /// The type of each part.
        #[getter]
        fn element_type(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.element_type())
        }
    }

    /// `none`, the type with one value.
    class NoneType(TypeObject) views NoneType by |it| it.dyn_cast(), kind NONE_TYPE as type_name;
    {
        /// The type.
        #[staticmethod]
        #[pyo3(signature = (context=None))]
        fn get(py: Python<'_>, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| cx.built_type(model::NoneType::new(cx.core())))
        }
    }
}

fn float(py: Python<'_>, kind: FloatKind, context: ContextArg) -> Res<Object> {
    in_context(py, context, |cx| cx.built_type(model::FloatType::new(cx.core(), kind)))
}

macro_rules! floats {
    ($($class:ident $format:ident $kind:ident $doc:literal;)*) => {
        subclasses! {
            TypeObject holds Type, cast from cast_from_type;
            $(
                #[doc = $doc]
                class $class(FloatType) views FloatType
                by |it| it.dyn_cast().filter(|_| it.type_id() == TypeId::$kind), kind $kind as type_name;
                {
                    /// The type.
                    #[staticmethod]
                    #[pyo3(signature = (context=None))]
                    fn get(py: Python<'_>, context: ContextArg) -> Res<Object> {
                        float(py, FloatKind::$format, context)
                    }
                }
            )*
        }

        pub(super) fn float_class(kind: TypeId) -> Option<MakeType> {
            match kind {
                $(TypeId::$kind => Some($class::make),)*
                _ => None,
            }
        }

        pub(super) fn register_floats(module: &Bound<'_, PyModule>) -> PyResult<()> {
            add_classes!(module, $($class),*);
            Ok(())
        }
    };
}

floats! {
    Float4E2M1FNType F4E2M1FN F4E2M1FN_TYPE "`f4E2M1FN`.";
    Float6E2M3FNType F6E2M3FN F6E2M3FN_TYPE "`f6E2M3FN`.";
    Float6E3M2FNType F6E3M2FN F6E3M2FN_TYPE "`f6E3M2FN`.";
    Float8E3M4Type F8E3M4 F8E3M4_TYPE "`f8E3M4`.";
    Float8E4M3Type F8E4M3 F8E4M3_TYPE "`f8E4M3`.";
    Float8E4M3FNType F8E4M3FN F8E4M3FN_TYPE "`f8E4M3FN`.";
    Float8E4M3FNUZType F8E4M3FNUZ F8E4M3FNUZ_TYPE "`f8E4M3FNUZ`.";
    Float8E4M3B11FNUZType F8E4M3B11FNUZ F8E4M3B11FNUZ_TYPE "`f8E4M3B11FNUZ`.";
    Float8E5M2Type F8E5M2 F8E5M2_TYPE "`f8E5M2`.";
    Float8E5M2FNUZType F8E5M2FNUZ F8E5M2FNUZ_TYPE "`f8E5M2FNUZ`.";
    Float8E5M3FNUType F8E5M3FNU F8E5M3FNU_TYPE "`f8E5M3FNU`.";
    Float8E8M0FNUType F8E8M0FNU F8E8M0FNU_TYPE "`f8E8M0FNU`.";
    BF16Type BF16 BF16_TYPE "`bf16`.";
    F16Type F16 F16_TYPE "`f16`.";
    FloatTF32Type TF32 TF32_TYPE "`tf32`.";
    F32Type F32 F32_TYPE "`f32`.";
    F64Type F64 F64_TYPE "`f64`.";
    F80Type F80 F80_TYPE "`f80`.";
    F128Type F128 F128_TYPE "`f128`.";
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    fast::fast_getters!(py, IntegerType {
        c"width": IntegerType::width,
    });
    fast::fast_function!(py, IntegerType, get_signless, |py, width| {
        Some(integer(py, Int(fast::small_integer(width?)?.try_into().ok()?), Signedness::Signless, None))
    });

    Ok(())
}
