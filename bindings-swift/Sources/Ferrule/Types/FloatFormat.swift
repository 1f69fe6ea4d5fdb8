internal import CFerrule

/// How the bits of a float encode a number.
public enum FloatFormat: Hashable, Sendable {
    /// How infinities and NaNs are encoded.
    public enum NonFinite: Int32, Sendable {
        /// The largest exponent holds infinities and NaNs.
        case ieee
        /// There are no infinities, and all ones is NaN.
        case nanAllOnes
        /// There are no infinities, and the pattern of negative zero is NaN.
        case nanNegativeZero
        /// Every pattern is a number.
        case absent
    }

    /// A sign, an exponent and a significand. With no bias, it is half the exponent's range, as in IEEE 754.
    case binary(
        exponentBits: Int, significandBits: Int, bias: Int? = nil, nonFinite: NonFinite = .ieee, isSigned: Bool = true,
        hasExplicitIntegerBit: Bool = false)
    /// The sum of two `f64` values.
    case doubleDouble

    /// IEEE 754's binary128.
    public static let f128 = binary(exponentBits: 15, significandBits: 112, bias: 16383)
    /// The x87's extended format.
    public static let f80 = binary(exponentBits: 15, significandBits: 63, bias: 16383, hasExplicitIntegerBit: true)
    /// IEEE 754's binary64.
    public static let f64 = binary(exponentBits: 11, significandBits: 52, bias: 1023)
    /// IEEE 754's binary32.
    public static let f32 = binary(exponentBits: 8, significandBits: 23, bias: 127)
    /// IEEE 754's binary16.
    public static let f16 = binary(exponentBits: 5, significandBits: 10, bias: 15)

    init(_ raw: FrlFloatFormat) {
        self =
            raw.is_double_double
            ? .doubleDouble
            : .binary(
                exponentBits: Int(raw.exponent_bits), significandBits: Int(raw.significand_bits), bias: Int(raw.bias),
                nonFinite: NonFinite(rawValue: raw.non_finite) ?? .ieee, isSigned: raw.is_signed,
                hasExplicitIntegerBit: raw.has_explicit_integer_bit)
    }
}
