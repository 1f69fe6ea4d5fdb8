//! The functions and strings that a lowering adds to a module. None takes a name that the user has given to something else.

use ferrule_ir::dialect::Trait;
use ferrule_ir::{
    BlockPosition, FloatKind, FloatType, Location, Op, OpId, Position, Result, StringAttr, SymbolRefAttr, Type, ValueId,
};

use super::Builder;
use crate::llvm::types::{self, Signature};
use crate::ops::llvm;
use crate::shared::Few;

/// Starts the name of everything that a lowering defines for itself.
const OWN_PREFIX: &str = "__lowered_";

/// Starts the names of functions that are the user's to define, in the module or outside it.
const HOOK_PREFIX: &str = "_mlir_";

/// Whether `op` only says that a function is defined elsewhere.
fn is_declaration(op: Op<'_, '_>) -> bool {
    let is_plain = op.name().as_str() == "func.func" && op.attribute("llvm.emit_c_interface").is_none();
    (is_plain || op.name().as_str() == llvm::LLVMFuncOp::NAME) && op.regions().all(|body| body.is_empty())
}

impl<'c> Builder<'_, 'c> {
    fn table(&self) -> Result<Op<'_, 'c>> {
        let mut around = std::iter::successors(self.source()?.parent_op(), |op| op.parent_op());
        around.find(|op| op.has_trait(Trait::SymbolTable)).ok_or_else(|| self.refusal("it is not in a module"))
    }

    /// The symbol of this name in the module around the op.
    pub fn symbol(&mut self, name: StringAttr<'c>) -> Result<Option<Op<'_, 'c>>> {
        let Ok(table) = self.table().map(Op::id) else { return Ok(None) };
        self.step.symbol(self.ir, table, name)?.map(|id| self.ir.op(id)).transpose()
    }

    /// Refuses the op because `name` is taken by `taker`.
    pub fn clash(&self, name: StringAttr<'c>, taker: OpId) -> ferrule_ir::Error {
        let name = name.to_string_lossy();
        let error = self.refusal(format_args!("it needs the name '{name}', which the module gives to something else"));
        let place = self.ir.op(taker).map_or(Location::unknown(self.context), Op::location);
        error.with_note(place, "rename this")
    }

    /// Makes sure that the module leaves `name` to a library, where LLVM may call it for an intrinsic.
    pub fn reserve(&mut self, name: &str) -> Result<()> {
        let name = StringAttr::new(self.context, name);
        let taker = self.symbol(name)?.filter(|&op| !is_declaration(op)).map(Op::id);
        taker.map_or(Ok(()), |taker| Err(self.clash(name, taker)))
    }

    /// As [`Self::reserve`], for the variant of a function of `math.h` for floats of type `ty`.
    pub fn reserve_math(&mut self, name: &str, ty: Type<'c>) -> Result<()> {
        self.reserve(&math_name(name, ty))
    }

    /// Puts a symbol at the start of the module.
    fn define<T>(&mut self, symbol: crate::ops::Builder<'c, T>) -> Result<OpId> {
        let body = self.table()?.region(0)?.entry_block().map(|block| block.id());
        let start = Position::Start(body.ok_or_else(|| self.refusal("it is not in a module"))?);
        let id = symbol.insert(self.ir, start)?;
        self.step.note_symbol(self.ir.op(id)?);
        Ok(id)
    }

    fn signature_of(&self, operands: &[ValueId], result: Option<Type<'c>>) -> Result<Type<'c>> {
        let inputs = operands.iter().map(|&value| self.ty(value)).collect::<Result<_>>()?;
        Signature { result, inputs, is_variadic: false }.to_type(self.context)
    }

    pub fn address_of(&mut self, name: StringAttr<'c>, ty: Type<'c>) -> Result<ValueId> {
        self.make(llvm::AddressOfOp::build(self.location, ty, SymbolRefAttr::new(name, &[])?))
    }

    /// Calls `callee`, or else the first operand.
    pub fn call(
        &mut self,
        callee: Option<StringAttr<'c>>,
        operands: &[ValueId],
        result: Option<Type<'c>>,
    ) -> Result<OpId> {
        let mut call = llvm::CallOp::build(self.location, operands, &[]);
        if let Some(callee) = callee {
            call = call.callee(SymbolRefAttr::new(callee, &[])?);
        }
        self.insert(call.untyped()?.result_types(result.as_slice()))
    }

    /// Calls a function of a library, and declares it unless the module has.
    pub fn call_library(&mut self, name: &str, operands: &[ValueId], result: Option<Type<'c>>) -> Result<OpId> {
        if !name.starts_with(HOOK_PREFIX) {
            self.reserve(name)?;
        }
        let (symbol, ty) = (StringAttr::new(self.context, name), self.signature_of(operands, result)?);
        let known =
            self.symbol(symbol)?.map(|op| llvm::LLVMFuncOp::dyn_cast(op).and_then(|it| it.function_type().ok()));
        match known {
            None => _ = self.define(llvm::LLVMFuncOp::build(Location::unknown(self.context), name, ty))?,
            Some(declared) if declared == Some(ty) => {}
            // It is the same function, though the module declares it in other terms.
            Some(_) => {
                let address = self.address_of(symbol, self.pointer_type()?)?;
                return self.call(None, &[&[address], operands].concat(), result);
            }
        }
        self.call(Some(symbol), operands, result)
    }

    /// Calls a function of `math.h` on scalars of one type, in the variant for that type.
    pub fn call_math(&mut self, name: &str, operands: &[ValueId], ty: Type<'c>) -> Result<ValueId> {
        let is_short = ty.dyn_cast::<FloatType>().is_some_and(|float| float.width() < 32);
        let wide = if is_short { FloatType::new(self.context, FloatKind::F32).into() } else { ty };
        let widened =
            operands.iter().map(|&it| self.cast(llvm::FPExtOp::NAME, it, wide)).collect::<Result<Few<_>>>()?;
        let call = self.call_library(&math_name(name, wide), &widened, Some(wide))?;
        self.cast(llvm::FPTruncOp::NAME, self.result(call)?, ty)
    }

    /// Calls a private function of the module, which `body` writes when it is first needed. `name`
    /// tells it from all that do something else.
    pub fn call_helper(
        &mut self,
        name: &str,
        operands: &[ValueId],
        result: Option<Type<'c>>,
        body: impl FnOnce(&mut Self, &[ValueId]) -> Result<Option<ValueId>>,
    ) -> Result<OpId> {
        let (name, ty) = (format!("{OWN_PREFIX}{name}"), self.signature_of(operands, result)?);
        let (symbol, nowhere) = (StringAttr::new(self.context, &name), Location::unknown(self.context));
        let is_ours = |it: llvm::LLVMFuncOp<'_, 'c>| {
            it.function_type().ok() == Some(ty) && it.linkage().ok() == Some(llvm::Linkage::Private)
        };
        match self.symbol(symbol)?.map(|op| (op.id(), llvm::LLVMFuncOp::dyn_cast(op).is_some_and(is_ours))) {
            Some((_, true)) => {}
            Some((taker, false)) => return Err(self.clash(symbol, taker)),
            None => {
                let function =
                    self.define(llvm::LLVMFuncOp::build(nowhere, &name, ty).linkage(llvm::Linkage::Private))?;
                let location = std::mem::replace(&mut self.location, nowhere.into());
                let written = self.fill_function(function, body);
                self.location = location;
                written?;
            }
        }
        self.call(Some(symbol), operands, result)
    }

    /// Gives an `llvm.func` a body, which returns what `body` gives.
    pub fn fill_function(
        &mut self,
        function: OpId,
        body: impl FnOnce(&mut Self, &[ValueId]) -> Result<Option<ValueId>>,
    ) -> Result<()> {
        let op = self.ir.op(function)?;
        let inputs = Signature::of(op.attribute("function_type"))?.inputs;
        let arguments: Few<_> = inputs.into_iter().map(|ty| (ty, self.location)).collect();
        let entry = self.ir.insert_block(BlockPosition::End(op.region(0)?.id()), &arguments)?;
        let arguments: Few<_> = self.ir.block(entry)?.arguments().ids().collect();
        let end = llvm::ReturnOp::build(self.location).insert(self.ir, Position::End(entry))?;
        let result = self.at(Position::Before(end), |builder| body(builder, &arguments))?;
        self.ir.set_operands(end, result.as_slice())
    }

    /// The address of a constant copy of `text`, with a NUL after it.
    pub fn c_string(&mut self, text: &[u8]) -> Result<ValueId> {
        let value = StringAttr::new(self.context, [text, b"\0"].concat());
        // FNV-1a, so that a text has the same name in every run.
        let mut hash = text
            .iter()
            .fold(0xCBF2_9CE4_8422_2325u64, |it, &byte| (it ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
        loop {
            let name = format!("{OWN_PREFIX}text_{hash:x}");
            let symbol = StringAttr::new(self.context, &name);
            let is_same =
                |op: Op<'_, 'c>| op.attribute("value") == Some(value.into()) && op.attribute("constant").is_some();
            match self.symbol(symbol)?.map(is_same) {
                Some(false) => hash = hash.wrapping_add(1),
                Some(true) => return self.address_of(symbol, self.pointer_type()?),
                None => {
                    let ty = types::array(value.bytes().len() as u64, self.integer_type(8)?)?;
                    let global = llvm::GlobalOp::build(self.location, ty, &name, llvm::Linkage::Private);
                    self.define(global.constant(true).value(value.into()))?;
                }
            }
        }
    }
}

/// The name that a function of `math.h` has for floats of type `ty`, or for such elements.
fn math_name(name: &str, ty: Type<'_>) -> String {
    let suffix = match ty.element_or_self().dyn_cast().and_then(FloatType::builtin_kind) {
        Some(FloatKind::F64) => "",
        Some(FloatKind::F128) => "f128",
        Some(FloatKind::F80) | None => "l",
        Some(_) => "f",
    };
    format!("{name}{suffix}")
}
