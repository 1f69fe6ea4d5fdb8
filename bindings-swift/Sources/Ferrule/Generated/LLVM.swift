// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// The part of LLVM IR that the standard dialects lower to.
public enum LLVM {
    /// How an atomic access is ordered with others.
    public enum AtomicOrdering: UInt64, DialectEnum {
        /// `not_atomic`.
        case notAtomic = 0
        /// `unordered`.
        case unordered = 1
        /// `monotonic`.
        case monotonic = 2
        /// `acquire`.
        case acquire = 4
        /// `release`.
        case release = 5
        /// `acq_rel`.
        case acqRel = 6
        /// `seq_cst`.
        case seqCst = 7
        /// Its full name.
        public static var enumName: String { "llvm.AtomicOrdering" }
    }

    /// A calling convention, by LLVM's number for it.
    public enum CConv: UInt64, DialectEnum {
        /// `ccc`.
        case ccc = 0
        /// `fastcc`.
        case fastcc = 8
        /// `coldcc`.
        case coldcc = 9
        /// `cc_10`.
        case cc10 = 10
        /// `cc_11`.
        case cc11 = 11
        /// `anyregcc`.
        case anyregcc = 13
        /// `preserve_mostcc`.
        case preserveMostcc = 14
        /// `preserve_allcc`.
        case preserveAllcc = 15
        /// `swiftcc`.
        case swiftcc = 16
        /// `cxx_fast_tlscc`.
        case cxxFastTlscc = 17
        /// `tailcc`.
        case tailcc = 18
        /// `cfguard_checkcc`.
        case cfguardCheckcc = 19
        /// `swifttailcc`.
        case swifttailcc = 20
        /// `x86_stdcallcc`.
        case x86Stdcallcc = 64
        /// `x86_fastcallcc`.
        case x86Fastcallcc = 65
        /// `arm_apcscc`.
        case armApcscc = 66
        /// `arm_aapcscc`.
        case armAapcscc = 67
        /// `arm_aapcs_vfpcc`.
        case armAapcsVfpcc = 68
        /// `msp430_intrcc`.
        case msp430Intrcc = 69
        /// `x86_thiscallcc`.
        case x86Thiscallcc = 70
        /// `ptx_kernelcc`.
        case ptxKernelcc = 71
        /// `ptx_devicecc`.
        case ptxDevicecc = 72
        /// `spir_funccc`.
        case spirFunccc = 75
        /// `spir_kernelcc`.
        case spirKernelcc = 76
        /// `intel_ocl_bicc`.
        case intelOclBicc = 77
        /// `x86_64_sysvcc`.
        case x8664Sysvcc = 78
        /// `win64cc`.
        case win64cc = 79
        /// `x86_vectorcallcc`.
        case x86Vectorcallcc = 80
        /// `hhvmcc`.
        case hhvmcc = 81
        /// `hhvm_ccc`.
        case hhvmCcc = 82
        /// `x86_intrcc`.
        case x86Intrcc = 83
        /// `avr_intrcc`.
        case avrIntrcc = 84
        /// `avr_builtincc`.
        case avrBuiltincc = 86
        /// `amdgpu_vscc`.
        case amdgpuVscc = 87
        /// `amdgpu_gscc`.
        case amdgpuGscc = 88
        /// `amdgpu_cscc`.
        case amdgpuCscc = 90
        /// `amdgpu_kernelcc`.
        case amdgpuKernelcc = 91
        /// `x86_regcallcc`.
        case x86Regcallcc = 92
        /// `amdgpu_hscc`.
        case amdgpuHscc = 93
        /// `msp430_builtincc`.
        case msp430Builtincc = 94
        /// `amdgpu_lscc`.
        case amdgpuLscc = 95
        /// `amdgpu_escc`.
        case amdgpuEscc = 96
        /// `aarch64_vectorcallcc`.
        case aarch64Vectorcallcc = 97
        /// `aarch64_sve_vectorcallcc`.
        case aarch64SveVectorcallcc = 98
        /// `wasm_emscripten_invokecc`.
        case wasmEmscriptenInvokecc = 99
        /// `amdgpu_gfxcc`.
        case amdgpuGfxcc = 100
        /// `m68k_intrcc`.
        case m68kIntrcc = 101
        /// Its full name.
        public static var enumName: String { "llvm.CConv" }
    }

    /// How two floats are compared.
    public enum FCmpPredicate: UInt64, DialectEnum {
        /// `_false`.
        case caseFalse = 0
        /// `oeq`.
        case oeq = 1
        /// `ogt`.
        case ogt = 2
        /// `oge`.
        case oge = 3
        /// `olt`.
        case olt = 4
        /// `ole`.
        case ole = 5
        /// `one`.
        case one = 6
        /// `ord`.
        case ord = 7
        /// `ueq`.
        case ueq = 8
        /// `ugt`.
        case ugt = 9
        /// `uge`.
        case uge = 10
        /// `ult`.
        case ult = 11
        /// `ule`.
        case ule = 12
        /// `une`.
        case une = 13
        /// `uno`.
        case uno = 14
        /// `_true`.
        case caseTrue = 15
        /// Its full name.
        public static var enumName: String { "llvm.FCmpPredicate" }
    }

    /// What an optimiser may assume about floats.
    public struct FastmathFlags: OptionSet, DialectEnum {
        /// The flags as bits.
        public let rawValue: UInt64
        /// The flags with these bits.
        public init(rawValue: UInt64) { self.rawValue = rawValue }
        /// `nnan`.
        public static let nnan = Self(rawValue: 1)
        /// `ninf`.
        public static let ninf = Self(rawValue: 2)
        /// `nsz`.
        public static let nsz = Self(rawValue: 4)
        /// `arcp`.
        public static let arcp = Self(rawValue: 8)
        /// `contract`.
        public static let contract = Self(rawValue: 16)
        /// `afn`.
        public static let afn = Self(rawValue: 32)
        /// `reassoc`.
        public static let reassoc = Self(rawValue: 64)
        /// `fast`.
        public static let fast = Self(rawValue: 127)
        /// Its full name.
        public static var enumName: String { "llvm.FastmathFlags" }
    }

    /// What address arithmetic promises.
    public struct GEPNoWrapFlags: OptionSet, DialectEnum {
        /// The flags as bits.
        public let rawValue: UInt64
        /// The flags with these bits.
        public init(rawValue: UInt64) { self.rawValue = rawValue }
        /// `inboundsFlag`.
        public static let inboundsFlag = Self(rawValue: 1)
        /// `nusw`.
        public static let nusw = Self(rawValue: 2)
        /// `nuw`.
        public static let nuw = Self(rawValue: 4)
        /// `inbounds`.
        public static let inbounds = Self(rawValue: 3)
        /// Its full name.
        public static var enumName: String { "llvm.GEPNoWrapFlags" }
    }

    /// How two integers or pointers are compared.
    public enum ICmpPredicate: UInt64, DialectEnum {
        /// `eq`.
        case eq = 0
        /// `ne`.
        case ne = 1
        /// `slt`.
        case slt = 2
        /// `sle`.
        case sle = 3
        /// `sgt`.
        case sgt = 4
        /// `sge`.
        case sge = 5
        /// `ult`.
        case ult = 6
        /// `ule`.
        case ule = 7
        /// `ugt`.
        case ugt = 8
        /// `uge`.
        case uge = 9
        /// Its full name.
        public static var enumName: String { "llvm.ICmpPredicate" }
    }

    /// Which kinds of wrap-around give poison.
    public struct IntegerOverflowFlags: OptionSet, DialectEnum {
        /// The flags as bits.
        public let rawValue: UInt64
        /// The flags with these bits.
        public init(rawValue: UInt64) { self.rawValue = rawValue }
        /// `nsw`.
        public static let nsw = Self(rawValue: 1)
        /// `nuw`.
        public static let nuw = Self(rawValue: 2)
        /// Its full name.
        public static var enumName: String { "llvm.IntegerOverflowFlags" }
    }

    /// How the linker treats a symbol.
    public enum Linkage: UInt64, DialectEnum {
        /// `external`.
        case external = 0
        /// `available_externally`.
        case availableExternally = 1
        /// `linkonce`.
        case linkonce = 2
        /// `linkonce_odr`.
        case linkonceOdr = 3
        /// `weak`.
        case weak = 4
        /// `weak_odr`.
        case weakOdr = 5
        /// `appending`.
        case appending = 6
        /// `internal`.
        case `internal` = 7
        /// `private`.
        case `private` = 8
        /// `extern_weak`.
        case externWeak = 9
        /// `common`.
        case common = 10
        /// Its full name.
        public static var enumName: String { "llvm.Linkage" }
    }

    /// Whether a struct has padding, has no known body, or names one around it.
    public enum StructForm: UInt64, DialectEnum {
        /// `plain`.
        case plain = 0
        /// `packed`.
        case packed = 1
        /// `opaque`.
        case opaque = 2
        /// `reference`.
        case reference = 3
        /// Its full name.
        public static var enumName: String { "llvm.StructForm" }
    }

    /// Whether a call may, must or must not reuse its frame.
    public enum TailCallKind: UInt64, DialectEnum {
        /// `none`.
        case caseNone = 0
        /// `tail`.
        case tail = 1
        /// `musttail`.
        case musttail = 2
        /// `notail`.
        case notail = 3
        /// Its full name.
        public static var enumName: String { "llvm.TailCallKind" }
    }

    /// Where a symbol's address does not matter.
    public enum UnnamedAddr: UInt64, DialectEnum {
        /// `none`.
        case caseNone = 0
        /// `local_unnamed_addr`.
        case localUnnamedAddr = 1
        /// `unnamed_addr`.
        case unnamedAddr = 2
        /// Its full name.
        public static var enumName: String { "llvm.UnnamedAddr" }
    }

    /// Who sees a symbol outside its shared object.
    public enum Visibility: UInt64, DialectEnum {
        /// `default`.
        case `default` = 0
        /// `hidden`.
        case hidden = 1
        /// `protected`.
        case protected = 2
        /// Its full name.
        public static var enumName: String { "llvm.Visibility" }
    }

    /// Integer sum.
    public final class AddOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.add" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A pointer into another address space.
    public final class AddrSpaceCastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.addrspacecast" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Room on the stack.
    public final class AllocaOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.alloca" }
        /// The operand `arraySize`.
        public var arraySize: Value { operand(named: "arraySize") }
        /// The attribute `elem_type`.
        public var elemType: IRType? { self.heldType("elem_type") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The attribute `inalloca`.
        public var inalloca: Bool { hasFlag("inalloca") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Bitwise and.
    public final class AndOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.and" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Shift right, filling with the sign.
    public final class AShrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.ashr" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The same bits as another type.
    public final class BitcastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.bitcast" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Jumps to a block.
    public final class BrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.br" }
        /// The operands `destOperands`.
        public var destOperands: Values { operands(named: "destOperands") }
        /// The attribute `loop_annotation`.
        public var loopAnnotation: IRAttribute? { self.inherent("loop_annotation") }
        /// The successor `dest`.
        public var dest: Block { successor(at: 0) }
    }

    /// Calls a function by name, or through its first operand.
    public final class CallOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.call" }
        /// The operands `callee_operands`.
        public var calleeOperands: Values { operands(named: "callee_operands") }
        /// The operands `op_bundle_operands`.
        public var opBundleOperands: [Values] { operandLists(named: "op_bundle_operands") }
        /// The attribute `var_callee_type`.
        public var varCalleeType: IRType? { self.heldType("var_callee_type") }
        /// The attribute `callee`.
        public var callee: String? { self.symbol("callee") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The attribute `CConv`.
        public var cConv: CConv? { self.choice("CConv") }
        /// The attribute `TailCallKind`.
        public var tailCallKind: TailCallKind? { self.choice("TailCallKind") }
        /// The attribute `memory_effects`.
        public var memoryEffects: IRAttribute? { self.inherent("memory_effects") }
        /// The attribute `convergent`.
        public var convergent: Bool { hasFlag("convergent") }
        /// The attribute `no_unwind`.
        public var noUnwind: Bool { hasFlag("no_unwind") }
        /// The attribute `will_return`.
        public var willReturn: Bool { hasFlag("will_return") }
        /// The attribute `op_bundle_tags`.
        public var opBundleTags: IRAttribute? { self.inherent("op_bundle_tags") }
        /// The attribute `arg_attrs`.
        public var argAttrs: IRAttribute? { self.inherent("arg_attrs") }
        /// The attribute `res_attrs`.
        public var resAttrs: IRAttribute? { self.inherent("res_attrs") }
        /// The attribute `no_inline`.
        public var noInline: Bool { hasFlag("no_inline") }
        /// The attribute `always_inline`.
        public var alwaysInline: Bool { hasFlag("always_inline") }
        /// The attribute `inline_hint`.
        public var inlineHint: Bool { hasFlag("inline_hint") }
        /// The attribute `access_groups`.
        public var accessGroups: IRAttribute? { self.inherent("access_groups") }
        /// The attribute `alias_scopes`.
        public var aliasScopes: IRAttribute? { self.inherent("alias_scopes") }
        /// The attribute `noalias_scopes`.
        public var noaliasScopes: IRAttribute? { self.inherent("noalias_scopes") }
        /// The attribute `tbaa`.
        public var tbaa: IRAttribute? { self.inherent("tbaa") }
        /// The result `result`.
        public var result: Value? { results(named: "result").first }
    }

    /// Jumps to one of two blocks.
    public final class CondBrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.cond_br" }
        /// The operand `condition`.
        public var condition: Value { operand(named: "condition") }
        /// The operands `trueDestOperands`.
        public var trueDestOperands: Values { operands(named: "trueDestOperands") }
        /// The operands `falseDestOperands`.
        public var falseDestOperands: Values { operands(named: "falseDestOperands") }
        /// The attribute `branch_weights`.
        public var branchWeights: [Int32]? { self.numbers("branch_weights") }
        /// The attribute `loop_annotation`.
        public var loopAnnotation: IRAttribute? { self.inherent("loop_annotation") }
        /// The successor `trueDest`.
        public var trueDest: Block { successor(at: 0) }
        /// The successor `falseDest`.
        public var falseDest: Block { successor(at: 1) }
    }

    /// An element of a vector.
    public final class ExtractElementOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.extractelement" }
        /// The operand `vector`.
        public var vector: Value { operand(named: "vector") }
        /// The operand `position`.
        public var position: Value { operand(named: "position") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A member of a struct or an array.
    public final class ExtractValueOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.extractvalue" }
        /// The operand `container`.
        public var container: Value { operand(named: "container") }
        /// The attribute `position`.
        public var position: [Int]? { self.numbers("position") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float sum.
    public final class FAddOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fadd" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Compares floats.
    public final class FCmpOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fcmp" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `predicate`.
        public var predicate: FCmpPredicate? { self.choice("predicate") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float quotient.
    public final class FDivOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fdiv" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float product.
    public final class FMulOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fmul" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float negation.
    public final class FNegOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fneg" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Widens a float.
    public final class FPExtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fpext" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float to signed integer.
    public final class FPToSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fptosi" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float to unsigned integer.
    public final class FPToUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fptoui" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Narrows a float.
    public final class FPTruncOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fptrunc" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Turns poison into some fixed value.
    public final class FreezeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.freeze" }
        /// The operand `val`.
        public var val: Value { operand(named: "val") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float remainder.
    public final class FRemOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.frem" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Float difference.
    public final class FSubOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.fsub" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A function: a definition if it has a body, otherwise a declaration.
    public final class LLVMFuncOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.func" }
        /// The attribute `sym_name`.
        public var symName: String? { self.string("sym_name") }
        /// The attribute `sym_visibility`.
        public var symVisibility: String? { self.string("sym_visibility") }
        /// The attribute `function_type`.
        public var functionType: IRType? { self.heldType("function_type") }
        /// The attribute `linkage`.
        public var linkage: Linkage? { self.choice("linkage") }
        /// The attribute `dso_local`.
        public var dsoLocal: Bool { hasFlag("dso_local") }
        /// The attribute `CConv`.
        public var cConv: CConv? { self.choice("CConv") }
        /// The attribute `comdat`.
        public var comdat: IRAttribute? { self.inherent("comdat") }
        /// The attribute `convergent`.
        public var convergent: IRAttribute? { self.inherent("convergent") }
        /// The attribute `personality`.
        public var personality: IRAttribute? { self.inherent("personality") }
        /// The attribute `garbageCollector`.
        public var garbageCollector: IRAttribute? { self.inherent("garbageCollector") }
        /// The attribute `passthrough`.
        public var passthrough: IRAttribute? { self.inherent("passthrough") }
        /// The attribute `arg_attrs`.
        public var argAttrs: ArrayAttr? { self.inherent("arg_attrs") as? ArrayAttr }
        /// The attribute `res_attrs`.
        public var resAttrs: ArrayAttr? { self.inherent("res_attrs") as? ArrayAttr }
        /// The attribute `function_entry_count`.
        public var functionEntryCount: IRAttribute? { self.inherent("function_entry_count") }
        /// The attribute `memory_effects`.
        public var memoryEffects: IRAttribute? { self.inherent("memory_effects") }
        /// The attribute `visibility_`.
        public var visibility: Visibility? { self.choice("visibility_") }
        /// The attribute `arm_streaming`.
        public var armStreaming: IRAttribute? { self.inherent("arm_streaming") }
        /// The attribute `arm_locally_streaming`.
        public var armLocallyStreaming: IRAttribute? { self.inherent("arm_locally_streaming") }
        /// The attribute `arm_streaming_compatible`.
        public var armStreamingCompatible: IRAttribute? { self.inherent("arm_streaming_compatible") }
        /// The attribute `arm_new_za`.
        public var armNewZa: IRAttribute? { self.inherent("arm_new_za") }
        /// The attribute `arm_in_za`.
        public var armInZa: IRAttribute? { self.inherent("arm_in_za") }
        /// The attribute `arm_out_za`.
        public var armOutZa: IRAttribute? { self.inherent("arm_out_za") }
        /// The attribute `arm_inout_za`.
        public var armInoutZa: IRAttribute? { self.inherent("arm_inout_za") }
        /// The attribute `arm_preserves_za`.
        public var armPreservesZa: IRAttribute? { self.inherent("arm_preserves_za") }
        /// The attribute `section`.
        public var section: String? { self.string("section") }
        /// The attribute `unnamed_addr`.
        public var unnamedAddr: UnnamedAddr? { self.choice("unnamed_addr") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The attribute `vscale_range`.
        public var vscaleRange: IRAttribute? { self.inherent("vscale_range") }
        /// The attribute `frame_pointer`.
        public var framePointer: IRAttribute? { self.inherent("frame_pointer") }
        /// The attribute `target_cpu`.
        public var targetCpu: IRAttribute? { self.inherent("target_cpu") }
        /// The attribute `tune_cpu`.
        public var tuneCpu: IRAttribute? { self.inherent("tune_cpu") }
        /// The attribute `reciprocal_estimates`.
        public var reciprocalEstimates: IRAttribute? { self.inherent("reciprocal_estimates") }
        /// The attribute `prefer_vector_width`.
        public var preferVectorWidth: IRAttribute? { self.inherent("prefer_vector_width") }
        /// The attribute `target_features`.
        public var targetFeatures: IRAttribute? { self.inherent("target_features") }
        /// The attribute `no_infs_fp_math`.
        public var noInfsFpMath: IRAttribute? { self.inherent("no_infs_fp_math") }
        /// The attribute `no_nans_fp_math`.
        public var noNansFpMath: IRAttribute? { self.inherent("no_nans_fp_math") }
        /// The attribute `no_signed_zeros_fp_math`.
        public var noSignedZerosFpMath: IRAttribute? { self.inherent("no_signed_zeros_fp_math") }
        /// The attribute `denormal_fp_math`.
        public var denormalFpMath: IRAttribute? { self.inherent("denormal_fp_math") }
        /// The attribute `denormal_fp_math_f32`.
        public var denormalFpMathF32: IRAttribute? { self.inherent("denormal_fp_math_f32") }
        /// The attribute `fp_contract`.
        public var fpContract: IRAttribute? { self.inherent("fp_contract") }
        /// The attribute `instrument_function_entry`.
        public var instrumentFunctionEntry: IRAttribute? { self.inherent("instrument_function_entry") }
        /// The attribute `instrument_function_exit`.
        public var instrumentFunctionExit: IRAttribute? { self.inherent("instrument_function_exit") }
        /// The attribute `no_inline`.
        public var noInline: Bool { hasFlag("no_inline") }
        /// The attribute `always_inline`.
        public var alwaysInline: Bool { hasFlag("always_inline") }
        /// The attribute `inline_hint`.
        public var inlineHint: Bool { hasFlag("inline_hint") }
        /// The attribute `no_unwind`.
        public var noUnwind: Bool { hasFlag("no_unwind") }
        /// The attribute `will_return`.
        public var willReturn: Bool { hasFlag("will_return") }
        /// The attribute `optimize_none`.
        public var optimizeNone: Bool { hasFlag("optimize_none") }
        /// The attribute `vec_type_hint`.
        public var vecTypeHint: IRAttribute? { self.inherent("vec_type_hint") }
        /// The attribute `work_group_size_hint`.
        public var workGroupSizeHint: IRAttribute? { self.inherent("work_group_size_hint") }
        /// The attribute `reqd_work_group_size`.
        public var reqdWorkGroupSize: IRAttribute? { self.inherent("reqd_work_group_size") }
        /// The attribute `intel_reqd_sub_group_size`.
        public var intelReqdSubGroupSize: IRAttribute? { self.inherent("intel_reqd_sub_group_size") }
        /// The attribute `uwtable_kind`.
        public var uwtableKind: IRAttribute? { self.inherent("uwtable_kind") }
        /// The region `body`.
        public var body: Region { region(at: 0) }
    }

    /// The address of an element or a member.
    public final class GEPOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.getelementptr" }
        /// The operand `base`.
        public var base: Value { operand(named: "base") }
        /// The operands `dynamicIndices`.
        public var dynamicIndices: Values { operands(named: "dynamicIndices") }
        /// The attribute `rawConstantIndices`.
        public var rawConstantIndices: [Int32]? { self.numbers("rawConstantIndices") }
        /// The attribute `elem_type`.
        public var elemType: IRType? { self.heldType("elem_type") }
        /// The attribute `noWrapFlags`.
        public var noWrapFlags: GEPNoWrapFlags? { self.choice("noWrapFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Compares integers or pointers.
    public final class ICmpOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.icmp" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `predicate`.
        public var predicate: ICmpPredicate? { self.choice("predicate") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A vector with one element replaced.
    public final class InsertElementOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.insertelement" }
        /// The operand `vector`.
        public var vector: Value { operand(named: "vector") }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The operand `position`.
        public var position: Value { operand(named: "position") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A struct or an array with one member replaced.
    public final class InsertValueOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.insertvalue" }
        /// The operand `container`.
        public var container: Value { operand(named: "container") }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The attribute `position`.
        public var position: [Int]? { self.numbers("position") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Magnitude of a signed integer.
    public final class AbsOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.abs" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `is_int_min_poison`.
        public var isIntMinPoison: Int? { self.integer("is_int_min_poison") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Arc cosine.
    public final class ACosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.acos" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Arc sine.
    public final class ASinOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.asin" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Arc tangent.
    public final class ATanOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.atan" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The angle of a point.
    public final class ATan2Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.atan2" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Rounds up.
    public final class FCeilOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.ceil" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// One float with the sign of another.
    public final class CopySignOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.copysign" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Cosine.
    public final class CosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.cos" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Hyperbolic cosine.
    public final class CoshOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.cosh" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Counts leading zeros.
    public final class CountLeadingZerosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.ctlz" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `is_zero_poison`.
        public var isZeroPoison: Int? { self.integer("is_zero_poison") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Counts set bits.
    public final class CtPopOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.ctpop" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Counts trailing zeros.
    public final class CountTrailingZerosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.cttz" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `is_zero_poison`.
        public var isZeroPoison: Int? { self.integer("is_zero_poison") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Power of e.
    public final class ExpOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.exp" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Power of two.
    public final class Exp2Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.exp2" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Magnitude.
    public final class FAbsOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.fabs" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Rounds down.
    public final class FFloorOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.floor" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A product and a sum, rounded once.
    public final class FMAOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.fma" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The operand `c`.
        public var c: Value { operand(named: "c") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Whether a float is in one of the classes whose bits are set.
    public final class IsFPClass: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.is.fpclass" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `bit`.
        public var bit: Int? { self.integer("bit") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Natural logarithm.
    public final class LogOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.log" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Logarithm to base ten.
    public final class Log10Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.log10" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Logarithm to base two.
    public final class Log2Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.log2" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The larger, or NaN.
    public final class MaximumOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.maximum" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The larger, ignoring a NaN.
    public final class MaxNumOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.maxnum" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The smaller, or NaN.
    public final class MinimumOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.minimum" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The smaller, ignoring a NaN.
    public final class MinNumOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.minnum" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A float to a float power.
    public final class PowOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.pow" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A float to an integer power.
    public final class PowIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.powi" }
        /// The operand `val`.
        public var val: Value { operand(named: "val") }
        /// The operand `power`.
        public var power: Value { operand(named: "power") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Rounds halves away from zero.
    public final class RoundOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.round" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Rounds halves to even.
    public final class RoundEvenOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.roundeven" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Sine.
    public final class SinOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.sin" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Hyperbolic sine.
    public final class SinhOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.sinh" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The larger, signed.
    public final class SMaxOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.smax" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The smaller, signed.
    public final class SMinOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.smin" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Square root.
    public final class SqrtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.sqrt" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Tangent.
    public final class TanOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.tan" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Hyperbolic tangent.
    public final class TanhOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.tanh" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Rounds toward zero.
    public final class FTruncOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.trunc" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// An unsigned sum and its carry.
    public final class UAddWithOverflowOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.uadd.with.overflow" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The larger, unsigned.
    public final class UMaxOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.umax" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The smaller, unsigned.
    public final class UMinOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.intr.umin" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Integer to pointer.
    public final class IntToPtrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.inttoptr" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The attribute `dereferenceable`.
        public var dereferenceable: IRAttribute? { self.inherent("dereferenceable") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Reads memory.
    public final class LoadOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.load" }
        /// The operand `addr`.
        public var addr: Value { operand(named: "addr") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The attribute `volatile_`.
        public var volatile: Bool { hasFlag("volatile_") }
        /// The attribute `nontemporal`.
        public var nontemporal: Bool { hasFlag("nontemporal") }
        /// The attribute `invariant`.
        public var invariant: Bool { hasFlag("invariant") }
        /// The attribute `invariantGroup`.
        public var invariantGroup: Bool { hasFlag("invariantGroup") }
        /// The attribute `ordering`.
        public var ordering: AtomicOrdering? { self.choice("ordering") }
        /// The attribute `syncscope`.
        public var syncscope: String? { self.string("syncscope") }
        /// The attribute `dereferenceable`.
        public var dereferenceable: IRAttribute? { self.inherent("dereferenceable") }
        /// The attribute `access_groups`.
        public var accessGroups: IRAttribute? { self.inherent("access_groups") }
        /// The attribute `alias_scopes`.
        public var aliasScopes: IRAttribute? { self.inherent("alias_scopes") }
        /// The attribute `noalias_scopes`.
        public var noaliasScopes: IRAttribute? { self.inherent("noalias_scopes") }
        /// The attribute `tbaa`.
        public var tbaa: IRAttribute? { self.inherent("tbaa") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Shift right, filling with zeros.
    public final class LShrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.lshr" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The address of a global or a function.
    public final class AddressOfOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mlir.addressof" }
        /// The attribute `global_name`.
        public var globalName: String? { self.symbol("global_name") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A number, a vector or an array; a float may have any type of the same format.
    public final class ConstantOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mlir.constant" }
        /// The attribute `value`.
        public var value: IRAttribute? { self.inherent("value") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A global variable, with a value, a region that returns one, or neither.
    public final class GlobalOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mlir.global" }
        /// The attribute `global_type`.
        public var globalType: IRType? { self.heldType("global_type") }
        /// The attribute `constant`.
        public var constant: Bool { hasFlag("constant") }
        /// The attribute `sym_name`.
        public var symName: String? { self.string("sym_name") }
        /// The attribute `linkage`.
        public var linkage: Linkage? { self.choice("linkage") }
        /// The attribute `dso_local`.
        public var dsoLocal: Bool { hasFlag("dso_local") }
        /// The attribute `thread_local_`.
        public var threadLocal: Bool { hasFlag("thread_local_") }
        /// The attribute `externally_initialized`.
        public var externallyInitialized: Bool { hasFlag("externally_initialized") }
        /// The attribute `value`.
        public var value: IRAttribute? { self.inherent("value") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The attribute `addr_space`.
        public var addrSpace: Int? { self.integer("addr_space") }
        /// The attribute `unnamed_addr`.
        public var unnamedAddr: UnnamedAddr? { self.choice("unnamed_addr") }
        /// The attribute `section`.
        public var section: String? { self.string("section") }
        /// The attribute `comdat`.
        public var comdat: IRAttribute? { self.inherent("comdat") }
        /// The attribute `dbg_exprs`.
        public var dbgExprs: IRAttribute? { self.inherent("dbg_exprs") }
        /// The attribute `visibility_`.
        public var visibility: Visibility? { self.choice("visibility_") }
        /// The attribute `target_specific_attrs`.
        public var targetSpecificAttrs: IRAttribute? { self.inherent("target_specific_attrs") }
        /// The region `initializer`.
        public var initializer: Region { region(at: 0) }
    }

    /// The poison value of its type.
    public final class PoisonOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mlir.poison" }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Any value of its type.
    public final class UndefOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mlir.undef" }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// The value whose bits are all zero.
    public final class ZeroOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mlir.zero" }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Integer product.
    public final class MulOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.mul" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Bitwise or.
    public final class OrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.or" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isDisjoint`.
        public var isDisjoint: Bool { hasFlag("isDisjoint") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Pointer to integer.
    public final class PtrToIntOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.ptrtoint" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Leaves the function.
    public final class ReturnOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.return" }
        /// The operand `arg`.
        public var arg: Value? { operands(named: "arg").first }
    }

    /// Signed quotient.
    public final class SDivOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.sdiv" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// One of two values.
    public final class SelectOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.select" }
        /// The operand `condition`.
        public var condition: Value { operand(named: "condition") }
        /// The operand `trueValue`.
        public var trueValue: Value { operand(named: "trueValue") }
        /// The operand `falseValue`.
        public var falseValue: Value { operand(named: "falseValue") }
        /// The attribute `fastmathFlags`.
        public var fastmathFlags: FastmathFlags? { self.choice("fastmathFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Widens an integer with its sign.
    public final class SExtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.sext" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Shift left.
    public final class ShlOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.shl" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Signed integer to float.
    public final class SIToFPOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.sitofp" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Signed remainder.
    public final class SRemOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.srem" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Writes memory.
    public final class StoreOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.store" }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The operand `addr`.
        public var addr: Value { operand(named: "addr") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The attribute `volatile_`.
        public var volatile: Bool { hasFlag("volatile_") }
        /// The attribute `nontemporal`.
        public var nontemporal: Bool { hasFlag("nontemporal") }
        /// The attribute `invariantGroup`.
        public var invariantGroup: Bool { hasFlag("invariantGroup") }
        /// The attribute `ordering`.
        public var ordering: AtomicOrdering? { self.choice("ordering") }
        /// The attribute `syncscope`.
        public var syncscope: String? { self.string("syncscope") }
        /// The attribute `access_groups`.
        public var accessGroups: IRAttribute? { self.inherent("access_groups") }
        /// The attribute `alias_scopes`.
        public var aliasScopes: IRAttribute? { self.inherent("alias_scopes") }
        /// The attribute `noalias_scopes`.
        public var noaliasScopes: IRAttribute? { self.inherent("noalias_scopes") }
        /// The attribute `tbaa`.
        public var tbaa: IRAttribute? { self.inherent("tbaa") }
    }

    /// Integer difference.
    public final class SubOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.sub" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Jumps to the block whose case equals an integer, or else to the default.
    public final class SwitchOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.switch" }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The operands `defaultOperands`.
        public var defaultOperands: Values { operands(named: "defaultOperands") }
        /// The operands `caseOperands`.
        public var caseOperands: [Values] { operandLists(named: "caseOperands") }
        /// The attribute `case_values`.
        public var caseValues: IRAttribute? { self.inherent("case_values") }
        /// The attribute `branch_weights`.
        public var branchWeights: [Int32]? { self.numbers("branch_weights") }
        /// The successor `defaultDestination`.
        public var defaultDestination: Block { successor(at: 0) }
        /// The successors `caseDestinations`.
        public var caseDestinations: HandleList<Block> { successors(from: 1) }
    }

    /// Narrows an integer.
    public final class TruncOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.trunc" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Unsigned quotient.
    public final class UDivOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.udiv" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Unsigned integer to float.
    public final class UIToFPOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.uitofp" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The attribute `nonNeg`.
        public var nonNeg: Bool { hasFlag("nonNeg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Marks a place that control never reaches.
    public final class UnreachableOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.unreachable" }
    }

    /// Unsigned remainder.
    public final class URemOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.urem" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Bitwise exclusive or.
    public final class XOrOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.xor" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// Widens an integer with zeros.
    public final class ZExtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "llvm.zext" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The attribute `nonNeg`.
        public var nonNeg: Bool { hasFlag("nonNeg") }
        /// The result `res`.
        public var res: Value { result(named: "res") }
    }

    /// A call for each op of `llvm`.
    public struct Calls {
        let builder: Builder

        /// Integer sum.
        @discardableResult public func add(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("llvm.add", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.add", Site(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value()
        }

        /// A pointer into another address space.
        @discardableResult public func addrspacecast(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.addrspacecast", Site(file, line, column), arg, resultType: resultType)
        }

        /// Room on the stack.
        @discardableResult public func alloca(_ arraySize: Value, elemType: any TypeConvertible, alignment: Int? = nil, inalloca: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.alloca", Site(file, line, column)).operand(arraySize).heldType("elem_type", elemType).integer("alignment", alignment, .i64).flag("inalloca", inalloca).result("res", resultType).value()
        }

        /// Bitwise and.
        @discardableResult public func and(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.and", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Shift right, filling with the sign.
        @discardableResult public func ashr(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("llvm.ashr", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.ashr", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// The same bits as another type.
        @discardableResult public func bitcast(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.bitcast", Site(file, line, column), arg, resultType: resultType)
        }

        /// Jumps to a block.
        @discardableResult public func br(_ destOperands: [Value] = [], loopAnnotation: (any AttributeConvertible)? = nil, dest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BrOp {
            try builder.draft("llvm.br", Site(file, line, column)).operands(destOperands).attribute("loop_annotation", loopAnnotation).successors([dest]).operation()
        }

        /// Calls a function by name, or through its first operand.
        @discardableResult public func call(calleeOperands: [Value] = [], opBundleOperands: [[Value]] = [], varCalleeType: (any TypeConvertible)? = nil, callee: String? = nil, fastmathFlags: FastmathFlags? = nil, cConv: CConv? = nil, tailCallKind: TailCallKind? = nil, memoryEffects: (any AttributeConvertible)? = nil, convergent: Bool = false, noUnwind: Bool = false, willReturn: Bool = false, opBundleTags: (any AttributeConvertible)? = nil, argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, noInline: Bool = false, alwaysInline: Bool = false, inlineHint: Bool = false, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallOp {
            try builder.draft("llvm.call", Site(file, line, column)).operands(calleeOperands).operandLists(opBundleOperands).heldType("var_callee_type", varCalleeType).symbol("callee", callee).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").wrapped("CConv", cConv, "llvm.cconv").wrapped("TailCallKind", tailCallKind, "llvm.tailcallkind").attribute("memory_effects", memoryEffects).flag("convergent", convergent).flag("no_unwind", noUnwind).flag("will_return", willReturn).attribute("op_bundle_tags", opBundleTags).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).flag("no_inline", noInline).flag("always_inline", alwaysInline).flag("inline_hint", inlineHint).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).result("result", resultType).operation()
        }

        /// Jumps to one of two blocks.
        @discardableResult public func condBr(_ condition: Value, trueDestOperands: [Value] = [], falseDestOperands: [Value] = [], branchWeights: [Int32]? = nil, loopAnnotation: (any AttributeConvertible)? = nil, trueDest: Block, falseDest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CondBrOp {
            try builder.draft("llvm.cond_br", Site(file, line, column)).operand(condition).operands(trueDestOperands).operands(falseDestOperands).numbers("branch_weights", branchWeights).attribute("loop_annotation", loopAnnotation).successors([trueDest]).successors([falseDest]).operation()
        }

        /// An element of a vector.
        @discardableResult public func extractelement(_ vector: Value, _ position: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.extractelement", Site(file, line, column), vector, position)
        }

        /// A member of a struct or an array.
        @discardableResult public func extractvalue(_ container: Value, position: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.extractvalue", Site(file, line, column)).operand(container).numbers("position", position).result("res", resultType).value()
        }

        /// Float sum.
        @discardableResult public func fadd(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.fadd", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.fadd", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Compares floats.
        @discardableResult public func fcmp(_ lhs: Value, _ rhs: Value, predicate: FCmpPredicate, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.fcmp", Site(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate)) }
            return try builder.draft("llvm.fcmp", Site(file, line, column)).operand(lhs).operand(rhs).attribute("predicate", predicate).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Float quotient.
        @discardableResult public func fdiv(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.fdiv", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.fdiv", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Float product.
        @discardableResult public func fmul(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.fmul", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.fmul", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Float negation.
        @discardableResult public func fneg(_ operand: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.fneg", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("llvm.fneg", Site(file, line, column)).operand(operand).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Widens a float.
        @discardableResult public func fpext(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.fpext", Site(file, line, column), arg, resultType: resultType)
        }

        /// Float to signed integer.
        @discardableResult public func fptosi(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.fptosi", Site(file, line, column), arg, resultType: resultType)
        }

        /// Float to unsigned integer.
        @discardableResult public func fptoui(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.fptoui", Site(file, line, column), arg, resultType: resultType)
        }

        /// Narrows a float.
        @discardableResult public func fptrunc(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.fptrunc", Site(file, line, column), arg, resultType: resultType)
        }

        /// Turns poison into some fixed value.
        @discardableResult public func freeze(_ val: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.freeze", Site(file, line, column), val, typeOf: val)
        }

        /// Float remainder.
        @discardableResult public func frem(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.frem", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.frem", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Float difference.
        @discardableResult public func fsub(_ lhs: Value, _ rhs: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.fsub", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.fsub", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// A function: a definition if it has a body, otherwise a declaration.
        @discardableResult public func `func`(symName: String, symVisibility: String? = nil, functionType: any TypeConvertible, linkage: Linkage? = nil, dsoLocal: Bool = false, cConv: CConv? = nil, comdat: (any AttributeConvertible)? = nil, convergent: (any AttributeConvertible)? = nil, personality: (any AttributeConvertible)? = nil, garbageCollector: (any AttributeConvertible)? = nil, passthrough: (any AttributeConvertible)? = nil, argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, functionEntryCount: (any AttributeConvertible)? = nil, memoryEffects: (any AttributeConvertible)? = nil, visibility: Visibility? = nil, armStreaming: (any AttributeConvertible)? = nil, armLocallyStreaming: (any AttributeConvertible)? = nil, armStreamingCompatible: (any AttributeConvertible)? = nil, armNewZa: (any AttributeConvertible)? = nil, armInZa: (any AttributeConvertible)? = nil, armOutZa: (any AttributeConvertible)? = nil, armInoutZa: (any AttributeConvertible)? = nil, armPreservesZa: (any AttributeConvertible)? = nil, section: String? = nil, unnamedAddr: UnnamedAddr? = nil, alignment: Int? = nil, vscaleRange: (any AttributeConvertible)? = nil, framePointer: (any AttributeConvertible)? = nil, targetCpu: (any AttributeConvertible)? = nil, tuneCpu: (any AttributeConvertible)? = nil, reciprocalEstimates: (any AttributeConvertible)? = nil, preferVectorWidth: (any AttributeConvertible)? = nil, targetFeatures: (any AttributeConvertible)? = nil, noInfsFpMath: (any AttributeConvertible)? = nil, noNansFpMath: (any AttributeConvertible)? = nil, noSignedZerosFpMath: (any AttributeConvertible)? = nil, denormalFpMath: (any AttributeConvertible)? = nil, denormalFpMathF32: (any AttributeConvertible)? = nil, fpContract: (any AttributeConvertible)? = nil, instrumentFunctionEntry: (any AttributeConvertible)? = nil, instrumentFunctionExit: (any AttributeConvertible)? = nil, noInline: Bool = false, alwaysInline: Bool = false, inlineHint: Bool = false, noUnwind: Bool = false, willReturn: Bool = false, optimizeNone: Bool = false, vecTypeHint: (any AttributeConvertible)? = nil, workGroupSizeHint: (any AttributeConvertible)? = nil, reqdWorkGroupSize: (any AttributeConvertible)? = nil, intelReqdSubGroupSize: (any AttributeConvertible)? = nil, uwtableKind: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> LLVMFuncOp {
            try builder.draft("llvm.func", Site(file, line, column)).attribute("sym_name", symName).attribute("sym_visibility", symVisibility).heldType("function_type", functionType).wrapped("linkage", linkage, "llvm.linkage").flag("dso_local", dsoLocal).wrapped("CConv", cConv, "llvm.cconv").attribute("comdat", comdat).attribute("convergent", convergent).attribute("personality", personality).attribute("garbageCollector", garbageCollector).attribute("passthrough", passthrough).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).attribute("function_entry_count", functionEntryCount).attribute("memory_effects", memoryEffects).attribute("visibility_", visibility).attribute("arm_streaming", armStreaming).attribute("arm_locally_streaming", armLocallyStreaming).attribute("arm_streaming_compatible", armStreamingCompatible).attribute("arm_new_za", armNewZa).attribute("arm_in_za", armInZa).attribute("arm_out_za", armOutZa).attribute("arm_inout_za", armInoutZa).attribute("arm_preserves_za", armPreservesZa).attribute("section", section).attribute("unnamed_addr", unnamedAddr).integer("alignment", alignment, .i64).attribute("vscale_range", vscaleRange).attribute("frame_pointer", framePointer).attribute("target_cpu", targetCpu).attribute("tune_cpu", tuneCpu).attribute("reciprocal_estimates", reciprocalEstimates).attribute("prefer_vector_width", preferVectorWidth).attribute("target_features", targetFeatures).attribute("no_infs_fp_math", noInfsFpMath).attribute("no_nans_fp_math", noNansFpMath).attribute("no_signed_zeros_fp_math", noSignedZerosFpMath).attribute("denormal_fp_math", denormalFpMath).attribute("denormal_fp_math_f32", denormalFpMathF32).attribute("fp_contract", fpContract).attribute("instrument_function_entry", instrumentFunctionEntry).attribute("instrument_function_exit", instrumentFunctionExit).flag("no_inline", noInline).flag("always_inline", alwaysInline).flag("inline_hint", inlineHint).flag("no_unwind", noUnwind).flag("will_return", willReturn).flag("optimize_none", optimizeNone).attribute("vec_type_hint", vecTypeHint).attribute("work_group_size_hint", workGroupSizeHint).attribute("reqd_work_group_size", reqdWorkGroupSize).attribute("intel_reqd_sub_group_size", intelReqdSubGroupSize).attribute("uwtable_kind", uwtableKind).operation()
        }

        /// The address of an element or a member.
        @discardableResult public func getelementptr(_ base: Value, dynamicIndices: [Value] = [], rawConstantIndices: [Int32], elemType: any TypeConvertible, noWrapFlags: GEPNoWrapFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.getelementptr", Site(file, line, column)).operand(base).operands(dynamicIndices).numbers("rawConstantIndices", rawConstantIndices).heldType("elem_type", elemType).attribute("noWrapFlags", noWrapFlags).result("res", resultType).value()
        }

        /// Compares integers or pointers.
        @discardableResult public func icmp(_ lhs: Value, _ rhs: Value, predicate: ICmpPredicate, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.icmp", Site(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate))
        }

        /// A vector with one element replaced.
        @discardableResult public func insertelement(_ vector: Value, _ value: Value, _ position: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.insertelement", Site(file, line, column), vector, value, position, typeOf: vector)
        }

        /// A struct or an array with one member replaced.
        @discardableResult public func insertvalue(_ container: Value, _ value: Value, position: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.insertvalue", Site(file, line, column)).operand(container).operand(value).numbers("position", position).value()
        }

        /// Magnitude of a signed integer.
        @discardableResult public func intrAbs(_ `in`: Value, isIntMinPoison: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.intr.abs", Site(file, line, column)).operand(`in`).integer("is_int_min_poison", isIntMinPoison, .i1).result("res", resultType).value()
        }

        /// Arc cosine.
        @discardableResult public func intrAcos(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.acos", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.acos", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Arc sine.
        @discardableResult public func intrAsin(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.asin", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.asin", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Arc tangent.
        @discardableResult public func intrAtan(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.atan", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.atan", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// The angle of a point.
        @discardableResult public func intrAtan2(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.atan2", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.atan2", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Rounds up.
        @discardableResult public func intrCeil(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.ceil", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.ceil", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// One float with the sign of another.
        @discardableResult public func intrCopysign(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.copysign", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.copysign", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Cosine.
        @discardableResult public func intrCos(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.cos", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.cos", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Hyperbolic cosine.
        @discardableResult public func intrCosh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.cosh", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.cosh", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Counts leading zeros.
        @discardableResult public func intrCtlz(_ `in`: Value, isZeroPoison: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.intr.ctlz", Site(file, line, column)).operand(`in`).integer("is_zero_poison", isZeroPoison, .i1).value()
        }

        /// Counts set bits.
        @discardableResult public func intrCtpop(_ `in`: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.intr.ctpop", Site(file, line, column), `in`, typeOf: `in`)
        }

        /// Counts trailing zeros.
        @discardableResult public func intrCttz(_ `in`: Value, isZeroPoison: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.intr.cttz", Site(file, line, column)).operand(`in`).integer("is_zero_poison", isZeroPoison, .i1).value()
        }

        /// Power of e.
        @discardableResult public func intrExp(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.exp", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.exp", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Power of two.
        @discardableResult public func intrExp2(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.exp2", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.exp2", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Magnitude.
        @discardableResult public func intrFabs(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.fabs", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.fabs", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Rounds down.
        @discardableResult public func intrFloor(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.floor", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.floor", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// A product and a sum, rounded once.
        @discardableResult public func intrFma(_ a: Value, _ b: Value, _ c: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.fma", Site(file, line, column), a, b, c, typeOf: a) }
            return try builder.draft("llvm.intr.fma", Site(file, line, column)).operand(a).operand(b).operand(c).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Whether a float is in one of the classes whose bits are set.
        @discardableResult public func intrIsFpclass(_ `in`: Value, bit: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.intr.is.fpclass", Site(file, line, column)).operand(`in`).integer("bit", bit, .i32).result("res", resultType).value()
        }

        /// Natural logarithm.
        @discardableResult public func intrLog(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.log", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.log", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Logarithm to base ten.
        @discardableResult public func intrLog10(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.log10", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.log10", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Logarithm to base two.
        @discardableResult public func intrLog2(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.log2", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.log2", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// The larger, or NaN.
        @discardableResult public func intrMaximum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.maximum", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.maximum", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// The larger, ignoring a NaN.
        @discardableResult public func intrMaxnum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.maxnum", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.maxnum", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// The smaller, or NaN.
        @discardableResult public func intrMinimum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.minimum", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.minimum", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// The smaller, ignoring a NaN.
        @discardableResult public func intrMinnum(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.minnum", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.minnum", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// A float to a float power.
        @discardableResult public func intrPow(_ a: Value, _ b: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.pow", Site(file, line, column), a, b, typeOf: a) }
            return try builder.draft("llvm.intr.pow", Site(file, line, column)).operand(a).operand(b).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// A float to an integer power.
        @discardableResult public func intrPowi(_ val: Value, _ power: Value, fastmathFlags: FastmathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.powi", Site(file, line, column), val, power, resultType: resultType) }
            return try builder.draft("llvm.intr.powi", Site(file, line, column)).operand(val).operand(power).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").result("res", resultType).value()
        }

        /// Rounds halves away from zero.
        @discardableResult public func intrRound(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.round", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.round", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Rounds halves to even.
        @discardableResult public func intrRoundeven(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.roundeven", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.roundeven", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Sine.
        @discardableResult public func intrSin(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.sin", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.sin", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Hyperbolic sine.
        @discardableResult public func intrSinh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.sinh", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.sinh", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// The larger, signed.
        @discardableResult public func intrSmax(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.intr.smax", Site(file, line, column), a, b, typeOf: a)
        }

        /// The smaller, signed.
        @discardableResult public func intrSmin(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.intr.smin", Site(file, line, column), a, b, typeOf: a)
        }

        /// Square root.
        @discardableResult public func intrSqrt(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.sqrt", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.sqrt", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Tangent.
        @discardableResult public func intrTan(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.tan", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.tan", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Hyperbolic tangent.
        @discardableResult public func intrTanh(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.tanh", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.tanh", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Rounds toward zero.
        @discardableResult public func intrTrunc(_ `in`: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.intr.trunc", Site(file, line, column), `in`, typeOf: `in`) }
            return try builder.draft("llvm.intr.trunc", Site(file, line, column)).operand(`in`).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// An unsigned sum and its carry.
        @discardableResult public func intrUaddWithOverflow(_ a: Value, _ b: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.intr.uadd.with.overflow", Site(file, line, column), a, b, resultType: resultType)
        }

        /// The larger, unsigned.
        @discardableResult public func intrUmax(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.intr.umax", Site(file, line, column), a, b, typeOf: a)
        }

        /// The smaller, unsigned.
        @discardableResult public func intrUmin(_ a: Value, _ b: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.intr.umin", Site(file, line, column), a, b, typeOf: a)
        }

        /// Integer to pointer.
        @discardableResult public func inttoptr(_ arg: Value, dereferenceable: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if dereferenceable == nil { return try builder.value("llvm.inttoptr", Site(file, line, column), arg, resultType: resultType) }
            return try builder.draft("llvm.inttoptr", Site(file, line, column)).operand(arg).attribute("dereferenceable", dereferenceable).result("res", resultType).value()
        }

        /// Reads memory.
        @discardableResult public func load(_ addr: Value, alignment: Int? = nil, volatile: Bool = false, nontemporal: Bool = false, invariant: Bool = false, invariantGroup: Bool = false, ordering: AtomicOrdering? = nil, syncscope: String? = nil, dereferenceable: (any AttributeConvertible)? = nil, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if alignment == nil, !volatile, !nontemporal, !invariant, !invariantGroup, ordering == nil, syncscope == nil, dereferenceable == nil, accessGroups == nil, aliasScopes == nil, noaliasScopes == nil, tbaa == nil { return try builder.value("llvm.load", Site(file, line, column), addr, resultType: resultType) }
            return try builder.draft("llvm.load", Site(file, line, column)).operand(addr).integer("alignment", alignment, .i64).flag("volatile_", volatile).flag("nontemporal", nontemporal).flag("invariant", invariant).flag("invariantGroup", invariantGroup).attribute("ordering", ordering).attribute("syncscope", syncscope).attribute("dereferenceable", dereferenceable).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).result("res", resultType).value()
        }

        /// Shift right, filling with zeros.
        @discardableResult public func lshr(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("llvm.lshr", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.lshr", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// The address of a global or a function.
        @discardableResult public func mlirAddressof(globalName: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("llvm.mlir.addressof", Site(file, line, column)).symbol("global_name", globalName).result("res", resultType).value()
        }

        /// A number, a vector or an array; a float may have any type of the same format.
        @discardableResult public func mlirConstant(value: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.mlir.constant", Site(file, line, column), attribute: builder.named("value", value), resultType: resultType)
        }

        /// A global variable, with a value, a region that returns one, or neither.
        @discardableResult public func mlirGlobal(globalType: any TypeConvertible, constant: Bool = false, symName: String, linkage: Linkage, dsoLocal: Bool = false, threadLocal: Bool = false, externallyInitialized: Bool = false, value: (any AttributeConvertible)? = nil, alignment: Int? = nil, addrSpace: Int? = nil, unnamedAddr: UnnamedAddr? = nil, section: String? = nil, comdat: (any AttributeConvertible)? = nil, dbgExprs: (any AttributeConvertible)? = nil, visibility: Visibility? = nil, targetSpecificAttrs: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalOp {
            try builder.draft("llvm.mlir.global", Site(file, line, column)).heldType("global_type", globalType).flag("constant", constant).attribute("sym_name", symName).wrapped("linkage", linkage, "llvm.linkage").flag("dso_local", dsoLocal).flag("thread_local_", threadLocal).flag("externally_initialized", externallyInitialized).attribute("value", value).integer("alignment", alignment, .i64).integer("addr_space", addrSpace, .i32).attribute("unnamed_addr", unnamedAddr).attribute("section", section).attribute("comdat", comdat).attribute("dbg_exprs", dbgExprs).attribute("visibility_", visibility).attribute("target_specific_attrs", targetSpecificAttrs).operation()
        }

        /// The poison value of its type.
        @discardableResult public func mlirPoison(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.mlir.poison", Site(file, line, column), resultType: resultType)
        }

        /// Any value of its type.
        @discardableResult public func mlirUndef(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.mlir.undef", Site(file, line, column), resultType: resultType)
        }

        /// The value whose bits are all zero.
        @discardableResult public func mlirZero(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.mlir.zero", Site(file, line, column), resultType: resultType)
        }

        /// Integer product.
        @discardableResult public func mul(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("llvm.mul", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.mul", Site(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value()
        }

        /// Bitwise or.
        @discardableResult public func or(_ lhs: Value, _ rhs: Value, isDisjoint: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isDisjoint { return try builder.value("llvm.or", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.or", Site(file, line, column)).operand(lhs).operand(rhs).flag("isDisjoint", isDisjoint).value()
        }

        /// Pointer to integer.
        @discardableResult public func ptrtoint(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.ptrtoint", Site(file, line, column), arg, resultType: resultType)
        }

        /// Leaves the function.
        @discardableResult public func `return`(arg: Value? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp {
            try builder.draft("llvm.return", Site(file, line, column)).operand(arg).operation()
        }

        /// Signed quotient.
        @discardableResult public func sdiv(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("llvm.sdiv", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.sdiv", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// One of two values.
        @discardableResult public func select(_ condition: Value, _ trueValue: Value, _ falseValue: Value, fastmathFlags: FastmathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmathFlags == nil { return try builder.value("llvm.select", Site(file, line, column), condition, trueValue, falseValue, typeOf: trueValue) }
            return try builder.draft("llvm.select", Site(file, line, column)).operand(condition).operand(trueValue).operand(falseValue).wrapped("fastmathFlags", fastmathFlags, "llvm.fastmath").value()
        }

        /// Widens an integer with its sign.
        @discardableResult public func sext(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.sext", Site(file, line, column), arg, resultType: resultType)
        }

        /// Shift left.
        @discardableResult public func shl(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("llvm.shl", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.shl", Site(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value()
        }

        /// Signed integer to float.
        @discardableResult public func sitofp(_ arg: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.sitofp", Site(file, line, column), arg, resultType: resultType)
        }

        /// Signed remainder.
        @discardableResult public func srem(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.srem", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Writes memory.
        @discardableResult public func store(_ value: Value, _ addr: Value, alignment: Int? = nil, volatile: Bool = false, nontemporal: Bool = false, invariantGroup: Bool = false, ordering: AtomicOrdering? = nil, syncscope: String? = nil, accessGroups: (any AttributeConvertible)? = nil, aliasScopes: (any AttributeConvertible)? = nil, noaliasScopes: (any AttributeConvertible)? = nil, tbaa: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> StoreOp {
            try builder.draft("llvm.store", Site(file, line, column)).operand(value).operand(addr).integer("alignment", alignment, .i64).flag("volatile_", volatile).flag("nontemporal", nontemporal).flag("invariantGroup", invariantGroup).attribute("ordering", ordering).attribute("syncscope", syncscope).attribute("access_groups", accessGroups).attribute("alias_scopes", aliasScopes).attribute("noalias_scopes", noaliasScopes).attribute("tbaa", tbaa).operation()
        }

        /// Integer difference.
        @discardableResult public func sub(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("llvm.sub", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.sub", Site(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags).value()
        }

        /// Jumps to the block whose case equals an integer, or else to the default.
        @discardableResult public func `switch`(_ value: Value, defaultOperands: [Value] = [], caseOperands: [[Value]] = [], caseValues: (any AttributeConvertible)? = nil, branchWeights: [Int32]? = nil, defaultDestination: Block, caseDestinations: [Block] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SwitchOp {
            try builder.draft("llvm.switch", Site(file, line, column)).operand(value).operands(defaultOperands).operandLists(caseOperands).attribute("case_values", caseValues).numbers("branch_weights", branchWeights).successors([defaultDestination]).successors(caseDestinations).operation()
        }

        /// Narrows an integer.
        @discardableResult public func trunc(_ arg: Value, overflowFlags: IntegerOverflowFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("llvm.trunc", Site(file, line, column), arg, resultType: resultType) }
            return try builder.draft("llvm.trunc", Site(file, line, column)).operand(arg).attribute("overflowFlags", overflowFlags).result("res", resultType).value()
        }

        /// Unsigned quotient.
        @discardableResult public func udiv(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("llvm.udiv", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("llvm.udiv", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// Unsigned integer to float.
        @discardableResult public func uitofp(_ arg: Value, nonNeg: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !nonNeg { return try builder.value("llvm.uitofp", Site(file, line, column), arg, resultType: resultType) }
            return try builder.draft("llvm.uitofp", Site(file, line, column)).operand(arg).flag("nonNeg", nonNeg).result("res", resultType).value()
        }

        /// Marks a place that control never reaches.
        @discardableResult public func unreachable(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> UnreachableOp {
            try builder.draft("llvm.unreachable", Site(file, line, column)).operation()
        }

        /// Unsigned remainder.
        @discardableResult public func urem(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.urem", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Bitwise exclusive or.
        @discardableResult public func xor(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("llvm.xor", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Widens an integer with zeros.
        @discardableResult public func zext(_ arg: Value, nonNeg: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !nonNeg { return try builder.value("llvm.zext", Site(file, line, column), arg, resultType: resultType) }
            return try builder.draft("llvm.zext", Site(file, line, column)).operand(arg).flag("nonNeg", nonNeg).result("res", resultType).value()
        }
    }

    static let classes: [IROperation.Type] = [
        AddOp.self, AddrSpaceCastOp.self, AllocaOp.self, AndOp.self, AShrOp.self, BitcastOp.self,
        BrOp.self, CallOp.self, CondBrOp.self, ExtractElementOp.self, ExtractValueOp.self, FAddOp.self,
        FCmpOp.self, FDivOp.self, FMulOp.self, FNegOp.self, FPExtOp.self, FPToSIOp.self,
        FPToUIOp.self, FPTruncOp.self, FreezeOp.self, FRemOp.self, FSubOp.self, LLVMFuncOp.self,
        GEPOp.self, ICmpOp.self, InsertElementOp.self, InsertValueOp.self, AbsOp.self, ACosOp.self,
        ASinOp.self, ATanOp.self, ATan2Op.self, FCeilOp.self, CopySignOp.self, CosOp.self,
        CoshOp.self, CountLeadingZerosOp.self, CtPopOp.self, CountTrailingZerosOp.self, ExpOp.self, Exp2Op.self,
        FAbsOp.self, FFloorOp.self, FMAOp.self, IsFPClass.self, LogOp.self, Log10Op.self,
        Log2Op.self, MaximumOp.self, MaxNumOp.self, MinimumOp.self, MinNumOp.self, PowOp.self,
        PowIOp.self, RoundOp.self, RoundEvenOp.self, SinOp.self, SinhOp.self, SMaxOp.self,
        SMinOp.self, SqrtOp.self, TanOp.self, TanhOp.self, FTruncOp.self, UAddWithOverflowOp.self,
        UMaxOp.self, UMinOp.self, IntToPtrOp.self, LoadOp.self, LShrOp.self, AddressOfOp.self,
        ConstantOp.self, GlobalOp.self, PoisonOp.self, UndefOp.self, ZeroOp.self, MulOp.self,
        OrOp.self, PtrToIntOp.self, ReturnOp.self, SDivOp.self, SelectOp.self, SExtOp.self,
        ShlOp.self, SIToFPOp.self, SRemOp.self, StoreOp.self, SubOp.self, SwitchOp.self,
        TruncOp.self, UDivOp.self, UIToFPOp.self, UnreachableOp.self, URemOp.self, XOrOp.self,
        ZExtOp.self,
    ]
}

extension Builder {
    /// The ops of `llvm`.
    public var llvm: LLVM.Calls { LLVM.Calls(builder: self) }
}
