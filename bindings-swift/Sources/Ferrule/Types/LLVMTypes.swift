internal import CFerrule

extension TypeConstraint where Self == TypeDescription {
    /// `!llvm.ptr`.
    public static var llvmPointer: Self { llvmPointer(addressSpace: 0) }

    /// `!llvm.void`.
    public static var llvmVoid: Self { .dialect("llvm.void") }

    /// `!llvm.ptr<addressSpace>`.
    public static func llvmPointer(addressSpace: Int) -> Self { .dialect("llvm.ptr", [.integer(addressSpace, .i32)]) }

    /// `!llvm.array<count x element>`.
    public static func llvmArray(_ count: Int, of element: any TypeConvertible) -> Self {
        .dialect("llvm.array", [count, .type(element)])
    }

    /// `!llvm.struct<(members)>`, which is identified if it has a name.
    public static func llvmStruct(_ members: [any TypeConvertible], name: String = "", isPacked: Bool = false) -> Self {
        .dialect("llvm.struct", [name, isPacked ? 1 : 0, .array(members.map { .type($0) })])
    }

    /// `!llvm.func<result (inputs)>`.
    public static func llvmFunction(
        _ inputs: [any TypeConvertible], returning result: any TypeConvertible = .llvmVoid, isVariadic: Bool = false
    ) -> Self {
        .dialect("llvm.func", [.type(result), .array(inputs.map { .type($0) }), isVariadic])
    }
}

/// It lives as long as the process.
nonisolated(unsafe) private let converter = frl_llvm_type_converter_create()

extension IRType {
    /// The type that `convert-to-llvm` gives values of this one, or nil if there is none.
    public final func convertedToLLVM() throws -> IRType? {
        context.wrap(try checked { frl_type_converter_convert(converter, raw, $0) })
    }
}
