//! Random programs with no undefined behaviour. Each is a function that returns a hash of all it computes.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng, rngs::StdRng};

const INTEGERS: [&str; 8] = ["i1", "i8", "i13", "i32", "i64", "i128", "index", "vector<4xi16>"];
const FLOATS: [&str; 3] = ["f32", "f64", "vector<2xf32>"];

pub struct Program {
    random: StdRng,
    text: String,
    /// The values in scope, with their types.
    values: Vec<(String, &'static str)>,
    names: usize,
    /// How many of the program's functions are written, and so may be called.
    callable: usize,
    seed: u64,
}

fn width(ty: &str) -> u32 {
    if ty == "index" { 64 } else { ty.trim_end_matches('>').rsplit(['i', 'f']).next().unwrap().parse().unwrap() }
}

fn mask_type(ty: &str) -> &'static str {
    match ty {
        "vector<4xi16>" => "vector<4xi1>",
        "vector<2xf32>" => "vector<2xi1>",
        _ => "i1",
    }
}

impl Program {
    /// Defines `@p{seed}_2 : (i64) -> i64`, and the functions that it calls.
    pub fn text(seed: u64) -> String {
        let (random, text) = (StdRng::seed_from_u64(seed), String::new());
        let mut program = Self { random, text, values: Vec::new(), names: 0, callable: 0, seed };
        (0..3).for_each(|_| program.function());
        program.text
    }

    fn line(&mut self, line: String) {
        self.text += &(line + "\n");
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    fn op(&mut self, op: String) -> String {
        let name = self.name();
        self.line(format!("{name} = {op}"));
        name
    }

    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options.choose(&mut self.random).unwrap()
    }

    fn constant(&mut self, literal: impl ToString, ty: &str) -> String {
        let literal =
            if ty.starts_with("vector") { format!("dense<{}>", literal.to_string()) } else { literal.to_string() };
        self.op(format!("arith.constant {literal} : {ty}"))
    }

    fn value(&mut self, ty: &'static str) -> String {
        let known: Vec<_> = self.values.iter().filter(|value| value.1 == ty).map(|value| value.0.clone()).collect();
        if !known.is_empty() && self.random.random_bool(0.7) {
            return known.choose(&mut self.random).unwrap().clone();
        }
        if FLOATS.contains(&ty) {
            let literal =
                self.pick(&["0.0", "-0.0", "1.0", "-1.0", "0.1", "2.5", "-3.75", "1.0e30", "1.0e-40", "777.5"]);
            return self.constant(literal, ty);
        }
        let (spare, any) = (128 - width(ty), self.random.random::<i128>());
        let literal =
            *[0, 1, 2, -1, i128::MIN >> spare, i128::MAX >> spare, any, any].choose(&mut self.random).unwrap();
        self.constant(literal << spare >> spare, ty)
    }

    fn select(&mut self, comparison: String, ty: &str, then: &str, otherwise: &str) -> String {
        let mask = self.op(format!("{comparison} : {ty}"));
        let mask_type = if mask_type(ty) == "i1" { String::new() } else { format!("{}, ", mask_type(ty)) };
        self.op(format!("arith.select {mask}, {then}, {otherwise} : {mask_type}{ty}"))
    }

    fn integer(&mut self, ty: &'static str) -> String {
        let (a, b) = (self.value(ty), self.value(ty));
        match self.random.random_range(0..8) {
            0 if ty != "i1" => {
                // A divisor from 1 to 127.
                let (mask, one) = (self.constant(127, ty), self.constant(1, ty));
                let small = self.op(format!("arith.andi {b}, {mask} : {ty}"));
                let divisor = self.op(format!("arith.maxui {small}, {one} : {ty}"));
                let name = self.pick(&["divui", "divsi", "remui", "remsi", "ceildivui", "ceildivsi", "floordivsi"]);
                self.op(format!("arith.{name} {a}, {divisor} : {ty}"))
            }
            1 => {
                let (bits, name) = (self.constant(width(ty), ty), self.pick(&["shli", "shrui", "shrsi"]));
                let amount = self.op(format!("arith.remui {b}, {bits} : {ty}"));
                self.op(format!("arith.{name} {a}, {amount} : {ty}"))
            }
            2 => {
                let predicate = self.pick(&["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]);
                let other = self.value(ty);
                self.select(format!("arith.cmpi {predicate}, {a}, {b}"), ty, &a, &other)
            }
            3 if width(ty) <= 64 && ty != "index" => {
                let name = self.pick(&["mulsi_extended", "mului_extended"]);
                let (low, high) = (self.name(), self.name());
                self.line(format!("{low}, {high} = arith.{name} {a}, {b} : {ty}"));
                high
            }
            4 => {
                let name = self.pick(&["absi", "ctlz", "cttz", "ctpop"]);
                self.op(format!("math.{name} {a} : {ty}"))
            }
            _ => {
                let name =
                    self.pick(&["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minsi", "maxui", "minui"]);
                self.op(format!("arith.{name} {a}, {b} : {ty}"))
            }
        }
    }

    fn float(&mut self, ty: &'static str) -> String {
        let (a, b) = (self.value(ty), self.value(ty));
        let result = match self.random.random_range(0..4) {
            0 => {
                let name =
                    self.pick(&["arith.negf", "math.absf", "math.sqrt", "math.floor", "math.ceil", "math.trunc"]);
                self.op(format!("{name} {a} : {ty}"))
            }
            1 => {
                let predicate = self.pick(&["oeq", "ogt", "ole", "one", "ord", "ueq", "uge", "ult", "une", "uno"]);
                self.select(format!("arith.cmpf {predicate}, {a}, {b}"), ty, &a, &b)
            }
            _ => {
                let name = self.pick(&["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf"]);
                self.op(format!("arith.{name} {a}, {b} : {ty}"))
            }
        };
        // Which NaN comes out is not defined.
        self.select(format!("arith.cmpf uno, {result}, {result}"), ty, &a, &result)
    }

    fn convert(&mut self, value: String, from: &str, to: &str) -> String {
        let name = match (from.starts_with('f'), to.starts_with('f')) {
            _ if from == to || (from.starts_with('v') || to.starts_with('v')) => return value,
            (true, true) => ["truncf", "extf"][usize::from(to == "f64")],
            (false, true) => self.pick(&["sitofp", "uitofp"]),
            _ if from == "index" || to == "index" => self.pick(&["index_cast", "index_castui"]),
            _ if width(from) > width(to) => "trunci",
            _ => self.pick(&["extsi", "extui"]),
        };
        self.op(format!("arith.{name} {value} : {from} to {to}"))
    }

    /// Mixes a value into the hash.
    fn mix(&mut self, value: &str, ty: &'static str, hash: &str) -> String {
        let bits = match ty {
            "f32" | "f64" => {
                let integer = if ty == "f32" { "i32" } else { "i64" };
                let bits = self.op(format!("arith.bitcast {value} : {ty} to {integer}"));
                self.convert(bits, integer, "i64")
            }
            "vector<4xi16>" => self.op(format!("func.call @bits_of_integers({value}) : ({ty}) -> i64")),
            "vector<2xf32>" => self.op(format!("func.call @bits_of_floats({value}) : ({ty}) -> i64")),
            _ => self.convert(value.to_owned(), ty, "i64"),
        };
        let prime = self.constant(1_099_511_628_211_u64, "i64");
        let product = self.op(format!("arith.muli {hash}, {prime} : i64"));
        self.op(format!("arith.addi {product}, {bits} : i64"))
    }

    /// Writes some statements in a scope of their own, and returns the hash after them.
    fn statements(&mut self, mut hash: String, depth: u32) -> String {
        let scope = self.values.len();
        for _ in 0..self.random.random_range(2..7) {
            let (value, ty) = match self.random.random_range(0..if depth < 2 { 14 } else { 10 }) {
                0..4 => {
                    let ty = self.pick(&INTEGERS);
                    (self.integer(ty), ty)
                }
                4..6 => {
                    let ty = self.pick(&FLOATS);
                    (self.float(ty), ty)
                }
                6 => {
                    let (from, to) =
                        (self.pick(&INTEGERS[..5]), self.pick(&["i8", "i32", "i128", "index", "f32", "f64"]));
                    let value = self.value(from);
                    (self.convert(value, from, to), to)
                }
                7 => match self.random.random_range(0..5) {
                    0 | 1 => (self.memory(), "i32"),
                    2 | 3 => (self.view(), "i32"),
                    _ => (self.unsigned(), "i32"),
                },
                8 if self.callable > 0 => {
                    let callee = self.random.random_range(0..self.callable);
                    (self.op(format!("func.call @p{}_{callee}({hash}) : (i64) -> i64", self.seed)), "i64")
                }
                8 | 9 => {
                    let value = self.value("f32");
                    (self.convert(value, "f32", "f64"), "f64")
                }
                _ => (self.control(&hash, depth + 1), "i64"),
            };
            hash = self.mix(&value, ty, &hash);
            self.values.push((value, ty));
        }
        self.values.truncate(scope);
        hash
    }

    /// An index below `bound`.
    fn below(&mut self, bound: u32) -> String {
        let (any, bound) = (self.value("index"), self.constant(bound, "index"));
        self.op(format!("arith.remui {any}, {bound} : index"))
    }

    fn memory(&mut self) -> String {
        let (stored, row, column, three) = (self.value("i32"), self.below(3), self.below(2), self.constant(3, "index"));
        let (memref, ty) = match self.random.random_range(0..3) {
            0 => (self.op("memref.alloca() : memref<3x2xi32>".into()), "memref<3x2xi32>"),
            1 => (self.op(format!("memref.alloc({three}) {{alignment = 32}} : memref<?x2xi32>")), "memref<?x2xi32>"),
            _ => (self.op("memref.get_global @table : memref<3x2xi32>".into()), "memref<3x2xi32>"),
        };
        let before = self.op("memref.get_global @table : memref<3x2xi32>".into());
        let old = self.op(format!("memref.load {before}[{row}, {column}] : memref<3x2xi32>"));
        self.line(format!("memref.store {stored}, {memref}[{row}, {column}] : {ty}"));
        let loaded = self.op(format!("memref.load {memref}[{row}, {column}] : {ty}"));
        let size = self.op(format!("memref.dim {memref}, {column} : {ty}"));
        if ty.contains('?') {
            self.line(format!("memref.dealloc {memref} : {ty}"));
        }
        let size = self.convert(size, "index", "i32");
        let sum = self.op(format!("arith.addi {loaded}, {size} : i32"));
        self.op(format!("arith.xori {sum}, {old} : i32"))
    }

    /// Writes through a view of the table or of a copy on the stack, and reads through another.
    fn view(&mut self) -> String {
        const WHOLE: &str = "memref<3x2xi32>";
        let mut whole = self.op(format!("memref.get_global @table : {WHOLE}"));
        if self.random.random_bool(0.5) {
            let copy = self.op(format!("memref.alloca() : {WHOLE}"));
            self.line(format!("memref.copy {whole}, {copy} : {WHOLE} to {WHOLE}"));
            whole = copy;
        }
        let (stored, (view, ty)) = (self.value("i32"), self.element_of_view(&whole));
        self.line(format!("memref.store {stored}, {view} : {ty}"));
        let (view, ty) = self.element_of_view(&whole);
        let loaded = self.op(format!("memref.load {view} : {ty}"));
        let (row, column) = (self.below(3), self.below(2));
        let direct = self.op(format!("memref.load {whole}[{row}, {column}] : {WHOLE}"));
        let twice = self.op(format!("func.call @on_the_stack({direct}) : (i32) -> i32"));
        self.op(format!("arith.subi {loaded}, {twice} : i32"))
    }

    /// Some view of a `memref<3x2xi32>` with indices that are within it, and its type.
    fn element_of_view(&mut self, whole: &str) -> (String, &'static str) {
        let (row, column, start) = (self.below(3), self.below(2), self.below(2));
        let (op, ty, indices) = match self.random.random_range(0..7) {
            0 => (
                format!("subview {whole}[0, {column}] [3, 1] [1, 1] : @ to"),
                "memref<3xi32, strided<[2], offset: ?>>",
                row,
            ),
            1 => (
                format!("subview {whole}[0, {column}] [2, 1] [2, 1] : @ to"),
                "memref<2x1xi32, strided<[4, 1], offset: ?>>",
                format!("{start}, {}", self.constant(0, "index")),
            ),
            2 => (format!("collapse_shape {whole} [[0, 1]] : @ into"), "memref<6xi32>", self.below(6)),
            3 => (
                format!("expand_shape {whole} [[0, 1], [2]] output_shape [1, 3, 2] : @ into"),
                "memref<1x3x2xi32>",
                format!("{}, {row}, {column}", self.constant(0, "index")),
            ),
            4 => (
                format!("transpose {whole} (i, j) -> (j, i) : @ to"),
                "memref<2x3xi32, strided<[1, 2]>>",
                format!("{column}, {row}"),
            ),
            5 => (
                format!("reinterpret_cast {whole} to offset: [{start}], sizes: [3], strides: [2] : @ to"),
                "memref<3xi32, strided<[2], offset: ?>>",
                row,
            ),
            _ => (
                format!("reshape {whole}({}) : (@, memref<2xindex>) ->", self.changed_shape(whole)),
                "memref<?x?xi32>",
                format!("{column}, {row}"),
            ),
        };
        let view = self.op(format!("memref.{} {ty}", op.replace('@', "memref<3x2xi32>")));
        (format!("{view}[{indices}]"), ty)
    }

    /// A shape that holds 2 and 3, and that an equal `reshape` has read when it held other sizes.
    fn changed_shape(&mut self, whole: &str) -> String {
        let shape = self.op("memref.alloca() : memref<2xindex>".into());
        for sizes in [[6, 1], [2, 3]] {
            for (axis, size) in sizes.into_iter().enumerate() {
                let (axis, size) = (self.constant(axis, "index"), self.constant(size, "index"));
                self.line(format!("memref.store {size}, {shape}[{axis}] : memref<2xindex>"));
            }
            let view = self
                .op(format!("memref.reshape {whole}({shape}) : (memref<3x2xi32>, memref<2xindex>) -> memref<?x?xi32>"));
            let (zero, stored) = (self.constant(0, "index"), self.value("i32"));
            self.line(format!("memref.store {stored}, {view}[{zero}, {zero}] : memref<?x?xi32>"));
        }
        shape
    }

    /// A constant that is narrower than its value, and that is not to be extended with its top bit.
    fn unsigned(&mut self) -> String {
        let literal = match self.random.random_range(0..3) {
            0 => "true".to_owned(),
            1 => format!("{} : ui8", self.random.random::<u8>()),
            _ => format!("{} : ui16", self.random.random::<u16>()),
        };
        // MLIR's folds would extend it with its top bit after all.
        let constant = self.op(format!("llvm.mlir.constant({literal}) : i32"));
        self.op(format!("llvm.freeze {constant} : i32"))
    }

    /// Ends a region with the hash after some statements.
    fn body(&mut self, hash: &str, depth: u32, more: &str) {
        let hash = self.statements(hash.to_owned(), depth);
        self.line(format!("scf.yield {hash}{more} : i64{}\n}}", if more.is_empty() { "" } else { ", index" }));
    }

    fn control(&mut self, hash: &str, depth: u32) -> String {
        let (zero, one, count, counter, carried) =
            (self.constant(0, "index"), self.constant(1, "index"), self.below(4), self.name(), self.name());
        let (condition, result) = (self.value("i1"), self.name());
        match self.random.random_range(0..4) {
            0 => {
                self.line(format!("{result} = scf.for {counter} = {zero} to {count} step {one} iter_args({carried} = {hash}) -> i64 {{"));
                self.values.push((counter, "index"));
                self.body(&carried, depth, "");
                self.values.pop();
            }
            1 => {
                self.line(format!("{result} = scf.if {condition} -> i64 {{"));
                self.body(hash, depth, "");
                self.line("else {".into());
                self.body(hash, depth, "");
            }
            2 => {
                self.line(format!("{result} = scf.index_switch {count} -> i64"));
                for case in ["case 0 {", "case 2 {", "default {"] {
                    self.line(case.into());
                    self.body(hash, depth, "");
                }
            }
            _ => {
                self.line(format!(
                    "{result}:2 = scf.while ({carried} = {hash}, {counter} = {zero}) : (i64, index) -> (i64, index) {{"
                ));
                let goes_on = self.op(format!("arith.cmpi ult, {counter}, {count} : index"));
                self.line(format!("scf.condition({goes_on}) {carried}, {counter} : i64, index\n}} do {{\n^body({carried}: i64, {counter}: index):"));
                let next = self.op(format!("arith.addi {counter}, {one} : index"));
                self.body(&carried, depth, &format!(", {next}"));
                return result + "#0";
            }
        }
        result
    }

    fn function(&mut self) {
        self.line(format!("func.func private @p{}_{}(%input: i64) -> i64 {{", self.seed, self.callable));
        self.values = vec![("%input".into(), "i64")];
        for ty in ["i1", "i32", "index", "f32"] {
            let value = self.convert("%input".into(), "i64", ty);
            self.values.push((value, ty));
        }
        let (hash, condition) = (self.statements("%input".into(), 0), self.value("i1"));
        self.line(format!("cf.cond_br {condition}, ^more, ^exit({hash} : i64)\n^more:"));
        let hash = self.statements(hash, 1);
        self.line(format!("cf.br ^exit({hash} : i64)\n^exit(%result: i64):\nreturn %result : i64\n}}"));
        self.callable += 1;
    }
}
