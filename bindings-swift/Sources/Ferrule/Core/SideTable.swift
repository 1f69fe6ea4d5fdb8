// From kinds to classes, and from types, attributes and ops to their wrappers.

internal import CFerrule

/// A class, with what it stands for.
struct Registration: @unchecked Sendable {
    var sort = FRL_KEY_KIND
    var kind: FrlTypeId = 0
    var name = ""
    let wrapperClass: AnyClass

    func add(toTable table: OpaquePointer?) throws {
        try withKey { frl_side_table_register(table, $0, $1, nil, $2) }
    }

    func add(toRegistry registry: OpaquePointer?) throws {
        try withKey { frl_class_registry_register(registry, $0, $1, nil, $2) }
    }

    private func withKey(_ register: (FrlClassKey, UnsafeMutableRawPointer, ErrorSlot) -> FrlStatus) throws {
        let address = unsafeBitCast(wrapperClass, to: UnsafeMutableRawPointer.self)
        _ = try bareName.lent { name in
            try checked { register(FrlClassKey(sort: sort, type_id: kind, name: name), address, $0) }
        }
        // Generated classes go by name, which is looked up first, so a class for a dialect's kind takes its name too.
        if sort == FRL_KEY_KIND, case let name = TypeID(kind).description, name.contains(".") {
            let sort = wrapperClass is IRType.Type ? FRL_KEY_TYPE_NAME : FRL_KEY_ATTRIBUTE_NAME
            try Registration(sort: sort, name: name, wrapperClass: wrapperClass).withKey(register)
        }
    }
}

extension Registration {
    init(_ wrapperClass: AnyClass, for kind: TypeID) throws {
        self.init(kind: kind.raw, wrapperClass: wrapperClass)
        try check(standsFor: kind)
    }

    /// Refuses a class whose accessors would not work on the kind, or that would hide what the kind is.
    private func check(standsFor kind: TypeID) throws {
        let typeClass = wrapperClass as? IRType.Type
        let required = typeClass?.requiredKind ?? (wrapperClass as? IRAttribute.Type)?.requiredKind ?? kind
        let refusal = "\(wrapperClass) cannot stand for '\(kind)'"
        if let nature = typeClass?.missingNature(where: kind.isA) {
            throw FerruleError(.wrongKind, "\(refusal): it must be a subclass of \(nature)")
        }
        guard kind.isA(required) else {
            throw FerruleError(.wrongKind, "\(refusal): its superclass is for '\(required)'")
        }
    }

    /// The dialect of the name that it is for.
    var dialect: String { String(bareName.prefix { $0 != "." }) }

    private var bareName: String { name.first == "!" || name.first == "#" ? String(name.dropFirst()) : name }

    /// Refuses a name that its dialect lacks, and a class that does not fit. A dialect that is not loaded may have any.
    func check(in context: Context) throws {
        guard sort != FRL_KEY_KIND, context.hasLoaded(dialect: dialect) else { return }
        let name = bareName
        if sort == FRL_KEY_OP_NAME {
            try context.checkedOpName(name)
            return
        }
        let root = FrlTypeId(sort == FRL_KEY_TYPE_NAME ? FRL_TYPE : FRL_ATTRIBUTE)
        let kind = try name.lent { name in try checked { frl_context_check_kind_name(context.raw, root, name, $0) } }
        if kind != 0 { try check(standsFor: TypeID(kind)) }
    }

    init(operation: IROperation.Type) throws {
        self.init(sort: FRL_KEY_OP_NAME, name: try operation.requiredName(), wrapperClass: operation)
    }
}

/// The classes for all contexts. It lives as long as the process.
nonisolated(unsafe) private let defaults: OpaquePointer? = {
    let registry = frl_class_registry_create()
    let types = IRType.builtinClasses.map { Registration(kind: $0.requiredKind.raw, wrapperClass: $0) }
    let attributes = IRAttribute.builtinClasses.map { Registration(kind: $0.requiredKind.raw, wrapperClass: $0) }
    let generated = shippedDialects.flatMap { $0.contents.registrations }
    for registration in types + attributes + generated {
        try? registration.add(toRegistry: registry)
    }
    return registry
}()

/// The table does not own `core`: the context that owns the table does.
func makeSideTable(for core: Core, registrations: [Registration]) -> OpaquePointer? {
    var callbacks = FrlSideTableCallbacks()
    callbacks.size = MemoryLayout<FrlSideTableCallbacks>.size
    callbacks.data = Unmanaged.passUnretained(core).toOpaque()
    callbacks.wrap_type = { core, registered, raw, _ in
        guard let core else { return nil }
        let storage = IRType.Storage(core: Unmanaged.fromOpaque(core).takeUnretainedValue(), raw: raw)
        return Unmanaged.passRetained(IRType.make(storage, as: unsafeBitCast(registered, to: IRType.Type?.self)))
            .toOpaque()
    }
    callbacks.wrap_attribute = { core, registered, raw, _ in
        guard let core else { return nil }
        let storage = IRAttribute.Storage(core: Unmanaged.fromOpaque(core).takeUnretainedValue(), raw: raw)
        let wrapper = IRAttribute.make(storage, as: unsafeBitCast(registered, to: IRAttribute.Type?.self))
        return Unmanaged.passRetained(wrapper).toOpaque()
    }
    callbacks.retain_wrapper = { _, wrapper in _ = wrapper.map { Unmanaged<AnyObject>.fromOpaque($0).retain() } }
    callbacks.destroy_wrapper = { _, wrapper in wrapper.map { Unmanaged<AnyObject>.fromOpaque($0).release() } }
    let table = frl_side_table_create(core.raw, defaults, &callbacks, nil)
    for registration in registrations {
        try? registration.add(toTable: table)
    }
    return table
}

extension Context {
    /// Has types named `name`, such as `ex.real`, and the kinds under it arrive as `typeClass` from now on.
    ///
    /// The class must be under ``FloatType``, ``IntegerLikeType`` or ``ShapedType`` exactly if the type is
    /// such a one. If the dialect is not loaded yet, ``load(_:)`` checks that, and the name.
    public func register(_ typeClass: IRType.Type, for name: String) throws {
        try core.register(Registration(sort: FRL_KEY_TYPE_NAME, name: name, wrapperClass: typeClass), in: self)
    }

    /// Has types of a kind, and the kinds under it, arrive as `typeClass` from now on.
    public func register(_ typeClass: IRType.Type, for kind: TypeID) throws {
        try core.register(Registration(typeClass, for: kind), in: self)
    }

    /// Has attributes named `name`, and the kinds under it, arrive as `attributeClass` from now on.
    public func register(_ attributeClass: IRAttribute.Type, for name: String) throws {
        try core.register(
            Registration(sort: FRL_KEY_ATTRIBUTE_NAME, name: name, wrapperClass: attributeClass), in: self)
    }

    /// Has attributes of a kind, and the kinds under it, arrive as `attributeClass` from now on.
    public func register(_ attributeClass: IRAttribute.Type, for kind: TypeID) throws {
        try core.register(Registration(attributeClass, for: kind), in: self)
    }

    /// Has ops with the class's ``IROperation/operationName`` arrive as that class from now on.
    public func register(_ operationClass: IROperation.Type) throws {
        try core.register(Registration(operation: operationClass), in: self)
    }

    /// Registers a class for the types named `name` in every context that has none of its own.
    public static func registerDefault(_ typeClass: IRType.Type, for name: String) throws {
        try Registration(sort: FRL_KEY_TYPE_NAME, name: name, wrapperClass: typeClass).add(toRegistry: defaults)
    }

    /// Registers a class for a kind of type in every context that has none of its own.
    public static func registerDefault(_ typeClass: IRType.Type, for kind: TypeID) throws {
        try Registration(typeClass, for: kind).add(toRegistry: defaults)
    }

    /// Registers a class for the attributes named `name` in every context that has none of its own.
    public static func registerDefault(_ attributeClass: IRAttribute.Type, for name: String) throws {
        try Registration(sort: FRL_KEY_ATTRIBUTE_NAME, name: name, wrapperClass: attributeClass).add(
            toRegistry: defaults)
    }

    /// Registers a class for a kind of attribute in every context that has none of its own.
    public static func registerDefault(_ attributeClass: IRAttribute.Type, for kind: TypeID) throws {
        try Registration(attributeClass, for: kind).add(toRegistry: defaults)
    }

    /// Registers a class for its op in every context that has none of its own.
    public static func registerDefault(_ operationClass: IROperation.Type) throws {
        try Registration(operation: operationClass).add(toRegistry: defaults)
    }

    /// Whether the side table has looked up a class for this kind. It fills as kinds are met.
    package func hasClassEntry(for kind: TypeID) -> Bool { frl_side_table_has_entry(table, kind.raw) }
}

extension Context {
    /// The wrapper of a type of this context, or nil for the null handle.
    @inline(__always)
    func wrap(_ type: FrlType) -> IRType? {
        guard type.ptr != nil else { return nil }
        return frl_side_table_wrap_type(table, type, nil).map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    func wrap(_ attribute: FrlAttribute) -> IRAttribute? {
        guard attribute.ptr != nil else { return nil }
        return frl_side_table_wrap_attribute(table, attribute, nil).map { Unmanaged.fromOpaque($0).takeRetainedValue() }
    }

    /// The wrapper of what `read` finds in an op, which another task may take it out of at any time.
    @inline(__always)
    func wrap(reading read: () -> FrlAttribute) -> IRAttribute? { core.sparingWeights { wrap(read()) } }

    func wrap(_ location: FrlLocation) -> Location? { wrap(FrlAttribute(ptr: location.ptr)) as? Location }

    /// The wrapper of a type that is known to be there.
    func part(_ type: FrlType) -> IRType { wrap(type) ?? UnknownType(IRType.Storage(core: core, raw: type)) }

    func part(_ attribute: FrlAttribute) -> IRAttribute {
        wrap(attribute) ?? UnknownAttribute(IRAttribute.Storage(core: core, raw: attribute))
    }

    func part(_ location: FrlLocation) -> Location {
        wrap(location) ?? Location(IRAttribute.Storage(core: core, raw: FrlAttribute(ptr: location.ptr)))
    }

    func parts(_ types: FrlTypeList) -> [IRType] { types.all.map(part) }

    func parts(_ attributes: FrlAttributeList) -> [IRAttribute] { attributes.all.map(part) }

    func parts(reading read: () -> FrlNamedAttributeList) -> [String: IRAttribute] {
        core.sparingWeights { parts(read()) }
    }

    func parts(_ entries: FrlNamedAttributeList) -> [String: IRAttribute] {
        Dictionary(entries.all.map { (String(frl_identifier_text($0.name, nil)), part($0.value)) }) { first, _ in first
        }
    }

    /// A new handle of an op, as its class.
    @inline(__always)
    func operation(_ id: UInt64) -> IROperation { adopt(frl_op_retain(FrlOp(context: raw, id: id))) }

    func wrap(_ op: FrlOp) -> IROperation? { op.id == 0 ? nil : operation(op.id) }

    /// The handle that takes over a pin of `op`.
    @inline(__always)
    func adopt(_ op: FrlOp) -> IROperation { adopt(op, as: frl_side_table_op_class(table, frl_op_name(op, nil), nil)) }

    @inline(__always)
    func adopt(_ op: FrlOp, as registered: UnsafeMutableRawPointer?) -> IROperation {
        let operationClass = unsafeBitCast(registered, to: IROperation.Type?.self) ?? IROperation.self
        return operationClass.init(IROperation.Handle(self, adopting: op.id))
    }

    func wrap(_ value: FrlValue) -> Value? { value.id == 0 ? nil : Value(self, value.id) }

    func wrap(_ block: FrlBlock) -> Block? { block.id == 0 ? nil : Block(self, block.id) }

    func wrap(_ region: FrlRegion) -> Region? { region.id == 0 ? nil : Region(self, region.id) }
}
