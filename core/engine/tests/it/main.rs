//! What the engine checks, on programs that run in this process.

use ferrule_engine::{Array, Engine, Options, Value};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, Ir};

fn engine(text: &str, optimization: u32) -> Engine {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    let (mut ir, mut options) = (Ir::new(&context), Options::default());
    options.optimization = optimization;
    let module = ir.parse(Source::new("test.mlir", text), ParseOptions::default()).unwrap();
    Engine::new(&mut ir, module, &options).unwrap()
}

/// A row is `ops | a value of %i that is right | one that is wrong | part of the error`. `%m` has 8 elements.
#[test]
fn each_misuse_is_an_error_and_its_neighbour_is_not() {
    let rows: Vec<Vec<_>> = include_str!("misuses.txt").lines().map(|line| line.split(" | ").collect()).collect();
    let prelude = "%c0 = arith.constant 0 : index %c1 = arith.constant 1 : index %x = arith.constant 1.0 : f32 \
                   %v = arith.constant dense<1.0> : vector<4xf32> %two = vector.constant_mask [2] : vector<4xi1>";
    let function = |(index, row): (usize, &Vec<&str>)| {
        format!("func.func @f{index}(%m: memref<?xf32>, %i: index) {{ {prelude} {} return }}\n", row[0])
    };
    let text: String = rows.iter().enumerate().map(function).collect();
    let engine = engine(&text, 0);
    for (index, row) in rows.iter().enumerate() {
        let call = |i: &str| {
            let mut numbers = [0f32; 8];
            let arguments =
                [Value::Array(Array::from_mut_slice(&mut numbers, &[8])?), Value::Integer(i.parse().unwrap())];
            engine.function(&format!("f{index}"))?.call(&arguments).map(drop)
        };
        call(row[1]).unwrap_or_else(|error| panic!("{}: {error}", row[0]));
        let error = call(row[2]).expect_err(row[0]).to_string();
        assert!(error.contains(row[3]), "{}: {error}", row[0]);
    }
}

#[test]
fn results_outlive_arguments_and_the_engine() {
    let text = "func.func @fresh(%n: index) -> (memref<?xi16>, memref<?xi16>) {
      %m = memref.alloc(%n) : memref<?xi16>
      %x = arith.constant 3 : i16
      linalg.fill ins(%x : i16) outs(%m : memref<?xi16>)
      return %m, %m : memref<?xi16>, memref<?xi16>
    }
    func.func @tail(%m: memref<3xi16>) -> memref<2xi16, strided<[1], offset: 1>> {
      %v = memref.subview %m[1] [2] [1] : memref<3xi16> to memref<2xi16, strided<[1], offset: 1>>
      return %v : memref<2xi16, strided<[1], offset: 1>>
    }";
    let engine = engine(text, 3);
    let mut both = engine.function("fresh").unwrap().call(&[Value::Integer(3)]).unwrap();
    both.truncate(1);
    let tail = engine.function("tail").unwrap().call(&both).unwrap();
    drop((both, engine));
    let [Value::Array(tail)] = &tail[..] else { panic!("{tail:?}") };
    assert_eq!(tail.to_vec::<i16>().unwrap(), [3, 3]);
}

#[test]
fn code_that_arrives_lowered_may_abort_and_has_its_constructors_run() {
    let text = "llvm.func @abort()
    llvm.mlir.global internal @count(0 : i32) : i32
    llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
    llvm.func internal @start() {
      %place = llvm.mlir.addressof @count : !llvm.ptr
      %seven = llvm.mlir.constant(7 : i32) : i32
      llvm.store %seven, %place : i32, !llvm.ptr
      llvm.return
    }
    llvm.func @\"read it\"() -> i32 {
      %place = llvm.mlir.addressof @count : !llvm.ptr
      %count = llvm.load %place : !llvm.ptr -> i32
      llvm.return %count : i32
    }
    llvm.func @stop() {
      llvm.call @abort() : () -> ()
      llvm.unreachable
    }";
    let engine = engine(text, 2);
    assert_eq!(engine.function("stop").unwrap().call(&[]).unwrap_err().message(), "the code called abort");
    assert!(matches!(engine.function("read it").unwrap().call(&[]).unwrap()[..], [Value::Integer(7)]));
}
