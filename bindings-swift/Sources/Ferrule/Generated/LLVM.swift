// Generated from the description of the dialect `llvm`. Do not edit.
// swift-format-ignore-file

/// `llvm`: LLVM IR: its instructions, common intrinsics, types and debug information.
public enum LLVM: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "llvm", types: [("llvm.array", ArrayType.self), ("llvm.func", FunctionType.self), ("llvm.label", LabelType.self), ("llvm.metadata", MetadataType.self), ("llvm.ppc_fp128", PPCFP128Type.self), ("llvm.ptr", PointerType.self), ("llvm.struct", StructType.self), ("llvm.target", TargetExtType.self), ("llvm.token", TokenType.self), ("llvm.void", VoidType.self), ("llvm.x86_amx", X86AMXType.self)], attributes: [("llvm.access_group", AccessGroupAttr.self), ("llvm.address_space", AddressSpaceAttr.self), ("llvm.alias_scope", AliasScopeAttr.self), ("llvm.alias_scope_domain", AliasScopeDomainAttr.self), ("llvm.blockaddress", BlockAddressAttr.self), ("llvm.blocktag", BlockTagAttr.self), ("llvm.cconv", CConvAttr.self), ("llvm.cgprofile_entry", ModuleFlagCGProfileEntryAttr.self), ("llvm.constant_range", ConstantRangeAttr.self), ("llvm.dependent_libraries", DependentLibrariesAttr.self), ("llvm.dereferenceable", DereferenceableAttr.self), ("llvm.di_annotation", DIAnnotationAttr.self), ("llvm.di_basic_type", DIBasicTypeAttr.self), ("llvm.di_common_block", DICommonBlockAttr.self), ("llvm.di_compile_unit", DICompileUnitAttr.self), ("llvm.di_composite_type", DICompositeTypeAttr.self), ("llvm.di_derived_type", DIDerivedTypeAttr.self), ("llvm.di_expression", DIExpressionAttr.self), ("llvm.di_expression_elem", DIExpressionElemAttr.self), ("llvm.di_file", DIFileAttr.self), ("llvm.di_generic_subrange", DIGenericSubrangeAttr.self), ("llvm.di_global_variable", DIGlobalVariableAttr.self), ("llvm.di_global_variable_expression", DIGlobalVariableExpressionAttr.self), ("llvm.di_imported_entity", DIImportedEntityAttr.self), ("llvm.di_label", DILabelAttr.self), ("llvm.di_lexical_block", DILexicalBlockAttr.self), ("llvm.di_lexical_block_file", DILexicalBlockFileAttr.self), ("llvm.di_local_variable", DILocalVariableAttr.self), ("llvm.di_module", DIModuleAttr.self), ("llvm.di_namespace", DINamespaceAttr.self), ("llvm.di_null_type", DINullTypeAttr.self), ("llvm.di_string_type", DIStringTypeAttr.self), ("llvm.di_subprogram", DISubprogramAttr.self), ("llvm.di_subrange", DISubrangeAttr.self), ("llvm.di_subroutine_type", DISubroutineTypeAttr.self), ("llvm.fastmath", FastmathFlagsAttr.self), ("llvm.framePointerKind", FramePointerKindAttr.self), ("llvm.linkage", LinkageAttr.self), ("llvm.loop_annotation", LoopAnnotationAttr.self), ("llvm.loop_distribute", LoopDistributeAttr.self), ("llvm.loop_interleave", LoopInterleaveAttr.self), ("llvm.loop_licm", LoopLICMAttr.self), ("llvm.loop_peeled", LoopPeeledAttr.self), ("llvm.loop_pipeline", LoopPipelineAttr.self), ("llvm.loop_unroll", LoopUnrollAttr.self), ("llvm.loop_unroll_and_jam", LoopUnrollAndJamAttr.self), ("llvm.loop_unswitch", LoopUnswitchAttr.self), ("llvm.loop_vectorize", LoopVectorizeAttr.self), ("llvm.memory_effects", MemoryEffectsAttr.self), ("llvm.mlir.module_flag", ModuleFlagAttr.self), ("llvm.mlir.workgroup_attribution", WorkgroupAttributionAttr.self), ("llvm.mmra_tag", MMRATagAttr.self), ("llvm.overflow", IntegerOverflowFlagsAttr.self), ("llvm.poison", PoisonAttr.self), ("llvm.profile_summary", ModuleFlagProfileSummaryAttr.self), ("llvm.profile_summary_detailed", ModuleFlagProfileSummaryDetailedAttr.self), ("llvm.tailcallkind", TailCallKindAttr.self), ("llvm.target", TargetAttr.self), ("llvm.target_features", TargetFeaturesAttr.self), ("llvm.tbaa_member", TBAAMemberAttr.self), ("llvm.tbaa_root", TBAARootAttr.self), ("llvm.tbaa_tag", TBAATagAttr.self), ("llvm.tbaa_type_desc", TBAATypeDescriptorAttr.self), ("llvm.undef", UndefAttr.self), ("llvm.uwtableKind", UWTableKindAttr.self), ("llvm.vec_type_hint", VecTypeHintAttr.self), ("llvm.vscale_range", VScaleRangeAttr.self), ("llvm.zero", ZeroAttr.self)], operations: [AddOp.self, AddrSpaceCastOp.self, AllocaOp.self, AndOp.self, AShrOp.self, AtomicRMWOp.self, BitcastOp.self, BlockAddressOp.self, BlockTagOp.self, BrOp.self, CallOp.self, CallIntrinsicOp.self, AtomicCmpXchgOp.self, ComdatOp.self, ComdatSelectorOp.self, CondBrOp.self, DSOLocalEquivalentOp.self, ExtractElementOp.self, ExtractValueOp.self, FAddOp.self, FCmpOp.self, FDivOp.self, FenceOp.self, FMulOp.self, FNegOp.self, FPExtOp.self, FPToSIOp.self, FPToUIOp.self, FPTruncOp.self, FreezeOp.self, FRemOp.self, FSubOp.self, LLVMFuncOp.self, GEPOp.self, ICmpOp.self, IndirectBrOp.self, InlineAsmOp.self, InsertElementOp.self, InsertValueOp.self, AbsOp.self, ACosOp.self, ASinOp.self, AssumeOp.self, ATanOp.self, ATan2Op.self, BitReverseOp.self, ByteSwapOp.self, FCeilOp.self, CopySignOp.self, CosOp.self, CoshOp.self, CountLeadingZerosOp.self, CtPopOp.self, CountTrailingZerosOp.self, DbgDeclareOp.self, DbgLabelOp.self, DbgValueOp.self, DebugTrap.self, EhTypeidForOp.self, ExpOp.self, Exp10Op.self, Exp2Op.self, ExpectOp.self, NoAliasScopeDeclOp.self, FAbsOp.self, FFloorOp.self, FMAOp.self, FMulAddOp.self, FractionExpOp.self, FshlOp.self, FshrOp.self, GetActiveLaneMaskOp.self, InvariantEndOp.self, InvariantStartOp.self, IsFPClass.self, LaunderInvariantGroupOp.self, LoadExpOp.self, LifetimeEndOp.self, LifetimeStartOp.self, LlrintOp.self, LlroundOp.self, LogOp.self, Log10Op.self, Log2Op.self, LrintOp.self, LroundOp.self, masked_compressstore.self, masked_expandload.self, masked_gather.self, MaskedLoadOp.self, masked_scatter.self, MaskedStoreOp.self, MatrixColumnMajorLoadOp.self, MatrixColumnMajorStoreOp.self, MatrixMultiplyOp.self, MatrixTransposeOp.self, MaximumOp.self, MaxNumOp.self, MemcpyOp.self, MemcpyInlineOp.self, MemmoveOp.self, MemsetOp.self, MemsetInlineOp.self, MinimumOp.self, MinNumOp.self, NearbyintOp.self, PowOp.self, PowIOp.self, Prefetch.self, RintOp.self, RoundOp.self, RoundEvenOp.self, SAddSat.self, SAddWithOverflowOp.self, SCmpOp.self, SinOp.self, SincosOp.self, SinhOp.self, SMaxOp.self, SMinOp.self, SMulWithOverflowOp.self, SqrtOp.self, SSHLSat.self, SSubSat.self, SSubWithOverflowOp.self, StackRestoreOp.self, StackSaveOp.self, StepVectorOp.self, StripInvariantGroupOp.self, TanOp.self, TanhOp.self, Trap.self, FTruncOp.self, UAddSat.self, UAddWithOverflowOp.self, UCmpOp.self, UMaxOp.self, UMinOp.self, UMulWithOverflowOp.self, USHLSat.self, USubSat.self, USubWithOverflowOp.self, VaCopyOp.self, VaEndOp.self, VaStartOp.self, vector_deinterleave2.self, vector_extract.self, vector_insert.self, vector_interleave2.self, vector_reduce_add.self, vector_reduce_and.self, vector_reduce_fadd.self, vector_reduce_fmax.self, vector_reduce_fmaximum.self, vector_reduce_fmin.self, vector_reduce_fminimum.self, vector_reduce_fmul.self, vector_reduce_mul.self, vector_reduce_or.self, vector_reduce_smax.self, vector_reduce_smin.self, vector_reduce_umax.self, vector_reduce_umin.self, vector_reduce_xor.self, VPAddOp.self, VPAndOp.self, VPAShrOp.self, VPFAddOp.self, VPFDivOp.self, VPFmaOp.self, VPFMulOp.self, VPFMulAddOp.self, VPFNegOp.self, VPFPExtOp.self, VPFPToSIOp.self, VPFPToUIOp.self, VPFPTruncOp.self, VPFRemOp.self, VPFSubOp.self, VPIntToPtrOp.self, VPLoadOp.self, VPLShrOp.self, VPMergeMinOp.self, VPMulOp.self, VPOrOp.self, VPPtrToIntOp.self, VPReduceAddOp.self, VPReduceAndOp.self, VPReduceFAddOp.self, VPReduceFMaxOp.self, VPReduceFMinOp.self, VPReduceFMulOp.self, VPReduceMulOp.self, VPReduceOrOp.self, VPReduceSMaxOp.self, VPReduceSMinOp.self, VPReduceUMaxOp.self, VPReduceUMinOp.self, VPReduceXorOp.self, VPSDivOp.self, VPSelectMinOp.self, VPSExtOp.self, VPShlOp.self, VPSIToFPOp.self, VPSMaxOp.self, VPSMinOp.self, VPSRemOp.self, VPStoreOp.self, VPSubOp.self, VPTruncOp.self, VPUDivOp.self, VPUIToFPOp.self, VPUMaxOp.self, VPUMinOp.self, VPURemOp.self, VPXorOp.self, VPZExtOp.self, vscale.self, IntToPtrOp.self, InvokeOp.self, LandingpadOp.self, LinkerOptionsOp.self, LoadOp.self, LShrOp.self, AddressOfOp.self, AliasOp.self, ConstantOp.self, GlobalOp.self, GlobalCtorsOp.self, GlobalDtorsOp.self, IFuncOp.self, NoneTokenOp.self, PoisonOp.self, UndefOp.self, ZeroOp.self, ModuleFlagsOp.self, MulOp.self, OrOp.self, PtrToIntOp.self, ResumeOp.self, ReturnOp.self, SDivOp.self, SelectOp.self, SExtOp.self, ShlOp.self, ShuffleVectorOp.self, SIToFPOp.self, SRemOp.self, StoreOp.self, SubOp.self, SwitchOp.self, TruncOp.self, UDivOp.self, UIToFPOp.self, UnreachableOp.self, URemOp.self, VaArgOp.self, XOrOp.self, ZExtOp.self]) }
    /// `AsmDialect`: The syntax of inline assembly.
    public enum AsmDialect: UInt64, DialectEnum {
        case att = 0, intel = 1
        public static var enumName: String { "llvm.AsmDialect" }
    }
    /// `AtomicBinOp`: How an atomic update combines the old value with its operand.
    public enum AtomicBinOp: UInt64, DialectEnum {
        case xchg = 0, add = 1, sub = 2, caseAnd = 3, nand = 4, caseOr = 5, caseXor = 6, max = 7, min = 8, umax = 9, umin = 10, fadd = 11, fsub = 12, fmax = 13, fmin = 14, uincWrap = 15, udecWrap = 16, usubCond = 17, usubSat = 18, fmaximum = 19, fminimum = 20
        public static var enumName: String { "llvm.AtomicBinOp" }
    }
    /// `AtomicOrdering`: How an atomic access is ordered with others.
    public enum AtomicOrdering: UInt64, DialectEnum {
        case notAtomic = 0, unordered = 1, monotonic = 2, acquire = 4, release = 5, acqRel = 6, seqCst = 7
        public static var enumName: String { "llvm.AtomicOrdering" }
    }
    /// `CConv`: A calling convention, by LLVM's number for it.
    public enum CConv: UInt64, DialectEnum {
        case ccc = 0, fastcc = 8, coldcc = 9, cc10 = 10, cc11 = 11, anyregcc = 13, preserveMostcc = 14, preserveAllcc = 15, swiftcc = 16, cxxFastTlscc = 17, tailcc = 18, cfguardCheckcc = 19, swifttailcc = 20, x86Stdcallcc = 64, x86Fastcallcc = 65, armApcscc = 66, armAapcscc = 67, armAapcsVfpcc = 68, msp430Intrcc = 69, x86Thiscallcc = 70, ptxKernelcc = 71, ptxDevicecc = 72, spirFunccc = 75, spirKernelcc = 76, intelOclBicc = 77, x8664Sysvcc = 78, win64cc = 79, x86Vectorcallcc = 80, hhvmcc = 81, hhvmCcc = 82, x86Intrcc = 83, avrIntrcc = 84, avrBuiltincc = 86, amdgpuVscc = 87, amdgpuGscc = 88, amdgpuCscc = 90, amdgpuKernelcc = 91, x86Regcallcc = 92, amdgpuHscc = 93, msp430Builtincc = 94, amdgpuLscc = 95, amdgpuEscc = 96, aarch64Vectorcallcc = 97, aarch64SveVectorcallcc = 98, wasmEmscriptenInvokecc = 99, amdgpuGfxcc = 100, m68kIntrcc = 101
        public static var enumName: String { "llvm.CConv" }
    }
    /// `Comdat`: Which of several definitions the linker keeps.
    public enum Comdat: UInt64, DialectEnum {
        case any = 0, exactmatch = 1, largest = 2, nodeduplicate = 3, samesize = 4
        public static var enumName: String { "llvm.Comdat" }
    }
    /// `FCmpPredicate`: How two floats are compared.
    public enum FCmpPredicate: UInt64, DialectEnum {
        case caseFalse = 0, oeq = 1, ogt = 2, oge = 3, olt = 4, ole = 5, one = 6, ord = 7, ueq = 8, ugt = 9, uge = 10, ult = 11, ule = 12, une = 13, uno = 14, caseTrue = 15
        public static var enumName: String { "llvm.FCmpPredicate" }
    }
    /// `FastmathFlags`: What an optimiser may assume about floats.
    public struct FastmathFlags: OptionSet, DialectEnum {
        public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }; public static let nnan = Self(rawValue: 1); public static let ninf = Self(rawValue: 2); public static let nsz = Self(rawValue: 4); public static let arcp = Self(rawValue: 8); public static let contract = Self(rawValue: 16); public static let afn = Self(rawValue: 32); public static let reassoc = Self(rawValue: 64); public static let fast = Self(rawValue: 127)
        public static var enumName: String { "llvm.FastmathFlags" }
    }
    /// `FramePointerKind`: Which functions keep a frame pointer.
    public enum FramePointerKind: UInt64, DialectEnum {
        case caseNone = 0, nonLeaf = 1, all = 2, reserved = 3, nonLeafNoReserve = 4
        public static var enumName: String { "llvm.FramePointerKind" }
    }
    /// `GEPNoWrapFlags`: What address arithmetic promises.
    public struct GEPNoWrapFlags: OptionSet, DialectEnum {
        public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }; public static let inboundsFlag = Self(rawValue: 1); public static let nusw = Self(rawValue: 2); public static let nuw = Self(rawValue: 4); public static let inbounds = Self(rawValue: 3)
        public static var enumName: String { "llvm.GEPNoWrapFlags" }
    }
    /// `ICmpPredicate`: How two integers or pointers are compared.
    public enum ICmpPredicate: UInt64, DialectEnum {
        case eq = 0, ne = 1, slt = 2, sle = 3, sgt = 4, sge = 5, ult = 6, ule = 7, ugt = 8, uge = 9
        public static var enumName: String { "llvm.ICmpPredicate" }
    }
    /// `IntegerOverflowFlags`: Which kinds of wrap-around give poison.
    public struct IntegerOverflowFlags: OptionSet, DialectEnum {
        public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }; public static let nsw = Self(rawValue: 1); public static let nuw = Self(rawValue: 2)
        public static var enumName: String { "llvm.IntegerOverflowFlags" }
    }
    /// `Linkage`: How the linker treats a symbol.
    public enum Linkage: UInt64, DialectEnum {
        case external = 0, availableExternally = 1, linkonce = 2, linkonceOdr = 3, weak = 4, weakOdr = 5, appending = 6, `internal` = 7, `private` = 8, externWeak = 9, common = 10
        public static var enumName: String { "llvm.Linkage" }
    }
    /// `ModFlagBehavior`: How the linker merges two values of a module flag.
    public enum ModFlagBehavior: UInt64, DialectEnum {
        case error = 1, warning = 2, require = 3, override = 4, append = 5, appendUnique = 6, max = 7, min = 8
        public static var enumName: String { "llvm.ModFlagBehavior" }
    }
    /// `ModRefInfo`: What may be done to some memory.
    public enum ModRefInfo: UInt64, DialectEnum {
        case caseNone = 0, read = 1, write = 2, readwrite = 3
        public static var enumName: String { "llvm.ModRefInfo" }
    }
    /// `StructForm`: Whether a struct has padding, has no known body, or names one around it.
    public enum StructForm: UInt64, DialectEnum {
        case plain = 0, packed = 1, opaque = 2, reference = 3
        public static var enumName: String { "llvm.StructForm" }
    }
    /// `TailCallKind`: Whether a call may, must or must not reuse its frame.
    public enum TailCallKind: UInt64, DialectEnum {
        case caseNone = 0, tail = 1, musttail = 2, notail = 3
        public static var enumName: String { "llvm.TailCallKind" }
    }
    /// `UWTableKind`: Where unwinding must be possible.
    public enum UWTableKind: UInt64, DialectEnum {
        case caseNone = 0, sync = 1, async = 2
        public static var enumName: String { "llvm.UWTableKind" }
    }
    /// `UnnamedAddr`: Where a symbol's address does not matter.
    public enum UnnamedAddr: UInt64, DialectEnum {
        case caseNone = 0, localUnnamedAddr = 1, unnamedAddr = 2
        public static var enumName: String { "llvm.UnnamedAddr" }
    }
    /// `Visibility`: Who sees a symbol outside its shared object.
    public enum Visibility: UInt64, DialectEnum {
        case `default` = 0, hidden = 1, protected = 2
        public static var enumName: String { "llvm.Visibility" }
    }
    /// `!llvm.array`: A fixed number of values of one type.
    open class ArrayType: IRType, @unchecked Sendable {
        public final var numElements: Int { self.read(0) ?? .init() }
        public final var elementType: IRType { self.read(1) ?? context.invalidType }
        public convenience init(numElements: Int, elementType: any TypeConvertible, in context: Context) throws { try self.init(LLVM.arrayType(numElements: numElements, elementType: elementType), in: context) }
    }
    /// `!llvm.array`: A fixed number of values of one type.
    public static func arrayType(numElements: Int, elementType: any TypeConvertible) -> TypeDescription { .init(kind: "llvm.array", [.init(numElements, .integer(.i64)), .init(elementType, .type)]) }
    /// `!llvm.func`: The signature of a function.
    open class FunctionType: IRType, @unchecked Sendable {
        public final var returnType: IRType { self.read(0) ?? context.invalidType }
        public final var inputs: [IRType] { self.read(1) ?? [] }
        public final var isVarArg: Bool { self.read(2) ?? .init() }
        public convenience init(returnType: any TypeConvertible, inputs: [any TypeConvertible], isVarArg: Bool, in context: Context) throws { try self.init(LLVM.functionType(returnType: returnType, inputs: inputs, isVarArg: isVarArg), in: context) }
    }
    /// `!llvm.func`: The signature of a function.
    public static func functionType(returnType: any TypeConvertible, inputs: [any TypeConvertible], isVarArg: Bool) -> TypeDescription { .init(kind: "llvm.func", [.init(returnType, .type), .init(inputs, .list(.type)), .init(isVarArg, .itself)]) }
    /// `!llvm.label`: A block, as a value.
    open class LabelType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.labelType(), in: context) }
    }
    /// `!llvm.label`: A block, as a value.
    public static func labelType() -> TypeDescription { .init(kind: "llvm.label", []) }
    /// `!llvm.metadata`: Metadata, as an argument of an intrinsic.
    open class MetadataType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.metadataType(), in: context) }
    }
    /// `!llvm.metadata`: Metadata, as an argument of an intrinsic.
    public static func metadataType() -> TypeDescription { .init(kind: "llvm.metadata", []) }
    /// `!llvm.ppc_fp128`: The sum of two doubles.
    open class PPCFP128Type: FloatType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.ppcfp128Type(), in: context) }
    }
    /// `!llvm.ppc_fp128`: The sum of two doubles.
    public static func ppcfp128Type() -> TypeDescription { .init(kind: "llvm.ppc_fp128", []) }
    /// `!llvm.ptr`: An address.
    open class PointerType: IRType, @unchecked Sendable {
        public final var addressSpace: Int { self.read(0) ?? .init() }
        public convenience init(addressSpace: Int? = nil, in context: Context) throws { try self.init(LLVM.pointerType(addressSpace: addressSpace), in: context) }
    }
    /// `!llvm.ptr`: An address.
    public static func pointerType(addressSpace: Int? = nil) -> TypeDescription { .init(kind: "llvm.ptr", [.init(addressSpace, .integer(.i32))]) }
    /// `!llvm.struct`: Values of several types; its name is empty unless it is identified.
    open class StructType: IRType, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var form: StructForm { self.read(1) ?? .plain }
        public final var body: [IRType] { self.read(2) ?? [] }
        public convenience init(name: String, form: StructForm, body: [any TypeConvertible], in context: Context) throws { try self.init(LLVM.structType(name: name, form: form, body: body), in: context) }
    }
    /// `!llvm.struct`: Values of several types; its name is empty unless it is identified.
    public static func structType(name: String, form: StructForm, body: [any TypeConvertible]) -> TypeDescription { .init(kind: "llvm.struct", [.init(name, .itself), .init(form, .itself), .init(body, .list(.type))]) }
    /// `!llvm.target`: A type that only one target knows.
    open class TargetExtType: IRType, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var parametersParameter: [IRAttribute] { self.read(1) ?? [] }
        public convenience init(name: String, parameters: [any AttributeConvertible], in context: Context) throws { try self.init(LLVM.targetExtType(name: name, parameters: parameters), in: context) }
    }
    /// `!llvm.target`: A type that only one target knows.
    public static func targetExtType(name: String, parameters: [any AttributeConvertible]) -> TypeDescription { .init(kind: "llvm.target", [.init(name, .itself), .init(parameters, .list(.convertible))]) }
    /// `!llvm.token`: A value that cannot be inspected or merged.
    open class TokenType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.tokenType(), in: context) }
    }
    /// `!llvm.token`: A value that cannot be inspected or merged.
    public static func tokenType() -> TypeDescription { .init(kind: "llvm.token", []) }
    /// `!llvm.void`: The result of a function that has none.
    open class VoidType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.voidType(), in: context) }
    }
    /// `!llvm.void`: The result of a function that has none.
    public static func voidType() -> TypeDescription { .init(kind: "llvm.void", []) }
    /// `!llvm.x86_amx`: A tile register of x86.
    open class X86AMXType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.x86amxType(), in: context) }
    }
    /// `!llvm.x86_amx`: A tile register of x86.
    public static func x86amxType() -> TypeDescription { .init(kind: "llvm.x86_amx", []) }
    /// `#llvm.access_group`: Accesses that a loop may run in parallel.
    open class AccessGroupAttr: IRAttribute, @unchecked Sendable {
        public final var id: IRAttribute? { self.read(0) }
        public convenience init(id: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.accessGroupAttr(id: id), in: context) }
    }
    /// `#llvm.access_group`: Accesses that a loop may run in parallel.
    public static func accessGroupAttr(id: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.access_group", [.init(id, .convertible)]) }
    /// `#llvm.address_space`: An address space, as a memory space.
    open class AddressSpaceAttr: IRAttribute, @unchecked Sendable {
        public final var addressSpace: Int { self.read(0) ?? .init() }
        public convenience init(addressSpace: Int, in context: Context) throws { try self.init(LLVM.addressSpaceAttr(addressSpace: addressSpace), in: context) }
    }
    /// `#llvm.address_space`: An address space, as a memory space.
    public static func addressSpaceAttr(addressSpace: Int) -> AttributeDescription { .init(kind: "llvm.address_space", [.init(addressSpace, .integer(.i32))]) }
    /// `#llvm.alias_scope`: Accesses that others may promise not to overlap.
    open class AliasScopeAttr: IRAttribute, @unchecked Sendable {
        public final var id: IRAttribute? { self.read(0) }
        public final var domain: AliasScopeDomainAttr? { self.read(1) }
        public final var descriptionParameter: String? { self.read(2) }
        public convenience init(id: (any AttributeConvertible)? = nil, domain: (any AttributeConvertible)? = nil, description: String? = nil, in context: Context) throws { try self.init(LLVM.aliasScopeAttr(id: id, domain: domain, description: description), in: context) }
    }
    /// `#llvm.alias_scope`: Accesses that others may promise not to overlap.
    public static func aliasScopeAttr(id: (any AttributeConvertible)? = nil, domain: (any AttributeConvertible)? = nil, description: String? = nil) -> AttributeDescription { .init(kind: "llvm.alias_scope", [.init(id, .convertible), .init(domain, .convertible), .init(description, .itself)]) }
    /// `#llvm.alias_scope_domain`: A family of alias scopes.
    open class AliasScopeDomainAttr: IRAttribute, @unchecked Sendable {
        public final var id: IRAttribute? { self.read(0) }
        public final var descriptionParameter: String? { self.read(1) }
        public convenience init(id: (any AttributeConvertible)? = nil, description: String? = nil, in context: Context) throws { try self.init(LLVM.aliasScopeDomainAttr(id: id, description: description), in: context) }
    }
    /// `#llvm.alias_scope_domain`: A family of alias scopes.
    public static func aliasScopeDomainAttr(id: (any AttributeConvertible)? = nil, description: String? = nil) -> AttributeDescription { .init(kind: "llvm.alias_scope_domain", [.init(id, .convertible), .init(description, .itself)]) }
    /// `#llvm.blockaddress`: A function, and the tag of one of its blocks.
    open class BlockAddressAttr: IRAttribute, @unchecked Sendable {
        public final var function: String { self.read(0) ?? "" }
        public final var tag: BlockTagAttr { self.read(1) ?? context.invalidAttribute() }
        public convenience init(function: String, tag: any AttributeConvertible, in context: Context) throws { try self.init(LLVM.blockAddressAttr(function: function, tag: tag), in: context) }
    }
    /// `#llvm.blockaddress`: A function, and the tag of one of its blocks.
    public static func blockAddressAttr(function: String, tag: any AttributeConvertible) -> AttributeDescription { .init(kind: "llvm.blockaddress", [.init(function, .symbol), .init(tag, .convertible)]) }
    /// `#llvm.blocktag`: A number that names a block within its function.
    open class BlockTagAttr: IRAttribute, @unchecked Sendable {
        public final var id: Int { self.read(0) ?? .init() }
        public convenience init(id: Int, in context: Context) throws { try self.init(LLVM.blockTagAttr(id: id), in: context) }
    }
    /// `#llvm.blocktag`: A number that names a block within its function.
    public static func blockTagAttr(id: Int) -> AttributeDescription { .init(kind: "llvm.blocktag", [.init(id, .integer(.i64))]) }
    /// `#llvm.cconv`: A value of `CConv`.
    open class CConvAttr: IRAttribute, @unchecked Sendable {
        public final var value: CConv { self.read(0) ?? .ccc }
        public convenience init(value: CConv, in context: Context) throws { try self.init(LLVM.cConvAttr(value: value), in: context) }
    }
    /// `#llvm.cconv`: A value of `CConv`.
    public static func cConvAttr(value: CConv) -> AttributeDescription { .init(kind: "llvm.cconv", [.init(value, .itself)]) }
    /// `#llvm.cgprofile_entry`: How often one function called another.
    open class ModuleFlagCGProfileEntryAttr: IRAttribute, @unchecked Sendable {
        public final var from: IRAttribute? { self.read(0) }
        public final var to: IRAttribute? { self.read(1) }
        public final var count: Int? { self.read(2) }
        public convenience init(from: (any AttributeConvertible)? = nil, to: (any AttributeConvertible)? = nil, count: Int? = nil, in context: Context) throws { try self.init(LLVM.moduleFlagCgProfileEntryAttr(from: from, to: to, count: count), in: context) }
    }
    /// `#llvm.cgprofile_entry`: How often one function called another.
    public static func moduleFlagCgProfileEntryAttr(from: (any AttributeConvertible)? = nil, to: (any AttributeConvertible)? = nil, count: Int? = nil) -> AttributeDescription { .init(kind: "llvm.cgprofile_entry", [.init(from, .convertible), .init(to, .convertible), .init(count, .integer(.i64))]) }
    /// `#llvm.constant_range`: The integers from one up to another, wrapping around.
    open class ConstantRangeAttr: IRAttribute, @unchecked Sendable {
        public final var lower: IntegerAttr { self.read(0) ?? context.invalidAttribute() }
        public final var upper: IntegerAttr { self.read(1) ?? context.invalidAttribute() }
        public convenience init(lower: any AttributeConvertible, upper: any AttributeConvertible, in context: Context) throws { try self.init(LLVM.constantRangeAttr(lower: lower, upper: upper), in: context) }
    }
    /// `#llvm.constant_range`: The integers from one up to another, wrapping around.
    public static func constantRangeAttr(lower: any AttributeConvertible, upper: any AttributeConvertible) -> AttributeDescription { .init(kind: "llvm.constant_range", [.init(lower, .convertible), .init(upper, .convertible)]) }
    /// `#llvm.dependent_libraries`: Libraries that the linker must add.
    open class DependentLibrariesAttr: IRAttribute, @unchecked Sendable {
        public final var libs: [String] { self.read(0) ?? [] }
        public convenience init(libs: [String], in context: Context) throws { try self.init(LLVM.dependentLibrariesAttr(libs: libs), in: context) }
    }
    /// `#llvm.dependent_libraries`: Libraries that the linker must add.
    public static func dependentLibrariesAttr(libs: [String]) -> AttributeDescription { .init(kind: "llvm.dependent_libraries", [.init(libs, .list(.itself))]) }
    /// `#llvm.dereferenceable`: How many bytes can be read through a pointer.
    open class DereferenceableAttr: IRAttribute, @unchecked Sendable {
        public final var bytes: Int { self.read(0) ?? .init() }
        public final var mayBeNull: Bool { self.read(1) ?? .init() }
        public convenience init(bytes: Int, mayBeNull: Bool? = nil, in context: Context) throws { try self.init(LLVM.dereferenceableAttr(bytes: bytes, mayBeNull: mayBeNull), in: context) }
    }
    /// `#llvm.dereferenceable`: How many bytes can be read through a pointer.
    public static func dereferenceableAttr(bytes: Int, mayBeNull: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.dereferenceable", [.init(bytes, .integer(.i64)), .init(mayBeNull, .itself)]) }
    /// `#llvm.di_annotation`: A name and a value for a debugger.
    open class DIAnnotationAttr: IRAttribute, @unchecked Sendable {
        public final var name: String? { self.read(0) }
        public final var value: String? { self.read(1) }
        public convenience init(name: String? = nil, value: String? = nil, in context: Context) throws { try self.init(LLVM.diAnnotationAttr(name: name, value: value), in: context) }
    }
    /// `#llvm.di_annotation`: A name and a value for a debugger.
    public static func diAnnotationAttr(name: String? = nil, value: String? = nil) -> AttributeDescription { .init(kind: "llvm.di_annotation", [.init(name, .itself), .init(value, .itself)]) }
    /// `#llvm.di_basic_type`: A scalar type of the source.
    open class DIBasicTypeAttr: IRAttribute, @unchecked Sendable {
        public final var tag: IRAttribute? { self.read(0) }
        public final var name: String? { self.read(1) }
        public final var sizeInBits: Int { self.read(2) ?? .init() }
        public final var encoding: IRAttribute? { self.read(3) }
        public convenience init(tag: (any AttributeConvertible)? = nil, name: String? = nil, sizeInBits: Int? = nil, encoding: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diBasicTypeAttr(tag: tag, name: name, sizeInBits: sizeInBits, encoding: encoding), in: context) }
    }
    /// `#llvm.di_basic_type`: A scalar type of the source.
    public static func diBasicTypeAttr(tag: (any AttributeConvertible)? = nil, name: String? = nil, sizeInBits: Int? = nil, encoding: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_basic_type", [.init(tag, .convertible), .init(name, .itself), .init(sizeInBits, .integer(.i64)), .init(encoding, .convertible)]) }
    /// `#llvm.di_common_block`: A common block of Fortran.
    open class DICommonBlockAttr: IRAttribute, @unchecked Sendable {
        public final var scope: IRAttribute? { self.read(0) }
        public final var decl: DIGlobalVariableAttr? { self.read(1) }
        public final var name: String? { self.read(2) }
        public final var file: DIFileAttr? { self.read(3) }
        public final var line: Int { self.read(4) ?? .init() }
        public convenience init(scope: (any AttributeConvertible)? = nil, decl: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, in context: Context) throws { try self.init(LLVM.diCommonBlockAttr(scope: scope, decl: decl, name: name, file: file, line: line), in: context) }
    }
    /// `#llvm.di_common_block`: A common block of Fortran.
    public static func diCommonBlockAttr(scope: (any AttributeConvertible)? = nil, decl: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil) -> AttributeDescription { .init(kind: "llvm.di_common_block", [.init(scope, .convertible), .init(decl, .convertible), .init(name, .itself), .init(file, .convertible), .init(line, .integer(.i64))]) }
    /// `#llvm.di_compile_unit`: The source of one object file.
    open class DICompileUnitAttr: IRAttribute, @unchecked Sendable {
        public final var id: IRAttribute? { self.read(0) }
        public final var sourceLanguage: IRAttribute? { self.read(1) }
        public final var file: DIFileAttr? { self.read(2) }
        public final var producer: String? { self.read(3) }
        public final var isOptimized: Bool? { self.read(4) }
        public final var emissionKind: IRAttribute? { self.read(5) }
        public final var nameTableKind: IRAttribute? { self.read(6) }
        public final var splitDebugFilename: String? { self.read(7) }
        public convenience init(id: (any AttributeConvertible)? = nil, sourceLanguage: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, producer: String? = nil, isOptimized: Bool? = nil, emissionKind: (any AttributeConvertible)? = nil, nameTableKind: (any AttributeConvertible)? = nil, splitDebugFilename: String? = nil, in context: Context) throws { try self.init(LLVM.diCompileUnitAttr(id: id, sourceLanguage: sourceLanguage, file: file, producer: producer, isOptimized: isOptimized, emissionKind: emissionKind, nameTableKind: nameTableKind, splitDebugFilename: splitDebugFilename), in: context) }
    }
    /// `#llvm.di_compile_unit`: The source of one object file.
    public static func diCompileUnitAttr(id: (any AttributeConvertible)? = nil, sourceLanguage: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, producer: String? = nil, isOptimized: Bool? = nil, emissionKind: (any AttributeConvertible)? = nil, nameTableKind: (any AttributeConvertible)? = nil, splitDebugFilename: String? = nil) -> AttributeDescription { .init(kind: "llvm.di_compile_unit", [.init(id, .convertible), .init(sourceLanguage, .convertible), .init(file, .convertible), .init(producer, .itself), .init(isOptimized, .itself), .init(emissionKind, .convertible), .init(nameTableKind, .convertible), .init(splitDebugFilename, .itself)]) }
    /// `#llvm.di_composite_type`: A record or array type of the source.
    open class DICompositeTypeAttr: IRAttribute, @unchecked Sendable {
        public final var recId: IRAttribute? { self.read(0) }
        public final var isRecSelf: Bool { self.read(1) ?? .init() }
        public final var tag: IRAttribute? { self.read(2) }
        public final var name: String? { self.read(3) }
        public final var file: DIFileAttr? { self.read(4) }
        public final var line: Int { self.read(5) ?? .init() }
        public final var scope: IRAttribute? { self.read(6) }
        public final var baseType: IRAttribute? { self.read(7) }
        public final var flags: IRAttribute? { self.read(8) }
        public final var sizeInBits: Int { self.read(9) ?? .init() }
        public final var alignInBits: Int { self.read(10) ?? .init() }
        public final var dataLocation: DIExpressionAttr? { self.read(11) }
        public final var rank: DIExpressionAttr? { self.read(12) }
        public final var allocated: DIExpressionAttr? { self.read(13) }
        public final var associated: DIExpressionAttr? { self.read(14) }
        public final var elements: [IRAttribute] { self.read(15) ?? [] }
        public convenience init(recId: (any AttributeConvertible)? = nil, isRecSelf: Bool? = nil, tag: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, scope: (any AttributeConvertible)? = nil, baseType: (any AttributeConvertible)? = nil, flags: (any AttributeConvertible)? = nil, sizeInBits: Int? = nil, alignInBits: Int? = nil, dataLocation: (any AttributeConvertible)? = nil, rank: (any AttributeConvertible)? = nil, allocated: (any AttributeConvertible)? = nil, associated: (any AttributeConvertible)? = nil, elements: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.diCompositeTypeAttr(recId: recId, isRecSelf: isRecSelf, tag: tag, name: name, file: file, line: line, scope: scope, baseType: baseType, flags: flags, sizeInBits: sizeInBits, alignInBits: alignInBits, dataLocation: dataLocation, rank: rank, allocated: allocated, associated: associated, elements: elements), in: context) }
    }
    /// `#llvm.di_composite_type`: A record or array type of the source.
    public static func diCompositeTypeAttr(recId: (any AttributeConvertible)? = nil, isRecSelf: Bool? = nil, tag: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, scope: (any AttributeConvertible)? = nil, baseType: (any AttributeConvertible)? = nil, flags: (any AttributeConvertible)? = nil, sizeInBits: Int? = nil, alignInBits: Int? = nil, dataLocation: (any AttributeConvertible)? = nil, rank: (any AttributeConvertible)? = nil, allocated: (any AttributeConvertible)? = nil, associated: (any AttributeConvertible)? = nil, elements: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.di_composite_type", [.init(recId, .convertible), .init(isRecSelf, .itself), .init(tag, .convertible), .init(name, .itself), .init(file, .convertible), .init(line, .integer(.i64)), .init(scope, .convertible), .init(baseType, .convertible), .init(flags, .convertible), .init(sizeInBits, .integer(.i64)), .init(alignInBits, .integer(.i64)), .init(dataLocation, .convertible), .init(rank, .convertible), .init(allocated, .convertible), .init(associated, .convertible), .init(elements, .list(.convertible))]) }
    /// `#llvm.di_derived_type`: A pointer, member or other name of a type of the source.
    open class DIDerivedTypeAttr: IRAttribute, @unchecked Sendable {
        public final var tag: IRAttribute? { self.read(0) }
        public final var name: String? { self.read(1) }
        public final var baseType: IRAttribute? { self.read(2) }
        public final var sizeInBits: Int { self.read(3) ?? .init() }
        public final var alignInBits: Int { self.read(4) ?? .init() }
        public final var offsetInBits: Int { self.read(5) ?? .init() }
        public final var dwarfAddressSpace: Int? { self.read(6) }
        public final var extraData: IRAttribute? { self.read(7) }
        public convenience init(tag: (any AttributeConvertible)? = nil, name: String? = nil, baseType: (any AttributeConvertible)? = nil, sizeInBits: Int? = nil, alignInBits: Int? = nil, offsetInBits: Int? = nil, dwarfAddressSpace: Int? = nil, extraData: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diDerivedTypeAttr(tag: tag, name: name, baseType: baseType, sizeInBits: sizeInBits, alignInBits: alignInBits, offsetInBits: offsetInBits, dwarfAddressSpace: dwarfAddressSpace, extraData: extraData), in: context) }
    }
    /// `#llvm.di_derived_type`: A pointer, member or other name of a type of the source.
    public static func diDerivedTypeAttr(tag: (any AttributeConvertible)? = nil, name: String? = nil, baseType: (any AttributeConvertible)? = nil, sizeInBits: Int? = nil, alignInBits: Int? = nil, offsetInBits: Int? = nil, dwarfAddressSpace: Int? = nil, extraData: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_derived_type", [.init(tag, .convertible), .init(name, .itself), .init(baseType, .convertible), .init(sizeInBits, .integer(.i64)), .init(alignInBits, .integer(.i64)), .init(offsetInBits, .integer(.i64)), .init(dwarfAddressSpace, .integer(.i64)), .init(extraData, .convertible)]) }
    /// `#llvm.di_expression`: How a debugger computes a variable from a value.
    open class DIExpressionAttr: IRAttribute, @unchecked Sendable {
        public final var operations: [DIExpressionElemAttr] { self.read(0) ?? [] }
        public convenience init(operations: [any AttributeConvertible], in context: Context) throws { try self.init(LLVM.diExpressionAttr(operations: operations), in: context) }
    }
    /// `#llvm.di_expression`: How a debugger computes a variable from a value.
    public static func diExpressionAttr(operations: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "llvm.di_expression", [.init(operations, .list(.convertible))]) }
    /// `#llvm.di_expression_elem`: One step of a DWARF expression.
    open class DIExpressionElemAttr: IRAttribute, @unchecked Sendable {
        public final var opcode: IRAttribute { self.read(0) ?? context.invalidAttribute() }
        public final var arguments: [IRAttribute] { self.read(1) ?? [] }
        public convenience init(opcode: any AttributeConvertible, arguments: [any AttributeConvertible], in context: Context) throws { try self.init(LLVM.diExpressionElemAttr(opcode: opcode, arguments: arguments), in: context) }
    }
    /// `#llvm.di_expression_elem`: One step of a DWARF expression.
    public static func diExpressionElemAttr(opcode: any AttributeConvertible, arguments: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "llvm.di_expression_elem", [.init(opcode, .convertible), .init(arguments, .list(.convertible))]) }
    /// `#llvm.di_file`: A source file.
    open class DIFileAttr: IRAttribute, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var directory: String { self.read(1) ?? "" }
        public convenience init(name: String, directory: String, in context: Context) throws { try self.init(LLVM.diFileAttr(name: name, directory: directory), in: context) }
    }
    /// `#llvm.di_file`: A source file.
    public static func diFileAttr(name: String, directory: String) -> AttributeDescription { .init(kind: "llvm.di_file", [.init(name, .itself), .init(directory, .itself)]) }
    /// `#llvm.di_generic_subrange`: The bounds of an array whose rank varies.
    open class DIGenericSubrangeAttr: IRAttribute, @unchecked Sendable {
        public final var count: IRAttribute? { self.read(0) }
        public final var lowerBound: IRAttribute? { self.read(1) }
        public final var upperBound: IRAttribute? { self.read(2) }
        public final var stride: IRAttribute? { self.read(3) }
        public convenience init(count: (any AttributeConvertible)? = nil, lowerBound: (any AttributeConvertible)? = nil, upperBound: (any AttributeConvertible)? = nil, stride: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diGenericSubrangeAttr(count: count, lowerBound: lowerBound, upperBound: upperBound, stride: stride), in: context) }
    }
    /// `#llvm.di_generic_subrange`: The bounds of an array whose rank varies.
    public static func diGenericSubrangeAttr(count: (any AttributeConvertible)? = nil, lowerBound: (any AttributeConvertible)? = nil, upperBound: (any AttributeConvertible)? = nil, stride: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_generic_subrange", [.init(count, .convertible), .init(lowerBound, .convertible), .init(upperBound, .convertible), .init(stride, .convertible)]) }
    /// `#llvm.di_global_variable`: A global variable of the source.
    open class DIGlobalVariableAttr: IRAttribute, @unchecked Sendable {
        public final var scope: IRAttribute? { self.read(0) }
        public final var name: String? { self.read(1) }
        public final var linkageName: String? { self.read(2) }
        public final var file: DIFileAttr? { self.read(3) }
        public final var line: Int? { self.read(4) }
        public final var typeParameter: IRAttribute? { self.read(5) }
        public final var isLocalToUnit: Bool { self.read(6) ?? .init() }
        public final var isDefined: Bool { self.read(7) ?? .init() }
        public final var alignInBits: Int { self.read(8) ?? .init() }
        public convenience init(scope: (any AttributeConvertible)? = nil, name: String? = nil, linkageName: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, type: (any AttributeConvertible)? = nil, isLocalToUnit: Bool? = nil, isDefined: Bool? = nil, alignInBits: Int? = nil, in context: Context) throws { try self.init(LLVM.diGlobalVariableAttr(scope: scope, name: name, linkageName: linkageName, file: file, line: line, type: type, isLocalToUnit: isLocalToUnit, isDefined: isDefined, alignInBits: alignInBits), in: context) }
    }
    /// `#llvm.di_global_variable`: A global variable of the source.
    public static func diGlobalVariableAttr(scope: (any AttributeConvertible)? = nil, name: String? = nil, linkageName: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, type: (any AttributeConvertible)? = nil, isLocalToUnit: Bool? = nil, isDefined: Bool? = nil, alignInBits: Int? = nil) -> AttributeDescription { .init(kind: "llvm.di_global_variable", [.init(scope, .convertible), .init(name, .itself), .init(linkageName, .itself), .init(file, .convertible), .init(line, .integer(.i64)), .init(type, .convertible), .init(isLocalToUnit, .itself), .init(isDefined, .itself), .init(alignInBits, .integer(.i64))]) }
    /// `#llvm.di_global_variable_expression`: A global variable of the source, and how to compute it.
    open class DIGlobalVariableExpressionAttr: IRAttribute, @unchecked Sendable {
        public final var `var`: DIGlobalVariableAttr? { self.read(0) }
        public final var expr: DIExpressionAttr? { self.read(1) }
        public convenience init(`var`: (any AttributeConvertible)? = nil, expr: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diGlobalVariableExpressionAttr(var: `var`, expr: expr), in: context) }
    }
    /// `#llvm.di_global_variable_expression`: A global variable of the source, and how to compute it.
    public static func diGlobalVariableExpressionAttr(`var`: (any AttributeConvertible)? = nil, expr: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_global_variable_expression", [.init(`var`, .convertible), .init(expr, .convertible)]) }
    /// `#llvm.di_imported_entity`: A name that the source imports.
    open class DIImportedEntityAttr: IRAttribute, @unchecked Sendable {
        public final var tag: IRAttribute? { self.read(0) }
        public final var scope: IRAttribute? { self.read(1) }
        public final var entity: IRAttribute? { self.read(2) }
        public final var file: DIFileAttr? { self.read(3) }
        public final var line: Int { self.read(4) ?? .init() }
        public final var name: String? { self.read(5) }
        public final var elements: [IRAttribute] { self.read(6) ?? [] }
        public convenience init(tag: (any AttributeConvertible)? = nil, scope: (any AttributeConvertible)? = nil, entity: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, name: String? = nil, elements: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.diImportedEntityAttr(tag: tag, scope: scope, entity: entity, file: file, line: line, name: name, elements: elements), in: context) }
    }
    /// `#llvm.di_imported_entity`: A name that the source imports.
    public static func diImportedEntityAttr(tag: (any AttributeConvertible)? = nil, scope: (any AttributeConvertible)? = nil, entity: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, name: String? = nil, elements: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.di_imported_entity", [.init(tag, .convertible), .init(scope, .convertible), .init(entity, .convertible), .init(file, .convertible), .init(line, .integer(.i64)), .init(name, .itself), .init(elements, .list(.convertible))]) }
    /// `#llvm.di_label`: A label of the source.
    open class DILabelAttr: IRAttribute, @unchecked Sendable {
        public final var scope: IRAttribute? { self.read(0) }
        public final var name: String? { self.read(1) }
        public final var file: DIFileAttr? { self.read(2) }
        public final var line: Int { self.read(3) ?? .init() }
        public convenience init(scope: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, in context: Context) throws { try self.init(LLVM.diLabelAttr(scope: scope, name: name, file: file, line: line), in: context) }
    }
    /// `#llvm.di_label`: A label of the source.
    public static func diLabelAttr(scope: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil) -> AttributeDescription { .init(kind: "llvm.di_label", [.init(scope, .convertible), .init(name, .itself), .init(file, .convertible), .init(line, .integer(.i64))]) }
    /// `#llvm.di_lexical_block`: A block of the source.
    open class DILexicalBlockAttr: IRAttribute, @unchecked Sendable {
        public final var scope: IRAttribute? { self.read(0) }
        public final var file: DIFileAttr? { self.read(1) }
        public final var line: Int { self.read(2) ?? .init() }
        public final var column: Int { self.read(3) ?? .init() }
        public convenience init(scope: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, column: Int? = nil, in context: Context) throws { try self.init(LLVM.diLexicalBlockAttr(scope: scope, file: file, line: line, column: column), in: context) }
    }
    /// `#llvm.di_lexical_block`: A block of the source.
    public static func diLexicalBlockAttr(scope: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, column: Int? = nil) -> AttributeDescription { .init(kind: "llvm.di_lexical_block", [.init(scope, .convertible), .init(file, .convertible), .init(line, .integer(.i64)), .init(column, .integer(.i64))]) }
    /// `#llvm.di_lexical_block_file`: A part of a block that is in another file.
    open class DILexicalBlockFileAttr: IRAttribute, @unchecked Sendable {
        public final var scope: IRAttribute? { self.read(0) }
        public final var file: DIFileAttr? { self.read(1) }
        public final var discriminator: Int? { self.read(2) }
        public convenience init(scope: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, discriminator: Int? = nil, in context: Context) throws { try self.init(LLVM.diLexicalBlockFileAttr(scope: scope, file: file, discriminator: discriminator), in: context) }
    }
    /// `#llvm.di_lexical_block_file`: A part of a block that is in another file.
    public static func diLexicalBlockFileAttr(scope: (any AttributeConvertible)? = nil, file: (any AttributeConvertible)? = nil, discriminator: Int? = nil) -> AttributeDescription { .init(kind: "llvm.di_lexical_block_file", [.init(scope, .convertible), .init(file, .convertible), .init(discriminator, .integer(.i64))]) }
    /// `#llvm.di_local_variable`: A variable or parameter of the source.
    open class DILocalVariableAttr: IRAttribute, @unchecked Sendable {
        public final var scope: IRAttribute? { self.read(0) }
        public final var name: String? { self.read(1) }
        public final var file: DIFileAttr? { self.read(2) }
        public final var line: Int { self.read(3) ?? .init() }
        public final var arg: Int { self.read(4) ?? .init() }
        public final var alignInBits: Int { self.read(5) ?? .init() }
        public final var typeParameter: IRAttribute? { self.read(6) }
        public final var flags: IRAttribute? { self.read(7) }
        public convenience init(scope: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, arg: Int? = nil, alignInBits: Int? = nil, type: (any AttributeConvertible)? = nil, flags: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diLocalVariableAttr(scope: scope, name: name, file: file, line: line, arg: arg, alignInBits: alignInBits, type: type, flags: flags), in: context) }
    }
    /// `#llvm.di_local_variable`: A variable or parameter of the source.
    public static func diLocalVariableAttr(scope: (any AttributeConvertible)? = nil, name: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, arg: Int? = nil, alignInBits: Int? = nil, type: (any AttributeConvertible)? = nil, flags: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_local_variable", [.init(scope, .convertible), .init(name, .itself), .init(file, .convertible), .init(line, .integer(.i64)), .init(arg, .integer(.i64)), .init(alignInBits, .integer(.i64)), .init(type, .convertible), .init(flags, .convertible)]) }
    /// `#llvm.di_module`: A module of the source.
    open class DIModuleAttr: IRAttribute, @unchecked Sendable {
        public final var file: DIFileAttr? { self.read(0) }
        public final var scope: IRAttribute? { self.read(1) }
        public final var name: String? { self.read(2) }
        public final var configMacros: String? { self.read(3) }
        public final var includePath: String? { self.read(4) }
        public final var apinotes: String? { self.read(5) }
        public final var line: Int { self.read(6) ?? .init() }
        public final var isDecl: Bool { self.read(7) ?? .init() }
        public convenience init(file: (any AttributeConvertible)? = nil, scope: (any AttributeConvertible)? = nil, name: String? = nil, configMacros: String? = nil, includePath: String? = nil, apinotes: String? = nil, line: Int? = nil, isDecl: Bool? = nil, in context: Context) throws { try self.init(LLVM.diModuleAttr(file: file, scope: scope, name: name, configMacros: configMacros, includePath: includePath, apinotes: apinotes, line: line, isDecl: isDecl), in: context) }
    }
    /// `#llvm.di_module`: A module of the source.
    public static func diModuleAttr(file: (any AttributeConvertible)? = nil, scope: (any AttributeConvertible)? = nil, name: String? = nil, configMacros: String? = nil, includePath: String? = nil, apinotes: String? = nil, line: Int? = nil, isDecl: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.di_module", [.init(file, .convertible), .init(scope, .convertible), .init(name, .itself), .init(configMacros, .itself), .init(includePath, .itself), .init(apinotes, .itself), .init(line, .integer(.i64)), .init(isDecl, .itself)]) }
    /// `#llvm.di_namespace`: A namespace of the source.
    open class DINamespaceAttr: IRAttribute, @unchecked Sendable {
        public final var name: String? { self.read(0) }
        public final var scope: IRAttribute? { self.read(1) }
        public final var exportSymbols: Bool? { self.read(2) }
        public convenience init(name: String? = nil, scope: (any AttributeConvertible)? = nil, exportSymbols: Bool? = nil, in context: Context) throws { try self.init(LLVM.diNamespaceAttr(name: name, scope: scope, exportSymbols: exportSymbols), in: context) }
    }
    /// `#llvm.di_namespace`: A namespace of the source.
    public static func diNamespaceAttr(name: String? = nil, scope: (any AttributeConvertible)? = nil, exportSymbols: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.di_namespace", [.init(name, .itself), .init(scope, .convertible), .init(exportSymbols, .itself)]) }
    /// `#llvm.di_null_type`: The type of nothing, as a debugger sees it.
    open class DINullTypeAttr: IRAttribute, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.diNullTypeAttr(), in: context) }
    }
    /// `#llvm.di_null_type`: The type of nothing, as a debugger sees it.
    public static func diNullTypeAttr() -> AttributeDescription { .init(kind: "llvm.di_null_type", []) }
    /// `#llvm.di_string_type`: A string type of the source.
    open class DIStringTypeAttr: IRAttribute, @unchecked Sendable {
        public final var tag: IRAttribute? { self.read(0) }
        public final var name: String? { self.read(1) }
        public final var sizeInBits: Int { self.read(2) ?? .init() }
        public final var alignInBits: Int { self.read(3) ?? .init() }
        public final var stringLength: IRAttribute? { self.read(4) }
        public final var stringLengthExp: DIExpressionAttr? { self.read(5) }
        public final var stringLocationExp: DIExpressionAttr? { self.read(6) }
        public final var encoding: IRAttribute? { self.read(7) }
        public convenience init(tag: (any AttributeConvertible)? = nil, name: String? = nil, sizeInBits: Int? = nil, alignInBits: Int? = nil, stringLength: (any AttributeConvertible)? = nil, stringLengthExp: (any AttributeConvertible)? = nil, stringLocationExp: (any AttributeConvertible)? = nil, encoding: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diStringTypeAttr(tag: tag, name: name, sizeInBits: sizeInBits, alignInBits: alignInBits, stringLength: stringLength, stringLengthExp: stringLengthExp, stringLocationExp: stringLocationExp, encoding: encoding), in: context) }
    }
    /// `#llvm.di_string_type`: A string type of the source.
    public static func diStringTypeAttr(tag: (any AttributeConvertible)? = nil, name: String? = nil, sizeInBits: Int? = nil, alignInBits: Int? = nil, stringLength: (any AttributeConvertible)? = nil, stringLengthExp: (any AttributeConvertible)? = nil, stringLocationExp: (any AttributeConvertible)? = nil, encoding: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_string_type", [.init(tag, .convertible), .init(name, .itself), .init(sizeInBits, .integer(.i64)), .init(alignInBits, .integer(.i64)), .init(stringLength, .convertible), .init(stringLengthExp, .convertible), .init(stringLocationExp, .convertible), .init(encoding, .convertible)]) }
    /// `#llvm.di_subprogram`: A function of the source.
    open class DISubprogramAttr: IRAttribute, @unchecked Sendable {
        public final var recId: IRAttribute? { self.read(0) }
        public final var isRecSelf: Bool { self.read(1) ?? .init() }
        public final var id: IRAttribute? { self.read(2) }
        public final var compileUnit: DICompileUnitAttr? { self.read(3) }
        public final var scope: IRAttribute? { self.read(4) }
        public final var name: String? { self.read(5) }
        public final var linkageName: String? { self.read(6) }
        public final var file: DIFileAttr? { self.read(7) }
        public final var line: Int { self.read(8) ?? .init() }
        public final var scopeLine: Int { self.read(9) ?? .init() }
        public final var subprogramFlags: IRAttribute? { self.read(10) }
        public final var typeParameter: DISubroutineTypeAttr? { self.read(11) }
        public final var retainedNodes: [IRAttribute] { self.read(12) ?? [] }
        public final var annotations: [IRAttribute] { self.read(13) ?? [] }
        public convenience init(recId: (any AttributeConvertible)? = nil, isRecSelf: Bool? = nil, id: (any AttributeConvertible)? = nil, compileUnit: (any AttributeConvertible)? = nil, scope: (any AttributeConvertible)? = nil, name: String? = nil, linkageName: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, scopeLine: Int? = nil, subprogramFlags: (any AttributeConvertible)? = nil, type: (any AttributeConvertible)? = nil, retainedNodes: [any AttributeConvertible]? = nil, annotations: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.diSubprogramAttr(recId: recId, isRecSelf: isRecSelf, id: id, compileUnit: compileUnit, scope: scope, name: name, linkageName: linkageName, file: file, line: line, scopeLine: scopeLine, subprogramFlags: subprogramFlags, type: type, retainedNodes: retainedNodes, annotations: annotations), in: context) }
    }
    /// `#llvm.di_subprogram`: A function of the source.
    public static func diSubprogramAttr(recId: (any AttributeConvertible)? = nil, isRecSelf: Bool? = nil, id: (any AttributeConvertible)? = nil, compileUnit: (any AttributeConvertible)? = nil, scope: (any AttributeConvertible)? = nil, name: String? = nil, linkageName: String? = nil, file: (any AttributeConvertible)? = nil, line: Int? = nil, scopeLine: Int? = nil, subprogramFlags: (any AttributeConvertible)? = nil, type: (any AttributeConvertible)? = nil, retainedNodes: [any AttributeConvertible]? = nil, annotations: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.di_subprogram", [.init(recId, .convertible), .init(isRecSelf, .itself), .init(id, .convertible), .init(compileUnit, .convertible), .init(scope, .convertible), .init(name, .itself), .init(linkageName, .itself), .init(file, .convertible), .init(line, .integer(.i64)), .init(scopeLine, .integer(.i64)), .init(subprogramFlags, .convertible), .init(type, .convertible), .init(retainedNodes, .list(.convertible)), .init(annotations, .list(.convertible))]) }
    /// `#llvm.di_subrange`: The bounds of an array of the source.
    open class DISubrangeAttr: IRAttribute, @unchecked Sendable {
        public final var count: IRAttribute? { self.read(0) }
        public final var lowerBound: IRAttribute? { self.read(1) }
        public final var upperBound: IRAttribute? { self.read(2) }
        public final var stride: IRAttribute? { self.read(3) }
        public convenience init(count: (any AttributeConvertible)? = nil, lowerBound: (any AttributeConvertible)? = nil, upperBound: (any AttributeConvertible)? = nil, stride: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.diSubrangeAttr(count: count, lowerBound: lowerBound, upperBound: upperBound, stride: stride), in: context) }
    }
    /// `#llvm.di_subrange`: The bounds of an array of the source.
    public static func diSubrangeAttr(count: (any AttributeConvertible)? = nil, lowerBound: (any AttributeConvertible)? = nil, upperBound: (any AttributeConvertible)? = nil, stride: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.di_subrange", [.init(count, .convertible), .init(lowerBound, .convertible), .init(upperBound, .convertible), .init(stride, .convertible)]) }
    /// `#llvm.di_subroutine_type`: The signature of a function of the source.
    open class DISubroutineTypeAttr: IRAttribute, @unchecked Sendable {
        public final var callingConvention: IRAttribute? { self.read(0) }
        public final var types: [IRAttribute] { self.read(1) ?? [] }
        public convenience init(callingConvention: (any AttributeConvertible)? = nil, types: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.diSubroutineTypeAttr(callingConvention: callingConvention, types: types), in: context) }
    }
    /// `#llvm.di_subroutine_type`: The signature of a function of the source.
    public static func diSubroutineTypeAttr(callingConvention: (any AttributeConvertible)? = nil, types: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.di_subroutine_type", [.init(callingConvention, .convertible), .init(types, .list(.convertible))]) }
    /// `#llvm.fastmath`: A value of `FastmathFlags`.
    open class FastmathFlagsAttr: IRAttribute, @unchecked Sendable {
        public final var value: FastmathFlags { self.read(0) ?? [] }
        public convenience init(value: FastmathFlags, in context: Context) throws { try self.init(LLVM.fastmathFlagsAttr(value: value), in: context) }
    }
    /// `#llvm.fastmath`: A value of `FastmathFlags`.
    public static func fastmathFlagsAttr(value: FastmathFlags) -> AttributeDescription { .init(kind: "llvm.fastmath", [.init(value, .itself)]) }
    /// `#llvm.framePointerKind`: A value of `FramePointerKind`.
    open class FramePointerKindAttr: IRAttribute, @unchecked Sendable {
        public final var value: FramePointerKind { self.read(0) ?? .caseNone }
        public convenience init(value: FramePointerKind, in context: Context) throws { try self.init(LLVM.framePointerKindAttr(value: value), in: context) }
    }
    /// `#llvm.framePointerKind`: A value of `FramePointerKind`.
    public static func framePointerKindAttr(value: FramePointerKind) -> AttributeDescription { .init(kind: "llvm.framePointerKind", [.init(value, .itself)]) }
    /// `#llvm.linkage`: A value of `Linkage`.
    open class LinkageAttr: IRAttribute, @unchecked Sendable {
        public final var value: Linkage { self.read(0) ?? .external }
        public convenience init(value: Linkage, in context: Context) throws { try self.init(LLVM.linkageAttr(value: value), in: context) }
    }
    /// `#llvm.linkage`: A value of `Linkage`.
    public static func linkageAttr(value: Linkage) -> AttributeDescription { .init(kind: "llvm.linkage", [.init(value, .itself)]) }
    /// `#llvm.loop_annotation`: How a loop should be optimised.
    open class LoopAnnotationAttr: IRAttribute, @unchecked Sendable {
        public final var disableNonforced: Bool? { self.read(0) }
        public final var vectorize: LoopVectorizeAttr? { self.read(1) }
        public final var interleave: LoopInterleaveAttr? { self.read(2) }
        public final var unroll: LoopUnrollAttr? { self.read(3) }
        public final var unrollAndJam: LoopUnrollAndJamAttr? { self.read(4) }
        public final var licm: LoopLICMAttr? { self.read(5) }
        public final var distribute: LoopDistributeAttr? { self.read(6) }
        public final var pipeline: LoopPipelineAttr? { self.read(7) }
        public final var peeled: LoopPeeledAttr? { self.read(8) }
        public final var unswitch: LoopUnswitchAttr? { self.read(9) }
        public final var mustProgress: Bool? { self.read(10) }
        public final var isVectorized: Bool? { self.read(11) }
        public final var startLoc: IRAttribute? { self.read(12) }
        public final var endLoc: IRAttribute? { self.read(13) }
        public final var parallelAccesses: [IRAttribute] { self.read(14) ?? [] }
        public convenience init(disableNonforced: Bool? = nil, vectorize: (any AttributeConvertible)? = nil, interleave: (any AttributeConvertible)? = nil, unroll: (any AttributeConvertible)? = nil, unrollAndJam: (any AttributeConvertible)? = nil, licm: (any AttributeConvertible)? = nil, distribute: (any AttributeConvertible)? = nil, pipeline: (any AttributeConvertible)? = nil, peeled: (any AttributeConvertible)? = nil, unswitch: (any AttributeConvertible)? = nil, mustProgress: Bool? = nil, isVectorized: Bool? = nil, startLoc: (any AttributeConvertible)? = nil, endLoc: (any AttributeConvertible)? = nil, parallelAccesses: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.loopAnnotationAttr(disableNonforced: disableNonforced, vectorize: vectorize, interleave: interleave, unroll: unroll, unrollAndJam: unrollAndJam, licm: licm, distribute: distribute, pipeline: pipeline, peeled: peeled, unswitch: unswitch, mustProgress: mustProgress, isVectorized: isVectorized, startLoc: startLoc, endLoc: endLoc, parallelAccesses: parallelAccesses), in: context) }
    }
    /// `#llvm.loop_annotation`: How a loop should be optimised.
    public static func loopAnnotationAttr(disableNonforced: Bool? = nil, vectorize: (any AttributeConvertible)? = nil, interleave: (any AttributeConvertible)? = nil, unroll: (any AttributeConvertible)? = nil, unrollAndJam: (any AttributeConvertible)? = nil, licm: (any AttributeConvertible)? = nil, distribute: (any AttributeConvertible)? = nil, pipeline: (any AttributeConvertible)? = nil, peeled: (any AttributeConvertible)? = nil, unswitch: (any AttributeConvertible)? = nil, mustProgress: Bool? = nil, isVectorized: Bool? = nil, startLoc: (any AttributeConvertible)? = nil, endLoc: (any AttributeConvertible)? = nil, parallelAccesses: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.loop_annotation", [.init(disableNonforced, .itself), .init(vectorize, .convertible), .init(interleave, .convertible), .init(unroll, .convertible), .init(unrollAndJam, .convertible), .init(licm, .convertible), .init(distribute, .convertible), .init(pipeline, .convertible), .init(peeled, .convertible), .init(unswitch, .convertible), .init(mustProgress, .itself), .init(isVectorized, .itself), .init(startLoc, .convertible), .init(endLoc, .convertible), .init(parallelAccesses, .list(.convertible))]) }
    /// `#llvm.loop_distribute`: How a loop should be split into several.
    open class LoopDistributeAttr: IRAttribute, @unchecked Sendable {
        public final var disable: Bool? { self.read(0) }
        public final var followupCoincident: LoopAnnotationAttr? { self.read(1) }
        public final var followupSequential: LoopAnnotationAttr? { self.read(2) }
        public final var followupFallback: LoopAnnotationAttr? { self.read(3) }
        public final var followupAll: LoopAnnotationAttr? { self.read(4) }
        public convenience init(disable: Bool? = nil, followupCoincident: (any AttributeConvertible)? = nil, followupSequential: (any AttributeConvertible)? = nil, followupFallback: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopDistributeAttr(disable: disable, followupCoincident: followupCoincident, followupSequential: followupSequential, followupFallback: followupFallback, followupAll: followupAll), in: context) }
    }
    /// `#llvm.loop_distribute`: How a loop should be split into several.
    public static func loopDistributeAttr(disable: Bool? = nil, followupCoincident: (any AttributeConvertible)? = nil, followupSequential: (any AttributeConvertible)? = nil, followupFallback: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_distribute", [.init(disable, .itself), .init(followupCoincident, .convertible), .init(followupSequential, .convertible), .init(followupFallback, .convertible), .init(followupAll, .convertible)]) }
    /// `#llvm.loop_interleave`: How many iterations should overlap.
    open class LoopInterleaveAttr: IRAttribute, @unchecked Sendable {
        public final var count: IRAttribute? { self.read(0) }
        public convenience init(count: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopInterleaveAttr(count: count), in: context) }
    }
    /// `#llvm.loop_interleave`: How many iterations should overlap.
    public static func loopInterleaveAttr(count: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_interleave", [.init(count, .convertible)]) }
    /// `#llvm.loop_licm`: Whether invariant code may leave a loop.
    open class LoopLICMAttr: IRAttribute, @unchecked Sendable {
        public final var disable: Bool? { self.read(0) }
        public final var versioningDisable: Bool? { self.read(1) }
        public convenience init(disable: Bool? = nil, versioningDisable: Bool? = nil, in context: Context) throws { try self.init(LLVM.loopLicmAttr(disable: disable, versioningDisable: versioningDisable), in: context) }
    }
    /// `#llvm.loop_licm`: Whether invariant code may leave a loop.
    public static func loopLicmAttr(disable: Bool? = nil, versioningDisable: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.loop_licm", [.init(disable, .itself), .init(versioningDisable, .itself)]) }
    /// `#llvm.loop_peeled`: How many iterations were peeled.
    open class LoopPeeledAttr: IRAttribute, @unchecked Sendable {
        public final var count: IRAttribute? { self.read(0) }
        public convenience init(count: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopPeeledAttr(count: count), in: context) }
    }
    /// `#llvm.loop_peeled`: How many iterations were peeled.
    public static func loopPeeledAttr(count: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_peeled", [.init(count, .convertible)]) }
    /// `#llvm.loop_pipeline`: How a loop should be pipelined.
    open class LoopPipelineAttr: IRAttribute, @unchecked Sendable {
        public final var disable: Bool? { self.read(0) }
        public final var initiationinterval: IRAttribute? { self.read(1) }
        public convenience init(disable: Bool? = nil, initiationinterval: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopPipelineAttr(disable: disable, initiationinterval: initiationinterval), in: context) }
    }
    /// `#llvm.loop_pipeline`: How a loop should be pipelined.
    public static func loopPipelineAttr(disable: Bool? = nil, initiationinterval: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_pipeline", [.init(disable, .itself), .init(initiationinterval, .convertible)]) }
    /// `#llvm.loop_unroll`: How a loop should be unrolled.
    open class LoopUnrollAttr: IRAttribute, @unchecked Sendable {
        public final var disable: Bool? { self.read(0) }
        public final var count: IRAttribute? { self.read(1) }
        public final var runtimeDisable: Bool? { self.read(2) }
        public final var full: Bool? { self.read(3) }
        public final var followupUnrolled: LoopAnnotationAttr? { self.read(4) }
        public final var followupRemainder: LoopAnnotationAttr? { self.read(5) }
        public final var followupAll: LoopAnnotationAttr? { self.read(6) }
        public convenience init(disable: Bool? = nil, count: (any AttributeConvertible)? = nil, runtimeDisable: Bool? = nil, full: Bool? = nil, followupUnrolled: (any AttributeConvertible)? = nil, followupRemainder: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopUnrollAttr(disable: disable, count: count, runtimeDisable: runtimeDisable, full: full, followupUnrolled: followupUnrolled, followupRemainder: followupRemainder, followupAll: followupAll), in: context) }
    }
    /// `#llvm.loop_unroll`: How a loop should be unrolled.
    public static func loopUnrollAttr(disable: Bool? = nil, count: (any AttributeConvertible)? = nil, runtimeDisable: Bool? = nil, full: Bool? = nil, followupUnrolled: (any AttributeConvertible)? = nil, followupRemainder: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_unroll", [.init(disable, .itself), .init(count, .convertible), .init(runtimeDisable, .itself), .init(full, .itself), .init(followupUnrolled, .convertible), .init(followupRemainder, .convertible), .init(followupAll, .convertible)]) }
    /// `#llvm.loop_unroll_and_jam`: How an outer loop should be unrolled into an inner one.
    open class LoopUnrollAndJamAttr: IRAttribute, @unchecked Sendable {
        public final var disable: Bool? { self.read(0) }
        public final var count: IRAttribute? { self.read(1) }
        public final var followupOuter: LoopAnnotationAttr? { self.read(2) }
        public final var followupInner: LoopAnnotationAttr? { self.read(3) }
        public final var followupRemainderOuter: LoopAnnotationAttr? { self.read(4) }
        public final var followupRemainderInner: LoopAnnotationAttr? { self.read(5) }
        public final var followupAll: LoopAnnotationAttr? { self.read(6) }
        public convenience init(disable: Bool? = nil, count: (any AttributeConvertible)? = nil, followupOuter: (any AttributeConvertible)? = nil, followupInner: (any AttributeConvertible)? = nil, followupRemainderOuter: (any AttributeConvertible)? = nil, followupRemainderInner: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopUnrollAndJamAttr(disable: disable, count: count, followupOuter: followupOuter, followupInner: followupInner, followupRemainderOuter: followupRemainderOuter, followupRemainderInner: followupRemainderInner, followupAll: followupAll), in: context) }
    }
    /// `#llvm.loop_unroll_and_jam`: How an outer loop should be unrolled into an inner one.
    public static func loopUnrollAndJamAttr(disable: Bool? = nil, count: (any AttributeConvertible)? = nil, followupOuter: (any AttributeConvertible)? = nil, followupInner: (any AttributeConvertible)? = nil, followupRemainderOuter: (any AttributeConvertible)? = nil, followupRemainderInner: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_unroll_and_jam", [.init(disable, .itself), .init(count, .convertible), .init(followupOuter, .convertible), .init(followupInner, .convertible), .init(followupRemainderOuter, .convertible), .init(followupRemainderInner, .convertible), .init(followupAll, .convertible)]) }
    /// `#llvm.loop_unswitch`: Whether a test may leave a loop.
    open class LoopUnswitchAttr: IRAttribute, @unchecked Sendable {
        public final var partialDisable: Bool? { self.read(0) }
        public convenience init(partialDisable: Bool? = nil, in context: Context) throws { try self.init(LLVM.loopUnswitchAttr(partialDisable: partialDisable), in: context) }
    }
    /// `#llvm.loop_unswitch`: Whether a test may leave a loop.
    public static func loopUnswitchAttr(partialDisable: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.loop_unswitch", [.init(partialDisable, .itself)]) }
    /// `#llvm.loop_vectorize`: How a loop should be vectorised.
    open class LoopVectorizeAttr: IRAttribute, @unchecked Sendable {
        public final var disable: Bool? { self.read(0) }
        public final var predicateEnable: Bool? { self.read(1) }
        public final var scalableEnable: Bool? { self.read(2) }
        public final var width: IRAttribute? { self.read(3) }
        public final var followupVectorized: LoopAnnotationAttr? { self.read(4) }
        public final var followupEpilogue: LoopAnnotationAttr? { self.read(5) }
        public final var followupAll: LoopAnnotationAttr? { self.read(6) }
        public convenience init(disable: Bool? = nil, predicateEnable: Bool? = nil, scalableEnable: Bool? = nil, width: (any AttributeConvertible)? = nil, followupVectorized: (any AttributeConvertible)? = nil, followupEpilogue: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.loopVectorizeAttr(disable: disable, predicateEnable: predicateEnable, scalableEnable: scalableEnable, width: width, followupVectorized: followupVectorized, followupEpilogue: followupEpilogue, followupAll: followupAll), in: context) }
    }
    /// `#llvm.loop_vectorize`: How a loop should be vectorised.
    public static func loopVectorizeAttr(disable: Bool? = nil, predicateEnable: Bool? = nil, scalableEnable: Bool? = nil, width: (any AttributeConvertible)? = nil, followupVectorized: (any AttributeConvertible)? = nil, followupEpilogue: (any AttributeConvertible)? = nil, followupAll: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.loop_vectorize", [.init(disable, .itself), .init(predicateEnable, .itself), .init(scalableEnable, .itself), .init(width, .convertible), .init(followupVectorized, .convertible), .init(followupEpilogue, .convertible), .init(followupAll, .convertible)]) }
    /// `#llvm.memory_effects`: What a function may do to each sort of memory.
    open class MemoryEffectsAttr: IRAttribute, @unchecked Sendable {
        public final var other: ModRefInfo { self.read(0) ?? .caseNone }
        public final var argMem: ModRefInfo { self.read(1) ?? .caseNone }
        public final var inaccessibleMem: ModRefInfo { self.read(2) ?? .caseNone }
        public final var errnoMem: ModRefInfo? { self.read(3) }
        public final var targetMem0: ModRefInfo? { self.read(4) }
        public final var targetMem1: ModRefInfo? { self.read(5) }
        public convenience init(other: ModRefInfo, argMem: ModRefInfo, inaccessibleMem: ModRefInfo, errnoMem: ModRefInfo? = nil, targetMem0: ModRefInfo? = nil, targetMem1: ModRefInfo? = nil, in context: Context) throws { try self.init(LLVM.memoryEffectsAttr(other: other, argMem: argMem, inaccessibleMem: inaccessibleMem, errnoMem: errnoMem, targetMem0: targetMem0, targetMem1: targetMem1), in: context) }
    }
    /// `#llvm.memory_effects`: What a function may do to each sort of memory.
    public static func memoryEffectsAttr(other: ModRefInfo, argMem: ModRefInfo, inaccessibleMem: ModRefInfo, errnoMem: ModRefInfo? = nil, targetMem0: ModRefInfo? = nil, targetMem1: ModRefInfo? = nil) -> AttributeDescription { .init(kind: "llvm.memory_effects", [.init(other, .itself), .init(argMem, .itself), .init(inaccessibleMem, .itself), .init(errnoMem, .itself), .init(targetMem0, .itself), .init(targetMem1, .itself)]) }
    /// `#llvm.mlir.module_flag`: A setting of a whole module.
    open class ModuleFlagAttr: IRAttribute, @unchecked Sendable {
        public final var behavior: ModFlagBehavior { self.read(0) ?? .error }
        public final var key: String { self.read(1) ?? "" }
        public final var value: IRAttribute { self.read(2) ?? context.invalidAttribute() }
        public convenience init(behavior: ModFlagBehavior, key: String, value: any AttributeConvertible, in context: Context) throws { try self.init(LLVM.moduleFlagAttr(behavior: behavior, key: key, value: value), in: context) }
    }
    /// `#llvm.mlir.module_flag`: A setting of a whole module.
    public static func moduleFlagAttr(behavior: ModFlagBehavior, key: String, value: any AttributeConvertible) -> AttributeDescription { .init(kind: "llvm.mlir.module_flag", [.init(behavior, .itself), .init(key, .itself), .init(value, .convertible)]) }
    /// `#llvm.mlir.workgroup_attribution`: The memory that a workgroup shares through an argument.
    open class WorkgroupAttributionAttr: IRAttribute, @unchecked Sendable {
        public final var numElements: IntegerAttr { self.read(0) ?? context.invalidAttribute() }
        public final var elementType: IRType { self.read(1) ?? context.invalidType }
        public convenience init(numElements: any AttributeConvertible, elementType: any TypeConvertible, in context: Context) throws { try self.init(LLVM.workgroupAttributionAttr(numElements: numElements, elementType: elementType), in: context) }
    }
    /// `#llvm.mlir.workgroup_attribution`: The memory that a workgroup shares through an argument.
    public static func workgroupAttributionAttr(numElements: any AttributeConvertible, elementType: any TypeConvertible) -> AttributeDescription { .init(kind: "llvm.mlir.workgroup_attribution", [.init(numElements, .convertible), .init(elementType, .type)]) }
    /// `#llvm.mmra_tag`: A tag that relaxes the memory model.
    open class MMRATagAttr: IRAttribute, @unchecked Sendable {
        public final var prefix: String { self.read(0) ?? "" }
        public final var suffix: String { self.read(1) ?? "" }
        public convenience init(prefix: String, suffix: String, in context: Context) throws { try self.init(LLVM.mmraTagAttr(prefix: prefix, suffix: suffix), in: context) }
    }
    /// `#llvm.mmra_tag`: A tag that relaxes the memory model.
    public static func mmraTagAttr(prefix: String, suffix: String) -> AttributeDescription { .init(kind: "llvm.mmra_tag", [.init(prefix, .itself), .init(suffix, .itself)]) }
    /// `#llvm.overflow`: A value of `IntegerOverflowFlags`.
    open class IntegerOverflowFlagsAttr: IRAttribute, @unchecked Sendable {
        public final var value: IntegerOverflowFlags { self.read(0) ?? [] }
        public convenience init(value: IntegerOverflowFlags, in context: Context) throws { try self.init(LLVM.integerOverflowFlagsAttr(value: value), in: context) }
    }
    /// `#llvm.overflow`: A value of `IntegerOverflowFlags`.
    public static func integerOverflowFlagsAttr(value: IntegerOverflowFlags) -> AttributeDescription { .init(kind: "llvm.overflow", [.init(value, .itself)]) }
    /// `#llvm.poison`: The poison constant.
    open class PoisonAttr: IRAttribute, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.poisonAttr(), in: context) }
    }
    /// `#llvm.poison`: The poison constant.
    public static func poisonAttr() -> AttributeDescription { .init(kind: "llvm.poison", []) }
    /// `#llvm.profile_summary`: The totals of a profile.
    open class ModuleFlagProfileSummaryAttr: IRAttribute, @unchecked Sendable {
        public final var format: IRAttribute? { self.read(0) }
        public final var totalCount: Int? { self.read(1) }
        public final var maxCount: Int? { self.read(2) }
        public final var maxInternalCount: Int? { self.read(3) }
        public final var maxFunctionCount: Int? { self.read(4) }
        public final var numCounts: Int? { self.read(5) }
        public final var numFunctions: Int? { self.read(6) }
        public final var isPartialProfile: Int? { self.read(7) }
        public final var partialProfileRatio: IRAttribute? { self.read(8) }
        public final var detailedSummary: [ModuleFlagProfileSummaryDetailedAttr] { self.read(9) ?? [] }
        public convenience init(format: (any AttributeConvertible)? = nil, totalCount: Int? = nil, maxCount: Int? = nil, maxInternalCount: Int? = nil, maxFunctionCount: Int? = nil, numCounts: Int? = nil, numFunctions: Int? = nil, isPartialProfile: Int? = nil, partialProfileRatio: (any AttributeConvertible)? = nil, detailedSummary: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.moduleFlagProfileSummaryAttr(format: format, totalCount: totalCount, maxCount: maxCount, maxInternalCount: maxInternalCount, maxFunctionCount: maxFunctionCount, numCounts: numCounts, numFunctions: numFunctions, isPartialProfile: isPartialProfile, partialProfileRatio: partialProfileRatio, detailedSummary: detailedSummary), in: context) }
    }
    /// `#llvm.profile_summary`: The totals of a profile.
    public static func moduleFlagProfileSummaryAttr(format: (any AttributeConvertible)? = nil, totalCount: Int? = nil, maxCount: Int? = nil, maxInternalCount: Int? = nil, maxFunctionCount: Int? = nil, numCounts: Int? = nil, numFunctions: Int? = nil, isPartialProfile: Int? = nil, partialProfileRatio: (any AttributeConvertible)? = nil, detailedSummary: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.profile_summary", [.init(format, .convertible), .init(totalCount, .integer(.i64)), .init(maxCount, .integer(.i64)), .init(maxInternalCount, .integer(.i64)), .init(maxFunctionCount, .integer(.i64)), .init(numCounts, .integer(.i64)), .init(numFunctions, .integer(.i64)), .init(isPartialProfile, .integer(.i64)), .init(partialProfileRatio, .convertible), .init(detailedSummary, .list(.convertible))]) }
    /// `#llvm.profile_summary_detailed`: One percentile of a profile.
    open class ModuleFlagProfileSummaryDetailedAttr: IRAttribute, @unchecked Sendable {
        public final var cutOff: Int? { self.read(0) }
        public final var minCount: Int? { self.read(1) }
        public final var numCounts: Int? { self.read(2) }
        public convenience init(cutOff: Int? = nil, minCount: Int? = nil, numCounts: Int? = nil, in context: Context) throws { try self.init(LLVM.moduleFlagProfileSummaryDetailedAttr(cutOff: cutOff, minCount: minCount, numCounts: numCounts), in: context) }
    }
    /// `#llvm.profile_summary_detailed`: One percentile of a profile.
    public static func moduleFlagProfileSummaryDetailedAttr(cutOff: Int? = nil, minCount: Int? = nil, numCounts: Int? = nil) -> AttributeDescription { .init(kind: "llvm.profile_summary_detailed", [.init(cutOff, .integer(.i64)), .init(minCount, .integer(.i64)), .init(numCounts, .integer(.i64))]) }
    /// `#llvm.tailcallkind`: A value of `TailCallKind`.
    open class TailCallKindAttr: IRAttribute, @unchecked Sendable {
        public final var value: TailCallKind { self.read(0) ?? .caseNone }
        public convenience init(value: TailCallKind, in context: Context) throws { try self.init(LLVM.tailCallKindAttr(value: value), in: context) }
    }
    /// `#llvm.tailcallkind`: A value of `TailCallKind`.
    public static func tailCallKindAttr(value: TailCallKind) -> AttributeDescription { .init(kind: "llvm.tailcallkind", [.init(value, .itself)]) }
    /// `#llvm.target`: The machine that a module is for.
    open class TargetAttr: IRAttribute, @unchecked Sendable {
        public final var triple: String { self.read(0) ?? "" }
        public final var chip: String { self.read(1) ?? "" }
        public final var features: TargetFeaturesAttr? { self.read(2) }
        public convenience init(triple: String, chip: String, features: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(LLVM.targetAttr(triple: triple, chip: chip, features: features), in: context) }
    }
    /// `#llvm.target`: The machine that a module is for.
    public static func targetAttr(triple: String, chip: String, features: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "llvm.target", [.init(triple, .itself), .init(chip, .itself), .init(features, .convertible)]) }
    /// `#llvm.target_features`: Features of a processor, each turned on or off.
    open class TargetFeaturesAttr: IRAttribute, @unchecked Sendable {
        public final var features: [String] { self.read(0) ?? [] }
        public convenience init(features: [String], in context: Context) throws { try self.init(LLVM.targetFeaturesAttr(features: features), in: context) }
    }
    /// `#llvm.target_features`: Features of a processor, each turned on or off.
    public static func targetFeaturesAttr(features: [String]) -> AttributeDescription { .init(kind: "llvm.target_features", [.init(features, .list(.itself))]) }
    /// `#llvm.tbaa_member`: A type at an offset in another.
    open class TBAAMemberAttr: IRAttribute, @unchecked Sendable {
        public final var typeDesc: IRAttribute { self.read(0) ?? context.invalidAttribute() }
        public final var offset: Int { self.read(1) ?? .init() }
        public convenience init(typeDesc: any AttributeConvertible, offset: Int, in context: Context) throws { try self.init(LLVM.tbaaMemberAttr(typeDesc: typeDesc, offset: offset), in: context) }
    }
    /// `#llvm.tbaa_member`: A type at an offset in another.
    public static func tbaaMemberAttr(typeDesc: any AttributeConvertible, offset: Int) -> AttributeDescription { .init(kind: "llvm.tbaa_member", [.init(typeDesc, .convertible), .init(offset, .integer(.i64))]) }
    /// `#llvm.tbaa_root`: The root of the types that alias analysis compares.
    open class TBAARootAttr: IRAttribute, @unchecked Sendable {
        public final var id: String? { self.read(0) }
        public convenience init(id: String? = nil, in context: Context) throws { try self.init(LLVM.tbaaRootAttr(id: id), in: context) }
    }
    /// `#llvm.tbaa_root`: The root of the types that alias analysis compares.
    public static func tbaaRootAttr(id: String? = nil) -> AttributeDescription { .init(kind: "llvm.tbaa_root", [.init(id, .itself)]) }
    /// `#llvm.tbaa_tag`: The type through which memory is accessed.
    open class TBAATagAttr: IRAttribute, @unchecked Sendable {
        public final var baseType: TBAATypeDescriptorAttr? { self.read(0) }
        public final var accessType: TBAATypeDescriptorAttr? { self.read(1) }
        public final var offset: Int? { self.read(2) }
        public final var constant: Bool { self.read(3) ?? .init() }
        public convenience init(baseType: (any AttributeConvertible)? = nil, accessType: (any AttributeConvertible)? = nil, offset: Int? = nil, constant: Bool? = nil, in context: Context) throws { try self.init(LLVM.tbaaTagAttr(baseType: baseType, accessType: accessType, offset: offset, constant: constant), in: context) }
    }
    /// `#llvm.tbaa_tag`: The type through which memory is accessed.
    public static func tbaaTagAttr(baseType: (any AttributeConvertible)? = nil, accessType: (any AttributeConvertible)? = nil, offset: Int? = nil, constant: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.tbaa_tag", [.init(baseType, .convertible), .init(accessType, .convertible), .init(offset, .integer(.i64)), .init(constant, .itself)]) }
    /// `#llvm.tbaa_type_desc`: A type, as alias analysis sees it.
    open class TBAATypeDescriptorAttr: IRAttribute, @unchecked Sendable {
        public final var id: String? { self.read(0) }
        public final var members: [TBAAMemberAttr] { self.read(1) ?? [] }
        public convenience init(id: String? = nil, members: [any AttributeConvertible]? = nil, in context: Context) throws { try self.init(LLVM.tbaaTypeDescriptorAttr(id: id, members: members), in: context) }
    }
    /// `#llvm.tbaa_type_desc`: A type, as alias analysis sees it.
    public static func tbaaTypeDescriptorAttr(id: String? = nil, members: [any AttributeConvertible]? = nil) -> AttributeDescription { .init(kind: "llvm.tbaa_type_desc", [.init(id, .itself), .init(members, .list(.convertible))]) }
    /// `#llvm.undef`: Any constant.
    open class UndefAttr: IRAttribute, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.undefAttr(), in: context) }
    }
    /// `#llvm.undef`: Any constant.
    public static func undefAttr() -> AttributeDescription { .init(kind: "llvm.undef", []) }
    /// `#llvm.uwtableKind`: A value of `UWTableKind`.
    open class UWTableKindAttr: IRAttribute, @unchecked Sendable {
        public final var value: UWTableKind { self.read(0) ?? .caseNone }
        public convenience init(value: UWTableKind, in context: Context) throws { try self.init(LLVM.uwTableKindAttr(value: value), in: context) }
    }
    /// `#llvm.uwtableKind`: A value of `UWTableKind`.
    public static func uwTableKindAttr(value: UWTableKind) -> AttributeDescription { .init(kind: "llvm.uwtableKind", [.init(value, .itself)]) }
    /// `#llvm.vec_type_hint`: The type that a kernel mostly computes with.
    open class VecTypeHintAttr: IRAttribute, @unchecked Sendable {
        public final var hint: IRType { self.read(0) ?? context.invalidType }
        public final var isSigned: Bool { self.read(1) ?? .init() }
        public convenience init(hint: any TypeConvertible, isSigned: Bool? = nil, in context: Context) throws { try self.init(LLVM.vecTypeHintAttr(hint: hint, isSigned: isSigned), in: context) }
    }
    /// `#llvm.vec_type_hint`: The type that a kernel mostly computes with.
    public static func vecTypeHintAttr(hint: any TypeConvertible, isSigned: Bool? = nil) -> AttributeDescription { .init(kind: "llvm.vec_type_hint", [.init(hint, .type), .init(isSigned, .itself)]) }
    /// `#llvm.vscale_range`: The least and the greatest factor of scalable vectors.
    open class VScaleRangeAttr: IRAttribute, @unchecked Sendable {
        public final var minRange: IntegerAttr { self.read(0) ?? context.invalidAttribute() }
        public final var maxRange: IntegerAttr { self.read(1) ?? context.invalidAttribute() }
        public convenience init(minRange: any AttributeConvertible, maxRange: any AttributeConvertible, in context: Context) throws { try self.init(LLVM.vScaleRangeAttr(minRange: minRange, maxRange: maxRange), in: context) }
    }
    /// `#llvm.vscale_range`: The least and the greatest factor of scalable vectors.
    public static func vScaleRangeAttr(minRange: any AttributeConvertible, maxRange: any AttributeConvertible) -> AttributeDescription { .init(kind: "llvm.vscale_range", [.init(minRange, .convertible), .init(maxRange, .convertible)]) }
    /// `#llvm.zero`: The constant whose bits are all zero.
    open class ZeroAttr: IRAttribute, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.zeroAttr(), in: context) }
    }
    /// `#llvm.zero`: The constant whose bits are all zero.
    public static func zeroAttr() -> AttributeDescription { .init(kind: "llvm.zero", []) }
    /// `llvm.add`: Integer sum.
    public final class AddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.addrspacecast`: A pointer into another address space.
    public final class AddrSpaceCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.addrspacecast" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.alloca`: Room on the stack.
    public final class AllocaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.alloca" }
        public var arraySize: Value { self.operand(named: "arraySize") }
        public var elemType: IRType? { self.read("elem_type") }
        public var alignment: Int? { self.read("alignment") }
        public var inalloca: Bool { self.inherent("inalloca") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.and`: Bitwise and.
    public final class AndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.and" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.ashr`: Shift right, filling with the sign.
    public final class AShrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.ashr" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.atomicrmw`: Combines memory with a value in one indivisible step, and gives what it held.
    public final class AtomicRMWOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.atomicrmw" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var val: Value { self.operand(named: "val") }
        public var binOp: AtomicBinOp? { self.read("bin_op") }
        public var ordering: AtomicOrdering? { self.read("ordering") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var syncscope: String? { self.read("syncscope") }
        public var alignment: Int? { self.read("alignment") }
        public var volatile: Bool { self.inherent("volatile_") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.bitcast`: The same bits as another type.
    public final class BitcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.bitcast" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.blockaddress`: The address of a tagged block.
    public final class BlockAddressOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.blockaddress" }
        public var blockAddr: BlockAddressAttr? { self.read("block_addr") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.blocktag`: Names its block, so that its address can be taken.
    public final class BlockTagOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.blocktag" }
        public var tag: BlockTagAttr? { self.read("tag") }
    }
    /// `llvm.br`: Jumps to a block.
    public final class BrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.br" }
        public var destOperands: Values { self.operands(named: "destOperands") }
        public var loopAnnotation: IRAttribute? { self.read("loop_annotation") }
        public var dest: Block { self.successor(at: 0) }
    }
    /// `llvm.call`: Calls a function by name, or through its first operand.
    public final class CallOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.call" }
        public var calleeOperands: Values { self.operands(named: "callee_operands") }
        public var opBundleOperands: [Values] { self.operandLists(named: "op_bundle_operands") }
        public var varCalleeType: IRType? { self.read("var_callee_type") }
        public var callee: String? { self.read("callee") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var cConv: CConv? { self.read("CConv") }
        public var tailCallKind: TailCallKind? { self.read("TailCallKind") }
        public var memoryEffects: IRAttribute? { self.read("memory_effects") }
        public var convergent: Bool { self.inherent("convergent") != nil }
        public var noUnwind: Bool { self.inherent("no_unwind") != nil }
        public var willReturn: Bool { self.inherent("will_return") != nil }
        public var opBundleTags: IRAttribute? { self.read("op_bundle_tags") }
        public var argAttrs: IRAttribute? { self.read("arg_attrs") }
        public var resAttrs: IRAttribute? { self.read("res_attrs") }
        public var noInline: Bool { self.inherent("no_inline") != nil }
        public var alwaysInline: Bool { self.inherent("always_inline") != nil }
        public var inlineHint: Bool { self.inherent("inline_hint") != nil }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var result: Value? { self.results(named: "result").first }
    }
    /// `llvm.call_intrinsic`: Calls any intrinsic, by its name in LLVM.
    public final class CallIntrinsicOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.call_intrinsic" }
        public var intrin: String? { self.read("intrin") }
        public var args: Values { self.operands(named: "args") }
        public var opBundleOperands: [Values] { self.operandLists(named: "op_bundle_operands") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var opBundleTags: [String]? { self.read("op_bundle_tags") }
        public var resultsResult: Value? { self.results(named: "results").first }
    }
    /// `llvm.cmpxchg`: Stores a value if memory holds the expected one; gives what it held, and whether it stored.
    public final class AtomicCmpXchgOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.cmpxchg" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var cmp: Value { self.operand(named: "cmp") }
        public var val: Value { self.operand(named: "val") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var syncscope: String? { self.read("syncscope") }
        public var alignment: Int? { self.read("alignment") }
        public var volatile: Bool { self.inherent("volatile_") != nil }
        public var successOrdering: AtomicOrdering? { self.read("success_ordering") }
        public var failureOrdering: AtomicOrdering? { self.read("failure_ordering") }
        public var weak: Bool { self.inherent("weak") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.comdat`: Holds the groups of symbols that the linker keeps or drops together.
    public final class ComdatOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.comdat" }
        public var symName: String? { self.read("sym_name") }
        public var body: Region { self.region(at: 0) }
    }
    /// `llvm.comdat_selector`: One group of symbols that the linker keeps or drops together.
    public final class ComdatSelectorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.comdat_selector" }
        public var symName: String? { self.read("sym_name") }
        public var comdat: Comdat? { self.read("comdat") }
    }
    /// `llvm.cond_br`: Jumps to one of two blocks.
    public final class CondBrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.cond_br" }
        public var condition: Value { self.operand(named: "condition") }
        public var trueDestOperands: Values { self.operands(named: "trueDestOperands") }
        public var falseDestOperands: Values { self.operands(named: "falseDestOperands") }
        public var branchWeights: [Int32]? { self.read("branch_weights") }
        public var loopAnnotation: IRAttribute? { self.read("loop_annotation") }
        public var trueDest: Block { self.successor(at: 0) }
        public var falseDest: Block { self.successor(at: 1) }
    }
    /// `llvm.dso_local_equivalent`: The address of something in this shared object that acts as a function does.
    public final class DSOLocalEquivalentOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.dso_local_equivalent" }
        public var functionName: String? { self.read("function_name") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.extractelement`: An element of a vector.
    public final class ExtractElementOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.extractelement" }
        public var vector: Value { self.operand(named: "vector") }
        public var position: Value { self.operand(named: "position") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.extractvalue`: A member of a struct or an array.
    public final class ExtractValueOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.extractvalue" }
        public var container: Value { self.operand(named: "container") }
        public var position: [Int]? { self.read("position") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fadd`: Float sum.
    public final class FAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fadd" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fcmp`: Compares floats.
    public final class FCmpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fcmp" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var predicate: FCmpPredicate? { self.read("predicate") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fdiv`: Float quotient.
    public final class FDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fdiv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fence`: Orders the memory accesses around it.
    public final class FenceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fence" }
        public var ordering: AtomicOrdering? { self.read("ordering") }
        public var syncscope: String? { self.read("syncscope") }
    }
    /// `llvm.fmul`: Float product.
    public final class FMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fmul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fneg`: Float negation.
    public final class FNegOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fneg" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fpext`: Widens a float.
    public final class FPExtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fpext" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fptosi`: Float to signed integer.
    public final class FPToSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fptosi" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fptoui`: Float to unsigned integer.
    public final class FPToUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fptoui" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fptrunc`: Narrows a float.
    public final class FPTruncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fptrunc" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.freeze`: Turns poison into some fixed value.
    public final class FreezeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.freeze" }
        public var val: Value { self.operand(named: "val") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.frem`: Float remainder.
    public final class FRemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.frem" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.fsub`: Float difference.
    public final class FSubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.fsub" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.func`: A function: a definition if it has a body, otherwise a declaration.
    public final class LLVMFuncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.func" }
        public var symName: String? { self.read("sym_name") }
        public var symVisibility: String? { self.read("sym_visibility") }
        public var functionType: IRType? { self.read("function_type") }
        public var linkage: Linkage? { self.read("linkage") }
        public var dsoLocal: Bool { self.inherent("dso_local") != nil }
        public var cConv: CConv? { self.read("CConv") }
        public var comdat: IRAttribute? { self.read("comdat") }
        public var convergent: IRAttribute? { self.read("convergent") }
        public var personality: IRAttribute? { self.read("personality") }
        public var garbageCollector: IRAttribute? { self.read("garbageCollector") }
        public var passthrough: IRAttribute? { self.read("passthrough") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var functionEntryCount: IRAttribute? { self.read("function_entry_count") }
        public var memoryEffects: IRAttribute? { self.read("memory_effects") }
        public var visibility: Visibility? { self.read("visibility_") }
        public var armStreaming: IRAttribute? { self.read("arm_streaming") }
        public var armLocallyStreaming: IRAttribute? { self.read("arm_locally_streaming") }
        public var armStreamingCompatible: IRAttribute? { self.read("arm_streaming_compatible") }
        public var armNewZa: IRAttribute? { self.read("arm_new_za") }
        public var armInZa: IRAttribute? { self.read("arm_in_za") }
        public var armOutZa: IRAttribute? { self.read("arm_out_za") }
        public var armInoutZa: IRAttribute? { self.read("arm_inout_za") }
        public var armPreservesZa: IRAttribute? { self.read("arm_preserves_za") }
        public var section: String? { self.read("section") }
        public var unnamedAddr: UnnamedAddr? { self.read("unnamed_addr") }
        public var alignment: Int? { self.read("alignment") }
        public var vscaleRange: VScaleRangeAttr? { self.read("vscale_range") }
        public var framePointer: IRAttribute? { self.read("frame_pointer") }
        public var targetCpu: IRAttribute? { self.read("target_cpu") }
        public var tuneCpu: IRAttribute? { self.read("tune_cpu") }
        public var reciprocalEstimates: IRAttribute? { self.read("reciprocal_estimates") }
        public var preferVectorWidth: IRAttribute? { self.read("prefer_vector_width") }
        public var targetFeatures: IRAttribute? { self.read("target_features") }
        public var noInfsFpMath: IRAttribute? { self.read("no_infs_fp_math") }
        public var noNansFpMath: IRAttribute? { self.read("no_nans_fp_math") }
        public var noSignedZerosFpMath: IRAttribute? { self.read("no_signed_zeros_fp_math") }
        public var denormalFpMath: IRAttribute? { self.read("denormal_fp_math") }
        public var denormalFpMathF32: IRAttribute? { self.read("denormal_fp_math_f32") }
        public var fpContract: IRAttribute? { self.read("fp_contract") }
        public var instrumentFunctionEntry: IRAttribute? { self.read("instrument_function_entry") }
        public var instrumentFunctionExit: IRAttribute? { self.read("instrument_function_exit") }
        public var noInline: Bool { self.inherent("no_inline") != nil }
        public var alwaysInline: Bool { self.inherent("always_inline") != nil }
        public var inlineHint: Bool { self.inherent("inline_hint") != nil }
        public var noUnwind: Bool { self.inherent("no_unwind") != nil }
        public var willReturn: Bool { self.inherent("will_return") != nil }
        public var optimizeNone: Bool { self.inherent("optimize_none") != nil }
        public var vecTypeHint: IRAttribute? { self.read("vec_type_hint") }
        public var workGroupSizeHint: IRAttribute? { self.read("work_group_size_hint") }
        public var reqdWorkGroupSize: IRAttribute? { self.read("reqd_work_group_size") }
        public var intelReqdSubGroupSize: IRAttribute? { self.read("intel_reqd_sub_group_size") }
        public var uwtableKind: IRAttribute? { self.read("uwtable_kind") }
        public var body: Region { self.region(at: 0) }
    }
    /// `llvm.getelementptr`: The address of an element or a member.
    public final class GEPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.getelementptr" }
        public var base: Value { self.operand(named: "base") }
        public var dynamicIndices: Values { self.operands(named: "dynamicIndices") }
        public var rawConstantIndices: [Int32]? { self.read("rawConstantIndices") }
        public var elemType: IRType? { self.read("elem_type") }
        public var noWrapFlags: GEPNoWrapFlags? { self.read("noWrapFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.icmp`: Compares integers or pointers.
    public final class ICmpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.icmp" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var predicate: ICmpPredicate? { self.read("predicate") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.indirectbr`: Jumps to the one of its successors that has an address.
    public final class IndirectBrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.indirectbr" }
        public var addr: Value { self.operand(named: "addr") }
        public var succOperands: [Values] { self.operandLists(named: "succOperands") }
        public var successorsSuccessor: HandleList<Block> { self.successors(from: 0) }
    }
    /// `llvm.inline_asm`: Assembly text, with constraints on where its operands are.
    public final class InlineAsmOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.inline_asm" }
        public var asmString: String? { self.read("asm_string") }
        public var constraints: String? { self.read("constraints") }
        public var hasSideEffects: Bool { self.inherent("has_side_effects") != nil }
        public var isAlignStack: Bool { self.inherent("is_align_stack") != nil }
        public var tailCallKind: TailCallKind? { self.read("tail_call_kind") }
        public var asmDialect: AsmDialect? { self.read("asm_dialect") }
        public var operandAttrs: [IRAttribute]? { self.read("operand_attrs") }
        public var res: Value? { self.results(named: "res").first }
    }
    /// `llvm.insertelement`: A vector with one element replaced.
    public final class InsertElementOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.insertelement" }
        public var vector: Value { self.operand(named: "vector") }
        public var value: Value { self.operand(named: "value") }
        public var position: Value { self.operand(named: "position") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.insertvalue`: A struct or an array with one member replaced.
    public final class InsertValueOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.insertvalue" }
        public var container: Value { self.operand(named: "container") }
        public var value: Value { self.operand(named: "value") }
        public var position: [Int]? { self.read("position") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.abs`: Magnitude of a signed integer.
    public final class AbsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.abs" }
        public var `in`: Value { self.operand(named: "in") }
        public var isIntMinPoison: Int? { self.read("is_int_min_poison") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.acos`: Arc cosine.
    public final class ACosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.acos" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.asin`: Arc sine.
    public final class ASinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.asin" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.assume`: Promises that a condition holds.
    public final class AssumeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.assume" }
        public var cond: Value { self.operand(named: "cond") }
        public var opBundleOperands: [Values] { self.operandLists(named: "op_bundle_operands") }
        public var opBundleTags: [String]? { self.read("op_bundle_tags") }
    }
    /// `llvm.intr.atan`: Arc tangent.
    public final class ATanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.atan" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.atan2`: The angle of a point.
    public final class ATan2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.atan2" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.bitreverse`: The bits in reverse order.
    public final class BitReverseOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.bitreverse" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.bswap`: The bytes in reverse order.
    public final class ByteSwapOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.bswap" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ceil`: Rounds up.
    public final class FCeilOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ceil" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.copysign`: One float with the sign of another.
    public final class CopySignOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.copysign" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.cos`: Cosine.
    public final class CosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.cos" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.cosh`: Hyperbolic cosine.
    public final class CoshOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.cosh" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ctlz`: Counts leading zeros.
    public final class CountLeadingZerosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ctlz" }
        public var `in`: Value { self.operand(named: "in") }
        public var isZeroPoison: Int? { self.read("is_zero_poison") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ctpop`: Counts set bits.
    public final class CtPopOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ctpop" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.cttz`: Counts trailing zeros.
    public final class CountTrailingZerosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.cttz" }
        public var `in`: Value { self.operand(named: "in") }
        public var isZeroPoison: Int? { self.read("is_zero_poison") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.dbg.declare`: Tells a debugger the address of a variable.
    public final class DbgDeclareOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.dbg.declare" }
        public var addr: Value { self.operand(named: "addr") }
        public var varInfo: DILocalVariableAttr? { self.read("varInfo") }
        public var locationExpr: DIExpressionAttr? { self.read("locationExpr") }
    }
    /// `llvm.intr.dbg.label`: Tells a debugger where a label is.
    public final class DbgLabelOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.dbg.label" }
        public var label: DILabelAttr? { self.read("label") }
    }
    /// `llvm.intr.dbg.value`: Tells a debugger the value of a variable.
    public final class DbgValueOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.dbg.value" }
        public var value: Value { self.operand(named: "value") }
        public var varInfo: DILocalVariableAttr? { self.read("varInfo") }
        public var locationExpr: DIExpressionAttr? { self.read("locationExpr") }
    }
    /// `llvm.intr.debugtrap`: Stops in a debugger.
    public final class DebugTrap: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.debugtrap" }
    }
    /// `llvm.intr.eh.typeid.for`: The number by which a landing pad tells a type of exception.
    public final class EhTypeidForOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.eh.typeid.for" }
        public var typeInfo: Value { self.operand(named: "type_info") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.exp`: Power of e.
    public final class ExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.exp" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.exp10`: Power of ten.
    public final class Exp10Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.exp10" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.exp2`: Power of two.
    public final class Exp2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.exp2" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.expect`: An integer that is likely to equal another.
    public final class ExpectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.expect" }
        public var val: Value { self.operand(named: "val") }
        public var expected: Value { self.operand(named: "expected") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.experimental.noalias.scope.decl`: Where an alias scope starts.
    public final class NoAliasScopeDeclOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.experimental.noalias.scope.decl" }
        public var scope: AliasScopeAttr? { self.read("scope") }
    }
    /// `llvm.intr.fabs`: Magnitude.
    public final class FAbsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.fabs" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.floor`: Rounds down.
    public final class FFloorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.floor" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.fma`: A product and a sum, rounded once.
    public final class FMAOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.fma" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var c: Value { self.operand(named: "c") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.fmuladd`: A product and a sum, fused if that is faster.
    public final class FMulAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.fmuladd" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var c: Value { self.operand(named: "c") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.frexp`: A float's fraction and exponent.
    public final class FractionExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.frexp" }
        public var val: Value { self.operand(named: "val") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.fshl`: The high half of two joined integers, shifted left.
    public final class FshlOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.fshl" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var c: Value { self.operand(named: "c") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.fshr`: The low half of two joined integers, shifted right.
    public final class FshrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.fshr" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var c: Value { self.operand(named: "c") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.get.active.lane.mask`: A mask of the lanes whose number, added to a base, is below a bound.
    public final class GetActiveLaneMaskOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.get.active.lane.mask" }
        public var base: Value { self.operand(named: "base") }
        public var n: Value { self.operand(named: "n") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.invariant.end`: Some bytes may change again.
    public final class InvariantEndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.invariant.end" }
        public var start: Value { self.operand(named: "start") }
        public var ptr: Value { self.operand(named: "ptr") }
        public var size: Int? { self.read("size") }
    }
    /// `llvm.intr.invariant.start`: Some bytes stop changing.
    public final class InvariantStartOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.invariant.start" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var size: Int? { self.read("size") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.is.fpclass`: Whether a float is in one of the classes whose bits are set.
    public final class IsFPClass: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.is.fpclass" }
        public var `in`: Value { self.operand(named: "in") }
        public var bit: Int? { self.read("bit") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.launder.invariant.group`: A pointer in a new invariant group.
    public final class LaunderInvariantGroupOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.launder.invariant.group" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ldexp`: A float times a power of two.
    public final class LoadExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ldexp" }
        public var val: Value { self.operand(named: "val") }
        public var power: Value { self.operand(named: "power") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.lifetime.end`: A stack slot goes out of use.
    public final class LifetimeEndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.lifetime.end" }
        public var ptr: Value { self.operand(named: "ptr") }
    }
    /// `llvm.intr.lifetime.start`: A stack slot comes into use.
    public final class LifetimeStartOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.lifetime.start" }
        public var ptr: Value { self.operand(named: "ptr") }
    }
    /// `llvm.intr.llrint`: Rounds to a `long long` in the current mode.
    public final class LlrintOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.llrint" }
        public var val: Value { self.operand(named: "val") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.llround`: Rounds to a `long long`, halves away from zero.
    public final class LlroundOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.llround" }
        public var val: Value { self.operand(named: "val") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.log`: Natural logarithm.
    public final class LogOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.log" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.log10`: Logarithm to base ten.
    public final class Log10Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.log10" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.log2`: Logarithm to base two.
    public final class Log2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.log2" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.lrint`: Rounds to a `long` in the current mode.
    public final class LrintOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.lrint" }
        public var val: Value { self.operand(named: "val") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.lround`: Rounds to a `long`, halves away from zero.
    public final class LroundOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.lround" }
        public var val: Value { self.operand(named: "val") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.masked.compressstore`: Writes the lanes whose mask is set to adjacent elements.
    public final class masked_compressstore: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.compressstore" }
        public var value: Value { self.operand(named: "value") }
        public var ptr: Value { self.operand(named: "ptr") }
        public var mask: Value { self.operand(named: "mask") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
    }
    /// `llvm.intr.masked.expandload`: Reads adjacent elements into the lanes whose mask is set.
    public final class masked_expandload: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.expandload" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var mask: Value { self.operand(named: "mask") }
        public var passthru: Value { self.operand(named: "passthru") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.masked.gather`: Reads each lane whose mask is set from its own address.
    public final class masked_gather: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.gather" }
        public var ptrs: Value { self.operand(named: "ptrs") }
        public var mask: Value { self.operand(named: "mask") }
        public var passThru: Values { self.operands(named: "pass_thru") }
        public var alignment: Int? { self.read("alignment") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.masked.load`: Reads the lanes whose mask is set.
    public final class MaskedLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.load" }
        public var data: Value { self.operand(named: "data") }
        public var mask: Value { self.operand(named: "mask") }
        public var passThru: Value? { self.operands(named: "pass_thru").first }
        public var alignment: Int? { self.read("alignment") }
        public var nontemporal: Bool { self.inherent("nontemporal") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.masked.scatter`: Writes each lane whose mask is set to its own address.
    public final class masked_scatter: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.scatter" }
        public var value: Value { self.operand(named: "value") }
        public var ptrs: Value { self.operand(named: "ptrs") }
        public var mask: Value { self.operand(named: "mask") }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `llvm.intr.masked.store`: Writes the lanes whose mask is set.
    public final class MaskedStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.store" }
        public var value: Value { self.operand(named: "value") }
        public var data: Value { self.operand(named: "data") }
        public var mask: Value { self.operand(named: "mask") }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `llvm.intr.matrix.column.major.load`: Reads a matrix whose columns are a stride apart.
    public final class MatrixColumnMajorLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.matrix.column.major.load" }
        public var data: Value { self.operand(named: "data") }
        public var stride: Value { self.operand(named: "stride") }
        public var isVolatile: Int? { self.read("isVolatile") }
        public var rows: Int? { self.read("rows") }
        public var columns: Int? { self.read("columns") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.matrix.column.major.store`: Writes a matrix whose columns are a stride apart.
    public final class MatrixColumnMajorStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.matrix.column.major.store" }
        public var matrix: Value { self.operand(named: "matrix") }
        public var data: Value { self.operand(named: "data") }
        public var stride: Value { self.operand(named: "stride") }
        public var isVolatile: Int? { self.read("isVolatile") }
        public var rows: Int? { self.read("rows") }
        public var columns: Int? { self.read("columns") }
    }
    /// `llvm.intr.matrix.multiply`: The product of two matrices that are stored by columns.
    public final class MatrixMultiplyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.matrix.multiply" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var lhsRows: Int? { self.read("lhs_rows") }
        public var lhsColumns: Int? { self.read("lhs_columns") }
        public var rhsColumns: Int? { self.read("rhs_columns") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.matrix.transpose`: A matrix with its rows as columns.
    public final class MatrixTransposeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.matrix.transpose" }
        public var matrix: Value { self.operand(named: "matrix") }
        public var rows: Int? { self.read("rows") }
        public var columns: Int? { self.read("columns") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.maximum`: The larger, or NaN.
    public final class MaximumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.maximum" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.maxnum`: The larger, ignoring a NaN.
    public final class MaxNumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.maxnum" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.memcpy`: Copies bytes that do not overlap.
    public final class MemcpyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.memcpy" }
        public var dst: Value { self.operand(named: "dst") }
        public var src: Value { self.operand(named: "src") }
        public var len: Value { self.operand(named: "len") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
    }
    /// `llvm.intr.memcpy.inline`: Copies a fixed number of bytes, with no call.
    public final class MemcpyInlineOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.memcpy.inline" }
        public var dst: Value { self.operand(named: "dst") }
        public var src: Value { self.operand(named: "src") }
        public var len: IntegerAttr? { self.read("len") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
    }
    /// `llvm.intr.memmove`: Copies bytes that may overlap.
    public final class MemmoveOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.memmove" }
        public var dst: Value { self.operand(named: "dst") }
        public var src: Value { self.operand(named: "src") }
        public var len: Value { self.operand(named: "len") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
    }
    /// `llvm.intr.memset`: Fills memory with a byte.
    public final class MemsetOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.memset" }
        public var dst: Value { self.operand(named: "dst") }
        public var val: Value { self.operand(named: "val") }
        public var len: Value { self.operand(named: "len") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
    }
    /// `llvm.intr.memset.inline`: Fills a fixed number of bytes, with no call.
    public final class MemsetInlineOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.memset.inline" }
        public var dst: Value { self.operand(named: "dst") }
        public var val: Value { self.operand(named: "val") }
        public var len: IntegerAttr? { self.read("len") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
    }
    /// `llvm.intr.minimum`: The smaller, or NaN.
    public final class MinimumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.minimum" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.minnum`: The smaller, ignoring a NaN.
    public final class MinNumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.minnum" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.nearbyint`: Rounds in the current mode, quietly.
    public final class NearbyintOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.nearbyint" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.pow`: A float to a float power.
    public final class PowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.pow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.powi`: A float to an integer power.
    public final class PowIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.powi" }
        public var val: Value { self.operand(named: "val") }
        public var power: Value { self.operand(named: "power") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.prefetch`: Asks for memory to be brought into a cache.
    public final class Prefetch: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.prefetch" }
        public var addr: Value { self.operand(named: "addr") }
        public var rw: Int? { self.read("rw") }
        public var hint: Int? { self.read("hint") }
        public var cache: Int? { self.read("cache") }
    }
    /// `llvm.intr.rint`: Rounds in the current mode.
    public final class RintOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.rint" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.round`: Rounds halves away from zero.
    public final class RoundOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.round" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.roundeven`: Rounds halves to even.
    public final class RoundEvenOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.roundeven" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sadd.sat`: Signed sum, clamped.
    public final class SAddSat: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sadd.sat" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sadd.with.overflow`: A signed sum, and if it wrapped.
    public final class SAddWithOverflowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sadd.with.overflow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.scmp`: Signed order, as -1, 0 or 1.
    public final class SCmpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.scmp" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sin`: Sine.
    public final class SinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sin" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sincos`: Sine and cosine.
    public final class SincosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sincos" }
        public var val: Value { self.operand(named: "val") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sinh`: Hyperbolic sine.
    public final class SinhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sinh" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.smax`: The larger, signed.
    public final class SMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.smax" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.smin`: The smaller, signed.
    public final class SMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.smin" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.smul.with.overflow`: A signed product, and if it wrapped.
    public final class SMulWithOverflowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.smul.with.overflow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sqrt`: Square root.
    public final class SqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sqrt" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.sshl.sat`: Signed shift left, clamped.
    public final class SSHLSat: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.sshl.sat" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ssub.sat`: Signed difference, clamped.
    public final class SSubSat: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ssub.sat" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ssub.with.overflow`: A signed difference, and if it wrapped.
    public final class SSubWithOverflowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ssub.with.overflow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.stackrestore`: Frees the stack back to a saved point.
    public final class StackRestoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.stackrestore" }
        public var ptr: Value { self.operand(named: "ptr") }
    }
    /// `llvm.intr.stacksave`: The top of the stack, to be restored later.
    public final class StackSaveOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.stacksave" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.stepvector`: A vector of its lanes' numbers.
    public final class StepVectorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.stepvector" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.strip.invariant.group`: A pointer in no invariant group.
    public final class StripInvariantGroupOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.strip.invariant.group" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.tan`: Tangent.
    public final class TanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.tan" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.tanh`: Hyperbolic tangent.
    public final class TanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.tanh" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.trap`: Stops the program.
    public final class Trap: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.trap" }
    }
    /// `llvm.intr.trunc`: Rounds toward zero.
    public final class FTruncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.trunc" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.uadd.sat`: Unsigned sum, clamped.
    public final class UAddSat: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.uadd.sat" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.uadd.with.overflow`: An unsigned sum and its carry.
    public final class UAddWithOverflowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.uadd.with.overflow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ucmp`: Unsigned order, as -1, 0 or 1.
    public final class UCmpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ucmp" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.umax`: The larger, unsigned.
    public final class UMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.umax" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.umin`: The smaller, unsigned.
    public final class UMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.umin" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.umul.with.overflow`: An unsigned product, and if it wrapped.
    public final class UMulWithOverflowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.umul.with.overflow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.ushl.sat`: Unsigned shift left, clamped.
    public final class USHLSat: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.ushl.sat" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.usub.sat`: Unsigned difference, clamped.
    public final class USubSat: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.usub.sat" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.usub.with.overflow`: An unsigned difference and its borrow.
    public final class USubWithOverflowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.usub.with.overflow" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vacopy`: Copies a position among variadic arguments.
    public final class VaCopyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vacopy" }
        public var destList: Value { self.operand(named: "dest_list") }
        public var srcList: Value { self.operand(named: "src_list") }
    }
    /// `llvm.intr.vaend`: Stops reading variadic arguments.
    public final class VaEndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vaend" }
        public var argList: Value { self.operand(named: "arg_list") }
    }
    /// `llvm.intr.vastart`: Starts to read variadic arguments.
    public final class VaStartOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vastart" }
        public var argList: Value { self.operand(named: "arg_list") }
    }
    /// `llvm.intr.vector.deinterleave2`: The even lanes and the odd ones.
    public final class vector_deinterleave2: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.deinterleave2" }
        public var vec: Value { self.operand(named: "vec") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.extract`: A run of lanes.
    public final class vector_extract: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.extract" }
        public var srcvec: Value { self.operand(named: "srcvec") }
        public var pos: Int? { self.read("pos") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.insert`: A vector with a run of lanes replaced.
    public final class vector_insert: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.insert" }
        public var dstvec: Value { self.operand(named: "dstvec") }
        public var srcvec: Value { self.operand(named: "srcvec") }
        public var pos: Int? { self.read("pos") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.interleave2`: The lanes of two vectors, by turns.
    public final class vector_interleave2: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.interleave2" }
        public var vec1: Value { self.operand(named: "vec1") }
        public var vec2: Value { self.operand(named: "vec2") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.add`: Sum of the lanes.
    public final class vector_reduce_add: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.add" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.and`: Bits set in all lanes.
    public final class vector_reduce_and: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.and" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fadd`: Sum, lane by lane.
    public final class vector_reduce_fadd: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fadd" }
        public var startValue: Value { self.operand(named: "start_value") }
        public var input: Value { self.operand(named: "input") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmax`: Largest, ignoring NaNs.
    public final class vector_reduce_fmax: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmax" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmaximum`: Largest, or NaN.
    public final class vector_reduce_fmaximum: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmaximum" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmin`: Smallest, ignoring NaNs.
    public final class vector_reduce_fmin: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmin" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fminimum`: Smallest, or NaN.
    public final class vector_reduce_fminimum: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fminimum" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmul`: Product, lane by lane.
    public final class vector_reduce_fmul: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmul" }
        public var startValue: Value { self.operand(named: "start_value") }
        public var input: Value { self.operand(named: "input") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.mul`: Product of the lanes.
    public final class vector_reduce_mul: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.mul" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.or`: Bits set in any lane.
    public final class vector_reduce_or: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.or" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.smax`: Largest, signed.
    public final class vector_reduce_smax: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.smax" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.smin`: Smallest, signed.
    public final class vector_reduce_smin: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.smin" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.umax`: Largest, unsigned.
    public final class vector_reduce_umax: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.umax" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.umin`: Smallest, unsigned.
    public final class vector_reduce_umin: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.umin" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.xor`: Parity of each bit.
    public final class vector_reduce_xor: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.xor" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.add`: `add` on the active lanes.
    public final class VPAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.and`: `and` on the active lanes.
    public final class VPAndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.and" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.ashr`: `ashr` on the active lanes.
    public final class VPAShrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.ashr" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fadd`: `fadd` on the active lanes.
    public final class VPFAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fadd" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fdiv`: `fdiv` on the active lanes.
    public final class VPFDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fdiv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fma`: `fma` on the active lanes.
    public final class VPFmaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fma" }
        public var op1: Value { self.operand(named: "op1") }
        public var op2: Value { self.operand(named: "op2") }
        public var op3: Value { self.operand(named: "op3") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fmul`: `fmul` on the active lanes.
    public final class VPFMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fmul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fmuladd`: `fmuladd` on the active lanes.
    public final class VPFMulAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fmuladd" }
        public var op1: Value { self.operand(named: "op1") }
        public var op2: Value { self.operand(named: "op2") }
        public var op3: Value { self.operand(named: "op3") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fneg`: `fneg` on the active lanes.
    public final class VPFNegOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fneg" }
        public var op: Value { self.operand(named: "op") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fpext`: `fpext` on the active lanes.
    public final class VPFPExtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fpext" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fptosi`: `fptosi` on the active lanes.
    public final class VPFPToSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fptosi" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fptoui`: `fptoui` on the active lanes.
    public final class VPFPToUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fptoui" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fptrunc`: `fptrunc` on the active lanes.
    public final class VPFPTruncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fptrunc" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.frem`: `frem` on the active lanes.
    public final class VPFRemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.frem" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.fsub`: `fsub` on the active lanes.
    public final class VPFSubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.fsub" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.inttoptr`: `inttoptr` on the active lanes.
    public final class VPIntToPtrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.inttoptr" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.load`: Reads the active lanes.
    public final class VPLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.load" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.lshr`: `lshr` on the active lanes.
    public final class VPLShrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.lshr" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.merge`: `select` on the leading lanes; the rest are of the second vector.
    public final class VPMergeMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.merge" }
        public var cond: Value { self.operand(named: "cond") }
        public var trueVal: Value { self.operand(named: "true_val") }
        public var falseVal: Value { self.operand(named: "false_val") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.mul`: `mul` on the active lanes.
    public final class VPMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.mul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.or`: `or` on the active lanes.
    public final class VPOrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.or" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.ptrtoint`: `ptrtoint` on the active lanes.
    public final class VPPtrToIntOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.ptrtoint" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.add`: `add` of the active lanes.
    public final class VPReduceAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.add" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.and`: `and` of the active lanes.
    public final class VPReduceAndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.and" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.fadd`: `fadd` of the active lanes.
    public final class VPReduceFAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.fadd" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.fmax`: `fmax` of the active lanes.
    public final class VPReduceFMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.fmax" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.fmin`: `fmin` of the active lanes.
    public final class VPReduceFMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.fmin" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.fmul`: `fmul` of the active lanes.
    public final class VPReduceFMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.fmul" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.mul`: `mul` of the active lanes.
    public final class VPReduceMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.mul" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.or`: `or` of the active lanes.
    public final class VPReduceOrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.or" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.smax`: `smax` of the active lanes.
    public final class VPReduceSMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.smax" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.smin`: `smin` of the active lanes.
    public final class VPReduceSMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.smin" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.umax`: `umax` of the active lanes.
    public final class VPReduceUMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.umax" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.umin`: `umin` of the active lanes.
    public final class VPReduceUMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.umin" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.reduce.xor`: `xor` of the active lanes.
    public final class VPReduceXorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.reduce.xor" }
        public var satrtValue: Value { self.operand(named: "satrt_value") }
        public var val: Value { self.operand(named: "val") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.sdiv`: `sdiv` on the active lanes.
    public final class VPSDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.sdiv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.select`: `select` on the leading lanes.
    public final class VPSelectMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.select" }
        public var cond: Value { self.operand(named: "cond") }
        public var trueVal: Value { self.operand(named: "true_val") }
        public var falseVal: Value { self.operand(named: "false_val") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.sext`: `sext` on the active lanes.
    public final class VPSExtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.sext" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.shl`: `shl` on the active lanes.
    public final class VPShlOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.shl" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.sitofp`: `sitofp` on the active lanes.
    public final class VPSIToFPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.sitofp" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.smax`: `smax` on the active lanes.
    public final class VPSMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.smax" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.smin`: `smin` on the active lanes.
    public final class VPSMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.smin" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.srem`: `srem` on the active lanes.
    public final class VPSRemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.srem" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.store`: Writes the active lanes.
    public final class VPStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.store" }
        public var val: Value { self.operand(named: "val") }
        public var ptr: Value { self.operand(named: "ptr") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
    }
    /// `llvm.intr.vp.sub`: `sub` on the active lanes.
    public final class VPSubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.sub" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.trunc`: `trunc` on the active lanes.
    public final class VPTruncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.trunc" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.udiv`: `udiv` on the active lanes.
    public final class VPUDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.udiv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.uitofp`: `uitofp` on the active lanes.
    public final class VPUIToFPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.uitofp" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.umax`: `umax` on the active lanes.
    public final class VPUMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.umax" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.umin`: `umin` on the active lanes.
    public final class VPUMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.umin" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.urem`: `urem` on the active lanes.
    public final class VPURemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.urem" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.xor`: `xor` on the active lanes.
    public final class VPXorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.xor" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vp.zext`: `zext` on the active lanes.
    public final class VPZExtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vp.zext" }
        public var src: Value { self.operand(named: "src") }
        public var mask: Value { self.operand(named: "mask") }
        public var evl: Value { self.operand(named: "evl") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vscale`: The factor by which scalable vectors are longer than their types say.
    public final class vscale: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vscale" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.inttoptr`: Integer to pointer.
    public final class IntToPtrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.inttoptr" }
        public var arg: Value { self.operand(named: "arg") }
        public var dereferenceable: DereferenceableAttr? { self.read("dereferenceable") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.invoke`: A call that goes to one block if it returns, and to another if it throws.
    public final class InvokeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.invoke" }
        public var calleeOperands: Values { self.operands(named: "callee_operands") }
        public var normalDestOperands: Values { self.operands(named: "normalDestOperands") }
        public var unwindDestOperands: Values { self.operands(named: "unwindDestOperands") }
        public var opBundleOperands: [Values] { self.operandLists(named: "op_bundle_operands") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var varCalleeType: IRType? { self.read("var_callee_type") }
        public var callee: String? { self.read("callee") }
        public var branchWeights: [Int32]? { self.read("branch_weights") }
        public var cConv: CConv? { self.read("CConv") }
        public var opBundleTags: [String]? { self.read("op_bundle_tags") }
        public var normalDest: Block { self.successor(at: 0) }
        public var unwindDest: Block { self.successor(at: 1) }
        public var result: Value? { self.results(named: "result").first }
    }
    /// `llvm.landingpad`: Receives an exception; a clause that is an array filters, and others catch.
    public final class LandingpadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.landingpad" }
        public var clauses: Values { self.operands(named: "clauses") }
        public var cleanup: Bool { self.inherent("cleanup") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.linker_options`: Arguments for the linker.
    public final class LinkerOptionsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.linker_options" }
        public var options: [String]? { self.read("options") }
    }
    /// `llvm.load`: Reads memory.
    public final class LoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.load" }
        public var addr: Value { self.operand(named: "addr") }
        public var alignment: Int? { self.read("alignment") }
        public var volatile: Bool { self.inherent("volatile_") != nil }
        public var nontemporal: Bool { self.inherent("nontemporal") != nil }
        public var invariant: Bool { self.inherent("invariant") != nil }
        public var invariantGroup: Bool { self.inherent("invariantGroup") != nil }
        public var ordering: AtomicOrdering? { self.read("ordering") }
        public var syncscope: String? { self.read("syncscope") }
        public var dereferenceable: DereferenceableAttr? { self.read("dereferenceable") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.lshr`: Shift right, filling with zeros.
    public final class LShrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.lshr" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.mlir.addressof`: The address of a global or a function.
    public final class AddressOfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.addressof" }
        public var globalName: String? { self.read("global_name") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.mlir.alias`: Another name for the address that its region returns.
    public final class AliasOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.alias" }
        public var aliasType: IRType? { self.read("alias_type") }
        public var symName: String? { self.read("sym_name") }
        public var linkage: Linkage? { self.read("linkage") }
        public var dsoLocal: Bool { self.inherent("dso_local") != nil }
        public var threadLocal: Bool { self.inherent("thread_local_") != nil }
        public var unnamedAddr: UnnamedAddr? { self.read("unnamed_addr") }
        public var visibility: Visibility? { self.read("visibility_") }
        public var initializer: Region { self.region(at: 0) }
    }
    /// `llvm.mlir.constant`: A number, a vector or an array; a float may have any type of the same format.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.constant" }
        public var value: IRAttribute? { self.read("value") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.mlir.global`: A global variable, with a value, a region that returns one, or neither.
    public final class GlobalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.global" }
        public var globalType: IRType? { self.read("global_type") }
        public var constant: Bool { self.inherent("constant") != nil }
        public var symName: String? { self.read("sym_name") }
        public var linkage: Linkage? { self.read("linkage") }
        public var dsoLocal: Bool { self.inherent("dso_local") != nil }
        public var threadLocal: Bool { self.inherent("thread_local_") != nil }
        public var externallyInitialized: Bool { self.inherent("externally_initialized") != nil }
        public var value: IRAttribute? { self.read("value") }
        public var alignment: Int? { self.read("alignment") }
        public var addrSpace: Int? { self.read("addr_space") }
        public var unnamedAddr: UnnamedAddr? { self.read("unnamed_addr") }
        public var section: String? { self.read("section") }
        public var comdat: IRAttribute? { self.read("comdat") }
        public var dbgExprs: IRAttribute? { self.read("dbg_exprs") }
        public var visibility: Visibility? { self.read("visibility_") }
        public var targetSpecificAttrs: IRAttribute? { self.read("target_specific_attrs") }
        public var initializer: Region { self.region(at: 0) }
    }
    /// `llvm.mlir.global_ctors`: Functions that run when the program is loaded.
    public final class GlobalCtorsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.global_ctors" }
        public var ctors: [String]? { self.read("ctors") }
        public var priorities: [Int]? { self.read("priorities") }
        public var data: [IRAttribute]? { self.read("data") }
    }
    /// `llvm.mlir.global_dtors`: Functions that run when the program ends.
    public final class GlobalDtorsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.global_dtors" }
        public var dtors: [String]? { self.read("dtors") }
        public var priorities: [Int]? { self.read("priorities") }
        public var data: [IRAttribute]? { self.read("data") }
    }
    /// `llvm.mlir.ifunc`: A function whose address another picks when the program is loaded.
    public final class IFuncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.ifunc" }
        public var symName: String? { self.read("sym_name") }
        public var iFuncType: IRType? { self.read("i_func_type") }
        public var resolver: String? { self.read("resolver") }
        public var resolverType: IRType? { self.read("resolver_type") }
        public var linkage: Linkage? { self.read("linkage") }
        public var dsoLocal: Bool { self.inherent("dso_local") != nil }
        public var addressSpace: Int? { self.read("address_space") }
        public var unnamedAddr: UnnamedAddr? { self.read("unnamed_addr") }
        public var visibility: Visibility? { self.read("visibility_") }
    }
    /// `llvm.mlir.none`: The empty token.
    public final class NoneTokenOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.none" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.mlir.poison`: The poison value of its type.
    public final class PoisonOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.poison" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.mlir.undef`: Any value of its type.
    public final class UndefOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.undef" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.mlir.zero`: The value whose bits are all zero.
    public final class ZeroOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mlir.zero" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.module_flags`: Settings of the whole module.
    public final class ModuleFlagsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.module_flags" }
        public var flags: [ModuleFlagAttr]? { self.read("flags") }
    }
    /// `llvm.mul`: Integer product.
    public final class MulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.mul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.or`: Bitwise or.
    public final class OrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.or" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isDisjoint: Bool { self.inherent("isDisjoint") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.ptrtoint`: Pointer to integer.
    public final class PtrToIntOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.ptrtoint" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.resume`: Lets an exception go on to the caller.
    public final class ResumeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.resume" }
        public var value: Value { self.operand(named: "value") }
    }
    /// `llvm.return`: Leaves the function.
    public final class ReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.return" }
        public var arg: Value? { self.operands(named: "arg").first }
    }
    /// `llvm.sdiv`: Signed quotient.
    public final class SDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.sdiv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.select`: One of two values.
    public final class SelectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.select" }
        public var condition: Value { self.operand(named: "condition") }
        public var trueValue: Value { self.operand(named: "trueValue") }
        public var falseValue: Value { self.operand(named: "falseValue") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.sext`: Widens an integer with its sign.
    public final class SExtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.sext" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.shl`: Shift left.
    public final class ShlOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.shl" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.shufflevector`: Lanes picked from two vectors; -1 picks poison.
    public final class ShuffleVectorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.shufflevector" }
        public var v1: Value { self.operand(named: "v1") }
        public var v2: Value { self.operand(named: "v2") }
        public var mask: [Int32]? { self.read("mask") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.sitofp`: Signed integer to float.
    public final class SIToFPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.sitofp" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.srem`: Signed remainder.
    public final class SRemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.srem" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.store`: Writes memory.
    public final class StoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.store" }
        public var value: Value { self.operand(named: "value") }
        public var addr: Value { self.operand(named: "addr") }
        public var alignment: Int? { self.read("alignment") }
        public var volatile: Bool { self.inherent("volatile_") != nil }
        public var nontemporal: Bool { self.inherent("nontemporal") != nil }
        public var invariantGroup: Bool { self.inherent("invariantGroup") != nil }
        public var ordering: AtomicOrdering? { self.read("ordering") }
        public var syncscope: String? { self.read("syncscope") }
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
    }
    /// `llvm.sub`: Integer difference.
    public final class SubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.sub" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.switch`: Jumps to the block whose case equals an integer, or else to the default.
    public final class SwitchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.switch" }
        public var value: Value { self.operand(named: "value") }
        public var defaultOperands: Values { self.operands(named: "defaultOperands") }
        public var caseOperands: [Values] { self.operandLists(named: "caseOperands") }
        public var caseValues: IRAttribute? { self.read("case_values") }
        public var branchWeights: [Int32]? { self.read("branch_weights") }
        public var defaultDestination: Block { self.successor(at: 0) }
        public var caseDestinations: HandleList<Block> { self.successors(from: 1) }
    }
    /// `llvm.trunc`: Narrows an integer.
    public final class TruncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.trunc" }
        public var arg: Value { self.operand(named: "arg") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.udiv`: Unsigned quotient.
    public final class UDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.udiv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.uitofp`: Unsigned integer to float.
    public final class UIToFPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.uitofp" }
        public var arg: Value { self.operand(named: "arg") }
        public var nonNeg: Bool { self.inherent("nonNeg") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.unreachable`: Marks a place that control never reaches.
    public final class UnreachableOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.unreachable" }
    }
    /// `llvm.urem`: Unsigned remainder.
    public final class URemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.urem" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.va_arg`: The next variadic argument.
    public final class VaArgOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.va_arg" }
        public var arg: Value { self.operand(named: "arg") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.xor`: Bitwise exclusive or.
    public final class XOrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.xor" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.zext`: Widens an integer with zeros.
    public final class ZExtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.zext" }
        public var arg: Value { self.operand(named: "arg") }
        public var nonNeg: Bool { self.inherent("nonNeg") != nil }
        public var res: Value { self.result(named: "res") }
    }
    /// A call for each op of `llvm`.
    public struct Calls {
        let builder: Builder
        /// `llvm.add`: Integer sum.
        @discardableResult public func add(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("llvm.add", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.add", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value() }
        /// `llvm.addrspacecast`: A pointer into another address space.
        @discardableResult public func addrspacecast(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.addrspacecast", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.alloca`: Room on the stack.
        @discardableResult public func alloca(_ arraySize: Value, elemType: any TypeConvertible, alignment: Int? = nil, inalloca: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.alloca", .init(file, line, column)).operand(arraySize).attribute("elem_type", elemType, .type).attribute("alignment", alignment, .integer(.i64)).flag("inalloca", inalloca).result("res", resultType).value() }
        /// `llvm.and`: Bitwise and.
        @discardableResult public func and(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.and", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `llvm.ashr`: Shift right, filling with the sign.
        @discardableResult public func ashr(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("llvm.ashr", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.ashr", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `llvm.atomicrmw`: Combines memory with a value in one indivisible step, and gives what it held.
        @discardableResult public func atomicrmw(_ ptr: Value, _ val: Value, binOp: AtomicBinOp, ordering: AtomicOrdering, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, syncscope: String? = nil, alignment: Int? = nil, volatile: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.atomicrmw", .init(file, line, column)).operand(ptr).operand(val).attribute("bin_op", binOp).attribute("ordering", ordering).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("syncscope", syncscope).attribute("alignment", alignment, .integer(.i64)).flag("volatile_", volatile).value() }
        /// `llvm.bitcast`: The same bits as another type.
        @discardableResult public func bitcast(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.bitcast", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.blockaddress`: The address of a tagged block.
        @discardableResult public func blockaddress(blockAddr: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.blockaddress", .init(file, line, column), attribute: builder.named("block_addr", blockAddr), resultType: resultType) }
        /// `llvm.blocktag`: Names its block, so that its address can be taken.
        @discardableResult public func blocktag(tag: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BlockTagOp { try builder.draft("llvm.blocktag", .init(file, line, column)).attribute("tag", tag).operation() }
        /// `llvm.br`: Jumps to a block.
        @discardableResult public func br(_ destOperands: [Value] = [], loopAnnotation: (any AttributeConvertible)? = nil, dest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BrOp { try builder.draft("llvm.br", .init(file, line, column)).operands(destOperands).attribute("loop_annotation", loopAnnotation).successors([dest]).operation() }
        /// `llvm.call`: Calls a function by name, or through its first operand.
        @discardableResult public func call(calleeOperands: [Value] = [], opBundleOperands: [[Value]] = [], varCalleeType: (any TypeConvertible)? = nil, callee: String? = nil, fastmathFlags: FastmathFlags? = nil, cConv: CConv? = nil, tailCallKind: TailCallKind? = nil, memoryEffects: (any AttributeConvertible)? = nil, convergent: Bool = false, noUnwind: Bool = false, willReturn: Bool = false, opBundleTags: (any AttributeConvertible)? = nil, argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, noInline: Bool = false, alwaysInline: Bool = false, inlineHint: Bool = false, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallOp { try builder.draft("llvm.call", .init(file, line, column)).operands(calleeOperands).operandLists(opBundleOperands).attribute("var_callee_type", varCalleeType, .type).attribute("callee", callee, .symbol).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).attribute("CConv", cConv, .wrapped("llvm.cconv")).attribute("TailCallKind", tailCallKind, .wrapped("llvm.tailcallkind")).attribute("memory_effects", memoryEffects).flag("convergent", convergent).flag("no_unwind", noUnwind).flag("will_return", willReturn).attribute("op_bundle_tags", opBundleTags).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).flag("no_inline", noInline).flag("always_inline", alwaysInline).flag("inline_hint", inlineHint).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).result("result", resultType).operation() }
        /// `llvm.call_intrinsic`: Calls any intrinsic, by its name in LLVM.
        @discardableResult public func callIntrinsic(intrin: String, args: [Value] = [], opBundleOperands: [[Value]] = [], argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, fastmathFlags: FastmathFlags? = nil, opBundleTags: [String]? = nil, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallIntrinsicOp { try builder.draft("llvm.call_intrinsic", .init(file, line, column)).operands(args).operandLists(opBundleOperands).attribute("intrin", intrin).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).attribute("op_bundle_tags", opBundleTags, .list(.itself)).result("results", resultType).operation() }
        /// `llvm.cmpxchg`: Stores a value if memory holds the expected one; gives what it held, and whether it stored.
        @discardableResult public func cmpxchg(_ ptr: Value, _ cmp: Value, _ val: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, syncscope: String? = nil, alignment: Int? = nil, volatile: Bool = false, successOrdering: AtomicOrdering, failureOrdering: AtomicOrdering, weak: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.cmpxchg", .init(file, line, column)).operand(ptr).operand(cmp).operand(val).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("syncscope", syncscope).attribute("alignment", alignment, .integer(.i64)).flag("volatile_", volatile).attribute("success_ordering", successOrdering).attribute("failure_ordering", failureOrdering).flag("weak", weak).value() }
        /// `llvm.comdat`: Holds the groups of symbols that the linker keeps or drops together.
        @discardableResult public func comdat(symName: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ComdatOp { try builder.draft("llvm.comdat", .init(file, line, column)).attribute("sym_name", symName).operation() }
        /// `llvm.comdat_selector`: One group of symbols that the linker keeps or drops together.
        @discardableResult public func comdatSelector(symName: String, comdat: Comdat, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ComdatSelectorOp { try builder.draft("llvm.comdat_selector", .init(file, line, column)).attribute("sym_name", symName).attribute("comdat", comdat).operation() }
        /// `llvm.cond_br`: Jumps to one of two blocks.
        @discardableResult public func condBr(_ condition: Value, trueDestOperands: [Value] = [], falseDestOperands: [Value] = [], branchWeights: [Int32]? = nil, loopAnnotation: (any AttributeConvertible)? = nil, trueDest: Block, falseDest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CondBrOp { try builder.draft("llvm.cond_br", .init(file, line, column)).operand(condition).operands(trueDestOperands).operands(falseDestOperands).attribute("branch_weights", branchWeights, .numbers()).attribute("loop_annotation", loopAnnotation).successors([trueDest]).successors([falseDest]).operation() }
        /// `llvm.dso_local_equivalent`: The address of something in this shared object that acts as a function does.
        @discardableResult public func dsoLocalEquivalent(functionName: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.dso_local_equivalent", .init(file, line, column)).attribute("function_name", functionName, .symbol).result("res", resultType).value() }
        /// `llvm.extractelement`: An element of a vector.
        @discardableResult public func extractelement(_ vector: Value, _ position: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.extractelement", .init(file, line, column), vector, position) }
        /// `llvm.extractvalue`: A member of a struct or an array.
        @discardableResult public func extractvalue(_ container: Value, position: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.extractvalue", .init(file, line, column)).operand(container).attribute("position", position, .numbers()).result("res", resultType).value() }
        /// `llvm.fadd`: Float sum.
        @discardableResult public func fadd(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.fadd", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.fadd", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.fcmp`: Compares floats.
        @discardableResult public func fcmp(_ lhs: Value, _ rhs: Value, predicate: FCmpPredicate, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.fcmp", .init(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate)) }; return try builder.draft("llvm.fcmp", .init(file, line, column)).operand(lhs).operand(rhs).attribute("predicate", predicate).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.fdiv`: Float quotient.
        @discardableResult public func fdiv(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.fdiv", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.fdiv", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.fence`: Orders the memory accesses around it.
        @discardableResult public func fence(ordering: AtomicOrdering, syncscope: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FenceOp { try builder.draft("llvm.fence", .init(file, line, column)).attribute("ordering", ordering).attribute("syncscope", syncscope).operation() }
        /// `llvm.fmul`: Float product.
        @discardableResult public func fmul(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.fmul", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.fmul", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.fneg`: Float negation.
        @discardableResult public func fneg(_ operand: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.fneg", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("llvm.fneg", .init(file, line, column)).operand(operand).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.fpext`: Widens a float.
        @discardableResult public func fpext(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.fpext", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.fptosi`: Float to signed integer.
        @discardableResult public func fptosi(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.fptosi", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.fptoui`: Float to unsigned integer.
        @discardableResult public func fptoui(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.fptoui", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.fptrunc`: Narrows a float.
        @discardableResult public func fptrunc(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.fptrunc", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.freeze`: Turns poison into some fixed value.
        @discardableResult public func freeze(_ val: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.freeze", .init(file, line, column), val, typeOf: val) }
        /// `llvm.frem`: Float remainder.
        @discardableResult public func frem(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.frem", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.frem", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.fsub`: Float difference.
        @discardableResult public func fsub(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.fsub", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.fsub", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.func`: A function: a definition if it has a body, otherwise a declaration.
        @discardableResult public func `func`(symName: String, symVisibility: String? = nil, functionType: any TypeConvertible, linkage: Linkage? = nil, dsoLocal: Bool = false, cConv: CConv? = nil, comdat: (any AttributeConvertible)? = nil, convergent: (any AttributeConvertible)? = nil, personality: (any AttributeConvertible)? = nil, garbageCollector: (any AttributeConvertible)? = nil, passthrough: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, functionEntryCount: (any AttributeConvertible)? = nil, memoryEffects: (any AttributeConvertible)? = nil, visibility: Visibility? = nil, armStreaming: (any AttributeConvertible)? = nil, armLocallyStreaming: (any AttributeConvertible)? = nil, armStreamingCompatible: (any AttributeConvertible)? = nil, armNewZa: (any AttributeConvertible)? = nil, armInZa: (any AttributeConvertible)? = nil, armOutZa: (any AttributeConvertible)? = nil, armInoutZa: (any AttributeConvertible)? = nil, armPreservesZa: (any AttributeConvertible)? = nil, section: String? = nil, unnamedAddr: UnnamedAddr? = nil, alignment: Int? = nil, vscaleRange: (any AttributeConvertible)? = nil, framePointer: (any AttributeConvertible)? = nil, targetCpu: (any AttributeConvertible)? = nil, tuneCpu: (any AttributeConvertible)? = nil, reciprocalEstimates: (any AttributeConvertible)? = nil, preferVectorWidth: (any AttributeConvertible)? = nil, targetFeatures: (any AttributeConvertible)? = nil, noInfsFpMath: (any AttributeConvertible)? = nil, noNansFpMath: (any AttributeConvertible)? = nil, noSignedZerosFpMath: (any AttributeConvertible)? = nil, denormalFpMath: (any AttributeConvertible)? = nil, denormalFpMathF32: (any AttributeConvertible)? = nil, fpContract: (any AttributeConvertible)? = nil, instrumentFunctionEntry: (any AttributeConvertible)? = nil, instrumentFunctionExit: (any AttributeConvertible)? = nil, noInline: Bool = false, alwaysInline: Bool = false, inlineHint: Bool = false, noUnwind: Bool = false, willReturn: Bool = false, optimizeNone: Bool = false, vecTypeHint: (any AttributeConvertible)? = nil, workGroupSizeHint: (any AttributeConvertible)? = nil, reqdWorkGroupSize: (any AttributeConvertible)? = nil, intelReqdSubGroupSize: (any AttributeConvertible)? = nil, uwtableKind: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> LLVMFuncOp { try builder.draft("llvm.func", .init(file, line, column)).attribute("sym_name", symName).attribute("sym_visibility", symVisibility).attribute("function_type", functionType, .type).attribute("linkage", linkage, .wrapped("llvm.linkage")).flag("dso_local", dsoLocal).attribute("CConv", cConv, .wrapped("llvm.cconv")).attribute("comdat", comdat).attribute("convergent", convergent).attribute("personality", personality).attribute("garbageCollector", garbageCollector).attribute("passthrough", passthrough).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("function_entry_count", functionEntryCount).attribute("memory_effects", memoryEffects).attribute("visibility_", visibility).attribute("arm_streaming", armStreaming).attribute("arm_locally_streaming", armLocallyStreaming).attribute("arm_streaming_compatible", armStreamingCompatible).attribute("arm_new_za", armNewZa).attribute("arm_in_za", armInZa).attribute("arm_out_za", armOutZa).attribute("arm_inout_za", armInoutZa).attribute("arm_preserves_za", armPreservesZa).attribute("section", section).attribute("unnamed_addr", unnamedAddr).attribute("alignment", alignment, .integer(.i64)).attribute("vscale_range", vscaleRange).attribute("frame_pointer", framePointer).attribute("target_cpu", targetCpu).attribute("tune_cpu", tuneCpu).attribute("reciprocal_estimates", reciprocalEstimates).attribute("prefer_vector_width", preferVectorWidth).attribute("target_features", targetFeatures).attribute("no_infs_fp_math", noInfsFpMath).attribute("no_nans_fp_math", noNansFpMath).attribute("no_signed_zeros_fp_math", noSignedZerosFpMath).attribute("denormal_fp_math", denormalFpMath).attribute("denormal_fp_math_f32", denormalFpMathF32).attribute("fp_contract", fpContract).attribute("instrument_function_entry", instrumentFunctionEntry).attribute("instrument_function_exit", instrumentFunctionExit).flag("no_inline", noInline).flag("always_inline", alwaysInline).flag("inline_hint", inlineHint).flag("no_unwind", noUnwind).flag("will_return", willReturn).flag("optimize_none", optimizeNone).attribute("vec_type_hint", vecTypeHint).attribute("work_group_size_hint", workGroupSizeHint).attribute("reqd_work_group_size", reqdWorkGroupSize).attribute("intel_reqd_sub_group_size", intelReqdSubGroupSize).attribute("uwtable_kind", uwtableKind).operation() }
        /// `llvm.getelementptr`: The address of an element or a member.
        @discardableResult public func getelementptr(_ base: Value, dynamicIndices: [Value] = [], rawConstantIndices: [Int32], elemType: any TypeConvertible, noWrapFlags: GEPNoWrapFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.getelementptr", .init(file, line, column)).operand(base).operands(dynamicIndices).attribute("rawConstantIndices", rawConstantIndices, .numbers()).attribute("elem_type", elemType, .type).attribute("noWrapFlags", noWrapFlags).result("res", resultType).value() }
        /// `llvm.icmp`: Compares integers or pointers.
        @discardableResult public func icmp(_ lhs: Value, _ rhs: Value, predicate: ICmpPredicate, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.icmp", .init(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate)) }
        /// `llvm.indirectbr`: Jumps to the one of its successors that has an address.
        @discardableResult public func indirectbr(_ addr: Value, succOperands: [[Value]] = [], successorsSuccessor: [Block] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IndirectBrOp { try builder.draft("llvm.indirectbr", .init(file, line, column)).operand(addr).operandLists(succOperands).successors(successorsSuccessor).operation() }
        /// `llvm.inline_asm`: Assembly text, with constraints on where its operands are.
        @discardableResult public func inlineAsm(_ operands: [Value] = [], asmString: String, constraints: String, hasSideEffects: Bool = false, isAlignStack: Bool = false, tailCallKind: TailCallKind? = nil, asmDialect: AsmDialect? = nil, operandAttrs: [any AttributeConvertible]? = nil, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> InlineAsmOp { try builder.draft("llvm.inline_asm", .init(file, line, column)).operands(operands).attribute("asm_string", asmString).attribute("constraints", constraints).flag("has_side_effects", hasSideEffects).flag("is_align_stack", isAlignStack).attribute("tail_call_kind", tailCallKind, .wrapped("llvm.tailcallkind")).attribute("asm_dialect", asmDialect).attribute("operand_attrs", operandAttrs, .list(.convertible)).result("res", resultType).operation() }
        /// `llvm.insertelement`: A vector with one element replaced.
        @discardableResult public func insertelement(_ vector: Value, _ value: Value, _ position: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.insertelement", .init(file, line, column), vector, value, position, typeOf: vector) }
        /// `llvm.insertvalue`: A struct or an array with one member replaced.
        @discardableResult public func insertvalue(_ container: Value, _ value: Value, position: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.insertvalue", .init(file, line, column)).operand(container).operand(value).attribute("position", position, .numbers()).value() }
        /// `llvm.intr.abs`: Magnitude of a signed integer.
        @discardableResult public func intrAbs(_ `in`: Value, isIntMinPoison: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.abs", .init(file, line, column)).operand(`in`).attribute("is_int_min_poison", isIntMinPoison, .integer(.i1)).result("res", resultType).value() }
        /// `llvm.intr.acos`: Arc cosine.
        @discardableResult public func intrAcos(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.acos", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.acos", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.asin`: Arc sine.
        @discardableResult public func intrAsin(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.asin", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.asin", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.assume`: Promises that a condition holds.
        @discardableResult public func intrAssume(_ cond: Value, opBundleOperands: [[Value]] = [], opBundleTags: [String]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AssumeOp { try builder.draft("llvm.intr.assume", .init(file, line, column)).operand(cond).operandLists(opBundleOperands).attribute("op_bundle_tags", opBundleTags, .list(.itself)).operation() }
        /// `llvm.intr.atan`: Arc tangent.
        @discardableResult public func intrAtan(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.atan", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.atan", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.atan2`: The angle of a point.
        @discardableResult public func intrAtan2(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.atan2", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.atan2", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.bitreverse`: The bits in reverse order.
        @discardableResult public func intrBitreverse(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.bitreverse", .init(file, line, column), `in`, typeOf: `in`) }
        /// `llvm.intr.bswap`: The bytes in reverse order.
        @discardableResult public func intrBswap(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.bswap", .init(file, line, column), `in`, typeOf: `in`) }
        /// `llvm.intr.ceil`: Rounds up.
        @discardableResult public func intrCeil(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.ceil", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.ceil", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.copysign`: One float with the sign of another.
        @discardableResult public func intrCopysign(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.copysign", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.copysign", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.cos`: Cosine.
        @discardableResult public func intrCos(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.cos", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.cos", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.cosh`: Hyperbolic cosine.
        @discardableResult public func intrCosh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.cosh", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.cosh", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.ctlz`: Counts leading zeros.
        @discardableResult public func intrCtlz(_ `in`: Value, isZeroPoison: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.ctlz", .init(file, line, column)).operand(`in`).attribute("is_zero_poison", isZeroPoison, .integer(.i1)).value() }
        /// `llvm.intr.ctpop`: Counts set bits.
        @discardableResult public func intrCtpop(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.ctpop", .init(file, line, column), `in`, typeOf: `in`) }
        /// `llvm.intr.cttz`: Counts trailing zeros.
        @discardableResult public func intrCttz(_ `in`: Value, isZeroPoison: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.cttz", .init(file, line, column)).operand(`in`).attribute("is_zero_poison", isZeroPoison, .integer(.i1)).value() }
        /// `llvm.intr.dbg.declare`: Tells a debugger the address of a variable.
        @discardableResult public func intrDbgDeclare(_ addr: Value, varInfo: any AttributeConvertible, locationExpr: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DbgDeclareOp { try builder.draft("llvm.intr.dbg.declare", .init(file, line, column)).operand(addr).attribute("varInfo", varInfo).attribute("locationExpr", locationExpr).operation() }
        /// `llvm.intr.dbg.label`: Tells a debugger where a label is.
        @discardableResult public func intrDbgLabel(label: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DbgLabelOp { try builder.draft("llvm.intr.dbg.label", .init(file, line, column)).attribute("label", label).operation() }
        /// `llvm.intr.dbg.value`: Tells a debugger the value of a variable.
        @discardableResult public func intrDbgValue(_ value: Value, varInfo: any AttributeConvertible, locationExpr: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DbgValueOp { try builder.draft("llvm.intr.dbg.value", .init(file, line, column)).operand(value).attribute("varInfo", varInfo).attribute("locationExpr", locationExpr).operation() }
        /// `llvm.intr.debugtrap`: Stops in a debugger.
        @discardableResult public func intrDebugtrap(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DebugTrap { try builder.draft("llvm.intr.debugtrap", .init(file, line, column)).operation() }
        /// `llvm.intr.eh.typeid.for`: The number by which a landing pad tells a type of exception.
        @discardableResult public func intrEhTypeidFor(_ typeInfo: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.eh.typeid.for", .init(file, line, column), typeInfo, resultType: resultType) }
        /// `llvm.intr.exp`: Power of e.
        @discardableResult public func intrExp(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.exp", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.exp", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.exp10`: Power of ten.
        @discardableResult public func intrExp10(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.exp10", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.exp10", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.exp2`: Power of two.
        @discardableResult public func intrExp2(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.exp2", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.exp2", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.expect`: An integer that is likely to equal another.
        @discardableResult public func intrExpect(_ val: Value, _ expected: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.expect", .init(file, line, column), val, expected, typeOf: val) }
        /// `llvm.intr.experimental.noalias.scope.decl`: Where an alias scope starts.
        @discardableResult public func intrExperimentalNoaliasScopeDecl(scope: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> NoAliasScopeDeclOp { try builder.draft("llvm.intr.experimental.noalias.scope.decl", .init(file, line, column)).attribute("scope", scope).operation() }
        /// `llvm.intr.fabs`: Magnitude.
        @discardableResult public func intrFabs(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.fabs", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.fabs", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.floor`: Rounds down.
        @discardableResult public func intrFloor(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.floor", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.floor", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.fma`: A product and a sum, rounded once.
        @discardableResult public func intrFma(_ a: Value, _ b: Value, _ c: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.fma", .init(file, line, column), a, b, c, typeOf: a) }; return try builder.draft("llvm.intr.fma", .init(file, line, column)).operand(a).operand(b).operand(c).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.fmuladd`: A product and a sum, fused if that is faster.
        @discardableResult public func intrFmuladd(_ a: Value, _ b: Value, _ c: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.fmuladd", .init(file, line, column), a, b, c, typeOf: a) }; return try builder.draft("llvm.intr.fmuladd", .init(file, line, column)).operand(a).operand(b).operand(c).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.frexp`: A float's fraction and exponent.
        @discardableResult public func intrFrexp(_ val: Value, fastmathFlags: FastmathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.frexp", .init(file, line, column), val, resultType: resultType) }; return try builder.draft("llvm.intr.frexp", .init(file, line, column)).operand(val).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).result("res", resultType).value() }
        /// `llvm.intr.fshl`: The high half of two joined integers, shifted left.
        @discardableResult public func intrFshl(_ a: Value, _ b: Value, _ c: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.fshl", .init(file, line, column), a, b, c, typeOf: a) }
        /// `llvm.intr.fshr`: The low half of two joined integers, shifted right.
        @discardableResult public func intrFshr(_ a: Value, _ b: Value, _ c: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.fshr", .init(file, line, column), a, b, c, typeOf: a) }
        /// `llvm.intr.get.active.lane.mask`: A mask of the lanes whose number, added to a base, is below a bound.
        @discardableResult public func intrGetActiveLaneMask(_ base: Value, _ n: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.get.active.lane.mask", .init(file, line, column), base, n, resultType: resultType) }
        /// `llvm.intr.invariant.end`: Some bytes may change again.
        @discardableResult public func intrInvariantEnd(_ start: Value, _ ptr: Value, size: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> InvariantEndOp { try builder.draft("llvm.intr.invariant.end", .init(file, line, column)).operand(start).operand(ptr).attribute("size", size, .integer(.i64)).operation() }
        /// `llvm.intr.invariant.start`: Some bytes stop changing.
        @discardableResult public func intrInvariantStart(_ ptr: Value, size: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.invariant.start", .init(file, line, column)).operand(ptr).attribute("size", size, .integer(.i64)).value() }
        /// `llvm.intr.is.fpclass`: Whether a float is in one of the classes whose bits are set.
        @discardableResult public func intrIsFpclass(_ `in`: Value, bit: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.is.fpclass", .init(file, line, column)).operand(`in`).attribute("bit", bit, .integer(.i32)).result("res", resultType).value() }
        /// `llvm.intr.launder.invariant.group`: A pointer in a new invariant group.
        @discardableResult public func intrLaunderInvariantGroup(_ ptr: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.launder.invariant.group", .init(file, line, column), ptr) }
        /// `llvm.intr.ldexp`: A float times a power of two.
        @discardableResult public func intrLdexp(_ val: Value, _ power: Value, fastmathFlags: FastmathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.ldexp", .init(file, line, column), val, power, resultType: resultType) }; return try builder.draft("llvm.intr.ldexp", .init(file, line, column)).operand(val).operand(power).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).result("res", resultType).value() }
        /// `llvm.intr.lifetime.end`: A stack slot goes out of use.
        @discardableResult public func intrLifetimeEnd(_ ptr: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> LifetimeEndOp { try builder.draft("llvm.intr.lifetime.end", .init(file, line, column)).operand(ptr).operation() }
        /// `llvm.intr.lifetime.start`: A stack slot comes into use.
        @discardableResult public func intrLifetimeStart(_ ptr: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> LifetimeStartOp { try builder.draft("llvm.intr.lifetime.start", .init(file, line, column)).operand(ptr).operation() }
        /// `llvm.intr.llrint`: Rounds to a `long long` in the current mode.
        @discardableResult public func intrLlrint(_ val: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.llrint", .init(file, line, column), val, resultType: resultType) }
        /// `llvm.intr.llround`: Rounds to a `long long`, halves away from zero.
        @discardableResult public func intrLlround(_ val: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.llround", .init(file, line, column), val, resultType: resultType) }
        /// `llvm.intr.log`: Natural logarithm.
        @discardableResult public func intrLog(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.log", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.log", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.log10`: Logarithm to base ten.
        @discardableResult public func intrLog10(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.log10", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.log10", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.log2`: Logarithm to base two.
        @discardableResult public func intrLog2(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.log2", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.log2", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.lrint`: Rounds to a `long` in the current mode.
        @discardableResult public func intrLrint(_ val: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.lrint", .init(file, line, column), val, resultType: resultType) }
        /// `llvm.intr.lround`: Rounds to a `long`, halves away from zero.
        @discardableResult public func intrLround(_ val: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.lround", .init(file, line, column), val, resultType: resultType) }
        /// `llvm.intr.masked.compressstore`: Writes the lanes whose mask is set to adjacent elements.
        @discardableResult public func intrMaskedCompressstore(_ value: Value, _ ptr: Value, _ mask: Value, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> masked_compressstore { try builder.draft("llvm.intr.masked.compressstore", .init(file, line, column)).operand(value).operand(ptr).operand(mask).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).operation() }
        /// `llvm.intr.masked.expandload`: Reads adjacent elements into the lanes whose mask is set.
        @discardableResult public func intrMaskedExpandload(_ ptr: Value, _ mask: Value, _ passthru: Value, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if argAttrs == nil, resAttrs == nil { return try builder.value("llvm.intr.masked.expandload", .init(file, line, column), ptr, mask, passthru, resultType: resultType) }; return try builder.draft("llvm.intr.masked.expandload", .init(file, line, column)).operand(ptr).operand(mask).operand(passthru).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).result("res", resultType).value() }
        /// `llvm.intr.masked.gather`: Reads each lane whose mask is set from its own address.
        @discardableResult public func intrMaskedGather(_ ptrs: Value, _ mask: Value, passThru: [Value] = [], alignment: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.masked.gather", .init(file, line, column)).operand(ptrs).operand(mask).operands(passThru).attribute("alignment", alignment, .integer(.i32)).result("res", resultType).value() }
        /// `llvm.intr.masked.load`: Reads the lanes whose mask is set.
        @discardableResult public func intrMaskedLoad(_ data: Value, _ mask: Value, passThru: Value? = nil, alignment: Int, nontemporal: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.masked.load", .init(file, line, column)).operand(data).operand(mask).operand(passThru).attribute("alignment", alignment, .integer(.i32)).flag("nontemporal", nontemporal).result("res", resultType).value() }
        /// `llvm.intr.masked.scatter`: Writes each lane whose mask is set to its own address.
        @discardableResult public func intrMaskedScatter(_ value: Value, _ ptrs: Value, _ mask: Value, alignment: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> masked_scatter { try builder.draft("llvm.intr.masked.scatter", .init(file, line, column)).operand(value).operand(ptrs).operand(mask).attribute("alignment", alignment, .integer(.i32)).operation() }
        /// `llvm.intr.masked.store`: Writes the lanes whose mask is set.
        @discardableResult public func intrMaskedStore(_ value: Value, _ data: Value, _ mask: Value, alignment: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaskedStoreOp { try builder.draft("llvm.intr.masked.store", .init(file, line, column)).operand(value).operand(data).operand(mask).attribute("alignment", alignment, .integer(.i32)).operation() }
        /// `llvm.intr.matrix.column.major.load`: Reads a matrix whose columns are a stride apart.
        @discardableResult public func intrMatrixColumnMajorLoad(_ data: Value, _ stride: Value, isVolatile: Int, rows: Int, columns: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.matrix.column.major.load", .init(file, line, column)).operand(data).operand(stride).attribute("isVolatile", isVolatile, .integer(.i1)).attribute("rows", rows, .integer(.i32)).attribute("columns", columns, .integer(.i32)).result("res", resultType).value() }
        /// `llvm.intr.matrix.column.major.store`: Writes a matrix whose columns are a stride apart.
        @discardableResult public func intrMatrixColumnMajorStore(_ matrix: Value, _ data: Value, _ stride: Value, isVolatile: Int, rows: Int, columns: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MatrixColumnMajorStoreOp { try builder.draft("llvm.intr.matrix.column.major.store", .init(file, line, column)).operand(matrix).operand(data).operand(stride).attribute("isVolatile", isVolatile, .integer(.i1)).attribute("rows", rows, .integer(.i32)).attribute("columns", columns, .integer(.i32)).operation() }
        /// `llvm.intr.matrix.multiply`: The product of two matrices that are stored by columns.
        @discardableResult public func intrMatrixMultiply(_ lhs: Value, _ rhs: Value, lhsRows: Int, lhsColumns: Int, rhsColumns: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.matrix.multiply", .init(file, line, column)).operand(lhs).operand(rhs).attribute("lhs_rows", lhsRows, .integer(.i32)).attribute("lhs_columns", lhsColumns, .integer(.i32)).attribute("rhs_columns", rhsColumns, .integer(.i32)).result("res", resultType).value() }
        /// `llvm.intr.matrix.transpose`: A matrix with its rows as columns.
        @discardableResult public func intrMatrixTranspose(_ matrix: Value, rows: Int, columns: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.matrix.transpose", .init(file, line, column)).operand(matrix).attribute("rows", rows, .integer(.i32)).attribute("columns", columns, .integer(.i32)).result("res", resultType).value() }
        /// `llvm.intr.maximum`: The larger, or NaN.
        @discardableResult public func intrMaximum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.maximum", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.maximum", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.maxnum`: The larger, ignoring a NaN.
        @discardableResult public func intrMaxnum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.maxnum", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.maxnum", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.memcpy`: Copies bytes that do not overlap.
        @discardableResult public func intrMemcpy(_ dst: Value, _ src: Value, _ len: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemcpyOp { try builder.draft("llvm.intr.memcpy", .init(file, line, column)).operand(dst).operand(src).operand(len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.memcpy.inline`: Copies a fixed number of bytes, with no call.
        @discardableResult public func intrMemcpyInline(_ dst: Value, _ src: Value, len: any AttributeConvertible, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemcpyInlineOp { try builder.draft("llvm.intr.memcpy.inline", .init(file, line, column)).operand(dst).operand(src).attribute("len", len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.memmove`: Copies bytes that may overlap.
        @discardableResult public func intrMemmove(_ dst: Value, _ src: Value, _ len: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemmoveOp { try builder.draft("llvm.intr.memmove", .init(file, line, column)).operand(dst).operand(src).operand(len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.memset`: Fills memory with a byte.
        @discardableResult public func intrMemset(_ dst: Value, _ val: Value, _ len: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemsetOp { try builder.draft("llvm.intr.memset", .init(file, line, column)).operand(dst).operand(val).operand(len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.memset.inline`: Fills a fixed number of bytes, with no call.
        @discardableResult public func intrMemsetInline(_ dst: Value, _ val: Value, len: any AttributeConvertible, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemsetInlineOp { try builder.draft("llvm.intr.memset.inline", .init(file, line, column)).operand(dst).operand(val).attribute("len", len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.minimum`: The smaller, or NaN.
        @discardableResult public func intrMinimum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.minimum", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.minimum", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.minnum`: The smaller, ignoring a NaN.
        @discardableResult public func intrMinnum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.minnum", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.minnum", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.nearbyint`: Rounds in the current mode, quietly.
        @discardableResult public func intrNearbyint(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.nearbyint", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.nearbyint", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.pow`: A float to a float power.
        @discardableResult public func intrPow(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.pow", .init(file, line, column), a, b, typeOf: a) }; return try builder.draft("llvm.intr.pow", .init(file, line, column)).operand(a).operand(b).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.powi`: A float to an integer power.
        @discardableResult public func intrPowi(_ val: Value, _ power: Value, fastmathFlags: FastmathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.powi", .init(file, line, column), val, power, resultType: resultType) }; return try builder.draft("llvm.intr.powi", .init(file, line, column)).operand(val).operand(power).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).result("res", resultType).value() }
        /// `llvm.intr.prefetch`: Asks for memory to be brought into a cache.
        @discardableResult public func intrPrefetch(_ addr: Value, rw: Int, hint: Int, cache: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Prefetch { try builder.draft("llvm.intr.prefetch", .init(file, line, column)).operand(addr).attribute("rw", rw, .integer(.i32)).attribute("hint", hint, .integer(.i32)).attribute("cache", cache, .integer(.i32)).operation() }
        /// `llvm.intr.rint`: Rounds in the current mode.
        @discardableResult public func intrRint(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.rint", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.rint", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.round`: Rounds halves away from zero.
        @discardableResult public func intrRound(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.round", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.round", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.roundeven`: Rounds halves to even.
        @discardableResult public func intrRoundeven(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.roundeven", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.roundeven", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.sadd.sat`: Signed sum, clamped.
        @discardableResult public func intrSaddSat(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.sadd.sat", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.sadd.with.overflow`: A signed sum, and if it wrapped.
        @discardableResult public func intrSaddWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.sadd.with.overflow", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.scmp`: Signed order, as -1, 0 or 1.
        @discardableResult public func intrScmp(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.scmp", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.sin`: Sine.
        @discardableResult public func intrSin(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.sin", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.sin", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.sincos`: Sine and cosine.
        @discardableResult public func intrSincos(_ val: Value, fastmathFlags: FastmathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.sincos", .init(file, line, column), val, resultType: resultType) }; return try builder.draft("llvm.intr.sincos", .init(file, line, column)).operand(val).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).result("res", resultType).value() }
        /// `llvm.intr.sinh`: Hyperbolic sine.
        @discardableResult public func intrSinh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.sinh", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.sinh", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.smax`: The larger, signed.
        @discardableResult public func intrSmax(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.smax", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.smin`: The smaller, signed.
        @discardableResult public func intrSmin(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.smin", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.smul.with.overflow`: A signed product, and if it wrapped.
        @discardableResult public func intrSmulWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.smul.with.overflow", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.sqrt`: Square root.
        @discardableResult public func intrSqrt(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.sqrt", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.sqrt", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.sshl.sat`: Signed shift left, clamped.
        @discardableResult public func intrSshlSat(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.sshl.sat", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.ssub.sat`: Signed difference, clamped.
        @discardableResult public func intrSsubSat(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.ssub.sat", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.ssub.with.overflow`: A signed difference, and if it wrapped.
        @discardableResult public func intrSsubWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.ssub.with.overflow", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.stackrestore`: Frees the stack back to a saved point.
        @discardableResult public func intrStackrestore(_ ptr: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> StackRestoreOp { try builder.draft("llvm.intr.stackrestore", .init(file, line, column)).operand(ptr).operation() }
        /// `llvm.intr.stacksave`: The top of the stack, to be restored later.
        @discardableResult public func intrStacksave(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.stacksave", .init(file, line, column), resultType: resultType) }
        /// `llvm.intr.stepvector`: A vector of its lanes' numbers.
        @discardableResult public func intrStepvector(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.stepvector", .init(file, line, column), resultType: resultType) }
        /// `llvm.intr.strip.invariant.group`: A pointer in no invariant group.
        @discardableResult public func intrStripInvariantGroup(_ ptr: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.strip.invariant.group", .init(file, line, column), ptr) }
        /// `llvm.intr.tan`: Tangent.
        @discardableResult public func intrTan(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.tan", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.tan", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.tanh`: Hyperbolic tangent.
        @discardableResult public func intrTanh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.tanh", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.tanh", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.trap`: Stops the program.
        @discardableResult public func intrTrap(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Trap { try builder.draft("llvm.intr.trap", .init(file, line, column)).operation() }
        /// `llvm.intr.trunc`: Rounds toward zero.
        @discardableResult public func intrTrunc(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.trunc", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.trunc", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.uadd.sat`: Unsigned sum, clamped.
        @discardableResult public func intrUaddSat(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.uadd.sat", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.uadd.with.overflow`: An unsigned sum and its carry.
        @discardableResult public func intrUaddWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.uadd.with.overflow", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.ucmp`: Unsigned order, as -1, 0 or 1.
        @discardableResult public func intrUcmp(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.ucmp", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.umax`: The larger, unsigned.
        @discardableResult public func intrUmax(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.umax", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.umin`: The smaller, unsigned.
        @discardableResult public func intrUmin(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.umin", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.umul.with.overflow`: An unsigned product, and if it wrapped.
        @discardableResult public func intrUmulWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.umul.with.overflow", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.ushl.sat`: Unsigned shift left, clamped.
        @discardableResult public func intrUshlSat(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.ushl.sat", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.usub.sat`: Unsigned difference, clamped.
        @discardableResult public func intrUsubSat(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.usub.sat", .init(file, line, column), a, b, typeOf: a) }
        /// `llvm.intr.usub.with.overflow`: An unsigned difference and its borrow.
        @discardableResult public func intrUsubWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.usub.with.overflow", .init(file, line, column), a, b, resultType: resultType) }
        /// `llvm.intr.vacopy`: Copies a position among variadic arguments.
        @discardableResult public func intrVacopy(_ destList: Value, _ srcList: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> VaCopyOp { try builder.draft("llvm.intr.vacopy", .init(file, line, column)).operand(destList).operand(srcList).operation() }
        /// `llvm.intr.vaend`: Stops reading variadic arguments.
        @discardableResult public func intrVaend(_ argList: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> VaEndOp { try builder.draft("llvm.intr.vaend", .init(file, line, column)).operand(argList).operation() }
        /// `llvm.intr.vastart`: Starts to read variadic arguments.
        @discardableResult public func intrVastart(_ argList: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> VaStartOp { try builder.draft("llvm.intr.vastart", .init(file, line, column)).operand(argList).operation() }
        /// `llvm.intr.vector.deinterleave2`: The even lanes and the odd ones.
        @discardableResult public func intrVectorDeinterleave2(_ vec: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.deinterleave2", .init(file, line, column), vec, resultType: resultType) }
        /// `llvm.intr.vector.extract`: A run of lanes.
        @discardableResult public func intrVectorExtract(_ srcvec: Value, pos: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vector.extract", .init(file, line, column)).operand(srcvec).attribute("pos", pos, .integer(.i64)).result("res", resultType).value() }
        /// `llvm.intr.vector.insert`: A vector with a run of lanes replaced.
        @discardableResult public func intrVectorInsert(_ dstvec: Value, _ srcvec: Value, pos: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vector.insert", .init(file, line, column)).operand(dstvec).operand(srcvec).attribute("pos", pos, .integer(.i64)).value() }
        /// `llvm.intr.vector.interleave2`: The lanes of two vectors, by turns.
        @discardableResult public func intrVectorInterleave2(_ vec1: Value, _ vec2: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.interleave2", .init(file, line, column), vec1, vec2, resultType: resultType) }
        /// `llvm.intr.vector.reduce.add`: Sum of the lanes.
        @discardableResult public func intrVectorReduceAdd(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.add", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.and`: Bits set in all lanes.
        @discardableResult public func intrVectorReduceAnd(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.and", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.fadd`: Sum, lane by lane.
        @discardableResult public func intrVectorReduceFadd(_ startValue: Value, _ input: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.vector.reduce.fadd", .init(file, line, column), startValue, input) }; return try builder.draft("llvm.intr.vector.reduce.fadd", .init(file, line, column)).operand(startValue).operand(input).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.vector.reduce.fmax`: Largest, ignoring NaNs.
        @discardableResult public func intrVectorReduceFmax(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.vector.reduce.fmax", .init(file, line, column), `in`) }; return try builder.draft("llvm.intr.vector.reduce.fmax", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.vector.reduce.fmaximum`: Largest, or NaN.
        @discardableResult public func intrVectorReduceFmaximum(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.vector.reduce.fmaximum", .init(file, line, column), `in`) }; return try builder.draft("llvm.intr.vector.reduce.fmaximum", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.vector.reduce.fmin`: Smallest, ignoring NaNs.
        @discardableResult public func intrVectorReduceFmin(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.vector.reduce.fmin", .init(file, line, column), `in`) }; return try builder.draft("llvm.intr.vector.reduce.fmin", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.vector.reduce.fminimum`: Smallest, or NaN.
        @discardableResult public func intrVectorReduceFminimum(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.vector.reduce.fminimum", .init(file, line, column), `in`) }; return try builder.draft("llvm.intr.vector.reduce.fminimum", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.vector.reduce.fmul`: Product, lane by lane.
        @discardableResult public func intrVectorReduceFmul(_ startValue: Value, _ input: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.vector.reduce.fmul", .init(file, line, column), startValue, input) }; return try builder.draft("llvm.intr.vector.reduce.fmul", .init(file, line, column)).operand(startValue).operand(input).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.vector.reduce.mul`: Product of the lanes.
        @discardableResult public func intrVectorReduceMul(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.mul", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.or`: Bits set in any lane.
        @discardableResult public func intrVectorReduceOr(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.or", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.smax`: Largest, signed.
        @discardableResult public func intrVectorReduceSmax(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.smax", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.smin`: Smallest, signed.
        @discardableResult public func intrVectorReduceSmin(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.smin", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.umax`: Largest, unsigned.
        @discardableResult public func intrVectorReduceUmax(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.umax", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.umin`: Smallest, unsigned.
        @discardableResult public func intrVectorReduceUmin(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.umin", .init(file, line, column), `in`) }
        /// `llvm.intr.vector.reduce.xor`: Parity of each bit.
        @discardableResult public func intrVectorReduceXor(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vector.reduce.xor", .init(file, line, column), `in`) }
        /// `llvm.intr.vp.add`: `add` on the active lanes.
        @discardableResult public func intrVpAdd(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.add", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.and`: `and` on the active lanes.
        @discardableResult public func intrVpAnd(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.and", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.ashr`: `ashr` on the active lanes.
        @discardableResult public func intrVpAshr(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.ashr", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fadd`: `fadd` on the active lanes.
        @discardableResult public func intrVpFadd(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.fadd", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fdiv`: `fdiv` on the active lanes.
        @discardableResult public func intrVpFdiv(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.fdiv", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fma`: `fma` on the active lanes.
        @discardableResult public func intrVpFma(_ op1: Value, _ op2: Value, _ op3: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.fma", .init(file, line, column)).operand(op1).operand(op2).operand(op3).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fmul`: `fmul` on the active lanes.
        @discardableResult public func intrVpFmul(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.fmul", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fmuladd`: `fmuladd` on the active lanes.
        @discardableResult public func intrVpFmuladd(_ op1: Value, _ op2: Value, _ op3: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.fmuladd", .init(file, line, column)).operand(op1).operand(op2).operand(op3).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fneg`: `fneg` on the active lanes.
        @discardableResult public func intrVpFneg(_ op: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.fneg", .init(file, line, column), op, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.fpext`: `fpext` on the active lanes.
        @discardableResult public func intrVpFpext(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.fpext", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.fptosi`: `fptosi` on the active lanes.
        @discardableResult public func intrVpFptosi(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.fptosi", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.fptoui`: `fptoui` on the active lanes.
        @discardableResult public func intrVpFptoui(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.fptoui", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.fptrunc`: `fptrunc` on the active lanes.
        @discardableResult public func intrVpFptrunc(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.fptrunc", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.frem`: `frem` on the active lanes.
        @discardableResult public func intrVpFrem(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.frem", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.fsub`: `fsub` on the active lanes.
        @discardableResult public func intrVpFsub(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.fsub", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.inttoptr`: `inttoptr` on the active lanes.
        @discardableResult public func intrVpInttoptr(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.inttoptr", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.load`: Reads the active lanes.
        @discardableResult public func intrVpLoad(_ ptr: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.load", .init(file, line, column), ptr, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.lshr`: `lshr` on the active lanes.
        @discardableResult public func intrVpLshr(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.lshr", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.merge`: `select` on the leading lanes; the rest are of the second vector.
        @discardableResult public func intrVpMerge(_ cond: Value, _ trueVal: Value, _ falseVal: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.merge", .init(file, line, column)).operand(cond).operand(trueVal).operand(falseVal).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.mul`: `mul` on the active lanes.
        @discardableResult public func intrVpMul(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.mul", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.or`: `or` on the active lanes.
        @discardableResult public func intrVpOr(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.or", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.ptrtoint`: `ptrtoint` on the active lanes.
        @discardableResult public func intrVpPtrtoint(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.ptrtoint", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.reduce.add`: `add` of the active lanes.
        @discardableResult public func intrVpReduceAdd(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.add", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.and`: `and` of the active lanes.
        @discardableResult public func intrVpReduceAnd(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.and", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.fadd`: `fadd` of the active lanes.
        @discardableResult public func intrVpReduceFadd(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.fadd", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.fmax`: `fmax` of the active lanes.
        @discardableResult public func intrVpReduceFmax(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.fmax", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.fmin`: `fmin` of the active lanes.
        @discardableResult public func intrVpReduceFmin(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.fmin", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.fmul`: `fmul` of the active lanes.
        @discardableResult public func intrVpReduceFmul(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.fmul", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.mul`: `mul` of the active lanes.
        @discardableResult public func intrVpReduceMul(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.mul", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.or`: `or` of the active lanes.
        @discardableResult public func intrVpReduceOr(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.or", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.smax`: `smax` of the active lanes.
        @discardableResult public func intrVpReduceSmax(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.smax", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.smin`: `smin` of the active lanes.
        @discardableResult public func intrVpReduceSmin(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.smin", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.umax`: `umax` of the active lanes.
        @discardableResult public func intrVpReduceUmax(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.umax", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.umin`: `umin` of the active lanes.
        @discardableResult public func intrVpReduceUmin(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.umin", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.reduce.xor`: `xor` of the active lanes.
        @discardableResult public func intrVpReduceXor(_ satrtValue: Value, _ val: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.reduce.xor", .init(file, line, column)).operand(satrtValue).operand(val).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.sdiv`: `sdiv` on the active lanes.
        @discardableResult public func intrVpSdiv(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.sdiv", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.select`: `select` on the leading lanes.
        @discardableResult public func intrVpSelect(_ cond: Value, _ trueVal: Value, _ falseVal: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.select", .init(file, line, column)).operand(cond).operand(trueVal).operand(falseVal).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.sext`: `sext` on the active lanes.
        @discardableResult public func intrVpSext(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.sext", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.shl`: `shl` on the active lanes.
        @discardableResult public func intrVpShl(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.shl", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.sitofp`: `sitofp` on the active lanes.
        @discardableResult public func intrVpSitofp(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.sitofp", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.smax`: `smax` on the active lanes.
        @discardableResult public func intrVpSmax(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.smax", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.smin`: `smin` on the active lanes.
        @discardableResult public func intrVpSmin(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.smin", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.srem`: `srem` on the active lanes.
        @discardableResult public func intrVpSrem(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.srem", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.store`: Writes the active lanes.
        @discardableResult public func intrVpStore(_ val: Value, _ ptr: Value, _ mask: Value, _ evl: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> VPStoreOp { try builder.draft("llvm.intr.vp.store", .init(file, line, column)).operand(val).operand(ptr).operand(mask).operand(evl).operation() }
        /// `llvm.intr.vp.sub`: `sub` on the active lanes.
        @discardableResult public func intrVpSub(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.sub", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.trunc`: `trunc` on the active lanes.
        @discardableResult public func intrVpTrunc(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.trunc", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.udiv`: `udiv` on the active lanes.
        @discardableResult public func intrVpUdiv(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.udiv", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.uitofp`: `uitofp` on the active lanes.
        @discardableResult public func intrVpUitofp(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.uitofp", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vp.umax`: `umax` on the active lanes.
        @discardableResult public func intrVpUmax(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.umax", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.umin`: `umin` on the active lanes.
        @discardableResult public func intrVpUmin(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.umin", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.urem`: `urem` on the active lanes.
        @discardableResult public func intrVpUrem(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.urem", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.xor`: `xor` on the active lanes.
        @discardableResult public func intrVpXor(_ lhs: Value, _ rhs: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.vp.xor", .init(file, line, column)).operand(lhs).operand(rhs).operand(mask).operand(evl).result("res", resultType).value() }
        /// `llvm.intr.vp.zext`: `zext` on the active lanes.
        @discardableResult public func intrVpZext(_ src: Value, _ mask: Value, _ evl: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vp.zext", .init(file, line, column), src, mask, evl, resultType: resultType) }
        /// `llvm.intr.vscale`: The factor by which scalable vectors are longer than their types say.
        @discardableResult public func intrVscale(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vscale", .init(file, line, column), resultType: resultType) }
        /// `llvm.inttoptr`: Integer to pointer.
        @discardableResult public func inttoptr(_ arg: Value, dereferenceable: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if dereferenceable == nil { return try builder.value("llvm.inttoptr", .init(file, line, column), arg, resultType: resultType) }; return try builder.draft("llvm.inttoptr", .init(file, line, column)).operand(arg).attribute("dereferenceable", dereferenceable).result("res", resultType).value() }
        /// `llvm.invoke`: A call that goes to one block if it returns, and to another if it throws.
        @discardableResult public func invoke(calleeOperands: [Value] = [], normalDestOperands: [Value] = [], unwindDestOperands: [Value] = [], opBundleOperands: [[Value]] = [], argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, varCalleeType: (any TypeConvertible)? = nil, callee: String? = nil, branchWeights: [Int32]? = nil, cConv: CConv? = nil, opBundleTags: [String]? = nil, normalDest: Block, unwindDest: Block, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> InvokeOp { try builder.draft("llvm.invoke", .init(file, line, column)).operands(calleeOperands).operands(normalDestOperands).operands(unwindDestOperands).operandLists(opBundleOperands).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("var_callee_type", varCalleeType, .type).attribute("callee", callee, .symbol).attribute("branch_weights", branchWeights, .numbers()).attribute("CConv", cConv, .wrapped("llvm.cconv")).attribute("op_bundle_tags", opBundleTags, .list(.itself)).successors([normalDest]).successors([unwindDest]).result("result", resultType).operation() }
        /// `llvm.landingpad`: Receives an exception; a clause that is an array filters, and others catch.
        @discardableResult public func landingpad(_ clauses: [Value] = [], cleanup: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.landingpad", .init(file, line, column)).operands(clauses).flag("cleanup", cleanup).result("res", resultType).value() }
        /// `llvm.linker_options`: Arguments for the linker.
        @discardableResult public func linkerOptions(options: [String], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> LinkerOptionsOp { try builder.draft("llvm.linker_options", .init(file, line, column)).attribute("options", options, .list(.itself)).operation() }
        /// `llvm.load`: Reads memory.
        @discardableResult public func load(_ addr: Value, alignment: Int? = nil, volatile: Bool = false, nontemporal: Bool = false, invariant: Bool = false, invariantGroup: Bool = false, ordering: AtomicOrdering? = nil, syncscope: String? = nil, dereferenceable: (any AttributeConvertible)? = nil, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if alignment == nil, !volatile, !nontemporal, !invariant, !invariantGroup, ordering == nil, syncscope == nil, dereferenceable == nil, accessGroups == nil, aliasScopes == nil, noaliasScopes == nil, tbaa == nil { return try builder.value("llvm.load", .init(file, line, column), addr, resultType: resultType) }; return try builder.draft("llvm.load", .init(file, line, column)).operand(addr).attribute("alignment", alignment, .integer(.i64)).flag("volatile_", volatile).flag("nontemporal", nontemporal).flag("invariant", invariant).flag("invariantGroup", invariantGroup).attribute("ordering", ordering).attribute("syncscope", syncscope).attribute("dereferenceable", dereferenceable).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).result("res", resultType).value() }
        /// `llvm.lshr`: Shift right, filling with zeros.
        @discardableResult public func lshr(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("llvm.lshr", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.lshr", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `llvm.mlir.addressof`: The address of a global or a function.
        @discardableResult public func mlirAddressof(globalName: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.mlir.addressof", .init(file, line, column)).attribute("global_name", globalName, .symbol).result("res", resultType).value() }
        /// `llvm.mlir.alias`: Another name for the address that its region returns.
        @discardableResult public func mlirAlias(aliasType: any TypeConvertible, symName: String, linkage: Linkage, dsoLocal: Bool = false, threadLocal: Bool = false, unnamedAddr: UnnamedAddr? = nil, visibility: Visibility? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AliasOp { try builder.draft("llvm.mlir.alias", .init(file, line, column)).attribute("alias_type", aliasType, .type).attribute("sym_name", symName).attribute("linkage", linkage, .wrapped("llvm.linkage")).flag("dso_local", dsoLocal).flag("thread_local_", threadLocal).attribute("unnamed_addr", unnamedAddr).attribute("visibility_", visibility).operation() }
        /// `llvm.mlir.constant`: A number, a vector or an array; a float may have any type of the same format.
        @discardableResult public func mlirConstant(value: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.constant", .init(file, line, column), attribute: builder.named("value", value), resultType: resultType) }
        /// `llvm.mlir.global`: A global variable, with a value, a region that returns one, or neither.
        @discardableResult public func mlirGlobal(globalType: any TypeConvertible, constant: Bool = false, symName: String, linkage: Linkage, dsoLocal: Bool = false, threadLocal: Bool = false, externallyInitialized: Bool = false, value: (any AttributeConvertible)? = nil, alignment: Int? = nil, addrSpace: Int? = nil, unnamedAddr: UnnamedAddr? = nil, section: String? = nil, comdat: (any AttributeConvertible)? = nil, dbgExprs: (any AttributeConvertible)? = nil, visibility: Visibility? = nil, targetSpecificAttrs: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalOp { try builder.draft("llvm.mlir.global", .init(file, line, column)).attribute("global_type", globalType, .type).flag("constant", constant).attribute("sym_name", symName).attribute("linkage", linkage, .wrapped("llvm.linkage")).flag("dso_local", dsoLocal).flag("thread_local_", threadLocal).flag("externally_initialized", externallyInitialized).attribute("value", value).attribute("alignment", alignment, .integer(.i64)).attribute("addr_space", addrSpace, .integer(.i32)).attribute("unnamed_addr", unnamedAddr).attribute("section", section).attribute("comdat", comdat).attribute("dbg_exprs", dbgExprs).attribute("visibility_", visibility).attribute("target_specific_attrs", targetSpecificAttrs).operation() }
        /// `llvm.mlir.global_ctors`: Functions that run when the program is loaded.
        @discardableResult public func mlirGlobalCtors(ctors: [String], priorities: [Int], data: [any AttributeConvertible], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalCtorsOp { try builder.draft("llvm.mlir.global_ctors", .init(file, line, column)).attribute("ctors", ctors, .list(.symbol)).attribute("priorities", priorities, .list(.integer(.i32))).attribute("data", data, .list(.convertible)).operation() }
        /// `llvm.mlir.global_dtors`: Functions that run when the program ends.
        @discardableResult public func mlirGlobalDtors(dtors: [String], priorities: [Int], data: [any AttributeConvertible], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalDtorsOp { try builder.draft("llvm.mlir.global_dtors", .init(file, line, column)).attribute("dtors", dtors, .list(.symbol)).attribute("priorities", priorities, .list(.integer(.i32))).attribute("data", data, .list(.convertible)).operation() }
        /// `llvm.mlir.ifunc`: A function whose address another picks when the program is loaded.
        @discardableResult public func mlirIfunc(symName: String, iFuncType: any TypeConvertible, resolver: String, resolverType: any TypeConvertible, linkage: Linkage, dsoLocal: Bool = false, addressSpace: Int? = nil, unnamedAddr: UnnamedAddr? = nil, visibility: Visibility? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IFuncOp { try builder.draft("llvm.mlir.ifunc", .init(file, line, column)).attribute("sym_name", symName).attribute("i_func_type", iFuncType, .type).attribute("resolver", resolver, .symbol).attribute("resolver_type", resolverType, .type).attribute("linkage", linkage, .wrapped("llvm.linkage")).flag("dso_local", dsoLocal).attribute("address_space", addressSpace, .integer(.i32)).attribute("unnamed_addr", unnamedAddr).attribute("visibility_", visibility).operation() }
        /// `llvm.mlir.none`: The empty token.
        @discardableResult public func mlirNone(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.none", .init(file, line, column)) }
        /// `llvm.mlir.poison`: The poison value of its type.
        @discardableResult public func mlirPoison(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.poison", .init(file, line, column), resultType: resultType) }
        /// `llvm.mlir.undef`: Any value of its type.
        @discardableResult public func mlirUndef(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.undef", .init(file, line, column), resultType: resultType) }
        /// `llvm.mlir.zero`: The value whose bits are all zero.
        @discardableResult public func mlirZero(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.zero", .init(file, line, column), resultType: resultType) }
        /// `llvm.module_flags`: Settings of the whole module.
        @discardableResult public func moduleFlags(flags: [any AttributeConvertible], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ModuleFlagsOp { try builder.draft("llvm.module_flags", .init(file, line, column)).attribute("flags", flags, .list(.convertible)).operation() }
        /// `llvm.mul`: Integer product.
        @discardableResult public func mul(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("llvm.mul", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.mul", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value() }
        /// `llvm.or`: Bitwise or.
        @discardableResult public func or(_ lhs: Value, _ rhs: Value, isDisjoint: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isDisjoint { return try builder.value("llvm.or", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.or", .init(file, line, column)).operand(lhs).operand(rhs).flag("isDisjoint", isDisjoint).value() }
        /// `llvm.ptrtoint`: Pointer to integer.
        @discardableResult public func ptrtoint(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.ptrtoint", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.resume`: Lets an exception go on to the caller.
        @discardableResult public func resume(_ value: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ResumeOp { try builder.draft("llvm.resume", .init(file, line, column)).operand(value).operation() }
        /// `llvm.return`: Leaves the function.
        @discardableResult public func `return`(arg: Value? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp { try builder.draft("llvm.return", .init(file, line, column)).operand(arg).operation() }
        /// `llvm.sdiv`: Signed quotient.
        @discardableResult public func sdiv(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("llvm.sdiv", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.sdiv", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `llvm.select`: One of two values.
        @discardableResult public func select(_ condition: Value, _ trueValue: Value, _ falseValue: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.select", .init(file, line, column), condition, trueValue, falseValue, typeOf: trueValue) }; return try builder.draft("llvm.select", .init(file, line, column)).operand(condition).operand(trueValue).operand(falseValue).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.sext`: Widens an integer with its sign.
        @discardableResult public func sext(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.sext", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.shl`: Shift left.
        @discardableResult public func shl(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("llvm.shl", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.shl", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value() }
        /// `llvm.shufflevector`: Lanes picked from two vectors; -1 picks poison.
        @discardableResult public func shufflevector(_ v1: Value, _ v2: Value, mask: [Int32], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.shufflevector", .init(file, line, column)).operand(v1).operand(v2).attribute("mask", mask, .numbers()).result("res", resultType).value() }
        /// `llvm.sitofp`: Signed integer to float.
        @discardableResult public func sitofp(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.sitofp", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.srem`: Signed remainder.
        @discardableResult public func srem(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.srem", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `llvm.store`: Writes memory.
        @discardableResult public func store(_ value: Value, _ addr: Value, alignment: Int? = nil, volatile: Bool = false, nontemporal: Bool = false, invariantGroup: Bool = false, ordering: AtomicOrdering? = nil, syncscope: String? = nil, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> StoreOp { try builder.draft("llvm.store", .init(file, line, column)).operand(value).operand(addr).attribute("alignment", alignment, .integer(.i64)).flag("volatile_", volatile).flag("nontemporal", nontemporal).flag("invariantGroup", invariantGroup).attribute("ordering", ordering).attribute("syncscope", syncscope).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).operation() }
        /// `llvm.sub`: Integer difference.
        @discardableResult public func sub(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("llvm.sub", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.sub", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value() }
        /// `llvm.switch`: Jumps to the block whose case equals an integer, or else to the default.
        @discardableResult public func `switch`(_ value: Value, defaultOperands: [Value] = [], caseOperands: [[Value]] = [], caseValues: (any AttributeConvertible)? = nil, branchWeights: [Int32]? = nil, defaultDestination: Block, caseDestinations: [Block] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SwitchOp { try builder.draft("llvm.switch", .init(file, line, column)).operand(value).operands(defaultOperands).operandLists(caseOperands).attribute("case_values", caseValues).attribute("branch_weights", branchWeights, .numbers()).successors([defaultDestination]).successors(caseDestinations).operation() }
        /// `llvm.trunc`: Narrows an integer.
        @discardableResult public func trunc(_ arg: Value, overflowFlags: IntegerOverflowFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("llvm.trunc", .init(file, line, column), arg, resultType: resultType) }; return try builder.draft("llvm.trunc", .init(file, line, column)).operand(arg).attribute("overflowFlags", overflowFlags).result("res", resultType).value() }
        /// `llvm.udiv`: Unsigned quotient.
        @discardableResult public func udiv(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("llvm.udiv", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.udiv", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `llvm.uitofp`: Unsigned integer to float.
        @discardableResult public func uitofp(_ arg: Value, nonNeg: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !nonNeg { return try builder.value("llvm.uitofp", .init(file, line, column), arg, resultType: resultType) }; return try builder.draft("llvm.uitofp", .init(file, line, column)).operand(arg).flag("nonNeg", nonNeg).result("res", resultType).value() }
        /// `llvm.unreachable`: Marks a place that control never reaches.
        @discardableResult public func unreachable(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> UnreachableOp { try builder.draft("llvm.unreachable", .init(file, line, column)).operation() }
        /// `llvm.urem`: Unsigned remainder.
        @discardableResult public func urem(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.urem", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `llvm.va_arg`: The next variadic argument.
        @discardableResult public func vaArg(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.va_arg", .init(file, line, column), arg, resultType: resultType) }
        /// `llvm.xor`: Bitwise exclusive or.
        @discardableResult public func xor(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.xor", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `llvm.zext`: Widens an integer with zeros.
        @discardableResult public func zext(_ arg: Value, nonNeg: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !nonNeg { return try builder.value("llvm.zext", .init(file, line, column), arg, resultType: resultType) }; return try builder.draft("llvm.zext", .init(file, line, column)).operand(arg).flag("nonNeg", nonNeg).result("res", resultType).value() }
    }
}

extension Builder {
    /// The ops of `llvm`.
    public var llvm: LLVM.Calls { .init(builder: self) }
}
