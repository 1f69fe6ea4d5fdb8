//! The structs of `ferrule.h` that cross the bridge.

macro_rules! plain {
    ($($name:ident($inner:ident) $cpp:literal;)*) => {$(
        #[repr(transparent)]
        pub struct $name(pub ferrule_c::$inner);

        // SAFETY: `ferrule.h` is generated from the inner struct, so the two have one layout, and a
        // C struct is trivial.
        unsafe impl cxx::ExternType for $name {
            type Id = cxx::type_id!($cpp);
            type Kind = cxx::kind::Trivial;
        }
    )*};
}

plain! {
    Context(FrlContext) "FrlContext";
    Error(FrlError) "FrlError";
    Hook(FrlHookCallbacks) "FrlHookCallbacks";
    Op(FrlOp) "FrlOp";
    Pass(FrlPass) "FrlPass";
    RunOptions(FrlRunOptions) "FrlRunOptions";
    Text(FrlString) "FrlString";
}
