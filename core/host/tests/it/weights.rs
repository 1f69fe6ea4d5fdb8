//! Freeing weights on request, as Rust and C do.

use ferrule_host::{AttributeHandle, SharedContext};
use ferrule_ir::{ArrayAttr, Attribute, Context, DenseElementsAttr, ErrorKind, Type};

const SIZE: usize = 5001;

fn data(seed: u8) -> Vec<u8> {
    (0..SIZE).map(|index| index as u8 ^ seed).collect()
}

fn dense(context: &Context, seed: u8) -> DenseElementsAttr<'_> {
    DenseElementsAttr::from_bytes(Type::parse(context, &format!("tensor<{SIZE}xi8>")).unwrap(), &data(seed)).unwrap()
}

#[test]
fn rust_frees_all_that_no_type_contains() {
    let mut context = Context::new();
    assert_eq!(dense(&context, 1).bytes(), data(1));
    let encoded = format!("tensor<1xi8, {}>", dense(&context, 2));
    Type::parse(&context, &encoded).unwrap();
    assert_eq!(context.free_weights(), SIZE);
    assert_eq!(context.free_weights(), 0);
    assert_eq!(dense(&context, 1).bytes(), data(1));
    assert_eq!(Type::parse(&context, &encoded).unwrap().to_string(), encoded);
}

#[test]
fn stale_handles_are_refused_and_readers_keep_their_bytes() {
    let shared = SharedContext::new(Context::new());
    let context = shared.context();
    let [gone, spared, borrowed] = [1, 2, 3].map(|seed| dense(context, seed));
    let list = ArrayAttr::new(context, &[gone.into(), spared.into()]).unwrap();
    let (read, lent) = (gone.shared_bytes(), borrowed.bytes());
    assert_eq!(shared.free_weights(&[spared.into()]).unwrap(), SIZE);

    let through_handle = |it: Attribute<'_>| AttributeHandle::unpack(context, AttributeHandle::pack(it)).map(drop);
    for stale in [gone.into(), list.into()] {
        assert_eq!(through_handle(stale).unwrap_err().kind(), ErrorKind::Stale);
    }
    for (whole, seed) in [(spared, 2), (borrowed, 3), (dense(context, 1), 1)] {
        through_handle(whole.into()).unwrap();
        assert_eq!(*whole.shared_bytes(), data(seed));
    }
    assert_eq!((&*read, lent), (&*data(1), &*data(3)));
}
