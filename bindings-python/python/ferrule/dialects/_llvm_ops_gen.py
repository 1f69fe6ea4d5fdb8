# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['AtomicOrdering', 'CConv', 'FCmpPredicate', 'FastmathFlags', 'GEPNoWrapFlags', 'ICmpPredicate', 'IntegerOverflowFlags', 'Linkage', 'StructForm', 'TailCallKind', 'UnnamedAddr', 'Visibility', 'PPCFP128Type', 'PointerType', 'VoidType', 'CConvAttr', 'FastmathFlagsAttr', 'LinkageAttr', 'TailCallKindAttr', 'AddOp', 'AddrSpaceCastOp', 'AllocaOp', 'AndOp', 'AShrOp', 'BitcastOp', 'BrOp', 'CallOp', 'CondBrOp', 'ExtractElementOp', 'ExtractValueOp', 'FAddOp', 'FCmpOp', 'FDivOp', 'FMulOp', 'FNegOp', 'FPExtOp', 'FPToSIOp', 'FPToUIOp', 'FPTruncOp', 'FreezeOp', 'FRemOp', 'FSubOp', 'LLVMFuncOp', 'GEPOp', 'ICmpOp', 'InsertElementOp', 'InsertValueOp', 'AbsOp', 'ACosOp', 'ASinOp', 'ATanOp', 'ATan2Op', 'FCeilOp', 'CopySignOp', 'CosOp', 'CoshOp', 'CountLeadingZerosOp', 'CtPopOp', 'CountTrailingZerosOp', 'ExpOp', 'Exp2Op', 'FAbsOp', 'FFloorOp', 'FMAOp', 'IsFPClass', 'LogOp', 'Log10Op', 'Log2Op', 'MaximumOp', 'MaxNumOp', 'MinimumOp', 'MinNumOp', 'PowOp', 'PowIOp', 'RoundOp', 'RoundEvenOp', 'SinOp', 'SinhOp', 'SMaxOp', 'SMinOp', 'SqrtOp', 'TanOp', 'TanhOp', 'FTruncOp', 'UAddWithOverflowOp', 'UMaxOp', 'UMinOp', 'IntToPtrOp', 'LoadOp', 'LShrOp', 'AddressOfOp', 'ConstantOp', 'GlobalOp', 'PoisonOp', 'UndefOp', 'ZeroOp', 'MulOp', 'OrOp', 'PtrToIntOp', 'ReturnOp', 'SDivOp', 'SelectOp', 'SExtOp', 'ShlOp', 'SIToFPOp', 'SRemOp', 'StoreOp', 'SubOp', 'SwitchOp', 'TruncOp', 'UDivOp', 'UIToFPOp', 'UnreachableOp', 'URemOp', 'XOrOp', 'ZExtOp', 'AddOpAdaptor', 'add', 'AddrSpaceCastOpAdaptor', 'addrspacecast', 'AllocaOpAdaptor', 'alloca', 'AndOpAdaptor', 'and_', 'AShrOpAdaptor', 'ashr', 'BitcastOpAdaptor', 'bitcast', 'BrOpAdaptor', 'br', 'CallOpAdaptor', 'call', 'CondBrOpAdaptor', 'cond_br', 'ExtractElementOpAdaptor', 'extractelement', 'ExtractValueOpAdaptor', 'extractvalue', 'FAddOpAdaptor', 'fadd', 'FCmpOpAdaptor', 'fcmp', 'FDivOpAdaptor', 'fdiv', 'FMulOpAdaptor', 'fmul', 'FNegOpAdaptor', 'fneg', 'FPExtOpAdaptor', 'fpext', 'FPToSIOpAdaptor', 'fptosi', 'FPToUIOpAdaptor', 'fptoui', 'FPTruncOpAdaptor', 'fptrunc', 'FreezeOpAdaptor', 'freeze', 'FRemOpAdaptor', 'frem', 'FSubOpAdaptor', 'fsub', 'LLVMFuncOpAdaptor', 'func', 'GEPOpAdaptor', 'getelementptr', 'ICmpOpAdaptor', 'icmp', 'InsertElementOpAdaptor', 'insertelement', 'InsertValueOpAdaptor', 'insertvalue', 'AbsOpAdaptor', 'intr_abs', 'ACosOpAdaptor', 'intr_acos', 'ASinOpAdaptor', 'intr_asin', 'ATanOpAdaptor', 'intr_atan', 'ATan2OpAdaptor', 'intr_atan2', 'FCeilOpAdaptor', 'intr_ceil', 'CopySignOpAdaptor', 'intr_copysign', 'CosOpAdaptor', 'intr_cos', 'CoshOpAdaptor', 'intr_cosh', 'CountLeadingZerosOpAdaptor', 'intr_ctlz', 'CtPopOpAdaptor', 'intr_ctpop', 'CountTrailingZerosOpAdaptor', 'intr_cttz', 'ExpOpAdaptor', 'intr_exp', 'Exp2OpAdaptor', 'intr_exp2', 'FAbsOpAdaptor', 'intr_fabs', 'FFloorOpAdaptor', 'intr_floor', 'FMAOpAdaptor', 'intr_fma', 'IsFPClassAdaptor', 'intr_is_fpclass', 'LogOpAdaptor', 'intr_log', 'Log10OpAdaptor', 'intr_log10', 'Log2OpAdaptor', 'intr_log2', 'MaximumOpAdaptor', 'intr_maximum', 'MaxNumOpAdaptor', 'intr_maxnum', 'MinimumOpAdaptor', 'intr_minimum', 'MinNumOpAdaptor', 'intr_minnum', 'PowOpAdaptor', 'intr_pow', 'PowIOpAdaptor', 'intr_powi', 'RoundOpAdaptor', 'intr_round', 'RoundEvenOpAdaptor', 'intr_roundeven', 'SinOpAdaptor', 'intr_sin', 'SinhOpAdaptor', 'intr_sinh', 'SMaxOpAdaptor', 'intr_smax', 'SMinOpAdaptor', 'intr_smin', 'SqrtOpAdaptor', 'intr_sqrt', 'TanOpAdaptor', 'intr_tan', 'TanhOpAdaptor', 'intr_tanh', 'FTruncOpAdaptor', 'intr_trunc', 'UAddWithOverflowOpAdaptor', 'intr_uadd_with_overflow', 'UMaxOpAdaptor', 'intr_umax', 'UMinOpAdaptor', 'intr_umin', 'IntToPtrOpAdaptor', 'inttoptr', 'LoadOpAdaptor', 'load', 'LShrOpAdaptor', 'lshr', 'AddressOfOpAdaptor', 'mlir_addressof', 'ConstantOpAdaptor', 'GlobalOpAdaptor', 'mlir_global', 'PoisonOpAdaptor', 'mlir_poison', 'UndefOpAdaptor', 'mlir_undef', 'ZeroOpAdaptor', 'mlir_zero', 'MulOpAdaptor', 'mul', 'OrOpAdaptor', 'or_', 'PtrToIntOpAdaptor', 'ptrtoint', 'ReturnOpAdaptor', 'return_', 'SDivOpAdaptor', 'sdiv', 'SelectOpAdaptor', 'select', 'SExtOpAdaptor', 'sext', 'ShlOpAdaptor', 'shl', 'SIToFPOpAdaptor', 'sitofp', 'SRemOpAdaptor', 'srem', 'StoreOpAdaptor', 'store', 'SubOpAdaptor', 'sub', 'SwitchOpAdaptor', 'switch', 'TruncOpAdaptor', 'trunc', 'UDivOpAdaptor', 'udiv', 'UIToFPOpAdaptor', 'uitofp', 'UnreachableOpAdaptor', 'unreachable', 'URemOpAdaptor', 'urem', 'XOrOpAdaptor', 'xor', 'ZExtOpAdaptor', 'zext']

class _Dialect(_ir.Dialect):
    '`llvm`: The part of LLVM IR that the standard dialects lower to.'
    DIALECT_NAMESPACE = 'llvm'

@_p.keywords('not_atomic', 'unordered', 'monotonic', 'acquire', 'release', 'acq_rel', 'seq_cst')
class AtomicOrdering(_p.Enum):
    '`AtomicOrdering`: How an atomic access is ordered with others.'
    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 4
    release = 5
    acq_rel = 6
    seq_cst = 7

@_p.keywords('ccc', 'fastcc', 'coldcc', 'cc_10', 'cc_11', 'anyregcc', 'preserve_mostcc', 'preserve_allcc', 'swiftcc', 'cxx_fast_tlscc', 'tailcc', 'cfguard_checkcc', 'swifttailcc', 'x86_stdcallcc', 'x86_fastcallcc', 'arm_apcscc', 'arm_aapcscc', 'arm_aapcs_vfpcc', 'msp430_intrcc', 'x86_thiscallcc', 'ptx_kernelcc', 'ptx_devicecc', 'spir_funccc', 'spir_kernelcc', 'intel_ocl_bicc', 'x86_64_sysvcc', 'win64cc', 'x86_vectorcallcc', 'hhvmcc', 'hhvm_ccc', 'x86_intrcc', 'avr_intrcc', 'avr_builtincc', 'amdgpu_vscc', 'amdgpu_gscc', 'amdgpu_cscc', 'amdgpu_kernelcc', 'x86_regcallcc', 'amdgpu_hscc', 'msp430_builtincc', 'amdgpu_lscc', 'amdgpu_escc', 'aarch64_vectorcallcc', 'aarch64_sve_vectorcallcc', 'wasm_emscripten_invokecc', 'amdgpu_gfxcc', 'm68k_intrcc')
class CConv(_p.Enum):
    "`CConv`: A calling convention, by LLVM's number for it."
    C = 0
    Fast = 8
    Cold = 9
    GHC = 10
    HiPE = 11
    AnyReg = 13
    PreserveMost = 14
    PreserveAll = 15
    Swift = 16
    CXX_FAST_TLS = 17
    Tail = 18
    CFGuard_Check = 19
    SwiftTail = 20
    X86_StdCall = 64
    X86_FastCall = 65
    ARM_APCS = 66
    ARM_AAPCS = 67
    ARM_AAPCS_VFP = 68
    MSP430_INTR = 69
    X86_ThisCall = 70
    PTX_Kernel = 71
    PTX_Device = 72
    SPIR_FUNC = 75
    SPIR_KERNEL = 76
    Intel_OCL_BI = 77
    X86_64_SysV = 78
    Win64 = 79
    X86_VectorCall = 80
    DUMMY_HHVM = 81
    DUMMY_HHVM_C = 82
    X86_INTR = 83
    AVR_INTR = 84
    AVR_BUILTIN = 86
    AMDGPU_VS = 87
    AMDGPU_GS = 88
    AMDGPU_CS = 90
    AMDGPU_KERNEL = 91
    X86_RegCall = 92
    AMDGPU_HS = 93
    MSP430_BUILTIN = 94
    AMDGPU_LS = 95
    AMDGPU_ES = 96
    AArch64_VectorCall = 97
    AArch64_SVE_VectorCall = 98
    WASM_EmscriptenInvoke = 99
    AMDGPU_Gfx = 100
    M68k_INTR = 101

@_p.keywords('_false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord', 'ueq', 'ugt', 'uge', 'ult', 'ule', 'une', 'uno', '_true')
class FCmpPredicate(_p.Enum):
    '`FCmpPredicate`: How two floats are compared.'
    _false = 0
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    _true = 15

@_p.keywords('none', 'nnan', 'ninf', 'nsz', 'arcp', 'contract', 'afn', 'reassoc', 'fast')
class FastmathFlags(_p.Flags):
    '`FastmathFlags`: What an optimiser may assume about floats.'
    none = 0
    nnan = 1
    ninf = 2
    nsz = 4
    arcp = 8
    contract = 16
    afn = 32
    reassoc = 64
    fast = 127

@_p.keywords('none', 'inboundsFlag', 'nusw', 'nuw', 'inbounds', separator='|')
class GEPNoWrapFlags(_p.Flags):
    '`GEPNoWrapFlags`: What address arithmetic promises.'
    none = 0
    inboundsFlag = 1
    nusw = 2
    nuw = 4
    inbounds = 3

@_p.keywords('eq', 'ne', 'slt', 'sle', 'sgt', 'sge', 'ult', 'ule', 'ugt', 'uge')
class ICmpPredicate(_p.Enum):
    '`ICmpPredicate`: How two integers or pointers are compared.'
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9

@_p.keywords('none', 'nsw', 'nuw')
class IntegerOverflowFlags(_p.Flags):
    '`IntegerOverflowFlags`: Which kinds of wrap-around give poison.'
    none = 0
    nsw = 1
    nuw = 2

@_p.keywords('external', 'available_externally', 'linkonce', 'linkonce_odr', 'weak', 'weak_odr', 'appending', 'internal', 'private', 'extern_weak', 'common')
class Linkage(_p.Enum):
    '`Linkage`: How the linker treats a symbol.'
    External = 0
    AvailableExternally = 1
    Linkonce = 2
    LinkonceODR = 3
    Weak = 4
    WeakODR = 5
    Appending = 6
    Internal = 7
    Private = 8
    ExternWeak = 9
    Common = 10

@_p.keywords('plain', 'packed', 'opaque', 'reference')
class StructForm(_p.Enum):
    '`StructForm`: Whether a struct has padding, has no known body, or names one around it.'
    plain = 0
    packed = 1
    opaque = 2
    reference = 3

@_p.keywords('none', 'tail', 'musttail', 'notail')
class TailCallKind(_p.Enum):
    '`TailCallKind`: Whether a call may, must or must not reuse its frame.'
    None_ = 0
    Tail = 1
    MustTail = 2
    NoTail = 3

@_p.keywords('none', 'local_unnamed_addr', 'unnamed_addr')
class UnnamedAddr(_p.Enum):
    "`UnnamedAddr`: Where a symbol's address does not matter."
    None_ = 0
    Local = 1
    Global = 2

@_p.keywords('default', 'hidden', 'protected')
class Visibility(_p.Enum):
    '`Visibility`: Who sees a symbol outside its shared object.'
    Default = 0
    Hidden = 1
    Protected = 2

class ArrayType(_p.Kind, _ir.DynamicType):
    '`!llvm.array`: A fixed number of values of one type.'
    type_name = _kind_name = 'llvm.array'
    num_elements: _p.Getter[_b.int] = _p.parameter(0, ('int', 'i64'))
    element_type: _p.Getter[_ir.Type] = _p.parameter(1, ('type',))
    @_b.classmethod
    def get(cls, num_elements: _b.int | _ir.Attribute, element_type: _ir.Type | _ir.Attribute, *, context: _ir.Context | None = None) -> ArrayType:
        'The one with these parameters.'
        return cls._from(context, (num_elements, ('int', 'i64')), (element_type, ('type',)))

class FunctionType(_p.Kind, _ir.DynamicType):
    '`!llvm.func`: The signature of a function.'
    type_name = _kind_name = 'llvm.func'
    return_type: _p.Getter[_ir.Type] = _p.parameter(0, ('type',))
    inputs: _p.Getter[_Any] = _p.parameter(1, ('array', 'type'))
    is_var_arg: _p.Getter[_b.bool] = _p.parameter(2, ('bool',))
    @_b.classmethod
    def get(cls, return_type: _ir.Type | _ir.Attribute, inputs: _Any | _ir.Attribute, is_var_arg: _b.bool | _ir.Attribute, *, context: _ir.Context | None = None) -> FunctionType:
        'The one with these parameters.'
        return cls._from(context, (return_type, ('type',)), (inputs, ('array', 'type')), (is_var_arg, ('bool',)))

class PPCFP128Type(_p.Kind, _ir.FloatType):
    '`!llvm.ppc_fp128`: The sum of two doubles.'
    type_name = _kind_name = 'llvm.ppc_fp128'
    @_b.classmethod
    def get(cls, *, context: _ir.Context | None = None) -> PPCFP128Type:
        'The one with these parameters.'
        return cls._from(context)

class PointerType(_p.Kind, _ir.DynamicType):
    '`!llvm.ptr`: An address.'
    type_name = _kind_name = 'llvm.ptr'
    address_space: _p.Getter[_b.int] = _p.parameter(0, ('int', 'i32'))
    @_b.classmethod
    def get(cls, address_space: _b.int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> PointerType:
        'The one with these parameters.'
        return cls._from(context, (address_space, ('int', 'i32')))

class StructType(_p.Kind, _ir.DynamicType):
    '`!llvm.struct`: Values of several types; its name is empty unless it is identified.'
    type_name = _kind_name = 'llvm.struct'
    name: _p.Getter[_b.str] = _p.parameter(0, ('string',))
    form: _p.Getter[StructForm] = _p.parameter(1, ('enum', 'llvm.StructForm'), StructForm)
    body: _p.Getter[_Any] = _p.parameter(2, ('array', 'type'))
    @_b.classmethod
    def get(cls, name: _b.str | _ir.Attribute, form: StructForm | _ir.Attribute, body: _Any | _ir.Attribute, *, context: _ir.Context | None = None) -> StructType:
        'The one with these parameters.'
        return cls._from(context, (name, ('string',)), (form, ('enum', 'llvm.StructForm')), (body, ('array', 'type')))

class VoidType(_p.Kind, _ir.DynamicType):
    '`!llvm.void`: The result of a function that has none.'
    type_name = _kind_name = 'llvm.void'
    @_b.classmethod
    def get(cls, *, context: _ir.Context | None = None) -> VoidType:
        'The one with these parameters.'
        return cls._from(context)

class CConvAttr(_p.Kind, _ir.DynamicAttr):
    '`#llvm.cconv`: A value of `CConv`.'
    attr_name = _kind_name = 'llvm.cconv'
    value: _p.Getter[CConv] = _p.parameter(0, ('enum', 'llvm.CConv'), CConv)
    @_b.classmethod
    def get(cls, value: CConv | _ir.Attribute, *, context: _ir.Context | None = None) -> CConvAttr:
        'The one with these parameters.'
        return cls._from(context, (value, ('enum', 'llvm.CConv')))

class FastmathFlagsAttr(_p.Kind, _ir.DynamicAttr):
    '`#llvm.fastmath`: A value of `FastmathFlags`.'
    attr_name = _kind_name = 'llvm.fastmath'
    value: _p.Getter[FastmathFlags] = _p.parameter(0, ('enum', 'llvm.FastmathFlags'), FastmathFlags)
    @_b.classmethod
    def get(cls, value: FastmathFlags | _ir.Attribute, *, context: _ir.Context | None = None) -> FastmathFlagsAttr:
        'The one with these parameters.'
        return cls._from(context, (value, ('enum', 'llvm.FastmathFlags')))

class LinkageAttr(_p.Kind, _ir.DynamicAttr):
    '`#llvm.linkage`: A value of `Linkage`.'
    attr_name = _kind_name = 'llvm.linkage'
    value: _p.Getter[Linkage] = _p.parameter(0, ('enum', 'llvm.Linkage'), Linkage)
    @_b.classmethod
    def get(cls, value: Linkage | _ir.Attribute, *, context: _ir.Context | None = None) -> LinkageAttr:
        'The one with these parameters.'
        return cls._from(context, (value, ('enum', 'llvm.Linkage')))

class TailCallKindAttr(_p.Kind, _ir.DynamicAttr):
    '`#llvm.tailcallkind`: A value of `TailCallKind`.'
    attr_name = _kind_name = 'llvm.tailcallkind'
    value: _p.Getter[TailCallKind] = _p.parameter(0, ('enum', 'llvm.TailCallKind'), TailCallKind)
    @_b.classmethod
    def get(cls, value: TailCallKind | _ir.Attribute, *, context: _ir.Context | None = None) -> TailCallKindAttr:
        'The one with these parameters.'
        return cls._from(context, (value, ('enum', 'llvm.TailCallKind')))

class AddOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.add`.'
    OPERATION_NAME = 'llvm.add'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')

class AddOp(_ir.OpView):
    '`llvm.add`: Integer sum.'
    OPERATION_NAME = 'llvm.add'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')
    res = _p.results(1).one(0)
    Adaptor = AddOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('enum', 'llvm.IntegerOverflowFlags'))
        _p.build(self, 'llvm.add', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def add(lhs: _p.Operand, rhs: _p.Operand, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.add`: Integer sum.'
    return AddOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class AddrSpaceCastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.addrspacecast`.'
    OPERATION_NAME = 'llvm.addrspacecast'
    arg = _p.operands(1).one(0)

class AddrSpaceCastOp(_ir.OpView):
    '`llvm.addrspacecast`: A pointer into another address space.'
    OPERATION_NAME = 'llvm.addrspacecast'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = AddrSpaceCastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.addrspacecast', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def addrspacecast(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.addrspacecast`: A pointer into another address space.'
    return AddrSpaceCastOp(res=res, arg=arg, loc=loc, ip=ip).result

class AllocaOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.alloca`.'
    OPERATION_NAME = 'llvm.alloca'
    arraySize = _p.operands(1).one(0)
    elem_type: _p.Field[_ir.TypeAttr] = _p.attribute('elem_type')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    inalloca: _p.Field[_b.bool] = _p.unit_attribute('inalloca')

class AllocaOp(_ir.OpView):
    '`llvm.alloca`: Room on the stack.'
    OPERATION_NAME = 'llvm.alloca'
    arraySize = _p.operands(1).one(0)
    elem_type: _p.Field[_ir.TypeAttr] = _p.attribute('elem_type')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    inalloca: _p.Field[_b.bool] = _p.unit_attribute('inalloca')
    res = _p.results(1).one(0)
    Adaptor = AllocaOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arraySize: _p.Operand, elem_type: _ir.Type | _ir.Attribute, *, alignment: _b.int | _ir.Attribute | None = None, inalloca: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['elem_type'] = _p.encode(elem_type, loc, ('type',))
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'))
        if inalloca: attributes['inalloca'] = _p.encode(inalloca, loc, ('unit',))
        _p.build(self, 'llvm.alloca', (0, True), None, None, [res], [arraySize], attributes, None, None, loc, ip)

def alloca(res: _ir.Type, array_size: _p.Operand, elem_type: _ir.Type | _ir.Attribute, *, alignment: _b.int | _ir.Attribute | None = None, inalloca: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.alloca`: Room on the stack.'
    return AllocaOp(res=res, arraySize=array_size, elem_type=elem_type, alignment=alignment, inalloca=inalloca, loc=loc, ip=ip).result

class AndOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.and`.'
    OPERATION_NAME = 'llvm.and'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class AndOp(_ir.OpView):
    '`llvm.and`: Bitwise and.'
    OPERATION_NAME = 'llvm.and'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = AndOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.and', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def and_(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.and`: Bitwise and.'
    return AndOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class AShrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.ashr`.'
    OPERATION_NAME = 'llvm.ashr'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class AShrOp(_ir.OpView):
    '`llvm.ashr`: Shift right, filling with the sign.'
    OPERATION_NAME = 'llvm.ashr'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    res = _p.results(1).one(0)
    Adaptor = AShrOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'llvm.ashr', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def ashr(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.ashr`: Shift right, filling with the sign.'
    return AShrOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class BitcastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.bitcast`.'
    OPERATION_NAME = 'llvm.bitcast'
    arg = _p.operands(1).one(0)

class BitcastOp(_ir.OpView):
    '`llvm.bitcast`: The same bits as another type.'
    OPERATION_NAME = 'llvm.bitcast'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = BitcastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.bitcast', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def bitcast(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.bitcast`: The same bits as another type.'
    return BitcastOp(res=res, arg=arg, loc=loc, ip=ip).result

class BrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.br`.'
    OPERATION_NAME = 'llvm.br'
    destOperands = _p.operands(-1).many(0)
    loop_annotation: _p.Field[_ir.Attribute | None] = _p.optional_attribute('loop_annotation')

class BrOp(_ir.OpView):
    '`llvm.br`: Jumps to a block.'
    OPERATION_NAME = 'llvm.br'
    destOperands = _p.operands(-1).many(0)
    loop_annotation: _p.Field[_ir.Attribute | None] = _p.optional_attribute('loop_annotation')
    dest: _p.Getter[_ir.Block] = _p.part('successors', 0)
    Adaptor = BrOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, destOperands: _p.Operands, dest: _ir.Block, *, loop_annotation: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if loop_annotation is not None: attributes['loop_annotation'] = _p.encode(loop_annotation, loc, ('attribute',))
        _p.build(self, 'llvm.br', (0, True), None, None, [], [*_p.values(destOperands)], attributes, [dest], None, loc, ip)

def br(dest_operands: _p.Operands, dest: _ir.Block, *, loop_annotation: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> BrOp:
    '`llvm.br`: Jumps to a block.'
    return BrOp(destOperands=dest_operands, loop_annotation=loop_annotation, dest=dest, loc=loc, ip=ip)

class CallOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.call`.'
    OPERATION_NAME = 'llvm.call'
    callee_operands = _p.operands(-1, -1, sized=True).many(0)
    op_bundle_operands = _p.operands(-1, -1, sized=True).many(1)
    var_callee_type: _p.Field[_ir.TypeAttr | None] = _p.optional_attribute('var_callee_type')
    callee: _p.Field[_ir.FlatSymbolRefAttr | None] = _p.optional_attribute('callee')
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    CConv: _p.Field[_ir.Attribute] = _p.attribute('CConv')
    TailCallKind: _p.Field[_ir.Attribute] = _p.attribute('TailCallKind')
    memory_effects: _p.Field[_ir.Attribute | None] = _p.optional_attribute('memory_effects')
    convergent: _p.Field[_b.bool] = _p.unit_attribute('convergent')
    no_unwind: _p.Field[_b.bool] = _p.unit_attribute('no_unwind')
    will_return: _p.Field[_b.bool] = _p.unit_attribute('will_return')
    op_bundle_sizes: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('op_bundle_sizes')
    op_bundle_tags: _p.Field[_ir.Attribute | None] = _p.optional_attribute('op_bundle_tags')
    arg_attrs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('res_attrs')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    always_inline: _p.Field[_b.bool] = _p.unit_attribute('always_inline')
    inline_hint: _p.Field[_b.bool] = _p.unit_attribute('inline_hint')
    access_groups: _p.Field[_ir.Attribute | None] = _p.optional_attribute('access_groups')
    alias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('alias_scopes')
    noalias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('noalias_scopes')
    tbaa: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tbaa')

class CallOp(_ir.OpView):
    '`llvm.call`: Calls a function by name, or through its first operand.'
    OPERATION_NAME = 'llvm.call'
    callee_operands = _p.operands(-1, -1, sized=True).many(0)
    op_bundle_operands = _p.operands(-1, -1, sized=True).many(1)
    var_callee_type: _p.Field[_ir.TypeAttr | None] = _p.optional_attribute('var_callee_type')
    callee: _p.Field[_ir.FlatSymbolRefAttr | None] = _p.optional_attribute('callee')
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    CConv: _p.Field[_ir.Attribute] = _p.attribute('CConv')
    TailCallKind: _p.Field[_ir.Attribute] = _p.attribute('TailCallKind')
    memory_effects: _p.Field[_ir.Attribute | None] = _p.optional_attribute('memory_effects')
    convergent: _p.Field[_b.bool] = _p.unit_attribute('convergent')
    no_unwind: _p.Field[_b.bool] = _p.unit_attribute('no_unwind')
    will_return: _p.Field[_b.bool] = _p.unit_attribute('will_return')
    op_bundle_sizes: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('op_bundle_sizes')
    op_bundle_tags: _p.Field[_ir.Attribute | None] = _p.optional_attribute('op_bundle_tags')
    arg_attrs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('res_attrs')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    always_inline: _p.Field[_b.bool] = _p.unit_attribute('always_inline')
    inline_hint: _p.Field[_b.bool] = _p.unit_attribute('inline_hint')
    access_groups: _p.Field[_ir.Attribute | None] = _p.optional_attribute('access_groups')
    alias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('alias_scopes')
    noalias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('noalias_scopes')
    tbaa: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tbaa')
    result = _p.results(0).optional(0)
    Adaptor = CallOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [-1, -1]
    def __init__(self, result: _ir.Type | None, callee_operands: _p.Operands, op_bundle_operands: _p.Operands, op_bundle_sizes: _Any | _ir.Attribute, *, var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: _b.str | _ir.Attribute | None = None, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, CConv: _b.int | _b.str | _ir.Attribute | None = None, TailCallKind: _b.int | _b.str | _ir.Attribute | None = None, memory_effects: _Any | _ir.Attribute | None = None, convergent: _b.bool | _ir.Attribute | None = None, no_unwind: _b.bool | _ir.Attribute | None = None, will_return: _b.bool | _ir.Attribute | None = None, op_bundle_tags: _Any | _ir.Attribute | None = None, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, always_inline: _b.bool | _ir.Attribute | None = None, inline_hint: _b.bool | _ir.Attribute | None = None, access_groups: _Any | _ir.Attribute | None = None, alias_scopes: _Any | _ir.Attribute | None = None, noalias_scopes: _Any | _ir.Attribute | None = None, tbaa: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if var_callee_type is not None: attributes['var_callee_type'] = _p.encode(var_callee_type, loc, ('type',))
        if callee is not None: attributes['callee'] = _p.encode(callee, loc, ('flat_symbol_ref',))
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        if CConv is not None: attributes['CConv'] = _p.encode(CConv, loc, ('wrapper', 'llvm.cconv', 'enum', 'llvm.CConv'))
        if TailCallKind is not None: attributes['TailCallKind'] = _p.encode(TailCallKind, loc, ('wrapper', 'llvm.tailcallkind', 'enum', 'llvm.TailCallKind'))
        if memory_effects is not None: attributes['memory_effects'] = _p.encode(memory_effects, loc, ('attribute',))
        if convergent: attributes['convergent'] = _p.encode(convergent, loc, ('unit',))
        if no_unwind: attributes['no_unwind'] = _p.encode(no_unwind, loc, ('unit',))
        if will_return: attributes['will_return'] = _p.encode(will_return, loc, ('unit',))
        attributes['op_bundle_sizes'] = _p.encode(op_bundle_sizes, loc, ('dense_array', 'i32'))
        if op_bundle_tags is not None: attributes['op_bundle_tags'] = _p.encode(op_bundle_tags, loc, ('attribute',))
        if arg_attrs is not None: attributes['arg_attrs'] = _p.encode(arg_attrs, loc, ('attribute',))
        if res_attrs is not None: attributes['res_attrs'] = _p.encode(res_attrs, loc, ('attribute',))
        if no_inline: attributes['no_inline'] = _p.encode(no_inline, loc, ('unit',))
        if always_inline: attributes['always_inline'] = _p.encode(always_inline, loc, ('unit',))
        if inline_hint: attributes['inline_hint'] = _p.encode(inline_hint, loc, ('unit',))
        if access_groups is not None: attributes['access_groups'] = _p.encode(access_groups, loc, ('attribute',))
        if alias_scopes is not None: attributes['alias_scopes'] = _p.encode(alias_scopes, loc, ('attribute',))
        if noalias_scopes is not None: attributes['noalias_scopes'] = _p.encode(noalias_scopes, loc, ('attribute',))
        if tbaa is not None: attributes['tbaa'] = _p.encode(tbaa, loc, ('attribute',))
        _p.build(self, 'llvm.call', (0, True), [-1, -1], None, [*_p.present(result)], [callee_operands, op_bundle_operands], attributes, None, None, loc, ip)

def call(result: _ir.Type | None, callee_operands: _p.Operands, op_bundle_operands: _p.Operands, op_bundle_sizes: _Any | _ir.Attribute, *, var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: _b.str | _ir.Attribute | None = None, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, c_conv: _b.int | _b.str | _ir.Attribute | None = None, tail_call_kind: _b.int | _b.str | _ir.Attribute | None = None, memory_effects: _Any | _ir.Attribute | None = None, convergent: _b.bool | _ir.Attribute | None = None, no_unwind: _b.bool | _ir.Attribute | None = None, will_return: _b.bool | _ir.Attribute | None = None, op_bundle_tags: _Any | _ir.Attribute | None = None, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, always_inline: _b.bool | _ir.Attribute | None = None, inline_hint: _b.bool | _ir.Attribute | None = None, access_groups: _Any | _ir.Attribute | None = None, alias_scopes: _Any | _ir.Attribute | None = None, noalias_scopes: _Any | _ir.Attribute | None = None, tbaa: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`llvm.call`: Calls a function by name, or through its first operand.'
    return _p.outcome(CallOp(result=result, callee_operands=callee_operands, op_bundle_operands=op_bundle_operands, var_callee_type=var_callee_type, callee=callee, fastmathFlags=fastmath_flags, CConv=c_conv, TailCallKind=tail_call_kind, memory_effects=memory_effects, convergent=convergent, no_unwind=no_unwind, will_return=will_return, op_bundle_sizes=op_bundle_sizes, op_bundle_tags=op_bundle_tags, arg_attrs=arg_attrs, res_attrs=res_attrs, no_inline=no_inline, always_inline=always_inline, inline_hint=inline_hint, access_groups=access_groups, alias_scopes=alias_scopes, noalias_scopes=noalias_scopes, tbaa=tbaa, loc=loc, ip=ip))

class CondBrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.cond_br`.'
    OPERATION_NAME = 'llvm.cond_br'
    condition = _p.operands(1, -1, -1, sized=True).one(0)
    trueDestOperands = _p.operands(1, -1, -1, sized=True).many(1)
    falseDestOperands = _p.operands(1, -1, -1, sized=True).many(2)
    branch_weights: _p.Field[_ir.DenseI32ArrayAttr | None] = _p.optional_attribute('branch_weights')
    loop_annotation: _p.Field[_ir.Attribute | None] = _p.optional_attribute('loop_annotation')

class CondBrOp(_ir.OpView):
    '`llvm.cond_br`: Jumps to one of two blocks.'
    OPERATION_NAME = 'llvm.cond_br'
    condition = _p.operands(1, -1, -1, sized=True).one(0)
    trueDestOperands = _p.operands(1, -1, -1, sized=True).many(1)
    falseDestOperands = _p.operands(1, -1, -1, sized=True).many(2)
    branch_weights: _p.Field[_ir.DenseI32ArrayAttr | None] = _p.optional_attribute('branch_weights')
    loop_annotation: _p.Field[_ir.Attribute | None] = _p.optional_attribute('loop_annotation')
    trueDest: _p.Getter[_ir.Block] = _p.part('successors', 0)
    falseDest: _p.Getter[_ir.Block] = _p.part('successors', 1)
    Adaptor = CondBrOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1]
    def __init__(self, condition: _p.Operand, trueDestOperands: _p.Operands, falseDestOperands: _p.Operands, trueDest: _ir.Block, falseDest: _ir.Block, *, branch_weights: _Any | _ir.Attribute | None = None, loop_annotation: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if branch_weights is not None: attributes['branch_weights'] = _p.encode(branch_weights, loc, ('dense_array', 'i32'))
        if loop_annotation is not None: attributes['loop_annotation'] = _p.encode(loop_annotation, loc, ('attribute',))
        _p.build(self, 'llvm.cond_br', (0, True), [1, -1, -1], None, [], [condition, trueDestOperands, falseDestOperands], attributes, [trueDest, falseDest], None, loc, ip)

def cond_br(condition: _p.Operand, true_dest_operands: _p.Operands, false_dest_operands: _p.Operands, true_dest: _ir.Block, false_dest: _ir.Block, *, branch_weights: _Any | _ir.Attribute | None = None, loop_annotation: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> CondBrOp:
    '`llvm.cond_br`: Jumps to one of two blocks.'
    return CondBrOp(condition=condition, trueDestOperands=true_dest_operands, falseDestOperands=false_dest_operands, branch_weights=branch_weights, loop_annotation=loop_annotation, trueDest=true_dest, falseDest=false_dest, loc=loc, ip=ip)

class ExtractElementOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.extractelement`.'
    OPERATION_NAME = 'llvm.extractelement'
    vector = _p.operands(1, 1).one(0)
    position = _p.operands(1, 1).one(1)

class ExtractElementOp(_ir.OpView):
    '`llvm.extractelement`: An element of a vector.'
    OPERATION_NAME = 'llvm.extractelement'
    vector = _p.operands(1, 1).one(0)
    position = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = ExtractElementOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, vector: _p.Operand, position: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.extractelement', (0, True), None, None, results, [vector, position], None, None, None, loc, ip)

def extractelement(vector: _p.Operand, position: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.extractelement`: An element of a vector.'
    return ExtractElementOp(vector=vector, position=position, results=results, loc=loc, ip=ip).result

class ExtractValueOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.extractvalue`.'
    OPERATION_NAME = 'llvm.extractvalue'
    container = _p.operands(1).one(0)
    position: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('position')

class ExtractValueOp(_ir.OpView):
    '`llvm.extractvalue`: A member of a struct or an array.'
    OPERATION_NAME = 'llvm.extractvalue'
    container = _p.operands(1).one(0)
    position: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('position')
    res = _p.results(1).one(0)
    Adaptor = ExtractValueOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, container: _p.Operand, position: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['position'] = _p.encode(position, loc, ('dense_array', 'i64'))
        _p.build(self, 'llvm.extractvalue', (0, True), None, None, [res], [container], attributes, None, None, loc, ip)

def extractvalue(res: _ir.Type, container: _p.Operand, position: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.extractvalue`: A member of a struct or an array.'
    return ExtractValueOp(res=res, container=container, position=position, loc=loc, ip=ip).result

class FAddOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fadd`.'
    OPERATION_NAME = 'llvm.fadd'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FAddOp(_ir.OpView):
    '`llvm.fadd`: Float sum.'
    OPERATION_NAME = 'llvm.fadd'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FAddOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.fadd', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def fadd(lhs: _p.Operand, rhs: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fadd`: Float sum.'
    return FAddOp(lhs=lhs, rhs=rhs, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FCmpOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fcmp`.'
    OPERATION_NAME = 'llvm.fcmp'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')

class FCmpOp(_ir.OpView):
    '`llvm.fcmp`: Compares floats.'
    OPERATION_NAME = 'llvm.fcmp'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')
    res = _p.results(1).one(0)
    Adaptor = FCmpOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        attributes['predicate'] = _p.encode(predicate, loc, ('enum', 'llvm.FCmpPredicate'))
        _p.build(self, 'llvm.fcmp', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def fcmp(predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fcmp`: Compares floats.'
    return FCmpOp(predicate=predicate, lhs=lhs, rhs=rhs, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FDivOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fdiv`.'
    OPERATION_NAME = 'llvm.fdiv'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FDivOp(_ir.OpView):
    '`llvm.fdiv`: Float quotient.'
    OPERATION_NAME = 'llvm.fdiv'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FDivOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.fdiv', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def fdiv(lhs: _p.Operand, rhs: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fdiv`: Float quotient.'
    return FDivOp(lhs=lhs, rhs=rhs, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FMulOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fmul`.'
    OPERATION_NAME = 'llvm.fmul'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FMulOp(_ir.OpView):
    '`llvm.fmul`: Float product.'
    OPERATION_NAME = 'llvm.fmul'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FMulOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.fmul', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def fmul(lhs: _p.Operand, rhs: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fmul`: Float product.'
    return FMulOp(lhs=lhs, rhs=rhs, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FNegOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fneg`.'
    OPERATION_NAME = 'llvm.fneg'
    operand = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FNegOp(_ir.OpView):
    '`llvm.fneg`: Float negation.'
    OPERATION_NAME = 'llvm.fneg'
    operand = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FNegOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.fneg', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def fneg(operand: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fneg`: Float negation.'
    return FNegOp(operand=operand, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FPExtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fpext`.'
    OPERATION_NAME = 'llvm.fpext'
    arg = _p.operands(1).one(0)

class FPExtOp(_ir.OpView):
    '`llvm.fpext`: Widens a float.'
    OPERATION_NAME = 'llvm.fpext'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = FPExtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.fpext', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def fpext(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fpext`: Widens a float.'
    return FPExtOp(res=res, arg=arg, loc=loc, ip=ip).result

class FPToSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fptosi`.'
    OPERATION_NAME = 'llvm.fptosi'
    arg = _p.operands(1).one(0)

class FPToSIOp(_ir.OpView):
    '`llvm.fptosi`: Float to signed integer.'
    OPERATION_NAME = 'llvm.fptosi'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = FPToSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.fptosi', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def fptosi(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fptosi`: Float to signed integer.'
    return FPToSIOp(res=res, arg=arg, loc=loc, ip=ip).result

class FPToUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fptoui`.'
    OPERATION_NAME = 'llvm.fptoui'
    arg = _p.operands(1).one(0)

class FPToUIOp(_ir.OpView):
    '`llvm.fptoui`: Float to unsigned integer.'
    OPERATION_NAME = 'llvm.fptoui'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = FPToUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.fptoui', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def fptoui(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fptoui`: Float to unsigned integer.'
    return FPToUIOp(res=res, arg=arg, loc=loc, ip=ip).result

class FPTruncOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fptrunc`.'
    OPERATION_NAME = 'llvm.fptrunc'
    arg = _p.operands(1).one(0)

class FPTruncOp(_ir.OpView):
    '`llvm.fptrunc`: Narrows a float.'
    OPERATION_NAME = 'llvm.fptrunc'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = FPTruncOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.fptrunc', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def fptrunc(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fptrunc`: Narrows a float.'
    return FPTruncOp(res=res, arg=arg, loc=loc, ip=ip).result

class FreezeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.freeze`.'
    OPERATION_NAME = 'llvm.freeze'
    val = _p.operands(1).one(0)

class FreezeOp(_ir.OpView):
    '`llvm.freeze`: Turns poison into some fixed value.'
    OPERATION_NAME = 'llvm.freeze'
    val = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = FreezeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, val: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.freeze', (0, True), None, None, results, [val], None, None, None, loc, ip)

def freeze(val: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.freeze`: Turns poison into some fixed value.'
    return FreezeOp(val=val, results=results, loc=loc, ip=ip).result

class FRemOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.frem`.'
    OPERATION_NAME = 'llvm.frem'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FRemOp(_ir.OpView):
    '`llvm.frem`: Float remainder.'
    OPERATION_NAME = 'llvm.frem'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FRemOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.frem', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def frem(lhs: _p.Operand, rhs: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.frem`: Float remainder.'
    return FRemOp(lhs=lhs, rhs=rhs, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FSubOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.fsub`.'
    OPERATION_NAME = 'llvm.fsub'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FSubOp(_ir.OpView):
    '`llvm.fsub`: Float difference.'
    OPERATION_NAME = 'llvm.fsub'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FSubOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.fsub', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def fsub(lhs: _p.Operand, rhs: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.fsub`: Float difference.'
    return FSubOp(lhs=lhs, rhs=rhs, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class LLVMFuncOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.func`.'
    OPERATION_NAME = 'llvm.func'
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    function_type: _p.Field[_ir.TypeAttr] = _p.attribute('function_type')
    linkage: _p.Field[_ir.Attribute] = _p.attribute('linkage')
    dso_local: _p.Field[_b.bool] = _p.unit_attribute('dso_local')
    CConv: _p.Field[_ir.Attribute] = _p.attribute('CConv')
    comdat: _p.Field[_ir.Attribute | None] = _p.optional_attribute('comdat')
    convergent: _p.Field[_ir.Attribute | None] = _p.optional_attribute('convergent')
    personality: _p.Field[_ir.Attribute | None] = _p.optional_attribute('personality')
    garbageCollector: _p.Field[_ir.Attribute | None] = _p.optional_attribute('garbageCollector')
    passthrough: _p.Field[_ir.Attribute | None] = _p.optional_attribute('passthrough')
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    function_entry_count: _p.Field[_ir.Attribute | None] = _p.optional_attribute('function_entry_count')
    memory_effects: _p.Field[_ir.Attribute | None] = _p.optional_attribute('memory_effects')
    visibility_: _p.Field[_ir.IntegerAttr] = _p.attribute('visibility_')
    arm_streaming: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_streaming')
    arm_locally_streaming: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_locally_streaming')
    arm_streaming_compatible: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_streaming_compatible')
    arm_new_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_new_za')
    arm_in_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_in_za')
    arm_out_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_out_za')
    arm_inout_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_inout_za')
    arm_preserves_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_preserves_za')
    section: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('section')
    unnamed_addr: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('unnamed_addr')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    vscale_range: _p.Field[_ir.Attribute | None] = _p.optional_attribute('vscale_range')
    frame_pointer: _p.Field[_ir.Attribute | None] = _p.optional_attribute('frame_pointer')
    target_cpu: _p.Field[_ir.Attribute | None] = _p.optional_attribute('target_cpu')
    tune_cpu: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tune_cpu')
    reciprocal_estimates: _p.Field[_ir.Attribute | None] = _p.optional_attribute('reciprocal_estimates')
    prefer_vector_width: _p.Field[_ir.Attribute | None] = _p.optional_attribute('prefer_vector_width')
    target_features: _p.Field[_ir.Attribute | None] = _p.optional_attribute('target_features')
    no_infs_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('no_infs_fp_math')
    no_nans_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('no_nans_fp_math')
    no_signed_zeros_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('no_signed_zeros_fp_math')
    denormal_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('denormal_fp_math')
    denormal_fp_math_f32: _p.Field[_ir.Attribute | None] = _p.optional_attribute('denormal_fp_math_f32')
    fp_contract: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fp_contract')
    instrument_function_entry: _p.Field[_ir.Attribute | None] = _p.optional_attribute('instrument_function_entry')
    instrument_function_exit: _p.Field[_ir.Attribute | None] = _p.optional_attribute('instrument_function_exit')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    always_inline: _p.Field[_b.bool] = _p.unit_attribute('always_inline')
    inline_hint: _p.Field[_b.bool] = _p.unit_attribute('inline_hint')
    no_unwind: _p.Field[_b.bool] = _p.unit_attribute('no_unwind')
    will_return: _p.Field[_b.bool] = _p.unit_attribute('will_return')
    optimize_none: _p.Field[_b.bool] = _p.unit_attribute('optimize_none')
    vec_type_hint: _p.Field[_ir.Attribute | None] = _p.optional_attribute('vec_type_hint')
    work_group_size_hint: _p.Field[_ir.Attribute | None] = _p.optional_attribute('work_group_size_hint')
    reqd_work_group_size: _p.Field[_ir.Attribute | None] = _p.optional_attribute('reqd_work_group_size')
    intel_reqd_sub_group_size: _p.Field[_ir.Attribute | None] = _p.optional_attribute('intel_reqd_sub_group_size')
    uwtable_kind: _p.Field[_ir.Attribute | None] = _p.optional_attribute('uwtable_kind')

class LLVMFuncOp(_ir.OpView):
    '`llvm.func`: A function: a definition if it has a body, otherwise a declaration.'
    OPERATION_NAME = 'llvm.func'
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    function_type: _p.Field[_ir.TypeAttr] = _p.attribute('function_type')
    linkage: _p.Field[_ir.Attribute] = _p.attribute('linkage')
    dso_local: _p.Field[_b.bool] = _p.unit_attribute('dso_local')
    CConv: _p.Field[_ir.Attribute] = _p.attribute('CConv')
    comdat: _p.Field[_ir.Attribute | None] = _p.optional_attribute('comdat')
    convergent: _p.Field[_ir.Attribute | None] = _p.optional_attribute('convergent')
    personality: _p.Field[_ir.Attribute | None] = _p.optional_attribute('personality')
    garbageCollector: _p.Field[_ir.Attribute | None] = _p.optional_attribute('garbageCollector')
    passthrough: _p.Field[_ir.Attribute | None] = _p.optional_attribute('passthrough')
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    function_entry_count: _p.Field[_ir.Attribute | None] = _p.optional_attribute('function_entry_count')
    memory_effects: _p.Field[_ir.Attribute | None] = _p.optional_attribute('memory_effects')
    visibility_: _p.Field[_ir.IntegerAttr] = _p.attribute('visibility_')
    arm_streaming: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_streaming')
    arm_locally_streaming: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_locally_streaming')
    arm_streaming_compatible: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_streaming_compatible')
    arm_new_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_new_za')
    arm_in_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_in_za')
    arm_out_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_out_za')
    arm_inout_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_inout_za')
    arm_preserves_za: _p.Field[_ir.Attribute | None] = _p.optional_attribute('arm_preserves_za')
    section: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('section')
    unnamed_addr: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('unnamed_addr')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    vscale_range: _p.Field[_ir.Attribute | None] = _p.optional_attribute('vscale_range')
    frame_pointer: _p.Field[_ir.Attribute | None] = _p.optional_attribute('frame_pointer')
    target_cpu: _p.Field[_ir.Attribute | None] = _p.optional_attribute('target_cpu')
    tune_cpu: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tune_cpu')
    reciprocal_estimates: _p.Field[_ir.Attribute | None] = _p.optional_attribute('reciprocal_estimates')
    prefer_vector_width: _p.Field[_ir.Attribute | None] = _p.optional_attribute('prefer_vector_width')
    target_features: _p.Field[_ir.Attribute | None] = _p.optional_attribute('target_features')
    no_infs_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('no_infs_fp_math')
    no_nans_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('no_nans_fp_math')
    no_signed_zeros_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('no_signed_zeros_fp_math')
    denormal_fp_math: _p.Field[_ir.Attribute | None] = _p.optional_attribute('denormal_fp_math')
    denormal_fp_math_f32: _p.Field[_ir.Attribute | None] = _p.optional_attribute('denormal_fp_math_f32')
    fp_contract: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fp_contract')
    instrument_function_entry: _p.Field[_ir.Attribute | None] = _p.optional_attribute('instrument_function_entry')
    instrument_function_exit: _p.Field[_ir.Attribute | None] = _p.optional_attribute('instrument_function_exit')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    always_inline: _p.Field[_b.bool] = _p.unit_attribute('always_inline')
    inline_hint: _p.Field[_b.bool] = _p.unit_attribute('inline_hint')
    no_unwind: _p.Field[_b.bool] = _p.unit_attribute('no_unwind')
    will_return: _p.Field[_b.bool] = _p.unit_attribute('will_return')
    optimize_none: _p.Field[_b.bool] = _p.unit_attribute('optimize_none')
    vec_type_hint: _p.Field[_ir.Attribute | None] = _p.optional_attribute('vec_type_hint')
    work_group_size_hint: _p.Field[_ir.Attribute | None] = _p.optional_attribute('work_group_size_hint')
    reqd_work_group_size: _p.Field[_ir.Attribute | None] = _p.optional_attribute('reqd_work_group_size')
    intel_reqd_sub_group_size: _p.Field[_ir.Attribute | None] = _p.optional_attribute('intel_reqd_sub_group_size')
    uwtable_kind: _p.Field[_ir.Attribute | None] = _p.optional_attribute('uwtable_kind')
    body: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = LLVMFuncOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, sym_name: _b.str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: _b.str | _ir.Attribute | None = None, linkage: _b.int | _b.str | _ir.Attribute | None = None, dso_local: _b.bool | _ir.Attribute | None = None, CConv: _b.int | _b.str | _ir.Attribute | None = None, comdat: _Any | _ir.Attribute | None = None, convergent: _Any | _ir.Attribute | None = None, personality: _Any | _ir.Attribute | None = None, garbageCollector: _Any | _ir.Attribute | None = None, passthrough: _Any | _ir.Attribute | None = None, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, function_entry_count: _Any | _ir.Attribute | None = None, memory_effects: _Any | _ir.Attribute | None = None, visibility_: _b.int | _b.str | _ir.Attribute | None = None, arm_streaming: _Any | _ir.Attribute | None = None, arm_locally_streaming: _Any | _ir.Attribute | None = None, arm_streaming_compatible: _Any | _ir.Attribute | None = None, arm_new_za: _Any | _ir.Attribute | None = None, arm_in_za: _Any | _ir.Attribute | None = None, arm_out_za: _Any | _ir.Attribute | None = None, arm_inout_za: _Any | _ir.Attribute | None = None, arm_preserves_za: _Any | _ir.Attribute | None = None, section: _b.str | _ir.Attribute | None = None, unnamed_addr: _b.int | _b.str | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, vscale_range: _Any | _ir.Attribute | None = None, frame_pointer: _Any | _ir.Attribute | None = None, target_cpu: _Any | _ir.Attribute | None = None, tune_cpu: _Any | _ir.Attribute | None = None, reciprocal_estimates: _Any | _ir.Attribute | None = None, prefer_vector_width: _Any | _ir.Attribute | None = None, target_features: _Any | _ir.Attribute | None = None, no_infs_fp_math: _Any | _ir.Attribute | None = None, no_nans_fp_math: _Any | _ir.Attribute | None = None, no_signed_zeros_fp_math: _Any | _ir.Attribute | None = None, denormal_fp_math: _Any | _ir.Attribute | None = None, denormal_fp_math_f32: _Any | _ir.Attribute | None = None, fp_contract: _Any | _ir.Attribute | None = None, instrument_function_entry: _Any | _ir.Attribute | None = None, instrument_function_exit: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, always_inline: _b.bool | _ir.Attribute | None = None, inline_hint: _b.bool | _ir.Attribute | None = None, no_unwind: _b.bool | _ir.Attribute | None = None, will_return: _b.bool | _ir.Attribute | None = None, optimize_none: _b.bool | _ir.Attribute | None = None, vec_type_hint: _Any | _ir.Attribute | None = None, work_group_size_hint: _Any | _ir.Attribute | None = None, reqd_work_group_size: _Any | _ir.Attribute | None = None, intel_reqd_sub_group_size: _Any | _ir.Attribute | None = None, uwtable_kind: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['sym_name'] = _p.encode(sym_name, loc, ('symbol_name',))
        if sym_visibility is not None: attributes['sym_visibility'] = _p.encode(sym_visibility, loc, ('string',))
        attributes['function_type'] = _p.encode(function_type, loc, ('type',))
        if linkage is not None: attributes['linkage'] = _p.encode(linkage, loc, ('wrapper', 'llvm.linkage', 'enum', 'llvm.Linkage'))
        if dso_local: attributes['dso_local'] = _p.encode(dso_local, loc, ('unit',))
        if CConv is not None: attributes['CConv'] = _p.encode(CConv, loc, ('wrapper', 'llvm.cconv', 'enum', 'llvm.CConv'))
        if comdat is not None: attributes['comdat'] = _p.encode(comdat, loc, ('attribute',))
        if convergent is not None: attributes['convergent'] = _p.encode(convergent, loc, ('attribute',))
        if personality is not None: attributes['personality'] = _p.encode(personality, loc, ('attribute',))
        if garbageCollector is not None: attributes['garbageCollector'] = _p.encode(garbageCollector, loc, ('attribute',))
        if passthrough is not None: attributes['passthrough'] = _p.encode(passthrough, loc, ('attribute',))
        if arg_attrs is not None: attributes['arg_attrs'] = _p.encode(arg_attrs, loc, ('array', 'dictionary'))
        if res_attrs is not None: attributes['res_attrs'] = _p.encode(res_attrs, loc, ('array', 'dictionary'))
        if function_entry_count is not None: attributes['function_entry_count'] = _p.encode(function_entry_count, loc, ('attribute',))
        if memory_effects is not None: attributes['memory_effects'] = _p.encode(memory_effects, loc, ('attribute',))
        if visibility_ is not None: attributes['visibility_'] = _p.encode(visibility_, loc, ('enum', 'llvm.Visibility'))
        if arm_streaming is not None: attributes['arm_streaming'] = _p.encode(arm_streaming, loc, ('attribute',))
        if arm_locally_streaming is not None: attributes['arm_locally_streaming'] = _p.encode(arm_locally_streaming, loc, ('attribute',))
        if arm_streaming_compatible is not None: attributes['arm_streaming_compatible'] = _p.encode(arm_streaming_compatible, loc, ('attribute',))
        if arm_new_za is not None: attributes['arm_new_za'] = _p.encode(arm_new_za, loc, ('attribute',))
        if arm_in_za is not None: attributes['arm_in_za'] = _p.encode(arm_in_za, loc, ('attribute',))
        if arm_out_za is not None: attributes['arm_out_za'] = _p.encode(arm_out_za, loc, ('attribute',))
        if arm_inout_za is not None: attributes['arm_inout_za'] = _p.encode(arm_inout_za, loc, ('attribute',))
        if arm_preserves_za is not None: attributes['arm_preserves_za'] = _p.encode(arm_preserves_za, loc, ('attribute',))
        if section is not None: attributes['section'] = _p.encode(section, loc, ('string',))
        if unnamed_addr is not None: attributes['unnamed_addr'] = _p.encode(unnamed_addr, loc, ('enum', 'llvm.UnnamedAddr'))
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'))
        if vscale_range is not None: attributes['vscale_range'] = _p.encode(vscale_range, loc, ('attribute',))
        if frame_pointer is not None: attributes['frame_pointer'] = _p.encode(frame_pointer, loc, ('attribute',))
        if target_cpu is not None: attributes['target_cpu'] = _p.encode(target_cpu, loc, ('attribute',))
        if tune_cpu is not None: attributes['tune_cpu'] = _p.encode(tune_cpu, loc, ('attribute',))
        if reciprocal_estimates is not None: attributes['reciprocal_estimates'] = _p.encode(reciprocal_estimates, loc, ('attribute',))
        if prefer_vector_width is not None: attributes['prefer_vector_width'] = _p.encode(prefer_vector_width, loc, ('attribute',))
        if target_features is not None: attributes['target_features'] = _p.encode(target_features, loc, ('attribute',))
        if no_infs_fp_math is not None: attributes['no_infs_fp_math'] = _p.encode(no_infs_fp_math, loc, ('attribute',))
        if no_nans_fp_math is not None: attributes['no_nans_fp_math'] = _p.encode(no_nans_fp_math, loc, ('attribute',))
        if no_signed_zeros_fp_math is not None: attributes['no_signed_zeros_fp_math'] = _p.encode(no_signed_zeros_fp_math, loc, ('attribute',))
        if denormal_fp_math is not None: attributes['denormal_fp_math'] = _p.encode(denormal_fp_math, loc, ('attribute',))
        if denormal_fp_math_f32 is not None: attributes['denormal_fp_math_f32'] = _p.encode(denormal_fp_math_f32, loc, ('attribute',))
        if fp_contract is not None: attributes['fp_contract'] = _p.encode(fp_contract, loc, ('attribute',))
        if instrument_function_entry is not None: attributes['instrument_function_entry'] = _p.encode(instrument_function_entry, loc, ('attribute',))
        if instrument_function_exit is not None: attributes['instrument_function_exit'] = _p.encode(instrument_function_exit, loc, ('attribute',))
        if no_inline: attributes['no_inline'] = _p.encode(no_inline, loc, ('unit',))
        if always_inline: attributes['always_inline'] = _p.encode(always_inline, loc, ('unit',))
        if inline_hint: attributes['inline_hint'] = _p.encode(inline_hint, loc, ('unit',))
        if no_unwind: attributes['no_unwind'] = _p.encode(no_unwind, loc, ('unit',))
        if will_return: attributes['will_return'] = _p.encode(will_return, loc, ('unit',))
        if optimize_none: attributes['optimize_none'] = _p.encode(optimize_none, loc, ('unit',))
        if vec_type_hint is not None: attributes['vec_type_hint'] = _p.encode(vec_type_hint, loc, ('attribute',))
        if work_group_size_hint is not None: attributes['work_group_size_hint'] = _p.encode(work_group_size_hint, loc, ('attribute',))
        if reqd_work_group_size is not None: attributes['reqd_work_group_size'] = _p.encode(reqd_work_group_size, loc, ('attribute',))
        if intel_reqd_sub_group_size is not None: attributes['intel_reqd_sub_group_size'] = _p.encode(intel_reqd_sub_group_size, loc, ('attribute',))
        if uwtable_kind is not None: attributes['uwtable_kind'] = _p.encode(uwtable_kind, loc, ('attribute',))
        _p.build(self, 'llvm.func', (1, True), None, None, [], [], attributes, None, None, loc, ip)

def func(sym_name: _b.str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: _b.str | _ir.Attribute | None = None, linkage: _b.int | _b.str | _ir.Attribute | None = None, dso_local: _b.bool | _ir.Attribute | None = None, c_conv: _b.int | _b.str | _ir.Attribute | None = None, comdat: _Any | _ir.Attribute | None = None, convergent: _Any | _ir.Attribute | None = None, personality: _Any | _ir.Attribute | None = None, garbage_collector: _Any | _ir.Attribute | None = None, passthrough: _Any | _ir.Attribute | None = None, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, function_entry_count: _Any | _ir.Attribute | None = None, memory_effects: _Any | _ir.Attribute | None = None, visibility_: _b.int | _b.str | _ir.Attribute | None = None, arm_streaming: _Any | _ir.Attribute | None = None, arm_locally_streaming: _Any | _ir.Attribute | None = None, arm_streaming_compatible: _Any | _ir.Attribute | None = None, arm_new_za: _Any | _ir.Attribute | None = None, arm_in_za: _Any | _ir.Attribute | None = None, arm_out_za: _Any | _ir.Attribute | None = None, arm_inout_za: _Any | _ir.Attribute | None = None, arm_preserves_za: _Any | _ir.Attribute | None = None, section: _b.str | _ir.Attribute | None = None, unnamed_addr: _b.int | _b.str | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, vscale_range: _Any | _ir.Attribute | None = None, frame_pointer: _Any | _ir.Attribute | None = None, target_cpu: _Any | _ir.Attribute | None = None, tune_cpu: _Any | _ir.Attribute | None = None, reciprocal_estimates: _Any | _ir.Attribute | None = None, prefer_vector_width: _Any | _ir.Attribute | None = None, target_features: _Any | _ir.Attribute | None = None, no_infs_fp_math: _Any | _ir.Attribute | None = None, no_nans_fp_math: _Any | _ir.Attribute | None = None, no_signed_zeros_fp_math: _Any | _ir.Attribute | None = None, denormal_fp_math: _Any | _ir.Attribute | None = None, denormal_fp_math_f32: _Any | _ir.Attribute | None = None, fp_contract: _Any | _ir.Attribute | None = None, instrument_function_entry: _Any | _ir.Attribute | None = None, instrument_function_exit: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, always_inline: _b.bool | _ir.Attribute | None = None, inline_hint: _b.bool | _ir.Attribute | None = None, no_unwind: _b.bool | _ir.Attribute | None = None, will_return: _b.bool | _ir.Attribute | None = None, optimize_none: _b.bool | _ir.Attribute | None = None, vec_type_hint: _Any | _ir.Attribute | None = None, work_group_size_hint: _Any | _ir.Attribute | None = None, reqd_work_group_size: _Any | _ir.Attribute | None = None, intel_reqd_sub_group_size: _Any | _ir.Attribute | None = None, uwtable_kind: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> LLVMFuncOp:
    '`llvm.func`: A function: a definition if it has a body, otherwise a declaration.'
    return LLVMFuncOp(sym_name=sym_name, sym_visibility=sym_visibility, function_type=function_type, linkage=linkage, dso_local=dso_local, CConv=c_conv, comdat=comdat, convergent=convergent, personality=personality, garbageCollector=garbage_collector, passthrough=passthrough, arg_attrs=arg_attrs, res_attrs=res_attrs, function_entry_count=function_entry_count, memory_effects=memory_effects, visibility_=visibility_, arm_streaming=arm_streaming, arm_locally_streaming=arm_locally_streaming, arm_streaming_compatible=arm_streaming_compatible, arm_new_za=arm_new_za, arm_in_za=arm_in_za, arm_out_za=arm_out_za, arm_inout_za=arm_inout_za, arm_preserves_za=arm_preserves_za, section=section, unnamed_addr=unnamed_addr, alignment=alignment, vscale_range=vscale_range, frame_pointer=frame_pointer, target_cpu=target_cpu, tune_cpu=tune_cpu, reciprocal_estimates=reciprocal_estimates, prefer_vector_width=prefer_vector_width, target_features=target_features, no_infs_fp_math=no_infs_fp_math, no_nans_fp_math=no_nans_fp_math, no_signed_zeros_fp_math=no_signed_zeros_fp_math, denormal_fp_math=denormal_fp_math, denormal_fp_math_f32=denormal_fp_math_f32, fp_contract=fp_contract, instrument_function_entry=instrument_function_entry, instrument_function_exit=instrument_function_exit, no_inline=no_inline, always_inline=always_inline, inline_hint=inline_hint, no_unwind=no_unwind, will_return=will_return, optimize_none=optimize_none, vec_type_hint=vec_type_hint, work_group_size_hint=work_group_size_hint, reqd_work_group_size=reqd_work_group_size, intel_reqd_sub_group_size=intel_reqd_sub_group_size, uwtable_kind=uwtable_kind, loc=loc, ip=ip)

class GEPOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.getelementptr`.'
    OPERATION_NAME = 'llvm.getelementptr'
    base = _p.operands(1, -1).one(0)
    dynamicIndices = _p.operands(1, -1).many(1)
    rawConstantIndices: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('rawConstantIndices')
    elem_type: _p.Field[_ir.TypeAttr] = _p.attribute('elem_type')
    noWrapFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('noWrapFlags')

class GEPOp(_ir.OpView):
    '`llvm.getelementptr`: The address of an element or a member.'
    OPERATION_NAME = 'llvm.getelementptr'
    base = _p.operands(1, -1).one(0)
    dynamicIndices = _p.operands(1, -1).many(1)
    rawConstantIndices: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('rawConstantIndices')
    elem_type: _p.Field[_ir.TypeAttr] = _p.attribute('elem_type')
    noWrapFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('noWrapFlags')
    res = _p.results(1).one(0)
    Adaptor = GEPOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, base: _p.Operand, dynamicIndices: _p.Operands, rawConstantIndices: _Any | _ir.Attribute, elem_type: _ir.Type | _ir.Attribute, noWrapFlags: _b.int | _b.str | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['rawConstantIndices'] = _p.encode(rawConstantIndices, loc, ('dense_array', 'i32'))
        attributes['elem_type'] = _p.encode(elem_type, loc, ('type',))
        if noWrapFlags is not None: attributes['noWrapFlags'] = _p.encode(noWrapFlags, loc, ('enum', 'llvm.GEPNoWrapFlags'))
        _p.build(self, 'llvm.getelementptr', (0, True), None, None, [res], [base, *_p.values(dynamicIndices)], attributes, None, None, loc, ip)

def getelementptr(res: _ir.Type, base: _p.Operand, dynamic_indices: _p.Operands, raw_constant_indices: _Any | _ir.Attribute, elem_type: _ir.Type | _ir.Attribute, no_wrap_flags: _b.int | _b.str | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.getelementptr`: The address of an element or a member.'
    return GEPOp(res=res, base=base, dynamicIndices=dynamic_indices, rawConstantIndices=raw_constant_indices, elem_type=elem_type, noWrapFlags=no_wrap_flags, loc=loc, ip=ip).result

class ICmpOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.icmp`.'
    OPERATION_NAME = 'llvm.icmp'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')

class ICmpOp(_ir.OpView):
    '`llvm.icmp`: Compares integers or pointers.'
    OPERATION_NAME = 'llvm.icmp'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')
    res = _p.results(1).one(0)
    Adaptor = ICmpOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['predicate'] = _p.encode(predicate, loc, ('enum', 'llvm.ICmpPredicate'))
        _p.build(self, 'llvm.icmp', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def icmp(predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.icmp`: Compares integers or pointers.'
    return ICmpOp(predicate=predicate, lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class InsertElementOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.insertelement`.'
    OPERATION_NAME = 'llvm.insertelement'
    vector = _p.operands(1, 1, 1).one(0)
    value = _p.operands(1, 1, 1).one(1)
    position = _p.operands(1, 1, 1).one(2)

class InsertElementOp(_ir.OpView):
    '`llvm.insertelement`: A vector with one element replaced.'
    OPERATION_NAME = 'llvm.insertelement'
    vector = _p.operands(1, 1, 1).one(0)
    value = _p.operands(1, 1, 1).one(1)
    position = _p.operands(1, 1, 1).one(2)
    res = _p.results(1).one(0)
    Adaptor = InsertElementOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, vector: _p.Operand, value: _p.Operand, position: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.insertelement', (0, True), None, None, results, [vector, value, position], None, None, None, loc, ip)

def insertelement(vector: _p.Operand, value: _p.Operand, position: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.insertelement`: A vector with one element replaced.'
    return InsertElementOp(vector=vector, value=value, position=position, results=results, loc=loc, ip=ip).result

class InsertValueOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.insertvalue`.'
    OPERATION_NAME = 'llvm.insertvalue'
    container = _p.operands(1, 1).one(0)
    value = _p.operands(1, 1).one(1)
    position: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('position')

class InsertValueOp(_ir.OpView):
    '`llvm.insertvalue`: A struct or an array with one member replaced.'
    OPERATION_NAME = 'llvm.insertvalue'
    container = _p.operands(1, 1).one(0)
    value = _p.operands(1, 1).one(1)
    position: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('position')
    res = _p.results(1).one(0)
    Adaptor = InsertValueOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, container: _p.Operand, value: _p.Operand, position: _Any | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['position'] = _p.encode(position, loc, ('dense_array', 'i64'))
        _p.build(self, 'llvm.insertvalue', (0, True), None, None, results, [container, value], attributes, None, None, loc, ip)

def insertvalue(container: _p.Operand, value: _p.Operand, position: _Any | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.insertvalue`: A struct or an array with one member replaced.'
    return InsertValueOp(container=container, value=value, position=position, results=results, loc=loc, ip=ip).result

class AbsOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.abs`.'
    OPERATION_NAME = 'llvm.intr.abs'
    in_ = _p.operands(1).one(0)
    is_int_min_poison: _p.Field[_ir.IntegerAttr] = _p.attribute('is_int_min_poison')

class AbsOp(_ir.OpView):
    '`llvm.intr.abs`: Magnitude of a signed integer.'
    OPERATION_NAME = 'llvm.intr.abs'
    in_ = _p.operands(1).one(0)
    is_int_min_poison: _p.Field[_ir.IntegerAttr] = _p.attribute('is_int_min_poison')
    res = _p.results(1).one(0)
    Adaptor = AbsOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, in_: _p.Operand, is_int_min_poison: _b.int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['is_int_min_poison'] = _p.encode(is_int_min_poison, loc, ('int', 'i1'))
        _p.build(self, 'llvm.intr.abs', (0, True), None, None, [res], [in_], attributes, None, None, loc, ip)

def intr_abs(res: _ir.Type, in_: _p.Operand, is_int_min_poison: _b.int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.abs`: Magnitude of a signed integer.'
    return AbsOp(res=res, in_=in_, is_int_min_poison=is_int_min_poison, loc=loc, ip=ip).result

class ACosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.acos`.'
    OPERATION_NAME = 'llvm.intr.acos'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class ACosOp(_ir.OpView):
    '`llvm.intr.acos`: Arc cosine.'
    OPERATION_NAME = 'llvm.intr.acos'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = ACosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.acos', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_acos(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.acos`: Arc cosine.'
    return ACosOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class ASinOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.asin`.'
    OPERATION_NAME = 'llvm.intr.asin'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class ASinOp(_ir.OpView):
    '`llvm.intr.asin`: Arc sine.'
    OPERATION_NAME = 'llvm.intr.asin'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = ASinOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.asin', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_asin(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.asin`: Arc sine.'
    return ASinOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class ATanOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.atan`.'
    OPERATION_NAME = 'llvm.intr.atan'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class ATanOp(_ir.OpView):
    '`llvm.intr.atan`: Arc tangent.'
    OPERATION_NAME = 'llvm.intr.atan'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = ATanOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.atan', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_atan(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.atan`: Arc tangent.'
    return ATanOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class ATan2OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.atan2`.'
    OPERATION_NAME = 'llvm.intr.atan2'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class ATan2Op(_ir.OpView):
    '`llvm.intr.atan2`: The angle of a point.'
    OPERATION_NAME = 'llvm.intr.atan2'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = ATan2OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.atan2', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_atan2(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.atan2`: The angle of a point.'
    return ATan2Op(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FCeilOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.ceil`.'
    OPERATION_NAME = 'llvm.intr.ceil'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FCeilOp(_ir.OpView):
    '`llvm.intr.ceil`: Rounds up.'
    OPERATION_NAME = 'llvm.intr.ceil'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FCeilOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.ceil', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_ceil(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.ceil`: Rounds up.'
    return FCeilOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class CopySignOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.copysign`.'
    OPERATION_NAME = 'llvm.intr.copysign'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class CopySignOp(_ir.OpView):
    '`llvm.intr.copysign`: One float with the sign of another.'
    OPERATION_NAME = 'llvm.intr.copysign'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = CopySignOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.copysign', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_copysign(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.copysign`: One float with the sign of another.'
    return CopySignOp(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class CosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.cos`.'
    OPERATION_NAME = 'llvm.intr.cos'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class CosOp(_ir.OpView):
    '`llvm.intr.cos`: Cosine.'
    OPERATION_NAME = 'llvm.intr.cos'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = CosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.cos', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_cos(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.cos`: Cosine.'
    return CosOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class CoshOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.cosh`.'
    OPERATION_NAME = 'llvm.intr.cosh'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class CoshOp(_ir.OpView):
    '`llvm.intr.cosh`: Hyperbolic cosine.'
    OPERATION_NAME = 'llvm.intr.cosh'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = CoshOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.cosh', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_cosh(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.cosh`: Hyperbolic cosine.'
    return CoshOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class CountLeadingZerosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.ctlz`.'
    OPERATION_NAME = 'llvm.intr.ctlz'
    in_ = _p.operands(1).one(0)
    is_zero_poison: _p.Field[_ir.IntegerAttr] = _p.attribute('is_zero_poison')

class CountLeadingZerosOp(_ir.OpView):
    '`llvm.intr.ctlz`: Counts leading zeros.'
    OPERATION_NAME = 'llvm.intr.ctlz'
    in_ = _p.operands(1).one(0)
    is_zero_poison: _p.Field[_ir.IntegerAttr] = _p.attribute('is_zero_poison')
    res = _p.results(1).one(0)
    Adaptor = CountLeadingZerosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, is_zero_poison: _b.int | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['is_zero_poison'] = _p.encode(is_zero_poison, loc, ('int', 'i1'))
        _p.build(self, 'llvm.intr.ctlz', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_ctlz(in_: _p.Operand, is_zero_poison: _b.int | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.ctlz`: Counts leading zeros.'
    return CountLeadingZerosOp(in_=in_, is_zero_poison=is_zero_poison, results=results, loc=loc, ip=ip).result

class CtPopOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.ctpop`.'
    OPERATION_NAME = 'llvm.intr.ctpop'
    in_ = _p.operands(1).one(0)

class CtPopOp(_ir.OpView):
    '`llvm.intr.ctpop`: Counts set bits.'
    OPERATION_NAME = 'llvm.intr.ctpop'
    in_ = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = CtPopOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.intr.ctpop', (0, True), None, None, results, [in_], None, None, None, loc, ip)

def intr_ctpop(in_: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.ctpop`: Counts set bits.'
    return CtPopOp(in_=in_, results=results, loc=loc, ip=ip).result

class CountTrailingZerosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.cttz`.'
    OPERATION_NAME = 'llvm.intr.cttz'
    in_ = _p.operands(1).one(0)
    is_zero_poison: _p.Field[_ir.IntegerAttr] = _p.attribute('is_zero_poison')

class CountTrailingZerosOp(_ir.OpView):
    '`llvm.intr.cttz`: Counts trailing zeros.'
    OPERATION_NAME = 'llvm.intr.cttz'
    in_ = _p.operands(1).one(0)
    is_zero_poison: _p.Field[_ir.IntegerAttr] = _p.attribute('is_zero_poison')
    res = _p.results(1).one(0)
    Adaptor = CountTrailingZerosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, is_zero_poison: _b.int | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['is_zero_poison'] = _p.encode(is_zero_poison, loc, ('int', 'i1'))
        _p.build(self, 'llvm.intr.cttz', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_cttz(in_: _p.Operand, is_zero_poison: _b.int | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.cttz`: Counts trailing zeros.'
    return CountTrailingZerosOp(in_=in_, is_zero_poison=is_zero_poison, results=results, loc=loc, ip=ip).result

class ExpOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.exp`.'
    OPERATION_NAME = 'llvm.intr.exp'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class ExpOp(_ir.OpView):
    '`llvm.intr.exp`: Power of e.'
    OPERATION_NAME = 'llvm.intr.exp'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = ExpOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.exp', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_exp(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.exp`: Power of e.'
    return ExpOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class Exp2OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.exp2`.'
    OPERATION_NAME = 'llvm.intr.exp2'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class Exp2Op(_ir.OpView):
    '`llvm.intr.exp2`: Power of two.'
    OPERATION_NAME = 'llvm.intr.exp2'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = Exp2OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.exp2', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_exp2(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.exp2`: Power of two.'
    return Exp2Op(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FAbsOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.fabs`.'
    OPERATION_NAME = 'llvm.intr.fabs'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FAbsOp(_ir.OpView):
    '`llvm.intr.fabs`: Magnitude.'
    OPERATION_NAME = 'llvm.intr.fabs'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FAbsOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.fabs', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_fabs(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.fabs`: Magnitude.'
    return FAbsOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FFloorOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.floor`.'
    OPERATION_NAME = 'llvm.intr.floor'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FFloorOp(_ir.OpView):
    '`llvm.intr.floor`: Rounds down.'
    OPERATION_NAME = 'llvm.intr.floor'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FFloorOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.floor', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_floor(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.floor`: Rounds down.'
    return FFloorOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FMAOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.fma`.'
    OPERATION_NAME = 'llvm.intr.fma'
    a = _p.operands(1, 1, 1).one(0)
    b = _p.operands(1, 1, 1).one(1)
    c = _p.operands(1, 1, 1).one(2)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FMAOp(_ir.OpView):
    '`llvm.intr.fma`: A product and a sum, rounded once.'
    OPERATION_NAME = 'llvm.intr.fma'
    a = _p.operands(1, 1, 1).one(0)
    b = _p.operands(1, 1, 1).one(1)
    c = _p.operands(1, 1, 1).one(2)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FMAOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, c: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.fma', (0, True), None, None, results, [a, b, c], attributes, None, None, loc, ip)

def intr_fma(a: _p.Operand, b: _p.Operand, c: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.fma`: A product and a sum, rounded once.'
    return FMAOp(a=a, b=b, c=c, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class IsFPClassAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.is.fpclass`.'
    OPERATION_NAME = 'llvm.intr.is.fpclass'
    in_ = _p.operands(1).one(0)
    bit: _p.Field[_ir.IntegerAttr] = _p.attribute('bit')

class IsFPClass(_ir.OpView):
    '`llvm.intr.is.fpclass`: Whether a float is in one of the classes whose bits are set.'
    OPERATION_NAME = 'llvm.intr.is.fpclass'
    in_ = _p.operands(1).one(0)
    bit: _p.Field[_ir.IntegerAttr] = _p.attribute('bit')
    res = _p.results(1).one(0)
    Adaptor = IsFPClassAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, in_: _p.Operand, bit: _b.int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['bit'] = _p.encode(bit, loc, ('int', 'i32'))
        _p.build(self, 'llvm.intr.is.fpclass', (0, True), None, None, [res], [in_], attributes, None, None, loc, ip)

def intr_is_fpclass(res: _ir.Type, in_: _p.Operand, bit: _b.int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.is.fpclass`: Whether a float is in one of the classes whose bits are set.'
    return IsFPClass(res=res, in_=in_, bit=bit, loc=loc, ip=ip).result

class LogOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.log`.'
    OPERATION_NAME = 'llvm.intr.log'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class LogOp(_ir.OpView):
    '`llvm.intr.log`: Natural logarithm.'
    OPERATION_NAME = 'llvm.intr.log'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = LogOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.log', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_log(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.log`: Natural logarithm.'
    return LogOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class Log10OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.log10`.'
    OPERATION_NAME = 'llvm.intr.log10'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class Log10Op(_ir.OpView):
    '`llvm.intr.log10`: Logarithm to base ten.'
    OPERATION_NAME = 'llvm.intr.log10'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = Log10OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.log10', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_log10(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.log10`: Logarithm to base ten.'
    return Log10Op(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class Log2OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.log2`.'
    OPERATION_NAME = 'llvm.intr.log2'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class Log2Op(_ir.OpView):
    '`llvm.intr.log2`: Logarithm to base two.'
    OPERATION_NAME = 'llvm.intr.log2'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = Log2OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.log2', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_log2(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.log2`: Logarithm to base two.'
    return Log2Op(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class MaximumOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.maximum`.'
    OPERATION_NAME = 'llvm.intr.maximum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class MaximumOp(_ir.OpView):
    '`llvm.intr.maximum`: The larger, or NaN.'
    OPERATION_NAME = 'llvm.intr.maximum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = MaximumOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.maximum', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_maximum(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.maximum`: The larger, or NaN.'
    return MaximumOp(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class MaxNumOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.maxnum`.'
    OPERATION_NAME = 'llvm.intr.maxnum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class MaxNumOp(_ir.OpView):
    '`llvm.intr.maxnum`: The larger, ignoring a NaN.'
    OPERATION_NAME = 'llvm.intr.maxnum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = MaxNumOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.maxnum', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_maxnum(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.maxnum`: The larger, ignoring a NaN.'
    return MaxNumOp(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class MinimumOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.minimum`.'
    OPERATION_NAME = 'llvm.intr.minimum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class MinimumOp(_ir.OpView):
    '`llvm.intr.minimum`: The smaller, or NaN.'
    OPERATION_NAME = 'llvm.intr.minimum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = MinimumOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.minimum', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_minimum(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.minimum`: The smaller, or NaN.'
    return MinimumOp(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class MinNumOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.minnum`.'
    OPERATION_NAME = 'llvm.intr.minnum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class MinNumOp(_ir.OpView):
    '`llvm.intr.minnum`: The smaller, ignoring a NaN.'
    OPERATION_NAME = 'llvm.intr.minnum'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = MinNumOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.minnum', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_minnum(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.minnum`: The smaller, ignoring a NaN.'
    return MinNumOp(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class PowOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.pow`.'
    OPERATION_NAME = 'llvm.intr.pow'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class PowOp(_ir.OpView):
    '`llvm.intr.pow`: A float to a float power.'
    OPERATION_NAME = 'llvm.intr.pow'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = PowOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.pow', (0, True), None, None, results, [a, b], attributes, None, None, loc, ip)

def intr_pow(a: _p.Operand, b: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.pow`: A float to a float power.'
    return PowOp(a=a, b=b, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class PowIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.powi`.'
    OPERATION_NAME = 'llvm.intr.powi'
    val = _p.operands(1, 1).one(0)
    power = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class PowIOp(_ir.OpView):
    '`llvm.intr.powi`: A float to an integer power.'
    OPERATION_NAME = 'llvm.intr.powi'
    val = _p.operands(1, 1).one(0)
    power = _p.operands(1, 1).one(1)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = PowIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, val: _p.Operand, power: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.powi', (0, True), None, None, [res], [val, power], attributes, None, None, loc, ip)

def intr_powi(res: _ir.Type, val: _p.Operand, power: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.powi`: A float to an integer power.'
    return PowIOp(res=res, val=val, power=power, fastmathFlags=fastmath_flags, loc=loc, ip=ip).result

class RoundOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.round`.'
    OPERATION_NAME = 'llvm.intr.round'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class RoundOp(_ir.OpView):
    '`llvm.intr.round`: Rounds halves away from zero.'
    OPERATION_NAME = 'llvm.intr.round'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = RoundOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.round', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_round(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.round`: Rounds halves away from zero.'
    return RoundOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class RoundEvenOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.roundeven`.'
    OPERATION_NAME = 'llvm.intr.roundeven'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class RoundEvenOp(_ir.OpView):
    '`llvm.intr.roundeven`: Rounds halves to even.'
    OPERATION_NAME = 'llvm.intr.roundeven'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = RoundEvenOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.roundeven', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_roundeven(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.roundeven`: Rounds halves to even.'
    return RoundEvenOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class SinOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.sin`.'
    OPERATION_NAME = 'llvm.intr.sin'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class SinOp(_ir.OpView):
    '`llvm.intr.sin`: Sine.'
    OPERATION_NAME = 'llvm.intr.sin'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = SinOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.sin', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_sin(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.sin`: Sine.'
    return SinOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class SinhOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.sinh`.'
    OPERATION_NAME = 'llvm.intr.sinh'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class SinhOp(_ir.OpView):
    '`llvm.intr.sinh`: Hyperbolic sine.'
    OPERATION_NAME = 'llvm.intr.sinh'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = SinhOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.sinh', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_sinh(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.sinh`: Hyperbolic sine.'
    return SinhOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class SMaxOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.smax`.'
    OPERATION_NAME = 'llvm.intr.smax'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)

class SMaxOp(_ir.OpView):
    '`llvm.intr.smax`: The larger, signed.'
    OPERATION_NAME = 'llvm.intr.smax'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = SMaxOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.intr.smax', (0, True), None, None, results, [a, b], None, None, None, loc, ip)

def intr_smax(a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.smax`: The larger, signed.'
    return SMaxOp(a=a, b=b, results=results, loc=loc, ip=ip).result

class SMinOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.smin`.'
    OPERATION_NAME = 'llvm.intr.smin'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)

class SMinOp(_ir.OpView):
    '`llvm.intr.smin`: The smaller, signed.'
    OPERATION_NAME = 'llvm.intr.smin'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = SMinOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.intr.smin', (0, True), None, None, results, [a, b], None, None, None, loc, ip)

def intr_smin(a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.smin`: The smaller, signed.'
    return SMinOp(a=a, b=b, results=results, loc=loc, ip=ip).result

class SqrtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.sqrt`.'
    OPERATION_NAME = 'llvm.intr.sqrt'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class SqrtOp(_ir.OpView):
    '`llvm.intr.sqrt`: Square root.'
    OPERATION_NAME = 'llvm.intr.sqrt'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = SqrtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.sqrt', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_sqrt(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.sqrt`: Square root.'
    return SqrtOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class TanOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.tan`.'
    OPERATION_NAME = 'llvm.intr.tan'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class TanOp(_ir.OpView):
    '`llvm.intr.tan`: Tangent.'
    OPERATION_NAME = 'llvm.intr.tan'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = TanOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.tan', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_tan(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.tan`: Tangent.'
    return TanOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class TanhOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.tanh`.'
    OPERATION_NAME = 'llvm.intr.tanh'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class TanhOp(_ir.OpView):
    '`llvm.intr.tanh`: Hyperbolic tangent.'
    OPERATION_NAME = 'llvm.intr.tanh'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = TanhOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.tanh', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_tanh(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.tanh`: Hyperbolic tangent.'
    return TanhOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class FTruncOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.trunc`.'
    OPERATION_NAME = 'llvm.intr.trunc'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class FTruncOp(_ir.OpView):
    '`llvm.intr.trunc`: Rounds toward zero.'
    OPERATION_NAME = 'llvm.intr.trunc'
    in_ = _p.operands(1).one(0)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = FTruncOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, in_: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.intr.trunc', (0, True), None, None, results, [in_], attributes, None, None, loc, ip)

def intr_trunc(in_: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.trunc`: Rounds toward zero.'
    return FTruncOp(in_=in_, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class UAddWithOverflowOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.uadd.with.overflow`.'
    OPERATION_NAME = 'llvm.intr.uadd.with.overflow'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)

class UAddWithOverflowOp(_ir.OpView):
    '`llvm.intr.uadd.with.overflow`: An unsigned sum and its carry.'
    OPERATION_NAME = 'llvm.intr.uadd.with.overflow'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = UAddWithOverflowOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, a: _p.Operand, b: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.intr.uadd.with.overflow', (0, True), None, None, [res], [a, b], None, None, None, loc, ip)

def intr_uadd_with_overflow(res: _ir.Type, a: _p.Operand, b: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.uadd.with.overflow`: An unsigned sum and its carry.'
    return UAddWithOverflowOp(res=res, a=a, b=b, loc=loc, ip=ip).result

class UMaxOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.umax`.'
    OPERATION_NAME = 'llvm.intr.umax'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)

class UMaxOp(_ir.OpView):
    '`llvm.intr.umax`: The larger, unsigned.'
    OPERATION_NAME = 'llvm.intr.umax'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = UMaxOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.intr.umax', (0, True), None, None, results, [a, b], None, None, None, loc, ip)

def intr_umax(a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.umax`: The larger, unsigned.'
    return UMaxOp(a=a, b=b, results=results, loc=loc, ip=ip).result

class UMinOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.intr.umin`.'
    OPERATION_NAME = 'llvm.intr.umin'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)

class UMinOp(_ir.OpView):
    '`llvm.intr.umin`: The smaller, unsigned.'
    OPERATION_NAME = 'llvm.intr.umin'
    a = _p.operands(1, 1).one(0)
    b = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = UMinOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.intr.umin', (0, True), None, None, results, [a, b], None, None, None, loc, ip)

def intr_umin(a: _p.Operand, b: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.intr.umin`: The smaller, unsigned.'
    return UMinOp(a=a, b=b, results=results, loc=loc, ip=ip).result

class IntToPtrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.inttoptr`.'
    OPERATION_NAME = 'llvm.inttoptr'
    arg = _p.operands(1).one(0)
    dereferenceable: _p.Field[_ir.Attribute | None] = _p.optional_attribute('dereferenceable')

class IntToPtrOp(_ir.OpView):
    '`llvm.inttoptr`: Integer to pointer.'
    OPERATION_NAME = 'llvm.inttoptr'
    arg = _p.operands(1).one(0)
    dereferenceable: _p.Field[_ir.Attribute | None] = _p.optional_attribute('dereferenceable')
    res = _p.results(1).one(0)
    Adaptor = IntToPtrOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, dereferenceable: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if dereferenceable is not None: attributes['dereferenceable'] = _p.encode(dereferenceable, loc, ('attribute',))
        _p.build(self, 'llvm.inttoptr', (0, True), None, None, [res], [arg], attributes, None, None, loc, ip)

def inttoptr(res: _ir.Type, arg: _p.Operand, *, dereferenceable: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.inttoptr`: Integer to pointer.'
    return IntToPtrOp(res=res, arg=arg, dereferenceable=dereferenceable, loc=loc, ip=ip).result

class LoadOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.load`.'
    OPERATION_NAME = 'llvm.load'
    addr = _p.operands(1).one(0)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    volatile_: _p.Field[_b.bool] = _p.unit_attribute('volatile_')
    nontemporal: _p.Field[_b.bool] = _p.unit_attribute('nontemporal')
    invariant: _p.Field[_b.bool] = _p.unit_attribute('invariant')
    invariantGroup: _p.Field[_b.bool] = _p.unit_attribute('invariantGroup')
    ordering: _p.Field[_ir.IntegerAttr] = _p.attribute('ordering')
    syncscope: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('syncscope')
    dereferenceable: _p.Field[_ir.Attribute | None] = _p.optional_attribute('dereferenceable')
    access_groups: _p.Field[_ir.Attribute | None] = _p.optional_attribute('access_groups')
    alias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('alias_scopes')
    noalias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('noalias_scopes')
    tbaa: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tbaa')

class LoadOp(_ir.OpView):
    '`llvm.load`: Reads memory.'
    OPERATION_NAME = 'llvm.load'
    addr = _p.operands(1).one(0)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    volatile_: _p.Field[_b.bool] = _p.unit_attribute('volatile_')
    nontemporal: _p.Field[_b.bool] = _p.unit_attribute('nontemporal')
    invariant: _p.Field[_b.bool] = _p.unit_attribute('invariant')
    invariantGroup: _p.Field[_b.bool] = _p.unit_attribute('invariantGroup')
    ordering: _p.Field[_ir.IntegerAttr] = _p.attribute('ordering')
    syncscope: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('syncscope')
    dereferenceable: _p.Field[_ir.Attribute | None] = _p.optional_attribute('dereferenceable')
    access_groups: _p.Field[_ir.Attribute | None] = _p.optional_attribute('access_groups')
    alias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('alias_scopes')
    noalias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('noalias_scopes')
    tbaa: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tbaa')
    res = _p.results(1).one(0)
    Adaptor = LoadOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, addr: _p.Operand, *, alignment: _b.int | _ir.Attribute | None = None, volatile_: _b.bool | _ir.Attribute | None = None, nontemporal: _b.bool | _ir.Attribute | None = None, invariant: _b.bool | _ir.Attribute | None = None, invariantGroup: _b.bool | _ir.Attribute | None = None, ordering: _b.int | _b.str | _ir.Attribute | None = None, syncscope: _b.str | _ir.Attribute | None = None, dereferenceable: _Any | _ir.Attribute | None = None, access_groups: _Any | _ir.Attribute | None = None, alias_scopes: _Any | _ir.Attribute | None = None, noalias_scopes: _Any | _ir.Attribute | None = None, tbaa: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'))
        if volatile_: attributes['volatile_'] = _p.encode(volatile_, loc, ('unit',))
        if nontemporal: attributes['nontemporal'] = _p.encode(nontemporal, loc, ('unit',))
        if invariant: attributes['invariant'] = _p.encode(invariant, loc, ('unit',))
        if invariantGroup: attributes['invariantGroup'] = _p.encode(invariantGroup, loc, ('unit',))
        if ordering is not None: attributes['ordering'] = _p.encode(ordering, loc, ('enum', 'llvm.AtomicOrdering'))
        if syncscope is not None: attributes['syncscope'] = _p.encode(syncscope, loc, ('string',))
        if dereferenceable is not None: attributes['dereferenceable'] = _p.encode(dereferenceable, loc, ('attribute',))
        if access_groups is not None: attributes['access_groups'] = _p.encode(access_groups, loc, ('attribute',))
        if alias_scopes is not None: attributes['alias_scopes'] = _p.encode(alias_scopes, loc, ('attribute',))
        if noalias_scopes is not None: attributes['noalias_scopes'] = _p.encode(noalias_scopes, loc, ('attribute',))
        if tbaa is not None: attributes['tbaa'] = _p.encode(tbaa, loc, ('attribute',))
        _p.build(self, 'llvm.load', (0, True), None, None, [res], [addr], attributes, None, None, loc, ip)

def load(res: _ir.Type, addr: _p.Operand, *, alignment: _b.int | _ir.Attribute | None = None, volatile_: _b.bool | _ir.Attribute | None = None, nontemporal: _b.bool | _ir.Attribute | None = None, invariant: _b.bool | _ir.Attribute | None = None, invariant_group: _b.bool | _ir.Attribute | None = None, ordering: _b.int | _b.str | _ir.Attribute | None = None, syncscope: _b.str | _ir.Attribute | None = None, dereferenceable: _Any | _ir.Attribute | None = None, access_groups: _Any | _ir.Attribute | None = None, alias_scopes: _Any | _ir.Attribute | None = None, noalias_scopes: _Any | _ir.Attribute | None = None, tbaa: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.load`: Reads memory.'
    return LoadOp(res=res, addr=addr, alignment=alignment, volatile_=volatile_, nontemporal=nontemporal, invariant=invariant, invariantGroup=invariant_group, ordering=ordering, syncscope=syncscope, dereferenceable=dereferenceable, access_groups=access_groups, alias_scopes=alias_scopes, noalias_scopes=noalias_scopes, tbaa=tbaa, loc=loc, ip=ip).result

class LShrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.lshr`.'
    OPERATION_NAME = 'llvm.lshr'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class LShrOp(_ir.OpView):
    '`llvm.lshr`: Shift right, filling with zeros.'
    OPERATION_NAME = 'llvm.lshr'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    res = _p.results(1).one(0)
    Adaptor = LShrOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'llvm.lshr', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def lshr(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.lshr`: Shift right, filling with zeros.'
    return LShrOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class AddressOfOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mlir.addressof`.'
    OPERATION_NAME = 'llvm.mlir.addressof'
    global_name: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('global_name')

class AddressOfOp(_ir.OpView):
    '`llvm.mlir.addressof`: The address of a global or a function.'
    OPERATION_NAME = 'llvm.mlir.addressof'
    global_name: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('global_name')
    res = _p.results(1).one(0)
    Adaptor = AddressOfOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, global_name: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['global_name'] = _p.encode(global_name, loc, ('flat_symbol_ref',))
        _p.build(self, 'llvm.mlir.addressof', (0, True), None, None, [res], [], attributes, None, None, loc, ip)

def mlir_addressof(res: _ir.Type, global_name: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.mlir.addressof`: The address of a global or a function.'
    return AddressOfOp(res=res, global_name=global_name, loc=loc, ip=ip).result

class ConstantOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mlir.constant`.'
    OPERATION_NAME = 'llvm.mlir.constant'
    value: _p.Field[_ir.Attribute] = _p.attribute('value')

class ConstantOp(_ir.OpView):
    '`llvm.mlir.constant`: A number, a vector or an array; a float may have any type of the same format.'
    OPERATION_NAME = 'llvm.mlir.constant'
    value: _p.Field[_ir.Attribute] = _p.attribute('value')
    res = _p.results(1).one(0)
    Adaptor = ConstantOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, value: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['value'] = _p.encode(value, loc, ('attribute',))
        _p.build(self, 'llvm.mlir.constant', (0, True), None, None, [res], [], attributes, None, None, loc, ip)

def mlir_constant(res: _ir.Type, value: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.mlir.constant`: A number, a vector or an array; a float may have any type of the same format.'
    return ConstantOp(res=res, value=value, loc=loc, ip=ip).result

class GlobalOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mlir.global`.'
    OPERATION_NAME = 'llvm.mlir.global'
    global_type: _p.Field[_ir.TypeAttr] = _p.attribute('global_type')
    constant: _p.Field[_b.bool] = _p.unit_attribute('constant')
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    linkage: _p.Field[_ir.Attribute] = _p.attribute('linkage')
    dso_local: _p.Field[_b.bool] = _p.unit_attribute('dso_local')
    thread_local_: _p.Field[_b.bool] = _p.unit_attribute('thread_local_')
    externally_initialized: _p.Field[_b.bool] = _p.unit_attribute('externally_initialized')
    value: _p.Field[_ir.Attribute | None] = _p.optional_attribute('value')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    addr_space: _p.Field[_ir.IntegerAttr] = _p.attribute('addr_space')
    unnamed_addr: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('unnamed_addr')
    section: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('section')
    comdat: _p.Field[_ir.Attribute | None] = _p.optional_attribute('comdat')
    dbg_exprs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('dbg_exprs')
    visibility_: _p.Field[_ir.IntegerAttr] = _p.attribute('visibility_')
    target_specific_attrs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('target_specific_attrs')

class GlobalOp(_ir.OpView):
    '`llvm.mlir.global`: A global variable, with a value, a region that returns one, or neither.'
    OPERATION_NAME = 'llvm.mlir.global'
    global_type: _p.Field[_ir.TypeAttr] = _p.attribute('global_type')
    constant: _p.Field[_b.bool] = _p.unit_attribute('constant')
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    linkage: _p.Field[_ir.Attribute] = _p.attribute('linkage')
    dso_local: _p.Field[_b.bool] = _p.unit_attribute('dso_local')
    thread_local_: _p.Field[_b.bool] = _p.unit_attribute('thread_local_')
    externally_initialized: _p.Field[_b.bool] = _p.unit_attribute('externally_initialized')
    value: _p.Field[_ir.Attribute | None] = _p.optional_attribute('value')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    addr_space: _p.Field[_ir.IntegerAttr] = _p.attribute('addr_space')
    unnamed_addr: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('unnamed_addr')
    section: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('section')
    comdat: _p.Field[_ir.Attribute | None] = _p.optional_attribute('comdat')
    dbg_exprs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('dbg_exprs')
    visibility_: _p.Field[_ir.IntegerAttr] = _p.attribute('visibility_')
    target_specific_attrs: _p.Field[_ir.Attribute | None] = _p.optional_attribute('target_specific_attrs')
    initializer: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = GlobalOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, global_type: _ir.Type | _ir.Attribute, sym_name: _b.str | _ir.Attribute, linkage: _b.int | _b.str | _ir.Attribute, *, constant: _b.bool | _ir.Attribute | None = None, dso_local: _b.bool | _ir.Attribute | None = None, thread_local_: _b.bool | _ir.Attribute | None = None, externally_initialized: _b.bool | _ir.Attribute | None = None, value: _Any | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, addr_space: _b.int | _ir.Attribute | None = None, unnamed_addr: _b.int | _b.str | _ir.Attribute | None = None, section: _b.str | _ir.Attribute | None = None, comdat: _Any | _ir.Attribute | None = None, dbg_exprs: _Any | _ir.Attribute | None = None, visibility_: _b.int | _b.str | _ir.Attribute | None = None, target_specific_attrs: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['global_type'] = _p.encode(global_type, loc, ('type',))
        if constant: attributes['constant'] = _p.encode(constant, loc, ('unit',))
        attributes['sym_name'] = _p.encode(sym_name, loc, ('symbol_name',))
        attributes['linkage'] = _p.encode(linkage, loc, ('wrapper', 'llvm.linkage', 'enum', 'llvm.Linkage'))
        if dso_local: attributes['dso_local'] = _p.encode(dso_local, loc, ('unit',))
        if thread_local_: attributes['thread_local_'] = _p.encode(thread_local_, loc, ('unit',))
        if externally_initialized: attributes['externally_initialized'] = _p.encode(externally_initialized, loc, ('unit',))
        if value is not None: attributes['value'] = _p.encode(value, loc, ('attribute',))
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'))
        if addr_space is not None: attributes['addr_space'] = _p.encode(addr_space, loc, ('int', 'i32'))
        if unnamed_addr is not None: attributes['unnamed_addr'] = _p.encode(unnamed_addr, loc, ('enum', 'llvm.UnnamedAddr'))
        if section is not None: attributes['section'] = _p.encode(section, loc, ('string',))
        if comdat is not None: attributes['comdat'] = _p.encode(comdat, loc, ('attribute',))
        if dbg_exprs is not None: attributes['dbg_exprs'] = _p.encode(dbg_exprs, loc, ('attribute',))
        if visibility_ is not None: attributes['visibility_'] = _p.encode(visibility_, loc, ('enum', 'llvm.Visibility'))
        if target_specific_attrs is not None: attributes['target_specific_attrs'] = _p.encode(target_specific_attrs, loc, ('attribute',))
        _p.build(self, 'llvm.mlir.global', (1, True), None, None, [], [], attributes, None, None, loc, ip)

def mlir_global(global_type: _ir.Type | _ir.Attribute, sym_name: _b.str | _ir.Attribute, linkage: _b.int | _b.str | _ir.Attribute, *, constant: _b.bool | _ir.Attribute | None = None, dso_local: _b.bool | _ir.Attribute | None = None, thread_local_: _b.bool | _ir.Attribute | None = None, externally_initialized: _b.bool | _ir.Attribute | None = None, value: _Any | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, addr_space: _b.int | _ir.Attribute | None = None, unnamed_addr: _b.int | _b.str | _ir.Attribute | None = None, section: _b.str | _ir.Attribute | None = None, comdat: _Any | _ir.Attribute | None = None, dbg_exprs: _Any | _ir.Attribute | None = None, visibility_: _b.int | _b.str | _ir.Attribute | None = None, target_specific_attrs: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> GlobalOp:
    '`llvm.mlir.global`: A global variable, with a value, a region that returns one, or neither.'
    return GlobalOp(global_type=global_type, constant=constant, sym_name=sym_name, linkage=linkage, dso_local=dso_local, thread_local_=thread_local_, externally_initialized=externally_initialized, value=value, alignment=alignment, addr_space=addr_space, unnamed_addr=unnamed_addr, section=section, comdat=comdat, dbg_exprs=dbg_exprs, visibility_=visibility_, target_specific_attrs=target_specific_attrs, loc=loc, ip=ip)

class PoisonOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mlir.poison`.'
    OPERATION_NAME = 'llvm.mlir.poison'

class PoisonOp(_ir.OpView):
    '`llvm.mlir.poison`: The poison value of its type.'
    OPERATION_NAME = 'llvm.mlir.poison'
    res = _p.results(1).one(0)
    Adaptor = PoisonOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.mlir.poison', (0, True), None, None, [res], [], None, None, None, loc, ip)

def mlir_poison(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.mlir.poison`: The poison value of its type.'
    return PoisonOp(res=res, loc=loc, ip=ip).result

class UndefOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mlir.undef`.'
    OPERATION_NAME = 'llvm.mlir.undef'

class UndefOp(_ir.OpView):
    '`llvm.mlir.undef`: Any value of its type.'
    OPERATION_NAME = 'llvm.mlir.undef'
    res = _p.results(1).one(0)
    Adaptor = UndefOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.mlir.undef', (0, True), None, None, [res], [], None, None, None, loc, ip)

def mlir_undef(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.mlir.undef`: Any value of its type.'
    return UndefOp(res=res, loc=loc, ip=ip).result

class ZeroOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mlir.zero`.'
    OPERATION_NAME = 'llvm.mlir.zero'

class ZeroOp(_ir.OpView):
    '`llvm.mlir.zero`: The value whose bits are all zero.'
    OPERATION_NAME = 'llvm.mlir.zero'
    res = _p.results(1).one(0)
    Adaptor = ZeroOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.mlir.zero', (0, True), None, None, [res], [], None, None, None, loc, ip)

def mlir_zero(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.mlir.zero`: The value whose bits are all zero.'
    return ZeroOp(res=res, loc=loc, ip=ip).result

class MulOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.mul`.'
    OPERATION_NAME = 'llvm.mul'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')

class MulOp(_ir.OpView):
    '`llvm.mul`: Integer product.'
    OPERATION_NAME = 'llvm.mul'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')
    res = _p.results(1).one(0)
    Adaptor = MulOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('enum', 'llvm.IntegerOverflowFlags'))
        _p.build(self, 'llvm.mul', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def mul(lhs: _p.Operand, rhs: _p.Operand, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.mul`: Integer product.'
    return MulOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class OrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.or`.'
    OPERATION_NAME = 'llvm.or'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isDisjoint: _p.Field[_b.bool] = _p.unit_attribute('isDisjoint')

class OrOp(_ir.OpView):
    '`llvm.or`: Bitwise or.'
    OPERATION_NAME = 'llvm.or'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isDisjoint: _p.Field[_b.bool] = _p.unit_attribute('isDisjoint')
    res = _p.results(1).one(0)
    Adaptor = OrOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isDisjoint: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isDisjoint: attributes['isDisjoint'] = _p.encode(isDisjoint, loc, ('unit',))
        _p.build(self, 'llvm.or', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def or_(lhs: _p.Operand, rhs: _p.Operand, *, is_disjoint: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.or`: Bitwise or.'
    return OrOp(lhs=lhs, rhs=rhs, isDisjoint=is_disjoint, results=results, loc=loc, ip=ip).result

class PtrToIntOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.ptrtoint`.'
    OPERATION_NAME = 'llvm.ptrtoint'
    arg = _p.operands(1).one(0)

class PtrToIntOp(_ir.OpView):
    '`llvm.ptrtoint`: Pointer to integer.'
    OPERATION_NAME = 'llvm.ptrtoint'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = PtrToIntOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.ptrtoint', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def ptrtoint(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.ptrtoint`: Pointer to integer.'
    return PtrToIntOp(res=res, arg=arg, loc=loc, ip=ip).result

class ReturnOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.return`.'
    OPERATION_NAME = 'llvm.return'
    arg = _p.operands(0).optional(0)

class ReturnOp(_ir.OpView):
    '`llvm.return`: Leaves the function.'
    OPERATION_NAME = 'llvm.return'
    arg = _p.operands(0).optional(0)
    Adaptor = ReturnOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, *, arg: _p.Operand | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.return', (0, True), None, None, [], [*_p.present(arg)], None, None, None, loc, ip)

def return_(*, arg: _p.Operand | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ReturnOp:
    '`llvm.return`: Leaves the function.'
    return ReturnOp(arg=arg, loc=loc, ip=ip)

class SDivOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.sdiv`.'
    OPERATION_NAME = 'llvm.sdiv'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class SDivOp(_ir.OpView):
    '`llvm.sdiv`: Signed quotient.'
    OPERATION_NAME = 'llvm.sdiv'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    res = _p.results(1).one(0)
    Adaptor = SDivOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'llvm.sdiv', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def sdiv(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.sdiv`: Signed quotient.'
    return SDivOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class SelectOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.select`.'
    OPERATION_NAME = 'llvm.select'
    condition = _p.operands(1, 1, 1).one(0)
    trueValue = _p.operands(1, 1, 1).one(1)
    falseValue = _p.operands(1, 1, 1).one(2)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')

class SelectOp(_ir.OpView):
    '`llvm.select`: One of two values.'
    OPERATION_NAME = 'llvm.select'
    condition = _p.operands(1, 1, 1).one(0)
    trueValue = _p.operands(1, 1, 1).one(1)
    falseValue = _p.operands(1, 1, 1).one(2)
    fastmathFlags: _p.Field[_ir.Attribute] = _p.attribute('fastmathFlags')
    res = _p.results(1).one(0)
    Adaptor = SelectOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, condition: _p.Operand, trueValue: _p.Operand, falseValue: _p.Operand, *, fastmathFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmathFlags is not None: attributes['fastmathFlags'] = _p.encode(fastmathFlags, loc, ('wrapper', 'llvm.fastmath', 'enum', 'llvm.FastmathFlags'))
        _p.build(self, 'llvm.select', (0, True), None, None, results, [condition, trueValue, falseValue], attributes, None, None, loc, ip)

def select(condition: _p.Operand, true_value: _p.Operand, false_value: _p.Operand, *, fastmath_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.select`: One of two values.'
    return SelectOp(condition=condition, trueValue=true_value, falseValue=false_value, fastmathFlags=fastmath_flags, results=results, loc=loc, ip=ip).result

class SExtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.sext`.'
    OPERATION_NAME = 'llvm.sext'
    arg = _p.operands(1).one(0)

class SExtOp(_ir.OpView):
    '`llvm.sext`: Widens an integer with its sign.'
    OPERATION_NAME = 'llvm.sext'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = SExtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.sext', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def sext(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.sext`: Widens an integer with its sign.'
    return SExtOp(res=res, arg=arg, loc=loc, ip=ip).result

class ShlOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.shl`.'
    OPERATION_NAME = 'llvm.shl'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')

class ShlOp(_ir.OpView):
    '`llvm.shl`: Shift left.'
    OPERATION_NAME = 'llvm.shl'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')
    res = _p.results(1).one(0)
    Adaptor = ShlOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('enum', 'llvm.IntegerOverflowFlags'))
        _p.build(self, 'llvm.shl', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def shl(lhs: _p.Operand, rhs: _p.Operand, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.shl`: Shift left.'
    return ShlOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class SIToFPOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.sitofp`.'
    OPERATION_NAME = 'llvm.sitofp'
    arg = _p.operands(1).one(0)

class SIToFPOp(_ir.OpView):
    '`llvm.sitofp`: Signed integer to float.'
    OPERATION_NAME = 'llvm.sitofp'
    arg = _p.operands(1).one(0)
    res = _p.results(1).one(0)
    Adaptor = SIToFPOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.sitofp', (0, True), None, None, [res], [arg], None, None, None, loc, ip)

def sitofp(res: _ir.Type, arg: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.sitofp`: Signed integer to float.'
    return SIToFPOp(res=res, arg=arg, loc=loc, ip=ip).result

class SRemOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.srem`.'
    OPERATION_NAME = 'llvm.srem'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class SRemOp(_ir.OpView):
    '`llvm.srem`: Signed remainder.'
    OPERATION_NAME = 'llvm.srem'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = SRemOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.srem', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def srem(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.srem`: Signed remainder.'
    return SRemOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class StoreOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.store`.'
    OPERATION_NAME = 'llvm.store'
    value = _p.operands(1, 1).one(0)
    addr = _p.operands(1, 1).one(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    volatile_: _p.Field[_b.bool] = _p.unit_attribute('volatile_')
    nontemporal: _p.Field[_b.bool] = _p.unit_attribute('nontemporal')
    invariantGroup: _p.Field[_b.bool] = _p.unit_attribute('invariantGroup')
    ordering: _p.Field[_ir.IntegerAttr] = _p.attribute('ordering')
    syncscope: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('syncscope')
    access_groups: _p.Field[_ir.Attribute | None] = _p.optional_attribute('access_groups')
    alias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('alias_scopes')
    noalias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('noalias_scopes')
    tbaa: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tbaa')

class StoreOp(_ir.OpView):
    '`llvm.store`: Writes memory.'
    OPERATION_NAME = 'llvm.store'
    value = _p.operands(1, 1).one(0)
    addr = _p.operands(1, 1).one(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    volatile_: _p.Field[_b.bool] = _p.unit_attribute('volatile_')
    nontemporal: _p.Field[_b.bool] = _p.unit_attribute('nontemporal')
    invariantGroup: _p.Field[_b.bool] = _p.unit_attribute('invariantGroup')
    ordering: _p.Field[_ir.IntegerAttr] = _p.attribute('ordering')
    syncscope: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('syncscope')
    access_groups: _p.Field[_ir.Attribute | None] = _p.optional_attribute('access_groups')
    alias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('alias_scopes')
    noalias_scopes: _p.Field[_ir.Attribute | None] = _p.optional_attribute('noalias_scopes')
    tbaa: _p.Field[_ir.Attribute | None] = _p.optional_attribute('tbaa')
    Adaptor = StoreOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, value: _p.Operand, addr: _p.Operand, *, alignment: _b.int | _ir.Attribute | None = None, volatile_: _b.bool | _ir.Attribute | None = None, nontemporal: _b.bool | _ir.Attribute | None = None, invariantGroup: _b.bool | _ir.Attribute | None = None, ordering: _b.int | _b.str | _ir.Attribute | None = None, syncscope: _b.str | _ir.Attribute | None = None, access_groups: _Any | _ir.Attribute | None = None, alias_scopes: _Any | _ir.Attribute | None = None, noalias_scopes: _Any | _ir.Attribute | None = None, tbaa: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'))
        if volatile_: attributes['volatile_'] = _p.encode(volatile_, loc, ('unit',))
        if nontemporal: attributes['nontemporal'] = _p.encode(nontemporal, loc, ('unit',))
        if invariantGroup: attributes['invariantGroup'] = _p.encode(invariantGroup, loc, ('unit',))
        if ordering is not None: attributes['ordering'] = _p.encode(ordering, loc, ('enum', 'llvm.AtomicOrdering'))
        if syncscope is not None: attributes['syncscope'] = _p.encode(syncscope, loc, ('string',))
        if access_groups is not None: attributes['access_groups'] = _p.encode(access_groups, loc, ('attribute',))
        if alias_scopes is not None: attributes['alias_scopes'] = _p.encode(alias_scopes, loc, ('attribute',))
        if noalias_scopes is not None: attributes['noalias_scopes'] = _p.encode(noalias_scopes, loc, ('attribute',))
        if tbaa is not None: attributes['tbaa'] = _p.encode(tbaa, loc, ('attribute',))
        _p.build(self, 'llvm.store', (0, True), None, None, [], [value, addr], attributes, None, None, loc, ip)

def store(value: _p.Operand, addr: _p.Operand, *, alignment: _b.int | _ir.Attribute | None = None, volatile_: _b.bool | _ir.Attribute | None = None, nontemporal: _b.bool | _ir.Attribute | None = None, invariant_group: _b.bool | _ir.Attribute | None = None, ordering: _b.int | _b.str | _ir.Attribute | None = None, syncscope: _b.str | _ir.Attribute | None = None, access_groups: _Any | _ir.Attribute | None = None, alias_scopes: _Any | _ir.Attribute | None = None, noalias_scopes: _Any | _ir.Attribute | None = None, tbaa: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> StoreOp:
    '`llvm.store`: Writes memory.'
    return StoreOp(value=value, addr=addr, alignment=alignment, volatile_=volatile_, nontemporal=nontemporal, invariantGroup=invariant_group, ordering=ordering, syncscope=syncscope, access_groups=access_groups, alias_scopes=alias_scopes, noalias_scopes=noalias_scopes, tbaa=tbaa, loc=loc, ip=ip)

class SubOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.sub`.'
    OPERATION_NAME = 'llvm.sub'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')

class SubOp(_ir.OpView):
    '`llvm.sub`: Integer difference.'
    OPERATION_NAME = 'llvm.sub'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')
    res = _p.results(1).one(0)
    Adaptor = SubOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('enum', 'llvm.IntegerOverflowFlags'))
        _p.build(self, 'llvm.sub', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def sub(lhs: _p.Operand, rhs: _p.Operand, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.sub`: Integer difference.'
    return SubOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class SwitchOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.switch`.'
    OPERATION_NAME = 'llvm.switch'
    value = _p.operands(1, -1, -1, sized=True).one(0)
    defaultOperands = _p.operands(1, -1, -1, sized=True).many(1)
    caseOperands = _p.operands(1, -1, -1, sized=True).many(2)
    case_values: _p.Field[_ir.Attribute | None] = _p.optional_attribute('case_values')
    case_operand_segments: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('case_operand_segments')
    branch_weights: _p.Field[_ir.DenseI32ArrayAttr | None] = _p.optional_attribute('branch_weights')

class SwitchOp(_ir.OpView):
    '`llvm.switch`: Jumps to the block whose case equals an integer, or else to the default.'
    OPERATION_NAME = 'llvm.switch'
    value = _p.operands(1, -1, -1, sized=True).one(0)
    defaultOperands = _p.operands(1, -1, -1, sized=True).many(1)
    caseOperands = _p.operands(1, -1, -1, sized=True).many(2)
    case_values: _p.Field[_ir.Attribute | None] = _p.optional_attribute('case_values')
    case_operand_segments: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('case_operand_segments')
    branch_weights: _p.Field[_ir.DenseI32ArrayAttr | None] = _p.optional_attribute('branch_weights')
    defaultDestination: _p.Getter[_ir.Block] = _p.part('successors', 0)
    caseDestinations: _p.Getter[_p.Blocks] = _p.part('successors', _b.slice(1, None))
    Adaptor = SwitchOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1]
    def __init__(self, value: _p.Operand, defaultOperands: _p.Operands, caseOperands: _p.Operands, case_operand_segments: _Any | _ir.Attribute, defaultDestination: _ir.Block, caseDestinations: _p.Blocks, *, case_values: _Any | _ir.Attribute | None = None, branch_weights: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if case_values is not None: attributes['case_values'] = _p.encode(case_values, loc, ('attribute',))
        attributes['case_operand_segments'] = _p.encode(case_operand_segments, loc, ('dense_array', 'i32'))
        if branch_weights is not None: attributes['branch_weights'] = _p.encode(branch_weights, loc, ('dense_array', 'i32'))
        _p.build(self, 'llvm.switch', (0, True), [1, -1, -1], None, [], [value, defaultOperands, caseOperands], attributes, [defaultDestination, *caseDestinations], None, loc, ip)

def switch(value: _p.Operand, default_operands: _p.Operands, case_operands: _p.Operands, case_operand_segments: _Any | _ir.Attribute, default_destination: _ir.Block, case_destinations: _p.Blocks, *, case_values: _Any | _ir.Attribute | None = None, branch_weights: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> SwitchOp:
    '`llvm.switch`: Jumps to the block whose case equals an integer, or else to the default.'
    return SwitchOp(value=value, defaultOperands=default_operands, caseOperands=case_operands, case_values=case_values, case_operand_segments=case_operand_segments, branch_weights=branch_weights, defaultDestination=default_destination, caseDestinations=case_destinations, loc=loc, ip=ip)

class TruncOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.trunc`.'
    OPERATION_NAME = 'llvm.trunc'
    arg = _p.operands(1).one(0)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')

class TruncOp(_ir.OpView):
    '`llvm.trunc`: Narrows an integer.'
    OPERATION_NAME = 'llvm.trunc'
    arg = _p.operands(1).one(0)
    overflowFlags: _p.Field[_ir.IntegerAttr] = _p.attribute('overflowFlags')
    res = _p.results(1).one(0)
    Adaptor = TruncOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('enum', 'llvm.IntegerOverflowFlags'))
        _p.build(self, 'llvm.trunc', (0, True), None, None, [res], [arg], attributes, None, None, loc, ip)

def trunc(res: _ir.Type, arg: _p.Operand, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.trunc`: Narrows an integer.'
    return TruncOp(res=res, arg=arg, overflowFlags=overflow_flags, loc=loc, ip=ip).result

class UDivOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.udiv`.'
    OPERATION_NAME = 'llvm.udiv'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class UDivOp(_ir.OpView):
    '`llvm.udiv`: Unsigned quotient.'
    OPERATION_NAME = 'llvm.udiv'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    res = _p.results(1).one(0)
    Adaptor = UDivOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'llvm.udiv', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def udiv(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.udiv`: Unsigned quotient.'
    return UDivOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class UIToFPOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.uitofp`.'
    OPERATION_NAME = 'llvm.uitofp'
    arg = _p.operands(1).one(0)
    nonNeg: _p.Field[_b.bool] = _p.unit_attribute('nonNeg')

class UIToFPOp(_ir.OpView):
    '`llvm.uitofp`: Unsigned integer to float.'
    OPERATION_NAME = 'llvm.uitofp'
    arg = _p.operands(1).one(0)
    nonNeg: _p.Field[_b.bool] = _p.unit_attribute('nonNeg')
    res = _p.results(1).one(0)
    Adaptor = UIToFPOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, nonNeg: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if nonNeg: attributes['nonNeg'] = _p.encode(nonNeg, loc, ('unit',))
        _p.build(self, 'llvm.uitofp', (0, True), None, None, [res], [arg], attributes, None, None, loc, ip)

def uitofp(res: _ir.Type, arg: _p.Operand, *, non_neg: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.uitofp`: Unsigned integer to float.'
    return UIToFPOp(res=res, arg=arg, nonNeg=non_neg, loc=loc, ip=ip).result

class UnreachableOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.unreachable`.'
    OPERATION_NAME = 'llvm.unreachable'

class UnreachableOp(_ir.OpView):
    '`llvm.unreachable`: Marks a place that control never reaches.'
    OPERATION_NAME = 'llvm.unreachable'
    Adaptor = UnreachableOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.unreachable', (0, True), None, None, [], [], None, None, None, loc, ip)

def unreachable(*, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> UnreachableOp:
    '`llvm.unreachable`: Marks a place that control never reaches.'
    return UnreachableOp(loc=loc, ip=ip)

class URemOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.urem`.'
    OPERATION_NAME = 'llvm.urem'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class URemOp(_ir.OpView):
    '`llvm.urem`: Unsigned remainder.'
    OPERATION_NAME = 'llvm.urem'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = URemOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.urem', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def urem(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.urem`: Unsigned remainder.'
    return URemOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class XOrOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.xor`.'
    OPERATION_NAME = 'llvm.xor'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class XOrOp(_ir.OpView):
    '`llvm.xor`: Bitwise exclusive or.'
    OPERATION_NAME = 'llvm.xor'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    res = _p.results(1).one(0)
    Adaptor = XOrOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'llvm.xor', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def xor(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.xor`: Bitwise exclusive or.'
    return XOrOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class ZExtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `llvm.zext`.'
    OPERATION_NAME = 'llvm.zext'
    arg = _p.operands(1).one(0)
    nonNeg: _p.Field[_b.bool] = _p.unit_attribute('nonNeg')

class ZExtOp(_ir.OpView):
    '`llvm.zext`: Widens an integer with zeros.'
    OPERATION_NAME = 'llvm.zext'
    arg = _p.operands(1).one(0)
    nonNeg: _p.Field[_b.bool] = _p.unit_attribute('nonNeg')
    res = _p.results(1).one(0)
    Adaptor = ZExtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, res: _ir.Type, arg: _p.Operand, *, nonNeg: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if nonNeg: attributes['nonNeg'] = _p.encode(nonNeg, loc, ('unit',))
        _p.build(self, 'llvm.zext', (0, True), None, None, [res], [arg], attributes, None, None, loc, ip)

def zext(res: _ir.Type, arg: _p.Operand, *, non_neg: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`llvm.zext`: Widens an integer with zeros.'
    return ZExtOp(res=res, arg=arg, nonNeg=non_neg, loc=loc, ip=ip).result

_CLASSES = [ArrayType, FunctionType, PPCFP128Type, PointerType, StructType, VoidType, CConvAttr, FastmathFlagsAttr, LinkageAttr, TailCallKindAttr, AddOp, AddrSpaceCastOp, AllocaOp, AndOp, AShrOp, BitcastOp, BrOp, CallOp, CondBrOp, ExtractElementOp, ExtractValueOp, FAddOp, FCmpOp, FDivOp, FMulOp, FNegOp, FPExtOp, FPToSIOp, FPToUIOp, FPTruncOp, FreezeOp, FRemOp, FSubOp, LLVMFuncOp, GEPOp, ICmpOp, InsertElementOp, InsertValueOp, AbsOp, ACosOp, ASinOp, ATanOp, ATan2Op, FCeilOp, CopySignOp, CosOp, CoshOp, CountLeadingZerosOp, CtPopOp, CountTrailingZerosOp, ExpOp, Exp2Op, FAbsOp, FFloorOp, FMAOp, IsFPClass, LogOp, Log10Op, Log2Op, MaximumOp, MaxNumOp, MinimumOp, MinNumOp, PowOp, PowIOp, RoundOp, RoundEvenOp, SinOp, SinhOp, SMaxOp, SMinOp, SqrtOp, TanOp, TanhOp, FTruncOp, UAddWithOverflowOp, UMaxOp, UMinOp, IntToPtrOp, LoadOp, LShrOp, AddressOfOp, ConstantOp, GlobalOp, PoisonOp, UndefOp, ZeroOp, MulOp, OrOp, PtrToIntOp, ReturnOp, SDivOp, SelectOp, SExtOp, ShlOp, SIToFPOp, SRemOp, StoreOp, SubOp, SwitchOp, TruncOp, UDivOp, UIToFPOp, UnreachableOp, URemOp, XOrOp, ZExtOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)
