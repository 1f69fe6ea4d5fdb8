//! Types, attributes and identifiers: identity, casts and contexts.

use ferrule_ir::{
    ArrayAttr, Attribute, Context, ErrorKind, FloatType, Identifier, IfPresent, IndexType, IntegerAttr, IntegerType,
    RankedTensorType, ShapedType, TensorType, TupleType, Type, TypeId, VectorType,
};

#[test]
fn threads_get_one_value_for_one_spelling() {
    let context = Context::new();
    let make = || -> Vec<_> {
        let element = IntegerType::i32(&context).into();
        let name = |size| Identifier::new(&context, &format!("n{size}")).unwrap();
        (0..2000).map(|size| (RankedTensorType::new(&[size], element, None).unwrap(), name(size))).collect()
    };
    let rows: Vec<_> =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(make)).map(|it| it.join().unwrap())).into();
    assert!(rows.iter().all(|row| *row == rows[0]));
    assert_ne!(rows[0][1], rows[0][2]);
}

#[test]
fn values_stay_apart_when_so_many_that_their_keys_collide() {
    let context = Context::new();
    let make = |value| IntegerAttr::i64(&context, value);
    let made: Vec<_> = (0..300_000).map(make).collect();
    assert!((0..).zip(made).all(|(value, attribute)| attribute.to_i64() == Some(value) && make(value) == attribute));
}

#[test]
fn a_threads_cache_does_not_confuse_contexts() {
    for _ in 0..50 {
        let (first, second) = (Context::new(), Context::new());
        for context in [&first, &second, &first] {
            assert_eq!(Identifier::new(context, "a.b").unwrap().context(), context);
            assert_eq!(Type::parse(context, "tensor<2xi99>").unwrap().context(), context);
        }
    }
}

#[test]
fn casts_test_the_dynamic_kind() {
    let context = Context::new();
    let ty = Type::parse(&context, "tensor<2xf80>").unwrap();
    let middle: TensorType = ty.cast().unwrap();
    assert!(middle.isa::<RankedTensorType>() && middle.isa::<(VectorType, ShapedType)>());
    assert!(!middle.isa::<(VectorType, IndexType)>());
    assert_eq!(middle.element_type().cast::<FloatType>().unwrap().width(), 80);
    assert!(ty.type_id().is_a(TypeId::SHAPED_LIKE));

    let error = ty.cast::<IntegerType>().unwrap_err();
    assert_eq!((error.kind(), error.message()), (ErrorKind::WrongKind, "cannot cast tensor<2xf80> to IntegerType"));
    assert!(!None::<Type>.isa_and_present::<TensorType>() && Some(middle).isa_and_present::<RankedTensorType>());
    assert_eq!(None::<Type>.cast_if_present::<TensorType>().unwrap(), None);
    assert!(Some(ty).cast_if_present::<VectorType>().is_err());
    assert_eq!(Some(ty).dyn_cast_if_present::<VectorType>(), None);
}

#[test]
fn parts_of_another_context_are_refused() {
    let (context, other) = (Context::new(), Context::new());
    let foreign = IntegerAttr::i64(&other, 1);
    assert_eq!(ArrayAttr::new(&context, &[foreign.into()]).unwrap_err().kind(), ErrorKind::Foreign);
    assert_eq!(TupleType::new(&context, &[foreign.ty().into()]).unwrap_err().kind(), ErrorKind::Foreign);
}

#[test]
fn identifiers_are_not_empty_and_hold_no_nul() {
    let context = Context::new();
    assert!(Identifier::new(&context, "").is_err() && Identifier::new(&context, "a\0b").is_err());
}

#[test]
fn limits_hold_for_values_built_by_calls() {
    let context = Context::new();
    let unit = Attribute::parse(&context, "unit").unwrap();
    for copies in [1, 2] {
        let grown =
            (0..10_000).try_fold(unit, |inner, _| ArrayAttr::new(&context, &vec![inner; copies]).map(Into::into));
        assert_eq!(grown.unwrap_err().kind(), ErrorKind::Limit);
    }
}
