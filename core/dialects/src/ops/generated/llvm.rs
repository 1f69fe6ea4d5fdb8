// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! The part of LLVM IR that the standard dialects lower to.

use crate::ops::declare::*;

choice! {
    /// How an atomic access is ordered with others.
    AtomicOrdering { NotAtomic = 0, Unordered = 1, Monotonic = 2, Acquire = 4, Release = 5, AcqRel = 6, SeqCst = 7 }
}

choice! {
    /// A calling convention, by LLVM's number for it.
    CConv { Ccc = 0, Fastcc = 8, Coldcc = 9, Cc10 = 10, Cc11 = 11, Anyregcc = 13, PreserveMostcc = 14,
        PreserveAllcc = 15, Swiftcc = 16, CxxFastTlscc = 17, Tailcc = 18, CfguardCheckcc = 19, Swifttailcc = 20,
        X86Stdcallcc = 64, X86Fastcallcc = 65, ArmApcscc = 66, ArmAapcscc = 67, ArmAapcsVfpcc = 68,
        Msp430Intrcc = 69, X86Thiscallcc = 70, PtxKernelcc = 71, PtxDevicecc = 72, SpirFunccc = 75,
        SpirKernelcc = 76, IntelOclBicc = 77, X8664Sysvcc = 78, Win64cc = 79, X86Vectorcallcc = 80, Hhvmcc = 81,
        HhvmCcc = 82, X86Intrcc = 83, AvrIntrcc = 84, AvrBuiltincc = 86, AmdgpuVscc = 87, AmdgpuGscc = 88,
        AmdgpuCscc = 90, AmdgpuKernelcc = 91, X86Regcallcc = 92, AmdgpuHscc = 93, Msp430Builtincc = 94,
        AmdgpuLscc = 95, AmdgpuEscc = 96, Aarch64Vectorcallcc = 97, Aarch64SveVectorcallcc = 98,
        WasmEmscriptenInvokecc = 99, AmdgpuGfxcc = 100, M68kIntrcc = 101 }
}

choice! {
    /// How two floats are compared.
    FCmpPredicate { False = 0, Oeq = 1, Ogt = 2, Oge = 3, Olt = 4, Ole = 5, One = 6, Ord = 7, Ueq = 8, Ugt = 9,
        Uge = 10, Ult = 11, Ule = 12, Une = 13, Uno = 14, True = 15 }
}

flags! {
    /// What an optimiser may assume about floats.
    FastmathFlags { NONE = 0, NNAN = 1, NINF = 2, NSZ = 4, ARCP = 8, CONTRACT = 16, AFN = 32, REASSOC = 64,
        FAST = 127 }
}

flags! {
    /// What address arithmetic promises.
    GEPNoWrapFlags { NONE = 0, INBOUNDS_FLAG = 1, NUSW = 2, NUW = 4, INBOUNDS = 3 }
}

choice! {
    /// How two integers or pointers are compared.
    ICmpPredicate { Eq = 0, Ne = 1, Slt = 2, Sle = 3, Sgt = 4, Sge = 5, Ult = 6, Ule = 7, Ugt = 8, Uge = 9 }
}

flags! {
    /// Which kinds of wrap-around give poison.
    IntegerOverflowFlags { NONE = 0, NSW = 1, NUW = 2 }
}

choice! {
    /// How the linker treats a symbol.
    Linkage { External = 0, AvailableExternally = 1, Linkonce = 2, LinkonceOdr = 3, Weak = 4, WeakOdr = 5,
        Appending = 6, Internal = 7, Private = 8, ExternWeak = 9, Common = 10 }
}

choice! {
    /// Whether a struct has padding, has no known body, or names one around it.
    StructForm { Plain = 0, Packed = 1, Opaque = 2, Reference = 3 }
}

choice! {
    /// Whether a call may, must or must not reuse its frame.
    TailCallKind { None = 0, Tail = 1, Musttail = 2, Notail = 3 }
}

choice! {
    /// Where a symbol's address does not matter.
    UnnamedAddr { None = 0, LocalUnnamedAddr = 1, UnnamedAddr = 2 }
}

choice! {
    /// Who sees a symbol outside its shared object.
    Visibility { Default = 0, Hidden = 1, Protected = 2 }
}

op! {
    /// Integer sum.
    AddOp = "llvm.add";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// A pointer into another address space.
    AddrSpaceCastOp = "llvm.addrspacecast";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Room on the stack.
    AllocaOp = "llvm.alloca";
    build { res: Type<'c> = result(0), array_size: ValueId = operand(0), elem_type: Type<'c> = attribute(0) }
    with { alignment: i64 = attribute(1), inalloca: bool = flag(2) }
    read { res: Value<'i, 'c> = result(0), array_size: Value<'i, 'c> = operand(0),
        elem_type: Type<'c> = attribute(0), alignment: Option<i64> = optional_attribute(1), inalloca: bool = flag(2) }
}

op! {
    /// Bitwise and.
    AndOp = "llvm.and";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Shift right, filling with the sign.
    AShrOp = "llvm.ashr";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// The same bits as another type.
    BitcastOp = "llvm.bitcast";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Jumps to a block.
    BrOp = "llvm.br";
    build { dest_operands: &[ValueId] = operands(0), dest: BlockId = successor(0) }
    with { loop_annotation: Attribute<'c> = attribute(0) }
    read { dest_operands: Values<'i, 'c> = operands(0),
        loop_annotation: Option<Attribute<'c>> = optional_attribute(0), dest: Block<'i, 'c> = successor(0) }
}

op! {
    /// Calls a function by name, or through its first operand.
    CallOp = "llvm.call";
    build { callee_operands: &[ValueId] = operands(0), op_bundle_operands: &[&[ValueId]] = operand_lists(1) }
    with { result: Type<'c> = result(0), var_callee_type: Type<'c> = attribute(0),
        callee: SymbolRefAttr<'c> = attribute(1), fastmath_flags: FastmathFlags = attribute(2),
        c_conv: CConv = attribute(3), tail_call_kind: TailCallKind = attribute(4),
        memory_effects: Attribute<'c> = attribute(5), convergent: bool = flag(6), no_unwind: bool = flag(7),
        will_return: bool = flag(8), op_bundle_tags: Attribute<'c> = attribute(10),
        arg_attrs: Attribute<'c> = attribute(11), res_attrs: Attribute<'c> = attribute(12),
        no_inline: bool = flag(13), always_inline: bool = flag(14), inline_hint: bool = flag(15),
        access_groups: Attribute<'c> = attribute(16), alias_scopes: Attribute<'c> = attribute(17),
        noalias_scopes: Attribute<'c> = attribute(18), tbaa: Attribute<'c> = attribute(19) }
    read { result: Option<Value<'i, 'c>> = optional_result(0), callee_operands: Values<'i, 'c> = operands(0),
        op_bundle_operands: Vec<Values<'i, 'c>> = operand_lists(1),
        var_callee_type: Option<Type<'c>> = optional_attribute(0),
        callee: Option<SymbolRefAttr<'c>> = optional_attribute(1), fastmath_flags: FastmathFlags = attribute(2),
        c_conv: CConv = attribute(3), tail_call_kind: TailCallKind = attribute(4),
        memory_effects: Option<Attribute<'c>> = optional_attribute(5), convergent: bool = flag(6),
        no_unwind: bool = flag(7), will_return: bool = flag(8),
        op_bundle_tags: Option<Attribute<'c>> = optional_attribute(10),
        arg_attrs: Option<Attribute<'c>> = optional_attribute(11),
        res_attrs: Option<Attribute<'c>> = optional_attribute(12), no_inline: bool = flag(13),
        always_inline: bool = flag(14), inline_hint: bool = flag(15),
        access_groups: Option<Attribute<'c>> = optional_attribute(16),
        alias_scopes: Option<Attribute<'c>> = optional_attribute(17),
        noalias_scopes: Option<Attribute<'c>> = optional_attribute(18),
        tbaa: Option<Attribute<'c>> = optional_attribute(19) }
}

op! {
    /// Jumps to one of two blocks.
    CondBrOp = "llvm.cond_br";
    build { condition: ValueId = operand(0), true_dest_operands: &[ValueId] = operands(1),
        false_dest_operands: &[ValueId] = operands(2), true_dest: BlockId = successor(0),
        false_dest: BlockId = successor(1) }
    with { branch_weights: &[i32] = attribute(0), loop_annotation: Attribute<'c> = attribute(1) }
    read { condition: Value<'i, 'c> = operand(0), true_dest_operands: Values<'i, 'c> = operands(1),
        false_dest_operands: Values<'i, 'c> = operands(2), branch_weights: Option<&'c [i32]> = optional_attribute(0),
        loop_annotation: Option<Attribute<'c>> = optional_attribute(1), true_dest: Block<'i, 'c> = successor(0),
        false_dest: Block<'i, 'c> = successor(1) }
}

op! {
    /// An element of a vector.
    ExtractElementOp = "llvm.extractelement";
    build { vector: ValueId = operand(0), position: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), vector: Value<'i, 'c> = operand(0), position: Value<'i, 'c> = operand(1) }
}

op! {
    /// A member of a struct or an array.
    ExtractValueOp = "llvm.extractvalue";
    build { res: Type<'c> = result(0), container: ValueId = operand(0), position: &[i64] = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), container: Value<'i, 'c> = operand(0), position: &'c [i64] = attribute(0) }
}

op! {
    /// Float sum.
    FAddOp = "llvm.fadd";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Compares floats.
    FCmpOp = "llvm.fcmp";
    build { predicate: FCmpPredicate = attribute(1), lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), predicate: FCmpPredicate = attribute(1), lhs: Value<'i, 'c> = operand(0),
        rhs: Value<'i, 'c> = operand(1), fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Float quotient.
    FDivOp = "llvm.fdiv";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Float product.
    FMulOp = "llvm.fmul";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Float negation.
    FNegOp = "llvm.fneg";
    build { operand: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Widens a float.
    FPExtOp = "llvm.fpext";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Float to signed integer.
    FPToSIOp = "llvm.fptosi";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Float to unsigned integer.
    FPToUIOp = "llvm.fptoui";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Narrows a float.
    FPTruncOp = "llvm.fptrunc";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Turns poison into some fixed value.
    FreezeOp = "llvm.freeze";
    build { val: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), val: Value<'i, 'c> = operand(0) }
}

op! {
    /// Float remainder.
    FRemOp = "llvm.frem";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Float difference.
    FSubOp = "llvm.fsub";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// A function: a definition if it has a body, otherwise a declaration.
    LLVMFuncOp = "llvm.func";
    build { sym_name: &str = attribute(0), function_type: Type<'c> = attribute(2) }
    with { sym_visibility: &str = attribute(1), linkage: Linkage = attribute(3), dso_local: bool = flag(4),
        c_conv: CConv = attribute(5), comdat: Attribute<'c> = attribute(6), convergent: Attribute<'c> = attribute(7),
        personality: Attribute<'c> = attribute(8), garbage_collector: Attribute<'c> = attribute(9),
        passthrough: Attribute<'c> = attribute(10), arg_attrs: ArrayAttr<'c> = attribute(11),
        res_attrs: ArrayAttr<'c> = attribute(12), function_entry_count: Attribute<'c> = attribute(13),
        memory_effects: Attribute<'c> = attribute(14), visibility: Visibility = attribute(15),
        arm_streaming: Attribute<'c> = attribute(16), arm_locally_streaming: Attribute<'c> = attribute(17),
        arm_streaming_compatible: Attribute<'c> = attribute(18), arm_new_za: Attribute<'c> = attribute(19),
        arm_in_za: Attribute<'c> = attribute(20), arm_out_za: Attribute<'c> = attribute(21),
        arm_inout_za: Attribute<'c> = attribute(22), arm_preserves_za: Attribute<'c> = attribute(23),
        section: &str = attribute(24), unnamed_addr: UnnamedAddr = attribute(25), alignment: i64 = attribute(26),
        vscale_range: Attribute<'c> = attribute(27), frame_pointer: Attribute<'c> = attribute(28),
        target_cpu: Attribute<'c> = attribute(29), tune_cpu: Attribute<'c> = attribute(30),
        reciprocal_estimates: Attribute<'c> = attribute(31), prefer_vector_width: Attribute<'c> = attribute(32),
        target_features: Attribute<'c> = attribute(33), no_infs_fp_math: Attribute<'c> = attribute(34),
        no_nans_fp_math: Attribute<'c> = attribute(35), no_signed_zeros_fp_math: Attribute<'c> = attribute(36),
        denormal_fp_math: Attribute<'c> = attribute(37), denormal_fp_math_f32: Attribute<'c> = attribute(38),
        fp_contract: Attribute<'c> = attribute(39), instrument_function_entry: Attribute<'c> = attribute(40),
        instrument_function_exit: Attribute<'c> = attribute(41), no_inline: bool = flag(42),
        always_inline: bool = flag(43), inline_hint: bool = flag(44), no_unwind: bool = flag(45),
        will_return: bool = flag(46), optimize_none: bool = flag(47), vec_type_hint: Attribute<'c> = attribute(48),
        work_group_size_hint: Attribute<'c> = attribute(49), reqd_work_group_size: Attribute<'c> = attribute(50),
        intel_reqd_sub_group_size: Attribute<'c> = attribute(51), uwtable_kind: Attribute<'c> = attribute(52) }
    read { sym_name: &'c str = attribute(0), sym_visibility: Option<&'c str> = optional_attribute(1),
        function_type: Type<'c> = attribute(2), linkage: Linkage = attribute(3), dso_local: bool = flag(4),
        c_conv: CConv = attribute(5), comdat: Option<Attribute<'c>> = optional_attribute(6),
        convergent: Option<Attribute<'c>> = optional_attribute(7),
        personality: Option<Attribute<'c>> = optional_attribute(8),
        garbage_collector: Option<Attribute<'c>> = optional_attribute(9),
        passthrough: Option<Attribute<'c>> = optional_attribute(10),
        arg_attrs: Option<ArrayAttr<'c>> = optional_attribute(11),
        res_attrs: Option<ArrayAttr<'c>> = optional_attribute(12),
        function_entry_count: Option<Attribute<'c>> = optional_attribute(13),
        memory_effects: Option<Attribute<'c>> = optional_attribute(14), visibility: Visibility = attribute(15),
        arm_streaming: Option<Attribute<'c>> = optional_attribute(16),
        arm_locally_streaming: Option<Attribute<'c>> = optional_attribute(17),
        arm_streaming_compatible: Option<Attribute<'c>> = optional_attribute(18),
        arm_new_za: Option<Attribute<'c>> = optional_attribute(19),
        arm_in_za: Option<Attribute<'c>> = optional_attribute(20),
        arm_out_za: Option<Attribute<'c>> = optional_attribute(21),
        arm_inout_za: Option<Attribute<'c>> = optional_attribute(22),
        arm_preserves_za: Option<Attribute<'c>> = optional_attribute(23),
        section: Option<&'c str> = optional_attribute(24),
        unnamed_addr: Option<UnnamedAddr> = optional_attribute(25), alignment: Option<i64> = optional_attribute(26),
        vscale_range: Option<Attribute<'c>> = optional_attribute(27),
        frame_pointer: Option<Attribute<'c>> = optional_attribute(28),
        target_cpu: Option<Attribute<'c>> = optional_attribute(29),
        tune_cpu: Option<Attribute<'c>> = optional_attribute(30),
        reciprocal_estimates: Option<Attribute<'c>> = optional_attribute(31),
        prefer_vector_width: Option<Attribute<'c>> = optional_attribute(32),
        target_features: Option<Attribute<'c>> = optional_attribute(33),
        no_infs_fp_math: Option<Attribute<'c>> = optional_attribute(34),
        no_nans_fp_math: Option<Attribute<'c>> = optional_attribute(35),
        no_signed_zeros_fp_math: Option<Attribute<'c>> = optional_attribute(36),
        denormal_fp_math: Option<Attribute<'c>> = optional_attribute(37),
        denormal_fp_math_f32: Option<Attribute<'c>> = optional_attribute(38),
        fp_contract: Option<Attribute<'c>> = optional_attribute(39),
        instrument_function_entry: Option<Attribute<'c>> = optional_attribute(40),
        instrument_function_exit: Option<Attribute<'c>> = optional_attribute(41), no_inline: bool = flag(42),
        always_inline: bool = flag(43), inline_hint: bool = flag(44), no_unwind: bool = flag(45),
        will_return: bool = flag(46), optimize_none: bool = flag(47),
        vec_type_hint: Option<Attribute<'c>> = optional_attribute(48),
        work_group_size_hint: Option<Attribute<'c>> = optional_attribute(49),
        reqd_work_group_size: Option<Attribute<'c>> = optional_attribute(50),
        intel_reqd_sub_group_size: Option<Attribute<'c>> = optional_attribute(51),
        uwtable_kind: Option<Attribute<'c>> = optional_attribute(52), body: Region<'i, 'c> = region(0) }
}

op! {
    /// The address of an element or a member.
    GEPOp = "llvm.getelementptr";
    build { res: Type<'c> = result(0), base: ValueId = operand(0), dynamic_indices: &[ValueId] = operands(1),
        raw_constant_indices: &[i32] = attribute(0), elem_type: Type<'c> = attribute(1) }
    with { no_wrap_flags: GEPNoWrapFlags = attribute(2) }
    read { res: Value<'i, 'c> = result(0), base: Value<'i, 'c> = operand(0),
        dynamic_indices: Values<'i, 'c> = operands(1), raw_constant_indices: &'c [i32] = attribute(0),
        elem_type: Type<'c> = attribute(1), no_wrap_flags: GEPNoWrapFlags = attribute(2) }
}

op! {
    /// Compares integers or pointers.
    ICmpOp = "llvm.icmp";
    build { predicate: ICmpPredicate = attribute(0), lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), predicate: ICmpPredicate = attribute(0), lhs: Value<'i, 'c> = operand(0),
        rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// A vector with one element replaced.
    InsertElementOp = "llvm.insertelement";
    build { vector: ValueId = operand(0), value: ValueId = operand(1), position: ValueId = operand(2) }
    with { }
    read { res: Value<'i, 'c> = result(0), vector: Value<'i, 'c> = operand(0), value: Value<'i, 'c> = operand(1),
        position: Value<'i, 'c> = operand(2) }
}

op! {
    /// A struct or an array with one member replaced.
    InsertValueOp = "llvm.insertvalue";
    build { container: ValueId = operand(0), value: ValueId = operand(1), position: &[i64] = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), container: Value<'i, 'c> = operand(0), value: Value<'i, 'c> = operand(1),
        position: &'c [i64] = attribute(0) }
}

op! {
    /// Magnitude of a signed integer.
    AbsOp = "llvm.intr.abs";
    build { res: Type<'c> = result(0), r#in: ValueId = operand(0), is_int_min_poison: i64 = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0), is_int_min_poison: i64 = attribute(0) }
}

op! {
    /// Arc cosine.
    ACosOp = "llvm.intr.acos";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Arc sine.
    ASinOp = "llvm.intr.asin";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Arc tangent.
    ATanOp = "llvm.intr.atan";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// The angle of a point.
    ATan2Op = "llvm.intr.atan2";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Rounds up.
    FCeilOp = "llvm.intr.ceil";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// One float with the sign of another.
    CopySignOp = "llvm.intr.copysign";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Cosine.
    CosOp = "llvm.intr.cos";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Hyperbolic cosine.
    CoshOp = "llvm.intr.cosh";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Counts leading zeros.
    CountLeadingZerosOp = "llvm.intr.ctlz";
    build { r#in: ValueId = operand(0), is_zero_poison: i64 = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0), is_zero_poison: i64 = attribute(0) }
}

op! {
    /// Counts set bits.
    CtPopOp = "llvm.intr.ctpop";
    build { r#in: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Counts trailing zeros.
    CountTrailingZerosOp = "llvm.intr.cttz";
    build { r#in: ValueId = operand(0), is_zero_poison: i64 = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0), is_zero_poison: i64 = attribute(0) }
}

op! {
    /// Power of e.
    ExpOp = "llvm.intr.exp";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Power of two.
    Exp2Op = "llvm.intr.exp2";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Magnitude.
    FAbsOp = "llvm.intr.fabs";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Rounds down.
    FFloorOp = "llvm.intr.floor";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// A product and a sum, rounded once.
    FMAOp = "llvm.intr.fma";
    build { a: ValueId = operand(0), b: ValueId = operand(1), c: ValueId = operand(2) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        c: Value<'i, 'c> = operand(2), fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Whether a float is in one of the classes whose bits are set.
    IsFPClass = "llvm.intr.is.fpclass";
    build { res: Type<'c> = result(0), r#in: ValueId = operand(0), bit: i64 = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0), bit: i64 = attribute(0) }
}

op! {
    /// Natural logarithm.
    LogOp = "llvm.intr.log";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Logarithm to base ten.
    Log10Op = "llvm.intr.log10";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Logarithm to base two.
    Log2Op = "llvm.intr.log2";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// The larger, or NaN.
    MaximumOp = "llvm.intr.maximum";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// The larger, ignoring a NaN.
    MaxNumOp = "llvm.intr.maxnum";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// The smaller, or NaN.
    MinimumOp = "llvm.intr.minimum";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// The smaller, ignoring a NaN.
    MinNumOp = "llvm.intr.minnum";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// A float to a float power.
    PowOp = "llvm.intr.pow";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// A float to an integer power.
    PowIOp = "llvm.intr.powi";
    build { res: Type<'c> = result(0), val: ValueId = operand(0), power: ValueId = operand(1) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), val: Value<'i, 'c> = operand(0), power: Value<'i, 'c> = operand(1),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Rounds halves away from zero.
    RoundOp = "llvm.intr.round";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Rounds halves to even.
    RoundEvenOp = "llvm.intr.roundeven";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Sine.
    SinOp = "llvm.intr.sin";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Hyperbolic sine.
    SinhOp = "llvm.intr.sinh";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// The larger, signed.
    SMaxOp = "llvm.intr.smax";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1) }
}

op! {
    /// The smaller, signed.
    SMinOp = "llvm.intr.smin";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1) }
}

op! {
    /// Square root.
    SqrtOp = "llvm.intr.sqrt";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Tangent.
    TanOp = "llvm.intr.tan";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Hyperbolic tangent.
    TanhOp = "llvm.intr.tanh";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Rounds toward zero.
    FTruncOp = "llvm.intr.trunc";
    build { r#in: ValueId = operand(0) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// An unsigned sum and its carry.
    UAddWithOverflowOp = "llvm.intr.uadd.with.overflow";
    build { res: Type<'c> = result(0), a: ValueId = operand(0), b: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1) }
}

op! {
    /// The larger, unsigned.
    UMaxOp = "llvm.intr.umax";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1) }
}

op! {
    /// The smaller, unsigned.
    UMinOp = "llvm.intr.umin";
    build { a: ValueId = operand(0), b: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1) }
}

op! {
    /// Integer to pointer.
    IntToPtrOp = "llvm.inttoptr";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { dereferenceable: Attribute<'c> = attribute(0) }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0),
        dereferenceable: Option<Attribute<'c>> = optional_attribute(0) }
}

op! {
    /// Reads memory.
    LoadOp = "llvm.load";
    build { res: Type<'c> = result(0), addr: ValueId = operand(0) }
    with { alignment: i64 = attribute(0), volatile: bool = flag(1), nontemporal: bool = flag(2),
        invariant: bool = flag(3), invariant_group: bool = flag(4), ordering: AtomicOrdering = attribute(5),
        syncscope: &str = attribute(6), dereferenceable: Attribute<'c> = attribute(7),
        access_groups: Attribute<'c> = attribute(8), alias_scopes: Attribute<'c> = attribute(9),
        noalias_scopes: Attribute<'c> = attribute(10), tbaa: Attribute<'c> = attribute(11) }
    read { res: Value<'i, 'c> = result(0), addr: Value<'i, 'c> = operand(0),
        alignment: Option<i64> = optional_attribute(0), volatile: bool = flag(1), nontemporal: bool = flag(2),
        invariant: bool = flag(3), invariant_group: bool = flag(4), ordering: AtomicOrdering = attribute(5),
        syncscope: Option<&'c str> = optional_attribute(6),
        dereferenceable: Option<Attribute<'c>> = optional_attribute(7),
        access_groups: Option<Attribute<'c>> = optional_attribute(8),
        alias_scopes: Option<Attribute<'c>> = optional_attribute(9),
        noalias_scopes: Option<Attribute<'c>> = optional_attribute(10),
        tbaa: Option<Attribute<'c>> = optional_attribute(11) }
}

op! {
    /// Shift right, filling with zeros.
    LShrOp = "llvm.lshr";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// The address of a global or a function.
    AddressOfOp = "llvm.mlir.addressof";
    build { res: Type<'c> = result(0), global_name: SymbolRefAttr<'c> = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), global_name: SymbolRefAttr<'c> = attribute(0) }
}

op! {
    /// A number, a vector or an array; a float may have any type of the same format.
    ConstantOp = "llvm.mlir.constant";
    build { res: Type<'c> = result(0), value: Attribute<'c> = attribute(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), value: Attribute<'c> = attribute(0) }
}

op! {
    /// A global variable, with a value, a region that returns one, or neither.
    GlobalOp = "llvm.mlir.global";
    build { global_type: Type<'c> = attribute(0), sym_name: &str = attribute(2), linkage: Linkage = attribute(3) }
    with { constant: bool = flag(1), dso_local: bool = flag(4), thread_local: bool = flag(5),
        externally_initialized: bool = flag(6), value: Attribute<'c> = attribute(7), alignment: i64 = attribute(8),
        addr_space: i64 = attribute(9), unnamed_addr: UnnamedAddr = attribute(10), section: &str = attribute(11),
        comdat: Attribute<'c> = attribute(12), dbg_exprs: Attribute<'c> = attribute(13),
        visibility: Visibility = attribute(14), target_specific_attrs: Attribute<'c> = attribute(15) }
    read { global_type: Type<'c> = attribute(0), constant: bool = flag(1), sym_name: &'c str = attribute(2),
        linkage: Linkage = attribute(3), dso_local: bool = flag(4), thread_local: bool = flag(5),
        externally_initialized: bool = flag(6), value: Option<Attribute<'c>> = optional_attribute(7),
        alignment: Option<i64> = optional_attribute(8), addr_space: i64 = attribute(9),
        unnamed_addr: Option<UnnamedAddr> = optional_attribute(10),
        section: Option<&'c str> = optional_attribute(11), comdat: Option<Attribute<'c>> = optional_attribute(12),
        dbg_exprs: Option<Attribute<'c>> = optional_attribute(13), visibility: Visibility = attribute(14),
        target_specific_attrs: Option<Attribute<'c>> = optional_attribute(15),
        initializer: Region<'i, 'c> = region(0) }
}

op! {
    /// The poison value of its type.
    PoisonOp = "llvm.mlir.poison";
    build { res: Type<'c> = result(0) }
    with { }
    read { res: Value<'i, 'c> = result(0) }
}

op! {
    /// Any value of its type.
    UndefOp = "llvm.mlir.undef";
    build { res: Type<'c> = result(0) }
    with { }
    read { res: Value<'i, 'c> = result(0) }
}

op! {
    /// The value whose bits are all zero.
    ZeroOp = "llvm.mlir.zero";
    build { res: Type<'c> = result(0) }
    with { }
    read { res: Value<'i, 'c> = result(0) }
}

op! {
    /// Integer product.
    MulOp = "llvm.mul";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Bitwise or.
    OrOp = "llvm.or";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_disjoint: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_disjoint: bool = flag(0) }
}

op! {
    /// Pointer to integer.
    PtrToIntOp = "llvm.ptrtoint";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Leaves the function.
    ReturnOp = "llvm.return";
    build { }
    with { arg: ValueId = operand(0) }
    read { arg: Option<Value<'i, 'c>> = optional_operand(0) }
}

op! {
    /// Signed quotient.
    SDivOp = "llvm.sdiv";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// One of two values.
    SelectOp = "llvm.select";
    build { condition: ValueId = operand(0), true_value: ValueId = operand(1), false_value: ValueId = operand(2) }
    with { fastmath_flags: FastmathFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), condition: Value<'i, 'c> = operand(0),
        true_value: Value<'i, 'c> = operand(1), false_value: Value<'i, 'c> = operand(2),
        fastmath_flags: FastmathFlags = attribute(0) }
}

op! {
    /// Widens an integer with its sign.
    SExtOp = "llvm.sext";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Shift left.
    ShlOp = "llvm.shl";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Signed integer to float.
    SIToFPOp = "llvm.sitofp";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0) }
}

op! {
    /// Signed remainder.
    SRemOp = "llvm.srem";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Writes memory.
    StoreOp = "llvm.store";
    build { value: ValueId = operand(0), addr: ValueId = operand(1) }
    with { alignment: i64 = attribute(0), volatile: bool = flag(1), nontemporal: bool = flag(2),
        invariant_group: bool = flag(3), ordering: AtomicOrdering = attribute(4), syncscope: &str = attribute(5),
        access_groups: Attribute<'c> = attribute(6), alias_scopes: Attribute<'c> = attribute(7),
        noalias_scopes: Attribute<'c> = attribute(8), tbaa: Attribute<'c> = attribute(9) }
    read { value: Value<'i, 'c> = operand(0), addr: Value<'i, 'c> = operand(1),
        alignment: Option<i64> = optional_attribute(0), volatile: bool = flag(1), nontemporal: bool = flag(2),
        invariant_group: bool = flag(3), ordering: AtomicOrdering = attribute(4),
        syncscope: Option<&'c str> = optional_attribute(5),
        access_groups: Option<Attribute<'c>> = optional_attribute(6),
        alias_scopes: Option<Attribute<'c>> = optional_attribute(7),
        noalias_scopes: Option<Attribute<'c>> = optional_attribute(8),
        tbaa: Option<Attribute<'c>> = optional_attribute(9) }
}

op! {
    /// Integer difference.
    SubOp = "llvm.sub";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Jumps to the block whose case equals an integer, or else to the default.
    SwitchOp = "llvm.switch";
    build { value: ValueId = operand(0), default_operands: &[ValueId] = operands(1),
        case_operands: &[&[ValueId]] = operand_lists(2), default_destination: BlockId = successor(0),
        case_destinations: &[BlockId] = successors(1) }
    with { case_values: Attribute<'c> = attribute(0), branch_weights: &[i32] = attribute(2) }
    read { value: Value<'i, 'c> = operand(0), default_operands: Values<'i, 'c> = operands(1),
        case_operands: Vec<Values<'i, 'c>> = operand_lists(2),
        case_values: Option<Attribute<'c>> = optional_attribute(0),
        branch_weights: Option<&'c [i32]> = optional_attribute(2), default_destination: Block<'i, 'c> = successor(0),
        case_destinations: Vec<Block<'i, 'c>> = successors(1) }
}

op! {
    /// Narrows an integer.
    TruncOp = "llvm.trunc";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Unsigned quotient.
    UDivOp = "llvm.udiv";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// Unsigned integer to float.
    UIToFPOp = "llvm.uitofp";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { non_neg: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0), non_neg: bool = flag(0) }
}

op! {
    /// Marks a place that control never reaches.
    UnreachableOp = "llvm.unreachable";
    build { }
    with { }
    read { }
}

op! {
    /// Unsigned remainder.
    URemOp = "llvm.urem";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Bitwise exclusive or.
    XOrOp = "llvm.xor";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { res: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Widens an integer with zeros.
    ZExtOp = "llvm.zext";
    build { res: Type<'c> = result(0), arg: ValueId = operand(0) }
    with { non_neg: bool = flag(0) }
    read { res: Value<'i, 'c> = result(0), arg: Value<'i, 'c> = operand(0), non_neg: bool = flag(0) }
}
