// Generated from the description of the dialect `llvm`. Do not edit.
// swift-format-ignore-file

/// `llvm`: The part of LLVM IR that the standard dialects lower to.
public enum LLVM: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "llvm", types: [("llvm.array", ArrayType.self), ("llvm.func", FunctionType.self), ("llvm.ppc_fp128", PPCFP128Type.self), ("llvm.ptr", PointerType.self), ("llvm.struct", StructType.self), ("llvm.void", VoidType.self)], attributes: [("llvm.cconv", CConvAttr.self), ("llvm.fastmath", FastmathFlagsAttr.self), ("llvm.linkage", LinkageAttr.self), ("llvm.memory_effects", MemoryEffectsAttr.self), ("llvm.tailcallkind", TailCallKindAttr.self)], operations: [AddOp.self, AddrSpaceCastOp.self, AllocaOp.self, AndOp.self, AShrOp.self, AtomicRMWOp.self, BitcastOp.self, BrOp.self, CallOp.self, AtomicCmpXchgOp.self, CondBrOp.self, ExtractElementOp.self, ExtractValueOp.self, FAddOp.self, FCmpOp.self, FDivOp.self, FenceOp.self, FMulOp.self, FNegOp.self, FPExtOp.self, FPToSIOp.self, FPToUIOp.self, FPTruncOp.self, FreezeOp.self, FRemOp.self, FSubOp.self, LLVMFuncOp.self, GEPOp.self, ICmpOp.self, InsertElementOp.self, InsertValueOp.self, AbsOp.self, ACosOp.self, ASinOp.self, AssumeOp.self, ATanOp.self, ATan2Op.self, BitReverseOp.self, ByteSwapOp.self, FCeilOp.self, CopySignOp.self, CosOp.self, CoshOp.self, CountLeadingZerosOp.self, CtPopOp.self, CountTrailingZerosOp.self, ExpOp.self, Exp10Op.self, Exp2Op.self, FAbsOp.self, FFloorOp.self, FMAOp.self, FMulAddOp.self, FractionExpOp.self, FshlOp.self, FshrOp.self, GetActiveLaneMaskOp.self, IsFPClass.self, LoadExpOp.self, LifetimeEndOp.self, LifetimeStartOp.self, LlrintOp.self, LlroundOp.self, LogOp.self, Log10Op.self, Log2Op.self, LrintOp.self, LroundOp.self, MaskedCompressStoreOp.self, MaskedExpandLoadOp.self, MaskedGatherOp.self, MaskedLoadOp.self, MaskedScatterOp.self, MaskedStoreOp.self, MatrixColumnMajorLoadOp.self, MatrixColumnMajorStoreOp.self, MatrixMultiplyOp.self, MatrixTransposeOp.self, MaximumOp.self, MaxNumOp.self, MemcpyOp.self, MemcpyInlineOp.self, MemmoveOp.self, MemsetOp.self, MemsetInlineOp.self, MinimumOp.self, MinNumOp.self, NearbyintOp.self, PowOp.self, PowIOp.self, Prefetch.self, RintOp.self, RoundOp.self, RoundEvenOp.self, SAddSat.self, SAddWithOverflowOp.self, SCmpOp.self, SinOp.self, SincosOp.self, SinhOp.self, SMaxOp.self, SMinOp.self, SMulWithOverflowOp.self, SqrtOp.self, SSHLSat.self, SSubSat.self, SSubWithOverflowOp.self, StackRestoreOp.self, StackSaveOp.self, StepVectorOp.self, TanOp.self, TanhOp.self, FTruncOp.self, UAddSat.self, UAddWithOverflowOp.self, UCmpOp.self, UMaxOp.self, UMinOp.self, UMulWithOverflowOp.self, USHLSat.self, USubSat.self, USubWithOverflowOp.self, VectorDeinterleave2Op.self, VectorExtractOp.self, VectorInsertOp.self, VectorInterleave2Op.self, VectorReduceAddOp.self, VectorReduceAndOp.self, VectorReduceFAddOp.self, VectorReduceFMaxOp.self, VectorReduceFMaximumOp.self, VectorReduceFMinOp.self, VectorReduceFMinimumOp.self, VectorReduceFMulOp.self, VectorReduceMulOp.self, VectorReduceOrOp.self, VectorReduceSMaxOp.self, VectorReduceSMinOp.self, VectorReduceUMaxOp.self, VectorReduceUMinOp.self, VectorReduceXorOp.self, VScaleOp.self, IntToPtrOp.self, LoadOp.self, LShrOp.self, AddressOfOp.self, ConstantOp.self, GlobalOp.self, PoisonOp.self, UndefOp.self, ZeroOp.self, MulOp.self, OrOp.self, PtrToIntOp.self, ReturnOp.self, SDivOp.self, SelectOp.self, SExtOp.self, ShlOp.self, ShuffleVectorOp.self, SIToFPOp.self, SRemOp.self, StoreOp.self, SubOp.self, SwitchOp.self, TruncOp.self, UDivOp.self, UIToFPOp.self, UnreachableOp.self, URemOp.self, XOrOp.self, ZExtOp.self]) }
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
    /// `!llvm.void`: The result of a function that has none.
    open class VoidType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(LLVM.voidType(), in: context) }
    }
    /// `!llvm.void`: The result of a function that has none.
    public static func voidType() -> TypeDescription { .init(kind: "llvm.void", []) }
    /// `#llvm.cconv`: A value of `CConv`.
    open class CConvAttr: IRAttribute, @unchecked Sendable {
        public final var value: CConv { self.read(0) ?? .ccc }
        public convenience init(value: CConv, in context: Context) throws { try self.init(LLVM.cConvAttr(value: value), in: context) }
    }
    /// `#llvm.cconv`: A value of `CConv`.
    public static func cConvAttr(value: CConv) -> AttributeDescription { .init(kind: "llvm.cconv", [.init(value, .itself)]) }
    /// `#llvm.fastmath`: A value of `FastmathFlags`.
    open class FastmathFlagsAttr: IRAttribute, @unchecked Sendable {
        public final var value: FastmathFlags { self.read(0) ?? [] }
        public convenience init(value: FastmathFlags, in context: Context) throws { try self.init(LLVM.fastmathFlagsAttr(value: value), in: context) }
    }
    /// `#llvm.fastmath`: A value of `FastmathFlags`.
    public static func fastmathFlagsAttr(value: FastmathFlags) -> AttributeDescription { .init(kind: "llvm.fastmath", [.init(value, .itself)]) }
    /// `#llvm.linkage`: A value of `Linkage`.
    open class LinkageAttr: IRAttribute, @unchecked Sendable {
        public final var value: Linkage { self.read(0) ?? .external }
        public convenience init(value: Linkage, in context: Context) throws { try self.init(LLVM.linkageAttr(value: value), in: context) }
    }
    /// `#llvm.linkage`: A value of `Linkage`.
    public static func linkageAttr(value: Linkage) -> AttributeDescription { .init(kind: "llvm.linkage", [.init(value, .itself)]) }
    /// `#llvm.memory_effects`: What a function may do to each sort of memory.
    open class MemoryEffectsAttr: IRAttribute, @unchecked Sendable {
        public final var other: ModRefInfo { self.read(0) ?? .caseNone }
        public final var argMem: ModRefInfo { self.read(1) ?? .caseNone }
        public final var inaccessibleMem: ModRefInfo { self.read(2) ?? .caseNone }
        public final var errnoMem: ModRefInfo { self.read(3) ?? .caseNone }
        public final var targetMem0: ModRefInfo { self.read(4) ?? .caseNone }
        public final var targetMem1: ModRefInfo { self.read(5) ?? .caseNone }
        public convenience init(other: ModRefInfo, argMem: ModRefInfo, inaccessibleMem: ModRefInfo, errnoMem: ModRefInfo, targetMem0: ModRefInfo, targetMem1: ModRefInfo, in context: Context) throws { try self.init(LLVM.memoryEffectsAttr(other: other, argMem: argMem, inaccessibleMem: inaccessibleMem, errnoMem: errnoMem, targetMem0: targetMem0, targetMem1: targetMem1), in: context) }
    }
    /// `#llvm.memory_effects`: What a function may do to each sort of memory.
    public static func memoryEffectsAttr(other: ModRefInfo, argMem: ModRefInfo, inaccessibleMem: ModRefInfo, errnoMem: ModRefInfo, targetMem0: ModRefInfo, targetMem1: ModRefInfo) -> AttributeDescription { .init(kind: "llvm.memory_effects", [.init(other, .itself), .init(argMem, .itself), .init(inaccessibleMem, .itself), .init(errnoMem, .itself), .init(targetMem0, .itself), .init(targetMem1, .itself)]) }
    /// `#llvm.tailcallkind`: A value of `TailCallKind`.
    open class TailCallKindAttr: IRAttribute, @unchecked Sendable {
        public final var value: TailCallKind { self.read(0) ?? .caseNone }
        public convenience init(value: TailCallKind, in context: Context) throws { try self.init(LLVM.tailCallKindAttr(value: value), in: context) }
    }
    /// `#llvm.tailcallkind`: A value of `TailCallKind`.
    public static func tailCallKindAttr(value: TailCallKind) -> AttributeDescription { .init(kind: "llvm.tailcallkind", [.init(value, .itself)]) }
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
        public var vscaleRange: IRAttribute? { self.read("vscale_range") }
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
    /// `llvm.intr.is.fpclass`: Whether a float is in one of the classes whose bits are set.
    public final class IsFPClass: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.is.fpclass" }
        public var `in`: Value { self.operand(named: "in") }
        public var bit: Int? { self.read("bit") }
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
    public final class MaskedCompressStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.compressstore" }
        public var value: Value { self.operand(named: "value") }
        public var ptr: Value { self.operand(named: "ptr") }
        public var mask: Value { self.operand(named: "mask") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
    }
    /// `llvm.intr.masked.expandload`: Reads adjacent elements into the lanes whose mask is set.
    public final class MaskedExpandLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.expandload" }
        public var ptr: Value { self.operand(named: "ptr") }
        public var mask: Value { self.operand(named: "mask") }
        public var passthru: Value { self.operand(named: "passthru") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.masked.gather`: Reads each lane whose mask is set from its own address.
    public final class MaskedGatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.gather" }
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
    public final class MaskedScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.masked.scatter" }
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
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
        public var len: IntegerAttr? { self.read("len") }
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
        public var accessGroups: IRAttribute? { self.read("access_groups") }
        public var aliasScopes: IRAttribute? { self.read("alias_scopes") }
        public var noaliasScopes: IRAttribute? { self.read("noalias_scopes") }
        public var tbaa: IRAttribute? { self.read("tbaa") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var isVolatile: Int? { self.read("isVolatile") }
        public var len: IntegerAttr? { self.read("len") }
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
    /// `llvm.intr.vector.deinterleave2`: The even lanes and the odd ones.
    public final class VectorDeinterleave2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.deinterleave2" }
        public var vec: Value { self.operand(named: "vec") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.extract`: A run of lanes.
    public final class VectorExtractOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.extract" }
        public var srcvec: Value { self.operand(named: "srcvec") }
        public var pos: Int? { self.read("pos") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.insert`: A vector with a run of lanes replaced.
    public final class VectorInsertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.insert" }
        public var dstvec: Value { self.operand(named: "dstvec") }
        public var srcvec: Value { self.operand(named: "srcvec") }
        public var pos: Int? { self.read("pos") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.interleave2`: The lanes of two vectors, by turns.
    public final class VectorInterleave2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.interleave2" }
        public var vec1: Value { self.operand(named: "vec1") }
        public var vec2: Value { self.operand(named: "vec2") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.add`: Sum of the lanes.
    public final class VectorReduceAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.add" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.and`: Bits set in all lanes.
    public final class VectorReduceAndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.and" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fadd`: Sum, lane by lane.
    public final class VectorReduceFAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fadd" }
        public var startValue: Value { self.operand(named: "start_value") }
        public var input: Value { self.operand(named: "input") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmax`: Largest, ignoring NaNs.
    public final class VectorReduceFMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmax" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmaximum`: Largest, or NaN.
    public final class VectorReduceFMaximumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmaximum" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmin`: Smallest, ignoring NaNs.
    public final class VectorReduceFMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmin" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fminimum`: Smallest, or NaN.
    public final class VectorReduceFMinimumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fminimum" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.fmul`: Product, lane by lane.
    public final class VectorReduceFMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.fmul" }
        public var startValue: Value { self.operand(named: "start_value") }
        public var input: Value { self.operand(named: "input") }
        public var fastmathFlags: FastmathFlags? { self.read("fastmathFlags") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.mul`: Product of the lanes.
    public final class VectorReduceMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.mul" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.or`: Bits set in any lane.
    public final class VectorReduceOrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.or" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.smax`: Largest, signed.
    public final class VectorReduceSMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.smax" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.smin`: Smallest, signed.
    public final class VectorReduceSMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.smin" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.umax`: Largest, unsigned.
    public final class VectorReduceUMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.umax" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.umin`: Smallest, unsigned.
    public final class VectorReduceUMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.umin" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vector.reduce.xor`: Parity of each bit.
    public final class VectorReduceXorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vector.reduce.xor" }
        public var `in`: Value { self.operand(named: "in") }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.intr.vscale`: The factor by which scalable vectors are longer than their types say.
    public final class VScaleOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.intr.vscale" }
        public var res: Value { self.result(named: "res") }
    }
    /// `llvm.inttoptr`: Integer to pointer.
    public final class IntToPtrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "llvm.inttoptr" }
        public var arg: Value { self.operand(named: "arg") }
        public var dereferenceable: IRAttribute? { self.read("dereferenceable") }
        public var res: Value { self.result(named: "res") }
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
        public var dereferenceable: IRAttribute? { self.read("dereferenceable") }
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
        /// `llvm.br`: Jumps to a block.
        @discardableResult public func br(_ destOperands: [Value] = [], loopAnnotation: (any AttributeConvertible)? = nil, dest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BrOp { try builder.draft("llvm.br", .init(file, line, column)).operands(destOperands).attribute("loop_annotation", loopAnnotation).successors([dest]).operation() }
        /// `llvm.call`: Calls a function by name, or through its first operand.
        @discardableResult public func call(calleeOperands: [Value] = [], opBundleOperands: [[Value]] = [], varCalleeType: (any TypeConvertible)? = nil, callee: String? = nil, fastmathFlags: FastmathFlags? = nil, cConv: CConv? = nil, tailCallKind: TailCallKind? = nil, memoryEffects: (any AttributeConvertible)? = nil, convergent: Bool = false, noUnwind: Bool = false, willReturn: Bool = false, opBundleTags: (any AttributeConvertible)? = nil, argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, noInline: Bool = false, alwaysInline: Bool = false, inlineHint: Bool = false, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallOp { try builder.draft("llvm.call", .init(file, line, column)).operands(calleeOperands).operandLists(opBundleOperands).attribute("var_callee_type", varCalleeType, .type).attribute("callee", callee, .symbol).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).attribute("CConv", cConv, .wrapped("llvm.cconv")).attribute("TailCallKind", tailCallKind, .wrapped("llvm.tailcallkind")).attribute("memory_effects", memoryEffects).flag("convergent", convergent).flag("no_unwind", noUnwind).flag("will_return", willReturn).attribute("op_bundle_tags", opBundleTags).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).flag("no_inline", noInline).flag("always_inline", alwaysInline).flag("inline_hint", inlineHint).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).result("result", resultType).operation() }
        /// `llvm.cmpxchg`: Stores a value if memory holds the expected one; gives what it held, and whether it stored.
        @discardableResult public func cmpxchg(_ ptr: Value, _ cmp: Value, _ val: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, syncscope: String? = nil, alignment: Int? = nil, volatile: Bool = false, successOrdering: AtomicOrdering, failureOrdering: AtomicOrdering, weak: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.cmpxchg", .init(file, line, column)).operand(ptr).operand(cmp).operand(val).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("syncscope", syncscope).attribute("alignment", alignment, .integer(.i64)).flag("volatile_", volatile).attribute("success_ordering", successOrdering).attribute("failure_ordering", failureOrdering).flag("weak", weak).value() }
        /// `llvm.cond_br`: Jumps to one of two blocks.
        @discardableResult public func condBr(_ condition: Value, trueDestOperands: [Value] = [], falseDestOperands: [Value] = [], branchWeights: [Int32]? = nil, loopAnnotation: (any AttributeConvertible)? = nil, trueDest: Block, falseDest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CondBrOp { try builder.draft("llvm.cond_br", .init(file, line, column)).operand(condition).operands(trueDestOperands).operands(falseDestOperands).attribute("branch_weights", branchWeights, .numbers()).attribute("loop_annotation", loopAnnotation).successors([trueDest]).successors([falseDest]).operation() }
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
        /// `llvm.intr.exp`: Power of e.
        @discardableResult public func intrExp(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.exp", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.exp", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.exp10`: Power of ten.
        @discardableResult public func intrExp10(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.exp10", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.exp10", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.exp2`: Power of two.
        @discardableResult public func intrExp2(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.exp2", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.exp2", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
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
        /// `llvm.intr.is.fpclass`: Whether a float is in one of the classes whose bits are set.
        @discardableResult public func intrIsFpclass(_ `in`: Value, bit: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.is.fpclass", .init(file, line, column)).operand(`in`).attribute("bit", bit, .integer(.i32)).result("res", resultType).value() }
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
        @discardableResult public func intrMaskedCompressstore(_ value: Value, _ ptr: Value, _ mask: Value, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaskedCompressStoreOp { try builder.draft("llvm.intr.masked.compressstore", .init(file, line, column)).operand(value).operand(ptr).operand(mask).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).operation() }
        /// `llvm.intr.masked.expandload`: Reads adjacent elements into the lanes whose mask is set.
        @discardableResult public func intrMaskedExpandload(_ ptr: Value, _ mask: Value, _ passthru: Value, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if argAttrs == nil, resAttrs == nil { return try builder.value("llvm.intr.masked.expandload", .init(file, line, column), ptr, mask, passthru, resultType: resultType) }; return try builder.draft("llvm.intr.masked.expandload", .init(file, line, column)).operand(ptr).operand(mask).operand(passthru).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).result("res", resultType).value() }
        /// `llvm.intr.masked.gather`: Reads each lane whose mask is set from its own address.
        @discardableResult public func intrMaskedGather(_ ptrs: Value, _ mask: Value, passThru: [Value] = [], alignment: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.masked.gather", .init(file, line, column)).operand(ptrs).operand(mask).operands(passThru).attribute("alignment", alignment, .integer(.i32)).result("res", resultType).value() }
        /// `llvm.intr.masked.load`: Reads the lanes whose mask is set.
        @discardableResult public func intrMaskedLoad(_ data: Value, _ mask: Value, passThru: Value? = nil, alignment: Int, nontemporal: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.intr.masked.load", .init(file, line, column)).operand(data).operand(mask).operand(passThru).attribute("alignment", alignment, .integer(.i32)).flag("nontemporal", nontemporal).result("res", resultType).value() }
        /// `llvm.intr.masked.scatter`: Writes each lane whose mask is set to its own address.
        @discardableResult public func intrMaskedScatter(_ value: Value, _ ptrs: Value, _ mask: Value, alignment: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaskedScatterOp { try builder.draft("llvm.intr.masked.scatter", .init(file, line, column)).operand(value).operand(ptrs).operand(mask).attribute("alignment", alignment, .integer(.i32)).operation() }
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
        @discardableResult public func intrMemcpyInline(_ dst: Value, _ src: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, len: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemcpyInlineOp { try builder.draft("llvm.intr.memcpy.inline", .init(file, line, column)).operand(dst).operand(src).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).attribute("len", len).operation() }
        /// `llvm.intr.memmove`: Copies bytes that may overlap.
        @discardableResult public func intrMemmove(_ dst: Value, _ src: Value, _ len: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemmoveOp { try builder.draft("llvm.intr.memmove", .init(file, line, column)).operand(dst).operand(src).operand(len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.memset`: Fills memory with a byte.
        @discardableResult public func intrMemset(_ dst: Value, _ val: Value, _ len: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemsetOp { try builder.draft("llvm.intr.memset", .init(file, line, column)).operand(dst).operand(val).operand(len).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).operation() }
        /// `llvm.intr.memset.inline`: Fills a fixed number of bytes, with no call.
        @discardableResult public func intrMemsetInline(_ dst: Value, _ val: Value, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, isVolatile: Int, len: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MemsetInlineOp { try builder.draft("llvm.intr.memset.inline", .init(file, line, column)).operand(dst).operand(val).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).attribute("isVolatile", isVolatile, .integer(.i1)).attribute("len", len).operation() }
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
        /// `llvm.intr.tan`: Tangent.
        @discardableResult public func intrTan(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.tan", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.tan", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
        /// `llvm.intr.tanh`: Hyperbolic tangent.
        @discardableResult public func intrTanh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmathFlags == nil { return try builder.value("llvm.intr.tanh", .init(file, line, column), `in`, typeOf: `in`) }; return try builder.draft("llvm.intr.tanh", .init(file, line, column)).operand(`in`).attribute("fastmathFlags", fastmathFlags, .wrapped("llvm.fastmath")).value() }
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
        /// `llvm.intr.vscale`: The factor by which scalable vectors are longer than their types say.
        @discardableResult public func intrVscale(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.intr.vscale", .init(file, line, column), resultType: resultType) }
        /// `llvm.inttoptr`: Integer to pointer.
        @discardableResult public func inttoptr(_ arg: Value, dereferenceable: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if dereferenceable == nil { return try builder.value("llvm.inttoptr", .init(file, line, column), arg, resultType: resultType) }; return try builder.draft("llvm.inttoptr", .init(file, line, column)).operand(arg).attribute("dereferenceable", dereferenceable).result("res", resultType).value() }
        /// `llvm.load`: Reads memory.
        @discardableResult public func load(_ addr: Value, alignment: Int? = nil, volatile: Bool = false, nontemporal: Bool = false, invariant: Bool = false, invariantGroup: Bool = false, ordering: AtomicOrdering? = nil, syncscope: String? = nil, dereferenceable: (any AttributeConvertible)? = nil, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if alignment == nil, !volatile, !nontemporal, !invariant, !invariantGroup, ordering == nil, syncscope == nil, dereferenceable == nil, accessGroups == nil, aliasScopes == nil, noaliasScopes == nil, tbaa == nil { return try builder.value("llvm.load", .init(file, line, column), addr, resultType: resultType) }; return try builder.draft("llvm.load", .init(file, line, column)).operand(addr).attribute("alignment", alignment, .integer(.i64)).flag("volatile_", volatile).flag("nontemporal", nontemporal).flag("invariant", invariant).flag("invariantGroup", invariantGroup).attribute("ordering", ordering).attribute("syncscope", syncscope).attribute("dereferenceable", dereferenceable).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).result("res", resultType).value() }
        /// `llvm.lshr`: Shift right, filling with zeros.
        @discardableResult public func lshr(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("llvm.lshr", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.lshr", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `llvm.mlir.addressof`: The address of a global or a function.
        @discardableResult public func mlirAddressof(globalName: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("llvm.mlir.addressof", .init(file, line, column)).attribute("global_name", globalName, .symbol).result("res", resultType).value() }
        /// `llvm.mlir.constant`: A number, a vector or an array; a float may have any type of the same format.
        @discardableResult public func mlirConstant(value: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.constant", .init(file, line, column), attribute: builder.named("value", value), resultType: resultType) }
        /// `llvm.mlir.global`: A global variable, with a value, a region that returns one, or neither.
        @discardableResult public func mlirGlobal(globalType: any TypeConvertible, constant: Bool = false, symName: String, linkage: Linkage, dsoLocal: Bool = false, threadLocal: Bool = false, externallyInitialized: Bool = false, value: (any AttributeConvertible)? = nil, alignment: Int? = nil, addrSpace: Int? = nil, unnamedAddr: UnnamedAddr? = nil, section: String? = nil, comdat: (any AttributeConvertible)? = nil, dbgExprs: (any AttributeConvertible)? = nil, visibility: Visibility? = nil, targetSpecificAttrs: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalOp { try builder.draft("llvm.mlir.global", .init(file, line, column)).attribute("global_type", globalType, .type).flag("constant", constant).attribute("sym_name", symName).attribute("linkage", linkage, .wrapped("llvm.linkage")).flag("dso_local", dsoLocal).flag("thread_local_", threadLocal).flag("externally_initialized", externallyInitialized).attribute("value", value).attribute("alignment", alignment, .integer(.i64)).attribute("addr_space", addrSpace, .integer(.i32)).attribute("unnamed_addr", unnamedAddr).attribute("section", section).attribute("comdat", comdat).attribute("dbg_exprs", dbgExprs).attribute("visibility_", visibility).attribute("target_specific_attrs", targetSpecificAttrs).operation() }
        /// `llvm.mlir.poison`: The poison value of its type.
        @discardableResult public func mlirPoison(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.poison", .init(file, line, column), resultType: resultType) }
        /// `llvm.mlir.undef`: Any value of its type.
        @discardableResult public func mlirUndef(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.undef", .init(file, line, column), resultType: resultType) }
        /// `llvm.mlir.zero`: The value whose bits are all zero.
        @discardableResult public func mlirZero(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.mlir.zero", .init(file, line, column), resultType: resultType) }
        /// `llvm.mul`: Integer product.
        @discardableResult public func mul(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("llvm.mul", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.mul", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value() }
        /// `llvm.or`: Bitwise or.
        @discardableResult public func or(_ lhs: Value, _ rhs: Value, isDisjoint: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isDisjoint { return try builder.value("llvm.or", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("llvm.or", .init(file, line, column)).operand(lhs).operand(rhs).flag("isDisjoint", isDisjoint).value() }
        /// `llvm.ptrtoint`: Pointer to integer.
        @discardableResult public func ptrtoint(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("llvm.ptrtoint", .init(file, line, column), arg, resultType: resultType) }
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
