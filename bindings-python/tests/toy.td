// A dialect with each sort of part that generated Python has to handle.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"

def Toy : Dialect { let name = "toy"; }

def Toy_Colour : I32EnumAttr<"Colour", "a colour", [I32EnumAttrCase<"red", 0>, I32EnumAttrCase<"green", 1>]>;

def Toy_PaintOp : Op<Toy, "paint", [AttrSizedOperandSegments]> {
  let arguments = (ins AnyType:$canvas, Optional<AnyType>:$brush, Variadic<AnyType>:$layers,
                       Toy_Colour:$colour, OptionalAttr<I64ArrayAttr>:$strokes, UnitAttr:$wet);
  let results = (outs AnyType:$picture);
  let regions = (region AnyRegion:$frame, VariadicRegion<AnyRegion>:$sketches);
}

def Toy_ZipOp : Op<Toy, "zip", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<AnyType>:$left, AnyType:$middle, Variadic<AnyType>:$right);
  let results = (outs Variadic<AnyType>:$pairs);
}
